# A wrong type under one key of each server.
- id: server
  observe: [servers]
  files:
    .github/mcp.json:
      json:
        mcpServers:
          sound: {command: "true", cwd: ., disabled: false}
          cwd-number: {command: "true", cwd: 5}
          disabled-text: {command: "true", disabled: "false"}
          defer-flag: {command: "true", deferTools: true}
          filter-number: {command: "true", filterMapping: 5}
          client-number: {type: http, url: "http://127.0.0.1:9/mcp", oauthClientId: 5}
          public-text: {type: http, url: "http://127.0.0.1:9/mcp", oauthPublicClient: "true"}
          grant-other: {type: http, url: "http://127.0.0.1:9/mcp", oauthGrantType: other}
          auth-text: {type: http, url: "http://127.0.0.1:9/mcp", auth: a}
          oidc-text: {command: "true", oidc: a}
          sound-local: {command: "true", deferTools: auto, filterMapping: none, oidc: false}
          sound-filters: {command: "true", filterMapping: {a: none}}
          sound-remote: {type: http, url: "http://127.0.0.1:9/mcp", oauthClientId: a, oauthPublicClient: true, oauthGrantType: authorization_code, auth: false}
