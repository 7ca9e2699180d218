- name: each listed runtime is told what it lacks
  files: &one_agent
    .steergate.yaml: "runtimes: [claude, codex, gemini, opencode]\n"
    CLAUDE.md: "Run the tests.\n"
    .claude/skills/tidy/SKILL.md: SKILL
    .claude/skills/ship/SKILL.md: SKILL
  run: steergate check
  output: |
    .claude/skills/ship/SKILL.md: warning: Codex and Gemini CLI do not see the 2 skills in .claude/skills/, for lack of a symlink in .agents/skills [bridge/unshared-skills]
      run `steergate-bridge --fix`, which links .agents/skills to ../.claude/skills
    CLAUDE.md: warning: Codex does not read this file, and there is no AGENTS.md [bridge/unshared-instructions]
      run `steergate-bridge --fix`, which links AGENTS.md to CLAUDE.md
    CLAUDE.md: warning: Gemini CLI does not read this file, and there is no GEMINI.md [bridge/unshared-instructions]
      run `steergate-bridge --fix`, which links GEMINI.md to CLAUDE.md
    3 files checked: 3 warnings

- name: one fix takes a repository from one agent to four
  files: *one_agent
  run: steergate-bridge --fix
  output: |
    fixed .agents/skills: linked to ../.claude/skills
    fixed AGENTS.md: linked to CLAUDE.md
    fixed GEMINI.md: linked to CLAUDE.md
      review the changes, then `git add` them
    3 files checked: no findings, 3 fixed
  exit: 1
  after: test -L .agents/skills && test -L AGENTS.md && test -L GEMINI.md && git add -A && steergate check --strict

- name: a folder that has skills of its own gets a symlink for each of the others
  files:
    .steergate.yaml: &two "runtimes: [claude, codex]\n"
    .claude/skills/plan/SKILL.md: SKILL
    .agents/skills/tidy/SKILL.md: SKILL
  run: steergate-bridge --fix
  output: |
    fixed .claude/skills/tidy: linked to ../../.agents/skills/tidy
    fixed .agents/skills/plan: linked to ../../.claude/skills/plan
      review the changes, then `git add` them
    2 files checked: no findings, 2 fixed
  exit: 1
  after: test -L .claude/skills/tidy && test -L .agents/skills/plan && git add -A && steergate check --strict

- name: without a list of runtimes, nothing need be shared
  files: {CLAUDE.md: "Run the tests.\n", .codex/config.toml: "", .claude/skills/tidy/SKILL.md: SKILL}
  run: steergate check
  output: |
    3 files checked: no findings

- name: a copy under the same name, or a git-ignored folder, is shared enough
  files:
    .steergate.yaml: *two
    .gitignore: "api/.claude/\n"
    .claude/skills/tidy/SKILL.md: SKILL
    .agents/skills/tidy/SKILL.md: SKILL
    api/.agents/skills/ship/SKILL.md: SKILL
  run: steergate check
  output: |
    3 files checked: no findings

- name: an import that a listed runtime does not expand
  files: {.steergate.yaml: *two, AGENTS.md: "# Rules\n\n@docs/ui.md\n", CLAUDE.md: "@AGENTS.md\n", docs/ui.md: "Escape markup.\n"}
  run: steergate check
  output: |
    AGENTS.md:3: warning: Codex does not expand imports, so the text of docs/ui.md is missing there [bridge/unexpanded-import]
      move the text into this file, or write a sentence that tells the agent to read docs/ui.md
    3 files checked: 1 warning

- name: an import that every listed reader of the file expands
  files: {.steergate.yaml: *two, AGENTS.md: "Run the tests.\n", CLAUDE.md: "@AGENTS.md\n@docs/ui.md\n", docs/ui.md: "Escape markup.\n"}
  run: steergate check
  output: |
    3 files checked: no findings

- name: a subfolder's instructions are shared too
  files:
    .steergate.yaml: "runtimes: [claude, codex, gemini]\n"
    CLAUDE.md: "Be brief.\n"
    AGENTS.md: {link: CLAUDE.md}
    GEMINI.md: {link: CLAUDE.md}
    api/CLAUDE.md: "Version every route.\n"
    web/CLAUDE.md: "@AGENTS.md\n"
    web/AGENTS.md: "Use hooks.\n"
    web/GEMINI.md: "Use signals.\n"
  run: steergate-bridge; steergate-bridge --fix
  output: |
    api/CLAUDE.md: warning: Codex does not read this file, and there is no api/AGENTS.md [bridge/unshared-instructions]
      run `steergate-bridge --fix`, which links api/AGENTS.md to CLAUDE.md
    api/CLAUDE.md: warning: Gemini CLI does not read this file, and there is no api/GEMINI.md [bridge/unshared-instructions]
      run `steergate-bridge --fix`, which links api/GEMINI.md to CLAUDE.md
    3 files checked: 2 warnings
    fixed api/AGENTS.md: linked to CLAUDE.md
    fixed api/GEMINI.md: linked to CLAUDE.md
      review the changes, then `git add` them
    4 files checked: no findings, 2 fixed
  exit: 1
  after: test "$(readlink api/AGENTS.md) $(readlink api/GEMINI.md)" = "CLAUDE.md CLAUDE.md"

- name: a setting shares the instructions of every folder
  files:
    .steergate.yaml: "runtimes: [codex, gemini]\n"
    .gemini/settings.json: '{"context": {"fileName": "AGENTS.md"}}'
    AGENTS.md: "Be brief.\n"
    api/AGENTS.md: "Version every route.\n"
  run: steergate-bridge
  output: |
    0 files checked: no findings

- name: of a selection of skills, only the chosen ones are shared
  files:
    .steergate.yaml: "runtimes: [claude, codex]\n"
    skills/pdf/SKILL.md: SKILL
    skills/csv/SKILL.md: SKILL
    skills/png/SKILL.md: SKILL
    skills/zip/SKILL.md: SKILL
    .claude/skills/pdf: {link: ../../skills/pdf}
  run: steergate-bridge
  output: |
    skills/pdf/SKILL.md: warning: Codex does not see this skill, for lack of a symlink in .agents/skills [bridge/unshared-skills]
      run `steergate-bridge --fix`, which links .agents/skills/pdf to ../../skills/pdf
    1 file checked: 1 warning

- name: deleting the symlink that shared the instructions is one finding
  files:
    .steergate.yaml: "runtimes: [codex, gemini]\n"
    AGENTS.md: "Be brief.\n"
    GEMINI.md: {link: AGENTS.md}
  then: git commit -qm base && git rm -q GEMINI.md
  run: steergate check --staged
  output: |
    GEMINI.md: error: with this deletion, Gemini CLI no longer loads AGENTS.md [losses/stops-loading]
      restore it: git checkout HEAD -- GEMINI.md; if the loss is meant, add GEMINI.md to `losses: {accept: [...]}` in .steergate.yaml
    0 files checked: 1 error
  exit: 1

- name: what context says to type takes a repository from one agent to four
  files: &single {CLAUDE.md: "Be brief.\n", .claude/skills/tidy/SKILL.md: SKILL}
  then: >-
    steergate context | tail -1 | sed 's/^ *//' > .steergate.yaml &&
    ! eval "$(steergate context | tail -1)" && git add -A
  run: cat .steergate.yaml && steergate context && steergate check --strict --quiet
  output: |
    runtimes: [claude, codex, gemini, pi]
    What agents load when they start in the root

    Claude Code: 1 file, 10 B, about 3 tokens
      CLAUDE.md                     10 B       ~3 tok

    Codex: 1 file, 10 B, about 3 tokens
      AGENTS.md -> CLAUDE.md        10 B       ~3 tok
      #...................................................| 0% of 32,768 B

    Gemini CLI: 1 file, 10 B, about 3 tokens
      GEMINI.md -> CLAUDE.md        10 B       ~3 tok

    pi: 1 file, 10 B, about 3 tokens
      AGENTS.md -> CLAUDE.md        10 B       ~3 tok

    Skills    claude codex gemini pi
    .claude/skills/
      tidy      +      +     +    +
    available   1      1     1    1

    + loads

- name: context names the key, with each runtime in use, and says what the others lack
  files: {<<: *single, .opencode/opencode.json: "{}"}
  run: set -o pipefail; steergate context | sed -n '/^Not in use/,$p'
  output: |
    Not in use here
      Codex and Gemini CLI: no instructions; 0 of 1 skill
      Copilot and Cursor: 1 file, 10 B, about 3 tokens; 1 of 1 skill
      pi: 1 file, 10 B, about 3 tokens; 0 of 1 skill

    To give each runtime that you use the same instructions and skills, list them
    all in .steergate.yaml as below, and run `steergate-bridge --fix`.
      runtimes: [claude, opencode, codex, gemini]

- name: context suggests nothing where no runtime lacks anything
  files: {AGENTS.md: "Be brief.\n", GEMINI.md: {link: AGENTS.md}}
  run: set -o pipefail; steergate context | sed -n '/^Not in use/,$p'
  output: |
    Not in use here
      Claude Code, Codex, Copilot, Cursor, opencode and pi: 1 file, 10 B, about 3
        tokens

- name: context does not suggest the fix for runtimes that it would not serve
  files: {<<: *single, .steergate.yaml: "runtimes: [claude]\n"}
  run: set -o pipefail; steergate context --runtime claude,codex | tail -1
  output: |
    + loads   . not seen

- name: context says how to load a plugin's skills in a runtime that cannot install it
  files: &plugin
    .steergate.yaml: "runtimes: [claude, gemini]\n"
    .claude-plugin/plugin.json: '{"name": "kit"}'
    skills/tidy/SKILL.md: SKILL
  run: set -o pipefail; steergate check --strict --quiet && steergate context | tail -3
  output: |2

    Gemini CLI does not see the plugin's skills. To load them here, run at the root:
      mkdir -p .agents && ln -s ../skills .agents/skills

- name: a runtime that gets a skill with its plugin needs no symlink to it
  files: *plugin
  then: eval "$(steergate context | tail -1)" && git add -A
  run: steergate check --strict --quiet && steergate context | grep tidy
  output: |2
      tidy      p      +

- name: a setting is offered in place of many symlinks
  files: {.steergate.yaml: "runtimes: [codex, gemini]\n"}
  then: for n in a b c d e f g h i j k; do mkdir $n && echo 'Be brief.' > $n/AGENTS.md; done && git add -A
  run: set -o pipefail; steergate-bridge | sed -n 1,2p
  output: |
    11 warnings in 11 files: folders have instructions and no GEMINI.md
      run `steergate-bridge --fix`, or add AGENTS.md to `context.fileName` in .gemini/settings.json

- name: the bridge's help says how to share
  files: *single
  run: steergate-bridge --help | grep -A2 'To give'
  output: |
    To give several runtimes the same instructions and skills, list them in
    .steergate.yaml, as in `runtimes: [claude, codex, gemini, cursor]`, and run
    this command with --fix. It creates the symlinks.

- name: context says when git ignores the places of the symlinks
  files: {<<: *single, .steergate.yaml: "runtimes: [claude, codex]\n", .gitignore: "AGENTS.md\n.agents/\n"}
  run: set -o pipefail; steergate check --strict --quiet && steergate context | tail -3
  output: |
    Git ignores .agents/skills and AGENTS.md, so no symlink is made there. To share
    anyway, edit .gitignore and run:
      steergate-bridge --fix
