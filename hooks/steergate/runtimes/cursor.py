"""Cursor."""

from steergate.documents.shape import MAPPING, TEXT, one_or_more, record
from steergate.runtimes.spec.agent_plugins import AGENT_PLUGIN
from steergate.runtimes.spec.components import (
    AT_PATH,
    Activation,
    Dialect,
    Format,
    Frontmatter,
    Naming,
    PathForm,
    Skills,
)
from steergate.runtimes.spec.evidence import documented
from steergate.runtimes.spec.instructions import Instructions
from steergate.runtimes.spec.plugins import Component, MarketplaceFormat, PluginFormat
from steergate.runtimes.spec.runtime import Runtime
from steergate.runtimes.spec.types import ANYTHING, LIST, POSITIVE, either, keys, words
from steergate.runtimes.spec.wiring import JSONC, DataFile, Hooks, Servers, Transport

# Instructions, skills, subagents and commands

_RULES_PAGE = documented("cursor.com/docs/rules")
_INSTRUCTIONS = Instructions(
    documented("cursor.com/docs/rules and /docs/cli/using"),
    files=("AGENTS.md",),
    root_files=("CLAUDE.md", ".cursorrules"),
)
_SKILLS = Skills(
    documented("cursor.com/docs/skills"),
    (".cursor/skills", ".agents/skills", ".claude/skills", ".codex/skills"),
    Frontmatter(absent="file", required=("name", "description"), coerces=True),
    naming=Naming("name"),
    manual_key="disable-model-invocation",
)
_NOT_YAML = Frontmatter(Dialect(is_yaml=False))  # the docs write globs without quotes
_RULE = Format(
    "rule",
    _RULES_PAGE,
    (".cursor/rules",),
    ".mdc",
    _NOT_YAML,
    activation=Activation("globs", (("alwaysApply", True),), always_by_default=False),
    mistaken=(".md",),
    foreign=(("paths", "globs"), ("applyTo", "globs")),
    keys=("description", "globs", "alwaysApply"),
    path_forms=(AT_PATH, PathForm(r"\]\(mdc:((?:[^\s()#]|\(\w+\))++)", is_link=True)),
)
_COMMAND = Format("command", documented("cursor.com/docs/commands"), (".cursor/commands",), frontmatter=_NOT_YAML)
_AGENT = Format("subagent", documented("cursor.com/docs/subagents"), (".cursor/agents",), frontmatter=_NOT_YAML)

# Hooks and MCP servers. The parser is not documented, so comments are given the benefit of the doubt.

_EVENTS = words(
    """sessionStart sessionEnd preToolUse postToolUse postToolUseFailure subagentStart subagentStop
    beforeShellExecution afterShellExecution beforeMCPExecution afterMCPExecution beforeReadFile afterFileEdit
    beforeSubmitPrompt preCompact stop afterAgentResponse afterAgentThought beforeTabFileRead afterTabFileEdit
    workspaceOpen"""
)
_HOOKS = Hooks(
    _EVENTS,
    {"command": record({"command": TEXT}), "prompt": MAPPING},
    nested=False,
    default_type="command",
    matcher=ANYTHING,
    project_variables=("CURSOR_PROJECT_DIR", "CLAUDE_PROJECT_DIR"),
    plugin_variables=("CURSOR_PLUGIN_ROOT", "CLAUDE_PLUGIN_ROOT"),
)
_HOOK_FILE = DataFile(".cursor/hooks.json", documented("cursor.com/docs/hooks"), syntax=JSONC, hooks=_HOOKS)
_SERVERS = Servers(
    "mcpServers",
    (
        Transport((None,), ("command",), record({"command": TEXT, "args": LIST})),
        Transport((None,), ("url",), record({"url": TEXT})),
    ),
    any_type=True,
)
_SERVER_FILE = DataFile(".cursor/mcp.json", documented("cursor.com/docs/mcp"), syntax=JSONC, servers=_SERVERS)

# Plugins and marketplaces

_PLUGINS_PAGE = documented("cursor.com/docs/reference/plugins")
_PLUGIN_SERVERS = _SERVER_FILE._replace(servers=_SERVERS._replace(bare=True))
_PLUGIN = PluginFormat(
    ".cursor-plugin/plugin.json",
    _PLUGINS_PAGE,
    record({"name": TEXT, **keys(one_or_more(TEXT), "rules agents skills commands")}, "name"),
    (
        Component("skills", "skills", holds_skills=True),
        Component("rules", "rules", format=_RULE._replace(mistaken=())),
        Component("agents", "agents", format=_AGENT),
        Component("commands", "commands", format=_COMMAND),
        Component("hooks", "hooks/hooks.json", file=_HOOK_FILE, inline=_HOOK_FILE, inline_wrapped=True),
        Component("mcpServers", "mcp.json", file=_PLUGIN_SERVERS, inline=_PLUGIN_SERVERS),
    ),
    syntax=JSONC,
    root_skill=True,
)
_MARKETPLACE = MarketplaceFormat(
    ".cursor-plugin/marketplace.json",
    _PLUGINS_PAGE,
    record({"name": TEXT, "owner": record({"name": TEXT}, "name"), "plugins": LIST}, "name", "owner", "plugins"),
    record({"name": TEXT, "source": either(TEXT, MAPPING)}, "name"),
    JSONC,
    base_key="metadata.pluginRoot",
)

RUNTIME = Runtime(
    "cursor",
    "Cursor",
    rank=5,
    signs=(".cursor/", ".cursor-plugin/", ".cursorrules"),
    counts_unused=True,
    instructions=_INSTRUCTIONS,
    skills=_SKILLS,
    formats=(_RULE, _COMMAND, _AGENT),
    data_files=(_HOOK_FILE._replace(types=record({"version": POSITIVE}, "version")), _SERVER_FILE),
    plugins=(_PLUGIN, AGENT_PLUGIN),
    marketplaces=(_MARKETPLACE,),
)
