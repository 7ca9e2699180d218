- name: a plugin's manifest gets a name that its runtime does not read
  files: &plugin
    CLAUDE.md: "Be brief.\n"
    .claude-plugin/plugin.json: '{"name": "kit"}'
    skills/tidy/SKILL.md: SKILL
    agents/critic.md: "---\nname: critic\ndescription: Reviews code.\n---\n"
    hooks/hooks.json: &hooks '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "make lint"}]}]}}'
  then: git commit -qm base && git mv .claude-plugin/plugin.json .claude-plugin/manifest.json
  run: steergate check --staged
  output: |
    .claude-plugin/manifest.json: error: with this rename, Claude Code no longer loads the plugin kit, the skill tidy, the subagent critic and the hook Stop [losses/stops-loading]
      move it back: git mv -- .claude-plugin/manifest.json .claude-plugin/plugin.json; if the loss is meant, add .claude-plugin/manifest.json to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a marketplace moves out of its folder
  files: &market
    .claude-plugin/marketplace.json: '{"name": "shop", "owner": {"name": "o"}, "plugins": [{"name": "kit", "source": "./kit"}]}'
    kit/.claude-plugin/plugin.json: '{"name": "kit"}'
    kit/skills/tidy/SKILL.md: SKILL
  then: git commit -qm base && git mv .claude-plugin/marketplace.json .
  run: steergate check --staged
  output: |
    marketplace.json: error: with this rename, Claude Code no longer loads the marketplace shop [losses/stops-loading]
      move it back: mkdir -p -- .claude-plugin && git mv -- marketplace.json .claude-plugin/marketplace.json; if the loss is meant, add marketplace.json to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: the suggested command undoes the loss
  files: *plugin
  then: git commit -qm base && git mv .claude-plugin/plugin.json . && eval "$(steergate check --staged | sed -n 's/.*move it back. \([^;]*\);.*/\1/p')"
  run: git status --short
  output: ''

- name: a listed plugin loses its manifest, and its entry still loads its skills
  files: *market
  then: git commit -qm base && git mv kit/.claude-plugin/plugin.json kit
  run: steergate check --staged
  output: |
    kit/plugin.json: error: with this rename, Claude Code no longer loads the manifest of the plugin kit [losses/stops-loading]
      move it back: mkdir -p -- kit/.claude-plugin && git mv -- kit/plugin.json kit/.claude-plugin/plugin.json; if the loss is meant, add kit/plugin.json to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a manifest moves and leaves the plugin's parts behind
  files: *plugin
  then: git commit -qm base && mkdir kit && git mv .claude-plugin skills kit
  run: steergate check --staged
  output: |
    kit/.claude-plugin/plugin.json: error: with this rename, Claude Code no longer loads the subagent critic and the hook Stop [losses/stops-loading]
      move it back: mkdir -p -- .claude-plugin && git mv -- kit/.claude-plugin/plugin.json .claude-plugin/plugin.json; if the loss is meant, add kit/.claude-plugin/plugin.json to `losses: {accept: [...]}` in .steergate.yaml
    2 files checked: 1 error
  exit: 1

- name: a plugin that moves whole loses nothing
  files: *plugin
  then: git commit -qm base && mkdir kit && git mv .claude-plugin skills agents hooks kit
  run: steergate check --staged
  output: |
    4 files checked: no findings

- name: deleting the manifest deletes the plugin
  files: *plugin
  then: git commit -qm base && git rm -q .claude-plugin/plugin.json
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: deleting a marketplace is no loss
  files: *market
  then: git commit -qm base && git rm -q .claude-plugin/marketplace.json
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: a manifest that becomes a backup is put aside
  files: *plugin
  then: git commit -qm base && git mv .claude-plugin/plugin.json .claude-plugin/plugin.json.bak
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: a manifest that moves into test data is put aside
  files: *plugin
  then: git commit -qm base && mkdir fixtures && git mv .claude-plugin/plugin.json fixtures
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: a plugin that changes its runtime drops the old one
  files: *plugin
  then: git commit -qm base && git rm -q CLAUDE.md && git mv .claude-plugin .codex-plugin
  run: steergate-losses --staged
  output: |
    0 files checked: no findings

- name: a manifest that is moved and linked to is still read
  files: *plugin
  then: git commit -qm base && git mv .claude-plugin/plugin.json kit.json && ln -s ../kit.json .claude-plugin/plugin.json && git add -A
  run: steergate check --staged
  output: |
    2 files checked: no findings

- name: the symlink to a manifest is deleted
  files: {CLAUDE.md: "Be brief.\n", kit.json: '{"name": "kit"}', .claude-plugin/plugin.json: {link: ../kit.json}}
  then: git commit -qm base && git rm -q .claude-plugin/plugin.json
  run: steergate check --staged
  output: |
    .claude-plugin/plugin.json: error: with this deletion, Claude Code no longer loads the plugin kit [losses/stops-loading]
      restore it: git checkout HEAD -- .claude-plugin/plugin.json; if the loss is meant, add .claude-plugin/plugin.json to `losses: {accept: [...]}` in .steergate.yaml
    0 files checked: 1 error
  exit: 1

- name: a runtime can install a plugin by another runtime's manifest
  files: {.codex/config.toml: "", .codex-plugin/plugin.json: '{"name": "kit"}', skills/tidy/SKILL.md: SKILL}
  then: git commit -qm base && git mv .codex-plugin .claude-plugin
  run: steergate check --staged
  output: |
    1 file checked: no findings

- name: one of two manifests stops listing a skill
  files: {<<: *plugin, .codex-plugin/plugin.json: '{"name": "kit", "skills": "./skills"}', skills/ship/SKILL.md: SKILL}
  then: git commit -qm base && sed -i.bak 's#./skills#./skills/tidy#' .codex-plugin/plugin.json && git add -u
  run: steergate check --staged
  output: |
    .codex-plugin/plugin.json: error: with this edit, Codex no longer loads the skill ship [losses/stops-loading]
      undo that part of the edit; if the loss is meant, add .codex-plugin/plugin.json to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a plugin's hooks get a name that is not read
  files: *plugin
  then: git commit -qm base && git mv hooks/hooks.json hooks/hook.json
  run: steergate check --staged
  output: |
    hooks/hook.json: error: with this rename, Claude Code no longer loads the hook Stop [losses/stops-loading]
      move it back: git mv -- hooks/hook.json hooks/hooks.json; if the loss is meant, add hooks/hook.json to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: hooks that move beside the manifest have one finding
  files: *plugin
  then: git commit -qm base && git mv hooks .claude-plugin
  run: steergate check --staged
  output: |
    .claude-plugin/hooks/hooks.json: error: with this rename, Claude Code no longer loads the hook Stop [losses/stops-loading]
      move it back: git mv -- .claude-plugin/hooks hooks; if the loss is meant, add .claude-plugin/hooks to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: deleting a plugin's hooks is no loss
  files: *plugin
  then: git commit -qm base && git rm -qr hooks
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: emptying a plugin's hooks is no loss
  files: *plugin
  then: git commit -qm base && echo > hooks/hooks.json && echo '{"name":"kit"}' > .claude-plugin/plugin.json && git add -A
  run: steergate check --staged
  output: |
    1 file checked: no findings

- name: deleting hooks from the manifest itself is no loss
  files: {.claude-plugin/plugin.json: '{"name": "kit", "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "make"}]}]}}'}
  then: git commit -qm base && echo '{"name":"kit"}' > .claude-plugin/plugin.json && git add -A
  run: steergate check --staged
  output: |
    1 file checked: no findings

- name: settings get a name that is not read
  files: &settings {CLAUDE.md: "Be brief.\n", .claude/settings.json: '{"permissions": {"deny": ["Read(.env)"]}}'}
  then: git commit -qm base && git mv .claude/settings.json .claude/config.json
  run: steergate check --staged
  output: |
    .claude/config.json: error: with this rename, Claude Code no longer loads its settings [losses/stops-loading]
      move it back: git mv -- .claude/config.json .claude/settings.json; if the loss is meant, add .claude/config.json to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a loss by a rename is accepted by the new name
  files: {<<: *settings, .steergate.yaml: "losses: {accept: [.claude/config.json]}\n"}
  then: git commit -qm base && git mv .claude/settings.json .claude/config.json
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: settings that move to the runtime's other file are read
  files: *settings
  then: git commit -qm base && git mv .claude/settings.json .claude/settings.local.json
  run: steergate-losses --staged
  output: |
    0 files checked: no findings

- name: moving a runtime's only file drops the runtime
  files: {.claude/settings.json: *hooks}
  then: git commit -qm base && git mv .claude/settings.json settings.json
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: empty settings are nothing to lose
  files: {<<: *settings, .claude/settings.json: "{}"}
  then: git commit -qm base && git mv .claude/settings.json .claude/config.json
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: linked settings that become a file of their own are not lost
  files: {CLAUDE.md: "Be brief.\n", shared.json: *hooks, .claude/settings.json: {link: ../shared.json}}
  then: git commit -qm base && rm .claude/settings.json && cp shared.json .claude/settings.json && git add -A
  run: steergate check --staged
  output: |
    1 file checked: no findings

- name: servers move into the runtime's folder, where no agent starts
  files: &servers {<<: *settings, .mcp.json: '{"mcpServers": {"docs": {"command": "docs"}}}', web/a.py: ""}
  then: git commit -qm base && git mv .mcp.json .claude
  run: steergate check --staged
  output: |
    .claude/.mcp.json: error: with this rename, Claude Code no longer loads the server docs [losses/stops-loading]
      move it back: git mv -- .claude/.mcp.json .mcp.json; if the loss is meant, add .claude/.mcp.json to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: servers that move to another project load there
  files: *servers
  then: git commit -qm base && git mv .mcp.json web
  run: steergate check --staged
  output: |
    1 file checked: no findings

- name: a loss that only Copilot's CLI is known to have is a warning
  files: {.github/copilot-instructions.md: "Be brief.\n", .github/mcp.json: '{"mcpServers": {"docs": {"command": "docs", "args": []}}}'}
  then: git commit -qm base && git mv .github/mcp.json .github/servers.json
  run: steergate check --staged
  output: |
    .github/servers.json: warning: with this rename, Copilot CLI no longer loads the server docs [losses/stops-loading]
      move it back: git mv -- .github/servers.json .github/mcp.json; if the loss is meant, add .github/servers.json to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 warning

- name: a folder of subagents is misspelt
  files: *plugin
  then: git commit -qm base && git mv agents agent
  run: steergate check --staged
  output: |
    agent/critic.md: error: with this rename, Claude Code no longer loads the subagent critic [losses/stops-loading]
      move it back: git mv -- agent agents; if the loss is meant, add agent to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a folder of subagents that gets another name is retired
  files: *plugin
  then: git commit -qm base && git mv agents notes
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: an instruction file is misspelt
  files: *settings
  then: git commit -qm base && git mv CLAUDE.md CLAUD.md
  run: steergate check --staged
  output: |
    CLAUD.md: error: with this rename, Claude Code no longer loads CLAUDE.md (now CLAUD.md) [losses/stops-loading]
      move it back: git mv -- CLAUD.md CLAUDE.md; if the loss is meant, add CLAUD.md to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: an instruction file that becomes a document is retired
  files: *settings
  then: git commit -qm base && git mv CLAUDE.md NOTES.md
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: the losses of one moved folder are folded
  files: {CLAUDE.md: "Be brief.\n", .claude/skills/a/SKILL.md: SKILL}
  then: >-
    for n in b c d e f g h i j k; do mkdir .claude/skills/$n && sed "s/ a$/ $n/" .claude/skills/a/SKILL.md > .claude/skills/$n/SKILL.md; done &&
    git add -A && git commit -qm base && mkdir .agents && git mv .claude/skills .agents
  run: steergate check --staged
  output: |
    11 errors in 11 files: .claude/skills/ moved to .agents/skills/, where Claude Code does not look
      link to it: mkdir -p -- .claude && ln -s -- ../.agents/skills .claude/skills; if the loss is meant, add .agents/skills to `losses: {accept: [...]}` in .steergate.yaml
      .agents/skills/a/SKILL.md: error: with this rename, Claude Code no longer loads the skill a [losses/stops-loading]
      .agents/skills/b/SKILL.md: error: with this rename, Claude Code no longer loads the skill b [losses/stops-loading]
      .agents/skills/c/SKILL.md: error: with this rename, Claude Code no longer loads the skill c [losses/stops-loading]
      and 8 more; --verbose lists them all
    11 files checked: 11 errors
  exit: 1

- name: a repository that is one skill renames its SKILL.md
  files: &single {SKILL.md: "---\nname: pdf\ndescription: Fills forms.\n---\n", fill.py: ""}
  then: git commit -qm base && git mv SKILL.md skill.md
  run: steergate check --staged
  output: |
    skill.md: error: this change renames SKILL.md, so no runtime loads the skill [losses/skill-file-gone]
      git mv -- skill.md SKILL.md
    1 file checked: 1 error
  exit: 1

- name: a repository stops being a skill
  files: *single
  then: git commit -qm base && git rm -q SKILL.md
  run: steergate check --staged
  output: |
    0 files checked: no findings

- name: skills that move into an archive are retired, although a runtime could start there
  files: {CLAUDE.md: "Be brief.\n", .github/skills/tidy/SKILL.md: SKILL, .github/skills/ship/SKILL.md: SKILL, .claude/skills: {link: ../.github/skills}}
  then: git commit -qm base && mkdir -p archive/.github/skills && git mv .github/skills/tidy archive/.github/skills
  run: steergate-losses --staged
  output: |
    0 files checked: no findings

- name: hooks that move and are named in one of two manifests are for that runtime
  files: &two {<<: *plugin, .codex-plugin/plugin.json: '{"name": "kit"}'}
  then: git commit -qm base && git mv hooks/hooks.json hooks/claude.json && echo '{"name":"kit","hooks":"./hooks/claude.json"}' > .claude-plugin/plugin.json && git add -A
  run: steergate check --staged
  output: |
    2 files checked: no findings

- name: hooks that move out of every runtime's sight are lost, although a manifest is edited
  files: *two
  then: git commit -qm base && git mv hooks/hooks.json hooks/claude.json && echo '{"name":"kit","version":"2.0.0"}' > .claude-plugin/plugin.json && git add -A
  run: steergate check --staged
  output: |
    hooks/claude.json: error: with this rename, Claude Code and Codex no longer load the hook Stop [losses/stops-loading]
      move it back: git mv -- hooks/claude.json hooks/hooks.json; if the loss is meant, add hooks/claude.json to `losses: {accept: [...]}` in .steergate.yaml
    2 files checked: 1 error
  exit: 1

- name: deleting the entry that describes a plugin deletes the plugin
  files: &entry {.claude-plugin/marketplace.json: '{"name": "shop", "owner": {"name": "o"}, "plugins": [{"name": "kit", "source": "./", "strict": false, "skills": ["./lib/tidy"], "mcpServers": "./servers.json"}]}', lib/tidy/SKILL.md: SKILL, servers.json: '{"mcpServers": {"docs": {"command": "docs"}}}'}
  then: git commit -qm base && sed -i.bak 's/\[{.*}\]/[]/' .claude-plugin/marketplace.json && git add -u
  run: steergate-losses --staged
  output: |
    0 files checked: no findings

- name: an entry that stays stops naming its skill
  files: *entry
  then: git commit -qm base && sed -i.bak 's/"skills"[^]]*],//' .claude-plugin/marketplace.json && git add -u
  run: steergate-losses --staged
  output: |
    .claude-plugin/marketplace.json: info: with this edit, Claude Code no longer loads the skill tidy [losses/stops-loading]
      if that is not meant, undo that part of the edit
    1 file checked: 1 note

- name: an entry is deleted and its plugin's folder stays
  files: {.claude-plugin/marketplace.json: '{"name": "shop", "owner": {"name": "o"}, "plugins": [{"name": "kit", "source": "./kit"}]}', kit/skills/tidy/SKILL.md: SKILL}
  then: git commit -qm base && sed -i.bak 's/\[{.*}\]/[]/' .claude-plugin/marketplace.json && git add -u
  run: steergate-losses --staged
  output: |
    .claude-plugin/marketplace.json: info: with this edit, Claude Code no longer loads the skill tidy [losses/stops-loading]
      if that is not meant, undo that part of the edit
    1 file checked: 1 note

- name: an entry that names a remote source loads from there
  files: {.claude-plugin/marketplace.json: '{"name": "shop", "owner": {"name": "o"}, "plugins": [{"name": "kit", "source": "./kit"}]}', kit/skills/tidy/SKILL.md: SKILL}
  then: git commit -qm base && sed -i.bak 's#"./kit"#{"source":"github","repo":"o/kit"}#' .claude-plugin/marketplace.json && git add -u
  run: steergate check --staged
  output: |
    1 file checked: no findings

- name: a plugin whose root is the runtime's folder deletes a hook
  files: {.claude/.claude-plugin/plugin.json: '{"name": "kit"}', .claude/hooks/hooks.json: *hooks, old.json: "{}"}
  then: git commit -qm base && echo '{"hooks":{}}' > .claude/hooks/hooks.json && git rm -q old.json && git add -A
  run: steergate-losses --staged
  output: |
    0 files checked: no findings

- name: a marketplace that had a manifest's name gets its own
  files:
    .claude-plugin/plugin.json: '{"name": "shop", "owner": {"name": "a"}, "plugins": [{"name": "kit", "source": "./kit"}]}'
    kit/skills/tidy/SKILL.md: SKILL
  then: git commit -qm base && git mv .claude-plugin/plugin.json .claude-plugin/marketplace.json
  run: steergate-losses --staged
  output: |
    0 files checked: no findings

- name: a plugin moves with its entry, and its manifest lands where it is not read
  files:
    .claude-plugin/marketplace.json: '{"name": "shop", "owner": {"name": "a"}, "plugins": [{"name": "kit", "source": "./"}]}'
    .claude-plugin/plugin.json: '{"name": "kit"}'
    skills/tidy/SKILL.md: SKILL
  then: >-
    git commit -qm base && mkdir kit && git mv skills .claude-plugin/plugin.json kit &&
    sed -i.bak 's#"\./"#"./kit"#' .claude-plugin/marketplace.json && git add -u
  run: steergate-losses --staged
  output: |
    kit/plugin.json: error: with this rename, Claude Code no longer loads the manifest of the plugin kit [losses/stops-loading]
      move it back: git mv -- kit/plugin.json .claude-plugin/plugin.json; if the loss is meant, add kit/plugin.json to `losses: {accept: [...]}` in .steergate.yaml
    1 file checked: 1 error
  exit: 1

- name: a moved file that the manifest now names by a wrong path has that finding alone
  files: &with_servers
    .claude-plugin/marketplace.json: '{"name": "m", "owner": {"name": "o"}, "plugins": [{"name": "kit", "source": "./kit"}]}'
    kit/.mcp.json: '{"mcpServers": {"db": {"command": "db"}}}'
    kit/commands/go.md: "Go.\n"
  then: >-
    git commit -qm base && git mv kit/.mcp.json kit/servers.json &&
    echo '{"name": "m", "owner": {"name": "o"}, "plugins": [{"name": "kit", "source": "./kit", "mcpServers": "./kit/servers.json"}]}'
    > .claude-plugin/marketplace.json && git add -u
  run: steergate check --staged
  output: |
    .claude-plugin/marketplace.json:1: error: ./kit/servers.json in `mcpServers` does not exist, so Claude Code ignores it [manifests/missing-path]
      did you mean ./servers.json?
    2 files checked: 1 error
  exit: 1

- name: an edit of the manifest that does not name the moved file leaves the loss
  files: *with_servers
  then: git commit -qm base && git mv kit/.mcp.json kit/servers.json && echo >> .claude-plugin/marketplace.json && git add -u
  run: steergate check --staged
  output: |
    kit/servers.json: error: with this rename, Claude Code no longer loads the server db [losses/stops-loading]
      move it back: git mv -- kit/servers.json kit/.mcp.json; if the loss is meant, add kit/servers.json to `losses: {accept: [...]}` in .steergate.yaml
    2 files checked: 1 error
  exit: 1
