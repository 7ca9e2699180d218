"""The pieces of a document in which a mention counts: code spans, fenced commands, frontmatter, permission rules."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from steergate.documents.document import Document
from steergate.repo.limits import MAX_PATH_LENGTH

if TYPE_CHECKING:
    from steergate.documents.markdown import Extent

_SHELLS = ("sh", "bash", "zsh", "fish", "shell", "console", "shell-session", "powershell", "pwsh", "bat", "cmd", "!")
_PROGRAMS = (
    "python[\\d.]*|uvx?|node|npx|npm|pnpm|yarn|bunx?|deno|tsx|ts-node|bash|sh|zsh|pwsh|ruby|perl|php|Rscript|swift|go|"
    "cargo|dotnet|make|just|pytest|poetry|pipx|cat|cd|source"
)
_COMMAND = rf"\s*+(?:[$>] )?(?:[A-Z_]+=\S*+ )*+(?:(?:{_PROGRAMS}) |\"?(?:\./|\$\{{?CLAUDE_|\{{baseDir\}}))"
_PROSE_KEYS = ("name", "description", "when_to_use", "argument-hint")
# In a rule about files, one leading slash is the project's root.
_PERMISSION = r'"(?:(?:Bash|PowerShell)\(|(?:Read|Edit|Write)\(/?)((?:[^"\\\n]|\\.)*)\)"'
_QUOTED_ROOT = r'\\"\$\{?CLAUDE_PROJECT_DIR\}?\\"/'  # as JSON escapes it
_HOOK_COMMAND = r'"command"\s*+:\s*+"((?:[^"\\\n]|\\.)*+)"'
_GONE = "removed|deleted|retired|eliminated|deprecated"
_GONE_BEFORE = rf"(?i)\b(?:{_GONE}|former(?:ly)?|previously|old|replaces|instead of) [`*/$]*\Z"
_GONE_AFTER = rf"(?i)\S* (?:\w+ )?\(?(?:no longer|(?:is|was|has been) (?:{_GONE})|(?:{_GONE})\))"
_DATED = r"[-|*+ ]++\d{4}-\d\d-\d\d"  # a row or an item of a log
_NEARBY = 500
_KEY = re.compile(r"([\w-]+):")


class Place(StrEnum):
    SPAN = "code span"
    COMMAND = "fenced command"
    LISTING = "other fenced line"  # code, data or output
    FRONTMATTER = "frontmatter"


class Snippet(NamedTuple):
    place: Place
    text: str
    start: int  # an index into the document's text
    folder: str = ""  # where an earlier `cd` in its fence went, as written
    key: str = ""  # in frontmatter, the key whose value it is

    @property
    def is_command(self) -> bool:
        return self.place is Place.COMMAND or (self.place is Place.SPAN and re.match(_COMMAND, self.text) is not None)


def extract(document: Document, needles: Sequence[bytes] = (b"",)) -> Iterator[Snippet]:
    """Code spans and fences without one of `needles` are left out."""
    if document.path.endswith(".json"):  # settings
        for rule in re.finditer(_PERMISSION, document.text):
            from_root = re.sub(_QUOTED_ROOT, lambda root: " " * len(root[0]), rule[1])
            yield Snippet(Place.COMMAND, from_root, rule.start(1))
        return
    yield from _in_frontmatter(document)
    markdown = document.markdown
    for span in markdown.code_spans:
        is_label = document.data.startswith(b"](", span.end)  # the link itself is checked
        if not is_label and any(map(document.data[span.start : span.end].__contains__, needles)):
            source = markdown.source(span)
            inner = source.lstrip("`").lstrip()
            text = inner.rstrip("`").rstrip()
            yield Snippet(Place.SPAN, text, _index(document, span) + len(source) - len(inner), _cd(text, ""))
    for fence in markdown.fences:
        if any(map(document.data[fence.start : fence.end].__contains__, needles)):
            yield from _in_fence(document, fence)


def hook_commands(settings: Document) -> Iterator[Snippet]:
    for found in re.finditer(_HOOK_COMMAND, settings.text):
        folder = _cd(found[1].replace('\\"', ""), "")
        yield Snippet(Place.COMMAND, found[1], found.start(1), re.sub(r"^\$\{?\w+_PROJECT_DIR\}?/?", "", folder))


def line_around(document: Document, index: int) -> str:
    """The line of a character in the text; of a very long one, the part nearby."""
    before = document.text[max(index - _NEARBY, 0) : index].rpartition("\n")[2]
    return before + document.text[index : index + _NEARBY].partition("\n")[0]


def says_it_is_gone(document: Document, index: int) -> bool:
    """Whether the words around a mention tell of its removal or of a day in the past, and so stay true after it."""
    before = document.text[max(index - _NEARBY, 0) : index].rpartition("\n")[2]
    after = document.text[index : index + _NEARBY].partition("\n")[0]
    return bool(re.match(_DATED, before) or re.search(_GONE_BEFORE, before) or re.match(_GONE_AFTER, after))


def prose_around(document: Document, index: int) -> str:
    return re.sub("`[^`]*`", "", line_around(document, index))


def _index(document: Document, extent: "Extent") -> int:
    return extent.start if document.is_ascii else document.index(document.byte_span(extent.start, extent.start).start)


def _cd(command: str, folder: str) -> str:
    found = re.search(r"(?:^|[&;(]|\$ )\s*+(?:cd|pushd) ++([^\s&;)]+)", command) if "d " in command else None
    if found is None:
        return folder
    target = found[1].strip("\"'")
    is_relative = folder and not target.startswith(("/", "$", "~"))
    return (f"{folder}/{target}" if is_relative else target)[:MAX_PATH_LENGTH]


def _in_fence(document: Document, fence: "Extent") -> Iterator[Snippet]:
    language = next(iter(fence.text.lower().split()), "")
    opening, *lines = document.markdown.source(fence).split("\n")
    start, folder = _index(document, fence) + len(opening) + 1, ""
    for line in lines:
        is_command = language in _SHELLS or (language in ("", "text", "txt") and re.match(_COMMAND, line))
        if is_command and not line.lstrip().startswith("#"):
            folder = _cd(line, folder)
            yield Snippet(Place.COMMAND, line, start, folder)
        else:
            yield Snippet(Place.LISTING, line, start)
        start += len(line) + 1


def _in_frontmatter(document: Document) -> Iterator[Snippet]:
    start, key = 0, ""
    for line in document.data[: document.body_start].decode().split("\n"):
        if found := _KEY.match(line):
            key = found[1]
        if key and key not in _PROSE_KEYS and not line.lstrip().startswith("#"):
            skipped = found.end() if found else 0
            yield Snippet(Place.FRONTMATTER, line[skipped:], start + skipped, key=key)
        start += len(line) + 1
