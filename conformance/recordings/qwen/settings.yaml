# Written by `python -m conformance`. Do not edit.
version: 0.24.4
trees:
  qwen/settings/place:
    .: {starts: true, settings: [.qwen/settings.json]}
    api: {starts: true, settings: []}
  qwen/settings/syntax/comments-and-bom: {.: {starts: true, settings: [.qwen/settings.json]}}
  qwen/settings/syntax/empty-file: {.: {starts: true, settings: []}}
  qwen/settings/syntax/list: {.: {starts: false}}
  qwen/settings/syntax/trailing-comma: {.: {starts: true, settings: []}}
  qwen/settings/value/allow-text: {.: {starts: true, settings: [.qwen/settings.json]}}
  qwen/settings/value/approval-mode: {.: {starts: true, settings: [.qwen/settings.json]}}
  qwen/settings/value/context-text: {.: {starts: true, settings: [.qwen/settings.json]}}
  qwen/settings/value/deny-object: {.: {starts: false}}
  qwen/settings/value/deny-text: {.: {starts: true, settings: [.qwen/settings.json]}}
  qwen/settings/value/fallbacks-list: {.: {starts: false}}
  qwen/settings/value/file-name-number: {.: {starts: false}}
  qwen/settings/value/hook-urls-text: {.: {starts: false}}
  qwen/settings/value/include-directories-missing: {.: {starts: true, settings: [.qwen/settings.json]}}
  qwen/settings/value/include-directories-text: {.: {starts: false}}
  qwen/settings/value/mcp-excluded-text: {.: {starts: false}}
  qwen/settings/value/other-shapes: {.: {starts: true, settings: [.qwen/settings.json]}}
  qwen/settings/value/tools-exclude-text: {.: {starts: true, settings: [.qwen/settings.json]}}
  qwen/settings/value/unknown-keys: {.: {starts: true, settings: [.qwen/settings.json]}}
  qwen/settings/value/window-text: {.: {starts: false}}
