- name: only what is new fails, though old findings moved
  files: {CLAUDE.md: "[a](gone.md)\n"}
  then: git commit -qm base && printf '# Title\n\n[a](gone.md)\n[b](lost.md)\n' > CLAUDE.md && git add -A
  run: steergate check --new-only
  output: |
    CLAUDE.md:4: error: the link to lost.md does not resolve [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error, 1 known left out
  exit: 1
- name: a second copy of an old fault is new
  files: {CLAUDE.md: "[a](gone.md)\n"}
  then: git commit -qm base && echo '[b](gone.md)' >> CLAUDE.md
  run: steergate check --new-only
  output: |
    CLAUDE.md:2: error: the link to gone.md does not resolve [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error, 1 known left out
  exit: 1
- name: a renamed file keeps its old findings
  files: {web/CLAUDE.md: "[a](gone.md)\n"}
  then: git commit -qm base && git mv web site
  run: steergate check --new-only --staged
  output: |
    1 file checked: no new findings, 1 known left out
- name: a deletion makes a new finding in an old file
  files: {CLAUDE.md: "[a](a.md)\n[old](gone.md)\n", a.md: "a\n"}
  then: git commit -qm base && git rm -q a.md
  run: steergate check --new-only --changed CLAUDE.md
  output: |
    CLAUDE.md:1: error: the link to a.md names a path that this change removes [links/missing-target]
      restore a.md, or remove the reference
    1 file checked: 1 error, 1 known left out
  exit: 1
- name: before the first commit everything is new
  files: {CLAUDE.md: "[a](gone.md)\n"}
  run: steergate check --new-only
  output: |
    CLAUDE.md:1: error: the link to gone.md does not resolve [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error
  exit: 1
- name: on a branch, new means since the merge base
  files: {CLAUDE.md: "[a](gone.md)\n"}
  then: git commit -qm base && git checkout -qb work && echo '[b](lost.md)' >> CLAUDE.md && git commit -qam more
  run: steergate check --new-only --since main
  output: |
    CLAUDE.md:2: error: the link to lost.md does not resolve [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error, 1 known left out
  exit: 1
- name: new needs a history
  files: {CLAUDE.md: "Rules.\n"}
  then: rm -rf .git
  run: steergate check --new-only
  output: |
    steergate: --staged, --since and --new-only need a git repository, and ROOT is in none
  exit: 2
- name: a dry run prints the diff and writes nothing
  files: {AGENTS.md: "Rules.\n"}
  run: steergate-pairing --fix --dry-run
  output: |
    would fix CLAUDE.md: created, to import AGENTS.md
    diff --git a/CLAUDE.md b/CLAUDE.md
    new file mode 100644
    --- /dev/null
    +++ b/CLAUDE.md
    @@ -0,0 +1 @@
    +@AGENTS.md
    2 files checked: no findings, 1 to fix
  exit: 1
- name: a dry run with nothing to fix
  files: {CLAUDE.md: "Rules.\n"}
  run: steergate check --fix --dry-run
  output: |
    1 file checked: no findings
- name: a dry run needs a fix
  files: {AGENTS.md: "Rules.\n"}
  run: steergate check --dry-run
  output: |
    steergate: --dry-run goes with --fix (see steergate check --help)
  exit: 2
- name: annotations
  files: {"a,b 100%/CLAUDE.md": "[a](gone.md)\n[b](#nowhere)\n"}
  run: steergate check --format github
  output: |
    ::error file=a%2Cb 100%25/CLAUDE.md,line=1,col=5,endColumn=11,title=links/missing-target::a,b 100%25/CLAUDE.md:1: the link to gone.md does not resolve (there is no a,b 100%25/gone.md)%0Acorrect the path, or remove the reference
    ::warning file=a%2Cb 100%25/CLAUDE.md,line=2,col=5,endColumn=12,title=links/missing-anchor::a,b 100%25/CLAUDE.md:2: this file has no heading #nowhere%0Acorrect the anchor, or restore the heading
    1 file checked: 1 error, 1 warning
  exit: 1
- name: the context of a folder
  files:
    AGENTS.md: {repeat: "One rule a line.\n", times: 1500}
    CLAUDE.md: "@AGENTS.md\n@docs/style.md\n@docs/gone.md\n"
    docs/style.md: "@tone.md\n"
    docs/tone.md: "Plain.\n"
    api/AGENTS.md: {repeat: "One rule a line.\n", times: 600}
    .claude/rules/sql.md: "---\npaths: ['*.sql']\n---\nNo stars.\n"
    .claude/skills/tidy: {link: ../../.agents/skills/tidy}
    .agents/skills/tidy/SKILL.md: SKILL
    .agents/skills/release/SKILL.md: "---\nname: release\n---\nShip.\n"
  run: steergate context api
  output: |
    What agents load when they start in api/

    Claude Code: 1 file, 40 B, about 10 tokens
      CLAUDE.md        40 B      ~10 tok
      not loaded: docs/gone.md (imported at CLAUDE.md:3, but it does not exist)
      not loaded: .claude/rules/sql.md (only for matching files, or on request)
      not loaded: api/AGENTS.md (CLAUDE.md turns the fallback off, and nothing
        imports it)
      not loaded: AGENTS.md, docs/style.md, docs/tone.md (outside the start folder,
        so it waits for the user's approval)

    Skills    claude
    .agents/skills/
      release   .
      tidy      +
    available   1
    . Claude Code: the runtime looks only in .claude/skills/

    + loads   . not seen

    Not in use here
      Codex: 2 files, 32,768 B, about 8,192 tokens; 1 of 2 skills
      Gemini CLI: no instructions; 0 of 2 skills
      Copilot: 5 files, 35,756 B, about 8,939 tokens; 2 of 2 skills
      Cursor: 3 files, 35,740 B, about 8,935 tokens; 1 of 2 skills
      opencode: 2 files, 35,700 B, about 8,925 tokens; 2 of 2 skills
      pi: 2 files, 35,700 B, about 8,925 tokens; 1 of 2 skills

    To give each runtime that you use the same instructions and skills, list them
    all in .steergate.yaml as below, and run `steergate-bridge --fix`.
      runtimes: [claude, codex, gemini, cursor]
- name: the context of a branch, for a pull request
  files: {CLAUDE.md: "Rules.\n", .claude/skills/tidy/SKILL.md: SKILL}
  then: git commit -qm base && echo More. >> CLAUDE.md && mkdir .agents && git mv .claude/skills .agents/skills
  run: steergate context --since main --runtime claude,codex --format markdown
  output: |
    ## What changed for agents since main

    | Started in | Runtime | Change |
    | --- | --- | --- |
    | the root | Claude Code | +6 B; resized\: CLAUDE.md (+6 B); skills lost\: tidy |
    | the root | Codex | skills gained\: tidy |
- name: the context of a repository without steering files
  files: {main.py: ""}
  run: steergate context
  output: |
    What agents load when they start in the root

    Claude Code, Codex, Gemini CLI, Copilot, Cursor, opencode and pi:
      no instructions

    No skills.
- name: init shows what it would write
  files: {CLAUDE.md: "[a](gone.md)\n"}
  run: steergate init --dry-run --baseline --repo https://example.invalid/steergate --rev v0.1.0
  output: |
    runtimes detected: Claude Code
      to give more runtimes the same instructions and skills, list all that you use in .steergate.yaml,
      as in `runtimes: [claude, codex, gemini, copilot]`, and run `steergate-bridge --fix`
    today's findings: 1 error, 0 warnings
    would write .pre-commit-config.yaml
    diff --git a/.pre-commit-config.yaml b/.pre-commit-config.yaml
    new file mode 100644
    --- /dev/null
    +++ b/.pre-commit-config.yaml
    @@ -0,0 +1,5 @@
    +repos:
    +  - repo: https://example.invalid/steergate
    +    rev: v0.1.0
    +    hooks:
    +      - id: steergate
    would write .steergate-baseline.json
    diff --git a/.steergate-baseline.json b/.steergate-baseline.json
    new file mode 100644
    --- /dev/null
    +++ b/.steergate-baseline.json
    @@ -0,0 +1,6 @@
    +{
    +  "version": 1,
    +  "findings": [
    +    {"path": "CLAUDE.md", "rule": "links/missing-target", "subject": "gone.md", "count": 1}
    +  ]
    +}
