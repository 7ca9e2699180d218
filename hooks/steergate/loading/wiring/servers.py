"""MCP servers: what each transport needs."""

import re
from typing import NamedTuple

from steergate.documents.node import Node
from steergate.documents.shape import MAPPING
from steergate.loading.wiring.faults import Fault, Flaw, mismatches
from steergate.runtimes.spec.wiring import Cost, Servers

_USUAL_KEYS = ("mcpServers", "servers", "mcp_servers", "mcp")


class Server(NamedTuple):
    name: str
    node: Node
    fault: Fault | None


class Judged(NamedTuple):
    servers: list[Server]
    faults: list[Fault]


def _holds_servers(node: Node) -> bool:
    return any(item["command"].present or item["url"].present for _, item in node.items())


def judge_container(rules: Servers, root: Node, *, is_settings: bool) -> Judged:
    if root[rules.key].present:
        return judge_map(rules, root[rules.key])
    if other := next((root[key] for key in _USUAL_KEYS if _holds_servers(root[key])), None):
        problem, remedy = f"the servers are under `{other.label}`", f"rename `{other.label}` to `{rules.key}`"
        return Judged([], [Fault(Flaw.MISSING_KEY, other, problem, remedy, Cost.SECTION, "server")])
    if rules.bare:
        return judge_map(rules, root)
    if _holds_servers(root) and not is_settings:
        problem, remedy = f"the servers are not under `{rules.key}`", f'wrap them in "{rules.key}": {{...}}'
        return Judged([], [Fault(Flaw.MISSING_KEY, root, problem, remedy, Cost.SECTION, "server")])
    return Judged([], [])


def judge_map(rules: Servers, servers: Node) -> Judged:
    if rules.takes_list and isinstance(servers.value, list):
        listed = enumerate(servers.elements())
        return Judged([Server(str(index), node, _fault(rules, str(index), node)) for index, node in listed], [])
    if not servers.value and rules.malformed < Cost.FILE:  # such as [] or null: there is no server to lose
        return Judged([], [])
    judged = Judged([], list(mismatches(servers, MAPPING, max(rules.malformed, Cost.SECTION), "server")))
    seen: dict[str, str] = {}
    for name, node in servers.items():
        if name in rules.options and isinstance(node.value, dict) and not node["type"].present:
            continue
        if name == rules.group and (node.value == {} or _holds_servers(node)):
            inner = judge_map(rules._replace(group="", malformed=Cost.ENTRY), node)
            judged.servers.extend(inner.servers)
            judged.faults.extend(inner.faults)
            continue
        # Such as "//": "..." or "$schema": "...". It is harmless where a bad entry costs only itself.
        is_comment = not isinstance(node.value, dict) and (not name[:1].isalnum() or not servers.trail)
        if not is_comment or rules.malformed > Cost.ENTRY:
            is_spared = isinstance(node[rules.spared_by].value, bool)
            fault = _fault(rules._replace(malformed=Cost.ENTRY) if is_spared else rules, name, node)
            first = seen.setdefault(name.translate(dict.fromkeys(map(ord, rules.same_letters), "-")), name)
            if first != name and not fault:
                problem = f"the server `{name}` has the same name as `{first}`"
                fault = Fault(Flaw.SERVER, node, problem, "rename one of the two", Cost.ENTRY, "server")
            judged.servers.append(Server(name, node, fault))
            judged.faults.extend(filter(None, [fault]))
    return judged


def _fault(rules: Servers, name: str, server: Node) -> Fault | None:
    def fault(problem: str, remedy: str, cost: Cost = rules.malformed) -> Fault:
        return Fault(Flaw.SERVER, server, f"the server `{name}` {problem}", remedy, cost, "server")

    if not isinstance(server.value, dict):
        cost = rules.null_entry if server.value is None and rules.null_entry else rules.malformed
        return next(mismatches(server, MAPPING, cost, "server", Flaw.SERVER))
    if rules.names and not re.search(rules.names["pattern"], name):
        return fault(f"has an invalid name: {rules.names['description']}", "rename the server")
    if name in rules.reserved_names:
        return fault("has a reserved name", "rename the server", Cost.ENTRY)
    kind = server["type"].value
    by_type = [it for it in rules.transports if rules.any_type or kind in it.types]
    by_key = [it for it in rules.transports if any(server[key].present for key in it.keys)]
    if transport := next((it for it in by_type if it in by_key), None):
        return next(mismatches(server, transport.schema, rules.malformed, "server", Flaw.SERVER), None)
    if rules.may_adjust and not by_key and kind is None and any(server[key].present for key, _ in rules.off_when):
        return fault("has no transport of its own", "", Cost.UNKNOWN)
    if kind is None and by_key:
        return fault(
            f"has a `{by_key[0].keys[0]}` but no `type`",
            f'add "type": "{by_key[0].types[0]}", or the transport that it uses',
        )
    if not by_type:
        known = ", ".join(name for it in rules.transports for name in it.types if name)
        return fault(f"has the type `{kind}`" if kind else "has no `type`", f"set `type` to one of {known}")
    needed = " or ".join(dict.fromkeys(f"`{it.keys[0]}`" for it in (rules.transports if kind is None else by_type)))
    return fault(f"has no {needed}", f"add {needed}")
