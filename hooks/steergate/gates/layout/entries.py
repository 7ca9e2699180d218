"""Dated entries in a section, which expire."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Annotated, NamedTuple

from steergate.documents.document import Document
from steergate.documents.editing import line_edits
from steergate.findings import secrets
from steergate.findings.finding import Finding
from steergate.findings.fix import Fix
from steergate.findings.rule import CONFIGURED, Example, Rule
from steergate.findings.wording import counted
from steergate.repo import clock
from steergate.toolkit.settings import Count, Regex
from steergate.toolkit.sources import written

EXPIRED_ENTRY = Rule(
    "layout/expired-entry",
    "error",
    what="A dated entry in a section is older than `max-age-days`.",
    why="Agents treat it as current. `--fix` removes it.",
    source=CONFIGURED,
    example=Example(
        given={".steergate.yaml": "layout: {paths: [log.md], entries: {section: Recent, max-age-days: 30}}\n"},
        before={"log.md": "## Recent\n\n- 2020-01-01 Moved the cache.\n"},
        fix="steergate check --fix",
    ),
)

_LEADING_DATE = r"^\W*(\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?(?:Z|[+-]\d\d:\d\d)?)?)"
_SHOWN = 80


class Entries(NamedTuple):
    section: Annotated[str, "The section that holds dated entries."]
    max_age_days: Annotated[Count, "The age at which an entry expires."]
    date: Annotated[Regex | None, "Finds an entry's date, by default at its start."] = None


def check(document: Document, rules: Entries, required: Sequence[str] = ()) -> Iterator[Finding]:
    """`required` has the titles of the file's sections, whose entries are never taken for this section's."""
    age = f"is over {counted(rules.max_age_days, 'day')} old" if rules.max_age_days else "has expired"
    section = _own_lines(document, rules.section, required)
    certain_until = _certain_until(document, section, required)
    for lines, is_whole in _expired(document, section, rules):
        entry = written(document, lines)
        fix = None
        if is_whole and lines.start < certain_until:
            fix = Fix(document.path, f"removed `{entry}`", line_edits(document, drop=lines))
        message = f"this entry {age}: {secrets.excerpt(entry, _SHOWN)}"
        yield EXPIRED_ENTRY.at(document.path, lines.start, message, "remove or renew the entry", subject=entry, fix=fix)


def _own_lines(document: Document, title: str, required: Sequence[str]) -> range:
    """The section ends where another required one starts, even if that heading is too deep or only bold text."""
    lines = document.markdown.section(title) or range(0)
    others = tuple(other.casefold() for other in required if other.casefold() != title.casefold())
    headings = {heading.line: heading.text for heading in document.markdown.headings}
    for line in lines:
        is_heading = headings.get(line, "").strip().casefold().startswith(others)
        if is_heading or document.lines[line - 1].strip(" \t#*_:-").casefold() in others:
            return range(lines.start, line)
    return lines


def _certain_until(document: Document, section: range, required: Sequence[str]) -> int:
    """While a required section is missing, a subheading may be that section under another name."""
    markdown = document.markdown
    if all(markdown.section(title) is not None for title in required):
        return section.stop
    return next((heading.line for heading in markdown.headings if heading.line in section), section.stop)


def moment(date: str) -> float | None:
    """UTC unless the date has a zone. A date without a time lasts until that day ends."""
    try:
        parsed = datetime.fromisoformat(date)
        return parsed.replace(tzinfo=parsed.tzinfo or UTC).timestamp() + (clock.DAY if len(date) <= 10 else 0)
    except (ValueError, OverflowError):
        return None


def _expired(document: Document, section: range, rules: Entries) -> Iterator[tuple[range, bool]]:
    """Each expired list item, table row or line of prose, and whether it is whole and not part of a paragraph."""
    markdown = document.markdown
    oldest = clock.now() - rules.max_age_days * clock.DAY
    items = {lines.start: lines for lines in markdown.entries}
    continued = {line for lines in markdown.entries for line in lines[1:]}
    visible = markdown.masked([*markdown.code_blocks, *markdown.html]).split("\n")
    expired, undated_prose = [], set()
    for line in section:
        text = visible[line - 1]
        if line in continued or not text.strip() or text.startswith("#"):
            continue
        found = re.search(rules.date or _LEADING_DATE, text)
        when = moment(found[found.lastindex or 0]) if found else None
        if when is not None and when < oldest:
            expired.append(line)
        elif when is None and line not in items and not text.startswith("|"):
            undated_prose.add(line)
    for line in expired:
        if line in items:
            yield items[line], True
        else:
            yield range(line, line + 1), undated_prose.isdisjoint((line - 1, line + 1))
