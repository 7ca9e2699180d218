- name: with no preset it reports on the default gates
  files:
    AGENTS.md: "See [the guide](guide.md).\n"
    CLAUDE.md: "@AGENTS.md\n"
  run: steergate doctor
  output: |
    version: 1
    verdict: critical
    checks:
    - name: frontmatter
      status: ok
      detail: 2 paths checked
      evidence: []
    - name: budget
      status: ok
      detail: 2 paths checked
      evidence: []
    - name: pairing
      status: ok
      detail: 2 paths checked
      evidence: []
    - name: bridge
      status: ok
      detail: nothing to report
      evidence: []
    - name: losses
      status: ok
      detail: nothing to report
      evidence: []
    - name: parity
      status: ok
      detail: nothing to report
      evidence: []
    - name: links
      status: critical
      detail: 'AGENTS.md:1: the link to guide.md does not resolve'
      evidence:
      - 'AGENTS.md:1: error: the link to guide.md does not resolve [links/missing-target]'
    - name: registry
      status: ok
      detail: 2 paths checked
      evidence: []
    - name: triggers
      status: ok
      detail: nothing to report
      evidence: []
    - name: manifests
      status: ok
      detail: nothing to report
      evidence: []
    - name: content
      status: ok
      detail: 2 paths checked
      evidence: []
    summary:
      ok: 10
      info: 0
      warn: 0
      critical: 1
  exit: 1
- name: a warning exits 0
  files: &own
    .steergate.yaml: |
      defaults: false
      checks:
        - {name: readme, layout: {require: README.md}}
        - name: docs folders
          why: Specs are written there.
          severity: warning
          layout: {require: docs/specs/}
        - {name: notes, why: Some keep notes., layout: {optional: NOTES.md}}
        - {name: app, when: app, layout: {require: app/README.md}}
    README.md: "# Ours\n"
  run: steergate doctor
  output: |
    version: 1
    verdict: warn
    checks:
    - name: readme
      status: ok
      detail: 1 path checked
      evidence: []
    - name: docs folders
      status: warn
      detail: 'docs/specs: this required folder does not exist'
      evidence:
      - 'docs/specs: warning: this required folder does not exist [layout/missing-path]'
    - name: notes
      status: info
      detail: 'NOTES.md: this optional path is absent'
      evidence:
      - 'NOTES.md: info: this optional path is absent [layout/absent-optional]'
    - name: app
      status: ok
      detail: 'skipped: there is no app'
      evidence: []
    summary:
      ok: 2
      info: 1
      warn: 1
      critical: 0
- name: strict makes the verdict critical and leaves the row a warning
  files: *own
  run: steergate doctor --strict --only docs
  output: |
    version: 1
    verdict: critical
    checks:
    - name: docs folders
      status: warn
      detail: 'docs/specs: this required folder does not exist'
      evidence:
      - 'docs/specs: warning: this required folder does not exist [layout/missing-path]'
    summary:
      ok: 0
      info: 0
      warn: 1
      critical: 0
  exit: 1
- name: text has a line for a passing check and a table for the others
  files: *own
  run: steergate doctor --format text
  output: |
    ok    readme: 1 path checked
    warn  docs folders
          current                                    | proposed
          -------------------------------------------+------------------------------
          docs/specs: this required folder does not  | [fixable] create it
            exist                                    |
          why:    Specs are written there. [layout/missing-path]
          verify: steergate doctor --only 'docs folders'

    info  notes: NOTES.md: this optional path is absent
    ok    app: skipped: there is no app
    `steergate doctor --fix` fixes 1 finding; add --interactive to choose among the fixes
    verdict: warn (2 ok, 1 info, 1 warn)
- name: the report of a fix describes the tree after it, and the verdict alone gives the exit code
  files: *own
  run: steergate doctor --fix --strict --only docs
  output: |
    version: 1
    verdict: ok
    checks:
    - name: docs folders
      status: ok
      detail: 1 path checked
      evidence: []
    summary:
      ok: 1
      info: 0
      warn: 0
      critical: 0
    fixes_applied:
    - path: docs/specs/.gitkeep
      action: created, to keep its folder
  after: test -f docs/specs/.gitkeep
- name: a dry run writes nothing
  files: *own
  run: steergate doctor --fix --dry-run --only docs --format json
  output: |
    {
      "version": 1,
      "verdict": "ok",
      "checks": [
        {
          "name": "docs folders",
          "status": "ok",
          "detail": "1 path checked",
          "evidence": []
        }
      ],
      "summary": {
        "ok": 1,
        "info": 0,
        "warn": 0,
        "critical": 0
      },
      "fixes_planned": [
        {
          "path": "docs/specs/.gitkeep",
          "action": "created, to keep its folder"
        }
      ]
    }
- name: quiet prints nothing when the verdict is ok
  files: *own
  run: steergate doctor --quiet --only readme --only notes
  output: ""
- name: an unknown check is a usage error
  files: *own
  run: steergate doctor --only doc
  output: |
    steergate: there is no check `doc`; the checks are: readme, docs folders, notes, app
  exit: 2
- name: interactive goes with fix
  files: *own
  run: steergate doctor --interactive
  output: |
    steergate: --interactive and --dry-run go with --fix (see steergate doctor --help)
  exit: 2
- name: a preset's check is turned off or lowered by its first word
  files:
    .steergate.yaml: "preset: kerd\nseverity: {'1': warning, '2': off}\n"
  run: steergate doctor --only 1
  output: |
    version: 1
    verdict: warn
    checks:
    - name: 1 Directory structure
      status: warn
      detail: 'docs: this required folder does not exist (and 1 more)'
      evidence:
      - 'docs: warning: this required folder does not exist [layout/missing-path]'
      - 'kivna/sessions: warning: this required folder does not exist [layout/missing-path]'
      findings:
      - label: warning
        problem: this required folder does not exist
        impact: Session logs and documents are written to these folders.
        evidence: docs [layout/missing-path]
        repair: create it
      - label: warning
        problem: this required folder does not exist
        impact: Session logs and documents are written to these folders.
        evidence: kivna/sessions [layout/missing-path]
        repair: create it
    summary:
      ok: 0
      info: 0
      warn: 1
      critical: 0
    skipped:
    - name: 2 Required files
      reason: the configuration turns it off
    closing:
    - 0 passing, 1 warning, 0 failing
- name: a check of the same name replaces the preset's
  files:
    .steergate.yaml: "preset: vibe-ops\nchecks: [{name: budget, budget: {paths: /AGENTS.md, max-lines: 1}}]\n"
    AGENTS.md: "One.\nTwo.\n"
  run: steergate doctor --only budget
  output: |
    version: 1
    verdict: critical
    checks:
    - name: budget
      status: critical
      detail: 'AGENTS.md:2: the file has 2 lines, and the limit is 1'
      evidence:
      - 'AGENTS.md:2: error: the file has 2 lines, and the limit is 1 [budget/max-lines]'
    summary:
      ok: 0
      info: 0
      warn: 0
      critical: 1
  exit: 1
- name: a user's own states, labels and actions
  files:
    .steergate.yaml: |
      defaults: false
      report:
        states: {ok: ready, degraded: limping, blocked: down}
        labels: {warning: advice}
        actions: 1
        scope: true
        note: Prose was not judged.
      checks:
        - {name: notes, why: We keep notes., severity: warning, layout: {require: NOTES.md}}
        - {name: entry, why: Agents start there., blocker: true, hint: write it first, layout: {require: AGENTS.md}}
  run: steergate doctor --only notes --format text
  output: |
    down
    Prose was not judged.
    inspected: AGENTS.md, NOTES.md
    warn  notes
          current                                    | proposed
          -------------------------------------------+------------------------------
          NOTES.md: advice: this required path does  | create it
            not exist                                |
          why:    We keep notes. [layout/missing-path]
          verify: steergate doctor --only notes

    FAIL  entry
          current                                    | proposed
          -------------------------------------------+------------------------------
          AGENTS.md: error: this required path does  | write it first
            not exist                                |
          why:    Agents start there. [layout/missing-path]
          verify: steergate doctor --only entry

    1. AGENTS.md: write it first
    verdict: critical (1 warn, 1 critical)
  exit: 1
- name: jarvis names what it inspected, the literal link and its target
  files:
    CLAUDE.md: "## Capabilities\n\n| Role | Source |\n|---|---|\n| Identity | `my notes/me.md` |\n"
    my notes/me.md: "[plan](old%20plans/a.md#top)\n"
  run: steergate doctor --preset jarvis --only Identity
  output: |
    version: 1
    verdict: critical
    state: partially operational
    note: 'Nothing was changed. Left to a reader, and not checked: contradictions and duplicates in other words, and facts with no end date or pointer.'
    scope:
    - CLAUDE.md
    - my notes/me.md
    checks:
    - name: Bootstrap
      status: ok
      detail: 2 paths checked
      evidence: []
    - name: Identity
      status: critical
      detail: 'my notes/me.md:1: the link to old%20plans/a.md#top leads to my notes/old plans/a.md, which does not exist'
      evidence:
      - 'my notes/me.md:1: error: the link to old%20plans/a.md#top leads to my notes/old plans/a.md, which does not exist [links/missing-target]'
      findings:
      - label: error
        problem: the link to old%20plans/a.md#top leads to my notes/old plans/a.md, which does not exist
        impact: Jarvis has no fallback for this role, so it works only as far as its declared source does.
        evidence: my notes/me.md:1 [links/missing-target]
        repair: correct or remove the link
    - name: Authority
      status: ok
      detail: 2 paths checked
      evidence: []
    summary:
      ok: 2
      info: 0
      warn: 0
      critical: 1
    actions:
    - 'my notes/me.md:1: correct or remove the link'
    closing:
    - Repair is separate work. If it needs a plan, update an existing one or choose where a new one goes.
  exit: 1
- name: resolvable lists each kind of drift
  files:
    AGENTS.md: "```\ndo it | gone | all | why\nold habit | relic | all | why\nclean up | tidy | all | why\n```\n"
    skills/tidy/SKILL.md: &claims "---\ndescription: Fires on 'clean my desk'.\n---\n"
    skills/sweep/SKILL.md: *claims
    skills/draft/SKILL.md: "# Draft\n"
    skills/_archive/relic/SKILL.md: SKILL
  run: steergate-resolvable
  output: |
    PARSE_ERROR draft: this file has no frontmatter
    unreachable: no row names the skill draft
    unreachable: no row names the skill sweep
    orphan: AGENTS.md:2 sends "do it" to gone, which does not exist
    archived: AGENTS.md:3 sends "old habit" to relic, which is archived
    overlap: "clean my desk" is claimed by sweep, tidy
    a row is a line `phrase | skill | scope | reason` inside a code fence in AGENTS.md
    3 active skills and 3 rows checked in ROOT
  exit: 3
