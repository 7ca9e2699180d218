# Findings that are true and that nobody would fix, each beside the fault that is still reported.
- name: a folder of templates is a payload, in any letter case and with a prefix
  files:
    Template/AGENTS.md: &dead "See [the guide](./gone.md).\n"
    app-template/AGENTS.md: *dead
    templating/AGENTS.md: *dead
    template/SKILL.md: "---\nname: your-skill\ndescription: Say what it does.\n---\n"
  run: steergate check
  output: |
    templating/AGENTS.md:1: error: the link to ./gone.md does not resolve (there is no templating/gone.md) [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error
  exit: 1

- name: a runtime that is used only in a subfolder loses nothing at the root
  files:
    .claude/skills/top/SKILL.md: &nameless "---\ndescription: Waves.\n---\n"
    web/.claude/skills/inner/SKILL.md: *nameless
    web/.cursor/rules/style.mdc: "---\nalwaysApply: true\n---\nBe brief.\n"
  run: steergate-frontmatter
  output: |
    .claude/skills/top/SKILL.md:1: warning: the frontmatter has no name, which the Agent Skills spec requires [frontmatter/implicit-name]
      write `name: top`
    web/.claude/skills/inner/SKILL.md:1: error: the frontmatter has no name, so Cursor drops the skill [frontmatter/missing-name]
      write `name: inner`
    3 files checked: 1 error, 1 warning
  exit: 1

- name: a command that is linked in as a skill answers to its readers, and a skill to the specification
  files:
    commands/ship.md: &loose "---\nname: Ship It\ndescription: Usage: /ship\n---\n"
    .gemini/skills/ship/SKILL.md: {link: ../../../commands/ship.md}
    .gemini/skills/sail/SKILL.md: *loose
  run: steergate-frontmatter
  output: |
    .gemini/skills/sail/SKILL.md:3: error: the frontmatter is not valid YAML (mapping values are not allowed in this context), and loads only because the runtime repairs it; a stricter runtime would refuse the skill [frontmatter/invalid-yaml]
      quote the value: description: "Usage: /ship"
    commands/ship.md:3: warning: the frontmatter is not valid YAML (mapping values are not allowed in this context), and loads only because the runtime repairs it; a stricter runtime would refuse the skill [frontmatter/invalid-yaml]
      quote the value: description: "Usage: /ship"
    2 files checked: 1 error, 1 warning
  exit: 1

- name: another tool's skill needs no frontmatter, and one that it has must parse
  files:
    .planner/skills/plain/SKILL.md: "# Plan\n"
    .planner/skills/broken/SKILL.md: "---\nname: broken\ndescription: [\n---\n"
    planner/skills/plain/SKILL.md: "# Plan\n"
    .planner/skills/lower/skill.md: &lower "---\nname: lower\ndescription: Plans.\n---\n"
    planner/skills/lower/skill.md: *lower
  run: steergate check
  output: |
    .planner/skills/broken/SKILL.md:3: error: the frontmatter is not valid YAML (did not find expected node content), so Copilot CLI, opencode and pi drop the skill [frontmatter/invalid-yaml]
      quote the value: description: "["
    planner/skills/lower/skill.md: error: the file is not named SKILL.md, so Claude Code, Codex, Gemini CLI, Copilot, Cursor, opencode and pi skip this skill [frontmatter/not-loaded]
      git mv -- planner/skills/lower/skill.md planner/skills/lower/SKILL.md
    planner/skills/plain/SKILL.md:1: error: the file has no frontmatter, so Codex, Gemini CLI, Copilot CLI, Cursor, opencode and pi drop the skill, and Claude Code loads the skill without its frontmatter [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    4 files checked: 3 errors
  exit: 1

- name: a translated README among subagents is no subagent
  files:
    .claude/agents/README_ko.md: &titled "---\nname: Agents\n---\n"
    .claude/agents/reader.md: *titled
  run: steergate check
  output: |
    .claude/agents/reader.md:1: error: the frontmatter has no description, so Claude Code drops the subagent [frontmatter/missing-description]
      add `description:` with what it does and when to use it
    2 files checked: 1 error
  exit: 1

- name: dotfiles are one person's own settings, for other projects
  files: &personal
    .zshrc: ""
    .config/nvim/init.lua: ""
    CLAUDE.md: "Notes are in /Users/mk42/dotfiles/CLAUDE.md.\n"
    .codex/config.toml: "notify = [\"say\"]\n"
    .claude/rules/api.md: "---\npaths: src/api/**\n---\nVersion every route.\n"
    codex/AGENTS.md: "Be brief.\n"
    .mcp.json: '{"mcpServers": {"app": {"command": "./App/bin/serve.sh"}}}'
    config/agents/AGENTS.md: "Be brief.\n"
  run: steergate check
  output: |
    6 files checked: no findings

- name: one shell's settings do not make a repository dotfiles
  files: *personal
  then: git rm -qf .zshrc
  run: steergate check
  output: |
    .codex/config.toml:1: warning: `notify` does not belong here, so Codex ignores it [manifests/ignored-key]
      move it to ~/.codex/config.toml
    .mcp.json:1: error: the server `app` runs App/bin/serve.sh, which does not exist, so it fails each time [manifests/missing-script]
      correct the path, or remove the reference
    CLAUDE.md:1: warning: /Users/mk42 is one person's home folder, which does not exist on other machines [content/home-path]
      write the path from the repository's root, or from ~
    config/agents/AGENTS.md: error: Claude Code never loads this file: CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create config/agents/CLAUDE.md with the line @AGENTS.md, or run with --fix
    6 files checked: 2 errors, 2 warnings
  exit: 1

- name: dotfiles get the advice that they ask for
  files: *personal
  run: steergate check --select content --select manifests
  output: |
    .claude/rules/api.md:2: warning: the pattern src/api/** matches no file, so Claude Code never attaches this rule [manifests/unmatched-pattern]
      correct or remove the pattern
    CLAUDE.md:1: warning: /Users/mk42 is one person's home folder, which does not exist on other machines [content/home-path]
      write the path from the repository's root, or from ~
    6 files checked: 2 warnings

- name: an AGENTS.md among pages that are named in capitals is a page about agents
  files:
    CLAUDE.md: "Run the tests.\n"
    docs/AGENTS.md: &page "# Agents\n"
    docs/SETUP.md: *page
    docs/DESIGN.md: *page
    web/docs/AGENTS.md: *page
    web/docs/setup.md: *page
    web/docs/design.md: *page
  run: steergate check
  output: |
    web/docs/AGENTS.md: error: Claude Code never loads this file: CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create web/docs/CLAUDE.md with the line @AGENTS.md, or run with --fix
    3 files checked: 1 error
  exit: 1

- name: a rule's link from the project's root passes, except where an editor follows it
  files: &rooted
    docs/style.md: "# Style\n"
    .cursor/rules/style.mdc: "---\nalwaysApply: true\n---\nRead [style](docs/style.md) and [gone](docs/gone.md).\n"
    .github/copilot-instructions.md: &from_root "Read [style](docs/style.md).\n"
    api/AGENTS.md: *from_root
  run: steergate check
  output: |
    .cursor/rules/style.mdc:4: error: the link to docs/gone.md does not resolve (there is no .cursor/rules/docs/gone.md) [links/missing-target]
      correct the path, or remove the reference
    .github/copilot-instructions.md:1: warning: the link to docs/style.md resolves only from the project's root, not from this file's folder [links/missing-target]
      paths start at this file's folder: write ../docs/style.md
    api/AGENTS.md:1: error: the link to docs/style.md does not resolve (there is no api/docs/style.md) [links/missing-target]
      paths start at this file's folder: write ../docs/style.md
    3 files checked: 2 errors, 1 warning
  exit: 1

- name: a rule's link from the project's root is advice
  files: *rooted
  run: steergate-links .cursor/rules/style.mdc
  output: |
    .cursor/rules/style.mdc:4: error: the link to docs/gone.md does not resolve (there is no .cursor/rules/docs/gone.md) [links/missing-target]
      correct the path, or remove the reference
    .cursor/rules/style.mdc:4: warning: the link to docs/style.md resolves only from the project's root, not from this file's folder [links/missing-target]
      paths start at this file's folder: write ../../docs/style.md
    1 file checked: 1 error, 1 warning
  exit: 1

- name: an example may be in another letter case
  files:
    docs/README.md: "# Docs\n"
    AGENTS.md: "Give paths, e.g. `src/a.js,docs/readme.md`.\nRead `docs/readme.md`.\n"
  run: steergate check
  output: |
    AGENTS.md:2: warning: `docs/readme.md` differs in letter case from docs/README.md [links/wrong-case]
      write docs/README.md
    1 file checked: 1 warning

- name: a runtime's usual folder is no stale path, and a file in it is
  files:
    .claude/skills/wave/SKILL.md: SKILL
    CLAUDE.md: "Look in `.claude/skills/`.\nFollow `.claude/skills/wave/SKILL.md`.\n"
  then: git commit -qm start && git rm -rq .claude && git commit -qm remove
  run: steergate check
  output: |
    CLAUDE.md:2: warning: `.claude/skills/wave/SKILL.md` does not exist: an earlier commit removed or renamed .claude/skills/wave/SKILL.md [links/stale-path]
      update or remove the mention
    1 file checked: 1 warning

- name: a page under docs has a site's anchors too
  files:
    site/docs/io.md: &ampersand "# Input & output\n"
    io.md: *ampersand
    AGENTS.md: "[a](site/docs/io.md#input-output)\n[b](io.md#input-output)\n[c](site/docs/io.md#output)\n"
  run: steergate check
  output: |
    AGENTS.md:2: warning: io.md has no heading #input-output [links/missing-anchor]
      did you mean #input--output?
    AGENTS.md:3: warning: site/docs/io.md has no heading #output [links/missing-anchor]
      correct the anchor, or restore the heading
    3 files checked: 2 warnings

- name: hooks that use one runtime's variable are not for the extension that shares their folder
  files:
    one/.claude-plugin/plugin.json: &plugin '{"name": "kit"}'
    one/gemini-extension.json: &extension '{"name": "kit", "version": "1.0.0"}'
    one/hooks/hooks.json: >-
      {"hooks": {"SessionStart": [{"matcher": "startup|clear", "hooks":
      [{"type": "command", "command": "ls \"${CLAUDE_PLUGIN_ROOT}\""}]}]}}
    two/.claude-plugin/plugin.json: *plugin
    two/gemini-extension.json: *extension
    two/hooks/hooks.json: >-
      {"hooks": {"SessionStart": [{"matcher": "startup|clear", "hooks": [{"type": "command", "command": "date"}]}]}}
  run: steergate check
  output: |
    two/hooks/hooks.json:1: error: the matcher `startup|clear` is compared as plain text for SessionStart and never matches, so Gemini CLI skips this hook [manifests/invalid-matcher]
      write one group for each value, or remove the matcher
    6 files checked: 1 error
  exit: 1

- name: a plugin's .mcp.json is not a project's, for a runtime that has no file there
  files:
    CLAUDE.md: "Run the tests.\n"
    kit/.codex-plugin/plugin.json: '{"name": "kit", "mcpServers": "./servers.json"}'
    kit/servers.json: '{"mcpServers": {}}'
    kit/.mcp.json: &untyped '{"mcpServers": {"docs": {"url": "https://example.com/mcp"}}}'
    app/.mcp.json: *untyped
  run: steergate check
  output: |
    app/.mcp.json:1: error: the server `docs` has a `url` but no `type`, so Claude Code skips this server [manifests/invalid-server]
      add "type": "http", or the transport that it uses
    5 files checked: 1 error
  exit: 1

- name: an empty list in place of hooks loses none
  files:
    one/.claude-plugin/plugin.json: *plugin
    one/hooks/hooks.json: "[]\n"
    two/.claude-plugin/plugin.json: *plugin
    two/hooks/hooks.json: '[{"type": "command", "command": "date"}]'
  run: steergate check
  output: |
    two/hooks/hooks.json:1: error: the top level is a list, not a mapping, so Claude Code ignores the whole file [manifests/wrong-type]
      make the top level a mapping
    4 files checked: 1 error
  exit: 1

- name: a table with a few of many skills is a selection
  files: &few_of_many
    AGENTS.md: "| Skill | Use |\n|---|---|\n| `a` | Always. |\n"
    skills/a/SKILL.md: SKILL
    skills/b/SKILL.md: SKILL
    skills/c/SKILL.md: SKILL
    skills/d/SKILL.md: SKILL
    skills/e/SKILL.md: SKILL
  run: steergate check
  output: |
    6 files checked: no findings

- name: a table that lacks a few skills is a list
  files: *few_of_many
  then: git rm -rqf skills/e
  run: steergate check
  output: |
    skills/b/SKILL.md: warning: the table of skills in AGENTS.md does not list `b` [registry/unlisted]
      add a row for it
    skills/c/SKILL.md: warning: the table of skills in AGENTS.md does not list `c` [registry/unlisted]
      add a row for it
    skills/d/SKILL.md: warning: the table of skills in AGENTS.md does not list `d` [registry/unlisted]
      add a row for it
    5 files checked: 3 warnings

- name: a command that only starts its skill loses nothing to it
  files:
    .claude/skills/ship/SKILL.md: SKILL
    .claude/commands/ship.md: "Use the `ship` skill.\n"
    .claude/skills/sail/SKILL.md: SKILL
    .claude/commands/sail.md: "Hoist the mainsail.\n"
  run: steergate check
  output: |
    .claude/commands/sail.md: warning: the skill .claude/skills/sail/SKILL.md has the same name, so Claude Code runs the skill instead of this command [registry/duplicate-name]
      rename or delete the command
    4 files checked: 1 warning

- name: a copy may name its own runtime and have its own keys, and no more
  files:
    .agents/skills/same/SKILL.md: "---\nname: same\ndescription: Waves.\n---\nCodex keeps notes in .agents/notes.\n"
    .claude/skills/same/SKILL.md: |
      ---
      name: same
      description: Waves.
      model: haiku
      ---
      Claude Code keeps notes in .claude/notes.
    .agents/skills/other/SKILL.md: "---\nname: other\ndescription: Waves.\n---\nKeep notes.\n"
    .claude/skills/other/SKILL.md: "---\nname: other\ndescription: Waves.\n---\nBurn notes.\n"
  run: steergate check
  output: |
    .claude/skills/other/SKILL.md:5: warning: this copy differs from .agents/skills/other/SKILL.md, so runtimes get different instructions under one name [bridge/drifted-copy]
      make the two files equal, or replace the copy by a symlink
    4 files checked: 1 warning

- name: a skill that was installed from another repository is fixed there
  files:
    skills-lock.json: '{"skills": {"theirs": {"sourceType": "github"}, "ours": {"sourceType": "local"}}}'
    .agents/skills/theirs/SKILL.md: "---\nname: theirs\ndescription: Waves.\n---\n[a](gone.md)\n"
    .agents/skills/ours/SKILL.md: "---\nname: ours\ndescription: Waves.\n---\n[a](gone.md)\n"
    AGENTS.md: "| Skill | Use |\n|---|---|\n| `theirs` | Waving. |\n| `ours` | Waving. |\n"
  run: steergate check
  output: |
    .agents/skills/ours/SKILL.md:5: error: the link to gone.md does not resolve (there is no .agents/skills/ours/gone.md) [links/missing-target]
      correct the path, or remove the reference
    2 files checked: 1 error
  exit: 1

- name: a lock file in another format spares no skill
  files:
    skills-lock.json: '{"skills": ["theirs"]}'
    .agents/skills/theirs/SKILL.md: "---\nname: theirs\ndescription: Waves.\n---\n[a](gone.md)\n"
  run: steergate check
  output: |
    .agents/skills/theirs/SKILL.md:5: error: the link to gone.md does not resolve (there is no .agents/skills/theirs/gone.md) [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error
  exit: 1

- name: a skill inside a program's source is that program's data
  files: {src/ai/skills/plan/SKILL.md: "# Plan\n", src/skills/plan/SKILL.md: "# Plan\n"}
  run: steergate check
  output: |
    src/skills/plan/SKILL.md:1: error: the file has no frontmatter, so Codex, Gemini CLI, Copilot CLI, Cursor, opencode and pi drop the skill, and Claude Code loads the skill without its frontmatter [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    1 file checked: 1 error
  exit: 1

- name: a plugin's translations are one folder too deep on purpose
  files:
    .claude-plugin/plugin.json: *plugin
    skills/i18n/wave-de/SKILL.md: SKILL
    skills/office/pdf/SKILL.md: SKILL
  run: steergate check
  output: |
    skills/office/pdf/SKILL.md: error: Claude Code skips this skill in skills/: it is too many folders deep [frontmatter/not-loaded]
      move or link its folder to skills/pdf, or list it under `skills` in the manifest
    3 files checked: 1 error
  exit: 1

- name: a project's subagent passes as its runtime generated it, and a published one does not
  files: &generated
    .claude/agents/clerk.md: &examples "---\nname: clerk\ndescription: Files. Examples: <example>a</example>\n---\n"
    .claude/agents/typist.md: "---\nname: typist\ndescription: Types. Input: a page\n---\n"
    kit/.claude-plugin/plugin.json: *plugin
    kit/agents/clerk.md: *examples
    .claude/agents/porter.md: "---\nname: porter\ndescription: Use this agent when: a box is due\n---\n"
  run: steergate check
  output: |
    .claude/agents/typist.md:3: warning: the frontmatter is not valid YAML (mapping values are not allowed in this context), and loads only because the runtime repairs it [frontmatter/invalid-yaml]
      quote the value: description: "Types. Input: a page"
    kit/agents/clerk.md:3: warning: the frontmatter is not valid YAML (mapping values are not allowed in this context), and loads only because the runtime repairs it [frontmatter/invalid-yaml]
      quote the value: description: "Files. Examples: <example>a</example>"
    5 files checked: 2 warnings

- name: a generated subagent's YAML is advice
  files: *generated
  run: steergate-frontmatter .claude/agents/clerk.md
  output: |
    .claude/agents/clerk.md:3: warning: the frontmatter is not valid YAML (mapping values are not allowed in this context), and loads only because the runtime repairs it [frontmatter/invalid-yaml]
      quote the value: description: "Files. Examples: <example>a</example>"
    1 file checked: 1 warning

- name: a prefix and another style of the same words pass, and other words are a mismatch
  files:
    skills/pdf/SKILL.md: "---\nname: acme-pdf\ndescription: Fills forms.\n---\n"
    skills/csv/SKILL.md: "---\nname: acme-csv\ndescription: Reads tables.\n---\n"
    skills/zip/SKILL.md: "---\nname: old-zip\ndescription: Packs files.\n---\n"
    skills/TarGz/SKILL.md: "---\nname: tar-gz\ndescription: Packs files.\n---\n"
    skills/Rar_Files/SKILL.md: "---\nname: rar\ndescription: Packs files.\n---\n"
  run: steergate check
  output: |
    skills/Rar_Files/SKILL.md:2: warning: the name `rar` differs from the folder `Rar_Files`, so runtimes may list the skill under either [frontmatter/name-mismatch]
      rename the folder to rar
    5 files checked: 1 warning

- name: an account in a story is nobody's home
  files: {AGENTS.md: "Collect /Users/victim/Documents.\nCollect /Users/victor/Documents.\n"}
  run: steergate-content
  output: |
    AGENTS.md:2: warning: /Users/victor is one person's home folder, which does not exist on other machines [content/home-path]
      write the path from the repository's root, or from ~
    1 file checked: 1 warning

- name: an AGENTS.md beside subagents is about them, and nobody starts Codex there
  files:
    CLAUDE.md: "Run the tests.\n"
    .claude/AGENTS.md: &long {repeat: "The clerk files. ", times: 2000}
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Files.\n---\n"
    web/CLAUDE.md: "Run the tests.\n"
    web/.claude/AGENTS.md: "Be brief.\n"
    .github/AGENTS.md: *long
    .github/CLAUDE.md: "@AGENTS.md\n"
    api/AGENTS.md: *long
    api/CLAUDE.md: "@AGENTS.md\n"
  run: steergate check
  output: |
    api/AGENTS.md:1: error: Codex stops reading here: the file is 34,000 bytes, and the limit is 32,768 [budget/chain-cut]
      cut 1,232 bytes from the file
    web/.claude/AGENTS.md: error: Claude Code never loads this file: CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create web/.claude/CLAUDE.md with the line @AGENTS.md, or run with --fix
    9 files checked: 2 errors
  exit: 1

- name: a quoted term is no trigger, and a quoted request is
  files:
    skills/a/SKILL.md: "---\nname: a\ndescription: Has a \"quick scan\" mode. Use when asked to \"scan code\".\n---\n"
    skills/b/SKILL.md: "---\nname: b\ndescription: Has a \"quick scan\" mode. Use when asked to \"scan code\".\n---\n"
  run: steergate check
  output: |
    skills/b/SKILL.md:3: warning: skills/a/SKILL.md also claims "scan code", so an agent may pick either skill [triggers/shared-phrase]
      narrow one description, or allow the pair with `triggers: {exceptions: [[a, b]]}`
    2 files checked: 1 warning

- name: a finished task and a place to copy to may name a path that is gone
  files:
    docs/plan.md: "# Plan\n"
    .claude/settings.json: "{}"
    CLAUDE.md: |
      - [x] Ticket 6 is in `docs/plan.md`
      Copy this to `docs/plan.md`.
      There is no `docs/plan.md`.
      Hooks go in `.claude/settings.json`.
      - [ ] Ticket 7 is in `docs/plan.md`
  then: git commit -qm start && git rm -rq docs .claude && git commit -qm remove
  run: steergate check
  output: |
    CLAUDE.md:5: warning: `docs/plan.md` does not exist: an earlier commit removed or renamed docs/plan.md [links/stale-path]
      update or remove the mention
    1 file checked: 1 warning

- name: a subagent's link to CONTRIBUTING.md is for the README that it writes
  files:
    .claude/agents/writer.md: "---\nname: writer\ndescription: Writes.\n---\n[a](CONTRIBUTING.md) [b](STYLE.md)\n"
    CLAUDE.md: "[a](CONTRIBUTING.md)\n"
  run: steergate check
  output: |
    .claude/agents/writer.md:5: error: the link to STYLE.md does not resolve (there is no .claude/agents/STYLE.md) [links/missing-target]
      correct the path, or remove the reference
    CLAUDE.md:1: error: the link to CONTRIBUTING.md does not resolve [links/missing-target]
      correct the path, or remove the reference
    2 files checked: 2 errors
  exit: 1

- name: servers in a list are one fault
  files:
    gemini-extension.json: '{"name": "kit", "version": "1.0.0", "mcpServers": [{"id": "a", "command": "b"}, {"id": "c"}]}'
  run: steergate check
  output: |
    gemini-extension.json:1: error: `mcpServers[0].id` is a string, not a mapping, so Gemini CLI skips this server [manifests/invalid-server]
      make `mcpServers[0].id` a mapping
    1 file checked: 1 error
  exit: 1

- name: of a rule with very many findings, the first are shown
  files: {CLAUDE.md: "[a](Notes.md)\n", notes.md: ""}
  then: for n in $(seq 51); do echo "[a](gone$n.md)"; done > AGENTS.md && echo @AGENTS.md >> CLAUDE.md && git add -A
  run: steergate check | grep -v '^  correct'
  output: |
    AGENTS.md:1: error: the link to gone1.md does not resolve [links/missing-target]
    AGENTS.md:2: error: the link to gone2.md does not resolve [links/missing-target]
    AGENTS.md:3: error: the link to gone3.md does not resolve [links/missing-target]
    AGENTS.md:4: error: the link to gone4.md does not resolve [links/missing-target]
    AGENTS.md:5: error: the link to gone5.md does not resolve [links/missing-target]
    AGENTS.md:6: error: the link to gone6.md does not resolve [links/missing-target]
    AGENTS.md:7: error: the link to gone7.md does not resolve [links/missing-target]
    AGENTS.md:8: error: the link to gone8.md does not resolve [links/missing-target]
    AGENTS.md:9: error: the link to gone9.md does not resolve [links/missing-target]
    AGENTS.md:10: error: the link to gone10.md does not resolve [links/missing-target]
    and 41 more errors of links/missing-target; --verbose lists them all
    CLAUDE.md:1: error: the link to Notes.md differs in letter case from notes.md [links/wrong-case]
      write notes.md
    findings by rule:
      51 links/missing-target
       1 links/wrong-case
    2 files checked: 52 errors

- name: a template among subagents is a blank to copy
  files:
    .claude/agents/_agent.template.md: &blank "---\nname: clerk\ndescription: [what it does]\n---\n"
    .claude/agents/clerk.md: *blank
  run: steergate check
  output: |
    .claude/agents/clerk.md:3: error: the description is a list, not text, so Claude Code drops the subagent [frontmatter/missing-description]
      put the value in quotes
    2 files checked: 1 error
  exit: 1

- name: an AGENTS.md that CLAUDE.md says to open is read on demand, and one that it only names gives a warning
  files:
    CLAUDE.md: "Before a proposal, open `specs/AGENTS.md`.\nThere is also `api/AGENTS.md`.\n"
    specs/AGENTS.md: "Number each proposal.\n"
    api/AGENTS.md: "Version every route.\n"
  then: git commit -qm start
  run: steergate check
  output: |
    api/AGENTS.md: warning: Claude Code never loads this file: CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create api/CLAUDE.md with the line @AGENTS.md, or run with --fix
    3 files checked: 1 warning

- name: publishing a plugin is not working with Claude Code
  files: &publisher {AGENTS.md: "Run the tests.\n", .claude-plugin/plugin.json: *plugin}
  run: steergate check
  output: |
    2 files checked: no findings

- name: a project's settings show that people work with Claude Code
  files: *publisher
  then: mkdir .claude && echo '{}' > .claude/settings.json && git add -A
  run: steergate check
  output: |
    AGENTS.md: warning: Claude Code loads this file only as a fallback: not before 2.1.277, nor for anyone with a CLAUDE.md or CLAUDE.local.md [pairing/fallback-only]
      create CLAUDE.md with the line @AGENTS.md, or run with --fix
    3 files checked: 1 warning

- name: a pattern for a folder that is gone is one finding
  files:
    web/lib/a.ts: ""
    .claude/rules/web.md: "---\npaths: web/lib/**/*.ts\n---\n"
  then: git commit -qm start && git rm -rq web && git commit -qm remove
  run: steergate check
  output: |
    .claude/rules/web.md:2: warning: `web/lib/**/*.ts` does not exist: an earlier commit removed or renamed web/lib [links/stale-path]
      update or remove the mention
    1 file checked: 1 warning

- name: a project's own style of names passes where its runtime accepts it, and not in the shared folder
  files:
    .claude/skills/fill_form/SKILL.md: SKILL
    .claude/skills/sign/SKILL.md: "---\nname: Sign Form\ndescription: Signs.\n---\n"
    .agents/skills/read_form/SKILL.md: SKILL
    kit/.claude-plugin/plugin.json: *plugin
    kit/skills/form.print/SKILL.md: SKILL
    kit/skills/scan/SKILL.md: "---\nname: acme::scan\ndescription: Scans.\n---\n"
  run: steergate check
  output: |
    .agents/skills/read_form/SKILL.md:2: warning: the name `read_form` breaks the Agent Skills spec, which allows lower-case letters, digits and hyphens [frontmatter/invalid-name]
      write `name: read-form`
    .claude/skills/sign/SKILL.md:2: warning: the name `Sign Form` breaks the Agent Skills spec, which allows lower-case letters, digits and hyphens; a stricter runtime would refuse the skill [frontmatter/invalid-name]
      write `name: sign`
    6 files checked: 2 warnings

- name: an archive steers nobody, and a package named archive is code
  files:
    _archive/AGENTS.md: *dead
    docs/archive/AGENTS.md: *dead
    .claude/archive/old/SKILL.md: "# Old\n"
    archive/AGENTS.md: *dead
  run: steergate check --select links/missing-target --select frontmatter
  output: |
    archive/AGENTS.md:1: error: the link to ./gone.md does not resolve (there is no archive/gone.md) [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error
  exit: 1

- name: braces inside braces are one pattern
  files:
    src/a.ts: ""
    .cursor/rules/live.mdc: "---\nglobs: {src/*.{ts,tsx},lib/*.js}\n---\n"
    .cursor/rules/dead.mdc: "---\nglobs: {app/*.{ts,tsx},lib/*.js}\n---\n"
  run: steergate-manifests
  output: |
    .cursor/rules/dead.mdc:2: warning: the pattern {app/*.{ts,tsx},lib/*.js} matches no file, so Cursor never attaches this rule [manifests/unmatched-pattern]
      correct or remove the pattern
    2 files checked: 1 warning

- name: beside a live pattern, a folder that is not there provides for the future
  files: &two_patterns
    src/a.md: ""
    guides/a.md: ""
    .claude/rules/docs.md: "---\npaths: [src/*.md, notes/*.md, guides/*.md]\n---\n"
  run: steergate check
  output: |
    1 file checked: no findings

- name: beside a live pattern, a folder that the change removes is a fault
  files: *two_patterns
  then: git commit -qm start && git rm -rq guides
  run: steergate check --staged
  output: |
    .claude/rules/docs.md:2: warning: `guides/*.md` names a path that this change removes [links/removed-path]
      update or remove the mention
    1 file checked: 1 warning

- name: a folder that several packages have, or that a command does without, is not stale
  files:
    tests/unit/a.py: ""
    tests/slow/a.py: ""
    work/queue/a.md: ""
    one/tests/unit/b.py: ""
    two/tests/unit/c.py: ""
    two/slow/d.py: ""
    AGENTS.md: "Test in `tests/unit/`.\nTest in `tests/slow/`.\nRun `ls work/queue/ 2>/dev/null`.\n"
  then: git commit -qm start && git rm -rq tests work && git commit -qm remove
  run: steergate check
  output: |
    AGENTS.md:2: warning: `tests/slow/` does not exist: an earlier commit removed or renamed tests/slow [links/stale-path]
      update or remove the mention
    1 file checked: 1 warning

- name: a path to a made-up project is an example
  files:
    CLAUDE.md: "The event has /Users/sarah/my-project.\nThe event has /Users/sarah/kiln.\n"
  run: steergate-content
  output: |
    CLAUDE.md:2: warning: /Users/sarah is one person's home folder, which does not exist on other machines [content/home-path]
      write the path from the repository's root, or from ~
    1 file checked: 1 warning

- name: a Firebase web key is public, and another Google key is not
  files: {AGENTS.md: ""}
  then: |
    key=AIza$(echo | git hash-object --stdin | cut -c1-35)
    echo "FIREBASE_API_KEY=$key" > AGENTS.md && echo "MAPS_KEY=$key" > GEMINI.md && git add -A
  run: steergate check
  output: |
    GEMINI.md:1: warning: this looks like a Google API key, which every agent sends to its model [content/credential]
      revoke it, and refer to an environment variable instead
    2 files checked: 1 warning

- name: an AGENTS.md is no fallback in a folder where nobody works with Claude Code
  files: {web/.claude/settings.json: "{}", web/AGENTS.md: "Be brief.\n", api/AGENTS.md: "Be brief.\n"}
  run: steergate check
  output: |
    web/AGENTS.md: warning: Claude Code loads this file only as a fallback: not before 2.1.277, nor for anyone with a CLAUDE.md or CLAUDE.local.md [pairing/fallback-only]
      create web/CLAUDE.md with the line @AGENTS.md, or run with --fix
    3 files checked: 1 warning

- name: where the repository is one skill, a page that the skill does not use is only a document
  files:
    SKILL.md: "---\nname: kit\ndescription: Waves.\n---\nRead [the guide](docs/guide.md).\n"
    docs/guide.md: *dead
    docs/clipping.md: *dead
  run: steergate check
  output: |
    docs/guide.md:1: error: the link to ./gone.md does not resolve (there is no docs/gone.md) [links/missing-target]
      correct the path, or remove the reference
    3 files checked: 1 error
  exit: 1

- name: a path to a SKILL.md only warns where the skill loads from the default folder
  files:
    .claude-plugin/plugin.json: '{"name": "kit", "skills": ["./skills/pdf/SKILL.md", "./extra/csv/SKILL.md"]}'
    skills/pdf/SKILL.md: SKILL
    extra/csv/SKILL.md: SKILL
  run: steergate check
  output: |
    .claude-plugin/plugin.json:1: error: the path ./extra/csv/SKILL.md is a file, and not a skill's folder, so Claude Code ignores it [manifests/refused-path]
      write ./extra/csv/
    .claude-plugin/plugin.json:1: warning: the path ./skills/pdf/SKILL.md is a file, and not a skill's folder, so Claude Code ignores it [manifests/refused-path]
      write ./skills/pdf/
    3 files checked: 1 error, 1 warning
  exit: 1

- name: a preloaded skill that is written as one file is one finding
  files:
    .claude/skills/pdf.md: "---\nname: pdf\ndescription: Fills forms.\n---\n"
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Files.\nskills: [pdf, csv]\n---\n"
  run: steergate check
  output: |
    .claude/agents/clerk.md:4: warning: no skill here is named `csv`, so Claude Code starts the subagent without it unless the user has one [manifests/unknown-skill]
      add the skill, or remove the name
    .claude/skills/pdf.md: error: a skill must be a folder with a SKILL.md, so Claude Code skips this file [frontmatter/not-loaded]
      move it to .claude/skills/pdf/SKILL.md
    2 files checked: 1 error, 1 warning
  exit: 1

- name: a description may rule a phrase out in Chinese
  files:
    skills/a/SKILL.md: "---\nname: a\ndescription: 用于 \"close session\" 和 \"close cycle\"\n---\n"
    skills/b/SKILL.md: "---\nname: b\ndescription: 用于 \"close session\" 不适用 \"close cycle\"\n---\n"
  run: steergate check
  output: |
    skills/b/SKILL.md:3: warning: skills/a/SKILL.md also claims "close session", so an agent may pick either skill [triggers/shared-phrase]
      narrow one description, or allow the pair with `triggers: {exceptions: [[a, b]]}`
    2 files checked: 1 warning

- name: a list of what was removed may name it, and the next list may not
  files:
    app/a.py: ""
    AGENTS.md: |
      These were removed:

      - Insights (`app/a.py`)

      Modules:

      - `app/a.py` → `app/b.py`
      - 已删除 `app/a.py`
      - Insights (`app/a.py`)
  then: git commit -qm start && git rm -rq app && git commit -qm remove
  run: steergate check
  output: |
    AGENTS.md:9: warning: `app/a.py` does not exist: an earlier commit removed or renamed app/a.py [links/stale-path]
      update or remove the mention
    1 file checked: 1 warning

- name: a skill inside a Python package is that program's data
  files: {bot/__init__.py: "", bot/skills/plan/SKILL.md: "# Plan\n", kit/skills/plan/SKILL.md: "# Plan\n"}
  run: steergate check
  output: |
    kit/skills/plan/SKILL.md:1: error: the file has no frontmatter, so Codex, Gemini CLI, Copilot CLI, Cursor, opencode and pi drop the skill, and Claude Code loads the skill without its frontmatter [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    1 file checked: 1 error
  exit: 1

- name: a row may say that it is no skill of this repository
  files:
    skills/pdf/SKILL.md: SKILL
    AGENTS.md: |
      | Skill | Kind |
      |---|---|
      | `pdf` | Ours |
      | `scan` | A command (not a plugin skill) |
      | `review` | Built-in |
      | `csv` | Reads external tables |
  run: steergate check
  output: |
    AGENTS.md:6: error: the table lists the skill `csv`, which does not exist [registry/unknown-entry]
      remove the row
    2 files checked: 1 error
  exit: 1

- name: a home folder on a server is the same for everyone
  files: {AGENTS.md: "Run `ssh web ls /home/shop/app`.\nLogs are in /home/shop/logs.\nKeys are in /home/mk42/keys.\n"}
  run: steergate-content
  output: |
    AGENTS.md:3: warning: /home/mk42 is one person's home folder, which does not exist on other machines [content/home-path]
      write the path from the repository's root, or from ~
    1 file checked: 1 warning

- name: a home path counts where it leads into the repository, and one person's own tools pass
  files:
    docs/plan.md: "# Plan\n"
    AGENTS.md: "Read /home/mk42/shop/docs/plan.md.\nRun /home/mk42/bin/notify.\nSee /home/mk42/docs.\n"
  run: steergate check
  output: |
    AGENTS.md:1: warning: /home/mk42 is one person's home folder, which does not exist on other machines [content/home-path]
      write the path from the repository's root, or from ~
    1 file checked: 1 warning

- name: pages that were copied into a skill keep their source's links, and a slip in the skill's own is a fault
  files: &clipped
    skills/cli/SKILL.md: "---\nname: cli\ndescription: Runs it.\n---\n[a](gone.md)\n"
    skills/cli/references/one.md: "[a](cli_a.md) [b](cli_b.md) [c](../../two.md) [d](three.md)\n"
    skills/cli/references/two.md: "[a](cli_a.md) [b](cli_b.md)\n"
    skills/cli/references/three.md: "# Three\n"
    skills/own/SKILL.md: SKILL
    skills/own/references/one.md: "[a](gone.md)\n"
  run: steergate check
  output: |
    skills/cli/SKILL.md:5: error: the link to gone.md does not resolve (there is no skills/cli/gone.md) [links/missing-target]
      correct the path, or remove the reference
    skills/cli/references/one.md:1: error: the link to ../../two.md does not resolve (there is no skills/two.md) [links/missing-target]
      did you mean two.md?
    skills/own/references/one.md:1: error: the link to gone.md does not resolve (there is no skills/own/references/gone.md) [links/missing-target]
      correct the path, or remove the reference
    6 files checked: 3 errors
  exit: 1

- name: a change that breaks a link in a copied page fails
  files: *clipped
  then: git commit -qm start && git rm -q skills/cli/references/three.md
  run: steergate check --staged
  output: |
    skills/cli/references/one.md:1: error: the link to three.md names a path that this change removes [links/missing-target]
      restore skills/cli/references/three.md, or remove the reference
    1 file checked: 1 error
  exit: 1

- name: in a skill an anchor's punctuation does not matter, and its words do
  files:
    skills/a/SKILL.md: "---\nname: a\ndescription: Waves.\n---\n# In / out\n[a](#in-out)\n[b](#in-and-out)\n"
    AGENTS.md: "# In / out\n[a](#in-out)\n"
  run: steergate check
  output: |
    AGENTS.md:2: warning: this file has no heading #in-out [links/missing-anchor]
      did you mean #in--out?
    skills/a/SKILL.md:7: warning: this file has no heading #in-and-out [links/missing-anchor]
      did you mean #in--out?
    2 files checked: 2 warnings

- name: a granted permission has a home path as the runtime wrote it, and a status line as a person did
  files:
    bin/status: ""
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(cat /home/mk42/shop/bin/status)"]},
       "statusLine": {"type": "command", "command": "/home/mk42/shop/bin/status"}}
  run: steergate check
  output: |
    .claude/settings.json:2: warning: /home/mk42 is one person's home folder, which does not exist on other machines [content/home-path]
      write the path from the repository's root, or from ~
    1 file checked: 1 warning

- name: a copy without frontmatter is one finding
  files: {.agents/skills/a/SKILL.md: SKILL, .claude/skills/a/SKILL.md: "# Wave\n"}
  run: steergate check
  output: |
    .claude/skills/a/SKILL.md:1: error: the file has no frontmatter, so Claude Code loads the skill without its frontmatter [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    2 files checked: 1 error
  exit: 1

- name: a row may be the phrase that starts a skill, and a bare name must be the skill's
  files:
    skills/wiki/SKILL.md: SKILL
    skills/wiki-lint/SKILL.md: SKILL
    AGENTS.md: "| Skill | Use |\n|---|---|\n| `wiki` | Setup |\n| `lint the wiki` | Health |\n| `lint` | Health |\n"
  run: steergate check
  output: |
    AGENTS.md:5: error: the table lists the skill `lint`, which does not exist [registry/unknown-entry]
      remove the row
    3 files checked: 1 error
  exit: 1

- name: a skill that says it is for Codex is left out of Claude Code's folder on purpose
  files:
    .agents/skills/pdf/SKILL.md: SKILL
    .agents/skills/csv/SKILL.md: SKILL
    .agents/skills/draw/SKILL.md: "---\nname: draw\ndescription: Makes images from Codex.\n---\n"
    .claude/skills/pdf: {link: ../../.agents/skills/pdf}
  run: steergate check
  output: |
    .agents/skills/csv/SKILL.md: warning: other skills in .agents/skills/ are linked from .claude/skills/, but this one is not, so Claude Code misses it [bridge/left-out]
      ln -s -- ../../.agents/skills/csv .claude/skills/csv
    4 files checked: 1 warning

- name: many words that are no imports are folded
  files: {GEMINI.md: {repeat: "id String @id @unique @default(1)\n", times: 4}}
  run: steergate check
  output: |
    12 errors in 1 file: Gemini CLI takes words that start with @ in GEMINI.md for imports
      put them in backticks or in a code fence
      GEMINI.md:1: error: the import @default(1) does not resolve, so Gemini CLI loads nothing for it [links/missing-import]
      GEMINI.md:1: error: the import @id does not resolve, so Gemini CLI loads nothing for it [links/missing-import]
      GEMINI.md:1: error: the import @unique does not resolve, so Gemini CLI loads nothing for it [links/missing-import]
      and 9 more; --verbose lists them all
    1 file checked: 12 errors
  exit: 1

- name: a usual instruction file, and a file that several packages have, are not stale
  files:
    .github/copilot-instructions.md: "Be brief.\n"
    refs/setup.md: ""
    refs/gone.md: ""
    a/refs/setup.md: ""
    b/refs/setup.md: ""
    AGENTS.md: "Rules go in `.github/copilot-instructions.md`.\nEach has `refs/setup.md`.\nRead `refs/gone.md`.\n"
  then: git commit -qm start && git rm -rq refs .github && git commit -qm remove
  run: steergate check
  output: |
    AGENTS.md:3: warning: `refs/gone.md` does not exist: an earlier commit removed or renamed refs/gone.md [links/stale-path]
      update or remove the mention
    1 file checked: 1 warning

- name: an empty command loses nothing, and one without a prompt does
  files: {.gemini/commands/empty.toml: "", .gemini/commands/ship.toml: "description = \"Ships.\"\n"}
  run: steergate check
  output: |
    .gemini/commands/ship.toml:1: error: `prompt` is missing, so Gemini CLI skips this command [manifests/missing-key]
      add `prompt`
    2 files checked: 1 error
  exit: 1

- name: a file that a command on the page makes is no stale path, and one that it reads is
  files:
    src/slack.ts: ""
    src/mail.ts: ""
    src/auth.ts: ""
    src/main.ts: ""
    .claude/skills/add/SKILL.md: |
      ---
      name: add
      description: Adds a channel.
      ---
      Skip this when `src/slack.ts` is there.

      ```sh
      git show channels:slack.ts > src/slack.ts
      cp "$KIT/mail.ts" src/mail.ts
      cat src/auth.ts
      ```
  then: git commit -qm start && git rm -q src/slack.ts src/mail.ts src/auth.ts && git commit -qm remove
  run: steergate check
  output: |
    .claude/skills/add/SKILL.md:10: warning: `src/auth.ts` does not exist: an earlier commit removed or renamed src/auth.ts [links/stale-path]
      update or remove the mention
    1 file checked: 1 warning

- name: a stale path needs two signs, of an older line, a file and an instruction file
  files: &stale
    CLAUDE.md: "Mocks are in `src/mocks/`.\n"
    .claude/commands/go.md: "Read `src/mocks/user.ts`.\nLook in `src/mocks/`.\n"
    .claude/skills/mock/SKILL.md: SKILL
    .claude/skills/mock/notes.md: "Read `src/mocks/user.ts`.\n"
    src/mocks/user.ts: "export {}\n"
    src/app.ts: "export {}\n"
  then: &stale_history >-
    git commit -qm start && git rm -qr src/mocks && git commit -qm remove
    && printf 'Users are in `src/mocks/user.ts`.\nFixtures go to `src/mocks/`.\n' | tee -a CLAUDE.md >> .claude/commands/go.md
    && git commit -qam later
  run: steergate check
  output: |
    .claude/commands/go.md:1: warning: `src/mocks/user.ts` does not exist: an earlier commit removed or renamed src/mocks/user.ts [links/stale-path]
      update or remove the mention
    CLAUDE.md:1: warning: `src/mocks/` does not exist: an earlier commit removed or renamed src/mocks [links/stale-path]
      update or remove the mention
    CLAUDE.md:2: warning: `src/mocks/user.ts` does not exist: an earlier commit removed or renamed src/mocks/user.ts [links/stale-path]
      update or remove the mention
    4 files checked: 3 warnings

- name: on request, one sign of a stale path is enough
  files: *stale
  then: *stale_history
  run: steergate-links
  output: |
    .claude/commands/go.md:1: warning: `src/mocks/user.ts` does not exist: an earlier commit removed or renamed src/mocks/user.ts [links/stale-path]
      update or remove the mention
    .claude/commands/go.md:2: warning: `src/mocks/` does not exist: an earlier commit removed or renamed src/mocks [links/stale-path]
      update or remove the mention
    .claude/commands/go.md:3: warning: `src/mocks/user.ts` does not exist: an earlier commit removed or renamed src/mocks/user.ts [links/stale-path]
      update or remove the mention
    .claude/commands/go.md:4: warning: `src/mocks/` does not exist: an earlier commit removed or renamed src/mocks [links/stale-path]
      update or remove the mention
    .claude/skills/mock/notes.md:1: warning: `src/mocks/user.ts` does not exist: an earlier commit removed or renamed src/mocks/user.ts [links/stale-path]
      update or remove the mention
    CLAUDE.md:1: warning: `src/mocks/` does not exist: an earlier commit removed or renamed src/mocks [links/stale-path]
      update or remove the mention
    CLAUDE.md:2: warning: `src/mocks/user.ts` does not exist: an earlier commit removed or renamed src/mocks/user.ts [links/stale-path]
      update or remove the mention
    CLAUDE.md:3: warning: `src/mocks/` does not exist: an earlier commit removed or renamed src/mocks [links/stale-path]
      update or remove the mention
    4 files checked: 8 warnings

- name: a dead anchor in a skill's other page is advice, unless the change removes the heading
  files: &excerpt
    skills/map/SKILL.md: "---\nname: map\ndescription: Draws maps.\n---\nSee [lakes](references/api.md#lakes).\n"
    skills/map/references/api.md: "[Lakes](#lakes) [Rivers](#rivers)\n\n# Rivers\n"
  then: git commit -qm start && sed -i 's/^# Rivers/# Streams/' skills/map/references/api.md && git add -A
  run: steergate check
  output: |
    skills/map/SKILL.md:5: warning: skills/map/references/api.md has no heading #lakes [links/missing-anchor]
      correct the anchor, or restore the heading
    skills/map/references/api.md:1: warning: this file has no heading #rivers [links/missing-anchor]
      correct the anchor, or restore the heading
    2 files checked: 2 warnings

- name: on request, every dead anchor in a skill's other page is reported
  files: *excerpt
  run: steergate-links
  output: |
    skills/map/SKILL.md:5: warning: skills/map/references/api.md has no heading #lakes [links/missing-anchor]
      correct the anchor, or restore the heading
    skills/map/references/api.md:1: warning: this file has no heading #lakes [links/missing-anchor]
      correct the anchor, or restore the heading
    2 files checked: 2 warnings

- name: a home path is advice unless it leads into the repository, follows cd or is in a plugin's server
  files:
    CLAUDE.md: "Read /Users/mk42/.claude/CLAUDE.md.\nRead /Users/mk42/shop/CLAUDE.md.\nRun `cd /Users/mk42/shop`.\n"
    .claude/agents/a.md: "---\nname: a\ndescription: Acts.\n---\nUse /Users/mk42/shop/.claude/agent-memory/a/.\n"
    .claude/agent-memory/a/MEMORY.md: "Nothing yet.\n"
    kit/.claude-plugin/plugin.json: '{"name": "kit"}'
    kit/.mcp.json: '{"mcpServers": {"map": {"command": "node", "args": ["/Users/mk42/map.js"]}}}'
    kit/commands/go.md: "Turn /Users/mk42/work into ~/work.\n"
    kit/skills/map/SKILL.md: "---\nname: map\ndescription: Draws maps.\n---\nRun /Users/mk42/bin/draw.\n"
    kit/skills/map/log.md: "Taken from /Users/mk42/shop/CLAUDE.md.\n"
  run: steergate check
  output: |
    CLAUDE.md:2: warning: /Users/mk42 is one person's home folder, which does not exist on other machines [content/home-path]
      write the path from the repository's root, or from ~
    CLAUDE.md:3: warning: /Users/mk42 is one person's home folder, which does not exist on other machines [content/home-path]
      write the path from the repository's root, or from ~
    kit/.mcp.json:1: warning: /Users/mk42 is one person's home folder, which does not exist on other machines [content/home-path]
      write the path from the repository's root, or from ~
    7 files checked: 3 warnings

- name: a project's lone SKILL.md without frontmatter is a note
  files:
    CLAUDE.md: "Be brief.\n"
    SKILL.md: &note "# Status\n"
    skills/map/SKILL.md: *note
  run: steergate check
  output: |
    skills/map/SKILL.md:1: error: the file has no frontmatter, so Codex, Gemini CLI, Copilot CLI, Cursor, opencode and pi drop the skill, and Claude Code loads the skill without its frontmatter [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    3 files checked: 1 error
  exit: 1

- name: a SKILL.md without frontmatter is a skill where the repository has nothing else
  files: {SKILL.md: *note}
  run: steergate check
  output: |
    SKILL.md:1: error: the file has no frontmatter, so Codex, Gemini CLI, Copilot CLI, Cursor, opencode and pi drop the skill, and Claude Code loads the skill without its frontmatter [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    1 file checked: 1 error
  exit: 1

- name: an empty matcher that only Copilot CLI refuses is advice in Claude Code's settings
  files: &blank_matcher
    .github/copilot-instructions.md: "Be brief.\n"
    .claude/settings.json: '{"hooks": {"PreCompact": [{"matcher": "", "hooks": [{"type": "command", "command": "date"}]}]}}'
  run: steergate check
  output: |
    2 files checked: no findings

- name: where Copilot is listed, an empty matcher is reported
  files:
    <<: *blank_matcher
    .steergate.yaml: "runtimes: [claude, copilot]\n"
  run: steergate check
  output: |
    .claude/settings.json:1: warning: `hooks.PreCompact[0].matcher` is `""`, but it may not be empty, so Copilot CLI ignores the whole file [manifests/invalid-hook]
      change the value of `hooks.PreCompact[0].matcher`
    .github/copilot-instructions.md: warning: Claude Code does not read this file, and there is no AGENTS.md [bridge/unshared-instructions]
      run `steergate-bridge --fix`, which links AGENTS.md to .github/copilot-instructions.md
    2 files checked: 2 warnings

- name: a pattern that matches nothing is advice, unless the way it is written is the cause
  files:
    src/app.ts: ""
    .claude/rules/planned.md: "---\npaths: api/*.ts\n---\n"
    .claude/rules/dotted.md: "---\npaths: ./src/*.ts\n---\n"
  run: steergate check
  output: |
    .claude/rules/dotted.md:2: warning: the pattern ./src/*.ts matches no file, so Claude Code never attaches this rule [manifests/unmatched-pattern]
      write src/*.ts, without the ./
    2 files checked: 1 warning

- name: a subfolder of another program's hidden folder is that program's data
  files:
    .planner/run-7/AGENTS.md: *dead
    .planner/run-7/.claude/commands/go.md: *dead
    .planner/run-7/.claude/skills: {link: /gone}
    .planner/AGENTS.md: *dead
    .planner/.claude/commands/go.md: *dead
    .github/workflows/AGENTS.md: *dead
    .config/opencode/AGENTS.md: *dead
  run: steergate check
  output: |
    .config/opencode/AGENTS.md:1: error: the link to ./gone.md does not resolve (there is no .config/opencode/gone.md) [links/missing-target]
      correct the path, or remove the reference
    .github/workflows/AGENTS.md:1: error: the link to ./gone.md does not resolve (there is no .github/workflows/gone.md) [links/missing-target]
      correct the path, or remove the reference
    .planner/.claude/commands/go.md:1: error: the link to ./gone.md does not resolve (there is no .planner/.claude/commands/gone.md) [links/missing-target]
      correct the path, or remove the reference
    .planner/AGENTS.md:1: error: the link to ./gone.md does not resolve (there is no .planner/gone.md) [links/missing-target]
      correct the path, or remove the reference
    4 files checked: 4 errors
  exit: 1

- name: a SKILL.md far from the root is a copy, unless it is in a collection
  files:
    bench/results/run/7/SKILL.md: *note
    office/forms/pdf/SKILL.md: *note
    packages/cli/skills/office/pdf/SKILL.md: *note
  run: steergate check
  output: |
    office/forms/pdf/SKILL.md:1: error: the file has no frontmatter, so Codex, Gemini CLI, Copilot CLI, Cursor, opencode and pi drop the skill, and Claude Code loads the skill without its frontmatter [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    packages/cli/skills/office/pdf/SKILL.md:1: error: the file has no frontmatter, so Codex, Gemini CLI, Copilot CLI, Cursor, opencode and pi drop the skill, and Claude Code loads the skill without its frontmatter [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    2 files checked: 2 errors
  exit: 1

- name: plugins that Claude Code installed are fixed upstream
  files:
    plugins/cache/shop/kit/1.0.0/.claude-plugin/plugin.json: &spaced '{"name": "my kit"}'
    plugins/marketplaces/shop/.claude-plugin/plugin.json: *spaced
    plugins/cache/.claude-plugin/plugin.json: *spaced
  run: steergate check
  output: |
    plugins/cache/.claude-plugin/plugin.json:1: error: `name` is `my kit`, but a name may not be empty or hold a space, so Claude Code does not load the plugin [manifests/invalid-value]
      change the value of `name`
    1 file checked: 1 error
  exit: 1

- name: an AGENTS.md among prompts or in another program's folder is not for this project's agents
  files:
    CLAUDE.md: "Be brief.\n"
    tools/instructions/AGENTS.md: "Use our server.\n"
    .tracker/AGENTS.md: "Use our tracker.\n"
    configs/codex/AGENTS.md: "Use our server.\n"
    drivers/codex/AGENTS.md: "Mock the server.\n"
    drivers/codex/client.py: ""
    tools/AGENTS.md: "Test each tool.\n"
  run: steergate check
  output: |
    drivers/codex/AGENTS.md: error: Claude Code never loads this file: CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create drivers/codex/CLAUDE.md with the line @AGENTS.md, or run with --fix
    tools/AGENTS.md: error: Claude Code never loads this file: CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create tools/CLAUDE.md with the line @AGENTS.md, or run with --fix
    6 files checked: 2 errors
  exit: 1

- name: in a copy of a person's Claude Code folder, only Claude Code's losses count
  files: &users_folder
    CLAUDE.md: "Be brief.\n"
    settings.json: "{}"
    skills/wave/SKILL.md: *nameless
    skills/plain/SKILL.md: *note
  run: steergate check
  output: |
    skills/plain/SKILL.md:1: error: the file has no frontmatter, so Codex, Gemini CLI, Copilot CLI, Cursor, opencode and pi drop the skill, and Claude Code loads the skill without its frontmatter [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    3 files checked: 1 error
  exit: 1

- name: without the settings file, those skills are published
  files: *users_folder
  then: git rm -qf settings.json
  run: steergate check
  output: |
    skills/plain/SKILL.md:1: error: the file has no frontmatter, so Codex, Gemini CLI, Copilot CLI, Cursor, opencode and pi drop the skill, and Claude Code loads the skill without its frontmatter [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    skills/wave/SKILL.md:1: error: the frontmatter has no name, so Gemini CLI, Cursor and opencode drop the skill [frontmatter/missing-name]
      write `name: wave`
    3 files checked: 2 errors
  exit: 1

- name: the links of a skill's page count if its SKILL.md names the page, or it lies beside that or in references/
  files: &nested_pages
    skills/map/SKILL.md: "---\nname: map\ndescription: Draws maps.\n---\nRead `references/api/named.md`.\n"
    skills/map/README.md: *dead
    skills/map/results.md: *dead
    skills/map/evals/run.md: "[a](gone.md)\n"
    skills/map/references/upstream/copy.md: *dead
    skills/map/references/api/named.md: *dead
    skills/map/references/usual.md: *dead
  run: steergate check
  output: |
    skills/map/references/api/named.md:1: error: the link to ./gone.md does not resolve (there is no skills/map/references/api/gone.md) [links/missing-target]
      correct the path, or remove the reference
    skills/map/references/usual.md:1: error: the link to ./gone.md does not resolve (there is no skills/map/references/gone.md) [links/missing-target]
      correct the path, or remove the reference
    skills/map/results.md:1: error: the link to ./gone.md does not resolve (there is no skills/map/gone.md) [links/missing-target]
      correct the path, or remove the reference
    7 files checked: 3 errors
  exit: 1

- name: on request, the links of every page of a skill count
  files: *nested_pages
  run: steergate-links
  output: |
    skills/map/README.md:1: error: the link to ./gone.md does not resolve (there is no skills/map/gone.md) [links/missing-target]
      correct the path, or remove the reference
    skills/map/evals/run.md:1: error: the link to gone.md does not resolve (there is no skills/map/evals/gone.md) [links/missing-target]
      correct the path, or remove the reference
    skills/map/references/api/named.md:1: error: the link to ./gone.md does not resolve (there is no skills/map/references/api/gone.md) [links/missing-target]
      correct the path, or remove the reference
    skills/map/references/upstream/copy.md:1: error: the link to ./gone.md does not resolve (there is no skills/map/references/upstream/gone.md) [links/missing-target]
      correct the path, or remove the reference
    skills/map/references/usual.md:1: error: the link to ./gone.md does not resolve (there is no skills/map/references/gone.md) [links/missing-target]
      correct the path, or remove the reference
    skills/map/results.md:1: error: the link to ./gone.md does not resolve (there is no skills/map/gone.md) [links/missing-target]
      correct the path, or remove the reference
    7 files checked: 6 errors
  exit: 1

- name: a document that is one link away may link to what a build makes
  files:
    .gitignore: "out/\n"
    CLAUDE.md: "Read [the guide](guide.md) and [the report](out/report.md).\n"
    guide.md: "See [the report](out/report.md).\n"
  run: steergate check
  output: |
    CLAUDE.md:1: warning: the link to out/report.md names a git-ignored path, which a fresh clone lacks [links/ignored-target]
      track out/report.md, or remove the reference
    2 files checked: 1 warning

- name: a skill in five runtimes' folders is generated, and one in four is copied by hand
  files:
    .agents/skills/five/SKILL.md: SKILL
    .claude/skills/five/SKILL.md: "---\nname: five\ndescription: Differs.\n---\n"
    .codex/skills/five/SKILL.md: SKILL
    .cursor/skills/five/SKILL.md: SKILL
    .gemini/skills/five/SKILL.md: SKILL
    .agents/skills/four/SKILL.md: SKILL
    .claude/skills/four/SKILL.md: "---\nname: four\ndescription: Differs.\n---\n"
    .codex/skills/four/SKILL.md: SKILL
    .cursor/skills/four/SKILL.md: SKILL
  run: steergate check
  output: |
    .claude/skills/four/SKILL.md:3: warning: this copy differs from .agents/skills/four/SKILL.md, so runtimes get different instructions under one name [bridge/drifted-copy]
      make the two files equal, or replace the copy by a symlink
    9 files checked: 1 warning

- name: a skill that hands over to another, or does its task for another subject, may share its phrase
  files:
    skills/fix-db/SKILL.md: "---\nname: fix-db\ndescription: Use on \"repair the database\". For copies, use fix-copy.\n---\n"
    skills/fix-copy/SKILL.md: "---\nname: fix-copy\ndescription: Use on \"repair the database\".\n---\n"
    skills/router/SKILL.md: "---\nname: router\ndescription: Use on \"audit the plugin\".\n---\nRead `../lint/SKILL.md`.\n"
    skills/lint/SKILL.md: "---\nname: lint\ndescription: Use on \"audit the plugin\" or \"sort the imports\".\n---\n"
    skills/go-test/SKILL.md: "---\nname: go-test\ndescription: Use on \"write the missing tests\".\n---\n"
    skills/js-test/SKILL.md: "---\nname: js-test\ndescription: Use on \"write the missing tests\".\n---\n"
    skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Use on \"sort the imports\".\n---\n"
  run: steergate check
  output: |
    skills/tidy/SKILL.md:3: warning: skills/lint/SKILL.md also claims "sort the imports", so an agent may pick either skill [triggers/shared-phrase]
      narrow one description, or allow the pair with `triggers: {exceptions: [[lint, tidy]]}`
    7 files checked: 1 warning

- name: dotfiles may keep each tool's settings in a folder, without the dot
  files:
    CLAUDE.md: "Be brief.\n"
    zsh/zshrc.symlink: ""
    git/gitconfig: ""
    ai/skills/wave/SKILL.md: *nameless
  run: steergate check
  output: |
    2 files checked: no findings

- name: a subagent that the manifest and its marketplace entry both leave out is one finding
  files:
    .claude-plugin/marketplace.json: '{"name": "shop", "owner": {"name": "A"}, "plugins": [{"name": "kit", "source": "./kit", "agents": ["./agents/a.md"]}]}'
    kit/.claude-plugin/plugin.json: '{"name": "kit", "agents": ["./agents/a.md"]}'
    kit/agents/a.md: "---\nname: a\ndescription: Acts.\n---\n"
    kit/agents/b.md: "---\nname: b\ndescription: Acts.\n---\n"
  run: steergate check
  output: |
    kit/agents/b.md:1: warning: `agents` in kit/.claude-plugin/plugin.json lists its neighbours but not this one, so Claude Code does not load it [manifests/unlisted]
      add it to `agents`
    3 files checked: 1 warning

- name: a build's source and a legacy copy may have dead links, and a published skill may not
  files:
    src/skills/map/SKILL.md: &unbuilt "---\nname: map\ndescription: Draws maps.\n---\nSee [the API](references/api.md).\n"
    skills-legacy/map/SKILL.md: *unbuilt
    skills/map/SKILL.md: *unbuilt
  run: steergate check
  output: |
    skills/map/SKILL.md:5: error: the link to references/api.md does not resolve (there is no skills/map/references/api.md) [links/missing-target]
      correct the path, or remove the reference
    2 files checked: 1 error
  exit: 1

- name: an editor's citation is no link, and a blank in brackets is no bundled file
  files:
    CLAUDE.md: "See [login](@app/auth.py:3:0-9:4) and [logout](@app/auth.py).\n"
    skills/map/SKILL.md: "---\nname: map\ndescription: Draws maps.\n---\nRead `references/[city].md`.\n\nRead `references/oslo.md`.\n"
  run: steergate check
  output: |
    CLAUDE.md:1: error: the link to @app/auth.py does not resolve [links/missing-target]
      correct the path, or remove the reference
    skills/map/SKILL.md:7: warning: `references/oslo.md` is not in the skill (there is no skills/map/references/oslo.md) [links/missing-bundled-file]
      add skills/map/references/oslo.md, or remove the mention
    2 files checked: 1 error, 1 warning
  exit: 1

- name: a full document in .claude/CLAUDE.md stands in for the AGENTS.md of its own folder only
  files:
    .claude/CLAUDE.md: {repeat: "Run the tests before a commit.\n", times: 40}
    AGENTS.md: "Be brief.\n"
    api/AGENTS.md: "Version every route.\n"
  run: steergate check
  output: |
    api/AGENTS.md: error: Claude Code never loads this file: .claude/CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create api/CLAUDE.md with the line @AGENTS.md, or run with --fix
    3 files checked: 1 error
  exit: 1

- name: the one skill of a package need not have the package's name
  files:
    packages/cli/SKILL.md: &deploy "---\nname: deploy\ndescription: Deploys.\n---\n"
    pad/skill/SKILL.md: *deploy
    pen/skills/SKILL.md: *deploy
    skills/cli/SKILL.md: *deploy
  run: steergate check
  output: |
    skills/cli/SKILL.md:2: warning: the name `deploy` differs from the folder `cli`, so runtimes may list the skill under either [frontmatter/name-mismatch]
      write `name: cli`, or rename the folder
    4 files checked: 1 warning

- name: a folder is a collection of skills if one of them has frontmatter
  files:
    CLAUDE.md: "Be brief.\n"
    bundles/coach/SKILL.md: *note
    office/pdf/SKILL.md: *note
    office/csv/SKILL.md: SKILL
  run: steergate check
  output: |
    office/pdf/SKILL.md:1: error: the file has no frontmatter, so Codex, Gemini CLI, Copilot CLI, Cursor, opencode and pi drop the skill, and Claude Code loads the skill without its frontmatter [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    4 files checked: 1 error
  exit: 1

- name: an instruction file in a plugin's folder without code is shipped to other projects
  files:
    CLAUDE.md: "Be brief.\n"
    kit/.claude-plugin/plugin.json: '{"name": "kit"}'
    kit/starter/AGENTS.md: "Read [the guide](guide.md), [the readme](README.md) and @setup.md\n"
    kit/starter/guide.md: *dead
    kit/server/AGENTS.md: *dead
    kit/server/main.py: ""
  run: steergate check
  output: |
    kit/server/AGENTS.md: error: Claude Code never loads this file: CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create kit/server/CLAUDE.md with the line @AGENTS.md, or run with --fix
    kit/server/AGENTS.md:1: error: the link to ./gone.md does not resolve (there is no kit/server/gone.md) [links/missing-target]
      correct the path, or remove the reference
    4 files checked: 2 errors
  exit: 1

- name: a copy of a person's Claude Code folder may link to that person's files, and a project's folder may not
  files:
    global/CLAUDE.md: &personal_import "@language.md\n"
    global/settings.json: "{}"
    global/skills/plan/SKILL.md: &elsewhere {link: /srv/plan/SKILL.md}
    .claude/CLAUDE.md: *personal_import
    .claude/settings.json: "{}"
    .claude/skills/plan/SKILL.md: *elsewhere
  run: steergate check
  output: |
    .claude/CLAUDE.md:1: error: the import @language.md does not resolve (there is no .claude/language.md), so Claude Code and Copilot load nothing for it [links/missing-import]
      correct the path, or remove the reference
    .claude/skills/plan/SKILL.md: error: the symlink to /srv/plan/SKILL.md leads to an absolute path, which other machines lack, so Claude Code loads nothing from it [bridge/absolute]
      point the symlink at a path inside the repository, relative to its own folder
    5 files checked: 2 errors
  exit: 1

- name: a link in a quotation belongs to the text that a command writes
  files:
    .claude/commands/docs.md: "Add \"Back to [the index](index.md)\".\nSay \"done\", then read [the guide](guide.md).\n"
  run: steergate check
  output: |
    .claude/commands/docs.md:2: error: the link to guide.md does not resolve (there is no .claude/commands/guide.md) [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error
  exit: 1

- name: another format's pattern for every file loses nothing
  files:
    .claude/rules/all.md: "---\napplyTo: '**'\n---\nBe brief.\n"
    .claude/rules/some.md: "---\napplyTo: '**/*.py'\n---\nBe brief.\n"
  run: steergate check
  output: |
    .claude/rules/some.md:2: warning: `applyTo` belongs to another format, so Claude Code ignores it here and loads the rule for every file [frontmatter/foreign-key]
      use `paths`
    2 files checked: 1 warning

- name: a list of files that the agent is told to use reaches each of them
  files:
    CLAUDE.md: "@AGENTS.md\n"
    AGENTS.md: "Use the following files when you change a part:\n\n* [api/AGENTS.md](api/AGENTS.md)\n\nWe also have:\n\n* web/AGENTS.md\n"
    api/AGENTS.md: "Version every route.\n"
    web/AGENTS.md: "Use semantic markup.\n"
    web/public/AGENTS.md: "Welcome to our site.\n"
  run: steergate check
  output: |
    web/AGENTS.md: error: Claude Code never loads this file: CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create web/CLAUDE.md with the line @AGENTS.md, or run with --fix
    5 files checked: 1 error
  exit: 1

- name: a folder may have a prefix, and a plugin's names may have colons for hyphens
  files:
    .claude-plugin/plugin.json: '{"name": "dev"}'
    skills/mcp-search/SKILL.md: "---\nname: search\ndescription: Searches.\n---\n"
    skills/auto-plan/SKILL.md: "---\nname: dev:auto:plan\ndescription: Plans.\n---\n"
    skills/auto-code/SKILL.md: "---\nname: dev:write\ndescription: Writes.\n---\n"
  run: steergate check
  output: |
    skills/auto-code/SKILL.md:2: warning: the name `dev:write` breaks the Agent Skills spec, which allows lower-case letters, digits and hyphens [frontmatter/invalid-name]
      write `name: auto-code`
    4 files checked: 1 warning

- name: a single file with triggers in the shared folder is another program's skill
  files:
    .agents/skills/eval.md: &triggered "---\nname: eval\ndescription: Evaluates.\ntriggers: [eval]\n---\n"
    .claude/skills/eval.md: *triggered
  run: steergate check
  output: |
    .claude/skills/eval.md: error: a skill must be a folder with a SKILL.md, so Claude Code skips this file [frontmatter/not-loaded]
      move it to .claude/skills/eval/SKILL.md
    1 file checked: 1 error
  exit: 1

- name: a sentence may point at a source file from the root, and an import may not
  files:
    .claude/rules/style.md: "Errors are in @src/errors.py, and types in @docs/types.md\n\n@src/errors.py\n"
    src/errors.py: ""
    docs/types.md: ""
  run: steergate check
  output: |
    .claude/rules/style.md:1: error: the import @docs/types.md does not resolve (there is no .claude/rules/docs/types.md), so Claude Code loads nothing for it [links/missing-import]
      paths start at this file's folder: write ../../docs/types.md
    .claude/rules/style.md:3: error: the import @src/errors.py does not resolve (there is no .claude/rules/src/errors.py), so Claude Code loads nothing for it [links/missing-import]
      paths start at this file's folder: write ../../src/errors.py
    1 file checked: 2 errors
  exit: 1

- name: a link to an ignored folder passes, and a mock among tests is test data
  files:
    .gitignore: "out/\n"
    CLAUDE.md: "Reports are in [out](out/), as [this one](out/report.md).\n"
    tests/cli/mock_project/CLAUDE.md: *dead
    tools/mock_server/CLAUDE.md: *dead
  run: steergate check
  output: |
    CLAUDE.md:1: warning: the link to out/report.md names a git-ignored path, which a fresh clone lacks [links/ignored-target]
      track out/report.md, or remove the reference
    tools/mock_server/CLAUDE.md:1: error: the link to ./gone.md does not resolve (there is no tools/mock_server/gone.md) [links/missing-target]
      correct the path, or remove the reference
    2 files checked: 1 error, 1 warning
  exit: 1

- name: a lock file in a subfolder spares the skills that were installed there
  files:
    web/skills-lock.json: '{"skills": {"map": {"sourceType": "github"}}}'
    web/.agents/skills/map/SKILL.md: *unbuilt
    .agents/skills/map/SKILL.md: *unbuilt
  run: steergate check
  output: |
    .agents/skills/map/SKILL.md:5: error: the link to references/api.md does not resolve (there is no .agents/skills/map/references/api.md) [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error
  exit: 1

- name: an absolute link outside the repository is not git-ignored
  files:
    .gitignore: "*.log\n"
    CLAUDE.md: "See [one](/var/shop/run.log) and [two](/docs/run.log).\n"
    docs/guide.md: "# Guide\n"
  run: steergate check
  output: |
    CLAUDE.md:1: warning: the link to /docs/run.log names a git-ignored path, which a fresh clone lacks [links/ignored-target]
      track docs/run.log, or remove the reference
    1 file checked: 1 warning

- name: an order to read the nested files covers them all, and a claim that agents read them does not
  files:
    app/CLAUDE.md: "Before an edit, read the nearest `AGENTS.md`.\n"
    app/api/AGENTS.md: "Version every route.\n"
    site/CLAUDE.md: "Agents read the nearest `AGENTS.md` by themselves.\n"
    site/api/AGENTS.md: "Version every route.\n"
  run: steergate check
  output: |
    site/api/AGENTS.md: error: Claude Code never loads this file: site/CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create site/api/CLAUDE.md with the line @AGENTS.md, or run with --fix
    4 files checked: 1 error
  exit: 1

- name: a page among subagents that a subagent is told to read needs no frontmatter, and one that is only named does
  files:
    .claude/agents/audit.md: "---\nname: audit\ndescription: Audits a change.\n---\nRead `.claude/agents/checklist.md`.\nHand over to `.claude/agents/repair.md`.\n"
    .claude/agents/checklist.md: "# Checklist\n"
    .claude/agents/repair.md: "You repair things.\n"
  run: steergate check
  output: |
    .claude/agents/repair.md:1: error: the file has no frontmatter, so Claude Code drops the subagent [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    3 files checked: 1 error
  exit: 1

- name: a list of subagents may leave out their twins for Copilot, and no other
  files:
    .claude-plugin/plugin.json: '{"name": "kit", "agents": ["./agents/audit.md"]}'
    agents/audit.md: &auditor "---\nname: audit\ndescription: Audits a change.\n---\nAudit.\n"
    agents/Audit.agent.md: *auditor
    agents/repair.md: "---\nname: repair\ndescription: Repairs a change.\n---\nRepair.\n"
  run: steergate-manifests
  output: |
    agents/repair.md:1: warning: `agents` in .claude-plugin/plugin.json lists its neighbours but not this one, so Claude Code does not load it [manifests/unlisted]
      add it to `agents`
    1 file checked: 1 warning

- name: the limit on a subagent's body is GitHub's, so a plugin for Copilot CLI is free of it
  files:
    kit/.plugin/plugin.json: '{"name": "kit"}'
    kit/agents/audit.agent.md: &long-agent {text: "---\ndescription: Audits a change.\n---\n", repeat: "Look again.\n", times: 3000}
    .github/agents/audit.agent.md: *long-agent
  run: steergate-budget
  output: |
    .github/agents/audit.agent.md: error: the body has 36,000 characters, and Copilot allows 30,000 [budget/hard-limit]
      move detail into other files, and link to them
    1 file checked: 1 error
  exit: 1

- name: a link below a fence inside a fenced sample of Markdown is still part of the sample
  files:
    CLAUDE.md: |
      Write a guide like this:

      ```markdown
      Install it:

      ```sh
      make install
      ```

      Then read [the reference](reference.md).
      ```

      ```sh
      make docs
      ```

      See [the style](style.md).
  run: steergate check
  output: |
    CLAUDE.md:17: error: the link to style.md does not resolve [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error
  exit: 1

- name: an instruction file may quote a link as an example
  files:
    CLAUDE.md: |
      Link to siblings (e.g. "see [the gate](gate.md) for the flow").
      The rule is "follow [the style](style.md)".
  run: steergate check
  output: |
    CLAUDE.md:2: error: the link to style.md does not resolve [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error
  exit: 1

- name: a link out of the repository is deliberate at the root, and a miscount further down
  files:
    CLAUDE.md: "This adds to [the workspace's rules](../CLAUDE.md).\n"
    api/CLAUDE.md: "This adds to [the project's rules](../../CLAUDE.md).\n"
  run: steergate check
  output: |
    api/CLAUDE.md:1: error: the link to ../../CLAUDE.md leads out of the repository [links/missing-target]
      correct the path, or remove the reference
    2 files checked: 1 error
  exit: 1

- name: a setup step brings a dependency's file, and copies an example
  files:
    .gitignore: "node_modules/\nhosts.json\nnotes.md\n"
    CLAUDE.md: |
      @team.md
      @crew.md

      Read [the rules](node_modules/widgets/RULES.md), [the hosts](hosts.json) and [the notes](notes.md).
    team.md.example: "Name your team.\n"
    hosts.example.json: "[]\n"
  run: steergate check
  output: |
    CLAUDE.md:2: error: the import @crew.md does not resolve, so Claude Code and Copilot load nothing for it [links/missing-import]
      correct the path, or remove the reference
    CLAUDE.md:4: warning: the link to notes.md names a git-ignored path, which a fresh clone lacks [links/ignored-target]
      track notes.md, or remove the reference
    1 file checked: 1 error, 1 warning
  exit: 1

- name: a tracked file in an ignored folder may link to its ignored neighbours
  files:
    .claude/skills/draw/SKILL.md: "---\nname: draw\ndescription: Draws.\n---\nRead [the colours](colours.md).\n"
    .claude/skills/paint/SKILL.md: "---\nname: paint\ndescription: Paints.\n---\nRead [the brushes](brushes.md).\n"
  then: printf '.claude/skills/draw/\nbrushes.md\n' > .gitignore && git add .gitignore
  run: steergate check
  output: |
    .claude/skills/paint/SKILL.md:5: warning: the link to brushes.md names a git-ignored path, which a fresh clone lacks [links/ignored-target]
      track .claude/skills/paint/brushes.md, or remove the reference
    2 files checked: 1 warning

- name: a skill's link that resolves from the project's root is not called ignored
  files:
    .gitignore: ".claude/**/*.py\n"
    .claude/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships.\n---\nSee [the check](tools/check.py).\n"
    tools/check.py: "print()\n"
  run: steergate check
  output: |
    .claude/skills/ship/SKILL.md:5: warning: the link to tools/check.py resolves only from the project's root, not from the skill's folder [links/ignored-target]
      write the path from this file's folder
    1 file checked: 1 warning

- name: chezmoi installs a skill's script without its prefix
  files:
    dot_claude/skills/remind/SKILL.md: "---\nname: remind\ndescription: Reminds.\n---\nRun `scripts/add.sh`.\n"
    dot_claude/skills/remind/scripts/executable_add.sh: "true\n"
    skills/forget/SKILL.md: "---\nname: forget\ndescription: Forgets.\n---\nRun `scripts/drop.sh`.\n"
    skills/forget/scripts/executable_drop.sh: "true\n"
  run: steergate check
  output: |
    skills/forget/SKILL.md:5: warning: `scripts/drop.sh` is not in the skill (there is no skills/forget/scripts/drop.sh) [links/missing-bundled-file]
      add skills/forget/scripts/drop.sh, or remove the mention
    2 files checked: 1 warning

- name: a symlink may lead into a package that an install brings
  files:
    .gitignore: "node_modules/\nlocal/\n"
    .claude/skills/widgets: {link: ../../node_modules/widgets/skills/widgets}
    .claude/skills/mine: {link: ../../local/mine}
  run: steergate check
  output: |
    .claude/skills/mine: error: the symlink to ../../local/mine names a git-ignored path, which a fresh clone lacks, so Claude Code loads nothing from it [bridge/ignored-target]
      track the target, or untrack the symlink
    2 files checked: 1 error
  exit: 1

- name: in dotfiles, a symlink may be absolute and AGENTS.md needs no CLAUDE.md, but a dangling symlink fails
  files:
    .zshrc: "true\n"
    .tmux.conf: "set -g mouse on\n"
    AGENTS.md: "Use stow.\n"
    .claude/skills/work: {link: /opt/work/skill}
    .claude/skills/play: {link: ../../gone}
  run: steergate check
  output: |
    .claude/skills/play: error: the symlink to ../../gone does not resolve, so Claude Code loads nothing from it [bridge/dangling]
      correct or delete the symlink
    3 files checked: 1 error
  exit: 1

- name: a copy may only point to its twin, or start its paths with the runtime's variable
  files:
    .agents/skills/ship/SKILL.md: {text: "---\nname: ship\ndescription: Ships.\n---\n", repeat: "Tag it, then push.\n", times: 5}
    .claude/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships.\n---\nFollow `.agents/skills/ship/SKILL.md`.\n"
    .agents/skills/test/SKILL.md: "---\nname: test\ndescription: Tests.\n---\nThe entry is all.sh.\n"
    .claude/skills/test/SKILL.md: "---\nname: test\ndescription: Tests.\n---\nThe entry is \"${CLAUDE_SKILL_DIR}/all.sh\".\n"
    .agents/skills/lint/SKILL.md: "---\nname: lint\ndescription: Lints.\n---\nLint all files.\n"
    .claude/skills/lint/SKILL.md: "---\nname: lint\ndescription: Lints.\n---\nLint some.\n"
  run: steergate check
  output: |
    .claude/skills/lint/SKILL.md:5: warning: this copy differs from .agents/skills/lint/SKILL.md, so runtimes get different instructions under one name [bridge/drifted-copy]
      make the two files equal, or replace the copy by a symlink
    6 files checked: 1 warning

- name: the home of the container's account is everyone's, and a path may be an example
  files:
    .devcontainer/devcontainer.json: '{"remoteUser": "kiln"}'
    schema.sql: "select 1;\n"
    CLAUDE.md: |
      The schema is /home/kiln/work/schema.sql.

      Example:
      ```sh
      cat /home/ottilie/work/schema.sql
      ```

      Mine is /home/marguerite/work/schema.sql.
  run: steergate check
  output: |
    CLAUDE.md:8: warning: /home/marguerite is one person's home folder, which does not exist on other machines [content/home-path]
      write the path from the repository's root, or from ~
    1 file checked: 1 warning

- name: an AGENTS.md beside SOUL.md is an assistant's prompt
  files:
    CLAUDE.md: "Keep commits small.\n"
    workspace/AGENTS.md: "Answer the user's messages.\n"
    workspace/SOUL.md: "Be kind.\n"
    api/AGENTS.md: "Version every route.\n"
  run: steergate check
  output: |
    api/AGENTS.md: error: Claude Code never loads this file: CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create api/CLAUDE.md with the line @AGENTS.md, or run with --fix
    3 files checked: 1 error
  exit: 1

- name: a package may name its skills by their paths, and an installer may add a version to a folder
  files:
    packages/store/skills/state/design/SKILL.md: "---\nname: state/design\ndescription: Designs state.\n---\nPlan.\n"
    packages/store/skills/state/debug/SKILL.md: "---\nname: other/debug\ndescription: Debugs state.\n---\nLook.\n"
    .claude/skills/grade-1.2.0/SKILL.md: "---\nname: grade\ndescription: Grades.\n---\nGrade.\n"
    .claude/skills/mark-2/SKILL.md: "---\nname: mark\ndescription: Marks.\n---\nMark.\n"
  run: steergate check
  output: |
    .claude/skills/mark-2/SKILL.md:2: warning: the name `mark` differs from the folder `mark-2`, so runtimes may list the skill under either [frontmatter/name-mismatch]
      write `name: mark-2`, or rename the folder
    packages/store/skills/state/debug/SKILL.md:2: warning: the name `other/debug` breaks the Agent Skills spec, which allows lower-case letters, digits and hyphens, so Copilot CLI drops the skill [frontmatter/invalid-name]
      write `name: debug`
    4 files checked: 2 warnings

- name: an ignored key that holds nothing loses nothing
  files:
    .claude/settings.json: '{"mcpServers": {}}'
    web/.claude/settings.json: '{"mcpServers": {"docs": {"command": "docs"}}}'
  run: steergate check
  output: |
    web/.claude/settings.json:1: warning: `mcpServers` does not belong here, so Claude Code ignores it [manifests/ignored-key]
      move the servers to .mcp.json
    2 files checked: 1 warning

- name: a skill that an installer recorded is fixed upstream
  files:
    boost.json: '{"skills": ["queues"]}'
    prpm.lock: '{"packages": {"@kit/mail": {"installedPath": ".claude/skills/mail/SKILL.md"}}}'
    .claude/skills/queues/SKILL.md: "---\nname: queues\ndescription: Queues.\n---\nSee [more](more.md).\n"
    .claude/skills/mail/SKILL.md: "---\nname: mail\ndescription: Mails.\n---\nSee [more](more.md).\n"
    .claude/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships.\n---\nSee [more](more.md).\n"
  run: steergate check
  output: |
    .claude/skills/ship/SKILL.md:5: error: the link to more.md does not resolve (there is no .claude/skills/ship/more.md) [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error
  exit: 1

- name: two skills of one name that share few words were written apart
  files:
    .agents/skills/ship/SKILL.md: |
      ---
      name: ship
      description: Ships.
      ---
      Check out main, pull every tag, and read what has landed since our last release. Pick a version from those
      commits: major for any break, minor for features, patch otherwise. Write it into pyproject.toml, regenerate
      lock files, then open one pull request that holds nothing else. Once merged, sign an annotated tag locally
      before pushing upstream.
    .claude/skills/ship/SKILL.md: |
      ---
      name: ship
      description: Ships.
      ---
      Ask which milestone is due. Start three subagents in parallel: changelog, smoke tests, documentation. Wait
      until all report back; show their summaries to whoever called you. Never publish without explicit approval.
      Afterwards watch deployment dashboards during ten minutes, announce success on chat, close finished tickets,
      thank contributors by handle, archive old artefacts.
    .agents/skills/lint/SKILL.md: "---\nname: lint\ndescription: Lints.\n---\nLint all files.\n"
    .claude/skills/lint/SKILL.md: "---\nname: lint\ndescription: Lints.\n---\nRun ruff.\n"
  run: steergate check
  output: |
    .claude/skills/lint/SKILL.md:5: warning: this copy differs from .agents/skills/lint/SKILL.md, so runtimes get different instructions under one name [bridge/drifted-copy]
      make the two files equal, or replace the copy by a symlink
    4 files checked: 1 warning

- name: a package's copy may point to its twin by the path from that package
  files:
    web/.agents/skills/ship/SKILL.md: {text: "---\nname: ship\ndescription: Ships.\n---\n", repeat: "Tag it, then push.\n", times: 5}
    web/.claude/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships.\n---\nFollow `.agents/skills/ship/SKILL.md`.\n"
    web/.agents/skills/lint/SKILL.md: {text: "---\nname: lint\ndescription: Lints.\n---\n", repeat: "Lint all files.\n", times: 5}
    web/.claude/skills/lint/SKILL.md: "---\nname: lint\ndescription: Lints.\n---\nLint some.\n"
  run: steergate check
  output: |
    web/.claude/skills/lint/SKILL.md:5: warning: this copy differs from web/.agents/skills/lint/SKILL.md, so runtimes get different instructions under one name [bridge/drifted-copy]
      make the two files equal, or replace the copy by a symlink
    4 files checked: 1 warning

- name: dotfiles may link only some skills, import by an absolute path and keep a global AGENTS.md
  files: &choices
    .zshrc: "true\n"
    .tmux.conf: "set -g mouse on\n"
    CLAUDE.md: "@/opt/notes/style.md\n"
    agents/AGENTS.md: "Be brief.\n"
    .agents/skills/ship/SKILL.md: SKILL
    .agents/skills/test/SKILL.md: SKILL
    .agents/skills/lint/SKILL.md: SKILL
    .claude/skills/ship: {link: ../../.agents/skills/ship}
    .claude/skills/test: {link: ../../.agents/skills/test}
  run: steergate check
  output: |
    7 files checked: no findings

- name: a project may not
  files: *choices
  then: git rm -qf .zshrc .tmux.conf
  run: steergate check
  output: |
    .agents/skills/lint/SKILL.md: warning: other skills in .agents/skills/ are linked from .claude/skills/, but this one is not, so Claude Code misses it [bridge/left-out]
      ln -s -- ../../.agents/skills/lint .claude/skills/lint
    CLAUDE.md:1: error: the import @/opt/notes/style.md is an absolute path, which other machines lack, so Claude Code and Copilot load nothing for it [links/missing-import]
      write the path relative to this file
    agents/AGENTS.md: error: Claude Code never loads this file: CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create agents/CLAUDE.md with the line @AGENTS.md, or run with --fix
    7 files checked: 2 errors, 1 warning
  exit: 1

- name: nobody starts Codex inside .codex
  files:
    AGENTS.md: {repeat: "Keep commits small.\n", times: 1000}
    .codex/AGENTS.md: {repeat: "Ask before a push.\n", times: 1000}
    api/AGENTS.md: {repeat: "Version each route.\n", times: 1000}
  run: steergate check
  output: |
    api/AGENTS.md:639: error: Codex stops reading here: together with AGENTS.md, the chain is 40,000 bytes, and the limit is 32,768 [budget/chain-cut]
      cut 7,232 bytes from these files
    3 files checked: 1 error
  exit: 1

- name: a page in a subfolder of Copilot's subagents has no size limit
  files:
    .github/agents/notes/history.md: {repeat: "Version each route.\n", times: 2000}
    .github/agents/review.agent.md: {text: "---\ndescription: Reviews.\n---\n", repeat: "Version each route.\n", times: 2000}
  run: steergate check
  output: |
    .github/agents/review.agent.md: error: the body has 40,000 characters, and Copilot allows 30,000 [budget/hard-limit]
      move detail into other files, and link to them
    2 files checked: 1 error
  exit: 1

- name: a plugin's subagent names the pages that it writes
  files:
    .claude-plugin/plugin.json: '{"name": "docs"}'
    agents/writer.md: "---\nname: writer\ndescription: Writes.\n---\nLink to [setup](setup.md).\n\nFollow [the style](../style.md).\n"
  run: steergate check
  output: |
    agents/writer.md:7: error: the link to ../style.md does not resolve (there is no style.md) [links/missing-target]
      correct the path, or remove the reference
    2 files checked: 1 error
  exit: 1

- name: a skill for a part of a task may share a phrase with the whole
  files:
    .claude/skills/audit/SKILL.md: "---\nname: audit\ndescription: Use when asked to \"audit the dependencies\".\n---\nGo.\n"
    .claude/skills/audit-deps/SKILL.md: "---\nname: audit-deps\ndescription: Use when asked to \"audit the dependencies\".\n---\nGo.\n"
    .claude/skills/ship/SKILL.md: "---\nname: ship\ndescription: Use when asked to \"cut a release\".\n---\nGo.\n"
    .claude/skills/shipping/SKILL.md: "---\nname: shipping\ndescription: Use when asked to \"cut a release\".\n---\nGo.\n"
  run: steergate check
  output: |
    .claude/skills/shipping/SKILL.md:3: warning: .claude/skills/ship/SKILL.md also claims "cut a release", so an agent may pick either skill [triggers/shared-phrase]
      narrow one description, or allow the pair with `triggers: {exceptions: [[ship, shipping]]}`
    4 files checked: 1 warning

- name: copies may differ in their description or by a command that one runs, but data may not differ in its quotes
  files: &adapted
    .agents/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships.\n---\nTag it.\n"
    .claude/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships a release.\n---\nTag it.\n"
    .agents/skills/ship/hosts.csv: "eu,\"paris, rome\"\n"
    .claude/skills/ship/hosts.csv: "eu,paris, rome\n"
    .agents/skills/diff/SKILL.md: "---\nname: diff\ndescription: Reviews.\n---\nRun `git diff`.\n"
    .claude/skills/diff/SKILL.md: "---\nname: diff\ndescription: Reviews.\n---\n!`git diff`\n"
  run: steergate check
  output: |
    .claude/skills/ship/hosts.csv:1: warning: this copy differs from .agents/skills/ship/hosts.csv, so runtimes get different instructions under one name [bridge/drifted-copy]
      make the two files equal, or replace the copy by a symlink
    4 files checked: 1 warning

- name: the bridge gate's own hook reports those copies too
  files: *adapted
  run: steergate-bridge
  output: |
    .claude/skills/diff/SKILL.md:5: warning: this copy differs from .agents/skills/diff/SKILL.md, so runtimes get different instructions under one name [bridge/drifted-copy]
      make the two files equal, or replace the copy by a symlink
    .claude/skills/ship/SKILL.md:3: warning: this copy differs from .agents/skills/ship/SKILL.md, so runtimes get different instructions under one name [bridge/drifted-copy]
      make the two files equal, or replace the copy by a symlink
    .claude/skills/ship/hosts.csv:1: warning: this copy differs from .agents/skills/ship/hosts.csv, so runtimes get different instructions under one name [bridge/drifted-copy]
      make the two files equal, or replace the copy by a symlink
    4 files checked: 3 warnings

- name: a symlink may lead into an ignored vendor folder, and not to a vendored skill that is gone
  files:
    .gitignore: "/web/vendor/\n"
    vendor/kit/README.md: "A kit.\n"
    .claude/skills/mail: {link: ../../web/vendor/kit/skills/mail}
    .claude/skills/queues: {link: ../../vendor/kit/skills/queues}
  run: steergate check
  output: |
    .claude/skills/queues: error: the symlink to ../../vendor/kit/skills/queues does not resolve, so Claude Code loads nothing from it [bridge/dangling]
      correct or delete the symlink
    2 files checked: 1 error
  exit: 1

- name: dotfiles may link to a skill outside them, and keep the global AGENTS.md in home/
  files: &outward
    .zshrc: "true\n"
    .tmux.conf: "set -g mouse on\n"
    CLAUDE.md: "Use stow.\n"
    home/AGENTS.md: "Be brief.\n"
    .claude/skills/work: {link: ../../../work/skill}
  run: steergate check
  output: |
    3 files checked: no findings

- name: a project may do neither
  files: *outward
  then: git rm -qf .zshrc .tmux.conf
  run: steergate check
  output: |
    .claude/skills/work: error: the symlink to ../../../work/skill leads out of the repository, so Claude Code loads nothing from it [bridge/outside]
      point the symlink at a path inside the repository, relative to its own folder
    home/AGENTS.md: error: Claude Code never loads this file: CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create home/CLAUDE.md with the line @AGENTS.md, or run with --fix
    3 files checked: 2 errors
  exit: 1

- name: a batch file runs only where letter case does not matter
  files:
    AGENTS.md: "Run `tools/build.bat` or `tools/build.sh`.\n"
    tools/Build.bat: "make\n"
    tools/Build.sh: "make\n"
  run: steergate check
  output: |
    AGENTS.md:1: warning: `tools/build.sh` differs in letter case from tools/Build.sh [links/wrong-case]
      write tools/Build.sh
    1 file checked: 1 warning

- name: in dotfiles, a skill in a folder named for one runtime needs only what that runtime needs
  files:
    .zshrc: "true\n"
    .tmux.conf: "set -g mouse on\n"
    opencode.json: "{}"
    .config/claude/skills/ship/SKILL.md: "---\ndescription: Ships.\n---\nTag it.\n"
    .config/opencode/skills/lint/SKILL.md: "Lint it.\n"
  run: steergate check
  output: |
    .config/opencode/skills/lint/SKILL.md:1: error: the file has no frontmatter, so Codex, Gemini CLI, Copilot CLI, Cursor, opencode and pi drop the skill, and Claude Code loads the skill without its frontmatter [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    3 files checked: 1 error
  exit: 1

- name: in dotfiles, a tool may install an imported file, and yadm makes a file from its template
  files: &installed_later
    .zshrc: "true\n"
    .tmux.conf: "set -g mouse on\n"
    home/.claude/CLAUDE.md: "@TOOL.md\n@style.md\n"
    home/.claude/style.md: "Be brief.\n"
    home/.agents/AGENTS.md##template: "Be brief.\n"
    home/.codex/AGENTS.md: {link: ../.agents/AGENTS.md}
  run: steergate check
  output: |
    3 files checked: no findings

- name: in dotfiles too, a change may not remove an imported file
  files: *installed_later
  then: git commit -qm base && git rm -q home/.claude/style.md
  run: steergate check --staged
  output: |
    home/.claude/CLAUDE.md:2: error: the import @style.md names a path that this change removes, so Claude Code and Copilot load nothing for it [links/missing-import]
      restore home/.claude/style.md, or remove the reference
    1 file checked: 1 error
  exit: 1

- name: a page that a command links to is no subagent
  files:
    .claude-plugin/plugin.json: '{"name": "evals"}'
    commands/run.md: "Grade as [the guide](../agents/grader.md) says.\n"
    agents/grader.md: "Give each answer a mark.\n"
    agents/writer.md: "Write the report.\n"
  run: steergate check
  output: |
    agents/writer.md:1: error: the file has no frontmatter, so Claude Code loads the subagent without its frontmatter [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    4 files checked: 1 error
  exit: 1

- name: a link may lead into ignored dependencies
  files:
    .gitignore: "deps/\nnotes/\n"
    AGENTS.md: "See [the rules](deps/web/rules.md) and [the plan](notes/plan.md).\n"
  run: steergate check
  output: |
    AGENTS.md:1: warning: the link to notes/plan.md names a git-ignored path, which a fresh clone lacks [links/ignored-target]
      track notes/plan.md, or remove the reference
    1 file checked: 1 warning

- name: a guide may name the nested files first and then say to check for one
  files:
    CLAUDE.md: "Packages have nested `AGENTS.md` files; check for one before you edit.\n"
    api/AGENTS.md: "Version every route.\n"
  run: steergate check
  output: |
    2 files checked: no findings

- name: a guide that only says that there are nested files sends nobody there
  files:
    CLAUDE.md: "Packages have nested `AGENTS.md` files; keep them short.\n"
    api/AGENTS.md: "Version every route.\n"
  run: steergate check
  output: |
    api/AGENTS.md: error: Claude Code never loads this file: CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create api/CLAUDE.md with the line @AGENTS.md, or run with --fix
    2 files checked: 1 error
  exit: 1

- name: a plugin in a compiled language may run the program that its release builds
  files:
    go.mod: "module example.com/charts\n"
    gemini-extension.json: |
      {"name": "charts", "version": "1.0.0", "mcpServers": {
        "charts": {"command": "${extensionPath}/charts"},
        "tables": {"command": "${extensionPath}/tables.sh"}}}
  run: steergate check
  output: |
    gemini-extension.json:3: error: the server `tables` runs tables.sh, which does not exist, so it fails each time [manifests/missing-script]
      correct the path, or remove the reference
    1 file checked: 1 error
  exit: 1

- name: repaired YAML only warns in a skill that stays in its runtime's folder
  files: &repaired
    .claude/skills/ship/SKILL.md: "---\nname: ship\ndescription: Use when: a release is due\n---\nTag it.\n"
    .claude/skills/lint: {link: ../../skills/lint}
    skills/lint/SKILL.md: "---\nname: lint\ndescription: Use when: code changed\n---\nLint it.\n"
  run: steergate check
  output: |
    .claude/skills/ship/SKILL.md:3: warning: the frontmatter is not valid YAML (mapping values are not allowed in this context), and loads only because the runtime repairs it; a stricter runtime would refuse the skill [frontmatter/invalid-yaml]
      quote the value: description: "Use when: a release is due"
    skills/lint/SKILL.md:3: error: the frontmatter is not valid YAML (mapping values are not allowed in this context), and loads only because the runtime repairs it; a stricter runtime would refuse the skill [frontmatter/invalid-yaml]
      quote the value: description: "Use when: code changed"
    3 files checked: 1 error, 1 warning
  exit: 1

- name: the frontmatter gate's own hook fails such a skill
  files: *repaired
  run: steergate-frontmatter .claude/skills/ship/SKILL.md
  output: |
    .claude/skills/ship/SKILL.md:3: error: the frontmatter is not valid YAML (mapping values are not allowed in this context), and loads only because the runtime repairs it; a stricter runtime would refuse the skill [frontmatter/invalid-yaml]
      quote the value: description: "Use when: a release is due"
    1 file checked: 1 error
  exit: 1

- name: copies may differ where they speak of a runtime
  files:
    .agents/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships.\n---\nIn Codex, ask to leave the sandbox.\n"
    .claude/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships.\n---\nUse a subagent.\n"
    .agents/skills/lint/SKILL.md: "---\nname: lint\ndescription: Lints.\n---\nThis is for Codex.\nLint all files.\n"
    .claude/skills/lint/SKILL.md: "---\nname: lint\ndescription: Lints.\n---\nThis is for Claude Code.\nLint some.\n"
  run: steergate check
  output: |
    .claude/skills/lint/SKILL.md:5: warning: this copy differs from .agents/skills/lint/SKILL.md, so runtimes get different instructions under one name [bridge/drifted-copy]
      make the two files equal, or replace the copy by a symlink
    4 files checked: 1 warning

- name: procedures that the instructions open by path need no frontmatter
  files: &procedures
    AGENTS.md: "To release, follow skills/ship/SKILL.md.\n"
    skills/ship/SKILL.md: "Tag it.\n"
    skills/lint/SKILL.md: "Lint it.\n"
  run: steergate check
  output: |
    3 files checked: no findings

- name: they do need it beside a skill that has it
  files:
    <<: *procedures
    skills/lint/SKILL.md: SKILL
  run: steergate check
  output: |
    skills/ship/SKILL.md:1: error: the file has no frontmatter, so Codex, Gemini CLI, Copilot CLI, Cursor, opencode and pi drop the skill, and Claude Code loads the skill without its frontmatter [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    3 files checked: 1 error
  exit: 1

- name: a prompt may include a fragment from a subfolder
  files:
    .github/prompts/review.prompt.md: "#file:./parts/api.md\n"
    .github/prompts/parts/api.md: "---\ndescription: The API.\n---\nVersion each route.\n"
    .github/prompts/parts/web.md: "---\ndescription: The site.\n---\nUse semantic markup.\n"
  run: steergate check
  output: |
    .github/prompts/parts/web.md: error: Copilot reads only *.prompt.md files in .github/prompts/, and skips this one [frontmatter/not-loaded]
      rename it to .github/prompts/parts/web.prompt.md
    2 files checked: 1 error
  exit: 1

- name: a sample of Markdown may hold a fence with no language, an anchor and a bundled file
  files:
    skills/guide/SKILL.md: |
      ---
      name: guide
      description: Writes a guide.
      ---
      ```markdown
      # Guide

      ```sh
      make
      ```

      See [setup](setup.md) and [the top](#top-of-page). Read `references/overview.md`.

      ```
      src/
      ```

      See [usage](usage.md).
      ```

      ```sh
      make
      ```

      See [the style](style.md) and [the end](#end). Read `references/tone.md`.
  run: steergate check
  output: |
    skills/guide/SKILL.md:25: warning: this file has no heading #end [links/missing-anchor]
      correct the anchor, or restore the heading
    skills/guide/SKILL.md:25: warning: `references/tone.md` is not in the skill (there is no skills/guide/references/tone.md) [links/missing-bundled-file]
      add skills/guide/references/tone.md, or remove the mention
    skills/guide/SKILL.md:25: error: the link to style.md does not resolve (there is no skills/guide/style.md) [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error, 2 warnings
  exit: 1

- name: skills that an installer or Cursor put in a person's home are fixed upstream
  files:
    home/.agents/.skill-lock.json: '{"skills": {"mail": {"sourceType": "github"}}}'
    home/.agents/skills/mail/SKILL.md: "---\nname: mail\ndescription: Mails.\n---\nSee [more](more.md).\n"
    home/.agents/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships.\n---\nSee [more](more.md).\n"
    .cursor/skills-cursor/canvas/SKILL.md: "---\nname: canvas\n---\nDraw.\n"
  run: steergate check
  output: |
    home/.agents/skills/ship/SKILL.md:5: error: the link to more.md does not resolve (there is no home/.agents/skills/ship/more.md) [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error
  exit: 1

- name: two skills among another skill's references may share a name
  files:
    skills/flow/SKILL.md: SKILL
    skills/flow/references/kit/one/SKILL.md: "---\nname: kit\ndescription: One.\n---\nGo.\n"
    skills/flow/references/kit/two/SKILL.md: "---\nname: kit\ndescription: Two.\n---\nGo.\n"
    skills/ship/SKILL.md: SKILL
    skills/send/SKILL.md: "---\nname: ship\ndescription: Sends.\n---\nGo.\n"
  run: steergate check
  output: |
    skills/send/SKILL.md:2: warning: the name `ship` differs from the folder `send`, so runtimes may list the skill under either [frontmatter/name-mismatch]
      write `name: send`, or rename the folder
    skills/ship/SKILL.md:2: error: skills/send/SKILL.md is also named `ship`, and runtimes that go by the name keep only one of the two skills [registry/duplicate-name]
      rename one of the two skills
    5 files checked: 1 error, 1 warning
  exit: 1

- name: a runtime's folder in a test's own folder is test data
  files:
    tests/broken-link/.claude/skills/plan: {link: ../../gone}
    tests/e2e/.claude/skills/plan: {link: ../../gone}
    tests/.claude/skills/plan: {link: ../../gone}
  run: steergate check
  output: |
    tests/.claude/skills/plan: error: the symlink to ../../gone does not resolve, so Claude Code loads nothing from it [bridge/dangling]
      correct or delete the symlink
    tests/e2e/.claude/skills/plan: error: the symlink to ../../gone does not resolve, so Claude Code loads nothing from it [bridge/dangling]
      correct or delete the symlink
    2 files checked: 2 errors
  exit: 1

- name: a collection of skills among subagents is no subagent with the wrong suffix
  files:
    .codex/agents/skills/ship/SKILL.md: SKILL
    .codex/agents/review.md: "---\nname: review\ndescription: Reviews.\n---\nLook.\n"
  run: steergate check
  output: |
    .codex/agents/review.md: error: Codex reads only *.toml files in .codex/agents/, and skips this one [frontmatter/not-loaded]
      rewrite it as TOML
    2 files checked: 1 error
  exit: 1

- name: a skill may bundle another project's README without the files that it links to
  files:
    skills/vm/SKILL.md: "---\nname: vm\ndescription: Runs machines.\n---\nRead references/upstream/README.md and references/README.md.\n"
    skills/vm/references/upstream/README.md: "See [the FAQ](docs/FAQ.md).\n"
    skills/vm/references/README.md: "See [disks](disks.md).\n"
  run: steergate check
  output: |
    skills/vm/references/README.md:1: error: the link to disks.md does not resolve (there is no skills/vm/references/disks.md) [links/missing-target]
      correct the path, or remove the reference
    3 files checked: 1 error
  exit: 1

- name: a page beside Gemini's commands is no command, unless it takes arguments
  files:
    .gemini/commands/ship.toml: "prompt = 'Tag it.'\n"
    .gemini/commands/usage.md: "Type a slash and the name.\n"
    .gemini/commands/review.md: "Review {{args}}.\n"
  run: steergate check
  output: |
    .gemini/commands/review.md: error: Gemini CLI reads only *.toml files in .gemini/commands/, and skips this one [frontmatter/not-loaded]
      rewrite it as TOML
    2 files checked: 1 error
  exit: 1

- name: a nested AGENTS.md that CLAUDE.md itself names only warns, and one that it does not name fails
  files:
    CLAUDE.md: "Antes de tocar la API, lee `api/AGENTS.md`.\nLa tienda tiene apps/web/AGENTS.md.\n"
    api/AGENTS.md: "Version every route.\n"
    web/AGENTS.md: "Use semantic markup.\n"
  then: git commit -qm start
  run: steergate check
  exit: 1
  output: |
    api/AGENTS.md: warning: Claude Code never loads this file: CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create api/CLAUDE.md with the line @AGENTS.md, or run with --fix
    web/AGENTS.md: error: Claude Code never loads this file: CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create web/CLAUDE.md with the line @AGENTS.md, or run with --fix
    3 files checked: 1 error, 1 warning

- name: a nested AGENTS.md that only the shared instructions list is hidden from Claude Code
  files:
    AGENTS.md: "Guides: api/AGENTS.md\n"
    CLAUDE.md: {link: AGENTS.md}
    api/AGENTS.md: "Version every route.\n"
  run: steergate check
  exit: 1
  output: |
    api/AGENTS.md: error: Claude Code never loads this file: CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create api/CLAUDE.md with the line @AGENTS.md, or run with --fix
    3 files checked: 1 error

- name: Codex's limit does not count where AGENTS.md is written for opencode
  files:
    AGENTS.md: {repeat: "Run the tests.\n", times: 2300}
    opencode.json: "{}"
  run: steergate check
  output: |
    2 files checked: no findings

- name: Codex's limit counts beside opencode once the instructions name Codex
  files:
    AGENTS.md: {repeat: "Run the tests.\n", times: 2300}
    docs/AGENTS.md: "Check the docs with codex.\n"
    opencode.json: "{}"
  run: steergate check
  exit: 1
  output: |
    AGENTS.md:2185: error: Codex stops reading here: the file is 34,500 bytes, and the limit is 32,768; docs/AGENTS.md never loads [budget/chain-cut]
      cut 1,732 bytes from the file, and more to make room for the files below
    3 files checked: 1 error

- name: Codex's limit counts beside a runtime that has rules of its own
  files:
    AGENTS.md: {repeat: "Run the tests.\n", times: 2300}
    .github/copilot-instructions.md: "Be brief.\n"
  run: steergate check
  exit: 1
  output: |
    AGENTS.md:2185: error: Codex stops reading here: the file is 34,500 bytes, and the limit is 32,768 [budget/chain-cut]
      cut 1,732 bytes from the file
    2 files checked: 1 error

- name: a skill's README is checked if the skill links to it, and not if it only speaks of a README.md
  files:
    skills/write/SKILL.md: "---\nname: write\ndescription: Writes docs.\n---\nSave the result as README.md.\n"
    skills/write/README.md: "See [usage](usage.md).\n"
    skills/read/SKILL.md: "---\nname: read\ndescription: Reads docs.\n---\nStart with [the overview](README.md).\n"
    skills/read/README.md: "See [usage](usage.md).\n"
  run: steergate check
  exit: 1
  output: |
    skills/read/README.md:1: error: the link to usage.md does not resolve (there is no skills/read/usage.md) [links/missing-target]
      correct the path, or remove the reference
    4 files checked: 1 error

- name: a path that a package now has is short for that one, and a path that moved otherwise is stale
  files:
    CLAUDE.md: "Routes are in `src/routes.ts`.\nMocks are in `src/mocks.ts`.\n"
    src/routes.ts: "export const routes = []\n"
    src/mocks.ts: "export const mocks = {}\n"
  then: >-
    git commit -qm start && mkdir web && git mv src web/src && git mv web/src/mocks.ts web/mocks.ts
    && git commit -qm package
  run: steergate check
  output: |
    CLAUDE.md:2: warning: `src/mocks.ts` does not exist: an earlier commit removed or renamed src/mocks.ts [links/stale-path]
      did you mean web/mocks.ts?
    1 file checked: 1 warning

- name: a skill's link that leaves the repository only warns, unless the file is here
  files:
    skills/plan/SKILL.md: "---\nname: plan\ndescription: Plans.\n---\nRead [a](../../../standards/plans.md).\nRead [b](../../../docs/steps.md).\n"
    docs/steps.md: "Three steps.\n"
  then: git commit -qm start
  run: steergate check
  output: |
    skills/plan/SKILL.md:5: warning: the link to ../../../standards/plans.md leads out of the repository [links/missing-target]
      correct the path, or remove the reference
    skills/plan/SKILL.md:6: error: the link to ../../../docs/steps.md leads out of the repository [links/missing-target]
      did you mean ../../docs/steps.md?
    1 file checked: 1 error, 1 warning
  exit: 1

- name: a link that resolves from a plugin's root, or from a folder above its skill, only warns
  files:
    kit/.claude-plugin/plugin.json: '{"name": "kit"}'
    kit/commands/ship.md: "Read [a](references/steps.md).\nRead [b](references/gone.md).\n"
    kit/skills/plan/SKILL.md: "---\nname: plan\ndescription: Plans.\n---\nRead [a](references/steps.md).\nRead [b](./references/steps.md).\n"
    kit/references/steps.md: "Three steps.\n"
  run: steergate check
  output: |
    kit/commands/ship.md:1: warning: the link to references/steps.md does not resolve (there is no kit/commands/references/steps.md) [links/missing-target]
      the target is one folder further up: write ../references/steps.md
    kit/commands/ship.md:2: error: the link to references/gone.md does not resolve (there is no kit/commands/references/gone.md) [links/missing-target]
      correct the path, or remove the reference
    kit/skills/plan/SKILL.md:5: warning: the link to references/steps.md does not resolve (there is no kit/skills/plan/references/steps.md) [links/missing-target]
      did you mean ../../references/steps.md?
    kit/skills/plan/SKILL.md:6: error: the link to ./references/steps.md does not resolve (there is no kit/skills/plan/references/steps.md) [links/missing-target]
      did you mean ../../references/steps.md?
    3 files checked: 2 errors, 2 warnings
  exit: 1

- name: files that an installer lists in a runtime's folder are fixed upstream
  files:
    .claude/gsd-file-manifest.json: '{"files": {"agents/planner.md": "0a"}}'
    .claude/agents/planner.md: "Plan.\n"
    .claude/agents/own.md: "Review.\n"
  run: steergate check
  output: |
    .claude/agents/own.md:1: error: the file has no frontmatter, so Claude Code drops the subagent [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    1 file checked: 1 error
  exit: 1

- name: copies that a generator made for each runtime may differ
  files:
    .claude/skills/spec/SKILL.md: "---\nname: spec\ndescription: Specifies.\nmetadata: {generatedBy: '1.4'}\n---\nType /spec:new.\n"
    .opencode/skills/spec/SKILL.md: "---\nname: spec\ndescription: Specifies.\nmetadata: {generatedBy: '1.4'}\n---\nType /spec-new.\n"
    .claude/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships.\n---\nTag first.\n"
    .opencode/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships.\n---\nTag last.\n"
  run: steergate check
  output: |
    .opencode/skills/ship/SKILL.md:5: warning: this copy differs from .claude/skills/ship/SKILL.md, so runtimes get different instructions under one name [bridge/drifted-copy]
      make the two files equal, or replace the copy by a symlink
    4 files checked: 1 warning

- name: a skill in a hidden folder that no runtime searches need not have its folder's name
  files:
    .agents/registry/SKILL.md: "---\nname: packer\ndescription: Packs.\n---\nGo.\n"
    .agents/skills/registry/SKILL.md: "---\nname: sender\ndescription: Sends.\n---\nGo.\n"
  run: steergate check
  output: |
    .agents/skills/registry/SKILL.md:2: warning: the name `sender` differs from the folder `registry`, so runtimes may list the skill under either [frontmatter/name-mismatch]
      write `name: registry`, or rename the folder
    2 files checked: 1 warning

- name: an old dead link in a skill's other page only warns, and one that the change edits fails
  files:
    skills/tune/SKILL.md: "---\nname: tune\ndescription: Tunes.\n---\nRead [a](gone.md), and steps.md.\n"
    skills/tune/references/old.md: "See [more](more.md).\n"
    skills/tune/references/new.md: "Tune.\n"
    skills/tune/steps.md: "See [more](more.md).\n"
  then: git commit -qm start && echo "See [more](references/steps.md)." >> skills/tune/references/new.md && git add -A
  run: steergate check
  output: |
    skills/tune/SKILL.md:5: error: the link to gone.md does not resolve (there is no skills/tune/gone.md) [links/missing-target]
      correct the path, or remove the reference
    skills/tune/references/new.md:2: error: the link to references/steps.md does not resolve (there is no skills/tune/references/references/steps.md) [links/missing-target]
      did you mean ../steps.md?
    skills/tune/references/old.md:1: warning: the link to more.md does not resolve (there is no skills/tune/references/more.md) [links/missing-target]
      correct the path, or remove the reference
    skills/tune/steps.md:1: warning: the link to more.md does not resolve (there is no skills/tune/more.md) [links/missing-target]
      correct the path, or remove the reference
    4 files checked: 2 errors, 2 warnings
  exit: 1

- name: a link may mention a file as an editor does, with @ and from the root
  files:
    .windsurf/workflows/review.md: "Read [a](@src/a.py), [b](@/src/a.py) and [c](@src/gone.py).\n"
    src/a.py: ""
  run: steergate check
  output: |
    .windsurf/workflows/review.md:1: error: the link to @src/gone.py does not resolve [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error
  exit: 1

- name: the root's AGENTS.md may send the agent to a nested one, also from .claude/CLAUDE.md
  files:
    .claude/CLAUDE.md: "@../AGENTS.md\n"
    AGENTS.md: "In hosted mode, read `saas/AGENTS.md`.\n"
    saas/AGENTS.md: "Bill by seat.\n"
    api/AGENTS.md: "Version every route.\n"
  run: steergate check
  output: |
    api/AGENTS.md: error: Claude Code never loads this file: .claude/CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create api/CLAUDE.md with the line @AGENTS.md, or run with --fix
    4 files checked: 1 error
  exit: 1

- name: a skill that its runtime skips only warns if the instructions give its path
  files:
    CLAUDE.md: "For the index, see `.claude/skills/graph/index/SKILL.md`.\n"
    .claude/skills/graph/index/SKILL.md: SKILL
    .claude/skills/graph/query/SKILL.md: SKILL
  then: git commit -qm start
  run: steergate check
  output: |
    .claude/skills/graph/index/SKILL.md: warning: Claude Code skips this skill in .claude/skills/: it is too many folders deep [frontmatter/not-loaded]
      move or link its folder to .claude/skills/index
    .claude/skills/graph/query/SKILL.md: error: Claude Code skips this skill in .claude/skills/: it is too many folders deep [frontmatter/not-loaded]
      move or link its folder to .claude/skills/query
    3 files checked: 1 error, 1 warning
  exit: 1

- name: a plugin's skill needs no name for runtimes that the plugin is not for
  files:
    kit/.claude-plugin/plugin.json: '{"name": "kit"}'
    kit/knowledge/recall/SKILL.md: "---\ndescription: Recalls.\n---\nGo.\n"
    skills/ship/SKILL.md: "---\ndescription: Ships.\n---\nGo.\n"
  run: steergate check
  output: |
    skills/ship/SKILL.md:1: error: the frontmatter has no name, so Gemini CLI, Cursor and opencode drop the skill [frontmatter/missing-name]
      write `name: ship`
    3 files checked: 1 error
  exit: 1

- name: a .mcp.json beside a solution may be Visual Studio's
  files:
    .mcp.json: &visual_studio '{"servers": {"docs": {"command": "dotnet"}}}'
    Shop.slnx: ""
    web/.mcp.json: *visual_studio
    web/CLAUDE.md: "Run the tests.\n"
  run: steergate check
  output: |
    web/.mcp.json:1: error: the servers are under `servers`, so Claude Code ignores every server here [manifests/missing-key]
      rename `servers` to `mcpServers`
    3 files checked: 1 error
  exit: 1

- name: a line may say that a path is gone
  files:
    CLAUDE.md: "`src/fonts.ts` is gone.\nColours are in `src/theme.ts`.\n"
    src/fonts.ts: ""
    src/theme.ts: ""
  then: git commit -qm start && git rm -rq src && git commit -qm remove
  run: steergate check
  output: |
    CLAUDE.md:2: warning: `src/theme.ts` does not exist: an earlier commit removed or renamed src/theme.ts [links/stale-path]
      update or remove the mention
    1 file checked: 1 warning

- name: an old link to a folder only warns, since git keeps no empty one
  files:
    CLAUDE.md: "Put plans in [active](plans/active/).\nRead [the list](plans/list.md).\n"
  then: git commit -qm start
  run: steergate check
  output: |
    CLAUDE.md:1: warning: the link to plans/active/ does not resolve [links/missing-target]
      correct the path, or remove the reference
    CLAUDE.md:2: error: the link to plans/list.md does not resolve [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error, 1 warning
  exit: 1

- name: an old link from a project's skill to a skill that is installed beside it only warns
  files:
    .claude/skills/review/SKILL.md: "---\nname: review\ndescription: Reviews.\n---\nRead [a](../idioms/SKILL.md).\nRead [b](../ship/steps.md).\n"
    .claude/skills/ship/SKILL.md: SKILL
    skills/audit/SKILL.md: "---\nname: audit\ndescription: Audits.\n---\nRead [a](../idioms/SKILL.md).\n"
  then: git commit -qm start
  run: steergate check
  output: |
    .claude/skills/review/SKILL.md:5: warning: the link to ../idioms/SKILL.md does not resolve (there is no .claude/skills/idioms/SKILL.md) [links/missing-target]
      correct the path, or remove the reference
    .claude/skills/review/SKILL.md:6: error: the link to ../ship/steps.md does not resolve (there is no .claude/skills/ship/steps.md) [links/missing-target]
      correct the path, or remove the reference
    skills/audit/SKILL.md:5: error: the link to ../idioms/SKILL.md does not resolve (there is no skills/idioms/SKILL.md) [links/missing-target]
      correct the path, or remove the reference
    3 files checked: 2 errors, 1 warning
  exit: 1

- name: chezmoi drops the prefix of a folder when it installs it
  files:
    dot_claude/skills/stack/SKILL.md: "---\nname: stack\ndescription: Stacks.\n---\nRead [a](flows/start.md).\nRead [b](flows/gone.md).\n"
    dot_claude/skills/stack/private_flows/start.md: "Branch.\n"
  run: steergate check
  output: |
    dot_claude/skills/stack/SKILL.md:6: error: the link to flows/gone.md does not resolve (there is no dot_claude/skills/stack/flows/gone.md) [links/missing-target]
      correct the path, or remove the reference
    2 files checked: 1 error
  exit: 1

- name: a page without frontmatter two folders below the rules is no rule
  files:
    .cursor/rules/wireframes/inbox/list.md: "A list of mails.\n"
    .cursor/rules/web/style.md: "Use semantic markup.\n"
  run: steergate check
  output: |
    .cursor/rules/web/style.md: error: Cursor reads only *.mdc files in .cursor/rules/, and skips this one [frontmatter/not-loaded]
      rename it to .cursor/rules/web/style.mdc
    1 file checked: 1 error
  exit: 1

- name: a comment may say that a skill has no description on purpose
  files:
    .claude/skills/helper/SKILL.md: "---\nname: helper\n# no description, so that only other skills start it\n---\nGo.\n"
    .claude/skills/ship/SKILL.md: "---\nname: ship\n# description: Ships.\n---\nGo.\n"
  run: steergate check
  output: |
    .claude/skills/ship/SKILL.md:1: error: the frontmatter has no description, so Claude Code loads the skill without its description [frontmatter/missing-description]
      add `description:` with what it does and when to use it
    2 files checked: 1 error
  exit: 1

- name: old YAML in a shared skill only warns if every runtime in use repairs it
  files: &shared_repaired
    CLAUDE.md: "Run the tests.\n"
    .agents/skills/pdf/SKILL.md: "---\nname: pdf\ndescription: Use when: a form is due\n---\nSign last.\n"
  then: git commit -qm start
  run: steergate check
  output: |
    .agents/skills/pdf/SKILL.md:3: warning: the frontmatter is not valid YAML (mapping values are not allowed in this context), so Copilot CLI and pi drop the skill [frontmatter/invalid-yaml]
      quote the value: description: "Use when: a form is due"
    2 files checked: 1 warning

- name: the change that adds such a skill fails
  files: *shared_repaired
  run: steergate check
  output: |
    .agents/skills/pdf/SKILL.md:3: error: the frontmatter is not valid YAML (mapping values are not allowed in this context), so Copilot CLI and pi drop the skill [frontmatter/invalid-yaml]
      quote the value: description: "Use when: a form is due"
    2 files checked: 1 error
  exit: 1

- name: so does the old skill once a runtime in use drops it
  files: *shared_repaired
  then: mkdir .pi && echo '{}' > .pi/settings.json && git add -A && git commit -qm start
  run: steergate check
  output: |
    .agents/skills/pdf/SKILL.md:3: error: the frontmatter is not valid YAML (mapping values are not allowed in this context), so Copilot CLI and pi drop the skill [frontmatter/invalid-yaml]
      quote the value: description: "Use when: a form is due"
    3 files checked: 1 error
  exit: 1

- name: an AGENTS.md that its package publishes is for the package's users
  files:
    CLAUDE.md: "Run the tests.\n"
    packages/client/AGENTS.md: "Call connect() first.\n"
    packages/client/package.json: '{"files": ["dist", "AGENTS.md"]}'
    packages/server/AGENTS.md: "Version every route.\n"
    packages/server/package.json: '{"files": ["dist"], "docs": ["AGENTS.md"]}'
  run: steergate check
  output: |
    packages/server/AGENTS.md: error: Claude Code never loads this file: CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create packages/server/CLAUDE.md with the line @AGENTS.md, or run with --fix
    3 files checked: 1 error
  exit: 1

- name: a changelog among the rules names paths as they were
  files:
    .kiro/steering/CHANGELOG.md: "Added `docs/setup.md`.\n"
    .kiro/steering/setup.md: "Follow `docs/setup.md`.\n"
    docs/setup.md: "Install it.\n"
  then: git commit -qm start && git rm -rq docs && git commit -qm remove
  run: steergate check
  output: |
    .kiro/steering/setup.md:1: warning: `docs/setup.md` does not exist: an earlier commit removed or renamed docs/setup.md [links/stale-path]
      update or remove the mention
    2 files checked: 1 warning

- name: Codex's limit counts beside opencode in a project with shared skills
  files:
    AGENTS.md: {repeat: "Run the tests.\n", times: 2300}
    .agents/skills/ship/SKILL.md: SKILL
    opencode.json: "{}"
  run: steergate check
  output: |
    AGENTS.md:2185: error: Codex stops reading here: the file is 34,500 bytes, and the limit is 32,768 [budget/chain-cut]
      cut 1,732 bytes from the file
    3 files checked: 1 error
  exit: 1

- name: a TODO is no reason to lack a description
  files:
    .agents/skills/ship/SKILL.md: "---\nname: ship\n# TODO: no description yet\n---\nGo.\n"
  run: steergate check
  output: |
    .agents/skills/ship/SKILL.md:1: error: the frontmatter has no description, so Codex, Gemini CLI, Cursor and pi drop the skill, and Copilot CLI loads the skill without its description, and opencode does not offer the skill to the model [frontmatter/missing-description]
      add `description:` with what it does and when to use it
    1 file checked: 1 error
  exit: 1

- name: a .mcp.json beside a solution is not only Visual Studio's where Claude Code is in use
  files:
    .mcp.json: *visual_studio
    Shop.sln: ""
    CLAUDE.md: "Run the tests.\n"
  run: steergate check
  output: |
    .mcp.json:1: error: the servers are under `servers`, so Claude Code ignores every server here [manifests/missing-key]
      rename `servers` to `mcpServers`
    2 files checked: 1 error
  exit: 1

- name: a path is not short for one in test data
  files:
    CLAUDE.md: "Build with `scripts/build.sh`.\n"
    scripts/build.sh: "make\n"
    tests/fixtures/app/scripts/build.sh: "true\n"
  then: git commit -qm start && git rm -rq scripts && git commit -qm remove
  run: steergate check
  output: |
    CLAUDE.md:1: warning: `scripts/build.sh` does not exist: an earlier commit removed or renamed scripts/build.sh [links/stale-path]
      did you mean tests/fixtures/app/scripts/build.sh?
    1 file checked: 1 warning

- name: an editor's path from the root follows a rename
  files:
    CLAUDE.md: "Read [a](@src/a.py) and [b](@/src/a.py), then [c](@types/c.md).\n"
    src/a.py: "print()\n"
    "@types/c.md": "Types.\n"
  then: git commit -qm start && git mv src/a.py src/b.py
  run: steergate check --staged --fix
  exit: 1
  after: grep -qF '[a](@src/b.py) and [b](@/src/b.py), then [c](@types/c.md)' CLAUDE.md
  output: |
    fixed CLAUDE.md: replaced @/src/a.py with @/src/b.py
    fixed CLAUDE.md: replaced @src/a.py with @src/b.py
    fixed 2 references in 1 file
      review the changes, then `git add` them
    2 files checked: no findings, 2 fixed

- name: the change that stops publishing an AGENTS.md hides it, and a new version of the package does not
  files:
    CLAUDE.md: "Run the tests.\n"
    client/AGENTS.md: "Call connect() first.\n"
    client/package.json: '{"files": ["dist", "AGENTS.md"]}'
    server/AGENTS.md: "Version every route.\n"
    server/package.json: '{"version": "1"}'
  then: git commit -qm start && echo '{}' | tee client/package.json > server/package.json && git add -A
  run: steergate check --changed client/package.json server/package.json
  output: |
    client/AGENTS.md: error: Claude Code never loads this file: CLAUDE.md turns off its fallback to AGENTS.md, and nothing imports it [pairing/hidden]
      create client/CLAUDE.md with the line @AGENTS.md, or run with --fix
    1 file checked: 1 error
  exit: 1

- name: copies of a rule that each speak of their own runtime may differ
  files:
    .agents/rules/start.md: "Antigravity reads AGENTS.md by itself.\n"
    .kiro/steering/start.md: "Kiro is sent to AGENTS.md here.\n"
    .agents/rules/style.md: "Use tabs.\n"
    .kiro/steering/style.md: "Use spaces.\n"
  run: steergate check
  output: |
    .kiro/steering/style.md:1: warning: this copy differs from .agents/rules/style.md, so runtimes get different instructions under one name [bridge/drifted-copy]
      make the two files equal, or replace the copy by a symlink
    4 files checked: 1 warning
