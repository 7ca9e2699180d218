"""The stamp that says which version of its template a record follows."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from steergate.documents import fields
from steergate.documents.document import Document
from steergate.findings.finding import Finding
from steergate.findings.rule import CONFIGURED, Example, Rule
from steergate.repo import paths
from steergate.toolkit.settings import Path
from steergate.toolkit.sources import column
from steergate.toolkit.view import View

MISSING_STAMP = Rule(
    "records/missing-stamp",
    "error",
    what="A record, or its template, does not say which version of the template it follows.",
    why="Nobody can tell whether it needs migrating.",
    source=CONFIGURED,
    example=Example(
        given={
            ".steergate.yaml": "records: {paths: [plan.md], stamp: {key: template, template: forms/plan.md}}\n",
            "forms/plan.md": "---\ntemplate: plan@2\n---\n",
        },
        before={"plan.md": "# Plan\n"},
        after={"plan.md": "---\ntemplate: plan@2\n---\n"},
    ),
)
WRONG_STAMP = Rule(
    "records/wrong-stamp",
    "error",
    what="A record's stamp names another template, or a version that does not exist yet.",
    why="A migration would start from the wrong place.",
    source=CONFIGURED,
    example=Example(
        given={
            ".steergate.yaml": "records: {paths: [plan.md], stamp: {key: template, template: forms/plan.md}}\n",
            "forms/plan.md": "---\ntemplate: plan@2\n---\n",
        },
        before={"plan.md": "---\ntemplate: plan@3\n---\n"},
        after={"plan.md": "---\ntemplate: plan@2\n---\n"},
    ),
)
OUTDATED_STAMP = Rule(
    "records/outdated-stamp",
    "warning",
    what="A record follows an older version of its template.",
    why="It may need migrating, unless it is closed.",
    source=CONFIGURED,
    example=Example(
        given={
            ".steergate.yaml": "records: {paths: [plan.md], stamp: {key: template, template: forms/plan.md}}\n",
            "forms/plan.md": "---\ntemplate: plan@2\n---\n",
        },
        before={"plan.md": "---\ntemplate: plan@1\n---\n"},
        after={"plan.md": "---\ntemplate: plan@2\n---\n"},
    ),
)

_STAMP = r"([\w-]+)@(\d{1,9}(?:\.\d{1,9})*)"


class Stamps(NamedTuple):
    key: Annotated[str, "The frontmatter key, or the word in a comment, that holds the stamp."]
    template: Annotated[Path, "The file whose stamp the records must carry."]


class Stamp(NamedTuple):
    kind: str
    number: str
    line: int

    @property
    def written(self) -> str:
        return f"{self.kind}@{self.number}"

    @property
    def version(self) -> tuple[int, ...]:
        """1.0 equals 1."""
        return tuple(map(int, re.sub(r"(\.0+)+$", "", self.number).split(".")))


def check(view: View, documents: list[Document], settings: Stamps) -> Iterator[Finding]:
    key = settings.key
    template = view.read(paths.locate("", settings.template))
    if template is None:
        return
    current = _stamp(template, key)
    if current is None:
        message = f"this template has no `{key}` stamp, so its records cannot be compared with it"
        hint = f"add `{key}: {paths.stem(template.path)}@1` to the frontmatter"
        yield MISSING_STAMP.at(template.path, 1, message, hint)
        return
    for document in documents:
        yield from _compare(document, key, current, template.path)


def _stamp(document: Document, key: str) -> Stamp | None:
    """From the frontmatter, or else from a comment before the first heading."""
    field = fields.of(document)[key]
    if found := re.fullmatch(_STAMP, field.text.strip()):
        return Stamp(found[1], found[2], field.line)
    markdown = document.markdown
    for html in markdown.html:
        line = markdown.line(html.start)
        if markdown.headings and line > markdown.headings[0].line:
            break
        if found := re.search(rf"<!--\s*{re.escape(key)}:?\s+{_STAMP}", html.text):
            return Stamp(found[1], found[2], line)
    return None


def _compare(document: Document, key: str, current: Stamp, template: str) -> Iterator[Finding]:
    stamp = _stamp(document, key)
    hint = f"make the record follow {template}, and give it the stamp `{key}: {current.written}`"
    if stamp is None:
        yield MISSING_STAMP.at(document.path, 1, f"this record has no `{key}` stamp", hint, related=[template])
    elif stamp.kind != current.kind or stamp.version > current.version:
        message = f"this record is stamped {stamp.written}, but its template is {current.written}"
        yield WRONG_STAMP.at(document.path, stamp.line, message, hint, related=[template])
    elif stamp.version < current.version:
        status = next((f" (status {value})" for value, _ in column(document, 2, "Status")), "")
        message = f"this record{status} follows {stamp.written}, but its template is now {current.written}"
        yield OUTDATED_STAMP.at(document.path, stamp.line, message, f"unless it is closed, {hint}", related=[template])
