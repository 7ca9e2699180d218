# Written by `python -m conformance`. Do not edit.
version: 0.177.3
trees:
  codex/projects/command-rules/example-fails: {.: {starts: false}}
  codex/projects/command-rules/text-pattern: {.: {starts: false}}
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
  codex/projects/more-config/allow-list: {.: {starts: false}}
  codex/projects/more-config/instructions-table: {.: {starts: false}}
  codex/projects/more-config/key-below-variables: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/projects/more-config/named-role: {.: {starts: false}}
  codex/projects/more-config/profiles: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/projects/more-config/skills-folder: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/projects/more-config/sound-team: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/projects/more-hooks/beside-a-prompt: {.: {starts: true, hooks: [hook-a]}}
  codex/projects/more-hooks/from-cursor: {.: {starts: true, hooks: []}}
  codex/projects/more-servers/array-of-tables: {.: {starts: false}}
  codex/projects/more-servers/forwarded: {.: {starts: true, servers: [my-db, ok]}}
  codex/projects/more-servers/oauth: {.: {starts: true, servers: [ok, one]}}
  codex/projects/more-subagents/in-a-table: {.: {starts: true, agents: {}}}
  codex/projects/more-subagents/other-key: {.: {starts: true, agents: {}}}
  codex/projects/more-subagents/with-server: {.: {starts: true, agents: {.codex/agents/nce0ca0f7.toml: loads}}}
  codex/projects/override-and-link:
    .: {starts: true, instructions: {.agents/AGENTS.md: loads}}
    web/src: {starts: true, instructions: {.agents/AGENTS.md: loads, web/AGENTS.override.md: loads}}
  codex/projects/plugin/from-the-manifest-folder: {.: {starts: true, plugins: [kit], skills: {plugins/kit/skills/a/SKILL.md: loads}, servers: [one]}}
  codex/projects/plugin/from-the-marketplace-folder: {.: {starts: true, plugins: [], skills: {}, servers: []}}
  codex/projects/plugin/no-authentication: {.: {starts: true, plugins: [], skills: {}, servers: []}}
  codex/projects/plugin/scaffolded: {.: {starts: true, plugins: [kit], skills: {plugins/kit/skills/a/SKILL.md: loads}, servers: [one]}}
  codex/projects/root-plugin/described-skills: {.: {starts: true, plugins: [kit], skills: {skills/a/SKILL.md: loads}, hooks: []}}
  codex/projects/root-plugin/listing-details: {.: {starts: true, plugins: [], skills: {}, hooks: []}}
  codex/projects/root-plugin/own-hooks: {.: {starts: true, plugins: [kit], skills: {skills/a/SKILL.md: loads}, hooks: [hook-a]}}
  codex/projects/server/approved-tool: {.: {starts: false}}
  codex/projects/server/command-as-list: {.: {starts: false}}
  codex/projects/server/typed: {.: {starts: true, servers: [ok, one]}}
  codex/projects/sidecar: {.: {starts: true, skills: {.agents/skills/a/SKILL.md: loads}}}
  codex/projects/skill-head/folded-on-the-line: {.: {starts: true, skills: {}}}
  codex/projects/skill-head/second-line-unindented: {.: {starts: true, skills: {}}}
  codex/projects/skill-head/star-pattern: {.: {starts: true, skills: {}}}
  codex/projects/skill-head/titled: {.: {starts: true, skills: {.agents/skills/team/nd7eab5c4/SKILL.md: loads}}}
  codex/projects/skill-head/trigger-list: {.: {starts: true, skills: {}}}
  codex/projects/skill/apostrophe: {.: {starts: true, skills: {}}}
  codex/projects/skill/bold-start: {.: {starts: true, skills: {}}}
  codex/projects/skill/json-metadata: {.: {starts: true, skills: {.agents/skills/n8606d46f/SKILL.md: loads}}}
  codex/projects/skill/starts-with-quote: {.: {starts: true, skills: {}}}
  codex/projects/skill/windows-path: {.: {starts: true, skills: {}}}
  codex/projects/subagent/from-claude: {.: {starts: true, agents: {}}}
  codex/projects/subagent/regex-in-text: {.: {starts: true, agents: {}}}
  codex/projects/subagent/reviewer: {.: {starts: true, agents: {.codex/agents/n2be79a3a.toml: loads}}}
