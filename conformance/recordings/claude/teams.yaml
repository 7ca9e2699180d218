# Written by `python -m conformance`. Do not edit.
version: 2.1.358
trees:
  claude/teams/agents-md-beside-local: {services/billing: {starts: true, instructions: {AGENTS.md: loads}}}
  claude/teams/command/named-arguments: {.: {starts: true, commands: {.claude/commands/git/n601bfd9d.md: loads}}}
  claude/teams/command/tagged: {.: {starts: true, commands: {.claude/commands/git/n5214319d.md: loads}}}
  claude/teams/command/tools: {.: {starts: true, commands: {.claude/commands/git/n5a55821d.md: loads}}}
  claude/teams/hook/all-tools-word: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/teams/hook/condition: {.: {starts: true, hooks: [hook-a], settings: [.claude/settings.json]}}
  claude/teams/hook/formatter: {.: {starts: true, hooks: [hook-a], settings: [.claude/settings.json]}}
  claude/teams/hook/hook-singular: {.: {starts: true, hooks: [hook-b], settings: [.claude/settings.json]}}
  claude/teams/hook/matcher-list: {.: {starts: true, hooks: [hook-b], settings: [.claude/settings.json]}}
  claude/teams/hook/renamed-script: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/teams/hook/session-sources: {.: {starts: true, hooks: [hook-a, hook-b], settings: [.claude/settings.json]}}
  claude/teams/hook/spaced-bars: {.: {starts: true, hooks: [hook-a], settings: [.claude/settings.json]}}
  claude/teams/import/details: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/style.md: loads}}}
  claude/teams/import/link-text: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/style.md: loads}}}
  claude/teams/import/prose: {.: {starts: true, instructions: {CLAUDE.md: loads, Makefile: loads, package.json: loads}}}
  claude/teams/import/quoted-note: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/style.md: loads}}}
  claude/teams/import/root-slash: {.: {starts: true, instructions: {CLAUDE.md: loads}}}
  claude/teams/import/space-in-name: {.: {starts: true, instructions: {CLAUDE.md: loads}}}
  claude/teams/marketplace/full: {.: {starts: true, plugins: [kit], skills: {plugins/kit/skills/a/SKILL.md: loads}}}
  claude/teams/marketplace/loose-with-parts: {.: {starts: true, plugins: [], skills: {}}}
  claude/teams/marketplace/manifest-as-source: {.: {starts: true, plugins: [kit], skills: {}}}
  claude/teams/marketplace/path-key: {.: {starts: true, plugins: [], skills: {}}}
  claude/teams/plugin/described-parts: {.: {starts: true, plugins: [], skills: {}, agents: {}}}
  claude/teams/plugin/globbed-agents: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, agents: {}}}
  claude/teams/plugin/npm-dependencies: {.: {starts: true, plugins: [], skills: {}, agents: {}}}
  claude/teams/plugin/option: {.: {starts: true, plugins: [], skills: {}, agents: {}}}
  claude/teams/plugin/published: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, agents: {kit/agents/b.md: loads}}}
  claude/teams/rule/commented-out: {.: {starts: true, instructions: {.claude/rules/nadebe123.md: loads}}}
  claude/teams/rule/empty-list: {.: {starts: true, instructions: {.claude/rules/n1ef84c41.md: loads}}}
  claude/teams/rule/singular-key: {.: {starts: true, instructions: {.claude/rules/n8040ab1e.md: loads}}}
  claude/teams/rule/two-quoted: {.: {starts: true, instructions: {.claude/rules/n5720ee49.md: loads}}}
  claude/teams/servers/camel-type: {.: {starts: true, servers: [my db]}}
  claude/teams/servers/from-cline: {.: {starts: true, servers: [db]}}
  claude/teams/servers/transport-key: {.: {starts: true, servers: []}}
  claude/teams/servers/variables: {.: {starts: true, servers: [docs]}}
  claude/teams/settings/attribution-off: {.: {starts: true, settings: []}}
  claude/teams/settings/keep-forever: {.: {starts: true, settings: []}}
  claude/teams/settings/nulls: {.: {starts: true, settings: []}}
  claude/teams/settings/sandbox-ports: {.: {starts: true, settings: []}}
  claude/teams/settings/status-line-static: {.: {starts: true, settings: []}}
  claude/teams/settings/team: {.: {starts: true, settings: [.claude/settings.json]}}
  claude/teams/skill/apostrophe: {.: {starts: true, skills: {.claude/skills/n8016da64/SKILL.md: partial}}}
  claude/teams/skill/forked: {.: {starts: true, skills: {.claude/skills/n6d644319/SKILL.md: loads}}}
  claude/teams/skill/hint-two-lists: {.: {starts: true, skills: {.claude/skills/n8bf0e38a/SKILL.md: manual}}}
  claude/teams/skill/triggers: {.: {starts: true, skills: {.claude/skills/n4b4af0ac/SKILL.md: loads}}}
  claude/teams/skill/underscored-flag: {.: {starts: true, skills: {.claude/skills/n280368c4/SKILL.md: loads}}}
  claude/teams/skill/windows-path: {.: {starts: true, skills: {.claude/skills/n2896dc9d/SKILL.md: partial}}}
  claude/teams/subagent/examples: {.: {starts: true, agents: {}}}
  claude/teams/subagent/full: {.: {starts: true, agents: {.claude/agents/ncc606ad5.md: loads}}}
  claude/teams/subagent/opencode-style: {.: {starts: true, agents: {.claude/agents/n1ba59dc4.md: loads}}}
  claude/teams/subagent/servers-as-map: {.: {starts: true, agents: {.claude/agents/n8870772d.md: loads}}}
