"""A source: a set of values taken from the repository. Registries compare them, and variables hold them."""

import re
from collections.abc import Callable, Iterator
from typing import Annotated, Literal, NamedTuple

from steergate.documents.document import Document
from steergate.loading.imports import ANY_IMPORTS, find_imports
from steergate.repo import paths
from steergate.repo.globs import Globs
from steergate.toolkit.settings import Needs, Patterns, Positive, Regex, Regexes, Texts
from steergate.toolkit.view import View

_NEEDS_TEXT = Needs("take", "column", "field", "pattern")


class Source(NamedTuple):
    values: Annotated[Texts | None, "These strings."] = None
    folders: Annotated[Patterns | None, "The names of the folders that match."] = None
    files: Annotated[Patterns | None, "The names, without extension, of the files that match."] = None
    take: Annotated[
        Literal["stem", "folder", "path", "rows", "imports"] | None, "What to take from each file instead of its name."
    ] = None
    containing: Annotated[Regex | None, "Keep only files whose text matches.", Needs("files")] = None
    section: Annotated[str | None, "Keep only values inside this section.", _NEEDS_TEXT] = None
    except_section: Annotated[str | None, "Keep only values outside this section.", _NEEDS_TEXT] = None
    column: Annotated[str | Positive | None, "A table column, by its header or its number.", Needs("files")] = None
    row: Annotated[str | None, "Keep only the table rows with this first cell.", Needs("column")] = None
    fenced: Annotated[Positive | None, "Read rows of at least this many piped fields inside code fences."] = None
    field: Annotated[str | None, "The strings of a frontmatter or JSON field.", Needs("files")] = None
    pattern: Annotated[Regex | None, "Alone: every match in the text. Otherwise: keep values that match."] = None
    except_: Annotated[Regexes, "Leave out values that match one of these."] = ()
    first: Annotated[bool, "Keep only the first value."] = False

    @property
    def searches_text(self) -> bool:
        """Whether `pattern` finds the values, instead of filtering them."""
        has_extractor = self.take is not None or self.column is not None or self.field is not None
        return self.files is not None and self.pattern is not None and not has_extractor

    @property
    def reads_files(self) -> bool:
        has_extractor = self.take in ("rows", "imports") or self.column is not None or self.field is not None
        return has_extractor or self.searches_text


class Item(NamedTuple):
    value: str
    path: str = ""  # empty for a value that the configuration gives
    line: int | None = None


def items(view: View, source: Source) -> list[Item]:
    found = list(_candidates(view, source))
    if source.pattern is not None and not source.searches_text:
        matches = ((item, re.fullmatch(source.pattern, item.value)) for item in found)
        found = [item._replace(value=_captured(match)) for item, match in matches if match]
    found = [item for item in found if not any(re.fullmatch(pattern, item.value) for pattern in source.except_)]
    if found:
        view.detail = "the values agree"
    return found[:1] if source.first else found


def _captured(match: re.Match[str]) -> str:
    return next((group for group in match.groups() if group is not None), match[0])


def _in_pattern_order(globs: Globs, found: set[str], *, folder: bool) -> list[str]:
    def rank(path: str) -> tuple[int, str]:
        return next((index for index, glob in enumerate(globs.patterns) if glob.matches(path, folder=folder)), 0), path

    return sorted(found, key=rank)


def _folders(view: View, patterns: Patterns) -> list[str]:
    globs = Globs(patterns)
    holders = {paths.parent(path) for path in view.select(patterns, through_links=True)}
    steps = {step for holder in holders for step in paths.lineage(holder)[1:]}
    return _in_pattern_order(globs, {step for step in steps if globs.verdict(step, folder=True)}, folder=True)


def _candidates(view: View, source: Source) -> Iterator[Item]:
    take = source.take
    yield from map(Item, source.values or ())
    for folder in _folders(view, source.folders or ()):
        yield Item(folder if take == "path" else paths.name(folder), folder)
    patterns = source.files or ()
    files = {path for path in view.select(patterns, through_links=True) if view.tree.resolve(path).kind == "file"}
    opens = source.reads_files
    for path in _in_pattern_order(Globs(patterns), files, folder=False):
        document = view.read(path) if opens or source.containing is not None else None
        if source.containing is not None and not (
            document and re.search(source.containing, document.text, re.MULTILINE)
        ):
            continue
        if not opens:
            names = {"path": path, "folder": paths.name(paths.parent(path))}
            yield Item(names.get(take or "", paths.stem(path)), view.tree.resolve(path).path)
        elif document:
            is_inside = is_in_scope(document, source)
            yield from (
                Item(value, document.path, line) for value, line in _extract(document, source) if is_inside(line)
            )


def is_in_scope(document: Document, source: Source) -> Callable[[int], bool]:
    """Whether `section` and `except-section` keep a line."""
    inside = section_lines(document, source.section) if source.section is not None else None
    outside = section_lines(document, source.except_section) if source.except_section is not None else ()
    return lambda line: (inside is None or line in inside) and line not in outside


def section_lines(document: Document, title: str) -> range:
    """A heading may carry a number or a sign before its title."""
    markdown = document.markdown
    holding = (it.text for it in markdown.headings if re.search(rf"(?i)(?<!\w){re.escape(title)}(?!\w)", it.text))
    found = markdown.section(title)
    if found is None:
        found = markdown.section(next(holding, title).strip())
    return range(0) if found is None else found


def written(document: Document, lines: range) -> str:
    """An entry on one line, so that a fix can list all that it removes."""
    return " ".join(filter(None, (document.lines[line - 1].strip() for line in lines)))


def _extract(document: Document, source: Source) -> Iterator[tuple[str, int]]:
    from steergate.documents import fields, rows

    if source.fenced and isinstance(source.column, int):
        for line, cells in rows.fenced_rows(document, source.fenced):
            if source.column <= len(cells):
                yield cells[source.column - 1].strip("`"), line
    elif source.column is not None:
        yield from column(document, source.column, source.row)
    elif source.field is not None:
        yield from ((node.text, node.line) for node in fields.of(document).at(source.field).strings() if node.text)
    elif source.take == "rows":
        yield from ((row.key, row.lines.start) for row in rows.index_rows(document))
    elif source.take == "imports":
        yield from ((item.path or item.written, item.line) for item in find_imports(document, ANY_IMPORTS))
    else:
        for match in re.finditer(source.pattern or "", document.text, re.MULTILINE):
            yield _captured(match), document.line_at(match.start())


def column(document: Document, wanted: str | int, row_key: str | None = None) -> Iterator[tuple[str, int]]:
    """A cell gives its code spans or, without any, its text.

    `wanted` is a number or a header. If no table has that header, it is the start of one.
    """
    from steergate.documents.rows import column_index

    tables, title = document.markdown.tables, str(wanted).casefold()
    is_whole = any(cell.text.casefold() == title for table in tables for cell in table[0].cells)
    for head, *body in tables:
        index = column_index(head, wanted)
        if index is None:
            continue
        if is_whole and isinstance(wanted, str) and head.cells[index].text.casefold() != title:
            continue
        for row in body:
            if row_key is None or row.cells[0].text.casefold() == row_key.casefold():
                cell = row.cells[index]
                yield from ((value.strip(), row.line) for value in cell.code or (cell.text,) if value.strip())
