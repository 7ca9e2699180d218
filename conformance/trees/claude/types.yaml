# A wrong type under one key at a time, and then sound values under the same keys.
- id: setting
  observe: [settings, ignored]
  files: {.claude/settings.json: '{"language": "<<mark>>", <<keys>>}'}
  matrix:
    keys:
      bashOutputMaxChars: '"bashOutputMaxChars": "50"'
      taskOutputMaxChars: '"taskOutputMaxChars": "50"'
      precomputeArmTokens: '"precomputeArmTokens": "50"'
      maxProseWidth: '"maxProseWidth": "50"'
      fiveHourStopPercent: '"fiveHourStopPercent": "50"'
      modelProposedGoals: '"modelProposedGoals": "other"'
      remoteMessageReceipts: '"remoteMessageReceipts": "other"'
      allowClaudeInChromeWithManagedMcp: '"allowClaudeInChromeWithManagedMcp": "true"'
      clawdFileProgressEnabled: '"clawdFileProgressEnabled": "true"'
      responseComparisonEnabled: '"responseComparisonEnabled": "true"'
      skipWorkflowUsageWarning: '"skipWorkflowUsageWarning": "true"'
      modelCatalogPublicKey: '"modelCatalogPublicKey": 5'
      remote.defaultEnvironmentId: '"remote": {"defaultEnvironmentId": 5}'
      remoteTools.allowUnattendedServing: '"remoteTools": {"allowUnattendedServing": "true"}'
      remoteTools.allowWithoutSandbox: '"remoteTools": {"allowWithoutSandbox": "true"}'
      remoteTools.chatTools: '"remoteTools": {"chatTools": "a"}'
      breakReminder.intervalMinutes: '"breakReminder": {"intervalMinutes": "50"}'
      breakReminder.breakThresholdMinutes: '"breakReminder": {"breakThresholdMinutes": "50"}'
      breakReminder.enabled: '"breakReminder": {"enabled": "true"}'
      breakReminder.message: '"breakReminder": {"message": 5}'
      attributionProjectPolicy: '"attributionProjectPolicy": "a"'
      attributionProjectPolicy.default: '"attributionProjectPolicy": {"default": 5}'
      strictKnownMarketplaces: '"strictKnownMarketplaces": "a"'
      strictKnownMarketplaces.repo: '"strictKnownMarketplaces": [{"repo": 5}]'
      strictKnownMarketplaces.url: '"strictKnownMarketplaces": [{"url": 5}]'
      strictKnownMarketplaces.path: '"strictKnownMarketplaces": [{"path": 5}]'
      strictKnownMarketplaces.ref: '"strictKnownMarketplaces": [{"ref": 5}]'
      strictKnownMarketplaces.package: '"strictKnownMarketplaces": [{"package": 5}]'
      strictKnownMarketplaces.version: '"strictKnownMarketplaces": [{"version": 5}]'
      strictKnownMarketplaces.source: '"strictKnownMarketplaces": [{"source": "other"}]'
      strictKnownMarketplaces.sparsePaths: '"strictKnownMarketplaces": [{"sparsePaths": "a"}]'
      strictKnownMarketplaces.skipLfs: '"strictKnownMarketplaces": [{"skipLfs": "true"}]'
      strictKnownMarketplaces.headers: '"strictKnownMarketplaces": [{"headers": "a"}]'
      strictKnownMarketplaces.headers.a: '"strictKnownMarketplaces": [{"headers": {"a": 5}}]'
      blockedMarketplaces: '"blockedMarketplaces": "a"'
      allowedMarketplaces: '"allowedMarketplaces": "a"'
      allowedChannelPlugins: '"allowedChannelPlugins": "a"'
      allowedChannelPlugins.0: '"allowedChannelPlugins": ["a"]'
      allowedChannelPlugins.marketplace: '"allowedChannelPlugins": [{"marketplace": 5, "plugin": "a"}]'
      allowedChannelPlugins.plugin: '"allowedChannelPlugins": [{"marketplace": "a", "plugin": 5}]'
      managedSourcesBehavior: '"managedSourcesBehavior": "other"'
      statusLine.hideVimModeIndicator: '"statusLine": {"type": "command", "command": "a", "hideVimModeIndicator": "true"}'
      pluginConfigs.a.mcpServers: '"pluginConfigs": {"a": {"mcpServers": "a"}}'
      pluginConfigs.a.mcpServers.a: '"pluginConfigs": {"a": {"mcpServers": {"a": "a"}}}'
      pluginConfigs.a.mcpServers.a.a: '"pluginConfigs": {"a": {"mcpServers": {"a": {"a": {"a": 1}}}}}'
      worktree.location: '"worktree": {"location": 5}'
      sandbox.allowNestedUserNamespaces: '"sandbox": {"allowNestedUserNamespaces": "true"}'
      sandbox.allowNewRepositories: '"sandbox": {"allowNewRepositories": "true"}'
      sandbox.allowManagedExcludedCommandsOnly: '"sandbox": {"allowManagedExcludedCommandsOnly": "true"}'
      sandbox.ignoreViolations.a: '"sandbox": {"ignoreViolations": {"a": "a"}}'
      sandbox.ripgrep: '"sandbox": {"ripgrep": "a"}'
      sandbox.ripgrep.command: '"sandbox": {"ripgrep": {"command": 5}}'
      sandbox.ripgrep.args: '"sandbox": {"ripgrep": {"command": "a", "args": "a"}}'
      sandbox.network.trustGitOverSsh: '"sandbox": {"network": {"trustGitOverSsh": "a"}}'
      sandbox.network.allowLocalPorts: '"sandbox": {"network": {"allowLocalPorts": "a"}}'
      sandbox.network.tlsTerminate: '"sandbox": {"network": {"tlsTerminate": "a"}}'
      sandbox.network.tlsTerminate.caCertPath: '"sandbox": {"network": {"tlsTerminate": {"caCertPath": 5}}}'
      sandbox.network.tlsTerminate.caKeyPath: '"sandbox": {"network": {"tlsTerminate": {"caKeyPath": 5}}}'
      sandbox.network.tlsTerminate.excludeDomains: '"sandbox": {"network": {"tlsTerminate": {"excludeDomains": "a"}}}'
      sandbox.network.tlsTerminate.extraCaCertPaths: '"sandbox": {"network": {"tlsTerminate": {"extraCaCertPaths": "a"}}}'
      sandbox.network.tlsTerminate.onlyWhereNeeded: '"sandbox": {"network": {"tlsTerminate": {"onlyWhereNeeded": "true"}}}'
      sandbox.filesystem.allowManagedReadPathsOnly: '"sandbox": {"filesystem": {"allowManagedReadPathsOnly": "true"}}'
      sandbox.filesystem.disabled: '"sandbox": {"filesystem": {"disabled": "true"}}'
      sandbox.credentials.files: '"sandbox": {"credentials": {"files": "a"}}'
      sandbox.credentials.files.0: '"sandbox": {"credentials": {"files": ["a"]}}'
      sandbox.credentials.envVars: '"sandbox": {"credentials": {"envVars": "a"}}'
      sandbox.credentials.envVars.0: '"sandbox": {"credentials": {"envVars": ["a"]}}'
      sandbox.credentials.awsPairs: '"sandbox": {"credentials": {"awsPairs": "a"}}'
      sandbox.credentials.awsPairs.0: '"sandbox": {"credentials": {"awsPairs": ["a"]}}'
      sandbox.credentials.preset: '"sandbox": {"credentials": {"preset": "other"}}'
      sandbox.credentials.allowPlaintextInject: '"sandbox": {"credentials": {"allowPlaintextInject": "true"}}'
      sandbox.credentials.sigv4: '"sandbox": {"credentials": {"sigv4": "a"}}'
      autoMode.classifyAllShell: '"autoMode": {"classifyAllShell": "true"}'
      quietHours.start: '"quietHours": {"start": 5}'
      quietHours.end: '"quietHours": {"end": 5}'
      quietHours.enabled: '"quietHours": {"enabled": "true"}'
      sshConfigs: '"sshConfigs": "a"'
      sshConfigs.id: '"sshConfigs": [{"id": 5, "name": "a", "sshHost": "a"}]'
      sshConfigs.name: '"sshConfigs": [{"id": "a", "name": 5, "sshHost": "a"}]'
      sshConfigs.sshHost: '"sshConfigs": [{"id": "a", "name": "a", "sshHost": 5}]'
      sshConfigs.sshIdentityFile: '"sshConfigs": [{"id": "a", "name": "a", "sshHost": "a", "sshIdentityFile": 5}]'
      sshConfigs.startDirectory: '"sshConfigs": [{"id": "a", "name": "a", "sshHost": "a", "startDirectory": 5}]'
      sshConfigs.sshPort: '"sshConfigs": [{"id": "a", "name": "a", "sshHost": "a", "sshPort": "50"}]'
      extraKnownMarketplaces.a.source: '"extraKnownMarketplaces": {"a": {"source": "a"}}'
      extraKnownMarketplaces.a.source.package: '"extraKnownMarketplaces": {"a": {"source": {"package": 5}}}'
      extraKnownMarketplaces.a.source.version: '"extraKnownMarketplaces": {"a": {"source": {"version": 5}}}'
      extraKnownMarketplaces.a.source.sparsePaths: '"extraKnownMarketplaces": {"a": {"source": {"sparsePaths": "a"}}}'
      extraKnownMarketplaces.a.source.skipLfs: '"extraKnownMarketplaces": {"a": {"source": {"skipLfs": "true"}}}'
      extraKnownMarketplaces.a.source.headers: '"extraKnownMarketplaces": {"a": {"source": {"headers": "a"}}}'
      extraKnownMarketplaces.a.source.headers.a: '"extraKnownMarketplaces": {"a": {"source": {"headers": {"a": 5}}}}'
      extraKnownMarketplaces.a.installLocation: '"extraKnownMarketplaces": {"a": {"source": {}, "installLocation": 5}}'
      permissions.blockFileToolReadsOutsideWorkingDirectories: '"permissions": {"blockFileToolReadsOutsideWorkingDirectories": "true"}'
      permissions.denyInsteadOfPrompting: '"permissions": {"denyInsteadOfPrompting": "true"}'
      permissions.webFetchAllowRulesSkipAsk: '"permissions": {"webFetchAllowRulesSkipAsk": "true"}'
      permissions.workingDirectoriesAsGiven: '"permissions": {"workingDirectoriesAsGiven": "a"}'
      permissions.workingDirectoriesExclude: '"permissions": {"workingDirectoriesExclude": "a"}'
      sound-others: '"bashOutputMaxChars": 50, "taskOutputMaxChars": 50, "precomputeArmTokens": 50, "maxProseWidth": 50, "fiveHourStopPercent": 50, "modelProposedGoals": "auto", "remoteMessageReceipts": "on", "allowClaudeInChromeWithManagedMcp": false, "clawdFileProgressEnabled": false, "responseComparisonEnabled": false, "skipWorkflowUsageWarning": false, "modelCatalogPublicKey": "a", "attributionProjectPolicy": {}, "allowedChannelPlugins": [{"marketplace": "a", "plugin": "a"}], "managedSourcesBehavior": "first-wins", "sshConfigs": [{"id": "a", "name": "a", "sshHost": "a"}]'
      sound-remote: '"remote": {"defaultEnvironmentId": "a"}'
      sound-remoteTools: '"remoteTools": {"allowUnattendedServing": false, "allowWithoutSandbox": false, "chatTools": ["a"]}'
      sound-breakReminder: '"breakReminder": {"intervalMinutes": 50, "breakThresholdMinutes": 50, "enabled": false, "message": "a"}'
      sound-attributionProjectPolicy: '"attributionProjectPolicy": {"default": "a"}'
      sound-allowedChannelPlugins: '"allowedChannelPlugins": [{"marketplace": "a", "plugin": "a"}]'
      sound-statusLine: '"statusLine": {"type": "command", "command": "a", "hideVimModeIndicator": false}'
      sound-pluginConfigs: '"pluginConfigs": {"a": {"mcpServers": {"a": {"a": "a"}}}}'
      sound-worktree: '"worktree": {"location": "a"}'
      sound-sandbox: '"sandbox": {"allowNestedUserNamespaces": false, "allowNewRepositories": false, "allowManagedExcludedCommandsOnly": false, "ignoreViolations": {"a": ["a"]}, "ripgrep": {"command": "a", "args": ["a"]}, "network": {"trustGitOverSsh": ["a"], "allowLocalPorts": [50], "tlsTerminate": {"caCertPath": "a", "caKeyPath": "a", "excludeDomains": ["a"], "extraCaCertPaths": ["a"], "onlyWhereNeeded": false}}, "filesystem": {"allowManagedReadPathsOnly": false, "disabled": false}, "credentials": {"preset": "standard", "allowPlaintextInject": false, "sigv4": {}}}'
      sound-autoMode: '"autoMode": {"classifyAllShell": false}'
      sound-quietHours: '"quietHours": {"start": "09:00", "end": "09:00", "enabled": false}'
      sound-sshConfigs: '"sshConfigs": [{"id": "a", "name": "a", "sshHost": "a", "sshIdentityFile": "a", "startDirectory": "a", "sshPort": 50}]'
      sound-permissions: '"permissions": {"blockFileToolReadsOutsideWorkingDirectories": false, "denyInsteadOfPrompting": false, "webFetchAllowRulesSkipAsk": false, "workingDirectoriesAsGiven": ["a"], "workingDirectoriesExclude": ["a"]}'

- id: http
  observe: [servers]
  files: {.mcp.json: '{"mcpServers": {"a": {"type": "http", "url": "http://127.0.0.1:9/mcp", <<keys>>}}}'}
  matrix:
    keys:
      bareElicitationCapability: '"bareElicitationCapability": "true"'
      discoveryCache: '"discoveryCache": "true"'
      oauth.callbackPort: '"oauth": {"callbackPort": "50"}'
      oauth.authServerMetadataUrl: '"oauth": {"authServerMetadataUrl": 5}'
      tools: '"tools": "a"'
      tools.0: '"tools": ["a"]'
      tools.name: '"tools": [{"name": 5}]'
      tools.permission_policy: '"tools": [{"name": "a", "permission_policy": "other"}]'
      toolPermissions: '"toolPermissions": "a"'
      toolPermissions.a: '"toolPermissions": {"a": "other"}'
      sound-others: '"bareElicitationCapability": false, "discoveryCache": false, "oauth": {"callbackPort": 50}, "tools": [{"name": "a", "permission_policy": "always_allow"}], "toolPermissions": {"a": "allow"}'

- id: plugin
  observe: [plugins]
  how: {plugin: kit}
  files: {kit/.claude-plugin/plugin.json: '{"name": "kit", <<keys>>}', kit/skills/a/SKILL.md: SKILL}
  matrix:
    keys:
      themes: '"themes": 5'
      commands.a.source: '"commands": {"a": {"source": 5}}'
      commands.a.content: '"commands": {"a": {"content": 5}}'
      commands.a.description: '"commands": {"a": {"description": 5}}'
      commands.a.argumentHint: '"commands": {"a": {"argumentHint": 5}}'
      commands.a.model: '"commands": {"a": {"model": 5}}'
      commands.a.allowedTools: '"commands": {"a": {"allowedTools": "a"}}'
      channels: '"channels": "a"'
      channels.0: '"channels": ["a"]'
      channels.server: '"channels": [{"server": 5}]'
      channels.displayName: '"channels": [{"server": "a", "displayName": 5}]'
      channels.userConfig: '"channels": [{"server": "a", "userConfig": "a"}]'
      monitors: '"monitors": 5'
      monitors.0: '"monitors": ["a"]'
      monitors.name: '"monitors": [{"name": 5, "command": "a", "description": "a"}]'
      monitors.command: '"monitors": [{"name": "a", "command": 5, "description": "a"}]'
      monitors.description: '"monitors": [{"name": "a", "command": "a", "description": 5}]'
      monitors.when: '"monitors": [{"name": "a", "command": "a", "description": "a", "when": 5}]'
      experimental.themes: '"experimental": {"themes": 5}'
      experimental.monitors: '"experimental": {"monitors": 5}'
      experimental.monitors.0: '"experimental": {"monitors": ["a"]}'
      experimental.monitors.name: '"experimental": {"monitors": [{"name": 5, "command": "a", "description": "a"}]}'
      experimental.monitors.command: '"experimental": {"monitors": [{"name": "a", "command": 5, "description": "a"}]}'
      experimental.monitors.description: '"experimental": {"monitors": [{"name": "a", "command": "a", "description": 5}]}'
      experimental.monitors.when: '"experimental": {"monitors": [{"name": "a", "command": "a", "description": "a", "when": 5}]}'
      types: '"types": 5'
      userConfig.a.required: '"userConfig": {"a": {"type": "string", "title": "a", "description": "a", "required": "true"}}'
      userConfig.a.multiple: '"userConfig": {"a": {"type": "string", "title": "a", "description": "a", "multiple": "true"}}'
      userConfig.a.sensitive: '"userConfig": {"a": {"type": "string", "title": "a", "description": "a", "sensitive": "true"}}'
      userConfig.a.min: '"userConfig": {"a": {"type": "string", "title": "a", "description": "a", "min": "50"}}'
      userConfig.a.max: '"userConfig": {"a": {"type": "string", "title": "a", "description": "a", "max": "50"}}'
      userConfig.a.default: '"userConfig": {"a": {"type": "string", "title": "a", "description": "a", "default": {"a": 1}}}'
      userConfig.a.options: '"userConfig": {"a": {"type": "string", "title": "a", "description": "a", "options": "a"}}'
      sound-others: '"monitors": [{"name": "a", "command": "a", "description": "a", "when": "always"}]'

- id: lsp
  observe: [lsp]
  how: {plugin: kit}
  files:
    kit/.claude-plugin/plugin.json: {json: {name: kit}}
    kit/.lsp.json: '{"go": {"command": "true", "extensionToLanguage": {".go": "go"}, <<keys>>}}'
  matrix:
    keys:
      startupTimeout: '"startupTimeout": "50"'
      shutdownTimeout: '"shutdownTimeout": "50"'
      requestTimeout: '"requestTimeout": "50"'
      restartOnCrash: '"restartOnCrash": "true"'
      diagnostics: '"diagnostics": "true"'
      transport: '"transport": "other"'
      env: '"env": "a"'
      env.a: '"env": {"a": 5}'
      workspaceFolder: '"workspaceFolder": 5'
      maxRestarts: '"maxRestarts": "50"'
      sound-others: '"startupTimeout": 50, "shutdownTimeout": 50, "requestTimeout": 50, "restartOnCrash": false, "diagnostics": false, "transport": "stdio", "env": {"a": "a"}, "workspaceFolder": "a", "maxRestarts": 50'

- id: hook-command
  observe: [settings]
  files:
    .claude/settings.json: '{"permissions": {"deny": ["WebSearch"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "true", <<keys>>}]}]}}'
  matrix:
    keys:
      holdsTools: '"holdsTools": "true"'
      rewakeMessage: '"rewakeMessage": 5'
      rewakeSummary: '"rewakeSummary": 5'
      sound-others: '"holdsTools": false, "rewakeMessage": "a", "rewakeSummary": "a"'

- id: hook-prompt
  observe: [settings]
  files:
    .claude/settings.json: '{"permissions": {"deny": ["WebSearch"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "prompt", "prompt": "Check", <<keys>>}]}]}}'
  matrix:
    keys:
      continueOnBlock: '"continueOnBlock": "true"'
      sound-others: '"continueOnBlock": false'

- id: hook-http
  observe: [settings]
  files:
    .claude/settings.json: '{"permissions": {"deny": ["WebSearch"]}, "hooks": {"PreToolUse": [{"hooks": [{"type": "http", "url": "http://127.0.0.1:9/mcp", <<keys>>}]}]}}'
  matrix:
    keys:
      onFailure: '"onFailure": "other"'
      sound-others: '"onFailure": "continue"'
