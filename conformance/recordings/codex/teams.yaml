# Written by `python -m conformance`. Do not edit.
version: 0.177.3
trees:
  codex/teams/config/model-under-agents: {.: {starts: false}}
  codex/teams/config/network-word: {.: {starts: false}}
  codex/teams/config/old-switches: {.: {starts: true, settings: [.codex/config.toml], servers: []}}
  codex/teams/config/server: {.: {starts: true, settings: [.codex/config.toml], servers: [context7]}}
  codex/teams/config/server-approval-never: {.: {starts: false}}
  codex/teams/config/server-dotted-name: {.: {starts: false}}
  codex/teams/config/server-empty-args: {.: {starts: false}}
  codex/teams/config/team: {.: {starts: true, settings: [.codex/config.toml], servers: []}}
  codex/teams/hooks/from-claude: {.: {starts: true, hooks: [hook-a]}}
  codex/teams/hooks/guard: {.: {starts: true, hooks: [hook-a]}}
  codex/teams/hooks/versioned: {.: {starts: true, hooks: []}}
  codex/teams/instructions/agents.md/fallback: {apps/web: {starts: true, instructions: {AGENTS.md: loads, apps/web/CLAUDE.md: loads}}}
  codex/teams/instructions/agents.md/key-below-table: {apps/web: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/teams/plugin/no-sign-in: {.: {starts: true, plugins: [], skills: {}}}
  codex/teams/plugin/published: {.: {starts: true, plugins: [kit], skills: {plugins/kit/skills/a/SKILL.md: loads}}}
  codex/teams/plugin/shared-skills: {.: {starts: true, plugins: [kit], skills: {plugins/kit/skills/a/SKILL.md: loads}}}
  codex/teams/role: {.: {starts: true, agents: {.codex/config.toml: loads}}}
  codex/teams/rules/example-that-fails: {.: {starts: false}}
  codex/teams/rules/tested: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/teams/skill/branded: {.: {starts: true, skills: {.agents/skills/n610eace4/SKILL.md: manual}}}
  codex/teams/skill/claude-keys: {.: {starts: true, skills: {.agents/skills/n4209025d/SKILL.md: loads}}}
  codex/teams/skill/json-metadata: {.: {starts: true, skills: {.agents/skills/nbbb9565c/SKILL.md: loads}}}
  codex/teams/skill/prompt-with-colon: {.: {starts: true, skills: {.agents/skills/ne4e1343a/SKILL.md: loads}}}
  codex/teams/subagent/full: {.: {starts: true, agents: {.codex/agents/n8f189493.toml: loads}}}
  codex/teams/subagent/regex-in-text: {.: {starts: true, agents: {}}}
  codex/teams/subagent/short-effort-key: {.: {starts: true, agents: {}}}
  codex/teams/subagent/text-below-table: {.: {starts: true, agents: {}}}
  codex/teams/subagent/tools-list: {.: {starts: true, agents: {}}}
