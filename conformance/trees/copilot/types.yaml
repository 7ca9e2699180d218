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
          timeout-zero: {command: "true", timeout: 0}
          sound-described: {command: "true", timeout: 1000, description: a, autoApprove: []}
          sound-local: {command: "true", deferTools: auto, filterMapping: none, oidc: false}
          sound-filters: {command: "true", filterMapping: {a: none}}
          sound-remote: {type: http, url: "http://127.0.0.1:9/mcp", oauthClientId: a, oauthPublicClient: true, oauthGrantType: authorization_code, auth: false}

- id: entry
  observe: [plugins]
  how: {marketplace: .}
  files:
    .github/plugin/marketplace.json: '{"name": "shop", "owner": {"name": "me"}, "plugins": [{"name": "kit", "source": "./kit", <<keys>>}]}'
    kit/plugin.json: &manifest {json: {name: kit}}
  matrix:
    keys:
      sound: '"keywords": ["a"], "tags": ["a"], "category": "a", "homepage": "http://127.0.0.1:9", "repository": "http://127.0.0.1:9", "license": "a", "author": {"name": "a", "email": "a@shop.test", "url": "http://127.0.0.1:9"}'
      homepage.no-url: '"homepage": "a"'
      repository.no-url: '"repository": "a"'
      author.no-url: '"author": {"name": "a", "url": "a"}'
      author.no-address: '"author": {"name": "a", "email": "a"}'
      sound-strict: '"strict": false'
      sound-paths: '"skills": "./", "agents": ["./"], "commands": ["./"], "hooks": {}, "mcpServers": {}'
      tags: '"tags": "a"'
      category: '"category": ["a"]'
      homepage: '"homepage": 5'
      repository: '"repository": {"type": "git", "url": "a"}'
      license: '"license": {"type": "MIT"}'
      strict: '"strict": "false"'
      author.no-name: '"author": {"email": "a"}'
      author.email: '"author": {"name": "a", "email": 5}'
      skills: '"skills": [{"name": "a"}]'
      agents: '"agents": [{"name": "a"}]'
      commands: '"commands": [{"name": "a"}]'
      hooks: '"hooks": ["a.json"]'
      mcpServers: '"mcpServers": ["a.json"]'

- id: marketplace
  observe: [plugins]
  how: {marketplace: .}
  files:
    .github/plugin/marketplace.json: '{"name": "shop", "plugins": [{"name": "kit", "source": "./kit"}], <<keys>>}'
    kit/plugin.json: *manifest
  matrix:
    keys:
      owner.email: '"owner": {"name": "me", "email": 5}'
      metadata: '"owner": {"name": "me"}, "metadata": "a"'
      metadata.version: '"owner": {"name": "me"}, "metadata": {"version": 1}'
      metadata.description: '"owner": {"name": "me"}, "metadata": {"description": ["a"]}'
