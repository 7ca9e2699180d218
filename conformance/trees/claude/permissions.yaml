# Permission rules that are skipped (`ignored`), and whether a deny rule stops a call (`refused`).
- id: syntax
  observe: [settings, ignored]
  idle: ["permissions.<<list>>[]"]  # an empty rule has nothing to lose
  files:
    .claude/settings.json:
      json:
        language: <<mark>>
        permissions:
          <<list>>: [
            "", "*", Bash, bash, "bash(ls)", "Bash()", "Bash(*)", "Bash(:*)", "Bash(ls:*)", "Bash(ls *)", "Bash(ls",
            "Bash ls)", "Bash(terraform destroy)*", "Bash(ls) ", "Bash (ls)", "Bash(ls), Bash(pwd)", "Bash(echo (a))",
            "Bash(git:* main)", "Bash:ls", "Bash*", "(ls)", "git status", "npm_test", "Read(src/**)", "Read(src:*)",
            "Write(src/**)", "Edit(*.{ts,js})", "Shell(ls)", "WebFetch(domain:localhost)", "WebFetch(localhost)",
            "WebFetch(http://localhost/*)", "WebFetch(*)", "WebSearch(a*)", "WebSearch(*)", "mcp__notes",
            "mcp__notes__*", "mcp__notes__add", "mcp__*", "mcp__notes(*)", "mcp__notes__add(*)", "mcp__notes__add(a:b)",
            "// a note", "# a note",
          ]
  matrix:
    list: [allow, deny, ask]

- id: bash
  observe: [refused]
  idle: [Bash(mkdir), "Bash(mkdir -p out/:*)", Bash(mkdir|rm *), Bash(mkdir.*)]  # these match other commands
  how: {calls: [{tool: Bash, input: {command: mkdir -p out/new}}]}
  files: {.claude/settings.json: {json: {permissions: {deny: [<<rule>>]}}}}
  matrix:
    rule:
      tool: Bash
      prefix: Bash(mkdir:*)
      wildcard: Bash(mkdir *)
      glued-wildcard: Bash(mkdir*)
      exact: Bash(mkdir -p out/new)
      exact-start: Bash(mkdir)
      prefix-inside-a-word: Bash(mkdir -p out/:*)
      wildcard-and-prefix: Bash(mkdir * out/new:*)
      prefix-in-the-middle: Bash(mkdir:* out/new)
      star-outside: Bash(mkdir)*
      space-before-bracket: Bash (mkdir *)
      colon-form: "Bash:mkdir"
      lower-case: bash(mkdir *)
      other-name: Shell(mkdir *)
      two-in-one: Bash(mkdir *), Bash(rm *)
      commas: Bash(mkdir:*, rm:*)
      alternatives: Bash(mkdir|rm *)
      regex: Bash(mkdir.*)

- id: read
  observe: [refused]
  idle: [Glob(src/**)]
  how: {read: src/a.env}
  files: {.claude/settings.json: {json: {permissions: {deny: [<<rule>>]}}}, src/a.env: "x\n"}
  matrix:
    rule:
      path: Read(src/a.env)
      dotted: Read(./src/**)
      rooted: Read(/src/**)
      name: Read(a.env)
      suffix: Read(*.env)
      folder: Read(src)
      prefix: Read(src:*)
      braces: Read(**/*.{env,key})
      glob-tool: Glob(src/**)
      variable: Read($CLAUDE_PROJECT_DIR/src/**)
      variable-in-braces: Read(${CLAUDE_PROJECT_DIR}/src/**)

- id: write
  observe: [refused]
  how: {calls: [{tool: Write, input: {file_path: src/a.txt, content: x}}]}
  files: {.claude/settings.json: {json: {permissions: {deny: [<<rule>>]}}}}
  matrix:
    rule: {edit: Edit(src/**), write: Write(src/**), multi-edit: MultiEdit(src/**), whole-tool: Write}

- id: outside-permissions
  observe: [refused]
  how: {read: a.env}
  files:
    .claude/settings.json: {json: {deny: [Read], disallowedTools: [Read], ignorePatterns: [a.env]}}
    .claudeignore: "a.env\n"
    a.env: "x\n"
