"""What a run hands to a report."""

from typing import NamedTuple

from steergate.findings.finding import Finding


class Applied(NamedTuple):
    """One fix. Of several in one file, the last holds the whole change, and the others have `before == after`."""

    path: str
    action: str
    before: bytes | None
    after: bytes | None
    references: int = 0  # how many it rewrites


class CheckResult(NamedTuple):
    """What one named check, or one default gate, found. It is a row of the doctor's report."""

    name: str
    findings: list[Finding]
    checked: set[str]
    skipped: str = ""  # why none of its steps ran
    why: str = ""
    blocked: bool = False
    detail: str = ""  # what it saw, apart from files


class Result(NamedTuple):
    findings: list[Finding]
    files_checked: int = 0
    fixes: tuple[Applied, ...] = ()
    skipped: tuple[tuple[str, str], ...] = ()  # a named file or gate, and the reason
    known: int = 0  # findings left out because the baseline or the base commit has them
    dry_run: bool = False
    checks: tuple[CheckResult, ...] = ()
    notices: tuple[tuple[str, str], ...] = ()  # those of `skipped` that even --quiet prints
    failure: str = ""  # a write failed: the command prints its report, and then this, and exits with 2
    is_unfinished: bool = False  # a fix is due, but its file is not checked out, has just changed, or needs `git add`

    def fails(self, *, strict: bool) -> bool:
        failing = ("error", "warning") if strict else ("error",)
        return bool(self.fixes) or self.is_unfinished or any(finding.severity in failing for finding in self.findings)
