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
