# Whole files as teams write them: sound ones, and ones with an everyday slip.
- id: instructions
  observe: [instructions]
  start: [apps/web]
  files: {CLAUDE.md: "<<mark>>\n@docs/style.md\n", docs/style.md: TEXT, .pi/AGENTS.md: TEXT, apps/web/AGENTS.md: TEXT, apps/web/CLAUDE.md: {link: AGENTS.md}}

- id: skill
  batch: true
  observe: [skills]
  files: {.pi/skills/<<n>>/SKILL.md: "---\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      two-hints: "name: <<n>>\ndescription: <<mark>> Fixes <<end>>\nargument-hint: [issue] [--draft]"
      backtick-first: "name: <<n>>\ndescription: `gh` helper, <<mark>> for issues <<end>>"
      literal: "name: Search Web <<n>>\ndescription: |\n  <<mark>> Searches.\n  Use for: facts <<end>>\nallowed-tools: bash read"

- id: prompt
  batch: true
  observe: [commands]
  files: {.pi/prompts/<<n>>.md: "---\n<<lines>>\n---\nReview $@. <<body>>\n"}
  matrix:
    lines:
      hinted: "description: <<mark>> Reviews\nargument-hint: \"<PR-URL>\"\nmodel: sonnet"
      bare-hint: "description: <<mark>> Reviews\nargument-hint: [path]"

- id: settings
  observe: [settings, skills, commands]
  files:
    .pi/settings.json: '{"defaultModel": "<<path>>", <<keys>>}'
    .claude/skills/a/SKILL.md: SKILL
    .claude/commands/git/b.md: COMMAND
    .pi/skills/c/SKILL.md: SKILL
  matrix:
    keys:
      shared-with-claude: '"skills": ["../.claude/skills"], "prompts": ["../.claude/commands"], "compaction": {"enabled": true, "reserveTokens": 16384}'
      from-the-root: '"skills": [".claude/skills"], "enableSkillCommands": true, "defaultThinkingLevel": "max"'
      one-turned-off: '"skills": ["-skills/c/SKILL.md"]'

- id: servers
  observe: [servers]
  files: {.pi/mcp.json: {json: {settings: {toolPrefix: short}, mcpServers: {db: {command: "true", lifecycle: lazy, directTools: true}, docs: {type: sse, url: "http://127.0.0.1:9/mcp"}}}}}

- id: package
  observe: [skills, commands]
  how: {plugin: kit}
  files: {kit/package.json: {json: {name: "@shop/kit", keywords: [pi-package], pi: <<section>>}}, kit/skills/a/SKILL.md: SKILL, kit/skills/README.md: "# Skills\n", kit/prompts/b.md: COMMAND}
  matrix:
    section:
      documented: {skills: [./skills], prompts: [./prompts], image: ./a.png}
      commands-key: {skills: [./skills/a/SKILL.md], commands: [./prompts]}

- id: system-text
  observe: [instructions, skills]
  files: {.pi/APPEND_SYSTEM.md: TEXT, SYSTEM.md: TEXT, Agents.md: TEXT, CLAUDE.md: TEXT, .agents/skills/team/a/SKILL.md: SKILL, .pi/agent/skills/b/SKILL.md: SKILL}

- id: skill-text
  batch: true
  observe: [skills]
  files: {.agents/skills/<<n>>/SKILL.md: "---\nname: <<n>>\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      quoted-flag: "description: <<mark>> Ships <<end>>\ndisable-model-invocation: \"true\""
      template-left: "description: <<mark>> Fixes <<end>>\nauthor: {{author}}"
      scoped-package: "description: <<mark>> Fixes <<end>>\npackage: @shop/kit"
      json-metadata: "description: <<mark>> Fixes <<end>>\nmetadata:\n  {\n    \"bot\": { \"bins\": [\"curl\"], },\n  }"

- id: prompt-text
  observe: [commands]
  files: {.pi/prompts/review.md: <<text>>, .pi/prompts/git/commit.md: COMMAND, .pi/commands/ship.md: COMMAND}
  matrix:
    text:
      plain: "Review $1. <<body>>\n"
      colon: "---\ndescription: <<mark>> Review: staged changes\n---\n<<body>>\n"

- id: more-settings
  observe: [settings, skills]
  files: {.pi/settings.json: '{"defaultModel": "<<path>>", <<keys>>}', skills/a/SKILL.md: SKILL}
  matrix:
    keys:
      local-package: '"packages": [".."]'
      one-skill: '"skills": ["../skills/a"], "retry": {"enabled": true, "maxRetries": 3}, "theme": "dark"'
      switches: '"compaction": false, "quietStartup": true, "skills": ["../skills/"]'

- id: more-servers
  observe: [servers]
  files: {.pi/mcp.json: {json: {imports: [claude-code], mcpServers: {db: {command: "true", disabled: true}, docs: {url: "http://127.0.0.1:9/mcp", auth: oauth}}}}}

- id: package-globs
  observe: [skills, commands]
  how: {plugin: kit}
  files: {kit/package.json: {json: {name: kit, pi: {skills: ["./skills/*"], prompts: ["./prompts/*.md"]}}}, kit/skills/a/SKILL.md: SKILL, kit/skills/team/b/SKILL.md: SKILL, kit/prompts/c.md: COMMAND, kit/prompts/git/d.md: COMMAND}
