"""Handoff records, against the lifecycle."""

import os
import re
from collections.abc import Iterator

from steergate.documents import fields as reading
from steergate.documents.document import Document
from steergate.findings.finding import Finding
from steergate.findings.wording import command
from steergate.gates.layout import required
from steergate.gates.records import fields
from steergate.gates.records.fields import Field, Schema
from steergate.presets.jarvis.capabilities import HANDOFF
from steergate.presets.jarvis.workspace import Workspace
from steergate.presets.system import Values
from steergate.repo import paths
from steergate.toolkit.view import View

_SKILLS = [f"{folder}/handoff/SKILL.md" for folder in (".claude/skills", ".agents/skills", "skills")]
_ENUMERATION = r"`[\w-]+`(?:\s*(?:[,|/]\s*(?:and |or )?|and |or )\s*`[\w-]+`)+|status: *[\w-]+(?: *[|,] *[\w-]+)+"


def _pages(workspace: Workspace) -> Iterator[Document]:
    folder = workspace.roles[HANDOFF].path
    return iter(()) if folder is None else workspace.pages_in(folder)


def active(workspace: Workspace) -> Iterator[Document]:
    for page in _pages(workspace):
        root = reading.of(page)
        if root["type"].text == "handoff" and root["status"].text == "active":
            yield page


def _declared_statuses(view: View, workspace: Workspace) -> Iterator[str]:
    """An adapted contract extends the lifecycle by listing more states together with the shipped ones."""
    readme = paths.join(workspace.roles[HANDOFF].path or "", "README.md")
    places = (workspace.profile_path, *filter(None, workspace.contract), *_SKILLS, readme)
    for document in filter(None, map(view.library.get, places)):
        for found in re.finditer(_ENUMERATION, document.text):
            words = set(re.findall(r"[\w-]+", found[0])) - {"and", "or", "status"}
            if {"active", "completed"} <= words:
                yield from sorted(words)


def records(view: View, values: Values) -> Iterator[Finding]:
    workspace = Workspace(view, values)
    if workspace.roles[HANDOFF].path is None:
        view.skip("the profile declares no folder for this role")
        return
    statuses = tuple(dict.fromkeys((*values("handoff-statuses"), *_declared_statuses(view, workspace))))
    when_superseded = Field(required_if={"status": ("superseded",)})
    schema = Schema(
        where={"type": ("handoff",)},
        require=("status", "created", "updated"),
        fields={
            "status": Field(enum=statuses),
            "completed": Field(required_if={"status": ("completed",)}),
            "superseded": when_superseded,
            "superseded_by": when_superseded,
        },
    )
    for page in _pages(workspace):
        for finding in fields.check(page, schema):
            if finding.subject == "status" and reading.of(page)["status"].text == "resumed":
                yield finding._replace(hint="set `status` to active; `resumed` is a field of its own, with a date")
            else:
                yield finding
    yield from _read_only_records(workspace)


def _read_only_records(workspace: Workspace) -> Iterator[Finding]:
    """Resuming or closing a handoff rewrites its record. A folder that is read-only itself is one finding."""
    locked = [page.path for page in active(workspace) if required.is_read_only(workspace.location(page.path))]
    if locked and not required.is_read_only(workspace.location(workspace.roles[HANDOFF].path or "")):
        for path in locked:
            hint = command("chmod", "u+w", "--", os.path.expanduser(path))
            yield required.NOT_WRITABLE.at(path, None, "this active handoff is read-only", hint)
