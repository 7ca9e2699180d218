"""The statements that a source makes about the present: not its history, examples, quotations or code."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from steergate.documents.document import Document

_NOT_CURRENT = (
    r"(?i)\b(?:history|historical|change ?log|log|timeline|archived?|past|previous|former|old|superseded|retired"
    r"|examples?|samples?|done|completed)\b|\d{4}-\d\d-\d\d"
)
_ASIDE = r"(?i)\W*(?:\d{4}-\d\d|(?:for )?examples?\b|e\.g\.|(?:on|in) \d{4}\b)|~~|\[x\]|[\"“]"
_BULLET = r"( *)(?:[-*+]|\d+[.)]) +(?:\[ \] +)?"
_SENTENCE_END = r"(?<!e\.g\.)(?<!i\.e\.)(?<=[.!?]) +(?=[A-Z])"


class Statement(NamedTuple):
    text: str  # one sentence, without emphasis
    path: str
    line: int
    context: tuple[str, ...]  # the headings below the title, and the bullets or lead-in, that it appears under
    passage: int  # the line of the last paragraph, which may have introduced a new subject
    is_first: bool  # in its bullet or paragraph

    @property
    def place(self) -> str:
        return f"{self.path}:{self.line}"

    @property
    def is_override(self) -> bool:
        return any("override" in part for part in self.context)


class _Block(NamedTuple):
    line: int
    indent: int | None  # of a bullet; None for a paragraph
    lines: list[str]
    heading: int = 0  # its level
    is_row: bool = False


def _table_rows(document: Document) -> Iterator[tuple[int, str]]:
    """Each row as one sentence, with its cells named by their columns. A row that starts with a date is history."""
    for head, *rows in document.markdown.tables:
        for row in rows:
            if not re.match(_ASIDE, row.cells[0].text):
                pairs = zip(head.cells, row.cells, strict=False)
                yield row.line, "; ".join(f"{title.text}: {cell.text}" for title, cell in pairs)


def _blocks(document: Document) -> Iterator[_Block]:
    markdown = document.markdown
    headings = {heading.line: heading for heading in markdown.headings}
    rows = dict(_table_rows(document))
    block = None
    for line, text in enumerate(markdown.masked([*markdown.code_blocks, *markdown.html]).split("\n"), 1):
        bullet = re.match(_BULLET, text.expandtabs(4))
        is_text = bool(text.strip(" =-")) and not text.lstrip().startswith((">", "|")) and line not in headings
        is_text = is_text and line not in rows
        starts_field = re.match(r"[*_]*\w[\w ]{0,30}[*_]*:[*_]* ", text)
        if block and is_text and not bullet and not starts_field:
            block.lines.append(text.strip())
            continue
        if block:
            yield block
        block = None
        if line in headings:
            yield _Block(line, None, [headings[line].text], headings[line].level)
        elif line in rows:
            yield _Block(line, None, [rows[line]], is_row=True)
        elif bullet and is_text:
            block = _Block(line, len(bullet[1]), [text.expandtabs(4)[bullet.end() :].strip()])
        elif is_text:
            block = _Block(line, None, [text.strip()])
    if block:
        yield block


def of(document: Document) -> Iterator[Statement]:
    headings: dict[int, str] = {}
    parents: dict[int, str] = {}  # by indent. A paragraph that ends in a colon is at -1
    passage = 0
    for block in _blocks(document):
        text = re.sub(r"(`[^`]*`)|\*+|(?<!\w)_+|_+(?!\w)", r"\1", " ".join(block.lines)).strip()
        title = text.casefold().strip(": ")
        if block.heading:
            headings = {level: it for level, it in headings.items() if level < block.heading}
            if block.heading > 1:
                headings[block.heading] = title
            parents = {}
            continue
        if block.indent is None and not document.lines[block.line - 2].strip():
            passage = block.line
        indent = -1 if block.indent is None else block.indent
        parents = {depth: it for depth, it in parents.items() if depth < indent}
        context = (*headings.values(), *parents.values())
        if block.indent is not None or text.endswith(":"):
            parents[indent] = title
        if re.match(_ASIDE, text) or any(re.search(_NOT_CURRENT, part) for part in context):
            continue
        for index, sentence in enumerate(re.split(_SENTENCE_END, text)):
            if sentence and not re.match(_ASIDE, sentence):
                yield Statement(
                    sentence, document.path, block.line, context, passage, is_first=index == 0 and not block.is_row
                )
