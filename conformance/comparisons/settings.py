"""Whether the runtime starts, its settings and permission rules, and its servers and plugins."""

import re
from collections.abc import Iterator

from conformance.comparisons.case import Case
from steergate.documents.node import Node
from steergate.loading.causes import Item, Kind, State
from steergate.loading.wiring.faults import Fault, Flaw
from steergate.loading.wiring.setup import Source
from steergate.runtimes.spec.wiring import Cost

_PROBE_TOOLS = ("WebSearch", "WebFetch", "NotebookEdit", "CronList")
# The runtime drops a value with one of these. It may keep a rule that never matches, or a key that it does not know.
_DROPPED = (Flaw.WRONG_TYPE, Flaw.INVALID_VALUE, Flaw.MISSING_KEY, Flaw.EVENT)


def starts(case: Case, seen: bool) -> Iterator[str]:
    """The verdict is about the repository alone, so a plugin that stops the runtime once installed is added here."""
    of_plugins = (fault for plugin in case.model.plugins for fault in case.model.plugin_verdicts.faults(plugin))
    fatal = case.verdict.fatal or next((it.problem for it in of_plugins if it.cost is Cost.START), None)
    is_wrong = seen if fatal else not seen and not case.verdict.setup.may_not_start
    if is_wrong:
        yield f"starts is {seen}, but the verdict says {fatal}"


def _named(items: list[Item], field: str, seen: list[str]) -> Iterator[str]:
    unknown = {item.name for item in items if item.status.state is State.UNKNOWN}
    ours = {item.name for item in items if item.status.is_available}
    if not ours <= set(seen) <= ours | unknown:
        causes = {item.status.cause.reason for item in items if item.status.cause}
        yield f"{field} {seen}, but the verdict says {sorted(ours)} {sorted(causes)}"


def servers(case: Case, seen: list[str]) -> Iterator[str]:
    return _named(case.items(Kind.SERVER), "servers", seen)


def plugins(case: Case, seen: list[str]) -> Iterator[str]:
    """A runtime may call an installed plugin by its marketplace entry's name."""
    entries = case.model.plugin_verdicts.entries if "marketplace" in case.tree.how else []
    own_names = {entry.node["name"].text: entry.manifest.name for entry in entries if entry.manifest}
    known = {plugin.name for plugin in case.model.plugins}
    names = [name if name in known else own_names.get(name, name) for name in seen]
    return _named(case.items(Kind.PLUGIN), "plugins", names)


def language_servers(case: Case, seen: list[str]) -> Iterator[str]:
    verdicts = case.model.plugin_verdicts
    for plugin in case.model.plugins:
        own = [it.contents for it in verdicts.sources(plugin) if not it.rules.hooks and not it.rules.servers]
        if not any(fault.cost is Cost.UNKNOWN for contents in own for fault in contents.faults):
            ours = verdicts.status(plugin).is_available and any(not contents.void for contents in own)
            if ours != (plugin.name in seen):
                yield f"lsp {seen}, but the verdict says that {plugin.name} has {'one' if ours else 'none'}"


def settings(case: Case, seen: list[str]) -> Iterator[str]:
    """A settings file shows only by its probe: a denied tool, a marker or its own path, as a value or in a hook."""
    verdict, tree = case.verdict, case.tree
    shown = set()
    for source in verdict.setup.sources:
        probes = (*_PROBE_TOOLS, source.path, tree.files[source.path].mark)
        hooks = list(verdict.setup.hooks(source))
        is_muted = bool(hooks) and all(hook.status.state is State.UNSEEN for hook in hooks)
        if any(probe and probe in str(source.own.value) for probe in probes) and not is_muted:
            shown.add(source.path)
    in_force = set(verdict.setup.files)
    if not in_force & shown <= set(seen) <= in_force:
        yield f"settings {seen}, but the verdict says {verdict.setup.files}"


def _with_rules(case: Case) -> list[Source]:
    return [source for source in case.verdict.setup.sources if source.rules.rule_lists and not source.contents.void]


def _key(node: Node) -> str:
    """As a recording names it: an item of a list by its text."""
    return re.sub(r"\[\d+\]$", lambda _: f"[{node.text}]", node.label)


def _is_about(fault: Fault, key: str) -> bool:
    return _key(fault.node) == key or fault.node.label.startswith(f"{key}.")


def ignored(case: Case, seen: list[str]) -> Iterator[str]:
    faults = [it for source in _with_rules(case) for it in source.contents.faults if it.cost >= Cost.VALUE]
    for key in seen:
        has_fault = any(_is_about(fault, key) for fault in faults)
        if has_fault == (key in case.tree.idle):
            yield f"{key} is ignored, but the verdict finds {'a' if has_fault else 'no'} fault in it"
    for fault in faults:
        if fault.flaw in _DROPPED and not any(_is_about(fault, key) for key in seen):
            yield f"{_key(fault.node)} is kept, but the verdict says that {fault.problem}"


def refused(case: Case, seen: list[str]) -> Iterator[str]:
    """A deny rule stops the scripted call, unless the verdict says that it never applies."""
    sources = _with_rules(case)
    dead = {_key(it.node) for source in sources for it in source.contents.faults if it.flaw is Flaw.PERMISSION}
    rules = [rule for source in sources for rule in source.own.at("permissions.deny").strings()]
    live = {rule.text for rule in rules if _key(rule) not in dead}
    for idle in sorted({rule.text for rule in rules if rule.text in case.tree.idle} - live):
        yield f"{idle} is for another call, but the verdict says that it never applies"
    if bool(seen) != bool(live.difference(case.tree.idle)):
        yield f"refused {seen}, but the verdict has {sorted(live)} in force"
