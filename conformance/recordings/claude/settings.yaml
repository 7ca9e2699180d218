# Written by `python -m conformance`. Do not edit.
version: 2.1.358
trees:
  claude/settings/a-number-in-sandbox/allowAppleEvents: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number-in-sandbox/credentials: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number-in-sandbox/enableWeakerNestedSandbox: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number-in-sandbox/enableWeakerNetworkIsolation: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number-in-sandbox/failIfUnavailable: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number-in-sandbox/ignoreViolations: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number-in-sandbox/ripgrep: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/additionalMarketplaces: {.: {starts: true, settings: [.claude/settings.json], ignored: [additionalMarketplaces]}}
  claude/settings/a-number/allowManagedHooksOnly: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/allowManagedMcpServersOnly: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/allowedChannelPlugins: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/allowedMarketplaces: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/allowedProviders: {.: {starts: true, settings: [.claude/settings.json], ignored: [allowedProviders]}}
  claude/settings/a-number/apiKeyHelper: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/appendPlugins: {.: {starts: true, settings: [.claude/settings.json], ignored: [appendPlugins]}}
  claude/settings/a-number/autoMemoryEnabled: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/autoScrollEnabled: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/availableModels: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/awsAuthRefresh: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/disableReplyCheck: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/disableSkillShellExecution: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/disableWorkflows: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/disabledMcpjsonServers: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/downloadsMirrorUrl: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/emojiCompletionEnabled: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/enableWorkflows: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/fastModePerSessionOptIn: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/fileCheckpointingEnabled: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/forceLoginGatewayUrl: {.: {starts: true, settings: [.claude/settings.json], ignored: [forceLoginGatewayUrl]}}
  claude/settings/a-number/httpHookAllowedEnvVars: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/inputNeededNotifEnabled: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/keybindingFlavor: {.: {starts: true, settings: [.claude/settings.json], ignored: [keybindingFlavor]}}
  claude/settings/a-number/outputStyle: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/pluginRedirects: {.: {starts: true, settings: [.claude/settings.json], ignored: [pluginRedirects]}}
  claude/settings/a-number/precomputeCompactionEnabled: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/prependPlugins: {.: {starts: true, settings: [.claude/settings.json], ignored: [prependPlugins]}}
  claude/settings/a-number/processWrapper: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/proxyAuthHelper: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/requiredMinimumVersion: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/showMessageTimestamps: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/showThinkingSummaries: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/strictPluginOnlyCustomization: {.: {starts: true, settings: [.claude/settings.json], ignored: [strictPluginOnlyCustomization]}}
  claude/settings/a-number/switchModelsOnFlag: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/syncClaudeAiPlugins: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/terminalTitleFromRename: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/todoFeatureEnabled: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/a-number/vimInsertModeRemaps: {.: {starts: true, settings: [.claude/settings.json], ignored: [vimInsertModeRemaps]}}
  claude/settings/known-marketplace/path-list: {.: {starts: true, settings: [.claude/settings.json], ignored: [extraKnownMarketplaces.a]}}
  claude/settings/known-marketplace/ref-number: {.: {starts: true, settings: [.claude/settings.json], ignored: [extraKnownMarketplaces.a]}}
  claude/settings/known-marketplace/repo-number: {.: {starts: true, settings: [.claude/settings.json], ignored: [extraKnownMarketplaces.a]}}
  claude/settings/known-marketplace/sound: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/known-marketplace/url-number: {.: {starts: true, settings: [.claude/settings.json], ignored: [extraKnownMarketplaces.a]}}
  claude/settings/linked: {.: {starts: true, settings: [config/claude.json]}}
  claude/settings/misplaced: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/agentPushNotifEnabled: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/allowAllClaudeAiMcps: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/allowManagedPermissionRulesOnly: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/allowNestedModelAccessUnderForceLogin: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/alwaysThinkingEnabled: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/autoCompactEnabled: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/autoContinueAtUsageLimit: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/autoDreamEnabled: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/autoUploadSessions: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/awaySummaryEnabled: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/bashEditDiffEnabled: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/channelsEnabled: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/disableAgentView: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/disableAllHooks: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/disableArtifact: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/disableBundledSkills: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/disableClaudeAiConnectors: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/disableCommandPluginSources: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/disableLocalMcpServers: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/disableRemoteControl: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/disableSideloadFlags: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/disableWindowsBashCommandSplit: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/doneMeansMerged: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/enableAllProjectMcpServers: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/enableArtifact: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/enforceAvailableModels: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/fastMode: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/forceRemoteSettingsRefresh: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/idleCompaction: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/includeCoAuthoredBy: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/includeGitInstructions: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/isolatePeerMachines: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/keepAwakeWhileWorking: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/prefersReducedMotion: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/promptSuggestionEnabled: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/remoteControlAtStartup: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/respectGitignore: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/respondToBashCommands: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/sessionTitleUpdatesEnabled: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/showClearContextOnPlanAccept: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/showTurnDuration: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/skipAutoPermissionPrompt: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/skipDangerousModePermissionPrompt: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/skipWebFetchPreflight: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/spinnerTipsEnabled: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/syncClaudeAiSkills: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/syntaxHighlightingDisabled: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/terminalProgressBarEnabled: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/totalTokensReminderAfterUserTurn: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/useAutoModeDuringPlan: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/verbose: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/voiceEnabled: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/wheelScrollAccelerationEnabled: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/workflowKeywordTriggerEnabled: {.: {starts: true, settings: []}}
  claude/settings/not-a-boolean/wslInheritsWindowsSettings: {.: {starts: true, settings: []}}
  claude/settings/not-a-choice/autoUpdatesChannel: {.: {starts: true, settings: []}}
  claude/settings/not-a-choice/availableModelsMatch: {.: {starts: true, settings: [.claude/settings.json]}}
  claude/settings/not-a-choice/daemonColdStart: {.: {starts: true, settings: []}}
  claude/settings/not-a-choice/defaultShell: {.: {starts: true, settings: []}}
  claude/settings/not-a-choice/defaultView: {.: {starts: true, settings: []}}
  claude/settings/not-a-choice/disableAutoMode: {.: {starts: true, settings: []}}
  claude/settings/not-a-choice/disableDeepLinkRegistration: {.: {starts: true, settings: []}}
  claude/settings/not-a-choice/feedbackDrafts: {.: {starts: true, settings: []}}
  claude/settings/not-a-choice/lockedEffortLevel: {.: {starts: true, settings: [.claude/settings.json]}}
  claude/settings/not-a-choice/parentSettingsBehavior: {.: {starts: true, settings: []}}
  claude/settings/not-a-choice/totalTokensReminder: {.: {starts: true, settings: []}}
  claude/settings/not-a-choice/tui: {.: {starts: true, settings: []}}
  claude/settings/not-a-choice/workflowSizeGuideline: {.: {starts: true, settings: []}}
  claude/settings/not-a-list/allowedHttpHookUrls: {.: {starts: true, settings: []}}
  claude/settings/not-a-list/claudeMdExcludes: {.: {starts: true, settings: []}}
  claude/settings/not-a-list/companyAnnouncements: {.: {starts: true, settings: []}}
  claude/settings/not-a-list/deniedModels: {.: {starts: true, settings: [.claude/settings.json]}}
  claude/settings/not-a-list/enabledMcpjsonServers: {.: {starts: true, settings: [.claude/settings.json]}}
  claude/settings/not-a-list/fallbackModel: {.: {starts: true, settings: []}}
  claude/settings/not-a-list/pluginSuggestionMarketplaces: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/$schema: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/advisorModel: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/agent: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/attributionProject: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/autoMemoryDirectory: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/awsCredentialExport: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/claudeMd: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/customHeadersHelper: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/gcpAuthRefresh: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/language: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/minimumVersion: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/model: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/modelCatalogUrl: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/otelHeadersHelper: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/plansDirectory: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/pluginTrustMessage: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/prUrlTemplate: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/requiredMaximumVersion: {.: {starts: true, settings: []}}
  claude/settings/not-a-string/timeZone: {.: {starts: true, settings: []}}
  claude/settings/one-void-file: {.: {starts: true, settings: [.claude/settings.local.json]}}
  claude/settings/only-the-key-is-at-risk/first: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/only-the-key-is-at-risk/fourth: {.: {starts: true, settings: [.claude/settings.json], ignored: [effortLevel, theme]}}
  claude/settings/only-the-key-is-at-risk/second: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/only-the-key-is-at-risk/sources: {.: {starts: true, settings: [.claude/settings.json], ignored: [extraKnownMarketplaces.a, extraKnownMarketplaces.b, extraKnownMarketplaces.d, extraKnownMarketplaces.e, extraKnownMarketplaces.f]}}
  claude/settings/only-the-key-is-at-risk/third: {.: {starts: true, settings: [.claude/settings.json], ignored: [autoCompactWindow, editorMode, effortLevel, teammateMode]}}
  claude/settings/only-the-key-is-lost: {.: {starts: true, settings: [.claude/settings.json], ignored: [askUserQuestionTimeout, autoCompactWindow, bashOutputMaxChars, crossSessionInbound, dialogExpiry, editorMode, effortLevel, footerLinksRegexes, forceLoginMethod, maxEffortLevel, maxProseWidth, modelSettings, preferredNotifChannel, promptCacheTtl, spellcheck, spinnerTipsOverride, subagentPromptCacheTtl, subagentStatusLine, teammateMode, theme, ultracode, viewMode]}}
  claude/settings/permissions/allow-text: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/permissions/ask-null: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/permissions/auto-boolean: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/permissions/block-reads-text: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/permissions/bypass-boolean: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/permissions/deny-map: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/permissions/directories-text: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/permissions/item-not-text: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/permissions/list: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/permissions/mode-ask: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/permissions/mode-dont-ask: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/permissions/mode-manual: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/permissions/mode-plan: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/permissions/mode-unknown: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/permissions/sound: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/place:
    .: {starts: true, settings: [.claude/settings.json, .claude/settings.local.json]}
    api: {starts: true, settings: [.claude/settings.local.json, api/.claude/settings.json, api/.claude/settings.local.json]}
    api/v1: {starts: true, settings: [.claude/settings.local.json]}
  claude/settings/server-lists/disabledMcpjsonServers/flag: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/server-lists/disabledMcpjsonServers/item: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/server-lists/disabledMcpjsonServers/map: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/server-lists/disabledMcpjsonServers/null: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/server-lists/disabledMcpjsonServers/text: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/server-lists/enabledMcpjsonServers/flag: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/server-lists/enabledMcpjsonServers/item: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/server-lists/enabledMcpjsonServers/map: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/server-lists/enabledMcpjsonServers/null: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/server-lists/enabledMcpjsonServers/text: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/sound: {.: {starts: true, settings: [.claude/settings.json], ignored: [availableModelsMatch, deniedModels, lockedEffortLevel]}}
  claude/settings/syntax/bom: {.: {starts: true, settings: [.claude/settings.json]}}
  claude/settings/syntax/comment: {.: {starts: true, settings: []}}
  claude/settings/syntax/key-twice-first: {.: {starts: true, settings: []}}
  claude/settings/syntax/key-twice-last: {.: {starts: true, settings: [.claude/settings.json]}}
  claude/settings/syntax/list: {.: {starts: true, settings: []}}
  claude/settings/syntax/trailing-comma: {.: {starts: true, settings: []}}
  claude/settings/syntax/unclosed: {.: {starts: true, settings: []}}
  claude/settings/text-in-auto-mode/environment: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/text-in-auto-mode/hard_deny: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/text-in-auto-mode/soft_deny: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/text-in-permissions/blockReadsExemptPaths: {.: {starts: true, settings: [.claude/settings.json], ignored: [permissions.blockReadsExemptPaths]}}
  claude/settings/text-in-permissions/blockWritesOutsideWorkingDirectories: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/text-in-sandbox-filesystem/allow: {.: {starts: true, settings: [.claude/settings.json], ignored: [sandbox.filesystem.allow]}}
  claude/settings/text-in-sandbox-filesystem/allowRead: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/text-in-sandbox-filesystem/deny: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/text-in-sandbox-filesystem/denyWrite: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/text-in-sandbox-network/allowAllUnixSockets: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/text-in-sandbox-network/allowLocalPorts: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/text-in-sandbox-network/allowMachLookup: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/text-in-sandbox-network/allowManagedDomainsOnly: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/text-in-sandbox-network/deniedDomains: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/text-in-sandbox-network/httpProxyPort: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/text-in-sandbox-network/socksProxyPort: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/text-in-sandbox-network/strictAllowlist: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/text-in-voice/autoSubmit: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/text-in-voice/enabled: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/text-in-worktree/bgIsolation: {.: {starts: true, settings: [.claude/settings.json], ignored: [worktree.bgIsolation]}}
  claude/settings/value/agent-unknown: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/value/allowed-servers-names: {.: {starts: true, settings: [.claude/settings.json], ignored: ['allowedMcpServers[a]', 'deniedMcpServers[b]']}}
  claude/settings/value/allowed-servers-text: {.: {starts: true, settings: [.claude/settings.json], ignored: [allowedMcpServers]}}
  claude/settings/value/attribution: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/value/attribution-commit: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/attribution-false: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/value/attribution-pr: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/attribution-session: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/attribution-text: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/auto-mode: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/auto-mode-allow: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/blocked-marketplaces: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/break-reminder: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/cleanup: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/value/cleanup-fraction: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/cleanup-text: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/cleanup-zero: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/desktop-cleanup: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/enabled-servers-text: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/value/env-list: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/env-values: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/value/file-suggestion-no-type: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/file-suggestion-text: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/listing-characters: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/listing-fraction: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/marketplaces-list: {.: {starts: true, settings: [.claude/settings.json], ignored: [extraKnownMarketplaces]}}
  claude/settings/value/marketplaces-no-path: {.: {starts: true, settings: [.claude/settings.json], ignored: [extraKnownMarketplaces.shop]}}
  claude/settings/value/marketplaces-text-source: {.: {starts: true, settings: [.claude/settings.json], ignored: [extraKnownMarketplaces.shop]}}
  claude/settings/value/marketplaces-unknown-source: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/model-overrides: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/model-picker: {.: {starts: true, settings: [.claude/settings.json], ignored: [modelPicker, modelPricing]}}
  claude/settings/value/model-unknown: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/value/null-boolean: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/null-object: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/null-string: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/number-in-list: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/organization: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/output-style-unknown: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/value/overrides-list: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/overrides-value: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/plugin-configs: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/plugins: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/value/plugins-list: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/plugins-object-value: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/plugins-text-value: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/quiet-hours: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/reminder-budget: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/remote: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/remote-control: {.: {starts: true, settings: [.claude/settings.json], ignored: [remoteControl]}}
  claude/settings/value/remote-tools: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/sandbox: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/value/sandbox-allow-write: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/sandbox-auto-allow: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/sandbox-binding: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/sandbox-boolean: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/sandbox-deny-read: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/sandbox-domains: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/sandbox-enabled: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/sandbox-excluded: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/sandbox-filesystem: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/sandbox-network: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/sandbox-sockets: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/sandbox-unsandboxed: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/spinner-verbs-list: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/spinner-verbs-mode: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/spinner-verbs-no-mode: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/ssh-configs: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/status-line: {.: {starts: true, settings: [.claude/settings.json], ignored: [statusLine.other, statusLine.refreshInterval]}}
  claude/settings/value/status-line-no-command: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/status-line-no-type: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/status-line-other-type: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/status-line-padding: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/status-line-text: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/strict-marketplaces: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/survey-rate: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/time-format: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/unknown: {.: {starts: true, settings: [.claude/settings.json], ignored: []}}
  claude/settings/value/voice: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/voice-mode: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/worktree-base: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/worktree-links: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/worktree-sparse: {.: {starts: true, settings: [], ignored: []}}
  claude/settings/value/worktree-text: {.: {starts: true, settings: [], ignored: []}}
