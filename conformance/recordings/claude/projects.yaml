# Written by `python -m conformance`. Do not edit.
version: 2.1.358
trees:
  claude/projects/command-head/from-copilot: {.: {starts: true, commands: {.claude/commands/n403f6665.md: loads}}}
  claude/projects/command-head/named: {.: {starts: true, commands: {.claude/commands/n81b7ff6a.md: loads}}}
  claude/projects/command-head/quoted-then-more: {.: {starts: true, commands: {.claude/commands/nbf15bedf.md: loads}}}
  claude/projects/command/angle-hint: {.: {starts: true, commands: {.claude/commands/n3e01a78c.md: loads}}}
  claude/projects/command/argument-list: {.: {starts: true, commands: {.claude/commands/n1ced4dc2.md: loads}}}
  claude/projects/command/handoffs: {.: {starts: true, commands: {.claude/commands/nc4da5e92.md: loads}}}
  claude/projects/hook-handler/blocking: {.: {starts: true, hooks: [hook-a], settings: [.claude/settings.json]}}
  claude/projects/hook-handler/every-source: {.: {starts: true, hooks: [hook-a], settings: [.claude/settings.json]}}
  claude/projects/hook-handler/glob-of-tools: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/projects/hook-handler/model-named: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/projects/hook-handler/renamed-script: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/projects/hook-handler/rule-in-a-list: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/projects/hook/default-value: {.: {starts: true, hooks: [hook-a], settings: [.claude/settings.json]}}
  claude/projects/hook/file-after-colon: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/projects/hook/moves-first: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/projects/hook/old-tool-names: {.: {starts: true, hooks: [hook-a], settings: [.claude/settings.json]}}
  claude/projects/hook/wrong-variable: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/projects/import-in-prose/chinese: {.: {starts: true, instructions: {CLAUDE.md: loads}}}
  claude/projects/import-in-prose/emphasis: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/a.md: loads, docs/b.md: loads}}}
  claude/projects/import-in-prose/from-the-root: {.: {starts: true, instructions: {CLAUDE.md: loads}}}
  claude/projects/import-in-prose/indented-below-label: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/a.md: loads}}}
  claude/projects/import-in-prose/link-text: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/a.md: loads}}}
  claude/projects/import/after-fence-in-list: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/b.md: loads}}}
  claude/projects/import/checklist: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/a.md: loads}}}
  claude/projects/import/generated-block: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/a.md: loads}}}
  claude/projects/import/table: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/a.md: loads}}}
  claude/projects/import/xml-tags: {.: {starts: true, instructions: {CLAUDE.md: loads, docs/b.md: loads}}}
  claude/projects/more-servers/from-windsurf: {.: {starts: true, servers: [ok]}}
  claude/projects/more-servers/null-env: {.: {starts: true, servers: [ok]}}
  claude/projects/more-servers/oauth-port: {.: {starts: true, servers: [ok]}}
  claude/projects/more-servers/with-folder: {.: {starts: true, servers: [ok, one]}}
  claude/projects/more-settings/grouped-rules: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/projects/more-settings/mode-in-kebab: {.: {starts: true, settings: [], ignored: []}}
  claude/projects/more-settings/old-status-line: {.: {starts: true, settings: [], ignored: []}}
  claude/projects/more-settings/project-notes: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/projects/more-settings/teams: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/projects/more-settings/updating-marketplace: {.: {starts: true, settings: [.claude/settings.json], ignored: [extraKnownMarketplaces.a]}}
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
  claude/projects/root-plugin/agents-folder: {.: {starts: true, plugins: [], skills: {.claude/skills/d/SKILL.md: loads}, agents: {}, commands: {}, servers: []}}
  claude/projects/root-plugin/dot-source: {.: {starts: true, plugins: [], skills: {.claude/skills/d/SKILL.md: loads}, agents: {}, commands: {}, servers: []}}
  claude/projects/root-plugin/inline-server: {.: {starts: true, plugins: [], skills: {.claude/skills/d/SKILL.md: loads}, agents: {}, commands: {}, servers: []}}
  claude/projects/root-plugin/nested-components: {.: {starts: true, plugins: [kit], skills: {.claude/skills/d/SKILL.md: loads, skills/a/SKILL.md: loads}, agents: {agents/README.md: partial, agents/b.md: loads}, commands: {commands/c.md: loads}, servers: []}}
  claude/projects/root-plugin/skill-files: {.: {starts: true, plugins: [kit], skills: {.claude/skills/d/SKILL.md: loads, skills/a/SKILL.md: loads}, agents: {agents/README.md: partial, agents/b.md: loads}, commands: {commands/c.md: loads}, servers: []}}
  claude/projects/root-plugin/with-option: {.: {starts: true, plugins: [], skills: {.claude/skills/d/SKILL.md: loads}, agents: {}, commands: {}, servers: []}}
  claude/projects/rule-and-link: {.: {starts: true, instructions: {.claude/rules/README.md: loads, .claude/rules/a.md: loads, .claude/rules/b.md: loads, .claude/rules/d.md: loads, AGENTS.md: loads, docs/c.md: loads}}}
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
  claude/projects/skill-head/folded-on-the-line: {.: {starts: true, skills: {.claude/skills/n3e6cfe57/SKILL.md: partial}}}
  claude/projects/skill-head/scoped: {.: {starts: true, skills: {.claude/skills/n2879a4e0/SKILL.md: loads}}}
  claude/projects/skill-head/second-line-unindented: {.: {starts: true, skills: {.claude/skills/n122255b1/SKILL.md: partial}}}
  claude/projects/skill-head/sound-hooks: {.: {starts: true, skills: {.claude/skills/nd5ad2a6c/SKILL.md: loads}}}
  claude/projects/skill-head/titled: {.: {starts: true, skills: {.claude/skills/n059129b7/SKILL.md: loads}}}
  claude/projects/skill-head/trigger-list: {.: {starts: true, skills: {.claude/skills/na6a42ae6/SKILL.md: partial}}}
  claude/projects/skill/apostrophe: {.: {starts: true, skills: {.claude/skills/n1d4511bb/SKILL.md: partial}}}
  claude/projects/skill/bullets-in-block: {.: {starts: true, skills: {.claude/skills/n6b98a8e3/SKILL.md: loads}}}
  claude/projects/skill/forked: {.: {starts: true, skills: {.claude/skills/ne282fb2a/SKILL.md: loads}}}
  claude/projects/skill/shell-hooks: {.: {starts: true, skills: {.claude/skills/nfdb85169/SKILL.md: loads}}}
  claude/projects/skill/starts-with-quote: {.: {starts: true, skills: {.claude/skills/n6a7a3c14/SKILL.md: partial}}}
  claude/projects/skill/underscore-key: {.: {starts: true, skills: {.claude/skills/nc129b915/SKILL.md: loads}}}
  claude/projects/subagent-head/hook-as-text: {.: {starts: true, agents: {.claude/agents/team/nf232948d.md: loads}}}
  claude/projects/subagent-head/title-only: {.: {starts: true, agents: {}}}
  claude/projects/subagent-head/titled: {.: {starts: true, agents: {.claude/agents/team/n8cbeffab.md: loads}}}
  claude/projects/subagent-head/with-skills: {.: {starts: true, agents: {.claude/agents/team/n7fbc7382.md: loads}}}
  claude/projects/subagent/all-options: {.: {starts: true, agents: {.claude/agents/na0a83295.md: loads}}}
  claude/projects/subagent/examples-on-lines: {.: {starts: true, agents: {}}}
  claude/projects/subagent/servers-as-map: {.: {starts: true, agents: {.claude/agents/n9ba9344b.md: loads}}}
  claude/projects/subagent/tools-as-map: {.: {starts: true, agents: {.claude/agents/neb64665b.md: loads}}}
