"""What the profile declares: the source of each role, and the bootstrap contract. There are no fallback paths."""

import os
import re
from collections.abc import Iterator
from functools import cached_property
from urllib.parse import unquote

from steergate.documents.document import Document
from steergate.presets.jarvis.capabilities import SHAPES, CapabilityMap, Role
from steergate.presets.jarvis.pointers import imports, is_address, is_rooted, locate
from steergate.presets.system import Values
from steergate.repo import kinds, paths
from steergate.repo.errors import Unreadable
from steergate.repo.repository import read_regular_file
from steergate.toolkit.sources import section_lines
from steergate.toolkit.view import View


class Workspace:
    def __init__(self, view: View, values: Values) -> None:
        self._view = view
        self._values = values
        self.profile_path = paths.locate("", next(iter(values("jarvis-profile")), "CLAUDE.md"))
        self.profile = view.library.get(self.profile_path)

    def location(self, path: str) -> str:
        """On disk. A source may be outside the workspace, or behind a symlink that leaves it."""
        if is_rooted(path):
            return os.path.expanduser(paths.to_os(path).replace("\0", ""))
        return paths.location(self._view.repo.root, path)

    def exists(self, path: str) -> bool:
        return os.path.exists(self.location(path))

    def is_outside(self, path: str) -> bool:
        return is_rooted(path) or self._view.tree.resolve(path).kind in ("outside", "absolute")

    def open_outside(self, path: str) -> Document | Unreadable:
        self._view.checked.add(path)
        try:
            return Document(path, read_regular_file(os.path.realpath(self.location(path))))
        except Unreadable as fault:
            return fault
        except (OSError, ValueError):
            return Unreadable("file/unreadable", "the file cannot be opened")

    def read(self, path: str) -> Document | None:
        if not self.is_outside(path):
            return self._view.read(path)
        found = self.open_outside(path) if self.exists(path) else None
        return found if isinstance(found, Document) else None

    def pages_in(self, folder: str) -> Iterator[Document]:
        if self.is_outside(folder):
            top = self.location(folder)
            found = (os.path.join(inner, name) for inner, _, names in os.walk(top) for name in names)
            files = sorted(f"{folder}/{os.path.relpath(path, top).replace(os.sep, '/')}" for path in found)
        else:
            files = [seen for seen, _ in self._view.tree.walk(folder)]
        return filter(None, map(self.read, filter(kinds.is_markdown, files)))

    @cached_property
    def roles(self) -> dict[str, Role]:
        if self.profile is None:
            return {name: Role(name, []) for name in SHAPES}
        return CapabilityMap(self.profile, self.exists).roles()

    @property
    def role(self) -> Role:
        """The role that a step with `each: role` runs for."""
        name = self._values("role")[0]
        return self.roles.get(name, Role(name, []))

    @cached_property
    def contract(self) -> list[str]:
        """The bootstrap contract and then the guardrails. One that this workspace gives no sign of having is ""."""
        found: list[str] = []
        for path in self._values("jarvis-contract"):
            naming = (self.profile, *map(self._view.library.get, found))
            named = (self._named_in(document, path) for document in naming if document)
            found.append(next(filter(None, named), "") or self._unnamed(path, is_first=not found))
        return found

    def _unnamed(self, usual: str, *, is_first: bool) -> str:
        """For a file that no document calls by its usual name. The profile's word comes before the starter's path."""
        if is_first and not self.exists(usual) and (declared := self._under_bootstrap_heading()):
            return declared
        return usual if self._is_installed(usual, is_first=is_first) else ""

    def _is_installed(self, path: str, *, is_first: bool) -> bool:
        """The file's folder exists or, for the contract, the profile keeps a source under the same top folder."""
        folder, top = paths.parent(path), path.partition("/")[0]
        if self.exists(folder or path):
            return True
        return is_first and any(paths.within(role.path, top) for role in self.roles.values() if role.path)

    def _under_bootstrap_heading(self) -> str:
        """An adapted workspace names its contract as it likes, and tells Jarvis there to read it."""
        if self.profile is None:
            return ""
        markdown, section = self.profile.markdown, section_lines(self.profile, "Bootstrap")
        written = [(markdown.line(span.start), "", span.text.strip()) for span in markdown.code_spans]
        beside = paths.parent(self.profile.path)
        written += ((markdown.line(link.start), beside, unquote(link.target)) for link in markdown.links)
        written += ((line, beside, text) for line, text in imports(self.profile))
        known = {self.profile_path, *(role.path for role in self.roles.values())}
        guardrails = [paths.name(path) for path in self._values("jarvis-contract")[1:]]
        for line, folder, text in sorted(written, key=lambda each: each[0]):
            is_page = kinds.is_markdown(text) and not is_address(text) and paths.name(text) not in guardrails
            if line in section and is_page and locate(folder, text) not in known:
                return locate(folder, text)
        return ""

    def _named_in(self, document: Document, usual: str) -> str | None:
        """Where a document says that the file is."""
        name = paths.name(usual)
        if name not in document.text:
            return None
        links = (unquote(link.target.partition("#")[0]) for link in document.markdown.links)
        words = (word.rstrip(".") for word in re.findall(r"[\w~./:-]+", document.markdown.prose))
        for written in (*(span.text.strip() for span in document.markdown.code_spans), *links, *words):
            if paths.name(written) == name and not is_address(written):
                readings = [locate(folder, written) for folder in ("", paths.parent(document.path))]
                if "/" not in written or usual.endswith(written):
                    readings.insert(0, usual)
                return next(filter(self.exists, readings), readings[0])
        return usual

    def page(self, role: str) -> Document | None:
        """The role's source, if that is a Markdown file."""
        path = self.roles[role].path if role in self.roles else None
        return self.read(path) if path and kinds.is_markdown(path) else None

    def shared_pages(self) -> list[Document]:
        """The bootstrap contract, the guardrails and the profile."""
        pages = (self.read(path) for path in (*self.contract, self.profile_path) if path)
        return [page for page in pages if page]

    def is_missing(self, path: str) -> bool:
        """A missing source or contract has its own finding."""
        if self.exists(path):
            return False
        declared = (source for role in self.roles.values() for each in role.declarations for source in each.sources)
        return path not in (*declared, *self.contract)
