"""One run from start to end: examine, narrow to the scope, drop what is known, fix, and examine again."""

from collections import Counter
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from steergate.config import BASELINE_FILE, configuration
from steergate.config.own_files import read_named_file, read_own_file
from steergate.engine import baseline, skipped
from steergate.engine.checkout import Checkout
from steergate.engine.collector import key
from steergate.engine.examination import Examination
from steergate.engine.request import Request
from steergate.engine.result import CheckResult, Result
from steergate.engine.scope import Scope
from steergate.findings.finding import Finding
from steergate.repo import paths
from steergate.repo.errors import CannotRun
from steergate.repo.repository import Repository
from steergate.toolkit.view import Focus, Site

if TYPE_CHECKING:
    from steergate.engine.known import History

_NOT_IN_SAFE_SET = "not fixed: this is not one of the preset's safe fixes"
_ASSUMED_OLD = "the file's earlier text cannot be read in this clone, so its findings count as old"


def load_config(repository: Repository, request: Request) -> configuration.Config:
    return configuration.load(
        repository, named_file=request.config, folder=request.folder, presets=request.presets, flags=request.settings
    )


class _Pass(NamedTuple):
    """One examination, and what is to be reported of it."""

    examination: Examination
    findings: list[Finding]
    known: int


class Session:
    def __init__(self, checkout: Checkout, repository: Repository | None = None) -> None:
        self.checkout = checkout
        self.request = checkout.request
        self.repository = repository or checkout.repository()
        self.config = load_config(self.repository, self.request)
        for system in self.config.systems:
            if system.verify:
                system.verify(self.repository)
        self.baseline_path: str | None = paths.locate("", self.config.options.baseline or BASELINE_FILE)
        self.accepted = Counter() if self.request.no_baseline else self.read_baseline()
        self.steps, self._skipped = self.config.steps(self.request.select)
        self.scope = Scope(self.repository, self.request, checkout.named, (self.config.path, self.baseline_path))
        self._notices = self._left_out_of_the_commit()

    def read_baseline(self) -> baseline.Known:
        if self.request.baseline:
            named, self.baseline_path = read_named_file(self.repository, self.request.folder, self.request.baseline)
            return baseline.parse(named)
        document = read_own_file(self.repository, self.baseline_path or "")
        if document is None and self.config.options.baseline:
            if self.repository.disk.mode(self.baseline_path or ""):
                raise CannotRun(f"{self.baseline_path}: the configured baseline is not staged; `git add` it")
            raise CannotRun(
                f"{self.baseline_path}: the configured baseline does not exist; `steergate baseline` writes it"
            )
        return baseline.parse(document) if document else Counter()

    def _left_out_of_the_commit(self) -> list[tuple[str, str]]:
        request, repository = self.request, self.repository
        if not request.staged:
            return []
        own_files = [] if request.config else [self.config.path]
        if not request.baseline and not request.no_baseline:
            own_files.append(self.baseline_path)
        unstaged = (
            path for path in own_files if path and repository.disk.mode(path) and not repository.tree.mode(path)
        )
        return [(path, "not staged, so the commit is checked without it") for path in unstaged]

    def reads(self, path: str) -> bool:
        """Whether a gate may check this file. With only the built-in rules on, that is known without running them."""
        for step in self.steps:
            if not step.builtin or self.config.configures(step.gate) or step.gate == "wikilinks":
                return True
        model = Site(self.repository, self.config.runtimes, self.config.exclude).model
        return path in model.steering or path in model.manifest_files or "/." in f"/{path}" or "skills/" in path

    def run(self) -> Result:
        examined = self._examine()
        if not self.request.fix:
            return self._result(examined)
        has_fixes = any(finding.fix for finding in examined.findings)
        result = self._fix(examined) if has_fixes else self._result(examined)
        # A fix never stages, so it cannot finish where `git add` is the remedy.
        if any(finding.only_untracked and finding.severity != "info" for finding in result.findings):
            return result._replace(is_unfinished=True)
        return result

    def _fix(self, examined: _Pass) -> Result:
        from steergate.engine.fixes import Fixer

        unfixed = self.repository
        fixer = Fixer(unfixed, self.request)
        while changed := fixer.plan(self.repository, examined.findings):
            self.repository = self.repository.after(changed)
            self.scope.written.update(changed)
            examined = self._examine()
        fixes = fixer.write()
        if self.scope.written != fixer.contents.keys():  # the report is about what was really written
            self.repository = unfixed.after(fixer.contents)
            examined = self._examine()
        self._notices += [(path, f"not fixed: {reason}") for path, reason in fixer.refused.items()]
        return self._result(examined)._replace(fixes=fixes, failure=fixer.failure, is_unfinished=fixer.is_unfinished)

    def _result(self, examined: _Pass) -> Result:
        examination, findings, known = examined
        checked = {path for row in examination.rows.values() for path in row.checked}
        affected = self.scope.written.union(finding.path for finding in findings)
        counted = [path for path in checked if path in affected or self.scope.covers(path)]
        # A hook is handed every path, so it does not explain those that it skips.
        named = () if self.request.changed else self.checkout.named
        notices = list(self._notices)
        if self.request.fix:
            withheld = {finding.path for finding in findings if key(finding) in examination.withheld_fixes}
            notices += [(path, _NOT_IN_SAFE_SET) for path in sorted(withheld)]
        if self.request.new_only:
            notices += [(path, _ASSUMED_OLD) for path in sorted(self._history.assumed_old)]
        return Result(
            findings,
            files_checked=len(counted),
            skipped=(*self._skipped, *notices, *skipped.named_paths(examination.site, named, checked, findings)),
            known=known,
            dry_run=self.request.dry_run,
            checks=tuple(_check_results(examination, findings)),
            notices=tuple(notices),
        )

    @cached_property
    def _history(self) -> "History":
        from steergate.engine.known import History

        return History(self.repository, self.config, self.steps)

    def _examine(self) -> _Pass:
        scope, request = self.scope, self.request
        examination = Examination(self.repository, self.config, as_doctor=request.as_doctor)
        focus = scope.focus(examination.site)
        found = examination.run(self.steps, focus, only=request.only, progress=request.progress)
        findings = self._without_accepted(found)
        reported = [finding for finding in findings if scope.reports(finding)]
        if scope.looks_elsewhere and scope.change.paths:
            reported = sorted(reported + self._side_effects(examination, focus, findings, found), key=key)
        if request.new_only:
            reported = self._history.new(reported, found, scope.change.base)
        return _Pass(examination, reported, max(sum(map(scope.reports, found)) - len(reported), 0))

    def _without_accepted(self, found: list[Finding]) -> list[Finding]:
        findings = baseline.without(found, self.accepted)
        if not findings or not self.accepted:
            return findings
        from steergate.engine.known import follow_renames

        return baseline.without(found, follow_renames(self.accepted, found, self.repository, self.baseline_path))

    def _side_effects(
        self, examination: Examination, focus: Focus, findings: list[Finding], everything: list[Finding]
    ) -> list[Finding]:
        """Findings that name none of the change's paths, but that the base commit does not have."""
        scope = self.scope
        # No commit records what was on disk, so a finding about the disk cannot be shown to be new.
        of_disk = {found for row in examination.rows.values() for found, step in row.keys.items() if step.on_disk}
        suspects, in_other_batches = [], []
        for finding in findings:
            if scope.reports(finding) or key(finding) in of_disk:
                continue
            if not scope.is_elsewhere(finding):
                in_other_batches.append(finding)
            elif focus.wanted is None or finding.check or self.config.configures(finding.gate):
                suspects.append(finding)
        # To conclude a merge, the runners name only the files that both sides changed.
        if in_other_batches and self.request.changed and self._history.state("MERGE_HEAD"):
            suspects += self._history.new(in_other_batches, everything, "MERGE_HEAD")
        return self._history.new(suspects, everything, scope.change.base, or_worse=True) if suspects else []


def _check_results(examination: Examination, findings: list[Finding]) -> list[CheckResult]:
    checks = []
    for row in examination.rows.values():
        own = [(finding, step) for finding in findings if (step := row.keys.get(key(finding)))]
        why = " ".join(dict.fromkeys(step.options.why for _, step in own if step.options.why))
        blocked = any(finding.severity == "error" and step.options.blocker for finding, step in own)
        skip = "" if row.ran else next(iter(row.skips), "there is nothing to check")
        checks.append(
            CheckResult(row.name, [finding for finding, _ in own], row.checked, skip, why, blocked, row.detail)
        )
    return checks
