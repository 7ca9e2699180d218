"""An instruction file with all that it imports, as one runtime expands it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from steergate.documents.document import Library
from steergate.documents.node import Node
from steergate.loading.causes import Cause, Why
from steergate.loading.imports import USUAL_IMPORTS, Import, find_imports, follows_bom, incidental_imports
from steergate.repo import kinds, paths
from steergate.repo.globs import Globs, expanded
from steergate.repo.tree import Resolved, Tree
from steergate.runtimes import RUNTIMES
from steergate.runtimes.spec.instructions import Imports

# By runtime, start folder and dotted key: each settings file that sets it, with the value. The winner is first.
SettingsLookup = Callable[[str, str, str], list[tuple[str, Node]]]


class Loaded(NamedTuple):
    path: str  # as the runtime sees it
    real: Resolved
    size: int  # in committed bytes
    kept: int  # less than `size` when a limit cuts or drops the file
    depth: int = 0  # the imports between an instruction file and this one


class Skipped(NamedTuple):
    path: str
    cause: Cause


class Chain(NamedTuple):
    loaded: list[Loaded]
    skipped: list[Skipped]
    limit: int | None = None


def is_followed(path: str) -> bool:
    """Whether an imported file is prose, in which `@word` can be an import."""
    return kinds.is_document(path) or not paths.suffix(path)


class Expander:
    def __init__(self, library: Library, tree: Tree, settings: SettingsLookup) -> None:
        self._library = library
        self._tree = tree
        self._settings = settings
        self._imports: dict[tuple[str, str], list[Import]] = {}

    def _strings(self, runtime: str, folder: str, key: str) -> list[tuple[str, str]]:
        values = self._settings(runtime, folder, key) if key else []
        return [(path, item.text) for path, node in values for item in node.strings() if item.text]

    def import_rules(self, runtime: str, path: str) -> Imports | None:
        imports = RUNTIMES[runtime].instructions.imports
        if imports and not imports.in_rules and _is_rule(runtime, path):
            return None
        return imports if imports and (not imports.only_in or paths.name(path) in imports.only_in) else None

    def imports(self, runtime: str, file: Loaded) -> list[Import]:
        rules = RUNTIMES[runtime].instructions.imports
        if rules is None:
            return []
        if (runtime, file.real.path) not in self._imports:
            document = None if kinds.is_binary(file.real.path) else self._library.get(file.real.path)
            self._imports[runtime, file.real.path] = find_imports(document, rules) if document else []
        found = self._imports[runtime, file.real.path]
        if rules.starts_at_link and file.real.links:
            folder = paths.parent(file.path)
            return [it if it.path is None else it._replace(path=paths.locate(folder, it.written)) for it in found]
        return found

    def _file(self, path: str, real: Resolved, depth: int) -> Loaded:
        document = None if kinds.is_binary(real.path) else self._library.get(real.path)
        size = len(self._library.committed(document)) if document else 0
        return Loaded(path, real, size, size, depth)

    def expand(self, runtime: str, path: str, seen: set[str] | None = None, folder: str | None = None) -> Chain:
        """A file and what it imports, depth first and each once.

        `seen` has the real paths that are loaded already, and the settings of the start `folder` may exclude an import.
        """
        seen = set() if seen is None else seen
        limit, imports = RUNTIMES[runtime].instructions.file_bytes, self.import_rules(runtime, path)
        chain = Chain([], [])
        pending: list[tuple[str, Cause | None, int]] = [(path, None, 0)]
        while pending:
            path, origin, depth = pending.pop()
            real = self._tree.resolve(path)
            if real.path in seen:
                continue
            if imports and origin and (why := _import_obstacle(imports, real, depth)):
                if is_followed(origin.path):
                    chain.skipped.append(Skipped(path, origin._replace(why=why)))
            elif origin and folder is not None and (exclusion := self._exclusion(runtime, folder, path)):
                chain.skipped.append(Skipped(path, exclusion))
            elif real.kind == "file":
                seen.add(real.path)
                file = self._file(path, real, depth)
                if limit and file.size > limit:
                    chain.skipped.append(Skipped(real.path, Cause(Why.TOO_LARGE, detail=f"{limit:,}")))
                    continue
                chain.loaded.append(file)
                for target, line in reversed(self._targets(runtime, imports, file) if imports else []):
                    pending.append((target, Cause(Why.IMPORT_MISSING, real.path, line), depth + 1))
        return chain

    def _targets(self, runtime: str, rules: Imports, file: Loaded) -> list[tuple[str, int | None]]:
        document = self._library.get(file.real.path) if file.size else None
        if document is None:
            return []
        written = (item for item in self.imports(runtime, file) if not follows_bom(document, rules, item))
        targets: list[tuple[str, int | None]] = [(item.path, item.line) for item in written if item.path is not None]
        for path in incidental_imports(document) if rules.scans_list_items else []:
            if not _import_obstacle(rules, self._tree.resolve(path), file.depth + 1):
                targets.append((path, None))
        return targets

    def _exclusion(self, runtime: str, folder: str, path: str) -> Cause | None:
        key = RUNTIMES[runtime].instructions.keys.excluded_files
        for settings_file, pattern in self._strings(runtime, folder, key):
            # A pattern is matched against the absolute path, so only one that starts with ** holds on every machine.
            if pattern.startswith("**") and Globs(expanded(pattern)).verdict(path):
                return Cause(Why.EXCLUDED, settings_file, detail=key)
        return self._denial(runtime, folder, path)

    def _denial(self, runtime: str, folder: str, path: str) -> Cause | None:
        """A permission rule that keeps the runtime from reading the file, or the file that it links to."""
        key = RUNTIMES[runtime].instructions.keys.denied_reads
        for settings_file, rules in self._settings(runtime, folder, key) if key else ():
            texts = [rule.text for rule in rules.elements()]
            globs = Globs(it[5:-1].removeprefix("./") for it in texts if it.startswith("Read(") and it.endswith(")"))
            inside = (it for it in (path, self._tree.resolve(path).path) if paths.within(it, folder))
            if "Read" in texts or "*" in texts or any(globs.covers(paths.relative(it, folder)) for it in inside):
                return Cause(Why.EXCLUDED, settings_file, detail=key)
        return None

    def unexpanded(self, runtime: str, files: list[Loaded]) -> Iterator[Skipped]:
        """Documents that these files import for other runtimes, and that this one takes for plain text."""
        loaded = {file.real.path for file in files}
        for file in files:
            document = self._library.get(file.real.path)
            if file.depth or document is None or self.import_rules(runtime, file.path):
                continue
            for item in find_imports(document, USUAL_IMPORTS):
                real = self._tree.resolve(item.path or "")
                if real.kind == "file" and real.path not in loaded and kinds.is_document(real.path):
                    yield Skipped(real.path, Cause(Why.IMPORT_NOT_EXPANDED, file.real.path, item.line))


def _is_rule(runtime: str, path: str) -> bool:
    folders = (folder for it in RUNTIMES[runtime].formats if it.kind == "rule" for folder in it.folders)
    return any(f"/{folder}/" in f"/{path}" for folder in folders)


def _import_obstacle(imports: Imports, real: Resolved, depth: int) -> Why | None:
    if real.kind != "file":
        return Why.IMPORT_MISSING
    if imports.suffixes is not None and paths.suffix(real.path) not in imports.suffixes:
        return Why.IMPORT_SUFFIX
    return Why.IMPORT_TOO_DEEP if imports.hops is not None and depth > imports.hops else None
