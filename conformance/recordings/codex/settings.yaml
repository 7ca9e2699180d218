# Written by `python -m conformance`. Do not edit.
version: 0.177.3
trees:
  codex/settings/broken-below:
    .: {starts: true, settings: [.codex/config.toml]}
    api: {starts: false}
  codex/settings/key/agents.enabled=boolean: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/agents.max_depth=many: {.: {starts: false}}
  codex/settings/key/agents.max_depth=number: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/agents.max_depth=zero: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/agents.max_threads=many: {.: {starts: false}}
  codex/settings/key/agents.max_threads=number: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/agents.max_threads=zero: {.: {starts: false}}
  codex/settings/key/agents.unknown=boolean: {.: {starts: false}}
  codex/settings/key/agents.unknown=text: {.: {starts: false}}
  codex/settings/key/agents=list: {.: {starts: false}}
  codex/settings/key/agents=text: {.: {starts: false}}
  codex/settings/key/allow_login_shell=text: {.: {starts: false}}
  codex/settings/key/approval_policy=ask: {.: {starts: false}}
  codex/settings/key/approval_policy=boolean: {.: {starts: false}}
  codex/settings/key/approval_policy=granular: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/approval_policy=never: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/approval_policy=on-failure: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/approval_policy=on-request: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/approval_policy=on_request: {.: {starts: false}}
  codex/settings/key/approval_policy=untrusted: {.: {starts: false}}
  codex/settings/key/approvals_reviewer=auto_review: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/approvals_reviewer=guardian_subagent: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/approvals_reviewer=me: {.: {starts: false}}
  codex/settings/key/approvals_reviewer=user: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/check_for_update_on_startup=text: {.: {starts: false}}
  codex/settings/key/compact_prompt=number: {.: {starts: false}}
  'codex/settings/key/default_permissions=:workspace': {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/default_permissions=gone: {.: {starts: false}}
  codex/settings/key/developer_instructions=list: {.: {starts: false}}
  codex/settings/key/developer_instructions=number: {.: {starts: false}}
  codex/settings/key/features.codex_hooks=boolean: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/features.hooks=text: {.: {starts: false}}
  codex/settings/key/features.unknown=boolean: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/features.unknown=text: {.: {starts: false}}
  codex/settings/key/features=text: {.: {starts: false}}
  codex/settings/key/file_opener=cursor: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/file_opener=none: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/file_opener=vscode: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/file_opener=vscode-insiders: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/file_opener=windsurf: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/file_opener=zed: {.: {starts: false}}
  codex/settings/key/hide_agent_reasoning=text: {.: {starts: false}}
  codex/settings/key/history.persistence=all: {.: {starts: false}}
  codex/settings/key/history.persistence=none: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/history.persistence=save-all: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/history.unknown=boolean: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/history=text: {.: {starts: false}}
  codex/settings/key/hooks=boolean: {.: {starts: false}}
  codex/settings/key/hooks=text: {.: {starts: false}}
  codex/settings/key/instructions=number: {.: {starts: false}}
  codex/settings/key/instructions=table: {.: {starts: false}}
  codex/settings/key/key-after-features: {.: {starts: false}}
  codex/settings/key/mcp_servers=list: {.: {starts: false}}
  codex/settings/key/mcp_servers=text: {.: {starts: false}}
  codex/settings/key/model=number: {.: {starts: false}}
  codex/settings/key/model=table: {.: {starts: false}}
  codex/settings/key/model_auto_compact_token_limit=many: {.: {starts: false}}
  codex/settings/key/model_auto_compact_token_limit=number: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/model_context_window=many: {.: {starts: false}}
  codex/settings/key/model_context_window=number: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/model_instructions_file=number: {.: {starts: false}}
  codex/settings/key/model_provider=gone: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/model_provider=number: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/model_reasoning_effort=empty: {.: {starts: false}}
  codex/settings/key/model_reasoning_effort=extreme: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/model_reasoning_effort=number: {.: {starts: false}}
  codex/settings/key/model_reasoning_effort=xhigh: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/model_reasoning_summary=auto: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/model_reasoning_summary=concise: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/model_reasoning_summary=detailed: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/model_reasoning_summary=none: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/model_reasoning_summary=short: {.: {starts: false}}
  codex/settings/key/model_verbosity=high: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/model_verbosity=low: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/model_verbosity=medium: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/model_verbosity=short: {.: {starts: false}}
  codex/settings/key/notify=text: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/permissions.allow=list: {.: {starts: false}}
  codex/settings/key/permissions=text: {.: {starts: false}}
  codex/settings/key/personality=friendly: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/personality=none: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/personality=pragmatic: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/personality=terse: {.: {starts: false}}
  codex/settings/key/plan_mode_reasoning_effort=extreme: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/plan_mode_reasoning_effort=number: {.: {starts: false}}
  codex/settings/key/plugins=text: {.: {starts: false}}
  codex/settings/key/profile-table: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/profile=gone: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/profiles=text: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/project_doc_fallback_filenames=text: {.: {starts: false}}
  codex/settings/key/project_doc_max_bytes=64k: {.: {starts: false}}
  codex/settings/key/project_doc_max_bytes=fraction: {.: {starts: false}}
  codex/settings/key/project_doc_max_bytes=negative: {.: {starts: false}}
  codex/settings/key/project_root_markers=text: {.: {starts: false}}
  codex/settings/key/review_model=number: {.: {starts: false}}
  codex/settings/key/sandbox=table: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/sandbox_mode=danger-full-access: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/sandbox_mode=read-only: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/sandbox_mode=workspace-write: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/sandbox_mode=write: {.: {starts: false}}
  codex/settings/key/sandbox_workspace_write.network_access=text: {.: {starts: false}}
  codex/settings/key/sandbox_workspace_write.unknown=boolean: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/sandbox_workspace_write.writable_roots=text: {.: {starts: false}}
  codex/settings/key/sandbox_workspace_write=text: {.: {starts: false}}
  codex/settings/key/service_tier=any: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/service_tier=number: {.: {starts: false}}
  codex/settings/key/shell_environment_policy.exclude=text: {.: {starts: false}}
  codex/settings/key/shell_environment_policy.include_only=text: {.: {starts: false}}
  codex/settings/key/shell_environment_policy.inherit=all: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/shell_environment_policy.inherit=core: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/shell_environment_policy.inherit=none: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/shell_environment_policy.inherit=some: {.: {starts: false}}
  codex/settings/key/shell_environment_policy.set.PORT=number: {.: {starts: false}}
  codex/settings/key/shell_environment_policy.unknown=boolean: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/show_raw_agent_reasoning=text: {.: {starts: false}}
  codex/settings/key/skills.config-without-enabled: {.: {starts: false}}
  codex/settings/key/skills.unknown=boolean: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/skills=list: {.: {starts: false}}
  codex/settings/key/skills=text: {.: {starts: false}}
  codex/settings/key/tool_output_token_limit=many: {.: {starts: false}}
  codex/settings/key/tool_output_token_limit=number: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/tools.unknown=boolean: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/tools.web_search=boolean: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/tools.web_search=text: {.: {starts: false}}
  codex/settings/key/tools=list: {.: {starts: false}}
  codex/settings/key/tools=text: {.: {starts: false}}
  codex/settings/key/tui.unknown=boolean: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/tui=text: {.: {starts: false}}
  codex/settings/key/unknown: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/web_search=boolean: {.: {starts: false}}
  codex/settings/key/web_search=cached: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/web_search=disabled: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/web_search=indexed: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/web_search=live: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/web_search=on: {.: {starts: false}}
  codex/settings/key/windows.sandbox=elevated: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/key/windows.sandbox=on: {.: {starts: false}}
  codex/settings/linked: {.: {starts: true, settings: [config/codex.toml]}}
  codex/settings/not-a-boolean/analytics.enabled: {.: {starts: false}}
  codex/settings/not-a-boolean/disable_paste_burst: {.: {starts: false}}
  codex/settings/not-a-boolean/experimental_use_unified_exec_tool: {.: {starts: false}}
  codex/settings/not-a-boolean/feedback.enabled: {.: {starts: false}}
  codex/settings/not-a-boolean/include_apps_instructions: {.: {starts: false}}
  codex/settings/not-a-boolean/include_collaboration_mode_instructions: {.: {starts: false}}
  codex/settings/not-a-boolean/include_environment_context: {.: {starts: false}}
  codex/settings/not-a-boolean/include_permissions_instructions: {.: {starts: false}}
  codex/settings/not-a-boolean/memories.generate_memories: {.: {starts: false}}
  codex/settings/not-a-boolean/memories.use_memories: {.: {starts: false}}
  codex/settings/not-a-boolean/plugins.a.enabled: {.: {starts: false}}
  codex/settings/not-a-boolean/sandbox_workspace_write.exclude_slash_tmp: {.: {starts: false}}
  codex/settings/not-a-boolean/sandbox_workspace_write.exclude_tmpdir_env_var: {.: {starts: false}}
  codex/settings/not-a-boolean/shell_environment_policy.experimental_use_profile: {.: {starts: false}}
  codex/settings/not-a-boolean/shell_environment_policy.ignore_default_excludes: {.: {starts: false}}
  codex/settings/not-a-boolean/skills.bundled.enabled: {.: {starts: false}}
  codex/settings/not-a-boolean/skills.include_instructions: {.: {starts: false}}
  codex/settings/not-a-boolean/suppress_unstable_features_warning: {.: {starts: false}}
  codex/settings/not-a-boolean/tui.animations: {.: {starts: false}}
  codex/settings/not-a-boolean/tui.show_tooltips: {.: {starts: false}}
  codex/settings/not-a-choice/cli_auth_credentials_store: {.: {starts: false}}
  codex/settings/not-a-choice/forced_login_method: {.: {starts: false}}
  codex/settings/not-a-choice/mcp_oauth_credentials_store: {.: {starts: false}}
  codex/settings/not-a-choice/projects.a.trust_level: {.: {starts: false}}
  codex/settings/not-a-choice/tools.web_search.context_size: {.: {starts: false}}
  codex/settings/not-a-choice/tui.alternate_screen: {.: {starts: false}}
  codex/settings/not-a-choice/tui.notification_method: {.: {starts: false}}
  codex/settings/not-a-choice/tui.notifications: {.: {starts: false}}
  codex/settings/not-a-choice/tui.status_line: {.: {starts: false}}
  codex/settings/not-a-choice/tui.terminal_title: {.: {starts: false}}
  codex/settings/not-a-number/agents.job_max_runtime_seconds: {.: {starts: false}}
  codex/settings/not-a-number/background_terminal_max_timeout: {.: {starts: false}}
  codex/settings/not-a-number/history.max_bytes: {.: {starts: false}}
  codex/settings/not-a-number/mcp_oauth_callback_port: {.: {starts: false}}
  codex/settings/not-a-string/log_dir: {.: {starts: false}}
  codex/settings/not-a-string/mcp_oauth_callback_url: {.: {starts: false}}
  codex/settings/not-a-string/oss_provider: {.: {starts: false}}
  codex/settings/not-a-string/sqlite_home: {.: {starts: false}}
  codex/settings/not-a-string/tui.theme: {.: {starts: false}}
  codex/settings/not-a-table/analytics: {.: {starts: false}}
  codex/settings/not-a-table/apps: {.: {starts: false}}
  codex/settings/not-a-table/auto_review: {.: {starts: false}}
  codex/settings/not-a-table/feedback: {.: {starts: false}}
  codex/settings/not-a-table/ghost_snapshot: {.: {starts: false}}
  codex/settings/not-a-table/marketplaces: {.: {starts: false}}
  codex/settings/not-a-table/memories: {.: {starts: false}}
  codex/settings/not-a-table/notice: {.: {starts: false}}
  codex/settings/not-a-table/plugins.a: {.: {starts: false}}
  codex/settings/not-a-table/projects: {.: {starts: false}}
  codex/settings/not-a-table/projects.a: {.: {starts: false}}
  codex/settings/not-a-table/skills.bundled: {.: {starts: false}}
  codex/settings/overridden-below:
    .: {starts: false}
    api: {starts: true, settings: []}
  codex/settings/place:
    .: {starts: true, settings: [.codex/config.toml]}
    api: {starts: true, settings: [.codex/config.toml, api/.codex/config.toml]}
  codex/settings/sound-values/first: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/sound-values/second: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/syntax/bom-crlf: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/syntax/key-twice: {.: {starts: false}}
  codex/settings/syntax/slash-comment: {.: {starts: false}}
  codex/settings/syntax/table-twice: {.: {starts: false}}
  codex/settings/syntax/toml-1.1: {.: {starts: true, settings: [.codex/config.toml]}}
  codex/settings/syntax/unquoted: {.: {starts: false}}
