"""Directives and facts that two places state: in the same words, in opposite words, or with two values."""

import re
from collections.abc import Iterator

from steergate.documents.document import Document
from steergate.findings import secrets
from steergate.findings.finding import Finding, Place
from steergate.findings.rule import Example, Rule
from steergate.gates.registry.names import DUPLICATE_NAME
from steergate.presets.jarvis import claims, samples, statements
from steergate.presets.jarvis.capabilities import IDENTITY, MEMORY
from steergate.presets.jarvis.claims import Claim
from steergate.presets.jarvis.statements import Statement
from steergate.presets.jarvis.workspace import Workspace
from steergate.presets.system import Values
from steergate.toolkit.view import View

CONTRADICTION = Rule(
    "jarvis/contradiction",
    "error",
    what="Two statements of one scope are opposite in the same words, or two sources give one key two values.",
    why="Jarvis cannot follow both.",
    source=samples.SOURCE,
    example=Example(
        given=samples.WORKSPACE,
        before={"memory.md": "- Never answer in Welsh.\n"},
        after={"memory.md": "- Never answer in Latin.\n"},
    ),
)
UNVERIFIABLE_SCOPE = Rule(
    "jarvis/unverifiable-scope",
    "info",
    what="Two statements conflict, but one may have a narrower scope or another subject.",
    why="They are a contradiction if they are about the same thing. It does not change the overall state.",
    source=samples.SOURCE,
    example=Example(
        given=samples.WORKSPACE,
        before={"memory.md": "## At work\n\n- Never answer in Welsh.\n"},
        after={"me.md": "## At home\n\n- Always answer in Welsh.\n"},
    ),
)

_POINTER = r"\]\(|\[\[|\.md\b"
_MEANT_TO_REPEAT = "bootstrap reminder"
_SHOWN = 80
_PERSONAL_KEYS = ("name:", "role:")


def profile_contradictions(view: View, values: Values) -> Iterator[Finding]:
    """The profile against the bootstrap contract and the guardrails, and against itself."""
    return _Comparison(Workspace(view, values), []).contradictions()


def profile_duplicates(view: View, values: Values) -> Iterator[Finding]:
    return _Comparison(Workspace(view, values), []).duplicates()


def contradictions(view: View, values: Values) -> Iterator[Finding]:
    """Those that involve the Identity or the Durable memory."""
    comparison = _with_curated(Workspace(view, values))
    return filter(comparison.involves_curated, comparison.contradictions())


def duplicates(view: View, values: Values) -> Iterator[Finding]:
    comparison = _with_curated(Workspace(view, values))
    return filter(comparison.involves_curated, comparison.duplicates())


def _with_curated(workspace: Workspace) -> "_Comparison":
    return _Comparison(workspace, [page for role in (IDENTITY, MEMORY) if (page := workspace.page(role))])


def _shown(statement: Statement) -> str:
    return f'"{secrets.excerpt(statement.text, _SHOWN)}"'


class _Comparison:
    def __init__(self, workspace: Workspace, curated: list[Document]) -> None:
        self._contract = set(workspace.contract)
        self._identity = workspace.roles[IDENTITY].path
        self._curated = {page.path for page in curated}  # only jarvis-memory edits these
        self._owner = "ask jarvis-memory to " if curated else ""
        # A finding is located at the later of two statements, so the files that users do not edit come first.
        pages = sorted([*curated, *workspace.shared_pages()], key=lambda page: page.path not in self._contract)
        said = (it for page in {page.path: page for page in pages}.values() for it in statements.of(page))
        self._claims = list(filter(None, map(claims.of, said)))

    def involves_curated(self, finding: Finding) -> bool:
        return not self._curated.isdisjoint(finding.involved)

    def _finding(self, rule: Rule, later: Claim, earlier: Claim, message: str, remedy: str) -> Finding:
        here, there = later.statement, earlier.statement
        subject = here.text if rule is DUPLICATE_NAME else later.about
        related = [Place(there.path, there.line)]
        return rule.at(here.path, here.line, message, self._owner + remedy, related=related, subject=subject)

    def contradictions(self) -> Iterator[Finding]:
        by_scope: dict[tuple[str, tuple[str, ...]], list[Claim]] = {}
        for claim in self._claims:
            if not claim.statement.is_override:  # an override is meant to differ from the rule that it overrides
                by_scope.setdefault((claim.about, claim.scope), []).append(claim)
        for (about, scope), (first, *others) in by_scope.items():
            # A key that one file repeats again and again labels a list.
            if first.kind == "field" and sum(it.statement.path == first.statement.path for it in others) > 1:
                continue
            if later := next(filter(first.conflicts_with, others), None):
                if self._may_have_two_subjects(first, later):
                    yield self._possible_contradiction(later, first)
                else:
                    yield self._contradiction(later, first)
            elif scope and first.kind != "field":
                general = next(filter(first.conflicts_with, by_scope.get((about, ()), ())), None)
                if general:
                    yield self._across_scopes(first, general)

    def _may_have_two_subjects(self, one: Claim, other: Claim) -> bool:
        """One list may repeat a key. A name or role in the Identity may be Jarvis's own, and elsewhere the user's."""
        files = {one.statement.path, other.statement.path}
        return one.kind == "field" and (len(files) == 1 or (one.about in _PERSONAL_KEYS and self._identity in files))

    def _contradiction(self, later: Claim, earlier: Claim) -> Finding:
        message = f"{_shown(later.statement)} contradicts {_shown(earlier.statement)} at {earlier.statement.place}"
        return self._finding(CONTRADICTION, later, earlier, message, "keep one of the two")

    def _across_scopes(self, scoped: Claim, general: Claim) -> Finding:
        # The contract's headings are topics. Its rules apply everywhere.
        if scoped.statement.path in self._contract and general.statement.path not in self._contract:
            return self._contradiction(general, scoped)
        return self._possible_contradiction(scoped, general)

    def _possible_contradiction(self, claim: Claim, other: Claim) -> Finding:
        there = other.statement
        message = f"unverifiable: {_shown(claim.statement)} may contradict {_shown(there)} at {there.place}"
        return self._finding(UNVERIFIABLE_SCOPE, claim, other, message, "state where each of the two applies")

    def duplicates(self) -> Iterator[Finding]:
        first: dict[tuple[str, str, tuple[str, ...]], Claim] = {}
        for claim in self._claims:
            statement = claim.statement
            if claim.kind != "directive" or re.search(_POINTER, statement.text):
                continue
            if any(re.search(_MEANT_TO_REPEAT, part) for part in statement.context):
                continue
            is_shared = statement.path in self._contract
            earlier = first.setdefault((claim.about, claim.value, () if is_shared else claim.scope), claim)
            if earlier.statement.path != statement.path and not is_shared:
                message = f"the directive {_shown(statement)} is also at {earlier.statement.place}"
                remedy = "keep the directive in one source, and point to it from the other"
                yield self._finding(DUPLICATE_NAME, claim, earlier, message, remedy)._replace(severity="info")
