# Written by `python -m conformance`. Do not edit.
version: 1.19.5
trees:
  opencode/types/http/oauth.callbackPort: {.: {starts: false}}
  opencode/types/http/oauth.clientId: {.: {starts: false}}
  opencode/types/http/oauth.clientSecret: {.: {starts: false}}
  opencode/types/http/oauth.redirectUri: {.: {starts: false}}
  opencode/types/http/oauth.scope: {.: {starts: false}}
  opencode/types/http/sound-others: {.: {starts: true, servers: [a]}}
  opencode/types/setting/agent.a.prompt: {.: {starts: false}}
  opencode/types/setting/attachment.image: {.: {starts: false}}
  opencode/types/setting/attachment.image.auto_resize: {.: {starts: false}}
  opencode/types/setting/attachment.image.max_base64_bytes: {.: {starts: false}}
  opencode/types/setting/attachment.image.max_height: {.: {starts: false}}
  opencode/types/setting/attachment.image.max_width: {.: {starts: false}}
  opencode/types/setting/command.a.template: {.: {starts: false}}
  opencode/types/setting/compaction.preserve_recent_tokens: {.: {starts: false}}
  opencode/types/setting/compaction.reserved: {.: {starts: false}}
  opencode/types/setting/compaction.tail_turns: {.: {starts: false}}
  opencode/types/setting/enterprise.url: {.: {starts: false}}
  opencode/types/setting/experimental.batch_tool: {.: {starts: false}}
  opencode/types/setting/experimental.continue_loop_on_deny: {.: {starts: false}}
  opencode/types/setting/experimental.disable_paste_summary: {.: {starts: false}}
  opencode/types/setting/experimental.openTelemetry: {.: {starts: false}}
  opencode/types/setting/experimental.policies: {.: {starts: false}}
  opencode/types/setting/experimental.policies.0: {.: {starts: false}}
  opencode/types/setting/experimental.primary_tools: {.: {starts: false}}
  opencode/types/setting/formatter.a.environment: {.: {starts: false}}
  opencode/types/setting/formatter.a.environment.a: {.: {starts: false}}
  opencode/types/setting/lsp.a: {.: {starts: false}}
  opencode/types/setting/lsp.a.env: {.: {starts: false}}
  opencode/types/setting/lsp.a.env.a: {.: {starts: false}}
  opencode/types/setting/lsp.a.initialization: {.: {starts: false}}
  opencode/types/setting/lsp.a.no-command: {.: {starts: false}}
  opencode/types/setting/lsp.rust: {.: {starts: false}}
  opencode/types/setting/lsp.rust.command: {.: {starts: false}}
  opencode/types/setting/lsp.rust.disabled: {.: {starts: false}}
  opencode/types/setting/lsp.rust.env: {.: {starts: false}}
  opencode/types/setting/lsp.rust.env.a: {.: {starts: false}}
  opencode/types/setting/lsp.rust.extensions: {.: {starts: false}}
  opencode/types/setting/lsp.rust.initialization: {.: {starts: false}}
  opencode/types/setting/provider.a.api: {.: {starts: false}}
  opencode/types/setting/provider.a.blacklist: {.: {starts: false}}
  opencode/types/setting/provider.a.env: {.: {starts: false}}
  opencode/types/setting/provider.a.id: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.attachment: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.cost: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.cost.cache_read: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.cost.cache_write: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.cost.input: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.cost.no-output: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.cost.output: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.experimental: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.family: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.headers: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.headers.a: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.id: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.limit.input: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.modalities: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.modalities.input: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.modalities.output: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.name: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.options: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.provider: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.provider.api: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.provider.npm: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.reasoning: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.reasoning_options: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.reasoning_options.0: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.release_date: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.status: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.temperature: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.tool_call: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.variants: {.: {starts: false}}
  opencode/types/setting/provider.a.models.a.variants.a: {.: {starts: false}}
  opencode/types/setting/provider.a.name: {.: {starts: false}}
  opencode/types/setting/provider.a.npm: {.: {starts: false}}
  opencode/types/setting/provider.a.options: {.: {starts: false}}
  opencode/types/setting/provider.a.options.apiKey: {.: {starts: false}}
  opencode/types/setting/provider.a.options.baseURL: {.: {starts: false}}
  opencode/types/setting/provider.a.options.chunkTimeout: {.: {starts: false}}
  opencode/types/setting/provider.a.options.enterpriseUrl: {.: {starts: false}}
  opencode/types/setting/provider.a.options.headerTimeout: {.: {starts: false}}
  opencode/types/setting/provider.a.options.setCacheKey: {.: {starts: false}}
  opencode/types/setting/provider.a.options.timeout: {.: {starts: false}}
  opencode/types/setting/provider.a.whitelist: {.: {starts: false}}
  opencode/types/setting/reference: {.: {starts: false}}
  opencode/types/setting/references.a: {.: {starts: false}}
  opencode/types/setting/references.a.branch: {.: {starts: false}}
  opencode/types/setting/references.a.description: {.: {starts: false}}
  opencode/types/setting/references.a.hidden: {.: {starts: false}}
  opencode/types/setting/references.a.path: {.: {starts: false}}
  opencode/types/setting/references.a.repository: {.: {starts: false}}
  opencode/types/setting/server.cors: {.: {starts: false}}
  opencode/types/setting/server.hostname: {.: {starts: false}}
  opencode/types/setting/server.mdns: {.: {starts: false}}
  opencode/types/setting/server.mdnsDomain: {.: {starts: false}}
  opencode/types/setting/sound-agent: {.: {starts: true, settings: [opencode.json]}}
  opencode/types/setting/sound-attachment: {.: {starts: true, settings: [opencode.json]}}
  opencode/types/setting/sound-command: {.: {starts: true, settings: [opencode.json]}}
  opencode/types/setting/sound-compaction: {.: {starts: true, settings: [opencode.json]}}
  opencode/types/setting/sound-enterprise: {.: {starts: true, settings: [opencode.json]}}
  opencode/types/setting/sound-experimental: {.: {starts: true, settings: [opencode.json]}}
  opencode/types/setting/sound-formatter: {.: {starts: true, settings: [opencode.json]}}
  opencode/types/setting/sound-lsp: {.: {starts: true, settings: [opencode.json]}}
  opencode/types/setting/sound-lsp-turned-off: {.: {starts: true, settings: [opencode.json]}}
  opencode/types/setting/sound-provider: {.: {starts: true, settings: [opencode.json]}}
  opencode/types/setting/sound-server: {.: {starts: true, settings: [opencode.json]}}
