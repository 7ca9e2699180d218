- id: place
  batch: true
  observe: [agents]
  start: [., api, api/v1]
  files:
    <<place>>: {kind: agents, text: AGENT}
  matrix:
    place:
      root: .github/agents/<<n>>.agent.md
      plain-name: .github/agents/<<n>>.md
      deeper: .github/agents/team/<<n>>.agent.md
      yaml: .github/agents/<<n>>.yml
      nested: api/.github/agents/<<n>>.agent.md
      chat-mode: .github/chatmodes/<<n>>.chatmode.md
      claude: .claude/agents/<<n>>.md
      claude-deeper: .claude/agents/team/<<n>>.md
      claude-nested: api/.claude/agents/<<n>>.md
      shared: .agents/agents/<<n>>.md
      copilot: .copilot/agents/<<n>>.md

- id: same-name
  observe: [agents]
  start: [., api]
  files:
    .github/agents/a.agent.md: AGENT
    .claude/agents/a.md: AGENT
    .github/agents/b.agent.md: AGENT
    .github/agents/b.md: AGENT
    .github/agents/c.md: &same "---\nname: same\ndescription: <<mark>> job\n---\nText.\n"
    .github/agents/d.md: *same
    .github/agents/e.md: AGENT
    api/.claude/agents/e.md: AGENT
    .github/agents/f.md: "---\nname: one\ndescription: <<mark>> job\n---\nText.\n"
    .claude/agents/f.md: "---\nname: two\ndescription: <<mark>> job\n---\nText.\n"
    .github/agents/g.md: AGENT
    api/.github/agents/g.md: AGENT
    .github/agents/explore.md: AGENT

- id: linked
  observe: [agents]
  files:
    .github/agents/a.agent.md: {link: ../../agents/a.md}
    .claude/agents: {link: ../agents/team}
    agents/a.md: AGENT
    agents/team/b.md: AGENT

- id: text
  batch: true
  observe: [agents]
  files:
    <<place>>/<<n>>.md: <<text>>
  matrix:
    place: &places {github: .github/agents, claude: .claude/agents}
    text:
      no-frontmatter: "<<body>>\n"
      no-name: "---\ndescription: <<mark>>\n---\nText.\n"
      no-description: "---\nname: <<mark>>\n---\n<<body>>\n"
      empty-description: "---\nname: <<mark>>\ndescription: \"\"\n---\nText.\n"
      no-body: "---\ndescription: <<mark>>\n---\n"
      colon: "---\ndescription: <<mark>> when: due <<end>>\n---\nText.\n"
      hash: "---\ndescription: <<mark>> #1 <<end>>\n---\nText.\n"
      description-list: "---\ndescription: [<<mark>>]\n---\nText.\n"
      name-spaces: "---\nname: Q&A (<<n>>)\ndescription: <<mark>>\n---\nText.\n"
      name-list: "---\nname: [<<n>>]\ndescription: <<mark>>\n---\nText.\n"
      name-nothing: "---\nname:\ndescription: <<mark>>\n---\nText.\n"
      bom-crlf: "\uFEFF---\r\ndescription: <<mark>>\r\n---\r\nText.\r\n"
      blank-before: "\n---\ndescription: <<mark>>\n---\nText.\n"
      long-description: {start: "---\ndescription: <<mark>>", repeat: x, times: 2000, end: "<<end>>\n---\nText.\n"}
      long-body: {start: "---\ndescription: <<mark>>\n---\n", repeat: x, times: 31000}

- id: key
  batch: true
  observe: [agents]
  files:
    <<place>>/<<n>>.md: "---\nname: <<n>>\ndescription: <<mark>> job\n<<line>>\n---\nText.\n"
  matrix:
    place: *places
    line:
      unknown: "color: blue\nowner: [me]"
      twice: "model: a\nmodel: b"
      tools-text: "tools: Read, Grep"
      tools-list: "tools: [read, unknown/tool]"
      tools-star: "tools: *"
      tools-nothing: "tools:"
      tools-map: "tools: {read: true}"
      model: "model: inherit"
      model-list: "model: [a, b]"
      model-number: "model: 5"
      target-vscode: "target: vscode"
      target-unknown: "target: cli"
      manual: "disable-model-invocation: true"
      manual-quoted: 'disable-model-invocation: "true"'
      not-inferred: "infer: false"
      infer-text: "infer: all"
      not-invocable: "user-invocable: false"
      not-invocable-quoted: 'user-invocable: "false"'
      hint-list: "argument-hint: [file]"
      skills-list: "skills: [a]"
      skills-text: "skills: a, b"
      handoffs: "handoffs:\n  - {label: Go, agent: a}"
      metadata-text: "metadata: a"
      servers-list: "mcp-servers: [a]"
      server: 'mcp-servers: {a: {command: "true"}}'
      server-with-tools: 'mcp-servers: {a: {command: "true", tools: ["*"]}}'
      server-with-args: 'mcp-servers: {a: {command: "true", args: []}}'
      server-in-full: 'mcp-servers: {a: {type: local, command: "true", args: [], tools: ["*"]}}'
      server-untyped: 'mcp-servers: {a: {command: "true", args: [], tools: ["*"]}}'
      server-no-args: 'mcp-servers: {a: {type: local, command: "true", tools: ["*"]}}'
      server-no-tools: 'mcp-servers: {a: {type: stdio, command: "true", args: []}}'
      server-no-command: 'mcp-servers: {a: {type: stdio, args: [], tools: ["*"]}}'
      server-tools-text: 'mcp-servers: {a: {type: local, command: "true", args: [], tools: "*"}}'
      server-env-number: 'mcp-servers: {a: {type: local, command: "true", args: [], tools: ["*"], env: {PORT: 1}}}'
      server-http: 'mcp-servers: {a: {type: http, url: "http://127.0.0.1:9/mcp", tools: ["*"]}}'
      server-http-no-tools: 'mcp-servers: {a: {type: http, url: "http://127.0.0.1:9/mcp"}}'
      server-url-untyped: 'mcp-servers: {a: {url: "http://127.0.0.1:9/mcp", tools: ["*"]}}'
      server-streamable: 'mcp-servers: {a: {type: streamable-http, url: "http://127.0.0.1:9/mcp", tools: ["*"]}}'
      server-empty: "mcp-servers: {a: {}}"
      claude-servers: "mcpServers: [a]"
