# What teams put in a project or a plugin, with the slips that they make.
- id: import
  observe: [instructions]
  files: {CLAUDE.md: "<<mark>>\n\n<<text>>\n", docs/a.md: TEXT, docs/b.md: TEXT}
  matrix:
    text:
      table: "| Topic | File |\n|---|---|\n| Style | @docs/a.md |\n| Tests | `@docs/b.md` |"
      checklist: "- [ ] Read @docs/a.md first\n- [x] Then (@docs/b.md)"
      after-fence-in-list: "1. Build:\n   ```sh\n   npm i @docs/a.md\n   ```\n2. Read @docs/b.md"
      generated-block: "<!-- BEGIN kit -->\n@docs/a.md\n<!-- END kit -->\n<!-- @docs/b.md -->"
      xml-tags: "<context>\n@docs/a.md\n</context>\n\n<rules>@docs/b.md</rules>"

- id: package-imports-root
  observe: [instructions]
  start: [., packages/web]
  files:
    .claude/CLAUDE.md: "<<mark>>\n@../AGENTS.md\n@docs/a.md\n"
    AGENTS.md: TEXT
    docs/a.md: TEXT
    packages/web/CLAUDE.md: "@AGENTS.md\n<<mark>>\n"
    packages/web/AGENTS.md: TEXT

- id: rule
  batch: true
  observe: [instructions]
  files: {.claude/rules/team/<<n>>.md: "<<head>>\n<<mark>>\n", src/a.ts: "x\n"}
  matrix:
    head:
      bare-star-list: "---\npaths:\n  - **/*.ts\n  - src/**\n---"
      described-always: "---\ndescription: Style: keep it short\nalwaysApply: true\n---"
      both-formats: "---\nglobs: *.ts\npaths: [\"src/**/*.{ts,tsx}\"]\nalwaysApply: false\n---"
      everything: "---\npaths:\n  - \"**/*\"\n---"

- id: skill
  batch: true
  observe: [skills]
  files: {.claude/skills/<<n>>/SKILL.md: "---\nname: <<n>>\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      forked: "description: <<mark>> job <<end>>\ncontext: fork\nagent: Explore\nmodel: haiku\neffort: max"
      starts-with-quote: "description: \"Ship it\" helper, <<mark>> for releases <<end>>"
      apostrophe: "description: '<<mark>> Use when it's time to ship <<end>>'"
      bullets-in-block: "description: |\n  <<mark>> Use when:\n  - a: b\n  - c <<end>>\nallowed-tools:\n  - Bash(npm:*)"
      underscore-key: "description: <<mark>> job <<end>>\ndisable_model_invocation: true\nuser_invocable: true"
      shell-hooks: "description: <<mark>> job <<end>>\nhooks:\n  pre: |\n    echo start\n  post: |\n    echo done"

- id: subagent
  batch: true
  observe: [agents]
  files: {.claude/agents/<<n>>.md: "---\nname: <<n>>\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      all-options: "description: <<mark>> job <<end>>\nmemory: true\nmaxTurns: \"20\"\npermissionMode: auto-accept\nisolation: worktree"
      examples-on-lines: "description: <<mark>> Use this agent. Examples:\n\n<example>\nContext: A bug.\nuser: \"Fix it\"\n</example> <<end>>\nmodel: sonnet"
      servers-as-map: "description: <<mark>> job <<end>>\nmcpServers:\n  db:\n    command: \"true\""
      tools-as-map: "description: <<mark>> job <<end>>\nmode: subagent\ntools:\n  write: false\n  bash: true"

- id: command
  batch: true
  observe: [commands]
  files: {.claude/commands/<<n>>.md: "---\n<<lines>>\n---\n<<body>> $ARGUMENTS\n"}
  matrix:
    lines:
      argument-list: "description: <<mark>> job\narguments:\n  - name: issue\n    required: true"
      handoffs: "description: <<mark>> job\nhandoffs:\n  - label: Plan\n    agent: kit.plan\n    prompt: Plan it. I use...\nscripts:\n  sh: a.sh --json \"{ARGS}\""
      angle-hint: "argument-hint: <file> [--fix]\ndescription: [beta] <<mark>> job"

- id: hook
  observe: [hooks, settings]
  files:
    .claude/hooks/check.sh: {text: "#!/bin/sh\n", executable: true}
    .claude/hooks/check.py: "#!/bin/sh\n"
    .claude/settings.json:
      json:
        permissions: {deny: [WebSearch]}
        hooks: {PostToolUse: [{matcher: <<hook.matcher>>, hooks: [{type: command, command: <<hook.run>> && echo hook-a >> $MARKS, timeout: 30000}]}]}
  matrix:
    hook:
      old-tool-names: {matcher: Write|Edit|MultiEdit, run: $CLAUDE_PROJECT_DIR/.claude/hooks/check.sh}
      default-value: {matcher: Bash, run: 'bash "${CLAUDE_PROJECT_DIR:-.}/.claude/hooks/check.py"'}
      moves-first: {matcher: Write, run: cd "$CLAUDE_PROJECT_DIR" && .claude/hooks/check.py}
      wrong-variable: {matcher: Write, run: $CLAUDE_PROJECT_ROOT/.claude/hooks/check.sh}
      file-after-colon: {matcher: "Write:*.txt", run: "true"}

- id: settings
  observe: [settings, ignored]
  files: {.claude/settings.json: '{"permissions": {"deny": ["WebSearch"]<<value.rules>>}<<value.keys>>}'}
  matrix:
    value:
      team: {rules: ', "allow": ["Bash(npm run test:*)", "Skill(ship)", "Task(Explore)", "mcp__db", "Read(//tmp/**)"]', keys: ', "model": "opusplan"'}
      mode-outside: {rules: "", keys: ', "defaultMode": "acceptEdits", "autoUpdates": false, "maxTokens": 8000'}
      key-helper: {rules: "", keys: ', "outputStyle": null'}
      servers-all: {rules: "", keys: ', "enabledMcpjsonServers": ["*"], "disabledMcpjsonServers": {"db": true}'}
      sandboxed: {rules: "", keys: ', "sandbox": {"enabled": false, "filesystem": {"denyWrite": [".env"]}, "network": {"httpProxyPort": "8080"}}'}
      announcements: {rules: ', "defaultMode": "bypassPermissions"', keys: ', "spinnerTipsOverride": {"tips": ["a"]}, "includeCoAuthoredBy": false'}

- id: server
  observe: [servers]
  files: {.mcp.json: {json: {mcpServers: {ok: {command: "true"}, one: <<server>>}}}}
  matrix:
    server:
      with-defaults: {type: http, url: "${API:-http://127.0.0.1:9}/mcp", headers: {Authorization: "Bearer ${TOKEN}"}}
      from-cline: {command: "true", disabled: false, autoApprove: [], transportType: stdio, timeout: 60}
      port-in-args: {command: "true", args: [--port, 3000]}
      camel-type: {type: streamableHttp, url: "http://127.0.0.1:9/mcp"}

- id: plugin
  observe: [plugins, skills, agents, commands, hooks]
  how: {marketplace: .}
  files:
    .claude-plugin/marketplace.json:
      json: {$schema: a, name: team, owner: {name: Team, url: a}, metadata: {version: 1.0.0}, plugins: [<<value.entry>>]}
    plugins/kit/.claude-plugin/plugin.json: {json: <<value.manifest>>}
    plugins/kit/skills/a/SKILL.md: SKILL
    plugins/kit/agents/b.md: AGENT
    plugins/kit/commands/c.md: COMMAND
    plugins/kit/hooks/hooks.json: {json: {description: Checks, hooks: {Stop: [{hooks: [{type: command, command: echo hook-a >> $MARKS}]}]}}}
  matrix:
    value:
      names-the-defaults:
        entry: &entry {name: kit, source: ./plugins/kit/, category: tools, tags: [a]}
        manifest: {name: kit, skills: ./skills/, commands: [./commands/], hooks: ./hooks/hooks.json}
      as-package-json:
        entry: *entry
        manifest: {name: kit, version: 1.0.0, main: index.js, engines: {node: ">=18"}, repository: {type: git, url: a}, dependencies: {left-pad: ^1}}
      described-commands:
        entry: *entry
        manifest: {name: kit, commands: [{name: c, path: ./commands/c.md, description: A job}]}
      globbed:
        entry: *entry
        manifest: {name: kit, agents: [./agents/*.md]}
      empty-lists:
        entry: *entry
        manifest: {name: kit, agents: [], commands: [], hooks: {}, mcpServers: {}}
      entry-in-full:
        entry: {<<: *entry, version: 2.0.0, author: {name: Me}, homepage: "", license: MIT, strict: true}
        manifest: {name: kit, version: 1.0.0}
      other-case:
        entry: {name: Kit, source: ./plugins/kit, description: A kit}
        manifest: {name: kit, displayName: The Kit}

- id: import-in-prose
  observe: [instructions]
  files: {CLAUDE.md: "<<mark>>\n\n<<text>>\n", docs/a.md: TEXT, docs/b.md: TEXT}
  matrix:
    text:
      link-text: "See [@docs/a.md](docs/a.md) and [the tests](@docs/b.md)."
      emphasis: "Read **@docs/a.md** and _@docs/b.md_ first."
      chinese: "请先阅读 @docs/a.md，然后看：@docs/b.md"
      indented-below-label: "Files:\n    @docs/a.md\n\n    @docs/b.md"
      from-the-root: "@/docs/a.md\n@.\\docs\\b.md"

- id: rule-and-link
  observe: [instructions]
  files:
    CLAUDE.md: {link: AGENTS.md}
    AGENTS.md: "<<mark>>\n@.claude/rules/b.md\n"
    .claude/rules/README.md: TEXT
    .claude/rules/a.md: "# Style\n\n---\npaths: src/**\n---\n<<mark>>\n"
    .claude/rules/b.md: "<<mark>>\n@../../docs/c.md\n"
    .claude/rules/d.md: "---\npaths: []\n---\n<<mark>>\n"
    docs/c.md: TEXT

- id: skill-head
  batch: true
  observe: [skills]
  files: {.claude/skills/<<n>>/SKILL.md: "---\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      titled: "name: PDF Tools (v2) <<n>>\ndescription: <<mark>> job <<end>>\nversion: 1.0\ntags: pdf, forms"
      scoped: "name: team:<<n>>\ndescription: <<mark>> job <<end>>\nuser-invocable: false"
      second-line-unindented: "name: <<n>>\ndescription: <<mark>> Reviews code.\nUse when asked <<end>>"
      trigger-list: "name: <<n>>\ndescription: <<mark>> job <<end>>\ntriggers:\n  - \"/ship\"\n  - @bot ship\n  - *.pdf"
      folded-on-the-line: "name: <<n>>\ndescription: > <<mark>> job\n  <<end>>"
      sound-hooks: "name: <<n>>\ndescription: <<mark>> job <<end>>\nhooks:\n  Stop:\n    - hooks:\n        - type: prompt\n          prompt: Done?\n          once: true"

- id: subagent-head
  batch: true
  observe: [agents]
  files: {.claude/agents/team/<<n>>.md: "---\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      titled: "name: Code Reviewer <<n>>\ndescription: MUST BE USED: <<mark>> job <<end>>\ncolor: \"#ff0\"\nmodel: gpt-4o"
      with-skills: "name: <<n>>\ndescription: <<mark>> job <<end>>\nskills: a, b\ntools: Agent(worker, researcher), Read\nbackground: yes"
      title-only: "title: <<n>>\ndescription: <<mark>> job <<end>>"
      hook-as-text: "name: <<n>>\ndescription: <<mark>> job <<end>>\nhooks:\n  PostToolUse: npm test"

- id: command-head
  batch: true
  observe: [commands]
  files: {.claude/commands/<<n>>.md: "---\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      named: "name: \"Spec: Apply <<n>>\"\ndescription: <<mark>> job\ncategory: Workflow\ntags: [spec, apply]"
      from-copilot: "mode: 'agent'\ntools: ['codebase']\ndescription: '<<mark>> job'"
      quoted-then-more: "description: <<mark>> job\nargument-hint: \"<name>\" [--force]\nallowed-tools: [\"Bash(git:*)\", Read]"

- id: hook-handler
  observe: [hooks, settings]
  files:
    .claude/hooks/check.sh: {text: "#!/bin/sh\n", executable: true}
    .claude/settings.json:
      json: {permissions: {deny: [WebSearch]}, hooks: {<<hook.event>>: [{matcher: <<hook.matcher>>, hooks: [<<hook.handler>>]}]}}
  matrix:
    hook:
      every-source: {event: SessionStart, matcher: startup|resume|clear|compact, handler: &a {type: command, command: echo hook-a >> $MARKS}}
      blocking: {event: PreToolUse, matcher: Bash, handler: {<<: *a, blocking: true, continueOnError: true, statusMessage: Checking}}
      glob-of-tools: {event: PreToolUse, matcher: "{Write,Edit}", handler: *a}
      rule-in-a-list: {event: PostToolUse, matcher: Write(*.txt)|Edit(*.txt), handler: *a}
      renamed-script: {event: Stop, matcher: "", handler: {type: command, command: 'bash "$CLAUDE_PROJECT_DIR/.claude/hooks/Check.sh" && echo hook-a >> $MARKS'}}
      model-named: {event: Stop, matcher: "*", handler: {type: prompt, prompt: "Done? $ARGUMENTS", model: haiku, timeout: 30}}

- id: more-settings
  observe: [settings, ignored]
  files: {.claude/settings.json: '{"permissions": {"deny": ["WebSearch"]<<value.rules>>}<<value.keys>>}'}
  matrix:
    value:
      teams: {rules: "", keys: ', "env": {"CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS": 1}, "teammateMode": "auto", "plansDirectory": "./plans"'}
      old-status-line: {rules: "", keys: ', "statusLine": {"enabled": true, "format": "{model}"}'}
      grouped-rules: {rules: ', "allow": ["Bash(git log:*)", "Edit(/src/**)", "WebFetch(domain:*.example.com)", "Bash(./gradlew *)"], "ask": ["Bash(git push:*)"]', keys: ""}
      mode-in-kebab: {rules: ', "defaultMode": "accept-edits"', keys: ""}
      project-notes: {rules: "", keys: ', "project": {"name": "a"}, "rules": ["Be brief"], "memory": {"enabled": true}, "agents": {"a": {}}, "skills": ["a"]'}
      updating-marketplace: {rules: "", keys: ', "extraKnownMarketplaces": {"a": {"source": {"source": "directory", "path": "./tools"}, "autoUpdate": "true"}}'}

- id: more-servers
  observe: [servers]
  files: {.mcp.json: {json: {mcpServers: {ok: {command: "true"}, one: <<server>>}}}}
  matrix:
    server:
      null-env: {command: "true", args: [], env: null}
      with-folder: {type: stdio, command: "true", cwd: ., envFile: .env, env: {A: "${A}"}}
      from-windsurf: {serverUrl: "http://127.0.0.1:9/mcp"}
      oauth-port: {type: http, url: "http://127.0.0.1:9/mcp", oauth: {clientId: a, callbackPort: "8080"}}

- id: root-plugin
  observe: [plugins, skills, agents, commands, servers]
  how: {marketplace: .}
  files:
    .claude-plugin/marketplace.json: {json: {name: kit-dev, owner: {name: Me, email: ""}, plugins: [<<value.entry>>]}}
    .claude-plugin/plugin.json: {json: <<value.manifest>>}
    .claude/skills/d/SKILL.md: SKILL
    skills/a/SKILL.md: SKILL
    agents/b.md: AGENT
    agents/README.md: "# Agents\n"
    commands/c.md: COMMAND
  matrix:
    value:
      dot-source:
        entry: &root {name: kit, source: ., description: A kit}
        manifest: {name: kit, version: 1, description: A kit}
      skill-files:
        entry: *root
        manifest: {name: kit, skills: [./skills/a/SKILL.md], category: tools}
      with-option:
        entry: *root
        manifest: {name: kit, userConfig: {token: {description: A token, sensitive: true}}}
      inline-server:
        entry: {<<: *root, keywords: "a, b"}
        manifest: {name: kit, mcpServers: {one: {command: "true", args: ["${CLAUDE_PLUGIN_ROOT}"]}}}
      nested-components:
        entry: *root
        manifest: {name: kit, components: {commands: [c]}, author: {name: Me, github: me}, license: null}
      agents-folder:
        entry: {<<: *root, source: ./}
        manifest: {name: kit, agents: ./agents/, commands: ./commands}
