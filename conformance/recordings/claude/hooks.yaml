# Written by `python -m conformance`. Do not edit.
version: 2.1.358
trees:
  claude/hooks/command: {.: {starts: true, hooks: [hook-project, hook-relative]}}
  claude/hooks/condition: {.: {starts: true, hooks: [hook-on-the-group, hook-rule]}}
  claude/hooks/condition-forms: {.: {starts: true, hooks: [hook-empty, hook-empty-at-start, hook-name, hook-path, hook-prefix]}}
  claude/hooks/event/PostToolBatch: {.: {starts: true, hooks: [hook-a], settings: [.claude/settings.json]}}
  claude/hooks/event/PostToolUse: {.: {starts: true, hooks: [hook-a], settings: [.claude/settings.json]}}
  claude/hooks/event/PreCommit: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/hooks/event/PreToolUse: {.: {starts: true, hooks: [hook-a], settings: [.claude/settings.json]}}
  claude/hooks/event/SessionEnd: {.: {starts: true, hooks: [hook-a], settings: [.claude/settings.json]}}
  claude/hooks/event/SessionStart: {.: {starts: true, hooks: [hook-a], settings: [.claude/settings.json]}}
  claude/hooks/event/Stop: {.: {starts: true, hooks: [hook-a], settings: [.claude/settings.json]}}
  claude/hooks/event/UserPromptSubmit: {.: {starts: true, hooks: [hook-a], settings: [.claude/settings.json]}}
  claude/hooks/event/preToolUse: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/hooks/frontmatter-of-a-plugin/skill/flat-guard: {.: {starts: true, hooks: [], agents: {}, skills: {kit/skills/a/SKILL.md: loads}}}
  claude/hooks/frontmatter-of-a-plugin/skill/sound: {.: {starts: true, hooks: [hook-ok], agents: {}, skills: {kit/skills/a/SKILL.md: loads}}}
  claude/hooks/frontmatter-of-a-plugin/subagent/flat-guard: {.: {starts: true, hooks: [], agents: {kit/agents/a.md: loads}, skills: {}}}
  claude/hooks/frontmatter-of-a-plugin/subagent/sound: {.: {starts: true, hooks: [], agents: {kit/agents/a.md: loads}, skills: {}}}
  claude/hooks/frontmatter-script/plugin/own-relative: {.: {starts: true, hooks: []}}
  claude/hooks/frontmatter-script/plugin/plugin-root: {.: {starts: true, hooks: [hook-a]}}
  claude/hooks/frontmatter-script/plugin/project: {.: {starts: true, hooks: [hook-a]}}
  claude/hooks/frontmatter-script/plugin/relative: {.: {starts: true, hooks: [hook-a]}}
  claude/hooks/frontmatter-script/plugin/skill-dir: {.: {starts: true, hooks: []}}
  claude/hooks/frontmatter-script/skill/own-relative: {.: {starts: true, hooks: []}}
  claude/hooks/frontmatter-script/skill/plugin-root: {.: {starts: true, hooks: [hook-a]}}
  claude/hooks/frontmatter-script/skill/project: {.: {starts: true, hooks: [hook-a]}}
  claude/hooks/frontmatter-script/skill/relative: {.: {starts: true, hooks: [hook-a]}}
  claude/hooks/frontmatter-script/skill/skill-dir: {.: {starts: true, hooks: []}}
  claude/hooks/frontmatter-script/subagent/own-relative: {.: {starts: true, hooks: []}}
  claude/hooks/frontmatter-script/subagent/plugin-root: {.: {starts: true, hooks: []}}
  claude/hooks/frontmatter-script/subagent/project: {.: {starts: true, hooks: [hook-a]}}
  claude/hooks/frontmatter-script/subagent/relative: {.: {starts: true, hooks: [hook-a]}}
  claude/hooks/frontmatter-script/subagent/skill-dir: {.: {starts: true, hooks: []}}
  claude/hooks/frontmatter-turned-off: {.: {starts: true, hooks: []}}
  claude/hooks/frontmatter/skill/flat-guard: {.: {starts: true, hooks: [], agents: {}, skills: {.claude/skills/a/SKILL.md: loads}}}
  claude/hooks/frontmatter/skill/flat-other: {.: {starts: true, hooks: [hook-ok], agents: {}, skills: {.claude/skills/a/SKILL.md: loads}}}
  claude/hooks/frontmatter/skill/sound: {.: {starts: true, hooks: [hook-a, hook-ok], agents: {}, skills: {.claude/skills/a/SKILL.md: loads}}}
  claude/hooks/frontmatter/skill/unknown-event: {.: {starts: true, hooks: [hook-ok], agents: {}, skills: {.claude/skills/a/SKILL.md: loads}}}
  claude/hooks/frontmatter/subagent/flat-guard: {.: {starts: true, hooks: [], agents: {}, skills: {}}}
  claude/hooks/frontmatter/subagent/flat-other: {.: {starts: true, hooks: [hook-ok], agents: {.claude/agents/a.md: loads}, skills: {}}}
  claude/hooks/frontmatter/subagent/sound: {.: {starts: true, hooks: [hook-a, hook-ok], agents: {.claude/agents/a.md: loads}, skills: {}}}
  claude/hooks/frontmatter/subagent/unknown-event: {.: {starts: true, hooks: [hook-ok], agents: {.claude/agents/a.md: loads}, skills: {}}}
  claude/hooks/group/PostToolUse/flat: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/group/PostToolUse/flat-beside-sound: {.: {starts: true, hooks: [hook-b, hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/group/PostToolUse/hooks-empty: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/group/PostToolUse/hooks-object: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/group/PostToolUse/item-text: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/group/PostToolUse/matcher-list: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/group/PostToolUse/matcher-null: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/group/PostToolUse/matcher-object: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/group/PostToolUse/no-list: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/group/PostToolUse/null: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/group/PostToolUse/text: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/group/PostToolUse/unknown-key: {.: {starts: true, hooks: [hook-a, hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/group/PreToolUse/flat: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/group/PreToolUse/flat-beside-sound: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/group/PreToolUse/hooks-empty: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/group/PreToolUse/hooks-object: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/group/PreToolUse/item-text: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/group/PreToolUse/matcher-list: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/group/PreToolUse/matcher-null: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/group/PreToolUse/matcher-object: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/group/PreToolUse/no-list: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/group/PreToolUse/null: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/group/PreToolUse/text: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/group/PreToolUse/unknown-key: {.: {starts: true, hooks: [hook-a, hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/agent-prompt-missing: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/args-text: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/async-text: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/command-list: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/failure-unknown: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/http-no-url: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/if-list: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/no-command: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/no-type: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/once-text: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/prompt-missing: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/shell-unknown: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/status-number: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/text: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/timeout: {.: {starts: true, hooks: [hook-a, hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/timeout-text: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/timeout-zero: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/tool-no-server: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/unknown-key: {.: {starts: true, hooks: [hook-a, hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PostToolUse/unknown-type: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PreToolUse/agent-prompt-missing: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/handler/PreToolUse/args-text: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/handler/PreToolUse/async-text: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/handler/PreToolUse/command-list: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/handler/PreToolUse/failure-unknown: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/handler/PreToolUse/http-no-url: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/handler/PreToolUse/if-list: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/handler/PreToolUse/no-command: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/handler/PreToolUse/no-type: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/handler/PreToolUse/once-text: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/handler/PreToolUse/prompt-missing: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/handler/PreToolUse/shell-unknown: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/handler/PreToolUse/status-number: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/handler/PreToolUse/text: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/handler/PreToolUse/timeout: {.: {starts: true, hooks: [hook-a, hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PreToolUse/timeout-text: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/handler/PreToolUse/timeout-zero: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/handler/PreToolUse/tool-no-server: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/handler/PreToolUse/unknown-key: {.: {starts: true, hooks: [hook-a, hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/handler/PreToolUse/unknown-type: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/known-events: {.: {starts: true, settings: [.claude/settings.json], ignored: [hooks.BeforeTool, hooks.PostEdit]}}
  claude/hooks/matcher: {.: {starts: true, hooks: [hook-anchored, hook-any, hook-bar, hook-colon-beside-name, hook-colon-star, hook-comma, hook-empty, hook-group, hook-look-ahead, hook-name, hook-part-regex, hook-prompt-has-no-matcher, hook-rule-beside-name, hook-spaced-bar, hook-star, hook-startup, hook-startup-or-resume, hook-stop-has-no-matcher]}}
  claude/hooks/matcher-with-more-than-a-name/any-ending: {.: {starts: true, hooks: [hook-a]}}
  claude/hooks/matcher-with-more-than-a-name/colon: {.: {starts: true, hooks: []}}
  claude/hooks/matcher-with-more-than-a-name/command-or-name: {.: {starts: true, hooks: [hook-a]}}
  claude/hooks/matcher-with-more-than-a-name/three-in-slashes: {.: {starts: true, hooks: [hook-a]}}
  claude/hooks/more-keys/agent-model-number: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/more-keys/input-text: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/more-keys/model-number: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/more-keys/prompt-once-text: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/more-keys/rewake-text: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/more-keys/variables-text: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/place/hooks-file:
    .: {starts: true, hooks: []}
    api: {starts: true, hooks: []}
  claude/hooks/place/hooks-folder:
    .: {starts: true, hooks: []}
    api: {starts: true, hooks: []}
  claude/hooks/place/local:
    .: {starts: true, hooks: [hook-a]}
    api: {starts: true, hooks: [hook-a]}
  claude/hooks/place/plugin-layout:
    .: {starts: true, hooks: []}
    api: {starts: true, hooks: []}
  claude/hooks/place/settings:
    .: {starts: true, hooks: [hook-a]}
    api: {starts: true, hooks: []}
  claude/hooks/quoting: {.: {starts: true, hooks: [hook-cwd-is-no-key, hook-inner-shell]}}
  claude/hooks/server-matcher: {.: {starts: true, hooks: [hook-glob, hook-regex, hook-tool]}}
  claude/hooks/session-matcher/beside-a-value: {.: {starts: true, hooks: [hook-a]}}
  claude/hooks/session-matcher/capital: {.: {starts: true, hooks: []}}
  claude/hooks/session-matcher/event: {.: {starts: true, hooks: []}}
  claude/hooks/session-matcher/part: {.: {starts: true, hooks: []}}
  claude/hooks/session-matcher/pattern: {.: {starts: true, hooks: [hook-a]}}
  claude/hooks/shape/all-disabled: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/hooks/shape/comment: {.: {starts: true, hooks: [hook-ok], settings: [.claude/settings.json]}}
  claude/hooks/shape/empty-list: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/hooks/shape/flat-permission-request: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/shape/flat-skill-shell: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/shape/guard-outside: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/shape/guard-under-another-key: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/shape/guard-wrapped-twice: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/shape/list: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/shape/null: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/hooks/shape/one-group: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/shape/other-under-another-key: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/hooks/shape/outside: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/hooks/shape/path: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/hooks/shape/void-file: {.: {starts: true, hooks: [], settings: []}}
  claude/hooks/shape/wrapped-twice: {.: {starts: true, hooks: [], settings: [.claude/settings.json]}}
  claude/hooks/tool-matcher-without-a-tool/SessionEnd: {.: {starts: true, hooks: [hook-ok]}}
  claude/hooks/tool-matcher-without-a-tool/SessionStart: {.: {starts: true, hooks: [hook-ok]}}
  claude/hooks/variable/CLAUDE_PLUGIN_DIR: {.: {starts: true, hooks: []}}
  claude/hooks/variable/CLAUDE_PROJECT_PATH: {.: {starts: true, hooks: []}}
  claude/hooks/variable/CLAUDE_PROJECT_ROOT: {.: {starts: true, hooks: []}}
  claude/hooks/variable/CLAUDE_SKILL_DIR: {.: {starts: true, hooks: []}}
  claude/hooks/variable/CLAUDE_WORKING_DIR: {.: {starts: true, hooks: []}}
  claude/hooks/variable/CLAUDE_WORKSPACE_DIR: {.: {starts: true, hooks: []}}
  claude/hooks/without-a-shell: {.: {starts: true, hooks: [hook-braces, hook-relative]}}
