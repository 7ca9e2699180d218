# Whole files as teams write them: sound ones, and ones with an everyday slip.
- id: instructions
  observe: [instructions]
  start: [apps/web]
  files: {AGENTS.md: "<<mark>>\n@docs/style.md\n", docs/style.md: TEXT, apps/<<name>>: TEXT, apps/web/CLAUDE.md: TEXT, .codex/config.toml: <<config>>}
  matrix:
    name: [agents.md]
    config:
      fallback: "project_doc_fallback_filenames = [\"CLAUDE.md\", \".agents.md\"]\nproject_doc_max_bytes = 65_536\n"
      key-below-table: "[features]\nmulti_agent = true\n\n[sandbox_workspace_write]\nnetwork_access = true\nproject_doc_fallback_filenames = [\"CLAUDE.md\"]\n"

- id: skill
  batch: true
  observe: [skills]
  files:
    .agents/skills/<<n>>/SKILL.md: "---\nname: <<n>>\n<<case.lines>>\n---\n<<body>>\n"
    .agents/skills/<<n>>/agents/openai.yaml: <<case.options>>
  matrix:
    case:
      branded: {lines: "description: <<mark>> Makes charts <<end>>\nmetadata:\n  short-description: Charts", options: "interface:\n  display_name: Charts\n  brand_color: #3B82F6\n  icon_small: ./assets/a.svg\npolicy:\n  allow_implicit_invocation: false\n"}
      prompt-with-colon: {lines: "description: <<mark>> Triage <<end>>", options: "interface:\n  default_prompt: Use $triage: list the open bugs\npolicy:\n  allow_implicit_invocation: false\n"}
      claude-keys: {lines: "description: <<mark>> Deploys <<end>>\nargument-hint: [env] [--force]\ndisable-model-invocation: true\nallowed-tools: Bash(git:*), Read", options: null}
      json-metadata: {lines: "description: <<mark>> Weather <<end>>\nmetadata: {\"bot\": {\"emoji\": \"x\", \"requires\": {\"bins\": [\"curl\"]}}}", options: "allow_implicit_invocation: false\n"}

- id: subagent
  batch: true
  observe: [agents]
  files: {.codex/agents/<<n>>.toml: "name = \"<<n>>\"\ndescription = \"<<mark>> reviews\"\n<<lines>>\n"}
  matrix:
    lines:
      full: "model = \"gpt-5.4\"\nmodel_reasoning_effort = \"high\"\nsandbox_mode = \"read-only\"\ndeveloper_instructions = '''\nMatch \\d+ in logs.\n'''\n[[skills.config]]\nname = \"a\"\nenabled = false"
      regex-in-text: "developer_instructions = \"\"\"\nMatch \\d+ in logs.\n\"\"\""
      tools-list: "tools = [\"Read\", \"Grep\"]\ndeveloper_instructions = \"Review.\""
      text-below-table: "[mcp_servers.docs]\ncommand = \"true\"\ndeveloper_instructions = \"Review.\""
      short-effort-key: "reasoning_effort = \"high\"\ndeveloper_instructions = \"Review.\""

- id: role
  observe: [agents]
  files:
    .codex/config.toml: {kind: agents, text: "[features]\nmulti_agent = true\n[agents]\nmax_threads = 6\n[agents.explorer]\ndescription = \"<<mark>> explores\"\nconfig_file = \"./agents/explorer.toml\"\n"}
    .codex/agents/explorer.toml: "model_reasoning_effort = \"medium\"\nsandbox_mode = \"read-only\"\ndeveloper_instructions = \"Explore.\"\n"

- id: config
  observe: [settings, servers]
  files: {.codex/config.toml: "<<text>>\n[shell_environment_policy.set]\n<<mark>> = \"1\"\n"}
  matrix:
    text:
      team: "#:schema ./schema.json\nmodel = \"gpt-5.4\"\napproval_policy = \"on-request\"\nweb_search = \"cached\"\npersonality = \"pragmatic\"\n[tui]\nstatus_line = [\"model-name\", \"git-branch\"]\n[tools]\nview_image = true"
      old-switches: "preferred_auth_method = \"apikey\"\ndisable_response_storage = true\nmodel_reasoning_summary_format = \"experimental\"\n[features]\nweb_search_request = true\nrmcp_client = true\nstreamable_shell = true"
      model-under-agents: "[agents]\nmax_depth = 2\nmodel = \"gpt-5.4-mini\""
      network-word: "sandbox_mode = \"read-only\"\n[sandbox_workspace_write]\nnetwork_access = \"enabled\""
      server: "[mcp_servers.context7]\ncommand = \"true\"\nargs = [\"-y\", \"a\"]\nstartup_timeout_sec = 30\n[mcp_servers.context7.env]\nMODE = \"${MODE}\"\n[mcp_servers.context7.tools.search]\napproval_mode = \"approve\""
      server-approval-never: "[mcp_servers.db]\ncommand = \"true\"\ndefault_tools_approval_mode = \"never\""
      server-dotted-name: "[mcp_servers.shop.docs]\nurl = \"http://127.0.0.1:9/mcp\""
      server-empty-args: "[mcp_servers.docs]\ntype = \"http\"\nurl = \"http://127.0.0.1:9/mcp\"\nenabled = true\nargs = []"

- id: hooks
  observe: [hooks]
  files: {.codex/hooks.json: {json: <<file>>}}
  matrix:
    file:
      guard: {hooks: {PreToolUse: [{matcher: "^(Bash|apply_patch)$", hooks: [&a {type: command, command: echo hook-a >> $MARKS, timeout: 30, statusMessage: Checking}]}]}}
      versioned: {version: 1, hooks: {Stop: [{hooks: [*a]}]}}
      from-claude: {hooks: {Notification: [{matcher: "", hooks: [{type: command, command: echo hook-b >> $MARKS}]}], PostToolUse: [{matcher: "*", hooks: [*a]}]}}

- id: rules
  observe: [instructions]
  files: {AGENTS.md: TEXT, .codex/rules/default.rules: <<text>>}
  matrix:
    text:
      tested: "# Pushes\nprefix_rule(\n    pattern = [\"git\", [\"push\", \"pull\"]],\n    decision = \"prompt\",\n    match = [\"git push origin\"],\n    not_match = [\"git status\"],\n)\n"
      example-that-fails: "prefix_rule(\n    pattern = [\"git\", \"push\", \"--force\"],\n    decision = \"forbidden\",\n    match = [\"git push origin --force\"],\n)\n"

- id: plugin
  observe: [plugins, skills]
  how: {marketplace: .}
  files:
    .agents/plugins/marketplace.json: {json: {name: shop, interface: {displayName: Shop}, plugins: [{name: kit, source: {source: local, path: ./plugins/kit}, policy: {installation: AVAILABLE, authentication: <<case.auth>>}, category: Coding}]}}
    plugins/kit/.codex-plugin/plugin.json: {json: <<case.manifest>>}
    plugins/kit/skills/a/SKILL.md: SKILL
  matrix:
    case:
      published: {auth: ON_INSTALL, manifest: {name: kit, version: 1.0.0, author: {name: Shop}, skills: ./skills/, interface: {displayName: Kit, defaultPrompt: [Review this], capabilities: [Read], brandColor: "#112233"}}}
      no-sign-in: {auth: NONE, manifest: {name: kit}}
      shared-skills: {auth: ON_USE, manifest: {name: kit, author: Shop, skills: ../../skills}}

- id: override
  observe: [instructions, skills]
  start: [apps/web]
  files: {AGENTS.md: {link: CLAUDE.md}, CLAUDE.md: TEXT, apps/AGENTS.override.md: TEXT, apps/AGENTS.md: TEXT, .codex/AGENTS.md: TEXT, .agents/skills: {link: ../.claude/skills}, .claude/skills/a/SKILL.md: SKILL}

- id: skill-text
  batch: true
  observe: [skills]
  files: {.agents/skills/<<n>>/SKILL.md: "---\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      bullets: "name: <<n>>\ndescription: <<mark>> Use when:\n  - a test fails\n  - CI is red <<end>>"
      apostrophe: "name: <<n>>\ndescription: '<<mark>> Use when the user's build fails <<end>>'"
      metadata-list: "name: <<n>>\ndescription: <<mark>> Fixes <<end>>\nmetadata:\n  - author: Shop\n  - version: 1"
      template-left: "name: <<n>>\ndescription: <<mark>> Fixes <<end>>\nauthor: {{author}}\nglobs: **/*.ts"

- id: subagent-keys
  batch: true
  observe: [agents]
  files: {.codex/agents/<<n>>.toml: "name = \"<<n>>\"\ndescription = \"<<mark>> reviews\"\ndeveloper_instructions = \"Review.\"\n<<lines>>\n"}
  matrix:
    lines:
      server-names: 'mcp_servers = ["docs"]'
      skill-names: 'skills = ["a"]'
      searches: "web_search = \"live\"\nmodel_verbosity = \"low\"\nnickname_candidates = [\"Atlas\", \"Dr. Who\"]"
      inherits: "model = \"inherit\"\napproval_policy = \"never\"\n[features]\nmulti_agent = false"

- id: more-config
  observe: [settings, servers, hooks]
  files: {.codex/config.toml: "<<text>>\n[shell_environment_policy.set]\n<<mark>> = \"1\"\n"}
  matrix:
    text:
      profiles: "notify = [\"true\"]\n[profiles.fast]\nmodel_reasoning_effort = \"low\"\n[history]\npersistence = \"none\""
      effort-in-features: "[features]\nhooks = true\nmodel_reasoning_effort = \"high\""
      skills-table: "[skills.config]\npath = \".agents/skills/a\"\nenabled = true"
      skills-paths: "[skills]\npaths = [\".claude/skills\"]\n[project]\nname = \"shop\"\n[sandbox]\nmode = \"read-only\""
      full-auto: "approval_policy = \"full-auto\""
      camel-servers: "[mcpServers.db]\ncommand = \"true\""
      header-token: "[mcp_servers.docs]\nurl = \"http://127.0.0.1:9/mcp\"\nhttp_headers = { \"X-Team\" = \"shop\" }\ntool_timeout_sec = 120.0\n[mcp_servers.docs.env]\nA = \"b\""
      tools-list: "[mcp_servers.db]\ncommand = \"true\"\ntools = [\"query\"]"
      inline-hook: "[[hooks.PreToolUse]]\nmatcher = \"^Bash$\"\n[[hooks.PreToolUse.hooks]]\ntype = \"command\"\ncommand = 'echo hook-a >> $MARKS'\ntimeout = 30"
      flat-hook: "[[hooks]]\nevent = \"Stop\"\ncommand = 'echo hook-a >> $MARKS'"
      role-list: "[[agents.roles]]\nname = \"review\""

- id: more-hooks
  observe: [hooks]
  files: {.codex/hooks.json: {json: <<file>>}}
  matrix:
    file:
      schema: {$schema: ./schema.json, hooks: {Stop: [{hooks: [*a]}]}}
      timeout-seconds: {hooks: {SessionStart: [{matcher: "startup|resume", hooks: [{<<: *a, timeoutSec: 10}]}]}}

- id: plugin-parts
  observe: [plugins, skills, servers]
  how: {marketplace: .}
  files:
    .agents/plugins/marketplace.json: {json: {name: shop, plugins: [{name: kit, source: {source: local, path: ./kit}}]}}
    kit/.codex-plugin/plugin.json: {json: <<manifest>>}
    kit/skills/a/SKILL.md: SKILL
    kit/.mcp.json: {json: {mcpServers: {db: {command: "true", cwd: ., note: Local}, docs: {type: http, url: "http://127.0.0.1:9/mcp", oauth: {clientId: a}}}}}
  matrix:
    manifest:
      with-servers: {name: kit, version: 1.0.0+codex.1, skills: [./skills/a], mcpServers: ./.mcp.json}
      capabilities-map: {name: kit, interface: {capabilities: {read: true}}}
      empty-parts: {name: kit, skills: ./skills, hooks: {}, apps: []}
