# Written by `python -m conformance`. Do not edit.
version: 2.1.358
trees:
  claude/types/hook-command/holdsTools: {.: {starts: true, settings: []}}
  claude/types/hook-command/rewakeMessage: {.: {starts: true, settings: []}}
  claude/types/hook-command/rewakeSummary: {.: {starts: true, settings: []}}
  claude/types/hook-command/sound-others: {.: {starts: true, settings: [.claude/settings.json]}}
  claude/types/hook-http/onFailure: {.: {starts: true, settings: []}}
  claude/types/hook-http/sound-others: {.: {starts: true, settings: [.claude/settings.json]}}
  claude/types/hook-prompt/continueOnBlock: {.: {starts: true, settings: []}}
  claude/types/hook-prompt/sound-others: {.: {starts: true, settings: [.claude/settings.json]}}
  claude/types/http/bareElicitationCapability: {.: {starts: true, servers: []}}
  claude/types/http/discoveryCache: {.: {starts: true, servers: []}}
  claude/types/http/oauth.authServerMetadataUrl: {.: {starts: true, servers: []}}
  claude/types/http/oauth.callbackPort: {.: {starts: true, servers: []}}
  claude/types/http/sound-others: {.: {starts: true, servers: [a]}}
  claude/types/http/toolPermissions: {.: {starts: true, servers: []}}
  claude/types/http/toolPermissions.a: {.: {starts: true, servers: []}}
  claude/types/http/tools: {.: {starts: true, servers: []}}
  claude/types/http/tools.0: {.: {starts: true, servers: []}}
  claude/types/http/tools.name: {.: {starts: true, servers: []}}
  claude/types/http/tools.permission_policy: {.: {starts: true, servers: []}}
  claude/types/lsp/diagnostics: {.: {starts: true, lsp: []}}
  claude/types/lsp/env: {.: {starts: true, lsp: []}}
  claude/types/lsp/env.a: {.: {starts: true, lsp: []}}
  claude/types/lsp/maxRestarts: {.: {starts: true, lsp: []}}
  claude/types/lsp/requestTimeout: {.: {starts: true, lsp: []}}
  claude/types/lsp/restartOnCrash: {.: {starts: true, lsp: []}}
  claude/types/lsp/shutdownTimeout: {.: {starts: true, lsp: []}}
  claude/types/lsp/sound-others: {.: {starts: true, lsp: [kit]}}
  claude/types/lsp/startupTimeout: {.: {starts: true, lsp: []}}
  claude/types/lsp/transport: {.: {starts: true, lsp: []}}
  claude/types/lsp/workspaceFolder: {.: {starts: true, lsp: []}}
  claude/types/plugin/channels: {.: {starts: true, plugins: []}}
  claude/types/plugin/channels.0: {.: {starts: true, plugins: []}}
  claude/types/plugin/channels.displayName: {.: {starts: true, plugins: []}}
  claude/types/plugin/channels.server: {.: {starts: true, plugins: []}}
  claude/types/plugin/channels.userConfig: {.: {starts: true, plugins: []}}
  claude/types/plugin/commands.a.allowedTools: {.: {starts: true, plugins: []}}
  claude/types/plugin/commands.a.argumentHint: {.: {starts: true, plugins: []}}
  claude/types/plugin/commands.a.content: {.: {starts: true, plugins: []}}
  claude/types/plugin/commands.a.description: {.: {starts: true, plugins: []}}
  claude/types/plugin/commands.a.model: {.: {starts: true, plugins: []}}
  claude/types/plugin/commands.a.source: {.: {starts: true, plugins: []}}
  claude/types/plugin/experimental.monitors: {.: {starts: true, plugins: []}}
  claude/types/plugin/experimental.monitors.0: {.: {starts: true, plugins: []}}
  claude/types/plugin/experimental.monitors.command: {.: {starts: true, plugins: []}}
  claude/types/plugin/experimental.monitors.description: {.: {starts: true, plugins: []}}
  claude/types/plugin/experimental.monitors.name: {.: {starts: true, plugins: []}}
  claude/types/plugin/experimental.monitors.when: {.: {starts: true, plugins: []}}
  claude/types/plugin/experimental.themes: {.: {starts: true, plugins: []}}
  claude/types/plugin/monitors: {.: {starts: true, plugins: []}}
  claude/types/plugin/monitors.0: {.: {starts: true, plugins: []}}
  claude/types/plugin/monitors.command: {.: {starts: true, plugins: []}}
  claude/types/plugin/monitors.description: {.: {starts: true, plugins: []}}
  claude/types/plugin/monitors.name: {.: {starts: true, plugins: []}}
  claude/types/plugin/monitors.when: {.: {starts: true, plugins: []}}
  claude/types/plugin/sound-others: {.: {starts: true, plugins: [kit]}}
  claude/types/plugin/themes: {.: {starts: true, plugins: []}}
  claude/types/plugin/types: {.: {starts: true, plugins: []}}
  claude/types/plugin/userConfig.a.default: {.: {starts: true, plugins: []}}
  claude/types/plugin/userConfig.a.max: {.: {starts: true, plugins: []}}
  claude/types/plugin/userConfig.a.min: {.: {starts: true, plugins: []}}
  claude/types/plugin/userConfig.a.multiple: {.: {starts: true, plugins: []}}
  claude/types/plugin/userConfig.a.options: {.: {starts: true, plugins: []}}
  claude/types/plugin/userConfig.a.required: {.: {starts: true, plugins: []}}
  claude/types/plugin/userConfig.a.sensitive: {.: {starts: true, plugins: []}}
  claude/types/setting/allowClaudeInChromeWithManagedMcp: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/allowedChannelPlugins: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/allowedChannelPlugins.0: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/allowedChannelPlugins.marketplace: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/allowedChannelPlugins.plugin: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/allowedMarketplaces: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/attributionProjectPolicy: {.: {starts: true, settings: [.claude/settings.json], ignored: [attributionProjectPolicy]}}
  claude/types/setting/attributionProjectPolicy.default: {.: {starts: true, settings: [.claude/settings.json], ignored: [attributionProjectPolicy]}}
  claude/types/setting/autoMode.classifyAllShell: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/bashOutputMaxChars: {.: {starts: true, settings: [.claude/settings.json], ignored: [bashOutputMaxChars]}}
  claude/types/setting/blockedMarketplaces: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/breakReminder.breakThresholdMinutes: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/breakReminder.enabled: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/breakReminder.intervalMinutes: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/breakReminder.message: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/clawdFileProgressEnabled: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/extraKnownMarketplaces.a.installLocation: {.: {starts: true, settings: [.claude/settings.json], ignored: [extraKnownMarketplaces.a]}}
  claude/types/setting/extraKnownMarketplaces.a.source: {.: {starts: true, settings: [.claude/settings.json], ignored: [extraKnownMarketplaces.a]}}
  claude/types/setting/extraKnownMarketplaces.a.source.headers: {.: {starts: true, settings: [.claude/settings.json], ignored: [extraKnownMarketplaces.a]}}
  claude/types/setting/extraKnownMarketplaces.a.source.headers.a: {.: {starts: true, settings: [.claude/settings.json], ignored: [extraKnownMarketplaces.a]}}
  claude/types/setting/extraKnownMarketplaces.a.source.package: {.: {starts: true, settings: [.claude/settings.json], ignored: [extraKnownMarketplaces.a]}}
  claude/types/setting/extraKnownMarketplaces.a.source.skipLfs: {.: {starts: true, settings: [.claude/settings.json], ignored: [extraKnownMarketplaces.a]}}
  claude/types/setting/extraKnownMarketplaces.a.source.sparsePaths: {.: {starts: true, settings: [.claude/settings.json], ignored: [extraKnownMarketplaces.a]}}
  claude/types/setting/extraKnownMarketplaces.a.source.version: {.: {starts: true, settings: [.claude/settings.json], ignored: [extraKnownMarketplaces.a]}}
  claude/types/setting/fiveHourStopPercent: {.: {starts: true, settings: [.claude/settings.json], ignored: [fiveHourStopPercent]}}
  claude/types/setting/managedSourcesBehavior: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/maxProseWidth: {.: {starts: true, settings: [.claude/settings.json], ignored: [maxProseWidth]}}
  claude/types/setting/modelCatalogPublicKey: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/modelProposedGoals: {.: {starts: true, settings: [.claude/settings.json], ignored: [modelProposedGoals]}}
  claude/types/setting/permissions.blockFileToolReadsOutsideWorkingDirectories: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/permissions.denyInsteadOfPrompting: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/permissions.webFetchAllowRulesSkipAsk: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/permissions.workingDirectoriesAsGiven: {.: {starts: true, settings: [.claude/settings.json], ignored: [permissions.workingDirectoriesAsGiven]}}
  claude/types/setting/permissions.workingDirectoriesExclude: {.: {starts: true, settings: [.claude/settings.json], ignored: [permissions.workingDirectoriesExclude]}}
  claude/types/setting/pluginConfigs.a.mcpServers: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/pluginConfigs.a.mcpServers.a: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/pluginConfigs.a.mcpServers.a.a: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/precomputeArmTokens: {.: {starts: true, settings: [.claude/settings.json], ignored: [precomputeArmTokens]}}
  claude/types/setting/quietHours.enabled: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/quietHours.end: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/quietHours.start: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/remote.defaultEnvironmentId: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/remoteMessageReceipts: {.: {starts: true, settings: [.claude/settings.json], ignored: [remoteMessageReceipts]}}
  claude/types/setting/remoteTools.allowUnattendedServing: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/remoteTools.allowWithoutSandbox: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/remoteTools.chatTools: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/responseComparisonEnabled: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.allowManagedExcludedCommandsOnly: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.allowNestedUserNamespaces: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.allowNewRepositories: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.credentials.allowPlaintextInject: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.credentials.awsPairs: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.credentials.awsPairs.0: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.credentials.envVars: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.credentials.envVars.0: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.credentials.files: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.credentials.files.0: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.credentials.preset: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.credentials.sigv4: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.filesystem.allowManagedReadPathsOnly: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.filesystem.disabled: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.ignoreViolations.a: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.network.allowLocalPorts: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.network.tlsTerminate: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.network.tlsTerminate.caCertPath: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.network.tlsTerminate.caKeyPath: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.network.tlsTerminate.excludeDomains: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.network.tlsTerminate.extraCaCertPaths: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.network.tlsTerminate.onlyWhereNeeded: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.network.trustGitOverSsh: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.ripgrep: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.ripgrep.args: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sandbox.ripgrep.command: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/skipWorkflowUsageWarning: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sound-allowedChannelPlugins: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/types/setting/sound-attributionProjectPolicy: {.: {starts: true, settings: [.claude/settings.json], ignored: [attributionProjectPolicy]}}
  claude/types/setting/sound-autoMode: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/types/setting/sound-breakReminder: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/types/setting/sound-others: {.: {starts: true, settings: [.claude/settings.json], ignored: [attributionProjectPolicy]}}
  claude/types/setting/sound-permissions: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/types/setting/sound-pluginConfigs: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/types/setting/sound-quietHours: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/types/setting/sound-remote: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/types/setting/sound-remoteTools: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/types/setting/sound-sandbox: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/types/setting/sound-sshConfigs: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/types/setting/sound-statusLine: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/types/setting/sound-worktree: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/types/setting/sshConfigs: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sshConfigs.id: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sshConfigs.name: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sshConfigs.sshHost: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sshConfigs.sshIdentityFile: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sshConfigs.sshPort: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/sshConfigs.startDirectory: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/statusLine.hideVimModeIndicator: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/strictKnownMarketplaces: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/strictKnownMarketplaces.headers: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/strictKnownMarketplaces.headers.a: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/strictKnownMarketplaces.package: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/strictKnownMarketplaces.path: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/strictKnownMarketplaces.ref: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/strictKnownMarketplaces.repo: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/strictKnownMarketplaces.skipLfs: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/strictKnownMarketplaces.source: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/strictKnownMarketplaces.sparsePaths: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/strictKnownMarketplaces.url: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/strictKnownMarketplaces.version: {.: {starts: true, settings: [], ignored: []}}
  claude/types/setting/taskOutputMaxChars: {.: {starts: true, settings: [.claude/settings.json], ignored: [taskOutputMaxChars]}}
  claude/types/setting/worktree.location: {.: {starts: true, settings: [.claude/settings.json], ignored: [worktree.location]}}
