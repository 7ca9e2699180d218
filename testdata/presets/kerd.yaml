# Paths that start with ../vault lie outside the repository.
sound:
  README.md: "# Acme\n\nRun `/switch`, then build.sh.\n"
  CLAUDE.md: "Run `/kerd:tidy`. Its files are in skills/tidy/ and `docs/tidy-report.md`.\n"
  CONTEXT.md: "# Context\n"
  TODO.md: "# TODO\n\n## Now\n\n## Backlog\n"
  LICENSE: "Terms.\n"
  build.sh: "true\n"
  docs/playbook.md: "# Playbook\n\nshakh was renamed to switch.\n"
  docs/first-note.md: "a\n"
  docs/second-note.md: "a\n"
  docs/GLOSSARY.md: "a\n"
  kivna/sessions/2026-01-02.md: "Ran /sotu.\n"
  kivna/vault.json: '{"vault": "../vault", "folder": "acme", "name": "Acme Tools", "work_notes": true}'
  skills/tidy/SKILL.md: SKILL
  hooks/hooks.json: &wiring '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "bash ${CLAUDE_PLUGIN_ROOT}/hooks/stop.sh"}]}]}}'
  .gitignore: "kivna/input/\nkivna/output/*\n.DS_Store\n"
  ../vault/acme/Acme Tools.md: "[[Acme Tools Status]], [[people/Team]] and [[Acme Pricing|prices]]\n"
  ../vault/acme/Acme Tools Status.md: "## 2026-01-02\n"
  ../vault/acme/Acme Tools Weekly.md: "## 2026-01-02\n\n## 2026-01-09\n"
  ../vault/acme/Acme Pricing.md: "a\n"
  ../vault/acme/clients/Globex/Globex Notes.md: "a\n"
  ../vault/people/Team.md: "a\n"
  ../vault/people/README.md: "a\n"

cases:
  - name: no sessions folder
    then: git rm -qrf kivna/sessions
    finds: ["1: error layout/missing-path kivna/sessions"]
  - name: a repository from before the split
    files: {CONTEXT.md: null}
    append: {TODO.md: "## Current Session (Friday)\n### Context\n## Older Sessions\n"}
    finds:
      - "2: warning layout/missing-path CONTEXT.md"
      - "2: warning layout/unexpected-section TODO.md:6"
      - "2: warning layout/unexpected-section TODO.md:7"
      - "2: warning layout/unexpected-section TODO.md:8"
  - name: no vault is opted in
    files: {kivna/vault.json: null}
    finds: ["3: info layout/absent-optional kivna/vault.json"]
  - name: vault.json does not parse
    files: {kivna/vault.json: "{"}
    finds: ["3: error records/unparsed kivna/vault.json:1"]
  - name: vault.json has no name
    files: {kivna/vault.json: '{"vault": "../vault", "folder": "acme"}'}
    finds: ["3: error records/missing-field kivna/vault.json:1"]
  - name: the vault is not on this machine
    then: rm -r ../vault
    finds: ["3: error layout/missing-path kivna/vault.json"]
  - name: a machine without the vault opts out
    files: {.steergate.yaml: "vars: {vault: []}\n"}
    then: rm -r ../vault
  - name: the vault is here, without the project's folder
    then: rm -r ../vault/acme
    finds: ["3: error layout/missing-path ../vault/acme"]
  - name: a gap in the spine
    files: {../vault/acme/Acme Tools Weekly.md: null}
    finds: ["3: error layout/missing-path ../vault/acme/Acme Tools Weekly.md"]
  - name: what does not belong in a vault, each once
    files:
      ../vault/acme/sessions/2026-01-02.md: "## 2026-01-02\n## 2026-01-03\n"
      ../vault/acme/Acme Tools Log.md: "## 2026-01-02\n## 2026-01-03\n"
      ../vault/acme/README.md: {link: ../../repo/README.md}
      ../vault/acme/Acme Playbook.md: {link: ../../repo/docs/playbook.md}
      ../vault/acme/Decisions.md: "a\n"
    then: mkdir ../vault/acme/sessions-of-record
    finds:
      - "3: error layout/forbidden-path ../vault/acme/sessions"
      - "3: error layout/forbidden-path ../vault/acme/sessions-of-record"
      - "3: error layout/forbidden-path ../vault/acme/Acme Tools Log.md"
      - "3: error layout/forbidden-path ../vault/acme/README.md"
      - "3: error layout/symlink ../vault/acme/Acme Playbook.md"
      - "3: error layout/naming ../vault/acme/Decisions.md"
  - name: an append-only page, and a dead link in the map
    append: {../vault/acme/Acme Tools Status.md: "## 2026-01-03 10:00\n## 2026-01-04\n", ../vault/acme/Acme Tools.md: "[[Acme Gone]]\n"}
    finds:
      - "3: error content/forbidden-pattern ../vault/acme/Acme Tools Status.md:2"
      - "3: error wikilinks/missing-page ../vault/acme/Acme Tools.md:2"
  - name: deprecated paths
    files: {.slainte: "a\n", commands/a.md: "a\n", commands/b.md: "a\n", docs/commands/a.md: "a\n"}
    finds: ["4: warning layout/forbidden-path .slainte", "4: warning layout/forbidden-path commands"]
  - name: names that stand out
    files: {docs/third_note.md: "a\n", docs/Setup.md: "a\n"}
    finds: ["5: warning layout/naming docs/third_note.md", "5: warning layout/naming docs/Setup.md"]
  - name: folders that are left out, and languages with their own conventions
    files: {src/a-b.sh: "", src/c_d.py: "", src/App.tsx: "", src/index.tsx: "", docs/plans/a-b.md: "", docs/plans/c-d.md: "", docs/plans/E_f.md: ""}
  - name: a stray file and an orphan
    files: {shot.png: "a", scratch.txt: "a\n"}
    finds: ["6: warning layout/forbidden-path shot.png", "6: warning layout/orphan scratch.txt"]
  - name: untouched for 60 days
    then: GIT_AUTHOR_DATE=2025-11-11T12:00:00Z git commit -qm old
    finds: ["6: warning layout/stale-file LICENSE", "6: warning layout/stale-file build.sh"]
  - name: untouched for 59 days
    then: GIT_AUTHOR_DATE=2025-11-11T12:00:01Z git commit -qm old
  - name: ages in a shallow clone
    then: git commit -qm a && git rev-parse HEAD > .git/shallow
    finds: ["6: info layout/unverifiable ."]
  - name: an ignore rule is missing
    files: {.gitignore: "kivna/input/\n# kivna/output/\n.DS_Store\n"}
    finds: ["7: warning layout/not-ignored .gitignore"]
  - name: untracked files suggest a rule
    then: mkdir dist && echo a > dist/a.js
    finds: ["7: info layout/untracked dist/a.js"]
  - name: Kerd's commands need their prefix, and the project's own do not
    append: {CLAUDE.md: "Run /tidy.\nThen `/switch out`.\n"}
    finds: ["8: warning content/forbidden-pattern CLAUDE.md:3"]
  - name: an old name, and a name that differs from its folder
    files: {skills/tidy/SKILL.md: "---\nname: neat\ndescription: Runs after sotu.\n---\n"}
    finds: ["8: warning records/invalid-field skills/tidy/SKILL.md:2", "8: warning content/forbidden-pattern skills/tidy/SKILL.md:3"]
  - name: a counter-example that is silenced
    append: {CLAUDE.md: "\n<!-- steergate-ignore content -->\nNever write /switch.\n"}
  - name: a hook wired by hand
    files: {.claude/settings.local.json: *wiring}
    finds: ["9: warning manifests/stale-hook .claude/settings.local.json:1"]
  - name: a local Kerd path is stale only in Kerd itself
    files: {.claude/settings.local.json: &local '{"hooks": {"Stop": [{"hooks": [{"command": "/src/Kerd/hooks/stop.sh"}]}]}}'}
  - name: a local Kerd path in Kerd itself
    files: {.claude/settings.local.json: *local, .claude-plugin/plugin.json: '{"name": "kerd"}'}
    finds: ["9: warning manifests/stale-hook .claude/settings.local.json:1"]
  - name: neither CONTEXT.md nor TODO.md
    files: {CONTEXT.md: null, TODO.md: null}
    finds: ["2: error layout/missing-path CONTEXT.md", "2: error layout/missing-path TODO.md"]
  - name: session history under other names, and a generic name in a subfolder
    files:
      ../vault/acme/Work Sessions/a.md: "a\n"
      ../vault/acme/record/2026-01-02.md: "a\n"
      ../vault/acme/catalogs/Acme Parts.md: "a\n"
      ../vault/acme/notes/Notes.md: "a\n"
    finds:
      - "3: error layout/forbidden-path ../vault/acme/Work Sessions"
      - "3: error layout/forbidden-path ../vault/acme/record"
      - "3: error layout/naming ../vault/acme/notes/Notes.md"
  - name: a bare link in the map does not resolve in another project's folder
    append: {../vault/acme/Acme Tools.md: "[[Team]] and [[globex notes#Top]]\n"}
    finds: ["3: error wikilinks/missing-page ../vault/acme/Acme Tools.md:2"]
  - name: mixed names without a majority
    files: {guide/Setup.md: "", guide/config.md: "", notes/a-b.md: "", notes/c_d.md: "", notes/e f.txt: ""}
    finds: ["5: warning layout/naming guide/Setup.md", "5: warning layout/naming notes/c_d.md", "5: warning layout/naming notes/e f.txt"]
  - name: ignored strays count, except in kivna/input and in a tool's own folder
    files: {docs/.DS_Store: "a", run.log: "a", out/build.log: "a", kivna/input/shot.png: "a"}
    append: {.gitignore: "*.log\nout/\n"}
    finds: ["6: warning layout/forbidden-path docs/.DS_Store", "6: warning layout/forbidden-path run.log"]
  - name: untracked files of one kind, and a whole untracked folder, suggest rules, but new work does not
    then: mkdir target cache && touch target/{a,b}.class cache/{1,2,3} docs/{x,y,z}.md docs/{one,two}.sh
    finds: ["7: info layout/untracked target/a.class", "7: info layout/untracked cache/1"]
  - name: words near a bare command or an old name do not excuse it
    append:
      CLAUDE.md: |
        Run `/switch out`, and prefix the commit with docs.
        Run `/kerd:sotu` to see what was changed.
        The order is tend → sotu → kivna.
        Since 1.2.3, run seach before removed files are pruned.
    finds:
      - "8: warning content/forbidden-pattern CLAUDE.md:2"
      - "8: warning content/forbidden-pattern CLAUDE.md:3"
      - "8: warning content/forbidden-pattern CLAUDE.md:4"
      - "8: warning content/forbidden-pattern CLAUDE.md:5"
  - name: counterexamples, renames and history are not instructions
    append:
      CLAUDE.md: |
        Write `/kerd:switch`, not `/switch`.
        `sotu` → `slainte`
        We renamed switch back from shakh.
        The deprecated skill names (`sotu`, `seach`) must go.
        - v0.11.0: faster sotu.
        ## Changelog
        Added seach.
  - name: in Kerd itself, every skill takes the prefix
    files: {.claude-plugin/plugin.json: '{"name": "kerd"}'}
    append: {CLAUDE.md: "Run /tidy.\n"}
    finds: ["8: warning content/forbidden-pattern CLAUDE.md:2"]
  - name: strays count among fixtures too, but not among installed packages
    files: {fixtures/.DS_Store: "a", fixtures/run.log: "a", node_modules/a/.DS_Store: "a"}
    finds: ["6: warning layout/forbidden-path fixtures/.DS_Store", "6: warning layout/forbidden-path fixtures/run.log"]
  - name: a hidden symlink and a dated session file in the vault, but not a page about sessions
    files:
      ../vault/acme/.repo: {link: ../../repo}
      ../vault/acme/.DS_Store: "a"
      ../vault/acme/Acme Session 2026-01-02.md: "a\n"
      ../vault/acme/Acme Session Design.md: "a\n"
    finds:
      - "3: error layout/symlink ../vault/acme/.repo"
      - "3: error layout/forbidden-path ../vault/acme/Acme Session 2026-01-02.md"
  - name: a client's folder lends its name as a prefix, but not as the whole name
    files: {../vault/acme/work/notes/Notes.md: "a\n", ../vault/acme/bolt-inc/Bolt Inc Engagement.md: "a\n"}
    finds: ["3: error layout/naming ../vault/acme/work/notes/Notes.md"]
  - name: names are compared among templates too
    files: {templates/a-b.md: "", templates/c_d.md: ""}
    finds: ["5: warning layout/naming templates/c_d.md"]
  - name: an untracked orphan, but not an ignored one
    append: {.gitignore: "mine.txt\n"}
    then: touch scratch.txt mine.txt
    finds: ["6: warning layout/orphan scratch.txt"]
  - name: an image that a file uses is no stray
    files: {docs/my logo.png: "a", docs/icon.png: "a", docs/logo.png: "a"}
    append: {README.md: "![Acme](docs/my%20logo.png) <img src='docs/icon.png'>\n"}
    finds: ["6: warning layout/forbidden-path docs/logo.png"]
