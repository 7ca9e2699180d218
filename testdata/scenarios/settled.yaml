- name: the change that removes a linked skill's symlink fails
  files:
    .claude/skills/review/SKILL.md: "---\nname: review\ndescription: Reviews.\n---\nRead [a](../ship/SKILL.md).\n"
    .claude/skills/ship: {link: ../../skills/ship}
    skills/ship/SKILL.md: SKILL
  then: git commit -qm start && git rm -rq .claude/skills/ship skills/ship
  run: steergate check --staged
  output: |
    .claude/skills/review/SKILL.md:5: error: the link to ../ship/SKILL.md does not resolve (there is no .claude/skills/ship/SKILL.md) [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error
  exit: 1

- name: the change that gives a rule the wrong suffix fails, though the instructions name the rule
  files:
    AGENTS.md: "Python is covered in .cursor/rules/py.md.\n"
    .cursor/rules/py.mdc: "---\nalwaysApply: true\n---\nUse four spaces.\n"
  then: git commit -qm start && git mv .cursor/rules/py.mdc .cursor/rules/py.md
  run: steergate check --staged
  output: |
    .cursor/rules/py.md: error: Cursor reads only *.mdc files in .cursor/rules/, and skips this one [frontmatter/not-loaded]
      rename it to .cursor/rules/py.mdc
    1 file checked: 1 error
  exit: 1

- name: the start of a longer path names no file
  files:
    AGENTS.md: "Python was covered in .cursor/rules/py.mdc.\n"
    CLAUDE.md: "@AGENTS.md\nThe old rules are in api/AGENTS.md.bak.\n"
    api/AGENTS.md: "Version every route.\n"
    .cursor/rules/py.md: "---\nalwaysApply: true\n---\nUse four spaces.\n"
  then: git commit -qm start
  run: steergate check
  output: |
    .cursor/rules/py.md: error: Cursor reads only *.mdc files in .cursor/rules/, and skips this one [frontmatter/not-loaded]
      rename it to .cursor/rules/py.mdc
    api/AGENTS.md: error: Claude Code never loads this file: CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create api/CLAUDE.md with the line @AGENTS.md, or run with --fix
    4 files checked: 2 errors
  exit: 1

- name: the change that hides AGENTS.md fails, though the new file names it
  files: {AGENTS.md: "Run the tests.\n"}
  then: git commit -qm start && mkdir .claude && echo "Never edit AGENTS.md." > .claude/CLAUDE.md && git add -A
  run: steergate check --staged
  output: |
    AGENTS.md: error: Claude Code never loads this file: .claude/CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create CLAUDE.md with the line @AGENTS.md, or run with --fix
    2 files checked: 1 error
  exit: 1

- name: a new link out of the repository fails, and so does an old one in a project's skill
  files:
    .claude/skills/plan/SKILL.md: "---\nname: plan\ndescription: Plans.\n---\nRead [a](../../../../plans.md).\n"
    skills/ship/SKILL.md: SKILL
  then: git commit -qm start && echo "Read [a](../../../steps.md)." >> skills/ship/SKILL.md && git add -A
  run: steergate check
  output: |
    .claude/skills/plan/SKILL.md:5: error: the link to ../../../../plans.md leads out of the repository [links/missing-target]
      correct the path, or remove the reference
    skills/ship/SKILL.md:6: error: the link to ../../../steps.md leads out of the repository [links/missing-target]
      correct the path, or remove the reference
    2 files checked: 2 errors
  exit: 1

- name: an edit that is not staged yet fails as its commit will
  files:
    skills/tune/SKILL.md: SKILL
    skills/tune/references/steps.md: "Tune.\n"
  then: git commit -qm start && echo "See [more](more.md)." >> skills/tune/references/steps.md
  run: steergate check
  output: |
    skills/tune/references/steps.md:2: error: the link to more.md does not resolve (there is no skills/tune/references/more.md) [links/missing-target]
      correct the path, or remove the reference
    2 files checked: 1 error
  exit: 1

- name: the change that turns an old warning into a loss fails
  files:
    CLAUDE.md: "Run the tests.\n"
    .agents/skills/pdf/SKILL.md: "---\nname: pdf\ndescription: Use when: a form is due\n---\nSign last.\n"
  then: git commit -qm start && mkdir .pi && echo '{}' > .pi/settings.json && git add -A
  run: steergate check --changed .pi/settings.json
  output: |
    .agents/skills/pdf/SKILL.md:3: error: the frontmatter is not valid YAML (mapping values are not allowed in this context), so Copilot CLI and pi drop the skill [frontmatter/invalid-yaml]
      quote the value: description: "Use when: a form is due"
    2 files checked: 1 error
  exit: 1
