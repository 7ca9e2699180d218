# Written by `python -m conformance`. Do not edit.
version: 2.1.358
trees:
  claude/projects/command/angle-hint: {.: {starts: true, commands: {.claude/commands/n3e01a78c.md: loads}}}
  claude/projects/command/argument-list: {.: {starts: true, commands: {.claude/commands/n1ced4dc2.md: loads}}}
  claude/projects/command/handoffs: {.: {starts: true, commands: {.claude/commands/nc4da5e92.md: loads}}}
  claude/projects/hook/default-value: {.: {starts: true, hooks: [hook-a], settings: [.claude/settings.json]}}
  claude/projects/hook/file-after-colon: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/projects/hook/moves-first: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/projects/hook/old-tool-names: {.: {starts: true, hooks: [hook-a], settings: [.claude/settings.json]}}
  claude/projects/hook/wrong-variable: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/projects/import/after-fence-in-list: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/b.md: loads}}}
  claude/projects/import/checklist: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/a.md: loads}}}
  claude/projects/import/generated-block: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/a.md: loads}}}
  claude/projects/import/table: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/a.md: loads}}}
  claude/projects/import/xml-tags: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/b.md: loads}}}
  claude/projects/package-imports-root:
    .: {starts: true, instructions: {.claude/CLAUDE.md: loads, AGENTS.md: loads}}
    packages/web: {starts: true, instructions: {.claude/CLAUDE.md: loads, packages/web/AGENTS.md: loads, packages/web/CLAUDE.md: loads}}
  claude/projects/plugin/as-package-json: {.: {starts: true, plugins: [], skills: {}, agents: {}, commands: {}, hooks: []}}
  claude/projects/plugin/described-commands: {.: {starts: true, plugins: [], skills: {}, agents: {}, commands: {}, hooks: []}}
  claude/projects/plugin/empty-lists: {.: {starts: true, plugins: [kit], skills: {plugins/kit/skills/a/SKILL.md: loads}, agents: {}, commands: {}, hooks: [hook-a]}}
  claude/projects/plugin/entry-in-full: {.: {starts: true, plugins: [], skills: {}, agents: {}, commands: {}, hooks: []}}
  claude/projects/plugin/globbed: {.: {starts: true, plugins: [kit], skills: {plugins/kit/skills/a/SKILL.md: loads}, agents: {}, commands: {plugins/kit/commands/c.md: loads}, hooks: [hook-a]}}
  claude/projects/plugin/names-the-defaults: {.: {starts: true, plugins: [kit], skills: {plugins/kit/skills/a/SKILL.md: loads}, agents: {plugins/kit/agents/b.md: loads}, commands: {plugins/kit/commands/c.md: loads}, hooks: [hook-a]}}
  claude/projects/plugin/other-case: {.: {starts: true, plugins: [kit], skills: {plugins/kit/skills/a/SKILL.md: loads}, agents: {plugins/kit/agents/b.md: loads}, commands: {plugins/kit/commands/c.md: loads}, hooks: [hook-a]}}
  claude/projects/rule/bare-star-list: {.: {starts: true, instructions: {.claude/rules/team/n016754d6.md: loads}}}
  claude/projects/rule/both-formats: {.: {starts: true, instructions: {}}}
  claude/projects/rule/described-always: {.: {starts: true, instructions: {.claude/rules/team/na56e7edd.md: loads}}}
  claude/projects/rule/everything: {.: {starts: true, instructions: {}}}
  claude/projects/server/camel-type: {.: {starts: true, servers: [ok]}}
  claude/projects/server/from-cline: {.: {starts: true, servers: [ok, one]}}
  claude/projects/server/port-in-args: {.: {starts: true, servers: [ok]}}
  claude/projects/server/with-defaults: {.: {starts: true, servers: [ok, one]}}
  claude/projects/settings/announcements: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/projects/settings/key-helper: {.: {starts: true, settings: [], ignored: []}}
  claude/projects/settings/mode-outside: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/projects/settings/sandboxed: {.: {starts: true, settings: [], ignored: []}}
  claude/projects/settings/servers-all: {.: {starts: true, settings: [], ignored: []}}
  claude/projects/settings/team: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/projects/skill/apostrophe: {.: {starts: true, skills: {.claude/skills/n1d4511bb/SKILL.md: partial}}}
  claude/projects/skill/bullets-in-block: {.: {starts: true, skills: {.claude/skills/n6b98a8e3/SKILL.md: loads}}}
  claude/projects/skill/forked: {.: {starts: true, skills: {.claude/skills/ne282fb2a/SKILL.md: loads}}}
  claude/projects/skill/shell-hooks: {.: {starts: true, skills: {.claude/skills/nfdb85169/SKILL.md: loads}}}
  claude/projects/skill/starts-with-quote: {.: {starts: true, skills: {.claude/skills/n6a7a3c14/SKILL.md: partial}}}
  claude/projects/skill/underscore-key: {.: {starts: true, skills: {.claude/skills/nc129b915/SKILL.md: loads}}}
  claude/projects/subagent/all-options: {.: {starts: true, agents: {.claude/agents/na0a83295.md: loads}}}
  claude/projects/subagent/examples-on-lines: {.: {starts: true, agents: {}}}
  claude/projects/subagent/servers-as-map: {.: {starts: true, agents: {.claude/agents/n9ba9344b.md: loads}}}
  claude/projects/subagent/tools-as-map: {.: {starts: true, agents: {.claude/agents/neb64665b.md: loads}}}
