"""Markdown's structure, from pyromark. No other module imports it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import accumulate, islice
from typing import TYPE_CHECKING, Any, NamedTuple

import pyromark

from steergate.repo.errors import Unreadable
from steergate.repo.limits import MAX_LINK_TARGETS, MAX_MARKDOWN_EVENTS, MAX_MARKDOWN_MARKS

if TYPE_CHECKING:
    from steergate.documents.outline import Heading, Outline, Row

# As on GitHub. The parser's own wiki-links would hide `[[1]](a.md)`, and change the anchors of headings.
_OPTIONS = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_FOOTNOTES
_PARSER = pyromark.Markdown(options=_OPTIONS)
_MARKS = b"[]*_`<>&\\|!\n"
_HTML_COMMENT = r"(?s)<!--.*?(?:-->|\Z)"
_HTML_LINK = r"""(?i)<(?:a|img)\s(?:[^<>]*?\s)?(?:href|src)\s*=\s*["']([^"'<>]+)["']"""
_WIKILINK = rb"\[\[(?<!\\\[\[)([^\[\]|\n]++)(?:\|(?:[^\[\]\n]|\[[^\[\]\n]*+\])*+)?\]\](?!\()"
_DESTINATION = rb"\s*+(?:> ?)*+(?:<((?:\\.|[^<>\n])*+)>|((?:\\.|[^\s()]|\((?:[^\s()]|\([^\s()]*+\))*+\))++))"
_TITLE_AND_END = rb"""(?:\s++(?:"(?:\\.|[^"])*+"|'(?:\\.|[^'])*+'|\((?:\\.|[^()])*+\)))?\s*+\)\Z"""


class Extent(NamedTuple):
    """A piece of the file. Offsets count bytes."""

    start: int
    end: int
    text: str = ""


class Link(NamedTuple):
    target: str  # without Markdown's escapes and entities
    start: int
    end: int
    form: str = "inline"  # or definition, or bare: `start` and `end` enclose the target alone


@contextmanager
def _parsing(data: bytes) -> Iterator[None]:
    # The parser keeps a node for each mark, and ends the process when memory runs out.
    if len(data) > MAX_MARKDOWN_MARKS and len(data) - len(data.translate(None, _MARKS)) > MAX_MARKDOWN_MARKS:
        raise Unreadable("file/too-large", f"the file has over {MAX_MARKDOWN_MARKS:,} Markdown marks")
    try:
        yield
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # a Rust panic has no importable class
            raise
        raise Unreadable("file/unparsed", "the Markdown parser fails on this file") from error


def as_html(body: bytes) -> str:
    """Many times faster than `Markdown`, which makes a Python object of every element."""
    with _parsing(body):
        return _PARSER.html(body.decode())


class Markdown:
    def __init__(self, data: bytes, body: int) -> None:
        self._data = data
        self._body = body
        self.links: list[Link] = []  # images too; a reference link is recorded at its definition
        self.code_spans: list[Extent] = []
        self.code_blocks: list[Extent] = []
        self.fences: list[Extent] = []  # `text` is the info string
        self.html: list[Extent] = []
        self.at_signs: list[Extent] = []  # runs of plain text that contain an @
        self._parse(data[body:])

    def _parse(self, data: bytes) -> None:
        with _parsing(data):
            events = _PARSER.events_with_range(data.decode(), merge_text=True)
            self._collect(islice(events, MAX_MARKDOWN_EVENTS))
        if next(events, None):
            raise Unreadable("file/too-large", f"the file has over {MAX_MARKDOWN_EVENTS:,} Markdown elements")
        if len({link.target for link in self.links + self.wikilinks if "://" not in link.target}) > MAX_LINK_TARGETS:
            raise Unreadable("file/too-large", f"the file links to over {MAX_LINK_TARGETS:,} different targets")

    def _collect(self, events: Iterator[tuple[Any, Any]]) -> None:
        body = self._body
        code_end = 0  # of the last code block
        for event, place in events:
            if event.__class__ is str:
                continue
            if "Text" in event:
                if "@" in event["Text"] and place["start"] >= code_end:
                    self.at_signs.append(Extent(body + place["start"], body + place["end"], event["Text"]))
            elif "Start" in event:
                tag = event["Start"]
                if tag.__class__ is dict:
                    self._open(tag, body + place["start"], body + place["end"])
                    code_end = place["end"] if "CodeBlock" in tag else code_end
                elif tag == "HtmlBlock":
                    self._add_html(body + place["start"], body + place["end"])
            elif "Code" in event:
                self.code_spans.append(Extent(body + place["start"], body + place["end"], event["Code"]))
            elif "InlineHtml" in event:
                self._add_html(body + place["start"], body + place["end"])

    def _open(self, tag: dict[str, Any], start: int, end: int) -> None:
        if "CodeBlock" in tag:
            self.code_blocks.append(Extent(start, end))
            if tag["CodeBlock"] != "Indented":
                self.fences.append(Extent(start, end, tag["CodeBlock"]["Fenced"]))
        elif link := tag.get("Link") or tag.get("Image"):
            self._add_link(link, start, end)

    def _add_link(self, link: Any, start: int, end: int) -> None:
        if link["link_type"] not in ("Autolink", "Email"):
            defined = self.definitions.get(" ".join(link["id"].casefold().split())) if link["id"] else None
            self.links.append(defined or Link(link["dest_url"], start, end))

    def _add_html(self, start: int, end: int) -> None:
        text = self._data[start:end].decode()
        self.html.append(Extent(start, end, text))
        if "=" in text:
            # Latin-1 keeps one character per byte, so that a match's place is an offset.
            live = re.sub(_HTML_COMMENT, lambda found: " " * len(found[0]), text.encode().decode("latin-1"))
            for found in re.finditer(_HTML_LINK, live):
                first, last = start + found.start(1), start + found.end(1)
                self.links.append(Link(self._data[first:last].decode(errors="replace"), first, last, "bare"))

    def destination(self, link: Link) -> Extent | None:
        """A link's target as it is written, without its angle brackets."""
        if link.form == "bare":
            return Extent(link.start, link.end, link.target)
        pattern = rb"\]:" + _DESTINATION if link.form == "definition" else rb"\]\(" + _DESTINATION + _TITLE_AND_END
        found = re.compile(pattern).search(self._data, link.start, link.end)
        if found is None:
            return None
        group = 2 if found[1] is None else 1
        return Extent(*found.span(group), found[group].decode())

    @cached_property
    def _outline(self) -> "Outline":
        """From a second pass, so that the first stays quick."""
        from steergate.documents.outline import Outline

        events = _PARSER.events_with_range(self._data[self._body :].decode(), merge_text=True)
        return Outline(events, lambda offset: self.line(self._body + offset))

    @property
    def headings(self) -> "list[Heading]":
        return self._outline.headings

    @property
    def tables(self) -> "list[list[Row]]":
        return self._outline.tables

    @cached_property
    def items(self) -> list[Extent]:
        return [Extent(self._body + start, self._body + end) for start, end in self._outline.items]

    @cached_property
    def paragraphs(self) -> list[Extent]:
        return [Extent(self._body + start, self._body + end) for start, end in self._outline.paragraphs]

    @cached_property
    def wikilinks(self) -> list[Link]:
        """Those outside code and HTML. The target has its `#heading`, but no alias."""
        if b"[[" not in self._data:
            return []
        hidden = sorted([Extent(0, self._body), *self.code_blocks, *self.html, *self.code_spans])
        starts = [extent.start for extent in hidden]
        found = []
        for match in re.finditer(_WIKILINK, self._data):
            if hidden[bisect_right(starts, match.start()) - 1].end <= match.start():
                target = match[1].removesuffix(b"\\")  # in a table, the bar before an alias is escaped
                found.append(Link(target.decode(), match.start(1), match.start(1) + len(target), "bare"))
        return found

    @cached_property
    def definitions(self) -> dict[str, Link]:
        """Link reference definitions, by their label in lower case."""
        found = pyromark.reference_definitions(self._data[self._body :].decode(), options=_OPTIONS)
        return {
            " ".join(label.casefold().split()): Link(
                item["dest"], self._body + item["span"]["start"], self._body + item["span"]["end"], "definition"
            )
            for label, item in found.items()
        }

    @cached_property
    def _line_ends(self) -> list[int]:
        return list(accumulate([len(line) + 1 for line in self._data.split(b"\n")]))

    def line(self, offset: int) -> int:
        return bisect_right(self._line_ends, offset) + 1

    def lines(self, span: Extent) -> range:
        """The lines of a block, without the blank ones after it."""
        written = self._data[span.start : span.end].rstrip()
        return range(self.line(span.start), self.line(span.start + len(written)) + 1)

    @cached_property
    def entries(self) -> list[range]:
        """The lines of each top-level list item: its first, and those indented under it."""
        lines, found, done = self._data.split(b"\n"), [], 0
        for item in self.items:
            if item.start >= done:
                done, span = item.end, self.lines(item)
                loose = (line for line in span[1:] if lines[line - 1][:1] not in (b"", b" ", b"\t"))
                found.append(range(span.start, next(loose, span.stop)))
        return found

    def source(self, span: Extent | Link) -> str:
        return self._data[span.start : span.end].decode(errors="replace")

    def masked(self, spans: list[Extent]) -> str:
        """The text with the frontmatter and these spans blanked. Lines and columns stay where they are."""
        pieces, done = [], 0
        for start, end, _ in sorted([Extent(0, self._body), *spans]):
            start = max(start, done)
            if end > start:
                hidden = self._data[start:end].decode().split("\n")
                pieces += [self._data[done:start].decode(), "\n".join(" " * len(line) for line in hidden)]
                done = end
        return "".join(pieces) + self._data[done:].decode()

    @cached_property
    def prose(self) -> str:
        """No frontmatter, code or HTML."""
        return self.masked([*self.code_blocks, *self.html, *self.code_spans])

    def section(self, title: str) -> range | None:
        """The lines under the first heading that starts with `title`, in any letter case."""
        wanted = title.casefold()
        matching = [heading for heading in self.headings if heading.text.strip().casefold().startswith(wanted)]
        if not matching:
            return None
        found = next((heading for heading in matching if heading.text.strip().casefold() == wanted), matching[0])
        later = (other.line for other in self.headings if other.line > found.line and other.level <= found.level)
        return range(found.line + 1, next(later, len(self._line_ends) + 1))
