"""An instruction file's table of skills, against the skills that exist."""

import re
from collections.abc import Iterator
from itertools import filterfalse
from typing import NamedTuple

from steergate.documents.document import Document
from steergate.documents.outline import Cell, Row
from steergate.findings.finding import Finding
from steergate.findings.wording import counted, git_add
from steergate.gates.registry.lists import UNKNOWN_ENTRY, UNLISTED, WRONG_COUNT
from steergate.repo import paths
from steergate.runtimes.spec.conventions import SKILL_FILE
from steergate.toolkit.view import View

# A name, perhaps after a sigil, a plugin's prefix or a folder, and before its arguments.
_CELL = (
    r"[/$@]?(?P<prefix>(?:[\w.-]++[:/])*?)(?P<name>[._-]*+[^\W_][\w.-]*+)(?P<slash>/(?:SKILL\.md)?)?(?P<arguments> .*)?"
)
_LONGEST_CELL = 300
_FEW = 3
_SAYS_IT_IS_ELSEWHERE = r"(?i)\bnot an? (?:\w+ )?skill\b|[|(] *(?:built-?in|external|global|planned|user-level) *[|)]"
_STATED_COUNT = r"\b(\d+)-skill\b|\b(?:has|have|holds|contains|ships|provides|includes|are|[Aa]ll) (\d+) skills\b"


class Entry(NamedTuple):
    name: str
    line: int
    form: tuple[str, bool]  # its prefix, and whether it is a code span
    skills: list[str]


def _collection(skill: str) -> str:
    return paths.parent(paths.parent(skill))


def _folder_name(skill: str) -> str:
    return paths.name(paths.parent(skill))


def _parsed(text: str) -> re.Match[str] | None:
    return re.fullmatch(_CELL, text.strip()[:_LONGEST_CELL])


class Catalog:
    """What a table may list. All tables share it."""

    def __init__(self, view: View, skills: list[str]) -> None:
        self.by_name: dict[str, list[str]] = {}
        self.by_collection: dict[str, list[str]] = {}
        self.below: dict[tuple[str, str], list[str]] = {}  # by name and each folder above the skill
        unchecked = filter(view.site.exclusions, view.model.placed_skills)  # they exist all the same
        for path in dict.fromkeys((*skills, *unchecked)):
            self.by_collection.setdefault(_collection(path), []).append(path)
            skill = view.library.get(path)
            for name in {_folder_name(path), skill.field("name").text if skill else ""}:
                self.by_name.setdefault(name.casefold(), []).append(path)
                for folder in paths.ancestors(path):
                    self.below.setdefault((name.casefold(), folder), []).append(path)
        self.commands = {paths.stem(part.path).casefold() for part in view.model.parts}


class Table:
    def __init__(self, view: View, document: Document, catalog: Catalog) -> None:
        self._view = view
        self._document = document
        self._catalog = catalog
        self._tables = [table for table in document.markdown.tables if table[0].cells[0].text.casefold() == "skill"]
        self._entries = [entry for table in self._tables for entry in self._listed(table[1:])]
        self._collections = sorted({_collection(path) for entry in self._entries for path in entry.skills})

    def _nearest(self, name: str) -> list[str]:
        """Of the skills with this name, those below the nearest folder that holds the instruction file."""
        for folder in paths.ancestors(self._document.path):
            if below := self._catalog.below.get((name.casefold(), folder)):
                return below
        return []

    def _by_last_word(self, word: str, arguments: str | None) -> list[str]:
        """`lint the wiki` is what a person says to start `wiki-lint`."""
        names = [name for name in self._catalog.by_name if name.endswith(f"-{word.casefold()}")] if arguments else []
        return self._nearest(names[0]) if len(names) == 1 else []

    def _listed(self, rows: list[Row]) -> list[Entry]:
        """A cell that is not written like those that resolve is a title, a filler or another plugin's skill."""
        entries = [entry for row in rows for entry in self._row(row)]
        forms = {entry.form for entry in entries if entry.skills}
        if forms:
            forms.add(("", True))
        return [entry for entry in entries if entry.form in forms]

    def _row(self, row: Row) -> list[Entry]:
        first, *others = row.cells
        entries = list(self._first_cell(row.line, first, others))
        if any(entry.skills for entry in entries):
            return entries
        return list(self._other_cells(row, first)) or entries

    def _first_cell(self, line: int, first: Cell, others: list[Cell]) -> Iterator[Entry]:
        is_alone = bool(others) and not any(cell.text for cell in others)
        for text in first.code or [first.text]:
            if found := _parsed(text):
                skills = self._nearest(text.strip().replace(" ", "-")) or self._nearest(found["name"])
                skills = skills or self._by_last_word(found["name"], found["arguments"])
                is_title = not first.code and (found["arguments"] or is_alone)
                if skills or not is_title:
                    yield Entry(found["name"], line, (found["prefix"], bool(first.code)), skills)

    def _other_cells(self, row: Row, first: Cell) -> Iterator[Entry]:
        """When the first cell is a title, another cell or a link may name the skill."""
        targets = re.findall(r"\]\(<?(?:\.\.?/)*([^()\s<>#]+)", self._document.lines[row.line - 1])
        for text in (*targets, *(text for cell in row.cells[1:] for text in (cell.text, *cell.code))):
            found = _parsed(text.removeprefix("./"))
            if not found:
                continue
            is_path = found["slash"] or "/" in found["prefix"]
            fills_cell = not found["arguments"] and any(cell.text == text for cell in row.cells)
            if (is_path or (fills_cell and not first.code)) and (skills := self._nearest(found["name"])):
                yield Entry(found["name"], row.line, ("", True), skills)

    def check(self) -> Iterator[Finding]:
        if not self._entries:
            return
        in_collections = sorted(skill for folder in self._collections for skill in self._catalog.by_collection[folder])
        siblings = [skill for skill in in_collections if _folder_name(skill)[:1] not in ("", "_", ".")]
        yield from self._unknown()
        yield from self._unlisted(siblings)
        yield from self._counts(len({_folder_name(path) for path in siblings}))

    def _unknown(self) -> Iterator[Finding]:
        tree = self._view.repo.seen_from(self._document.path)
        commands = self._catalog.commands
        for entry in self._entries:
            if entry.name.casefold() in commands or any(tree.resolve(it).exists for it in entry.skills):
                continue
            if not re.search(_SAYS_IT_IS_ELSEWHERE, self._document.lines[entry.line - 1]):
                yield self._unknown_entry(entry.name, entry.line)

    def _unknown_entry(self, name: str, line: int) -> Finding:
        resolver = self._view.site.resolver
        folders = [paths.join(collection, name) for collection in self._collections]
        message = f"the table lists the skill `{name}`, which "
        finding = UNKNOWN_ENTRY.at(self._document.path, line, f"{message}does not exist", related=folders, subject=name)
        for folder in folders:
            if resolver.is_untracked(f"{folder}/{SKILL_FILE}"):
                message += "git does not track"
                return finding._replace(message=message, hint=git_add(folder), only_untracked=True)
            if renamed := resolver.new_name(folder):
                return self._renamed(finding, name, paths.name(renamed))._replace(cause=resolver.cause(folder))
        near = resolver.names(("skills",), self._catalog.by_name).near(name)
        return finding._replace(hint=f"did you mean `{near[0]}`?" if near else "remove the row")

    def _renamed(self, finding: Finding, old: str, new: str) -> Finding:
        from steergate.gates.registry.renaming import key_fix

        fix = key_fix(self._document, finding.line or 1, old, new)
        return finding._replace(hint=f"the skill was renamed: write `{new}`", fix=fix)

    def _unlisted(self, siblings: list[str]) -> Iterator[Finding]:
        path = self._document.path
        listed = {skill for entry in self._entries for skill in entry.skills}
        # A skill that the file names outside the table has not been forgotten.
        in_tables = {row.line for table in self._tables for row in table}
        outside = "\n".join(text for line, text in enumerate(self._document.lines, 1) if line not in in_tables)
        named = set(re.findall(r"(?<=[`/])[\w.-]+(?=[`/])", outside))
        absent = [skill for skill in siblings if skill not in listed and _folder_name(skill) not in named]
        if len(absent) > max(len(siblings) / 2, _FEW):  # the table is a selection
            return
        for skill in filterfalse(self._view.is_excluded, absent):
            message = f"the table of skills in {path} does not list `{_folder_name(skill)}`"
            yield UNLISTED.at(skill, None, message, "add a row for it", related=[path], subject=path)

    def _counts(self, count: int) -> Iterator[Finding]:
        document = self._document
        stated = list(re.finditer(_STATED_COUNT, document.markdown.prose))
        # Several sentences such as "it has 3 skills", or several tables, count parts of the whole.
        counts_whole = len(stated) == len(self._tables) == 1
        for found in stated:
            number, unit = (found[1], "-skill") if found[1] else (found[2], " skills")
            if number != str(count) and (found[1] or counts_whole):
                message = f"the stated count is {number}, but the repository has {counted(count, 'skill')}"
                line = document.line_at(found.start())
                yield WRONG_COUNT.at(document.path, line, message, f"write {count}{unit}", related=self._collections)
