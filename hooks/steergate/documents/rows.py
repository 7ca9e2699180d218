"""The rows of a list that people keep by hand: bullets, table rows, lines of links, or piped lines in a code fence."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from steergate.documents.document import Document
from steergate.documents.outline import Row
from steergate.repo import kinds, paths

_END_OF_KEY = r"\**(?:\s*$|\s*[:|]|\s+[-\u2013\u2014(])"
# How a row may write its key, with the format that writes another key in the same way.
_KEY_STYLES = (
    (r"\[\[([^\[\]|#\\]+?)(?:\.md)?(?:\\?[|#][^\[\]]*)?\]\]", "[[{0}]]"),
    (r"`([^`\s/]+?)(?:\.md|/)?`", "`{0}`"),
    (rf"([a-z0-9][a-z0-9_-]*)(?:\.md)?(?={_END_OF_KEY})", "{0}"),
)
_LINK = r"\[(`|\*\*|)[^\[\]]*\]\(<?([^():#<>]+)(?:#[^()]*)?>?\)"
_LINK_LINE = rf"\**(?:\[\[[^\[\]]*\]\]|{_LINK}){_END_OF_KEY}"
_FOLDER_PAGES = ("skill.md", "readme.md", "index.md")
_BULLET = r"\s*(?:[-*+]|\d+[.)])\s+"
_CODE_LANGUAGES = ("shell", "console", "python", "javascript", "typescript", "powershell", "mermaid")
_SHELL_FILTER = r"(?:e?grep|rg|sort|uniq|awk|sed|wc|head|tail|cut|xargs|jq|tr|tee|less)\b"


class IndexRow(NamedTuple):
    key: str
    lines: range
    style: str  # a format string for the key and, in a Markdown link, its target
    target: str = ""  # of a Markdown link, as written
    is_bold: bool = False
    column: int = 0  # of the key, in a table

    @property
    def line(self) -> int:
        return self.lines.start

    @property
    def is_link(self) -> bool:
        return self.style.startswith("[")

    @property
    def has_folder(self) -> bool:
        """Whether it links to anything but a page beside the index."""
        return bool(self.target) and ("/" in self.target.removeprefix("./") or not self.target.endswith(".md"))


def _row(text: str, lines: range) -> IndexRow | None:
    is_bold, text = text.startswith("**"), text.lstrip("*")
    if link := re.match(_LINK, text):
        path = unquote(link[2]).strip().rstrip("/")
        is_folder_page = paths.name(path).lower() in _FOLDER_PAGES and paths.parent(path) not in ("", ".")
        key = paths.name(paths.parent(path) if is_folder_page else path).removesuffix(".md")
        return IndexRow(key, lines, f"[{link[1]}{{0}}{link[1]}]({{1}})", link[2], is_bold)
    for pattern, style in _KEY_STYLES:
        if found := re.match(pattern, text):
            return IndexRow(unquote(found[1]).strip(), lines, style, "", is_bold)
    return None


def _bullet(document: Document, lines: range) -> IndexRow | None:
    return _row(re.sub(f"^{_BULLET}", "", document.lines[lines.start - 1]), lines)


def _bullets(document: Document) -> Iterator[IndexRow]:
    markdown = document.markdown
    starts = {markdown.line(item.start) for item in markdown.items}
    for lines in markdown.entries:
        row = _bullet(document, lines)
        nested = (_bullet(document, range(line, line + 1)) for line in lines[1:] if line in starts)
        links = [inner for inner in nested if inner and inner.is_link]
        # A bullet that is not a link, with links under it, is the title of a group.
        if links and not (row and row.is_link):
            yield from links
        elif row:
            yield row


def _link_lines(document: Document) -> Iterator[IndexRow]:
    """The paragraphs in which every line is a link, alone or with its description."""
    markdown = document.markdown
    for lines in map(markdown.lines, markdown.paragraphs):
        if all(re.match(_LINK_LINE, document.lines[line - 1]) for line in lines):
            yield from filter(None, (_row(document.lines[line - 1], range(line, line + 1)) for line in lines))


def column_index(head: Row, column: str | int | None) -> int | None:
    """By its number, its header, or the start of its header. None means the first column."""
    if not isinstance(column, str):
        index = (column or 1) - 1
        return index if index < len(head.cells) else None
    headers, title = [cell.text.casefold() for cell in head.cells], column.casefold()
    if title in headers:
        return headers.index(title)
    return next((index for index, header in enumerate(headers) if header.startswith(title)), None)


def key_column(head: Row, column: str | int | None) -> int | None:
    """The given column. Without one, that headed Key or Slug, or else the first."""
    if column is not None:
        return column_index(head, column)
    return next((index for index, cell in enumerate(head.cells) if cell.text.casefold() in ("key", "slug")), 0)


def _table_row(document: Document, line: int, index: int) -> IndexRow | None:
    # The cell keeps the rest of its line, since a wiki-link's alias may have a bare pipe.
    cells = re.split(r"(?<!\\)\|", document.lines[line - 1].strip().removeprefix("|"), maxsplit=index or -1)
    row = _row("|".join(cells[index:]).strip(), range(line, line + 1))
    return row._replace(column=index) if row else None


def _table_rows(document: Document, column: str | int | None) -> Iterator[IndexRow]:
    for head, *body in document.markdown.tables:
        index = key_column(head, column)
        if index is None:
            continue
        for line, _ in body:
            first = _table_row(document, line, 0) if index and column is None else None
            if first and first.is_link:  # a link says more exactly which page is meant
                yield first
            elif row := _table_row(document, line, index):
                yield row


def index_rows(document: Document, column: str | int | None = None, *, any_link: bool = False) -> list[IndexRow]:
    """With `column`, only table rows. With `any_link`, also rows that link into other folders."""
    rows = list(_table_rows(document, column))
    if column is None:
        rows += _bullets(document)
        rows = rows or list(_link_lines(document))
    return sorted((row for row in rows if any_link or not row.has_folder), key=lambda row: row.line)


def fenced_rows(document: Document, least: int) -> Iterator[tuple[int, list[str]]]:
    """Lines with at least `least` fields between pipes, except comments, headers, <placeholders> and pipelines."""
    for fence in document.markdown.fences:
        lines = document.markdown.lines(fence)
        language = document.lines[lines.start - 1].strip(" `~>").partition(" ")[0].lower()
        if language in _CODE_LANGUAGES or kinds.is_source(f"x.{language}"):
            continue
        for line in lines[1:]:
            fields = [field.strip() for field in document.lines[line - 1].split("|", least - 1)]
            if len(fields) == least and _is_row(fields):
                yield line, fields


def _is_row(fields: list[str]) -> bool:
    if not fields[0].strip("-:= ") or fields[0].startswith(("#", "$ ")):
        return False
    if [field.casefold() for field in fields[:2]] == ["phrase", "skill"]:
        return False
    is_pipeline = sum(bool(re.match(_SHELL_FILTER, field)) for field in fields[1:]) > 1
    return not is_pipeline and not any(field.startswith("<") for field in fields[:2])
