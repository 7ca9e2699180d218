"""The faults that the load verdict finds in manifests, settings, hooks and servers, put into words."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from steergate.findings.finding import Finding, SharedCause
from steergate.findings.rule import Rule
from steergate.findings.wording import listed
from steergate.gates.manifests import missing
from steergate.gates.manifests.samples import MANIFEST, MARKETPLACE, SETTINGS, SKILL, corrected, hook, marketplace
from steergate.loading import audience, clients
from steergate.loading.wiring.faults import Fault, Flaw
from steergate.runtimes.spec.evidence import Evidence
from steergate.runtimes.spec.wiring import Cost
from steergate.toolkit.file_faults import TOO_LARGE
from steergate.toolkit.view import View

_SETTINGS = (
    "claude/settings",
    "codex/settings",
    "gemini/settings",
    "copilot/settings",
    "opencode/settings",
    "pi/settings",
    "qwen/settings",
)
_PLUGINS = (
    "claude/plugins",
    "codex/plugins",
    "gemini/plugins",
    "copilot/plugins",
    "pi/plugins",
    "qwen/plugins",
    "claude/marketplaces",
    "codex/marketplaces",
    "copilot/marketplaces",
)
_OTHER_FILES = ("codex/rules", "codex/subagents", "gemini/commands", "qwen/commands")
_HOOKS = ("claude/hooks", "codex/hooks", "gemini/hooks", "copilot/hooks", "qwen/hooks")
_CURSOR = "cursor.com/docs: hooks, mcp and reference/plugins"
INVALID_SYNTAX = Rule(
    "manifests/invalid-syntax",
    "error",
    what="A manifest, or a settings, hook or MCP file, does not parse.",
    why="Its runtime reads nothing from it, or does not start. Comments, trailing commas and a byte order mark fail"
    " only where that runtime refuses them.",
    source=_CURSOR,
    observed=_SETTINGS + _PLUGINS + _OTHER_FILES,
    example=corrected(MANIFEST, '{"name": "kit",}', '{"name": "kit"}'),
)
MISSING_KEY = Rule(
    "manifests/missing-key",
    "error",
    what="A manifest, or a settings, hook or MCP file, lacks a key that its runtime requires.",
    why="The plugin, the marketplace entry, the hooks or the servers do not load.",
    source=_CURSOR,
    observed=_SETTINGS + _PLUGINS + _OTHER_FILES,
    example=corrected("gemini-extension.json", '{"name": "kit"}', '{"name": "kit", "version": "1.0.0"}'),
)
WRONG_TYPE = Rule(
    "manifests/wrong-type",
    "error",
    what="A known key has a value of the wrong type.",
    why="One such value can void a whole settings file, deny rules included, or a whole plugin. It is a warning where"
    " only that value is lost. Unknown keys pass.",
    source=_CURSOR,
    observed=_SETTINGS + _PLUGINS + _OTHER_FILES,
    example=corrected(SETTINGS, '{"statusLine": "date"}', '{"statusLine": {"type": "command", "command": "date"}}'),
)
INVALID_VALUE = Rule(
    "manifests/invalid-value",
    "error",
    what="A key has a value that its runtime refuses, or is a key that its runtime does not allow.",
    why="A plugin's name with a space keeps the plugin from loading, and an unknown `sandbox_mode` keeps Codex from"
    " starting.",
    source=_CURSOR,
    observed=_SETTINGS + _PLUGINS + _OTHER_FILES,
    example=corrected(MANIFEST, '{"name": "my kit"}', '{"name": "kit"}'),
)
IGNORED_KEY = Rule(
    "manifests/ignored-key",
    "warning",
    what="A settings file has a key that only works somewhere else.",
    why="Claude Code starts no server from settings.json, and Codex ignores a project's `model_provider`.",
    observed=("claude/servers", "claude/settings", "codex/settings", "gemini/instructions", "copilot/combinations"),
    example=corrected(SETTINGS, '{"allowedTools": ["Read"]}', '{"permissions": {"allow": ["Read"]}}'),
)
REFUSED_PATH = Rule(
    "manifests/refused-path",
    "error",
    what="A path in a manifest has a form that its runtime refuses.",
    why="Claude Code and Codex need paths that start with `./` and stay inside the plugin, and Claude Code needs"
    " subagents listed as files.",
    observed=_PLUGINS,
    example=corrected(
        MANIFEST,
        '{"name": "kit", "skills": "skills"}',
        '{"name": "kit", "skills": "./skills"}',
        {"skills/pdf/SKILL.md": SKILL},
    ),
)
INVALID_HOOK = Rule(
    "manifests/invalid-hook",
    "error",
    what="A hook has the wrong shape, or lacks what its type needs.",
    why="The hook never runs. Under PreToolUse or PermissionRequest, Claude Code ignores the whole settings file or"
    " plugin.",
    source=_CURSOR,
    observed=_HOOKS,
    example=corrected(SETTINGS, '{"hooks": {"Stop": [{"type": "command", "command": "make lint"}]}}\n', hook()),
)
INVALID_MATCHER = Rule(
    "manifests/invalid-matcher",
    "error",
    what="A hook's matcher is not a valid regular expression, or its matcher or its `if` can never match.",
    why="A matcher sees only the tool's name, so `Bash(git *)` never matches and the hook never runs.",
    observed=_HOOKS,
    example=corrected(SETTINGS, hook(event="PreToolUse", matcher="*Edit"), hook(event="PreToolUse", matcher="Edit")),
)
UNKNOWN_EVENT = Rule(
    "manifests/unknown-event",
    "warning",
    what="Hooks are under an event that their runtime does not know.",
    why="They never run, unless the event is newer than this version of steergate.",
    source=_CURSOR,
    observed=_HOOKS,
    example=corrected(SETTINGS, hook(event="stop"), hook()),
)
INVALID_SERVER = Rule(
    "manifests/invalid-server",
    "error",
    what="An MCP server lacks what its transport needs, or has a key of the wrong type.",
    why="The runtime skips the server, so its tools are missing. Codex and opencode do not start.",
    source=_CURSOR,
    observed=(
        "claude/servers",
        "codex/servers",
        "gemini/servers",
        "copilot/servers",
        "opencode/servers",
        "pi/servers",
        "qwen/servers",
    ),
    example=corrected(
        ".mcp.json",
        '{"mcpServers": {"docs": {"url": "https://example.com/mcp"}}}',
        '{"mcpServers": {"docs": {"type": "http", "url": "https://example.com/mcp"}}}',
    ),
)
DEAD_PERMISSION = Rule(
    "manifests/dead-permission",
    "warning",
    what="A permission rule is malformed, or is written in a way that never matches.",
    why="The runtime skips it silently, so a deny rule protects nothing.",
    observed=("claude/permissions",),
    example=corrected(
        SETTINGS, '{"permissions": {"deny": ["Bash(rm)*"]}}', '{"permissions": {"deny": ["Bash(rm *)"]}}'
    ),
)
_KIT = '{"name": "kit", "source": "./"}'
DUPLICATE_PLUGIN = Rule(
    "manifests/duplicate-plugin",
    "warning",
    what="A marketplace lists two plugins under one name.",
    why="Only the first can be installed.",
    observed=("claude/marketplaces", "codex/marketplaces", "copilot/combinations"),
    example=corrected(MARKETPLACE, marketplace(_KIT, _KIT), marketplace(_KIT)),
)
DUPLICATE_KEY = Rule(
    "manifests/duplicate-key",
    "warning",
    what="A JSON object has one key twice, with different values.",
    why="The first value is lost, such as one of two lists of hooks after a merge. Codex refuses the whole file.",
    observed=("claude/settings", "codex/hooks", "codex/plugins", "gemini/settings", "opencode/settings"),
    example=corrected(
        SETTINGS,
        '{"permissions": {"deny": ["WebFetch"]}, "permissions": {"allow": ["Read"]}}',
        '{"permissions": {"deny": ["WebFetch"], "allow": ["Read"]}}',
    ),
)
_RULES = {
    Flaw.REPEATED_KEY: DUPLICATE_KEY,
    Flaw.SYNTAX: INVALID_SYNTAX,
    Flaw.MISSING_KEY: MISSING_KEY,
    Flaw.WRONG_TYPE: WRONG_TYPE,
    Flaw.INVALID_VALUE: INVALID_VALUE,
    Flaw.UNKNOWN_KEY: INVALID_VALUE,
    Flaw.HOOK: INVALID_HOOK,
    Flaw.MATCHER: INVALID_MATCHER,
    Flaw.EVENT: UNKNOWN_EVENT,
    Flaw.SERVER: INVALID_SERVER,
    Flaw.PERMISSION: DEAD_PERMISSION,
    Flaw.REFUSED_PATH: REFUSED_PATH,
    Flaw.DUPLICATE: DUPLICATE_PLUGIN,
    Flaw.LINK: missing.LOST_ON_INSTALL,
}


class Seen(NamedTuple):
    """A fault, as one runtime meets it."""

    runtime: str
    evidence: Evidence
    path: str
    fault: Fault
    whole: str = "the whole file"  # what a fault that costs the file or the plugin takes away

    @property
    def is_one_client(self) -> bool:
        return clients.is_one_client(self.runtime, self.evidence)

    @property
    def title(self) -> str:
        return clients.title(self.runtime, self.evidence)


def _effect(seen: Seen) -> tuple[str, str]:
    """The verb for one runtime and for several."""
    cost, noun = seen.fault.cost, seen.fault.noun
    if cost is Cost.START:
        return "does not start", "do not start"
    if cost is Cost.PLUGIN:
        return f"does not load {seen.whole}", f"do not load {seen.whole}"
    if cost is Cost.ENTRY and noun == "plugin":
        return "cannot install this plugin", "cannot install this plugin"
    losses = {
        Cost.FILE: seen.whole,
        Cost.SECTION: f"every {noun} here",
        Cost.EVENT: "every hook of this event",
        Cost.ENTRY: f"this {noun}",
    }
    lost = losses.get(cost, "the first" if seen.fault.flaw is Flaw.REPEATED_KEY else "it")
    verb = "skip" if cost is Cost.ENTRY else "ignore"
    return f"{verb}s {lost}", f"{verb} {lost}"


def _effects(group: list[Seen]) -> str:
    titles: dict[tuple[str, str], dict[str, None]] = {}
    for seen in sorted(group, key=lambda seen: -seen.fault.cost):
        titles.setdefault(_effect(seen), {})[seen.title] = None
    return ", and ".join(f"{listed(names)} {verbs[len(names) > 1]}" for verbs, names in titles.items())


def findings(view: View, faults: Iterable[Seen]) -> Iterator[Finding]:
    """One for each fault, however many runtimes meet it."""
    groups: dict[object, list[Seen]] = {}
    for seen in faults:
        fault = seen.fault
        if fault.flaw is Flaw.LIMIT:
            yield TOO_LARGE.at(seen.path, fault.node.line, f"not checked: {fault.problem}", fault.remedy)
        elif fault.cost >= Cost.VALUE:
            groups.setdefault(_identity(seen), []).append(seen)
    for group in groups.values():
        if not view.asked and all(map(_ignores_nothing, group)):
            continue
        if view.asked or view.model.listed or not all(map(_is_owners_blank, group)):
            yield _finding(view, group)


def _ignores_nothing(seen: Seen) -> bool:
    fault = seen.fault
    return fault.flaw is Flaw.UNKNOWN_KEY and fault.cost is Cost.VALUE and fault.node.value in ({}, [])


def _is_owners_blank(seen: Seen) -> bool:
    """An empty value in another runtime's file, such as the `"matcher": ""` of its docs, that one client refuses."""
    is_guest = audience.owner_of(seen.path) not in (None, seen.runtime)
    return seen.fault.node.value == "" and seen.is_one_client and is_guest


def _identity(seen: Seen) -> object:
    fault, trail = seen.fault, seen.fault.node.trail
    if fault.flaw is Flaw.SERVER and len(trail) > 1 and isinstance(trail[1], int):
        return seen.path, trail[0]  # the servers are a list, and a runtime stumbles over each key in it
    return seen.path, fault.flaw, trail, fault.subject, trail or fault.node.line


def _finding(view: View, group: list[Seen]) -> Finding:
    _, _, path, fault, _ = max(group, key=lambda seen: (not seen.is_one_client, seen.fault.cost))
    runtimes = dict.fromkeys(seen.runtime for seen in group)
    if fault.flaw is Flaw.MISSING_PATH:
        finding = missing.finding(view, path, fault, _effects(group), runtimes)
    else:
        rule = IGNORED_KEY if fault.flaw is Flaw.UNKNOWN_KEY and fault.cost is Cost.VALUE else _RULES[fault.flaw]
        keys = ".".join(step for step in fault.node.trail if isinstance(step, str))  # without indexes, which move
        finding = rule.at(
            path,
            fault.node.line,
            f"{fault.problem}, so {_effects(group)}",
            fault.remedy,
            runtimes=runtimes,
            related=fault.related,
            subject=keys if fault.subject is None else fault.subject,
            cause=SharedCause(f"{path} has permission rules that never apply") if rule is DEAD_PERMISSION else None,
        )
    if fault.flaw is Flaw.REPEATED_KEY and fault.cost > Cost.VALUE:
        finding = finding._replace(severity="error")
    is_slight = fault.cost is Cost.VALUE and fault.flaw not in (Flaw.MISSING_PATH, Flaw.REFUSED_PATH)
    return finding._replace(severity="warning") if is_slight or all(it.is_one_client for it in group) else finding
