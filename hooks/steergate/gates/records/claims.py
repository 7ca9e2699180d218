"""Prose that describes an old version of a template: a section that was dropped, or a wrong count of sections."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, NamedTuple

from steergate.documents.document import Document
from steergate.findings.finding import Finding
from steergate.findings.rule import CONFIGURED, Example, Rule
from steergate.gates.records.attribution import Prose
from steergate.repo import paths
from steergate.toolkit.settings import Patterns, Texts
from steergate.toolkit.view import View

DROPPED_SECTION = Rule(
    "records/dropped-section",
    "error",
    what="Prose describes a section that the template has dropped.",
    why="Agents that follow the prose write the section back in.",
    source=CONFIGURED,
    example=Example(
        given={
            ".steergate.yaml": "records: {paths: [guide.md], claims: {templates: [forms/*], migrations: [moves/*]}}\n",
            "forms/plan.md": "## Goals\n",
            "moves/plan-1-to-2.md": "| Section | Fate |\n|---|---|\n| `## Risks` | dropped |\n",
        },
        before={"guide.md": "Every plan lists its Risks.\n"},
        after={"guide.md": "Every plan lists its Goals.\n"},
    ),
)
POSSIBLY_DROPPED_SECTION = Rule(
    "records/possibly-dropped-section",
    "warning",
    what="Prose names a section that some template has dropped, without saying which kind of record it means.",
    why="It may be out of date, or may be about something else.",
    source=CONFIGURED,
    example=Example(
        given={
            ".steergate.yaml": "records: {paths: [guide.md], claims: {templates: [forms/*], migrations: [moves/*]}}\n",
            "forms/plan.md": "## Goals\n",
            "moves/plan-1-to-2.md": "| Section | Fate |\n|---|---|\n| `## Risks` | dropped |\n",
        },
        before={"guide.md": "Always fill in Risks.\n"},
        after={"guide.md": "Every plan lists its Goals.\n"},
    ),
)
SECTION_COUNT = Rule(
    "records/section-count",
    "error",
    what="Prose gives a number of sections that differs from what the template marks.",
    why="Agents that follow the prose add or leave out a section.",
    source=CONFIGURED,
    example=Example(
        given={
            ".steergate.yaml": "records: {paths: [guide.md], claims: {templates: [forms/*], "
            "marker: LIVING, cues: [living]}}\n",
            "forms/plan.md": "<!-- LIVING -->\n## Goals\n## Progress\n<!-- END LIVING -->\n",
        },
        before={"guide.md": "A plan has three living sections.\n"},
        after={"guide.md": "A plan has two living sections.\n"},
    ),
)

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNT = rf"(?i)\b({'|'.join(_NUMBERS)}|[1-9]\d?)\s+(?:[\w*-]+\s+)?sections?\b"
_CUE_DISTANCE = 160
# The words directly before and after a section's name, in a sentence that says the section is gone.
_GONE_BEFORE = r"(?i)\b(?:no|no longer \w+|dropped|removed)\s+(?:(?:an?|the|its)\s+)?[`*# ]*\Z"
_GONE_AFTER = r"[`*]*\s+(?:section\s+)?(?:(?:was|is|has\s+been)\s+(?:dropped|removed|gone)|no\s+longer\s+exists)\b"
_GONE_DISTANCE = 40


class Claims(NamedTuple):
    templates: Annotated[Patterns, "The templates, each named TYPE.md."]
    migrations: Annotated[Patterns, "Notes named TYPE-1-to-2.md, which list dropped sections."] = ()
    words: Annotated[Mapping[str, Texts], "A mapping from each type to the words that name it."] = {}
    marker: Annotated[str | None, "The text of the comment that opens a template's counted sections."] = None
    cues: Annotated[Texts, "Words near a number of sections that make it a count of those."] = ()


def check(view: View, documents: list[Document], settings: Claims) -> Iterator[Finding]:
    templates = _templates(view, settings.templates)
    notes = list(view.documents(view.files(settings.migrations)))
    dropped = _dropped(notes, templates)
    counts = {kind: count for kind, it in templates.items() if (count := _marked_sections(it, settings.marker))}
    if not dropped and not counts:
        view.skip("no template has a dropped section or counted sections")
        return
    words = settings.words or {kind: (kind,) for kind in templates}
    own_files = {document.path for document in (*notes, *templates.values())}
    for document in documents:
        if document.path in own_files:
            continue
        prose = Prose(document, words)
        for title, droppers in dropped.items():
            if title in document.text:
                yield from _mentions(prose, title, droppers)
        if counts and "section" in document.text.lower():
            yield from _counts(prose, counts, settings.cues, templates)


def _templates(view: View, patterns: Patterns) -> dict[str, Document]:
    """By type. An earlier pattern wins."""
    found = (view.read(path) for pattern in reversed(patterns) for path in view.files([pattern]))
    return {paths.stem(document.path): document for document in found if document}


def _dropped(notes: list[Document], templates: dict[str, Document]) -> dict[str, dict[str, str]]:
    """By section title: each type that dropped it, with the path of the note that says so."""
    dropped: dict[str, dict[str, str]] = {}
    for note in notes:
        name = re.fullmatch(r"(.+)-[\d.]+-to-[\d.]+", paths.stem(note.path))
        if not name or name[1] not in templates:
            continue
        current = {heading.text.strip() for heading in templates[name[1]].markdown.headings if heading.level == 2}
        for title in _titles_dropped_by(note):
            if title not in current:
                dropped.setdefault(title, {})[name[1]] = note.path
    return dropped


def _titles_dropped_by(note: Document) -> Iterator[str]:
    for head, *rows in note.markdown.tables:
        if head.cells[0].text != "Section":
            continue
        for row in rows:
            title = next((code.lstrip("#").strip() for code in row.cells[0].code if code.startswith("#")), "")
            if title and row.cells[-1].text.lower().startswith("dropped"):
                yield title


def _marked_sections(template: Document, marker: str | None) -> int:
    """The number of H2 headings between a comment with the marker and one with END and the marker."""
    if not marker:
        return 0
    markdown = template.markdown
    start = None
    for comment in markdown.html:
        line = markdown.line(comment.start)
        if f"END {marker}" in comment.text:
            if start:
                return sum(heading.level == 2 and start < heading.line < line for heading in markdown.headings)
        elif marker in comment.text:
            start = start or line
    return 0


def _mentions(prose: Prose, title: str, droppers: dict[str, str]) -> Iterator[Finding]:
    for found in re.finditer(rf"(?<!\w){re.escape(title)}(?!\w)", prose.with_code_spans):
        if prose.is_in_code(found.start()) and not _fills_its_code_span(found):
            continue
        if _says_it_is_gone(found):
            continue
        kind = prose.type_at(found)
        if kind is None:
            rule, hint = POSSIBLY_DROPPED_SECTION, "rewrite the sentence, or name the type of record that it is about"
        elif kind in droppers:
            rule, hint = DROPPED_SECTION, "rewrite the sentence without that section"
        else:
            continue
        message = f"this line names the section {title}, which the {kind or ' or '.join(droppers)} template has dropped"
        line = prose.document.line_at(found.start())
        yield rule.at(prose.document.path, line, message, hint, related=droppers.values(), subject=title)


def _says_it_is_gone(found: re.Match[str]) -> bool:
    before = found.string[max(found.start() - _GONE_DISTANCE, 0) : found.start()]
    after = found.string[found.end() : found.end() + _GONE_DISTANCE]
    return bool(re.search(_GONE_BEFORE, before) or re.match(_GONE_AFTER, after))


def _fills_its_code_span(found: re.Match[str]) -> bool:
    before = found.string[max(found.start() - 9, 0) : found.start()]
    return bool(re.search(r"`(?:#+ )?$", before)) and found.string.startswith("`", found.end())


def _counts(prose: Prose, counts: dict[str, int], cues: Texts, templates: dict[str, Document]) -> Iterator[Finding]:
    text = prose.with_code_spans
    for found in re.finditer(_COUNT, text):
        near = " ".join(text[max(found.start() - _CUE_DISTANCE, 0) : found.start() + _CUE_DISTANCE].lower().split())
        if not any(cue.lower() in near for cue in cues):
            continue
        kind = prose.type_at(found)
        stated = int(found[1]) if found[1].isdecimal() else _NUMBERS.index(found[1].casefold()) + 1
        if kind in counts and stated != counts[kind]:
            message = f"this line says {' '.join(found[0].split())}, but the {kind} template has {counts[kind]}"
            hint, line = f"change the number to {counts[kind]}", prose.document.line_at(found.start())
            yield SECTION_COUNT.at(
                prose.document.path, line, message, hint, related=[templates[kind].path], subject=kind
            )
