# cerebro-doctor's audit of a skill resolver. It has no fixes. __init__.py finds the brain's folder.
defaults: false

init:
  detect: [skills/cerebro-doctor/SKILL.md, AGENTS.md]

vars:
  cerebro-skills: &skills
    files: &skill-files ["/${brain}/skills/*/SKILL.md", "!/${brain}/skills/_*/SKILL.md", "!/${brain}/skills/.*/SKILL.md"]
    take: folder
  # phrase | skill | scope | reason, inside a code fence
  cerebro-routed: &rows {files: &routes "/${brain}/AGENTS.md", fenced: 4, column: 2}

checks:
  - name: reachability
    why: Nothing routes to a skill that has no row in AGENTS.md.
    root: &root "${brain-elsewhere}"
    steps:
      - layout: {require: *routes}
      - when: *routes
        severity: {registry/unlisted: error, registry/unknown-entry: "off"}
        hint: add a line `phrase | skill | scope | reason` inside a code fence in AGENTS.md
        registry: {have: *skills, listed: *rows}

  - name: orphan-phrases
    why: A row that names no active skill sends its phrase nowhere.
    root: *root
    when: *routes
    severity: {registry/unlisted: "off", registry/archived-entry: error}
    registry:
      have: *skills
      listed: {<<: *rows, except-section: Known DRY pairs}
      archived: {folders: "/${brain}/skills/_archive/*/"}

  - name: dry-overlap
    why: A phrase that two skills claim may start either.
    hint: narrow one description, or name both skills in one row under a heading "Known DRY pairs" in AGENTS.md
    root: *root
    severity: error
    triggers:
      paths: *skill-files
      substrings: true
      cues: [trigger on, triggers on, "trigger:", "triggers:", trigger phrases, try, use when, activates on, fires on, invoke when]
      exceptions-in: {files: *routes, section: Known DRY pairs, pattern: '^.*\w.*(?:\n[ \t]+\w.*)*'}

  - name: parse-errors
    why: The description of a skill whose frontmatter does not parse may be read wrongly, or not at all.
    root: *root
    also: frontmatter
    severity: {records: warning, file: warning}
    records: {paths: *skill-files, from: yaml}
