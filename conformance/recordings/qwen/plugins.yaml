# Written by `python -m conformance`. Do not edit.
version: 0.24.4
trees:
  qwen/plugins/context-file/default: {.: {starts: true, plugins: [kit], instructions: {kit/QWEN.md: loads}}}
  qwen/plugins/context-file/list: {.: {starts: true, plugins: [kit], instructions: {kit/AGENTS.md: loads}}}
  qwen/plugins/hook-command: {.: {starts: true, hooks: [hook-claude]}}
  qwen/plugins/inline-hooks: {.: {starts: true, hooks: [hook-inline]}}
  qwen/plugins/manifest/bom: {.: {starts: true, plugins: [], skills: {}}}
  qwen/plugins/manifest/comment: {.: {starts: true, plugins: [], skills: {}}}
  qwen/plugins/manifest/no-name: {.: {starts: true, plugins: [], skills: {}}}
  qwen/plugins/manifest/no-version: {.: {starts: true, plugins: [My_kit.2], skills: {kit/skills/x/SKILL.md: loads}}}
  qwen/plugins/manifest/spaces: {.: {starts: true, plugins: [], skills: {}}}
  qwen/plugins/parts: {.: {starts: true, plugins: [kit], skills: {kit/skills/x/SKILL.md: loads, store/outside/SKILL.md: loads}, agents: {kit/agents/review.md: loads}, commands: {kit/commands/a.toml: loads, kit/commands/git/b.md: loads}, hooks: [hook-a], servers: [own]}}
  qwen/plugins/paths: {.: {starts: true, plugins: [kit], skills: {kit/skills/x/SKILL.md: loads}, agents: {kit/agents/one.md: loads}, commands: {kit/more/commands/b.md: loads}, hooks: [hook-b]}}
  qwen/plugins/unwrapped-hooks: {.: {starts: true, hooks: [hook-a]}}
