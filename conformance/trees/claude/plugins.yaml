# A plugin in kit/, loaded from its folder.
- id: layout
  observe: &all [plugins, skills, agents, commands, hooks, servers, instructions]
  how: &how {plugin: kit}
  files:
    <<manifest>>: {json: {name: named}}
    kit/skills/a/SKILL.md: SKILL
    kit/skills/group/b/SKILL.md: SKILL
    kit/skills/c.md: SKILL
    kit/agents/d.md: AGENT
    kit/agents/group/e.md: AGENT
    kit/commands/f.md: COMMAND
    kit/commands/group/g.md: COMMAND
    kit/hooks/hooks.json: &hooks {json: {hooks: &stop {Stop: &sound [{hooks: [&ok {type: command, command: echo hook-ok >> $MARKS}]}]}}}
    kit/.mcp.json: &servers {json: {mcpServers: {default: {command: "true"}}}}
    kit/CLAUDE.md: TEXT
    kit/rules/h.md: TEXT
  matrix:
    manifest: {sound: kit/.claude-plugin/plugin.json, at-the-top: kit/plugin.json, codex: kit/.codex-plugin/plugin.json}

- id: misplaced
  observe: *all
  how: *how
  files:
    kit/.claude-plugin/plugin.json: &manifest {json: {name: kit}}
    kit/<<folder>>/skills/a/SKILL.md: SKILL
    kit/<<folder>>/agents/b.md: AGENT
    kit/<<folder>>/commands/c.md: COMMAND
    kit/<<folder>>/hooks/hooks.json: *hooks
    kit/<<folder>>/.mcp.json: *servers
    kit/hooks.json: *hooks
    kit/mcp.json: *servers
  matrix:
    folder: [.claude-plugin, .claude]

- id: one-skill
  observe: [plugins, skills]
  how: *how
  files:
    kit/.claude-plugin/plugin.json: {json: <<case.manifest>>}
    kit/SKILL.md: SKILL
    kit/skills/a/SKILL.md: <<case.other>>
  matrix:
    case:
      alone: {manifest: {name: kit}, other: null}
      beside-skills: {manifest: {name: kit}, other: SKILL}
      listed: {manifest: {name: kit, skills: ./}, other: SKILL}
      listed-as-dot: {manifest: {name: kit, skills: [.]}, other: null}

- id: among-skills
  observe: [plugins, skills, agents]
  files:
    .claude/skills/kit/.claude-plugin/plugin.json: *manifest
    .claude/skills/kit/skills/a/SKILL.md: SKILL
    .claude/skills/kit/agents/b.md: {text: AGENT, kind: agents}

- id: syntax
  observe: [plugins, skills]
  how: *how
  files: {kit/.claude-plugin/plugin.json: <<text>>, kit/skills/a/SKILL.md: SKILL}
  matrix:
    text:
      bom: "\uFEFF{\"name\": \"kit\"}"
      comment: "// note\n{\"name\": \"kit\"}"
      trailing-comma: '{"name": "kit",}'
      empty: ""
      no-name: "{}"

- id: name
  observe: [plugins, skills]
  how: *how
  files: {kit/.claude-plugin/plugin.json: {json: {name: <<name>>}}, kit/skills/a/SKILL.md: SKILL}
  matrix:
    name:
      empty: ""
      number: 1
      spaces: My Kit
      capitals: My_Kit.2
      scoped: "@a/kit"
      slash: a/kit
      at: kit@shop
      colon: "a:kit"
      non-ascii: 技能
      claude: claude-kit
      anthropic: anthropic-kit
      official: claude-plugins-official

- id: field
  observe: [plugins, skills]
  how: *how
  files: {kit/.claude-plugin/plugin.json: '{"name": "kit", <<keys>>}', kit/skills/a/SKILL.md: SKILL}
  matrix:
    keys:
      unknown: '"category": "a", "tags": ["a"], "engines": {}, "rules": "rules"'
      schema-number: '"$schema": 1'
      version-word: '"version": "latest"'
      version-number: '"version": 1.0'
      description-list: '"description": ["a"]'
      description-null: '"description": null'
      display-name-number: '"displayName": 1'
      author-text: '"author": "Acme"'
      author-no-name: '"author": {"email": "a"}'
      author-list: '"author": [{"name": "a"}]'
      homepage-not-a-url: '"homepage": "docs"'
      homepage-empty: '"homepage": ""'
      homepage-number: '"homepage": 1'
      repository-object: '"repository": {"type": "git", "url": "a"}'
      license-object: '"license": {"type": "MIT"}'
      keywords-text: '"keywords": "a, b"'
      metadata-text: '"metadata": "a"'
      enabled-text: '"defaultEnabled": "true"'
      enabled-false: '"defaultEnabled": false'
      dependencies-map: '"dependencies": {"a": "1.0"}'
      dependency-missing: '"dependencies": ["gone"]'
      settings-path: '"settings": "./settings.json"'
      experimental-text: '"experimental": "a"'
      option: '"userConfig": {"a": {"type": "string", "title": "a", "description": "a"}}'
      option-no-title: '"userConfig": {"a": {"type": "string", "description": "a"}}'
      option-no-description: '"userConfig": {"a": {"type": "string", "title": "a"}}'
      option-bad-type: '"userConfig": {"a": {"type": "integer", "title": "a", "description": "a"}}'
      option-unknown-key: '"userConfig": {"a": {"type": "string", "title": "a", "description": "a", "enum": []}}'
      option-hyphen: '"userConfig": {"a-b": {"type": "string", "title": "a", "description": "a"}}'
      channels-text: '"channels": ["a"]'
      styles-bare: '"outputStyles": "styles"'
      styles-missing: '"outputStyles": "./gone"'
      workflows-bare: '"workflows": "workflows"'
      monitors-map: '"monitors": {"a": "b"}'

- id: skills-path
  observe: [plugins, skills]
  how: *how
  files:
    kit/.claude-plugin/plugin.json: {json: {name: kit, skills: <<value>>}}
    kit/skills/a/SKILL.md: SKILL
    kit/skills/b/SKILL.md: SKILL
    kit/more/c/SKILL.md: SKILL
    outside/d/SKILL.md: SKILL
  matrix:
    value:
      folder: ./more/
      one: [./more/c]
      one-of-the-default: [./skills/a]
      file: [./more/c/SKILL.md]
      empty: []
      missing: [./gone, ./more]
      bare: more
      glob: ./more/*
      parent: ../outside
      through-parent: ./../outside
      variable: ${CLAUDE_PLUGIN_ROOT}/more
      objects: [{name: c, path: ./more/c}]
      "null": null

- id: agents-path
  observe: [plugins, agents]
  how: *how
  files:
    kit/.claude-plugin/plugin.json: {json: {name: kit, agents: <<value>>}}
    kit/agents/a.md: AGENT
    kit/more/b.md: {text: AGENT, kind: agents}
  matrix:
    value:
      file: ./more/b.md
      folder: ./more/
      default-folder: [./agents]
      empty: []
      missing: [./gone.md]
      bare: [more/b.md]
      glob: ./more/*.md

- id: commands-path
  observe: [plugins, commands]
  how: *how
  files:
    kit/.claude-plugin/plugin.json: {json: {name: kit, commands: <<value>>}}
    kit/commands/a.md: COMMAND
    kit/more/b.md: {text: COMMAND, kind: commands}
  matrix:
    value:
      file: [./more/b.md]
      folder: ./more
      empty: []
      missing: [./gone.md]
      bare: more
      map: {b: {source: ./more/b.md}}
      map-of-paths: {b: ./more/b.md}
      objects: [{name: b, source: ./more/b.md}]

- id: hooks-key
  observe: [plugins, hooks]
  how: *how
  files:
    kit/.claude-plugin/plugin.json: {json: {name: kit, hooks: <<value>>}}
    kit/hooks/hooks.json: *hooks
    kit/more.json: {json: {hooks: &more {Stop: [{hooks: [&a {type: command, command: echo hook-a >> $MARKS}]}]}}}
  matrix:
    value:
      file: ./more.json
      files: [./more.json]
      default-file: ./hooks/hooks.json
      folder: ./hooks/
      missing: ./gone.json
      bare: more.json
      inline: *more
      inline-wrapped: {hooks: *more}
      inline-unknown-event: {<<: *more, PreCommit: []}
      inline-flat: {Stop: [*a]}
      inline-flat-guard: {PreToolUse: [*a]}

- id: hooks-file
  observe: [plugins, skills, hooks]
  how: *how
  files: {kit/.claude-plugin/plugin.json: *manifest, kit/skills/a/SKILL.md: SKILL, kit/hooks/hooks.json: <<file>>}
  matrix:
    file:
      unknown-keys: {json: {$schema: a, version: 1, description: a, hooks: *stop}}
      description-number: {json: {description: 1, hooks: *stop}}
      unwrapped: {json: *stop}
      unwrapped-guard: {json: {PreToolUse: *sound}}
      list: {json: {hooks: [*a]}}
      unknown-event: {json: {hooks: {Stop: *sound, PreCommit: [{hooks: [*a]}]}}}
      flat: {json: {hooks: {Stop: *sound, PostToolUse: [*a]}}}
      flat-guard: {json: {hooks: {Stop: *sound, PreToolUse: [*a]}}}
      comment: "// note\n{\"hooks\": {\"Stop\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"echo hook-a >> $MARKS\"}]}]}}"
      bom: "\uFEFF{\"hooks\": {\"Stop\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"echo hook-a >> $MARKS\"}]}]}}"

- id: servers-key
  observe: [plugins, servers]
  how: *how
  files:
    kit/.claude-plugin/plugin.json: {json: {name: kit, mcpServers: <<value>>}}
    kit/.mcp.json: *servers
    kit/more.json: {json: {mcpServers: {more: &other {command: "false"}, bad: {args: []}}}}
  matrix:
    value:
      file: ./more.json
      default-file: ./.mcp.json
      missing: ./gone.json
      bare: .mcp.json
      inline: {a: *other}
      inline-wrapped: {mcpServers: {a: *other}}
      inline-no-type: {a: *other, b: {url: "http://127.0.0.1:18080/mcp"}}

# `lsp` lists the plugins of which a language server is accepted.
- id: lsp
  observe: [plugins, lsp]
  how: *how
  files:
    kit/.claude-plugin/plugin.json: {json: <<place.manifest>>}
    kit/.lsp.json: <<place.file>>
  matrix:
    place:
      file: {manifest: {name: kit}, file: {json: <<servers>>}}
      inline: {manifest: {name: kit, lspServers: <<servers>>}, file: null}
    servers:
      sound: {go: &go {command: "true", args: [serve], extensionToLanguage: {.go: go}}}
      wrapped: {lspServers: {go: *go}}
      no-extensions: {go: {command: "true"}}
      no-dot: {go: {<<: *go, extensionToLanguage: {go: go}}}
      command-with-arguments: {go: {<<: *go, command: true serve}}
      unknown-key: {go: {<<: *go, filetypes: [go]}}
      one-bad: {go: *go, bad: {command: "true"}}
      all-keys:
        go: {
          <<: *go, transport: stdio, env: {}, initializationOptions: {}, settings: {}, workspaceFolder: .,
          startupTimeout: 5000, shutdownTimeout: 5000, restartOnCrash: true, maxRestarts: 3, diagnostics: true,
        }

- id: lsp-key-of-an-editor
  observe: [lsp]
  how: *how
  files:
    kit/.claude-plugin/plugin.json: *manifest
    kit/.lsp.json: {json: {go: {<<: *go, <<key>>: [go]}}}
  matrix:
    key: [languages, extensions, fileExtensions, rootMarkers, rootPatterns]

- id: command-and-skill
  observe: [skills, commands]
  how: *how
  files:
    kit/.claude-plugin/plugin.json: *manifest
    kit/skills/a/SKILL.md: SKILL
    kit/commands/a.md: <<command>>
  matrix:
    command:
      plain: COMMAND
      manual: "---\ndescription: <<mark>> job\ndisable-model-invocation: true\n---\nUse the skill.\n"

- id: frontmatter
  batch: true
  observe: [skills, agents, commands]
  how: *how
  files: {kit/.claude-plugin/plugin.json: *manifest, kit/<<path>>: <<text>>}
  matrix:
    path: {skill: skills/<<n>>/SKILL.md, subagent: agents/<<n>>.md, command: commands/<<n>>.md}
    text:
      none: "<<body>>\n"
      no-name: "---\ndescription: <<mark>>\n---\n<<body>>\n"
      no-description: "---\nname: <<n>>\n---\n<<body>>\n"
      when-to-use-only: "---\nname: <<n>>\nwhen_to_use: due\n---\n<<body>>\n"
      description-list: "---\nname: <<n>>\ndescription: [<<mark>>]\n---\n<<body>>\n"
      colon: "---\nname: <<n>>\ndescription: <<mark>> when: due\n---\n<<body>>\n"
      broken: "---\nname: <<n>>\ndescription: \"a\" <<mark>>\n---\n<<body>>\n"
      namespace: "---\nname: kit:<<n>>\ndescription: <<mark>>\n---\n<<body>>\n"
      spaces: "---\nname: My <<n>>\ndescription: <<mark>>\n---\n<<body>>\n"
      manual: "---\nname: <<n>>\ndescription: <<mark>>\ndisable-model-invocation: true\n---\n<<body>>\n"
      paths: "---\nname: <<n>>\ndescription: <<mark>>\npaths: src/**\n---\n<<body>>\n"

- id: same-name
  observe: [skills, agents, commands]
  how: *how
  files:
    kit/skills/a/SKILL.md: &same "---\nname: same\ndescription: <<mark>>\n---\nText.\n"
    kit/skills/b/SKILL.md: *same
    kit/agents/a.md: *same
    kit/agents/b.md: *same
    kit/skills/c/SKILL.md: SKILL
    kit/commands/c.md: COMMAND
    .claude/skills/c/SKILL.md: SKILL
    .claude/agents/c.md: *same

- id: links
  observe: [skills, agents, commands]
  how: *how
  files:
    kit/skills/a: {link: ../store/a}
    kit/skills/b: {link: ../../store/b}
    kit/agents/c.md: {link: ../store/agents/c.md}
    kit/agents/d.md: {link: ../../store/agents/d.md}
    kit/commands: {link: store/commands}
    kit/store/a/SKILL.md: SKILL
    store/b/SKILL.md: SKILL
    kit/store/agents/c.md: AGENT
    store/agents/d.md: AGENT
    kit/store/commands/e.md: COMMAND

- id: space-in-the-path
  observe: [hooks]
  how: {plugin: my kit}
  files:
    my kit/run.sh: {text: "#!/bin/sh\n", executable: true}
    my kit/hooks/hooks.json:
      json:
        hooks:
          Stop:
            - hooks:
                - {type: command, command: '"${CLAUDE_PLUGIN_ROOT}/run.sh" && echo hook-quoted >> $MARKS'}
                - {type: command, command: '${CLAUDE_PLUGIN_ROOT}/run.sh && echo hook-unquoted >> $MARKS'}
