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
  claude/teams/import-form/chinese: {.: {starts: true, instructions: {CLAUDE.md: loads, "docs/\u67B6\u6784.md": loads}}}
  claude/teams/import-form/glob: {.: {starts: true, instructions: {CLAUDE.md: loads}}}
  claude/teams/import-form/import-word: {.: {starts: true, instructions: {CLAUDE.md: loads}}}
  claude/teams/import-form/indented: {.: {starts: true, instructions: {CLAUDE.md: loads}}}
  claude/teams/import-form/other-tools: {.: {starts: true, instructions: {.cursorrules: loads, CLAUDE.md: loads}}}
  claude/teams/import/details: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/style.md: loads}}}
  claude/teams/import/link-text: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/style.md: loads}}}
  claude/teams/import/prose: {.: {starts: true, instructions: {CLAUDE.md: loads, Makefile: loads, package.json: loads}}}
  claude/teams/import/quoted-note: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/style.md: loads}}}
  claude/teams/import/root-slash: {.: {starts: true, instructions: {CLAUDE.md: loads}}}
  claude/teams/import/space-in-name: {.: {starts: true, instructions: {CLAUDE.md: loads}}}
  claude/teams/marketplace-root/author-for-owner: {.: {starts: true, plugins: [], skills: {}}}
  claude/teams/marketplace-root/each-skill: {.: {starts: true, plugins: [b], skills: {skills/b/SKILL.md: loads}}}
  claude/teams/marketplace-root/picks: {.: {starts: true, plugins: [kit], skills: {skills/a/SKILL.md: loads}}}
  claude/teams/marketplace/full: {.: {starts: true, plugins: [kit], skills: {plugins/kit/skills/a/SKILL.md: loads}}}
  claude/teams/marketplace/loose-with-parts: {.: {starts: true, plugins: [], skills: {}}}
  claude/teams/marketplace/manifest-as-source: {.: {starts: true, plugins: [kit], skills: {}}}
  claude/teams/marketplace/path-key: {.: {starts: true, plugins: [], skills: {}}}
  claude/teams/monorepo/backslashes: {apps/web: {starts: true, instructions: {CLAUDE.md: loads, apps/CLAUDE.md: loads, apps/web/.claude/CLAUDE.md: loads}, skills: {apps/.claude/skills/a/SKILL.md: loads}, agents: {.claude/agents/team/b.md: loads}}}
  claude/teams/monorepo/into-the-start: {apps/web: {starts: true, instructions: {CLAUDE.md: loads, apps/CLAUDE.md: loads, apps/web/.claude/CLAUDE.md: loads, apps/web/docs/a.md: loads}, skills: {apps/.claude/skills/a/SKILL.md: loads}, agents: {.claude/agents/team/b.md: loads}}}
  claude/teams/more-hooks/anchored: {.: {starts: true, hooks: [hook-b], settings: [.claude/settings.json]}}
  claude/teams/more-hooks/change-folder: {.: {starts: true, hooks: [hook-a], settings: [.claude/settings.json]}}
  claude/teams/more-hooks/command-map: {.: {starts: true, hooks: [hook-b], settings: [.claude/settings.json]}}
  claude/teams/more-hooks/files-key: {.: {starts: true, hooks: [hook-a], settings: [.claude/settings.json]}}
  claude/teams/more-hooks/git-commit: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/teams/more-hooks/not-executable: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/teams/more-hooks/object-matcher: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/teams/more-hooks/slashes: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/teams/more-servers/editor-file: {.: {starts: true, servers: []}}
  claude/teams/more-servers/oauth: {.: {starts: true, servers: []}}
  claude/teams/more-servers/opencode-entry: {.: {starts: true, servers: [log]}}
  claude/teams/more-settings/invented: {.: {starts: true, settings: [.claude/settings.json]}}
  claude/teams/more-settings/language-of-code: {.: {starts: true, settings: []}}
  claude/teams/more-settings/marketplace: {.: {starts: true, settings: []}}
  claude/teams/more-settings/mode-ask: {.: {starts: true, settings: []}}
  claude/teams/more-settings/tips: {.: {starts: true, settings: [.claude/settings.json]}}
  claude/teams/more-settings/worktree-base: {.: {starts: true, settings: []}}
  claude/teams/plugin-parts/command-names: {.: {starts: true, plugins: [], hooks: [], servers: [], commands: {}}}
  claude/teams/plugin-parts/components: {.: {starts: true, plugins: [kit], hooks: [hook-a], servers: [db], commands: {kit/commands/c.md: loads}}}
  claude/teams/plugin-parts/hooks-folder: {.: {starts: true, plugins: [], hooks: [], servers: [], commands: {}}}
  claude/teams/plugin-parts/names-the-defaults: {.: {starts: true, plugins: [kit], hooks: [hook-a], servers: [db], commands: {kit/commands/c.md: loads}}}
  claude/teams/plugin-parts/settings-list: {.: {starts: true, plugins: [], hooks: [], servers: [], commands: {}}}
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
  claude/teams/skill-text/bullets: {.: {starts: true, skills: {.claude/skills/nd3ed1f38/SKILL.md: partial}}}
  claude/teams/skill-text/capital-keys: {.: {starts: true, skills: {.claude/skills/n8feb93fa/SKILL.md: partial}}}
  claude/teams/skill-text/issue-number: {.: {starts: true, skills: {.claude/skills/n5e2b7ea8/SKILL.md: partial}}}
  claude/teams/skill-text/model-only: {.: {starts: true, skills: {.claude/skills/n81b67f69/SKILL.md: loads}}}
  claude/teams/skill-text/template-left: {.: {starts: true, skills: {.claude/skills/n15c26079/SKILL.md: loads}}}
  claude/teams/skill/apostrophe: {.: {starts: true, skills: {.claude/skills/n8016da64/SKILL.md: partial}}}
  claude/teams/skill/forked: {.: {starts: true, skills: {.claude/skills/n6d644319/SKILL.md: loads}}}
  claude/teams/skill/hint-two-lists: {.: {starts: true, skills: {.claude/skills/n8bf0e38a/SKILL.md: manual}}}
  claude/teams/skill/triggers: {.: {starts: true, skills: {.claude/skills/n4b4af0ac/SKILL.md: loads}}}
  claude/teams/skill/underscored-flag: {.: {starts: true, skills: {.claude/skills/n280368c4/SKILL.md: loads}}}
  claude/teams/skill/windows-path: {.: {starts: true, skills: {.claude/skills/n2896dc9d/SKILL.md: partial}}}
  claude/teams/subagent-text/escaped-examples: {.: {starts: true, agents: {.claude/agents/n68803a2b.md: loads}}}
  claude/teams/subagent-text/no-space: {.: {starts: true, agents: {}}}
  claude/teams/subagent-text/title-first: {.: {starts: true, agents: {}}}
  claude/teams/subagent-text/titled: {.: {starts: true, agents: {.claude/agents/nd229aead.md: loads}}}
  claude/teams/subagent/examples: {.: {starts: true, agents: {}}}
  claude/teams/subagent/full: {.: {starts: true, agents: {.claude/agents/ncc606ad5.md: loads}}}
  claude/teams/subagent/opencode-style: {.: {starts: true, agents: {.claude/agents/n1ba59dc4.md: loads}}}
  claude/teams/subagent/servers-as-map: {.: {starts: true, agents: {.claude/agents/n8870772d.md: loads}}}
