- name: sound bridges and real files pass
  files:
    .agents/skills/tidy/SKILL.md: SKILL
    .claude/skills/tidy: {link: ../../.agents/skills/tidy}
    .claude/skills/own/SKILL.md: SKILL
    .claude/settings.json: "{}\n"
    .gemini/skills: {link: ../.claude/skills}
  run: steergate-bridge
  output: |
    2 files checked: no findings

- name: a target written from the repository root
  files: {.agents/skills/tidy/SKILL.md: SKILL, .claude/skills: {link: .agents/skills}}
  run: steergate-bridge
  output: |
    .claude/skills: error: the symlink to .agents/skills does not resolve, so Claude Code loads nothing from it [bridge/dangling]
      ln -sfn -- ../.agents/skills .claude/skills
    1 file checked: 1 error
  exit: 1

- name: an absolute link resolves on one machine only
  files: {.agents/skills/tidy/SKILL.md: SKILL}
  then: mkdir .claude && ln -s "$PWD/.agents/skills" .claude/skills && git add -A
  run: steergate-bridge
  output: |
    .claude/skills: error: the symlink to ROOT/.agents/skills leads to an absolute path, which other machines lack, so Claude Code loads nothing from it [bridge/absolute]
      ln -sfn -- ../.agents/skills .claude/skills
    1 file checked: 1 error
  exit: 1

- name: a newline inside the target
  files: {AGENTS.md: "Use four spaces.\n", CLAUDE.md: {link: "AGENTS.md\n"}}
  run: steergate-bridge
  output: |
    CLAUDE.md: error: the symlink to AGENTS.md\n does not resolve, so Claude Code loads nothing from it [bridge/dangling]
      ln -sfn -- AGENTS.md CLAUDE.md
    1 file checked: 1 error
  exit: 1

- name: a loop, and a link out of the repository
  files: {.claude/skills: {link: ../.agents/skills}, .agents/skills: {link: ../.claude/skills}, .claude/rules: {link: ../../rules}}
  then: mkdir ../rules
  run: steergate-bridge
  output: |
    .agents/skills: error: the symlink to ../.claude/skills leads to a loop of symlinks, so Codex, Gemini CLI, Copilot, Cursor, opencode and pi load nothing from it [bridge/loop]
      replace one of the symlinks by a real file or folder
    .claude/rules: error: the symlink to ../../rules leads out of the repository, so Claude Code loads nothing from it [bridge/outside]
      point the symlink at a path inside the repository, relative to its own folder
    .claude/skills: error: the symlink to ../.agents/skills leads to a loop of symlinks, so Claude Code loads nothing from it [bridge/loop]
      replace one of the symlinks by a real file or folder
    3 files checked: 3 errors
  exit: 1

- name: a link committed as text
  files: {AGENTS.md: "Use four spaces.\n", CLAUDE.md: "AGENTS.md", .agents/skills/tidy/SKILL.md: SKILL, .claude/skills: "../.agents/skills"}
  run: steergate-bridge
  output: |
    .claude/skills: error: a symlink was committed as a text file, so Claude Code gets only the words ../.agents/skills [bridge/committed-as-text]
      ln -sfn -- ../.agents/skills .claude/skills && git add .claude/skills
    CLAUDE.md: error: a symlink was committed as a text file, so Claude Code gets only the words AGENTS.md [bridge/committed-as-text]
      ln -sfn -- AGENTS.md CLAUDE.md && git add CLAUDE.md
    2 files checked: 2 errors
  exit: 1

- name: a checkout without symlinks warns, and nothing else trips over it
  files: {AGENTS.md: "Use four spaces.\n", CLAUDE.md: {link: AGENTS.md}}
  then: git commit -qm base && git clone -q -c core.symlinks=false . ../plain
  run: cd ../plain && steergate check --fix
  output: |
    CLAUDE.md: warning: git has a symlink here, but this checkout has a text file, so Claude Code loses its target [bridge/checked-out-as-text]
      git config core.symlinks true, then delete the file and run git checkout -- CLAUDE.md
    2 files checked: 1 warning
  after: git -C ../plain diff --quiet

- name: Codex follows a linked folder but not a linked SKILL.md
  files:
    shared/tidy/SKILL.md: SKILL
    shared/lint/SKILL.md: SKILL
    .agents/skills/tidy/SKILL.md: {link: ../../../shared/tidy/SKILL.md}
    .agents/skills/lint: {link: ../../shared/lint}
  run: steergate-bridge
  output: |
    .agents/skills/tidy/SKILL.md: error: Codex skips this skill, because its SKILL.md is a symlink [bridge/linked-skill-file]
      link the folder instead: .agents/skills/tidy to ../../shared/tidy
    2 files checked: 1 error
  exit: 1

- name: one skill left out where the others are bridged
  files:
    .agents/skills/tidy/SKILL.md: SKILL
    .agents/skills/lint/SKILL.md: SKILL
    .claude/skills/tidy: {link: ../../.agents/skills/tidy}
  run: steergate-bridge
  output: |
    .agents/skills/lint/SKILL.md: warning: other skills in .agents/skills/ are linked from .claude/skills/, but this one is not, so Claude Code misses it [bridge/left-out]
      ln -s -- ../../.agents/skills/lint .claude/skills/lint
    1 file checked: 1 warning

- name: a repository that bridges nothing is clean
  files: {.agents/skills/tidy/SKILL.md: SKILL}
  run: steergate-bridge
  output: |
    0 files checked: no findings

- name: a renamed skill strands its link, and the new name is offered
  files: &bridged {.agents/skills/tidy/SKILL.md: SKILL, .claude/skills/tidy: {link: ../../.agents/skills/tidy}}
  then: git commit -qm base && git mv .agents/skills/tidy .agents/skills/sort
  run: steergate-bridge --changed
  output: |
    .claude/skills/tidy: error: the symlink to ../../.agents/skills/tidy names a path that this change renames, so Claude Code loads nothing from it [bridge/dangling]
      ln -sfn -- ../../.agents/skills/sort .claude/skills/tidy
    1 file checked: 1 error
  exit: 1

- name: a removed skill strands its link
  files: *bridged
  then: git commit -qm base && git rm -rq .agents
  run: steergate-bridge --changed
  output: |
    .claude/skills/tidy: error: the symlink to ../../.agents/skills/tidy names a path that this change removes, so Claude Code loads nothing from it [bridge/dangling]
      restore .agents/skills/tidy, or remove the reference
    1 file checked: 1 error
  exit: 1

- name: a misspelt, an untracked and an ignored target
  files:
    .gitignore: "build/\n"
    AGENTS.md: "Use four spaces.\n"
    CLAUDE.md: {link: agents.md}
    GEMINI.md: {link: notes.md}
    .claude/skills: {link: ../build/skills}
  then: echo text > notes.md
  run: steergate-bridge
  output: |
    .claude/skills: error: the symlink to ../build/skills names a git-ignored path, which a fresh clone lacks, so Claude Code loads nothing from it [bridge/ignored-target]
      track the target, or untrack the symlink
    CLAUDE.md: error: the symlink to agents.md differs in letter case from AGENTS.md, so Claude Code loads nothing from it [bridge/dangling]
      ln -sfn -- AGENTS.md CLAUDE.md
    GEMINI.md: error: the symlink to notes.md names a file that git does not track, so Gemini CLI loads nothing from it [bridge/dangling]
      git add notes.md
    3 files checked: 3 errors
  exit: 1

- name: only the link at fault in a chain is reported
  files: {.gemini/skills: {link: ../.claude/skills}, .claude/skills: {link: ../gone}}
  run: steergate-bridge
  output: |
    .claude/skills: error: the symlink to ../gone does not resolve, so Claude Code loads nothing from it [bridge/dangling]
      correct or delete the symlink
    2 files checked: 1 error
  exit: 1

- name: links that are no agent's pass
  files:
    bin/tool: {link: /usr/bin/tool}
    .github/workflows/ci.yml: {link: gone.yml}
    tests/fixtures/CLAUDE.md: {link: gone.md}
  run: steergate-bridge
  output: |
    0 files checked: no findings

- name: links in a plugin and for Copilot are bridges
  files:
    kit/.claude-plugin/plugin.json: "{\"name\": \"kit\"}\n"
    kit/skills/tidy: {link: ../../gone}
    .github/copilot-instructions.md: {link: AGENTS.md}
    AGENTS.md: "Use four spaces.\n"
  run: steergate-bridge
  output: |
    .github/copilot-instructions.md: error: the symlink to AGENTS.md does not resolve, so Copilot loads nothing from it [bridge/dangling]
      ln -sfn -- ../AGENTS.md .github/copilot-instructions.md
    kit/skills/tidy: error: the symlink to ../../gone does not resolve, so Claude Code loads nothing from it [bridge/dangling]
      correct or delete the symlink
    2 files checked: 2 errors
  exit: 1

- name: a link into a submodule passes
  files: {.claude/skills: {link: ../deps/kit/skills}}
  then: git update-index --add --cacheinfo 160000,1111111111111111111111111111111111111111,deps/kit
  run: steergate-bridge
  output: |
    1 file checked: no findings

- name: a link committed as text is one finding in the whole check
  files:
    AGENTS.md: "Use four spaces.\n"
    CLAUDE.md: "AGENTS.md"
    .agents/skills/tidy/SKILL.md: SKILL
    .claude/skills/tidy-1.2: "../../.agents/skills/tidy"
    .gemini: ".agents"
  run: steergate check
  output: |
    .claude/skills/tidy-1.2: error: a symlink was committed as a text file, so Claude Code gets only the words ../../.agents/skills/tidy [bridge/committed-as-text]
      ln -sfn -- ../../.agents/skills/tidy .claude/skills/tidy-1.2 && git add .claude/skills/tidy-1.2
    .gemini: error: a symlink was committed as a text file, so Gemini CLI gets only the words .agents [bridge/committed-as-text]
      ln -sfn -- .agents .gemini && git add .gemini
    CLAUDE.md: error: a symlink was committed as a text file, so Claude Code gets only the words AGENTS.md [bridge/committed-as-text]
      ln -sfn -- AGENTS.md CLAUDE.md && git add CLAUDE.md
    5 files checked: 3 errors
  exit: 1

- name: a short file is no link
  files: {AGENTS.md: "TODO\n", CLAUDE.md: "@AGENTS.md", GEMINI.md: "See AGENTS.md", .claude/commands/go.md: "."}
  run: steergate-bridge
  output: |
    0 files checked: no findings

- name: a linked SKILL.md is fine where Codex does not look
  files: {shared/tidy/SKILL.md: SKILL, .claude/skills/tidy/SKILL.md: {link: ../../../shared/tidy/SKILL.md}}
  run: steergate-bridge
  output: |
    1 file checked: no findings

- name: a few links out of many skills are a selection
  files:
    <<: *bridged
    .agents/skills/a/SKILL.md: SKILL
    .agents/skills/b/SKILL.md: SKILL
    .agents/skills/c/SKILL.md: SKILL
  run: steergate-bridge
  output: |
    1 file checked: no findings

- name: a copy drifts in its text or in a script, but not by line ends
  files:
    .agents/skills/a/SKILL.md: SKILL
    .claude/skills/a/SKILL.md: "---\nname: a\ndescription: Does the a job.\n---\nDo more.\n"
    .agents/skills/b/SKILL.md: SKILL
    .claude/skills/b/SKILL.md: "---\r\nname: b\r\ndescription: Does the b job.\r\n---\r\nDo it.\r\n"
    .agents/skills/b/run.sh: "make\n"
    .claude/skills/b/run.sh: "make all\n"
    .agents/skills/b/table: {text: a, encoding: utf-16}
    .claude/skills/b/table: {text: a, encoding: utf-16}
    .agents/commands/ship.md: "Ship it.\n"
    .claude/commands/ship.md: "Ship it twice.\n"
  run: steergate-bridge
  output: |
    .claude/commands/ship.md:1: warning: this copy differs from .agents/commands/ship.md, so runtimes get different instructions under one name [bridge/drifted-copy]
      make the two files equal, or replace the copy by a symlink
    .claude/skills/a/SKILL.md:5: warning: this copy differs from .agents/skills/a/SKILL.md, so runtimes get different instructions under one name [bridge/drifted-copy]
      make the two files equal, or replace the copy by a symlink
    .claude/skills/b/run.sh:1: warning: this copy differs from .agents/skills/b/run.sh, so runtimes get different instructions under one name [bridge/drifted-copy]
      make the two files equal, or replace the copy by a symlink
    6 files checked: 3 warnings

- name: skills of one name in two projects are no twins
  files: {api/.claude/skills/a/SKILL.md: SKILL, web/.claude/skills/a/SKILL.md: "Other.\n"}
  run: steergate-bridge
  output: |
    0 files checked: no findings

- name: entries that must be links
  files:
    <<: *bridged
    .steergate.yaml: "bridge: {paths: [\".claude/skills/*\"], links-into: .agents/skills}\n"
    .claude/skills/own/SKILL.md: SKILL
  run: steergate-bridge
  output: |
    .claude/skills/own: error: this is a real folder, but it must be a symlink into .agents/skills/ [bridge/not-a-link]
      move the folder into .agents/skills/, and link to it
    2 files checked: 1 error
  exit: 1
- name: a link committed as text is one, wherever it points
  files: {CLAUDE.md: "AGENTS.md", .agents/skills/tidy/SKILL.md: SKILL, .claude/skills: ".agents/skills"}
  run: steergate-bridge
  output: |
    .claude/skills: error: a symlink was committed as a text file, so Claude Code gets only the words .agents/skills [bridge/committed-as-text]
      ln -sfn -- ../.agents/skills .claude/skills && git add .claude/skills
    CLAUDE.md: error: a symlink was committed as a text file, so Claude Code gets only the words AGENTS.md [bridge/committed-as-text]
      ln -sfn -- AGENTS.md CLAUDE.md && git add CLAUDE.md
    2 files checked: 2 errors
  exit: 1
- name: a link to the wrong kind of thing
  files:
    .agents/skills/tidy/SKILL.md: SKILL
    .claude/skills/tidy: {link: ../../.agents/skills/tidy/SKILL.md}
    CLAUDE.md: {link: .agents}
  run: steergate-bridge
  output: |
    .claude/skills/tidy: error: the symlink leads to a file, not to a folder, so Claude Code skips it [bridge/dangling]
      ln -sfn -- ../../.agents/skills/tidy .claude/skills/tidy
    CLAUDE.md: error: the symlink leads to a folder, not to a file, so Claude Code skips it [bridge/dangling]
      point the symlink at the file
    2 files checked: 2 errors
  exit: 1
- name: a SKILL.md committed as text is one finding
  files: {.agents/skills/tidy/SKILL.md: SKILL, .claude/skills/tidy/SKILL.md: "../../../.agents/skills/tidy/SKILL.md"}
  run: steergate check
  output: |
    .claude/skills/tidy/SKILL.md: error: a symlink was committed as a text file, so Claude Code gets only the words ../../../.agents/skills/tidy/SKILL.md [bridge/committed-as-text]
      ln -sfn -- ../../../.agents/skills/tidy/SKILL.md .claude/skills/tidy/SKILL.md && git add .claude/skills/tidy/SKILL.md
    2 files checked: 1 error
  exit: 1

- name: a file's text that was committed as a symlink is not printed
  files:
    CLAUDE.md: {link: "# Rules\n\nRun the tests.\n"}
  run: steergate-bridge
  output: |
    CLAUDE.md: error: the symlink to several lines of text does not resolve, so Claude Code loads nothing from it [bridge/dangling]
      commit it as a regular file
    1 file checked: 1 error
  exit: 1
