"""Signs, in a change itself, that its author chose a loss.

A chosen loss is one that the change deals with: it names the thing, rewrites it, or gives it another reader. In an
accident only the cause changes, or the thing goes where no runtime looks.
"""

import re
from functools import cached_property

from steergate.loading.losses.states import POINTER_BYTES, Lost, States
from steergate.repo import kinds, paths
from steergate.runtimes import INSTRUCTION_NAMES, RUNTIME_FOLDERS, RUNTIMES
from steergate.runtimes.spec.conventions import SHARED_FILE, SHARED_FOLDER, SKILL_FILE

_WORD = re.compile(r"[\w-]+(?:\.[\w-]+)*")
_WITH_OWN_FILE = ("skill", "subagent", "command", "file")


class Intent:
    def __init__(self, states: States) -> None:
        self._states = states
        self._struck_words: dict[str, set[str]] = {}
        self._replaced: dict[str, bool] = {}

    def is_shown(self, lost: Lost) -> bool:
        return (
            self._is_struck_out(lost)
            or (self.is_replaced(lost) and self._is_seen(lost))
            or self._is_for_another(lost)
            or self._is_published(lost)
            or self._is_linked_to(lost)
        )

    def leaves_no_doubt(self, lost: Lost) -> bool:
        """The change leaves no doubt, and there is nothing to tell its author."""
        return self._is_left_to_its_owner(lost) or self._is_unlinked_on_purpose(lost) or self._is_installed(lost)

    def _is_installed(self, lost: Lost) -> bool:
        """In dotfiles, an installer decides where a moved file or symlink ends up."""
        return lost.cause in self._old_names and (self._states.before.is_dotfiles or self._states.after.is_dotfiles)

    def _is_unlinked_on_purpose(self, lost: Lost) -> bool:
        """In dotfiles, deleting a skill's symlink uninstalls it. Elsewhere, instructions may take a symlink's place
        by saying where to read."""
        before, after = self._states.before, self._states.after
        if lost.kind == "file" or not before.tree.is_link(lost.cause) or after.tree.mode(lost.cause):
            return False
        target = before.tree.resolve(lost.cause).path
        if after.is_dotfiles and paths.join(target, SKILL_FILE) == lost.path:
            return True
        was_named, is_named = self._states.mentions(f"{target}/")
        return lost.kind == "command" and is_named > 0 and not was_named

    def _is_left_to_its_owner(self, lost: Lost) -> bool:
        """The import of another runtime's rule is struck out, and the rule stays where that runtime loads it."""
        after = self._states.after
        if after.listed or lost.kind != "file" or not kinds.is_markdown(lost.cause):
            return False
        readers = {part.folder.runtime for part in after.parts if part.real.path == lost.path}
        return _owner(lost.path) in readers - {None, lost.runtime} and self._is_struck_out(lost)

    @cached_property
    def _old_names(self) -> dict[str, str]:
        return {new: old for old, new in self._states.change.renamed.items()}

    def _is_struck_out(self, lost: Lost) -> bool:
        """An edit deletes the name of this very thing, or of its plugin, from a list or from among the imports."""
        states = self._states
        is_edit = lost.cause in states.change.edited and lost.cause not in states.change.links
        is_instructions = paths.name(lost.path) in INSTRUCTION_NAMES or lost.path in states.after.instructions
        is_main_way = paths.name(lost.path) == SHARED_FILE or (is_instructions and kinds.is_markdown(lost.cause))
        if not is_edit or is_main_way:
            return False
        if lost.cause not in self._struck_words:
            documents = (model.library.get(lost.cause) for model in (states.before, states.after))
            old, new = (set(_WORD.findall(it.text if it else "")) for it in documents)
            self._struck_words[lost.cause] = old - new
        named = [states.before.plugin_root(lost.path) or ""]
        if lost.kind in _WITH_OWN_FILE:
            named += (path.removesuffix(f"/{SKILL_FILE}") for path in (lost.path, *lost.importers))
            if lost.path in states.change.edited:  # then the name of a folder above it is as good as its own
                named += paths.ancestors(lost.path)
        return not self._struck_words[lost.cause].isdisjoint(map(paths.name, named))

    def is_replaced(self, lost: Lost) -> bool:
        """Where a symlink led to it, or a new file hides it, there is now other text to load."""
        states = self._states
        is_new_file = lost.cause in states.change.added and lost.cause not in self._old_names
        is_override = ".override." in paths.name(lost.cause)  # which is often taken for an addition
        if is_override or not (is_new_file or states.before.tree.is_link(lost.cause)):
            return False
        if lost.cause not in self._replaced:
            self._replaced[lost.cause] = self._leads_to_new_text(lost.cause)
        return self._replaced[lost.cause]

    def _is_seen(self, lost: Lost) -> bool:
        """Tools write over the symlink to a whole folder, or to AGENTS.md, and then nobody sees what goes."""
        tree = self._states.before.tree
        if not tree.is_link(lost.cause) or lost.path in self._states.change.edited:
            return True
        way = (it.removesuffix(f"/{SKILL_FILE}") for it in (lost.path, *lost.importers))
        return tree.resolve(lost.cause).path in way and paths.name(lost.path) != SHARED_FILE

    def _leads_to_new_text(self, path: str) -> bool:
        after = self._states.after
        real = after.tree.resolve(path)
        files = after.tree.under(real.path) if real.kind == "folder" else [real.path]
        new = (file for file in files if file not in self._old_names and not after.tree.is_link(file))
        documents = (after.library.get(file) for file in new if file in self._states.change.paths)
        return any(it and len(it.data) >= POINTER_BYTES for it in documents)

    def _is_for_another(self, lost: Lost) -> bool:
        """It moves to another runtime's own place, or the change is to such a place.

        What was in a shared place was for all, unless the instructions now give the new place. Where the configuration
        lists the runtimes, everything is for all.
        """
        states = self._states
        old = self._old_names.get(lost.cause, lost.cause)
        was_shared = paths.name(old) == SHARED_FILE or SHARED_FOLDER in old.split("/")
        if old in states.change.added or states.after.listed:
            return False
        if self._is_handed_over(lost):
            return True
        return not was_shared and _owner(lost.cause) not in (None, lost.runtime)

    def _is_handed_over(self, lost: Lost) -> bool:
        """A skill moves to a folder or a plugin that is another runtime's alone, and the instructions say so."""
        after = self._states.after
        if lost.path not in self._old_names or lost.path not in after.placed_skills:
            return False
        root = after.plugin_root(lost.path)
        owners = {it.runtime for it in after.plugins if it.root == root} if root else {_owner(lost.path)}
        if not owners.isdisjoint((None, lost.runtime)):
            return False
        was_named, is_named = self._states.mentions(f"{root or paths.parent(paths.parent(lost.path))}/")
        return is_named > was_named

    def _is_linked_to(self, lost: Lost) -> bool:
        """A rule moves, and a page that the runtime is sent to links to its new place. It is read on demand."""
        after, old = self._states.after, self._old_names.get(lost.path)
        if lost.kind != "file" or old is None or paths.name(old) in INSTRUCTION_NAMES:
            return False
        loaded = (after.library.get(it.real.path) for it in after.loader.load(lost.runtime, "").loaded)
        text = "\n".join(it.text for it in loaded if it)
        pages = (after.library.get(it) for it in self._states.change.paths if kinds.is_markdown(it) and it in text)
        return any(it and f"{paths.name(lost.path)})" in it.text for it in pages)

    def _is_published(self, lost: Lost) -> bool:
        """A project's skill moves to a collection, or a plugin's skill out of one and into a folder of another kind."""
        states, old = self._states, self._old_names.get(lost.path, "")
        places, above = states.before.placed_skills.get(old, ()), paths.parent(paths.parent(lost.path))
        if not places or lost.path in states.after.placed_skills or states.is_misspelt(old):
            return False
        if not RUNTIME_FOLDERS.isdisjoint(above.split("/")):
            return False  # it is still meant for that runtime
        if any(not it.folder.named_in and not it.folder.plugin for it in places):
            return True
        leaves_collection = "skill" in paths.parent(paths.parent(old)).lower() and "skill" not in above.lower()
        return leaves_collection and above != states.after.plugin_root(lost.path)


def _owner(path: str) -> str | None:
    """The runtime whose own file this is, or in whose own folder it lies."""
    signs = ((runtime.id, sign.rstrip("/")) for runtime in RUNTIMES.values() for sign in runtime.signs)
    return next((runtime for runtime, sign in signs if f"/{sign}/" in f"/{path}/"), None)
