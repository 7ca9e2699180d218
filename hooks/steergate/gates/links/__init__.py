"""Links, images, anchors and @imports resolve, and so do the paths, commands and names that are mentioned."""

import re
from collections.abc import Iterator
from itertools import chain, filterfalse
from typing import Annotated, NamedTuple

from steergate.documents.document import Document
from steergate.findings.finding import Finding
from steergate.gates.links import clippings, imports, links, one_hop
from steergate.gates.links.components import Components
from steergate.gates.links.mentions import Mentions
from steergate.gates.links.targets import IGNORED_TARGET, UNRESOLVED_ROUTE
from steergate.references.before import Before
from steergate.references.diagnosis import merged
from steergate.references.samples import is_background, is_record, is_shipped
from steergate.repo import kinds, paths
from steergate.toolkit.settings import Patterns
from steergate.toolkit.view import View

_CITES_HEADING = re.compile(rb"#(?<=[dDnNcC]#)")  # the last letter of a Markdown suffix, then #


class Settings(NamedTuple):
    paths: Annotated[Patterns | None, "More files to check. In a named check, the only ones."] = None


def check(view: View, settings: Settings) -> Iterator[Finding]:
    subjects = view.subjects(settings.paths, lambda: view.steering(_CITES_HEADING))
    findings = list(merged(chain(_in_subjects(view, subjects), _lost_by_edits(view, settings))))
    yield from findings if view.asked else clippings.without(view, findings)
    if view.builtin:
        nearby = sorted(one_hop.documents(view, _CITES_HEADING) - set(subjects))
        yield from merged(_one_hop_out(view, nearby))
        if view.repo.change.renamed:
            yield from merged(_renamed_in(view, nearby))
        if view.repo.change.removed:
            from steergate.gates.links import moved

            yield from merged(chain(moved.in_settings(view), moved.in_runtime_forms(view), moved.in_readme(view)))


def _is_text(path: str) -> bool:
    return kinds.is_markdown(path) or not paths.suffix(path)


def _instructs(view: View, path: str) -> bool:
    return _is_text(path) and not (view.builtin and is_background(view.model, path))


def _texts_and_settings(view: View, settings: Settings) -> list[Document]:
    subjects = view.subjects(settings.paths, lambda: view.model.steering)
    texts = [path for path in subjects if _instructs(view, path)]
    return list(filter(None, map(view.read, (*texts, *_settings(view)))))


def _in_subjects(view: View, subjects: list[str]) -> Iterator[Finding]:
    before = Before(view.repo, view.site.resolver.moves)
    mentions = Mentions(view, before)
    for document in view.documents(subjects, _CITES_HEADING):
        if _is_text(document.path):
            yield from links.check(view, document)
        if _instructs(view, document.path):
            yield from mentions.check(document)
        if document.path not in view.model.maybe_loaded:
            continue
        if view.asked or view.site.resolver.moves.gone or not is_shipped(view.model, document.path):
            yield from imports.check(view, document)
    yield from mentions.stale.findings()


def _lost_by_edits(view: View, settings: Settings) -> Iterator[Finding]:
    """A mere edit can remove a script or a name, and so break any file."""
    before = Before(view.repo, view.site.resolver.moves)
    if any(map(kinds.task_runner, view.repo.change.paths)):
        from steergate.gates.links.commands import Commands

        commands = Commands(view, before)
        if commands.lost_any:
            for document in _texts_and_settings(view, settings):
                yield from commands.check(document)
    components = Components(view, before)
    if components.lost_any:
        for document in _texts_and_settings(view, settings):
            yield from components.check(document)


def _renamed_in(view: View, nearby: list[str]) -> Iterator[Finding]:
    """In permission rules and in documents that agents do not load, a mention counts only if it has a new name."""
    before = Before(view.repo, view.site.resolver.moves)
    mentions, components = Mentions(view, before), Components(view, before)
    for document in filter(None, map(view.read, filterfalse(is_record, nearby))):
        yield from mentions.renamed(document)
        yield from (finding for finding in components.check(document) if finding.fix)
    for document in filter(None, map(view.read, _settings(view))):
        for finding in mentions.renamed(document):
            needs_escape = any(re.search(r'[\\"]', edit.new) for edit in finding.edits)
            yield finding._replace(fix=None) if needs_escape else finding


def _settings(view: View) -> list[str]:
    return [path for path in view.model.manifest_files if view.builtin and path.endswith(".json")]


def _one_hop_out(view: View, nearby: list[str]) -> Iterator[Finding]:
    for document in view.documents(nearby, _CITES_HEADING):
        for finding in links.check(view, document):
            # Such a document is often a page of a site, and may well link to what a build makes.
            if finding.rule != UNRESOLVED_ROUTE.id and (view.asked or finding.rule != IGNORED_TARGET.id):
                yield finding._replace(severity="warning", is_reminder=True)
