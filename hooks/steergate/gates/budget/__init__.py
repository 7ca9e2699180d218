"""Instruction files stay within each runtime's limits, and within those that the user set."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from steergate.documents.document import Document
from steergate.findings.finding import Finding
from steergate.findings.rule import CONFIGURED, Example, Repeated, Rule
from steergate.gates.budget import limits
from steergate.gates.budget.sections import involved, shorten
from steergate.loading.expansion import Loaded
from steergate.runtimes import RUNTIMES, who
from steergate.toolkit.settings import Patterns, Positive
from steergate.toolkit.view import View

MAX_LINES = Rule(
    "budget/max-lines",
    "error",
    what="A file has more lines than `max-lines` allows.",
    why="Every line of an instruction file takes context in every session.",
    source=CONFIGURED,
    example=Example(
        given={".steergate.yaml": "budget: {max-lines: 1}\n"},
        before={"CLAUDE.md": "Run the tests.\nRun them again.\n"},
        after={"CLAUDE.md": "Run the tests.\n"},
    ),
)
MAX_BYTES = Rule(
    "budget/max-bytes",
    "error",
    what="A file and its imports have more bytes than `max-bytes` allows.",
    why="Imports load with the file, so moving text into one saves nothing. A link does.",
    source=CONFIGURED,
    example=Example(
        given={".steergate.yaml": "budget: {max-bytes: 1000}\n", "style.md": Repeated("Be brief. ", 100)},
        before={"CLAUDE.md": "@style.md\n"},
        after={"CLAUDE.md": "See [style](style.md).\n"},
    ),
)
LONG_FILE = Rule(
    "budget/long-file",
    "warning",
    what="An instruction file has over 40,000 characters, and no limit is configured.",
    why="Claude Code itself warns of such a file at every start, so this is a reminder. When the budget gate is asked"
    " for by name, the warning starts at 200 lines, as Claude Code's docs advise.",
    source="code.claude.com/docs/en/memory, 2026-08-22",
    example=Example(before={"CLAUDE.md": Repeated("Run the tests.\n", 2700)}, after={"CLAUDE.md": "Run the tests.\n"}),
)
_ADVISED_LINES = 200


class Settings(NamedTuple):
    paths: Annotated[Patterns | None, "More files to check. In a named check, the only ones."] = None
    max_lines: Annotated[Positive | None, "The most lines in an instruction file."] = None
    max_bytes: Annotated[Positive | None, "The most bytes in an instruction file, with its imports."] = None


def check(view: View, settings: Settings) -> Iterator[Finding]:
    subjects = view.subjects(settings.paths, lambda: view.model.instructions)
    for document in view.documents(subjects):
        if settings.max_lines:
            yield from _over_max_lines(document, settings.max_lines)
        elif not settings.max_bytes:
            yield from _advice(document) if view.asked else _runtime_warns(view, document)
    if settings.max_bytes:
        yield from _over_max_bytes(view, subjects, settings.max_bytes)
    if view.builtin:
        yield from limits.check(view)


def _over_max_lines(document: Document, limit: int) -> Iterator[Finding]:
    if document.line_count > limit:
        message = f"the file has {document.line_count} lines, and the limit is {limit}"
        yield MAX_LINES.at(document.path, limit + 1, message, shorten(document))


def _advice(document: Document) -> Iterator[Finding]:
    if document.line_count > _ADVISED_LINES:
        message = f"the file has {document.line_count} lines, and Claude Code's docs advise at most {_ADVISED_LINES}"
        hint = f"{shorten(document)}; or set `budget: {{max-lines: N}}`"
        yield LONG_FILE.at(document.path, _ADVISED_LINES + 1, message, hint)


def _runtime_warns(view: View, document: Document) -> Iterator[Finding]:
    for runtime in view.model.in_use:
        limit = RUNTIMES[runtime].instructions.warns_at_characters
        is_large = limit and len(document.data) > limit and len(document.text) > limit
        if limit and is_large and runtime in view.model.importers.get(document.path, ()):
            warns = who([runtime], "warns", "warn")
            message = f"the file has {len(document.text):,} characters, and {warns} at every start from {limit:,} on"
            finding = LONG_FILE.at(document.path, document.line_at(limit), message, shorten(document))
            yield finding._replace(is_reminder=True)


def _size(files: list[Loaded]) -> int:
    return sum(file.size for file in files)


def _over_max_bytes(view: View, subjects: list[str], limit: int) -> Iterator[Finding]:
    largest: dict[str, list[Loaded]] = {}  # by file: its imports, for the runtime that expands the most
    for chain in view.model.expansions.values():
        if chain.loaded:
            first, *imported = chain.loaded
            largest[first.real.path] = max(largest.get(first.real.path, []), imported, key=_size)
    for path in subjects:
        imported = largest.get(path, [])
        view.checked.update(file.real.path for file in imported if file.size)
        document = view.read(path)
        if document and (total := len(view.library.committed(document)) + _size(imported)) > limit:
            subject = "with its imports, the file" if imported else "the file"
            message = f"{subject} has {total:,} bytes, and the limit is {limit:,}"
            yield MAX_BYTES.at(path, None, message, shorten(document), related=involved(imported))
