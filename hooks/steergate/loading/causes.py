"""What becomes of one thing that a runtime could load, and why."""

from enum import Enum, StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    SKILL = "skill"
    SUBAGENT = "subagent"
    COMMAND = "command"
    PLUGIN = "plugin"
    HOOK = "hook"
    SERVER = "server"


class State(StrEnum):
    LOADS = "loads"
    PLUGIN = "plugin"  # loads once its plugin is installed
    PARTIAL = "partial"  # loads, but a part of it is lost
    MANUAL = "manual"  # only a person can start it, so the model is not told of it
    DROPPED = "dropped"  # is where the runtime looks, and does not load
    UNSEEN = "unseen"  # is not where the runtime looks
    UNKNOWN = "unknown"  # is malformed in a way for which there is no evidence


class Why(Enum):
    """The kinds of cause. Each value is the reason that `steergate context` prints, filled in from a Cause."""

    # Where it is
    NOT_LOOKED_FOR = "the runtime looks only in {detail}"
    OTHER_CLIENT = "{detail} does not read it; other clients do"
    NOT_READ = "the runtime does not read this file"
    OTHER_FOLDER = "it belongs to another start folder"
    NO_START = "{place} keeps the runtime from starting"

    # Instruction files and imports
    OTHER_NAME = "not a name that the runtime reads"
    OTHER_PLACE = "the runtime does not look in {detail}"
    BROKEN_LINK = "a broken symlink"
    MASKED = "{path} is read instead"
    FALLBACK_OFF = "{path} turns the fallback off, and nothing imports it"
    EXCLUDED = "excluded by `{detail}` in {path}"
    EMPTY = "empty once comments and frontmatter are removed"
    CONDITIONAL = "only for matching files, or on request"
    IMPORT_MISSING = "imported at {place}, but it does not exist"
    IMPORT_TOO_DEEP = "imported at {place}, past the limit on hops"
    IMPORT_SUFFIX = "imported at {place}, but the runtime skips this kind of file"
    IMPORT_NOT_EXPANDED = "imported at {place}, but the runtime does not expand imports"
    NEEDS_APPROVAL = "outside the start folder, so it waits for the user's approval"

    # Skills, subagents and commands
    TOO_DEEP = "it is too many folders deep"
    NO_OWN_FOLDER = "it has no folder of its own"
    LINKED_FILE = "{path} is a symlink"
    NOT_COPIED = "{path} is a symlink, which an install leaves out"
    LINKED_SUFFIX = "it is a symlink to a {detail} file, which the runtime skips"
    DOT_FOLDER = "it is in a dot folder"
    SKIPPED_FOLDER = "it is in {detail}/"
    INSIDE_SKILL = "it is inside another skill"
    RESERVED_NAME = "the name {detail} is reserved"
    SKIPPED_NAME = "its name starts with {detail}"
    TOO_LARGE = "the file is over {detail} bytes"
    NOT_TEXT = "it is not readable as UTF-8 text"
    BOM = "it starts with a byte order mark"
    NO_FRONTMATTER = "it has no frontmatter"
    INVALID_SYNTAX = "it does not parse: {detail}"
    CUT_FRONTMATTER = "a `---` on line {place} ends its frontmatter early"
    CUT_VALUE = "its description {detail}"
    MISSING_FIELD = "it has no {detail}"
    INVALID_FIELD = "{detail}"
    NAME_TAKEN = "{path} has the same name"
    NAME_SHARED = "it shares its name with {path}"  # of the one that the verdict takes as kept
    MANUAL_ONLY = "only a person can start it"
    NAME_ONLY = "{path} lists it without its description"
    NOT_CONVERTED = "the runtime converts no command that {detail}"
    NOT_MODELLED = "{detail} is not modelled"
    TURNED_OFF = "{path} turns it off"

    # Settings, plugins, hooks and servers
    OTHER_START = "the runtime reads this file only when it starts in {detail}"
    PLUGIN_NOT_LOADED = "its plugin does not load because of {place}"


class Cause(NamedTuple):
    why: Why
    path: str = ""  # the file at fault, if that is not the thing itself
    line: int | None = None
    detail: str = ""
    key: str = ""  # the field at fault
    remedy: str = ""
    mismatch: str = ""  # how the field is at fault: its type, its value, missing or unknown
    varies: bool = False  # of two things with one name, either may be the one that is kept

    @property
    def place(self) -> str:
        return ":".join(str(part) for part in (self.path, self.line) if part)

    @property
    def reason(self) -> str:
        reason = self.why.value.format(path=self.path, place=self.place, detail=self.detail)
        return f"{reason}, and either of the two may be kept" if self.varies else reason


class Status(NamedTuple):
    state: State
    cause: Cause | None = None

    @property
    def is_available(self) -> bool:
        return self.state in (State.LOADS, State.PLUGIN, State.PARTIAL, State.MANUAL)

    @property
    def is_loss(self) -> bool:
        """A fault takes away all of it, a part of it, or the model's knowledge of it."""
        is_unlisted = self.state is State.MANUAL and self.cause is not None and self.cause.why is not Why.MANUAL_ONLY
        return is_unlisted or self.state in (State.DROPPED, State.PARTIAL)


LOADS = Status(State.LOADS)


class Item(NamedTuple):
    """One thing, and what one runtime makes of it."""

    kind: Kind
    name: str
    path: str  # the real path of the file that defines it
    status: Status
    links: tuple[str, ...] = ()  # the symlinks on the way to it
    named_in: str = ""  # the manifest or settings file through which the runtime finds it
    command: str = ""  # what a hook runs
    listed: int = 0  # the characters that a skill takes in the list that the model always gets
    keys: str = ""  # where it is in a file that may hold several, if its name does not tell them apart
