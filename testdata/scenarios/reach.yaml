- name: a translated skill is a page, and the same fault in the skill itself fails
  files:
    skills/prune/SKILL.md: &broken "# Prune\n\nSee [cuts](references/cuts.md).\n"
    docs/fr/skills/prune/SKILL.md: *broken
    ja-JP/skills/prune/SKILL.md: *broken
  run: steergate check
  output: |
    skills/prune/SKILL.md:1: error: the file has no frontmatter, so Codex, Gemini CLI, Copilot CLI, Cursor, opencode and pi drop the skill, and Claude Code loads the skill without its frontmatter [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    skills/prune/SKILL.md:3: error: the link to references/cuts.md does not resolve (there is no skills/prune/references/cuts.md) [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 2 errors
  exit: 1

- name: a folder named like a language is code outside the docs
  files: {it/AGENTS.md: &dead "See [the guide](./gone.md).\n", docs/it/AGENTS.md: *dead}
  run: steergate check
  output: |
    it/AGENTS.md:1: error: the link to ./gone.md does not resolve (there is no it/gone.md) [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error
  exit: 1

- name: an example skill is checked only if a runtime, a manifest or an instruction file reaches it
  files:
    examples/demo/skills/idle/SKILL.md: &nameless "---\ndescription: Waves.\n---\n"
    examples/app/.agents/skills/found/SKILL.md: *nameless
    examples/named/SKILL.md: *nameless
    skills/test/category/SKILL.md: *nameless
    AGENTS.md: "Follow examples/named/SKILL.md.\n"
  run: steergate-frontmatter
  output: |
    examples/app/.agents/skills/found/SKILL.md:1: error: the frontmatter has no name, so Gemini CLI, Cursor and opencode drop the skill [frontmatter/missing-name]
      write `name: found`
    examples/named/SKILL.md:1: error: the frontmatter has no name, so Gemini CLI, Cursor and opencode drop the skill [frontmatter/missing-name]
      write `name: named`
    skills/test/category/SKILL.md:1: error: the frontmatter has no name, so Gemini CLI, Cursor and opencode drop the skill [frontmatter/missing-name]
      write `name: category`
    3 files checked: 3 errors
  exit: 1

- name: an installer's payload is not read, and people do work in an example
  files: {assets/AGENTS.md: *dead, examples/app/AGENTS.md: *dead}
  run: steergate check
  output: |
    examples/app/AGENTS.md:1: error: the link to ./gone.md does not resolve (there is no examples/app/gone.md) [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error
  exit: 1

- name: a skipped file that is named says why
  files: {assets/AGENTS.md: *dead, docs/fr/skills/prune/SKILL.md: *broken}
  run: steergate check assets/AGENTS.md docs/fr/skills/prune/SKILL.md
  output: |
    skipped assets/AGENTS.md: taken for a payload for other projects, since no runtime, manifest or link reaches it
    skipped docs/fr/skills/prune/SKILL.md: taken for a translation, since no runtime, manifest or link reaches it
    0 files checked: no findings

- name: a vendored skill is fixed upstream, and a pattern for language statistics is no such mark
  files:
    .gitattributes: "*.md linguist-vendored\nskills/borrowed/** linguist-vendored\nskills/borrowed/own.md -linguist-vendored\n"
    skills/borrowed/SKILL.md: *nameless
    skills/own/SKILL.md: *nameless
  run: steergate-frontmatter
  output: |
    skills/own/SKILL.md:1: error: the frontmatter has no name, so Gemini CLI, Cursor and opencode drop the skill [frontmatter/missing-name]
      write `name: own`
    1 file checked: 1 error
  exit: 1

- name: a loss in Claude Code's folder counts for another reader only where that is in use
  files: {.claude/skills/wave/SKILL.md: *nameless}
  run: steergate-frontmatter
  output: |
    .claude/skills/wave/SKILL.md:1: warning: the frontmatter has no name, which the Agent Skills spec requires [frontmatter/implicit-name]
      write `name: wave`
    1 file checked: 1 warning

- name: with opencode in use, the same skill is an error
  files: {.claude/skills/wave/SKILL.md: *nameless, opencode.json: "{}"}
  run: steergate-frontmatter
  output: |
    .claude/skills/wave/SKILL.md:1: error: the frontmatter has no name, so opencode drops the skill [frontmatter/missing-name]
      write `name: wave`
    1 file checked: 1 error
  exit: 1

- name: with runtimes listed, no other counts even in the shared folder
  files: {.agents/skills/wave/SKILL.md: *nameless, .steergate.yaml: "runtimes: [codex]\n"}
  run: steergate-frontmatter
  output: |
    .agents/skills/wave/SKILL.md:1: warning: the frontmatter has no name, which the Agent Skills spec requires [frontmatter/implicit-name]
      write `name: wave`
    1 file checked: 1 warning

- name: a broken Kiro skill blames Kiro alone
  files: {.kiro/skills/wave/SKILL.md: "Wave.\n"}
  run: steergate check
  output: |
    .kiro/skills/wave/SKILL.md:1: error: the file has no frontmatter, so Kiro drops the skill [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    1 file checked: 1 error
  exit: 1

- name: links are checked in the files of the runtimes that count only where they are in use
  files:
    .kiro/steering/tech.md: *dead
    .clinerules/style.md: *dead
    .windsurfrules: *dead
    .cursorrules: *dead
    QWEN.md: *dead
    .agent/rules/style.md: *dead
  run: steergate-links
  output: |
    .agent/rules/style.md:1: error: the link to ./gone.md does not resolve (there is no .agent/rules/gone.md) [links/missing-target]
      correct the path, or remove the reference
    .clinerules/style.md:1: error: the link to ./gone.md does not resolve (there is no .clinerules/gone.md) [links/missing-target]
      correct the path, or remove the reference
    .cursorrules:1: error: the link to ./gone.md does not resolve (there is no gone.md) [links/missing-target]
      correct the path, or remove the reference
    .kiro/steering/tech.md:1: error: the link to ./gone.md does not resolve (there is no .kiro/steering/gone.md) [links/missing-target]
      correct the path, or remove the reference
    .windsurfrules:1: error: the link to ./gone.md does not resolve (there is no gone.md) [links/missing-target]
      correct the path, or remove the reference
    QWEN.md:1: error: the link to ./gone.md does not resolve (there is no gone.md) [links/missing-target]
      correct the path, or remove the reference
    6 files checked: 6 errors
  exit: 1

- name: rules in another runtime's dialect
  files:
    .windsurf/rules/billing.md: "---\nglobs: src/*.py\nalwaysApply: false\n---\nKeep cents.\n"
    .windsurf/rules/sound.md: "---\ntrigger: glob\nglobs: src/*.py\n---\nKeep cents.\n"
    .kiro/steering/go.md: "---\ninclusion: fileMatch\nfileMatchPattern: \"src/*.py,lib/*.py\"\n---\nWrap errors.\n"
    .kiro/steering/sound.md: "---\ninclusion: fileMatch\nfileMatchPattern: [\"src/*.py\"]\n---\nWrap errors.\n"
    src/billing.py: ""
  run: steergate check
  output: |
    .kiro/steering/go.md:3: warning: the pattern src/*.py,lib/*.py matches no file, so Kiro never attaches this rule [manifests/unmatched-pattern]
      write the patterns as a YAML list
    .windsurf/rules/billing.md:3: warning: `alwaysApply` belongs to another format, so Windsurf ignores it here [frontmatter/foreign-key]
      use `trigger`
    4 files checked: 2 warnings

- name: another project's whole repository among a runtime's skills is fixed upstream
  files:
    .claude/skills/stack/SKILL.md: "---\nname: stack\ndescription: Comes from elsewhere.\n---\nSee [more](gone.md).\n"
    .claude/skills/stack/LICENSE: "MIT\n"
    .claude/skills/stack/CONTRIBUTING.md: "Send a patch.\n"
    .claude/skills/own/SKILL.md: "---\nname: own\ndescription: Was written here.\n---\nSee [more](gone.md).\n"
    .claude/skills/own/LICENSE: "MIT\n"
  run: steergate check
  output: |
    .claude/skills/own/SKILL.md:5: error: the link to gone.md does not resolve (there is no .claude/skills/own/gone.md) [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error
  exit: 1

- name: an archived plugin or skill is checked only if a marketplace lists it
  files:
    .claude-plugin/marketplace.json: '{"name": "shop", "owner": {"name": "Ada"}, "plugins": [{"name": "sold", "source": "./archive/sold"}]}'
    archive/sold/.claude-plugin/plugin.json: '{"name": "sold"}'
    archive/sold/skills/weigh/SKILL.md: "# Weigh\n"
    .archive/old/.claude-plugin/plugin.json: '{"name": "old"}'
    .archive/old/skills/count/SKILL.md: "# Count\n"
    archive/measure/SKILL.md: "---\nname: Measure It\ndescription: Measures.\n---\nMeasure.\n"
  run: steergate check
  output: |
    archive/sold/skills/weigh/SKILL.md:1: error: the file has no frontmatter, so Claude Code does not offer the skill to the model [frontmatter/missing-header]
      start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line
    3 files checked: 1 error
  exit: 1

- name: a file among templates is checked if it is imported, unless something else excludes it
  files:
    CLAUDE.md: "@templates/style.md\n@vendor/templates/style.md\n@templates/own.md\n"
    .steergate.yaml: "exclude: [templates/own.md]\n"
    templates/style.md: &dead_link "See [names](names.md).\n"
    templates/own.md: *dead_link
    templates/page.md: *dead_link
    vendor/templates/style.md: *dead_link
  run: steergate check
  output: |
    templates/style.md:1: error: the link to names.md does not resolve (there is no templates/names.md) [links/missing-target]
      correct the path, or remove the reference
    2 files checked: 1 error
  exit: 1

- name: the commit that edits only an imported template is checked
  files:
    CLAUDE.md: "@templates/style.md\n"
    templates/style.md: "Be brief.\n"
  then: git commit -qm start && echo "See [names](names.md)." >> templates/style.md && git add -A
  run: steergate check --changed templates/style.md
  output: |
    templates/style.md:2: error: the link to names.md does not resolve (there is no templates/names.md) [links/missing-target]
      correct the path, or remove the reference
    1 file checked: 1 error
  exit: 1
