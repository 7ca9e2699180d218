# Written by `python -m conformance`. Do not edit.
version: 0.177.3
trees:
  codex/servers/entry/approval: {.: {starts: true, servers: [sound, tried]}}
  codex/servers/entry/approval-unknown: {.: {starts: false}}
  codex/servers/entry/args-number: {.: {starts: false}}
  codex/servers/entry/args-text: {.: {starts: false}}
  codex/servers/entry/claude-http: {.: {starts: true, servers: [sound, tried]}}
  codex/servers/entry/command-and-url: {.: {starts: false}}
  codex/servers/entry/command-empty: {.: {starts: true, servers: [sound, tried]}}
  codex/servers/entry/command-list: {.: {starts: false}}
  codex/servers/entry/command-with-headers: {.: {starts: false}}
  codex/servers/entry/command-with-token: {.: {starts: false}}
  codex/servers/entry/command-with-variable-headers: {.: {starts: false}}
  codex/servers/entry/cwd-number: {.: {starts: false}}
  codex/servers/entry/disabled: {.: {starts: true, servers: [sound]}}
  codex/servers/entry/disabled-tools-text: {.: {starts: false}}
  codex/servers/entry/enabled-text: {.: {starts: false}}
  codex/servers/entry/enabled-tools-text: {.: {starts: false}}
  codex/servers/entry/env-list: {.: {starts: false}}
  codex/servers/entry/env-number: {.: {starts: false}}
  codex/servers/entry/env-vars-table: {.: {starts: false}}
  codex/servers/entry/header-number: {.: {starts: false}}
  codex/servers/entry/http: {.: {starts: true, servers: [sound, tried]}}
  codex/servers/entry/missing-program: {.: {starts: true, servers: [sound, tried]}}
  codex/servers/entry/nothing: {.: {starts: false}}
  codex/servers/entry/only-disabled: {.: {starts: false}}
  codex/servers/entry/parallel-text: {.: {starts: false}}
  codex/servers/entry/required-and-missing: {.: {starts: false}}
  codex/servers/entry/required-text: {.: {starts: false}}
  codex/servers/entry/scopes-text: {.: {starts: false}}
  codex/servers/entry/startup-ms-text: {.: {starts: false}}
  codex/servers/entry/startup-timeout-text: {.: {starts: false}}
  codex/servers/entry/stdio: {.: {starts: true, servers: [sound, tried]}}
  codex/servers/entry/tool-approval-unknown: {.: {starts: false}}
  codex/servers/entry/tool-approval-writes: {.: {starts: true, servers: [sound, tried]}}
  codex/servers/entry/tool-as-flag: {.: {starts: false}}
  codex/servers/entry/tool-timeout-text: {.: {starts: false}}
  codex/servers/entry/tools-list: {.: {starts: false}}
  codex/servers/entry/unknown-keys: {.: {starts: true, servers: [sound, tried]}}
  codex/servers/entry/url-not-a-url: {.: {starts: true, servers: [sound, tried]}}
  codex/servers/entry/url-with-args: {.: {starts: false}}
  codex/servers/entry/url-with-cwd: {.: {starts: false}}
  codex/servers/entry/url-with-env: {.: {starts: false}}
  codex/servers/entry/url-with-token: {.: {starts: false}}
  codex/servers/entry/url-with-variables: {.: {starts: false}}
  codex/servers/name/scoped: {.: {starts: true, servers: ['@a/b']}}
  codex/servers/name/space: {.: {starts: true, servers: [my server]}}
  codex/servers/name/unquoted-dot: {.: {starts: false}}
  codex/servers/place:
    .: {starts: true, servers: [off-below, root]}
    api: {starts: true, servers: [nested, root]}
