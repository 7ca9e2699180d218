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
