# A wrong type under one key at a time, and then sound values under the same keys.
- id: http
  observe: [servers]
  files: {.pi/mcp.json: '{"mcpServers": {"a": {"url": "http://127.0.0.1:9/mcp", <<keys>>}}}'}
  matrix:
    keys:
      protocol: '"protocol": 5'
      exposure: '"exposure": "other"'
      toolExposure.a: '"toolExposure": {"a": "other"}'
      oauth.clientId: '"oauth": {"clientId": 5}'
      oauth.clientSecret: '"oauth": {"clientSecret": 5}'
      oauth.callbackUrl: '"oauth": {"callbackUrl": 5}'
      oauth.scope: '"oauth": {"scope": 5}'
      oauth.clientName: '"oauth": {"clientName": 5}'
      oauth.clientRegistration: '"oauth": {"clientRegistration": 5}'
      oauth.authServerMetadataUrl: '"oauth": {"authServerMetadataUrl": 5}'
      oauth.callbackPort: '"oauth": {"callbackPort": "50"}'
      sound-others: '"protocol": "auto", "exposure": "codemode", "toolExposure": {"a": "codemode"}, "oauth": {"clientId": "a", "clientSecret": "a", "scope": "a", "clientName": "a", "clientRegistration": "auto", "callbackPort": 50}'
