"""Instruction files and their imports."""

from typing import Literal, NamedTuple

from steergate.runtimes.spec.evidence import Evidence


class Imports(NamedTuple):
    """How a runtime expands `@path`."""

    evidence: Evidence
    # markdown: in prose, up to a space or #. raw: outside backticks, after a space and up to the next.
    # dotted: outside code, also after punctuation, and only with a dot in the path.
    # spaced: as raw, but outside what Markdown takes for code.
    syntax: Literal["markdown", "raw", "dotted", "spaced"]
    hops: int | None
    suffixes: frozenset[str] | None = None  # files with another suffix are skipped
    punctuation: str = ""  # characters that are dropped from the end of a path
    only_in: tuple[str, ...] = ()  # the names of the files whose imports are expanded, if not all
    in_rules: bool = True  # False: in a rule, `@path` is plain text
    starts_at_link: bool = False  # in a symlinked file, paths start at the link's folder and not at the real file's
    approves_outside: bool = False  # a file outside the start folder loads only once the user approves it
    scans_list_items: bool = False  # there, an import also counts inside a code span or a comment
    failure_is_silent: bool = True  # so `@name` in prose does no harm


class InstructionKeys(NamedTuple):
    """The keys of the runtime's settings that change which instructions load."""

    chain_bytes: str = ""
    names_before: str = ""  # file names that are looked for before the usual ones
    names_after: str = ""  # and after them; one with a slash is ignored
    names_instead: str = ""  # and in their place
    old_names_instead: str = ""  # an earlier key for that, which still works
    own_file: str = ""  # a path from the settings file's folder
    extra_files: str = ""  # globs
    excluded_files: str = ""  # globs
    denied_reads: str = ""  # permission rules. A file that `Read(GLOB)` covers, from the start folder, does not load


class Instructions(NamedTuple):
    """Paths are from a folder, such as `CLAUDE.md` or `.junie/guidelines.md`."""

    evidence: Evidence
    files: tuple[str, ...] = ()  # looked for in each folder from the root down to the start folder
    root_files: tuple[str, ...] = ()  # only at the root
    start_files: tuple[str, ...] = ()  # only in the start folder
    fallback: tuple[str, ...] = ()  # loaded only when none of `files` is there
    last_resort: tuple[str, ...] = ()  # the same, under a name that is common for other things
    # all: every file. first: one file in each folder. same: the first name found anywhere, in every folder.
    pick: Literal["all", "first", "same"] = "all"
    any_case: bool = False  # the letter case of a name does not matter
    imports: Imports | None = None
    chain_bytes: int | None = None  # the limit on all files together
    file_bytes: int | None = None  # a larger file is skipped
    warns_at_characters: int | None = None  # the runtime itself warns of a larger file
    strips_markup: bool = False  # frontmatter and HTML comments are removed, and a file left empty counts as absent
    keys: InstructionKeys = InstructionKeys()

    @property
    def names(self) -> tuple[str, ...]:
        """The paths that mark a file as this runtime's instructions."""
        return (*self.files, *self.root_files, *self.start_files, *self.fallback)
