"""The folders under skills/, and the files that list or count them: C1, C2, C6 and C8."""

import re
from collections.abc import Iterator

from steergate.documents.document import Document
from steergate.documents.outline import Cell, Row
from steergate.findings.finding import Finding
from steergate.gates.content.patterns import MISSING_PATTERN
from steergate.gates.layout.sections import MISSING_SECTION
from steergate.gates.records import fields
from steergate.gates.records.fields import Field, Schema
from steergate.gates.registry import lists
from steergate.presets.system import Values
from steergate.toolkit.sources import Item, Source, items, section_lines
from steergate.toolkit.view import View

_AGENTS = "AGENTS.md"
_PRINCIPLES = "skills/_authoring/karpathy-principles.md"
_NOT_SKILLS = ("_authoring", "__pycache__", "node_modules")
_FRONTMATTER = Schema("yaml", require=("name", "description"), fields={"name": Field(equals="folder")})
_NAME = r"[/$@]?(?:[\w-]+:|(?:\./)?skills/)?(\w[\w.-]*)(?:/(?:SKILL\.md)?)?"
_SKILL_PATH = r"(?<![\w/.-])(?:\./)?skills/(\w[\w.-]*)/SKILL\.md"
_NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
_NUMBER = rf"(?<![\w-])(\d+|{'|'.join(_NUMBER_WORDS)})"
_COUNT = rf"\bis\s+an?\s+\**{_NUMBER}\**-skill\b|{_NUMBER}\**-skill\**\s+plugin\b"
_ANOTHER_PLUGIN = r"(?i)(?<![\w-])(?!(?:vibekit|it|this|which|plugin|repo|repository)\b)[\w-]+[`*]* is an? \S+-skill"


def folder_names(view: View, _: Values) -> list[str]:
    """Every folder counts, also one such as templates/ that the gates skip by default."""
    skills = view.tree.resolve("skills").path
    names = (name for name in view.tree.names(skills) if name not in _NOT_SKILLS and not name.startswith("."))
    return [name for name in names if view.tree.resolve(f"skills/{name}").kind in ("folder", "submodule")]


def _have(values: Values) -> dict[str, Item]:
    return {name: Item(name, f"skills/{name}") for name in values("vibekit-skills")}


def _checked(view: View, values: Values) -> dict[str, Item]:
    """An excluded skill exists and is counted, but nothing is asked of it."""
    is_excluded = view.site.exclusions.configured.covers
    return {name: item for name, item in _have(values).items() if not is_excluded(f"{item.path}/-")}


def frontmatter(view: View, values: Values) -> Iterator[Finding]:
    for skill in _checked(view, values).values():
        if document := view.read(f"{skill.path}/SKILL.md"):
            yield from fields.check(document, _FRONTMATTER)


def _names_in(cell: Cell) -> list[str]:
    """Beside code spans, only a step in a chain of arrows is a name. Other words are remarks."""
    texts = (*cell.code, *re.split("→|->" if cell.code else r"→|->|,|\+", cell.text))
    return list(dict.fromkeys(found[1] for text in texts if (found := re.fullmatch(_NAME, text.strip()))))


def _column(document: Document, rows: list[Row], index: int) -> list[Item]:
    return [Item(name, document.path, row.line) for row in rows for name in _names_in(row.cells[index])]


def _skill_table(document: Document, have: dict[str, Item]) -> list[Item]:
    """Every column headed Skill. If there is none, every column that mostly names skills."""
    headed, unheaded = [], []
    for head, *rows in document.markdown.tables:
        for index, header in enumerate(head.cells):
            entries = _column(document, rows, index)
            if re.fullmatch(r"(?i)skills?(?: name)?|skill\(s\)", header.text):
                headed += entries
            elif 2 * sum(entry.value in have for entry in entries) > len(entries):
                unheaded += entries
    return headed or unheaded


def agents_table(view: View, values: Values) -> Iterator[Finding]:
    document = view.read(_AGENTS)
    if document is None:
        return
    have = _have(values)
    table = _skill_table(document, have)
    in_table = {(entry.value, entry.line) for entry in table}
    by_path = items(view, Source(files=(f"/{_AGENTS}",), pattern=_SKILL_PATH))
    referenced = [*table, *(entry for entry in by_path if (entry.value, entry.line) not in in_table)]
    yield from lists.unknown(referenced, have)
    yield from lists.unlisted(table, _checked(view, values), document.path)


def gemini_imports(view: View, values: Values) -> Iterator[Finding]:
    imports = Source(files=("/GEMINI.md",), take="imports", pattern=r"skills/([^/]+)/SKILL\.md")
    # This step reads the disk, where a skill may be one person's own.
    shared = {name: it for name, it in _checked(view, values).items() if not view.repo.ignores(it.path, folder=True)}
    yield from lists.compare(view, shared, imports, unchecked=_have(values))


def _injection_map(document: Document) -> list[Item]:
    section = section_lines(document, "Injection map")
    entries = []
    for head, *rows in document.markdown.tables:
        for index, header in enumerate(head.cells):
            title = header.text.casefold()
            if "enforc" in title or (head.line in section and "skill" in title):
                entries += _column(document, rows, index)
    return entries


def has_injection_map(view: View, _: Values) -> Iterator[Finding]:
    document = view.read(_PRINCIPLES)
    if document and not _injection_map(document):
        message = "there is no injection map, so the check of its enforcing skills was skipped"
        hint = "add a table with a row for each principle, and a column headed `Enforcing skills`"
        yield MISSING_SECTION.at(document.path, None, message, hint, subject="Injection map")


def enforcing_skills(view: View, values: Values) -> Iterator[Finding]:
    if document := view.read(_PRINCIPLES):
        yield from lists.unknown(_injection_map(document), _have(values))


def has_count(view: View, values: Values) -> Iterator[Finding]:
    document = view.read(_AGENTS)
    if document is None:
        view.skip(f"there is no {_AGENTS}")
    elif not re.search(_COUNT, document.text):
        message = "this file states no skill count, so the comparison with skills/ was skipped"
        hint = f'open the file with "vibekit is a {len(_have(values))}-skill plugin"'
        yield MISSING_PATTERN.at(document.path, None, message, hint, subject="skill count")


def count(view: View, values: Values) -> Iterator[Finding]:
    stated = items(view, Source(files=(f"/{_AGENTS}",), pattern=_COUNT))
    if document := view.read(_AGENTS):  # after the opening count, a sentence may be about another plugin
        stated[1:] = [it for it in stated[1:] if not re.search(_ANOTHER_PLUGIN, document.lines[(it.line or 1) - 1])]
    in_digits = [it if it.value.isdigit() else it._replace(value=str(_NUMBER_WORDS.index(it.value))) for it in stated]
    yield from lists.counts(in_digits, len(_have(values)))
