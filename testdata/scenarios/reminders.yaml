- name: reminders are given for files that the change adds
  files: &harmless
    AGENTS.md: "Run the tests.\n"
    .claude/skills/pdf/SKILL.md: "---\nname: pdf\ndescription: Use when: a form is due\n---\nSign last.\n"
    api/AGENTS.md: "Version every route.\n"
    api/CLAUDE.md: "Read AGENTS.md first.\n"
    web/CLAUDE.md: {repeat: "Use semantic markup.\n", times: 2000}
  run: steergate check
  output: |
    .claude/skills/pdf/SKILL.md:3: warning: the frontmatter is not valid YAML (mapping values are not allowed in this context), and loads only because the runtime repairs it; a stricter runtime would refuse the skill [frontmatter/invalid-yaml]
      quote the value: description: "Use when: a form is due"
    AGENTS.md: warning: Claude Code loads this file only as a fallback: not before 2.1.277, nor for anyone with a CLAUDE.md or CLAUDE.local.md [pairing/fallback-only]
      create CLAUDE.md with the line @AGENTS.md, or run with --fix
    api/CLAUDE.md: warning: CLAUDE.md does not import AGENTS.md, so Claude Code never reads api/AGENTS.md [pairing/not-imported]
      add the line @AGENTS.md, outside code and comments
    web/CLAUDE.md:1905: warning: the file has 42,000 characters, and Claude Code warns at every start from 40,000 on [budget/long-file]
      move detail into other files, and link to them
    5 files checked: 4 warnings

- name: once the files are committed, a full run is silent
  files: *harmless
  then: git commit -qm start
  run: steergate check
  output: |
    5 files checked: no findings

- name: so is a hook that is given every file
  files: *harmless
  then: git commit -qm start
  run: steergate check --changed $(git ls-files)
  output: |
    5 files checked: no findings

- name: the commit that edits a file gets the reminders that involve it
  files: *harmless
  then: git commit -qm start && echo "Label every field." >> web/CLAUDE.md && git add -A
  run: steergate check --changed web/CLAUDE.md
  output: |
    AGENTS.md: warning: Claude Code loads this file only as a fallback: not before 2.1.277, nor for anyone with a CLAUDE.md or CLAUDE.local.md [pairing/fallback-only]
      create CLAUDE.md with the line @AGENTS.md, or run with --fix
    web/CLAUDE.md:1905: warning: the file has 42,019 characters, and Claude Code warns at every start from 40,000 on [budget/long-file]
      move detail into other files, and link to them
    2 files checked: 2 warnings

- name: so does a range of commits
  files: *harmless
  then: git commit -qm start && echo "Label every field." >> web/CLAUDE.md && git commit -qam labels
  run: steergate check --since HEAD~
  output: |
    AGENTS.md: warning: Claude Code loads this file only as a fallback: not before 2.1.277, nor for anyone with a CLAUDE.md or CLAUDE.local.md [pairing/fallback-only]
      create CLAUDE.md with the line @AGENTS.md, or run with --fix
    web/CLAUDE.md:1905: warning: the file has 42,019 characters, and Claude Code warns at every start from 40,000 on [budget/long-file]
      move detail into other files, and link to them
    2 files checked: 2 warnings

- name: a file that is named gets its reminder
  files: *harmless
  then: git commit -qm start
  run: steergate check .claude/skills/pdf/SKILL.md
  output: |
    .claude/skills/pdf/SKILL.md:3: warning: the frontmatter is not valid YAML (mapping values are not allowed in this context), and loads only because the runtime repairs it; a stricter runtime would refuse the skill [frontmatter/invalid-yaml]
      quote the value: description: "Use when: a form is due"
    1 file checked: 1 warning

- name: a file that git does not track yet gets its reminder
  files: *harmless
  then: git rm -q --cached web/CLAUDE.md && git commit -qm start
  run: steergate check
  output: |
    AGENTS.md: warning: Claude Code loads this file only as a fallback: not before 2.1.277, nor for anyone with a CLAUDE.md or CLAUDE.local.md [pairing/fallback-only]
      create CLAUDE.md with the line @AGENTS.md, or run with --fix
    web/CLAUDE.md:1905: warning: the file has 42,000 characters, and Claude Code warns at every start from 40,000 on [budget/long-file]
      move detail into other files, and link to them
    5 files checked: 2 warnings

- name: without git, every reminder is given
  files: *harmless
  then: rm -rf .git
  run: steergate check
  after: test ! -e .git
  output: |
    .claude/skills/pdf/SKILL.md:3: warning: the frontmatter is not valid YAML (mapping values are not allowed in this context), and loads only because the runtime repairs it; a stricter runtime would refuse the skill [frontmatter/invalid-yaml]
      quote the value: description: "Use when: a form is due"
    AGENTS.md: warning: Claude Code loads this file only as a fallback: not before 2.1.277, nor for anyone with a CLAUDE.md or CLAUDE.local.md [pairing/fallback-only]
      create CLAUDE.md with the line @AGENTS.md, or run with --fix
    api/CLAUDE.md: warning: CLAUDE.md does not import AGENTS.md, so Claude Code never reads api/AGENTS.md [pairing/not-imported]
      add the line @AGENTS.md, outside code and comments
    web/CLAUDE.md:1905: warning: the file has 42,000 characters, and Claude Code warns at every start from 40,000 on [budget/long-file]
      move detail into other files, and link to them
    5 files checked: 4 warnings

- name: a gate that is asked for by name gives its reminders
  files: *harmless
  then: git commit -qm start
  run: steergate check --select pairing
  output: |
    AGENTS.md: warning: Claude Code loads this file only as a fallback: not before 2.1.277, nor for anyone with a CLAUDE.md or CLAUDE.local.md [pairing/fallback-only]
      create CLAUDE.md with the line @AGENTS.md, or run with --fix
    api/CLAUDE.md: warning: CLAUDE.md does not import AGENTS.md, so Claude Code never reads api/AGENTS.md [pairing/not-imported]
      add the line @AGENTS.md, outside code and comments
    3 files checked: 2 warnings

- name: a rule whose severity is raised is no mere reminder
  files:
    CLAUDE.md: {repeat: "Use semantic markup.\n", times: 2000}
    .steergate.yaml: "severity: {budget/long-file: error}\n"
  then: git commit -qm start
  run: steergate check
  exit: 1
  output: |
    CLAUDE.md:1905: error: the file has 42,000 characters, and Claude Code warns at every start from 40,000 on [budget/long-file]
      move detail into other files, and link to them
    1 file checked: 1 error

- name: a team that lists Claude Code is always told of a lone AGENTS.md
  files:
    AGENTS.md: "Run the tests.\n"
    .steergate.yaml: "runtimes: [claude]\n"
  then: git commit -qm start
  run: steergate check
  output: |
    AGENTS.md: warning: Claude Code loads this file only as a fallback: not before 2.1.277, nor for anyone with a CLAUDE.md or CLAUDE.local.md [pairing/fallback-only]
      create CLAUDE.md with the line @AGENTS.md, or run with --fix
    1 file checked: 1 warning

- name: a CLAUDE.md that is only a link was meant as an import, and is always reported
  files:
    AGENTS.md: "Run the tests.\n"
    CLAUDE.md: "[AGENTS.md](AGENTS.md)\n"
  then: git commit -qm start
  run: steergate check
  output: |
    CLAUDE.md: warning: CLAUDE.md does not import AGENTS.md, so Claude Code never reads AGENTS.md [pairing/not-imported]
      add the line @AGENTS.md, outside code and comments
    2 files checked: 1 warning

- name: a baseline accepts reminders too, so that a later edit is silent
  files: *harmless
  then: >-
    git commit -qm start && steergate baseline && git add -A && git commit -qm baseline
    && echo "Label every field." >> web/CLAUDE.md && git add -A
  run: steergate check --changed web/CLAUDE.md
  output: |
    1 file checked: no new findings, 2 known left out

- name: an inline ignore of a reminder is not unused
  files:
    .claude/settings.json: "{}"
    AGENTS.md: "<!-- steergate-ignore-file pairing/fallback-only -->\nRun the tests.\n"
  then: git commit -qm start
  run: steergate check
  output: |
    2 files checked: no findings

- name: an old dead link in a document that the instructions link to passes in a full run
  files: &one_hop
    CLAUDE.md: "See [the guide](docs/guide.md).\n"
    docs/guide.md: "See [plans](plans.md) and [steps](steps.md).\n"
    docs/steps.md: "Three steps.\n"
  then: git commit -qm start
  run: steergate check
  output: |
    2 files checked: no findings

- name: the change that breaks a link in such a document is told
  files: *one_hop
  then: git commit -qm start && git rm -q docs/steps.md
  run: steergate check --staged
  output: |
    docs/guide.md:1: warning: the link to steps.md names a path that this change removes [links/missing-target]
      restore docs/steps.md, or remove the reference
    1 file checked: 1 warning

- name: an edit that is not staged yet gets its reminder
  files: *harmless
  then: git commit -qm start && echo "Date it." >> .claude/skills/pdf/SKILL.md
  run: steergate check
  output: |
    .claude/skills/pdf/SKILL.md:3: warning: the frontmatter is not valid YAML (mapping values are not allowed in this context), and loads only because the runtime repairs it; a stricter runtime would refuse the skill [frontmatter/invalid-yaml]
      quote the value: description: "Use when: a form is due"
    5 files checked: 1 warning

- name: so do the files of a folder that is named
  files: *harmless
  then: git commit -qm start
  run: steergate check .claude/skills/pdf
  output: |
    .claude/skills/pdf/SKILL.md:3: warning: the frontmatter is not valid YAML (mapping values are not allowed in this context), and loads only because the runtime repairs it; a stricter runtime would refuse the skill [frontmatter/invalid-yaml]
      quote the value: description: "Use when: a form is due"
    1 file checked: 1 warning

- name: the doctor gives every reminder
  files: {CLAUDE.md: {repeat: "Use semantic markup.\n", times: 2000}}
  then: git commit -qm start
  run: steergate doctor | grep -c budget/long-file
  output: |
    1

- name: an order that is not about AGENTS.md makes no pointer
  files:
    AGENTS.md: "Run the tests.\n"
    CLAUDE.md: "Follow PEP 8.\n"
  then: git commit -qm start
  run: steergate check
  output: |
    CLAUDE.md: warning: CLAUDE.md does not import AGENTS.md, so Claude Code never reads AGENTS.md [pairing/not-imported]
      add the line @AGENTS.md, outside code and comments
    2 files checked: 1 warning
