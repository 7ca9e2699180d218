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

- id: monorepo
  observe: [instructions, skills, agents]
  start: [apps/web]
  files: {CLAUDE.md: TEXT, apps/CLAUDE.md: "<<mark>>\n<<text>>\n", apps/web/.claude/CLAUDE.md: TEXT, apps/web/docs/a.md: TEXT, apps/.claude/skills/a/SKILL.md: SKILL, .claude/agents/team/b.md: AGENT}
  matrix:
    text: {into-the-start: "@web/docs/a.md", backslashes: "@web\\docs\\a.md"}

- id: import-form
  observe: [instructions]
  files: {CLAUDE.md: "<<mark>>\n\n<<text>>\n", docs/a.md: TEXT, docs/架构.md: TEXT, .cursorrules: TEXT, .cursor/rules/b.mdc: TEXT}
  matrix:
    text:
      import-word: "@import docs/a.md"
      other-tools: "@.cursorrules\n@.cursor/rules/b.mdc"
      chinese: "请阅读 @docs/架构.md 和@docs/a.md。"
      glob: "@docs/*.md"
      indented: "Docs:\n\n    @docs/a.md"

- id: skill-text
  batch: true
  observe: [skills]
  files: {.claude/skills/<<n>>/SKILL.md: "---\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      bullets: "name: <<n>>\ndescription: <<mark>> Use when:\n  - a test fails\n  - CI is red <<end>>"
      issue-number: "name: <<n>>\ndescription: <<mark>> Fixes bugs such as #12 <<end>>"
      capital-keys: "Name: <<n>>\nDescription: <<mark>> Fixes <<end>>"
      model-only: "name: <<n>>\ndescription: <<mark>> Background <<end>>\nuser-invocable: false\nversion: 1.0.0\nallowed-tools: [Read, Bash(git:*)]"
      template-left: "name: <<n>>\ndescription: <<mark>> Fixes <<end>>\nauthor: {{author}}\ntags: #ops #ci"

- id: subagent-text
  batch: true
  observe: [agents]
  files: {.claude/agents/<<n>>.md: "<<head>>\n<<body>>\n"}
  matrix:
    head:
      title-first: "# Reviewer\n\n---\nname: <<n>>\ndescription: <<mark>> reviews\n---"
      escaped-examples: "---\nname: <<n>>\ndescription: <<mark>> Use it. Examples:\\n\\n<example>\\nuser: \"Go\"\\n</example> <<end>>\ncolor: \"#FF6B35\"\n---"
      titled: "---\nname: Code Reviewer <<n>>\ndescription: <<mark>> reviews\nmodel: gpt-5\nisolation: true\neffort: ultra\n---"
      no-space: "---\nname:<<n>>\ndescription:<<mark>> reviews\n---"

- id: more-hooks
  observe: [hooks, settings]
  files:
    .claude/settings.json: {json: {permissions: {deny: [WebSearch]}, hooks: <<hooks>>}}
    .claude/hooks/check.sh: "true\n"
  matrix:
    hooks:
      files-key: {PostToolUse: [{matcher: "Write|Edit", filePattern: "*.ts", hooks: [{<<: *a, blocking: true, name: lint}]}]}
      object-matcher: {PostToolUse: [{matcher: {tools: [Write]}, hooks: [*a]}]}
      command-map: {PostToolUse: {Write: echo hook-a >> $MARKS}, Stop: [{hooks: [*b]}]}
      change-folder: {Stop: [{hooks: [{type: command, command: "cd \"$CLAUDE_PROJECT_DIR/.claude\" && sh hooks/check.sh && echo hook-a >> $MARKS"}]}]}
      not-executable: {UserPromptSubmit: [{hooks: [{type: command, command: "./.claude/hooks/check.sh && echo hook-a >> $MARKS"}]}]}
      git-commit: {PreToolUse: [{matcher: "Bash.*echo", hooks: [*a]}]}
      anchored: {PostToolUse: [{matcher: "^(Write|Edit)$", hooks: [{<<: *a, timeout: 0}, *b]}]}
      slashes: {PostToolUse: [{matcher: "/Write|Edit/", hooks: [*a]}]}

- id: more-servers
  observe: [servers]
  files: {.mcp.json: {json: <<file>>}}
  matrix:
    file:
      editor-file: {inputs: [], servers: {db: {type: stdio, command: "true"}}}
      opencode-entry: {mcpServers: {db: {type: local, command: ["true"]}, log: {type: stdio, command: "true", env: {}, envFile: .env}}}
      oauth: {mcpServers: {docs: {type: http, url: "http://127.0.0.1:9/mcp", oauth: {clientId: a, scopes: [read]}}, wiki: {type: sse, url: "http://127.0.0.1:9/mcp", tools: ["*"]}}}

- id: more-settings
  observe: [settings]
  files: {.claude/settings.json: {json: <<settings>>}}
  matrix:
    settings:
      invented: {permissions: *deny, project: {name: shop}, ignorePatterns: [dist], memory: {enabled: true}, agents: {max: 3}, mcp: {}, teammateMode: split}
      language-of-code: {permissions: *deny, language: [typescript, python]}
      marketplace: {permissions: *deny, extraKnownMarketplaces: {shop: {source: {source: directory, path: ./tools}}}, enabledPlugins: {kit@shop: {enabled: true}}}
      mode-ask: {permissions: {deny: [WebSearch], defaultMode: ask}}
      tips: {permissions: *deny, spinnerTipsOverride: [Run the tests], companyAnnouncements: [Welcome], alwaysThinkingEnabled: true, autoUpdates: false}
      worktree-base: {permissions: *deny, worktree: {baseRef: main, symlinkDirectories: [node_modules]}}

- id: plugin-parts
  observe: [plugins, hooks, servers, commands]
  how: {plugin: kit}
  files:
    kit/.claude-plugin/plugin.json: {json: <<manifest>>}
    kit/hooks/hooks.json: {json: {description: Checks, hooks: {Stop: [{hooks: [*a]}]}}}
    kit/.mcp.json: {json: {db: {command: "true"}}}
    kit/commands/c.md: COMMAND
  matrix:
    manifest:
      names-the-defaults: {name: kit, hooks: ./hooks/hooks.json, mcpServers: ./.mcp.json, commands: [./commands/]}
      hooks-folder: {name: kit, hooks: ./hooks}
      command-names: {name: kit, commands: [c]}
      components: {name: kit, components: {commands: 1}, repository: {type: git, url: a}, icon: ./a.png, engines: {claude-code: ">=2"}}
      settings-list: {name: kit, settings: [{name: token, type: string}]}

- id: marketplace-root
  observe: [plugins, skills]
  how: {marketplace: .}
  files: {.claude-plugin/marketplace.json: {json: <<file>>}, skills/a/SKILL.md: SKILL, skills/b/SKILL.md: SKILL}
  matrix:
    file:
      picks: {name: shop, owner: {name: Shop}, plugins: [{name: kit, source: ./, strict: false, skills: [./skills/a]}]}
      each-skill: {name: shop, owner: {name: Shop, github: shop}, plugins: [{name: a, source: ./skills/a, author: Shop}, {name: b, source: ./skills/b}]}
      author-for-owner: {name: shop, author: {name: Shop}, plugins: [{name: kit, source: .}]}
