"""The one record for every way in which a file names a path."""

from enum import StrEnum
from typing import NamedTuple

from steergate.findings.span import Span
from steergate.repo import paths


class Kind(StrEnum):
    LINK = "link"  # images too
    IMPORT = "import"
    WIKILINK = "wiki-link"
    CANVAS_NODE = "canvas node"
    SYMLINK = "symlink"
    MANIFEST_PATH = "manifest path"
    HOOK_SCRIPT = "hook script"
    TABLE_ROW = "table row"
    MENTION = "mention"
    SETTING = "setting"  # a path in steergate's own configuration


class Escaping(StrEnum):
    """What a path needs in the place where it is written."""

    NONE = "none"
    URL = "url"  # a link's destination
    ANGLED_URL = "angled url"  # the same between < and >, where a space is fine
    IMPORT = "import"
    SHELL = "shell"  # an unquoted word of a command
    JSON = "json"


class Reference(NamedTuple):
    """In the file it reads `prefix + written + suffix`. Only `written` changes in a fix."""

    kind: Kind
    source: str  # the file that holds it
    written: str  # the path, with its `./` and its escapes
    bases: tuple[str, ...] = ("",)  # the folders that it may start from, the likeliest first
    span: Span | None = None  # of the whole text. Without one there is no edit
    prefix: str = ""  # a variable for the base, with its slash
    suffix: str = ""  # an anchor, a query or a line number
    escaping: Escaping = Escaping.NONE
    first_line: int | None = None  # of a link whose label wraps

    @property
    def text(self) -> str:
        return f"{self.prefix}{self.written}{self.suffix}"

    @property
    def line(self) -> int | None:
        return self.first_line or (self.span.start.line if self.span else None)


def symlink(link: str, target: str) -> Reference:
    return Reference(Kind.SYMLINK, link, target, (paths.parent(link),))


def setting(path: str) -> Reference:
    """A path from the repository's root that the configuration names."""
    return Reference(Kind.SETTING, "", path)
