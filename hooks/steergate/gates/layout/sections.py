"""The sections of a Markdown file: which it has, and their size."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, NamedTuple

from steergate.documents.document import Document
from steergate.findings.finding import Finding
from steergate.findings.rule import CONFIGURED, Example, Rule
from steergate.toolkit.settings import Count, Regexes, Texts

MISSING_SECTION = Rule(
    "layout/missing-section",
    "error",
    what="A file lacks a required heading.",
    why="Agents look for that section by its name.",
    source=CONFIGURED,
    example=Example(
        given={".steergate.yaml": "layout: {paths: [plan.md], sections: {require: [Goals]}}\n"},
        before={"plan.md": "# Plan\n"},
        after={"plan.md": "# Plan\n\n## Goals\n\nShip.\n"},
    ),
)
UNEXPECTED_SECTION = Rule(
    "layout/unexpected-section",
    "error",
    what="A file has a heading that is forbidden there.",
    why="That content belongs in another file.",
    source=CONFIGURED,
    example=Example(
        given={".steergate.yaml": "layout: {paths: [plan.md], sections: {forbid: [Goals]}}\n"},
        before={"plan.md": "# Plan\n\n## Goals\n\nShip.\n"},
        after={"plan.md": "# Plan\n"},
    ),
)
SECTION_SIZE = Rule(
    "layout/section-size",
    "error",
    what="A section has more characters than its limit.",
    why="It is read in every session, and grows unless something stops it.",
    source=CONFIGURED,
    example=Example(
        given={".steergate.yaml": "layout: {paths: [plan.md], sections: {max-characters: {Goals: 10}}}\n"},
        before={"plan.md": "# Plan\n\n## Goals\n\nShip, and then ship again.\n"},
        after={"plan.md": "# Plan\n\n## Goals\n\nShip.\n"},
    ),
)


class Sections(NamedTuple):
    require: Annotated[Texts, "Titles of sections that must exist. `## Title` fixes the level too."] = ()
    only: Annotated[bool, "No other `##` section may exist."] = False
    forbid: Annotated[Regexes, "Headings that must not exist."] = ()
    max_characters: Annotated[Mapping[str, Count], "A mapping from a title to the most characters under it."] = {}

    @property
    def titles(self) -> list[str]:
        return [_level_and_title(written)[1] for written in self.require]


def _level_and_title(written: str) -> tuple[int | None, str]:
    found = re.fullmatch(r"(#{1,6}) +(.+)", written)
    return (len(found[1]), found[2]) if found else (None, written)


def check(document: Document, rules: Sections) -> Iterator[Finding]:
    for written in rules.require:
        yield from _missing(document, *_level_and_title(written))
    yield from _unexpected(document, rules)
    for title, limit in rules.max_characters.items():
        yield from _size(document, title, limit)


def _missing(document: Document, level: int | None, title: str) -> Iterator[Finding]:
    wanted = f"`{'#' * (level or 2)} {title}`"
    headings = [it for it in document.markdown.headings if it.text.strip().casefold().startswith(title.casefold())]
    if not headings:
        message = f"the section {title} is missing"
        yield MISSING_SECTION.at(document.path, None, message, f"add the heading {wanted}", subject=title)
    elif level and all(heading.level != level for heading in headings):
        message = f"the heading {title} is at level {headings[0].level}, not {level}"
        yield MISSING_SECTION.at(document.path, headings[0].line, message, f"write {wanted}", subject=title)


def _unexpected(document: Document, rules: Sections) -> Iterator[Finding]:
    required = tuple(title.casefold() for title in rules.titles)
    for heading in document.markdown.headings:
        title = heading.text.strip()
        is_extra = rules.only and heading.level == 2 and not title.casefold().startswith(required)
        if is_extra or any(re.fullmatch(pattern, title, re.IGNORECASE) for pattern in rules.forbid):
            message, hint = f"the section {title} does not belong in this file", "move or remove the section"
            yield UNEXPECTED_SECTION.at(document.path, heading.line, message, hint, subject=heading.text)


def _size(document: Document, title: str, limit: int) -> Iterator[Finding]:
    lines = document.markdown.section(title)
    if not lines:
        return
    size = len("\n".join(document.lines[lines.start - 1 : lines.stop - 1]).strip())
    if size > limit:
        message = f"the section {title} has {size:,} characters, and the limit is {limit:,}"
        yield SECTION_SIZE.at(document.path, lines.start - 1, message, "shorten the section", subject=title)
