"""Which findings a run reports, and how much it must read to find them."""

from collections.abc import Iterable
from functools import cached_property

from steergate.engine.request import Request
from steergate.findings.finding import Finding
from steergate.repo import kinds, paths
from steergate.repo.repository import Repository
from steergate.repo.tree import FOLDER
from steergate.runtimes import INSTRUCTION_NAMES
from steergate.runtimes.spec.conventions import SKILL_FILE
from steergate.toolkit.view import Focus, Site

_MANIFESTS = ("plugin.json", "marketplace.json", "gemini-extension.json")
_HAND_PICKED = 100  # more unchanged files than this are a batch of --all-files, whose other batches cover the rest
_SHORTEST_COMMAND_LINE = 30_000  # characters, on Windows. A runner splits only a longer list


class Scope:
    def __init__(
        self, repository: Repository, request: Request, named: Iterable[str], own_files: Iterable[str | None]
    ) -> None:
        """`own_files` are the configuration and the baseline."""
        self._repo = repository
        self.change = repository.change
        self.follows_change = request.follows_change
        self.given = set(named)
        if request.follows_change and not request.changed and not self.given:
            self.given = self.change.paths - self.change.removed
        if not request.follows_change:
            self.given |= {repository.tree.resolve(path).path for path in self.given}
        self._has_folders = any(repository.tree.mode(path) in (FOLDER, None) for path in self.given)
        self.written: set[str] = set()  # by fixes
        # A runner names files that the change does not touch only under --all-files or --files.
        self._unchanged = self.given - self.change.paths if request.changed else set()
        self.looks_elsewhere = request.follows_change and len(self._unchanged) <= _HAND_PICKED
        self.is_whole = not request.follows_change and not self.given
        self._is_widened = request.follows_change and self._widens(self.change.paths.intersection(own_files))
        self._delegates: dict[str, str | None] = {}
        self._all_reminders = request.all_reminders or request.as_doctor or repository.git is None
        self._named_by_hand = set() if request.changed else self.given - {""}

    def _widens(self, reconfigured: set[str]) -> bool:
        """A change to the configuration or the baseline brings in every other file, but in only one batch."""
        if not reconfigured or not self.looks_elsewhere:
            return False
        named = reconfigured - self.change.removed
        if not named or min(named) in self.given:
            return True
        # The runner's `exclude` may hide the file from every batch, so a call that can be the only one widens too.
        return not self._unchanged and sum(len(path) + 1 for path in self.change.paths) < _SHORTEST_COMMAND_LINE

    def covers(self, path: str) -> bool:
        if self.is_whole or path in self.given:
            return True
        if self._is_widened and (path not in self.change.paths or path in self.change.removed):
            return True
        if self._has_folders and not self.given.isdisjoint(paths.ancestors(path)):
            return True
        return bool(self._unchanged) and self._delegate(path) in self._unchanged

    def _delegate(self, path: str) -> str | None:
        """For a folder or a missing path, which a runner never names: the file whose batch reports on it."""
        if self._repo.tracked.mode(path) not in (FOLDER, None):
            first = self._first_file("")
            return first if first in self._unchanged and not self._repo.disk.mode(path) else None
        return next(filter(None, map(self._first_file, paths.lineage(path)[::-1])), None)

    def _first_file(self, folder: str) -> str | None:
        if folder not in self._delegates:
            files = (path for path in self._repo.tracked.under(folder) if path not in self.change.paths)
            self._delegates[folder] = next(filter(self._repo.disk.mode, files), None)
        return self._delegates[folder]

    @cached_property
    def _touched(self) -> set[str]:
        """The change's paths, the folders that came or went with it, and the folders that hold those."""
        tree, added = self._repo.tracked, self.change.added
        holders = {folder for path in added for folder in paths.ancestors(path) if folder}
        folders = {folder for folder in holders if added.issuperset(tree.under(folder))}
        folders |= {path for path in self.change.emptied - self.change.removed if not tree.mode(path)}
        return self.change.paths | folders | {paths.parent(folder) for folder in folders if "/" in folder}

    def reports(self, finding: Finding) -> bool:
        involved = finding.involved
        if finding.is_reminder and not (self._all_reminders or any(map(self._is_worked_on, involved))):
            return False
        if self.covers(finding.path) or not self.written.isdisjoint(involved):
            return True
        if not self.follows_change:
            return any(map(self.covers, involved))
        if not self.looks_elsewhere:
            return False
        if finding.always:
            return True
        return self.is_elsewhere(finding) and not self._touched.isdisjoint(involved)

    def _is_worked_on(self, path: str) -> bool:
        return not self._named_by_hand.isdisjoint(paths.lineage(path)) or self._repo.is_worked_on(path)

    def is_elsewhere(self, finding: Finding) -> bool:
        """A file in the change is reported by the batch that is given it, so that nothing is printed twice."""
        return finding.path not in self.change.paths or finding.path in self.change.removed

    def has_far_effects(self, site: Site) -> bool:
        """Whether the change can break a file that does not refer to it, as by making that one a steering file."""
        change = self.change
        others = [path for path in change.paths if not kinds.is_source(path)]
        return bool(change.links) or any(path in change.removed or self._shapes_roles(site, path) for path in others)

    def _shapes_roles(self, site: Site, path: str) -> bool:
        """Whether this file may decide what other files are, or under which name they load."""
        name, model = paths.name(path), site.model
        if name in INSTRUCTION_NAMES or path in model.maybe_loaded:
            return True
        if not kinds.is_markdown(path):
            return "/." in f"/{path}" or name.endswith(_MANIFESTS) or any(path == it.manifest for it in model.plugins)
        if name != SKILL_FILE:
            return False
        folder, document = paths.parent(path), site.library.get(path)
        if path in self.change.added:
            return not self.change.added.issuperset(self._repo.tracked.under(folder))
        # If the skill's name is not its folder's, the name may just have changed, and a list may hold the old one.
        if document is None or f"\nname: {paths.name(folder)}\n" in document.text[: document.body_start]:
            return False
        return document.field("name").text not in ("", paths.name(folder))

    def focus(self, site: Site) -> Focus:
        if self.is_whole or self._is_widened or self.written:
            return Focus()
        if not self.follows_change:
            return Focus(self.covers)
        if not self.looks_elsewhere:
            return Focus(self.covers, paths_changed=False, cites=False)
        if self.has_far_effects(site):
            return Focus()
        changed = self.change.paths
        return Focus(
            wanted=lambda path: path in changed or self.covers(path),
            paths_changed=changed != self.change.edited,
            cites=bool(changed),
        )
