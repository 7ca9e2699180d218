# .mcp.json. Print mode starts a project's servers without asking.
- id: place
  observe: [servers]
  start: [., api]
  files:
    .mcp.json: {json: {mcpServers: {root: &ok {command: "true"}}}}
    api/.mcp.json: {json: {mcpServers: {nested: *ok}}}
    mcp.json: {json: {mcpServers: {no-dot: *ok}}}
    .claude/.mcp.json: {json: {mcpServers: {in-folder: *ok}}}
    .claude/mcp.json: {json: {mcpServers: {in-folder-no-dot: *ok}}}
    .claude.json: {json: {mcpServers: {user-layout: *ok}}}
    .claude/settings.json: {json: {mcpServers: {in-settings: *ok}}}

- id: linked
  observe: [servers]
  files: {.mcp.json: {link: .cursor/mcp.json}, .cursor/mcp.json: {json: {mcpServers: {a: *ok}}}}

- id: file
  observe: [servers]
  files: {.mcp.json: <<text>>}
  matrix:
    text: &texts
      bom: "\uFEFF{\"mcpServers\": {\"a\": {\"command\": \"true\"}}}"
      comment: "// note\n{\"mcpServers\": {\"a\": {\"command\": \"true\"}}}"
      trailing-comma: '{"mcpServers": {"a": {"command": "true"},}}'
      unwrapped: '{"a": {"command": "true"}}'
      servers: '{"servers": {"a": {"command": "true"}}}'
      list: '{"mcpServers": [{"name": "a", "command": "true"}]}'
      unknown-key: '{"$schema": "x", "inputs": [], "mcpServers": {"a": {"command": "true"}}}'

- id: file-of-a-plugin
  observe: [servers, plugins]
  how: {plugin: kit}
  files: {kit/.claude-plugin/plugin.json: {json: {name: kit}}, kit/.mcp.json: <<text>>}
  matrix:
    text: *texts

- id: entry
  observe: [servers]
  files: {.mcp.json: {json: {mcpServers: {ok: *ok, a: <<value>>}}}}
  matrix:
    value:
      stdio: {type: stdio, command: "true", args: [a], env: {A: b}, timeout: 5000}
      text: "true"
      "null": null
      no-command: {args: [a]}
      empty-command: {command: ""}
      command-list: {command: ["true", a]}
      command-with-arguments: {command: true a}
      args-text: {command: "true", args: a}
      args-number: {command: "true", args: [1]}
      env-number: {command: "true", env: {A: 1}}
      env-list: {command: "true", env: [A=b]}
      env-null: {command: "true", env: null}
      timeout-text: {command: "true", timeout: "5"}
      timeout-zero: {command: "true", timeout: 0}
      timeout-fraction: {command: "true", timeout: 1.5}
      always-load-text: {command: "true", alwaysLoad: "true"}
      unknown-keys: {command: "true", cwd: a, description: a, autoApprove: [], tools: ["*"]}
      disabled: {command: "true", disabled: true}
      type-local: {type: local, command: "true"}
      unset-variable: {command: "true", env: {A: "${UNSET}", B: "${UNSET:-b}", C: "${input:c}"}}
      http: {type: http, url: &url "http://127.0.0.1:18080/mcp", headers: {A: b}}
      sse: {type: sse, url: *url}
      ws: {type: ws, url: "ws://127.0.0.1:18080/mcp"}
      streamable-http: {type: streamable-http, url: *url}
      type-camel-case: {type: streamableHttp, url: *url}
      type-remote: {type: remote, url: *url}
      no-type: {url: *url}
      transport: {transport: http, url: *url}
      no-url: {type: http, serverUrl: *url}
      empty-url: {type: http, url: ""}
      url-variable: {type: http, url: "${UNSET}"}
      http-with-command: {type: http, command: "true"}
      headers-number: {type: http, url: *url, headers: {A: 1}}
      tools-names: {type: http, url: *url, tools: ["*"]}
      oauth-boolean: {type: http, url: *url, oauth: true}
      oauth-scopes-list: {type: http, url: *url, oauth: {scopes: [a]}}

- id: name
  observe: [servers]
  files:
    .mcp.json:
      json: {mcpServers: {My Server: *ok, a.b: *ok, "@a/b": *ok, workspace: *ok, claude-in-chrome: *ok, computer-use: *ok}}

- id: settings
  observe: [servers]
  files:
    .mcp.json: {json: {mcpServers: {a: *ok, b: {command: "false"}}}}
    .claude/settings.json: {json: <<value>>}
  matrix:
    value:
      disabled: {disabledMcpjsonServers: [a]}
      enabled: {enabledMcpjsonServers: [a]}
      enabled-and-disabled: {enableAllProjectMcpServers: true, disabledMcpjsonServers: [a]}

- id: wrong-type
  observe: [servers]
  files: {.mcp.json: {json: {mcpServers: {<<n>>: {<<: {type: http, url: "http://127.0.0.1:9/mcp"}, <<value.key>>: <<value.value>>}}}}}
  matrix:
    value:
      helper: {key: headersHelper, value: [a]}
      oauth-flag: {key: oauth, value: true}
      client: {key: oauth, value: {clientId: 5}}
      metadata-url: {key: oauth, value: {authServerMetadataUrl: 5}}
      sound: {key: oauth, value: {clientId: a, callbackPort: 8080}}
