# Each tree reads a file, so that the events of a tool call are triggered too.
- id: entries
  matrix:
    hooks:
      events:
        SessionStart: [{hooks: [{type: command, command: echo hook-session-start >> $MARKS}]}]
        UserPromptSubmit: &sound [{hooks: [{type: command, command: echo hook-sound >> $MARKS}]}]
        PreToolUse: [{hooks: [{type: command, command: echo hook-pre-tool-use >> $MARKS}]}]
        PostToolUse: [{hooks: [{type: command, command: echo hook-post-tool-use >> $MARKS}]}]
        Stop: [{hooks: [{type: command, command: echo hook-stop >> $MARKS}]}]
        BeforeTool: [{hooks: [{type: command, command: echo hook-gemini-name >> $MARKS}]}]
        preToolUse: [{hooks: [{type: command, command: echo hook-lower-case >> $MARKS}]}]
      shapes:
        UserPromptSubmit: *sound
        Stop: {hooks: [{type: command, command: echo hook-event-object >> $MARKS}]}
        PreToolUse:
          - {type: command, command: echo hook-flat >> $MARKS}
          - {hooks: {type: command, command: echo hook-object >> $MARKS}}
          - hooks:
              - echo hook-text >> $MARKS
              - {command: echo hook-no-type >> $MARKS}
              - {type: shell, command: echo hook-shell >> $MARKS}
              - {type: command, bash: echo hook-no-command >> $MARKS}
              - {type: command, command: echo hook-extra-keys >> $MARKS, name: a, owner: me, timeout: 30}
              - {type: command, command: echo hook-quoted-timeout >> $MARKS, timeout: "30"}
      matchers:
        PreToolUse:
          - {matcher: "", hooks: [{type: command, command: echo hook-empty >> $MARKS}]}
          - {matcher: null, hooks: [{type: command, command: echo hook-null >> $MARKS}]}
          - {matcher: "*", hooks: [{type: command, command: echo hook-star >> $MARKS}]}
          - {matcher: read_file, hooks: [{type: command, command: echo hook-exact >> $MARKS}]}
          - {matcher: glob|read_.*, hooks: [{type: command, command: echo hook-regex >> $MARKS}]}
          - {matcher: Read, hooks: [{type: command, command: echo hook-claude-name >> $MARKS}]}
          - {matcher: ReadFile, hooks: [{type: command, command: echo hook-display-name >> $MARKS}]}
          - {matcher: "glob,read_file", hooks: [{type: command, command: echo hook-comma >> $MARKS}]}
          - {matcher: "*_file", hooks: [{type: command, command: echo hook-bad-regex >> $MARKS}]}
      matcher-list:
        UserPromptSubmit: *sound
        PreToolUse:
          - {matcher: [read_file], hooks: [{type: command, command: echo hook-list >> $MARKS}]}
          - {hooks: [{type: command, command: echo hook-beside >> $MARKS}]}
      variables:
        UserPromptSubmit:
          - hooks:
              - {type: command, command: test -f "$QWEN_PROJECT_DIR/x.txt" && echo hook-own >> $MARKS}
              - {type: command, command: test -f "$CLAUDE_PROJECT_DIR/x.txt" && echo hook-claude >> $MARKS}
              - {type: command, command: test -f "$GEMINI_PROJECT_DIR/x.txt" && echo hook-gemini >> $MARKS}
  files: {.qwen/settings.json: {json: {hooks: <<hooks>>}}, x.txt: "x\n"}
  how: {read: x.txt}
  observe: [hooks]

- id: switch
  files: {.qwen/settings.json: {json: {disableAllHooks: true, hooks: {UserPromptSubmit: *sound}}}}
  observe: [hooks]

- id: place
  files:
    .qwen/settings.json: {json: {hooks: {UserPromptSubmit: *sound}}}
    .qwen/hooks.json: {json: {hooks: {Stop: [{hooks: [{type: command, command: echo hook-file >> $MARKS}]}]}}}
    .qwen/hooks/hooks.json: {json: {hooks: {Stop: [{hooks: [{type: command, command: echo hook-folder >> $MARKS}]}]}}}
    .claude/settings.json: {json: {hooks: {Stop: [{hooks: [{type: command, command: echo hook-claude >> $MARKS}]}]}}}
  start: [., api]
  observe: [hooks]

- id: script
  observe: [hooks]
  files:
    run.sh: {text: "#!/bin/sh\n", executable: true}
    plain.sh: "#!/bin/sh\n"
    .qwen/settings.json:
      json:
        hooks:
          Stop:
            - hooks:
                - {type: command, command: './run.sh && echo hook-relative >> $MARKS'}
                - {type: command, command: '"$CLAUDE_PROJECT_DIR"/run.sh && echo hook-claude >> $MARKS'}
                - {type: command, command: '"$GEMINI_PROJECT_DIR"/run.sh && echo hook-gemini >> $MARKS'}
                - {type: command, command: '"$CLAUDE_PLUGIN_ROOT"/run.sh && echo hook-plugin-root >> $MARKS'}
                - {type: command, command: './plain.sh && echo hook-not-executable >> $MARKS'}
                - {type: command, command: 'sh gone.sh && echo hook-missing >> $MARKS'}
