# Each sign that a loss was chosen makes it a note. The near misses after it stay errors or warnings.

- name: a manifest strikes a command out by name
  files: &listing
    .claude-plugin/plugin.json: '{"name": "kit", "commands": ["./tasks/go.md", "./tasks/stop.md"]}'
    tasks/go.md: "Go.\n"
    tasks/stop.md: "Stop.\n"
  then: git commit -qm base && echo '{"name":"kit","commands":["./tasks/go.md"]}' > .claude-plugin/plugin.json && git add -u
  run: &run steergate-losses --staged
  output: |
    .claude-plugin/plugin.json: info: with this edit, Claude Code no longer loads the command stop [losses/stops-loading]
      if that is not meant, undo that part of the edit
    1 file checked: 1 note

- name: a manifest that named the folder does not name what it loses
  files: {<<: *listing, .claude-plugin/plugin.json: '{"name": "kit", "commands": "./tasks"}'}
  then: git commit -qm base && echo '{"name":"kit","commands":["./tasks/go.md"]}' > .claude-plugin/plugin.json && git add -u
  run: *run
  output: |
    .claude-plugin/plugin.json: error: with this edit, Claude Code no longer loads the command stop [losses/stops-loading]
      undo that part of the edit; if the loss is meant, add .claude-plugin/plugin.json to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: an entry that stays and points elsewhere is not struck out
  files:
    .claude-plugin/marketplace.json: '{"name": "shop", "owner": {"name": "a"}, "plugins": [{"name": "kit", "source": "./src/kit"}]}'
    src/kit/skills/tidy/SKILL.md: SKILL
  then: git commit -qm base && sed -i.bak s#src/#plugins/# .claude-plugin/marketplace.json && git add -u
  run: *run
  output: |
    .claude-plugin/marketplace.json: error: with this edit, Claude Code no longer loads the skill tidy [losses/stops-loading]
      undo that part of the edit; if the loss is meant, add .claude-plugin/marketplace.json to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: an import that is struck out takes its own imports along
  files: {CLAUDE.md: "Plan first.\n@style.md\n", style.md: "@tabs.md\n", tabs.md: "Use tabs.\n"}
  then: git commit -qm base && echo 'Plan first.' > CLAUDE.md && git add -u
  run: steergate-losses --staged
  output: |
    CLAUDE.md: info: with this edit, Claude Code no longer loads style.md and tabs.md [losses/stops-loading]
      if that is not meant, undo that part of the edit
    1 file checked: 1 note

- name: a folder with a command of its own replaces a symlink
  files: &linked
    CLAUDE.md: &rules "Run the tests.\n"
    prompts/go.md: "Go.\n"
    prompts/stop.md: &long {text: "Plan first.\n", repeat: "Plan first.\n", times: 20}
    .claude/commands: {link: ../prompts}
  then: git commit -qm base && git rm -q .claude/commands && mkdir -p .claude/commands && cp prompts/stop.md .claude/commands/plan.md && git add -A
  run: *run
  output: |
    .claude/commands: warning: with this deletion, Claude Code no longer loads 2 commands (go and stop) [losses/stops-loading]
      restore it: git checkout HEAD -- .claude/commands; if the loss is meant, add .claude/commands to `losses: {accept: [...]}` in .steergate.yaml
    0 files checked: 1 warning

- name: a symlink for each command replaces it, and one is forgotten
  files: *linked
  then: git commit -qm base && git rm -q .claude/commands && mkdir -p .claude/commands && ln -s ../../prompts/stop.md .claude/commands && git add -A
  run: *run
  output: |
    .claude/commands: error: with this deletion, Claude Code no longer loads the command go [losses/stops-loading]
      restore it: git checkout HEAD -- .claude/commands; if the loss is meant, add .claude/commands to `losses: {accept: [...]}` in .steergate.yaml
    0 files checked: 1 error
  exit: 1

- name: a command that moves into the symlink's place replaces nothing
  files: *linked
  then: git commit -qm base && git rm -q .claude/commands && mkdir -p .claude/commands && git mv prompts/stop.md .claude/commands
  run: *run
  output: |
    .claude/commands: error: with this deletion, Claude Code no longer loads the command go [losses/stops-loading]
      restore it: git checkout HEAD -- .claude/commands; if the loss is meant, add .claude/commands to `losses: {accept: [...]}` in .steergate.yaml
    0 files checked: 1 error
  exit: 1

- name: a new CLAUDE.md that is a document of its own replaces AGENTS.md
  files: &hidden {AGENTS.md: *rules, .claude/settings.json: "{}", .codex/config.toml: "", draft.txt: *long}
  then: git commit -qm base && cp draft.txt CLAUDE.md && git add -A
  run: *run
  output: |
    CLAUDE.md: info: with this new file, Claude Code no longer loads AGENTS.md [losses/stops-loading]
      if that is not meant, import or copy the lost text into this file
    1 file checked: 1 note

- name: whoever writes over the symlink to AGENTS.md saw it, if the change edits that too
  files: {<<: *hidden, CLAUDE.md: {link: AGENTS.md}}
  then: git commit -qm base && rm CLAUDE.md && cp draft.txt CLAUDE.md && echo 'Lint too.' >> AGENTS.md && git add -A
  run: *run
  output: |
    CLAUDE.md: info: with this edit, Claude Code no longer loads AGENTS.md [losses/stops-loading]
      if that is not meant, undo that part of the edit
    2 files checked: 1 note

- name: a file replaces the symlink to one document
  files: {CLAUDE.md: {link: COMMON.md}, COMMON.md: *rules, draft.txt: *long}
  then: &write_over git commit -qm base && rm CLAUDE.md && cp draft.txt CLAUDE.md && git add -A
  run: *run
  output: |
    CLAUDE.md: info: with this edit, Claude Code no longer loads COMMON.md [losses/stops-loading]
      if that is not meant, undo that part of the edit
    1 file checked: 1 note

- name: a file replaces the symlink to AGENTS.md
  files: {<<: *hidden, CLAUDE.md: {link: AGENTS.md}}
  then: *write_over
  run: *run
  output: |
    CLAUDE.md: warning: with this edit, Claude Code no longer loads AGENTS.md [losses/stops-loading]
      undo that part of the edit; if the loss is meant, add CLAUDE.md to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 warning

- name: an override that comes with an edit of AGENTS.md still hides it
  files: *hidden
  then: git commit -qm base && cp draft.txt AGENTS.override.md && echo 'Lint too.' >> AGENTS.md && git add -A
  run: *run
  output: |
    AGENTS.override.md: error: with this new file, Codex no longer loads AGENTS.md [losses/stops-loading]
      copy the lost text into this file; if the loss is meant, add AGENTS.override.md to `losses: {accept: [...]}` in .steergate.yaml
    2 files checked: 1 error
  exit: 1

- name: an override of any length is easily taken for an addition
  files: *hidden
  then: git commit -qm base && cp draft.txt AGENTS.override.md && git add -A
  run: *run
  output: |
    AGENTS.override.md: error: with this new file, Codex no longer loads AGENTS.md [losses/stops-loading]
      copy the lost text into this file; if the loss is meant, add AGENTS.override.md to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a long CLAUDE.md that drops its import of AGENTS.md replaces nothing
  files: {<<: *hidden, CLAUDE.md: "@AGENTS.md\n"}
  then: git commit -qm base && cp draft.txt CLAUDE.md && git add -A
  run: *run
  output: |
    CLAUDE.md: error: with this edit, Claude Code no longer loads AGENTS.md [losses/stops-loading]
      undo that part of the edit; if the loss is meant, add CLAUDE.md to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a skill moves from one runtime's own folder to another's
  files: &own {CLAUDE.md: *rules, .claude/skills/tidy/SKILL.md: SKILL}
  then: &to_copilot git commit -qm base && mkdir .github && git mv .claude/skills .github
  run: *run
  output: |
    .github/skills/tidy/SKILL.md: info: with this rename, Claude Code no longer loads the skill tidy [losses/stops-loading]
      if that is not meant, link to it: mkdir -p -- .claude && ln -s -- ../.github/skills .claude/skills
    1 file checked: 1 note

- name: a runtime that the configuration lists is meant to keep it
  files: {<<: *own, .steergate.yaml: "runtimes: [claude, copilot]\n"}
  then: *to_copilot
  run: *run
  output: |
    .github/skills/tidy/SKILL.md: error: with this rename, Claude Code no longer loads the skill tidy [losses/stops-loading]
      link to it: mkdir -p -- .claude && ln -s -- ../.github/skills .claude/skills; if the loss is meant, add .github/skills to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a skill in the shared folder was for every runtime
  files: &for_all {CLAUDE.md: *rules, .codex/config.toml: "", .agents/skills/tidy/SKILL.md: SKILL}
  then: git commit -qm base && mkdir .claude && git mv .agents/skills .claude
  run: *run
  output: |
    .claude/skills/tidy/SKILL.md: error: with this rename, Codex no longer loads the skill tidy [losses/stops-loading]
      link to it: mkdir -p -- .agents && ln -s -- ../.claude/skills .agents/skills; if the loss is meant, add .claude/skills to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: the instructions hand it over to one runtime
  files: *for_all
  then: &hand_over >-
    git commit -qm base && mkdir .claude && git mv .agents/skills .claude &&
    echo 'Skills are in .claude/skills/.' >> CLAUDE.md && git add -u
  run: *run
  output: |
    .claude/skills/tidy/SKILL.md: info: with this rename, Codex no longer loads the skill tidy [losses/stops-loading]
      if that is not meant, link to it: mkdir -p -- .agents && ln -s -- ../.claude/skills .agents/skills
    1 file checked: 1 note

- name: they cannot hand over what a listed runtime needs
  files: {<<: *for_all, .steergate.yaml: "runtimes: [claude, codex]\n"}
  then: *hand_over
  run: *run
  output: |
    .claude/skills/tidy/SKILL.md: error: with this rename, Codex no longer loads the skill tidy [losses/stops-loading]
      link to it: mkdir -p -- .agents && ln -s -- ../.claude/skills .agents/skills; if the loss is meant, add .claude/skills to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: instructions that give the shared folder as the new place take it to be for all
  files: {CLAUDE.md: *rules, .codex/config.toml: "", .claude/skills/tidy/SKILL.md: SKILL}
  then: >-
    git commit -qm base && mkdir .agents && git mv .claude/skills .agents &&
    echo 'Skills are in .agents/skills/.' >> CLAUDE.md && git add -u
  run: *run
  output: |
    .agents/skills/tidy/SKILL.md: error: with this rename, Claude Code no longer loads the skill tidy [losses/stops-loading]
      link to it: mkdir -p -- .claude && ln -s -- ../.agents/skills .claude/skills; if the loss is meant, add .agents/skills to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: the instructions hand a skill over to another runtime's plugin
  files: &two_plugins
    CLAUDE.md: *rules
    .claude-plugin/plugin.json: '{"name": "kit"}'
    .codex-plugin/plugin.json: '{"name": "kit"}'
    skills/tidy/SKILL.md: SKILL
  then: >-
    git commit -qm base && mkdir kit && git mv skills .claude-plugin kit &&
    echo 'The plugin is in kit/.' >> CLAUDE.md && git add -u
  run: *run
  output: |
    kit/skills/tidy/SKILL.md: info: with this rename, Codex no longer loads the skill tidy [losses/stops-loading]
      if that is not meant, link to it: ln -s -- kit/skills skills
    1 file checked: 1 note

- name: without a word, the second manifest was forgotten
  files: *two_plugins
  then: git commit -qm base && mkdir kit && git mv skills .claude-plugin kit && echo 'Lint too.' >> CLAUDE.md && git add -u
  run: *run
  output: |
    kit/skills/tidy/SKILL.md: error: with this rename, Codex no longer loads the skill tidy [losses/stops-loading]
      link to it: ln -s -- kit/skills skills; if the loss is meant, add kit/skills to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a note gives way to another rule's warning
  files: &listed_skills
    .claude-plugin/plugin.json: '{"name": "kit", "skills": ["./skills/work/tidy", "./skills/work/plan"]}'
    skills/work/tidy/SKILL.md: SKILL
    skills/work/plan/SKILL.md: SKILL
  then: git commit -qm base && echo '{"name":"kit","skills":["./skills/work/tidy"]}' > .claude-plugin/plugin.json && git add -u
  run: steergate check --staged
  output: |
    skills/work/plan/SKILL.md:1: warning: `skills` in .claude-plugin/plugin.json lists its neighbours but not this one, so Claude Code does not load it [manifests/unlisted]
      add it to `skills`
    2 files checked: 1 warning

- name: a runtime loses the file of another, which still loads it
  files: {CLAUDE.md: *rules, .cursor/mcp.json: "{}"}
  then: git commit -qm base && mkdir .claude && git mv CLAUDE.md .claude
  run: *run
  output: |
    .claude/CLAUDE.md: info: with this rename, Cursor no longer loads CLAUDE.md (now .claude/CLAUDE.md) [losses/stops-loading]
      if that is not meant, link to it: ln -s -- .claude/CLAUDE.md CLAUDE.md
    1 file checked: 1 note

- name: the settings strike out another runtime's instructions
  files:
    opencode.json: '{"instructions": [".github/copilot-instructions.md"]}'
    .github/copilot-instructions.md: *rules
  then: git commit -qm base && echo '{}' > opencode.json && git add -u
  run: *run
  output: |
    opencode.json: info: with this edit, opencode no longer loads .github/copilot-instructions.md [losses/stops-loading]
      if that is not meant, undo that part of the edit
    1 file checked: 1 note

- name: the import of another runtime's instructions is the way to share them
  files: {CLAUDE.md: "Plan first.\n@GEMINI.md\n", GEMINI.md: *rules}
  then: git commit -qm base && echo 'Plan first.' > CLAUDE.md && git add -u
  run: *run
  output: |
    CLAUDE.md: error: with this edit, Claude Code no longer loads GEMINI.md [losses/stops-loading]
      undo that part of the edit; if the loss is meant, add CLAUDE.md to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: an import of another runtime's instructions that becomes a link is read on demand
  files: {CLAUDE.md: "Plan first.\n@GEMINI.md\n", GEMINI.md: *rules}
  then: git commit -qm base && echo 'See [more](GEMINI.md).' > CLAUDE.md && git add -u
  run: steergate-losses --staged
  output: |
    0 files checked: no findings

- name: AGENTS.md is not for reading on demand
  files: {CLAUDE.md: "@AGENTS.md\n", AGENTS.md: *rules}
  then: git commit -qm base && echo 'See [more](AGENTS.md).' > CLAUDE.md && git add -u
  run: *run
  output: |
    CLAUDE.md: error: with this edit, Claude Code no longer loads AGENTS.md [losses/stops-loading]
      undo that part of the edit; if the loss is meant, add CLAUDE.md to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a rule whose import is struck out is left to the runtime that owns it, and a document has no such owner
  files: {GEMINI.md: "Plan first.\n@.claude/rules/tabs.md\n@.claude/notes.md\n", .claude/rules/tabs.md: "Use tabs.\n", .claude/notes.md: *rules}
  then: git commit -qm base && echo 'Plan first.' > GEMINI.md && git add -u
  run: steergate-losses --staged
  output: |
    GEMINI.md: info: with this edit, Gemini CLI no longer loads .claude/notes.md [losses/stops-loading]
      if that is not meant, undo that part of the edit
    1 file checked: 1 note

- name: instructions that now say where the commands are take the place of their symlink
  files: *linked
  then: git commit -qm base && git rm -q .claude/commands && echo 'Guides are in prompts/.' >> CLAUDE.md && git add -u
  run: *run
  output: |
    0 files checked: no findings

- name: instructions that always said so take the place of nothing
  files: {<<: *linked, CLAUDE.md: "Guides are in prompts/.\n"}
  then: git commit -qm base && git rm -q .claude/commands && echo 'Plan first.' >> CLAUDE.md && git add -u
  run: *run
  output: |
    .claude/commands: error: with this deletion, Claude Code no longer loads 2 commands (go and stop) [losses/stops-loading]
      restore it: git checkout HEAD -- .claude/commands; if the loss is meant, add .claude/commands to `losses: {accept: [...]}` in .steergate.yaml
    0 files checked: 1 error
  exit: 1

- name: in dotfiles that are kept as packages, deleting a skill's symlink uninstalls it
  files: &stowed
    config/.config/nvim/init.lua: ""
    config/.config/git/config: ""
    CLAUDE.md: *rules
    shared/tidy/SKILL.md: SKILL
    .claude/skills/tidy: {link: ../../shared/tidy}
  then: git commit -qm base && git rm -q .claude/skills/tidy
  run: *run
  output: |
    0 files checked: no findings

- name: in a project that deletion is a loss
  files: *stowed
  then: git rm -qrf config && git commit -qm base && git rm -q .claude/skills/tidy
  run: *run
  output: |
    .claude/skills/tidy: error: with this deletion, Claude Code no longer loads the skill tidy [losses/stops-loading]
      restore it: git checkout HEAD -- .claude/skills/tidy; if the loss is meant, add .claude/skills/tidy to `losses: {accept: [...]}` in .steergate.yaml
    0 files checked: 1 error
  exit: 1

- name: a script that another skill runs may stay where a skill was
  files: &shared_script
    skills/tasks/SKILL.md: SKILL
    skills/tasks/scripts/add.py: "pass\n"
    skills/plan/SKILL.md: "---\nname: plan\ndescription: Plans.\n---\nRun `../tasks/scripts/add.py`.\n"
  then: &delete_tasks git commit -qm base && git rm -q skills/tasks/SKILL.md
  run: *run
  output: |
    0 files checked: no findings

- name: that script does not excuse another
  files: {<<: *shared_script, skills/tasks/scripts/drop.py: "pass\n"}
  then: *delete_tasks
  run: *run
  output: |
    skills/tasks/SKILL.md: error: this change removes SKILL.md and leaves 2 files, which nothing loads [losses/skill-file-gone]
      restore SKILL.md, or move or delete the rest of skills/tasks/
    0 files checked: 1 error
  exit: 1

- name: a skill is retired from the instructions too
  files: &routed
    AGENTS.md: "To add a task, use skills/tasks/SKILL.md.\n"
    skills/tasks/SKILL.md: SKILL
    skills/tasks/scripts/add.py: "pass\n"
  then: git commit -qm base && git rm -q skills/tasks/SKILL.md && echo 'Plan first.' > AGENTS.md && git add -u
  run: *run
  output: |
    skills/tasks/SKILL.md: info: this change removes SKILL.md and leaves 1 file, which nothing loads [losses/skill-file-gone]
      restore SKILL.md, or move or delete the rest of skills/tasks/
    0 files checked: 1 note

- name: instructions that still send agents to it retire nothing
  files: *routed
  then: git commit -qm base && git rm -q skills/tasks/SKILL.md && echo 'Plan first.' >> AGENTS.md && git add -u
  run: *run
  output: |
    skills/tasks/SKILL.md: error: this change removes SKILL.md and leaves 1 file, which nothing loads [losses/skill-file-gone]
      restore SKILL.md, or move or delete the rest of skills/tasks/
    0 files checked: 1 error
  exit: 1

- name: instructions that follow a rename of SKILL.md retire nothing
  files: *routed
  then: >-
    git commit -qm base && git mv skills/tasks/SKILL.md skills/tasks/tasks.md &&
    echo 'To add a task, use skills/tasks/tasks.md.' > AGENTS.md && git add -u
  run: *run
  output: |
    skills/tasks/tasks.md: error: this change renames SKILL.md, so no runtime loads the skill tasks [losses/skill-file-gone]
      git mv -- skills/tasks/tasks.md skills/tasks/SKILL.md
    1 file checked: 1 error
  exit: 1

- name: a skill moves and leaves a file behind
  files: *routed
  then: git commit -qm base && mkdir -p skills/work/tasks && git mv skills/tasks/SKILL.md skills/work/tasks
  run: *run
  output: |
    skills/tasks/SKILL.md: error: this change moves SKILL.md to skills/work/tasks/ and leaves 1 file behind [losses/skill-file-gone]
      move or delete the rest of skills/tasks/
    0 files checked: 1 error
  exit: 1

- name: a Cursor plugin's manifest moves into its only skill, which Cursor loads from the plugin's root
  files:
    .cursor-plugin/plugin.json: '{"name": "tidy"}'
    skills/tidy/SKILL.md: SKILL
  then: git commit -qm base && git mv .cursor-plugin skills/tidy
  run: *run
  output: |
    0 files checked: no findings

- name: a skill gives way to a new script in its folder
  files: {skills/tasks/SKILL.md: SKILL}
  then: &to_script git commit -qm base && echo 'make' > skills/tasks/run.sh && git rm -q skills/tasks/SKILL.md && git add -A
  run: *run
  output: |
    skills/tasks/SKILL.md: info: this change removes SKILL.md and leaves 1 file, which nothing loads [losses/skill-file-gone]
      restore SKILL.md, or move or delete the rest of skills/tasks/
    1 file checked: 1 note

- name: a SKILL.md that is rewritten under another name gives way to nothing
  files: {skills/tasks/SKILL.md: SKILL}
  then: git commit -qm base && echo 'Add a task.' > skills/tasks/tasks.md && git rm -q skills/tasks/SKILL.md && git add -A
  run: *run
  output: |
    skills/tasks/SKILL.md: error: this change removes SKILL.md and leaves 1 file, which nothing loads [losses/skill-file-gone]
      restore SKILL.md, or move or delete the rest of skills/tasks/
    1 file checked: 1 error
  exit: 1

- name: the change works on a script that it leaves
  files: *routed
  then: git commit -qm base && git rm -q skills/tasks/SKILL.md && echo pass >> skills/tasks/scripts/add.py && git add -u
  run: *run
  output: |
    skills/tasks/SKILL.md: info: this change removes SKILL.md and leaves 1 file, which nothing loads [losses/skill-file-gone]
      restore SKILL.md, or move or delete the rest of skills/tasks/
    1 file checked: 1 note

- name: a manifest strikes out a folder, and the change rewrites the skill in it
  files: &two_folders
    .claude-plugin/plugin.json: '{"name": "kit", "skills": ["./skills", "./extras"]}'
    skills/tidy/SKILL.md: SKILL
    extras/plan/SKILL.md: SKILL
  then: >-
    git commit -qm base && echo '{"name":"kit","skills":["./skills"]}' > .claude-plugin/plugin.json &&
    echo 'Copy this into your project.' >> extras/plan/SKILL.md && git add -u
  run: *run
  output: |
    .claude-plugin/plugin.json: info: with this edit, Claude Code no longer loads the skill plan [losses/stops-loading]
      if that is not meant, undo that part of the edit
    2 files checked: 1 note

- name: the skill in that folder is untouched
  files: *two_folders
  then: git commit -qm base && echo '{"name":"kit","skills":["./skills"]}' > .claude-plugin/plugin.json && git add -u
  run: *run
  output: |
    .claude-plugin/plugin.json: error: with this edit, Claude Code no longer loads the skill plan [losses/stops-loading]
      undo that part of the edit; if the loss is meant, add .claude-plugin/plugin.json to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a plugin's skill moves out of the collection, among the tools
  files: *two_folders
  then: git commit -qm base && mkdir tools && git mv skills/tidy tools
  run: *run
  output: |
    tools/tidy/SKILL.md: info: with this rename, Claude Code no longer loads the skill tidy [losses/stops-loading]
      if that is not meant, move it back: git mv -- tools skills
    1 file checked: 1 note

- name: a plugin's skill moves to the plugin's root, as if skills were read there
  files: *two_folders
  then: git commit -qm base && git mv skills/tidy tidy
  run: *run
  output: |
    tidy/SKILL.md: error: with this rename, Claude Code no longer loads the skill tidy [losses/stops-loading]
      move it back: mkdir -p -- skills && git mv -- tidy skills/tidy; if the loss is meant, add tidy to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a skill that stays in its runtime's folder is not published
  files: *own
  then: git commit -qm base && git mv .claude/skills/tidy .claude/tidy
  run: *run
  output: |
    .claude/tidy/SKILL.md: error: with this rename, Claude Code no longer loads the skill tidy [losses/stops-loading]
      move it back: mkdir -p -- .claude/skills && git mv -- .claude/tidy .claude/skills/tidy; if the loss is meant, add .claude/tidy to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: the symlink to a marketplace breaks, which is one finding
  files:
    .claude-plugin/marketplace.json: {link: ../.github/plugin/marketplace.json}
    .github/plugin/marketplace.json: '{"name": "shop", "owner": {"name": "a"}, "plugins": [{"name": "kit", "source": "./kit"}]}'
    kit/skills/tidy/SKILL.md: SKILL
    kit/skills/plan/SKILL.md: SKILL
    CLAUDE.md: *rules
  then: git commit -qm base && ln -sf ../marketplace.json .claude-plugin/marketplace.json && git add -u
  run: steergate check --staged
  output: |
    .claude-plugin/marketplace.json: error: the symlink to ../marketplace.json does not resolve, so Claude Code loads nothing from it [bridge/dangling]
      correct or delete the symlink
    1 file checked: 1 error
  exit: 1

- name: a symlink moves and is written anew with the wrong depth, which is one finding
  files: {CLAUDE.md: *rules, prompts/go.md: "Go.\n", .claude/commands/go.md: {link: ../../prompts/go.md}}
  then: >-
    git commit -qm base && rm .claude/commands/go.md && mkdir -p .claude/commands/a/b &&
    ln -s ../../../prompts/go.md .claude/commands/a/b && git add -A
  run: steergate check --staged
  output: |
    .claude/commands/a/b/go.md: error: the symlink to ../../../prompts/go.md does not resolve, so Claude Code loads nothing from it [bridge/dangling]
      ln -sfn -- ../../../../prompts/go.md .claude/commands/a/b/go.md
    1 file checked: 1 error
  exit: 1

- name: a new script does not excuse the files that were there
  files: *routed
  then: *to_script
  run: *run
  output: |
    skills/tasks/SKILL.md: error: this change removes SKILL.md and leaves 2 files, which nothing loads [losses/skill-file-gone]
      restore SKILL.md, or move or delete the rest of skills/tasks/
    1 file checked: 1 error
  exit: 1

- name: a rule moves, and the page that the instructions name links to it
  files: &hub
    CLAUDE.md: "Read guide/index.md first.\n"
    guide/index.md: "Plan first.\n"
    .claude/rules/tabs.md: "Use tabs.\n"
  then: &to_hub >-
    git commit -qm base && mkdir -p .agents/rules && git mv .claude/rules/tabs.md .agents/rules &&
    echo 'See [tabs](../.agents/rules/tabs.md).' >> guide/index.md && git add -u
  run: *run
  output: |
    .agents/rules/tabs.md: info: with this rename, Claude Code no longer loads .claude/rules/tabs.md (now .agents/rules/tabs.md) [losses/stops-loading]
      if that is not meant, link to it: mkdir -p -- .claude && ln -s -- ../.agents/rules .claude/rules
    1 file checked: 1 note

- name: a link from a page that nothing names leads no agent to it
  files: {<<: *hub, CLAUDE.md: *rules}
  then: *to_hub
  run: *run
  output: |
    .agents/rules/tabs.md: error: with this rename, Claude Code no longer loads .claude/rules/tabs.md (now .agents/rules/tabs.md) [losses/stops-loading]
      link to it: mkdir -p -- .claude && ln -s -- ../.agents/rules .claude/rules; if the loss is meant, add .agents/rules to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a marketplace that lists no plugin is nothing to lose
  files: {CLAUDE.md: *rules, .claude-plugin/marketplace.json: '{"name": "kit", "version": "1.0.0"}'}
  then: git commit -qm base && git mv .claude-plugin/marketplace.json .claude-plugin/plugin.json
  run: *run
  output: |
    0 files checked: no findings

- name: a renamed SKILL.md is one finding
  files: {.windsurfrules: *rules, .agents/skills/tidy/SKILL.md: SKILL}
  then: git commit -qm base && git mv .agents/skills/tidy/SKILL.md .agents/skills/tidy/SKILL_TIDY.md
  run: *run
  output: |
    .agents/skills/tidy/SKILL_TIDY.md: error: this change renames SKILL.md, so no runtime loads the skill tidy [losses/skill-file-gone]
      git mv -- .agents/skills/tidy/SKILL_TIDY.md .agents/skills/tidy/SKILL.md
    1 file checked: 1 error
  exit: 1

- name: a SKILL.md becomes a command of the plugin that its folder now is
  files: &converted
    skills/tidy/SKILL.md: SKILL
    skills/tidy/scripts/run.py: "pass\n"
    skills/tidy/.claude-plugin/plugin.json: '{"name": "tidy"}'
  then: git commit -qm base && mkdir skills/tidy/commands && git mv skills/tidy/SKILL.md skills/tidy/commands/tidy.md
  run: *run
  output: |
    0 files checked: no findings

- name: a SKILL.md that moves to where nothing reads it leaves its files behind
  files: *converted
  then: git commit -qm base && mkdir skills/tidy/notes && git mv skills/tidy/SKILL.md skills/tidy/notes/tidy.md
  run: *run
  output: |
    skills/tidy/SKILL.md: error: this change removes SKILL.md and leaves 3 files, which nothing loads [losses/skill-file-gone]
      restore SKILL.md, or move or delete the rest of skills/tidy/
    1 file checked: 1 error
  exit: 1

- name: in dotfiles an installer decides where a moved symlink goes, also if the move hides that they are dotfiles
  files: *stowed
  then: git commit -qm base && mkdir claude && git mv .claude/skills claude && git mv config/.config config/dot-config
  run: *run
  output: |
    0 files checked: no findings

- name: each runtime's copy of a skill is renamed, and git pairs one with another's
  files: &copies
    .gemini/skills/tidy/SKILL.md: "---\ndescription: Tidies up.\nname: tidy\n---\nSweep each folder.\n"
    .claude/settings.json: "{}"
    .gemini/settings.json: "{}"
    draft.txt: "---\nname: clean\ndescription: Cleans the whole tree.\n---\nAsk before you delete anything.\n"
  then: >-
    git commit -qm base && mkdir -p .claude/skills .gemini/skills/clean &&
    git mv .gemini/skills/tidy .claude/skills/clean && git mv draft.txt .gemini/skills/clean/SKILL.md
  run: *run
  output: |
    0 files checked: no findings

- name: without a copy under the new name, the skill is lost
  files: *copies
  then: git commit -qm base && mkdir .claude/skills && git mv .gemini/skills/tidy .claude/skills/clean
  run: *run
  output: |
    .claude/skills/clean/SKILL.md: info: with this rename, Gemini CLI no longer loads the skill tidy [losses/stops-loading]
      if that is not meant, link to it: mkdir -p -- .gemini/skills && ln -s -- ../../.claude/skills/clean .gemini/skills/tidy
    1 file checked: 1 note
