sound:
  AGENTS.md: |
    # Kit

    `vibekit` is a 2-skill plugin, inspired by caveman.

    ## The skills

    | Skill | Responsibility |
    |---|---|
    | `using-vibekit` | Primes, then `make`. |
    | `tidy` | Cleans. |
  CLAUDE.md: "@AGENTS.md\n"
  GEMINI.md: "@./skills/using-vibekit/SKILL.md\n@./skills/tidy/SKILL.md\n"
  skills/using-vibekit/SKILL.md: SKILL
  skills/tidy/SKILL.md: SKILL
  skills/_authoring/peg-cheatsheet.md: "Notes.\n"
  skills/_authoring/karpathy-principles.md: |
    ## Injection map (by principle)

    | Principle | Enforcing skills (ordered) | Mechanism |
    |---|---|---|
    | 1. Be brief | `tidy` → `using-vibekit` | a `note` clause |
  .claude-plugin/plugin.json: &manifest '{"name": "vibekit", "description": "A kit.", "version": "1.0.0"}'
  .claude-plugin/marketplace.json: "{}"
  .codex-plugin/plugin.json: *manifest
  .pi-plugin/plugin.json: *manifest
  gemini-extension.json: *manifest
  .opencode/plugins/vibekit.js: "// entry\n"
  package.json: '{"pi": {"skills": [], "prompts": [], "extensions": []}}'
  .pi-plugin/extensions/vibekit-prime.ts: "// reads skills/using-vibekit/SKILL.md\n"
  commands/vibe.md: &stages "`[1/7]` `[2/7]` `[3/7]` `[4/7]` `[5/7]` `[6/7]` `[7/7]`\n"
  .pi-plugin/prompts/vibe.md: *stages
  hooks/session-start: "true\n"
  .gitignore: "external/\n"
  external/notes.md: "Notes.\n"
  docs/specs/.gitkeep: ""
  docs/plans/.gitkeep: ""
  docs/reviews/.gitkeep: ""
  docs/verifications/.gitkeep: ""
  .vibekit/memory/INDEX.md: "# Memory\n\n- [[older]] — in our words\n- [[newer]] — Newer\n"
  .vibekit/memory/log.md: "2026-01-02 wrote newer\n"
  .vibekit/memory/older.md: "---\nkey: older\ntype: decision\nscope: repo\ncreated: 2026-01-02\nupdated: 2026-01-02\nconfidence: high\n---\n"
  .vibekit/memory/newer.md: "---\nkey: newer\ntitle: Newer\ntype: pattern\nscope: repo\ntags: [a]\nstatus: active\ncreated: 2026-01-02\nupdated: 2026-01-02\nconfidence: low\n---\nSee [[older]].\n"
  .vibekit/wiki/index.md: "- [Start](start.md)\n"
  .vibekit/wiki/log.md: ""
  .vibekit/wiki/start.md: "---\ntitle: Start\nslug: start\ncategory: reference\ntags: []\ncreated: 2026-01-02\nupdated: 2026-01-02\nstatus: active\n---\nWrite `[[slug]]`, as in [[start]].\n"
  .vibekit/notepad.md: |
    ## Priority Context
    - [2025-01-01T09:30Z] hold the release
    ## Working Memory
    - [2026-01-03T12:00Z] exactly a week old
    ## Manual
    - [2025-01-01T09:30Z] mine

cases:
  - name: a skill folder without SKILL.md
    files: {skills/tidy/SKILL.md: null, skills/tidy/notes.md: "Notes.\n"}
    finds: ["C1: error layout/missing-path skills/tidy/SKILL.md"]
  - name: frontmatter that does not parse
    files: {skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Use when: messy\n---\n"}
    finds: ["C1: error records/unparsed skills/tidy/SKILL.md:3"]
  - name: no description, and another name
    files: {skills/tidy/SKILL.md: "---\nname: neat\n---\n"}
    finds: ["C1: error records/missing-field skills/tidy/SKILL.md:1", "C1: warning records/invalid-field skills/tidy/SKILL.md:2"]
  - name: a second copy of the skills is not counted
    files: {plugins/vibekit/skills/other/SKILL.md: SKILL, skills/README.md: "Ours.\n"}
  - name: a new skill that nothing registers
    files: {skills/extra/SKILL.md: SKILL}
    finds: ["C2: warning registry/unlisted skills/extra", "C2: warning registry/unlisted skills/extra", "C8: warning registry/wrong-count AGENTS.md:3"]
  - name: an import of a skill that is gone
    append: {GEMINI.md: "@./skills/gone/SKILL.md\n"}
    finds: ["C2: warning registry/unknown-entry GEMINI.md:3"]
  - name: a row for a skill that is gone
    append: {AGENTS.md: "| `gone` | Was here. |\n"}
    finds: ["C2: warning registry/unknown-entry AGENTS.md:11"]
  - name: another table's header only starts with Skill
    append: {AGENTS.md: "\n| Runtime | Skills folder |\n|---|---|\n| pi | `skills` |\n"}
  - name: an ignored GEMINI.md is still compared
    files: {GEMINI.md: "@./skills/tidy/SKILL.md\n", .gitignore: "external/\nGEMINI.md\n"}
    finds: ["C2: warning registry/unlisted skills/using-vibekit"]
  - name: a list that cannot be read is one finding
    files: {GEMINI.md: {text: "café\n", encoding: latin-1}}
    finds: ["C2: error file/not-utf8 GEMINI.md"]
  - name: the per-user files are optional
    files: {CLAUDE.md: null, GEMINI.md: null}
    finds: ["C3: info layout/absent-optional CLAUDE.md", "C3: info layout/absent-optional GEMINI.md"]
  - name: a manifest is missing
    files: {gemini-extension.json: null}
    finds: ["C3: error layout/missing-path gemini-extension.json"]
  - name: a docs folder is missing
    then: git rm -qrf docs/plans
    finds: ["C4: warning layout/missing-path docs/plans"]
  - name: an empty docs folder will do
    then: git rm -qrf docs/plans && mkdir docs/plans
  - name: no store at all
    then: git rm -qrf .vibekit
  - name: a missing index is one finding
    files: {.vibekit/memory/INDEX.md: null}
    finds: ["C5: warning registry/index-drift .vibekit/memory/INDEX.md"]
  - name: an index row for no file
    append: {.vibekit/wiki/index.md: "- [Gone](gone.md)\n"}
    finds: ["C5: warning registry/index-drift .vibekit/wiki/index.md:2"]
  - name: remarks and a link to the log are no rows
    append: {.vibekit/wiki/index.md: "- note: keep it short\n- [Log](log.md)\n"}
  - name: rows under the title of a group
    files: {.vibekit/memory/INDEX.md: "- decisions\n  - [[older]]\n- Patterns\n  - [[newer]]\n"}
  - name: a memory entry needs its scope, whatever else it has
    replace: {.vibekit/memory/newer.md: ["scope: repo\n", ""]}
    finds: ["C5: warning records/missing-field .vibekit/memory/newer.md:1"]
  - name: a field may have any value
    replace: {.vibekit/memory/older.md: [decision, hunch], .vibekit/wiki/start.md: [active, draft]}
  - name: a broken cross-link, and no log
    files: {.vibekit/wiki/log.md: null}
    append: {.vibekit/wiki/start.md: "See [[nowhere]].\n"}
    finds: ["C5: warning layout/missing-path .vibekit/wiki/log.md", "C5: warning wikilinks/missing-page .vibekit/wiki/start.md:11"]
  - name: 500 characters of priority context
    files: {.vibekit/notepad.md: {text: "## Priority Context\n\n", repeat: é, times: 500, end: "\n\n## Working Memory\n## Manual\n"}}
  - name: 501 characters, an old entry and a missing section
    files: {.vibekit/notepad.md: {text: "## Priority Context\n", repeat: é, times: 501, end: "\n## Working Memory\n- [2026-01-03T11:59Z] old\n"}}
    finds:
      - "C5: warning layout/missing-section .vibekit/notepad.md"
      - "C5: warning layout/section-size .vibekit/notepad.md:1"
      - "C5: warning layout/expired-entry .vibekit/notepad.md:4"
  - name: an authoring file is missing
    files: {skills/_authoring/peg-cheatsheet.md: null}
    finds: ["C6: error layout/missing-path skills/_authoring/peg-cheatsheet.md"]
  - name: a principle enforced by no skill
    append: {skills/_authoring/karpathy-principles.md: "| 2. Check | `tidy` → `gone` | none |\n"}
    finds: ["C6: warning registry/unknown-entry skills/_authoring/karpathy-principles.md:6"]
  - name: external is not ignored
    files: {.gitignore: ""}
    finds: ["C7: warning layout/not-ignored .gitignore"]
  - name: external is absent, though ignored
    then: rm -r external
    finds: ["C7: warning layout/missing-path external"]
  - name: CLAUDE.md names one reference that is there and one that is not
    files: {external/caveman/README.md: "Notes.\n"}
    append: {CLAUDE.md: "See caveman and superpowers.\n"}
    finds: ["C7: warning layout/missing-path external/superpowers"]
  - name: a wrong count over two lines
    append: {AGENTS.md: "\nIt is an\n8-skill plugin.\n"}
    finds: ["C8: warning registry/wrong-count AGENTS.md:12"]
  - name: an untracked file among the hooks
    then: echo x > hooks/scratch.txt
    finds: ["C9: warning layout/untracked hooks/scratch.txt"]
  - name: no git repository
    then: rm -rf .git
    finds: ["C10: error layout/no-repository ."]
  - name: pi's manifest has no version
    files: {.pi-plugin/plugin.json: '{"name": "vibekit", "description": "A kit."}'}
    finds: ["C11: error records/missing-field .pi-plugin/plugin.json:1"]
  - name: no pi key is one finding
    files: {package.json: "{}"}
    finds: ["C11: error records/missing-field package.json:1"]
  - name: package.json does not parse
    files: {package.json: '{"pi": {'}
    finds: ["C11: error records/unparsed package.json:1"]
  - name: a pi key lacks a list
    files: {package.json: '{"pi": {"skills": [], "prompts": []}}'}
    finds: ["C11: warning records/missing-field package.json:1"]
  - name: the extension is missing
    files: {.pi-plugin/extensions/vibekit-prime.ts: null}
    finds: ["C12: error layout/missing-path .pi-plugin/extensions/vibekit-prime.ts"]
  - name: the extension reads another file
    files: {.pi-plugin/extensions/vibekit-prime.ts: "// reads prime.md\n"}
    finds: ["C12: warning content/missing-pattern .pi-plugin/extensions/vibekit-prime.ts"]
  - name: a twin is missing
    files: {commands/vibe.md: null}
    finds: ["C13: error parity/missing-file commands/vibe.md"]
  - name: a twin lacks stages
    files: {commands/vibe.md: "[1/7]\n"}
    finds: ["C13: warning parity/missing-token commands/vibe.md"]
  - name: an eighth stage of seven
    append: {commands/vibe.md: "[8/7]\n"}
    finds: ["C13: warning content/forbidden-pattern commands/vibe.md:2"]
  - name: a skill folder named templates is a skill
    files: {skills/templates/letter.md: "Dear all\n"}
    finds:
      - "C1: error layout/missing-path skills/templates/SKILL.md"
      - "C2: warning registry/unlisted skills/templates"
      - "C2: warning registry/unlisted skills/templates"
      - "C8: warning registry/wrong-count AGENTS.md:3"
  - name: the skill table is under another heading, with the skill in its second column
    files: {AGENTS.md: "A 2-skill plugin.\n\n## Triggers\n\n| When | Skill |\n|---|---|\n| a mess | `tidy` |\n| first | using-vibekit |\n"}
  - name: the skill table has no column headed Skill
    files: {AGENTS.md: "| Name | Next |\n|---|---|\n| `tidy` | `make` |\n| `using-vibekit` | `npm` |\n| `gone` | `tidy` |\n\nA 2-skill plugin.\n"}
    finds: ["C2: warning registry/unknown-entry AGENTS.md:5"]
  - name: AGENTS.md refers to a missing skill by its path
    append: {AGENTS.md: "\nRead skills/gone/SKILL.md and skills/tidy/SKILL.md, not skills/<name>/SKILL.md.\n"}
    finds: ["C2: warning registry/unknown-entry AGENTS.md:12"]
  - name: no AGENTS.md
    files: {AGENTS.md: null}
    finds: ["C2: error layout/missing-path AGENTS.md", "C3: error layout/missing-path AGENTS.md"]
  - name: no injection map
    files: {skills/_authoring/karpathy-principles.md: "Be brief.\n"}
    finds: ["C6: warning layout/missing-section skills/_authoring/karpathy-principles.md"]
  - name: the Manual heading is one level too deep
    replace: {.vibekit/notepad.md: ["## Manual", "### Manual"]}
    finds: ["C5: warning layout/missing-section .vibekit/notepad.md:5"]
  - name: an ignored file and a committed artifact among the hooks
    files: {.gitignore: "external/\n*.out\n", hooks/run.out: "x\n", hooks/start.bak: "x\n"}
    finds: ["C9: warning layout/untracked hooks/run.out", "C9: warning layout/forbidden-path hooks/start.bak"]
  - name: a skill's frontmatter must be YAML
    files: {skills/tidy/SKILL.md: "+++\nname = 'tidy'\ndescription = 'Tidies.'\n+++\n"}
    finds: ["C1: error records/unparsed skills/tidy/SKILL.md:1"]
  - name: a skill that git ignores is one person's own
    files: {.gitignore: "external/\nskills/mine/\n", skills/mine/SKILL.md: SKILL}
  - name: a wrong count in words
    replace: {AGENTS.md: [2-skill, three-skill]}
    finds: ["C8: warning registry/wrong-count AGENTS.md:3"]
  - name: a right count in words, and the end of a longer number
    replace: {AGENTS.md: ["2-skill plugin", "two-skill plugin, and no twenty-one-skill plugin"]}
  - name: an excluded skill still exists
    files: {.steergate.yaml: "exclude: [skills/tidy/]\n", skills/tidy/SKILL.md: "Not checked.\n"}
  - name: no count
    replace: {AGENTS.md: [2-skill, small]}
    finds: ["C8: warning content/missing-pattern AGENTS.md"]
  - name: a step without backticks in a chain of skills, but not a remark
    append: {skills/_authoring/karpathy-principles.md: "| 2. Check | gone → `tidy` | none |\n| 3. Ask | `tidy`, mostly | none |\n"}
    finds: ["C6: warning registry/unknown-entry skills/_authoring/karpathy-principles.md:6"]
  - name: references that were committed in spite of the ignore rule
    then: git add -f external
    finds: ["C7: warning layout/not-ignored external/notes.md"]
  - name: a placeholder that the ignore rule leaves out
    files: {.gitignore: "external/*\n!external/.gitkeep\n", external/.gitkeep: ""}
  - name: an untracked artifact among the hooks is one finding
    then: touch hooks/start.bak
    finds: ["C9: warning layout/untracked hooks/start.bak"]
  - name: a later count of another plugin's skills, but not of its own
    append: {AGENTS.md: "\n`superpowers` is a 14-skill plugin.\n\n`vibekit` is a 3-skill plugin.\n"}
    finds: ["C8: warning registry/wrong-count AGENTS.md:14"]
