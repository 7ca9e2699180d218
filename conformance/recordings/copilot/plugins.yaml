# Written by `python -m conformance`. Do not edit.
version: 1.0.102
trees:
  copilot/plugins/hook-command: {.: {starts: true, hooks: [hook-claude, hook-relative]}}
  copilot/plugins/manifest-order/broken: {.: {starts: true, plugins: [kit]}}
  copilot/plugins/manifest-order/github: {.: {starts: true, plugins: [github]}}
  copilot/plugins/manifest-order/open: {.: {starts: true, plugins: [open]}}
  copilot/plugins/manifest-order/root: {.: {starts: true, plugins: [root]}}
  copilot/plugins/manifest-place/claude: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, commands: {kit/commands/c.md: loads}, agents: {kit/agents/d.md: loads}, hooks: [hook-a], servers: [default]}}
  copilot/plugins/manifest-place/codex: {.: {starts: true, plugins: [], skills: {}, commands: {}, agents: {}, hooks: [], servers: []}}
  copilot/plugins/manifest-place/github: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, commands: {kit/commands/c.md: loads}, agents: {kit/agents/d.md: loads}, hooks: [hook-a], servers: [default]}}
  copilot/plugins/manifest-place/open: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, commands: {kit/commands/c.md: loads}, agents: {kit/agents/d.md: loads}, hooks: [hook-a], servers: [default]}}
  copilot/plugins/manifest-place/root: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, commands: {kit/commands/c.md: loads}, agents: {kit/agents/d.md: loads}, hooks: [hook-a], servers: [default]}}
  copilot/plugins/manifest/author-text: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  copilot/plugins/manifest/bad-server: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  copilot/plugins/manifest/bom: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  copilot/plugins/manifest/comment: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  copilot/plugins/manifest/description-list: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  copilot/plugins/manifest/hooks-list: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  copilot/plugins/manifest/keywords-text: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  copilot/plugins/manifest/name-capitals: {.: {starts: true, plugins: [My_Kit], skills: {kit/skills/a/SKILL.md: loads}}}
  copilot/plugins/manifest/name-dot: {.: {starts: true, plugins: [my.kit], skills: {kit/skills/a/SKILL.md: loads}}}
  copilot/plugins/manifest/name-space: {.: {starts: true, plugins: [my kit], skills: {kit/skills/a/SKILL.md: loads}}}
  copilot/plugins/manifest/no-name: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  copilot/plugins/manifest/repository-object: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  copilot/plugins/manifest/skills-number: {.: {starts: true, plugins: [kit], skills: {}}}
  copilot/plugins/manifest/trailing-comma: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  copilot/plugins/manifest/unknown-key: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  copilot/plugins/manifest/version-number: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  copilot/plugins/only-a-root-skill: {.: {starts: true, plugins: [kit], skills: {kit/SKILL.md: loads}}}
  copilot/plugins/parts: {.: {starts: true, plugins: [kit], skills: {.github/skills/a/SKILL.md: loads, kit/skills/group/deep/SKILL.md: loads, kit/store/inside/SKILL.md: loads, store/outside/SKILL.md: loads}, commands: {kit/commands/c.md: loads}, agents: {kit/agents/d.md: loads}, hooks: [hook-b], servers: [default]}}
  copilot/plugins/path/bare: {.: {starts: true, plugins: [kit], skills: {kit/more/skills/b/SKILL.md: loads}, commands: {kit/more/commands/e.md: loads}, agents: {kit/more/agents/f.md: loads}, hooks: [hook-b], servers: [default]}}
  copilot/plugins/path/dotted: {.: {starts: true, plugins: [kit], skills: {kit/more/skills/b/SKILL.md: loads}, commands: {kit/more/commands/e.md: loads}, agents: {kit/more/agents/f.md: loads}, hooks: [hook-b], servers: [default]}}
  copilot/plugins/path/missing: {.: {starts: true, plugins: [kit], skills: {}, commands: {}, agents: {}, hooks: [hook-a], servers: [default]}}
  copilot/plugins/path/odd: {.: {starts: true, plugins: [kit], skills: {}, commands: {}, agents: {}, hooks: [hook-b], servers: [default]}}
  copilot/plugins/path/single: {.: {starts: true, plugins: [kit], skills: {kit/more/skills/b/SKILL.md: loads}, commands: {kit/more/commands/e.md: loads}, agents: {kit/more/agents/f.md: loads}, hooks: [], servers: [default]}}
  copilot/plugins/script-not-executable: {.: {starts: true, hooks: [hook-quoted, hook-relative, hook-unquoted]}}
  copilot/plugins/servers-without-default/inline: {.: {starts: true, servers: [more]}}
  copilot/plugins/servers-without-default/path: {.: {starts: true, servers: [more]}}
