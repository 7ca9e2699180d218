"""Why a reference does not resolve, and what to do about it."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from steergate.findings.finding import Finding, SharedCause
from steergate.findings.fix import Edit, Fix, symlink
from steergate.findings.rule import Rule
from steergate.findings.wording import command, git_add
from steergate.references.reference import Kind, Reference


class Problem(StrEnum):
    OTHER_CASE = "other case"
    RENAMED = "renamed"  # by this change
    SOURCE_MOVED = "source moved"  # this change moves the file that holds the reference
    REMOVED = "removed"  # by this change
    IGNORED = "ignored"
    UNTRACKED = "untracked"
    OUTSIDE = "outside"
    ABSOLUTE = "absolute"  # through a symlink
    LOOP = "loop"
    MISSING = "missing"


_BY_THE_CHANGE = (Problem.RENAMED, Problem.SOURCE_MOVED, Problem.REMOVED)
_CERTAIN = (Problem.OTHER_CASE, Problem.RENAMED, Problem.SOURCE_MOVED)
_PHRASES = {
    Problem.OTHER_CASE: "differs in letter case from {meant}",
    Problem.RENAMED: "names a path that this change renames",
    Problem.SOURCE_MOVED: "no longer resolves, because this change moves the file",
    Problem.REMOVED: "names a path that this change removes",
    Problem.IGNORED: "names a git-ignored path, which a fresh clone lacks",
    Problem.UNTRACKED: "names a file that git does not track",
    Problem.OUTSIDE: "leads out of the repository",
    Problem.ABSOLUTE: "leads to an absolute path, which other machines lack",
    Problem.LOOP: "leads to a loop of symlinks",
    Problem.MISSING: "does not resolve",
}


class Diagnosis(NamedTuple):
    reference: Reference
    problem: Problem
    path: str  # the path that it names, from the repository's root
    related: tuple[str, ...] = ()  # every path that the verdict depends on
    meant: str | None = None  # the path that it should name, if one is known or guessed
    replacement: str = ""  # the reference's text for `meant`, in its own form
    explanation: str = ""  # of a guess: the mistake that it corrects
    is_only_guess: bool = True  # False: another path fits as well
    cause: SharedCause | None = None  # what it shares with other references

    @property
    def by_the_change(self) -> bool:
        return self.problem in _BY_THE_CHANGE

    @property
    def is_certain(self) -> bool:
        return self.problem in _CERTAIN

    @property
    def phrase(self) -> str:
        """Completes a sentence whose subject is the reference."""
        return _PHRASES[self.problem].format(meant=self.meant)

    def hint(self, otherwise: str = "correct the path, or remove the reference") -> str:
        if self.problem is Problem.UNTRACKED:
            return git_add(self.path)
        if self.problem is Problem.IGNORED:
            return f"track {self.path}, or remove the reference"
        if self.problem is Problem.REMOVED:
            return f"restore {self.path}, or remove the reference"
        if not self.replacement:
            return otherwise
        if self.reference.kind is Kind.SYMLINK:
            return command("ln", "-sfn", "--", self.replacement, self.reference.source)
        if self.is_certain:
            return f"write {self.replacement}"
        if self.explanation:
            return f"{self.explanation}: write {self.replacement}"
        return f"did you mean {self.replacement}?"

    @property
    def fix(self) -> Fix | None:
        reference = self.reference
        if not self.replacement or not self.is_only_guess:
            return None
        if reference.kind is Kind.SYMLINK:
            # A symlink is no example or placeholder, so a slip that explains it leaves one possible target.
            is_safe = self.is_certain or bool(self.explanation)
            action = f"pointed at {self.replacement} instead of {reference.text}"
            return symlink(reference.source, self.replacement, action, old_target=reference.text, unsafe=not is_safe)
        if reference.span is None or reference.span.start == reference.span.end:
            return None
        edit = Edit(reference.span, reference.text, self.replacement)
        action = f"replaced {reference.text} with {self.replacement}"
        return Fix(reference.source, action, (edit,), unsafe=not self.is_certain, is_reference=True)

    def finding(
        self, rule: Rule, message: str, hint: str = "", *, runtimes: Iterable[str] = (), subject: str = ""
    ) -> Finding:
        """A finding at the reference, with its range, related paths, fix and cause."""
        return rule.at(
            self.reference.source,
            self.reference.span,
            message,
            hint or self.hint(),
            runtimes=runtimes,
            related=(path for path in self.related if path != self.reference.source),
            subject=subject,
            fix=self.fix,
            only_untracked=self.problem is Problem.UNTRACKED,
            cause=self.cause,
        )._replace(line=self.reference.line)


def merged(findings: Iterable[Finding]) -> Iterator[Finding]:
    """A reference that is repeated on one line is one finding, whose fix edits every repeat."""
    groups: dict[tuple[str, int | None, str, str], list[Finding]] = {}
    for finding in findings:
        groups.setdefault((finding.path, finding.line, finding.rule, finding.message), []).append(finding)
    for first, *repeats in groups.values():
        if first.fix and repeats:
            edits = dict.fromkeys(edit for finding in (first, *repeats) for edit in finding.edits)
            first = first._replace(fix=first.fix._replace(edits=tuple(edits)))
        yield first
