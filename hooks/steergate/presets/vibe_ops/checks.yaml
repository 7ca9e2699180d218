# The vibe-ops gates, under their own names.
defaults: false

init:
  detect: [project/templates/plan.md, project/templates/adr.md]

vars:
  # The first folder that exists.
  adr-folder: {folders: [/project/adr/, /adr/, /docs/adr/], take: path, first: true}
  plan-folder: {folders: [/project/plans/, /plans/, /docs/plans/], take: path, first: true}
  rfc-folder: {folders: [/project/rfc/, /project/rfcs/, /rfc/, /rfcs/, /docs/rfc/], take: path, first: true}
  task-folder: {folders: [/project/tasks/, /tasks/], take: path, first: true}
  template-folders: [project/templates, templates, .agents/templates, plugin/templates]
  adr-template: {files: "/${template-folders}/adr.md", take: path, first: true}
  plan-template: {files: "/${template-folders}/plan.md", take: path, first: true}
  rfc-template: {files: "/${template-folders}/rfc.md", take: path, first: true}
  task-template: {files: "/${template-folders}/task.md", take: path, first: true}
  log-template: {files: "/${template-folders}/log.md", take: path, first: true}
  not-records: [README.md, RETIRED.md, AGENTS.md, CLAUDE.md, INDEX.md, index.md]

checks:
  - name: budget
    why: AGENTS.md is loaded into every session.
    also: budget
    steps:
      - layout: {require: AGENTS.md}
      - budget: {paths: /AGENTS.md, max-lines: 150}

  - name: pairing
    why: Claude Code reads CLAUDE.md, and gets AGENTS.md through its import.
    severity: {pairing/fallback-only: error}
    fix: true
    python: {pairing: instructions.pairing}

  - name: claude-md-content
    why: What only CLAUDE.md says, no other agent gets.
    severity: warning
    also: pairing
    python: {content: instructions.extra_content}

  - name: bridge
    why: Agents' files are shared between runtimes, and .claude/ only links to them.
    severity: error
    when: .claude
    steps:
      - bridge:
          # Every file, but a skill's folder as one. Claude Code's settings have nothing to link to.
          paths: ["/.claude/**", "!/.claude/**/", "/.claude/skills/*", "!/.claude/settings*.json", "!.gitignore"]
          links-into: /
      - bridge: {paths: /.claude/}

  - name: check-frontmatter
    why: Frontmatter that does not parse loses every field.
    also: frontmatter
    steps:
      - records:
          paths: ["/.agents/rules/*.md", "/skills/*/SKILL.md", "/plugin/skills/*/SKILL.md", "/.agents/skills/*/SKILL.md"]
          from: yaml
          fields: {description: &description {required: true, type: text}}
      - records:
          paths: ["/agents/*.md", "/plugin/agents/*.md", "/.agents/agents/*.md", "!${not-records}"]
          from: yaml
          fields:
            description: *description
            hooks: &never {forbidden: true}
            mcpServers: *never
            permissionMode: *never
            isolation: {enum: worktree}

  - name: markdown-link
    why: An agent follows links to find its context.
    severity: {links: error, links/missing-anchor: "off"}
    steps:
      - python: {links: links.unresolved}
      - also: links
        python: {content: links.absolute}

  - name: breadcrumb
    why: A breadcrumb is the only way back to a deleted file.
    records: {paths: "*.md", breadcrumbs: true}

  - name: record-header
    why: Tools and agents read a record's state from the fields at its top.
    steps:
      - records:
          paths: &adrs ["/${adr-folder}/*.md", "!${not-records}"]
          from: table
          require: [Status, Date, Deciders]
      - records:
          paths: &plans ["/${plan-folder}/*.md", "/${plan-folder}/*/*.md", "!${not-records}"]
          from: table
          require: [Status, Created, Author]
      - records:
          paths: &rfcs ["/${rfc-folder}/*.md", "/${rfc-folder}/*/*.md", "!${not-records}"]
          from: table
          require: [Status, Created, Author]
      - records:
          paths: &tasks ["/${task-folder}/*.md", "!${not-records}"]
          from: table
          require: [Status, Created, Author, Issue]
      - also: frontmatter
        records:
          paths: &logs ["/project/log/*.md", "!${not-records}"]
          require: [name, description, kind, path, attempted, source]

  - name: template-version
    why: The stamp says which migrations a record still needs.
    steps:
      - records: {paths: *adrs, stamp: {key: vibe-ops-template, template: "${adr-template}"}}
      - records: {paths: *plans, stamp: {key: vibe-ops-template, template: "${plan-template}"}}
      - records: {paths: *rfcs, stamp: {key: vibe-ops-template, template: "${rfc-template}"}}
      - records: {paths: *tasks, stamp: {key: vibe-ops-template, template: "${task-template}"}}
      - records: {paths: *logs, stamp: {key: vibe-ops-template, template: "${log-template}"}}

  - name: template-heading-drift
    why: Agents write records the way the prose describes them.
    exclude: ["/${adr-folder}/", "/${plan-folder}/", "/${rfc-folder}/", "/${task-folder}/", /project/log/, CHANGELOG.md, ACKNOWLEDGEMENTS.md, .claude/]
    records:
      paths: ["*.md", "!**/templates/**"]
      claims:
        templates: "/${template-folders}/*.md"
        migrations: ["**/migrations/*-to-*.md"]
        words: {plan: plan, task: [task, dossier], adr: adr, rfc: rfc, log: log}
        marker: LIVING SECTIONS
        cues: [living, kept current, stay current, maintained]

  - name: memory-slug
    why: A [[slug]] points into one person's memory, which nobody else has.
    hint: state the fact here, or link to a file in the repository
    also: [classification, wikilinks]
    content:
      paths: [AGENTS.md, CLAUDE.md, README.md]
      view: prose
      forbid: '\[\[[a-z0-9][a-z0-9_-]*\]\]'
      level: internal

  - name: file-path
    why: A home folder names a person and a machine.
    hint: write the path from the repository's root, or from ~
    also: classification
    content:
      paths: "*.md"
      forbid: '(?<![\w.-])(?:/Users/|/home/|C:\\Users\\)[A-Za-z0-9][\w.-]*'
      level: confidential

  - name: template-attribution
    why: A template's copyright line ends up in other people's repositories.
    hint: remove the line, or replace the year and the name with placeholders
    also: classification
    content:
      paths: ["/skills/*/templates/**/*.md", "/plugin/skills/*/templates/**/*.md"]
      forbid: '(?i)(?:copyright|©)[^\n]{0,40}?\b(?:19|20)\d\d\b'
      level: confidential

  - name: private-name
    why: The deny-list holds names that must not be published.
    also: classification
    content: {paths: "*.md", deny-list-env: VIBE_OPS_DENYLIST, level: secret}
