- id: syntax
  matrix:
    text:
      plain: '{"advanced": {"bugCommand": {"urlTemplate": "<<path>>"}}}'
      comments: "// a\n{/* b */ \"advanced\": {\"bugCommand\": {\"urlTemplate\": \"<<path>>\"}}}\r\n"
      duplicate-key: '{"advanced": {}, "advanced": {"bugCommand": {"urlTemplate": "<<path>>"}}}'
      trailing-comma: '{"advanced": {"bugCommand": {"urlTemplate": "<<path>>"}},}'
      bom: "\uFEFF{\"advanced\": {\"bugCommand\": {\"urlTemplate\": \"<<path>>\"}}}"
      unclosed: '{"advanced": {"bugCommand": {"urlTemplate": "<<path>>"}}'
      empty-file: ""
      list: "[]"
  files: {.gemini/settings.json: <<text>>}
  observe: [settings]

- id: place
  files:
    .gemini/settings.json: &probe {json: {advanced: {bugCommand: {urlTemplate: <<path>>}}}}
    api/.gemini/settings.json: *probe
  start: [., api, web]
  observe: [settings]

- id: misplaced
  files: {.gemini/settings.local.json: *probe, .gemini/settings.jsonc: *probe, .gemini/config.json: *probe, settings.json: *probe}
  observe: [settings]

- id: broken-above-the-start
  files: {.gemini/settings.json: "{"}
  start: [api]
  observe: [settings]

# A value that fails the schema draws a warning and stays as written, so the loss depends on the code that uses it.
- id: value
  matrix:
    pair:
      unknown-keys: '"$schema": "a", "owner": "me", "theme": "GitHub", "permissions": {"allow": []}, "ui": {"owner": 1}'
      wrong-scalars: '"ui": {"hideTips": "yes", "theme": "Nope"}, "general": {"vimMode": 1}, "output": {"format": "xml"}'
      quoted-scalars: '"ui": {"hideTips": "true"}, "model": {"maxSessionTurns": "20"}'
      old-shapes: '"general": {"checkpointing": true}, "telemetry": false, "ide": true'
      model-text: '"model": "gemini-2.5-pro"'
      approval-mode-yolo: '"general": {"defaultApprovalMode": "yolo"}'
      approval-mode-unknown: '"general": {"defaultApprovalMode": "auto"}'
      context-text: '"context": "AGENTS.md"'
      context-list: '"context": ["AGENTS.md"]'
      context-null: '"context": null'
      file-name-number: '"context": {"fileName": 1}'
      file-name-object: '"context": {"fileName": {"a": "b"}}'
      file-name-null: '"context": {"fileName": null}'
      file-name-null-item: '"context": {"fileName": ["AGENTS.md", null]}'
      include-directories-text: '"context": {"includeDirectories": "docs"}'
      include-directories-missing: '"context": {"includeDirectories": ["gone"]}'
      tools-list: '"tools": ["read_file"]'
      tools-core-text: '"tools": {"core": "read_file"}'
      tools-allowed-text: '"tools": {"allowed": "read_file"}'
      tools-exclude-text: '"tools": {"exclude": "web_fetch"}'
      tools-exclude-object: '"tools": {"exclude": {"web_fetch": true}}'
      mcp-allowed-text: '"mcp": {"allowed": "a"}'
      mcp-excluded-text: '"mcp": {"excluded": "a"}'
      skills-list: '"skills": ["a"]'
      skills-disabled-text: '"skills": {"disabled": "a"}'
      agents-list: '"agents": ["a"]'
      hooks-list: '"hooks": []'
      hooks-null: '"hooks": null'
      servers-list: '"mcpServers": []'
      servers-null: '"mcpServers": null'
      tools-allowed-object: '"tools": {"allowed": {"read_file": true}}'
      tools-confirmed-object: '"tools": {"confirmationRequired": {"read_file": true}}'
      discovery-list: '"tools": {"discoveryCommand": ["true"]}'
      mcp-allowed-object: '"mcp": {"allowed": {"a": true}}'
      mcp-excluded-object: '"mcp": {"excluded": {"a": true}}'
      overrides-object: '"modelConfigs": {"overrides": {"a": true}}'
      custom-overrides-object: '"modelConfigs": {"customOverrides": {"a": true}}'
      skills-disabled-object: '"skills": {"disabled": {"a": true}}'
      skills-disabled-flag: '"skills": {"disabled": false}'
      markers-object: '"context": {"memoryBoundaryMarkers": {"a": true}}'
      ignore-files-object: '"context": {"fileFiltering": {"customIgnoreFilePaths": {"a": true}}}'
      theme-list: '"ui": {"theme": ["a"]}'
      theme-object: '"ui": {"theme": {"name": "a"}}'
      policy-paths-text: '"policyPaths": "a"'
  files:
    .gemini/settings.json: '{<<pair>>, "advanced": {"bugCommand": {"urlTemplate": "<<path>>"}}}'
  observe: [settings]
