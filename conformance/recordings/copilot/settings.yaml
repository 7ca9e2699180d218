# Written by `python -m conformance`. Do not edit.
version: 1.0.102
trees:
  copilot/settings/bad-hook/agent: {.: {starts: true, settings: []}}
  copilot/settings/bad-hook/empty-matcher: {.: {starts: true, settings: []}}
  copilot/settings/bad-hook/no-command: {.: {starts: true, settings: []}}
  copilot/settings/bad-hook/object: {.: {starts: true, settings: [.claude/settings.json, .github/copilot/settings.json]}}
  copilot/settings/bad-hook/prompt: {.: {starts: true, settings: []}}
  copilot/settings/key/announcements-text: {.: {starts: true, settings: []}}
  copilot/settings/key/bom: {.: {starts: true, settings: []}}
  copilot/settings/key/comment: {.: {starts: true, settings: []}}
  copilot/settings/key/effort-list: {.: {starts: true, settings: [.claude/settings.json]}}
  copilot/settings/key/effort-unknown: {.: {starts: true, settings: [.claude/settings.json, .github/copilot/settings.json]}}
  copilot/settings/key/folders-text: {.: {starts: true, settings: [.claude/settings.json]}}
  copilot/settings/key/hooks-off: {.: {starts: true, settings: []}}
  copilot/settings/key/hooks-off-text: {.: {starts: true, settings: []}}
  copilot/settings/key/ignore-text: {.: {starts: true, settings: [.claude/settings.json]}}
  copilot/settings/key/marketplaces-list: {.: {starts: true, settings: []}}
  copilot/settings/key/model-number: {.: {starts: true, settings: [.claude/settings.json]}}
  copilot/settings/key/not-json: {.: {starts: true, settings: []}}
  copilot/settings/key/plugins-list: {.: {starts: true, settings: []}}
  copilot/settings/key/provider-list: {.: {starts: true, settings: [.claude/settings.json]}}
  copilot/settings/key/servers-text: {.: {starts: true, settings: [.claude/settings.json]}}
  copilot/settings/key/skills-text: {.: {starts: true, settings: [.claude/settings.json]}}
  copilot/settings/key/strategy: {.: {starts: true, settings: [.claude/settings.json, .github/copilot/settings.json]}}
  copilot/settings/key/strategy-unknown: {.: {starts: true, settings: [.claude/settings.json]}}
  copilot/settings/key/tier-unknown: {.: {starts: true, settings: [.claude/settings.json]}}
  copilot/settings/key/trailing-comma: {.: {starts: true, settings: []}}
  copilot/settings/key/unknown: {.: {starts: true, settings: [.claude/settings.json, .github/copilot/settings.json]}}
  copilot/settings/key/urls-text: {.: {starts: true, settings: [.claude/settings.json]}}
  copilot/settings/place:
    .: {starts: true, settings: [.claude/settings.json, .claude/settings.local.json, .github/copilot/settings.json, .github/copilot/settings.local.json]}
    api: {starts: true, settings: [.claude/settings.json, .claude/settings.local.json, .github/copilot/settings.json, .github/copilot/settings.local.json]}
  copilot/settings/skill-folders:
    .: {starts: true, skills: {.github/skills/b/SKILL.md: loads, tools/skills/a/SKILL.md: loads}}
    api: {starts: true, skills: {.github/skills/b/SKILL.md: loads, tools/skills/a/SKILL.md: loads}}
