"""Which paths exist, and where symlinks lead, without asking the operating system to follow one."""

import os
import stat
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from steergate.repo import paths
from steergate.repo.limits import MAX_LINK_HOPS, MAX_PATH_LENGTH

FILE, EXECUTABLE, LINK, SUBMODULE, FOLDER = "100644", "100755", "120000", "160000", "040000"
REGULAR = (FILE, EXECUTABLE)
_PLAIN_KINDS: dict[str | None, str] = {FILE: "file", EXECUTABLE: "file", FOLDER: "folder"}


UNKNOWN_TARGET = "\0"  # of a symlink that a partial clone has not fetched


class LinkTarget(bytes):
    """The contents of a planned file that is a symlink."""


Planned = dict[str, bytes | None]  # the files that fixes write, by path; None deletes one


class Resolved(NamedTuple):
    path: str  # the real path; when it is missing, where it would be
    kind: str  # file, folder, submodule, missing, loop, absolute or outside
    links: tuple[str, ...] = ()  # the symlinks crossed

    @property
    def exists(self) -> bool:
        return self.kind in ("file", "folder", "submodule")


class Tree(ABC):
    def __init__(self) -> None:
        self._resolved: dict[str, Resolved] = {}

    @abstractmethod
    def mode(self, path: str) -> str | None:
        """The git mode of the entry itself. No symlink is followed, not even in a parent."""

    @abstractmethod
    def under(self, folder: str) -> list[str]:
        """Every entry below a real folder that is not itself a folder, sorted."""

    @abstractmethod
    def target(self, link: str) -> str:
        """A symlink's target, as written."""

    @cached_property
    def links(self) -> set[str]:
        return {path for path in self.under("") if self.mode(path) == LINK}

    def is_link(self, path: str) -> bool:
        return self.mode(path) == LINK

    @abstractmethod
    def names(self, folder: str) -> list[str]:
        """The entries directly in a real folder."""

    def resolve(self, path: str) -> Resolved:
        found = self._resolved.get(path)
        if found is None:
            kind = _PLAIN_KINDS.get(self.mode(path))
            found = self._resolved[path] = Resolved(path, kind) if kind else self._follow(path)
        return found

    def _follow(self, path: str) -> Resolved:
        current, kind = "", "folder"
        links: tuple[str, ...] = ()
        pending = path.split("/")[::-1]
        while pending:
            part = pending.pop()
            if kind == "file":
                return Resolved("/".join((current, part, *pending[::-1])), "missing", links)
            if part in ("", "."):
                continue
            if part == "..":
                if not current:
                    return Resolved("/".join((part, *pending[::-1])), "outside", links)
                current = paths.parent(current)
                continue
            entry = paths.join(current, part)
            mode = self.mode(entry)
            if mode == LINK:
                links += (entry,)
                target = self.target(entry)
                if target == UNKNOWN_TARGET:  # like a submodule, it cannot be entered, and any path into it passes
                    return Resolved(paths.locate(entry, "/".join(pending[::-1]).lstrip("/")), "submodule", links)
                if len(links) > MAX_LINK_HOPS:
                    return Resolved(entry, "loop", links)
                if target.startswith(("/", "\\")) or target[1:3] in (":/", ":\\"):
                    return Resolved(target, "absolute", links)
                pending += target.split("/")[::-1]
            elif mode is None or mode == SUBMODULE:
                rest = "/".join(pending[::-1]).lstrip("/")
                return Resolved(paths.locate(entry, rest), "submodule" if mode else "missing", links)
            else:
                current, kind = entry, "folder" if mode == FOLDER else "file"
        return Resolved(current, kind, links)

    def walk(self, folder: str, ending: str = "") -> Iterator[tuple[str, Resolved]]:
        """Each file that a program finds below `folder`: its path as seen from there, and where it really is."""
        start = self.resolve(folder)
        pending = [(folder, start)] if start.kind == "folder" else []
        entered = {start.path}
        while pending:
            seen_as, real = pending.pop()
            for entry in self.under(real.path):
                if not entry.endswith(ending) and not self.is_link(entry):
                    continue
                path = paths.join(seen_as, paths.below(entry, real.path))
                found = self.resolve(entry)
                if real.links:
                    found = found._replace(links=real.links + found.links)
                if found.kind == "file" and path.endswith(ending):
                    yield path, found
                elif found.kind == "folder" and found.path not in entered:
                    entered.add(found.path)
                    pending.append((path, found))


class ListedTree(Tree):
    """A tree from one listing: git's index or a commit. Each entry's value starts with its mode."""

    def __init__(self, entries: dict[str, str], target: Callable[[str], str]) -> None:
        super().__init__()
        self.entries = entries
        self._target = target
        self._sorted = sorted(entries)
        self._names: dict[str, list[str]] = {}

    def mode(self, path: str) -> str | None:
        if entry := self.entries.get(path):
            return entry[:6]
        inside = f"{path}/"
        at = bisect_left(self._sorted, inside)
        return FOLDER if not path or (at < len(self._sorted) and self._sorted[at].startswith(inside)) else None

    def under(self, folder: str) -> list[str]:
        if not folder:
            return self._sorted
        # "0" is the character after "/".
        return self._sorted[bisect_left(self._sorted, f"{folder}/") : bisect_left(self._sorted, f"{folder}0")]

    def names(self, folder: str) -> list[str]:
        if folder not in self._names:
            self._names[folder] = self._find_names(folder)
        return self._names[folder]

    def _find_names(self, folder: str) -> list[str]:
        below = self.under(folder)
        found = []
        at = 0
        while at < len(below):
            name, slash, _ = paths.below(below[at], folder).partition("/")
            found.append(name)
            at = bisect_left(below, f"{paths.join(folder, name)}0", at) if slash else at + 1
        return list(dict.fromkeys(found))

    def target(self, link: str) -> str:
        return self._target(link)

    @cached_property
    def links(self) -> set[str]:
        return {path for path, entry in self.entries.items() if entry[1] == LINK[1]}

    def is_link(self, path: str) -> bool:
        return path in self.links


def disk_mode(location: str) -> str | None:
    """The mode that git would record. Devices and pipes have none."""
    try:
        mode = os.lstat(location).st_mode
    except (OSError, ValueError):
        return None
    if stat.S_ISREG(mode):
        return EXECUTABLE if mode & stat.S_IXUSR or os.name == "nt" else FILE
    if stat.S_ISDIR(mode):
        return FOLDER
    return LINK if stat.S_ISLNK(mode) else None


class DiskTree(Tree):
    """A folder as it is on disk, read only where asked. `planned` files count as written, or as deleted."""

    def __init__(self, root: str, planned: Planned | None = None) -> None:
        super().__init__()
        self._root = root
        self._planned = planned or {}
        self._modes: dict[str, str | None] = {"": FOLDER}
        self._below: dict[str, list[str]] = {}
        for path, contents in self._planned.items():
            if contents is None:
                self._modes[path] = None
                continue
            self._modes.update(dict.fromkeys(paths.ancestors(path), FOLDER))
            if isinstance(contents, LinkTarget):
                self._modes[path] = LINK
            else:
                self._modes[path] = disk_mode(paths.location(root, path)) or FILE

    def mode(self, path: str) -> str | None:
        if len(path) > MAX_PATH_LENGTH:
            return None
        unknown = []
        entry = path
        while entry not in self._modes:
            unknown.append(entry)
            entry = paths.parent(entry)
        for entry in reversed(unknown):
            inside = self._modes[paths.parent(entry)] == FOLDER and paths.name(entry) not in ("", ".", "..", ".git")
            self._modes[entry] = disk_mode(paths.location(self._root, entry)) if inside else None
            if not inside:
                return None
        return self._modes[path]

    def names(self, folder: str) -> list[str]:
        if self.mode(folder) != FOLDER:
            return []
        try:
            found = set(map(paths.from_os, os.listdir(paths.location(self._root, folder))))
        except OSError:
            found = set()
        for path in self._planned:
            if paths.within(paths.parent(path), folder):
                found.add(paths.below(path, folder).partition("/")[0])
        return sorted(name for name in found if self.mode(paths.join(folder, name)))

    def under(self, folder: str) -> list[str]:
        if folder not in self._below:
            found = []
            pending = [folder]
            while pending:
                current = pending.pop()
                for name in self.names(current):
                    path = paths.join(current, name)
                    if self.mode(path) != FOLDER:
                        found.append(path)
                    elif name != "node_modules":  # never checked, and often most of the disk
                        pending.append(path)
            self._below[folder] = sorted(found)
        return self._below[folder]

    def target(self, link: str) -> str:
        if planned := self._planned.get(link):
            return planned.decode("utf-8", "surrogateescape")
        return paths.from_os(os.readlink(paths.location(self._root, link))).replace(os.sep, "/")
