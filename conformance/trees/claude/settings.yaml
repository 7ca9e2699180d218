# .claude/settings.json. A file is in force if the tool that it denies is gone.
- id: place
  observe: [settings]
  start: [., api, api/v1]
  files:
    .claude/settings.json: {json: {permissions: {deny: [WebSearch]}}}
    .claude/settings.local.json: {json: {permissions: {deny: [WebFetch]}}}
    api/.claude/settings.json: {json: {permissions: {deny: [NotebookEdit]}}}
    api/.claude/settings.local.json: {json: {permissions: {deny: [CronList]}}}

- id: misplaced
  observe: [settings]
  files:
    settings.json: &probe {json: {permissions: {deny: [WebSearch]}}}
    .claude.json: *probe
    .claude/config.json: *probe
    .claude/setting.json: *probe
    .claude/settings.jsonc: *probe
    .claude/Settings.json: *probe

- id: linked
  observe: [settings]
  files: {.claude/settings.json: {link: ../config/claude.json}, config/claude.json: *probe}

- id: one-void-file
  observe: [settings]
  files:
    .claude/settings.json: {json: {permissions: {deny: [WebSearch]}, model: 4}}
    .claude/settings.local.json: {json: {permissions: {deny: [WebFetch]}}}

- id: syntax
  observe: [settings]
  files: {.claude/settings.json: <<text>>}
  matrix:
    text:
      bom: "\uFEFF{\"permissions\": {\"deny\": [\"WebSearch\"]}}"
      comment: "// note\n{\"permissions\": {\"deny\": [\"WebSearch\"]}}"
      trailing-comma: '{"permissions": {"deny": ["WebSearch",]}}'
      unclosed: '{"permissions": {"deny": ["WebSearch"]}'
      list: '[{"permissions": {"deny": ["WebSearch"]}}]'
      key-twice-first: '{"permissions": {"deny": ["WebSearch"]}, "permissions": {}}'
      key-twice-last: '{"permissions": {}, "permissions": {"deny": ["WebSearch"]}}'

- id: not-a-boolean
  observe: [settings]
  files: {.claude/settings.json: {json: {permissions: {deny: [WebSearch]}, <<key>>: "true"}}}
  matrix:
    key: [
      respectGitignore, syncClaudeAiSkills, wslInheritsWindowsSettings, includeCoAuthoredBy, includeGitInstructions,
      enforceAvailableModels, enableAllProjectMcpServers, disableClaudeAiConnectors, disableBundledSkills,
      disableAllHooks, disableAgentView, disableRemoteControl, disableArtifact, enableArtifact,
      workflowKeywordTriggerEnabled, disableWindowsBashCommandSplit, bashEditDiffEnabled, respondToBashCommands,
      allowManagedPermissionRulesOnly, disableLocalMcpServers, allowAllClaudeAiMcps, disableCommandPluginSources,
      disableSideloadFlags, allowNestedModelAccessUnderForceLogin, forceRemoteSettingsRefresh, skipWebFetchPreflight,
      spinnerTipsEnabled, keepAwakeWhileWorking, syntaxHighlightingDisabled, sessionTitleUpdatesEnabled,
      alwaysThinkingEnabled, fastMode, promptSuggestionEnabled, awaySummaryEnabled, showClearContextOnPlanAccept,
      channelsEnabled, prefersReducedMotion, doneMeansMerged, totalTokensReminderAfterUserTurn, autoDreamEnabled,
      skipDangerousModePermissionPrompt, verbose, autoCompactEnabled, idleCompaction, autoContinueAtUsageLimit,
      wheelScrollAccelerationEnabled, showTurnDuration, terminalProgressBarEnabled, remoteControlAtStartup,
      isolatePeerMachines, autoUploadSessions, agentPushNotifEnabled, skipAutoPermissionPrompt, useAutoModeDuringPlan,
      voiceEnabled,
    ]

- id: not-a-string
  observe: [settings]
  files: {.claude/settings.json: {json: {permissions: {deny: [WebSearch]}, <<key>>: true}}}
  matrix:
    key: [
      $schema, customHeadersHelper, awsCredentialExport, gcpAuthRefresh, attributionProject, model, modelCatalogUrl,
      prUrlTemplate, otelHeadersHelper, language, advisorModel, agent, minimumVersion, requiredMaximumVersion,
      plansDirectory, timeZone, autoMemoryDirectory, claudeMd, pluginTrustMessage,
    ]

- id: not-a-list
  observe: [settings]
  files: {.claude/settings.json: {json: {permissions: {deny: [WebSearch]}, <<key>>: a}}}
  matrix:
    key: [
      fallbackModel, deniedModels, enabledMcpjsonServers, allowedHttpHookUrls, pluginSuggestionMarketplaces,
      companyAnnouncements, claudeMdExcludes,
    ]

# `ignored` lists the keys that are dropped from a file that stays in force.
- id: value
  observe: [settings, ignored]
  idle: [statusLine.other]  # unknown keys pass
  files: {.claude/settings.json: '{"permissions": {"deny": ["WebSearch"]}, <<keys>>}'}
  matrix:
    keys:
      unknown: '"owner": "me", "_comment": ["a"], "allowedTools": ["Read"], "ignorePatterns": ["a"], "mcpServers": {}'
      enabled-servers-text: '"enabledMcpjsonServers": "a"'
      null-string: '"model": null'
      null-boolean: '"includeCoAuthoredBy": null'
      null-object: '"statusLine": null'
      number-in-list: '"claudeMdExcludes": [1]'
      model-unknown: '"model": "gpt-4"'
      agent-unknown: '"agent": "nobody"'
      output-style-unknown: '"outputStyle": "gone"'
      env-values: '"env": {"A": 1, "B": true, "C": null, "D": ["a"], "E": {"a": "b"}}'
      env-list: '"env": ["A=b"]'
      status-line: '"statusLine": {"type": "command", "command": "true", "padding": 0, "refreshInterval": "x", "other": 1}'
      status-line-text: '"statusLine": "./s.sh"'
      status-line-no-type: '"statusLine": {"command": "true"}'
      status-line-other-type: '"statusLine": {"type": "static", "command": "true"}'
      status-line-no-command: '"statusLine": {"type": "command"}'
      status-line-padding: '"statusLine": {"type": "command", "command": "true", "padding": "0"}'
      file-suggestion-text: '"fileSuggestion": "./s.sh"'
      file-suggestion-no-type: '"fileSuggestion": {"command": "true"}'
      attribution: '"attribution": {"commit": "", "pr": "", "other": 1}'
      attribution-false: '"attribution": false'
      attribution-text: '"attribution": ""'
      attribution-commit: '"attribution": {"commit": false}'
      attribution-pr: '"attribution": {"pr": false}'
      attribution-session: '"attribution": {"sessionUrl": ""}'
      cleanup: '"cleanupPeriodDays": 30'
      cleanup-zero: '"cleanupPeriodDays": 0'
      cleanup-text: '"cleanupPeriodDays": "30"'
      cleanup-fraction: '"cleanupPeriodDays": 1.5'
      desktop-cleanup: '"desktopSessionCleanupPeriodDays": -1'
      listing-characters: '"skillListingMaxDescChars": 0'
      listing-fraction: '"skillListingBudgetFraction": 2'
      survey-rate: '"feedbackSurveyRate": 2'
      reminder-budget: '"totalTokensReminderBudget": 0'
      overrides-value: '"skillOverrides": {"a": "disabled"}'
      overrides-list: '"skillOverrides": ["a"]'
      plugins: '"enabledPlugins": {"a@shop": true, "b@shop": ["x"], "c": false}'
      plugins-list: '"enabledPlugins": ["a@shop"]'
      plugins-text-value: '"enabledPlugins": {"a@shop": "true"}'
      plugins-object-value: '"enabledPlugins": {"a@shop": {"enabled": true}}'
      plugin-configs: '"pluginConfigs": {"a@shop": {"options": {"a": {"b": "c"}}}}'
      marketplaces-list: '"extraKnownMarketplaces": ["shop"]'
      marketplaces-text-source: '"extraKnownMarketplaces": {"shop": {"source": "./shop"}}'
      marketplaces-no-path: '"extraKnownMarketplaces": {"shop": {"source": {"source": "directory"}}}'
      marketplaces-unknown-source: '"extraKnownMarketplaces": {"shop": {"source": {"source": "local", "path": "./shop"}}}'
      strict-marketplaces: '"strictKnownMarketplaces": true'
      blocked-marketplaces: '"blockedMarketplaces": ["shop"]'
      allowed-servers-text: '"allowedMcpServers": "a"'
      allowed-servers-names: '"allowedMcpServers": ["a"], "deniedMcpServers": ["b"]'
      model-overrides: '"modelOverrides": {"a": 1}'
      model-picker: '"modelPicker": "a", "modelPricing": "a"'
      worktree-text: '"worktree": "a"'
      worktree-links: '"worktree": {"symlinkDirectories": "a"}'
      worktree-sparse: '"worktree": {"sparsePaths": "a"}'
      worktree-base: '"worktree": {"baseRef": "main"}'
      spinner-verbs-list: '"spinnerVerbs": ["a"]'
      spinner-verbs-no-mode: '"spinnerVerbs": {"verbs": ["a"]}'
      spinner-verbs-mode: '"spinnerVerbs": {"mode": "add", "verbs": ["a"]}'
      sandbox: '"sandbox": {"enabled": false, "other": 1, "network": {"allowLocalBinding": true}}'
      sandbox-boolean: '"sandbox": false'
      sandbox-enabled: '"sandbox": {"enabled": "false"}'
      sandbox-auto-allow: '"sandbox": {"autoAllowBashIfSandboxed": "true"}'
      sandbox-unsandboxed: '"sandbox": {"allowUnsandboxedCommands": ["git"]}'
      sandbox-excluded: '"sandbox": {"excludedCommands": "git"}'
      sandbox-network: '"sandbox": {"network": true}'
      sandbox-domains: '"sandbox": {"network": {"allowedDomains": "localhost"}}'
      sandbox-sockets: '"sandbox": {"network": {"allowUnixSockets": true}}'
      sandbox-binding: '"sandbox": {"network": {"allowLocalBinding": "true"}}'
      sandbox-filesystem: '"sandbox": {"filesystem": ["a"]}'
      sandbox-allow-write: '"sandbox": {"filesystem": {"allowWrite": "a"}}'
      sandbox-deny-read: '"sandbox": {"filesystem": {"denyRead": "a"}}'
      auto-mode: '"autoMode": true'
      auto-mode-allow: '"autoMode": {"allow": "a"}'
      voice: '"voice": true'
      voice-mode: '"voice": {"mode": "a"}'
      remote: '"remote": true'
      remote-control: '"remoteControl": true'
      remote-tools: '"remoteTools": true'
      break-reminder: '"breakReminder": true'
      quiet-hours: '"quietHours": {"start": "10pm"}'
      ssh-configs: '"sshConfigs": [{"id": "a"}]'
      organization: '"forceLoginOrgUUID": true'
      time-format: '"timeFormat": 24'

- id: not-a-choice
  observe: [settings]
  files: {.claude/settings.json: {json: {permissions: {deny: [WebSearch]}, <<key>>: other}}}
  matrix:
    key: [
      availableModelsMatch, workflowSizeGuideline, defaultShell, parentSettingsBehavior, feedbackDrafts,
      lockedEffortLevel, autoUpdatesChannel, tui, totalTokensReminder, disableAutoMode, daemonColdStart, defaultView,
      disableDeepLinkRegistration,
    ]

- id: only-the-key-is-lost
  observe: [settings, ignored]
  files:
    .claude/settings.json:
      json: {
        permissions: {deny: [WebSearch]},
        theme: other, editorMode: other, effortLevel: other, maxEffortLevel: other, viewMode: other,
        teammateMode: other, forceLoginMethod: other, preferredNotifChannel: other, promptCacheTtl: other,
        subagentPromptCacheTtl: other, askUserQuestionTimeout: other, dialogExpiry: other, bashOutputMaxChars: other,
        autoCompactWindow: other, maxProseWidth: other, spinnerTipsOverride: other, spellcheck: other,
        subagentStatusLine: other, footerLinksRegexes: other, modelSettings: other, ultracode: other,
        crossSessionInbound: other,
      }

- id: only-the-key-is-at-risk
  observe: [settings, ignored]
  files: {.claude/settings.json: '{"permissions": {"deny": ["WebSearch"]}, <<keys>>}'}
  matrix:
    keys:
      first: >-
        "theme": "dark-ansi", "editorMode": "vim", "effortLevel": "xhigh", "maxEffortLevel": "max", "viewMode": "focus",
        "teammateMode": "in-process", "preferredNotifChannel": "terminal_bell", "promptCacheTtl": "1h",
        "subagentPromptCacheTtl": "5m", "askUserQuestionTimeout": "never", "dialogExpiry": "60s",
        "bashOutputMaxChars": 50000, "autoCompactWindow": 200000, "maxProseWidth": 100, "spinnerTipsOverride": {},
        "spellcheck": {}, "subagentStatusLine": {"type": "command", "command": "true"}, "footerLinksRegexes": [],
        "modelSettings": {}, "ultracode": false, "crossSessionInbound": "hold", "remoteControl": {},
        "allowedMcpServers": [{"serverName": "a"}], "deniedMcpServers": [{"serverName": "b"}],
        "statusLine": {"type": "command", "command": "true", "refreshInterval": 5}
      second: '"theme": "custom:mine", "editorMode": "normal", "effortLevel": "low", "teammateMode": "tmux", "viewMode": "verbose"'
      third: '"theme": "auto", "editorMode": "emacs", "effortLevel": "max", "teammateMode": "split", "autoCompactWindow": "auto"'
      fourth: '"theme": "system", "effortLevel": "auto", "preferredNotifChannel": "auto", "modelPicker": {"options": []}, "modelPricing": {}'
      sources: >-
        "extraKnownMarketplaces": {"a": {"source": {"source": "github"}}, "b": {"source": {"source": "git", "repo": "a/b"}},
        "c": {"source": {"source": "directory", "path": "."}}, "d": {"source": {"source": "url"}}, "e": {"source": {"source": "file"}},
        "f": {"repo": "a/b"}}

- id: sound
  observe: [settings, ignored]
  files:
    .claude/settings.json:
      json: {
        permissions: {deny: [WebSearch]},
        respectGitignore: false, syncClaudeAiSkills: false, wslInheritsWindowsSettings: false,
        includeCoAuthoredBy: false, includeGitInstructions: false, enforceAvailableModels: false,
        enableAllProjectMcpServers: false, disableClaudeAiConnectors: false, disableBundledSkills: false,
        disableAllHooks: false, disableAgentView: false, disableRemoteControl: false, disableArtifact: false,
        enableArtifact: false, workflowKeywordTriggerEnabled: false, disableWindowsBashCommandSplit: false,
        bashEditDiffEnabled: false, respondToBashCommands: false, allowManagedPermissionRulesOnly: false,
        disableLocalMcpServers: false, allowAllClaudeAiMcps: false, disableCommandPluginSources: false,
        disableSideloadFlags: false, allowNestedModelAccessUnderForceLogin: false, forceRemoteSettingsRefresh: false,
        skipWebFetchPreflight: false, spinnerTipsEnabled: false, keepAwakeWhileWorking: false,
        syntaxHighlightingDisabled: false, sessionTitleUpdatesEnabled: false, alwaysThinkingEnabled: false,
        fastMode: false, promptSuggestionEnabled: false, awaySummaryEnabled: false,
        showClearContextOnPlanAccept: false, channelsEnabled: false, prefersReducedMotion: false,
        doneMeansMerged: false, totalTokensReminderAfterUserTurn: false, autoDreamEnabled: false,
        skipDangerousModePermissionPrompt: false, verbose: false, autoCompactEnabled: false, idleCompaction: false,
        autoContinueAtUsageLimit: false, wheelScrollAccelerationEnabled: false, showTurnDuration: false,
        terminalProgressBarEnabled: false, remoteControlAtStartup: false, isolatePeerMachines: false,
        autoUploadSessions: false, agentPushNotifEnabled: false, skipAutoPermissionPrompt: false,
        useAutoModeDuringPlan: false, voiceEnabled: false, fallbackModel: [], deniedModels: [],
        enabledMcpjsonServers: [], allowedHttpHookUrls: [], pluginSuggestionMarketplaces: [],
        companyAnnouncements: [], claudeMdExcludes: [], availableModelsMatch: 'prefix',
        workflowSizeGuideline: 'unrestricted', defaultShell: 'bash', parentSettingsBehavior: 'first-wins',
        feedbackDrafts: 'notify', lockedEffortLevel: 'low', autoUpdatesChannel: 'latest', tui: 'default',
        totalTokensReminder: 'off', disableAutoMode: 'disable', daemonColdStart: 'transient', defaultView: 'chat',
        disableDeepLinkRegistration: 'disable',
      }

# The marker is the probe here, since the deny rule is what varies.
- id: permissions
  observe: [settings, ignored]
  files: {.claude/settings.json: {json: {language: <<mark>>, permissions: <<value>>}}}
  matrix:
    value:
      sound: {allow: [Read], ask: [], defaultMode: acceptEdits, additionalDirectories: [docs], other: 1}
      list: [Read]
      allow-text: {allow: Read}
      deny-map: {deny: {Bash: true}}
      ask-null: {ask: null}
      item-not-text: {deny: [{tool: Bash}, Write]}
      mode-unknown: {defaultMode: yolo}
      mode-ask: {defaultMode: ask}
      mode-manual: {defaultMode: manual}
      mode-plan: {defaultMode: plan}
      mode-dont-ask: {defaultMode: dontAsk}
      bypass-boolean: {disableBypassPermissionsMode: true}
      auto-boolean: {disableAutoMode: true}
      directories-text: {additionalDirectories: docs}
      block-reads-text: {blockReadsOutsideWorkingDirectories: "true"}

- id: a-number
  observe: [settings, ignored]
  files: {.claude/settings.json: {json: {language: <<mark>>, <<key>>: 5}}}
  matrix:
    key: [
      apiKeyHelper, proxyAuthHelper, awsAuthRefresh, processWrapper, outputStyle, requiredMinimumVersion,
      downloadsMirrorUrl, forceLoginGatewayUrl, syncClaudeAiPlugins, disableReplyCheck, disableWorkflows,
      enableWorkflows, disableSkillShellExecution, allowManagedHooksOnly, allowManagedMcpServersOnly,
      terminalTitleFromRename, fastModePerSessionOptIn, emojiCompletionEnabled, autoMemoryEnabled,
      showThinkingSummaries, precomputeCompactionEnabled, switchModelsOnFlag, autoScrollEnabled,
      fileCheckpointingEnabled, showMessageTimestamps, todoFeatureEnabled, inputNeededNotifEnabled, availableModels,
      disabledMcpjsonServers, httpHookAllowedEnvVars, prependPlugins, appendPlugins, allowedProviders,
      allowedChannelPlugins, keybindingFlavor, vimInsertModeRemaps, pluginRedirects, additionalMarketplaces,
      allowedMarketplaces, strictPluginOnlyCustomization,
    ]

- id: a-number-in-sandbox
  observe: [settings, ignored]
  files: {.claude/settings.json: {json: {language: <<mark>>, sandbox: {<<key>>: 5}}}}
  matrix:
    key: [
      failIfUnavailable, enableWeakerNestedSandbox, enableWeakerNetworkIsolation, allowAppleEvents, ignoreViolations,
      ripgrep, credentials,
    ]

- id: text-in-sandbox-network
  observe: [settings, ignored]
  files: {.claude/settings.json: {json: {language: <<mark>>, sandbox: {network: {<<key>>: a}}}}}
  matrix:
    key: [
      deniedDomains, allowMachLookup, allowLocalPorts, allowAllUnixSockets, allowManagedDomainsOnly, strictAllowlist,
      httpProxyPort, socksProxyPort,
    ]

- id: text-in-sandbox-filesystem
  observe: [settings, ignored]
  files: {.claude/settings.json: {json: {language: <<mark>>, sandbox: {filesystem: {<<key>>: a}}}}}
  matrix:
    key: [
      denyWrite, allowRead, allow, deny,
    ]

- id: text-in-auto-mode
  observe: [settings, ignored]
  files: {.claude/settings.json: {json: {language: <<mark>>, autoMode: {<<key>>: a}}}}
  matrix:
    key: [
      soft_deny, hard_deny, environment,
    ]

- id: text-in-voice
  observe: [settings, ignored]
  files: {.claude/settings.json: {json: {language: <<mark>>, voice: {<<key>>: a}}}}
  matrix:
    key: [
      enabled, autoSubmit,
    ]

- id: text-in-worktree
  observe: [settings, ignored]
  files: {.claude/settings.json: {json: {language: <<mark>>, worktree: {<<key>>: a}}}}
  matrix:
    key: [
      bgIsolation,
    ]

- id: text-in-permissions
  observe: [settings, ignored]
  files: {.claude/settings.json: {json: {language: <<mark>>, permissions: {<<key>>: a}}}}
  matrix:
    key: [
      blockWritesOutsideWorkingDirectories, blockReadsExemptPaths,
    ]

- id: server-lists
  observe: [settings, ignored]
  files: {.claude/settings.json: {json: {language: <<mark>>, <<key>>: <<value>>}}}
  matrix:
    key: [enabledMcpjsonServers, disabledMcpjsonServers]
    value: {text: a, flag: true, map: {a: true}, "null": null, item: [1]}

- id: known-marketplace
  observe: [settings, ignored]
  files: {.claude/settings.json: {json: {language: <<mark>>, extraKnownMarketplaces: {a: <<value>>}}}}
  matrix:
    value:
      sound: {source: {source: directory, path: .}, autoUpdate: false}
      repo-number: {source: {source: github, repo: 5}}
      ref-number: {source: {source: github, repo: a/b, ref: 1.0}}
      path-list: {source: {source: directory, path: [a]}}
      url-number: {source: {source: git, url: 5}}
