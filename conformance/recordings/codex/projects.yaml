# Written by `python -m conformance`. Do not edit.
version: 0.177.3
trees:
  codex/projects/config/cautious: {.: {starts: false}}
  codex/projects/config/first-format: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/projects/config/key-below-table: {.: {starts: false}}
  codex/projects/config/model-as-table: {.: {starts: false}}
  codex/projects/config/notify-as-text: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/projects/config/relative-roots: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/projects/config/search-as-flag: {.: {starts: false}}
  codex/projects/hook/described-group: {.: {starts: true, hooks: [hook-a]}}
  codex/projects/hook/in-config: {.: {starts: true, hooks: [hook-a]}}
  codex/projects/hook/with-schema: {.: {starts: true, hooks: []}}
  codex/projects/instructions: {services/api: {starts: true, instructions: {services/CLAUDE.md: loads, services/api/AGENTS.md: loads}}}
  codex/projects/plugin/from-the-manifest-folder: {.: {starts: true, plugins: [kit], skills: {plugins/kit/skills/a/SKILL.md: loads}, servers: [one]}}
  codex/projects/plugin/from-the-marketplace-folder: {.: {starts: true, plugins: [], skills: {}, servers: []}}
  codex/projects/plugin/no-authentication: {.: {starts: true, plugins: [], skills: {}, servers: []}}
  codex/projects/plugin/scaffolded: {.: {starts: true, plugins: [kit], skills: {plugins/kit/skills/a/SKILL.md: loads}, servers: [one]}}
  codex/projects/server/approved-tool: {.: {starts: false}}
  codex/projects/server/command-as-list: {.: {starts: false}}
  codex/projects/server/typed: {.: {starts: true, servers: [ok, one]}}
  codex/projects/sidecar: {.: {starts: true, skills: {.agents/skills/a/SKILL.md: loads}}}
  codex/projects/skill/apostrophe: {.: {starts: true, skills: {}}}
  codex/projects/skill/bold-start: {.: {starts: true, skills: {}}}
  codex/projects/skill/json-metadata: {.: {starts: true, skills: {.agents/skills/n8606d46f/SKILL.md: loads}}}
  codex/projects/skill/starts-with-quote: {.: {starts: true, skills: {}}}
  codex/projects/skill/windows-path: {.: {starts: true, skills: {}}}
  codex/projects/subagent/from-claude: {.: {starts: true, agents: {}}}
  codex/projects/subagent/regex-in-text: {.: {starts: true, agents: {}}}
  codex/projects/subagent/reviewer: {.: {starts: true, agents: {.codex/agents/n2be79a3a.toml: loads}}}
