# Written by `python -m conformance`. Do not edit.
version: 0.72.0
trees:
  gemini/settings/broken-above-the-start: {api: {starts: true, settings: []}}
  gemini/settings/misplaced: {.: {starts: true, settings: []}}
  gemini/settings/place:
    .: {starts: true, settings: [.gemini/settings.json]}
    api: {starts: true, settings: [api/.gemini/settings.json]}
    web: {starts: true, settings: []}
  gemini/settings/syntax/bom: {.: {starts: false}}
  gemini/settings/syntax/comments: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/syntax/duplicate-key: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/syntax/empty-file: {.: {starts: false}}
  gemini/settings/syntax/list: {.: {starts: false}}
  gemini/settings/syntax/plain: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/syntax/trailing-comma: {.: {starts: false}}
  gemini/settings/syntax/unclosed: {.: {starts: false}}
  gemini/settings/value/agents-list: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/approval-mode-unknown: {.: {starts: false}}
  gemini/settings/value/approval-mode-yolo: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/context-list: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/context-null: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/context-text: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/custom-overrides-object: {.: {starts: false}}
  gemini/settings/value/discovery-list: {.: {starts: false}}
  gemini/settings/value/file-name-null: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/file-name-null-item: {.: {starts: false}}
  gemini/settings/value/file-name-number: {.: {starts: false}}
  gemini/settings/value/file-name-object: {.: {starts: false}}
  gemini/settings/value/hooks-list: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/hooks-null: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/ignore-files-object: {.: {starts: false}}
  gemini/settings/value/include-directories-missing: {.: {starts: false}}
  gemini/settings/value/include-directories-text: {.: {starts: false}}
  gemini/settings/value/markers-object: {.: {starts: false}}
  gemini/settings/value/mcp-allowed-object: {.: {starts: false}}
  gemini/settings/value/mcp-allowed-text: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/mcp-excluded-object: {.: {starts: false}}
  gemini/settings/value/mcp-excluded-text: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/model-text: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/old-shapes: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/overrides-object: {.: {starts: false}}
  gemini/settings/value/policy-paths-text: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/quoted-scalars: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/servers-list: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/servers-null: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/skills-disabled-flag: {.: {starts: false}}
  gemini/settings/value/skills-disabled-object: {.: {starts: false}}
  gemini/settings/value/skills-disabled-text: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/skills-list: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/theme-list: {.: {starts: false}}
  gemini/settings/value/theme-object: {.: {starts: false}}
  gemini/settings/value/tools-allowed-object: {.: {starts: false}}
  gemini/settings/value/tools-allowed-text: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/tools-confirmed-object: {.: {starts: false}}
  gemini/settings/value/tools-core-text: {.: {starts: false}}
  gemini/settings/value/tools-exclude-object: {.: {starts: false}}
  gemini/settings/value/tools-exclude-text: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/tools-list: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/unknown-keys: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/settings/value/wrong-scalars: {.: {starts: true, settings: [.gemini/settings.json]}}
