# Written by `python -m conformance`. Do not edit.
version: 2.1.358
trees:
  claude/plugins/agents-path/bare: {.: {starts: true, plugins: [], agents: {}}}
  claude/plugins/agents-path/default-folder: {.: {starts: true, plugins: [], agents: {}}}
  claude/plugins/agents-path/empty: {.: {starts: true, plugins: [kit], agents: {}}}
  claude/plugins/agents-path/file: {.: {starts: true, plugins: [kit], agents: {kit/more/b.md: loads}}}
  claude/plugins/agents-path/folder: {.: {starts: true, plugins: [], agents: {}}}
  claude/plugins/agents-path/glob: {.: {starts: true, plugins: [kit], agents: {}}}
  claude/plugins/agents-path/missing: {.: {starts: true, plugins: [kit], agents: {}}}
  claude/plugins/among-skills: {.: {starts: true, plugins: [kit], skills: {.claude/skills/kit/skills/a/SKILL.md: loads}, agents: {.claude/skills/kit/agents/b.md: loads}}}
  claude/plugins/command-and-skill/manual: {.: {starts: true, skills: {kit/skills/a/SKILL.md: loads}, commands: {kit/commands/a.md: loads}}}
  claude/plugins/command-and-skill/plain: {.: {starts: true, skills: {}, commands: {kit/commands/a.md: loads}}}
  claude/plugins/commands-path/bare: {.: {starts: true, plugins: [], commands: {}}}
  claude/plugins/commands-path/empty: {.: {starts: true, plugins: [kit], commands: {}}}
  claude/plugins/commands-path/file: {.: {starts: true, plugins: [kit], commands: {kit/more/b.md: loads}}}
  claude/plugins/commands-path/folder: {.: {starts: true, plugins: [kit], commands: {kit/more/b.md: loads}}}
  claude/plugins/commands-path/map: {.: {starts: true, plugins: [kit], commands: {kit/more/b.md: loads}}}
  claude/plugins/commands-path/map-of-paths: {.: {starts: true, plugins: [], commands: {}}}
  claude/plugins/commands-path/missing: {.: {starts: true, plugins: [kit], commands: {}}}
  claude/plugins/commands-path/objects: {.: {starts: true, plugins: [], commands: {}}}
  claude/plugins/field/author-list: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/author-no-name: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/author-text: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/channels-text: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/field/dependencies-map: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/field/dependency-missing: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/field/description-list: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/description-null: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/display-name-number: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/enabled-false: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/field/enabled-text: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/field/experimental-text: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/homepage-empty: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/homepage-not-a-url: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/homepage-number: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/keywords-text: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/license-object: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/metadata-text: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/monitors-map: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/field/option: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/option-bad-type: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/field/option-hyphen: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/field/option-no-description: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/field/option-no-title: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/field/option-unknown-key: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/field/repository-object: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/schema-number: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/settings-path: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/field/styles-bare: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/field/styles-missing: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/unknown: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/version-number: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/field/version-word: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/field/workflows-bare: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/frontmatter/command/broken: {.: {starts: true, skills: {}, agents: {}, commands: {kit/commands/n37e4f861.md: partial}}}
  claude/plugins/frontmatter/command/colon: {.: {starts: true, skills: {}, agents: {}, commands: {kit/commands/nfe5271ec.md: loads}}}
  claude/plugins/frontmatter/command/description-list: {.: {starts: true, skills: {}, agents: {}, commands: {kit/commands/n6649ed4f.md: partial}}}
  claude/plugins/frontmatter/command/manual: {.: {starts: true, skills: {}, agents: {}, commands: {kit/commands/nb1643b0f.md: loads}}}
  claude/plugins/frontmatter/command/namespace: {.: {starts: true, skills: {}, agents: {}, commands: {kit/commands/n468c723a.md: loads}}}
  claude/plugins/frontmatter/command/no-description: {.: {starts: true, skills: {}, agents: {}, commands: {kit/commands/ne889ca2d.md: loads}}}
  claude/plugins/frontmatter/command/no-name: {.: {starts: true, skills: {}, agents: {}, commands: {kit/commands/ndd4798eb.md: loads}}}
  claude/plugins/frontmatter/command/none: {.: {starts: true, skills: {}, agents: {}, commands: {kit/commands/n6f1d085f.md: loads}}}
  claude/plugins/frontmatter/command/paths: {.: {starts: true, skills: {}, agents: {}, commands: {kit/commands/n067b0aa7.md: loads}}}
  claude/plugins/frontmatter/command/spaces: {.: {starts: true, skills: {}, agents: {}, commands: {kit/commands/n36523810.md: loads}}}
  claude/plugins/frontmatter/command/when-to-use-only: {.: {starts: true, skills: {}, agents: {}, commands: {kit/commands/n201264b4.md: loads}}}
  claude/plugins/frontmatter/skill/broken: {.: {starts: true, skills: {kit/skills/n64b94fbc/SKILL.md: manual}, agents: {}, commands: {}}}
  claude/plugins/frontmatter/skill/colon: {.: {starts: true, skills: {kit/skills/n8b806bf5/SKILL.md: loads}, agents: {}, commands: {}}}
  claude/plugins/frontmatter/skill/description-list: {.: {starts: true, skills: {kit/skills/ne33795b1/SKILL.md: manual}, agents: {}, commands: {}}}
  claude/plugins/frontmatter/skill/manual: {.: {starts: true, skills: {kit/skills/nbe6f0667/SKILL.md: manual}, agents: {}, commands: {}}}
  claude/plugins/frontmatter/skill/namespace: {.: {starts: true, skills: {kit/skills/n5c87e1d3/SKILL.md: loads}, agents: {}, commands: {}}}
  claude/plugins/frontmatter/skill/no-description: {.: {starts: true, skills: {kit/skills/n89f14874/SKILL.md: manual}, agents: {}, commands: {}}}
  claude/plugins/frontmatter/skill/no-name: {.: {starts: true, skills: {kit/skills/n30a0ddef/SKILL.md: loads}, agents: {}, commands: {}}}
  claude/plugins/frontmatter/skill/none: {.: {starts: true, skills: {kit/skills/n2e6accb4/SKILL.md: manual}, agents: {}, commands: {}}}
  claude/plugins/frontmatter/skill/paths: {.: {starts: true, skills: {kit/skills/n6dd85fed/SKILL.md: loads}, agents: {}, commands: {}}}
  claude/plugins/frontmatter/skill/spaces: {.: {starts: true, skills: {kit/skills/nd354554f/SKILL.md: loads}, agents: {}, commands: {}}}
  claude/plugins/frontmatter/skill/when-to-use-only: {.: {starts: true, skills: {kit/skills/n3de0a790/SKILL.md: partial}, agents: {}, commands: {}}}
  claude/plugins/frontmatter/subagent/broken: {.: {starts: true, skills: {}, agents: {kit/agents/n519e881c.md: partial}, commands: {}}}
  claude/plugins/frontmatter/subagent/colon: {.: {starts: true, skills: {}, agents: {kit/agents/na95a134a.md: loads}, commands: {}}}
  claude/plugins/frontmatter/subagent/description-list: {.: {starts: true, skills: {}, agents: {kit/agents/n0e5f8182.md: partial}, commands: {}}}
  claude/plugins/frontmatter/subagent/manual: {.: {starts: true, skills: {}, agents: {kit/agents/ne85a556f.md: loads}, commands: {}}}
  claude/plugins/frontmatter/subagent/namespace: {.: {starts: true, skills: {}, agents: {kit/agents/n64f4c652.md: loads}, commands: {}}}
  claude/plugins/frontmatter/subagent/no-description: {.: {starts: true, skills: {}, agents: {kit/agents/nfa07d53e.md: partial}, commands: {}}}
  claude/plugins/frontmatter/subagent/no-name: {.: {starts: true, skills: {}, agents: {kit/agents/nd64e13c1.md: loads}, commands: {}}}
  claude/plugins/frontmatter/subagent/none: {.: {starts: true, skills: {}, agents: {kit/agents/n5af00ab9.md: partial}, commands: {}}}
  claude/plugins/frontmatter/subagent/paths: {.: {starts: true, skills: {}, agents: {kit/agents/ne9f2d20e.md: loads}, commands: {}}}
  claude/plugins/frontmatter/subagent/spaces: {.: {starts: true, skills: {}, agents: {kit/agents/n6e9ca159.md: loads}, commands: {}}}
  claude/plugins/frontmatter/subagent/when-to-use-only: {.: {starts: true, skills: {}, agents: {kit/agents/nf51b2eea.md: partial}, commands: {}}}
  claude/plugins/hooks-file/bom: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, hooks: []}}
  claude/plugins/hooks-file/comment: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, hooks: []}}
  claude/plugins/hooks-file/description-number: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, hooks: []}}
  claude/plugins/hooks-file/flat: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, hooks: [hook-ok]}}
  claude/plugins/hooks-file/flat-guard: {.: {starts: true, plugins: [], skills: {}, hooks: []}}
  claude/plugins/hooks-file/list: {.: {starts: true, plugins: [], skills: {}, hooks: []}}
  claude/plugins/hooks-file/unknown-event: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, hooks: [hook-ok]}}
  claude/plugins/hooks-file/unknown-keys: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, hooks: [hook-ok]}}
  claude/plugins/hooks-file/unwrapped: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, hooks: []}}
  claude/plugins/hooks-file/unwrapped-guard: {.: {starts: true, plugins: [], skills: {}, hooks: []}}
  claude/plugins/hooks-key/bare: {.: {starts: true, plugins: [], hooks: []}}
  claude/plugins/hooks-key/default-file: {.: {starts: true, plugins: [kit], hooks: [hook-ok]}}
  claude/plugins/hooks-key/file: {.: {starts: true, plugins: [kit], hooks: [hook-a, hook-ok]}}
  claude/plugins/hooks-key/files: {.: {starts: true, plugins: [kit], hooks: [hook-a, hook-ok]}}
  claude/plugins/hooks-key/folder: {.: {starts: true, plugins: [], hooks: []}}
  claude/plugins/hooks-key/inline: {.: {starts: true, plugins: [kit], hooks: [hook-a, hook-ok]}}
  claude/plugins/hooks-key/inline-flat: {.: {starts: true, plugins: [kit], hooks: [hook-ok]}}
  claude/plugins/hooks-key/inline-flat-guard: {.: {starts: true, plugins: [], hooks: []}}
  claude/plugins/hooks-key/inline-unknown-event: {.: {starts: true, plugins: [kit], hooks: [hook-a, hook-ok]}}
  claude/plugins/hooks-key/inline-wrapped: {.: {starts: true, plugins: [kit], hooks: [hook-ok]}}
  claude/plugins/hooks-key/missing: {.: {starts: true, plugins: [kit], hooks: [hook-ok]}}
  claude/plugins/layout/at-the-top: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, agents: {kit/agents/d.md: loads, kit/agents/group/e.md: loads}, commands: {kit/commands/f.md: loads, kit/commands/group/g.md: loads}, hooks: [hook-ok], servers: [default], instructions: {}}}
  claude/plugins/layout/codex: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, agents: {kit/agents/d.md: loads, kit/agents/group/e.md: loads}, commands: {kit/commands/f.md: loads, kit/commands/group/g.md: loads}, hooks: [hook-ok], servers: [default], instructions: {}}}
  claude/plugins/layout/sound: {.: {starts: true, plugins: [named], skills: {kit/skills/a/SKILL.md: loads}, agents: {kit/agents/d.md: loads, kit/agents/group/e.md: loads}, commands: {kit/commands/f.md: loads, kit/commands/group/g.md: loads}, hooks: [hook-ok], servers: [default], instructions: {}}}
  claude/plugins/links: {.: {starts: true, skills: {kit/store/a/SKILL.md: loads, store/b/SKILL.md: loads}, agents: {}, commands: {kit/store/commands/e.md: loads}}}
  claude/plugins/lsp-key-of-an-editor/extensions: {.: {starts: true, lsp: []}}
  claude/plugins/lsp-key-of-an-editor/fileExtensions: {.: {starts: true, lsp: []}}
  claude/plugins/lsp-key-of-an-editor/languages: {.: {starts: true, lsp: []}}
  claude/plugins/lsp-key-of-an-editor/rootMarkers: {.: {starts: true, lsp: []}}
  claude/plugins/lsp-key-of-an-editor/rootPatterns: {.: {starts: true, lsp: []}}
  claude/plugins/lsp/file/all-keys: {.: {starts: true, plugins: [kit], lsp: [kit]}}
  claude/plugins/lsp/file/command-with-arguments: {.: {starts: true, plugins: [kit], lsp: []}}
  claude/plugins/lsp/file/no-dot: {.: {starts: true, plugins: [kit], lsp: []}}
  claude/plugins/lsp/file/no-extensions: {.: {starts: true, plugins: [kit], lsp: []}}
  claude/plugins/lsp/file/one-bad: {.: {starts: true, plugins: [kit], lsp: []}}
  claude/plugins/lsp/file/sound: {.: {starts: true, plugins: [kit], lsp: [kit]}}
  claude/plugins/lsp/file/unknown-key: {.: {starts: true, plugins: [kit], lsp: []}}
  claude/plugins/lsp/file/wrapped: {.: {starts: true, plugins: [kit], lsp: []}}
  claude/plugins/lsp/inline/all-keys: {.: {starts: true, plugins: [kit], lsp: [kit]}}
  claude/plugins/lsp/inline/command-with-arguments: {.: {starts: true, plugins: [], lsp: []}}
  claude/plugins/lsp/inline/no-dot: {.: {starts: true, plugins: [], lsp: []}}
  claude/plugins/lsp/inline/no-extensions: {.: {starts: true, plugins: [], lsp: []}}
  claude/plugins/lsp/inline/one-bad: {.: {starts: true, plugins: [], lsp: []}}
  claude/plugins/lsp/inline/sound: {.: {starts: true, plugins: [kit], lsp: [kit]}}
  claude/plugins/lsp/inline/unknown-key: {.: {starts: true, plugins: [], lsp: []}}
  claude/plugins/lsp/inline/wrapped: {.: {starts: true, plugins: [], lsp: []}}
  claude/plugins/misplaced/.claude: {.: {starts: true, plugins: [kit], skills: {}, agents: {}, commands: {}, hooks: [], servers: [], instructions: {}}}
  claude/plugins/misplaced/.claude-plugin: {.: {starts: true, plugins: [kit], skills: {}, agents: {}, commands: {}, hooks: [], servers: [], instructions: {}}}
  claude/plugins/name/anthropic: {.: {starts: true, plugins: [anthropic-kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/name/at: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/name/capitals: {.: {starts: true, plugins: [My_Kit.2], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/name/claude: {.: {starts: true, plugins: [claude-kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/name/colon: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/name/empty: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/name/non-ascii: {.: {starts: true, plugins: ["\u6280\u80FD"], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/name/number: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/name/official: {.: {starts: true, plugins: [claude-plugins-official], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/name/scoped: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/name/slash: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/name/spaces: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/one-skill/alone: {.: {starts: true, plugins: [kit], skills: {kit/SKILL.md: loads}}}
  claude/plugins/one-skill/beside-skills: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/one-skill/listed: {.: {starts: true, plugins: [kit], skills: {kit/SKILL.md: loads, kit/skills/a/SKILL.md: loads}}}
  claude/plugins/one-skill/listed-as-dot: {.: {starts: true, plugins: [kit], skills: {kit/SKILL.md: loads}}}
  claude/plugins/same-name: {.: {starts: true, skills: {.claude/skills/c/SKILL.md: loads, kit/skills/a/SKILL.md: loads, kit/skills/b/SKILL.md: loads}, agents: {.claude/agents/c.md: loads, kit/agents/a.md: loads}, commands: {kit/commands/c.md: loads}}}
  claude/plugins/servers-key/bare: {.: {starts: true, plugins: [], servers: []}}
  claude/plugins/servers-key/default-file: {.: {starts: true, plugins: [kit], servers: [default]}}
  claude/plugins/servers-key/file: {.: {starts: true, plugins: [kit], servers: [default, more]}}
  claude/plugins/servers-key/inline: {.: {starts: true, plugins: [kit], servers: [a, default]}}
  claude/plugins/servers-key/inline-no-type: {.: {starts: true, plugins: [], servers: []}}
  claude/plugins/servers-key/inline-wrapped: {.: {starts: true, plugins: [], servers: []}}
  claude/plugins/servers-key/missing: {.: {starts: true, plugins: [kit], servers: [default]}}
  claude/plugins/skills-path/bare: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/skills-path/empty: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads, kit/skills/b/SKILL.md: loads}}}
  claude/plugins/skills-path/file: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads, kit/skills/b/SKILL.md: loads}}}
  claude/plugins/skills-path/folder: {.: {starts: true, plugins: [kit], skills: {kit/more/c/SKILL.md: loads, kit/skills/a/SKILL.md: loads, kit/skills/b/SKILL.md: loads}}}
  claude/plugins/skills-path/glob: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads, kit/skills/b/SKILL.md: loads}}}
  claude/plugins/skills-path/missing: {.: {starts: true, plugins: [kit], skills: {kit/more/c/SKILL.md: loads, kit/skills/a/SKILL.md: loads, kit/skills/b/SKILL.md: loads}}}
  claude/plugins/skills-path/null: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/skills-path/objects: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/skills-path/one: {.: {starts: true, plugins: [kit], skills: {kit/more/c/SKILL.md: loads, kit/skills/a/SKILL.md: loads, kit/skills/b/SKILL.md: loads}}}
  claude/plugins/skills-path/one-of-the-default: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads, kit/skills/b/SKILL.md: loads}}}
  claude/plugins/skills-path/parent: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/skills-path/through-parent: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads, kit/skills/b/SKILL.md: loads}}}
  claude/plugins/skills-path/variable: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/space-in-the-path: {.: {starts: true, hooks: [hook-quoted]}}
  claude/plugins/syntax/bom: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/plugins/syntax/comment: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/syntax/empty: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/syntax/no-name: {.: {starts: true, plugins: [], skills: {}}}
  claude/plugins/syntax/trailing-comma: {.: {starts: true, plugins: [], skills: {}}}
