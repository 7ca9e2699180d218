- name: a condition or a matcher that never holds, beside those that can
  files:
    .claude/settings.json: |
      {"hooks": {
       "PreToolUse": [{"hooks": [
        {"type": "command", "command": "true", "if": "Bash(git *)|Bash(gh *)"},
        {"type": "command", "command": "true", "if": "tool == 'Bash'"},
        {"type": "command", "command": "true", "if": "Bash(curl * | sh)"},
        {"type": "command", "command": "true", "if": "Bash(echo a, B)"}]}],
       "Stop": [{"hooks": [{"type": "command", "command": "true", "if": "Bash(git *)"}]}],
       "SessionStart": [
        {"matcher": "Write|Edit", "hooks": [{"type": "command", "command": "true"}]},
        {"matcher": "startup|Edit", "hooks": [{"type": "command", "command": "true", "if": ""}]}]}}
  run: steergate-manifests
  output: |
    .claude/settings.json:3: error: the condition `Bash(git *)|Bash(gh *)` holds two rules and never matches, so Claude Code skips this hook [manifests/invalid-matcher]
      write one handler for each rule
    .claude/settings.json:4: error: the condition `tool == 'Bash'` is an expression and never matches, so Claude Code skips this hook [manifests/invalid-matcher]
      write a permission rule, as in Bash(git *)
    .claude/settings.json:7: error: `if` tests a tool call, and Stop has none, so Claude Code skips this hook [manifests/invalid-matcher]
      remove `if`
    .claude/settings.json:9: error: the matcher `Write|Edit` names a tool, and SessionStart has none, so Claude Code skips this hook [manifests/invalid-matcher]
      remove the matcher
    1 file checked: 4 errors
  exit: 1

- name: a variable in single quotes, unless an inner shell expands it
  files:
    .claude-plugin/plugin.json: '{"name": "kit"}'
    run.sh: "#!/bin/sh\n"
    hooks/hooks.json: |
      {"hooks": {"Stop": [{"hooks": [
       {"type": "command", "command": "sh '${CLAUDE_PLUGIN_ROOT}/run.sh'"},
       {"type": "command", "command": "sh -c '${CLAUDE_PLUGIN_ROOT}/run.sh'"},
       {"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}/run.sh\" 'a'"},
       {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/run.sh\""}]}]}}
  run: steergate-manifests
  output: |
    hooks/hooks.json:2: error: CLAUDE_PLUGIN_ROOT is in single quotes, where the shell does not expand it, so the hook fails each time [manifests/unexpanded-variable]
      use double quotes
    2 files checked: 1 error
  exit: 1

- name: a plugin's hook looks for its own script in the user's project
  files:
    kit/.claude-plugin/plugin.json: '{"name": "kit"}'
    kit/run.sh: "#!/bin/sh\n"
    kit/.tools/run.sh: "#!/bin/sh\n"
    kit/hooks/hooks.json: |
      {"hooks": {"Stop": [{"hooks": [
       {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/run.sh\""},
       {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/.tools/run.sh\""},
       {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/theirs.sh\""}]}]}}
  run: steergate-manifests
  output: |
    kit/hooks/hooks.json:2: warning: the hook looks for run.sh in the user's project, so it fails once the plugin is installed [manifests/lost-on-install]
      write "${CLAUDE_PLUGIN_ROOT}"/run.sh
    2 files checked: 1 warning

- name: Copilot CLI sets the mode of a first word, and needs the hook's folder
  files:
    run.sh: "#!/bin/sh\n"
    .gitignore: "build/\n"
    .github/hooks/a.json: |
      {"version": 1, "hooks": {"sessionStart": [
       {"bash": "./run.sh --all"},
       {"bash": "date && ./run.sh"},
       {"bash": "date", "cwd": "gone"},
       {"bash": "date", "cwd": "build"},
       {"bash": "date", "cwd": "node_modules/a"},
       {"bash": "date", "cwd": "../other"}]}}
  run: steergate-manifests
  output: |
    .github/hooks/a.json:3: error: the hook runs run.sh directly, but git does not have it as executable, so it fails in a fresh clone [manifests/script-not-executable]
      chmod +x ./run.sh && git add --chmod=+x -- run.sh
    .github/hooks/a.json:4: warning: gone in `cwd` does not exist, so the hook fails each time [manifests/missing-path]
      correct the path, or remove the reference
    1 file checked: 1 error, 1 warning
  exit: 1

- name: hooks in the frontmatter of a skill and of a plugin's subagent
  files:
    .claude/skills/a/SKILL.md: "---\nname: a\ndescription: A job.\nhooks:\n  PreToolUse:\n    - {type: command, command: date}\n---\n"
    .claude/skills/b/SKILL.md: "---\nname: b\ndescription: A job.\nhooks:\n  Stop:\n    - hooks: [{type: command, command: date}]\n---\n"
    kit/.claude-plugin/plugin.json: '{"name": "kit"}'
    kit/agents/c.md: "---\nname: c\ndescription: A job.\nhooks:\n  Stop:\n    - hooks: [{type: command, command: date}]\n---\n"
    kit/agents/d.md: "---\nname: d\ndescription: A job.\nhooks: {}\nTools: Read\n---\n"
  run: steergate check; steergate context --runtime claude
  output: |
    .claude/skills/a/SKILL.md:6: warning: `hooks.PreToolUse[0].hooks` is missing, so Claude Code ignores a part of it [frontmatter/rejected-field]
      wrap the handler: {"hooks": [{"type": "command", "command": "..."}]}
    kit/agents/c.md:4: warning: `hooks` has no effect here, so Claude Code ignores a part of it [frontmatter/rejected-field]
      move them to the plugin's hooks/hooks.json
    kit/agents/d.md:5: warning: `Tools` is not in lower case, so Claude Code ignores it here [frontmatter/foreign-key]
      use `tools`
    5 files checked: 3 warnings
    What agents load when they start in the root

    Claude Code: no instructions

    Skills    claude
    .claude/skills/
      a         ~
      b         +
    available   2
    ~ a, for Claude Code: `hooks.PreToolUse[0].hooks` is missing

    Subagents claude
    kit/agents/
      c         ~
      d         p
    available   2
    ~ c, for Claude Code: `hooks` has no effect here

    Plugins   claude
    kit/.claude-plugin/plugin.json
      kit       p
    available   1

    Hooks          claude
    .claude/skills/a/SKILL.md
      PreToolUse:6   x
    .claude/skills/b/SKILL.md
      Stop:6         +
    kit/agents/c.md
      Stop:6         x
    available        1
    x PreToolUse:6, for Claude Code: `hooks.PreToolUse[0].hooks` is missing
    x Stop:6, for Claude Code: `hooks` has no effect here

    + loads   p loads with its plugin   ~ loads in part   x dropped

- name: a setting that is lost by itself, and deny rules that never match
  files:
    .claude/settings.json: |
      {"effortLevel": "max", "theme": "custom:mine", "deniedModels": ["a"],
       "extraKnownMarketplaces": {"shop": {"source": {"source": "github", "url": "a/b"}}},
       "permissions": {"deny": [
        "Bash(git:* --force)",
        "Read($CLAUDE_PROJECT_DIR/.env)",
        "Bash(npm run test:* --watch)", "Bash(curl * | sh)", "Read($notes.md)"]}}
  run: steergate-manifests
  output: |
    .claude/settings.json:1: warning: `deniedModels` does not belong here, so Claude Code ignores it [manifests/ignored-key]
      remove it: a project's settings cannot set it
    .claude/settings.json:1: warning: `effortLevel` is `max`, not one of low, medium, high, xhigh, so Claude Code ignores it [manifests/invalid-value]
      set `effortLevel` to one of those
    .claude/settings.json:2: warning: `extraKnownMarketplaces.shop.source.repo` is missing, so Claude Code ignores it [manifests/missing-key]
      add `extraKnownMarketplaces.shop.source.repo`
    .claude/settings.json:4: warning: the rule `Bash(git:* --force)` in `permissions.deny` has `:*` in the middle, where the colon is literal, so Claude Code ignores it [manifests/dead-permission]
      write ` *` instead of `:*`
    .claude/settings.json:5: warning: the rule `Read($CLAUDE_PROJECT_DIR/.env)` in `permissions.deny` has a variable, which is not expanded, so Claude Code ignores it [manifests/dead-permission]
      start the path with /, which is the project's root
    1 file checked: 5 warnings

- name: in a plugin, a command takes the place of a skill, and a linked subagent is skipped
  files:
    .claude-plugin/plugin.json: '{"name": "kit"}'
    skills/a/SKILL.md: SKILL
    skills/b/SKILL.md: SKILL
    commands/a.md: "Use the skill.\n"
    commands/b.md: "---\ndisable-model-invocation: true\n---\nUse the skill.\n"
    agents/c.md: {link: ../store/c.md}
    store/c.md: "---\nname: c\ndescription: A job.\n---\n"
  run: steergate context --runtime claude && steergate check
  output: |
    What agents load when they start in the root

    Claude Code: no instructions

    Skills    claude
    skills/
      a         x
      b         p
    available   1
    x a, for Claude Code: commands/a.md has the same name

    Subagents claude
    store/
      c         x
    available   0
    x c, for Claude Code: agents/c.md is a symlink

    Commands  claude
    commands/
      a         p
      b         p
    available   2

    Plugins   claude
    .claude-plugin/plugin.json
      kit       p
    available   1

    p loads with its plugin   x dropped
    agents/c.md: error: this subagent is a symlink, so Claude Code skips it [frontmatter/not-loaded]
      replace the symlink by a copy, or link the whole folder
    7 files checked: 1 error
  exit: 1

- name: a variable that Claude Code does not have, unless the settings or the command provide it
  files:
    run.sh: "#!/bin/sh\n"
    .claude/settings.json: |
      {"env": {"CLAUDE_PROJECT_PATH": "."}, "hooks": {"Stop": [{"hooks": [
       {"type": "command", "command": "sh $CLAUDE_PROJECT_ROOT/run.sh"},
       {"type": "command", "command": "sh ${CLAUDE_PROJECT_ROOT:-.}/run.sh"},
       {"type": "command", "command": "sh $CLAUDE_PROJECT_PATH/run.sh"}]}]}}
  run: steergate-manifests
  output: |
    .claude/settings.json:2: warning: Claude Code does not set CLAUDE_PROJECT_ROOT, so the hook does not find run.sh [manifests/unexpanded-variable]
      use ${CLAUDE_PROJECT_DIR}
    1 file checked: 1 warning

- name: Codex converts only the plain commands of a plugin, and that is no finding
  files:
    .codex-plugin/plugin.json: '{"name": "kit"}'
    commands/plain.md: "---\ndescription: A job.\n---\nFix it.\n"
    commands/takes.md: "---\ndescription: A job.\n---\nFix $ARGUMENTS.\n"
    commands/near.md: {text: "---\ndescription: A job.\n---\n", repeat: x, times: 3700}
  run: steergate check && steergate context --runtime codex
  output: |
    4 files checked: no findings
    What agents load when they start in the root

    Codex: no instructions

    Commands  codex
    commands/
      near      ?
      plain     p
      takes     .
    available   1
    ? near, for Codex: the exact limit on its size is not modelled
    . Codex: the runtime converts no command that has arguments, a shell command or
      an @ reference

    Plugins   codex
    .codex-plugin/plugin.json
      kit       p
    available   1

    p loads with its plugin   ? unknown   . not seen
