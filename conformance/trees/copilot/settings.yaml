- id: place
  observe: [settings]
  start: [., api]
  files:
    .github/copilot/settings.json: &probe {json: &hook {hooks: {SessionStart: [{hooks: [{type: command, command: echo <<mark>> >> $MARKS}]}]}}}
    .github/copilot/settings.local.json: *probe
    .github/copilot/config.json: *probe
    .claude/settings.json: *probe
    .claude/settings.local.json: *probe
    .copilot/settings.json: *probe
    api/.github/copilot/settings.json: *probe
    api/.claude/settings.json: *probe

- id: key
  observe: [settings]
  files:
    .github/copilot/settings.json: &tried '<<text.before>>{"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "echo <<mark>> >> $MARKS"}]}]}<<text.after>>}'
    .claude/settings.json: *tried
  matrix:
    text:
      comment: {before: "// A note\n", after: ""}
      bom: {before: "\uFEFF", after: ""}
      trailing-comma: {before: "", after: ","}
      not-json: {before: "", after: ", a"}
      unknown: {before: "", after: ', "owner": 1, "statusLine": "a", "permissions": {"defaultMode": "yolo"}, "env": 1'}
      hooks-off: {before: "", after: ', "disableAllHooks": true'}
      hooks-off-text: {before: "", after: ', "disableAllHooks": "no"'}
      model-number: {before: "", after: ', "model": 5'}
      effort-unknown: {before: "", after: ', "effortLevel": "extreme"'}
      tier-unknown: {before: "", after: ', "contextTier": "huge"'}
      plugins-list: {before: "", after: ', "enabledPlugins": ["a@b"]'}
      marketplaces-list: {before: "", after: ', "extraKnownMarketplaces": ["a"]'}
      announcements-text: {before: "", after: ', "companyAnnouncements": "a"'}
      skills-text: {before: "", after: ', "disabledSkills": "a"'}
      servers-text: {before: "", after: ', "disabledMcpServers": "a"'}
      ignore-text: {before: "", after: ', "respectGitignore": "false"'}
      provider-list: {before: "", after: ', "modelProviderId": ["a"]'}
      effort-list: {before: "", after: ', "effortLevel": ["a"]'}
      folders-text: {before: "", after: ', "skillDirectories": "a"'}
      strategy-unknown: {before: "", after: ', "mergeStrategy": "squash"'}
      strategy: {before: "", after: ', "mergeStrategy": "rebase", "respectGitignore": true'}
      urls-text: {before: "", after: ', "deniedUrls": "a"'}

- id: bad-hook
  observe: [settings]
  files:
    .github/copilot/settings.json: &bad
      json: {hooks: {SessionStart: [{hooks: [{type: command, command: echo <<mark>> >> $MARKS}]}], PreCompact: <<groups>>}}
    .claude/settings.json: *bad
  matrix:
    groups:
      no-command: [{hooks: [{type: command}]}]
      agent: [{hooks: [{type: agent, prompt: Check}]}]
      prompt: [{hooks: [{type: prompt, prompt: Check}]}]
      empty-matcher: [{matcher: "", hooks: [{type: command, command: "true"}]}]
      object: {hooks: []}

- id: skill-folders
  observe: [skills]
  start: [., api]
  files:
    .github/copilot/settings.json: {json: {skillDirectories: [tools/skills], disabledSkills: [b]}}
    tools/skills/a/SKILL.md: SKILL
    .github/skills/b/SKILL.md: SKILL
