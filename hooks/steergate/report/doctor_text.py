"""The doctor's report for a terminal: check by check, or finding by finding."""

import textwrap
from collections.abc import Iterator
from itertools import zip_longest

from steergate.engine.result import CheckResult
from steergate.findings.finding import Finding
from steergate.findings.wording import command, counted
from steergate.repo import paths
from steergate.report.doctor import Doctor, detail, is_unverifiable, reason, status, worst_first
from steergate.report.escape import line_start, plain
from steergate.report.text import diff, paint, place

_MARKS = {"ok": ("ok", "good"), "info": ("info", "info"), "warn": ("warn", "warning"), "critical": ("FAIL", "error")}
_INDENT = " " * 6
_MOST_PATHS = 12  # in the line that states the scope


def by_check(doctor: Doctor, titles: list[str], invocation: list[str], width: int, *, colour: bool) -> str:
    lines = [plain(text) for text in (*titles, doctor.state, doctor.options.note) if text]
    if doctor.options.scope:
        lines.append(f"inspected: {', '.join(doctor.scope)}")
    for check in doctor.result.checks:
        mark, style = _MARKS[status(check)]
        heading = f"{paint(f'{mark:<4}', style, colour)}  {plain(check.name)}"
        # A single note that asks for nothing fits on the check's own line.
        if len(check.findings) > 1 or any(it.hint or it.severity != "info" for it in check.findings):
            lines += [heading, *_failing_check(doctor, check, invocation, width), ""]
        else:
            lines.append(f"{heading}: {plain(detail(check))}")
    counts = ", ".join(f"{count} {each}" for each, count in doctor.summary.items() if count)
    lines += (*_closing(doctor), *_offer(doctor, invocation))
    return "\n".join((*lines, f"verdict: {doctor.verdict} ({counts or 'no checks'})")) + "\n"


def _offer(doctor: Doctor, invocation: list[str]) -> Iterator[str]:
    if fixable := sum(finding.fixable for finding in doctor.result.findings):
        again = plain(command(*invocation, "--fix"))
        yield f"`{again}` fixes {counted(fixable, 'finding')}; add --interactive to choose among the fixes"


def _failing_check(doctor: Doctor, check: CheckResult, invocation: list[str], width: int) -> Iterator[str]:
    findings = worst_first(check.findings)
    yield from _table([(_current(doctor, finding), _proposed(finding)) for finding in findings], width)
    rules = ", ".join(dict.fromkeys(finding.rule for finding in findings))
    yield f"{_INDENT}why:    {plain(reason(check, findings[0]))} [{rules}]"
    yield f"{_INDENT}verify: {plain(command(*invocation, '--only', check.name))}"


def _current(doctor: Doctor, finding: Finding) -> str:
    if doctor.options.labels or is_unverifiable(finding):
        return f"{place(finding)}: {doctor.label(finding)}: {doctor.problem(finding)}"
    return f"{place(finding)}: {finding.message}"


def _proposed(finding: Finding) -> str:
    return f"[fixable] {finding.hint}" if finding.fixable else finding.hint


def _table(rows: list[tuple[str, str]], width: int) -> Iterator[str]:
    room = max(width, 60) - len(f"{_INDENT} | ")
    left = room * 3 // 5
    yield f"{_INDENT}{'current':<{left}} | proposed"
    yield f"{_INDENT}{'-' * left}-+-{'-' * (room - left)}"
    for current, proposed in rows:
        for one, other in zip_longest(_wrapped(current, left), _wrapped(proposed, room - left), fillvalue=""):
            yield line_start(f"{_INDENT}{one:<{left}} | {other}".rstrip())


def _wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(plain(text), width, break_on_hyphens=False, subsequent_indent="  ")


def _closing(doctor: Doctor) -> Iterator[str]:
    result = doctor.result
    for fix in result.fixes:
        yield f"{'would fix' if result.dry_run else 'fixed'} {plain(fix.path)}: {plain(fix.action)}"
        if result.dry_run:
            yield from diff(fix)
    for name, why in result.skipped:
        yield plain(f"skipped {name}: {why}")
    for number, action in enumerate(doctor.actions, 1):
        yield f"{number}. {action}"


def by_finding(doctor: Doctor, headline: str, *, colour: bool) -> str:
    """Checks that pass are only named, so a clean report is three lines."""
    checks = doctor.result.checks
    scope = set(doctor.scope)
    # A folder stands for its files, which would otherwise push the other sources off the line.
    shown = [path for path in doctor.scope if scope.isdisjoint(filter(None, paths.ancestors(path)))]
    more = f" and {counted(len(shown) - _MOST_PATHS, 'other path')}" if len(shown) > _MOST_PATHS else ""
    ran = ", ".join(plain(check.name) for check in checks if not check.skipped)
    lines = [
        f"{paint(headline, 'bold', colour)}. {plain(doctor.options.note)}".rstrip(),
        f"Checked: {ran}.",
        f"Inspected, with their local links one hop out: {', '.join(shown[:_MOST_PATHS])}{more}.",
    ]
    for check, group in _groups(checks):
        parts = [doctor.explained(check, finding) for finding in group]
        lines += ["", f"{paint(parts[0].label, group[0].severity, colour)} ({plain(check.name)})"]
        lines += (f"  problem:  {part.problem}" for part in parts)
        lines.append(f"  impact:   {parts[0].impact}")
        lines.append(f"  evidence: {', '.join(dict.fromkeys(part.evidence for part in parts))}")
        lines += dict.fromkeys(f"  repair:   {part.repair}" for part in parts)
    if closing := list(_closing(doctor)):
        lines += ["", *closing]
    return "\n".join(lines) + "\n"


def _groups(checks: tuple[CheckResult, ...]) -> list[tuple[CheckResult, list[Finding]]]:
    """Each finding once, blockers first. Within a check, a rule's notes go together, and so do a file's errors."""
    owners: dict[Finding, CheckResult] = {}
    for check in sorted(checks, key=lambda check: not check.blocked):
        for finding in check.findings:
            owners.setdefault(finding, check)
    groups: dict[object, tuple[CheckResult, list[Finding]]] = {}
    for finding in worst_first(list(owners)):
        check = owners[finding]
        key: object = (check.name, finding.rule, finding.severity, "" if finding.severity == "info" else finding.path)
        groups.setdefault(finding if check.blocked else key, (check, []))[1].append(finding)
    return list(groups.values())
