# Kerd tend's nine categories.
defaults: false

init:
  detect: [kivna]

vars:
  vault: {files: /kivna/vault.json, field: vault}
  vault-folder: {files: /kivna/vault.json, field: folder}
  vault-name: {files: /kivna/vault.json, field: name}
  vault-first-word: {values: "${vault-name}", pattern: '(\S+).*'}
  vault-prefixes: ["${vault-name}", "${vault-first-word}"]
  vault-banned-folders: [history]  # besides those named for sessions or logs, and those of dated files
  vault-banned-files:
    [CLAUDE.md, README.md, TODO.md, CONTEXT.md, Context.md, Log.md, "${vault-name} Context.md", "${vault-name} Log.md"]
  kerd-skills: {files: "/skills/*/SKILL.md", take: folder}
  kerd-commands: [conductor, kivna, skriv, slainte, switch, tend, dian, lorg]
  kerd-old-names: [sotu, seach, shakh]
  conventional-stems: [LICENSE, LICENCE, README, CHANGELOG, CONTRIBUTING, CODE_OF_CONDUCT, SECURITY, NOTICE, COPYING, setup., go.]
  conventional-names: [CODEOWNERS, AGENTS.md, CLAUDE.md, GEMINI.md, CONTEXT.md, TODO.md, package.json]
  # Only in Kerd's own repository.
  kerd-source: {files: /.claude-plugin/plugin.json, field: name, pattern: kerd}

checks:
  - name: 1 Directory structure
    why: Session logs and documents are written to these folders.
    disk: true
    fix: true
    layout: {require: [kivna/sessions/, docs/]}

  - name: 2 Required files
    why: Every session starts from these files.
    disk: true
    steps:
      - fix: true
        python: {layout: project.required_files}
      - severity: warning
        hint: keep TODO.md to Now and Backlog; state belongs in CONTEXT.md
        layout:
          paths: /TODO.md
          sections:
            require: ["## Now", "## Backlog"]
            only: true
            forbid: ['Current Session.*', Context, '(?:Previous|Older) Session.*']

  - name: 3 Vault integration
    why: The vault holds one living page per subject, each named so that it can be found among other vaults.
    disk: true
    steps:
      - python: {layout: vault.opted_in}
      - records:
          paths: /kivna/vault.json
          fields: {vault: &text {required: true, type: text}, folder: *text, name: *text}
      - python: {layout: vault.exists}
      - root: "${existing-vault}"
        hint: run /kerd:kivna scaffold
        layout: {require: "${vault-folder}/"}
      - <<: &in-vault {root: "${existing-vault}", when: "${vault-folder}"}
        hint: run /kerd:kivna scaffold
        layout:
          require:
            - "${vault-folder}/${vault-name}.md"
            - "${vault-folder}/${vault-name} Status.md"
            - "${vault-folder}/${vault-name} Weekly.md"
      - <<: *in-vault
        python: {layout: vault.strays}
      - <<: *in-vault
        also: bridge
        python: {layout: vault.symlinks}
      - <<: *in-vault
        python: {content: vault.append_only_pages}
      - <<: *in-vault
        python: {wikilinks: vault.map_links}

  - name: 4 Deprecated patterns
    why: Older versions of Kerd left these behind.
    severity: warning
    disk: true
    fix: true
    python: {layout: leftovers.deprecated}

  - name: 5 Naming consistency
    why: Names that follow their folder's style can be guessed.
    severity: warning
    exclude: [/skills/, /docs/plans/]
    python: {layout: names.outliers}

  - name: 6 Stray and stale files
    why: Leftovers mislead whoever reads the repository next.
    severity: warning
    steps:
      - fix: true
        python: {layout: leftovers.strays}
      - exclude: &stray ["*.png", "*.PNG", "*.jpg", "*.JPG", "*.jpeg", "*.gif", "*.webp",
                         "*.tmp", "*.log", "*.bak", "*.swp", "*~", .DS_Store]
        layout:
          paths: ["*", "!*.md", "!*.json", "!*.yaml", "!*.yml", "!*.toml", "!.gitignore", "!.gitkeep"]
          max-age-days: 60
      - exclude: *stray
        fix: true
        python: {layout: leftovers.orphans}

  - name: 7 .gitignore hygiene
    why: Files in transit and Finder's metadata do not belong in git.
    steps:
      - severity: warning
        fix: true
        layout: {ignored: [kivna/input/, kivna/output/, .DS_Store]}
      - severity: info
        python: {layout: leftovers.ignore_suggestions}

  - name: 8 Skill hygiene
    why: A command without its prefix, or under an old name, does not run.
    severity: warning
    steps:
      - python: {content: skills.bare_commands}
      - python: {content: skills.old_names}
      - also: frontmatter
        records: {paths: "/skills/*/SKILL.md", from: yaml, fields: {name: {required: true, equals: folder}}}

  - name: 9 Hook hygiene
    why: The plugin loads its own hooks, so one that is wired by hand is dead or fires twice.
    severity: warning
    disk: true
    fix: true
    when: .claude/settings.local.json
    manifests:
      paths: /.claude/settings.local.json
      stale-hooks: ['cache/kerd-marketplace/.*/hooks/', '\$\{CLAUDE_PLUGIN_ROOT\}"?/hooks/', '(?i)/${kerd-source}/hooks/']
