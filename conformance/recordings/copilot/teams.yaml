# Written by `python -m conformance`. Do not edit.
version: 1.0.102
trees:
  copilot/teams/hooks/both-shells: {.: {starts: true, hooks: [hook-a]}}
  copilot/teams/hooks/editor-style: {.: {starts: true, hooks: [hook-a]}}
  copilot/teams/hooks/version-text: {.: {starts: true, hooks: []}}
  copilot/teams/instructions/import: {.: {starts: true, instructions: {.github/copilot-instructions.md: loads, docs/style.md: loads}}}
  copilot/teams/instructions/references: {.: {starts: true, instructions: {.github/copilot-instructions.md: loads}}}
  copilot/teams/plugin/keywords-text: {.: {starts: true, plugins: [], skills: {}, agents: {}}}
  copilot/teams/plugin/listed-parts: {.: {starts: true, plugins: [kit], skills: {plugins/kit/skills/a/SKILL.md: loads}, agents: {plugins/kit/agents/b.agent.md: loads}}}
  copilot/teams/rule/every-extension: {.: {starts: true, instructions: {}}}
  copilot/teams/rule/everything-and-more: {.: {starts: true, instructions: {}}}
  copilot/teams/rule/list: {.: {starts: true, instructions: {.github/instructions/n15d95789.instructions.md: loads}}}
  copilot/teams/servers/documented: {.: {starts: true, servers: [db]}}
  copilot/teams/servers/spaced-name: {.: {starts: true, servers: [Shop Docs, io.shop/db]}}
  copilot/teams/skill/empty-tools: {.: {starts: true, skills: {}}}
  copilot/teams/skill/keywords: {.: {starts: true, skills: {}}}
  copilot/teams/skill/licensed: {.: {starts: true, skills: {.github/skills/n312c3dc3/SKILL.md: loads}}}
  copilot/teams/subagent/editor: {.: {starts: true, agents: {.github/agents/nf13eccdc.agent.md: loads}}}
  copilot/teams/subagent/empty-model: {.: {starts: true, agents: {}}}
  copilot/teams/subagent/for-the-editor: {.: {starts: true, agents: {.github/agents/naa2c430c.agent.md: loads}}}
  copilot/teams/subagent/server: {.: {starts: true, agents: {.github/agents/n0b9fc2f8.agent.md: loads}}}
