"""What a gate reports."""

from collections.abc import Iterable
from typing import NamedTuple

from steergate.findings.fix import Edit, Fix
from steergate.findings.span import Span


class Place(NamedTuple):
    path: str
    line: int | None = None


class SharedCause(NamedTuple):
    """What many findings may have in common. The text report folds the findings that share one."""

    summary: str  # such as "docs/old/ was renamed to docs/new/". It names no single finding
    remedy: str = ""  # what fixes all of them


class Finding(NamedTuple):
    rule: str
    path: str
    line: int | None
    message: str
    hint: str = ""
    runtimes: tuple[str, ...] = ()  # those that lose something
    related: tuple[Place, ...] = ()  # the other paths that it depends on: a commit that touches one reports it
    subject: str = ""  # with the rule and the path, this identifies the finding in a baseline
    fix: Fix | None = None
    always: bool = False  # reported whatever the change, as an absent required path is
    severity: str = ""  # the rule's default, until the engine applies the configuration
    check: str = ""  # the name of the configured check that found it
    range: Span | None = None
    replaces: tuple[str, ...] = ()  # rules and gates whose findings at this path are the same fault
    only_untracked: bool = False  # the target is on disk, and `git add` is the whole remedy
    cause: SharedCause | None = None
    is_last_resort: bool = False  # dropped where an error of another gate involves one of its paths
    is_reminder: bool = False  # agents lose nothing by it, so only someone who works on its files is told

    @property
    def gate(self) -> str:
        return self.rule.partition("/")[0]

    @property
    def fixable(self) -> bool:
        """Whether `--fix` alone fixes it."""
        return self.fix is not None and self.fix.kind != "delete" and not self.fix.unsafe

    @property
    def edits(self) -> tuple[Edit, ...]:
        return self.fix.edits if self.fix else ()

    @property
    def involved(self) -> tuple[str, ...]:
        return self.path, *(place.path for place in self.related)

    @property
    def identity(self) -> tuple[str, str, str]:
        return self.path, self.rule, self.subject


def places(paths: Iterable[str]) -> tuple[Place, ...]:
    return tuple(Place(path) for path in dict.fromkeys(paths))
