"""The profile's capability map: which source each role has."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from steergate.documents.document import Document
from steergate.documents.outline import Row
from steergate.presets.jarvis.pointers import is_address, locate, looks_like_path
from steergate.repo import paths
from steergate.toolkit.sources import section_lines

IDENTITY, MEMORY, HANDOFF = "Identity", "Durable memory", "Handoff"
FUTURE_WORK, HISTORY = "Future work", "Daily history"
SHAPES = {
    IDENTITY: "markdown",
    "Soul template": "markdown",
    MEMORY: "markdown",
    FUTURE_WORK: "markdown",
    HISTORY: "folder",
    HANDOFF: "folder",
    "Inbox": "folder",
}
WRITERS = SHAPES.keys() - {"Soul template"}

_UNDECLARED = r"(?i)\W*(?:none|n/a|tbd|todo|unavailable|not .*)?\W*"
_SEPARATOR = r"\s*(?:[,;]|\b(?:or|and)\b|<br ?/?>)\s*| [/+] "


class Declaration(NamedTuple):
    line: int
    sources: list[str]  # paths from the workspace's root, or absolute
    service: str = ""  # what the cell says, if that is no path


class Role(NamedTuple):
    name: str
    declarations: list[Declaration]

    @property
    def is_ambiguous(self) -> bool:
        return len(self.declarations) > 1 or any(len(each.sources) > 1 for each in self.declarations)

    @property
    def path(self) -> str | None:
        """Its source, if it has exactly one."""
        sources = {source for each in self.declarations for source in each.sources}
        return sources.pop() if len(sources) == 1 else None


class CapabilityMap:
    def __init__(self, profile: Document, exists: Callable[[str], bool]) -> None:
        self._profile = profile
        self._exists = exists

    def roles(self) -> dict[str, Role]:
        """The common roles, declared or not, and then the local ones."""
        roles = {name.casefold(): Role(name, []) for name in SHAPES}
        for row in self._rows():
            name = " ".join(row.cells[0].text.split())
            role = roles.setdefault(name.casefold(), Role(name, []))
            declaration = self._declaration(row, is_common=role.name in SHAPES)
            if declaration.sources or declaration.service:
                role.declarations.append(declaration)
        return {role.name: role for role in roles.values()}

    def _rows(self) -> Iterator[Row]:
        """Under a heading about capabilities. Without one, of the table that has a row for Identity."""
        section = section_lines(self._profile, "Capabilities") or section_lines(self._profile, "Capability")
        for head, *rows in self._profile.markdown.tables:
            has_identity = any(row.cells[0].text.casefold() == IDENTITY.casefold() for row in rows)
            if len(head.cells) > 1 and (head.line in section if section else has_identity):
                yield from (row for row in rows if row.cells[0].text)

    def _declaration(self, row: Row, *, is_common: bool) -> Declaration:
        cell = row.cells[1]
        if re.fullmatch(_UNDECLARED, cell.text):
            return Declaration(row.line, [])
        linked = self._linked(row)
        labels = {paths.name(path) for path in linked}
        spans = [text.strip() for text in cell.code if paths.name(text.strip("/ ")) not in labels]
        written = [text for text in spans if self._is_path(text, is_code=True)]
        if not linked and not cell.code:
            written = self._paths_in_prose(cell.text)
        elif not linked and not written and is_common and not is_address(spans[0]) and not spans[0][:1].isupper():
            written = spans[:1]  # such as `inbox`
        sources = list(dict.fromkeys((*linked, *(locate("", text) for text in written))))
        return Declaration(row.line, sources, "" if sources else cell.text)

    @cached_property
    def _targets_by_line(self) -> dict[int, list[str]]:
        markdown = self._profile.markdown
        found: dict[int, list[str]] = {}
        for link in markdown.links:
            found.setdefault(markdown.line(link.start), []).append(link.target.partition("#")[0])
        return found

    def _linked(self, row: Row) -> list[str]:
        """The targets of the local links in the row's second cell."""
        folder = paths.parent(self._profile.path)
        line = self._profile.lines[row.line - 1]
        cell = "".join(re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))[1:2])
        found = []
        for target in self._targets_by_line.get(row.line, ()):
            if target and not is_address(target) and target in cell:
                found.append(locate(folder, unquote(target)))
        for name in re.findall(r"\[\[([^\[\]|#\\]+)", cell):
            found.append(locate("", name if paths.suffix(name) or self._exists(name) else f"{name}.md"))
        return found

    def _is_path(self, text: str, *, is_code: bool) -> bool:
        """A service's name, such as Google Calendar/Tasks or Node.js, is not a path."""
        if not text or is_address(text):
            return False
        if self._exists(locate("", text)) or text.endswith("/") or text.startswith(("./", "../", "~/", "/")):
            return True
        if "/" not in text:
            return looks_like_path(text) or (is_code and text.islower() and bool(paths.suffix(text)))
        return is_code or bool(paths.suffix(text)) or self._exists(text.partition("/")[0])

    def _paths_in_prose(self, text: str) -> list[str]:
        if self._exists(locate("", text)):
            return [text]
        text = re.sub(r" \(.*\)$", "", text)
        parts = [part for part in re.split(_SEPARATOR, text) if part]
        if len(parts) > 1 and all(self._is_path(part, is_code=False) for part in parts):
            return parts
        return [text] if self._is_path(text, is_code=False) else []
