# Whole files as teams write them: sound ones, and ones with an everyday slip.
- id: instructions
  observe: [instructions]
  files: {.github/copilot-instructions.md: "<<mark>>\n<<text>>\n", docs/style.md: TEXT, .github/AGENTS.md: TEXT}
  matrix:
    text:
      references: "Follow [the style](../docs/style.md) and #file:../docs/style.md."
      import: "Follow @../docs/style.md and ask @shop/reviewers."

- id: rule
  batch: true
  observe: [instructions]
  files: {.github/instructions/<<n>>.instructions.md: "---\n<<lines>>\n---\n<<mark>>\n"}
  matrix:
    lines:
      everything-and-more: "description: 'House style'\napplyTo: '**, docs/**'"
      list: "applyTo:\n  - \"**\"\nexcludeAgent: code-review"
      every-extension: "applyTo: \"**/*.*\""

- id: skill
  batch: true
  observe: [skills]
  files: {.github/skills/<<n>>/SKILL.md: "---\nname: <<n>>\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      licensed: "description: '<<mark>> Tests a web app; it''s slow <<end>>'\nlicense: Complete terms in LICENSE.txt\nallowed-tools: shell\nmetadata:\n  version: 2"
      empty-tools: "description: <<mark>> Tests <<end>>\nallowed-tools:\nuser-invokable: false"
      keywords: "description: <<mark>> Tests a web app. Keywords: browser, e2e <<end>>"

- id: subagent
  batch: true
  observe: [agents]
  files: {.github/agents/<<n>>.agent.md: "---\nname: <<n>>\ndescription: <<mark>> plans\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      editor: "model: ['Claude Sonnet 4.5 (copilot)', 'GPT-5']\ntools: ['search/codebase', 'github/*']\nagents: ['*']\nhandoffs:\n  - label: Start\n    agent: agent\n    prompt: Build it\n    send: false"
      for-the-editor: "target: vscode\nargument-hint: Describe the task"
      server: "tools: ['docs/*']\nmcp-servers:\n  docs:\n    type: 'local'\n    command: 'true'\n    args: ['-y']\n    tools: [\"*\"]\n    env:\n      MODE: ${{ vars.MODE }}"
      empty-model: "model:\ntools: []"

- id: hooks
  observe: [hooks]
  how: {read: a.txt}
  files: {.github/hooks/team.json: {json: <<file>>}, a.txt: "a\n"}
  matrix:
    file:
      both-shells: {version: 1, hooks: {sessionStart: [{type: command, bash: echo hook-a >> $MARKS, powershell: Write-Output a, cwd: ., timeoutSec: 10, comment: Logs}]}}
      version-text: {version: "1.0", hooks: {sessionEnd: [&a {type: command, bash: echo hook-a >> $MARKS}]}}
      editor-style: {hooks: {PreToolUse: [{type: command, command: echo hook-a >> $MARKS, windows: echo a, timeout: 15}]}}

- id: servers
  observe: [servers]
  files: {.github/mcp.json: {json: <<file>>}}
  matrix:
    file:
      documented: {mcpServers: {db: {type: local, command: "true", args: [], tools: ["*"]}, docs: {type: http, url: "http://127.0.0.1:9/mcp", tools: "*"}}}
      spaced-name: {mcpServers: {Shop Docs: {command: "true", args: []}, io.shop/db: {type: stdio, command: "true", gallery: true}}, inputs: []}

- id: plugin
  observe: [plugins, skills, agents]
  how: {marketplace: .}
  files:
    .github/plugin/marketplace.json: {json: {name: shop, owner: {name: Shop}, metadata: {description: Tools, version: 1.0.0}, plugins: [<<case.entry>>]}}
    plugins/kit/.github/plugin/plugin.json: {json: <<case.manifest>>}
    plugins/kit/skills/a/SKILL.md: SKILL
    plugins/kit/agents/b.agent.md: AGENT
  matrix:
    case:
      listed-parts: {entry: {name: kit, source: plugins/kit, version: 1.0.0}, manifest: {name: kit, agents: [./agents/b.agent.md], skills: [./skills/a/]}}
      keywords-text: {entry: {name: kit, source: ./plugins/kit, keywords: "ci, review"}, manifest: {name: kit, agents: agents/}}

- id: monorepo
  observe: [instructions, skills, agents]
  start: [apps/web]
  files: {AGENTS.md: TEXT, CLAUDE.md: "@AGENTS.md\n<<mark>>\n", apps/web/.github/copilot-instructions.md: TEXT, apps/AGENTS.md: TEXT, .github/skills/a/SKILL.md: SKILL, .github/agents/b.agent.md: AGENT, .github/chatmodes/c.chatmode.md: {kind: agents, text: AGENT}}

- id: rule-text
  batch: true
  observe: [instructions]
  files: {.github/instructions/team/<<n>>.instructions.md: "<<head>>\n<<mark>>\n"}
  matrix:
    head:
      fenced: "```instructions\n---\napplyTo: '**/*.ts'\n---"
      commented: "---\napplyTo: '**' # everywhere\n---"
      described-only: "---\nname: Style\ndescription: Use when you write tests\n---"

- id: skill-text
  batch: true
  observe: [skills]
  files: {.claude/skills/<<n>>/SKILL.md: "---\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      hooks: "name: <<n>>\ndescription: <<mark>> Checks <<end>>\ncontext: fork\nmodel: opus\nlicense: {type: MIT}\ncompatibility: [claude]"
      yes-flag: "name: <<n>>\ndescription: <<mark>> Checks <<end>>\nuser-invocable: yes"
      scoped: "name: shop/<<n>>\ndescription: <<mark>> Checks <<end>>"

- id: subagent-keys
  batch: true
  observe: [agents]
  files: {.github/agents/<<n>>.agent.md: "---\ndescription: <<mark>> plans\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      unquoted-tools: "name: Plan & Review <<n>>\ntools: [vscode, execute, read, github/*, todo]"
      target-list: "target: [vscode, github-copilot]"
      metadata: "metadata:\n  version: 1.2\n  tags: [ops]\nreasoning-effort: high"
      tools-map: "tools:\n  read: true\n  edit: false"

- id: more-hooks
  observe: [hooks]
  how: {read: a.txt}
  files: {.github/hooks/hooks.json: {json: <<file>>}, a.txt: "a\n", scripts/log.sh: "#!/bin/sh\ntrue\n"}
  matrix:
    file:
      script: {version: 1, hooks: {userPromptSubmitted: [{type: command, bash: "./log.sh && echo hook-a >> $MARKS", cwd: scripts, env: {LEVEL: INFO}}]}}
      stop: {version: 1, hooks: {stop: [*a], postToolUse: [{type: command, matcher: "view|edit", bash: echo hook-b >> $MARKS}]}}
      list: {version: 1, hooks: [{event: sessionStart, bash: echo hook-a >> $MARKS}]}

- id: more-servers
  observe: [servers]
  files: {.mcp.json: {json: {mcpServers: <<servers>>}}}
  matrix:
    servers:
      from-claude: {db: {command: "true", env: {DEBUG: true}}, docs: {type: http, url: "${DOCS_URL}"}}
      described: {db: {type: stdio, command: "true", description: Local, timeout: 0, autoApprove: []}}

- id: claude-plugin
  observe: [plugins, skills, commands, hooks]
  how: {plugin: kit}
  files:
    kit/.claude-plugin/plugin.json: {json: <<manifest>>}
    kit/skills/a/SKILL.md: SKILL
    kit/commands/c.md: COMMAND
    kit/hooks/hooks.json: {json: {description: Checks, hooks: {SessionStart: [{matcher: "startup|clear", hooks: [{type: command, command: echo hook-a >> $MARKS, async: false}]}]}}}
  matrix:
    manifest:
      plain: {name: kit, version: 1.0.0, keywords: [ci]}
      listed: {name: kit, commands: [./commands/c.md], hooks: ./hooks/hooks.json, license: {type: MIT}}
