# Whole files as teams write them: sound ones, and ones with an everyday slip.
- id: import
  observe: [instructions]
  files: {CLAUDE.md: "# Shop <<mark>>\n\n<<text>>\n", docs/style.md: TEXT, docs/api guide.md: TEXT, package.json: "{\"name\": \"<<mark>>\"}\n", Makefile: "# <<mark>>\n"}
  matrix:
    text:
      prose: "See @package.json for the scripts, and @Makefile for the rest. Mail ops@shop.test."
      link-text: "- [@docs/style.md](docs/style.md): how we write code"
      quoted-note: "> **Important:** always follow @docs/style.md#naming"
      space-in-name: "Read @docs/api guide.md before you add a route."
      root-slash: "Style: @/docs/style.md"
      details: "<details>\n<summary>More</summary>\n\n@./docs/style.md\n\n</details>"

- id: agents-md-beside-local
  observe: [instructions]
  start: [services/billing]
  files: {AGENTS.md: TEXT, services/billing/AGENTS.md: TEXT, services/CLAUDE.md: {link: ../AGENTS.md}}

- id: rule
  batch: true
  observe: [instructions]
  files: {.claude/rules/<<n>>.md: "<<head>>\n# Rule\n<<mark>>\n"}
  matrix:
    head:
      singular-key: "---\npath: src/**/*.ts\n---"
      empty-list: "---\npaths: []\n---"
      commented-out: "---\n# paths:\n#   - src/**\n---"
      two-quoted: "---\npaths: \"src/**/*.ts\", \"lib/**/*.ts\"\n---"

- id: skill
  batch: true
  observe: [skills]
  files: {.claude/skills/<<n>>/SKILL.md: "---\nname: <<n>>\n<<lines>>\n---\n# Title\n<<body>>\n"}
  matrix:
    lines:
      forked: "description: <<mark>> Audits a module <<end>>\ncontext: fork\nagent: Explore\nmodel: haiku\neffort: low\nallowed-tools: Read Grep Bash(git log:*)"
      triggers: "description: >-\n  <<mark>> Deploys the app.\n\n  Triggers: \"deploy\", \"ship it\" <<end>>\nmetadata:\n  version: 1.0\n  tags: [ops, ci]"
      hint-two-lists: "description: <<mark>> Fixes an issue <<end>>\nargument-hint: [issue] [--draft]\ndisable-model-invocation: yes"
      underscored-flag: "description: <<mark>> Releases <<end>>\ndisable_model_invocation: true\nuser_invocable: true"
      apostrophe: "description: '<<mark>> Use when the user's build fails <<end>>'"
      windows-path: "description: \"<<mark>> Cleans C:\\Users\\me\\logs <<end>>\""

- id: subagent
  batch: true
  observe: [agents]
  files: {.claude/agents/<<n>>.md: "---\nname: <<n>>\n<<lines>>\n---\nYou review code. <<body>>\n"}
  matrix:
    lines:
      full: "description: <<mark>> Reviews code <<end>>\ntools: Read, Grep, Glob\nmodel: inherit\ncolor: magenta\npermissionMode: plan\nmaxTurns: \"20\"\nmemory: true"
      examples: "description: <<mark>> Use this agent to review. Examples:\n\n<example>\nContext: A change is ready.\nuser: \"Review it\"\n</example> <<end>>\nmodel: sonnet"
      servers-as-map: "description: <<mark>> Drives a browser <<end>>\nmcpServers:\n  browser:\n    command: \"true\"\nbackground: yes"
      opencode-style: "description: <<mark>> Plans <<end>>\nmode: subagent\ntools:\n  write: false\n  bash: false\ntemperature: 0.1"

- id: command
  batch: true
  observe: [commands]
  files: {.claude/commands/git/<<n>>.md: "---\n<<lines>>\n---\nCommit $ARGUMENTS. <<body>>\n"}
  matrix:
    lines:
      tools: "allowed-tools: Bash(git add:*), Bash(git commit:*)\nargument-hint: <message> | --amend\ndescription: <<mark>> Commits <<end>>"
      tagged: "description: [Git] <<mark>> Commits <<end>>\nmodel: claude-3-5-haiku-20241022"
      named-arguments: "description: <<mark>> Commits <<end>>\narguments:\n  - name: message\n    description: The subject\n    required: true"

- id: hook
  observe: [hooks, settings]
  files:
    .claude/settings.json: {json: {permissions: {deny: [WebSearch]}, hooks: <<hooks>>}}
    .claude/hooks/format.sh: {text: "#!/bin/sh\ntrue\n", executable: true}
    .claude/hooks/guard.py: "pass\n"
  matrix:
    hooks:
      formatter: {PostToolUse: [{matcher: "Edit|MultiEdit|Write", hooks: [{type: command, command: "\"$CLAUDE_PROJECT_DIR\"/.claude/hooks/format.sh && echo hook-a >> $MARKS", timeout: 30000}]}]}
      matcher-list: {PostToolUse: [{matcher: [Edit, Write], hooks: [&a {type: command, command: echo hook-a >> $MARKS}]}], Stop: [{hooks: [&b {type: command, command: echo hook-b >> $MARKS}]}]}
      spaced-bars: {PreToolUse: [{matcher: "Edit | Write", description: Guards files, hooks: [*a]}]}
      all-tools-word: {PostToolUse: [{matcher: all, hooks: [*a]}]}
      session-sources: {SessionStart: [{matcher: "startup|resume|clear", hooks: [*a]}], Stop: [{matcher: "*", hooks: [*b]}]}
      renamed-script: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: "sh .claude/hooks/guard.sh && echo hook-a >> $MARKS"}]}]}
      hook-singular: {Stop: [{hook: [*a]}], UserPromptSubmit: [{hooks: [*b]}]}
      condition: {PreToolUse: [{matcher: Bash, hooks: [{<<: *a, if: "Bash(echo:*)", statusMessage: Checking}]}]}

- id: servers
  observe: [servers]
  files: {.mcp.json: {json: {mcpServers: <<servers>>}}}
  matrix:
    servers:
      from-cline: {db: {command: "true", args: [--port, "5432"], disabled: false, autoApprove: [query], timeout: 60, transportType: stdio}}
      variables: {docs: {type: http, url: "${DOCS_URL:-http://127.0.0.1:9/mcp}", headers: {X-Team: "${TEAM:-shop}"}}, db: {command: "true", env: {DEBUG: true}}}
      transport-key: {docs: {transport: http, url: "http://127.0.0.1:9/mcp"}, db: {command: "true", args: null}}
      camel-type: {docs: {type: streamableHttp, url: "http://127.0.0.1:9/mcp"}, my db: {command: "true", cwd: ., description: Local}}

- id: settings
  observe: [settings]
  files: {.claude/settings.json: {json: <<settings>>}}
  matrix:
    settings:
      team: {permissions: {allow: ["Bash(npm run *)"], deny: [WebSearch, "Read(./.env)"], defaultMode: acceptEdits}, env: {MAX_THINKING_TOKENS: 8000, CI: true}, attribution: {commit: "", pr: ""}, enabledPlugins: {kit@shop: true}, plansDirectory: ./plans}
      attribution-off: {permissions: &deny {deny: [WebSearch]}, attribution: {commit: false, pr: false}}
      status-line-static: {permissions: *deny, statusLine: {type: static, text: shop}, effortLevel: max}
      nulls: {permissions: {deny: [WebSearch], additionalDirectories: []}, model: null, outputStyle: Explanatory}
      sandbox-ports: {permissions: *deny, sandbox: {enabled: false, network: {allowLocalBinding: true, allowUnixSockets: true}}}
      keep-forever: {permissions: *deny, cleanupPeriodDays: 99999, fallbackModel: sonnet}

- id: plugin
  observe: [plugins, skills, agents]
  how: {plugin: kit}
  files:
    kit/.claude-plugin/plugin.json: {json: <<manifest>>}
    kit/skills/a/SKILL.md: SKILL
    kit/agents/b.md: AGENT
  matrix:
    manifest:
      published: {name: kit, version: 1.2.0, author: {name: Shop, url: ""}, homepage: "", license: MIT, keywords: [], category: tools, skills: ./skills/}
      described-parts: {name: kit, skills: [{name: a, path: ./skills/a}]}
      globbed-agents: {name: kit, agents: ["./agents/*.md"]}
      option: {name: kit, userConfig: {region: {type: string, title: Region, description: Where it runs, enum: [eu, us]}}}
      npm-dependencies: {name: kit, version: 0.1.0, dependencies: {node: ">=18"}}

- id: marketplace
  observe: [plugins, skills]
  how: {marketplace: .}
  files:
    .claude-plugin/marketplace.json: {json: {name: shop-tools, owner: {name: Shop, email: ops@shop.test}, metadata: {version: 1.0.0}, plugins: [<<entry>>]}}
    plugins/kit/.claude-plugin/plugin.json: {json: {name: kit, version: 1.0.0}}
    plugins/kit/skills/a/SKILL.md: SKILL
  matrix:
    entry:
      full: {name: kit, source: ./plugins/kit/, description: Tools, version: 1.0.1, author: {name: Shop}, category: development, tags: [ci], strict: true}
      path-key: {name: kit, path: ./plugins/kit}
      loose-with-parts: {name: kit, source: ./plugins/kit, strict: false, skills: [./skills/a]}
      manifest-as-source: {name: kit, source: ./plugins/kit/.claude-plugin}
