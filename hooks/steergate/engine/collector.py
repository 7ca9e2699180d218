"""Collect what the gates find, after exclusions, inline ignores and the configured severities."""

from collections.abc import Iterable, Iterator
from itertools import product

from steergate.config.configuration import Config
from steergate.config.ignores import Ignores
from steergate.config.steps import Step
from steergate.findings.finding import Finding, Place, SharedCause
from steergate.findings.rule import SEVERITIES
from steergate.findings.secrets import redacted
from steergate.repo import paths
from steergate.toolkit.file_faults import UNAVAILABLE
from steergate.toolkit.view import Site

Key = tuple[str, int, str, str]


def key(finding: Finding) -> Key:
    """The order of a report. Findings with one key are one finding."""
    return finding.path, finding.line or 0, finding.rule, finding.message


def shown_path(step: Step, path: str) -> str:
    """A step with a `root` works with paths from that folder."""
    return paths.join(step.options.root.rstrip("/"), path)


class Collector:
    def __init__(self, config: Config, *, as_doctor: bool) -> None:
        self._config = config
        self._as_doctor = as_doctor
        self.withheld_fixes: set[Key] = set()  # they are outside a preset's safe set
        self._found: dict[Key, Finding] = {}
        self._ignores: dict[Site, Ignores] = {}

    def ignores(self, site: Site) -> Ignores:
        return self._ignores.setdefault(site, Ignores(site.library))

    def add(self, step: Step, site: Site, findings: Iterable[Finding]) -> list[Key]:
        """Returns the keys of those that count. If two steps find the same, the worse severity wins."""
        ignores = self.ignores(site)
        keys = []
        for raw in findings:
            if site.exclusions.configured.covers(raw.path) or ignores.silences(raw):
                continue
            severity = self._config.severity(step, raw.rule, raw.severity, raw.path)
            if severity == "off" or not step.reports(raw.rule):
                continue
            finding = _without_credentials(_as_configured(raw, step, severity))
            if finding.fix and not self._config.may_fix(step, as_doctor=self._as_doctor):
                self.withheld_fixes.add(key(finding))
                finding = finding._replace(fix=None)
            earlier = self._found.get(key(finding))
            if earlier is None or SEVERITIES.index(severity) < SEVERITIES.index(earlier.severity):
                self._found[key(finding)] = finding
            elif finding.fix and not earlier.fix:
                self._found[key(finding)] = earlier._replace(fix=finding.fix)
            keys.append(key(finding))
        return keys

    def findings(self) -> list[Finding]:
        return sorted(_one_for_each_fault(list(self._found.values())), key=key)


def _as_configured(finding: Finding, step: Step, severity: str) -> Finding:
    options = step.options
    if options.hint and finding.severity != "info":
        finding = finding._replace(hint=options.hint)
    if options.root or not options.fix:
        finding = finding._replace(fix=None)
    # A preset's error about frontmatter is the same fault as the default gate's findings in that file.
    if severity == "error" and "frontmatter" in step.also:
        finding = finding._replace(replaces=(*finding.replaces, "frontmatter"))
    return finding._replace(
        path=shown_path(step, finding.path) or ".",
        related=tuple(Place(shown_path(step, path), line) for path, line in finding.related),
        severity=severity,
        is_reminder=finding.is_reminder and severity == finding.severity and not step.asked,
        check="" if step.builtin else step.name,
    )


def _without_credentials(finding: Finding) -> Finding:
    fix, cause = finding.fix, finding.cause
    return finding._replace(
        message=redacted(finding.message),
        hint=redacted(finding.hint),
        subject=redacted(finding.subject),
        related=tuple(Place(redacted(path), line) for path, line in finding.related),
        fix=fix._replace(action=redacted(fix.action)) if fix else None,
        cause=SharedCause(redacted(cause.summary), redacted(cause.remedy)) if cause else None,
    )


def _explained(finding: Finding) -> Iterable[str]:
    """Only an error that names a runtime explains why something does not load. A dead link does not."""
    return finding.involved if finding.runtimes and finding.severity == "error" and not finding.is_last_resort else ()


def _claimed(finding: Finding) -> Iterable[str]:
    return finding.involved if finding.is_last_resort else (finding.path,)


def _one_for_each_fault(findings: list[Finding]) -> Iterator[Finding]:
    explained = {path for finding in findings for path in _explained(finding)}
    findings = [it for it in findings if not it.is_last_resort or explained.isdisjoint(it.involved)]
    # A note of last resort hides nothing, and gives way to what it would replace.
    reported = {(it.path, it.rule) for it in findings}
    notes = (it for it in findings if it.is_last_resort and it.severity == "info")
    needless = {id(it) for it in notes if not reported.isdisjoint(product(it.involved, it.replaces))}
    findings = [it for it in findings if id(it) not in needless]
    replaced = {(path, name) for it in findings for path in _claimed(it) for name in it.replaces}
    # Nothing can be concluded from a file that this clone lacks.
    unavailable = {finding.path for finding in findings if finding.rule == UNAVAILABLE.id}
    for finding in findings:
        if (finding.path, finding.gate) in replaced or (finding.path, finding.rule) in replaced:
            continue
        if finding.gate == "file" or unavailable.isdisjoint(finding.involved):
            yield finding
