# Written by `python -m conformance`. Do not edit.
version: 1.10.0
trees:
  pi/teams/instructions: {apps/web: {starts: true, instructions: {CLAUDE.md: loads, apps/web/AGENTS.md: loads}}}
  pi/teams/package/commands-key: {.: {starts: true, skills: {kit/skills/a/SKILL.md: loads}, commands: {}}}
  pi/teams/package/documented: {.: {starts: true, skills: {kit/skills/a/SKILL.md: loads}, commands: {kit/prompts/b.md: loads}}}
  pi/teams/prompt/bare-hint: {.: {starts: true, commands: {.pi/prompts/na70a4f8e.md: loads}}}
  pi/teams/prompt/hinted: {.: {starts: true, commands: {.pi/prompts/nea61ee30.md: loads}}}
  pi/teams/servers: {.: {starts: true, servers: [db]}}
  pi/teams/settings/from-the-root: {.: {starts: true, settings: [.pi/settings.json], skills: {.pi/skills/c/SKILL.md: loads}, commands: {}}}
  pi/teams/settings/one-turned-off: {.: {starts: true, settings: [.pi/settings.json], skills: {}, commands: {}}}
  pi/teams/settings/shared-with-claude: {.: {starts: true, settings: [.pi/settings.json], skills: {.claude/skills/a/SKILL.md: loads, .pi/skills/c/SKILL.md: loads}, commands: {.claude/commands/git/b.md: loads}}}
  pi/teams/skill/backtick-first: {.: {starts: true, skills: {}}}
  pi/teams/skill/literal: {.: {starts: true, skills: {.pi/skills/n141cb4fe/SKILL.md: loads}}}
  pi/teams/skill/two-hints: {.: {starts: true, skills: {}}}
