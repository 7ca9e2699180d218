"""What one runtime takes from the settings, hook and MCP files when it starts in one folder."""

import re
from collections.abc import Iterator
from functools import cached_property, reduce
from typing import NamedTuple

from steergate.documents.node import Node
from steergate.loading.causes import LOADS, Cause, Item, Kind, State, Status, Why
from steergate.loading.clients import other_client
from steergate.loading.plugins import Plugin
from steergate.loading.wiring import faults
from steergate.loading.wiring.data_files import Contents, judge_node
from steergate.loading.wiring.matchers import names_a_tool
from steergate.runtimes.spec.evidence import Evidence
from steergate.runtimes.spec.wiring import Cost, DataFile, Hooks

_UNNAMED = "a list of servers by their command or their URL"


class Source(NamedTuple):
    """A file with hooks, servers or settings, or such a part of a manifest, as one runtime reads it."""

    runtime: str
    path: str  # the real one
    rules: DataFile
    home: str  # the project, or the plugin's root
    contents: Contents
    plugin: Plugin | None = None

    @property
    def own(self) -> Node:
        return self.contents.own

    def status(self, own_fault: faults.Fault | None, noun: str, event: str = "") -> Status:
        """Of one hook or server."""
        wide = (it for it in self.contents.wide_faults if it.noun == noun and it.flaw is not faults.Flaw.MISSING_KEY)
        covering = (it for it in wide if it.cost is Cost.SECTION or event in it.node.trail)
        fault = self.contents.void or next(covering, None) or own_fault
        sound = Status(State.PLUGIN) if self.plugin else other_client(self.runtime, self.rules.evidence) or LOADS
        return faults.status(self.path, fault, Cost.ENTRY, sound)


def _off(path: str) -> Status:
    return Status(State.UNSEEN, Cause(Why.TURNED_OFF, path))


def _unknown(what: str) -> Status:
    return Status(State.UNKNOWN, Cause(Why.NOT_MODELLED, detail=what))


def _nearest(layers: list[Node], key: str) -> object:
    return next((layer[key].value for layer in layers if layer[key].present), None)


def _listed(names: Node, name_key: str) -> list[str]:
    return [item.text or item[name_key].text for item in names.elements() or names.strings()]


def repeated_servers(sources: list[Source]) -> dict[str, Status]:
    """By name, the servers of a plugin that only repeat another. Those in files come before those in the manifest."""
    first: dict[str, str] = {}
    repeated = {}
    for source in reversed(sources):
        transports = source.rules.servers.same_by if source.rules.servers else ()
        for name, node, fault in source.contents.servers:
            keys = next((keys for keys in transports if node[keys[0]].present), ())
            if keys and not fault:
                earlier = first.setdefault(str([node[key].value or None for key in keys]), name)
                if earlier != name:
                    repeated[name] = Status(State.UNSEEN, Cause(Why.MASKED, f"the same server `{earlier}`"))
    return repeated


class Setup:
    def __init__(self, sources: list[Source]) -> None:
        """The winner is first."""
        self.sources = sources
        self._settings = [
            it for it in sources if it.rules.is_settings and it.contents.root.present and not it.contents.void
        ]
        self.files = [source.path for source in self._settings]

    @cached_property
    def _deciding(self) -> list[Source]:
        """Of files that are merged, the nearest holds them all. A file above counts alone only if it does not parse."""
        nearest = next((source for source in self.sources if source.rules.merges), None)
        return [it for it in self.sources if not it.rules.merges or it is nearest or not it.contents.root.present]

    @cached_property
    def fatal(self) -> Cause | None:
        found = ((source.path, fault) for source in self._deciding for fault in source.contents.faults)
        return next((fault.cause(path) for path, fault in found if fault.cost is Cost.START), None)

    def file_status(self, source: Source) -> Status:
        """Of the file as a whole. The fault of a hook or a server is in the status of that."""
        contents = source.contents
        itemised = {"hook": contents.hooks, "server": contents.servers}
        found = contents.faults if source in self._deciding else []
        fault = faults.worst(it for it in found if it.cost >= Cost.FILE or not itemised.get(it.noun))
        if fault and Cost.VALUE <= fault.cost < Cost.FILE:
            return Status(State.PARTIAL, fault.cause(source.path))
        return faults.status(source.path, fault, Cost.FILE)

    @property
    def may_not_start(self) -> bool:
        doubtful = (source for source in self.sources if source.rules.unparsed is Cost.START)
        has_odd_value = any(fault.cost is Cost.UNKNOWN for source in doubtful for fault in source.contents.faults)
        return has_odd_value or "start" in self.unmodelled

    @cached_property
    def unmodelled(self) -> dict[str, Cause]:
        """By what they affect: the settings that make the verdict uncertain."""
        found = ((source, it, source.own.at(it.key)) for source in self._settings for it in source.rules.unmodelled)
        return {
            rule.affects: Cause(Why.NOT_MODELLED, source.path, node.line, f"`{rule.key}` in {source.path}")
            for source, rule, node in found
            if node.present and re.search(rule.when, str(node.value))
        }

    def values(self, dotted_key: str) -> list[tuple[str, Node]]:
        """The key's value in each settings file that sets it and is in force, the winner first."""
        steps = dotted_key.split(".")
        found = ((source.path, reduce(Node.__getitem__, steps, source.own)) for source in self._settings if dotted_key)
        return [(path, node) for path, node in found if node.present]

    def _switch(self, switches: tuple[tuple[str, object], ...]) -> Status | None:
        for key, off in switches:
            for path, node in self.values(key)[:1]:
                return _off(path) if node.value is off else None  # a later key is an older name
        return None

    def hooks(self, source: Source) -> Iterator[Item]:
        rules = source.rules.hooks
        if rules is None:
            return
        turned_off = {name.text: path for path, names in self.values(rules.off_list) for name in names.strings()}
        switch = self._switch(rules.off_when)
        if any(source.own.at(key).value is off for key, off in rules.off_when) and not source.rules.is_settings:
            switch = _off(source.path)
        for hook in source.contents.hooks:
            status = switch or source.status(hook.fault, "hook", hook.event)
            if (name := hook.handler["name"].text or hook.handler["command"].text) in turned_off:
                status = _off(turned_off[name])
            key = next((key for key in rules.command_keys if hook.handler[key].text), "")
            if status.is_available and key in rules.other_systems:
                status = _unknown("a hook for another operating system")
            elif status.is_available and hook.event in rules.tool_events and not names_a_tool(rules, hook.matcher):
                status = _unknown(f"the tool `{hook.matcher}`")
            command = hook.handler[key].text
            if rules.args_skip_shell:
                command = " ".join((command, *(word.text for word in hook.handler["args"].elements())))
            name = f"{hook.event}:{hook.handler.line}"
            yield Item(Kind.HOOK, name, source.path, status, command=command, keys=hook.handler.label)

    def frontmatter_hooks(self, runtime: str, path: str, fields: Node, rules: Hooks) -> Iterator[Item]:
        """Those of a skill or a subagent, which are in force while it runs."""
        file = DataFile(path, Evidence(), hooks=rules)
        return self.hooks(Source(runtime, path, file, "", judge_node(file, fields)))

    def servers(self, source: Source) -> Iterator[Item]:
        rules = source.rules.servers
        if rules is None:
            return
        off_lists = (*self.values(rules.off_list), *self.values(rules.denied_list))
        turned_off = {name: path for path, names in off_lists for name in _listed(names, rules.name_key)}
        only_lists = [(path, _listed(names, rules.name_key)) for path, names in self.values(rules.only_list)[:1]]
        for name, node, fault in source.contents.servers:
            status = source.status(fault, "server")
            # Settings files are merged, so a switch holds until a nearer file sets it again.
            layers = [it.own[rules.key][name] for it in self._settings if source.rules.is_settings] + [node]
            is_off = any(_nearest(layers, key) is off for key, off in rules.off_when)
            if status.state is not State.DROPPED and (name in turned_off or is_off):
                status = _off(turned_off.get(name, source.path))
            for path, allowed in only_lists:
                if status.is_available and name not in allowed and (allowed or rules.name_key):
                    status = _unknown(_UNNAMED) if "" in allowed else _off(path)
            if status.is_available and "" in turned_off:
                status = _unknown(_UNNAMED)
            yield Item(Kind.SERVER, name, source.path, status)

    @cached_property
    def turned_off(self) -> dict[tuple[str, str], Status]:
        """By kind and name, or `*` for all: what a settings file keeps from the model."""
        tables = ((source, table) for source in self._settings for table in source.rules.declared if table.off_key)
        switches = {
            (table.kind, name): _off(source.path) if node[table.off_key].value else None
            for source, table in reversed(list(tables))
            for name, node in source.own[table.key].items()
            if isinstance(node[table.off_key].value, bool)
        }
        return {thing: status for thing, status in switches.items() if status} | dict(self._withheld())

    def _withheld(self) -> Iterator[tuple[tuple[str, str], Status]]:
        for source in self._settings:
            for table in (table for table in source.rules.declared if table.hides_file):
                for name, node in source.own[table.key].items():
                    if node["description"].text and not node[table.file_key].present:
                        yield (table.kind, name), Status(State.UNSEEN, Cause(Why.MASKED, source.path))
            for kind, key in source.rules.switches:
                if status := self._switch(((key, False),)):
                    yield (kind, "*"), status
            for kind, key, pattern in source.rules.denials:
                manual = Status(State.MANUAL, Cause(Why.MANUAL_ONLY, source.path))
                for found in filter(None, (re.fullmatch(pattern, rule.text) for rule in source.own.at(key).strings())):
                    name = found[1] if found.lastindex else "*"
                    yield (kind, name), manual if kind == Kind.SKILL else _off(source.path)

    def _declared(self, source: Source) -> Iterator[Item]:
        for table in source.rules.declared:
            for name, node in source.own[table.key].items():
                fault = next((it for it in source.contents.faults if it.node.trail[:2] == node.trail), None)
                if isinstance(node.value, dict) and not node[table.file_key].present and not node[table.off_key].value:
                    yield Item(Kind(table.kind), name, source.path, source.status(fault, table.kind), keys=node.label)

    @cached_property
    def items(self) -> list[Item]:
        servers: dict[str, Item] = {}
        for source in self._deciding:
            for item in self.servers(source):
                earlier = servers.setdefault(item.name, item)
                if earlier.status.state in (State.DROPPED, State.UNKNOWN) and item.status.is_available:
                    servers[item.name] = item
        others = (item for source in self.sources for item in (*self.hooks(source), *self._declared(source)))
        return [*others, *servers.values()]
