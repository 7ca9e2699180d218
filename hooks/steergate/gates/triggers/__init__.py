"""No two skills that load together claim one phrase."""

import re
from collections.abc import Iterable, Iterator
from itertools import combinations, product
from typing import Annotated, NamedTuple

from steergate.documents.document import Document
from steergate.findings.finding import Finding, Place
from steergate.findings.rule import CONFIGURED, Example, Rule
from steergate.gates.triggers import phrases
from steergate.repo import paths
from steergate.toolkit.settings import Patterns, Texts
from steergate.toolkit.sources import Source, items
from steergate.toolkit.view import View

SHARED_PHRASE = Rule(
    "triggers/shared-phrase",
    "warning",
    what="Two skills that load together quote the same phrase in their descriptions.",
    why="An agent may pick either when the user says it.",
    source="Agent Skills specification, agentskills/agentskills@69ef37e",
    example=Example(
        given={"skills/pdf/SKILL.md": '---\nname: pdf\ndescription: Use for "read this".\n---\n'},
        before={"skills/csv/SKILL.md": '---\nname: csv\ndescription: Use for "read this".\n---\n'},
        after={"skills/csv/SKILL.md": '---\nname: csv\ndescription: Use for "sum a column".\n---\n'},
    ),
)
CONTAINED_PHRASE = Rule(
    "triggers/contained-phrase",
    "warning",
    what="One skill's phrase is part of another's, and `substrings` is on.",
    why="A user who says the longer phrase has said the shorter one too.",
    source=CONFIGURED,
    example=Example(
        given={
            ".steergate.yaml": "triggers: {substrings: true}\n",
            "skills/pdf/SKILL.md": '---\nname: pdf\ndescription: Use for "read this".\n---\n',
        },
        before={"skills/csv/SKILL.md": '---\nname: csv\ndescription: Use for "read this table".\n---\n'},
        after={"skills/csv/SKILL.md": '---\nname: csv\ndescription: Use for "sum a column".\n---\n'},
    ),
)


class Settings(NamedTuple):
    paths: Annotated[Patterns | None, "More skills to compare. In a named check, the only ones."] = None
    substrings: Annotated[bool, "Also report a phrase that is inside another skill's phrase."] = False
    cues: Annotated[Texts, "Words after which unquoted phrases count too."] = ()
    exceptions: Annotated[list[list[str]], "Lists of skills that may share phrases."] = []
    exceptions_in: Annotated[Source | None, "A source whose values each name skills that may share phrases."] = None


def check(view: View, settings: Settings) -> Iterator[Finding]:
    skills = view.subjects(settings.paths, lambda: view.model.skills)
    groups = view.model.neighbours(skills) if view.builtin or settings.paths is None else [skills]
    notes = items(view, settings.exceptions_in) if settings.exceptions_in else []
    exceptions = [*settings.exceptions, *(re.findall(r"[\w-]+", note.value) for note in notes)]
    rivalry = _Rivalry(exceptions, by_folder=not view.builtin, all_pairs=view.asked)
    for group in groups:
        owners = _owners(view, group, settings)
        for phrase, documents in owners.items():
            has_rivals = len(documents) > 1 or settings.substrings
            if not has_rivals or (view.builtin and not phrases.names_a_task(phrase)):
                continue
            yield from _shared(phrase, documents, rivalry)
            if settings.substrings:
                yield from _contained(phrase, owners, rivalry, whole_words=view.builtin)


class _Rivalry:
    """Whether two skills compete for a phrase."""

    def __init__(self, exceptions: Iterable[list[str]], *, by_folder: bool, all_pairs: bool) -> None:
        self._excused = {frozenset(pair) for names in exceptions for pair in combinations(set(names), 2)}
        self._by_folder = by_folder
        self._all_pairs = all_pairs

    def leading_namesakes(self, documents: list[Document]) -> dict[str, int]:
        """For each name of the first skill: how many skills in a row have it."""
        if self._by_folder:
            return {}
        return {
            name: next((at for at, it in enumerate(documents) if name not in _names(it)), len(documents))
            for name in _names(documents[0])
        }

    def between(self, one: Document, other: Document) -> bool:
        mine, theirs = _names(one), _names(other)
        # With the default rules, the registry gate reports two skills of one name, and that is the whole fault.
        if one is other or (mine & theirs and not self._by_folder):
            return False
        if not self._all_pairs and (_hands_over(one, theirs) or _hands_over(other, mine) or _are_variants(one, other)):
            return False
        return not any(frozenset(pair) in self._excused for pair in product(mine, theirs))


def _are_variants(one: Document, other: Document) -> bool:
    """One task for two subjects, as in `rust-audit` and `go-audit`, or a task and its part, `rust-audit-deps`."""
    shorter, longer = sorted(map(_folder_name, (one, other)), key=len)
    if longer.startswith(f"{shorter}-"):
        return True
    first, second = (_folder_name(document).rpartition("-") for document in (one, other))
    return bool(first[0] and second[0]) and first[2] == second[2]


def _hands_over(document: Document, names: set[str]) -> bool:
    """A skill that links to the other, or names it in its description, says when to use which."""
    description = phrases.description(document)[0]
    return any(f"../{name}/" in document.text or ("-" in name and name in description) for name in names)


def _folder_name(document: Document) -> str:
    return paths.name(paths.parent(document.path))


def _names(document: Document) -> set[str]:
    return {_folder_name(document), document.field("name").text} - {""}


def _claims(view: View, document: Document, cues: Texts) -> list[str]:
    only_people_start_it = str(document.field("disable-model-invocation").value).lower() == "true"
    if view.builtin and only_people_start_it:
        return []
    text = phrases.description(document)[0]
    if not cues and not phrases.has_quote(text):
        return []
    return phrases.claimed(text if view.asked else phrases.about_requests(text), cues)


def _owners(view: View, group: list[str], settings: Settings) -> dict[str, list[Document]]:
    """Each phrase that matters to this run, with the skills that claim it."""
    claims = {document.path: _claims(view, document, settings.cues) for document in view.documents(group)}
    # Another skill's frontmatter is parsed only if it contains every word of one of these phrases.
    wanted = [re.findall(r"[a-z]+", phrase) for found in claims.values() for phrase in found]
    if not wanted:
        return {}
    owners: dict[str, list[Document]] = {}
    for document in filter(None, map(view.library.get, group)):
        if document.path not in claims:
            frontmatter = document.data[: document.body_start].decode().casefold()
            if settings.substrings or any(all(map(frontmatter.__contains__, words)) for words in wanted):
                claims[document.path] = _claims(view, document, settings.cues)
        for phrase in claims.get(document.path, ()):
            owners.setdefault(phrase, []).append(document)
    return owners


def _shared(phrase: str, documents: list[Document], rivalry: _Rivalry) -> Iterator[Finding]:
    # Many skills of one name are no rivals, and the search for one starts after them.
    namesakes = rivalry.leading_namesakes(documents)
    for index, later in enumerate(documents):
        start = max((namesakes.get(name, 0) for name in _names(later)), default=0)
        earlier = next((documents[at] for at in range(start, index) if rivalry.between(documents[at], later)), None)
        if earlier:
            yield _finding(SHARED_PHRASE, later, earlier, f'{earlier.path} also claims "{phrase}"', phrase)


def _contained(
    phrase: str, owners: dict[str, list[Document]], rivalry: _Rivalry, *, whole_words: bool
) -> Iterator[Finding]:
    """Without `whole_words`, "run test" is also part of "run tests"."""
    starts = [word.start() for word in re.finditer(r"\b\w|^", phrase)]
    ends = [found.end() for found in re.finditer(r"\S+" if whole_words else r"\S", phrase)]
    parts = dict.fromkeys(phrase[start:end] for start in starts for end in ends if phrase[start:end] in owners)
    for inner in parts:
        if inner == phrase:
            continue
        pairs = product(owners[phrase], owners.get(inner, ()))
        if pair := next((pair for pair in pairs if rivalry.between(*pair)), None):
            earlier, later = sorted(pair, key=lambda document: document.path)
            problem = f'"{phrase}" ({pair[0].path}) contains "{inner}" ({pair[1].path})'
            yield _finding(CONTAINED_PHRASE, later, earlier, problem, f"{inner} / {phrase}")


def _finding(rule: Rule, later: Document, earlier: Document, problem: str, subject: str) -> Finding:
    pair = f"[{_folder_name(earlier)}, {_folder_name(later)}]"
    return rule.at(
        later.path,
        phrases.description(later)[1],
        f"{problem}, so an agent may pick either skill",
        f"narrow one description, or allow the pair with `triggers: {{exceptions: [{pair}]}}`",
        related=[Place(earlier.path, phrases.description(earlier)[1])],
        subject=subject,
    )
