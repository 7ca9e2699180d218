"""Whether a plugin loads, once its manifest, its hook and MCP files and its marketplace entries are judged."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from steergate.documents.node import Node
from steergate.loading.causes import Cause, Item, Kind, State, Status, Why
from steergate.loading.inventory import Inventory
from steergate.loading.plugins import Marketplace, Plugin
from steergate.loading.wiring import data_files, faults, hooks, manifests, servers
from steergate.loading.wiring.data_files import Contents
from steergate.loading.wiring.faults import Fault, Flaw
from steergate.loading.wiring.setup import Source
from steergate.repo import paths
from steergate.runtimes.spec.plugins import Component
from steergate.runtimes.spec.wiring import Cost

_LOADS = Status(State.PLUGIN)


class Entry(NamedTuple):
    marketplace: Marketplace
    node: Node
    folder: str | None  # if the plugin is in the repository
    faults: list[Fault]
    manifest: Plugin | None


class Plugins:
    def __init__(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self._library = inventory.library
        self._faults: dict[int, list[Fault]] = {}
        self.unreadable: set[str] = set()  # of the hook and MCP files that were looked for
        self._sources: dict[int, list[Source]] = {}

    def faults(self, plugin: Plugin) -> list[Fault]:
        """Those of its manifest."""
        if id(plugin) not in self._faults:
            self._faults[id(plugin)] = [*manifests.plugin_faults(self._library, plugin), *self._unlisted_name(plugin)]
        return self._faults[id(plugin)]

    def _unlisted_name(self, plugin: Plugin) -> Iterator[Fault]:
        name = plugin.settings["name"]
        mark = next((char for char in name.text if char in plugin.format.listed_only), None)
        if mark and not plugin.is_entry and not any(entry.manifest is plugin for entry in self.entries):
            problem = f"the name `{name.text}` has a `{mark}`, and no marketplace here lists the plugin"
            remedy = "use only letters, digits and hyphens in the name"
            yield Fault(Flaw.INVALID_VALUE, name, problem, remedy, Cost.PLUGIN)

    def sources(self, plugin: Plugin) -> list[Source]:
        """Its hooks and servers, in files and in the manifest."""
        if id(plugin) not in self._sources:
            components = (it for it in plugin.format.components if it.file or it.inline)
            self._sources[id(plugin)] = [source for it in components for source in self._component_sources(plugin, it)]
        return self._sources[id(plugin)]

    def _component_sources(self, plugin: Plugin, component: Component) -> Iterator[Source]:
        is_overruled = (
            component.default_wins and self._inventory.tree.resolve(paths.join(plugin.root, component.default)).exists
        )
        inline = [] if is_overruled else list(_inline(plugin, component))
        yield from inline
        if component.file is None or (inline and not component.adds):
            return
        for path in plugin.places(component, self._inventory.tree):
            document = self._library.get(path) if path.endswith(".json") else None
            if document is None and path.endswith(".json"):
                self.unreadable.add(path)
            is_copied = not plugin.leaves_out(self._inventory.tree.resolve(path))
            if document and document.data.strip() and is_copied:
                contents = data_files.judge(self._library, document, component.file)
                yield Source(plugin.runtime, document.path, component.file, plugin.root, contents, plugin)

    @cached_property
    def marketplace_faults(self) -> list[tuple[Marketplace, list[Fault]]]:
        return [(it, manifests.marketplace_faults(self._library, it)) for it in self._inventory.marketplaces]

    @cached_property
    def entries(self) -> list[Entry]:
        with_manifest = {(it.runtime, it.root): it for it in self._inventory.plugins if not it.is_entry}
        found = []
        for marketplace in self._inventory.marketplaces:
            first: dict[str, Node] = {}
            for node in marketplace.settings["plugins"].elements():
                folder, name = marketplace.folder(node, self._inventory.tree), node["name"].text
                manifest = with_manifest.get((marketplace.runtime, folder)) if folder is not None else None
                own = list(manifests.entry_faults(self._library, marketplace, node, manifest))
                if name and first.setdefault(name, node) is not node:
                    problem, remedy = (
                        f"`{name}` is also listed on line {first[name].line}",
                        "remove or rename one of the two",
                    )
                    cost = marketplace.format.duplicate
                    noun = "marketplace" if cost is Cost.FILE else "plugin"
                    own.append(Fault(Flaw.DUPLICATE, node["name"], problem, remedy, cost, noun, name))
                found.append(Entry(marketplace, node, folder, own, manifest))
        return found

    @cached_property
    def _listings(self) -> dict[tuple[str, str | None], list[tuple[Node, Status]]]:
        """By runtime and folder: each entry, and whether it can be installed."""
        whole = {id(marketplace): faults.worst(found) for marketplace, found in self.marketplace_faults}
        for entry in self.entries:
            voiding = (
                fault for fault in (whole[id(entry.marketplace)], *entry.faults) if fault and fault.cost is Cost.FILE
            )
            whole[id(entry.marketplace)] = next(voiding, None)
        listings: dict[tuple[str, str | None], list[tuple[Node, Status]]] = {}
        for marketplace, node, folder, own, _ in self.entries:
            status = faults.status(marketplace.path, whole[id(marketplace)] or faults.worst(own), Cost.ENTRY, _LOADS)
            if any(node.at(key).value == off for key, off in marketplace.format.off_when):
                status = Status(State.UNSEEN, Cause(Why.TURNED_OFF, marketplace.path))
            listings.setdefault((marketplace.runtime, folder), []).append((node, status))
        return listings

    @cached_property
    def _statuses(self) -> dict[int, Status]:
        own = {id(plugin): self._own_status(plugin) for plugin in self._inventory.plugins}
        of_manifests = {(it.runtime, it.root): own[id(it)] for it in self._inventory.plugins if not it.is_entry}
        by_entry = {
            (runtime, node.trail, folder): status
            for (runtime, folder), listed in self._listings.items()
            for node, status in listed
        }
        of_entries = {
            (it.runtime, it.settings.trail, it.root): own[id(it)] for it in self._inventory.plugins if it.is_entry
        }
        statuses = {}
        for plugin in self._inventory.plugins:
            key = (plugin.runtime, plugin.root)
            if plugin.is_entry:
                listed = [by_entry[plugin.runtime, plugin.settings.trail, plugin.root]]
            else:
                listed = [
                    of_entries.get((plugin.runtime, node.trail, plugin.root), status) if status.is_available else status
                    for node, status in self._listings.get(key, ())
                ]
            # People install it through a marketplace, so it is lost if no entry for it is sound.
            installable = next((status for status in listed if status.is_available), listed[0] if listed else _LOADS)
            parts = (own[id(plugin)], of_manifests.get(key, _LOADS), installable)
            statuses[id(plugin)] = next((status for status in parts if not status.is_available), _LOADS)
        return statuses

    def _own_status(self, plugin: Plugin) -> Status:
        found = [(plugin.manifest, fault) for fault in self.faults(plugin)]
        found += ((source.path, fault) for source in self.sources(plugin) for fault in source.contents.faults)
        for path, fault in found:
            if fault.cost is Cost.PLUGIN:
                return Status(State.DROPPED, fault.cause(path))
        listed = [node for node, _ in self._listings.get((plugin.runtime, plugin.root), ())]
        switches = [(key, off) for key, off in plugin.format.off_when if plugin.settings[key].value is off]
        if any(all(node[key].value in (None, off) for node in listed) for key, off in switches):  # an entry overrules
            return Status(State.UNSEEN, Cause(Why.TURNED_OFF, plugin.manifest))
        doubts = ((path, it) for path, it in found if it.cost is Cost.UNKNOWN and path == plugin.manifest)
        return next((faults.status(path, fault, Cost.PLUGIN) for path, fault in doubts), _LOADS)

    def status(self, plugin: Plugin) -> Status:
        """PLUGIN if it loads once it is installed."""
        return self._statuses[id(plugin)]

    def items(self, runtime: str) -> list[Item]:
        own = [plugin for plugin in self._inventory.plugins if plugin.runtime == runtime]
        with_manifest = {plugin.root for plugin in own if not plugin.is_entry}
        named = (plugin for plugin in own if not plugin.is_entry or plugin.root not in with_manifest)
        return [Item(Kind.PLUGIN, plugin.name or "(no name)", plugin.manifest, self.status(plugin)) for plugin in named]


def _inline(plugin: Plugin, component: Component) -> Iterator[Source]:
    rules, node = component.inline, plugin.settings[component.key]
    for item in (node, *node.elements()):
        if rules is None or not isinstance(item.value, dict):
            continue
        if plugin.format.path_objects and item["paths"].present:  # the manifest's own fault
            yield Source(plugin.runtime, plugin.manifest, rules, plugin.root, Contents(item, []), plugin)
            continue
        contents = Contents(item, list(faults.mismatches(item, rules.types, rules.mismatch)))
        if rules.hooks:
            if component.inline_wrapped and item.value and not item["hooks"].present:
                continue
            found_hooks = hooks.judge_events(rules.hooks, item["hooks"] if component.inline_wrapped else item)
            contents = Contents(item, found_hooks.faults, hooks=found_hooks.hooks)
        elif rules.servers:
            is_wrapped = rules.servers.bare and item[rules.servers.key].present
            found_servers = servers.judge_map(rules.servers, item[rules.servers.key] if is_wrapped else item)
            contents = Contents(item, found_servers.faults, servers=found_servers.servers)
        yield Source(plugin.runtime, plugin.manifest, rules, plugin.root, contents, plugin)
