- id: place
  observe: [settings]
  start: [., api]
  files:
    .codex/config.toml: &probe "shell_environment_policy.set.<<mark>> = \"1\"\n"
    api/.codex/config.toml: *probe
    .codex/config.local.toml: *probe
    .codex/settings.toml: *probe
    config.toml: *probe

- id: linked
  observe: [settings]
  files:
    .codex/config.toml: {link: ../config/codex.toml}
    config/codex.toml: *probe

- id: broken-below
  observe: [settings]
  start: [., api]
  files:
    .codex/config.toml: *probe
    api/.codex/config.toml: "model = \n"

- id: overridden-below
  observe: [settings]
  start: [., api]
  files:
    .codex/config.toml: "sandbox_mode = \"write\"\n"
    api/.codex/config.toml: "sandbox_mode = \"read-only\"\n"

- id: syntax
  observe: [settings]
  files:
    .codex/config.toml: "<<text.before>>shell_environment_policy.set.<<mark>> = \"1\"\n<<text.after>>\n"
  matrix:
    text:
      bom-crlf: {before: "\uFEFF", after: "model = \"any\"\r"}
      toml-1.1: {before: "", after: "tui = {\n  animations = false,\n}\ndeveloper_instructions = \"\\e\\x41\""}
      unquoted: {before: "", after: model = any}
      key-twice: {before: "", after: "model = \"a\"\nmodel = \"b\""}
      table-twice: {before: "", after: "[tui]\n[tui]"}
      slash-comment: {before: "// A note\n", after: ""}

- id: key
  observe: [settings]
  files:
    .codex/config.toml: "shell_environment_policy.set.<<mark>> = \"1\"\n<<line>>\n"
  matrix:
    line:
      unknown: "owner = \"me\"\n[project]\nname = \"a\""
      model=number: model = 5
      review_model=number: review_model = 5
      developer_instructions=number: developer_instructions = 5
      instructions=number: instructions = 5
      compact_prompt=number: compact_prompt = 5
      model_instructions_file=number: model_instructions_file = 5
      service_tier=number: service_tier = 5
      model_provider=number: model_provider = 5
      developer_instructions=list: developer_instructions = ["a"]
      model_provider=gone: model_provider = "gone"
      profile=gone: profile = "gone"
      approval_policy=untrusted: approval_policy = "untrusted"
      approval_policy=on-failure: approval_policy = "on-failure"
      approval_policy=on-request: approval_policy = "on-request"
      approval_policy=never: approval_policy = "never"
      approval_policy=ask: approval_policy = "ask"
      approval_policy=on_request: approval_policy = "on_request"
      approval_policy=boolean: approval_policy = true
      approvals_reviewer=user: approvals_reviewer = "user"
      approvals_reviewer=auto_review: approvals_reviewer = "auto_review"
      approvals_reviewer=guardian_subagent: approvals_reviewer = "guardian_subagent"
      approvals_reviewer=me: approvals_reviewer = "me"
      sandbox_mode=read-only: sandbox_mode = "read-only"
      sandbox_mode=workspace-write: sandbox_mode = "workspace-write"
      sandbox_mode=danger-full-access: sandbox_mode = "danger-full-access"
      sandbox_mode=write: sandbox_mode = "write"
      model_reasoning_effort=xhigh: model_reasoning_effort = "xhigh"
      model_reasoning_effort=extreme: model_reasoning_effort = "extreme"
      model_reasoning_effort=empty: model_reasoning_effort = ""
      model_reasoning_effort=number: model_reasoning_effort = 5
      plan_mode_reasoning_effort=extreme: plan_mode_reasoning_effort = "extreme"
      plan_mode_reasoning_effort=number: plan_mode_reasoning_effort = 5
      model_reasoning_summary=auto: model_reasoning_summary = "auto"
      model_reasoning_summary=concise: model_reasoning_summary = "concise"
      model_reasoning_summary=detailed: model_reasoning_summary = "detailed"
      model_reasoning_summary=none: model_reasoning_summary = "none"
      model_reasoning_summary=short: model_reasoning_summary = "short"
      model_verbosity=low: model_verbosity = "low"
      model_verbosity=medium: model_verbosity = "medium"
      model_verbosity=high: model_verbosity = "high"
      model_verbosity=short: model_verbosity = "short"
      personality=none: personality = "none"
      personality=friendly: personality = "friendly"
      personality=pragmatic: personality = "pragmatic"
      personality=terse: personality = "terse"
      service_tier=any: service_tier = "any"
      web_search=disabled: web_search = "disabled"
      web_search=cached: web_search = "cached"
      web_search=indexed: web_search = "indexed"
      web_search=live: web_search = "live"
      web_search=on: web_search = "on"
      web_search=boolean: web_search = true
      file_opener=vscode: file_opener = "vscode"
      file_opener=vscode-insiders: file_opener = "vscode-insiders"
      file_opener=windsurf: file_opener = "windsurf"
      file_opener=cursor: file_opener = "cursor"
      file_opener=none: file_opener = "none"
      file_opener=zed: file_opener = "zed"
      project_doc_max_bytes=64k: project_doc_max_bytes = "64k"
      project_doc_max_bytes=negative: project_doc_max_bytes = -1
      project_doc_max_bytes=fraction: project_doc_max_bytes = 1.5
      model_context_window=many: model_context_window = "many"
      model_context_window=number: model_context_window = 4000
      model_auto_compact_token_limit=many: model_auto_compact_token_limit = "many"
      model_auto_compact_token_limit=number: model_auto_compact_token_limit = 4000
      tool_output_token_limit=many: tool_output_token_limit = "many"
      tool_output_token_limit=number: tool_output_token_limit = 4000
      agents.max_threads=many: agents.max_threads = "many"
      agents.max_threads=number: agents.max_threads = 4
      agents.max_depth=many: agents.max_depth = "many"
      agents.max_depth=number: agents.max_depth = 4
      agents.max_threads=zero: agents.max_threads = 0
      agents.max_depth=zero: agents.max_depth = 0
      project_doc_fallback_filenames=text: project_doc_fallback_filenames = "text"
      project_root_markers=text: project_root_markers = "text"
      notify=text: notify = "text"
      sandbox_workspace_write.writable_roots=text: sandbox_workspace_write.writable_roots = "text"
      shell_environment_policy.exclude=text: shell_environment_policy.exclude = "text"
      shell_environment_policy.include_only=text: shell_environment_policy.include_only = "text"
      hide_agent_reasoning=text: hide_agent_reasoning = "true"
      show_raw_agent_reasoning=text: show_raw_agent_reasoning = "true"
      allow_login_shell=text: allow_login_shell = "true"
      check_for_update_on_startup=text: check_for_update_on_startup = "true"
      sandbox_workspace_write.network_access=text: sandbox_workspace_write.network_access = "true"
      features.hooks=text: features.hooks = "true"
      features.unknown=text: features.unknown = "true"
      tools.web_search=text: tools.web_search = "true"
      agents.unknown=text: agents.unknown = "true"
      features.unknown=boolean: features.unknown = true
      features.codex_hooks=boolean: features.codex_hooks = true
      tools.web_search=boolean: tools.web_search = true
      agents.enabled=boolean: agents.enabled = true
      agents.unknown=boolean: agents.unknown = true
      sandbox_workspace_write.unknown=boolean: sandbox_workspace_write.unknown = true
      tui.unknown=boolean: tui.unknown = true
      history.unknown=boolean: history.unknown = true
      tools.unknown=boolean: tools.unknown = true
      skills.unknown=boolean: skills.unknown = true
      shell_environment_policy.unknown=boolean: shell_environment_policy.unknown = true
      hooks=boolean: hooks = true
      features=text: features = "text"
      tools=text: tools = "text"
      agents=text: agents = "text"
      skills=text: skills = "text"
      mcp_servers=text: mcp_servers = "text"
      hooks=text: hooks = "text"
      plugins=text: plugins = "text"
      tui=text: tui = "text"
      history=text: history = "text"
      sandbox_workspace_write=text: sandbox_workspace_write = "text"
      permissions=text: permissions = "text"
      profiles=text: profiles = "text"
      tools=list: tools = ["a"]
      skills=list: skills = ["a"]
      agents=list: agents = ["a"]
      mcp_servers=list: mcp_servers = ["a"]
      model=table: model = {a = "b"}
      instructions=table: instructions = {a = "b"}
      sandbox=table: sandbox = {a = "b"}
      permissions.allow=list: permissions.allow = ["a"]
      default_permissions=gone: default_permissions = "gone"
      default_permissions=:workspace: default_permissions = ":workspace"
      shell_environment_policy.inherit=core: shell_environment_policy.inherit = "core"
      shell_environment_policy.inherit=all: shell_environment_policy.inherit = "all"
      shell_environment_policy.inherit=none: shell_environment_policy.inherit = "none"
      shell_environment_policy.inherit=some: shell_environment_policy.inherit = "some"
      shell_environment_policy.set.PORT=number: shell_environment_policy.set.PORT = 1
      history.persistence=save-all: history.persistence = "save-all"
      history.persistence=none: history.persistence = "none"
      history.persistence=all: history.persistence = "all"
      windows.sandbox=elevated: windows.sandbox = "elevated"
      windows.sandbox=on: windows.sandbox = "on"
      profile-table: "[profiles.a]\nsandbox_mode = \"write\""
      skills.config-without-enabled: "[[skills.config]]\npath = \"a/SKILL.md\""
      key-after-features: "[features]\nhooks = true\nmodel = \"any\""
      approval_policy=granular: approval_policy = {granular = {sandbox_approval = true, rules = true, mcp_elicitations = true}}

- id: not-a-boolean
  observe: [settings]
  files: {.codex/config.toml: "shell_environment_policy.set.<<mark>> = \"1\"\n<<key>> = \"true\"\n"}
  matrix:
    key: [
      disable_paste_burst, experimental_use_unified_exec_tool, include_apps_instructions, include_environment_context,
      include_permissions_instructions, include_collaboration_mode_instructions, suppress_unstable_features_warning,
      sandbox_workspace_write.exclude_slash_tmp, sandbox_workspace_write.exclude_tmpdir_env_var,
      shell_environment_policy.ignore_default_excludes, shell_environment_policy.experimental_use_profile,
      tui.animations, tui.show_tooltips, analytics.enabled, feedback.enabled, memories.generate_memories,
      memories.use_memories, skills.include_instructions, skills.bundled.enabled, plugins.a.enabled,
    ]

- id: not-a-number
  observe: [settings]
  files: {.codex/config.toml: "shell_environment_policy.set.<<mark>> = \"1\"\n<<key>> = \"5\"\n"}
  matrix:
    key: [
      background_terminal_max_timeout, mcp_oauth_callback_port, history.max_bytes, agents.job_max_runtime_seconds,
    ]

- id: not-a-table
  observe: [settings]
  files: {.codex/config.toml: "shell_environment_policy.set.<<mark>> = \"1\"\n<<key>> = true\n"}
  matrix:
    key: [
      analytics, feedback, memories, apps, projects, notice, marketplaces, ghost_snapshot, auto_review,
      skills.bundled, plugins.a, projects.a,
    ]

- id: not-a-choice
  observe: [settings]
  files: {.codex/config.toml: "shell_environment_policy.set.<<mark>> = \"1\"\n<<key>> = \"other\"\n"}
  matrix:
    key: [
      cli_auth_credentials_store, mcp_oauth_credentials_store, forced_login_method, tui.alternate_screen,
      tui.notification_method, tui.notifications, tui.status_line, tui.terminal_title, projects.a.trust_level,
      tools.web_search.context_size,
    ]

- id: not-a-string
  observe: [settings]
  files: {.codex/config.toml: "shell_environment_policy.set.<<mark>> = \"1\"\n<<key>> = 5\n"}
  matrix:
    key: [
      log_dir, sqlite_home, oss_provider, mcp_oauth_callback_url, tui.theme,
    ]

- id: sound-values
  observe: [settings]
  files: {.codex/config.toml: "shell_environment_policy.set.<<mark>> = \"1\"\n<<lines>>\n"}
  matrix:
    lines:
      first: "cli_auth_credentials_store = 'file'\nmcp_oauth_credentials_store = 'file'\nforced_login_method = 'api'\ntui.alternate_screen = 'never'\ntui.notification_method = 'bel'\ntui.notifications = true\nprojects.a.trust_level = 'untrusted'\ntools.web_search.context_size = 'low'"
      second: "cli_auth_credentials_store = 'auto'\nmcp_oauth_credentials_store = 'auto'\ntui.alternate_screen = 'always'\ntui.notification_method = 'osc9'\ntui.terminal_title = []\ntools.web_search.context_size = 'high'"
