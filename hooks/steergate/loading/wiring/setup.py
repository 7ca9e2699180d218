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
from steergate.runtimes.spec.evidence import Evidence
from steergate.runtimes.spec.wiring import Cost, DataFile, Hooks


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
                if node.value is off:
                    return _off(path)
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
            if hook.handler["name"].text in turned_off:
                status = _off(turned_off[hook.handler["name"].text])
            command = next(filter(None, (hook.handler[key].text for key in rules.command_keys)), "")
            if rules.args_skip_shell:
                command = " ".join((command, *(word.text for word in hook.handler["args"].elements())))
            yield Item(Kind.HOOK, f"{hook.event}:{hook.handler.line}", source.path, status, command=command)

    def frontmatter_hooks(self, runtime: str, path: str, fields: Node, rules: Hooks) -> Iterator[Item]:
        """Those of a skill or a subagent, which are in force while it runs."""
        file = DataFile(path, Evidence(), hooks=rules)
        return self.hooks(Source(runtime, path, file, "", judge_node(file, fields)))

    def servers(self, source: Source) -> Iterator[Item]:
        rules = source.rules.servers
        if rules is None:
            return
        turned_off = {name.text: path for path, names in self.values(rules.off_list) for name in names.strings()}
        for name, node, fault in source.contents.servers:
            status = source.status(fault, "server")
            if status.state is not State.DROPPED and (
                name in turned_off or any(node[key].value is off for key, off in rules.off_when)
            ):
                status = _off(turned_off.get(name, source.path))
            for path, allowed in self.values(rules.only_list)[:1]:
                if status.is_available and allowed.elements() and name not in allowed.value:
                    status = _off(path)
            yield Item(Kind.SERVER, name, source.path, status)

    @cached_property
    def turned_off(self) -> dict[tuple[str, str], Status]:
        """By kind and name: the subagents and commands that a settings file turns off."""
        tables = ((source, table) for source in self._settings for table in source.rules.declared if table.off_key)
        return {
            (table.kind, name): _off(source.path)
            for source, table in tables
            for name, node in source.own[table.key].items()
            if node[table.off_key].value is True
        }

    def _declared(self, source: Source) -> Iterator[Item]:
        for table in source.rules.declared:
            for name, node in source.own[table.key].items():
                fault = next((it for it in source.contents.faults if it.node.trail[:2] == node.trail), None)
                if isinstance(node.value, dict) and not node[table.file_key].present and not node[table.off_key].value:
                    yield Item(Kind(table.kind), name, source.path, source.status(fault, table.kind))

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
