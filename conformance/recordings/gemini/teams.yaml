# Written by `python -m conformance`. Do not edit.
version: 0.72.0
trees:
  gemini/teams/command/shell: {.: {starts: true, commands: {.gemini/commands/git/n7edc8b2d.toml: loads}}}
  gemini/teams/command/shell-escape: {.: {starts: true, commands: {}}}
  gemini/teams/command/table: {.: {starts: true, commands: {}}}
  gemini/teams/context-names: {.: {starts: true, instructions: {AGENTS.md: loads, GEMINI.md: loads, docs/style.md: loads}}}
  gemini/teams/extension/from-claude: {.: {starts: true, plugins: [shop-kit], instructions: {}, skills: {kit/skills/a/SKILL.md: loads}}}
  gemini/teams/extension/published: {.: {starts: true, plugins: [shop-kit], instructions: {kit/AGENTS.md: loads}, skills: {kit/skills/a/SKILL.md: loads}}}
  gemini/teams/hook/from-claude: {.: {starts: true, hooks: [hook-b]}}
  gemini/teams/hook/named: {.: {starts: true, hooks: [hook-a]}}
  gemini/teams/hook/session-start-word: {.: {starts: true, hooks: []}}
  gemini/teams/import/bullets: {.: {starts: true, instructions: {AGENTS.md: loads, GEMINI.md: loads}}}
  gemini/teams/import/sentence: {.: {starts: true, instructions: {GEMINI.md: loads, docs/style.md: loads}}}
  gemini/teams/settings/port-number: {.: {starts: true, settings: [.gemini/settings.json], servers: []}}
  gemini/teams/settings/team: {.: {starts: true, settings: [.gemini/settings.json], servers: [db]}}
  gemini/teams/skill/licence-first: {.: {starts: true, skills: {}}}
  gemini/teams/skill/wrapped: {.: {starts: true, skills: {.gemini/skills/nd9645ebd/SKILL.md: loads}}}
  gemini/teams/subagent/camel-servers: {.: {starts: true, agents: {}}}
  gemini/teams/subagent/documented: {.: {starts: true, agents: {.gemini/agents/n696cf58b.md: loads}}}
  gemini/teams/subagent/memory-tool: {.: {starts: true, agents: {}}}
