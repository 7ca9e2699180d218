"""The doctor's verdict, with one row for each check, as data. The same tree gives the same bytes."""

from typing import Any, NamedTuple

from steergate.config.catalog import rules_of
from steergate.config.system_options import Labels, Report
from steergate.engine.result import CheckResult, Result
from steergate.findings.finding import Finding
from steergate.findings.wording import counted
from steergate.report.escape import plain
from steergate.report.text import place

STATUSES = ("ok", "info", "warn", "critical")
_STATUS_OF = {"error": "critical", "warning": "warn", "info": "info"}  # worst first
_UNVERIFIABLE = "unverifiable"


def is_unverifiable(finding: Finding) -> bool:
    return finding.rule.partition("/")[2].startswith(_UNVERIFIABLE)


def _degrades(finding: Finding) -> bool:
    """Whether a finding makes the state degraded: an error, or a whole check that could not be decided."""
    return finding.severity == "error" or finding.rule.endswith(f"/{_UNVERIFIABLE}")


def worst_first(findings: list[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda it: (list(_STATUS_OF).index(it.severity), not is_unverifiable(it)))


def status(check: CheckResult) -> str:
    return _STATUS_OF[worst_first(check.findings)[0].severity] if check.findings else "ok"


def detail(check: CheckResult) -> str:
    if check.findings:
        first, *others = worst_first(check.findings)
        more = f" (and {len(others)} more)" if others else ""
        return (first.message if is_unverifiable(first) else f"{place(first)}: {first.message}") + more
    if check.skipped:
        return f"skipped: {check.skipped}"
    if check.checked:
        return f"{counted(len(check.checked), 'path')} checked"
    return check.detail or "nothing to report"


def reason(check: CheckResult, finding: Finding) -> str:
    """Why the finding matters."""
    return check.why or rules_of(finding.gate)[finding.rule].why


class Explained(NamedTuple):
    label: str
    problem: str
    impact: str
    evidence: str
    repair: str


class Doctor:
    """`options` is the configuration's `report`."""

    def __init__(self, result: Result, options: Report, *, strict: bool, explains: bool = False) -> None:
        self._explains = explains
        self.result = result
        self.options = options
        statuses = set(map(status, result.checks))
        if "critical" in statuses or (strict and "warn" in statuses):
            self.verdict = "critical"
        else:
            self.verdict = "warn" if "warn" in statuses else "ok"

    @property
    def state(self) -> str:
        states = self.options.states
        if states is None:
            return ""
        if any(check.blocked for check in self.result.checks):
            return states.blocked
        return states.degraded if any(map(_degrades, self.result.findings)) else states.ok

    @property
    def scope(self) -> list[str]:
        return sorted({plain(path) for check in self.result.checks for path in check.checked})

    @property
    def summary(self) -> dict[str, int]:
        statuses = [status(check) for check in self.result.checks]
        return {each: statuses.count(each) for each in STATUSES}

    @property
    def actions(self) -> list[str]:
        """The remedy for the worst finding of each check, blockers first."""
        if self.options.actions is None:
            return []
        failing = sorted((it for it in self.result.checks if it.findings), key=lambda it: not it.blocked)
        worst = worst_first([worst_first(check.findings)[0] for check in failing])
        actions = dict.fromkeys(plain(f"{place(finding)}: {finding.hint}") for finding in worst if finding.hint)
        return list(actions)[: self.options.actions]

    def label(self, finding: Finding) -> str:
        return _UNVERIFIABLE if is_unverifiable(finding) else getattr(self.options.labels or Labels(), finding.severity)

    def problem(self, finding: Finding) -> str:
        return finding.message.removeprefix(f"{_UNVERIFIABLE}: ")

    def explained(self, check: CheckResult, finding: Finding) -> Explained:
        has_own_reason = finding.severity == "info" and (is_unverifiable(finding) or not check.why)
        impact = rules_of(finding.gate)[finding.rule].why if has_own_reason else reason(check, finding)
        evidence = f"{place(finding)} [{finding.rule}]"
        parts = (self.label(finding), self.problem(finding), impact, evidence, finding.hint or "none is needed")
        return Explained(*map(plain, parts))

    def _row(self, check: CheckResult) -> dict[str, Any]:
        findings = worst_first(check.findings)
        row: dict[str, Any] = {
            "name": plain(check.name),
            "status": status(check),
            "detail": plain(detail(check)),
            "evidence": [plain(f"{place(it)}: {self.label(it)}: {self.problem(it)} [{it.rule}]") for it in findings],
        }
        if findings and (self.state or self._explains):
            row["findings"] = [self.explained(check, finding)._asdict() for finding in findings]
        return row

    def as_data(self, *, fixing: bool) -> dict[str, Any]:
        result, options = self.result, self.options
        report: dict[str, Any] = {"version": 1, "verdict": self.verdict}
        if self.state:
            report["state"] = self.state
        if options.note:
            report["note"] = options.note
        if options.scope:
            report["scope"] = self.scope
        report["checks"] = [self._row(check) for check in result.checks]
        report["summary"] = self.summary
        if options.actions is not None:
            report["actions"] = self.actions
        if fixing:
            fixes = [{"path": plain(fix.path), "action": plain(fix.action)} for fix in result.fixes]
            report["fixes_planned" if result.dry_run else "fixes_applied"] = fixes
        if result.skipped:
            report["skipped"] = [{"name": plain(name), "reason": plain(why)} for name, why in result.skipped]
        return report


def as_yaml(data: dict[str, Any]) -> str:
    import yaml

    return yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=1 << 30)
