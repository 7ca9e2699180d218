# Written by `python -m conformance`. Do not edit.
version: 0.177.3
trees:
  codex/plugins/agent-plugins: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, commands: {}, agents: {}, hooks: [], servers: []}}
  codex/plugins/broken-hooks: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, hooks: []}}
  codex/plugins/command-text: {.: {starts: true, commands: {kit/commands/a-name-that-is-as-long-as-a-name-may-be-and-no-mo.md: loads, kit/commands/address.md: loads, kit/commands/crlf.md: loads, kit/commands/empty.md: loads, kit/commands/hint.md: loads, kit/commands/manual.md: loads, kit/commands/open-braces.md: loads, kit/commands/variable.md: loads}}}
  codex/plugins/commands/default: {.: {starts: true, plugins: [kit], commands: {kit/commands/group/deep.md: loads, kit/commands/plain.md: loads, kit/commands/short.md: loads}}}
  codex/plugins/commands/listed: {.: {starts: true, plugins: [kit], commands: {kit/more/other.md: loads}}}
  codex/plugins/interface-list/capabilities: {.: {starts: true, plugins: []}}
  codex/plugins/interface-list/defaultPrompt: {.: {starts: true, plugins: [kit]}}
  codex/plugins/interface-list/screenshots: {.: {starts: true, plugins: []}}
  codex/plugins/interface/brandColor: {.: {starts: true, plugins: []}}
  codex/plugins/interface/composerIcon: {.: {starts: true, plugins: []}}
  codex/plugins/interface/defaultPrompt: {.: {starts: true, plugins: [kit]}}
  codex/plugins/interface/developerName: {.: {starts: true, plugins: []}}
  codex/plugins/interface/logo: {.: {starts: true, plugins: []}}
  codex/plugins/interface/logoDark: {.: {starts: true, plugins: []}}
  codex/plugins/interface/longDescription: {.: {starts: true, plugins: []}}
  codex/plugins/interface/privacyPolicyURL: {.: {starts: true, plugins: []}}
  codex/plugins/interface/shortDescription: {.: {starts: true, plugins: []}}
  codex/plugins/interface/termsOfServiceURL: {.: {starts: true, plugins: []}}
  codex/plugins/interface/websiteURL: {.: {starts: true, plugins: []}}
  codex/plugins/interface/websiteUrl: {.: {starts: true, plugins: []}}
  codex/plugins/linked/manifest: {.: {starts: true, plugins: [], skills: {}}}
  codex/plugins/linked/skills: {.: {starts: true, plugins: [kit], skills: {}}}
  codex/plugins/manifest-place/claude: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, commands: {kit/commands/c.md: loads}, agents: {}, hooks: [hook-a], servers: [default]}}
  codex/plugins/manifest-place/codex: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, commands: {kit/commands/c.md: loads}, agents: {}, hooks: [hook-a], servers: [default]}}
  codex/plugins/manifest-place/cursor: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, commands: {kit/commands/c.md: loads}, agents: {}, hooks: [hook-a], servers: [default]}}
  codex/plugins/manifest-place/github: {.: {starts: true, plugins: [], skills: {}, commands: {}, agents: {}, hooks: [], servers: []}}
  codex/plugins/manifest-place/none: {.: {starts: true, plugins: [], skills: {}, commands: {}, agents: {}, hooks: [], servers: []}}
  codex/plugins/manifest-place/root: {.: {starts: true, plugins: [], skills: {}, commands: {}, agents: {}, hooks: [], servers: []}}
  codex/plugins/manifest/apps-list: {.: {starts: true, plugins: []}}
  codex/plugins/manifest/apps-missing: {.: {starts: true, plugins: [kit]}}
  codex/plugins/manifest/bom: {.: {starts: true, plugins: []}}
  codex/plugins/manifest/capabilities-text: {.: {starts: true, plugins: []}}
  codex/plugins/manifest/category-list: {.: {starts: true, plugins: []}}
  codex/plugins/manifest/commands-number: {.: {starts: true, plugins: [kit]}}
  codex/plugins/manifest/comment: {.: {starts: true, plugins: []}}
  codex/plugins/manifest/description-list: {.: {starts: true, plugins: []}}
  codex/plugins/manifest/display-name-number: {.: {starts: true, plugins: []}}
  codex/plugins/manifest/empty-name: {.: {starts: true, plugins: [kit]}}
  codex/plugins/manifest/interface-text: {.: {starts: true, plugins: []}}
  codex/plugins/manifest/key-twice: {.: {starts: true, plugins: []}}
  codex/plugins/manifest/keywords-text: {.: {starts: true, plugins: []}}
  codex/plugins/manifest/lenient-interface: {.: {starts: true, plugins: [kit]}}
  codex/plugins/manifest/name-number: {.: {starts: true, plugins: []}}
  codex/plugins/manifest/no-name: {.: {starts: true, plugins: [kit]}}
  codex/plugins/manifest/nulls: {.: {starts: true, plugins: [kit]}}
  codex/plugins/manifest/other-name: {.: {starts: true, plugins: []}}
  codex/plugins/manifest/screenshots-text: {.: {starts: true, plugins: []}}
  codex/plugins/manifest/trailing-comma: {.: {starts: true, plugins: []}}
  codex/plugins/manifest/unknown-keys: {.: {starts: true, plugins: [kit]}}
  codex/plugins/manifest/version-empty: {.: {starts: true, plugins: []}}
  codex/plugins/manifest/version-number: {.: {starts: true, plugins: []}}
  codex/plugins/manifest/version-space: {.: {starts: true, plugins: []}}
  codex/plugins/manifest/version-word: {.: {starts: true, plugins: [kit]}}
  codex/plugins/parts: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads, kit/skills/group/deep/SKILL.md: loads, kit/skills/long/SKILL.md: loads}}}
  codex/plugins/path/bare: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, hooks: [hook-a], servers: [default]}}
  codex/plugins/path/dot: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, hooks: [hook-a], servers: [default]}}
  codex/plugins/path/dotted: {.: {starts: true, plugins: [kit], skills: {kit/more/b/SKILL.md: loads}, hooks: [hook-b], servers: [more]}}
  codex/plugins/path/empty: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, hooks: [hook-a], servers: []}}
  codex/plugins/path/inline: {.: {starts: true, plugins: [kit], skills: {kit/more/b/SKILL.md: loads}, hooks: [hook-b], servers: [more]}}
  codex/plugins/path/inline-unwrapped: {.: {starts: true, plugins: [kit], skills: {}, hooks: [hook-a], servers: [more]}}
  codex/plugins/path/lists: {.: {starts: true, plugins: [kit], skills: {kit/more/b/SKILL.md: loads, kit/skills/a/SKILL.md: loads}, hooks: [hook-a, hook-b], servers: [default]}}
  codex/plugins/path/missing: {.: {starts: true, plugins: [kit], skills: {}, hooks: [], servers: []}}
  codex/plugins/path/numbers: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, hooks: [hook-a], servers: [default]}}
  codex/plugins/path/outside: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, hooks: [hook-a], servers: [default]}}
  codex/plugins/path/root: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, hooks: [], servers: [default]}}
  codex/plugins/path/variable: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, hooks: [hook-a], servers: [default]}}
  codex/plugins/servers/broken: {.: {starts: true, plugins: [kit], servers: []}}
  codex/plugins/servers/entries: {.: {starts: true, plugins: [kit], servers: [http, sound, sse, untyped]}}
  codex/plugins/servers/snake-case: {.: {starts: true, plugins: [kit], servers: []}}
  codex/plugins/servers/unwrapped: {.: {starts: true, plugins: [kit], servers: [more]}}
  codex/plugins/two-manifests/broken: {.: {starts: true, plugins: [], skills: {}}}
  codex/plugins/two-manifests/sound: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
