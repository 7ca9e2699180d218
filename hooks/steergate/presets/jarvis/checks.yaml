# Jarvis Doctor's audit of a workspace. It has no fixes, and reads only what the profile declares.
defaults: false

init:
  detect: ["99 - Jarvis/system/core-instructions.md", CLAUDE.md]

report:
  states: {ok: operational, degraded: partially operational, blocked: bootstrap blocked}
  labels: {error: error, warning: optional evolution, info: optional evolution}
  scope: true
  actions: 3
  note: >-
    Nothing was changed. Left to a reader, and not checked: contradictions and duplicates in other words,
    and facts with no end date or pointer.

# __init__.py takes `role`, `identity`, `memory` and `handoff-folder` from the profile's capability map.
vars:
  jarvis-profile: CLAUDE.md
  jarvis-contract: ["99 - Jarvis/system/core-instructions.md", "99 - Jarvis/system/core/guardrails.md"]
  handoff-statuses: [active, completed, superseded]

checks:
  - name: Bootstrap
    why: Jarvis cannot start without its profile, its bootstrap contract and an Identity.
    disk: true
    blocker: true
    steps:
      - also: pairing  # here CLAUDE.md is the profile, and AGENTS.md only points to it
        python: {layout: bootstrap.sources}
      - python: {content: bootstrap.onboarding_marker}

  - name: Profile
    why: The profile, the bootstrap contract and the guardrails are read at every start.
    disk: true
    steps:
      - python: {layout: bootstrap.guardrails}
      - python: {jarvis: bootstrap.unnamed}
      - python: {links: links.in_profile}
      - python: {layout: facts.expired_overrides}
      - python: {jarvis: facts.in_profile}
      - python: {jarvis: authority.profile_contradictions}
      - python: {registry: authority.profile_duplicates}
      - content:
          paths: "/${jarvis-profile}"
          view: no-code
          forbid: '<!--\s*jarvis:git-pending\s*-->'
          at-most: 1
      - python: {content: bootstrap.git_pending}

  - name: "${role}"
    each: role
    why: Jarvis has no fallback for this role, so it works only as far as its declared source does.
    disk: true
    steps:
      - python: {layout: readiness.source}
      - python: {registry: readiness.declaration}
      - python: {links: links.in_source}
      - python: {jarvis: facts.in_source}

  - name: Handoff
    why: A session resumes from a record's status and dates.
    disk: true
    also: frontmatter
    python: {records: handoffs.records}

  - name: Authority
    why: Jarvis reads all of these sources, and cannot tell which statement to follow once they differ.
    also: [Identity, Durable memory]
    disk: true
    steps:
      - python: {jarvis: authority.contradictions}
      - python: {registry: authority.duplicates}
