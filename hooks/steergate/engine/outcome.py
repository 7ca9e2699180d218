"""Run one gate, and collect what it found."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from steergate import presets
from steergate.config.catalog import gate_module
from steergate.config.steps import Step
from steergate.documents.document import Document
from steergate.findings.finding import Finding
from steergate.toolkit.file_faults import not_checked
from steergate.toolkit.view import Focus, Site, View


class Outcome(NamedTuple):
    findings: list[Finding]
    checked: set[str]
    with_ignores: list[str]  # the checked files that may hold an inline ignore
    skipped: str = ""
    detail: str = ""

    @classmethod
    def of(cls, step: Step, site: Site, focus: Focus) -> "Outcome":
        view = View(
            site,
            focus,
            builtin=step.builtin,
            asked=step.asked,
            exclude=step.options.exclude,
            everywhere=bool(step.preset),
        )
        findings = [*_check(step, view), *_file_faults(view)]
        documents = map(site.library.opened.get, view.checked)
        return cls(
            [finding for finding in findings if not view.own_exclusions.covers(finding.path)],
            view.checked,
            [document.path for document in documents if isinstance(document, Document) and document.mentions_ignore],
            view.skipped,
            view.detail,
        )


def _check(step: Step, view: View) -> Iterable[Finding]:
    if step.python:
        return presets.step(step.preset, step.python)(view, step.settings)
    gate = gate_module(step.gate)
    findings: Iterable[Finding] = gate.check(view, gate.Settings() if step.settings is None else step.settings)
    return findings


def _file_faults(view: View) -> Iterator[Finding]:
    for path in view.checked:
        opened = view.library.opened.get(path)
        if fault := opened.late_fault if isinstance(opened, Document) else opened:
            yield not_checked(path, fault)
    for link, fault in view.repo.unfetched_links.items():
        if not view.is_excluded(link):
            yield not_checked(link, fault)
