"""The repository before and after a change, and what became of a path between the two."""

import re
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from steergate.loading.causes import Why
from steergate.loading.model import Model
from steergate.loading.plugins import Plugin
from steergate.repo import paths

ON_PURPOSE = (Why.CONDITIONAL, Why.EXCLUDED, Why.EMPTY, Why.TURNED_OFF)
_RETIRED = re.compile(
    r"example|sample|template|archiv|backup|disabled|deprecated|legacy|unused|inactive|retired|i18n|locales|translations"
    r"|(?<![a-z])(?:bak|bk|old|orig|dist|off|docs?|tmpl|tpl)(?![a-z])|(?<![^/])\.?_"
)
POINTER_BYTES = 200  # a smaller file may only point to another, and say nothing of its own
_NEAR_SPELLING = 0.8  # `agent` and `subagents` are this close to `agents`


class Lost(NamedTuple):
    runtime: str
    kind: str  # skill, subagent, command, hook, server, plugin, marketplace or file
    name: str
    path: str  # where it is now
    cause: str  # the path whose change took it away
    client: str = ""  # the only one of the runtime's clients that is known to have read it
    broken: tuple[str, ...] = ()  # the symlinks and manifests on the way to it in which another rule may see the fault
    importers: tuple[str, ...] = ()  # the imported files through which it was imported in turn
    namesake: str = ""  # the file that has its new name already, and is loaded instead
    is_chosen: bool = False  # the change itself shows that its author chose this
    is_doubtful: bool = False  # it shows a choice, but not that its author saw the loss


class States:
    def __init__(self, before: Model, after: Model) -> None:
        self.before = before
        self.after = after
        self.change = after.library.repository.change
        packaged = {plugin.runtime for plugin in after.plugins if plugin.format.section}  # its only sign may be this
        self.runtimes = [runtime for runtime in before.runtimes if runtime in after.in_use or runtime in packaged]

    @cached_property
    def rewritten(self) -> set[str]:
        """The manifests of each plugin of which one is edited. Whoever also moves its parts chooses who gets them."""
        roots = {plugin.root for plugin in self.before.plugins if plugin.manifest in self.change.edited}
        return {plugin.manifest for plugin in self.before.plugins if plugin.root in roots}

    def is_delisted(self, plugin: Plugin | None) -> bool:
        """Whether a plugin was only a marketplace's entry, which now names a remote source or, if the plugin has no
        folder of its own, is deleted."""
        if plugin is None or not plugin.is_entry or self.now(plugin.manifest) not in self.change.edited:
            return False
        return self._is_remote.get((plugin.runtime, plugin.name), plugin.root == plugin.marketplace_root)

    @cached_property
    def _is_remote(self) -> dict[tuple[str, str], bool]:
        """By runtime and name, for each entry."""
        entries = ((it, entry) for it in self.after.marketplaces for entry in it.settings["plugins"].elements())
        return {(it.runtime, entry["name"].text): not it.source(entry).text for it, entry in entries}

    def mentions(self, text: str) -> tuple[int, int]:
        """How often the instruction files that the change touches held a text before it, and how often they do now."""
        old, new = (sum(it.count(text) for it in texts) for texts in self._changed_instructions)
        return old, new

    @cached_property
    def _changed_instructions(self) -> list[list[str]]:
        changed = self.change.paths.intersection(self.after.instructions)
        return [[it.text for it in map(model.library.get, changed) if it] for model in (self.before, self.after)]

    def now(self, path: str) -> str:
        return self.after.tree.resolve(self.change.renamed.get(path, path)).path

    def first_changed(self, suspects: list[str]) -> str:
        """The last suspect is the thing itself."""
        changed = next((path for path in suspects if path in self.change.paths), suspects[-1])
        return self.change.renamed.get(changed, changed)

    def is_kept(self, path: str) -> bool:
        """Whether a file still exists, and its new name, if it has one, does not say that it is put aside."""
        new = self.now(path)
        if self.after.tree.resolve(new).kind != "file":
            return False
        new_words = set(_RETIRED.findall(new.lower())) - set(_RETIRED.findall(path.lower()))
        # In dotfiles, an installer decides where a file ends up.
        return new == path or (self.after.is_live(new) and not new_words and not self.after.is_dotfiles)

    def is_misspelt(self, path: str) -> bool:
        """Whether a rename changed one name in the path by a few letters, as from agents/ to agent/."""
        old, new = path.split("/"), self.change.renamed.get(path, path).split("/")
        changed = [(a, b) for a, b in zip(old, new, strict=False) if a != b]
        if len(old) != len(new) or len(changed) != 1 or not self.is_kept(path):
            return False
        a, b = (name.lower() for name in changed[0])
        if a == f".{b}":
            return False  # claude/ in place of .claude/ is a source from which something installs
        return SequenceMatcher(None, a, b).ratio() >= _NEAR_SPELLING or paths.stem(a) == paths.stem(b)
