# Written by `python -m conformance`. Do not edit.
version: 1.10.0
trees:
  pi/teams/instructions: {apps/web: {starts: true, instructions: {CLAUDE.md: loads, apps/web/AGENTS.md: loads}}}
  pi/teams/more-servers: {.: {starts: true, servers: [db]}}
  pi/teams/more-settings/local-package: {.: {starts: true, settings: [.pi/settings.json], skills: {skills/a/SKILL.md: loads}}}
  pi/teams/more-settings/one-skill: {.: {starts: true, settings: [.pi/settings.json], skills: {skills/a/SKILL.md: loads}}}
  pi/teams/more-settings/switches: {.: {starts: true, settings: [.pi/settings.json], skills: {skills/a/SKILL.md: loads}}}
  pi/teams/package-globs: {.: {starts: true, skills: {kit/skills/a/SKILL.md: loads, kit/skills/team/b/SKILL.md: loads}, commands: {kit/prompts/c.md: loads}}}
  pi/teams/package/commands-key: {.: {starts: true, skills: {kit/skills/a/SKILL.md: loads}, commands: {}}}
  pi/teams/package/documented: {.: {starts: true, skills: {kit/skills/a/SKILL.md: loads}, commands: {kit/prompts/b.md: loads}}}
  pi/teams/prompt-text/colon: {.: {starts: true, commands: {}}}
  pi/teams/prompt-text/plain: {.: {starts: true, commands: {.pi/prompts/review.md: loads}}}
  pi/teams/prompt/bare-hint: {.: {starts: true, commands: {.pi/prompts/na70a4f8e.md: loads}}}
  pi/teams/prompt/hinted: {.: {starts: true, commands: {.pi/prompts/nea61ee30.md: loads}}}
  pi/teams/servers: {.: {starts: true, servers: [db]}}
  pi/teams/settings/from-the-root: {.: {starts: true, settings: [.pi/settings.json], skills: {.pi/skills/c/SKILL.md: loads}, commands: {}}}
  pi/teams/settings/one-turned-off: {.: {starts: true, settings: [.pi/settings.json], skills: {}, commands: {}}}
  pi/teams/settings/shared-with-claude: {.: {starts: true, settings: [.pi/settings.json], skills: {.claude/skills/a/SKILL.md: loads, .pi/skills/c/SKILL.md: loads}, commands: {.claude/commands/git/b.md: loads}}}
  pi/teams/skill-text/json-metadata: {.: {starts: true, skills: {.agents/skills/nf6d0e4d5/SKILL.md: loads}}}
  pi/teams/skill-text/quoted-flag: {.: {starts: true, skills: {.agents/skills/n9183978e/SKILL.md: loads}}}
  pi/teams/skill-text/scoped-package: {.: {starts: true, skills: {}}}
  pi/teams/skill-text/template-left: {.: {starts: true, skills: {.agents/skills/nde83ad4a/SKILL.md: loads}}}
  pi/teams/skill/backtick-first: {.: {starts: true, skills: {}}}
  pi/teams/skill/literal: {.: {starts: true, skills: {.pi/skills/n141cb4fe/SKILL.md: loads}}}
  pi/teams/skill/two-hints: {.: {starts: true, skills: {}}}
  pi/teams/system-text: {.: {starts: true, instructions: {.pi/APPEND_SYSTEM.md: loads, CLAUDE.md: loads}, skills: {.agents/skills/team/a/SKILL.md: loads}}}
