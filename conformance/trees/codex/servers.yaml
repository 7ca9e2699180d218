- id: entry
  observe: [servers]
  files:
    .codex/config.toml: "[mcp_servers.sound]\ncommand = \"true\"\n[mcp_servers.tried]\n<<lines>>\n"
  matrix:
    lines:
      stdio: "command = \"true\"\nargs = [\"a\"]\nenv = {A = \"b\"}\nenv_vars = [\"B\"]\ncwd = \".\"\nstartup_timeout_sec = 1.5\ntool_timeout_sec = 5"
      http: "url = \"http://127.0.0.1:18080/mcp\"\nhttp_headers = {A = \"b\"}\nenv_http_headers = {B = \"B\"}\nbearer_token_env_var = \"C\""
      unknown-keys: "command = \"true\"\ntype = \"stdio\"\ndisabled = true\ntimeout = \"5\""
      claude-http: "type = \"http\"\nurl = \"http://127.0.0.1:18080/mcp\"\nheaders = {A = \"b\"}"
      nothing: ""
      only-disabled: enabled = false
      disabled: "command = \"true\"\nenabled = false"
      missing-program: command = "./gone"
      required-and-missing: "command = \"./gone\"\nrequired = true"
      command-empty: command = ""
      command-list: command = ["true"]
      command-and-url: "command = \"true\"\nurl = \"http://127.0.0.1:18080/mcp\""
      args-text: "command = \"true\"\nargs = \"a\""
      args-number: "command = \"true\"\nargs = [1]"
      env-number: "command = \"true\"\nenv = {PORT = 1}"
      env-list: "command = \"true\"\nenv = [\"A\"]"
      env-vars-table: "command = \"true\"\nenv_vars = {A = \"b\"}"
      cwd-number: "command = \"true\"\ncwd = 1"
      enabled-text: "command = \"true\"\nenabled = \"true\""
      required-text: "command = \"true\"\nrequired = \"no\""
      startup-timeout-text: "command = \"true\"\nstartup_timeout_sec = \"5\""
      tool-timeout-text: "command = \"true\"\ntool_timeout_sec = \"5\""
      enabled-tools-text: "command = \"true\"\nenabled_tools = \"a\""
      disabled-tools-text: "command = \"true\"\ndisabled_tools = \"a\""
      tools-list: "command = \"true\"\ntools = [\"a\"]"
      approval: "command = \"true\"\ndefault_tools_approval_mode = \"approve\"\ntools.a.approval_mode = \"prompt\""
      approval-unknown: "command = \"true\"\ndefault_tools_approval_mode = \"never\""
      tool-approval-unknown: "command = \"true\"\ntools.a.approval_mode = \"never\""
      tool-approval-writes: "command = \"true\"\ntools.a.approval_mode = \"writes\""
      tool-as-flag: "command = \"true\"\ntools.a = true"
      startup-ms-text: "command = \"true\"\nstartup_timeout_ms = \"5\""
      parallel-text: "command = \"true\"\nsupports_parallel_tool_calls = \"true\""
      scopes-text: "url = \"http://127.0.0.1:18080/mcp\"\nscopes = \"a\""
      command-with-variable-headers: "command = \"true\"\nenv_http_headers = {A = \"B\"}"
      url-with-variables: "url = \"http://127.0.0.1:18080/mcp\"\nenv_vars = [\"A\"]"
      command-with-headers: "command = \"true\"\nhttp_headers = {A = \"b\"}"
      command-with-token: "command = \"true\"\nbearer_token_env_var = \"A\""
      url-not-a-url: url = "${URL}"
      url-with-args: "url = \"http://127.0.0.1:18080/mcp\"\nargs = []"
      url-with-env: "url = \"http://127.0.0.1:18080/mcp\"\nenv = {A = \"b\"}"
      url-with-cwd: "url = \"http://127.0.0.1:18080/mcp\"\ncwd = \".\""
      url-with-token: "url = \"http://127.0.0.1:18080/mcp\"\nbearer_token = \"a\""
      header-number: "url = \"http://127.0.0.1:18080/mcp\"\nhttp_headers = {A = 1}"

- id: name
  observe: [servers]
  files:
    .codex/config.toml: "[mcp_servers.<<name>>]\ncommand = \"true\"\n"
  matrix:
    name: {space: '"my server"', scoped: '"@a/b"', unquoted-dot: a.b}

- id: place
  observe: [servers]
  start: [., api]
  files:
    .codex/config.toml: "[mcp_servers.root]\ncommand = \"true\"\n[mcp_servers.off-below]\ncommand = \"true\"\n[mcpServers.camel]\ncommand = \"true\"\n[mcp.servers.dotted]\ncommand = \"true\"\n"
    api/.codex/config.toml: "[mcp_servers.nested]\ncommand = \"true\"\n[mcp_servers.off-below]\nenabled = false\n"
    .mcp.json: {json: {mcpServers: {claude: {command: "true"}}}}
    .codex/mcp.json: {json: {mcpServers: {beside: {command: "true"}}}}
