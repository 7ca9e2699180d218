"""A rule: its id, its default severity and its page in the manual. Each is defined beside the code that reports it."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from steergate.findings.finding import Finding, Place, SharedCause
from steergate.findings.fix import Fix
from steergate.findings.span import Span

Severity = Literal["error", "warning", "info"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "info")  # worst first
CONFIGURED = "your configuration"  # the source of a rule that enforces a setting


class Symlink(NamedTuple):
    link: str


class Repeated(NamedTuple):
    """A large file: `text`, then `repeat` so many `times`, then `end`."""

    repeat: str
    times: int
    text: str = ""
    end: str = ""


Files = Mapping[str, str | Symlink | Repeated | None]  # None deletes the file


class Example(NamedTuple):
    """The rule fires on `given` and `before`, and is silent once `after` is applied. The tests run each one."""

    given: Files = {}
    before: Files = {}
    then: str = ""  # a shell command that completes `before`
    after: Files = {}
    fix: str = ""  # a shell command that completes `after`
    options: str = ""  # of `steergate check`, if the rule needs any


class Rule(NamedTuple):
    id: str
    severity: Severity
    what: str
    why: str
    source: str = ""  # a specification, a vendor's docs or the configuration
    example: Example = Example()
    observed: tuple[str, ...] = ()  # recordings of real runtimes, as RUNTIME/TOPIC under conformance/recordings/
    replaces: tuple[str, ...] = ()  # one fault gives one finding: at its path, it silences these rules and gates

    @property
    def gate(self) -> str:
        return self.id.partition("/")[0]

    def at(
        self,
        path: str,
        where: int | Span | None,
        message: str,
        hint: str = "",
        *,
        runtimes: Iterable[str] = (),
        related: Iterable[str | Place] = (),
        subject: str = "",
        fix: Fix | None = None,
        always: bool = False,
        only_untracked: bool = False,
        cause: SharedCause | None = None,
    ) -> Finding:
        """A finding of this rule. `where` is a line, a span, or None for the whole file."""
        others = (Place(other) if isinstance(other, str) else other for other in related)
        return Finding(
            self.id,
            path,
            where.start.line if isinstance(where, Span) else where,
            message,
            hint,
            runtimes=tuple(runtimes),
            related=tuple(dict.fromkeys(others)),
            subject=subject,
            fix=fix,
            always=always,
            severity=self.severity,
            range=where if isinstance(where, Span) else None,
            replaces=self.replaces,
            only_untracked=only_untracked,
            cause=cause,
        )
