# vibekit-doctor's checks C1 to C13.
defaults: false

init:
  detect: [.pi-plugin/extensions/vibekit-prime.ts]

vars:
  vibekit-pi-package: {files: /package.json, containing: '"pi"\s*:\s*\{', take: path}
  vibekit-references:
    files: /CLAUDE.md
    pattern: '\b(caveman|superpowers|oh-my-claudecode|oh-my-codex|Prompt-Engineering-Guide|andrej-karpathy-skills)\b'

checks:
  - name: C1 Skill file integrity
    why: A skill without a readable SKILL.md does not load.
    steps:
      - disk: true  # a skill that is still being written is not tracked yet
        layout: {require: "skills/${vibekit-skills}/SKILL.md"}
      - severity: {records/invalid-field: warning}
        also: frontmatter
        python: {records: skills.frontmatter}

  - name: C2 Runtime registration parity
    why: Codex and Gemini CLI learn of a skill from these two lists.
    severity: warning
    steps:
      - severity: error
        layout: {require: AGENTS.md}
      - python: {registry: skills.agents_table}
      - when: GEMINI.md
        disk: true
        python: {registry: skills.gemini_imports}

  - name: C3 Plugin manifest presence
    why: Each runtime finds the plugin by its own entry file.
    steps:
      - layout:
          kind: file
          require:
            - .claude-plugin/plugin.json
            - .claude-plugin/marketplace.json
            - .codex-plugin/plugin.json
            - .pi-plugin/plugin.json
            - gemini-extension.json
            - AGENTS.md
            - .opencode/plugins/vibekit.js
      - disk: true
        layout: {optional: [CLAUDE.md, GEMINI.md]}

  - name: C4 docs/ subdirectory presence
    why: The pipeline writes its specs, plans, reviews and verifications there.
    severity: warning
    disk: true
    fix: true
    layout: {require: [docs/specs/, docs/plans/, docs/reviews/, docs/verifications/]}

  - name: C5 .vibekit/ directory health
    why: Agents find memory through its indexes and fields.
    severity: warning
    disk: true
    when: .vibekit
    steps:
      - when: [.vibekit, .vibekit/memory]
        fix: true
        layout: {require: .vibekit/memory/INDEX.md, create: true}
      - when: .vibekit/memory
        fix: true
        registry:
          have: {files: &memory ["/.vibekit/memory/*.md", "!INDEX.md", "!log.md"]}
          listed: {files: /.vibekit/memory/INDEX.md, take: rows}
          rebuild: "{title} ({type}, {updated})"
      - also: frontmatter
        records:
          paths: *memory
          require: [key, type, scope, created, updated, confidence]
      - when: .vibekit/memory
        wikilinks: {roots: .vibekit, paths: *memory}
      - when: .vibekit/wiki
        fix: true
        layout: {require: [.vibekit/wiki/index.md, .vibekit/wiki/log.md], create: true}
      - when: .vibekit/wiki
        fix: true
        registry:
          have: {files: &pages ["/.vibekit/wiki/*.md", "!index.md", "!log.md"]}
          listed: {files: /.vibekit/wiki/index.md, take: rows}
          rebuild: "{title} ({category}, {updated})"
      - also: frontmatter
        records:
          paths: *pages
          require: [title, slug, category, tags, created, updated, status]
      - when: .vibekit/wiki
        wikilinks: {roots: .vibekit/wiki, paths: *pages}
      - fix: true
        layout:
          paths: /.vibekit/notepad.md
          sections: {require: ["## Priority Context", "## Working Memory", "## Manual"]}
          entries: {section: Working Memory, max-age-days: 7}
      - also: budget
        layout: {paths: /.vibekit/notepad.md, sections: {max-characters: {Priority Context: 500}}}

  - name: C6 Authoring contract alignment
    why: Skills are written from these two files.
    steps:
      - layout: {require: [skills/_authoring/peg-cheatsheet.md, skills/_authoring/karpathy-principles.md]}
      - severity: warning
        python: {layout: skills.has_injection_map}
      - severity: warning
        python: {registry: skills.enforcing_skills}

  - name: C7 external/ integrity
    why: The references inform skill authoring, and are too large to commit.
    severity: warning
    steps:
      - disk: true
        layout: {require: external/, ignored: external/}
      - python: {layout: repository.committed_references}
      - disk: true
        when: external
        layout: {require: "external/${vibekit-references}/"}

  - name: C8 Skill count consistency
    why: AGENTS.md tells agents how many skills there are.
    severity: warning
    steps:
      - python: {content: skills.has_count}
      - python: {registry: skills.count}

  - name: C9 Hooks/sessions hygiene
    why: Only committed code belongs in hooks/.
    severity: warning
    python: {layout: repository.stray_hooks}

  - name: C10 Git state
    why: The pipeline isolates and finishes work with git.
    python: {layout: repository.git_state}

  - name: C11 pi-manifest-present
    why: pi finds the plugin's parts through these two files.
    steps:
      - layout: {require: [.pi-plugin/plugin.json, package.json]}
      - records: {paths: /.pi-plugin/plugin.json, require: [name, description, version]}
      - records: {paths: /package.json, fields: {pi: {required: true, type: mapping}}}
      - severity: {records: warning, records/unparsed: error}
        records:
          paths: "/${vibekit-pi-package}"
          fields:
            pi.skills: &listed {required: true, type: list}
            pi.prompts: *listed
            pi.extensions: *listed

  - name: C12 pi-extension-canonical-source
    why: The extension must prime pi from the same skill as the other runtimes.
    steps:
      - layout: {require: .pi-plugin/extensions/vibekit-prime.ts}
      - severity: warning
        hint: have the extension read skills/using-vibekit/SKILL.md
        content: {paths: /.pi-plugin/extensions/vibekit-prime.ts, require: 'skills/using-vibekit/SKILL\.md'}

  - name: C13 pi-prompt-stages-match
    why: The pipeline's stages must be the same under every runtime.
    also: parity
    steps:
      - severity: {parity/missing-token: warning}
        parity:
          groups:
            - files: [commands/vibe.md, .pi-plugin/prompts/vibe.md]
              pattern: '\[[1-7]/7\]'
              expect: ["[1/7]", "[2/7]", "[3/7]", "[4/7]", "[5/7]", "[6/7]", "[7/7]"]
      - severity: warning
        hint: the stages are [1/7] to [7/7]
        content: {paths: [/commands/vibe.md, /.pi-plugin/prompts/vibe.md], forbid: '\[(?![1-7]/)\d+/7\]'}
