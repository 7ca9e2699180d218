# Whole files as teams write them: sound ones, and ones with an everyday slip.
- id: instructions
  observe: [instructions]
  files: {AGENTS.md: TEXT, <<case.file>>: {json: {instructions: <<case.list>>}}, docs/style.md: TEXT, .opencode/rules/a.md: TEXT, packages/web/AGENTS.md: TEXT}
  matrix:
    case:
      globs: {file: opencode.json, list: [./docs/style.md, "packages/*/AGENTS.md", ".opencode/rules/**/*.md"]}
      beside-the-file: {file: .opencode/opencode.json, list: [rules/a.md, docs]}

- id: subagent
  observe: [agents]
  files: {.opencode/agents/review.md: "---\ndescription: <<mark>> reviews\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      full: "mode: subagent\ntemperature: 0.1\nreasoningEffort: high\npermission:\n  edit: deny\n  bash:\n    \"*\": ask\n    \"git diff*\": allow\n  task:\n    \"*\": deny"
      bare-star: "mode: subagent\npermission:\n  bash:\n    *: ask\n    git status: allow"
      bare-colour: "mode: all\ncolor: #FF5733"
      flags-as-permissions: "mode: primary\npermission:\n  edit: false\n  webfetch: true"
      empty-tools: "mode: subagent\ntools:\nsteps: 20"

- id: command
  observe: [commands]
  files: {.opencode/commands/test.md: "---\n<<lines>>\n---\nRun $ARGUMENTS. <<body>>\n"}
  matrix:
    lines:
      from-claude: "description: <<mark>> Runs tests\nargument-hint: [file] [--watch]\nallowed-tools: Bash(npm test:*)\nagent: build"
      empty-model: "description: <<mark>> Runs tests\nmodel:\nsubtask: true"

- id: skill
  batch: true
  observe: [skills]
  files: {.opencode/skills/<<n>>/SKILL.md: "---\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      documented: "name: <<n>>\ndescription: <<mark>> Drafts releases <<end>>\nlicense: MIT\ncompatibility: opencode\nmetadata:\n  audience: maintainers"
      wrapped: "name: <<n>>\ndescription: <<mark>> Drafts releases.\n  Use when: a tag is due <<end>>"

- id: config
  observe: [settings, servers]
  files: {opencode.jsonc: '{"username": "<<path>>", <<keys>>}'}
  matrix:
    keys:
      older-keys: '"theme": "dark", "keybinds": {"leader": "ctrl+x"}, "tui": {"scroll_speed": 3}, "autoupdate": false'
      formatter: '"formatter": {"prettier": {"disabled": true}, "ruff": {"command": ["true", "$FILE"], "extensions": [".py"]}}, "lsp": {"typescript": {"disabled": true}}'
      lsp-options: '"lsp": {"typescript": {"initialization": {"preferences": {"quoteStyle": "single"}}}}'
      provider: '"provider": {"local": {"npm": "@ai-sdk/openai-compatible", "name": "Local", "models": {"qwen": {"name": "Qwen", "tools": true, "limit": {"context": 32768}}}}}'
      server-args: '"mcp": {"db": {"type": "local", "command": ["true"], "args": ["-y"], "env": {"A": "b"}, "enabled": true}}'
      server-stdio: '"mcp": {"db": {"type": "stdio", "command": "true", "args": []}}'
      permission-lists: '"permission": {"bash": {"allow": ["git status"], "deny": ["rm *"]}}'
      plural-tables: '"agents": {"review": {"description": "Reviews"}}, "plugins": [], "permission": {"skill": {"*": "allow"}, "external_directory": "ask"}'

- id: shared-with-claude
  observe: [instructions, skills, agents, commands]
  start: [apps/web]
  files:
    CLAUDE.md: TEXT
    apps/web/AGENTS.md: TEXT
    .claude/skills/a/SKILL.md: SKILL
    .claude/commands/c.md: COMMAND
    .claude/agents/b.md: "---\nname: b\ndescription: <<mark>> reviews\n<<line>>\n---\n<<body>>\n"
    .opencode/agents: {link: ../.claude/agents}
    .opencode/commands: {link: ../.claude/commands}
  matrix:
    line: {model: "model: sonnet", tools: "tools: Read, Grep"}

- id: subagent-keys
  observe: [agents]
  files: {.opencode/agent/team/review.md: "---\ndescription: <<mark>> reviews\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      plural-key: "mode: subagent\npermissions:\n  edit: deny"
      mode-word: "mode: agent"
      fetch-rules: "permission:\n  webfetch:\n    \"*\": deny"
      starred-tools: "hidden: true\ntools:\n  docs_*: true\n  \"*\": false\nmaxSteps: 50\nthinking:\n  type: enabled"
      prompt-file: "prompt: {file:./prompts/review.txt}"

- id: command-text
  observe: [commands]
  files: {.opencode/command/ship.md: <<text>>}
  matrix:
    text:
      plain: "# Ship\n\n<<body>>\n\n---\n\nUse $1.\n"
      tagged: "---\ndescription: [Git] <<mark>> Ships\n---\n<<body>>\n"

- id: more-config
  observe: [settings, servers]
  files: {opencode.json: '{"username": "<<path>>", <<keys>>}', prompts/review.txt: "Review.\n"}
  matrix:
    keys:
      agent: '"default_agent": "plan", "agent": {"review": {"mode": "subagent", "prompt": "{file:./prompts/review.txt}", "tools": {"write": false}}}'
      command-prompt: '"command": {"test": {"description": "Tests", "prompt": "Run the tests"}}'
      share-off: '"share": false'
      formatter-text: '"formatter": {"prettier": {"command": "true $FILE"}}'
      remote: '"mcp": {"docs": {"type": "remote", "url": "http://127.0.0.1:9/mcp", "oauth": false, "headers": {"X-Team": "{env:TEAM}"}, "enabled": false}}, "watcher": {"ignore": ["dist/**"]}'
      http-type: '"mcp": {"docs": {"type": "http", "url": "http://127.0.0.1:9/mcp", "enabled": true}}'
      claude-servers: '"mcpServers": {"db": {"command": "true"}}, "rules": ["a.md"]'
      provider-name: '"provider": "anthropic"'
      old-hooks: '"experimental": {"hook": {"file_edited": {"*.ts": [{"command": ["true"]}]}}}, "compaction": {"auto": true, "threshold": 0.8}'
