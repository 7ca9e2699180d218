"""The row that `--fix` adds to an index: beside those of the page's folder, and written like them."""

import re
from collections.abc import Mapping
from urllib.parse import quote

from steergate.documents import fields, rows
from steergate.documents.document import Document
from steergate.documents.editing import line_edits
from steergate.documents.outline import Cell, Row
from steergate.documents.rows import IndexRow
from steergate.findings.fix import Edit, Fix, creation
from steergate.findings.span import Position, Span
from steergate.repo import paths
from steergate.runtimes.spec.conventions import SKILL_FILE
from steergate.toolkit.sources import Item, Source, is_in_scope, section_lines
from steergate.toolkit.view import View

_FIELD = r"\{([\w-]+)\}"
_PLAIN_NAME = r"[a-z0-9][a-z0-9_-]*"


def link_target(index: str, path: str, like: str) -> str:
    """The path as the index links to it, in the form of another link's target."""
    target = f"/{path}" if like.startswith("/") else paths.relative(path, paths.parent(index))
    start = "./" if like.startswith("./") and not target.startswith("../") else ""
    return start + quote(target, errors="surrogateescape") + ("/" if like.endswith("/") else "")


def _filled(template: str, values: Mapping[str, str]) -> str:
    text = re.sub(_FIELD, lambda found: values.get(found[1].casefold(), ""), template)
    return re.sub(r"\(\s*,?\s*\)|(?<=\()\s*,\s*|,\s*(?=\))", "", text).strip()  # what absent fields leave behind


def _head_lines(head: Row) -> tuple[str, str]:
    return f"| {' | '.join(cell.text for cell in head.cells)} |", "|---" * len(head.cells) + "|"


class NewRows:
    def __init__(
        self,
        view: View,
        document: Document,
        listed: Source,
        entries: list[IndexRow],
        live: Mapping[IndexRow, Item],
        template: str,
    ) -> None:
        self._view = view
        self._document = document
        self._listed = listed
        self._live = live
        self._template = template
        self._tables = {row.line: table for table in document.markdown.tables for row in table}
        self._last_in: dict[str, IndexRow] = {}  # by the folder that holds its page
        self._last_below: dict[str, IndexRow] = {}  # by every folder above its page
        for row, page in sorted(live.items(), key=lambda pair: (pair[0].is_link, pair[0].line)):
            self._last_in[paths.parent(page.path)] = row
            self._last_below |= dict.fromkeys((*paths.ancestors(page.path), ""), row)
        # Where every page is gone, a dead row shows the style. Beside another style it would pass for a remark.
        self._last_entry = next((row for row in reversed(entries) if not row.has_folder), None)
        self._open_table = self._table_without_live_rows()

    def _table_without_live_rows(self) -> list[Row] | None:
        listed, is_inside = self._listed, is_in_scope(self._document, self._listed)
        is_meant = listed.column is not None or listed.section is not None or "index" in self._document.path.lower()
        for table in reversed(self._document.markdown.tables):
            has_column = rows.column_index(table[0], listed.column) is not None
            if is_inside(table[0].line) and has_column and (len(table) == 1 or is_meant):
                return table
        return None

    def whole_index(self, pages: list[Item]) -> Fix:
        """For an index that does not exist yet."""
        lines = [f"## {self._listed.section}", ""] if self._listed.section else []
        if self._listed.column is None:
            lines += (self._bullet(page, None) for page in pages)
        else:
            head = self._new_head()
            lines += (*_head_lines(head), *(self._table_row(page, None, head) for page in pages))
        action = f"added {', '.join(page.value for page in pages)}"
        return creation(self._document.path, "".join(f"{line}\n" for line in lines), action)

    def _new_head(self) -> Row:
        column = self._listed.column
        headers = [*[""] * (column - 1), "Name"] if isinstance(column, int) else [column or "Name"]
        return Row(0, [Cell(header, ()) for header in (*headers, "Description")])

    def fix(self, page: Item) -> Fix:
        folders = (self._last_below.get(folder) for folder in (*paths.ancestors(page.path), ""))
        model = self._last_in.get(paths.parent(page.path)) or next(filter(None, folders), self._last_entry)
        table = self._tables.get(model.line) if model else self._open_table
        text = self._table_row(page, model, table[0]) if table else self._bullet(page, model)
        if model:
            edits = line_edits(self._document, add=[text], after=model.lines[-1])
        elif table:
            edits = line_edits(self._document, add=[text], after=max(table[-1].line, table[0].line + 1))
        elif self._listed.column is not None:
            head = self._new_head()
            edits = self._first_row("\n".join((*_head_lines(head), self._table_row(page, None, head))))
        else:
            edits = self._first_row(text)
        return Fix(self._document.path, f"added {page.value}", edits)

    def _first_row(self, text: str) -> tuple[Edit, ...]:
        """After the last text of the file, or of its section. The edit rewrites that line, so only one applies."""
        document = self._document
        lines = section_lines(document, self._listed.section) if self._listed.section else range(0)
        if self._listed.section and not lines.start:
            return self._after_text(len(document.lines), f"## {self._listed.section}\n\n{text}")
        return self._after_text(min(lines.stop - 1, len(document.lines)) if lines.start else len(document.lines), text)

    def _after_text(self, last: int, text: str) -> tuple[Edit, ...]:
        document = self._document
        line = next((line for line in range(last, 0, -1) if document.lines[line - 1].strip()), None)
        if line is None:
            return line_edits(document, add=[text])
        old = document.lines[line - 1]
        new = f"{old}\n\n{text}" + ("\n" if line == len(document.lines) else "")
        return (Edit(Span(Position(line, 1), Position(line, len(old) + 1)), old, new),)

    def _values(self, page: Item) -> dict[str, str]:
        library = self._view.library
        candidates = (page.path, f"{page.path}/{SKILL_FILE}", f"{page.path}/README.md")
        document = next(filter(None, map(library.get, candidates)), None)
        values = {"key": page.value, "path": link_target(self._document.path, page.path, "")}
        if document is None:
            return values
        if document.markdown.headings:
            values["title"] = document.markdown.headings[0].text
        for key, node in fields.of(document).items():
            if isinstance(node.value, str | int | float):
                values[key.casefold()] = " ".join(str(node.value).split())
        return values

    def _name(self, page: Item, model: IndexRow | None, *, in_table: bool) -> str:
        key = page.value
        if model and model.target:
            path = page.path
            if model in self._live:
                # The model may link to its page's folder, or to a file inside its page.
                theirs = paths.locate(paths.parent(self._document.path), model.target)
                own = self._live[model].path
                if paths.within(theirs, own):
                    path += theirs[len(own) :]
                elif paths.parent(own) in (theirs, paths.parent(theirs)) and model.key != paths.stem(own):
                    path = paths.parent(path) + theirs[len(paths.parent(own)) :]
            label = re.sub(r"[\[\]|]", r"\\\g<0>", key)
            name = model.style.format(label, link_target(self._document.path, path, model.target))
        elif model and (model.is_link or re.fullmatch(_PLAIN_NAME, key)):
            name = model.style.format(key)
        elif (model and "`" in model.style) or (not model and in_table and self._listed.column is not None):
            name = f"`{key}`"
        else:
            name = f"[[{key}]]"
        return f"**{name}**" if model and model.is_bold else name

    def _bullet(self, page: Item, model: IndexRow | None) -> str:
        marker = re.match(r"\s*(?:[-*+]|\d+[.)])\s", self._document.lines[model.line - 1] if model else "- ")
        parts = (self._name(page, model, in_table=False), _filled(self._template, self._values(page)))
        return (marker[0] if marker else "") + " — ".join(filter(None, parts))

    def _table_row(self, page: Item, model: IndexRow | None, head: Row) -> str:
        """A column gets the field that its header names. The last column without one gets the template's text."""
        values = {key: value.replace("|", "\\|") for key, value in self._values(page).items()}
        if self._template.startswith("|"):
            return _filled(self._template, values)
        headers = [cell.text.casefold() for cell in head.cells]
        key_column = model.column if model else (rows.key_column(head, self._listed.column) or 0)
        cells = [values.get(header, "") for header in headers]
        cells[key_column] = self._name(page, model, in_table=True)
        shown = {header for column, header in enumerate(headers) if column != key_column}
        is_shown = any(field.casefold() in shown for field in re.findall(_FIELD, self._template))
        spare = [column for column, header in enumerate(headers) if column != key_column and header not in values]
        if spare and not is_shown:
            cells[spare[-1]] = _filled(self._template, values)
        return f"| {' | '.join(cells)} |"
