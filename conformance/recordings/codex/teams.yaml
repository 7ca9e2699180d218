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
  codex/teams/more-config/camel-servers: {.: {starts: true, settings: [.codex/config.toml], servers: [], hooks: []}}
  codex/teams/more-config/effort-in-features: {.: {starts: false}}
  codex/teams/more-config/flat-hook: {.: {starts: false}}
  codex/teams/more-config/full-auto: {.: {starts: false}}
  codex/teams/more-config/header-token: {.: {starts: false}}
  codex/teams/more-config/inline-hook: {.: {starts: true, settings: [.codex/config.toml], servers: [], hooks: [hook-a]}}
  codex/teams/more-config/profiles: {.: {starts: true, settings: [.codex/config.toml], servers: [], hooks: []}}
  codex/teams/more-config/role-list: {.: {starts: false}}
  codex/teams/more-config/skills-paths: {.: {starts: true, settings: [.codex/config.toml], servers: [], hooks: []}}
  codex/teams/more-config/skills-table: {.: {starts: false}}
  codex/teams/more-config/tools-list: {.: {starts: false}}
  codex/teams/more-hooks/schema: {.: {starts: true, hooks: []}}
  codex/teams/more-hooks/timeout-seconds: {.: {starts: true, hooks: [hook-a]}}
  codex/teams/override: {apps/web: {starts: true, instructions: {CLAUDE.md: loads, apps/AGENTS.override.md: loads}, skills: {.claude/skills/a/SKILL.md: loads}}}
  codex/teams/plugin-parts/capabilities-map: {.: {starts: true, plugins: [], skills: {}, servers: []}}
  codex/teams/plugin-parts/empty-parts: {.: {starts: true, plugins: [], skills: {}, servers: []}}
  codex/teams/plugin-parts/with-servers: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, servers: [db, docs]}}
  codex/teams/plugin/no-sign-in: {.: {starts: true, plugins: [], skills: {}}}
  codex/teams/plugin/published: {.: {starts: true, plugins: [kit], skills: {plugins/kit/skills/a/SKILL.md: loads}}}
  codex/teams/plugin/shared-skills: {.: {starts: true, plugins: [kit], skills: {plugins/kit/skills/a/SKILL.md: loads}}}
  codex/teams/role: {.: {starts: true, agents: {.codex/config.toml: loads}}}
  codex/teams/rules/example-that-fails: {.: {starts: false}}
  codex/teams/rules/tested: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/teams/skill-text/apostrophe: {.: {starts: true, skills: {}}}
  codex/teams/skill-text/bullets: {.: {starts: true, skills: {}}}
  codex/teams/skill-text/metadata-list: {.: {starts: true, skills: {}}}
  codex/teams/skill-text/template-left: {.: {starts: true, skills: {}}}
  codex/teams/skill/branded: {.: {starts: true, skills: {.agents/skills/n610eace4/SKILL.md: manual}}}
  codex/teams/skill/claude-keys: {.: {starts: true, skills: {.agents/skills/n4209025d/SKILL.md: loads}}}
  codex/teams/skill/json-metadata: {.: {starts: true, skills: {.agents/skills/nbbb9565c/SKILL.md: loads}}}
  codex/teams/skill/prompt-with-colon: {.: {starts: true, skills: {.agents/skills/ne4e1343a/SKILL.md: loads}}}
  codex/teams/subagent-keys/inherits: {.: {starts: true, agents: {.codex/agents/n7bcb3335.toml: loads}}}
  codex/teams/subagent-keys/searches: {.: {starts: true, agents: {}}}
  codex/teams/subagent-keys/server-names: {.: {starts: true, agents: {}}}
  codex/teams/subagent-keys/skill-names: {.: {starts: true, agents: {}}}
  codex/teams/subagent/full: {.: {starts: true, agents: {.codex/agents/n8f189493.toml: loads}}}
  codex/teams/subagent/regex-in-text: {.: {starts: true, agents: {}}}
  codex/teams/subagent/short-effort-key: {.: {starts: true, agents: {}}}
  codex/teams/subagent/text-below-table: {.: {starts: true, agents: {}}}
  codex/teams/subagent/tools-list: {.: {starts: true, agents: {}}}
