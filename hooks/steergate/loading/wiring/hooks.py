"""Hooks: their shape, event names and matchers."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from steergate.documents.node import Node
from steergate.documents.shape import MAPPING, record
from steergate.loading.wiring import matchers
from steergate.loading.wiring.faults import Fault, Flaw, mismatches
from steergate.runtimes.spec.types import LIST, matching
from steergate.runtimes.spec.wiring import Cost, Hooks

_TOOL_NAMES = r"(?:(?:Bash|Read|Write|Edit|MultiEdit)\b\|?)+"
_DEEPEST = 4  # no recording shows a stray hook below this


class Hook(NamedTuple):
    event: str
    handler: Node
    fault: Fault | None
    matcher: str


class Judged(NamedTuple):
    hooks: list[Hook]
    faults: list[Fault]


def _fault(node: Node, problem: str, remedy: str, cost: Cost, flaw: Flaw = Flaw.HOOK) -> Fault:
    return Fault(flaw, node, problem, remedy, cost, "hook")


def judge_container(rules: Hooks, root: Node) -> Judged:
    """A file, or frontmatter, with the key `hooks`."""
    if rules.bare and not root["hooks"].present:
        return judge_events(rules, root)
    judged = judge_events(rules, root["hooks"])
    if rules.belong_in:
        fault = _fault(root["hooks"], "`hooks` has no effect here", f"move them to {rules.belong_in}", Cost.SECTION)
        return Judged(judged.hooks, [fault] if judged.hooks else [])
    strays = [node for key, node in root.items() if key in rules.events and node.value]
    for key, section in root.items():
        if key != "hooks" and key.lower() in ("hook", "hooks") and not rules.events.isdisjoint(dict(section.items())):
            cost = rules.guarded if any(_stray_guards(rules, section)) else Cost.ENTRY
            judged.faults.append(_fault(section, f"the hooks are under `{key}`", "rename the key to `hooks`", cost))
        elif key != "hooks" and key not in rules.events and rules.guards:
            strays += _stray_guards(rules, section)
    if strays:
        guard = next((it for it in strays if it.trail[-1] in rules.guards or it.trail[-1] not in rules.events), None)
        node, cost = (guard, rules.guarded) if guard else (strays[0], Cost.ENTRY)
        judged.faults.append(_fault(node, f"`{node.label}` is outside `hooks`", 'put the events inside "hooks"', cost))
    return judged


def _stray_guards(rules: Hooks, node: Node) -> Iterator[Node]:
    """What the runtime takes for a hook that could block a tool: such an event, or a group without its event."""
    if len(node.trail) > _DEEPEST:
        return
    if rules.guards and node["matcher"].present and any(it["type"].present for it in node["hooks"].elements()):
        yield node
    for key, inner in (*node.items(), *(("", item) for item in node.elements())):
        if key in rules.guards and inner.value:
            yield inner
        elif key not in rules.events and isinstance(inner.value, dict | list):
            yield from _stray_guards(rules, inner)


def judge_events(rules: Hooks, events: Node) -> Judged:
    judged = Judged([], [])
    holds_hooks = events["hooks"].elements() or any(isinstance(item.value, dict) for item in events.elements())
    if holds_hooks or not isinstance(events.value, dict | None):
        cost = max(rules.guarded, rules.not_a_mapping) if holds_hooks and rules.guards else rules.not_a_mapping
        if events.value or cost > Cost.SECTION:
            problem = f"`{events.label}` is not a mapping from events to hooks"
            judged.faults.append(_fault(events, problem, 'name the event, as in {"PreToolUse": [...]}', cost))
        return judged
    for event, entries in events.items():
        if event in rules.events:
            _judge_event(rules, event, entries, judged)
        elif event not in rules.options:
            judged.faults.extend(_unknown_event(rules, event, entries))
    return judged


def _unknown_event(rules: Hooks, event: str, entries: Node) -> Iterator[Fault]:
    if guard := next((key for key, node in entries.items() if key in rules.guards and node.value), None):
        yield _fault(entries, f"`{guard}` is nested under `{event}`", "move the events up one level", rules.guarded)
    elif event[:1].isalpha():  # other keys are comments
        yield _fault(entries, f"`{event}` is not a known event", "", Cost.ENTRY, Flaw.EVENT)


def _judge_event(rules: Hooks, event: str, entries: Node, judged: Judged) -> None:
    cost = rules.guarded if event in rules.guards else rules.malformed
    is_one_group = rules.takes_one_group and entries["hooks"].present
    if not is_one_group:
        not_a_list = cost if event in rules.needs_list else rules.not_a_list or cost
        whole = rules.null_event if entries.value is None else not_a_list
        judged.faults.extend(mismatches(entries, LIST, whole, "hook", Flaw.HOOK))
    for entry in [entries] if is_one_group else entries.elements():
        _judge_entry(rules, event, entry, cost, judged)


def _judge_entry(rules: Hooks, event: str, entry: Node, cost: Cost, judged: Judged) -> None:
    """A group of handlers with a matcher, or one handler by itself."""
    is_group = entry["hooks"].present
    own_fault = _group_fault(rules, event, entry, cost) or _matcher_fault(rules, event, entry["matcher"])
    if not is_group:
        own_fault = own_fault or _handler_fault(rules, entry, cost)
        judged.hooks.append(Hook(event, entry, own_fault, entry["matcher"].text))
    if own_fault:
        judged.faults.append(own_fault)
    for handler in entry["hooks"].elements():
        condition = handler[rules.condition_key]
        fault = _handler_fault(rules, handler, cost) or _condition_fault(rules, event, entry["matcher"].text, condition)
        judged.hooks.append(Hook(event, handler, own_fault or fault, entry["matcher"].text))
        if fault:
            judged.faults.append(fault)


def _group_fault(rules: Hooks, event: str, entry: Node, cost: Cost) -> Fault | None:
    matcher = matching(".", "it may not be empty") | rules.matcher if event in rules.filled_events else rules.matcher
    fault = next(mismatches(entry, record({"matcher": matcher, "hooks": LIST}), cost, "hook", Flaw.HOOK), None)
    if fault or not rules.nested or entry["hooks"].present:
        return fault
    remedy = 'wrap the handler: {"hooks": [{"type": "command", "command": "..."}]}'
    return _fault(entry["hooks"], f"`{entry['hooks'].label}` is missing", remedy, cost if rules.guards else Cost.ENTRY)


def _matcher_fault(rules: Hooks, event: str, matcher: Node) -> Fault | None:
    if event in rules.matched and (error := matchers.regex_fault(matcher.text, rules.regex)):
        problem = f"the matcher `{matcher.text}` is not a valid regular expression ({error})"
        return _fault(
            matcher, problem, "match tool names, as in Edit|Write; `.*` is any text", Cost.ENTRY, Flaw.MATCHER
        )
    if event in rules.strict_events and matcher.present and matcher.value in ("*", None):
        problem = f"the matcher of `{event}` must be a regular expression"
        return _fault(matcher, problem, "remove the matcher, or write `.*`", Cost.ENTRY, Flaw.MATCHER)
    if event in rules.exact_events and matcher.text != "*" and re.search(r"[|*^$]", matcher.text):
        problem = f"the matcher `{matcher.text}` is compared as plain text for {event} and never matches"
        return _fault(
            matcher, problem, "write one group for each value, or remove the matcher", Cost.ENTRY, Flaw.MATCHER
        )
    if event in rules.tool_events and (mistake := matchers.tool_mistake(rules, event, matcher.text)):
        return _fault(
            matcher, f"the matcher `{matcher.text}` {mistake.problem}", mistake.remedy, Cost.ENTRY, Flaw.MATCHER
        )
    if event in rules.toolless_events and re.fullmatch(_TOOL_NAMES, matcher.text):
        problem = f"the matcher `{matcher.text}` names a tool, and {event} has none"
        return _fault(matcher, problem, "remove the matcher", Cost.ENTRY, Flaw.MATCHER)
    values = rules.matched_values.get(event, "").split()
    written = matchers.listed_names(rules, matcher.text)
    if not written and re.fullmatch(r"\w[\w|, -]*", matcher.text):
        written = matcher.text.split("|")
    if values and written and set(values).isdisjoint(written):
        problem = f"the matcher `{matcher.text}` is none of the values of {event}"
        return _fault(
            matcher, problem, f"write one of {', '.join(values)}, or remove the matcher", Cost.ENTRY, Flaw.MATCHER
        )
    return None


def _condition_fault(rules: Hooks, event: str, matcher: str, condition: Node) -> Fault | None:
    if not rules.condition_key or not condition.text:
        return None
    if event not in rules.tool_events:
        problem = f"`{rules.condition_key}` tests a tool call, and {event} has none"
        return _fault(condition, problem, f"remove `{rules.condition_key}`", Cost.ENTRY, Flaw.MATCHER)
    if mistake := matchers.mistake_in(condition.text, rules.condition_mistakes):
        problem = f"the condition `{condition.text}` {mistake.problem} and never matches"
        return _fault(condition, problem, mistake.remedy, Cost.ENTRY, Flaw.MATCHER)
    tool, names = condition.text.partition("(")[0], matchers.listed_names(rules, matcher)
    if names and tool not in names and all(re.fullmatch(_TOOL_NAMES, name) for name in (tool, *names)):
        problem = f"the condition `{condition.text}` is for {tool}, which the matcher `{matcher}` leaves out"
        return _fault(condition, problem, "name the same tool in both", Cost.ENTRY, Flaw.MATCHER)
    return None


def _handler_fault(rules: Hooks, handler: Node, cost: Cost) -> Fault | None:
    kind = handler["type"].text or rules.default_type
    if not isinstance(handler.value, dict):
        return next(mismatches(handler, MAPPING, cost, "hook", Flaw.HOOK))
    if kind not in rules.handlers:
        problem = f"this hook has the type `{kind}`" if kind else "this hook has no `type`"
        running = (name for name in rules.handlers if name not in rules.idle_types)
        return _fault(handler["type"], problem, f"set `type` to one of {', '.join(running)}", cost)
    if fault := next(mismatches(handler, rules.handlers[kind], cost, "hook", Flaw.HOOK), None):
        return fault._replace(node=handler) if not fault.node.present else fault
    if kind in rules.idle_types:
        return _fault(handler["type"], f"a hook of the type `{kind}` is not supported", "use a command", Cost.ENTRY)
    if kind == "command" and not any(handler[key].text.strip() for key in rules.command_keys):
        return _fault(
            handler,
            "this hook has no command",
            f"add `{rules.command_keys[0]}`",
            rules.malformed if not rules.nested else Cost.ENTRY,
        )
    return None
