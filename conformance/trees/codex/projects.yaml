# What teams put in a project or a plugin, with the slips that they make.
- id: instructions
  observe: [instructions]
  start: [services/api]
  files:
    .codex/config.toml: "project_doc_fallback_filenames = [\"CLAUDE.md\", \".github/copilot-instructions.md\"]\nproject_doc_max_bytes = 65_536\n"
    .codex/AGENTS.md: TEXT
    .github/copilot-instructions.md: TEXT
    services/CLAUDE.md: TEXT
    services/api/AGENTS.md: TEXT
    services/api/CLAUDE.md: TEXT

- id: skill
  batch: true
  observe: [skills]
  files: {.agents/skills/<<n>>/SKILL.md: "---\nname: <<n>>\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines: &skills
      starts-with-quote: "description: \"Ship it\" helper, <<mark>> for releases <<end>>"
      apostrophe: "description: '<<mark>> Use when it's time to ship <<end>>'"
      bold-start: "description: **Always** use <<mark>> for releases <<end>>"
      windows-path: "description: \"<<mark>> Reads C:\\Users\\me <<end>>\""
      json-metadata: "description: <<mark>> job <<end>>\nmetadata: {\"kit\":{\"emoji\":\"x\",\"requires\":{\"bins\":[\"a\"]}}}\ndisable-model-invocation: true"

- id: sidecar
  observe: [skills]
  files:
    .agents/skills/a/SKILL.md: SKILL
    .agents/skills/a/agents/openai.yaml: "interface:\n  display_name: \"A\"\n  icon_small: ./assets/gone.svg\ndependencies:\n  tools:\n    - type: mcp\n      value: db\nallow_implicit_invocation: false\n"

- id: config
  observe: [settings]
  files: {.codex/config.toml: "shell_environment_policy.set.<<mark>> = \"1\"\n<<lines>>\n"}
  matrix:
    lines:
      cautious: "approval_policy = \"untrusted\"\nsandbox_mode = \"read-only\""
      first-format: "approval_mode = \"full-auto\"\nprovider = \"openai\"\n[sandbox]\nmode = \"workspace-write\""
      key-below-table: "[features]\nmulti_agent = true\nmodel = \"gpt-5\""
      search-as-flag: "web_search = true"
      relative-roots: "[sandbox_workspace_write]\nwritable_roots = [\"./tmp\", \"~/.cache\"]\nexclude_slash_tmp = false"
      model-as-table: "[model]\nname = \"gpt-5\""
      notify-as-text: "notify = \"say done\"\n[tools]\nview_image = true"

- id: server
  observe: [servers]
  files: {.codex/config.toml: "[mcp_servers.ok]\ncommand = \"true\"\n<<lines>>\n"}
  matrix:
    lines:
      typed: "[mcp_servers.one]\ntype = \"stdio\"\ncommand = \"true\"\nargs = [\n  \"-y\", # latest\n]\ndisabled = true"
      command-as-list: "[mcp_servers.one]\ncommand = [\"true\", \"-y\"]"
      approved-tool: "[mcp_servers.one]\nurl = \"http://127.0.0.1:9/mcp\"\n[mcp_servers.one.tools.search]\napproval_mode = \"always\""

- id: subagent
  batch: true
  observe: [agents]
  files: {.codex/agents/<<n>>.toml: "name = \"<<n>>\"\ndescription = \"<<mark>> job\"\n<<lines>>\n"}
  matrix:
    lines:
      reviewer: "model_reasoning_effort = \"high\"\nsandbox_mode = \"read-only\"\ndeveloper_instructions = \"\"\"\nSay \"no\".\n\"\"\"\n[[skills.config]]\npath = \".agents/skills/a/SKILL.md\"\nenabled = true"
      from-claude: "tools = [\"Read\", \"Grep\"]\ndeveloper_instructions = \"Work.\""
      regex-in-text: "developer_instructions = \"\"\"\nRun grep '\\.ts$'\n\"\"\""

- id: hook
  observe: [hooks]
  files: {<<file.path>>: <<file.text>>}
  matrix:
    file:
      in-config:
        path: .codex/config.toml
        text: "[features]\ncodex_hooks = true\n[[hooks.PreToolUse]]\nmatcher = \"^Bash$\"\n[[hooks.PreToolUse.hooks]]\ntype = \"command\"\ncommand = 'echo hook-a >> $MARKS'\ncommandWindows = 'echo'\n"
      with-schema:
        path: .codex/hooks.json
        text: {json: {$schema: a, hooks: {Stop: [{hooks: [{type: command, command: echo hook-a >> $MARKS}]}]}}}
      described-group:
        path: .codex/hooks.json
        text: {json: {hooks: {PostToolUse: [{matcher: apply_patch|Edit, description: Format, hooks: [{type: command, command: echo hook-a >> $MARKS, timeout: 10, async: true}]}]}}}

- id: plugin
  observe: [plugins, skills, servers]
  how: {marketplace: .}
  files:
    .agents/plugins/marketplace.json: {json: {name: team, interface: {displayName: Team}, plugins: [<<value.entry>>]}}
    plugins/kit/.codex-plugin/plugin.json: {json: <<value.manifest>>}
    plugins/kit/skills/a/SKILL.md: SKILL
    plugins/kit/.mcp.json: {json: {mcpServers: {one: {type: http, url: "http://127.0.0.1:9/mcp", headers: {A: b}, note: A}}}}
  matrix:
    value:
      scaffolded:
        entry: &entry {name: kit, source: {source: local, path: ./plugins/kit}, policy: {installation: AVAILABLE, authentication: ON_INSTALL}, category: Coding}
        manifest: {name: kit, version: 0.1.0, author: Me, skills: ./skills/, mcpServers: ./.mcp.json, apps: ./.app.json, interface: {defaultPrompt: Ship it, brandColor: "#123456", logo: ./gone.png}}
      no-authentication:
        entry: {<<: *entry, policy: {installation: AVAILABLE, authentication: NONE}}
        manifest: {name: kit}
      from-the-manifest-folder:
        entry: *entry
        manifest: {name: kit, skills: ../skills/, hooks: {}}
      from-the-marketplace-folder:
        entry: {<<: *entry, source: {source: local, path: ../../plugins/kit}}
        manifest: {name: kit}

- id: override-and-link
  observe: [instructions]
  start: [., web/src]
  files:
    AGENTS.md: {link: .agents/AGENTS.md}
    .agents/AGENTS.md: TEXT
    AGENTS.local.md: TEXT
    web/AGENTS.override.md: "<!-- <<mark>> -->\n"
    web/AGENTS.md: TEXT

- id: skill-head
  batch: true
  observe: [skills]
  files: {.agents/skills/team/<<n>>/SKILL.md: "---\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      titled: "name: PDF Tools (v2) <<n>>\ndescription: <<mark>> job <<end>>\nversion: 1.0"
      second-line-unindented: "name: <<n>>\ndescription: <<mark>> Reviews code.\nUse when asked <<end>>"
      trigger-list: "name: <<n>>\ndescription: <<mark>> job <<end>>\ntriggers:\n  - \"/ship\"\n  - @bot ship"
      folded-on-the-line: "name: <<n>>\ndescription: > <<mark>> job\n  <<end>>"
      star-pattern: "name: <<n>>\ndescription: <<mark>> job <<end>>\nglobs: *.pdf"

- id: more-config
  observe: [settings]
  files: {.codex/config.toml: "shell_environment_policy.set.<<mark>> = \"1\"\n<<lines>>\n"}
  matrix:
    lines:
      profiles: "model_reasoning_effort = \"medium\"\n[profiles.strict]\napproval_policy = \"on-request\"\nsandbox_mode = \"read-only\""
      sound-team: "personality = \"pragmatic\"\nweb_search = \"live\"\n[agents]\nmax_threads = 6\nmax_depth = 1\n[history]\npersistence = \"save-all\""
      allow-list: "[permissions]\nallow = [\"git status\"]"
      skills-folder: "[skills]\npaths = [\".agents/skills\"]\nenabled = true"
      key-below-variables: "[sandbox_workspace_write]\nnetwork_access = true\napproval_policy = \"never\"\n[env]\nCI = \"1\""
      instructions-table: "[instructions]\nfiles = [\"AGENTS.md\"]"
      named-role: "[agents.reviewer]\ndescription = \"Reviews\"\nmodel = \"gpt-5\"\nnickname_candidates = \"Ada\""

- id: more-servers
  observe: [servers]
  files: {.codex/config.toml: "[mcp_servers.ok]\ncommand = \"true\"\n<<lines>>\n"}
  matrix:
    lines:
      array-of-tables: "[[mcp_servers.one]]\ncommand = \"true\""
      forwarded: "[mcp_servers.\"my-db\"]\ncommand = \"true\"\nenv_vars = [\"A\"]\nstartup_timeout_sec = 30.0\ncwd = \".\"\ntransport = \"stdio\""
      oauth: "[mcp_servers.one]\nurl = \"http://127.0.0.1:9/mcp\"\noauth_resource = \"a\"\nscopes = [\"read\"]\nenabled = true"

- id: more-subagents
  batch: true
  observe: [agents]
  files: {.codex/agents/<<n>>.toml: <<text>>}
  matrix:
    text:
      in-a-table: "[agent]\nname = \"<<n>>\"\ndescription = \"<<mark>> job\"\ndeveloper_instructions = \"Work.\"\n"
      other-key: "name = \"<<n>>\"\ndescription = \"<<mark>> job\"\ninstructions = \"Work.\"\n"
      with-server: "name = \"<<n>>\"\ndescription = \"<<mark>> job\"\ndeveloper_instructions = \"Work.\"\nnickname_candidates = [\"Ada\", \"Bo\"]\n[mcp_servers.docs]\nurl = \"http://127.0.0.1:9/mcp\"\n"

- id: more-hooks
  observe: [hooks]
  files: {.codex/hooks.json: {json: <<file>>}}
  matrix:
    file:
      from-cursor: {version: 1, hooks: {stop: [{command: echo hook-a >> $MARKS}]}}
      beside-a-prompt: {hooks: {Stop: [{hooks: [{type: prompt, prompt: "Done?"}, {type: command, command: echo hook-a >> $MARKS, shell: bash, if: Bash}]}]}}

- id: command-rules
  observe: [instructions]
  files:
    AGENTS.md: TEXT
    .codex/rules/default.rules: <<text>>
  matrix:
    text:
      text-pattern: "prefix_rule(pattern = \"git push\", decision = \"prompt\")\n"
      example-fails: "prefix_rule(\n  pattern = [\"rm\", \"-rf\"],\n  decision = \"forbidden\",\n  match = [\"rm -fr a\"],\n)\n"

- id: root-plugin
  observe: [plugins, skills, hooks]
  how: {marketplace: .}
  files:
    .agents/plugins/marketplace.json: {json: {name: kit-dev, plugins: [{name: kit, source: {source: local, path: ./}}]}}
    .codex-plugin/plugin.json: {json: <<manifest>>}
    skills/a/SKILL.md: SKILL
    hooks/codex.json: {json: {hooks: {Stop: [{hooks: [{type: command, command: echo hook-a >> $MARKS}]}]}}}
  matrix:
    manifest:
      own-hooks: {name: kit, version: 1.0.0+codex.1, skills: [./skills/a], hooks: ./hooks/codex.json}
      described-skills: {name: kit, skills: [{name: a, path: ./skills/a}]}
      listing-details: {name: kit, interface: {shortDescription: A kit, developerName: {name: Me}, websiteURL: a}}
