# Written by `python -m conformance`. Do not edit.
version: 2.1.358
trees:
  claude/servers/entry/always-load-text: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/args-number: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/args-text: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/command-list: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/command-with-arguments: {.: {starts: true, servers: [a, ok]}}
  claude/servers/entry/disabled: {.: {starts: true, servers: [a, ok]}}
  claude/servers/entry/empty-command: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/empty-url: {.: {starts: true, servers: [a, ok]}}
  claude/servers/entry/env-list: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/env-null: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/env-number: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/headers-number: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/http: {.: {starts: true, servers: [a, ok]}}
  claude/servers/entry/http-with-command: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/no-command: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/no-type: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/no-url: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/null: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/oauth-boolean: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/oauth-scopes-list: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/sse: {.: {starts: true, servers: [a, ok]}}
  claude/servers/entry/stdio: {.: {starts: true, servers: [a, ok]}}
  claude/servers/entry/streamable-http: {.: {starts: true, servers: [a, ok]}}
  claude/servers/entry/text: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/timeout-fraction: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/timeout-text: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/timeout-zero: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/tools-names: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/transport: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/type-camel-case: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/type-local: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/type-remote: {.: {starts: true, servers: [ok]}}
  claude/servers/entry/unknown-keys: {.: {starts: true, servers: [a, ok]}}
  claude/servers/entry/unset-variable: {.: {starts: true, servers: [a, ok]}}
  claude/servers/entry/url-variable: {.: {starts: true, servers: [a, ok]}}
  claude/servers/entry/ws: {.: {starts: true, servers: [a, ok]}}
  claude/servers/file-of-a-plugin/bom: {.: {starts: true, servers: [], plugins: [kit]}}
  claude/servers/file-of-a-plugin/comment: {.: {starts: true, servers: [], plugins: [kit]}}
  claude/servers/file-of-a-plugin/list: {.: {starts: true, servers: ['0'], plugins: [kit]}}
  claude/servers/file-of-a-plugin/servers: {.: {starts: true, servers: [], plugins: [kit]}}
  claude/servers/file-of-a-plugin/trailing-comma: {.: {starts: true, servers: [], plugins: [kit]}}
  claude/servers/file-of-a-plugin/unknown-key: {.: {starts: true, servers: [a], plugins: [kit]}}
  claude/servers/file-of-a-plugin/unwrapped: {.: {starts: true, servers: [a], plugins: [kit]}}
  claude/servers/file/bom: {.: {starts: true, servers: [a]}}
  claude/servers/file/comment: {.: {starts: true, servers: []}}
  claude/servers/file/list: {.: {starts: true, servers: []}}
  claude/servers/file/servers: {.: {starts: true, servers: []}}
  claude/servers/file/trailing-comma: {.: {starts: true, servers: []}}
  claude/servers/file/unknown-key: {.: {starts: true, servers: [a]}}
  claude/servers/file/unwrapped: {.: {starts: true, servers: []}}
  claude/servers/linked: {.: {starts: true, servers: [a]}}
  claude/servers/name: {.: {starts: true, servers: ['@a/b', My Server, a.b]}}
  claude/servers/place:
    .: {starts: true, servers: [root]}
    api: {starts: true, servers: [nested, root]}
  claude/servers/settings/disabled: {.: {starts: true, servers: [b]}}
  claude/servers/settings/enabled: {.: {starts: true, servers: [a, b]}}
  claude/servers/settings/enabled-and-disabled: {.: {starts: true, servers: [b]}}
  claude/servers/wrong-type/client: {.: {starts: true, servers: []}}
  claude/servers/wrong-type/helper: {.: {starts: true, servers: []}}
  claude/servers/wrong-type/metadata-url: {.: {starts: true, servers: []}}
  claude/servers/wrong-type/oauth-flag: {.: {starts: true, servers: []}}
  claude/servers/wrong-type/sound: {.: {starts: true, servers: [ncd8312c2]}}
