- id: place
  batch: true
  observe: [agents]
  start: [., api]
  files:
    <<place>>: &role "name = \"<<n>>\"\ndescription = \"<<mark>> job\"\ndeveloper_instructions = \"Work.\"\n"
  matrix:
    place:
      root: .codex/agents/<<n>>.toml
      deeper: .codex/agents/team/<<n>>.toml
      nested: api/.codex/agents/<<n>>.toml
      singular: .codex/agent/<<n>>.toml
      shared: .agents/agents/<<n>>.toml
      other-name: .codex/agents/other-<<n>>.toml
      hidden: .codex/agents/.<<n>>.toml
      upper-case: .codex/agents/<<n>>.TOML

- id: markdown
  observe: [agents]
  files:
    .codex/agents/a.md: AGENT
    .claude/agents/b.md: AGENT

- id: linked
  observe: [agents]
  files:
    <<link.from>>: {link: <<link.to>>}
    agents/a.toml: *role
  matrix:
    link:
      file: {from: .codex/agents/a.toml, to: ../../agents/a.toml}
      folder: {from: .codex/agents, to: ../agents}
      dead: {from: .codex/agents/a.toml, to: gone.toml}

- id: same-name
  observe: [agents]
  start: [., api]
  files:
    .codex/agents/a.toml: *role
    .codex/agents/b.toml: *role
    api/.codex/agents/c.toml: *role

- id: text
  batch: true
  observe: [agents]
  files:
    .codex/agents/<<n>>.toml: <<text>>
  matrix:
    text:
      not-toml: "name = \"<<n>>\ndescription = \"<<mark>>\"\ndeveloper_instructions = \"Work.\"\n"
      bom-crlf: "\uFEFFname = \"<<n>>\"\r\ndescription = \"<<mark>>\"\r\ndeveloper_instructions = \"Work.\"\r\n"
      no-name: "description = \"<<mark>>\"\ndeveloper_instructions = \"Work.\"\n"
      no-description: "name = \"<<mark>>\"\ndeveloper_instructions = \"Work.\"\n"
      blank-description: "name = \"<<mark>>\"\ndescription = \" \"\ndeveloper_instructions = \"Work.\"\n"
      no-instructions: "name = \"<<n>>\"\ndescription = \"<<mark>>\"\n"
      blank-instructions: "name = \"<<n>>\"\ndescription = \"<<mark>>\"\ndeveloper_instructions = \"\"\n"
      old-instructions: "name = \"<<n>>\"\ndescription = \"<<mark>>\"\ninstructions = \"Work.\"\n"
      bad-escape: "name = \"<<n>>\"\ndescription = \"<<mark>>\"\ndeveloper_instructions = \"\"\"\n\\d+\"\"\"\n"
      in-a-table: "[agent]\nname = \"<<n>>\"\ndescription = \"<<mark>>\"\ndeveloper_instructions = \"Work.\"\n"

- id: name
  batch: true
  observe: [agents]
  files:
    .codex/agents/<<n>>.toml: "name = <<name>>\ndescription = \"<<mark>>\"\ndeveloper_instructions = \"Work.\"\n"
  matrix:
    name: {empty: '""', number: "1", spaces: '"My Role"', symbols: '"kit:a/b"', built-in: '"explorer"'}

- id: key
  batch: true
  observe: [agents]
  files:
    .codex/agents/<<n>>.toml: "name = \"<<n>>\"\ndescription = \"<<mark>>\"\ndeveloper_instructions = \"Work.\"\n<<line>>\n"
  matrix:
    line:
      unknown: owner = "me"
      color: color = "blue"
      unknown-table: "[metadata]\nowner = \"me\""
      unknown-inner-key: "[sandbox_workspace_write]\nowner = \"me\""
      model: model = "any"
      model-number: model = 5
      effort: model_reasoning_effort = "high"
      effort-unknown: model_reasoning_effort = "extreme"
      effort-misnamed: reasoning_effort = "high"
      sandbox: sandbox_mode = "read-only"
      sandbox-unknown: sandbox_mode = "readonly"
      approval-unknown: approval_policy = "ask"
      tools-list: tools = ["Read"]
      tools-text: tools = "Read"
      skills-list: skills = ["a"]
      skills-config: "[[skills.config]]\npath = \"gone/SKILL.md\"\nenabled = false"
      servers-list: mcp_servers = ["a"]
      server: "[mcp_servers.a]\ncommand = \"true\""
      server-without-command: "[mcp_servers.a]\nenabled = false"
      nicknames: nickname_candidates = ["Ada", "Bo 2"]
      nicknames-empty: nickname_candidates = []
      nicknames-text: nickname_candidates = "Ada"
      nicknames-twice: nickname_candidates = ["Ada", "Ada"]
      nicknames-non-ascii: nickname_candidates = ["Zoë"]

- id: declared
  observe: [agents]
  files:
    .codex/config.toml: "[agents.review]\n<<case.table>>\n"
    .codex/<<case.path>>: {kind: agents, text: <<case.text>>}
  matrix:
    case:
      elsewhere:
        table: config_file = "roles/a.toml"
        path: roles/a.toml
        text: "description = \"<<mark>>\"\n"
      unnamed-in-agents:
        table: config_file = "agents/a.toml"
        path: agents/a.toml
        text: "description = \"<<mark>>\"\n"
      both-describe:
        table: "description = \"Reviews\"\nconfig_file = \"agents/a.toml\""
        path: agents/a.toml
        text: *role
      missing-file:
        table: "description = \"Reviews\"\nconfig_file = \"gone.toml\""
        path: agents/a.toml
        text: *role
      undescribed:
        table: config_file = "roles/a.toml"
        path: roles/a.toml
        text: "developer_instructions = \"<<mark>>\"\n"
      wrong-value:
        table: config_file = "roles/a.toml"
        path: roles/a.toml
        text: "description = \"<<mark>>\"\nsandbox_mode = \"write\"\n"
      unknown-key:
        table: config_file = "roles/a.toml"
        path: roles/a.toml
        text: "description = \"<<mark>>\"\ncolor = \"blue\"\n"
      from-the-root:
        table: config_file = ".codex/roles/a.toml"
        path: roles/a.toml
        text: *role

- id: declared-in-place
  observe: [agents]
  files:
    .codex/config.toml: {kind: agents, text: "[agents.review]\ndescription = \"<<mark>>\"\n<<line>>\n"}
    .codex/agents/a.toml: "model = \"any\"\n"
    .codex/agents/broken.toml: "model = \n"
  matrix:
    line:
      no-file: ""
      file: config_file = "agents/a.toml"
      missing-file: config_file = "gone.toml"
      broken-file: config_file = "agents/broken.toml"
      unknown-key: model = "any"
