# Written by `python -m conformance`. Do not edit.
version: 0.177.3
trees:
  codex/types/http/auth: {.: {starts: false}}
  codex/types/http/environment_id: {.: {starts: false}}
  codex/types/http/http_headers_helper: {.: {starts: false}}
  codex/types/http/name: {.: {starts: false}}
  codex/types/http/oauth: {.: {starts: false}}
  codex/types/http/oauth.callback_port: {.: {starts: false}}
  codex/types/http/oauth.callback_url: {.: {starts: false}}
  codex/types/http/oauth.client_id: {.: {starts: false}}
  codex/types/http/oauth.client_secret: {.: {starts: false}}
  codex/types/http/oauth_resource: {.: {starts: false}}
  codex/types/http/omit_tools_from: {.: {starts: false}}
  codex/types/http/sound-others: {.: {starts: true, servers: [a]}}
  codex/types/http/startup_readiness: {.: {starts: false}}
  codex/types/http/startup_timeout_ms: {.: {starts: false}}
  codex/types/http/tool_input_schema_max_bytes: {.: {starts: false}}
  codex/types/setting/agents.a: {.: {starts: false}}
  codex/types/setting/agents.default_subagent_model: {.: {starts: false}}
  codex/types/setting/agents.default_subagent_reasoning_effort: {.: {starts: false}}
  codex/types/setting/agents.interrupt_message: {.: {starts: false}}
  codex/types/setting/agents.max_concurrent_threads_per_session: {.: {starts: false}}
  codex/types/setting/allow_symlinked_codex_home: {.: {starts: false}}
  codex/types/setting/approval_policy.granular: {.: {starts: false}}
  codex/types/setting/approval_policy.granular.mcp_elicitations: {.: {starts: false}}
  codex/types/setting/approval_policy.granular.request_permissions: {.: {starts: false}}
  codex/types/setting/approval_policy.granular.rules: {.: {starts: false}}
  codex/types/setting/approval_policy.granular.sandbox_approval: {.: {starts: false}}
  codex/types/setting/approval_policy.granular.skill_approval: {.: {starts: false}}
  codex/types/setting/apps.a: {.: {starts: false}}
  codex/types/setting/apps.a.approvals_reviewer: {.: {starts: false}}
  codex/types/setting/apps.a.default_tools_approval_mode: {.: {starts: false}}
  codex/types/setting/apps.a.default_tools_enabled: {.: {starts: false}}
  codex/types/setting/apps.a.destructive_enabled: {.: {starts: false}}
  codex/types/setting/apps.a.enabled: {.: {starts: false}}
  codex/types/setting/apps.a.open_world_enabled: {.: {starts: false}}
  codex/types/setting/apps.a.tools: {.: {starts: false}}
  codex/types/setting/apps.a.tools.a: {.: {starts: false}}
  codex/types/setting/apps.a.tools.a.approval_mode: {.: {starts: false}}
  codex/types/setting/apps.a.tools.a.enabled: {.: {starts: false}}
  codex/types/setting/audio: {.: {starts: false}}
  codex/types/setting/auto_review.policy: {.: {starts: false}}
  codex/types/setting/auto_review.timeout_ms: {.: {starts: false}}
  codex/types/setting/browser_use: {.: {starts: false}}
  codex/types/setting/cloud: {.: {starts: false}}
  codex/types/setting/code_mode: {.: {starts: false}}
  codex/types/setting/computer_use: {.: {starts: false}}
  codex/types/setting/desktop: {.: {starts: false}}
  codex/types/setting/experimental_compact_prompt_file: {.: {starts: false}}
  codex/types/setting/experimental_realtime_start_instructions: {.: {starts: false}}
  codex/types/setting/experimental_realtime_ws_backend_prompt: {.: {starts: false}}
  codex/types/setting/experimental_realtime_ws_model: {.: {starts: false}}
  codex/types/setting/experimental_realtime_ws_startup_context: {.: {starts: false}}
  codex/types/setting/experimental_thread_store: {.: {starts: false}}
  codex/types/setting/features.codex_hooks: {.: {starts: false}}
  codex/types/setting/features.hooks: {.: {starts: false}}
  codex/types/setting/features.multi_agent: {.: {starts: false}}
  codex/types/setting/features.multi_agent_v2: {.: {starts: false}}
  codex/types/setting/features.multi_agent_v2.default_wait_timeout_ms: {.: {starts: false}}
  codex/types/setting/features.multi_agent_v2.enabled: {.: {starts: false}}
  codex/types/setting/features.multi_agent_v2.hide_spawn_agent_metadata: {.: {starts: false}}
  codex/types/setting/features.multi_agent_v2.max_concurrent_threads_per_session: {.: {starts: false}}
  codex/types/setting/features.multi_agent_v2.max_wait_timeout_ms: {.: {starts: false}}
  codex/types/setting/features.multi_agent_v2.min_wait_timeout_ms: {.: {starts: false}}
  codex/types/setting/features.multi_agent_v2.non_code_mode_only: {.: {starts: false}}
  codex/types/setting/features.multi_agent_v2.root_agent_usage_hint_text: {.: {starts: false}}
  codex/types/setting/features.multi_agent_v2.subagent_usage_hint_text: {.: {starts: false}}
  codex/types/setting/features.multi_agent_v2.tool_namespace: {.: {starts: false}}
  codex/types/setting/features.multi_agent_v2.usage_hint_enabled: {.: {starts: false}}
  codex/types/setting/features.multi_agent_v2.usage_hint_text: {.: {starts: false}}
  codex/types/setting/features.multi_agent_v2.wait_agent_enabled: {.: {starts: false}}
  codex/types/setting/features.network_proxy: {.: {starts: false}}
  codex/types/setting/forced_chatgpt_workspace_id: {.: {starts: false}}
  codex/types/setting/ghost_snapshot.disable_warnings: {.: {starts: false}}
  codex/types/setting/ghost_snapshot.ignore_large_untracked_dirs: {.: {starts: false}}
  codex/types/setting/ghost_snapshot.ignore_large_untracked_files: {.: {starts: false}}
  codex/types/setting/goals: {.: {starts: false}}
  codex/types/setting/include_environment_context_time: {.: {starts: false}}
  codex/types/setting/js_repl_node_module_dirs: {.: {starts: false}}
  codex/types/setting/js_repl_node_path: {.: {starts: false}}
  codex/types/setting/marketplaces.a: {.: {starts: false}}
  codex/types/setting/marketplaces.a.last_revision: {.: {starts: false}}
  codex/types/setting/marketplaces.a.last_updated: {.: {starts: false}}
  codex/types/setting/marketplaces.a.ref: {.: {starts: false}}
  codex/types/setting/marketplaces.a.source: {.: {starts: false}}
  codex/types/setting/marketplaces.a.source_type: {.: {starts: false}}
  codex/types/setting/marketplaces.a.sparse_paths: {.: {starts: false}}
  codex/types/setting/mcp_optional_startup_grace_ms: {.: {starts: false}}
  codex/types/setting/memories.consolidation_model: {.: {starts: false}}
  codex/types/setting/memories.consolidation_service_tier: {.: {starts: false}}
  codex/types/setting/memories.dedicated_tools: {.: {starts: false}}
  codex/types/setting/memories.disable_on_external_context: {.: {starts: false}}
  codex/types/setting/memories.dual_write: {.: {starts: false}}
  codex/types/setting/memories.extract_model: {.: {starts: false}}
  codex/types/setting/memories.max_raw_memories_for_consolidation: {.: {starts: false}}
  codex/types/setting/memories.max_rollout_age_days: {.: {starts: false}}
  codex/types/setting/memories.max_rollouts_per_startup: {.: {starts: false}}
  codex/types/setting/memories.max_unused_days: {.: {starts: false}}
  codex/types/setting/memories.min_rate_limit_remaining_percent: {.: {starts: false}}
  codex/types/setting/memories.min_rollout_idle_hours: {.: {starts: false}}
  codex/types/setting/memories.no_memories_if_mcp_or_web_search: {.: {starts: false}}
  codex/types/setting/model_auto_compact_token_limit_scope: {.: {starts: false}}
  codex/types/setting/model_catalog_json: {.: {starts: false}}
  codex/types/setting/model_post_turn_compact_threshold_percent: {.: {starts: false}}
  codex/types/setting/notice.fast_default_opt_out: {.: {starts: false}}
  codex/types/setting/notice.hide_full_access_warning: {.: {starts: false}}
  codex/types/setting/notice.hide_rate_limit_model_nudge: {.: {starts: false}}
  codex/types/setting/notice.hide_world_writable_warning: {.: {starts: false}}
  codex/types/setting/notice.model_migrations: {.: {starts: false}}
  codex/types/setting/notice.model_migrations.a: {.: {starts: false}}
  codex/types/setting/orchestrator: {.: {starts: false}}
  codex/types/setting/permissions.a.description: {.: {starts: false}}
  codex/types/setting/permissions.a.extends: {.: {starts: false}}
  codex/types/setting/permissions.a.filesystem: {.: {starts: false}}
  codex/types/setting/permissions.a.filesystem.a: {.: {starts: false}}
  codex/types/setting/permissions.a.filesystem.a.a: {.: {starts: false}}
  codex/types/setting/permissions.a.filesystem.glob_scan_max_depth: {.: {starts: false}}
  codex/types/setting/permissions.a.network: {.: {starts: false}}
  codex/types/setting/permissions.a.network.allow_local_binding: {.: {starts: false}}
  codex/types/setting/permissions.a.network.allow_upstream_proxy: {.: {starts: false}}
  codex/types/setting/permissions.a.network.dangerously_allow_all_unix_sockets: {.: {starts: false}}
  codex/types/setting/permissions.a.network.dangerously_allow_non_loopback_proxy: {.: {starts: false}}
  codex/types/setting/permissions.a.network.domains: {.: {starts: false}}
  codex/types/setting/permissions.a.network.domains.a: {.: {starts: false}}
  codex/types/setting/permissions.a.network.enable_socks5: {.: {starts: false}}
  codex/types/setting/permissions.a.network.enable_socks5_udp: {.: {starts: false}}
  codex/types/setting/permissions.a.network.enabled: {.: {starts: false}}
  codex/types/setting/permissions.a.network.mode: {.: {starts: false}}
  codex/types/setting/permissions.a.network.proxy_url: {.: {starts: false}}
  codex/types/setting/permissions.a.network.socks_url: {.: {starts: false}}
  codex/types/setting/permissions.a.network.unix_sockets: {.: {starts: false}}
  codex/types/setting/permissions.a.network.unix_sockets.a: {.: {starts: false}}
  codex/types/setting/permissions.a.workspace_roots: {.: {starts: false}}
  codex/types/setting/permissions.a.workspace_roots.a: {.: {starts: false}}
  codex/types/setting/plugins.a.mcp_servers: {.: {starts: false}}
  codex/types/setting/plugins.a.mcp_servers.a: {.: {starts: false}}
  codex/types/setting/plugins.a.mcp_servers.a.default_tools_approval_mode: {.: {starts: false}}
  codex/types/setting/plugins.a.mcp_servers.a.disabled_tools: {.: {starts: false}}
  codex/types/setting/plugins.a.mcp_servers.a.enabled: {.: {starts: false}}
  codex/types/setting/plugins.a.mcp_servers.a.enabled_tools: {.: {starts: false}}
  codex/types/setting/plugins.a.mcp_servers.a.tools: {.: {starts: false}}
  codex/types/setting/plugins.a.mcp_servers.a.tools.a: {.: {starts: false}}
  codex/types/setting/realtime: {.: {starts: false}}
  codex/types/setting/responses: {.: {starts: false}}
  codex/types/setting/rollout_trace: {.: {starts: false}}
  codex/types/setting/shell_environment_policy.filters: {.: {starts: false}}
  codex/types/setting/shell_environment_policy.filters.a: {.: {starts: false}}
  codex/types/setting/skills.config: {.: {starts: false}}
  codex/types/setting/skills.config.name: {.: {starts: false}}
  codex/types/setting/skills.config.path: {.: {starts: false}}
  codex/types/setting/skills.max_context_tokens: {.: {starts: false}}
  codex/types/setting/sound-agents: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-approval_policy: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-apps: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-audio: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-auto_review: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-browser_use: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-cloud: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-code_mode: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-computer_use: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-desktop: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-features: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-ghost_snapshot: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-goals: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-marketplaces: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-memories: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-notice: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-orchestrator: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-others: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-permissions: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-plugins: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-realtime: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-responses: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-rollout_trace: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-shell_environment_policy: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-skills: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-tool_suggest: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-tools: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-tui: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/sound-windows: {.: {starts: true, instructions: {AGENTS.md: loads}}}
  codex/types/setting/thread_unload_delay_secs: {.: {starts: false}}
  codex/types/setting/tool_suggest: {.: {starts: false}}
  codex/types/setting/tool_suggest.disabled_tools: {.: {starts: false}}
  codex/types/setting/tool_suggest.disabled_tools.0: {.: {starts: false}}
  codex/types/setting/tool_suggest.disabled_tools.id: {.: {starts: false}}
  codex/types/setting/tool_suggest.disabled_tools.type: {.: {starts: false}}
  codex/types/setting/tool_suggest.discoverables: {.: {starts: false}}
  codex/types/setting/tool_suggest.discoverables.0: {.: {starts: false}}
  codex/types/setting/tool_suggest.discoverables.id: {.: {starts: false}}
  codex/types/setting/tool_suggest.discoverables.type: {.: {starts: false}}
  codex/types/setting/tools.experimental_request_user_input: {.: {starts: false}}
  codex/types/setting/tools.experimental_request_user_input.enabled: {.: {starts: false}}
  codex/types/setting/tools.update_plan: {.: {starts: false}}
  codex/types/setting/tools.update_plan.enabled: {.: {starts: false}}
  codex/types/setting/tools.web_search.allowed_domains: {.: {starts: false}}
  codex/types/setting/tools.web_search.location: {.: {starts: false}}
  codex/types/setting/tools.web_search.location.city: {.: {starts: false}}
  codex/types/setting/tools.web_search.location.country: {.: {starts: false}}
  codex/types/setting/tools.web_search.location.region: {.: {starts: false}}
  codex/types/setting/tools.web_search.location.timezone: {.: {starts: false}}
  codex/types/setting/tui.agents_overview_grouping: {.: {starts: false}}
  codex/types/setting/tui.auto_recap: {.: {starts: false}}
  codex/types/setting/tui.collapse_turn_details: {.: {starts: false}}
  codex/types/setting/tui.copy_on_select: {.: {starts: false}}
  codex/types/setting/tui.disable_paste_burst: {.: {starts: false}}
  codex/types/setting/tui.effects: {.: {starts: false}}
  codex/types/setting/tui.fullscreen_transcript: {.: {starts: false}}
  codex/types/setting/tui.keymap: {.: {starts: false}}
  codex/types/setting/tui.keymap.global: {.: {starts: false}}
  codex/types/setting/tui.model_availability_nux: {.: {starts: false}}
  codex/types/setting/tui.mouse_scroll_speed: {.: {starts: false}}
  codex/types/setting/tui.notification_condition: {.: {starts: false}}
  codex/types/setting/tui.pet: {.: {starts: false}}
  codex/types/setting/tui.pet_anchor: {.: {starts: false}}
  codex/types/setting/tui.question_esc_back: {.: {starts: false}}
  codex/types/setting/tui.raw_output_mode: {.: {starts: false}}
  codex/types/setting/tui.rendering: {.: {starts: false}}
  codex/types/setting/tui.resume_cwd: {.: {starts: false}}
  codex/types/setting/tui.right_click_paste: {.: {starts: false}}
  codex/types/setting/tui.session_picker_view: {.: {starts: false}}
  codex/types/setting/tui.show_server_version_notice: {.: {starts: false}}
  codex/types/setting/tui.status_line_use_colors: {.: {starts: false}}
  codex/types/setting/tui.terminal_resize_reflow_max_rows: {.: {starts: false}}
  codex/types/setting/tui.vim_mode_default: {.: {starts: false}}
  codex/types/setting/tui.whimsy: {.: {starts: false}}
  codex/types/setting/windows.allow_mxc: {.: {starts: false}}
  codex/types/stdio/env_vars: {.: {starts: false}}
  codex/types/stdio/env_vars.0: {.: {starts: false}}
  codex/types/stdio/env_vars.name: {.: {starts: false}}
  codex/types/stdio/env_vars.source: {.: {starts: false}}
  codex/types/stdio/environment_id: {.: {starts: false}}
  codex/types/stdio/name: {.: {starts: false}}
  codex/types/stdio/omit_tools_from: {.: {starts: false}}
  codex/types/stdio/sound-others: {.: {starts: true, servers: [a]}}
  codex/types/stdio/startup_readiness: {.: {starts: false}}
  codex/types/stdio/startup_timeout_ms: {.: {starts: false}}
  codex/types/stdio/tool_input_schema_max_bytes: {.: {starts: false}}
