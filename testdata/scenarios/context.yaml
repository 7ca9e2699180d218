- name: subagents, commands, plugins, hooks and servers
  files: &project
    CLAUDE.md: "@AGENTS.md\n"
    AGENTS.md: "Run the tests.\n"
    api/AGENTS.md: {text: "# Routes\n", repeat: "Version every route.\n", times: 500}
    .codex/config.toml: "[mcp_servers.docs]\ncommand = \"docs\"\n"
    .mcp.json: '{"mcpServers": {"docs": {"command": "docs"}, "broken": {}}}'
    .claude/settings.json: '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "make lint"}]}]}}'
    .claude/agents/critic.md: "---\nname: critic\ndescription: Reviews.\n---\n"
    .claude/agents/bare.md: "No frontmatter.\n"
    .claude/commands/ship.md: "Tag the release.\n"
    .agents/skills/tidy/SKILL.md: SKILL
  run: steergate context
  output: |
    What agents load when they start in the root

    Claude Code: 2 files, 26 B, about 7 tokens
      CLAUDE.md            11 B       ~3 tok
        + AGENTS.md        15 B       ~4 tok

    Codex: 1 file, 15 B, about 4 tokens
      AGENTS.md            15 B       ~4 tok
      #...................................................| 0% of 32,768 B
      not loaded: CLAUDE.md (not a name that the runtime reads)

    Skills    claude codex
    .agents/skills/
      tidy      .      +
    available   0      1
    . Claude Code: the runtime looks only in .claude/skills/

    Subagents claude codex
    .claude/agents/
      bare      x      .
      critic    +      .
    available   1      0
    x bare, for Claude Code: it has no frontmatter
    . Codex: the runtime looks only in .codex/agents/

    Commands  claude codex
    .claude/commands/
      ship      +      .
    available   1      0
    . Codex: the runtime does not read this file

    Hooks     claude codex
    .claude/settings.json
      Stop:1    +      .
    available   1      0
    . Codex: the runtime does not read this file

    Servers   claude codex
    .codex/config.toml
      docs      .      +
    .mcp.json
      docs      +      .
      broken    x      .
    available   1      1
    x broken, for Claude Code: the server `broken` has no `command` or `url`
    . Claude Code and Codex: the runtime does not read this file

    + loads   x dropped   . not seen

    Not in use here
      Gemini CLI: no instructions; 1 of 1 skill
      Copilot and Cursor: 2 files, 26 B, about 7 tokens; 1 of 1 skill
      opencode and pi: 1 file, 15 B, about 4 tokens; 1 of 1 skill

    To give each runtime that you use the same instructions and skills, list them
    all in .steergate.yaml as below, and run `steergate-bridge --fix`.
      runtimes: [claude, codex, gemini, copilot]

- name: from a subfolder, the root's import waits for approval and its settings do not apply
  files: *project
  run: steergate context api --runtime claude
  output: |
    What agents load when they start in api/

    Claude Code: 1 file, 11 B, about 3 tokens
      CLAUDE.md        11 B       ~3 tok
      not loaded: api/AGENTS.md (CLAUDE.md turns the fallback off, and nothing
        imports it)
      not loaded: AGENTS.md (outside the start folder, so it waits for the user's
        approval)
      not loaded: .claude/settings.json (the runtime reads this file only when it
        starts in the root)

    Skills    claude
    .agents/skills/
      tidy      .
    available   0
    . Claude Code: the runtime looks only in .claude/skills/

    Subagents claude
    .claude/agents/
      bare      x
      critic    +
    available   1
    x bare, for Claude Code: it has no frontmatter

    Commands  claude
    .claude/commands/
      ship      +
    available   1

    Hooks     claude
    .claude/settings.json
      Stop:1    .
    available   0
    . Claude Code: the runtime reads this file only when it starts in the root

    Servers   claude
    .mcp.json
      docs      +
      broken    x
    available   1
    x broken, for Claude Code: the server `broken` has no `command` or `url`

    + loads   x dropped   . not seen

- name: a runtime that does not start
  files: {<<: *project, .opencode/agents/critic.md: "---\ncolor: blue\n---\n"}
  run: steergate context --runtime opencode
  output: |
    What agents load when they start in the root

    opencode: does not start
      .opencode/agents/critic.md:2: `color` is `blue`, but a colour is "#RRGGBB",
        primary, secondary, accent, success, warning, error or info
      not loaded: AGENTS.md (.opencode/agents/critic.md:2 keeps the runtime from
        starting)
      not loaded: CLAUDE.md (AGENTS.md is read instead)

    Skills    opencode
    .agents/skills/
      tidy       x
    available    0
    x tidy, for opencode: .opencode/agents/critic.md:2 keeps the runtime from
      starting

    Subagents opencode
    .opencode/agents/
      critic     x
    available    0
    x critic, for opencode: `color` is `blue`, but a colour is "#RRGGBB", primary,
      secondary, accent, success, warning, error or info

    x dropped

- name: a setting that is not modelled makes the verdict unknown
  files: {.pi/settings.json: '{"packages": ["./kit"]}', .agents/skills/tidy/SKILL.md: SKILL}
  run: steergate context --runtime pi
  output: |
    What agents load when they start in the root

    pi: no instructions

    Skills    pi
    .agents/skills/
      tidy    ?
    available 0
    ? tidy, for pi: `packages` in .pi/settings.json is not modelled

    ? unknown

- name: a setting that is not modelled is named beside the instructions
  files: {.gemini/settings.json: '{"context": {"includeDirectories": ["api"]}}', GEMINI.md: "Be brief.\n", api/GEMINI.md: "Routes.\n"}
  run: steergate context --runtime gemini
  output: |
    What agents load when they start in the root

    Gemini CLI: 1 file, 10 B, about 3 tokens
      GEMINI.md        10 B       ~3 tok
      other files may load: `context.includeDirectories` in .gemini/settings.json is
        not modelled

    No skills.

- name: every folder's share of its limits
  files: *project
  run: steergate context --all
  output: |
    Instructions in each folder; a percentage is the share of the limit

    Started in  claude           codex  gemini   copilot    cursor  opencode        pi
    ./            26 B       15 B (0%)     0 B      26 B      26 B      15 B      15 B
    api/          11 B  10,524 B (32%)     0 B  10,535 B  10,535 B  10,524 B  10,524 B

    Skill descriptions that every session at the root starts with
      Claude Code: 0 skills, 0 characters (0%)
      Codex: 1 skill, 22 characters (0%)
      Gemini CLI: 1 skill, 22 characters
      Copilot: 1 skill, 22 characters (0%)
      Cursor: 1 skill, 22 characters
      opencode: 1 skill, 22 characters
      pi: 1 skill, 22 characters

- name: a change is reported in each folder that it affects, and only there
  files: *project
  then: git commit -qm base && git checkout -qb work && echo '# Routes' > api/AGENTS.md && git rm -q .claude/agents/critic.md .mcp.json && git commit -qam trim
  run: steergate context --since main --format markdown
  output: |
    ## What changed for agents since main

    | Started in | Runtime | Change |
    | --- | --- | --- |
    | the root | Claude Code and Copilot | servers lost\: docs; subagents lost\: critic |
    | api/ | Codex, Copilot, Cursor, opencode and pi | -10,500 B; resized\: api/AGENTS.md (-10,500 B) |

- name: a change that no agent notices
  files: *project
  then: git commit -qm base && git checkout -qb work && touch app.py && git add -A && git commit -qm code
  run: steergate context --since main
  output: |
    What changed for agents since main

    No change.

- name: a hook that only moves is no change, and one with a new command is
  files:
    .steergate.yaml: "runtimes: [claude]\n"
    .claude/settings.json: |
      {"hooks": {"Stop": [{"hooks": [
        {"type": "command", "command": "make lint"},
        {"type": "command", "command": "make test"}]}]}}
  then: |
    git commit -qm base
    (echo; git show HEAD:.claude/settings.json | sed 's/make test/make docs/') > .claude/settings.json
  run: steergate context --since main
  output: |
    What changed for agents since main

    Started in the root
      Claude Code: hooks gained: Stop (make docs); hooks lost: Stop (make test)

- name: settings that move or no longer parse are lost, and settings that are edited are not
  files:
    .claude/settings.json: '{"permissions": {"deny": ["Read(.env)"]}}'
    .codex/config.toml: 'model = "a"'
    api/.claude/settings.json: '{"model": "opus"}'
    web/README.md: ""
  then: |
    git commit -qm base
    echo '{"permissions": ' > .claude/settings.json
    echo 'model = "b"' > .codex/config.toml
    git mv api/.claude web
  run: steergate context --since main --runtime claude,codex
  output: |
    What changed for agents since main

    Started in the root
      Claude Code: settings lost: .claude/settings.json

    Started in api/
      Claude Code: settings lost: api/.claude/settings.json

    Started in web/
      Claude Code: settings gained: web/.claude/settings.json

- name: changes that leave the loaded bytes as they were
  files:
    CLAUDE.md: "Use tabs.\n"
    api/CLAUDE.md: "Version every route.\n"
    .claude/rules/api.md: "---\npaths: [api/**]\n---\nWrap errors.\n"
    .claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\nlicense: MIT\n---\n"
  then: |
    git commit -qm base
    echo 'Use make.' > CLAUDE.md
    git rm -q .claude/rules/api.md
    sed -i.bak 's/license: MIT/disable-model-invocation: true/' .claude/skills/tidy/SKILL.md
  run: steergate context --since main --runtime claude
  output: |
    What changed for agents since main

    Started in the root
      Claude Code: edited: CLAUDE.md; on-demand rules lost: .claude/rules/api.md;
        descriptions resized: tidy (-11 characters)

- name: a change that takes away a runtime's last file
  files:
    .kiro/steering/style.md: "Be brief.\n"
    README.md: ""
  then: git commit -qm base && git rm -qr .kiro
  run: steergate context --since main
  output: |
    What changed for agents since main

    Started in the root
      Kiro: -10 B; loses .kiro/steering/style.md

- name: a longer description is a change, and a subfolder does not repeat what the root shows
  files:
    .steergate.yaml: "runtimes: [claude]\n"
    .claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
    .claude/skills/ship/SKILL.md: SKILL
    api/.claude/skills/route/SKILL.md: SKILL
  then: >-
    git commit -qm base && git checkout -qb work && git rm -qr .claude/skills/ship api/.claude &&
    sed -i.bak 's/Tidies/Tidies the imports/' .claude/skills/tidy/SKILL.md && git commit -qam more
  run: steergate context --since main
  output: |
    What changed for agents since main

    Started in the root
      Claude Code: skills lost: ship; descriptions resized: tidy (+12 characters)

    Started in api/
      Claude Code: skills lost: route
