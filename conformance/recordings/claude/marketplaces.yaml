# Written by `python -m conformance`. Do not edit.
version: 2.1.358
trees:
  claude/marketplaces/entry/agents-folder: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/author-text: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/bare-path: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/bare-source: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/category-list: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/description-list: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/enabled-false: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/homepage-empty: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/keywords-text: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/local-source: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/missing-source: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/name-twice: {.: {starts: true, plugins: [ok], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/marketplaces/entry/name-with-slash: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/name-with-space: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/no-name: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/no-source: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/parent-source: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/repository-object: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/source-by-type: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/source-through-parent: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/strict-text: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/tags-text: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/text: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/unknown-key: {.: {starts: true, plugins: [kit, ok], skills: {kit/skills/a/SKILL.md: loads, ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/entry/version-number: {.: {starts: true, plugins: [ok], skills: {ok/skills/b/SKILL.md: loads}}}
  claude/marketplaces/file/bom: {.: {starts: true, plugins: [kit]}}
  claude/marketplaces/file/description-list: {.: {starts: true, plugins: []}}
  claude/marketplaces/file/metadata-text: {.: {starts: true, plugins: []}}
  claude/marketplaces/file/metadata-version-number: {.: {starts: true, plugins: []}}
  claude/marketplaces/file/no-name: {.: {starts: true, plugins: []}}
  claude/marketplaces/file/no-owner: {.: {starts: true, plugins: []}}
  claude/marketplaces/file/owner-no-name: {.: {starts: true, plugins: []}}
  claude/marketplaces/file/owner-text: {.: {starts: true, plugins: []}}
  claude/marketplaces/file/plugins-map: {.: {starts: true, plugins: []}}
  claude/marketplaces/file/trailing-comma: {.: {starts: true, plugins: []}}
  claude/marketplaces/file/unknown-key: {.: {starts: true, plugins: [kit]}}
  claude/marketplaces/file/version-number: {.: {starts: true, plugins: []}}
  claude/marketplaces/hook-command: {.: {starts: true, hooks: [hook-no-braces, hook-quoted, hook-unquoted]}}
  claude/marketplaces/inline-parts/files: {.: {starts: true, plugins: [kit], hooks: [], servers: [a]}}
  claude/marketplaces/inline-parts/inline: {.: {starts: true, plugins: [kit], hooks: [hook-a], servers: [a]}}
  claude/marketplaces/links: {.: {starts: true, plugins: [kit], skills: {shop/kit/store/a/SKILL.md: loads, shop/store/b/SKILL.md: loads}, agents: {shop/agents/d.md: loads}, commands: {shop/commands/e.md: loads}}}
  claude/marketplaces/links-inside-the-plugin/default: {.: {starts: true, agents: {}, commands: {}}}
  claude/marketplaces/links-inside-the-plugin/listed: {.: {starts: true, agents: {shop/kit/store/agents/a.md: loads}, commands: {shop/kit/store/commands/c.md: loads}}}
  claude/marketplaces/loose-without-paths: {.: {starts: true, plugins: [kit], skills: {kit/more/a/SKILL.md: loads}}}
  claude/marketplaces/manifest/author-text: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/marketplaces/manifest/bare-path: {.: {starts: true, plugins: [], skills: {}}}
  claude/marketplaces/manifest/missing-path: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/marketplaces/manifest/no-name: {.: {starts: true, plugins: [], skills: {}}}
  claude/marketplaces/manifest/other-name: {.: {starts: true, plugins: [other], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/marketplaces/manifest/other-version: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/marketplaces/manifest/repository-object: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/marketplaces/manifest/scoped-name: {.: {starts: true, plugins: ['@a/kit'], skills: {kit/skills/a/SKILL.md: loads}}}
  claude/marketplaces/misplaced: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/Agent-Skills: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/My Shop: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/My_Shop.2: {.: {starts: true, plugins: [kit]}}
  claude/marketplaces/name/agent-skills: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/anthropic-agent-skills: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/anthropic-marketplace: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/anthropic-plugin-directory: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/anthropic-plugins: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/builtin: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/cargo: {.: {starts: true, plugins: [kit]}}
  claude/marketplaces/name/claude-code-marketplace: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/claude-code-plugins: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/claude-community: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/claude-for-financial-services: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/claude-for-legal: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/claude-marketplace-2: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/claude-plugin-directory: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/claude-plugin-test: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/claude-plugins: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/claude-plugins-community: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/claude-plugins-official: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/claude-skills: {.: {starts: true, plugins: [kit]}}
  claude/marketplaces/name/claude-tag-plugins: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/financial-services-plugins: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/first-party-plugins: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/gh: {.: {starts: true, plugins: [kit]}}
  claude/marketplaces/name/github: {.: {starts: true, plugins: [kit]}}
  claude/marketplaces/name/healthcare: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/inline: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/knowledge-work-plugins: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/life-sciences: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/me/shop: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/me@shop: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/my-agent-skills: {.: {starts: true, plugins: [kit]}}
  claude/marketplaces/name/my-claude-plugins: {.: {starts: true, plugins: [kit]}}
  claude/marketplaces/name/npm: {.: {starts: true, plugins: [kit]}}
  claude/marketplaces/name/official-claude-tools: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/pip: {.: {starts: true, plugins: [kit]}}
  claude/marketplaces/name/shop: {.: {starts: true, plugins: [kit]}}
  claude/marketplaces/name/skills-dir: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/synced: {.: {starts: true, plugins: []}}
  claude/marketplaces/name/uv: {.: {starts: true, plugins: [kit]}}
  "claude/marketplaces/name/\u5546\u5E97": {.: {starts: true, plugins: []}}
  claude/marketplaces/plugin-root/bare: {.: {starts: true, plugins: [kit], skills: {plugins/kit/skills/a/SKILL.md: loads}}}
  claude/marketplaces/plugin-root/dotted: {.: {starts: true, plugins: [], skills: {}}}
  claude/marketplaces/plugin-root/whole: {.: {starts: true, plugins: [kit], skills: {plugins/kit/skills/a/SKILL.md: loads}}}
  claude/marketplaces/root-entry/manifest/all: {.: {starts: true, plugins: [kit], skills: {skills/a/SKILL.md: loads, skills/b/SKILL.md: loads}}}
  claude/marketplaces/root-entry/manifest/listed: {.: {starts: true, plugins: [kit], skills: {skills/a/SKILL.md: loads}}}
  claude/marketplaces/root-entry/manifest/listed-loose: {.: {starts: true, plugins: [], skills: {}}}
  claude/marketplaces/root-entry/manifest/listed-missing: {.: {starts: true, plugins: [kit], skills: {skills/a/SKILL.md: loads, skills/b/SKILL.md: loads}}}
  claude/marketplaces/root-entry/no-manifest/all: {.: {starts: true, plugins: [kit], skills: {skills/a/SKILL.md: loads, skills/b/SKILL.md: loads}}}
  claude/marketplaces/root-entry/no-manifest/listed: {.: {starts: true, plugins: [kit], skills: {skills/a/SKILL.md: loads}}}
  claude/marketplaces/root-entry/no-manifest/listed-loose: {.: {starts: true, plugins: [kit], skills: {skills/a/SKILL.md: loads}}}
  claude/marketplaces/root-entry/no-manifest/listed-missing: {.: {starts: true, plugins: [kit], skills: {skills/a/SKILL.md: loads, skills/b/SKILL.md: loads}}}
  claude/marketplaces/strict/loose/manifest-with-paths: {.: {starts: true, plugins: [], skills: {}, agents: {}}}
  claude/marketplaces/strict/loose/no-manifest: {.: {starts: true, plugins: [kit], skills: {kit/more/c/SKILL.md: loads, kit/skills/a/SKILL.md: loads, kit/skills/b/SKILL.md: loads}, agents: {kit/agents/d.md: loads, kit/agents/e.md: loads}}}
  claude/marketplaces/strict/loose/plain-manifest: {.: {starts: true, plugins: [], skills: {}, agents: {}}}
  claude/marketplaces/strict/strict/manifest-with-paths: {.: {starts: true, plugins: [kit], skills: {kit/more/c/SKILL.md: loads, kit/skills/a/SKILL.md: loads, kit/skills/b/SKILL.md: loads}, agents: {kit/agents/d.md: loads, kit/agents/e.md: loads}}}
  claude/marketplaces/strict/strict/no-manifest: {.: {starts: true, plugins: [kit], skills: {kit/more/c/SKILL.md: loads, kit/skills/a/SKILL.md: loads, kit/skills/b/SKILL.md: loads}, agents: {kit/agents/d.md: loads, kit/agents/e.md: loads}}}
  claude/marketplaces/strict/strict/plain-manifest: {.: {starts: true, plugins: [kit], skills: {kit/more/c/SKILL.md: loads, kit/skills/a/SKILL.md: loads, kit/skills/b/SKILL.md: loads}, agents: {kit/agents/d.md: loads, kit/agents/e.md: loads}}}
