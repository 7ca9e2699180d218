- name: deleting the symlink takes every skill from Claude Code
  files: &bridged
    CLAUDE.md: "@AGENTS.md\n"
    AGENTS.md: &rules "Run the tests before each commit.\n"
    .agents/skills/tidy/SKILL.md: SKILL
    .agents/skills/ship/SKILL.md: SKILL
    .claude/skills: {link: ../.agents/skills}
  then: git commit -qm base && git rm -q .claude/skills
  run: steergate check --staged
  output: |
    .claude/skills: error: with this deletion, Claude Code no longer loads 2 skills (ship and tidy) [losses/stops-loading]
      restore it: git checkout HEAD -- .claude/skills; if the loss is meant, add .claude/skills to `losses: {accept: [...]}` in .steergate.yaml
    0 files checked: 1 error
  exit: 1

- name: the hook sees that deletion although it is given no file
  files: *bridged
  then: git commit -qm base && git rm -q .claude/skills
  run: steergate-losses --quiet --changed
  output: |
    .claude/skills: error: with this deletion, Claude Code no longer loads 2 skills (ship and tidy) [losses/stops-loading]
      restore it: git checkout HEAD -- .claude/skills; if the loss is meant, add .claude/skills to `losses: {accept: [...]}` in .steergate.yaml
    0 files checked: 1 error
  exit: 1

- name: a branch is compared with its base
  files: *bridged
  then: git commit -qm base && git checkout -qb work && git rm -q .claude/skills && git commit -qm unlink
  run: set -o pipefail; steergate check --since main | head -1
  output: |
    .claude/skills: error: with this deletion, Claude Code no longer loads 2 skills (ship and tidy) [losses/stops-loading]
  exit: 1

- name: a loss is accepted by its cause
  files: {<<: *bridged, .steergate.yaml: "losses: {accept: [.claude/skills]}\n"}
  then: git commit -qm base && git rm -q .claude/skills
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: dropping a runtime altogether is no loss
  files: *bridged
  then: git commit -qm base && git rm -q CLAUDE.md .claude/skills
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: deleting or archiving a skill is no loss
  files: *bridged
  then: git commit -qm base && git rm -qr .agents/skills/tidy && mkdir archive && git mv .agents/skills/ship archive/ship && mkdir -p .agents/skills/new && sed s/ship/new/ archive/ship/SKILL.md > .agents/skills/new/SKILL.md && git add -A
  run: steergate check --staged
  output: |
    1 file checked: no findings

- name: replacing the folder's symlink by one for each skill is no loss
  files: *bridged
  then: git commit -qm base && git rm -q .claude/skills && mkdir -p .claude/skills && ln -s ../../.agents/skills/tidy ../../.agents/skills/ship .claude/skills/ && git add -A
  run: steergate check --staged
  output: |
    2 files checked: no findings

- name: moving the skills to a folder that Claude Code does not read
  files: {CLAUDE.md: *rules, .claude/skills/tidy/SKILL.md: SKILL}
  then: git commit -qm base && mkdir .agents && git mv .claude/skills .agents/skills
  run: steergate check --staged
  output: |
    .agents/skills/tidy/SKILL.md: error: with this rename, Claude Code no longer loads the skill tidy [losses/stops-loading]
      link to it: mkdir -p -- .claude && ln -s -- ../.agents/skills .claude/skills; if the loss is meant, add .agents/skills to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a symlink that dangles has one finding, from its own rule
  files: *bridged
  then: git commit -qm base && ln -sfn ../gone .claude/skills && git add -A
  run: steergate check --staged
  output: |
    .claude/skills: error: the symlink to ../gone does not resolve, so Claude Code loads nothing from it [bridge/dangling]
      correct or delete the symlink
    1 file checked: 1 error
  exit: 1

- name: removing the import of AGENTS.md
  files: *bridged
  then: git commit -qm base && echo 'Use plan mode.' > CLAUDE.md && git add -A
  run: steergate check --staged
  output: |
    CLAUDE.md: error: with this edit, Claude Code no longer loads AGENTS.md [losses/stops-loading]
      undo that part of the edit; if the loss is meant, add CLAUDE.md to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: replacing the import by the text itself is no loss
  files: *bridged
  then: git commit -qm base && cat AGENTS.md > CLAUDE.md && echo 'Use plan mode.' >> CLAUDE.md && git add -A
  run: steergate check --staged
  output: |
    1 file checked: no findings

- name: an import that becomes a link is read on demand, and one that just goes is lost
  files: {CLAUDE.md: "@docs/style.md\n@docs/release.md\n", docs/style.md: "Use four spaces.\n", docs/release.md: "Tag first.\n"}
  then: git commit -qm base && echo 'See [the style](docs/style.md).' > CLAUDE.md && git add -A
  run: steergate check --staged
  output: |
    CLAUDE.md: info: with this edit, Claude Code no longer loads docs/release.md [losses/stops-loading]
      if that is not meant, undo that part of the edit
    1 file checked: 1 note

- name: a new override hides AGENTS.md
  files: {AGENTS.md: *rules, .codex/config.toml: ""}
  then: git commit -qm base && echo 'Be brief.' > AGENTS.override.md && git add -A
  run: steergate check --staged
  output: |
    AGENTS.override.md: error: with this new file, Codex no longer loads AGENTS.md [losses/stops-loading]
      copy the lost text into this file; if the loss is meant, add AGENTS.override.md to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a new CLAUDE.md turns off the fallback of a runtime that was in use
  files: {AGENTS.md: *rules, .claude/settings.json: "{}"}
  then: git commit -qm base && echo 'Use plan mode.' > CLAUDE.md && git add -A
  run: steergate check --staged
  output: |
    CLAUDE.md: error: with this new file, Claude Code no longer loads AGENTS.md [losses/stops-loading]
      import or copy the lost text into this file; if the loss is meant, add CLAUDE.md to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a setting that named the instructions is removed
  files: {AGENTS.md: *rules, .gemini/settings.json: '{"context": {"fileName": "AGENTS.md"}}'}
  then: git commit -qm base && echo '{}' > .gemini/settings.json && git add -A
  run: steergate check --staged
  output: |
    .gemini/settings.json: error: with this edit, Gemini CLI no longer loads AGENTS.md [losses/stops-loading]
      undo that part of the edit; if the loss is meant, add .gemini/settings.json to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: giving a rule a pattern is meant
  files: {.claude/rules/style.md: "Use four spaces.\n", CLAUDE.md: *rules, src/app.py: ""}
  then: git commit -qm base && printf -- '---\npaths:\x20src/*.py\n---\nUse four spaces.\n' > .claude/rules/style.md && echo more >> CLAUDE.md && git add -A
  run: steergate check --staged
  output: |
    2 files checked: no findings

- name: a manifest stops listing a skill
  files:
    .codex-plugin/plugin.json: '{"name": "kit", "skills": "./skills"}'
    skills/tidy/SKILL.md: SKILL
    skills/ship/SKILL.md: SKILL
  then: git commit -qm base && sed -i.bak 's#./skills#./skills/tidy#' .codex-plugin/plugin.json && git add -u
  run: steergate check --staged
  output: |
    .codex-plugin/plugin.json: error: with this edit, Codex no longer loads the skill ship [losses/stops-loading]
      undo that part of the edit; if the loss is meant, add .codex-plugin/plugin.json to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: SKILL.md is deleted and its files stay
  files: &published {skills/pdf/SKILL.md: SKILL, skills/pdf/scripts/fill.py: "print()\n"}
  then: git commit -qm base && git rm -q skills/pdf/SKILL.md
  run: steergate check --staged
  output: |
    skills/pdf/SKILL.md: error: this change removes SKILL.md and leaves 1 file, which nothing loads [losses/skill-file-gone]
      restore SKILL.md, or move or delete the rest of skills/pdf/
    0 files checked: 1 error
  exit: 1

- name: SKILL.md is renamed to skill.md, which is one finding
  files: *published
  then: git commit -qm base && git mv skills/pdf/SKILL.md skills/pdf/skill.md
  run: steergate check --staged
  output: |
    skills/pdf/skill.md: error: the file is not named SKILL.md, so Claude Code, Codex, Gemini CLI, Copilot, Cursor, opencode and pi skip this skill [frontmatter/not-loaded]
      git mv -- skills/pdf/skill.md skills/pdf/SKILL.md
    1 file checked: 1 error
  exit: 1

- name: a skill that becomes a group of skills is not gone
  files: *published
  then: git commit -qm base && mkdir skills/pdf/forms && git mv skills/pdf/SKILL.md skills/pdf/forms/ && sed -i.bak 's/ pdf$/ forms/' skills/pdf/forms/SKILL.md && git add -u
  run: steergate check --staged
  output: |
    1 file checked: no findings

- name: a full run compares nothing
  files: *bridged
  then: git commit -qm base && git rm -q .claude/skills && git commit -qm unlink
  run: steergate check
  output: |
    4 files checked: no findings

- name: a plugin changes and its version does not
  files: &versioned
    .steergate.yaml: "manifests: {require-bump: true}\n"
    .claude-plugin/plugin.json: '{"name": "kit", "version": "1.0.0"}'
    skills/count/SKILL.md: SKILL
    README.md: "A kit.\n"
  then: git commit -qm base && git checkout -qb work && echo 'Count twice.' >> skills/count/SKILL.md && git commit -qam more
  run: steergate check --since main
  output: |
    .claude-plugin/plugin.json:1: error: 1 file of the plugin `kit` changed, and its version is still 1.0.0 [manifests/not-bumped]
      raise `version`
    2 files checked: 1 error
  exit: 1

- name: a raised version, or a change outside the plugin's parts, needs no release
  files: {<<: *versioned, other/.claude-plugin/plugin.json: '{"name": "other", "version": "1.0.0"}', other/README.md: ""}
  then: git commit -qm base && git checkout -qb work && echo more | tee -a README.md other/README.md && sed -i.bak s/1.0.0/1.0.1/ other/.claude-plugin/plugin.json && git commit -qam more
  run: steergate check --since main
  output: |
    1 file checked: no findings

- name: one commit of a branch need not raise the version
  files: *versioned
  then: git commit -qm base && echo 'Count twice.' >> skills/count/SKILL.md && git add -A
  run: steergate check --staged
  output: |
    1 file checked: no findings

- name: a skill that moves to another project's folder loads there
  files:
    CLAUDE.md: "Be brief.\n"
    .claude/skills/tidy/SKILL.md: SKILL
  then: git commit -qm base && mkdir home && git mv .claude home
  run: steergate check --staged
  output: |
    1 file checked: no findings

- name: skills that are sorted into folders may be left out of a rewritten manifest
  files:
    .claude-plugin/plugin.json: '{"name": "kit"}'
    skills/tidy/SKILL.md: SKILL
    skills/ship/SKILL.md: SKILL
  then: >-
    git commit -qm base && mkdir skills/daily skills/retired && git mv skills/tidy skills/daily && git mv skills/ship skills/retired &&
    echo '{"name": "kit", "skills": ["./skills/daily/tidy"]}' > .claude-plugin/plugin.json && git add -A
  run: steergate check --staged --select losses
  output: |
    0 files checked: no findings

- name: a skill that moves out of a plugin's sight, with the manifest untouched
  files:
    .claude-plugin/plugin.json: '{"name": "kit"}'
    skills/tidy/SKILL.md: SKILL
  then: git commit -qm base && mkdir skills/daily && git mv skills/tidy skills/daily
  run: steergate check --staged --select losses
  output: |
    skills/daily/tidy/SKILL.md: error: with this rename, Claude Code no longer loads the skill tidy [losses/stops-loading]
      link to it: ln -s -- daily/tidy skills/tidy; if the loss is meant, add skills/daily/tidy to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: symlinks that become git-ignored are generated from now on
  files:
    CLAUDE.md: "Be brief.\n"
    .agents/skills/tidy/SKILL.md: SKILL
    .claude/skills/tidy: {link: ../../.agents/skills/tidy}
  then: git commit -qm base && git rm -rq .claude/skills && echo .claude/skills > .gitignore && git add -A
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: a subfolder's instructions load there without their import
  files:
    CLAUDE.md: "Be brief.\n@api/CLAUDE.md\n"
    api/CLAUDE.md: "Version every route.\n"
  then: git commit -qm base && echo 'Be brief.' > CLAUDE.md && git add -A
  run: steergate check --staged
  output: |
    1 file checked: no findings

- name: a new folder had nothing to lose
  files:
    AGENTS.md: "Be brief.\n"
    .claude/settings.json: "{}"
  then: git commit -qm base && mkdir demo && echo 'Use plan mode.' > demo/CLAUDE.md && git add -A
  run: steergate check --staged --select losses
  output: |
    0 files checked: no findings

- name: a manifest stops naming its servers, and hooks that load by default anyway
  files:
    .claude-plugin/plugin.json: '{"name": "kit", "mcpServers": "./config/mcp.json", "hooks": "./hooks/hooks.json"}'
    config/mcp.json: &servers '{"mcpServers": {"docs": {"command": "docs"}}}'
    hooks/hooks.json: '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "make lint"}]}]}}'
  then: git commit -qm base && echo '{"name":"kit"}' > .claude-plugin/plugin.json && git add -A
  run: steergate-losses --staged
  output: |
    .claude-plugin/plugin.json: error: with this edit, Claude Code no longer loads the server docs [losses/stops-loading]
      undo that part of the edit; if the loss is meant, add .claude-plugin/plugin.json to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: the symlink to a file of servers is deleted
  files:
    CLAUDE.md: "Be brief.\n"
    .mcp.json: {link: .agents/mcp.json}
    .agents/mcp.json: *servers
  then: git commit -qm base && git rm -q .mcp.json
  run: steergate-losses --staged
  output: |
    .mcp.json: error: with this deletion, Claude Code no longer loads the server docs [losses/stops-loading]
      restore it: git checkout HEAD -- .mcp.json; if the loss is meant, add .mcp.json to `losses: {accept: [...]}` in .steergate.yaml
    0 files checked: 1 error
  exit: 1

- name: servers that move into the manifest are not lost
  files:
    .claude-plugin/plugin.json: '{"name": "kit", "mcpServers": "./config/mcp.json"}'
    config/mcp.json: *servers
  then: |
    git commit -qm base
    echo '{"name": "kit", "mcpServers": {"docs": {"command": "docs"}}}' > .claude-plugin/plugin.json && git add -A
  run: steergate-losses --staged
  output: |
    0 files checked: no findings

- name: a file of servers is renamed to a name that no runtime reads
  files: &served {CLAUDE.md: *rules, .mcp.json: '{"mcpServers": {"docs": {"command": "docs"}}}'}
  then: git commit -qm base && git mv .mcp.json mcp.json
  run: steergate check --staged
  output: |
    mcp.json: error: with this rename, Claude Code no longer loads the server docs [losses/stops-loading]
      move it back: git mv -- mcp.json .mcp.json; if the loss is meant, add mcp.json to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a file of servers that becomes an example is retired
  files: *served
  then: git commit -qm base && git mv .mcp.json .mcp.example.json
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: a setting that names a file by where it is installed still loads it
  files: &named {opencode.json: '{"instructions": ["RULES.md"]}', RULES.md: *rules}
  then: git commit -qm base && sed -i.bak 's#RULES#~/.config/opencode/RULES#' opencode.json && git add -u
  run: steergate-losses --staged
  output: |
    0 files checked: no findings

- name: a setting that names another file by where it is installed does not
  files: *named
  then: git commit -qm base && sed -i.bak 's#RULES#~/.config/opencode/MINE#' opencode.json && git add -u
  run: steergate-losses --staged
  output: |
    opencode.json: info: with this edit, opencode no longer loads RULES.md [losses/stops-loading]
      if that is not meant, undo that part of the edit
    1 file checked: 1 note

- name: a symlink that was committed as text is nothing to lose
  files: {CLAUDE.md: *rules, .claude/rules: {link: ../old/rules}, old/rules: ../shared, shared/style.md: "Use tabs.\n"}
  then: git commit -qm base && ln -sfn ../shared .claude/rules && git add -A
  run: steergate-losses --staged
  output: |
    0 files checked: no findings

- name: AGENTS.md gets a name that only its importer follows
  files: &imported {AGENTS.md: *rules, CLAUDE.md: "@AGENTS.md\n", .codex/config.toml: ""}
  then: git commit -qm base && git mv AGENTS.md RULES.md && echo @RULES.md > CLAUDE.md && git add -A
  run: steergate check --staged
  output: |
    RULES.md: error: with this rename, Codex no longer loads AGENTS.md (now RULES.md) [losses/stops-loading]
      link to it: ln -s -- RULES.md AGENTS.md; if the loss is meant, add RULES.md to `losses: {accept: [...]}` in .steergate.yaml
    2 files checked: 1 error
  exit: 1

- name: AGENTS.md is moved onto the file that imported it
  files: *imported
  then: git commit -qm base && git mv -f AGENTS.md CLAUDE.md
  run: steergate check --staged
  output: |
    AGENTS.md: error: with this deletion, Codex no longer loads CLAUDE.md [losses/stops-loading]
      restore it: git checkout HEAD -- AGENTS.md; if the loss is meant, add AGENTS.md to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: AGENTS.md is deleted with its text
  files: *imported
  then: git commit -qm base && git rm -q AGENTS.md && echo 'Plan first.' > CLAUDE.md && git add -A
  run: steergate check --staged
  output: |
    1 file checked: no findings

- name: a change of letter case is one finding
  files: {AGENTS.md: *rules, .codex/config.toml: ""}
  then: git commit -qm base && git mv AGENTS.md agents.md
  run: steergate check --staged
  output: |
    agents.md: error: with this rename, Codex no longer loads AGENTS.md (now agents.md) [losses/stops-loading]
      move it back: git mv -- agents.md AGENTS.md; if the loss is meant, add agents.md to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: subagents and rules move to the shared folder, and nothing links to them
  files: &own {CLAUDE.md: *rules, .claude/rules/style.md: "Use tabs.\n", .claude/agents/critic.md: "---\nname: critic\ndescription: Reviews.\n---\n"}
  then: git commit -qm base && mkdir .agents && git mv .claude/agents .claude/rules .agents
  run: steergate check --staged
  output: |
    .agents/agents/critic.md: error: with this rename, Claude Code no longer loads the subagent critic [losses/stops-loading]
      link to it: mkdir -p -- .claude && ln -s -- ../.agents/agents .claude/agents; if the loss is meant, add .agents/agents to `losses: {accept: [...]}` in .steergate.yaml
    .agents/rules/style.md: error: with this rename, Claude Code no longer loads .claude/rules/style.md (now .agents/rules/style.md) [losses/stops-loading]
      link to it: mkdir -p -- .claude && ln -s -- ../.agents/rules .claude/rules; if the loss is meant, add .agents/rules to `losses: {accept: [...]}` in .steergate.yaml
    2 files checked: 2 errors
  exit: 1

- name: the suggested symlinks restore them
  files: *own
  then: git commit -qm base && mkdir .agents && git mv .claude/agents .claude/rules .agents && eval "$(steergate check --staged | sed -n 's/.*link to it. \([^;]*\);.*/\1/p')" && git add -A
  run: steergate check --staged
  output: |
    4 files checked: no findings

- name: a loss by a rename is accepted by the old name too
  files: {<<: *served, .steergate.yaml: "losses: {accept: [.mcp.json]}\n"}
  then: git commit -qm base && git mv .mcp.json mcp.json
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: a package's own section shows that its runtime is in use
  files: {package.json: '{"name": "kit", "pi": {"skills": ["./skills"]}}', skills/tidy/SKILL.md: SKILL, skills/ship/SKILL.md: SKILL}
  then: git commit -qm base && sed -i.bak 's#./skills#./skills/tidy#' package.json && git add -u
  run: steergate check --staged
  output: |
    package.json: error: with this edit, pi no longer loads the skill ship [losses/stops-loading]
      undo that part of the edit; if the loss is meant, add package.json to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: dropping the imports of ordinary documents is a note
  files: &trimmed {CLAUDE.md: "@a.md\n@b.md\n@c.md\n@AGENTS.md\n", AGENTS.md: *rules, a.md: "One.\n", b.md: "Two.\n", c.md: "Three.\n"}
  then: git commit -qm base && echo @AGENTS.md > CLAUDE.md && git add -A
  run: steergate check --staged
  output: |
    CLAUDE.md: info: with this edit, Claude Code no longer loads a.md, b.md and c.md [losses/stops-loading]
      if that is not meant, undo that part of the edit
    1 file checked: 1 note

- name: dropping AGENTS.md among them is an error
  files: *trimmed
  then: git commit -qm base && echo 'Plan first.' > CLAUDE.md && git add -A
  run: steergate check --staged
  output: |
    CLAUDE.md: error: with this edit, Claude Code no longer loads a.md, b.md, c.md and AGENTS.md [losses/stops-loading]
      undo that part of the edit; if the loss is meant, add CLAUDE.md to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a skill that moves to a published collection is a note
  files: &skilled {CLAUDE.md: *rules, .claude/skills/tidy/SKILL.md: SKILL}
  then: git commit -qm base && git mv .claude/skills skills
  run: steergate-losses --staged
  output: |
    skills/tidy/SKILL.md: info: with this rename, Claude Code no longer loads the skill tidy [losses/stops-loading]
      if that is not meant, link to it: mkdir -p -- .claude && ln -s -- ../skills .claude/skills
    1 file checked: 1 note

- name: skills whose old place becomes git-ignored are installed there from now on
  files: *skilled
  then: git commit -qm base && git mv .claude/skills skills && echo .claude/skills > .gitignore && git add -A
  run: steergate check --staged
  output: |
    1 file checked: no findings

- name: a folder that loses its dot is a source to install from
  files: *own
  then: git commit -qm base && git mv .claude claude
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: in dotfiles an installer decides where a moved file goes
  files: {<<: *served, .zshrc: "", .vimrc: ""}
  then: git commit -qm base && git mv .mcp.json mcp.json
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: translations that move below a plugin's sight are put aside
  files: &kit {.claude-plugin/plugin.json: '{"name": "kit"}', skills/tidy/SKILL.md: SKILL, skills/tidy-de/SKILL.md: SKILL}
  then: git commit -qm base && mkdir skills/i18n && git mv skills/tidy-de skills/i18n
  run: steergate check --staged
  output: |
    1 file checked: no findings

- name: a move that leaves a symlink dangling has that finding alone
  files: {CLAUDE.md: *rules, .claude/skills: {link: ../skills}, skills/tidy/SKILL.md: SKILL}
  then: git commit -qm base && mkdir core && git mv skills core
  run: steergate check --staged
  output: |
    .claude/skills: error: the symlink to ../skills names a path that this change renames, so Claude Code loads nothing from it [bridge/dangling]
      ln -sfn -- ../core/skills .claude/skills
    2 files checked: 1 error
  exit: 1

- name: a move that leaves a manifest's path behind has that finding alone
  files: {.claude-plugin/plugin.json: '{"name": "kit", "skills": ["./skills/a/tidy"]}', skills/a/tidy/SKILL.md: SKILL}
  then: git commit -qm base && git mv skills/a skills/b
  run: steergate check --staged
  output: |
    .claude-plugin/plugin.json:1: error: ./skills/a/tidy in `skills` is renamed by this change, so Claude Code ignores it [manifests/missing-path]
      write ./skills/b/tidy
    2 files checked: 1 error
  exit: 1

- name: a move into a plugin that does not load has that finding alone
  files: *skilled
  then: git commit -qm base && mkdir -p kit/.claude-plugin && git mv .claude/skills kit && echo '{"name":"kit","agents":"./skills"}' > kit/.claude-plugin/plugin.json && git add -A
  run: steergate check --staged
  output: |
    kit/.claude-plugin/plugin.json:1: error: the path ./skills is not a .md file, so Claude Code does not load the plugin [manifests/refused-path]
      list each file, or drop the key to use the default
    2 files checked: 1 error
  exit: 1

- name: a new CLAUDE.md in a subfolder is the pairing gate's to judge
  files: {AGENTS.md: *rules, .claude/settings.json: "{}", docs/a.md: ""}
  then: git commit -qm base && echo 'Write plainly.' > docs/CLAUDE.md && git add -A
  run: steergate-losses --staged
  output: |
    0 files checked: no findings

- name: a deleted file takes the documents that it imported with it
  files: &importing {.claude/settings.json: "{}", style.md: "Use tabs.\n", CLAUDE.md: {text: "Plan first.\n", repeat: "Plan first.\n", times: 20, end: "@style.md\n"}}
  then: git commit -qm base && git rm -q CLAUDE.md
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: a deleted file that was only an import does not
  files: {<<: *importing, CLAUDE.md: "@style.md\n"}
  then: git commit -qm base && git rm -q CLAUDE.md
  run: steergate check --staged
  output: |
    CLAUDE.md: error: with this deletion, Claude Code no longer loads style.md [losses/stops-loading]
      restore it: git checkout HEAD -- CLAUDE.md; if the loss is meant, add CLAUDE.md to `losses: {accept: [...]}` in .steergate.yaml
    0 files checked: 1 error
  exit: 1

- name: a rule that moves and is linked to is read on demand
  files: *own
  then: git commit -qm base && mkdir .agents && git mv .claude/rules .agents && echo 'See .agents/rules/style.md.' >> CLAUDE.md && git add -A
  run: steergate check --staged
  output: |
    2 files checked: no findings

- name: commands are sorted into folders, which only Copilot's CLI minds
  files: {.github/copilot-instructions.md: *rules, .claude/commands/go.md: "Go.\n"}
  then: git commit -qm base && mkdir .claude/commands/git && git mv .claude/commands/go.md .claude/commands/git
  run: steergate check --staged
  output: |
    1 file checked: no findings

- name: a SKILL.md that becomes a template is generated
  files: *published
  then: git commit -qm base && git mv skills/pdf/SKILL.md skills/pdf/SKILL.md.tmpl
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: a SKILL.md that becomes git-ignored is generated
  files: *published
  then: git commit -qm base && git rm -q skills/pdf/SKILL.md && echo SKILL.md > .gitignore && git add -A
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: a SKILL.md among an application's files leaves nothing behind
  files: &app {web/SKILL.md: "---\nname: design\ndescription: Designs pages.\n---\n", web/app.js: ""}
  then: git commit -qm base && git rm -q web/SKILL.md
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: a SKILL.md in a folder of its name does, in any collection
  files: {lib/pdf/SKILL.md: SKILL, lib/pdf/fill.py: ""}
  then: git commit -qm base && git rm -q lib/pdf/SKILL.md
  run: steergate check --staged
  output: |
    lib/pdf/SKILL.md: error: this change removes SKILL.md and leaves 1 file, which nothing loads [losses/skill-file-gone]
      restore SKILL.md, or move or delete the rest of lib/pdf/
    0 files checked: 1 error
  exit: 1

- name: a symlink that becomes a copy is no loss, whatever the original's folder is called
  files: {CLAUDE.md: *rules, kit-tidy/SKILL.md: SKILL, .claude/skills/tidy: {link: ../../kit-tidy}}
  then: git commit -qm base && git rm -q .claude/skills/tidy && mkdir -p .claude/skills && cp -r kit-tidy .claude/skills/tidy && git add -A
  run: steergate-losses --staged
  output: |
    0 files checked: no findings

- name: a command is not lost where a skill of its name takes over
  files: {CLAUDE.md: *rules, .claude/commands/tidy.md: "---\nname: tidy\ndescription: Tidies.\n---\nSort the imports.\n"}
  then: git commit -qm base && mkdir -p src/skills/tidy .claude/skills/tidy && git mv .claude/commands/tidy.md src/skills/tidy/SKILL.md && printf -- '---\ndescription:\x20Other.\n---\n' > .claude/skills/tidy/SKILL.md && git add -A
  run: steergate-losses --staged
  output: |
    0 files checked: no findings

- name: commands that only Copilot's CLI is known to read are a warning
  files: {.steergate.yaml: "runtimes: [copilot]\n", prompts/go.md: "Go.\n", .claude/commands: {link: ../prompts}}
  then: git commit -qm base && git rm -q .claude/commands
  run: steergate check --staged
  output: |
    .claude/commands: warning: with this deletion, Copilot CLI no longer loads the command go [losses/stops-loading]
      restore it: git checkout HEAD -- .claude/commands; if the loss is meant, add .claude/commands to `losses: {accept: [...]}` in .steergate.yaml
    0 files checked: 1 warning

- name: text that is copied in and added to is not lost
  files: &copied {CLAUDE.md: "@AGENTS.md\n", AGENTS.md: "Run the tests.\nTag each release.\n"}
  then: git commit -qm base && printf 'Run the tests.\nPlan first.\nTag each release.\n' > CLAUDE.md && git add -u
  run: steergate-losses --staged
  output: |
    0 files checked: no findings

- name: text of which only half is copied in is lost
  files: *copied
  then: git commit -qm base && printf 'Run the tests.\nPlan first.\n' > CLAUDE.md && git add -u
  run: steergate-losses --staged
  output: |
    CLAUDE.md: error: with this edit, Claude Code no longer loads AGENTS.md [losses/stops-loading]
      undo that part of the edit; if the loss is meant, add CLAUDE.md to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a runtime is dropped at the root, and stays in use in a subfolder
  files: &nested {web/CLAUDE.md: *rules, .agents/skills/tidy/SKILL.md: SKILL, .claude/skills: {link: ../.agents/skills}}
  then: git commit -qm base && git rm -q .claude/skills
  run: steergate-losses --staged
  output: |
    0 files checked: no findings

- name: a runtime that keeps a file at the root is not dropped there
  files: {<<: *nested, .claude/settings.json: "{}"}
  then: git commit -qm base && git rm -q .claude/skills
  run: steergate-losses --staged
  output: |
    .claude/skills: error: with this deletion, Claude Code no longer loads the skill tidy [losses/stops-loading]
      restore it: git checkout HEAD -- .claude/skills; if the loss is meant, add .claude/skills to `losses: {accept: [...]}` in .steergate.yaml
    0 files checked: 1 error
  exit: 1

- name: a README may stay where a skill was
  files: &noted {skills/pdf/SKILL.md: SKILL, skills/pdf/README.md: "It moved.\n"}
  then: git commit -qm base && git rm -q skills/pdf/SKILL.md
  run: steergate-losses --staged
  output: |
    0 files checked: no findings

- name: a README does not excuse the skill's other files
  files: {<<: *noted, skills/pdf/forms.md: "Forms.\n"}
  then: git commit -qm base && git rm -q skills/pdf/SKILL.md
  run: steergate-losses --staged
  output: |
    skills/pdf/SKILL.md: error: this change removes SKILL.md and leaves 2 files, which nothing loads [losses/skill-file-gone]
      restore SKILL.md, or move or delete the rest of skills/pdf/
    0 files checked: 1 error
  exit: 1

- name: a plugin's skill is renamed to the name of a command, which hides it
  files: {.claude-plugin/plugin.json: '{"name": "kit"}', skills/kit-go/SKILL.md: "---\ndescription: Goes.\n---\n", commands/go.md: "Go.\n"}
  then: git commit -qm base && git mv skills/kit-go skills/go
  run: steergate-losses --staged
  output: |
    skills/go/SKILL.md: error: with this rename, Claude Code no longer loads the skill kit-go [losses/stops-loading]
      choose another name: commands/go.md has this one, and is loaded instead; if the loss is meant, add skills/go/SKILL.md to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1
