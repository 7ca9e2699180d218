# Written by `python -m conformance`. Do not edit.
version: 0.72.0
trees:
  gemini/teams/command-text/extra-keys: {.: {starts: true, commands: {.gemini/commands/ne24d09cd.toml: loads}}}
  gemini/teams/command-text/with-frontmatter: {.: {starts: true, commands: {}}}
  gemini/teams/command/shell: {.: {starts: true, commands: {.gemini/commands/git/n7edc8b2d.toml: loads}}}
  gemini/teams/command/shell-escape: {.: {starts: true, commands: {}}}
  gemini/teams/command/table: {.: {starts: true, commands: {}}}
  gemini/teams/context-names: {.: {starts: true, instructions: {AGENTS.md: loads, GEMINI.md: loads, docs/style.md: loads}}}
  gemini/teams/extension-parts/server: {.: {starts: true, plugins: [kit], servers: [db], commands: {kit/commands/a.toml: loads}}}
  gemini/teams/extension-parts/themes-map: {.: {starts: false}}
  gemini/teams/extension/from-claude: {.: {starts: true, plugins: [shop-kit], instructions: {}, skills: {kit/skills/a/SKILL.md: loads}}}
  gemini/teams/extension/published: {.: {starts: true, plugins: [shop-kit], instructions: {kit/AGENTS.md: loads}, skills: {kit/skills/a/SKILL.md: loads}}}
  gemini/teams/hook/from-claude: {.: {starts: true, hooks: [hook-b]}}
  gemini/teams/hook/named: {.: {starts: true, hooks: [hook-a]}}
  gemini/teams/hook/session-start-word: {.: {starts: true, hooks: []}}
  gemini/teams/import/bullets: {.: {starts: true, instructions: {AGENTS.md: loads, GEMINI.md: loads}}}
  gemini/teams/import/sentence: {.: {starts: true, instructions: {GEMINI.md: loads, docs/style.md: loads}}}
  gemini/teams/monorepo:
    .: {starts: true, instructions: {AGENTS.md: loads, README.md: loads, docs/a.md: loads}, skills: {.agents/skills/b/SKILL.md: loads}}
    apps/web: {starts: true, instructions: {AGENTS.md: loads, README.md: loads, apps/web/GEMINI.md: loads, docs/a.md: loads, docs/b.md: loads}, skills: {}}
  gemini/teams/more-hooks/flat: {.: {starts: true, hooks: []}}
  gemini/teams/more-hooks/script: {.: {starts: true, hooks: [hook-a]}}
  gemini/teams/more-hooks/untyped: {.: {starts: true, hooks: []}}
  gemini/teams/more-settings/camel-mode: {.: {starts: false}}
  gemini/teams/more-settings/flat-keys: {.: {starts: true, settings: [.gemini/settings.json], servers: [], instructions: {}}}
  gemini/teams/more-settings/nested-servers: {.: {starts: true, settings: [.gemini/settings.json], servers: [], instructions: {}}}
  gemini/teams/more-settings/server-options: {.: {starts: true, settings: [.gemini/settings.json], servers: [db, docs], instructions: {}}}
  gemini/teams/settings/port-number: {.: {starts: true, settings: [.gemini/settings.json], servers: []}}
  gemini/teams/settings/team: {.: {starts: true, settings: [.gemini/settings.json], servers: [db]}}
  gemini/teams/skill-text/apostrophe: {.: {starts: true, skills: {.agents/skills/n271d944f/SKILL.md: loads}}}
  gemini/teams/skill-text/title-for-name: {.: {starts: true, skills: {}}}
  gemini/teams/skill/licence-first: {.: {starts: true, skills: {}}}
  gemini/teams/skill/wrapped: {.: {starts: true, skills: {.gemini/skills/nd9645ebd/SKILL.md: loads}}}
  gemini/teams/subagent-keys/colon: {.: {starts: true, agents: {}}}
  gemini/teams/subagent-keys/displayed: {.: {starts: true, agents: {.gemini/agents/ndf250b68.md: loads}}}
  gemini/teams/subagent-keys/every-tool: {.: {starts: true, agents: {}}}
  gemini/teams/subagent/camel-servers: {.: {starts: true, agents: {}}}
  gemini/teams/subagent/documented: {.: {starts: true, agents: {.gemini/agents/n696cf58b.md: loads}}}
  gemini/teams/subagent/memory-tool: {.: {starts: true, agents: {}}}
