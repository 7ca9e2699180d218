# Written by `python -m conformance`. Do not edit.
version: 0.177.3
trees:
  codex/hooks/config/flat: {.: {starts: true, hooks: [hook-a]}}
  codex/hooks/config/no-type: {.: {starts: false}}
  codex/hooks/config/table: {.: {starts: false}}
  codex/hooks/config/turned-off: {.: {starts: true, hooks: []}}
  codex/hooks/config/turned-off-by-old-name: {.: {starts: true, hooks: []}}
  codex/hooks/config/unknown-event: {.: {starts: true, hooks: [hook-a]}}
  codex/hooks/event/flat: {.: {starts: true, hooks: [hook-a]}}
  codex/hooks/event/hooks-object: {.: {starts: true, hooks: []}}
  codex/hooks/event/list-of-text: {.: {starts: true, hooks: []}}
  codex/hooks/event/matcher-list: {.: {starts: true, hooks: []}}
  codex/hooks/event/matcher-object: {.: {starts: true, hooks: []}}
  codex/hooks/event/null: {.: {starts: true, hooks: []}}
  codex/hooks/event/object: {.: {starts: true, hooks: []}}
  codex/hooks/event/text: {.: {starts: true, hooks: []}}
  codex/hooks/event/unknown-key: {.: {starts: true, hooks: [hook-a, hook-b]}}
  codex/hooks/file/bom: {.: {starts: true, hooks: []}}
  codex/hooks/file/comment: {.: {starts: true, hooks: []}}
  codex/hooks/file/comment-key: {.: {starts: true, hooks: []}}
  codex/hooks/file/description: {.: {starts: true, hooks: [hook-a]}}
  codex/hooks/file/description-number: {.: {starts: true, hooks: []}}
  codex/hooks/file/empty: {.: {starts: true, hooks: []}}
  codex/hooks/file/event-twice: {.: {starts: true, hooks: []}}
  codex/hooks/file/hooks-list: {.: {starts: true, hooks: []}}
  codex/hooks/file/schema: {.: {starts: true, hooks: []}}
  codex/hooks/file/trailing-comma: {.: {starts: true, hooks: []}}
  codex/hooks/file/unwrapped: {.: {starts: true, hooks: []}}
  codex/hooks/file/version: {.: {starts: true, hooks: []}}
  codex/hooks/handler/agent: {.: {starts: true, hooks: [hook-a, hook-c]}}
  codex/hooks/handler/all-keys: {.: {starts: true, hooks: [hook-a, hook-b, hook-c]}}
  codex/hooks/handler/async: {.: {starts: true, hooks: [hook-a, hook-b, hook-c]}}
  codex/hooks/handler/async-text: {.: {starts: true, hooks: []}}
  codex/hooks/handler/command-list: {.: {starts: true, hooks: []}}
  codex/hooks/handler/empty-command: {.: {starts: true, hooks: [hook-a, hook-c]}}
  codex/hooks/handler/http: {.: {starts: true, hooks: []}}
  codex/hooks/handler/mcp-tool: {.: {starts: true, hooks: [hook-a, hook-c]}}
  codex/hooks/handler/no-command: {.: {starts: true, hooks: []}}
  codex/hooks/handler/no-type: {.: {starts: true, hooks: []}}
  codex/hooks/handler/prompt: {.: {starts: true, hooks: [hook-a, hook-c]}}
  codex/hooks/handler/sound: {.: {starts: true, hooks: [hook-a, hook-b, hook-c]}}
  codex/hooks/handler/status-number: {.: {starts: true, hooks: []}}
  codex/hooks/handler/text: {.: {starts: true, hooks: []}}
  codex/hooks/handler/timeout-fraction: {.: {starts: true, hooks: []}}
  codex/hooks/handler/timeout-negative: {.: {starts: true, hooks: []}}
  codex/hooks/handler/timeout-null: {.: {starts: true, hooks: [hook-a, hook-b, hook-c]}}
  codex/hooks/handler/timeout-text: {.: {starts: true, hooks: []}}
  codex/hooks/handler/timeout-zero: {.: {starts: true, hooks: [hook-a, hook-b, hook-c]}}
  codex/hooks/handler/unknown-key: {.: {starts: true, hooks: [hook-a, hook-b, hook-c]}}
  codex/hooks/handler/unknown-type: {.: {starts: true, hooks: []}}
  codex/hooks/linked: {.: {starts: true, hooks: [hook-a]}}
  codex/hooks/matcher/Interrupt: {.: {starts: true, hooks: [hook-empty, hook-glob, hook-look-ahead, hook-names, hook-null, hook-regex, hook-star, hook-unclosed]}}
  codex/hooks/matcher/PermissionRequest: {.: {starts: true, hooks: [hook-empty, hook-names, hook-null, hook-regex, hook-star]}}
  codex/hooks/matcher/PostCompact: {.: {starts: true, hooks: [hook-empty, hook-names, hook-null, hook-regex, hook-star]}}
  codex/hooks/matcher/PostModelRequest: {.: {starts: true, hooks: [hook-empty, hook-glob, hook-look-ahead, hook-names, hook-null, hook-regex, hook-star, hook-unclosed]}}
  codex/hooks/matcher/PostToolUse: {.: {starts: true, hooks: [hook-empty, hook-names, hook-null, hook-regex, hook-star]}}
  codex/hooks/matcher/PreCompact: {.: {starts: true, hooks: [hook-empty, hook-names, hook-null, hook-regex, hook-star]}}
  codex/hooks/matcher/PreModelRequest: {.: {starts: true, hooks: [hook-empty, hook-glob, hook-look-ahead, hook-names, hook-null, hook-regex, hook-star, hook-unclosed]}}
  codex/hooks/matcher/PreToolUse: {.: {starts: true, hooks: [hook-empty, hook-names, hook-null, hook-regex, hook-star]}}
  codex/hooks/matcher/SessionEnd: {.: {starts: true, hooks: [hook-empty, hook-names, hook-null, hook-regex, hook-star]}}
  codex/hooks/matcher/SessionStart: {.: {starts: true, hooks: [hook-empty, hook-names, hook-null, hook-regex, hook-star]}}
  codex/hooks/matcher/Stop: {.: {starts: true, hooks: [hook-empty, hook-glob, hook-look-ahead, hook-names, hook-null, hook-regex, hook-star, hook-unclosed]}}
  codex/hooks/matcher/SubagentStart: {.: {starts: true, hooks: [hook-empty, hook-names, hook-null, hook-regex, hook-star]}}
  codex/hooks/matcher/SubagentStop: {.: {starts: true, hooks: [hook-empty, hook-names, hook-null, hook-regex, hook-star]}}
  codex/hooks/matcher/UserPromptSubmit: {.: {starts: true, hooks: [hook-empty, hook-glob, hook-look-ahead, hook-names, hook-null, hook-regex, hook-star, hook-unclosed]}}
  codex/hooks/more-keys/additionalContextLimit: {.: {starts: true, hooks: []}}
  codex/hooks/more-keys/commandWindows: {.: {starts: true, hooks: []}}
  codex/hooks/more-keys/command_windows: {.: {starts: true, hooks: []}}
  codex/hooks/place:
    .: {starts: true, hooks: [hook-a, hook-toml]}
    api: {starts: true, hooks: [hook-a, hook-nested, hook-toml]}
  codex/hooks/unknown-event: {.: {starts: true, hooks: [hook-a]}}
