- name: twins for two runtimes drift, with tokens in code spans
  files:
    commands/vibe.md: &three "1. `[1/3] think`\n2. `[2/3] build`\n3. `[3/3] ship`\n"
    .pi-plugin/prompts/vibe.md: "1. `[1/3] think`\n2. `[3/3] ship`\n"
    .claude-plugin/plugin.json: "{\"name\": \"kit\"}\n"
    package.json: "{\"pi\": {\"prompts\": [\"./.pi-plugin/prompts\"]}}\n"
  run: steergate-parity commands/vibe.md
  output: |
    .pi-plugin/prompts/vibe.md: error: this file lacks [2/3], which commands/vibe.md has [parity/missing-token]
      add the missing steps here, or remove them from the other files
    2 files checked: 1 error
  exit: 1

- name: order and repeats do not matter, and a thin wrapper is no twin
  files:
    .claude/commands/ship.md: *three
    .github/prompts/ship.prompt.md: "[3/3] [2/3] [1/3] [1/3]\n"
    .opencode/commands/ship.md: "Follow the ship command.\n"
  run: steergate-parity
  output: |
    3 files checked: no findings

- name: commands of two plugins are not twins
  files:
    plugins/a/.claude-plugin/plugin.json: "{\"name\": \"a\"}\n"
    plugins/b/.claude-plugin/plugin.json: "{\"name\": \"b\"}\n"
    plugins/a/commands/ship.md: *three
    plugins/b/commands/ship.md: "[1/2] [2/2]\n"
  run: steergate-parity
  output: |
    0 files checked: no findings

- name: a declared set holds even when both files lose a token
  files:
    .steergate.yaml: "parity:\n  groups:\n  - files: [a.md, b.md]\n    pattern: '\\[\\d/2\\]'\n    expect: ['[1/2]', '[2/2]']\n"
    a.md: "[1/2]\n"
    b.md: "[1/2]\n"
  run: steergate-parity
  output: |
    a.md: error: this file lacks [2/2], which the configuration expects [parity/missing-token]
      add the missing steps here, or remove them from the other files
    b.md: error: this file lacks [2/2], which the configuration expects [parity/missing-token]
      add the missing steps here, or remove them from the other files
    2 files checked: 2 errors
  exit: 1

- name: a declared file is missing
  files:
    .steergate.yaml: "parity:\n  groups:\n  - files: [a.md, b.md]\n    pattern: 'make \\w+'\n"
    a.md: "make check\n"
  run: steergate-parity
  output: |
    b.md: error: a parity group names this file, but the file does not exist [parity/missing-file]
      create the file, or take it out of the group
    1 file checked: 1 error
  exit: 1

- name: each twin is told what it lacks, in TOML too
  files: {.claude/commands/ship.md: "[1/3] [2/3]\n", .gemini/commands/ship.toml: "prompt = \"[1/3] [3/3]\"\n"}
  run: steergate-parity
  output: |
    .claude/commands/ship.md: error: this file lacks [3/3], which .gemini/commands/ship.toml has [parity/missing-token]
      add the missing steps here, or remove them from the other files
    .gemini/commands/ship.toml: error: this file lacks [2/3], which .claude/commands/ship.md has [parity/missing-token]
      add the missing steps here, or remove them from the other files
    2 files checked: 2 errors
  exit: 1

- name: commands of two projects, or of two names, are not twins
  files:
    api/.claude/commands/ship.md: *three
    web/.cursor/commands/ship.md: "[1/2]\n"
    api/.cursor/commands/land.md: "[1/2]\n"
    api/.cursor/commands/git/ship.md: "[1/2]\n"
  run: steergate-parity
  output: |
    0 files checked: no findings

- name: adding a stage to one twin fails at the other
  files: {.claude/commands/ship.md: "[1/2]\n", .cursor/commands/ship.md: "[1/2]\n"}
  then: git commit -qm base && echo '[2/2]' >> .claude/commands/ship.md && git add -A
  run: steergate-parity --changed .claude/commands/ship.md
  output: |
    .cursor/commands/ship.md: error: this file lacks [2/2], which .claude/commands/ship.md has [parity/missing-token]
      add the missing steps here, or remove them from the other files
    2 files checked: 1 error
  exit: 1

- name: a declared group has stage tokens by default, and replaces the search for twins
  files:
    .steergate.yaml: "parity: {groups: [{files: [a.md, b.md]}]}\n"
    a.md: *three
    b.md: "No stages.\n"
    .claude/commands/ship.md: *three
    .cursor/commands/ship.md: "[1/2]\n"
  run: steergate-parity
  output: |
    b.md: error: this file lacks [1/3], [2/3] and [3/3], which a.md has [parity/missing-token]
      add the missing steps here, or remove them from the other files
    2 files checked: 1 error
  exit: 1

- name: a token is the whole match, also when the pattern has a group
  files:
    .steergate.yaml: "parity: {groups: [{files: [a.md, b.md], pattern: '^(make|npm) \\w+$'}]}\n"
    a.md: "make check\nmake lint\n"
    b.md: "\ufeffmake check\r\n"
  run: steergate-parity
  output: |
    b.md: error: this file lacks make lint, which a.md has [parity/missing-token]
      add the missing steps here, or remove them from the other files
    2 files checked: 1 error
  exit: 1

- name: a group named token narrows it
  files:
    .steergate.yaml: "parity: {groups: [{files: [a.md, b.toml], pattern: 'version\\W+(?P<token>[\\d.]+\\d)'}]}\n"
    a.md: "Needs version 1.2.\n"
    b.toml: "version = \"1.2\"\n"
  run: steergate-parity
  output: |
    2 files checked: no findings

- name: a declared file that is renamed, untracked or a folder
  files: {.steergate.yaml: "parity: {groups: [{files: [a.md, b.md, docs]}]}\n", a.md: *three, docs/x.md: "x\n"}
  then: git commit -qm base && git mv a.md c.md && touch b.md
  run: steergate-parity --changed c.md
  output: |
    a.md: error: a parity group names this file, but this change renames it [parity/missing-file]
      name c.md in the group instead
    b.md: error: a parity group names this file, but git does not track it [parity/missing-file]
      git add b.md
    docs: error: a parity group names this folder [parity/missing-file]
      name its files one by one
    0 files checked: 3 errors
  exit: 1
