- name: a renamed script is fixed in fences, spans and allowed-tools
  files:
    .claude/skills/draw/SKILL.md: "---\nname: draw\ndescription: Draws.\nallowed-tools: Bash(python scripts/draw.py:*)\n---\n```sh\nuv run {baseDir}/scripts/draw.py --all\npython \"${CLAUDE_SKILL_DIR}\"/scripts/draw.py\n```\nOr `./scripts/draw.py`, in `.claude/skills/draw/scripts/draw.py:12`.\n"
    .claude/skills/draw/scripts/draw.py: "x\n"
  then: git commit -qm base && git mv .claude/skills/draw/scripts/draw.py .claude/skills/draw/scripts/pick.py
  run: steergate-links --staged --fix
  output: |
    fixed .claude/skills/draw/SKILL.md: replaced scripts/draw.py:* with scripts/pick.py:*
    fixed .claude/skills/draw/SKILL.md: replaced {baseDir}/scripts/draw.py with {baseDir}/scripts/pick.py
    fixed .claude/skills/draw/SKILL.md: replaced ${CLAUDE_SKILL_DIR}"/scripts/draw.py with ${CLAUDE_SKILL_DIR}"/scripts/pick.py
    fixed .claude/skills/draw/SKILL.md: replaced ./scripts/draw.py with ./scripts/pick.py
    fixed .claude/skills/draw/SKILL.md: replaced .claude/skills/draw/scripts/draw.py:12 with .claude/skills/draw/scripts/pick.py:12
    fixed 5 references in 1 file
      review the changes, then `git add` them
    1 file checked: no findings, 5 fixed
  after: "git show HEAD:.claude/skills/draw/SKILL.md | sed s/draw.py/pick.py/g | cmp - .claude/skills/draw/SKILL.md"
  exit: 1

- name: a new name with a space is escaped only where a shell needs it
  files:
    CLAUDE.md: "`tools/a.sh`\n`bash tools/a.sh`\n`bash \"tools/a.sh\"`\n"
    tools/a.sh: "x\n"
  then: git commit -qm base && git mv tools/a.sh 'tools/a b.sh'
  run: steergate-links --staged
  output: |
    CLAUDE.md:1: warning: `tools/a.sh` names a path that this change renames [links/removed-path]
      write tools/a b.sh
    CLAUDE.md:2: warning: `tools/a.sh` names a path that this change renames [links/removed-path]
      write tools/a\ b.sh
    CLAUDE.md:3: warning: `tools/a.sh` names a path that this change renames [links/removed-path]
      write tools/a b.sh
    1 file checked: 3 warnings

- name: a line that is new in the change may name what it removes
  files:
    CLAUDE.md: "Use `src/a.ts`.\n"
    src/a.ts: "x\n"
  then: git commit -qm base && git rm -q src/a.ts && echo '`src/a.ts` is gone.' >> CLAUDE.md && git add -A
  run: steergate-links --staged
  output: |
    CLAUDE.md:1: warning: `src/a.ts` names a path that this change removes [links/removed-path]
      update or remove the mention
    1 file checked: 1 warning

- name: a bare file name passes while some file has that name
  files:
    CLAUDE.md: "Each package has a `setup.py`.\nSee `tox.ini`.\n"
    setup.py: "a\n"
    tox.ini: "b\n"
    lib/setup.py: "c\n"
  then: git commit -qm base && git rm -q setup.py tox.ini
  run: steergate-links --staged
  output: |
    CLAUDE.md:2: warning: `tox.ini` names a path that this change removes [links/removed-path]
      update or remove the mention
    1 file checked: 1 warning

- name: a path follows cd, and a glob names its folder
  files:
    CLAUDE.md: "```sh\ncd web\nnode bin/build.js\n```\nStyles are `web/css/**/*.css`.\n"
    web/bin/build.js: "a\n"
    web/css/a.css: "b\n"
    web/index.html: "c\n"
  then: git commit -qm base && git mv web/bin web/tools && git mv web/css web/styles
  run: steergate-links --staged
  output: |
    CLAUDE.md:3: warning: `bin/build.js` names a path that this change renames [links/removed-path]
      write tools/build.js
    CLAUDE.md:5: warning: `web/css/**/*.css` names a path that this change renames [links/removed-path]
      write web/styles/**/*.css
    1 file checked: 2 warnings

- name: a rule's pattern follows a renamed folder, as one finding
  files:
    .claude/rules/api.md: "---\npaths: [\"src/api/**/*.ts\"]\n---\nBe strict.\n"
    src/api/a.ts: "a\n"
  then: git commit -qm base && git mv src/api src/rest
  run: steergate check --staged
  output: |
    .claude/rules/api.md:2: warning: `src/api/**/*.ts` names a path that this change renames [links/removed-path]
      write src/rest/**/*.ts
    1 file checked: 1 warning

- name: a published skill's mentions start only in its own folder and its plugin's
  files:
    .claude-plugin/plugin.json: "{\"name\": \"p\"}"
    skills/setup/SKILL.md: "---\nname: setup\ndescription: Does the job.\n---\nLook for `Makefile` and `.vscode/tasks.json`.\nRun `bin/setup.sh`.\nThen `make lint`.\n"
    Makefile: "lint:\n"
    bin/setup.sh: "x\n"
    .vscode/tasks.json: "{}"
  then: git commit -qm base && git rm -rq Makefile bin .vscode
  run: steergate-links --staged
  output: |
    skills/setup/SKILL.md:6: warning: `bin/setup.sh` names a path that this change removes [links/removed-path]
      update or remove the mention
    1 file checked: 1 warning

- name: a mention in another letter case, unless it is a variable or an alternative
  files:
    AGENTS.md: "`Docs/a.md`\n`DOCS/b.md`\n`docs/C.md` or `docs/c.md`\n`Docs/`\n"
    docs/a.md: "a\n"
    docs/b.md: "b\n"
    docs/c.md: "c\n"
  run: steergate-links
  output: |
    AGENTS.md:1: warning: `Docs/a.md` differs in letter case from docs/a.md [links/wrong-case]
      write docs/a.md
    1 file checked: 1 warning

- name: history proves a path stale, but not an example or a known absence
  files:
    AGENTS.md: "See `src/old/a.ts`.\nSee `src/never.ts`.\n`src/old/a.ts` no longer exists.\nBuilt into `out/a.js`.\nSee `src/old/`.\n"
    skills/x/SKILL.md: "---\nname: x\ndescription: Does the job.\n---\nSee `src/old/a.ts`.\n"
    src/old/a.ts: "a\n"
    out/a.js: "b\n"
  then: git commit -qm base && git mv src/old src/new && git rm -q out/a.js && echo out/ > .gitignore && git add -A && git commit -qm move
  run: steergate-links
  output: |
    AGENTS.md:1: warning: `src/old/a.ts` does not exist: an earlier commit removed or renamed src/old/a.ts [links/stale-path]
      did you mean src/new/a.ts?
    AGENTS.md:5: warning: `src/old/` does not exist: an earlier commit removed or renamed src/old [links/stale-path]
      update or remove the mention
    2 files checked: 2 warnings

- name: a commit is not failed for a path that went stale before it
  files:
    AGENTS.md: "See `src/a.ts`.\n"
    src/a.ts: "a\n"
  then: git commit -qm base && git rm -q src/a.ts && git commit -qm remove && echo More. >> AGENTS.md && git add -A
  run: steergate-links --staged --strict
  output: |
    1 file checked: no findings

- name: a shallow clone says that it cannot tell
  files:
    AGENTS.md: "See `src/a.ts` and `other/b.ts`.\n"
    api/AGENTS.md: "See `other/b.ts`.\n"
    src/b.ts: "a\n"
  then: git commit -qm base && git rev-parse HEAD > .git/shallow
  run: steergate-links --strict
  output: |
    AGENTS.md:1: info: cannot tell whether `src/a.ts` is stale, because this clone lacks history [links/unverifiable]
      fetch the full history: git fetch --unshallow
    2 files checked: 1 note

- name: a bundled file that a skill is told to use
  files:
    skills/a/SKILL.md: "---\nname: a\ndescription: Does the job.\n---\nRead `references/api.md` first.\nRun `python ${CLAUDE_SKILL_DIR}/scripts/bild.py`.\n```sh\npython scripts/check.py\npython scripts/new.py\n```\n"
    skills/a/scripts/build.py: "x\n"
  then: touch skills/a/scripts/new.py && git commit -qm base && echo More. >> skills/a/SKILL.md && git add -u
  run: steergate-links
  output: |
    skills/a/SKILL.md:5: warning: `references/api.md` is not in the skill (there is no skills/a/references/api.md) [links/missing-bundled-file]
      add skills/a/references/api.md, or remove the mention
    skills/a/SKILL.md:6: warning: `${CLAUDE_SKILL_DIR}/scripts/bild.py` is not in the skill (there is no skills/a/scripts/bild.py) [links/missing-bundled-file]
      did you mean ${CLAUDE_SKILL_DIR}/scripts/build.py?
    skills/a/SKILL.md:8: warning: `scripts/check.py` is not in the skill (there is no skills/a/scripts/check.py) [links/missing-bundled-file]
      add skills/a/scripts/check.py, or remove the mention
    skills/a/SKILL.md:9: warning: `scripts/new.py` names a file that git does not track [links/missing-bundled-file]
      git add skills/a/scripts/new.py
    1 file checked: 4 warnings

- name: examples, outputs and other projects' scripts are not bundled files
  files:
    skills/a/SKILL.md: "---\nname: a\ndescription: Does the job.\n---\nSee a page such as `references/api.md`.\nRead `references/my-topic.md`.\nThe list is `references/list.md`.\nRead `references/shared.md` in skill b.\n```sh\npython scripts/deploy.py\necho x > ${CLAUDE_SKILL_DIR}/state.json\n```\n```json\n\"${CLAUDE_SKILL_DIR}/scripts/run.sh\"\n```\n`${CLAUDE_SKILL_DIR}` is a skill's folder: `source ${CLAUDE_SKILL_DIR}/lib/common.sh`\n"
    skills/b/SKILL.md: "SKILL"
    skills/b/references/shared.md: "Read `references/gone.md`.\n"
  run: steergate-links --strict
  output: |
    3 files checked: no findings

- name: removed package scripts, in the package that the file belongs to
  files:
    AGENTS.md: "`npm run lint`\n`pnpm fmt`\n`pnpm --filter web lint`\n`pnpm vitest`\n`bun test`\n`cd web && yarn lint`\n"
    web/AGENTS.md: "`npm run lint`\n"
    package.json: "{\"scripts\": {\"lint\": \"a\", \"fmt\": \"b\", \"vitest\": \"c\", \"test\": \"d\"}}"
    web/package.json: "{\"scripts\": {\"lint\": \"a\"}}"
  then: "git commit -qm base && echo '{\"scripts\": {\"format\": \"b\"}, \"devDependencies\": {\"vitest\": \"1\"}}' > package.json && git add -A"
  run: steergate check --changed --select links package.json
  output: |
    AGENTS.md:1: warning: this command runs the script `lint`, which this change removes from package.json [links/removed-command]
      update the command, or restore the script `lint`
    AGENTS.md:2: warning: this command runs the script `fmt`, which this change removes from package.json [links/removed-command]
      did you mean format?
    1 file checked: 2 warnings

- name: a commit that only edits a Makefile or a justfile is checked
  files:
    CLAUDE.md: "```sh\nmake -j4 lint docs V=1\njust ship now\n```\nThen make lint pass.\n"
    Makefile: "include more.mk\nlint:\n\ta\ndocs:\n\tb\n"
    more.mk: ""
    justfile: "ship when:\n  a\n"
  then: git commit -qm base && echo 'include more.mk' > Makefile && echo 'docs:' > more.mk && echo 'release:' > justfile && git add -A
  run: steergate check --staged
  output: |
    CLAUDE.md:2: warning: this command runs the target `lint`, which this change removes from Makefile [links/removed-command]
      update the command, or restore the target `lint`
    CLAUDE.md:3: warning: this command runs the recipe `ship`, which this change removes from justfile [links/removed-command]
      update the command, or restore the recipe `ship`
    1 file checked: 2 warnings

- name: a renamed skill is fixed by name, and a common word is left alone
  files:
    CLAUDE.md: "Type `/review`.\nUse the `review` skill.\nSet the state to `review`.\nTry `other:review`.\n"
    .claude/skills/review/SKILL.md: "---\nname: review\ndescription: Does the job.\n---\nRead it all.\nThen read it again.\nSay what is wrong.\n"
  then: "git commit -qm base && git mv .claude/skills/review .claude/skills/audit && sed -i.bak 's/name: review/name: audit/' .claude/skills/audit/SKILL.md && rm .claude/skills/audit/*.bak && git add -A"
  run: steergate-links --staged --fix
  output: |
    fixed CLAUDE.md: replaced review with audit
    fixed 2 references in 1 file
      review the changes, then `git add` them
    2 files checked: no findings, 2 fixed
  after: "test $(grep -c audit CLAUDE.md) = 2"
  exit: 1

- name: a removed subagent, unless another has its name
  files:
    p/.claude-plugin/plugin.json: "{\"name\": \"p\"}"
    p/agents/judge.md: "---\nname: judge\ndescription: Does the job.\n---\na\n"
    p/agents/fact-check.md: "---\nname: fact-check\ndescription: Does the job.\n---\nb\n"
    .claude/agents/fact-check.md: "---\nname: fact-check\ndescription: Does the job.\n---\nc\n"
    p/skills/plan/SKILL.md: "---\nname: plan\ndescription: Does the job.\n---\n`Agent(subagent_type=\"p:judge\")`\n`fact-check`\n"
    q/.claude-plugin/plugin.json: "{\"name\": \"q\"}"
    q/skills/vote/SKILL.md: "---\nname: vote\ndescription: Does the job.\n---\nAsk your own `judge` agent.\n"
  then: git commit -qm base && git rm -q p/agents/*
  run: steergate-links --staged
  output: |
    p/skills/plan/SKILL.md:5: warning: the subagent `judge` is removed by this change [links/removed-name]
      remove the mention, or restore p/agents/judge.md
    1 file checked: 1 warning

- name: renaming a skill's folder is one command
  files:
    .claude-plugin/plugin.json: "{\"name\": \"kit\"}"
    CLAUDE.md: "| Skill | Use |\n|---|---|\n| `old-plan` | a |\n| `ship` | b |\n\nSee [old-plan](skills/old-plan/SKILL.md).\n"
    skills/old-plan/SKILL.md: "---\nname: old-plan\ndescription: Plans.\n---\nPlan it.\n"
    skills/ship/SKILL.md: "---\nname: ship\ndescription: Does the job.\n---\nFirst use kit:old-plan, not other:old-plan.\n"
  then: git commit -qm base && git mv skills/old-plan skills/plan
  run: steergate check --staged --fix
  output: |
    fixed CLAUDE.md: replaced skills/old-plan/SKILL.md with skills/plan/SKILL.md
    fixed CLAUDE.md: replaced old-plan with plan
    fixed skills/plan/SKILL.md: replaced the name old-plan with plan
    fixed skills/ship/SKILL.md: replaced old-plan with plan
    fixed 5 references in 3 files
      review the changes, then `git add` them
    3 files checked: no findings, 5 fixed
  after: "test \"$(git grep -ho '[a-z:]*old-plan')\" = other:old-plan"
  exit: 1

- name: words that only resemble what a skill loses
  files:
    skills/a/SKILL.md: "---\nname: a\ndescription: Does the job.\n---\nOther skills keep pages in `references/`.\nStart `web-tool` first.\nThen the `web-tool` skill.\n"
    skills/a/references/a.md: "a\n"
    skills/web-tool/SKILL.md: "SKILL"
    p/.claude-plugin/plugin.json: "{\"name\": \"p\"}"
    p/commands/site.md: "Update `docs/index.html`.\n"
    p/docs/index.html: "<p>\n"
  then: git commit -qm base && git rm -rq skills/a/references skills/web-tool && git mv p/docs docs
  run: steergate-links --staged
  output: |
    skills/a/SKILL.md:7: warning: the skill `web-tool` is removed by this change [links/removed-name]
      remove the mention, or restore skills/web-tool/SKILL.md
    1 file checked: 1 warning

- name: a file that is named by the end of its path, if no other file ends so
  files:
    CLAUDE.md: "See `mocks.ts` and `api/mocks.ts`.\nSee `index.ts`, `util.ts` and `moved.ts`.\n"
    skills/a/SKILL.md: "---\nname: a\ndescription: Does the job.\n---\nRestart it with `serve.sh --quiet`.\nEdit your `mocks.ts`.\n"
    skills/a/scripts/serve.sh: "serve\n"
    src/api/mocks.ts: "mocks\n"
    src/api/index.ts: "api\n"
    src/web/index.ts: "web\n"
    src/api/util.ts: "one\n"
    src/web/util.ts: "two\n"
    src/web/moved.ts: "moved\n"
  then: >-
    git commit -qm base && mkdir src/rest && git mv src/api/mocks.ts src/rest/fakes.ts && git mv src/web/moved.ts src &&
    git rm -q src/api/util.ts src/*/index.ts && git mv skills/a/scripts/serve.sh skills/a/scripts/start.sh
  run: steergate-links --staged
  output: |
    CLAUDE.md:1: warning: `api/mocks.ts` names a path that this change renames [links/removed-path]
      write rest/fakes.ts
    CLAUDE.md:1: warning: `mocks.ts` names a path that this change renames [links/removed-path]
      write fakes.ts
    skills/a/SKILL.md:5: warning: `serve.sh` names a path that this change renames [links/removed-path]
      write start.sh
    2 files checked: 3 warnings

- name: a plugin's skill is published, also when its own project links to it
  files:
    .claude-plugin/plugin.json: "{\"name\": \"kit\"}"
    .claude/skills: {link: ../skills}
    skills/audit/SKILL.md: "---\nname: audit\ndescription: Does the job.\n---\nRead `.github/workflows/ci.yml`.\n"
    CLAUDE.md: "Read `.github/workflows/ci.yml`.\n"
    .github/workflows/ci.yml: "on: push\n"
  then: git commit -qm base && git rm -rq .github && git commit -qm remove
  run: steergate-links
  output: |
    CLAUDE.md:1: warning: `.github/workflows/ci.yml` does not exist: an earlier commit removed or renamed .github/workflows/ci.yml [links/stale-path]
      update or remove the mention
    2 files checked: 1 warning

- name: a permission rule follows a renamed skill, and other values stay
  files:
    .claude/settings.json: '{"permissions": {"deny": ["Skill(ship)", "Skill(ship *)", "Skill(other:ship)", "Bash(ship)"]}}'
    .claude/skills/ship/SKILL.md: "---\nname: ship\ndescription: Does the job.\n---\nTag it.\n"
  then: git commit -qm base && git mv .claude/skills/ship .claude/skills/release
  run: steergate check --staged --fix || steergate refs .claude/skills/release && cat .claude/settings.json && echo
  output: |
    fixed .claude/skills/release/SKILL.md: replaced the name ship with release
    fixed .claude/settings.json: replaced ship with release
    fixed 3 references in 2 files
      review the changes, then `git add` them
    2 files checked: no findings, 3 fixed
    .claude/settings.json:1
    {"permissions": {"deny": ["Skill(release)", "Skill(release *)", "Skill(other:ship)", "Bash(ship)"]}}
  after: git add -A && steergate check --strict

- name: permission rules follow a renamed script, in settings and in allowed-tools
  files:
    .claude/settings.json: |
      {"permissions": {
        "allow": ["Bash(./tools/ship.sh:*)", "Bash(bash tools/ship.sh *)", "Bash(tools/ship.sh*)", "Bash(other/ship.sh)",
                  "Bash(\"$CLAUDE_PROJECT_DIR\"/tools/ship.sh --all)", "Bash(sh \"tools/ship.sh\")"],
        "deny": ["Edit(./tools/ship.sh)", "Edit(/tools/ship.sh)", "Edit(tools/**)"]}}
    .claude/commands/ship.md: |
      ---
      allowed-tools:
        - Bash(./tools/ship.sh *)
        - "Bash(tools/ship.sh*)"
      ---
      Ship it.
    .claude/commands/sail.md: "---\nallowed-tools: [Read, \"Bash(sh tools/ship.sh:*)\"]\n---\nSail.\n"
    tools/ship.sh: "echo ship\n"
  then: git commit -qm base && git mv tools bin
  run: steergate check --staged --fix > /dev/null || cat .claude/settings.json .claude/commands/*
  output: |
    {"permissions": {
      "allow": ["Bash(./bin/ship.sh:*)", "Bash(bash bin/ship.sh *)", "Bash(bin/ship.sh*)", "Bash(other/ship.sh)",
                "Bash(\"$CLAUDE_PROJECT_DIR\"/bin/ship.sh --all)", "Bash(sh \"bin/ship.sh\")"],
      "deny": ["Edit(./bin/ship.sh)", "Edit(/bin/ship.sh)", "Edit(bin/**)"]}}
    ---
    allowed-tools: [Read, "Bash(sh bin/ship.sh:*)"]
    ---
    Sail.
    ---
    allowed-tools:
      - Bash(./bin/ship.sh *)
      - "Bash(bin/ship.sh*)"
    ---
    Ship it.
  after: git add -A && steergate check --strict

- name: a permission rule is not rewritten with an escape that JSON would misread
  files:
    .claude/settings.json: '{"permissions": {"allow": ["Bash(./tools/ship.sh:*)", "Bash(./tools/old.sh)"]}}'
    tools/ship.sh: "echo ship\n"
    tools/old.sh: "echo old\n"
  then: git commit -qm base && git mv tools/ship.sh 'tools/ship it.sh' && git rm -q tools/old.sh
  run: steergate check --staged --fix
  output: |
    .claude/settings.json:1: warning: `./tools/ship.sh:*` names a path that this change renames [links/removed-path]
      write ./tools/ship\ it.sh:*
    1 file checked: 1 warning
  after: git diff --quiet

- name: a document that is one link away follows a rename, and a changelog keeps the old name
  files:
    CLAUDE.md: "Read [the guide](docs/guide.md) and [the changes](CHANGELOG.md).\n"
    docs/guide.md: "Run `tools/ship.sh`, not `tools/old.sh`, or use `/ship`.\n\n```sh\n./tools/ship.sh --all\n```\n"
    docs/unlinked.md: &ships "Run `tools/ship.sh`.\n"
    CHANGELOG.md: *ships
    .claude/skills/ship/SKILL.md: SKILL
    tools/ship.sh: "echo ship\n"
    tools/old.sh: "echo old\n"
  then: >-
    git commit -qm base && git mv tools/ship.sh tools/release.sh && git rm -q tools/old.sh
    && git mv .claude/skills/ship .claude/skills/release
  run: steergate check --staged --fix > /dev/null || cat docs/* CHANGELOG.md
  output: |
    Run `tools/release.sh`, not `tools/old.sh`, or use `/release`.

    ```sh
    ./tools/release.sh --all
    ```
    Run `tools/ship.sh`.
    Run `tools/ship.sh`.
  after: git add -A && steergate check --strict

- name: a name that is called the built-in or the old one is not the removed skill's
  files:
    CLAUDE.md: "Use the built-in `deep-plan` subagent.\nThe old `/deep-plan` is gone.\nRun `/deep-plan` on old code.\n"
    .claude/skills/deep-plan/SKILL.md: SKILL
  then: git commit -qm base && git rm -qr .claude/skills/deep-plan
  run: steergate check --staged --quiet
  output: |
    CLAUDE.md:3: warning: the skill `deep-plan` is removed by this change [links/removed-name]
      remove the mention, or restore .claude/skills/deep-plan/SKILL.md
    1 file checked: 1 warning

- name: a removed skill of which a copy stays on a shelf may still be named
  files:
    CLAUDE.md: "Run `/deep-plan`.\nRun `/tidy`.\n"
    .claude/skills/deep-plan/SKILL.md: SKILL
    .claude/skills/tidy/SKILL.md: SKILL
    vendor/.agents/skills/deep-plan/SKILL.md: SKILL
  then: git commit -qm base && git rm -qr .claude/skills
  run: steergate check --staged --quiet
  output: |
    CLAUDE.md:2: warning: the skill `tidy` is removed by this change [links/removed-name]
      remove the mention, or restore .claude/skills/tidy/SKILL.md
    1 file checked: 1 warning

- name: frontmatter that names a skill or a subagent follows its rename, and other keys stay
  files:
    .claude/skills/review/SKILL.md: SKILL
    .claude/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships.\ncontext: fork\nagent: judge\ntags: [judge, review]\n---\nShip it.\n"
    .claude/agents/judge.md: "---\nname: judge\ndescription: Weighs a plan.\nskills: [ship, review]\n---\nWeigh it.\n"
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Takes notes.\nskills:\n  - review\n  - ship\n---\nNote it.\n"
  then: >-
    git commit -qm base && git mv .claude/skills/review .claude/skills/audit &&
    sed -i.bak 's/name: judge/name: referee/' .claude/agents/judge.md && rm .claude/agents/*.bak && git add -u
  run: steergate check --staged --fix
  output: |
    fixed .claude/skills/audit/SKILL.md: replaced the name review with audit
    fixed .claude/skills/ship/SKILL.md: replaced judge with referee
    fixed .claude/agents/clerk.md: replaced review with audit
    fixed .claude/agents/judge.md: replaced review with audit
    fixed 4 references in 4 files
      review the changes, then `git add` them
    4 files checked: no findings, 4 fixed
  after: "grep -qF 'tags: [judge, review]' .claude/skills/ship/SKILL.md"
  exit: 1

- name: a slash command is renamed and another is removed, and a manual's page is no command
  files:
    CLAUDE.md: "Type `/ship`.\nThen `/undo now`.\nSet the state to `ship`, as the agent does.\nOpen `/status`.\n"
    .claude/commands/ship.md: "Tag the commit.\n"
    .claude/commands/undo.md: "Revert the commit.\n"
    manual/commands/status.md: "Prints the state.\n"
  then: git commit -qm base && git mv .claude/commands/ship.md .claude/commands/release.md && git rm -qr .claude/commands/undo.md manual
  run: steergate-links --staged
  output: |
    CLAUDE.md:1: warning: the command `ship` is renamed by this change [links/removed-name]
      write release
    CLAUDE.md:2: warning: the command `undo` is removed by this change [links/removed-name]
      remove the mention, or restore .claude/commands/undo.md
    2 files checked: 2 warnings

- name: a command that becomes a skill keeps its name
  files: {CLAUDE.md: "Type `/ship`.\n", .claude/commands/ship.md: "Tag the commit.\n", draft/ship/SKILL.md: SKILL}
  then: git commit -qm base && git rm -q .claude/commands/ship.md && mkdir -p .claude && git mv draft .claude/skills
  run: steergate-links --staged
  output: |
    1 file checked: no findings

- name: prose that calls a name a skill is reported, and --fix alone leaves it
  files: &prose
    CLAUDE.md: "Invoke the fact-check skill.\nThen fact-check the rest.\nUse your review skill.\nTry the deep-fact-check skill.\n"
    .claude/skills/fact-check/SKILL.md: "---\nname: fact-check\ndescription: Checks.\n---\nCheck it.\n"
    .claude/skills/review/SKILL.md: "---\nname: review\ndescription: Reads.\n---\nRead it.\n"
  then: &renamed git commit -qm base && cd .claude/skills && git mv fact-check verify && git rm -qr review
  run: steergate check --staged --fix
  output: |
    CLAUDE.md:1: warning: the skill `fact-check` is renamed by this change [links/removed-name]
      write verify, or run with --fix --unsafe-fixes
    fixed .claude/skills/verify/SKILL.md: replaced the name fact-check with verify
    fixed 1 reference in 1 file
      review the changes, then `git add` them
    2 files checked: 1 warning, 1 fixed
  after: git diff --quiet CLAUDE.md
  exit: 1

- name: an unsafe fix rewrites that prose
  files: *prose
  then: *renamed
  run: steergate check --staged --fix --unsafe-fixes
  output: |
    fixed .claude/skills/verify/SKILL.md: replaced the name fact-check with verify
    fixed CLAUDE.md: replaced fact-check with verify
    fixed 2 references in 2 files
      review the changes, then `git add` them
    2 files checked: no findings, 2 fixed
  after: "test $(grep -c fact-check CLAUDE.md) = 2"
  exit: 1

- name: a removed script in a hook, in allowed-tools and after a wrapper, but not in another package
  files:
    package.json: '{"scripts": {"lint": "eslint ."}}'
    web/package.json: '{"scripts": {"lint": "eslint ."}}'
    CLAUDE.md: "Run `time npm run lint`.\n"
    .claude/commands/go.md: "---\nallowed-tools: Bash(npm run lint:*)\n---\nGo.\n"
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(npm run lint)"]}, "hooks": {"Stop": [{"hooks": [
        {"type": "command", "command": "cd \"$CLAUDE_PROJECT_DIR\" && npm run lint"},
        {"type": "command", "command": "cd \"$CLAUDE_PROJECT_DIR\"/web && npm run lint"}
      ]}]}}
  then: git commit -qm base && echo '{}' > package.json && git add -u
  run: steergate-links --staged
  output: |
    .claude/commands/go.md:2: warning: this command runs the script `lint`, which this change removes from package.json [links/removed-command]
      update the command, or restore the script `lint`
    .claude/settings.json:2: warning: this command runs the script `lint`, which this change removes from package.json [links/removed-command]
      update the command, or restore the script `lint`
    CLAUDE.md:1: warning: this command runs the script `lint`, which this change removes from package.json [links/removed-command]
      update the command, or restore the script `lint`
    3 files checked: 3 warnings

- name: a renamed folder is fixed at its cd, and what follows the cd stays as it is
  files:
    CLAUDE.md: "```sh\ncd web\npip install -r needs.txt\nnpm run lint\n```\n\nThe `web` build is slow.\n"
    web/needs.txt: "flask\n"
    web/package.json: '{"scripts": {"lint": "eslint ."}}'
  then: git commit -qm base && git mv web site
  run: steergate-links --staged --fix
  output: |
    fixed CLAUDE.md: replaced web with site
    fixed 1 reference in 1 file
      review the changes, then `git add` them
    1 file checked: no findings, 1 fixed
  after: grep -qx 'pip install -r needs.txt' CLAUDE.md
  exit: 1

- name: files that are alike in any folder do not show that a folder was renamed
  files:
    CLAUDE.md: "Use the `old-plan` skill, in `skills/old-plan/`.\n"
    skills/old-plan/SKILL.md: SKILL
    skills/old-plan/LICENSE.txt: "Free to use.\n"
    draft.txt: "---\nname: bake\ndescription: Bakes bread, and nothing else.\n---\nKnead the dough for ten minutes.\n"
  then: >-
    git commit -qm base && mkdir skills/bake && git mv draft.txt skills/bake/SKILL.md &&
    git mv skills/old-plan/LICENSE.txt skills/bake && git rm -qr skills/old-plan
  run: steergate-links --staged
  output: |
    CLAUDE.md:1: warning: the skill `old-plan` is removed by this change [links/removed-name]
      remove the mention, or restore skills/old-plan/SKILL.md
    CLAUDE.md:1: warning: `skills/old-plan/` names a path that this change removes [links/removed-path]
      update or remove the mention
    2 files checked: 2 warnings

- name: a line that tells of the removal, or of an output, stays true
  files:
    CLAUDE.md: |
      The `/ship` command no longer exists.
      It took over from the retired `/ship`, as `docs/ship.md` was removed.
      Save the results to `out/last.json`.
      Type `/ship` for deleted files, and read `docs/ship.md` and `out/last.json`.
      - 2025-03-01: added `docs/ship.md`.
    .claude/commands/ship.md: "Tag the commit.\n"
    docs/ship.md: "Tag it.\n"
    out/last.json: "{}"
  then: git commit -qm base && git rm -qr .claude docs out
  run: steergate-links --staged
  output: |
    CLAUDE.md:4: warning: the command `ship` is removed by this change [links/removed-name]
      remove the mention, or restore .claude/commands/ship.md
    CLAUDE.md:4: warning: `docs/ship.md` names a path that this change removes [links/removed-path]
      update or remove the mention
    CLAUDE.md:4: warning: `out/last.json` names a path that this change removes [links/removed-path]
      update or remove the mention
    1 file checked: 3 warnings

- name: in a skill, a runtime's folder is any project's
  files:
    CLAUDE.md: "Commands are in `.claude/commands/`.\n"
    .claude/skills/teach/SKILL.md: "---\nname: teach\ndescription: Teaches.\n---\nA project keeps commands in `.claude/commands/`.\n"
    .claude/commands/ship.md: "Tag the commit.\n"
  then: git commit -qm base && git rm -qr .claude/commands
  run: steergate-links --staged
  output: |
    CLAUDE.md:1: warning: `.claude/commands/` names a path that this change removes [links/removed-path]
      update or remove the mention
    1 file checked: 1 warning

- name: a name lives on if it is built in, installed from now on or only prefixed, and a skill's records keep it
  files:
    CLAUDE.md: "Type `/status`, `/tidy`, `/ship` or `/undo`.\n"
    .claude/commands/status.md: "Print the state.\n"
    .claude/commands/undo.md: "Revert the commit.\n"
    .claude/skills/tidy/SKILL.md: SKILL
    .claude/skills/ship/SKILL.md: SKILL
    .claude/skills/ship/REVIEW.md: "It once linked to `/undo`.\n"
  then: >-
    git commit -qm base && git rm -qr .claude/commands .claude/skills/tidy && echo .claude/skills/tidy > .gitignore &&
    sed -i.bak 's/name: ship/name: kit:ship/' .claude/skills/ship/SKILL.md && rm .claude/skills/ship/*.bak && git add -A
  run: steergate-links --staged
  output: |
    CLAUDE.md:1: warning: the command `undo` is removed by this change [links/removed-name]
      remove the mention, or restore .claude/commands/undo.md
    2 files checked: 1 warning

- name: a file that is named by the end of its path gets an ending that no other file has
  files: {CLAUDE.md: "See `form.tsx`.\n", src/ui/form.tsx: "form\n", src/index.tsx: "app\n"}
  then: git commit -qm base && mkdir src/ui/form && git mv src/ui/form.tsx src/ui/form/index.tsx
  run: steergate-links --staged
  output: |
    CLAUDE.md:1: warning: `form.tsx` names a path that this change renames [links/removed-path]
      write form/index.tsx
    1 file checked: 1 warning

- name: nor does a page that many skills carry make a new skill the old one
  files: &copied_page
    CLAUDE.md: "Type `/old-plan`.\n"
    skills/old-plan/SKILL.md: SKILL
    skills/old-plan/references/tips.md: "Be brief.\n"
    skills/ship/SKILL.md: SKILL
    skills/ship/references/tips.md: "Be brief.\n"
    draft.txt: "---\nname: bake\ndescription: Bakes bread, and nothing else.\n---\nKnead the dough for ten minutes.\n"
  then: &replace_skill >-
    git commit -qm base && mkdir skills/bake && git mv draft.txt skills/bake/SKILL.md &&
    git mv skills/old-plan/references skills/bake && git rm -qr skills/old-plan
  run: steergate-links --staged
  output: |
    CLAUDE.md:1: warning: the skill `old-plan` is removed by this change [links/removed-name]
      remove the mention, or restore skills/old-plan/SKILL.md
    3 files checked: 1 warning

- name: a page of its own does show where a rewritten skill went
  files: {<<: *copied_page, skills/ship/references/tips.md: "Tag first.\n"}
  then: *replace_skill
  run: steergate-links --staged
  output: |
    CLAUDE.md:1: warning: the skill `old-plan` is renamed by this change [links/removed-name]
      write bake
    3 files checked: 1 warning

- name: a line that gives the new path too tells of the move
  files:
    CLAUDE.md: "`lib/core/` will become `src/core/`.\nStart in `lib/core/`.\n"
    lib/core/a.py: "pass\n"
  then: git commit -qm base && git mv lib src
  run: steergate-links --staged
  output: |
    CLAUDE.md:2: warning: `lib/core/` names a path that this change renames [links/removed-path]
      write src/core/
    1 file checked: 1 warning

- name: a removed skill had the name of its plugin and of a program, which stay
  files:
    .claude-plugin/plugin.json: '{"name": "my-tool"}'
    CLAUDE.md: |
      `my-tool` is a program with one skill.
      ```sh
      my-tool skill list
      ```
      Read the `my-tool` skill first.
    skills/my-tool/SKILL.md: SKILL
  then: git commit -qm base && git rm -qr skills
  run: steergate-links --staged
  output: |
    CLAUDE.md:5: warning: the skill `my-tool` is removed by this change [links/removed-name]
      remove the mention, or restore skills/my-tool/SKILL.md
    1 file checked: 1 warning

- name: a skill's subagent that is rewritten in another skill is still there
  files:
    CLAUDE.md: "Ask the `judge` subagent, and then the `clerk` subagent.\n"
    skills/plan/SKILL.md: SKILL
    skills/ship/SKILL.md: SKILL
    skills/plan/agents/judge.md: "---\nname: judge\ndescription: Weighs a plan.\n---\n"
    skills/plan/agents/clerk.md: "---\nname: clerk\ndescription: Takes notes.\n---\n"
    draft.txt: "---\nname: judge\ndescription: Decides whether a release may go out.\n---\nRead each commit since the last tag.\n"
  then: >-
    git commit -qm base && mkdir skills/ship/agents && git mv draft.txt skills/ship/agents/judge.md &&
    git rm -qr skills/plan/agents
  run: steergate-links --staged
  output: |
    CLAUDE.md:1: warning: the subagent `clerk` is removed by this change [links/removed-name]
      remove the mention, or restore skills/plan/agents/clerk.md
    2 files checked: 1 warning

- name: a subagent that becomes a template is generated, and one that becomes a backup is gone
  files:
    CLAUDE.md: "Ask the `judge` subagent, and then the `clerk` subagent.\n"
    .claude/agents/judge.md: "---\nname: judge\ndescription: Weighs a plan.\n---\n"
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Takes notes.\n---\n"
  then: git commit -qm base && cd .claude/agents && git mv judge.md judge.md.tmpl && git mv clerk.md clerk.md.bak
  run: steergate-links --staged
  output: |
    CLAUDE.md:1: warning: the subagent `clerk` is removed by this change [links/removed-name]
      remove the mention, or restore .claude/agents/clerk.md
    1 file checked: 1 warning

- name: one rescued file does not rename a folder, but it does where no more than half of the files are deleted
  files:
    CLAUDE.md: "Parsers are in `pkg/yaml/`.\nViews are in `pkg/view/`.\n"
    pkg/yaml/decode.go: "decode\n"
    pkg/yaml/encode.go: "encode\n"
    pkg/yaml/policy.go: "policy\n"
    pkg/view/list.go: "list\n"
    pkg/view/old.go: "old\n"
  then: >-
    git commit -qm base && mkdir api ui && git mv pkg/yaml/policy.go api && git mv pkg/view/list.go ui && git rm -qr pkg
  run: steergate-links --staged
  output: |
    CLAUDE.md:1: warning: `pkg/yaml/` names a path that this change removes [links/removed-path]
      update or remove the mention
    CLAUDE.md:2: warning: `pkg/view/` names a path that this change renames [links/removed-path]
      write ui/
    1 file checked: 2 warnings

- name: a file that is ignored and kept as an example keeps its name, and one that is only renamed so does not
  files:
    CLAUDE.md: "Edit `conf/local.toml`.\nEdit `conf/team.toml`.\n"
    conf/local.toml: "local = 1\n"
    conf/team.toml: "team = 1\n"
  then: >-
    git commit -qm base && git mv conf/local.toml conf/local.toml.example && git mv conf/team.toml conf/team.toml.example &&
    echo local.toml > .gitignore && git add .gitignore
  run: steergate-links --staged
  output: |
    CLAUDE.md:2: warning: `conf/team.toml` names a path that this change renames [links/removed-path]
      did you mean conf/team.toml.example? If each user makes conf/team.toml, add it to .gitignore
    1 file checked: 1 warning

- name: a command that is renamed into another plugin takes that plugin's name
  files:
    CLAUDE.md: "Type `/git:flow-status`, then `/git:flow-end`.\n"
    git/.claude-plugin/plugin.json: '{"name": "git"}'
    git/commands/flow-status.md: "Show the branches.\n"
    git/commands/flow-end.md: "Merge the branch.\n"
    flow/.claude-plugin/plugin.json: '{"name": "flow"}'
    flow/commands/start.md: "Start one.\n"
  then: >-
    git commit -qm base && git mv git/commands/flow-status.md flow/commands/status.md &&
    git mv git/commands/flow-end.md git/commands/end.md
  run: steergate-links --staged --fix
  output: |
    fixed CLAUDE.md: replaced flow-end with end
    fixed CLAUDE.md: replaced git:flow-status with flow:status
    fixed 2 references in 1 file
      review the changes, then `git add` them
    3 files checked: no findings, 2 fixed
  after: "grep -qxF 'Type `/flow:status`, then `/git:end`.' CLAUDE.md"
  exit: 1

- name: a project's skill runs a script, and neither it nor its project has any
  files:
    .claude/skills/a/SKILL.md: &runs "---\nname: a\ndescription: Does the job.\n---\n```sh\npython scripts/go.py\n```\nUse paths in the form `scripts/deploy.py`.\n"
    skills/a/SKILL.md: *runs
    api/.claude/skills/a/SKILL.md: *runs
    api/scripts/build.py: "pass\n"
  run: steergate-links
  output: |
    .claude/skills/a/SKILL.md:6: warning: `scripts/go.py` is not in the skill (there is no .claude/skills/a/scripts/go.py) [links/missing-bundled-file]
      add .claude/skills/a/scripts/go.py, or remove the mention
    3 files checked: 1 warning

- name: a published skill's only script is untracked
  files: {skills/a/SKILL.md: *runs}
  then: mkdir skills/a/scripts && echo pass > skills/a/scripts/go.py
  run: steergate-links --staged
  output: |
    skills/a/SKILL.md:6: warning: `scripts/go.py` names a file that git does not track [links/missing-bundled-file]
      git add skills/a/scripts/go.py
    1 file checked: 1 warning

- name: the change removes a published skill's only script
  files: {skills/a/SKILL.md: *runs, skills/a/scripts/go.py: "pass\n"}
  then: git commit -qm base && git rm -qr skills/a/scripts
  run: steergate-links --staged
  output: |
    skills/a/SKILL.md:6: warning: `scripts/go.py` names a path that this change removes [links/removed-path]
      update or remove the mention
    1 file checked: 1 warning

- name: a removed skill is named in any column of skills, and not in a column of tools
  files:
    CLAUDE.md: "| Task | Skill | Tool |\n|---|---|---|\n| Release | `ship` | git |\n| Package | none | `ship` |\n"
    .claude/skills/ship/SKILL.md: SKILL
  then: git commit -qm start && git rm -rq .claude/skills/ship
  run: steergate check --staged
  output: |
    CLAUDE.md:3: warning: the skill `ship` is removed by this change [links/removed-name]
      remove the mention, or restore .claude/skills/ship/SKILL.md
    1 file checked: 1 warning
