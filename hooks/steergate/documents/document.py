"""A text file whose structure is parsed on first use, and once."""

import re
from bisect import bisect_right
from functools import cached_property
from typing import TYPE_CHECKING

from steergate.documents.frontmatter import FrontmatterBlock, bounds, parse_frontmatter, starts_with_key
from steergate.documents.node import ABSENT, Malformed, Node
from steergate.findings.span import Position, Span
from steergate.repo.errors import Unreadable
from steergate.repo.repository import Repository

if TYPE_CHECKING:
    from steergate.documents.anchors import Anchors
    from steergate.documents.markdown import Markdown

BOM = b"\xef\xbb\xbf"


class Document:
    """`data` and `text` have no BOM and end their lines with LF, however the file was saved."""

    def __init__(self, path: str, saved: bytes) -> None:
        self.path = path
        self.saved = saved
        self.has_bom = saved.startswith(BOM)
        self.data = saved.removeprefix(BOM)
        if b"\r" in saved:
            self.data = self.data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        self.is_ascii = self.data.isascii()
        try:
            if not self.is_ascii:
                self.data.decode()
        except UnicodeDecodeError as error:
            line = self.data.count(b"\n", 0, error.start) + 1
            raise Unreadable("file/not-utf8", f"the file is not UTF-8 (see line {line})") from error
        if b"\0" in saved:
            raise Unreadable("file/not-utf8", "the file is not UTF-8 text: it has NUL bytes")
        self.late_fault: Unreadable | None = None  # found by a parser, after the text was read
        self._last_column = (0, 1)  # an offset, and its column
        self._json: dict[tuple[bool, bool], Node | Malformed] = {}

    @cached_property
    def text(self) -> str:
        return self.data.decode()

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @property
    def line_count(self) -> int:
        return self.data.count(b"\n") + (self.data[-1:] not in (b"", b"\n"))

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def line_at(self, index: int) -> int:
        """The line of a character in `text`, or in a masked copy of it."""
        return bisect_right(self._line_starts, index)

    def index(self, position: Position) -> int:
        """The index in `text` of a position."""
        return self._line_starts[position.line - 1] + position.column - 1

    def _position(self, index: int) -> Position:
        line = self.line_at(index)
        return Position(line, index - self._line_starts[line - 1] + 1)

    def text_span(self, start: int, end: int) -> Span:
        """From indexes into `text`, or into a masked copy of it."""
        return Span(self._position(start), self._position(end))

    @cached_property
    def _line_offsets(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer(b"\n", self.data))]

    def _byte_position(self, offset: int) -> Position:
        line = bisect_right(self._line_offsets, offset)
        start = self._line_offsets[line - 1]
        if self.is_ascii:
            return Position(line, offset - start + 1)
        # Counting on from the last answer keeps a long line with many links from taking quadratic time.
        known, column = self._last_column if start <= self._last_column[0] <= offset else (start, 1)
        self._last_column = offset, column + len(self.data[known:offset].decode())
        return Position(line, self._last_column[1])

    def byte_span(self, start: int, end: int) -> Span:
        """From offsets into `data`, such as the Markdown parser gives."""
        return Span(self._byte_position(start), self._byte_position(end))

    @cached_property
    def mentions_ignore(self) -> bool:
        return b"steergate-ignore" in self.data

    @cached_property
    def body_start(self) -> int:
        found = bounds(self.data)
        return found[1] if found and starts_with_key(self.data) else 0

    @cached_property
    def frontmatter(self) -> FrontmatterBlock | None:
        found = bounds(self.data)
        return parse_frontmatter(self.data[: found[0]].decode().split("\n")[1:-1]) if found else None

    def field(self, key: str) -> Node:
        """A frontmatter value, which is not `present` when the frontmatter is absent or broken."""
        return (self.frontmatter.root if self.frontmatter else ABSENT)[key]

    @cached_property
    def markdown(self) -> "Markdown":
        from steergate.documents.markdown import Markdown

        try:
            return Markdown(self.data, self.body_start)
        except Unreadable as fault:
            self.late_fault = fault
            return Markdown(self.data, len(self.data))

    @property
    def is_parsed(self) -> bool:
        return "markdown" in vars(self)

    @cached_property
    def anchors(self) -> "Anchors":
        from steergate.documents.anchors import Anchors

        return Anchors(self.data[self.body_start :])

    @cached_property
    def fenced_headings(self) -> dict[str, tuple[int, int]]:
        from steergate.documents.anchors import fenced_headings

        return fenced_headings(self.markdown)

    def json(self, *, comments: bool = False, trailing_commas: bool = False) -> Node | Malformed:
        from steergate.documents.json_text import JsonText

        if (comments or trailing_commas) and isinstance(strict := self.json(), Node):
            return strict
        dialect = (comments, trailing_commas)
        if dialect not in self._json:
            try:
                self._json[dialect] = JsonText(self.text, comments=comments, trailing_commas=trailing_commas).root
            except Malformed as fault:
                self._json[dialect] = fault
        return self._json[dialect]

    @cached_property
    def toml(self) -> Node | Malformed:
        from steergate.documents.toml_text import parse

        return parse(self.text)

    @cached_property
    def toml_1_1(self) -> Node | Malformed:
        from steergate.documents.toml_text import as_version_1_0, parse

        if isinstance(self.toml, Malformed) and self.toml.kind == "syntax":
            return parse(as_version_1_0(self.text))
        return self.toml


class Library:
    """Every document of one repository state, each read at most once."""

    def __init__(self, repository: Repository) -> None:
        self.repository = repository
        self.opened: dict[str, Document | Unreadable] = {}

    def open(self, path: str) -> Document | Unreadable:
        """`path` is the real path of a regular file."""
        found = self.opened.get(path)
        if found is None:
            try:
                found = Document(path, self.repository.read(path))
            except Unreadable as fault:
                found = Unreadable(fault.rule, fault.reason)  # without the traceback, which holds the bytes
            self.opened[path] = found
        return found

    def get(self, path: str) -> Document | None:
        """The text at `path`, through symlinks, if there is any."""
        real = self.repository.tree.resolve(path)
        found = self.open(real.path) if real.kind == "file" else None
        return found if isinstance(found, Document) else None

    def peek(self, path: str) -> bytes:
        """The saved bytes at `path`, or none. For a search that most files fail: nothing is decoded or kept."""
        real = self.repository.tree.resolve(path)
        if opened := self.opened.get(real.path):
            return opened.saved if isinstance(opened, Document) else b""
        try:
            return self.repository.read(real.path) if real.kind == "file" else b""
        except Unreadable:
            return b""

    def committed(self, document: Document) -> bytes:
        """The bytes that a clone gets: without the CRs that git only adds when it checks the file out."""
        if b"\r\n" in document.saved and self.repository.has_only_lf(document.path):
            return document.saved.replace(b"\r\n", b"\n")
        return document.saved

    def json(self, path: str, *, comments: bool = False, trailing_commas: bool = False) -> Node:
        """A JSON file's contents, or an absent node if it is missing or broken."""
        document = self.get(path)
        found = document.json(comments=comments, trailing_commas=trailing_commas) if document else None
        return found if isinstance(found, Node) else ABSENT
