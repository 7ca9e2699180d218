"""Tell new findings from those that the baseline or an earlier commit already has."""

from collections import Counter

from steergate.config.configuration import Config
from steergate.config.steps import Step
from steergate.engine import baseline
from steergate.engine.collector import key
from steergate.engine.examination import Examination
from steergate.findings.finding import Finding
from steergate.repo.change import start_change
from steergate.repo.earlier import Earlier
from steergate.repo.repository import Repository
from steergate.toolkit.view import Focus


def follow_renames(
    accepted: baseline.Known, findings: list[Finding], repository: Repository, baseline_path: str | None
) -> baseline.Known:
    """The baseline's entries, with those of a renamed file under its new name."""
    unmatched = baseline.known(findings) - accepted
    faults = {(rule, subject) for _, rule, subject in unmatched}
    orphans = [entry for entry in accepted if entry[1:] in faults and not repository.tree.mode(entry[0])]
    if not orphans:
        return accepted
    committed = _renamed_since(repository, baseline_path)
    if committed is None:
        committed = _guessed_renames(orphans, unmatched, repository)
    moved = accepted.copy()
    for path, rule, subject in orphans:
        new = committed.get(path, path)
        new = repository.change.new_name(new) or new
        if repository.tree.mode(new):
            moved[new, rule, subject] += moved.pop((path, rule, subject))
    return moved


def _renamed_since(repository: Repository, path: str | None) -> dict[str, str] | None:
    """The renames since a file's last commit. None if this clone's history does not reach back to it."""
    git = repository.git
    last = git and path and git.answer("rev-list", "-1", "--parents", "HEAD", "--", f":(literal){path}")
    if not git or not last:
        return {}
    commit, *parents = last.split()
    if not parents and git.answer("rev-parse", "--is-shallow-repository") == "true":
        return None
    return start_change(git, commit, "HEAD")().moves


def _guessed_renames(
    orphans: list[baseline.Entry], unmatched: baseline.Known, repository: Repository
) -> dict[str, str]:
    """Without history, a file that is gone is taken to be the one that now has the same fault."""
    holders: dict[tuple[str, str], list[str]] = {}
    for path, rule, subject in sorted(unmatched, reverse=True):
        if path not in repository.change.added:
            holders.setdefault((rule, subject), []).append(path)
    guesses: dict[str, str] = {}
    for path, rule, subject in sorted(orphans):
        if candidates := holders.get((rule, subject)):
            guesses.setdefault(path, candidates.pop())
    return guesses


class History:
    """Examines earlier commits by today's configuration."""

    def __init__(self, repository: Repository, config: Config, steps: list[Step]) -> None:
        self._repository = repository
        self._config = config
        # A `root` with a variable may turn out to be the repository itself.
        self._steps = [
            step for step in steps if not step.on_disk or (not step.options.disk and "${" in step.options.root)
        ]
        self._states: dict[str, Earlier | None] = {}
        self.assumed_old: set[str] = set()  # files whose findings count as old, because their old text is not here

    def state(self, revision: str) -> Earlier | None:
        if revision not in self._states:
            git = self._repository.git
            commit = git.commit(revision) if git else None
            self._states[revision] = Earlier(git, commit, self._repository) if git and commit else None
        return self._states[revision]

    def new(
        self, candidates: list[Finding], everything: list[Finding], revision: str, *, or_worse: bool = False
    ) -> list[Finding]:
        """The candidates that a commit does not have or, with `or_worse`, has only as warnings.

        A renamed file keeps its old findings.
        """
        if not candidates or (before := self.state(revision)) is None:
            return candidates
        renamed = self._repository.change.renamed
        involved = {path for finding in candidates for path in finding.involved}
        involved |= {old for old, new in renamed.items() if new in involved}
        gates = {finding.gate for finding in candidates}
        steps = [step for step in self._steps if step.gate in gates or gates & {"file", "ignore"}]
        old = Examination(before, self._config).run(steps, Focus(involved.__contains__, cites=False))
        if or_worse:
            errors = {finding.identity for finding in candidates if finding.severity == "error"}
            old = [it for it in old if it.severity == "error" or it.identity not in errors]
        known = Counter((renamed.get(it.path, it.path), it.rule, it.subject) for it in old)
        new = set(map(key, baseline.without(everything, known)))
        self.assumed_old |= before.substituted & {it.path for it in candidates if key(it) not in new}
        return [finding for finding in candidates if key(finding) in new]
