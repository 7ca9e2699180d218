# always_run: a commit that only deletes is given no files.
# types: []: otherwise symlinks are left out.
# verbose: otherwise the warnings of a passing hook are hidden.
# --changed comes last: what follows it may be a file name that looks like a flag.
- id: steergate
  name: steergate
  description: Run every gate that is on, in one process.
  entry: steergate check --quiet --changed
  <<: &hook
    verbose: true
    language: python
    types: []
    always_run: true
    require_serial: true
    stages: [pre-commit, pre-merge-commit, manual]
    minimum_pre_commit_version: 3.2.0
- id: steergate-frontmatter
  name: steergate frontmatter
  description: Check that the frontmatter of skills, subagents, commands and rules parses and has what their runtime needs.
  entry: steergate-frontmatter --quiet --changed
  <<: *hook
- id: steergate-budget
  name: steergate budget
  description: Check that instruction files stay within each runtime's limits, and yours.
  entry: steergate-budget --quiet --changed
  <<: *hook
- id: steergate-pairing
  name: steergate pairing
  description: Check that Claude Code gets every AGENTS.md.
  entry: steergate-pairing --quiet --changed
  args: [--fix]
  <<: *hook
- id: steergate-bridge
  name: steergate bridge
  description: Check that symlinks between runtimes' folders resolve on every machine.
  entry: steergate-bridge --quiet --changed
  <<: *hook
- id: steergate-losses
  name: steergate losses
  description: Check that a change takes nothing from a runtime that is still in use.
  entry: steergate-losses --quiet --changed
  <<: *hook
- id: steergate-wikilinks
  name: steergate wikilinks
  description: Check that [[wiki-links]] and embeds resolve.
  entry: steergate-wikilinks --quiet --changed
  <<: *hook
- id: steergate-parity
  name: steergate parity
  description: Check that twin files carry the same tokens.
  entry: steergate-parity --quiet --changed
  <<: *hook
- id: steergate-links
  name: steergate links
  description: Check that links, images, anchors and @imports resolve.
  entry: steergate-links --quiet --changed
  <<: *hook
- id: steergate-registry
  name: steergate registry
  description: Check that lists and indexes agree with what exists.
  entry: steergate-registry --quiet --changed
  args: [--fix]
  <<: *hook
- id: steergate-triggers
  name: steergate triggers
  description: Check that no two skills claim one phrase.
  entry: steergate-triggers --quiet --changed
  <<: *hook
- id: steergate-manifests
  name: steergate manifests
  description: Check that settings, hook, MCP, plugin and marketplace files load.
  entry: steergate-manifests --quiet --changed
  <<: *hook
- id: steergate-layout
  name: steergate layout
  description: Check that paths, ignore rules, sections and names are as configured.
  entry: steergate-layout --quiet --changed
  <<: *hook
- id: steergate-records
  name: steergate records
  description: Check that fields, template stamps and breadcrumbs are as configured.
  entry: steergate-records --quiet --changed
  <<: *hook
- id: steergate-content
  name: steergate content
  description: Check for hidden text, credentials and home paths, and for configured patterns.
  entry: steergate-content --quiet --changed
  <<: *hook
- id: steergate-doctor
  name: steergate doctor
  description: Run the whole configuration, and fail when the verdict is critical.
  entry: steergate doctor --format text
  pass_filenames: false
  <<: *hook
