# Written by `python -m conformance`. Do not edit.
version: 0.72.0
trees:
  gemini/plugins/context-file/default: {.: {starts: true, plugins: [kit], instructions: {kit/GEMINI.md: loads, kit/docs/b.md: loads}}}
  gemini/plugins/context-file/list: {.: {starts: true, plugins: [kit], instructions: {kit/AGENTS.md: loads, kit/docs/a.md: loads}}}
  gemini/plugins/context-file/missing: {.: {starts: true, plugins: [kit], instructions: {}}}
  gemini/plugins/context-file/other: {.: {starts: true, plugins: [kit], instructions: {kit/AGENTS.md: loads}}}
  gemini/plugins/context-file/outside: {.: {starts: true, plugins: [kit], instructions: {}}}
  gemini/plugins/hook-command: {.: {starts: true, hooks: [hook-gemini]}}
  gemini/plugins/hooks-file/comment: {.: {starts: true, plugins: [kit], hooks: []}}
  gemini/plugins/hooks-file/description: {.: {starts: true, plugins: [kit], hooks: [hook-a]}}
  gemini/plugins/hooks-file/no-wrapper: {.: {starts: true, plugins: [kit], hooks: []}}
  gemini/plugins/link-leaves-the-extension: {.: {starts: true, plugins: [kit], skills: {}}}
  gemini/plugins/manifest/bom: {.: {starts: true, plugins: [], skills: {}}}
  gemini/plugins/manifest/comment: {.: {starts: true, plugins: [], skills: {}}}
  gemini/plugins/manifest/exclude-tools-text: {.: {starts: true, plugins: [kit], skills: {kit/skills/x/SKILL.md: loads}}}
  gemini/plugins/manifest/loose-values: {.: {starts: true, plugins: [My-Kit2], skills: {kit/skills/x/SKILL.md: loads}}}
  gemini/plugins/manifest/missing: {.: {starts: true, plugins: [], skills: {}}}
  gemini/plugins/manifest/no-name: {.: {starts: true, plugins: [], skills: {}}}
  gemini/plugins/manifest/no-version: {.: {starts: true, plugins: [], skills: {}}}
  gemini/plugins/manifest/numeric-version: {.: {starts: true, plugins: [kit], skills: {kit/skills/x/SKILL.md: loads}}}
  gemini/plugins/manifest/plain: {.: {starts: true, plugins: [kit], skills: {kit/skills/x/SKILL.md: loads}}}
  gemini/plugins/manifest/scoped: {.: {starts: true, plugins: [], skills: {}}}
  gemini/plugins/manifest/servers-path: {.: {starts: true, plugins: [kit], skills: {kit/skills/x/SKILL.md: loads}}}
  gemini/plugins/manifest/settings-object: {.: {starts: true, plugins: [], skills: {}}}
  gemini/plugins/manifest/spaces: {.: {starts: true, plugins: [], skills: {}}}
  gemini/plugins/manifest/trailing-comma: {.: {starts: true, plugins: [], skills: {}}}
  gemini/plugins/manifest/underscore: {.: {starts: true, plugins: [], skills: {}}}
  gemini/plugins/not-installed: {.: {starts: true, plugins: [], skills: {}}}
  gemini/plugins/parts: {.: {starts: true, plugins: [kit], skills: {skills/x/SKILL.md: loads, store/linked/SKILL.md: loads}, agents: {agents/a.md: loads}, commands: {commands/a.toml: loads, commands/git/b.toml: loads}, hooks: [hook-a], servers: [own]}}
  gemini/plugins/themes/list: {.: {starts: true, plugins: [kit]}}
  gemini/plugins/themes/map: {.: {starts: false}}
