# Whole files as teams write them: sound ones, and ones with an everyday slip.
- id: import
  observe: [instructions]
  files: {GEMINI.md: "# Shop <<mark>>\n\n<<text>>\n", AGENTS.md: TEXT, docs/style.md: TEXT}
  matrix:
    text:
      bullets: "- Rules: @./AGENTS.md\n- Style: **@docs/style.md**\n- We use @shop/ui for forms."
      sentence: "Follow @AGENTS.md, then @docs/style.md"

- id: context-names
  observe: [instructions]
  files: {.gemini/settings.json: {json: {context: {fileName: [AGENTS.md, docs/style.md]}}}, GEMINI.md: TEXT, AGENTS.md: TEXT, docs/style.md: TEXT, .gemini/GEMINI.md: TEXT}

- id: skill
  batch: true
  observe: [skills]
  files: {.gemini/skills/<<n>>/SKILL.md: "<<head>>\n<<body>>\n"}
  matrix:
    head:
      wrapped: "---\nname: <<n>>\ndescription:\n  <<mark>> Reviews a change. Use when: the user\n  asks for it <<end>>\n---"
      licence-first: "<!-- Copyright Shop -->\n---\nname: <<n>>\ndescription: <<mark>> Reviews <<end>>\n---"

- id: subagent
  batch: true
  observe: [agents]
  files: {.gemini/agents/<<n>>.md: "---\nname: <<n>>\ndescription: <<mark>> audits\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      documented: "kind: local\ntools:\n  - read_file\n  - grep_search\n  - mcp_docs_*\nmodel: inherit\ntemperature: 0.2\nmax_turns: 10"
      memory-tool: "tools: [read_file, save_memory]"
      camel-servers: "mcpServers:\n  docs:\n    command: \"true\""

- id: command
  batch: true
  observe: [commands]
  files: {.gemini/commands/git/<<n>>.toml: <<text>>}
  matrix:
    text:
      shell: "# Invoked as /git:commit\ndescription = \"Commits\"\nprompt = \"\"\"\nWrite a message for:\n!{git diff --staged}\n{{args}}\n\"\"\"\n"
      table: "[command]\nname = \"commit\"\nprompt = \"Commit.\"\n"
      shell-escape: "prompt = \"\"\"\nRun find . -name '*.py' -exec wc {} \\;\n\"\"\"\n"

- id: hook
  observe: [hooks]
  how: {read: a.txt}
  files: {.gemini/settings.json: {json: {hooks: <<hooks>>}}, a.txt: "a\n"}
  matrix:
    hooks:
      named: {BeforeTool: [{matcher: "read_.*|write_file", sequential: true, hooks: [&a {name: guard, type: command, command: echo hook-a >> $MARKS, timeout: 5000, description: Guards}]}]}
      session-start-word: {SessionStart: [{matcher: start, hooks: [*a]}]}
      from-claude: {PreToolUse: [{matcher: Read, hooks: [*a]}], AfterAgent: [{matcher: "*", hooks: [{type: command, command: echo hook-b >> $MARKS}]}]}

- id: settings
  observe: [settings, servers]
  files: {.gemini/settings.json: '{<<keys>>, "advanced": {"bugCommand": {"urlTemplate": "<<path>>"}}}'}
  matrix:
    keys:
      team: '"general": {"previewFeatures": true, "checkpointing": {"enabled": false}}, "tools": {"allowed": ["run_shell_command(git status)"], "autoAccept": true}, "mcpServers": {"db": {"command": "true", "timeout": 30000, "trust": true, "includeTools": ["query"]}}'
      port-number: '"mcpServers": {"db": {"command": "true", "args": ["--port", 5432], "env": {"PORT": 5432}}, "docs": {"serverUrl": "http://127.0.0.1:9/mcp"}}'

- id: extension
  observe: [plugins, instructions, skills]
  how: {plugin: kit}
  files: {kit/gemini-extension.json: {json: <<manifest>>}, kit/AGENTS.md: TEXT, kit/skills/a/SKILL.md: SKILL}
  matrix:
    manifest:
      published: {name: shop-kit, version: 1.0.0, description: Tools, contextFileName: AGENTS.md, excludeTools: ["run_shell_command(rm -rf)"]}
      from-claude: {name: shop-kit, version: 1.0.0, author: {name: Shop}, skills: ./skills, contextFileName: GEMINI.md}

- id: monorepo
  observe: [instructions, skills]
  start: [., apps/web]
  files: {GEMINI.md: {link: AGENTS.md}, AGENTS.md: "<<mark>>\n@docs/a.md\n", docs/a.md: "<<mark>>\n@../README.md\n", README.md: TEXT, apps/web/GEMINI.md: "<<mark>>\n@../../docs/b.md\n", docs/b.md: TEXT, .agents/skills/team/a/SKILL.md: SKILL, .agents/skills/b/SKILL.md: SKILL}

- id: skill-text
  batch: true
  observe: [skills]
  files: {.agents/skills/<<n>>/SKILL.md: "---\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      apostrophe: "name: <<n>>\ndescription: '<<mark>> Use when the user's build fails <<end>>'"
      title-for-name: "title: <<n>>\ndescription: <<mark>> Fixes <<end>>"

- id: subagent-keys
  batch: true
  observe: [agents]
  files: {.gemini/agents/<<n>>.md: "---\nname: <<n>>\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      colon: "description: <<mark>> Audits. Use for: security"
      every-tool: "description: <<mark>> Audits\ntools: [\"*\"]\ntimeout_mins: 2.5"
      displayed: "description: >\n  <<mark>> Audits\ndisplay_name: Auditor\ntools: []"

- id: command-text
  batch: true
  observe: [commands]
  files: {.gemini/commands/<<n>>.toml: <<text>>}
  matrix:
    text:
      with-frontmatter: "---\ndescription: Plans\n---\nprompt = \"Plan.\"\n"
      extra-keys: "name = \"plan\"\ndescription = 'Plans'\nprompt = '''\nPlan @{docs/a.md}\n'''\n[[args]]\nname = \"goal\"\n"

- id: more-hooks
  observe: [hooks]
  how: {read: a.txt}
  files: {.gemini/settings.json: {json: {tools: {enableHooks: true}, hooks: <<hooks>>}}, a.txt: "a\n", .gemini/hooks/check.sh: "true\n"}
  matrix:
    hooks:
      script: {enabled: true, AfterTool: [{matcher: "*", hooks: [{type: command, command: "sh $GEMINI_PROJECT_DIR/.gemini/hooks/check.sh && echo hook-a >> $MARKS"}]}]}
      flat: {BeforeAgent: [*a]}
      untyped: {SessionEnd: [{matcher: exit, hooks: [{name: a, command: echo hook-a >> $MARKS}]}]}

- id: more-settings
  observe: [settings, servers, instructions]
  files: {.gemini/settings.json: '{<<keys>>, "advanced": {"bugCommand": {"urlTemplate": "<<path>>"}}}', AGENTS.md: TEXT}
  matrix:
    keys:
      flat-keys: '"contextFileName": "AGENTS.md", "coreTools": ["ReadFileTool"], "usageStatisticsEnabled": false, "checkpointing": {"enabled": true}'
      camel-mode: '"general": {"defaultApprovalMode": "autoEdit"}, "context": {"fileName": "AGENTS.md"}'
      nested-servers: '"mcp": {"servers": {"db": {"command": "true"}}}, "context": {"filename": "AGENTS.md"}'
      server-options: '"mcpServers": {"db": {"command": "true", "disabled": true, "timeout": "30000"}, "docs": {"type": "streamable-http", "url": "http://127.0.0.1:9/mcp"}}'

- id: extension-parts
  observe: [plugins, servers, commands]
  how: {plugin: kit}
  files: {kit/gemini-extension.json: {json: <<manifest>>}, kit/commands/a.toml: "prompt = \"Plan.\"\n"}
  matrix:
    manifest:
      server: {name: kit, version: 0.1.0, mcpServers: {db: {command: "true", args: ["${extensionPath}${/}a"], cwd: "${extensionPath}", trust: true}}, contextFileName: [GEMINI.md]}
      themes-map: {name: kit, version: 0.1.0, commands: [{name: a}], themes: {dark: {}}}
