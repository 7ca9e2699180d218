"""One state of a repository: its paths, their contents and the change that led to it."""

import os
import stat
from functools import cached_property

from steergate.repo import paths
from steergate.repo.change import Change
from steergate.repo.errors import Unreadable
from steergate.repo.git import Git, too_large
from steergate.repo.globs import Globs
from steergate.repo.limits import MAX_FILE_BYTES
from steergate.repo.tree import (
    FILE,
    FOLDER,
    LINK,
    REGULAR,
    SUBMODULE,
    UNKNOWN_TARGET,
    DiskTree,
    LinkTarget,
    ListedTree,
    Planned,
    Tree,
    disk_mode,
)

# A symlink or pipe that took a tracked file's place must be neither followed nor waited for.
_OPEN = os.O_RDONLY | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


def read_regular_file(location: str) -> bytes:
    descriptor = os.open(location, _OPEN)
    try:
        status = os.fstat(descriptor)
        if not stat.S_ISREG(status.st_mode):
            raise FileNotFoundError(location)
        if status.st_size > MAX_FILE_BYTES:
            raise too_large(status.st_size)
        return os.read(descriptor, status.st_size)
    finally:
        os.close(descriptor)


def parse_listing(lines: list[str]) -> dict[str, str]:
    """Path to `MODE OBJECT ...`, from `ls-files --stage`. Every line has its tab in the same column."""
    tab = lines[0].index("\t") if lines else 0
    return {line[tab + 1 :]: line for line in lines}


def commit_entries(git: Git, commit: str) -> dict[str, str]:
    """Path to `MODE OBJECT`."""
    lines = (line.partition("\t") for line in git.start("ls-tree", "-r", "-z", "--full-tree", commit).fields())
    return {path: " ".join(summary.split()[::2]) for summary, _, path in lines}


class Repository:
    """With `entries`, git decides what exists; without, the folder on disk does."""

    def __init__(
        self,
        root: str,
        git: Git | None = None,
        entries: dict[str, str] | None = None,
        *,
        untracked: tuple[str, ...] = (),
        change: Change | None = None,
        from_objects: bool = False,
        planned: Planned | None = None,
    ) -> None:
        self.root = root
        self.git = git
        self.change = change or Change()
        self.from_objects = from_objects
        self.planned = planned or {}
        self.disk = DiskTree(root, self.planned)
        self._entries = entries
        self._targets: dict[str, str] = {}
        self.unfetched_links: dict[str, Unreadable] = {}
        self._ignore_files: dict[str, Globs] = {}
        self.untracked = {path: mode for path in untracked if (mode := self._untracked_mode(path))}
        self.tracked: Tree = self.disk if entries is None else ListedTree(entries, self._target)
        self.tree: Tree = self.tracked
        if entries is not None and self.untracked:
            loose = {path.rstrip("/"): mode for path, mode in self.untracked.items()}
            self.tree = ListedTree({**entries, **loose}, self._target)

    @classmethod
    def at_commit(cls, git: Git, commit: str) -> "Repository":
        return cls(git.root, git, commit_entries(git, commit), from_objects=True)

    def _untracked_mode(self, path: str) -> str | None:
        return SUBMODULE if path.endswith("/") else self.disk.mode(path)  # git lists a nested clone as `name/`

    @cached_property
    def on_disk(self) -> "Repository":
        """The same folder as it is on disk, with ignored and per-user files."""
        if self._entries is None:
            return self
        return Repository(self.root, self.git, change=self.change, planned=self.planned)

    def after(self, written: Planned) -> "Repository":
        """This state once fixes have written these files (None deletes). Created files count as tracked."""
        entries = self._entries
        if entries is not None:
            entries = {path: entry for path, entry in entries.items() if written.get(path, b"") is not None}
            for path, contents in written.items():
                if contents is not None and path not in self.untracked and not self.ignores(path):
                    entries.setdefault(path, LINK if isinstance(contents, LinkTarget) else FILE)
        return Repository(
            self.root,
            self.git,
            entries,
            untracked=tuple(self.untracked),
            change=self.change,
            from_objects=self.from_objects,
            planned={**self.planned, **written},
        )

    def seen_from(self, path: str) -> Tree:
        """The paths that a file may rely on. A tracked file may rely only on tracked files."""
        return self.tree if path in self.untracked else self.tracked

    def is_worked_on(self, path: str) -> bool:
        """In the change, untracked, or edited and not yet staged."""
        return path in self.change.paths or path in self.untracked or path in self._unstaged

    @cached_property
    def _unstaged(self) -> set[str]:
        if self.git is None or self.from_objects:
            return set()
        return set(self.git.start("ls-files", "--modified", "-z").fields())

    def is_copy(self, path: str) -> bool:
        """Whether a file that the change leaves alone has the same contents in git."""
        return any(it in self._unchanged_objects for it in (self._entries or {}).get(path, "").split()[1:2])

    @cached_property
    def _unchanged_objects(self) -> set[str]:
        entries = (entry.split() for path, entry in (self._entries or {}).items() if path not in self.change.paths)
        return {fields[1] for fields in entries if len(fields) > 1}

    def _blob(self, path: str) -> bytes:
        entry = (self._entries or {}).get(path, "").split()
        if self.git is None or len(entry) < 2:
            raise Unreadable("file/unreadable", "the path is not a regular file")
        return self.git.blob(entry[1])

    def _from_disk(self, path: str) -> bytes | None:
        """None if no regular file is there."""
        if self.disk.mode(paths.parent(path)) != FOLDER:  # never through a folder that became a symlink
            return None
        location = paths.location(self.root, path)
        try:
            return read_regular_file(location)
        except OSError as error:
            if disk_mode(location) in REGULAR:
                raise Unreadable("file/unreadable", error.strerror or str(error)) from error
        return None

    def _from_git(self, path: str) -> bytes:
        """A filter's program is never run, so the work tree's copy of a filtered file is read instead."""
        stored = self._blob(path)
        try:
            checked_out = self._from_disk(path)
        except Unreadable:
            return stored
        if stored == checked_out or self.git is None or path not in self.git.filtered:
            return stored
        if checked_out is None:
            raise Unreadable("file/unavailable", "the file is not checked out, and git stores it through a filter")
        return checked_out

    def _reads_disk(self, path: str) -> bool:
        return not self.from_objects or path in self.untracked or path in self.planned

    def read(self, path: str) -> bytes:
        """A regular file's bytes: from disk, or from git when it is absent there or staged contents are wanted."""
        if (planned := self.planned.get(path)) is not None:
            return planned
        if self._reads_disk(path) and (contents := self._from_disk(path)) is not None:
            return contents
        return self._from_git(path)

    def has_only_lf(self, path: str) -> bool:
        """Whether git stores this file with LF line ends only."""
        try:
            return b"\r\n" not in self._blob(path)
        except Unreadable:
            return False

    def _target(self, link: str) -> str:
        if link not in self._targets:
            if self._reads_disk(link) and self.disk.mode(link) == LINK:
                self._targets[link] = self.disk.target(link)
            else:
                try:
                    self._targets[link] = self._blob(link).decode("utf-8", "surrogateescape")
                except Unreadable as fault:
                    self._targets[link] = UNKNOWN_TARGET
                    self.unfetched_links[link] = fault
        return self._targets[link]

    def _ignore_file(self, folder: str) -> Globs:
        if folder not in self._ignore_files:
            path = paths.join(folder, ".gitignore")
            try:
                contents = self.read(path) if self.tree.mode(path) in REGULAR else b""
            except Unreadable:
                contents = b""
            self._ignore_files[folder] = Globs.from_gitignore(contents)
        return self._ignore_files[folder]

    def ignores(self, path: str, *, folder: bool = False) -> bool:
        """By the repository's own .gitignore files, so that the answer is the same on every machine."""
        holders = [""]
        for step in paths.lineage(path)[1:]:
            for holder in reversed(holders):
                rest = paths.below(step, holder)
                verdict = self._ignore_file(holder).verdict(rest, folder=folder or step != path)
                if verdict:
                    return True
                if verdict is not None:
                    break
            if self.tree.mode(step) == FOLDER:
                holders.append(step)
        return False
