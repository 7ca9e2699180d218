"""Open the repository that a request is about, starting git a fixed number of times."""

import os
from collections.abc import Callable, Iterable
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from steergate.config import CONFIG_FILE
from steergate.engine.request import Request
from steergate.repo import kinds, paths
from steergate.repo.change import Change, merge_base, start_change
from steergate.repo.errors import CannotRun
from steergate.repo.git import Git, Running, find_root

if TYPE_CHECKING:
    from steergate.repo.repository import Repository

# What nearly every full run imports later, the most widely used first.
_USEFUL_IMPORTS = (
    "gates.links", "documents.anchors", "gates.frontmatter", "gates.content", "gates.manifests.files", "gates.bridge",
    "gates.registry", "gates.triggers", "gates.budget", "gates.pairing", "gates.parity",
)  # fmt: skip
_MOST_SIGNS = 100  # each is one search of the listing
_LONGEST_PATHSPECS = 2000  # characters. Git compares each with every path
_SKILL_FILE = "SKILL.md"  # not imported: the shortcut must not load the runtimes


def _signs(source_files: Iterable[str]) -> tuple[str, ...]:
    """If git tracks one of these paths, a rule may read the files after all.

    A skill's scripts are compared with their copies. And a sparse checkout may leave the configuration out.
    """
    folders = {folder for path in source_files for folder in paths.ancestors(path)}
    return CONFIG_FILE, *(paths.join(folder, _SKILL_FILE) for folder in sorted(folders))


class Checkout:
    def __init__(self, request: Request) -> None:
        if not os.path.isdir(request.folder):
            raise CannotRun(f"{request.folder} is not a folder")
        self.request = request
        self.folder = os.path.realpath(request.folder)
        git_root = None if request.without_git else find_root(self.folder)
        self.root = git_root or self.folder
        self.git = Git(git_root, inherit=git_root == find_root(".")) if git_root else None
        if self.git is None and (request.staged or request.since or request.new_only):
            raise CannotRun(f"--staged, --since and --new-only need a git repository, and {self.root} is in none")
        self._listings: dict[tuple[str, ...], Running] = {}
        self._others: Running | None = None
        self._wait_for_change: Callable[[], Change] = Change
        self.named = tuple(self.from_root(path) for path in request.paths)

    def __enter__(self) -> "Checkout":
        if self.git:
            self._list(self.git, self._first_to_list())
            if not self.request.follows_change and self._wants_untracked(self.git):
                self._others = self.git.start("ls-files", "--others", "--exclude-standard", "-z")
            try:
                self._wait_for_change = self._start_change(self.git)
            except BaseException:
                self.git.close()
                raise
        return self

    def _first_to_list(self) -> tuple[str, ...]:
        """If the named files are the whole change and only source code, the rest of the index is never needed."""
        signs = _signs(self.named) if self.named and self._may_only_edit_source() else ()
        return signs if sum(map(len, signs)) < _LONGEST_PATHSPECS else ()

    def _wants_untracked(self, git: Git) -> bool:
        """A dotfiles repository has a whole home folder for its work tree, and tells git not to walk it."""
        return os.path.lexists(f"{self.root}/.git") or git.answer("config", "status.showUntrackedFiles") != "no"

    def __exit__(self, *_: object) -> None:
        if self.git:
            self.git.close()

    @cached_property
    def change(self) -> Change:
        change = self._wait_for_change()
        change.is_followed = self.request.follows_change
        return change

    def from_root(self, written: str) -> str:
        """The named entry itself is not resolved: it may be a symlink to check."""
        location = os.path.normpath(os.path.join(self.folder, written))
        inside = self.root.rstrip(os.sep) + os.sep
        if not location.startswith(inside):
            location = os.path.join(os.path.realpath(os.path.dirname(location)), os.path.basename(location))
        if location.startswith(inside):
            return paths.from_os(location[len(inside) :]).replace(os.sep, "/")
        if os.path.realpath(location) == self.root:
            return ""
        raise CannotRun(f"{written} is outside {self.root}")

    def from_folder(self, path: str) -> str:
        """A repository path as the user would type it."""
        return paths.from_os(os.path.relpath(paths.location(self.root, path), self.folder)).replace(os.sep, "/")

    def _start_change(self, git: Git) -> Callable[[], Change]:
        request = self.request
        if request.since is not None:
            return start_change(git, merge_base(git, request.since), staged=request.staged)
        start, end = os.environ.get("PRE_COMMIT_FROM_REF"), os.environ.get("PRE_COMMIT_TO_REF")
        if request.changed and start and end:
            # As pre-commit does, compare the two directly when they share no history.
            base = git.answer("merge-base", "--end-of-options", start, end) or git.commit(start)
            if base is None or (head := git.commit(end)) is None:
                git.check_access()
                raise CannotRun(f"git does not know the range {start}...{end}")
            return start_change(git, base, head)
        return start_change(git)

    def _list(self, git: Git, only: tuple[str, ...] = ()) -> Running:
        """The index, or only these paths of it. Git starts at the first call."""
        if only not in self._listings:
            pathspecs = (f":(literal){paths.to_os(path)}" for path in only)
            self._listings[only] = git.start("ls-files", "--stage", "-z", "--", *pathspecs)
        return self._listings[only]

    def _may_only_edit_source(self) -> bool:
        """As far as that is known without git."""
        request = self.request
        configured = request.presets or request.config or request.settings or request.baseline
        if not request.follows_change or configured or os.path.lexists(f"{self.root}/{CONFIG_FILE}"):
            return False
        return all(map(kinds.is_source, self.named))

    def only_edits_source(self) -> bool:
        """With no configuration, no rule reads source code outside skills, so nothing more need be loaded."""
        if not self._may_only_edit_source():
            return False
        change = self.change
        if change.paths != change.edited or change.links or not change.edited.issuperset(self.named):
            return False
        signs = _signs(change.edited)
        if not all(map(kinds.is_source, change.edited)) or len(signs) > _MOST_SIGNS:
            return False
        if self.git is None:
            return True
        listed = (self._listings.get(signs) or self._list(self.git)).output()
        return not any(f"\t{sign}\0" in listed for sign in signs)

    def start_listing(self) -> None:
        """So that git lists the whole index while Python imports."""
        if self.git:
            self._list(self.git)

    def repository(self) -> "Repository":
        from steergate.repo.repository import Repository, parse_listing

        if self.git is None:
            return Repository(self.root)
        entries = parse_listing(self._list(self.git).fields())
        if self.request.staged:  # `git add -N` lists a file that the commit will not have
            for path in self.git.start("diff-files", "--diff-filter=A", "--name-only", "-z").fields():
                entries.pop(path, None)
        for module in _USEFUL_IMPORTS:
            if self._others and self._others.is_busy():  # git is still walking a large tree
                import_module(f"steergate.{module}")
        others = self._others.fields() if self._others else []
        named = (path for path in self.named if path not in entries and os.path.isfile(paths.location(self.root, path)))
        untracked = (*others, *(() if self.request.staged else named))
        return Repository(
            self.root, self.git, entries, untracked=untracked, change=self.change, from_objects=self.request.staged
        )
