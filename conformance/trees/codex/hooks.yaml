# Codex runs a project's hook only after the user has approved it. These are the hooks that it offers for approval.
- id: handler
  observe: [hooks]
  files:
    .codex/hooks.json:
      json:
        hooks:
          Stop: [&sound {hooks: [&a {type: command, command: echo hook-a >> $MARKS}]}]
          PreToolUse: [{hooks: [<<handler>>, {type: command, command: echo hook-c >> $MARKS}]}]
  matrix:
    handler:
      sound: &b {type: command, command: echo hook-b >> $MARKS}
      all-keys: {<<: *b, timeout: 5, statusMessage: Checking, commandWindows: echo, async: false}
      unknown-key: {<<: *b, description: Checks, if: Bash(ls)}
      async: {<<: *b, async: true}
      async-text: {<<: *b, async: "true"}
      timeout-text: {<<: *b, timeout: "5"}
      timeout-fraction: {<<: *b, timeout: 1.5}
      timeout-negative: {<<: *b, timeout: -1}
      timeout-zero: {<<: *b, timeout: 0}
      timeout-null: {<<: *b, timeout: null}
      status-number: {<<: *b, statusMessage: 1}
      no-type: {command: echo hook-b >> $MARKS}
      unknown-type: {<<: *b, type: shell}
      no-command: {type: command}
      empty-command: {type: command, command: ""}
      command-list: {type: command, command: [echo hook-b >> $MARKS]}
      prompt: {type: prompt, prompt: Check}
      agent: {type: agent, prompt: Check}
      http: {type: http, url: "http://127.0.0.1:18080/hook"}
      mcp-tool: {type: mcp_tool, server: a, tool: b}
      text: echo hook-b >> $MARKS

- id: event
  observe: [hooks]
  files:
    .codex/hooks.json: {json: {hooks: {Stop: [*sound], PreToolUse: <<groups>>}}}
  matrix:
    groups:
      flat: [*b]
      object: {hooks: [*b]}
      text: echo hook-b >> $MARKS
      list-of-text: [echo hook-b >> $MARKS]
      "null": null
      hooks-object: [{hooks: *b}]
      unknown-key: [{description: Checks, hooks: [*b]}]
      matcher-list: [{matcher: [Bash], hooks: [*b]}]
      matcher-object: [{matcher: {tool: Bash}, hooks: [*b]}]

- id: matcher
  observe: [hooks]
  files:
    .codex/hooks.json:
      json:
        hooks:
          <<event>>:
            - {matcher: null, hooks: [{type: command, command: echo hook-null >> $MARKS}]}
            - {matcher: "", hooks: [{type: command, command: echo hook-empty >> $MARKS}]}
            - {matcher: "*", hooks: [{type: command, command: echo hook-star >> $MARKS}]}
            - {matcher: Edit|Write, hooks: [{type: command, command: echo hook-names >> $MARKS}]}
            - {matcher: ^mcp__.*$, hooks: [{type: command, command: echo hook-regex >> $MARKS}]}
            - {matcher: "^(?!Read).*", hooks: [{type: command, command: echo hook-look-ahead >> $MARKS}]}
            - {matcher: "*.py", hooks: [{type: command, command: echo hook-glob >> $MARKS}]}
            - {matcher: Bash(, hooks: [{type: command, command: echo hook-unclosed >> $MARKS}]}
  matrix:
    event:
      [PreToolUse, PostToolUse, PermissionRequest, PreCompact, PostCompact, SessionStart, SessionEnd, UserPromptSubmit,
       SubagentStart, SubagentStop, Stop, Interrupt, PreModelRequest, PostModelRequest]

- id: unknown-event
  observe: [hooks]
  files:
    .codex/hooks.json:
      json:
        hooks:
          Stop: [*sound]
          Notification: [{hooks: [*b]}]
          PostToolUseFailure: [{hooks: [*b]}]
          preToolUse: [{hooks: [*b]}]
          pre_tool_use: [{hooks: [*b]}]
          note: text

- id: file
  observe: [hooks]
  files:
    .codex/hooks.json: <<text>>
  matrix:
    text:
      description: {json: {description: Checks, hooks: &stop {Stop: [*sound]}}}
      description-number: {json: {description: 1, hooks: *stop}}
      schema: {json: {$schema: a, hooks: *stop}}
      version: {json: {version: 1, hooks: *stop}}
      comment-key: {json: {_comment: a, hooks: *stop}}
      unwrapped: {json: *stop}
      hooks-list: {json: {hooks: [*sound]}}
      empty: ""
      comment: "// A note\n{\"hooks\": {\"Stop\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"echo hook-a >> $MARKS\"}]}]}}"
      bom: "\uFEFF{\"hooks\": {\"Stop\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"echo hook-a >> $MARKS\"}]}]}}"
      trailing-comma: '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "echo hook-a >> $MARKS"}]}],}}'
      event-twice: '{"hooks": {"Stop": [], "Stop": [{"hooks": [{"type": "command", "command": "echo hook-a >> $MARKS"}]}]}}'

- id: place
  observe: [hooks]
  start: [., api]
  files:
    .codex/hooks.json: {json: {hooks: *stop}}
    .codex/config.toml: "[[hooks.Stop]]\n[[hooks.Stop.hooks]]\ntype = \"command\"\ncommand = \"echo hook-toml >> $MARKS\"\n"
    api/.codex/hooks.json: {json: {hooks: {Stop: [{hooks: [{type: command, command: echo hook-nested >> $MARKS}]}]}}}
    .codex/hooks/hooks.json: &unread {json: {hooks: {Stop: [{hooks: [*b]}]}}}
    .agents/hooks.json: *unread
    .claude/settings.json: *unread
    hooks.json: *unread

- id: linked
  observe: [hooks]
  files:
    .codex/hooks.json: {link: ../hooks/hooks.json}
    hooks/hooks.json: {json: {hooks: *stop}}

- id: config
  observe: [hooks]
  files:
    .codex/hooks.json: {json: {hooks: *stop}}
    .codex/config.toml: <<text>>
  matrix:
    text:
      turned-off: "[features]\nhooks = false\n"
      turned-off-by-old-name: "[features]\ncodex_hooks = false\n"
      flat: "[[hooks.Stop]]\ntype = \"command\"\ncommand = \"echo hook-b >> $MARKS\"\n"
      table: "[hooks.Stop]\ncommand = \"echo hook-b >> $MARKS\"\n"
      no-type: "[[hooks.Stop]]\nhooks = [{command = \"echo hook-b >> $MARKS\"}]\n"
      unknown-event: "[hooks]\nsession_start = \"echo hook-b >> $MARKS\"\n"

- id: more-keys
  observe: [hooks]
  files: {.codex/hooks.json: {json: {hooks: {Stop: [{hooks: [{type: command, command: echo hook-a >> $MARKS, <<key>>: [a]}]}]}}}}
  matrix:
    key: [commandWindows, command_windows, additionalContextLimit]
