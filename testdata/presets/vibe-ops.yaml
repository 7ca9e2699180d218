sound:
  AGENTS.md: {text: "Write `[[slug]]` or [[A Title]].\n", repeat: "rule\n", times: 149}
  CLAUDE.md: "<!-- All rules are in AGENTS.md. -->\n\n@AGENTS.md\n"
  README.md: "See [the rules](.agents/rules/), `[code](gone.md)`, `git show <sha>:<path>`, /Users/… and https://example.com/home/page.\n"
  .agents/rules/style.md: "---\ndescription: \"Style: ours\"\n---\n"
  .agents/skills/.gitkeep: ""
  .claude/rules/style.md: {link: ../../.agents/rules/style.md}
  .claude/settings.json: "{}\n"
  skills/new/SKILL.md: "---\ndescription: >\n  Makes one: a record.\n---\n"
  skills/new/templates/root/CLAUDE.md: "@AGENTS.md\n"
  skills/new/templates/root/README.md: "Filled in later: [a](gone.md). A plan has a Diary.\n"
  agents/scout.md: "---\ndescription: Looks.\nisolation: worktree\n---\n"
  project/templates/plan.md: |
    ---
    vibe-ops-template: plan@2
    ---
    # Plan

    <!-- LIVING SECTIONS -->
    ## Progress
    ## Decisions
    <!-- END LIVING SECTIONS -->
  project/templates/task.md: "<!-- vibe-ops-template task@0.2 -->\n# Task\n\n## Diary\n"
  project/templates/README.md: "Copy one.\n"
  project/migrations/plan-1-to-2.md: "| Section | 1 | 2 |\n|---|---|---|\n| `## Diary` | kept | **dropped** |\n| `## Progress` | kept | **dropped** |\n"
  project/plans/README.md: "No record.\n"
  project/plans/001-a.md: "---\nvibe-ops-template: plan@2\n---\n# A\n\n| Field | Value |\n|---|---|\n| Status | Done |\n| Created | |\n| Author | Team |\n\n## Diary\n"
  docs/guide.md: "Every task keeps a `Diary`.\n\nA plan has two living sections, such as `Progress`, and a `Diary entry`.\n"

cases:
  - name: line 151, without a line end
    append: {AGENTS.md: "one more"}
    finds: ["budget: error budget/max-lines AGENTS.md:151"]
  - name: no AGENTS.md
    files: {AGENTS.md: null}
    finds: ["budget: error layout/missing-path AGENTS.md"]
  - name: a nested AGENTS.md with no sibling
    files: {app/AGENTS.md: "Rules.\n"}
    finds: ["pairing: error pairing/hidden app/AGENTS.md"]
  - name: no CLAUDE.md at all
    files: {CLAUDE.md: null, skills/new/templates/root/CLAUDE.md: null}
    finds: ["pairing: error pairing/fallback-only AGENTS.md"]
  - name: the import is in a comment
    files: {CLAUDE.md: "<!-- @AGENTS.md -->\n"}
    finds: ["pairing: warning pairing/not-imported CLAUDE.md"]
  - name: CLAUDE.md is a symlink
    files: {CLAUDE.md: {link: AGENTS.md}}
  - name: content beside the import is one finding
    files: {CLAUDE.md: "@./AGENTS.md\n\n# Mine\n\nUse plan mode.\n"}
    finds: ["claude-md-content: warning content/forbidden-pattern CLAUDE.md:3"]
  - name: a rule that is a regular file
    files: {.claude/rules/own.md: "Ours.\n"}
    finds: ["bridge: error bridge/not-a-link .claude/rules/own.md"]
  - name: a skill that is a real folder
    files: {.claude/skills/own/SKILL.md: SKILL}
    finds: ["bridge: error bridge/not-a-link .claude/skills/own"]
  - name: a dangling link
    files: {.claude/skills/gone: {link: ../../.agents/skills/gone}}
    finds: ["bridge: error bridge/dangling .claude/skills/gone"]
  - name: a link checked out as text
    then: git config core.symlinks false && rm .claude/rules/style.md && git checkout -q .claude
    finds: ["bridge: error bridge/checked-out-as-text .claude/rules/style.md"]
  - name: a rule without a header
    files: {.agents/rules/style.md: "Style.\n"}
    finds: ["check-frontmatter: error records/unparsed .agents/rules/style.md:1"]
  - name: an unquoted colon in a skill
    files: {plugin/skills/close/SKILL.md: "---\nname: close\ndescription: Closes one: a record.\n---\n"}
    finds: ["check-frontmatter: error records/unparsed plugin/skills/close/SKILL.md:3"]
  - name: an agent with keys that it may not have
    files: {agents/scout.md: "---\ndescription:\nhooks: {}\nisolation: none\n---\n"}
    finds:
      - "check-frontmatter: error records/missing-field agents/scout.md:2"
      - "check-frontmatter: error records/forbidden-field agents/scout.md:3"
      - "check-frontmatter: error records/invalid-field agents/scout.md:4"
  - name: dead, leaving and absolute links
    files: {docs/a.md: "[a](gone.md)\n[b](../../out.md)\n[c](/README.md \"title\")\n"}
    finds:
      - "markdown-link: error links/missing-target docs/a.md:1"
      - "markdown-link: error links/missing-target docs/a.md:2"
      - "markdown-link: error content/forbidden-pattern docs/a.md:3"
  - name: anchors and variables are not followed
    files: {docs/a.md: "[a](guide.md#gone) [b](${ROOT}/x.md) [c](/${ROOT}/x.md)\n"}
  - name: a breadcrumb to a deleted file
    then: git commit -qm a && git rm -q docs/guide.md && echo "\`git show $(git rev-parse HEAD):docs/guide.md\`" > a.md
  - name: breadcrumbs that are short, unknown, wrong and needless
    then: |
      git commit -qm a
      printf '`git show %s`\n' abc123:a.md "$(printf '1%.0s' {1..40}):a.md" "$(git rev-parse HEAD)":{never.md,README.md} > a.md
    finds:
      - "breadcrumb: error records/broken-breadcrumb a.md:1"
      - "breadcrumb: error records/broken-breadcrumb a.md:2"
      - "breadcrumb: error records/broken-breadcrumb a.md:3"
      - "breadcrumb: warning records/needless-breadcrumb a.md:4"
  - name: a breadcrumb in a shallow clone
    files: {a.md: "`git show 1111111111111111111111111111111111111111:a.md`\n"}
    then: git commit -qm a && git rev-parse HEAD > .git/shallow
    finds: ["breadcrumb: info records/unverifiable a.md:1"]
  - name: a header table that lacks a key, and one that comes too late
    files:
      docs/adr/1.md: "# One\n\n| Field | Value |\n|---|---|\n| Status | New |\n| Date | 2026-01-02 |\n| deciders | Team |\n"
      docs/adr/2.md: "# Two\n\n## Context\n\n| Field | Value |\n|---|---|\n| Status | New |\n"
    finds: ["record-header: error records/missing-field docs/adr/1.md:3", "record-header: error records/unparsed docs/adr/2.md:1"]
  - name: only the first folder of a type holds records
    files: {docs/plans/idea.md: "# An idea\n"}
  - name: a log entry without its source
    files: {project/log/a.md: "---\nname: a\ndescription: b\nkind: c\npath: d\nattempted: e\n---\n", project/log/RETIRED.md: "None.\n"}
    finds: ["record-header: error records/missing-field project/log/a.md:1"]
  - name: a record that is behind
    replace: {project/plans/001-a.md: [plan@2, plan@1.10]}
    finds: ["template-version: warning records/outdated-stamp project/plans/001-a.md:2"]
  - name: a record that is ahead
    replace: {project/plans/001-a.md: [plan@2, plan@10]}
    finds: ["template-version: error records/wrong-stamp project/plans/001-a.md:2"]
  - name: a record of another type
    replace: {project/plans/001-a.md: [plan@2, task@2]}
    finds: ["template-version: error records/wrong-stamp project/plans/001-a.md:2"]
  - name: a stamp in the body does not count
    replace: {project/plans/001-a.md: ["---\nvibe-ops-template: plan@2\n---\n# A\n", "# A\n<!-- vibe-ops-template plan@2 -->\n"]}
    finds: ["template-version: error records/missing-stamp project/plans/001-a.md:1"]
  - name: an unstamped template is one finding
    replace: {project/templates/plan.md: ["vibe-ops-template: plan@2", "title: Plan"]}
    finds: ["template-version: error records/missing-stamp project/templates/plan.md:1"]
  - name: a claim about a dropped section
    files: {docs/a.md: "## Plans\n\nEach keeps a `## Diary`, like a task.\n"}
    finds: ["template-heading-drift: error records/dropped-section docs/a.md:3"]
  - name: a claim about no type in particular
    files: {docs/README.md: "Keep the Diary up to date.\n"}
    finds: ["template-heading-drift: warning records/possibly-dropped-section docs/README.md:1"]
  - name: a wrong count of living sections
    files: {docs/a.md: "A plan has three living sections.\n"}
    finds: ["template-heading-drift: error records/section-count docs/a.md:1"]
  - name: history may speak of dropped sections
    files: {CHANGELOG.md: "The plan lost its Diary, and [[language]].\n"}
  - name: a memory slug
    files: {app/README.md: "As in [[team-habits]].\n"}
    finds: ["memory-slug: error content/forbidden-pattern app/README.md:1"]
  - name: home folders, in code too
    files: {docs/a.md: "`/home/someone/x`\nC:\\Users\\someone\n"}
    finds: ["file-path: error content/forbidden-pattern docs/a.md:1", "file-path: error content/forbidden-pattern docs/a.md:2"]
  - name: a copyright line in a template
    files: {skills/new/templates/a.md: "Copyright (c) 2026 Example\n", skills/new/templates/b.md: "Copyright (c) {{year}}\n"}
    finds: ["template-attribution: error content/forbidden-pattern skills/new/templates/a.md:1"]
  - name: a name on the deny-list
    files: {docs/a.md: "For Bluebird.\n", docs/b.md: "For Bluebirds.\n"}
    then: printf 'client\t\\bBluebird\\b\n' > ../names.tsv
    env: {VIBE_OPS_DENYLIST: ../names.tsv}
    finds: ["private-name: error content/forbidden-pattern docs/a.md:1"]
  - name: an AGENTS.md inside a skill needs its sibling too
    files: {skills/new/AGENTS.md: "Rules.\n"}
    finds: ["pairing: error pairing/hidden skills/new/AGENTS.md"]
  - name: a copy of AGENTS.md is not an import
    files: {app/AGENTS.md: "Rules.\n", app/CLAUDE.md: "Rules.\n"}
    finds: ["pairing: warning pairing/not-imported app/CLAUDE.md", "claude-md-content: warning content/forbidden-pattern app/CLAUDE.md:1"]
  - name: content after a comment on the import's line
    files: {CLAUDE.md: "@AGENTS.md <!-- shared --> Use tabs.\n"}
    finds: ["claude-md-content: warning content/forbidden-pattern CLAUDE.md:1"]
  - name: content inside tags
    append: {CLAUDE.md: "\n<important>\nUse tabs.\n</important>\n"}
    finds: ["claude-md-content: warning content/forbidden-pattern CLAUDE.md:5"]
  - name: any relative symlink that resolves is a bridge
    files: {.claude/skills/new: {link: ../../skills/new}}
  - name: a dangling symlink elsewhere in .claude
    files: {.claude/hooks: {link: ../gone}}
    finds: ["bridge: error bridge/dangling .claude/hooks"]
  - name: an absolute link that leads nowhere is one finding
    files: {docs/a.md: "[a](/docs/gone.md#top)\n"}
    finds: ["markdown-link: error content/forbidden-pattern docs/a.md:1"]
  - name: the budget is raised
    files: {.steergate.yaml: "budget: {max-lines: 151}\n"}
    append: {AGENTS.md: "one more"}
  - name: frontmatter in TOML, and a description that is a list
    files: {skills/new/SKILL.md: "+++\ndescription = 'Makes one.'\n+++\n", .agents/rules/style.md: "---\ndescription: [TODO]\n---\n"}
    finds:
      - "check-frontmatter: error records/unparsed skills/new/SKILL.md:1"
      - "check-frontmatter: error records/invalid-field .agents/rules/style.md:2"
  - name: any real file in .claude
    files: {.claude/rules/api/own.md: "Ours.\n", .claude/agents/a.md: "a\n", .claude/bin/stop: "a\n", .claude/notes.md: "a\n"}
    finds:
      - "bridge: error bridge/not-a-link .claude/rules/api/own.md"
      - "bridge: error bridge/not-a-link .claude/agents/a.md"
      - "bridge: error bridge/not-a-link .claude/bin/stop"
      - "bridge: error bridge/not-a-link .claude/notes.md"
  - name: git's own files, untracked files and a real folder of symlinks in .claude
    files: {.claude/.gitignore: "x\n", .claude/bin/.gitkeep: "", .claude/agents/scout.md: {link: ../../agents/scout.md}}
    then: touch .claude/mine.md
  - name: tracked files in folders that the gates skip by default
    files: {vendor/a/AGENTS.md: "[a](gone.md)\n", skills/new/templates/AGENTS.md: "a\n", fixtures/CLAUDE.md: "Mine.\n"}
    finds:
      - "pairing: error pairing/hidden vendor/a/AGENTS.md"
      - "pairing: error pairing/hidden skills/new/templates/AGENTS.md"
      - "claude-md-content: warning content/forbidden-pattern fixtures/CLAUDE.md:1"
      - "markdown-link: error links/missing-target vendor/a/AGENTS.md:1"
  - name: untracked files in those folders, and what the user excludes
    files: {.steergate.yaml: "exclude: [vendor/]\n", vendor/a/AGENTS.md: "a\n"}
    then: mkdir -p node_modules/a && touch node_modules/a/AGENTS.md
  - name: a subfolder of rules that is itself a symlink
    files: {.claude/rules/shared: {link: ../../.agents/rules}}
  - name: CLAUDE.md is a symlink to a page with content of its own
    files: {CLAUDE.md: {link: docs/claude-rules.md}, docs/claude-rules.md: "@AGENTS.md\nMine.\n"}
    finds: ["claude-md-content: warning content/forbidden-pattern docs/claude-rules.md:2"]
  - name: saying that a section is gone is no claim that it is there
    files: {docs/a.md: "A plan no longer has a `Diary`.\n\nThe plan's `Diary` section was removed.\n\nWe removed typos from the plan's `Diary`.\n"}
    finds: ["template-heading-drift: error records/dropped-section docs/a.md:5"]
