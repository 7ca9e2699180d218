"""Plugins and marketplaces."""

from typing import Literal, NamedTuple

from steergate.documents.shape import Schema
from steergate.runtimes.spec.components import Format
from steergate.runtimes.spec.evidence import Evidence
from steergate.runtimes.spec.wiring import Cost, DataFile, Syntax


class Component(NamedTuple):
    """A key of a manifest that holds paths, and what is at those paths."""

    key: str
    default: str = ""  # the folder or file that is used without the key
    holds_skills: bool = False
    format: Format | None = None  # subagents, commands or rules
    file: DataFile | None = None  # hooks or servers
    adds: bool = False  # the key adds to the default instead of replacing it
    suffixes: tuple[str, ...] = ()  # a path must end in one of these
    inline: DataFile | None = None  # the key may hold the hooks or servers themselves
    inline_wrapped: bool = False  # inline hooks are inside a second `hooks`, as in a file
    holds_instructions: bool = False
    takes_list: bool = True  # False: a list of paths is ignored
    paths_in_entry: bool = True  # False: a marketplace entry can only hold the thing itself
    preferred: str = ""  # a second default, which is used if it exists
    fallback: str = ""  # a second default, which is used if the first does not exist
    survives_missing: bool = False  # the default is used when the key's path does not exist
    default_wins: bool = False  # the key counts only if the default does not exist


class PluginFormat(NamedTuple):
    manifest: str  # from the plugin's root
    evidence: Evidence
    types: Schema
    components: tuple[Component, ...]
    noun: str = "plugin"
    syntax: Syntax = Syntax()
    unparsed: Cost = Cost.PLUGIN
    mismatch: Cost = Cost.PLUGIN
    listed_only: str = ""  # characters with which a name loads through a marketplace, and not from its folder
    marker: bytes = b""  # text without which the file is something else
    path_objects: bool = False  # {"paths": [...]} adds to the default folder, or replaces it if it is `exclusive`
    expands_globs: bool = False
    section: str = ""  # the key that holds the manifest. Its paths may be patterns, or leave the package
    needs_dot_slash: bool = False
    bad_path: Cost = Cost.VALUE  # a path in a form that is refused
    empty_replaces: bool = False  # a key with no usable path still replaces the default
    root_skill: bool = False  # without a skills folder, a SKILL.md at the root is the plugin's skill
    links: Literal["all", "marketplace", "plugin", "none"] = "all"  # an install keeps the symlinks that stay in this
    skill_depth: int | None = None  # where that is less than in a project
    off_when: tuple[tuple[str, object], ...] = ()  # a key, and the value with which it is installed but not enabled
    skill_bytes: int | None = None  # a longer skill is cut
    borrowed: bool = False  # another runtime's manifest, which this one reads too


class MarketplaceFormat(NamedTuple):
    path: str
    evidence: Evidence
    types: Schema  # a fault costs the whole marketplace
    entry: Schema  # a fault costs this entry
    syntax: Syntax = Syntax()
    sources: dict[str, tuple[str, ...]] = {}  # the kinds of source object, each with the keys that it needs
    needs_dot_slash: bool = False
    base_key: str = ""  # holds the folder in which a source that is a bare name is
    base_for_all: bool = False  # a source that starts with ./ starts there too
    duplicate: Cost = Cost.ENTRY  # a name that is listed twice
    names_must_match: bool = False  # an entry's and its manifest's
    entry_stands_in: bool = False  # for a missing manifest
    entry_needs_details: bool = False  # it does so only if it has more than a name and a source
    entry_paths: bool = True  # False: the paths in an entry are ignored
    entry_adds: bool = False  # its paths add to the manifest's
    vendor: str = ""  # as it appears in the `owner` of the marketplaces that may use `vendor_names`
    vendor_names: str = ""  # a regex for the names that are kept for the vendor's own
    off_when: tuple[tuple[str, object], ...] = ()  # a key of an entry, and the value that keeps it from being installed
    borrowed: bool = False
