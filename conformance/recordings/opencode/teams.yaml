# Written by `python -m conformance`. Do not edit.
version: 1.19.5
trees:
  opencode/teams/command-text/plain: {.: {starts: true, commands: {.opencode/command/ship.md: loads}}}
  opencode/teams/command-text/tagged: {.: {starts: true, commands: {.opencode/command/ship.md: partial}}}
  opencode/teams/command/empty-model: {.: {starts: false}}
  opencode/teams/command/from-claude: {.: {starts: true, commands: {.opencode/commands/test.md: partial}}}
  opencode/teams/config/formatter: {.: {starts: true, settings: [opencode.jsonc], servers: []}}
  opencode/teams/config/lsp-options: {.: {starts: false}}
  opencode/teams/config/older-keys: {.: {starts: true, settings: [opencode.jsonc], servers: []}}
  opencode/teams/config/permission-lists: {.: {starts: false}}
  opencode/teams/config/plural-tables: {.: {starts: true, settings: [opencode.jsonc], servers: []}}
  opencode/teams/config/provider: {.: {starts: false}}
  opencode/teams/config/server-args: {.: {starts: true, settings: [opencode.jsonc], servers: [db]}}
  opencode/teams/config/server-stdio: {.: {starts: false}}
  opencode/teams/instructions/beside-the-file: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  opencode/teams/instructions/globs: {.: {starts: true, instructions: {.opencode/rules/a.md: loads, AGENTS.md: loads, docs/style.md: loads, packages/web/AGENTS.md: loads}}}
  opencode/teams/more-config/agent: {.: {starts: true, settings: [opencode.json], servers: []}}
  opencode/teams/more-config/claude-servers: {.: {starts: true, settings: [opencode.json], servers: []}}
  opencode/teams/more-config/command-prompt: {.: {starts: false}}
  opencode/teams/more-config/formatter-text: {.: {starts: false}}
  opencode/teams/more-config/http-type: {.: {starts: true, settings: [opencode.json], servers: []}}
  opencode/teams/more-config/old-hooks: {.: {starts: true, settings: [opencode.json], servers: []}}
  opencode/teams/more-config/provider-name: {.: {starts: false}}
  opencode/teams/more-config/remote: {.: {starts: true, settings: [opencode.json], servers: []}}
  opencode/teams/more-config/share-off: {.: {starts: false}}
  opencode/teams/shared-with-claude/model: {apps/web: {starts: true, instructions: {apps/web/AGENTS.md: loads}, skills: {.claude/skills/a/SKILL.md: loads}, agents: {.claude/agents/b.md: loads}, commands: {.claude/commands/c.md: loads}}}
  opencode/teams/shared-with-claude/tools: {apps/web: {starts: false}}
  opencode/teams/skill/documented: {.: {starts: true, skills: {.opencode/skills/nd1d5f142/SKILL.md: loads}}}
  opencode/teams/skill/wrapped: {.: {starts: true, skills: {}}}
  opencode/teams/subagent-keys/fetch-rules: {.: {starts: false}}
  opencode/teams/subagent-keys/mode-word: {.: {starts: false}}
  opencode/teams/subagent-keys/plural-key: {.: {starts: true, agents: {.opencode/agent/team/review.md: loads}}}
  opencode/teams/subagent-keys/prompt-file: {.: {starts: true, agents: {.opencode/agent/team/review.md: loads}}}
  opencode/teams/subagent-keys/starred-tools: {.: {starts: true, agents: {.opencode/agent/team/review.md: loads}}}
  opencode/teams/subagent/bare-colour: {.: {starts: false}}
  opencode/teams/subagent/bare-star: {.: {starts: true, agents: {.opencode/agents/review.md: partial}}}
  opencode/teams/subagent/empty-tools: {.: {starts: false}}
  opencode/teams/subagent/flags-as-permissions: {.: {starts: false}}
  opencode/teams/subagent/full: {.: {starts: true, agents: {.opencode/agents/review.md: loads}}}
