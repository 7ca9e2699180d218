- id: syntax
  matrix:
    text:
      comments-and-bom: "\uFEFF// a\n{/* b */ \"advanced\": {\"bugCommand\": {\"urlTemplate\": \"<<path>>\"}}}\r\n"
      trailing-comma: '{"advanced": {"bugCommand": {"urlTemplate": "<<path>>"}},}'
      empty-file: ""
      list: "[]"
  files: {.qwen/settings.json: <<text>>}
  observe: [settings]

- id: place
  files:
    .qwen/settings.json: &probe {json: {advanced: {bugCommand: {urlTemplate: <<path>>}}}}
    api/.qwen/settings.local.json: *probe
  start: [., api]
  observe: [settings]

- id: value
  matrix:
    pair:
      unknown-keys: '"$schema": "a", "owner": "me", "ui": {"hideTips": "yes", "owner": 1}, "general": {"vimMode": 1}'
      approval-mode: '"tools": {"approvalMode": "auto-edit"}'
      context-text: '"context": "AGENTS.md"'
      file-name-number: '"context": {"fileName": 1}'
      include-directories-text: '"context": {"includeDirectories": "docs"}'
      include-directories-missing: '"context": {"includeDirectories": ["gone"]}'
      allow-text: '"permissions": {"allow": "Read"}'
      deny-text: '"permissions": {"deny": "WebFetch"}'
      tools-exclude-text: '"tools": {"exclude": "web_fetch"}'
      deny-object: '"permissions": {"deny": {"a": true}}'
      mcp-excluded-text: '"mcp": {"excluded": "a"}'
      hook-urls-text: '"security": {"allowedHttpHookUrls": "a"}'
      fallbacks-list: '"modelFallbacks": ["a"]'
      window-text: '"model": {"generationConfig": {"contextWindowSize": "20"}}'
      other-shapes: '"hooks": [], "mcpServers": [], "skills": ["a"]'
  files:
    .qwen/settings.json: '{<<pair>>, "advanced": {"bugCommand": {"urlTemplate": "<<path>>"}}}'
  observe: [settings]
