# Written by `python -m conformance`. Do not edit.
version: 1.0.102
trees:
  copilot/teams/claude-plugin/listed: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, commands: {kit/commands/c.md: loads}, hooks: [hook-a]}}
  copilot/teams/claude-plugin/plain: {.: {starts: true, plugins: [kit], skills: {kit/skills/a/SKILL.md: loads}, commands: {kit/commands/c.md: loads}, hooks: [hook-a]}}
  copilot/teams/hooks/both-shells: {.: {starts: true, hooks: [hook-a]}}
  copilot/teams/hooks/editor-style: {.: {starts: true, hooks: [hook-a]}}
  copilot/teams/hooks/version-text: {.: {starts: true, hooks: []}}
  copilot/teams/instructions/import: {.: {starts: true, instructions: {.github/copilot-instructions.md: loads, docs/style.md: loads}}}
  copilot/teams/instructions/references: {.: {starts: true, instructions: {.github/copilot-instructions.md: loads}}}
  copilot/teams/monorepo: {apps/web: {starts: true, instructions: {AGENTS.md: loads, CLAUDE.md: loads, apps/AGENTS.md: loads, apps/web/.github/copilot-instructions.md: loads}, skills: {.github/skills/a/SKILL.md: loads}, agents: {.github/agents/b.agent.md: loads}}}
  copilot/teams/more-hooks/list: {.: {starts: true, hooks: []}}
  copilot/teams/more-hooks/script: {.: {starts: true, hooks: [hook-a]}}
  copilot/teams/more-hooks/stop: {.: {starts: true, hooks: [hook-b]}}
  copilot/teams/more-servers/described: {.: {starts: true, servers: []}}
  copilot/teams/more-servers/from-claude: {.: {starts: true, servers: []}}
  copilot/teams/plugin/keywords-text: {.: {starts: true, plugins: [], skills: {}, agents: {}}}
  copilot/teams/plugin/listed-parts: {.: {starts: true, plugins: [kit], skills: {plugins/kit/skills/a/SKILL.md: loads}, agents: {plugins/kit/agents/b.agent.md: loads}}}
  copilot/teams/rule-text/commented: {.: {starts: true, instructions: {.github/instructions/team/nd2ce3c08.instructions.md: loads}}}
  copilot/teams/rule-text/described-only: {.: {starts: true, instructions: {.github/instructions/team/nabc04896.instructions.md: loads}}}
  copilot/teams/rule-text/fenced: {.: {starts: true, instructions: {.github/instructions/team/n6da942a2.instructions.md: loads}}}
  copilot/teams/rule/every-extension: {.: {starts: true, instructions: {}}}
  copilot/teams/rule/everything-and-more: {.: {starts: true, instructions: {}}}
  copilot/teams/rule/list: {.: {starts: true, instructions: {.github/instructions/n15d95789.instructions.md: loads}}}
  copilot/teams/servers/documented: {.: {starts: true, servers: [db]}}
  copilot/teams/servers/spaced-name: {.: {starts: true, servers: [Shop Docs, io.shop/db]}}
  copilot/teams/skill-text/hooks: {.: {starts: true, skills: {.claude/skills/n9277a078/SKILL.md: loads}}}
  copilot/teams/skill-text/scoped: {.: {starts: true, skills: {}}}
  copilot/teams/skill-text/yes-flag: {.: {starts: true, skills: {}}}
  copilot/teams/skill/empty-tools: {.: {starts: true, skills: {}}}
  copilot/teams/skill/keywords: {.: {starts: true, skills: {}}}
  copilot/teams/skill/licensed: {.: {starts: true, skills: {.github/skills/n312c3dc3/SKILL.md: loads}}}
  copilot/teams/subagent-keys/metadata: {.: {starts: true, agents: {.github/agents/n66a2646f.agent.md: loads}}}
  copilot/teams/subagent-keys/target-list: {.: {starts: true, agents: {.github/agents/n9639df57.agent.md: loads}}}
  copilot/teams/subagent-keys/tools-map: {.: {starts: true, agents: {}}}
  copilot/teams/subagent-keys/unquoted-tools: {.: {starts: true, agents: {.github/agents/n55443ebe.agent.md: loads}}}
  copilot/teams/subagent/editor: {.: {starts: true, agents: {.github/agents/nf13eccdc.agent.md: loads}}}
  copilot/teams/subagent/empty-model: {.: {starts: true, agents: {}}}
  copilot/teams/subagent/for-the-editor: {.: {starts: true, agents: {.github/agents/naa2c430c.agent.md: loads}}}
  copilot/teams/subagent/server: {.: {starts: true, agents: {.github/agents/n0b9fc2f8.agent.md: loads}}}
