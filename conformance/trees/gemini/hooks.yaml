# Each tree reads a file, so that the events of a tool call are triggered too.
- id: entries
  matrix:
    hooks:
      events:
        SessionStart: [{hooks: [{type: command, command: echo hook-session-start >> $MARKS}]}]
        SessionEnd: [{hooks: [{type: command, command: echo hook-session-end >> $MARKS}]}]
        BeforeAgent: [{hooks: [{type: command, command: echo hook-before-agent >> $MARKS}]}]
        AfterAgent: [{hooks: [{type: command, command: echo hook-after-agent >> $MARKS}]}]
        BeforeModel: [{hooks: [{type: command, command: echo hook-before-model >> $MARKS}]}]
        AfterModel: [{hooks: [{type: command, command: echo hook-after-model >> $MARKS}]}]
        BeforeToolSelection: [{hooks: [{type: command, command: echo hook-selection >> $MARKS}]}]
        BeforeTool: [{hooks: [{type: command, command: echo hook-before-tool >> $MARKS}]}]
        AfterTool: [{hooks: [{type: command, command: echo hook-after-tool >> $MARKS}]}]
      unknown-events:
        PreToolUse: [{hooks: [{type: command, command: echo hook-pre-tool-use >> $MARKS}]}]
        Stop: [{hooks: [{type: command, command: echo hook-stop >> $MARKS}]}]
        UserPromptSubmit: [{hooks: [{type: command, command: echo hook-prompt >> $MARKS}]}]
        beforeTool: [{hooks: [{type: command, command: echo hook-lower-case >> $MARKS}]}]
        BeforeAgent: &sound [{hooks: [{type: command, command: echo hook-sound >> $MARKS}]}]
      event-not-a-list:
        BeforeTool: {hooks: [{type: command, command: echo hook-object >> $MARKS}]}
        AfterTool: echo hook-text >> $MARKS
        BeforeAgent: *sound
      groups:
        BeforeTool:
          - {type: command, command: echo hook-flat >> $MARKS}
          - echo hook-text >> $MARKS
          - {hooks: {type: command, command: echo hook-object >> $MARKS}}
          - {hooks: [echo hook-text-item >> $MARKS]}
          - {description: a, sequential: true, hooks: [{type: command, command: echo hook-extra-keys >> $MARKS}]}
      handlers:
        BeforeTool:
          - hooks:
              - {command: echo hook-no-type >> $MARKS}
              - {type: shell, command: echo hook-shell >> $MARKS}
              - {type: prompt, prompt: echo hook-prompt >> $MARKS}
              - {type: command, bash: echo hook-no-command >> $MARKS}
              - {type: command, command: echo hook-unknown-key >> $MARKS, async: true}
              - {type: command, command: echo hook-named >> $MARKS, name: a, description: b, timeout: 60000}
              - {type: command, command: echo hook-quoted-timeout >> $MARKS, timeout: "60000"}
      command-list:
        BeforeTool: [{hooks: [{type: command, command: [sh, -c, echo hook-list >> $MARKS]}, {type: command, command: echo hook-beside >> $MARKS}]}]
        BeforeAgent: *sound
      timeout-in-seconds:
        BeforeTool: [{hooks: [{type: command, command: sleep 5; echo hook-slow >> $MARKS, timeout: 30}]}]
        BeforeAgent: *sound
      tool-matchers:
        BeforeTool:
          - {matcher: "", hooks: [{type: command, command: echo hook-empty >> $MARKS}]}
          - {matcher: null, hooks: [{type: command, command: echo hook-null >> $MARKS}]}
          - {matcher: "*", hooks: [{type: command, command: echo hook-star >> $MARKS}]}
          - {matcher: read_file, hooks: [{type: command, command: echo hook-exact >> $MARKS}]}
          - {matcher: read, hooks: [{type: command, command: echo hook-part >> $MARKS}]}
          - {matcher: glob|read_.*, hooks: [{type: command, command: echo hook-regex >> $MARKS}]}
          - {matcher: Read, hooks: [{type: command, command: echo hook-claude-name >> $MARKS}]}
          - {matcher: ReadFile, hooks: [{type: command, command: echo hook-display-name >> $MARKS}]}
          - {matcher: "glob,read_file", hooks: [{type: command, command: echo hook-comma >> $MARKS}]}
          - {matcher: "*_file", hooks: [{type: command, command: echo hook-bad-regex >> $MARKS}]}
      other-matchers:
        SessionStart:
          - {matcher: startup, hooks: [{type: command, command: echo hook-exact >> $MARKS}]}
          - {matcher: startup|resume, hooks: [{type: command, command: echo hook-alternatives >> $MARKS}]}
          - {matcher: .*, hooks: [{type: command, command: echo hook-regex >> $MARKS}]}
          - {matcher: "*", hooks: [{type: command, command: echo hook-star >> $MARKS}]}
        BeforeAgent: [{matcher: anything, hooks: [{type: command, command: echo hook-ignored-matcher >> $MARKS}]}]
      matcher-list:
        BeforeTool:
          - {matcher: [read_file], hooks: [{type: command, command: echo hook-list >> $MARKS}]}
          - {hooks: [{type: command, command: echo hook-beside >> $MARKS}]}
        BeforeAgent: *sound
      old-switches:
        enabled: false
        disabled: [a]
        BeforeAgent: [{hooks: [{name: a, type: command, command: echo hook-named >> $MARKS}]}]
  files: {.gemini/settings.json: {json: {hooks: <<hooks>>}}, x.txt: "x\n"}
  how: {read: x.txt}
  observe: [hooks]

- id: switches
  matrix:
    switches: {all: {enabled: false}, by-name: {disabled: [a]}}
  files:
    .gemini/settings.json:
      json:
        hooksConfig: <<switches>>
        hooks:
          BeforeAgent: [{hooks: [{name: a, type: command, command: echo hook-a >> $MARKS}, {type: command, command: echo hook-b >> $MARKS}]}]
  observe: [hooks]

- id: place
  files:
    .gemini/settings.json: {json: {hooks: {BeforeAgent: *sound}}}
    .gemini/hooks.json: {json: {hooks: {BeforeAgent: [{hooks: [{type: command, command: echo hook-file >> $MARKS}]}]}}}
    .gemini/hooks/hooks.json: {json: {hooks: {BeforeAgent: [{hooks: [{type: command, command: echo hook-folder >> $MARKS}]}]}}}
  start: [., api]
  observe: [hooks]

- id: script
  observe: [hooks]
  files:
    run.sh: {text: "#!/bin/sh\n", executable: true}
    plain.sh: "#!/bin/sh\n"
    .gemini/settings.json:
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
