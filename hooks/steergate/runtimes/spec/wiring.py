"""Settings, hook and MCP files: where a runtime finds them, what it needs of them, and what a fault costs."""

from enum import Enum, IntEnum, auto
from typing import Literal, NamedTuple

from steergate.documents.shape import TEXT, Schema
from steergate.runtimes.spec.evidence import Evidence


class Cost(IntEnum):
    """What one fault costs, from least to most."""

    NOTHING = auto()  # the value is malformed, and everything still loads
    UNKNOWN = auto()  # there is no evidence
    VALUE = auto()  # this value is ignored
    ENTRY = auto()  # this hook, server or marketplace entry
    EVENT = auto()  # every hook of this event
    SECTION = auto()  # every hook, or every server, of the file
    FILE = auto()
    PLUGIN = auto()
    START = auto()  # the runtime does not start


def costs(cost: Cost, schema: Schema) -> Schema:
    """For a key whose fault costs something else than the rest of its file's."""
    return {**schema, "cost": cost}


class Scope(Enum):
    """The folders in which a runtime looks for a file."""

    START = auto()  # only the folder in which it starts
    ROOT = auto()  # only the repository's root
    UPWARD = auto()  # each folder from the start up to the root; the nearest wins


class Syntax(NamedTuple):
    """What the parser accepts beyond strict JSON, or TOML 1.1."""

    comments: bool = False
    trailing_commas: bool = False
    bom: bool = True
    empty: bool = False  # a file of no bytes
    repeated_keys: bool = True  # False: one of the format's own keys may not appear twice


JSONC = Syntax(comments=True, trailing_commas=True)
NO_BOM = Syntax(bom=False)


class Mistake(NamedTuple):
    """A value that the runtime accepts, and that never has its effect."""

    pattern: str
    problem: str  # completes "the rule `x` ..." or "the matcher `x` ..."
    remedy: str
    harmless_beside: str = ""  # a replacement for the match. If that value is in the same list, nothing is lost
    events: frozenset[str] = frozenset()  # a matcher is a mistake only under these, if there are any


class Hooks(NamedTuple):
    events: frozenset[str]
    handlers: dict[str, Schema]  # by their `type`
    nested: bool = True  # event > groups with a matcher > handlers; otherwise event > handlers
    bare: bool = False  # the file may be the map of events itself
    default_type: str | None = None
    idle_types: tuple[str, ...] = ()  # accepted, and never run
    options: tuple[str, ...] = ()  # keys among the events that are no events
    matcher: Schema = TEXT
    malformed: Cost = Cost.ENTRY
    not_a_mapping: Cost = Cost.SECTION  # the value of `hooks` itself
    null_event: Cost = Cost.NOTHING
    not_a_list: Cost | None = None  # an event's value, where that costs something else than `malformed`
    needs_list: frozenset[str] = frozenset()  # the events to which `not_a_list` does not apply
    takes_one_group: bool = False  # in place of a list of groups
    guards: frozenset[str] = frozenset()  # the events that can block a tool. A fault in one costs `guarded`
    guarded: Cost = Cost.FILE
    matched: frozenset[str] = frozenset()  # the events whose matcher is a regular expression
    regex: str = "javascript"  # or rust
    tool_events: frozenset[str] = frozenset()  # those whose matcher is compared with a tool's name
    exact_events: frozenset[str] = frozenset()  # those whose matcher is compared as plain text
    filled_events: frozenset[str] = frozenset()  # those whose matcher may not be empty
    strict_events: frozenset[str] = frozenset()  # those whose matcher may not be * or null
    matcher_mistakes: tuple[Mistake, ...] = ()
    tools: frozenset[str] = frozenset()  # its own. Nothing is known of a matcher that names none of them
    name_marks: str = "-"  # what a tool's name may hold beside letters, digits and _
    takes_name_lists: bool = False  # a matcher of plain names may have commas and spaces between them
    toolless_events: frozenset[str] = frozenset()  # those whose matcher is never a tool's name
    matched_values: dict[str, str] = {}  # by event, every value with which its matcher is compared
    condition_key: str = ""  # holds a permission rule, which only an event of `tool_events` can meet
    condition_mistakes: tuple[Mistake, ...] = ()
    belong_in: str = ""  # no hook runs here, and this is the file in which it would
    off_when: tuple[tuple[str, object], ...] = ()  # a setting and the value with which no hook runs
    off_list: str = ""  # the setting that lists hooks to leave out, by their `name` or else their command
    command_keys: tuple[str, ...] = ("command",)
    other_systems: tuple[str, ...] = ()  # those of `command_keys` that are not run on Linux
    project_variables: tuple[str, ...] = ()
    plugin_variables: tuple[str, ...] = ()
    own_variables: tuple[str, ...] = ()  # they lead to the folder of the file with the hooks, outside a plugin
    mistaken_variables: frozenset[str] = frozenset()  # names that people expect, and that it does not set
    args_skip_shell: bool = False  # a hook with `args` is started without a shell
    folder_key: str = ""  # names the folder in which the command runs
    plugin_runs_in_project: bool = False  # and not in its own folder
    sets_mode: bool = False  # a script that is a command's first word is made executable


class HookScripts(NamedTuple):
    """Hooks that are scripts at the root, each named after its event in any letter case."""

    evidence: Evidence
    folders: tuple[str, ...]
    events: frozenset[str]
    suffixes: frozenset[str]  # a script has one of these, or none


class Transport(NamedTuple):
    types: tuple[str | None, ...]  # the values of `type`; None where it may be left out
    keys: tuple[str, ...]  # a server needs one of these
    schema: Schema


class Servers(NamedTuple):
    key: str
    transports: tuple[Transport, ...]
    malformed: Cost = Cost.ENTRY
    bare: bool = False  # the file may be the map of servers itself
    takes_list: bool = False  # in place of the map
    any_type: bool = False  # `type` is ignored
    null_entry: Cost | None = None  # where that costs something else than `malformed`
    spared_by: str = ""  # with true or false under this key, a malformed entry costs only itself
    group: str = ""  # an entry of this name may hold further servers, and a fault in one costs only itself
    options: tuple[str, ...] = ()  # a mapping of this name without a `type` is no server
    names: Schema = {}
    same_letters: str = ""  # two names that differ only in these are one name
    same_by: tuple[tuple[str, ...], ...] = ()  # by transport: of a plugin's servers that agree in these, one starts
    reserved_names: tuple[str, ...] = ()
    off_when: tuple[tuple[str, object], ...] = ()  # a key of a server, and the value that turns it off
    off_list: str = ""  # the setting that lists servers to leave out
    only_list: str = ""  # the setting that lists the only servers to use
    denied_list: str = ""  # a second list of servers to leave out
    name_key: str = ""  # the items of these lists are mappings, with the name under this key
    may_adjust: bool = False  # an entry without a transport changes a server that the user's own settings define


class Declared(NamedTuple):
    """A table of subagents or commands in a settings file."""

    kind: str
    key: str
    file_key: str = ""  # names a file with the rest, from the settings file's folder
    off_key: str = ""
    hides_file: bool = False  # an entry that names no file takes the place of a file of its name


class Denial(NamedTuple):
    """A permission rule that keeps subagents or skills from the model."""

    kind: str
    key: str  # lists the rules
    pattern: str  # its group is the name. Without one, the rule is for all


class Unmodelled(NamedTuple):
    """A setting that changes what loads, by rules that steergate does not imitate."""

    key: str
    affects: Literal["instructions", "skill", "subagent", "command", "start"]
    when: str = ""  # a regex for the value, as Python prints it


class DataFile(NamedTuple):
    path: (
        str  # from the project or the plugin. `FOLDER/*.json` takes each such file in it, and `**.json` those below too
    )
    evidence: Evidence
    scope: Scope = Scope.START
    syntax: Syntax = Syntax()
    unparsed: Cost = Cost.FILE
    not_a_mapping: Cost | None = None  # where that costs something else than `unparsed`
    types: Schema = {}
    mismatch: Cost = Cost.FILE
    hooks: Hooks | None = None
    servers: Servers | None = None
    user_keys: frozenset[str] = frozenset()  # they work only in the user's own settings, as dotfiles have them
    is_settings: bool = False  # its keys can change what else loads
    merges: bool = False  # types are checked after the files of the folders above are merged in
    declared: tuple[Declared, ...] = ()
    choices: tuple[tuple[str, str], ...] = ()  # a key, and the table from which it must choose an entry
    needed_files: tuple[str, ...] = ()  # keys with a path, from this file's folder. A missing one costs `unparsed`
    needed_folders: tuple[str, ...] = ()  # the same, for lists of folders from the start folder
    command_keys: tuple[str, ...] = ()  # beside hooks and servers: keys with a command that runs in the project
    includes: str = ""  # a regex whose group is such a path, anywhere in a string
    substitutes: str = ""  # a regex for text that is replaced before the file is parsed
    rule_lists: tuple[tuple[str, tuple[Mistake, ...]], ...] = ()  # permission rules, by key
    calls: dict[str, Schema] = {}  # for a Starlark file: its functions, with their keyword arguments
    path_lists: tuple[tuple[str, str], ...] = ()  # a kind, and the key whose list may leave out files of that kind
    not_text: tuple[tuple[str, str], ...] = ()  # text under this key is ignored; fatal if the folder has a file
    switches: tuple[tuple[str, str], ...] = ()  # a kind, and the key that turns all of it off when it is false
    denials: tuple[Denial, ...] = ()
    unmodelled: tuple[Unmodelled, ...] = ()
    hidden_by: str = ""  # a file in the same project that is read instead
    follows_links: bool = True
    borrowed: bool = False  # another runtime's file, which this one reads too
