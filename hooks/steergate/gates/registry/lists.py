"""A list against what exists: missing and unknown entries, stated counts, and duplicates."""

import re
from collections.abc import Iterator, Mapping, Sequence

from steergate.findings.finding import Finding, Place
from steergate.findings.rule import CONFIGURED, Example, Rule
from steergate.gates.registry.names import DUPLICATE_NAME
from steergate.references.names import Names
from steergate.repo import paths
from steergate.repo.globs import Glob
from steergate.toolkit.sources import Item, Source, items
from steergate.toolkit.view import View

UNKNOWN_ENTRY = Rule(
    "registry/unknown-entry",
    "error",
    what="A list names a skill, or another entry, that does not exist.",
    why="Agents are sent to something that they cannot load.",
    source="an instruction file's table headed `Skill`, or your configuration",
    example=Example(
        given={"skills/pdf/SKILL.md": "---\nname: pdf\ndescription: Fills forms.\n---\n"},
        before={"CLAUDE.md": "| Skill | Use |\n|---|---|\n| pdf | forms |\n| csv | tables |\n"},
        after={"CLAUDE.md": "| Skill | Use |\n|---|---|\n| pdf | forms |\n"},
    ),
)
UNLISTED = Rule(
    "registry/unlisted",
    "warning",
    what="A list leaves out a skill, or another entry, that exists.",
    why="An agent that goes by the list never picks it.",
    source="an instruction file's table headed `Skill`, or your configuration",
    example=Example(
        given={
            "skills/pdf/SKILL.md": "---\nname: pdf\ndescription: Fills forms.\n---\n",
            "skills/csv/SKILL.md": "---\nname: csv\ndescription: Reads tables.\n---\n",
        },
        before={"CLAUDE.md": "| Skill | Use |\n|---|---|\n| pdf | forms |\n"},
        after={"CLAUDE.md": "| Skill | Use |\n|---|---|\n| pdf | forms |\n| csv | tables |\n"},
    ),
)
ARCHIVED_ENTRY = Rule(
    "registry/archived-entry",
    "info",
    what="A list names an entry that has moved to the archive.",
    why="It still exists, but it is no longer in use.",
    source=CONFIGURED,
    example=Example(
        given={
            ".steergate.yaml": "registry:\n  have: {files: [notes/*.md]}\n  archived: {files: [archive/*.md]}\n"
            "  listed: {files: [INDEX.md], take: rows}\n",
            "archive/plan.md": "# Plan\n",
        },
        before={"INDEX.md": "# Index\n\n- [[plan]]\n"},
        after={"INDEX.md": "# Index\n"},
    ),
)
WRONG_COUNT = Rule(
    "registry/wrong-count",
    "warning",
    what="A stated count differs from what exists.",
    why="The text was written for another set of files.",
    source="an instruction file's table headed `Skill`, or your configuration",
    example=Example(
        given={"skills/pdf/SKILL.md": "---\nname: pdf\ndescription: Fills forms.\n---\n"},
        before={"CLAUDE.md": "A 2-skill kit.\n\n| Skill | Use |\n|---|---|\n| pdf | forms |\n"},
        after={"CLAUDE.md": "A 1-skill kit.\n\n| Skill | Use |\n|---|---|\n| pdf | forms |\n"},
    ),
)


def list_file(listed: Source) -> str:
    written = next(iter(listed.files or ()), "")
    return Glob.parse(written).base or written


def compare(
    view: View,
    have: Mapping[str, Item],
    listed: Source,
    archived: Sequence[Item] = (),
    unchecked: Mapping[str, Item] = {},
) -> Iterator[Finding]:
    """What is `unchecked` exists too, but need not be listed."""
    entries = items(view, listed)
    if any(view.read(path) is None for path in view.files(listed.files or ()) if path in view.checked):
        return  # a list that cannot be read is one finding, not one for each entry
    yield from _with_removed_paths(view, unknown(entries, {**unchecked, **have}, archived))
    yield from unlisted(entries, have, next((entry.path for entry in entries if entry.path), list_file(listed)))


def _with_removed_paths(view: View, findings: Iterator[Finding]) -> Iterator[Finding]:
    """The disk has no earlier state to compare with, so a hook reports an entry only if it names what was removed."""
    removed = sorted(view.repo.change.removed) if view.tree is view.repo.disk else []
    by_name = {name: path for path in removed for name in (path, paths.stem(path), *path.split("/")[-2:])}
    for finding in findings:
        path = by_name.get(finding.subject)
        yield finding._replace(related=(Place(path, None),)) if path else finding


def unknown(entries: Sequence[Item], have: Mapping[str, Item], archived: Sequence[Item] = ()) -> Iterator[Finding]:
    archive = {item.value: item.path for item in archived}
    names = Names(have)
    for value, path, line in entries:
        if value in have:
            continue
        if value in archive:
            message = f"`{value}` is listed, but is archived in {archive[value]}"
            yield ARCHIVED_ENTRY.at(path, line, message, "remove the entry", subject=value)
        else:
            near = names.near(value)
            hint = f"did you mean `{near[0]}`?" if near else "remove the entry, or add what it names"
            yield UNKNOWN_ENTRY.at(path, line, f"`{value}` is listed, but does not exist", hint, subject=value)


def unlisted(entries: Sequence[Item], have: Mapping[str, Item], list_path: str) -> Iterator[Finding]:
    where = list_path or "the configured list"
    named = {entry.value for entry in entries}
    for value, item in have.items():
        if value not in named:
            message, hint = f"`{value}` is not listed in {where}", f"add an entry for `{value}` there"
            related = [where] if item.path else []
            yield UNLISTED.at(item.path or where, item.line, message, hint, related=related, subject=value)


def counts(stated: Sequence[Item], actual: int) -> Iterator[Finding]:
    for value, path, line in stated:
        if value.replace(",", "").lstrip("0") != str(actual).lstrip("0"):
            message = f"the stated count is {value}, but the actual count is {actual}"
            yield WRONG_COUNT.at(path, line, message, f"write {actual}")


def duplicates(values: Sequence[Item], *, within_files: bool) -> Iterator[Finding]:
    """Letter case, punctuation and spacing make no difference."""
    first: dict[str, Item] = {}
    for item in values:
        words = " ".join(re.findall(r"\w+", item.value.casefold()))
        earlier = first.setdefault(words or item.value, item)
        if earlier is item or (earlier.path == item.path and not within_files):
            continue
        where = earlier.path + (f":{earlier.line}" if earlier.line else "")
        message, related = f"duplicate entry `{item.value}`, also at {where}", [Place(earlier.path, earlier.line)]
        yield DUPLICATE_NAME.at(
            item.path, item.line, message, "keep one of the two", related=related, subject=item.value
        )
