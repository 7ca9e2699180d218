"""Current facts that their own end date or evidence no longer supports.

A past date alone is not stale, and there is no age limit.
"""

import re
from collections.abc import Iterator

from steergate.documents.document import Document
from steergate.findings import secrets
from steergate.findings.finding import Finding
from steergate.findings.rule import Example, Rule
from steergate.gates.layout import entries
from steergate.presets.jarvis import dates, evidence, samples, statements
from steergate.presets.jarvis.capabilities import IDENTITY, MEMORY
from steergate.presets.jarvis.workspace import Workspace
from steergate.presets.system import Values
from steergate.toolkit.view import View

UNVERIFIABLE_FACT = Rule(
    "jarvis/unverifiable-fact",
    "info",
    what="A statement in the profile or a declared source is past its own end date, or the disk does not support it.",
    why="Jarvis still reads it as true today. It does not change the overall state.",
    source=samples.SOURCE,
    example=Example(
        given=samples.WORKSPACE,
        before={"memory.md": "- The API is frozen until 2020-01-01.\n"},
        after={"memory.md": "- The API was frozen until 2020-01-01.\n"},
    ),
)

_PAST_TENSE = r"(?i)\b(?:was|were|had|did|used to|ran|held|led|(?:work|liv|serv|stay|last|studi)ed)\b"
_SHOWN = 100


def _ended(document: Document) -> Iterator[tuple[statements.Statement, str]]:
    for statement in statements.of(document):
        end = dates.end_of(statement.text)
        if end and end.has_passed and not re.search(_PAST_TENSE, statement.text[: end.start]):
            yield statement, end.written


def _is_override(statement: statements.Statement) -> bool:
    return statement.is_override or re.search(r"(?i)\boverrid", statement.text) is not None


def expired_overrides(view: View, values: Values) -> Iterator[Finding]:
    profile = view.read(Workspace(view, values).profile_path)
    if profile is None:
        return
    ended = {it.line: (it.text, date) for it, date in _ended(profile) if _is_override(it)}
    for line, (text, date) in ended.items():
        message = f"this override expired on {date}: {secrets.excerpt(text, _SHOWN)}"
        subject = profile.lines[line - 1].strip()
        yield entries.EXPIRED_ENTRY.at(profile.path, line, message, "remove or renew the override", subject=subject)


def _unsupported(workspace: Workspace, page: Document, owner: str) -> Iterator[Finding]:
    is_profile = page.path == workspace.profile_path
    faults = [
        (statement, f"this statement held only until {date}")
        for statement, date in _ended(page)
        if not (is_profile and _is_override(statement))
    ]
    current = (it for it in statements.of(page) if not re.search(_PAST_TENSE, it.text))
    faults += ((it, fault) for it in current for fault in evidence.against(workspace, it))
    for statement, fault in faults:
        message = f"unverifiable: {fault}: {secrets.excerpt(statement.text, _SHOWN)}"
        hint = f"{owner}confirm, update or remove the statement"
        yield UNVERIFIABLE_FACT.at(statement.path, statement.line, message, hint, subject=statement.text)


def in_profile(view: View, values: Values) -> Iterator[Finding]:
    workspace = Workspace(view, values)
    if profile := view.read(workspace.profile_path):
        yield from _unsupported(workspace, profile, "")


def in_source(view: View, values: Values) -> Iterator[Finding]:
    workspace = Workspace(view, values)
    role = workspace.role.name
    page = workspace.page(role)
    if page is None or role == "Soul template":
        view.skip("this role holds no facts")
        return
    yield from _unsupported(workspace, page, "ask jarvis-memory to " if role in (IDENTITY, MEMORY) else "")
