"""Which instruction files a runtime gets when it starts in a folder."""

import re
from collections.abc import Iterator

from steergate.documents.document import Document
from steergate.loading.causes import Cause, Why
from steergate.loading.expansion import Chain, Expander, Loaded, SettingsLookup, Skipped
from steergate.loading.inventory import Inventory, PartFolder
from steergate.repo import paths
from steergate.repo.globs import Globs, expanded
from steergate.repo.tree import Tree
from steergate.runtimes import RUNTIMES
from steergate.runtimes.spec.instructions import Instructions

_ONLY_MARKUP = rb"(?s)(?:---[ \t]*\n(?>.*?---))?(?:\s|<!--(?>.*?-->))*+"


class Loader(Expander):
    def __init__(self, inventory: Inventory, tree: Tree, settings: SettingsLookup) -> None:
        super().__init__(inventory.library, tree, settings)
        self._inventory = inventory
        self._rule_files: dict[str, dict[str, list[PartFolder]]] = {}
        self._reached: dict[tuple[str, str], set[str]] = {}

    def rules(self, runtime: str, folder: str = "") -> Instructions:
        """The runtime's facts, as the settings that apply in the start folder adjust them."""
        rules = RUNTIMES[runtime].instructions
        keys = rules.keys
        before = [name.removeprefix("./") for _, name in self._strings(runtime, folder, keys.names_before)]
        nearest = self._settings(runtime, folder, keys.names_after)[:1] if keys.names_after else []
        after = [name.text for _, names in nearest for name in names.strings() if name.text and "/" not in name.text]
        instead = self._strings(runtime, folder, keys.names_instead) or self._strings(
            runtime, folder, keys.old_names_instead
        )
        if instead:
            rules = rules._replace(files=tuple(name.removeprefix("./") for _, name in instead))
        if before or after:
            rules = rules._replace(files=tuple(dict.fromkeys((*before, *rules.files, *after))))
        limits = self._settings(runtime, folder, keys.chain_bytes) if keys.chain_bytes else []
        if limits and isinstance(limits[0][1].value, int):
            rules = rules._replace(chain_bytes=max(limits[0][1].value, 0))
        return rules

    def _exists(self, folder: str, names: tuple[str, ...]) -> list[str]:
        candidates = (paths.join(folder, name) for name in names)
        return [path for path in candidates if self._tree.resolve(path).kind == "file"]

    def _in_any_case(self, folder: str, names: tuple[str, ...]) -> list[str]:
        spellings = (self._inventory.spellings.get(paths.join(folder, name).lower(), []) for name in names)
        found = (path for alike in spellings for path in alike if path.startswith(folder))
        return [path for path in found if self._tree.resolve(path).kind == "file"]

    def _is_empty(self, rules: Instructions, path: str) -> bool:
        document = self._library.get(path) if rules.strips_markup else None
        return document is not None and has_only_markup(document)

    def fallback_blockers(self, runtime: str, folder: str) -> list[str]:
        """The files at or above `folder` that keep the runtime from reading its fallback."""
        rules = self.rules(runtime, folder)
        present = (path for step in paths.lineage(folder) for path in self._exists(step, rules.files))
        return [
            path for path in present if not self._is_empty(rules, path) and not self._exclusion(runtime, folder, path)
        ]

    def _rules_in(self, runtime: str, project: str, start: str) -> Iterator[Skipped | str]:
        if runtime not in self._rule_files:
            self._rule_files[runtime] = {}
            for folder in self._inventory.part_folders:
                if folder.runtime == runtime and folder.format.kind == "rule" and not folder.plugin:
                    self._rule_files[runtime].setdefault(folder.project, []).append(folder)
        for folder in self._rule_files[runtime].get(project, ()):
            if is_read_from(folder, start):
                from steergate.loading import components  # many repositories have no rules

                for part in self._inventory.parts_in(folder):
                    judgement = components.judge_part(self._library, part)
                    if judgement.status.cause and not judgement.status.is_available:
                        yield Skipped(part.path, judgement.status.cause)
                    elif components.always_loads(folder.format.activation, judgement):
                        yield part.path
                    else:
                        yield Skipped(part.path, Cause(Why.CONDITIONAL))

    def _named_files(self, runtime: str, folder: str) -> Iterator[Skipped | str]:
        rules, steps = self.rules(runtime, folder), paths.lineage(folder)
        blockers = self.fallback_blockers(runtime, folder)
        winner = None
        if rules.pick == "same" and blockers:
            winner = min(blockers, key=lambda path: rules.files.index(paths.name(path)))
        for step in steps:
            present = self._exists(step, rules.files)
            if rules.any_case:
                present = list(dict.fromkeys((*present, *self._in_any_case(step, rules.files))))
            first = present[0] if present and rules.pick == "first" else winner
            for path in present:
                is_masked = first and paths.name(first) != paths.name(path)
                yield Skipped(path, Cause(Why.MASKED, first)) if first and is_masked else path
            if not step:
                yield from self._exists(step, rules.root_files)
            for path in self._exists(step, rules.fallback):
                yield Skipped(path, Cause(Why.FALLBACK_OFF, blockers[0])) if blockers else path
            if not blockers:
                yield from self._exists(step, rules.last_resort)
            yield from self._rules_in(runtime, step, folder)
        yield from self._exists(folder, rules.start_files)

    def extra_files(self, runtime: str, folder: str) -> list[str]:
        """Those that the settings add. A pattern is tried from the start folder and from each folder above it."""
        keys = RUNTIMES[runtime].instructions.keys
        found = [
            paths.locate(paths.parent(path), name) for path, name in self._strings(runtime, folder, keys.own_file)[:1]
        ]
        patterns = (
            text for _, written in self._strings(runtime, folder, keys.extra_files) for text in expanded(written)
        )
        for pattern in (pattern for pattern in patterns if not pattern.startswith("/")):
            for step in paths.lineage(folder):
                globs = Globs([f"/{paths.locate(step, pattern)}"])
                base = globs.patterns[0].base
                candidates = [base] if self._tree.resolve(base).kind == "file" else self._tree.under(base)
                found += filter(globs.verdict, candidates)
        return list(dict.fromkeys(found))

    def _entries(self, runtime: str, folder: str) -> Iterator[Skipped | str]:
        """The files that the runtime opens by itself, before any import."""
        rules = RUNTIMES[runtime].instructions
        for entry in (*self._named_files(runtime, folder), *self.extra_files(runtime, folder)):
            if isinstance(entry, Skipped):
                yield entry
            elif exclusion := self._exclusion(runtime, folder, entry):
                yield Skipped(entry, exclusion)
            else:
                yield Skipped(entry, Cause(Why.EMPTY)) if self._is_empty(rules, entry) else entry

    def load(self, runtime: str, folder: str) -> Chain:
        rules = self.rules(runtime, folder)
        loaded: list[Loaded] = []
        skipped: list[Skipped] = []
        seen: set[str] = set()
        for entry in self._entries(runtime, folder):
            if isinstance(entry, Skipped):
                skipped.append(entry)
                if entry.cause.why is Why.CONDITIONAL:  # what such a rule imports loads at once
                    loaded += self._imported_by(runtime, entry.path, seen, folder)
                continue
            # A runtime that takes one file from each folder reads it even when it links to another folder's.
            part = self.expand(runtime, entry, seen if rules.pick == "all" else set(), folder)
            loaded += part.loaded
            skipped += part.skipped
        reached = {file.real.path for file in loaded}
        skipped = [item for item in skipped if self._tree.resolve(item.path).path not in reached]
        if rules.chain_bytes is not None:
            loaded = list(self._within(rules.chain_bytes, loaded))
        return Chain(loaded, skipped, rules.chain_bytes)

    def _imported_by(self, runtime: str, path: str, seen: set[str], folder: str) -> list[Loaded]:
        imported = self.expand(runtime, path, set(seen), folder).loaded[1:] if self.import_rules(runtime, path) else []
        seen.update(file.real.path for file in imported)
        return imported

    def _within(self, room: int, files: list[Loaded]) -> Iterator[Loaded]:
        for file in files:
            document = self._library.get(file.real.path)
            if document and not document.data.isspace():  # a blank file takes no room
                file = file._replace(kept=min(file.size, room))
                room -= file.kept
            yield file

    def reaches(self, runtime: str, folder: str, real_path: str) -> bool:
        """Whether the files and rules at or above `folder` lead to this file. Each folder is worked out once."""
        for step in paths.lineage(folder):
            if (runtime, step) not in self._reached:
                entries = (*self._exists(step, self.rules(runtime, step).files), *self._rules_in(runtime, step, step))
                chains = (self.expand(runtime, entry) for entry in entries if isinstance(entry, str))
                self._reached[runtime, step] = {file.real.path for chain in chains for file in chain.loaded}
            if real_path in self._reached[runtime, step]:
                return True
        return False


def is_read_from(folder: PartFolder, start: str) -> bool:
    found_in = folder.format.found_in
    if found_in == "lineage":
        return paths.within(start, folder.project)
    return (folder.project == start and "start" in found_in) or (not folder.project and "root" in found_in)


def has_only_markup(document: Document) -> bool:
    return document.data.lstrip()[:1] in (b"", b"<", b"-") and re.fullmatch(_ONLY_MARKUP, document.data) is not None
