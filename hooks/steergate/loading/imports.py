"""`@path` imports, read as each runtime reads them."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from steergate.documents.document import Document
from steergate.repo import paths
from steergate.repo.errors import Unreadable
from steergate.repo.limits import MAX_LINK_TARGETS
from steergate.runtimes.spec.evidence import Evidence
from steergate.runtimes.spec.instructions import Imports

PUNCTUATION = ".,;:!?)]}>\"'*"
USUAL_IMPORTS = Imports(Evidence(), "markdown", hops=None, punctuation=PUNCTUATION)  # what an author means by one
ANY_IMPORTS = Imports(Evidence(), "raw", hops=None)  # the most inclusive reading
# Not in a word, nor first in a code span: most files with an @ need no parse.
_CANDIDATE = rb"@(?<![0-9A-Za-z]@)(?<![ (\n]`@)[\w./~\"\x80-\xff-]"
_IN_TEXT_RUN = r"(?<!\S)@((?:[A-Za-z0-9._/-]|~/)(?:\\ |[^\s\\#])*+|\"[^\"]{1,200}\.md\")"  # quotes are a known mistake
_ANYWHERE = r"(?<!\S)@([A-Za-z./]\S*)"
_POSSIBLE = (rb"@((?:\\ |[^\s#`*<\]])++)", rb"@((?:\\ |\S)++)")  # markup may end a path, or be in it: app/[id]/a.md
_DOTTED = r"(?<![\w*@./-])@((?=[^\s.]{0,200}\.[\w/.])[\w./](?:\[[^\s\[\]]*\]|[^\s\]<])*)"
_REST = 200  # enough of a line to hold the rest of a path with spaces
_BACKTICKS = r"(?s)(`{1,16}).*?\1"
_FENCE_OR_SPAN = r"(?s:(`{3,16}|~~~).*?\1)|(?m:(`{1,16}).*?(?:\2|$))"  # a span ends with its line at the latest


class Import(NamedTuple):
    written: str
    line: int
    path: str | None  # from the repository's root; None when it names the user's own machine
    rest_of_line: str = ""

    @property
    def ends_at_tag(self) -> bool:
        """As @docs/plan-<date>.md does, where Markdown takes the blank for HTML."""
        return self.rest_of_line.startswith("<") and not self.written[-1].isalnum()


def _in_markdown(document: Document) -> Iterator[tuple[str, int, str]]:
    markdown = document.markdown
    for run in markdown.at_signs:
        source = markdown.source(run)
        after = document.data[run.end : run.end + _REST].decode(errors="ignore")
        for found in re.finditer(_IN_TEXT_RUN, source):
            if found.start() or document.data[run.start - 1 : run.start] not in (b"\\", b"|"):
                rest = (source[found.end() : found.end() + _REST] + after).partition("\n")[0]
                yield found[1].replace("\\ ", " "), markdown.line(run.start), rest


def _outside_code(document: Document, pattern: str, code: str) -> Iterator[tuple[str, int, str]]:
    edges = [edge for found in re.finditer(code, document.text) for edge in found.span()]
    for found in re.finditer(pattern, document.text):
        if bisect_right(edges, found.start()) % 2 == 0:
            rest = document.text[found.end() : found.end() + _REST].partition("\n")[0]
            yield found[1], document.line_at(found.start()), rest


def _outside_markdown_code(document: Document) -> Iterator[tuple[str, int, str]]:
    markdown = document.markdown
    code = sorted((*markdown.code_blocks, *markdown.code_spans))
    edges = [edge for extent in code for edge in (extent.start, extent.end)]
    for found in re.finditer(_ANYWHERE.encode(), document.data):
        if bisect_right(edges, found.start()) % 2 == 0:
            rest = document.data[found.end() : found.end() + _REST].decode(errors="ignore").partition("\n")[0]
            yield found[1].decode(), markdown.line(found.start()), rest


def _written(document: Document, rules: Imports) -> Iterator[tuple[str, int, str]]:
    if rules.syntax == "markdown":
        return _in_markdown(document)
    if rules.syntax == "spaced":
        return _outside_markdown_code(document)
    if rules.syntax == "dotted":
        return _outside_code(document, _DOTTED, _FENCE_OR_SPAN)
    return _outside_code(document, _ANYWHERE, _BACKTICKS)


def follows_bom(document: Document, rules: Imports, item: Import) -> bool:
    """To a raw reader a byte order mark is a letter, so an import directly after it is part of a word."""
    is_first = item.line == 1 and document.text.startswith(f"@{item.written}")
    return rules.syntax == "raw" and document.has_bom and is_first


def find_imports(document: Document, rules: Imports) -> list[Import]:
    if not re.search(_CANDIDATE, document.data):
        return []
    found = []
    for written, line, rest in _written(document, rules):
        bare = written.rstrip(rules.punctuation)
        meant = bare if paths.suffix(bare) else written
        path = None if meant.startswith(("/", "~")) else paths.locate(paths.parent(document.path), meant)
        found.append(Import(meant, line, path, rest))
        if len(found) > MAX_LINK_TARGETS:
            document.late_fault = Unreadable("file/too-large", f"it has over {MAX_LINK_TARGETS:,} imports")
            return []
    return found


def incidental_imports(document: Document) -> list[str]:
    """What Claude Code also loads if it exists: a path after a block comment, or anywhere in a list item's line."""
    lines = (
        re.findall(r"(?m)^(?:[ \t]*(?:[-*+]|\d+[.)])|<!--.*-->)( (?:.* )?@.*)", document.text)
        if b" @" in document.data
        else []
    )
    if lines and b"```" in document.data:
        fenced = "\n".join(map(document.markdown.source, document.markdown.fences))
        lines = [line for line in lines if line not in fenced]
    written = (found for line in lines[:MAX_LINK_TARGETS] for found in re.findall(r" @([\w./-]+)(?=\s|$)", line))
    return [paths.locate(paths.parent(document.path), path) for path in written]


def possible_imports(document: Document) -> Iterator[str]:
    """Every path that an `@` in the file could mean, in code too. It needs no parse."""
    words = (re.findall(pattern, document.data)[:MAX_LINK_TARGETS] for pattern in _POSSIBLE)
    for found in set().union(*words):
        written = found.decode().replace("\\ ", " ")
        for spelling in {written, written.rstrip(f"{PUNCTUATION}_")}:
            yield paths.locate(paths.parent(document.path), spelling)
