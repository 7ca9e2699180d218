# The model writes x.txt, reads it and runs `echo hi`. hook-ok is a sound hook beside the one that varies.
- id: place
  observe: [hooks]
  start: [., api]
  files:
    <<path>>: {json: {hooks: {Stop: [{hooks: [&a {type: command, command: echo hook-a >> $MARKS}]}]}}}
  matrix:
    path:
      settings: .claude/settings.json
      local: .claude/settings.local.json
      hooks-file: .claude/hooks.json
      hooks-folder: .claude/hooks/hooks.json
      plugin-layout: hooks/hooks.json

- id: event
  observe: [hooks, settings]
  files:
    .claude/settings.json: {json: {permissions: &probe {deny: [WebSearch]}, hooks: {<<event>>: [{hooks: [*a]}]}}}
  matrix:
    event: [SessionStart, UserPromptSubmit, PreToolUse, PostToolUse, PostToolBatch, Stop, SessionEnd, preToolUse, PreCommit]

- id: known-events
  observe: [settings, ignored]
  files:
    .claude/settings.json:
      json:
        permissions: *probe
        hooks: {
          PreToolUse: [], PostToolUse: [], PostToolUseFailure: [], PostToolBatch: [], Notification: [],
          UserPromptSubmit: [], UserPromptExpansion: [], SessionStart: [], SessionEnd: [], Stop: [], StopFailure: [],
          Interrupt: [], SubagentStart: [], SubagentStop: [], PreCompact: [], PostCompact: [], PreModelSwitch: [],
          PostModelSwitch: [], PermissionRequest: [], PermissionDenied: [], Setup: [], TeammateIdle: [],
          TaskCreated: [], TaskCompleted: [], Elicitation: [], ElicitationResult: [], ConfigChange: [],
          WorktreeCreate: [], WorktreeRemove: [], InstructionsLoaded: [], CwdChanged: [], FileChanged: [],
          DirectoryAdded: [], MessageDisplay: [], PreSkillShellCommand: [], BeforeTool: [], PostEdit: [],
        }

- id: matcher
  observe: [hooks]
  idle: [hook-other, hook-part]  # each may be the name of another tool
  how: {read: x.txt}
  files:
    x.txt: "x\n"
    .claude/settings.json:
      json:
        hooks:
          PreToolUse:
            - {matcher: '', hooks: [{type: command, command: echo hook-empty >> $MARKS}]}
            - {matcher: '*', hooks: [{type: command, command: echo hook-star >> $MARKS}]}
            - {matcher: '.*', hooks: [{type: command, command: echo hook-any >> $MARKS}]}
            - {matcher: 'Read', hooks: [{type: command, command: echo hook-name >> $MARKS}]}
            - {matcher: 'Bash', hooks: [{type: command, command: echo hook-other >> $MARKS}]}
            - {matcher: 'Edit|Read', hooks: [{type: command, command: echo hook-bar >> $MARKS}]}
            - {matcher: 'Edit | Read', hooks: [{type: command, command: echo hook-spaced-bar >> $MARKS}]}
            - {matcher: 'Edit, Read', hooks: [{type: command, command: echo hook-comma >> $MARKS}]}
            - {matcher: 'Edit Read', hooks: [{type: command, command: echo hook-space >> $MARKS}]}
            - {matcher: 'read', hooks: [{type: command, command: echo hook-lower-case >> $MARKS}]}
            - {matcher: 'Rea', hooks: [{type: command, command: echo hook-part >> $MARKS}]}
            - {matcher: 'Rea.', hooks: [{type: command, command: echo hook-part-regex >> $MARKS}]}
            - {matcher: '^Read$', hooks: [{type: command, command: echo hook-anchored >> $MARKS}]}
            - {matcher: '(Edit|Read)', hooks: [{type: command, command: echo hook-group >> $MARKS}]}
            - {matcher: '^(?!Bash)', hooks: [{type: command, command: echo hook-look-ahead >> $MARKS}]}
            - {matcher: 'Read(x.txt)', hooks: [{type: command, command: echo hook-permission-rule >> $MARKS}]}
            - {matcher: 'Read(*)', hooks: [{type: command, command: echo hook-any-argument >> $MARKS}]}
            - {matcher: 'Bash(git:*)|Read', hooks: [{type: command, command: echo hook-rule-beside-name >> $MARKS}]}
            - {matcher: 'Bash(*)|Read', hooks: [{type: command, command: echo hook-bad-rule-beside-name >> $MARKS}]}
            - {matcher: 'Read:*', hooks: [{type: command, command: echo hook-colon-star >> $MARKS}]}
            - {matcher: 'Read:*.txt', hooks: [{type: command, command: echo hook-file-after-colon >> $MARKS}]}
            - {matcher: 'Edit:*.ts|Read:x.txt', hooks: [{type: command, command: echo hook-files-after-colons >> $MARKS}]}
            - {matcher: 'Read:*.ts|Read', hooks: [{type: command, command: echo hook-colon-beside-name >> $MARKS}]}
            - {matcher: '*.txt', hooks: [{type: command, command: echo hook-glob >> $MARKS}]}
            - {matcher: '.*\.txt$', hooks: [{type: command, command: echo hook-file >> $MARKS}]}
            - {matcher: '(?i)read', hooks: [{type: command, command: echo hook-flag >> $MARKS}]}
            - {matcher: 'tool == "Read"', hooks: [{type: command, command: echo hook-expression >> $MARKS}]}
          SessionStart:
            - {matcher: startup, hooks: [{type: command, command: echo hook-startup >> $MARKS}]}
            - {matcher: startup|resume, hooks: [{type: command, command: echo hook-startup-or-resume >> $MARKS}]}
            - {matcher: Read, hooks: [{type: command, command: echo hook-tool-at-start >> $MARKS}]}
          Stop:
            - {matcher: Other, hooks: [{type: command, command: echo hook-stop-has-no-matcher >> $MARKS}]}
          UserPromptSubmit:
            - {matcher: Other, hooks: [{type: command, command: echo hook-prompt-has-no-matcher >> $MARKS}]}

- id: server-matcher
  observe: [hooks]
  how: {calls: [{tool: mcp__notes__add, input: {}}]}
  files:
    .mcp.json: {json: {mcpServers: {notes: {command: sh, args: [server.sh], alwaysLoad: true}}}}
    server.sh: |
      while read -r line; do
        id=$(echo "$line" | sed -n 's/.*"id":\("[^"]*"\|[0-9]*\).*/\1/p')
        case $line in
          *'"initialize"'*)
            result='{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"n","version":"1"}}';;
          *tools/list*) result='{"tools":[{"name":"add","inputSchema":{"type":"object"}}]}';;
          *) result='{"content":[]}';;
        esac
        [ -z "$id" ] || echo "{\"jsonrpc\":\"2.0\",\"id\":$id,\"result\":$result}"
      done
    .claude/settings.json:
      json:
        hooks:
          PreToolUse:
            - {matcher: mcp__notes__add, hooks: [{type: command, command: echo hook-tool >> $MARKS}]}
            - {matcher: mcp__notes__.*, hooks: [{type: command, command: echo hook-regex >> $MARKS}]}
            - {matcher: mcp__notes__*, hooks: [{type: command, command: echo hook-glob >> $MARKS}]}
            - {matcher: mcp__notes, hooks: [{type: command, command: echo hook-server >> $MARKS}]}
            - {matcher: mcp__, hooks: [{type: command, command: echo hook-prefix >> $MARKS}]}

- id: condition
  observe: [hooks]
  idle: [hook-other-rule]
  files:
    .claude/settings.json:
      json:
        hooks:
          PreToolUse:
            - hooks:
                - {type: command, if: Bash(echo *), command: echo hook-rule >> $MARKS}
                - {type: command, if: Bash(git *), command: echo hook-other-rule >> $MARKS}
                - {type: command, if: Bash(echo *)|Bash(git *), command: echo hook-two-rules >> $MARKS}
                - {type: command, if: tool == 'Bash', command: echo hook-expression >> $MARKS}
            - {if: Bash(git *), hooks: [{type: command, command: echo hook-on-the-group >> $MARKS}]}
          Stop:
            - hooks: [{type: command, if: Bash(echo *), command: echo hook-without-a-tool >> $MARKS}]

- id: condition-forms
  observe: [hooks]
  files:
    .claude/settings.json:
      json:
        hooks:
          PostToolUse:
            - hooks:
                - {type: command, if: Bash, command: echo hook-name >> $MARKS}
                - {type: command, if: "", command: echo hook-empty >> $MARKS}
                - {type: command, if: "Bash(echo:*)", command: echo hook-prefix >> $MARKS}
                - {type: command, if: Write(*.txt), command: echo hook-path >> $MARKS}
                - {type: command, if: Write|Edit, command: echo hook-two-names >> $MARKS}
                - {type: command, if: Write(*.txt)|Edit(*.txt), command: echo hook-two-paths >> $MARKS}
                - {type: command, if: Bash(echo *) || Bash(git *), command: echo hook-or >> $MARKS}
                - {type: command, if: Bash(echo *) or Bash(git *), command: echo hook-word >> $MARKS}
                - {type: command, if: "Bash(echo *), Bash(git *)", command: echo hook-comma >> $MARKS}
                - {type: command, if: "tool_input.command matches 'echo'", command: echo hook-matches >> $MARKS}
          SessionStart:
            - hooks:
                - {type: command, if: Bash, command: echo hook-at-start >> $MARKS}
                - {type: command, if: "", command: echo hook-empty-at-start >> $MARKS}
          UserPromptSubmit: [{hooks: [{type: command, if: Bash, command: echo hook-at-prompt >> $MARKS}]}]

- id: tool-matcher-without-a-tool
  observe: [hooks]
  files:
    .claude/settings.json: {json: {hooks: {<<event>>: [{matcher: Write|Edit, hooks: [*a]}, {hooks: [{type: command, command: echo hook-ok >> $MARKS}]}]}}}
  matrix:
    event: [SessionStart, SessionEnd]

- id: group
  observe: [hooks, settings]
  files:
    .claude/settings.json:
      json:
        permissions: *probe
        hooks: {SessionStart: &sound [{hooks: [&ok {type: command, command: echo hook-ok >> $MARKS}]}], <<event>>: <<value>>}
  matrix:
    event: &events [PreToolUse, PostToolUse]
    value:
      "null": null
      text: echo hook-a >> $MARKS
      no-list: {hooks: [*a]}
      item-text: [echo hook-a >> $MARKS]
      flat: [*a]
      flat-beside-sound: [*a, {hooks: [&b {type: command, command: echo hook-b >> $MARKS}]}]
      hooks-object: [{hooks: *a}]
      hooks-empty: [{hooks: []}]
      matcher-null: [{matcher: null, hooks: [*a]}]
      matcher-list: [{matcher: [Read], hooks: [*a]}]
      matcher-object: [{matcher: {tools: [Read]}, hooks: [*a]}]
      unknown-key: [{description: a, hooks: [*a]}]

- id: handler
  observe: [hooks, settings]
  files:
    .claude/settings.json: {json: {permissions: *probe, hooks: {<<event>>: [{hooks: [<<value>>, *ok]}]}}}
  matrix:
    event: *events
    value:
      text: echo hook-a >> $MARKS
      no-type: {command: echo hook-a >> $MARKS}
      unknown-type: {<<: *a, type: shell}
      no-command: {type: command, bash: echo hook-a >> $MARKS}
      command-list: {type: command, command: [echo hook-a >> $MARKS]}
      unknown-key: {<<: *a, description: a, env: {A: b}}
      timeout: {<<: *a, timeout: 2.5}
      timeout-text: {<<: *a, timeout: "5"}
      timeout-zero: {<<: *a, timeout: 0}
      async-text: {<<: *a, async: "true"}
      once-text: {<<: *a, once: "true"}
      shell-unknown: {<<: *a, shell: zsh}
      args-text: {<<: *a, args: a}
      if-list: {<<: *a, if: [Read]}
      status-number: {<<: *a, statusMessage: 1}
      failure-unknown: {<<: *a, onFailure: warn}
      prompt-missing: {<<: *a, type: prompt}
      agent-prompt-missing: {type: agent, agent: a}
      http-no-url: {type: http, url: /hook}
      tool-no-server: {type: mcp_tool, tool: a}

- id: shape
  observe: [hooks, settings]
  files: {.claude/settings.json: {json: <<value>>}}
  matrix:
    value:
      "null": {permissions: *probe, hooks: null}
      path: {permissions: *probe, hooks: ./hooks.json}
      empty-list: {permissions: *probe, hooks: []}
      list: {permissions: *probe, hooks: [{event: Stop, command: echo hook-a >> $MARKS}]}
      one-group: {permissions: *probe, hooks: {matcher: Read, hooks: [*a]}}
      comment: {permissions: *probe, hooks: {_comment: a, Stop: *sound}}
      wrapped-twice: {permissions: *probe, hooks: {hooks: {Stop: *sound}}}
      guard-wrapped-twice: {permissions: *probe, hooks: {hooks: {PreToolUse: *sound}}}
      outside: {permissions: *probe, Stop: *sound}
      guard-outside: {permissions: *probe, PreToolUse: *sound}
      guard-under-another-key: {permissions: *probe, disabledHooks: {PreToolUse: *sound}}
      other-under-another-key: {permissions: *probe, disabledHooks: {Stop: *sound}}
      flat-permission-request: {permissions: *probe, hooks: {PermissionRequest: [*a], Stop: *sound}}
      flat-skill-shell: {permissions: *probe, hooks: {PreSkillShellCommand: [*a], Stop: *sound}}
      all-disabled: {permissions: *probe, disableAllHooks: true, hooks: {Stop: *sound}}
      void-file: {permissions: *probe, statusLine: ./s.sh, hooks: {Stop: *sound}}

- id: command
  observe: [hooks]
  files:
    run.sh: {text: "#!/bin/sh\n", executable: true}
    plain.sh: "#!/bin/sh\n"
    .claude/settings.json:
      json:
        hooks:
          Stop:
            - hooks:
                - {type: command, command: './run.sh && echo hook-relative >> $MARKS'}
                - {type: command, command: '"$CLAUDE_PROJECT_DIR"/run.sh && echo hook-project >> $MARKS'}
                - {type: command, command: './plain.sh && echo hook-not-executable >> $MARKS'}
                - {type: command, command: 'echo hook-plugin-root >> $MARKS # ${CLAUDE_PLUGIN_ROOT}'}

- id: quoting
  observe: [hooks]
  files:
    run.sh: {text: "#!/bin/sh\n", executable: true}
    .claude/settings.json:
      json:
        hooks:
          Stop:
            - hooks:
                - {type: command, command: "'$CLAUDE_PROJECT_DIR/run.sh' && echo hook-single >> $MARKS"}
                - {type: command, command: "sh '${CLAUDE_PROJECT_DIR}'/run.sh && echo hook-single-braces >> $MARKS"}
                - {type: command, command: "sh -c '$CLAUDE_PROJECT_DIR/run.sh' && echo hook-inner-shell >> $MARKS"}
                - {type: command, command: "sh gone.sh && echo hook-missing >> $MARKS"}
                - {type: command, command: "./run.sh && echo hook-cwd-is-no-key >> $MARKS", cwd: gone}

- id: variable
  observe: [hooks]
  files:
    run.sh: {text: "#!/bin/sh\n", executable: true}
    .claude/settings.json:
      json: {hooks: {Stop: [{hooks: [{type: command, command: '"$<<name>>"/run.sh && echo hook-a >> $MARKS'}]}]}}
  matrix:
    name: [CLAUDE_PROJECT_ROOT, CLAUDE_PROJECT_PATH, CLAUDE_WORKSPACE_DIR, CLAUDE_WORKING_DIR, CLAUDE_PLUGIN_DIR, CLAUDE_SKILL_DIR]

- id: without-a-shell
  observe: [hooks]
  files:
    run.sh: "echo $1 >> $MARKS\n"
    .claude/settings.json:
      json:
        hooks:
          Stop:
            - hooks:
                - {type: command, command: sh, args: ["${CLAUDE_PROJECT_DIR}/run.sh", hook-braces]}
                - {type: command, command: sh, args: [$CLAUDE_PROJECT_DIR/run.sh, hook-no-braces]}
                - {type: command, command: sh, args: [run.sh, hook-relative]}
                - {type: command, command: sh, args: [gone.sh, hook-missing]}

- id: frontmatter
  observe: [hooks, agents, skills]
  how: <<file.how>>
  files: {<<file.path>>: "---\nname: a\ndescription: <<mark>> job\nhooks: <<hooks>>\n---\nText.\n"}
  matrix:
    file:
      subagent: {path: .claude/agents/a.md, how: {agent: a}}
      skill: {path: .claude/skills/a/SKILL.md, how: {skill: a}}
    hooks:
      sound: {PreToolUse: *sound, Stop: [{hooks: [*a]}]}
      flat-guard: {PreToolUse: [*a], PostToolUse: *sound}
      flat-other: {Stop: [*a], PostToolUse: *sound}
      unknown-event: {pre: [{hooks: [*a]}], PostToolUse: *sound}

- id: frontmatter-turned-off
  observe: [hooks]
  how: {skill: a}
  files:
    .claude/settings.json: {json: {disableAllHooks: true}}
    .claude/skills/a/SKILL.md: "---\ndescription: A job\nhooks: {Stop: [{hooks: [{type: command, command: echo hook-a >> $MARKS}]}]}\n---\n"

- id: frontmatter-of-a-plugin
  observe: [hooks, agents, skills]
  how: <<file.how>>
  files: {<<file.path>>: "---\nname: a\ndescription: <<mark>> job\nhooks: <<hooks>>\n---\nText.\n"}
  matrix:
    file:
      subagent: {path: kit/agents/a.md, how: {plugin: kit, agent: "kit:a"}}
      skill: {path: kit/skills/a/SKILL.md, how: {plugin: kit, skill: "kit:a"}}
    hooks:
      sound: {PreToolUse: *sound}
      flat-guard: {PreToolUse: [*a]}

- id: more-keys
  observe: [hooks, settings]
  files:
    .claude/settings.json: {json: {permissions: *probe, hooks: {PreToolUse: [{matcher: Other, hooks: [<<handler>>]}], Stop: *sound}}}
  matrix:
    handler:
      rewake-text: {type: command, command: "true", asyncRewake: "true"}
      model-number: {type: prompt, prompt: a, model: 5}
      agent-model-number: {type: agent, prompt: a, model: 5}
      prompt-once-text: {type: prompt, prompt: a, once: "true"}
      variables-text: {type: http, url: "http://127.0.0.1:9", allowedEnvVars: A}
      input-text: {type: mcp_tool, server: a, tool: b, input: a}

- id: frontmatter-script
  observe: [hooks]
  how: <<file.how>>
  files:
    <<file.path>>: "---\nname: a\ndescription: A job\nhooks:\n  PreToolUse:\n    - hooks:\n        - type: command\n          command: '<<command>> && echo hook-a >> $MARKS'\n---\nText.\n"
    scripts/check.sh: "true\n"
    <<file.home>>/scripts/own.sh: "true\n"
  matrix:
    file:
      subagent: {path: .claude/agents/a.md, home: .claude/agents, how: {agent: a}}
      skill: {path: .claude/skills/a/SKILL.md, home: .claude/skills/a, how: {skill: a}}
      plugin: {path: kit/skills/a/SKILL.md, home: kit, how: {plugin: kit, skill: "kit:a"}}
    command:
      project: sh "$CLAUDE_PROJECT_DIR/scripts/check.sh"
      relative: sh ./scripts/check.sh
      own-relative: sh ./scripts/own.sh
      plugin-root: sh "${CLAUDE_PLUGIN_ROOT}/scripts/own.sh"
      skill-dir: sh "${CLAUDE_SKILL_DIR}/scripts/own.sh"

- id: session-matcher
  observe: [hooks]
  files: {.claude/settings.json: {json: {hooks: {SessionStart: [{matcher: <<matcher>>, hooks: [*a]}]}}}}
  matrix:
    matcher: {part: start, capital: Startup, event: SessionStart, beside-a-value: new|startup, pattern: start.*}

- id: matcher-with-more-than-a-name
  observe: [hooks]
  files: {.claude/settings.json: {json: {hooks: {PreToolUse: [{matcher: <<matcher>>, hooks: [*a]}]}}}}
  matrix:
    matcher: {colon: "Bash:echo", any-ending: Bash.*, command-or-name: Bash.*echo|Read, three-in-slashes: /Edit|Write|Glob/}
