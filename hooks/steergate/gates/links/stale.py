"""Mentioned paths that an earlier commit removed."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache

from steergate.documents.document import Document
from steergate.findings.finding import Finding, SharedCause
from steergate.findings.rule import Example, Rule
from steergate.references import snippets
from steergate.references.before import Before
from steergate.references.diagnosis import Diagnosis, Problem
from steergate.references.endings import Endings
from steergate.references.mentions import Home, Mention
from steergate.references.reference import Reference
from steergate.references.resolver import candidates
from steergate.references.samples import is_record, is_skill_page
from steergate.repo import history, paths
from steergate.runtimes import USUAL_PLACES
from steergate.toolkit.view import View

# A line that says so knows that the path is gone, or tells the agent to make it.
_KNOWN_TO_BE_ABSENT = (
    r"(?i)\b(?:no longer|removed|deleted|retired|former(?:ly)?|previous(?:ly)?|legacy|deprecated|old|used to|was|were"
    r"|renamed|replace[sd]|moved|migrated|do(?:es)? not|don't|never|creates?|copy|generate[sd]?|writes?|saves?|outputs?"
    r"|e\.g|example|such as|if (?:it |one )?(?:exists|present)|optional|planned|placeholders?"
    r"|there (?:is|are) no|instead of|gone)\b"
    r"|^\W*\[x\] |✅|^\W*→"  # a task that is done, or a move from one path to another
    r"|删除|迁移|废弃|削除|移行|廃止|삭제|이동|폐기"  # removed, moved or retired in Chinese, Japanese and Korean
)
_LISTS_WHAT_IS_GONE = r"(?i)\b(?:removed|deleted|retired|deprecated|renamed|no longer)\b|删除|废弃|削除|廃止|삭제"
_MAKES_A_PATH = r"\S ++> ++\S++$|^ *+(?:cp|mv) .+ \S++$"
_LONGEST_LIST, _LONGEST_INTRODUCTION = 30, 200

STALE_PATH = Rule(
    "links/stale-path",
    "warning",
    what="A code span, a fenced command or a frontmatter value names a path that an earlier commit removed.",
    why="Agents keep looking for the file where it was. Git's history shows that the path is no mere example."
    " Two of these must hold, or it is reported only on request: the line is older than the removal, it names a file"
    " rather than a folder, and it is in an instruction file or a rule."
    " In a skill's pages other than SKILL.md, or if a longer path still ends that way, it is reported only on request.",
    source="git's history",
    example=Example(
        given={"src/mocks.ts": "export {}\n"},
        before={"CLAUDE.md": "Mocks are in `src/mocks.ts`.\n"},
        then="git commit -qm start && git mv src/mocks.ts src/fakes.ts && git commit -qm rename",
        after={"CLAUDE.md": "Mocks are in `src/fakes.ts`.\n"},
    ),
)
UNVERIFIABLE = Rule(
    "links/unverifiable",
    "info",
    what="A file mentions a path that does not exist, and the clone lacks the history to tell whether it ever did.",
    why="A stale path would pass unseen. In CI, fetch the full history.",
    source="git's history",
    example=Example(
        given={"src/fakes.ts": "export {}\n"},
        before={"CLAUDE.md": "Mocks are in `src/mocks.ts`.\n"},
        then="git commit -qm start && git rev-parse HEAD > .git/shallow",
        fix="rm .git/shallow",
    ),
)


class StalePaths:
    """Collects the suspects of all documents, and then asks git about them once."""

    def __init__(self, view: View, before: Before) -> None:
        self._view = view
        self._resolver = view.site.resolver
        self._before = before
        change = view.repo.change
        self.asks_history = (
            bool(view.repo.git) and not view.repo.from_objects and not (change.is_followed and change.paths)
        )
        self._suspects: list[Diagnosis] = []

    def consider(self, document: Document, home: Home, mention: Mention, found: Diagnosis) -> None:
        is_suspect = found.problem is Problem.MISSING and self.is_possible(home, mention.reference)
        is_suspect = is_suspect and "2>/dev/null" not in mention.snippet.text  # the command provides for its absence
        if is_suspect and not _is_known_to_be_absent(document, mention):
            self._suspects.append(found)

    def is_possible(self, home: Home, reference: Reference) -> bool:
        written = reference.written
        if not self.asks_history or home.is_published:
            return False
        if " " in written or "/" not in written.removeprefix("./").rstrip("/"):
            return False
        if written.rstrip("/") in USUAL_PLACES:
            return False
        return written.endswith("/") or bool(paths.suffix(written)) or self._has_first_folder(reference)

    def _has_first_folder(self, reference: Reference) -> bool:
        first = reference.written.removeprefix("./").partition("/")[0]
        return any(self._view.tree.mode(paths.join(base, first)) for base in reference.bases)

    def findings(self) -> Iterator[Finding]:
        git = self._view.repo.git
        if git is None or not self._suspects:
            return
        removed = history.removals(git, {path for found in self._suspects for path in found.related})
        unproven: dict[str, Diagnosis] = {}
        for found in self._suspects:
            reference = found.reference
            meant = candidates(reference)
            if removed and (path := next((path for path in meant if path in removed), None)):
                is_wanted = self._view.asked or self._was_left_behind(reference, removed[path])
                if is_wanted and not self._is_short_for_another(reference.written):
                    yield self._stale(reference._replace(bases=(meant[path],)), path)
            elif self._has_first_folder(reference):
                unproven.setdefault(reference.source, found)
        if unproven and (removed is None or history.is_shallow(git)):
            hint = "fetch the full history: git fetch --unshallow"
            cause = SharedCause("this clone lacks the history to tell whether mentioned paths are stale", hint)
            for source, found in unproven.items():
                message = f"cannot tell whether `{found.reference.text}` is stale, because this clone lacks history"
                yield UNVERIFIABLE.at(source, found.reference.span, message, hint, cause=cause)

    def _was_left_behind(self, reference: Reference, removal: str) -> bool:
        """Each sign misleads by itself, so it takes two.

        A later line may speak of the past, a folder may only be empty for now, and a skill may be about other projects.
        """
        if is_skill_page(self._view.model, reference.source) or is_record(reference.source):
            return False  # such pages are full of examples, or of the past
        document = self._view.library.get(reference.source)
        is_older = document is not None and self._before.had_line_before(removal, document, reference.line or 1)
        names_files = bool(paths.suffix(reference.written + reference.suffix)) and not reference.text.endswith("/")
        is_instruction = reference.source in self._view.model.maybe_loaded
        return is_older + names_files + is_instruction >= 2

    def _is_short_for_another(self, written: str) -> bool:
        """In a monorepo, `tests/unit/` means that path in each package that has one, and often in the only one."""
        endings, path = self._folders if written.endswith("/") else self._resolver.endings, written.rstrip("/")
        if only := endings.only(path):
            return not self._view.asked and not self._view.is_excluded(only)
        return endings.has(path)

    @cached_property
    def _folders(self) -> Endings:
        parents = set(map(paths.parent, self._view.tree.under("")))
        return Endings({folder for parent in parents for folder in paths.lineage(parent)})

    def _stale(self, reference: Reference, path: str) -> Finding:
        found = self._resolver.diagnose(reference)
        message = f"`{reference.text}` does not exist: an earlier commit removed or renamed {path}"
        stale = found.finding(
            STALE_PATH, message, found.hint("update or remove the mention"), subject=reference.written
        )
        document = self._view.library.get(reference.source)
        in_frontmatter = (
            document and document.frontmatter and (reference.line or 0) <= len(document.frontmatter.lines) + 1
        )
        return stale._replace(replaces=("manifests/unmatched-pattern",)) if in_frontmatter else stale


@lru_cache(maxsize=1)
def _made_by_commands(document: Document) -> set[str]:
    """The targets of redirections, `cp` and `mv`."""
    lines = (line for line in document.lines if " > " in line or line.lstrip(" ").startswith(("cp ", "mv ")))
    return {line.rpartition(" ")[2] for line in lines if re.search(_MAKES_A_PATH, line)}


def _is_known_to_be_absent(document: Document, mention: Mention) -> bool:
    """By its own line, by a command on the page that makes it or, in a list, by the line that introduces the list."""
    if mention.reference.text in _made_by_commands(document):
        return True
    if re.search(_KNOWN_TO_BE_ABSENT, snippets.prose_around(document, mention.start)):
        return True
    line = mention.reference.line or 1
    upwards = reversed(document.lines[max(line - _LONGEST_LIST, 0) : line])
    introduction = next((text for text in upwards if not re.match(r"\s*(?:[-*+] |\d+\. |\||$)", text)), "")
    return re.search(_LISTS_WHAT_IS_GONE, introduction[:_LONGEST_INTRODUCTION]) is not None
