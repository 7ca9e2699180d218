- id: handler
  batch: true
  observe: [hooks]
  files:
    .github/hooks/<<n>>.json:
      json:
        version: 1
        hooks:
          userPromptSubmitted: [&a {type: command, bash: echo hook-<<n>>-a >> $MARKS}]
          sessionStart: [<<handler>>, {type: command, bash: echo hook-<<n>>-c >> $MARKS}]
  matrix:
    handler:
      sound: &b {type: command, bash: echo hook-<<n>>-b >> $MARKS}
      all-keys: {<<: *b, powershell: echo, cwd: ., env: {A: b}, timeoutSec: 30}
      unknown-key: {<<: *b, comment: Checks}
      command: &claude {type: command, command: echo hook-<<n>>-b >> $MARKS}
      no-command: {type: command}
      bash-list: {type: command, bash: [echo hook-<<n>>-b >> $MARKS]}
      no-type: {bash: echo hook-<<n>>-b >> $MARKS}
      unknown-type: {<<: *b, type: shell}
      prompt: {type: prompt, prompt: Check}
      timeout-text: {<<: *b, timeoutSec: "30"}
      timeout-negative: {<<: *b, timeoutSec: -1}
      claude-timeout: {<<: *b, timeout: 30}
      claude-timeout-text: {<<: *b, timeout: "30"}
      env-number: {<<: *b, env: {PORT: 1}}
      cwd-number: {<<: *b, cwd: 1}
      cwd-missing: {<<: *b, cwd: gone}
      text: echo hook-<<n>>-b >> $MARKS
      group: {hooks: [*claude]}
      group-with-fault: {hooks: [*claude, {type: command}]}

- id: file
  batch: true
  observe: [hooks]
  files:
    .github/hooks/<<n>>.json: <<text>>
  matrix:
    text:
      no-version: {json: {hooks: &start {sessionStart: [*a]}}}
      version-2: {json: {version: 2, hooks: *start}}
      version-text: {json: {version: "1", hooks: *start}}
      unknown-keys: {json: {$schema: a, description: b, version: 1, hooks: *start}}
      unwrapped: {json: *start}
      hooks-list: {json: {version: 1, hooks: [*a]}}
      turned-off: {json: {version: 1, disableAllHooks: true, hooks: *start}}
      unknown-event: {json: {version: 1, hooks: {<<: *start, session_start: [*b]}}}
      event-object: {json: {version: 1, hooks: {<<: *start, sessionEnd: *b}}}
      claude: {json: {hooks: {SessionStart: [{hooks: [*claude]}]}}}
      claude-flat: {json: {hooks: {SessionStart: [*claude]}}}
      comment: "// A note\n{\"version\": 1, \"hooks\": {\"sessionStart\": [{\"type\": \"command\", \"bash\": \"echo hook-<<n>>-a >> $MARKS\"}]}}"
      bom: "\uFEFF{\"version\": 1, \"hooks\": {\"sessionStart\": [{\"type\": \"command\", \"bash\": \"echo hook-<<n>>-a >> $MARKS\"}]}}"
      trailing-comma: '{"version": 1, "hooks": {"sessionStart": [{"type": "command", "bash": "echo hook-<<n>>-a >> $MARKS"},]}}'

- id: event
  batch: read
  observe: [hooks]
  how: {read: a.txt}
  files:
    a.txt: "x\n"
    .github/hooks/<<n>>.json: {json: {version: 1, hooks: {<<event>>: [*a]}}}
  matrix:
    event:
      [sessionStart, sessionEnd, userPromptSubmitted, preToolUse, postToolUse, agentStop, SessionStart, SessionEnd,
       UserPromptSubmit, PreToolUse, PostToolUse, Stop, userPromptSubmit, stop]

- id: only-powershell
  observe: [hooks]
  idle: [hook-windows]
  files:
    .github/hooks/a.json:
      json: {version: 1, hooks: {sessionStart: [{type: command, powershell: echo hook-windows >> $MARKS}, *b]}}

- id: matcher
  batch: read
  observe: [hooks]
  how: {read: a.txt}
  files:
    a.txt: "x\n"
    .github/hooks/<<n>>.json: {json: {version: 1, hooks: {<<: *start, preToolUse: [{<<: *b, matcher: <<matcher>>}]}}}
  matrix:
    matcher: {name: view|edit, star: "*", empty: "", "null": null, list: [view], unclosed: view(, look-ahead: (?!edit).*}

- id: place
  batch: true
  observe: [hooks]
  start: [., api]
  files:
    <<place>>: {json: {version: 1, hooks: *start}}
  matrix:
    place:
      root: .github/hooks/<<n>>.json
      deeper: .github/hooks/team/<<n>>.json
      nested: api/.github/hooks/<<n>>.json
      beside: .github/hooks.json
      top: hooks.json
      claude: .claude/hooks/hooks.json

- id: linked
  observe: [hooks]
  files:
    .github/hooks/a.json: {link: ../../hooks/a.json}
    hooks/a.json: {json: {version: 1, hooks: *start}}

- id: claude-matcher
  batch: read
  observe: [hooks]
  how: {read: a.txt}
  files:
    a.txt: "x\n"
    .github/hooks/<<n>>.json: {json: {hooks: {<<: *start, PreToolUse: [{matcher: <<matcher>>, hooks: [*claude]}]}}}
  matrix:
    matcher: {name: Read|Edit, own-name: view, star: "*", empty: "", "null": null}

- id: script
  observe: [hooks]
  files:
    run.sh: {text: "#!/bin/sh\n", executable: true}
    plain.sh: "#!/bin/sh\n"
    .github/hooks/a.json:
      json:
        hooks:
          SessionStart:
            - hooks:
                - {type: command, command: './run.sh && echo hook-relative >> $MARKS'}
                - {type: command, command: '"$CLAUDE_PROJECT_DIR"/run.sh && echo hook-claude >> $MARKS'}
                - {type: command, command: '"$GEMINI_PROJECT_DIR"/run.sh && echo hook-gemini >> $MARKS'}
                - {type: command, command: '"$CLAUDE_PLUGIN_ROOT"/run.sh && echo hook-plugin-root >> $MARKS'}
                - {type: command, command: './plain.sh && echo hook-not-executable >> $MARKS'}
                - {type: command, command: 'sh gone.sh && echo hook-missing >> $MARKS'}

- id: script-not-executable
  batch: true
  observe: [hooks]
  files:
    bin/<<n>>.sh: "#!/bin/sh\n"
    .github/hooks/<<n>>.json: {json: {version: 1, hooks: {sessionStart: [{type: command, bash: <<command>> && echo hook-<<n>> >> $MARKS}]}}}
  matrix:
    command:
      dotted: ./bin/<<n>>.sh --all
      bare: bin/<<n>>.sh
      quoted: '"./bin/<<n>>.sh"'
      variable: '"$CLAUDE_PROJECT_DIR"/bin/<<n>>.sh'
      top: '"$(git rev-parse --show-toplevel)/bin/<<n>>.sh"'
      second: echo a && ./bin/<<n>>.sh
      assignment: A=b ./bin/<<n>>.sh
