"""Paths in code spans, fenced commands and frontmatter. One is reported only with proof that it is no example."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from steergate.documents.document import Document
from steergate.findings.finding import Finding
from steergate.findings.rule import Example, Rule
from steergate.gates.links import bundled
from steergate.gates.links.stale import StalePaths
from steergate.gates.links.targets import WRONG_CASE
from steergate.references import mentions, snippets, variables
from steergate.references.before import Before
from steergate.references.diagnosis import Diagnosis, Problem
from steergate.references.mentions import Home, Mention
from steergate.references.reference import Reference
from steergate.references.resolver import candidates
from steergate.references.samples import is_sample
from steergate.references.setup_steps import blanks
from steergate.references.snippets import Place, Snippet
from steergate.repo import paths
from steergate.repo.tree import REGULAR
from steergate.runtimes import USUAL_PLACES
from steergate.toolkit.view import View

_FEW = 200
_FEW_LEADS = 8
_ALWAYS_HERE = (".", "..", *bundled.FOLDERS)
_EXAMPLE = r"(?i)\b(?:e\.g\.|for example|such as)[^.\n]*(?:\.\w[^.\n]*)*\Z"
_OUTPUT = r"(?i)\b(?:saved?|write|written|output|generated|created) (?:[\w-]+ ){0,3}(?:to|in|into|as|at) `\Z"
_KEPT_OUT = r"(?i)\b(?:never|not|don.t)\W+(?:commit|check in|track|stage|push) (?:[\w-]+ ){0,2}`\Z"

REMOVED_PATH = Rule(
    "links/removed-path",
    "warning",
    what="A code span, a fenced command or a frontmatter value names a path that this change removes or renames."
    " So may a setting that names an instruction file or runs a script, and a runtime's own form such as `mdc:`."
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


class Mentions:
    """Checks documents one by one, and leaves to `stale` the mentions that only git's history can prove."""

    def __init__(self, view: View, before: Before) -> None:
        self._view = view
        self._resolver = view.site.resolver
        self._before = before
        self.stale = StalePaths(view, before)

    @cached_property
    def _gone_names(self) -> set[str]:
        """Of each path that this change takes away, the last word."""
        return {mentions.last_word(paths.name(path)) for path in self._resolver.moves.gone}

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
        leads = {word for word in self._may_be_here(home, words) if self._is_lead(document.path, home, word)}
        if not gone and not leads:
            return ()
        needles = (*gone, *(leads if len(leads) <= _FEW_LEADS else "/"))
        return (
            snippet
            for snippet in snippets.extract(document, [needle.encode(errors="ignore") for needle in needles])
            if any(name in snippet.text for name in gone)
            or ("/" in snippet.text and not leads.isdisjoint(mentions.words(snippet.text)))
        )

    def _is_lead(self, source: str, home: Home, word: str) -> bool:
        """Whether a full look at this word could find proof."""
        if self._view.repo.tracked.mode(paths.join(home.folders[0], word)) in REGULAR:
            return False
        reference = mentions.parse(self._view.model, source, home, word)
        if reference is None or self._resolver.resolve(reference).exists:
            return False
        if bundled.may_be_bundled(self._view, home, reference):
            return True
        if self.stale.is_possible(home, reference):
            return True
        return any(map(self._resolver.other_case, candidates(reference)))

    def _may_be_here(self, home: Home, words: Iterable[str]) -> Iterator[str]:
        """Most words with a slash are web addresses, or prose such as and/or."""
        may_be_stale = not home.is_published and self.stale.asks_history
        by_first_step: dict[str, list[str]] = {}
        for word in words:
            if "://" in word:
                continue
            first = word.lstrip("@").removeprefix("./").partition("/")[0]
            is_certain = first in _ALWAYS_HERE or first.startswith(variables.VARIABLES)
            if is_certain or (may_be_stale and ("." in word or word.endswith("/"))):
                yield word
            else:
                by_first_step.setdefault(first.casefold(), []).append(word)
        for folder in home.folders if by_first_step else ():
            for first in by_first_step.keys() & self._resolver.entries(folder):
                yield from by_first_step.pop(first)

    def _fault(self, document: Document, home: Home, mention: Mention) -> Finding | None:
        reference = mention.reference
        is_path = "/" in reference.text
        if not is_path and mentions.last_word(reference.written) not in self._gone_names:
            return None
        found = self._diagnose(home, reference)
        renamed_case = found.problem is Problem.OTHER_CASE and any(map(self._resolver.was_removed, found.related))
        if (found.by_the_change or renamed_case) and self._is_broken_by_change(document, home, mention, found):
            hint = found.hint() if found.replacement else "update or remove the mention"
            removed = found.finding(REMOVED_PATH, f"`{reference.text}` {found.phrase}", hint, subject=reference.written)
            removed = as_guess_if_blank(removed, found)
            if mention.snippet.place is Place.FRONTMATTER and "*" in reference.suffix:
                return removed._replace(replaces=("manifests/unmatched-pattern",))
            return removed
        if not is_path or is_sample(self._view.model, document.path):
            return None
        if found.problem is Problem.OTHER_CASE:
            is_example = re.search(_EXAMPLE, document.text[max(mention.start - 60, 0) : mention.start])
            is_for_windows = paths.suffix(found.path) in (".bat", ".cmd")  # where letter case does not matter
            if is_example or is_for_windows or not _is_misspelled(document, home, found):
                return None
            message = f"`{reference.text}` {found.phrase}"
            return found.finding(WRONG_CASE, message, subject=reference.written)._replace(severity="warning")
        if finding := bundled.fault(self._view, document, home, mention, found):
            return finding
        self.stale.consider(document, home, mention, found)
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

    def _is_broken_by_change(self, document: Document, home: Home, mention: Mention, found: Diagnosis) -> bool:
        reference = found.reference
        if self._follows_a_broken_cd(home, mention, found) or _stays_true(document, home, mention, found):
            return False
        if "/" not in reference.text and not mention.is_entered:
            is_file = any(path in self._view.repo.change.removed for path in found.related)
            if not is_file and "." not in reference.written:
                return False  # `build` or `test` is a command as often as a folder
            if found.problem is Problem.REMOVED and self._resolver.endings.has(reference.written):
                return False
            if self._resolver.endings.has(reference.written, paths.parent(found.path)):
                return False  # as each package has its `pyproject.toml`
        is_extended = found.problem is Problem.RENAMED and (found.meant or "").startswith(f"{found.path}.")
        may_be_made = found.problem is Problem.REMOVED or is_extended or is_now_a_blank(found)
        if may_be_made and self._resolver.is_ignored(found.path):
            return False  # it is generated from now on
        if home.is_published and not reference.prefix and self._view.tree.resolve(reference.written).exists:
            return False  # read from the repository's root, it is right
        is_word = reference.text.endswith("/") and reference.text.count("/") == 1
        is_renamed_in_skill = home.skill and found.problem is Problem.RENAMED and paths.within(found.path, home.skill)
        if is_word and (home.is_published or home.skill is not None) and not is_renamed_in_skill:
            return False  # in a skill, `references/` is a kind of folder as often as this one
        return self._before.had_line(document, reference.line or 1)

    def _follows_a_broken_cd(self, home: Home, mention: Mention, found: Diagnosis) -> bool:
        """The `cd` is then the one fault, and once it is fixed the path is right as it is."""
        folder = mention.snippet.folder
        entered = (paths.locate(base, folder) for base in home.folders if folder and not mention.is_entered)
        written = found.reference.written
        return any(it in self._resolver.moves.gone and paths.locate(it, written) == found.path for it in entered)


def is_now_a_blank(found: Diagnosis) -> bool:
    return found.problem is Problem.RENAMED and paths.name(found.meant or "") in blanks(paths.name(found.path))


def as_guess_if_blank(finding: Finding, found: Diagnosis) -> Finding:
    """The reference may mean the blank, or each user's copy of it."""
    if not finding.fix or not is_now_a_blank(found):
        return finding
    hint = f"did you mean {found.replacement}? If each user makes {found.path}, add it to .gitignore"
    return finding._replace(hint=hint, fix=finding.fix._replace(unsafe=True), cause=None)


def _stays_true(document: Document, home: Home, mention: Mention, found: Diagnosis) -> bool:
    """Whether the line does not depend on this repository's having the path."""
    place = found.reference.written.removeprefix("./").rstrip("/")
    if home.skill is not None and place in USUAL_PLACES and not paths.suffix(place):
        return True  # a skill that explains `.claude/skills/` means any project's
    before = document.text[max(mention.start - 60, 0) : mention.start]
    if re.search(_KEPT_OUT, before) and (found.problem is Problem.REMOVED or is_now_a_blank(found)):
        return True
    if found.problem is Problem.RENAMED:
        return f"`{found.replacement}`" in snippets.line_around(document, mention.start)  # it tells of the move
    needs_no_file = re.search(_OUTPUT, before) is not None or snippets.says_it_is_gone(document, mention.start)
    return found.problem is Problem.REMOVED and needs_no_file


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
