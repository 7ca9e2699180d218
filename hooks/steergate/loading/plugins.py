"""The plugins and marketplaces in a repository, and the places from which each plugin takes its parts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from steergate.documents.document import Library
from steergate.documents.node import ABSENT, Node
from steergate.loading import reach
from steergate.repo import paths
from steergate.repo.globs import Glob
from steergate.repo.tree import Resolved, Tree
from steergate.runtimes import RUNTIMES
from steergate.runtimes.spec.conventions import SKILL_FILE
from steergate.runtimes.spec.plugins import Component, MarketplaceFormat, PluginFormat
from steergate.runtimes.spec.wiring import Syntax

_HOLDERS = tuple(
    {f"/{paths.parent(it.manifest)}" for runtime in RUNTIMES.values() for it in runtime.plugins if "/" in it.manifest}
    | {f"/{paths.parent(it.path)}" for runtime in RUNTIMES.values() for it in runtime.marketplaces if "/" in it.path}
)


class Plugin(NamedTuple):
    """As one runtime reads it."""

    runtime: str
    format: PluginFormat
    root: str
    manifest: str
    settings: Node
    is_entry: bool = False  # described by a marketplace entry, and `manifest` is the marketplace
    picks_skills: bool = False  # entries choose among the skills, so the default folder is not used
    marketplace_root: str = ""

    @property
    def name(self) -> str:
        return self.settings["name"].text or paths.name(self.root)

    def leaves_out(self, real: Resolved) -> bool:
        """Whether an install leaves out a symlink on the way to a file."""
        if not real.links or self.format.links == "all":
            return False
        copied = self.marketplace_root if self.format.links == "marketplace" else self.root
        return self.format.links == "none" or not paths.within(real.path, copied)

    def written(self, component: Component) -> list[Node]:
        node = self.settings.at(component.key)
        if node.value is None or (component.holds_instructions and node.value == ""):
            return []
        is_inline_only = component.inline and (not component.file or (self.is_entry and not component.paths_in_entry))
        is_refused_list = isinstance(node.value, list) and not component.takes_list
        if is_inline_only or is_refused_list or (self.format.section and not _is_list_of_text(node)):
            return []
        if self.format.path_objects and not component.inline:
            return [*node.strings(), *node["paths"].strings()]
        named = [item["source"] for _, item in node.items() if component.format and item["source"].text]
        return [*node.strings(), *named]

    def declared(self, component: Component) -> list[str]:
        """The usable paths that the manifest gives for a component, without its patterns."""
        usable = (
            it.text
            for it in self.written(component)
            if not is_pattern(it.text) and not self.refusal(component, it.text)
        )
        return [paths.locate(self.root, written) for written in usable]

    def _matched(self, component: Component, tree: Tree) -> Iterator[str]:
        """The files and folders that the manifest's globs stand for."""
        for written in self.written(component) if self.format.expands_globs else ():
            if not is_pattern(written.text) or written.text.startswith(("!", "+", "-")):
                continue
            glob = Glob.parse(f"/{written.text.removeprefix('./')}")
            for file in tree.under(paths.locate(self.root, glob.base)):
                inner = paths.relative(file, self.root)
                is_usable = paths.name(file) == SKILL_FILE if component.holds_skills else file.endswith(".md")
                places = paths.lineage(inner)[1:] if is_usable and "/." not in f"/{inner}" else []
                if place := next((it for it in places if glob.matches(it, folder=it != inner)), None):
                    yield paths.join(self.root, place)

    def places(self, component: Component, tree: Tree) -> list[str]:
        written = self.written(component)
        declared = [*self.declared(component), *self._matched(component, tree)] if written else []
        has_pattern = any(it.text.startswith("./") and is_pattern(it.text) for it in written)
        is_replaced = (
            bool(declared)
            or has_pattern
            or (self.format.empty_replaces and self.settings[component.key].value not in (None, ""))
        )
        if self.format.section:
            is_replaced = any(_is_list_of_text(self.settings[it.key]) for it in self.format.components)
        if self.format.path_objects and not component.inline and self.settings[component.key]["paths"].present:
            is_replaced = self.settings[component.key]["exclusive"].value is True
        default = paths.join(self.root, component.default)
        if component.preferred and tree.resolve(paths.join(self.root, component.preferred)).exists:
            default = paths.join(self.root, component.preferred)
        if component.default_wins and tree.resolve(default).exists:
            return [default]
        if component.fallback and not tree.resolve(default).exists:
            default = paths.join(self.root, component.fallback)
        if is_replaced and component.survives_missing and not any(tree.resolve(path).exists for path in declared):
            is_replaced = False
        if (
            component.default
            and (component.adds or not is_replaced)
            and not (component.holds_skills and self.picks_skills)
        ):
            is_one_skill = component.holds_skills and self.format.root_skill and not tree.resolve(default).exists
            declared.append(paths.join(self.root, SKILL_FILE) if is_one_skill else default)
        return list(dict.fromkeys(declared))

    def refusal(self, component: Component, written: str) -> tuple[str, str, bool] | None:
        """What is wrong with a path's form, the remedy, and whether the manifest is invalid for it."""
        if self.format.section or "://" in written:
            return None
        if (
            self.format.needs_dot_slash
            and not written.startswith("./")
            and not (written == "." and self.format.root_skill and component.holds_skills)
        ):
            bare = re.sub(r"^\$\{?\w+\}?/", "", written)
            remedy = "keep the file inside the plugin" if bare.startswith(("/", "..")) else f"write ./{bare}"
            return "does not start with ./", remedy, True
        if written == "./" and self.format.needs_dot_slash and not self.format.root_skill:
            return "is the plugin's own folder", "name a folder inside the plugin, such as ./skills", False
        if written.startswith("/") or ".." in written.split("/"):
            return "leaves the plugin's folder", "keep the file inside the plugin", False
        if component.suffixes and not written.endswith(component.suffixes):
            return f"is not a {component.suffixes[0]} file", "list each file, or drop the key to use the default", True
        return None


class Marketplace(NamedTuple):
    runtime: str
    format: MarketplaceFormat
    root: str  # where its sources start
    path: str
    settings: Node

    def source(self, entry: Node) -> Node:
        """The entry's path, which may be inside a source object."""
        source = entry["source"]
        return source["path"] if source["source"].text == "local" and "local" in self.format.sources else source

    def base(self, written: str) -> str:
        """The folder from which a source starts."""
        folder = self.settings.at(self.format.base_key).text
        applies = self.format.base_for_all or not f"{written}/".startswith("./")
        return paths.locate(self.root, folder) if folder and applies else self.root

    def folder(self, entry: Node, tree: Tree) -> str | None:
        """The real folder of a plugin that is in the repository."""
        written = self.source(entry).text
        real = tree.resolve(paths.locate(self.base(written), written)) if written and "://" not in written else None
        return real.path if real and real.kind == "folder" else None


def _is_list_of_text(node: Node) -> bool:
    return isinstance(node.value, list) and all(isinstance(item, str) for item in node.value)


def is_pattern(written: str) -> bool:
    return written.startswith(("!", "+", "-")) or any(mark in written for mark in "*?{[")


def owner(path: str, ending: str) -> str | None:
    """The folder in which `path` is `ending`."""
    if path == ending:
        return ""
    return path[: -len(ending) - 1] if path.endswith(f"/{ending}") else None


def root_of(path: str, ending: str) -> str | None:
    """A plugin.json in .claude-plugin/ is not the manifest of a plugin whose root is that folder."""
    root = owner(path, ending)
    return None if root and "/" not in ending and f"/{root}".endswith(_HOLDERS) else root


def _json(library: Library, path: str, syntax: Syntax) -> Node:
    return library.json(path, comments=syntax.comments, trailing_commas=syntax.trailing_commas)


def find_marketplaces(library: Library, runtime: str, files: list[str], *, borrowed: bool) -> list[Marketplace]:
    found: dict[str, Marketplace] = {}
    for format_ in RUNTIMES[runtime].marketplaces:
        for path in files if borrowed or not format_.borrowed else ():
            root = root_of(path, format_.path)
            if root is not None and root not in found and not reach.is_archived(path):
                found[root] = Marketplace(runtime, format_, root, path, _json(library, path, format_.syntax))
    return list(found.values())


def find_plugins(
    library: Library, runtime: str, files: list[str], marketplaces: list[Marketplace], *, borrowed: bool
) -> list[Plugin]:
    """Without `borrowed`, another runtime's manifest counts only where one of `marketplaces` lists its plugin."""
    tree = library.repository.tree
    entries = [
        (it, entry, it.folder(entry, tree)) for it in marketplaces for entry in it.settings["plugins"].elements()
    ]
    listed = {folder: marketplace.root for marketplace, _, folder in entries}
    found: dict[str, Plugin] = {}
    for format_ in RUNTIMES[runtime].plugins:
        for path in (path for path in files if path.endswith(format_.manifest)):
            root = root_of(path, format_.manifest)
            if root is None or root in found:
                continue
            if root in listed or ((borrowed or not format_.borrowed) and not reach.is_archived(path)):
                found.update((root, plugin) for plugin in _from_manifest(library, runtime, format_, root, path))
    described = [
        plugin
        for marketplace, entry, folder in entries
        if folder is not None
        for plugin in _from_entry(tree, marketplace, entry, folder, has_manifest=folder in found)
    ]
    picking = {plugin.root for plugin in described if plugin.picks_skills}
    picking -= {folder for _, entry, folder in entries if not entry["skills"].present}
    plugins = [*(plugin._replace(picks_skills=root in picking) for root, plugin in found.items()), *described]
    return [plugin._replace(marketplace_root=listed.get(plugin.root, "")) for plugin in plugins]


def _from_manifest(library: Library, runtime: str, format_: PluginFormat, root: str, path: str) -> Iterator[Plugin]:
    if format_.marker and format_.marker not in library.peek(path):
        return
    document = library.get(path)
    if format_.marker and not document:
        return
    settings = _json(library, path, format_.syntax)
    if not format_.section:
        yield Plugin(runtime, format_, root, path, settings)
    elif settings[format_.section].present:
        yield Plugin(runtime, format_, root, path, settings[format_.section])
    elif document and not settings.present and re.search(format_.marker + rb"\s*:\s*\{", document.data):
        yield Plugin(runtime, format_, root, path, ABSENT)


def _from_entry(
    tree: Tree, marketplace: Marketplace, entry: Node, folder: str, *, has_manifest: bool
) -> Iterator[Plugin]:
    rules = marketplace.format
    if not rules.entry_stands_in or (rules.entry_needs_details and len(entry.value) <= 2):
        return
    format_ = next(it for it in RUNTIMES[marketplace.runtime].plugins if not it.marker)
    if has_manifest and not (rules.entry_adds and any(entry[it.key].present for it in format_.components)):
        return
    if rules.entry_adds:
        format_ = format_._replace(
            components=tuple(_adding(it, has_manifest=has_manifest) for it in format_.components)
        )
    if not rules.entry_paths:
        format_ = format_._replace(components=tuple(it._replace(key="") for it in format_.components))
    plugin = Plugin(marketplace.runtime, format_, folder, marketplace.path, entry, is_entry=True)
    skills = (path for it in format_.components if it.holds_skills for path in plugin.declared(it))
    yield plugin._replace(picks_skills=folder == marketplace.root and any(tree.resolve(path).exists for path in skills))


def _adding(component: Component, *, has_manifest: bool) -> Component:
    """Beside a manifest, the defaults are the manifest's."""
    return component._replace(adds=True, default="" if has_manifest else component.default)
