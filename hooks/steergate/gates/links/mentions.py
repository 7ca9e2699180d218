"""Paths in code spans, fenced commands and frontmatter. One is reported only with proof that it is no example."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from steergate.documents.document import Document
from steergate.findings.finding import Cause, Finding
from steergate.findings.rule import Example, Rule
from steergate.gates.links import bundled
from steergate.gates.links.targets import WRONG_CASE
from steergate.references import mentions, snippets, variables
from steergate.references.before import Before
from steergate.references.diagnosis import Diagnosis, Problem
from steergate.references.endings import Endings
from steergate.references.mentions import Home, Mention
from steergate.references.reference import Reference
from steergate.references.resolver import candidates
from steergate.references.samples import is_sample, is_skill_page
from steergate.references.snippets import Place, Snippet
from steergate.repo import history, paths
from steergate.repo.tree import REGULAR
from steergate.runtimes import USUAL_PLACES
from steergate.toolkit.view import View

_FEW = 200
# A line that says so knows that the path is gone, or tells the agent to make it.
_KNOWN_TO_BE_ABSENT = (
    r"(?i)\b(?:no longer|removed|deleted|retired|former(?:ly)?|previous(?:ly)?|legacy|deprecated|old|used to|was|were"
    r"|renamed|replace[sd]|moved|migrated|do(?:es)? not|don't|never|creates?|copy|generate[sd]?|writes?|saves?|outputs?"
    r"|e\.g|example|such as|if (?:it |one )?(?:exists|present)|optional|planned|placeholders?"
    r"|there (?:is|are) no|instead of)\b"
    r"|^\W*\[x\] |✅|^\W*→"  # a task that is done, or a move from one path to another
    r"|删除|迁移|废弃|削除|移行|廃止|삭제|이동|폐기"  # removed, moved or retired in Chinese, Japanese and Korean
)
_LISTS_WHAT_IS_GONE = r"(?i)\b(?:removed|deleted|retired|deprecated|renamed|no longer)\b|删除|废弃|削除|廃止|삭제"
_MAKES_A_PATH = r"\S ++> ++\S++$|^ *+(?:cp|mv) .+ \S++$"
_LONGEST_LIST = 30
_EXAMPLE = r"(?i)\b(?:e\.g\.|for example|such as)[^.\n]*(?:\.\w[^.\n]*)*\Z"

REMOVED_PATH = Rule(
    "links/removed-path",
    "warning",
    what="A code span, a fenced command or a frontmatter value names a path that this change removes or renames."
    " In a permission rule, and in a document that an instruction file links to, only a rename is reported.",
    why="Agents keep looking for the file where it was.",
    source="the change that git reports",
    example=Example(
        given={"src/mocks.ts": "export {}\n"},
        before={"CLAUDE.md": "Mocks are in `src/mocks.ts`.\n"},
        then="git commit -qm start && git mv src/mocks.ts src/fakes.ts",
        after={"CLAUDE.md": "Mocks are in `src/fakes.ts`.\n"},
    ),
)
STALE_PATH = Rule(
    "links/stale-path",
    "warning",
    what="A code span, a fenced command or a frontmatter value names a path that an earlier commit removed.",
    why="Agents keep looking for the file where it was. Git's history shows that the path is no mere example."
    " Two of these must hold, or it is reported only on request: the line is older than the removal, it names a file"
    " rather than a folder, and it is in an instruction file or a rule."
    " The same goes for any path in a skill's other pages.",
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


class Mentions:
    """Checks documents one by one, and then asks git about the history of all that are left."""

    def __init__(self, view: View, before: Before) -> None:
        self._view = view
        self._resolver = view.site.resolver
        self._before = before
        change = view.repo.change
        self._asks_history = (
            bool(view.repo.git) and not view.repo.from_objects and not (change.is_followed and change.paths)
        )
        self._suspects: list[Diagnosis] = []

    @cached_property
    def _gone_names(self) -> set[str]:
        """Of each path that this change takes away, the last word, which no escaping changes."""
        return {paths.name(path).rpartition(" ")[2] for path in self._resolver.moves.gone}

    def check(self, document: Document) -> Iterator[Finding]:
        home = mentions.home_of(self._view.model, document.path)
        done = 0  # a whole span that is a path is not read again word by word
        for mention in mentions.extract(self._view.model, document, home, self._snippets(document, home)):
            reference = mention.reference
            if mention.snippet.start <= mention.start < done <= mention.snippet.start + len(mention.snippet.text):
                continue
            is_sound = self._resolver.resolve(reference).exists
            finding = None if is_sound else self._fault(document, home, mention)
            if is_sound or finding:
                done = mention.start + len(reference.text)
            if finding:
                yield finding

    def renamed(self, document: Document) -> Iterator[Finding]:
        """Only the mentions that this change gives a new name."""
        if len(self._gone_names) > _FEW or any(name in document.text for name in self._gone_names):
            yield from (it for it in self.check(document) if it.rule == REMOVED_PATH.id and it.fix)

    def _snippets(self, document: Document, home: Home) -> Iterable[Snippet]:
        """Those that may hold a fault. Most documents have none, and are never parsed."""
        names = self._gone_names
        if len(names) > _FEW or self._resolver.moves.old_name(document.path):
            return snippets.extract(document)
        gone = [name for name in names if name in document.text]
        words = () if is_sample(self._view.model, document.path) else mentions.slashed_words(document.data)
        leads = {word for word in words if self._is_lead(document.path, home, word)}
        if not gone and not leads:
            return ()
        return (
            snippet
            for snippet in snippets.extract(document, b"" if gone else b"/")
            if any(name in snippet.text for name in gone)
            or ("/" in snippet.text and not leads.isdisjoint(mentions.slashed_words(snippet.text.encode())))
        )

    def _is_lead(self, source: str, home: Home, word: str) -> bool:
        """Whether a full look at this word could find proof."""
        if "://" in word or not self._may_be_here(home, word):
            return False
        if self._view.repo.tracked.mode(paths.join(home.folders[0], word)) in REGULAR:
            return False
        reference = mentions.parse(self._view.model, source, home, word)
        if reference is None or self._resolver.resolve(reference).exists:
            return False
        if bundled.may_be_bundled(self._view, home, reference):
            return True
        if self._asks_history and self._may_be_stale(home, reference):
            return True
        return any(map(self._resolver.other_case, candidates(reference)))

    def _may_be_here(self, home: Home, word: str) -> bool:
        first = word.lstrip("@").removeprefix("./").partition("/")[0]
        if first in (".", "..", *bundled.FOLDERS) or first.startswith(variables.VARIABLES):
            return True
        if not home.is_published and self._asks_history and ("." in word or word.endswith("/")):
            return True
        return self._resolver.has_entry(home.folders, first)

    def _fault(self, document: Document, home: Home, mention: Mention) -> Finding | None:
        reference = mention.reference
        is_path = "/" in reference.text
        if not is_path and reference.written.rpartition(" ")[2] not in self._gone_names:
            return None
        found = self._diagnose(home, reference)
        renamed_case = found.problem is Problem.OTHER_CASE and any(map(self._resolver.was_removed, found.related))
        if (found.by_the_change or renamed_case) and self._is_broken_by_change(document, home, found):
            hint = found.hint() if found.replacement else "update or remove the mention"
            removed = found.finding(REMOVED_PATH, f"`{reference.text}` {found.phrase}", hint, subject=reference.written)
            if mention.snippet.place is Place.FRONTMATTER and "*" in reference.suffix:
                return removed._replace(replaces=("manifests/unmatched-pattern",))
            return removed
        if not is_path or is_sample(self._view.model, document.path):
            return None
        if found.problem is Problem.OTHER_CASE:
            is_example = re.search(_EXAMPLE, document.text[max(mention.start - 60, 0) : mention.start])
            if is_example or not _is_misspelled(document, home, found):
                return None
            message = f"`{reference.text}` {found.phrase}"
            return found.finding(WRONG_CASE, message, subject=reference.written)._replace(severity="warning")
        if finding := bundled.fault(self._view, document, home, mention, found):
            return finding
        is_suspect = self._asks_history and found.problem is Problem.MISSING and self._may_be_stale(home, reference)
        is_suspect = is_suspect and "2>/dev/null" not in mention.snippet.text  # the command provides for its absence
        if is_suspect and not _is_known_to_be_absent(document, mention):
            self._suspects.append(found)
        return None

    def _diagnose(self, home: Home, reference: Reference) -> Diagnosis:
        resolver = self._resolver
        found = resolver.diagnose(reference, guess=False)
        removed = mentions.shortened(home, reference, resolver.moves.removed_endings)
        if found.problem is not Problem.MISSING or not removed or resolver.endings.has(reference.written):
            return found
        if "/" not in reference.written and home.skill is None and not resolver.new_name(removed):
            return found  # `task_001.txt` stays a good example of a name when the last such file goes
        return resolver.diagnose_shortened(reference, removed)

    def _is_broken_by_change(self, document: Document, home: Home, found: Diagnosis) -> bool:
        reference = found.reference
        if "/" not in reference.text:
            is_file = any(path in self._view.repo.change.removed for path in found.related)
            if not is_file and "." not in reference.written:
                return False  # `build` or `test` is a command as often as a folder
            if found.problem is Problem.REMOVED and self._resolver.endings.has(reference.written):
                return False
            if self._resolver.endings.has(reference.written, paths.parent(found.path)):
                return False  # as each package has its `pyproject.toml`
        if found.problem is Problem.REMOVED and self._resolver.is_ignored(found.path):
            return False  # it is generated from now on
        if home.is_published and not reference.prefix and self._view.tree.resolve(reference.written).exists:
            return False  # read from the repository's root, it is right
        is_word = reference.text.endswith("/") and reference.text.count("/") == 1
        is_renamed_in_skill = home.skill and found.problem is Problem.RENAMED and paths.within(found.path, home.skill)
        if is_word and (home.is_published or home.skill is not None) and not is_renamed_in_skill:
            return False  # in a skill, `references/` is a kind of folder as often as this one
        return self._before.had_line(document, reference.line or 1)

    def _may_be_stale(self, home: Home, reference: Reference) -> bool:
        written = reference.written
        if home.is_published or " " in written or "/" not in written.removeprefix("./").rstrip("/"):
            return False
        if written.rstrip("/") in USUAL_PLACES:
            return False
        return written.endswith("/") or bool(paths.suffix(written)) or self._has_first_folder(reference)

    def _has_first_folder(self, reference: Reference) -> bool:
        first = reference.written.removeprefix("./").partition("/")[0]
        return any(self._view.tree.mode(paths.join(base, first)) for base in reference.bases)

    def stale(self) -> Iterator[Finding]:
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
                if is_wanted and not self._is_in_each_package(reference.written):
                    yield self._stale(reference._replace(bases=(meant[path],)), path)
            elif self._has_first_folder(reference):
                unproven.setdefault(reference.source, found)
        if unproven and (removed is None or history.is_shallow(git)):
            hint = "fetch the full history: git fetch --unshallow"
            cause = Cause("this clone lacks the history to tell whether mentioned paths are stale", hint)
            for source, found in unproven.items():
                message = f"cannot tell whether `{found.reference.text}` is stale, because this clone lacks history"
                yield UNVERIFIABLE.at(source, found.reference.span, message, hint, cause=cause)

    def _was_left_behind(self, reference: Reference, removal: str) -> bool:
        """Each sign misleads by itself, so it takes two.

        A later line may speak of the past, a folder may only be empty for now, and a skill may be about other projects.
        """
        if is_skill_page(self._view.model, reference.source):
            return False  # such pages are full of examples
        document = self._view.library.get(reference.source)
        is_older = document is not None and self._before.had_line_before(removal, document, reference.line or 1)
        names_files = bool(paths.suffix(reference.written + reference.suffix)) and not reference.text.endswith("/")
        is_instruction = reference.source in self._view.model.maybe_loaded
        return is_older + names_files + is_instruction >= 2

    def _is_in_each_package(self, written: str) -> bool:
        """In a monorepo, `tests/unit/` means that path in each package that has one."""
        endings = self._folders if written.endswith("/") else self._resolver.endings
        return endings.has(written.rstrip("/")) and not endings.only(written.rstrip("/"))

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
        in_frontmatter = document and document.header and (reference.line or 0) <= len(document.header.lines) + 1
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
    return re.search(_LISTS_WHAT_IS_GONE, introduction[:_FEW]) is not None


def _is_misspelled(document: Document, home: Home, found: Diagnosis) -> bool:
    """Whether a mention in another letter case is a slip."""
    reference, meant = found.reference, found.meant or ""
    first, slash, _ = reference.text.rstrip("/").partition("/")
    if not slash or found.replacement in document.text:
        return False  # a word, or one of several spellings to look for
    if not reference.prefix and first.isupper() and not found.replacement.startswith(first):
        return False  # a variable, as in SCRIPTS/run.sh
    if home.is_published and not home.plugin and not reference.prefix:
        return home.skill is not None and paths.within(meant, home.skill)  # it speaks of another project
    return True
