- id: manifest-place
  observe: &all [plugins, skills, commands, agents, hooks, servers]
  how: {marketplace: .}
  files:
    <<: &kit
      .agents/plugins/marketplace.json: {json: {name: shop, plugins: [{name: kit, source: ./kit}]}}
      kit/skills/a/SKILL.md: SKILL
      kit/hooks/hooks.json: {json: {hooks: {Stop: [{hooks: [{type: command, command: echo hook-a >> $MARKS}]}]}}}
      kit/.mcp.json: {json: {mcpServers: {default: {command: "true"}}}}
    kit/commands/c.md: COMMAND
    kit/agents/d.md: AGENT
    kit/agents/e.toml: "name = \"e\"\ndescription = \"<<mark>>\"\ndeveloper_instructions = \"Work.\"\n"
    kit/<<place>>: {json: {name: kit}}
  matrix:
    place:
      codex: .codex-plugin/plugin.json
      claude: .claude-plugin/plugin.json
      cursor: .cursor-plugin/plugin.json
      github: .github/plugin/plugin.json
      root: plugin.json
      none: other.json

- id: agent-plugins
  observe: *all
  how: {marketplace: .}
  files:
    <<: *kit
    kit/skills/group/b/SKILL.md: SKILL
    kit/plugin.json: {json: {$schema: "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", name: kit}}

- id: two-manifests
  observe: [plugins, skills]
  how: {marketplace: .}
  files:
    <<: *kit
    kit/.codex-plugin/plugin.json: <<codex>>
    kit/.claude-plugin/plugin.json: {json: {name: kit, skills: ./more}}
    kit/more/b/SKILL.md: SKILL
  matrix:
    codex: {sound: '{"name": "kit"}', broken: "{"}

- id: manifest
  observe: [plugins]
  how: {marketplace: .}
  files:
    <<: *kit
    kit/.codex-plugin/plugin.json: <<text>>
  matrix:
    text:
      no-name: "{}"
      empty-name: '{"name": ""}'
      other-name: '{"name": "other"}'
      name-number: '{"name": 1}'
      bom: "\uFEFF{\"name\": \"kit\"}"
      comment: "// A note\n{\"name\": \"kit\"}"
      trailing-comma: '{"name": "kit",}'
      key-twice: '{"name": "kit", "version": "1", "version": "2"}'
      unknown-keys: '{"name": "kit", "$schema": "a", "owner": 1, "author": "Me", "license": 1, "repository": {}, "homepage": 1, "agents": 1}'
      nulls: '{"name": "kit", "version": null, "description": null, "skills": null, "interface": null}'
      version-number: '{"name": "kit", "version": 1}'
      version-word: '{"name": "kit", "version": "v1-beta+2"}'
      version-space: '{"name": "kit", "version": "1.0 beta"}'
      version-empty: '{"name": "kit", "version": ""}'
      description-list: '{"name": "kit", "description": ["a"]}'
      keywords-text: '{"name": "kit", "keywords": "a"}'
      apps-list: '{"name": "kit", "apps": ["./a.json"]}'
      apps-missing: '{"name": "kit", "apps": "./gone.json"}'
      commands-number: '{"name": "kit", "commands": 1}'
      interface-text: '{"name": "kit", "interface": "a"}'
      display-name-number: '{"name": "kit", "interface": {"displayName": 1}}'
      category-list: '{"name": "kit", "interface": {"category": ["a"]}}'
      capabilities-text: '{"name": "kit", "interface": {"capabilities": "Read"}}'
      screenshots-text: '{"name": "kit", "interface": {"screenshots": "./a.png"}}'
      lenient-interface: '{"name": "kit", "interface": {"defaultPrompt": 1, "logo": "gone.png", "brandColor": "blue", "owner": 1}}'

- id: path
  observe: [plugins, skills, hooks, servers]
  how: {marketplace: .}
  files:
    <<: *kit
    kit/.codex-plugin/plugin.json:
      json: {name: kit, skills: <<paths.skills>>, hooks: <<paths.hooks>>, mcpServers: <<paths.servers>>}
    kit/more/b/SKILL.md: SKILL
    kit/more/hooks.json: {json: &hooks {hooks: {Stop: [{hooks: [{type: command, command: echo hook-b >> $MARKS}]}]}}}
    kit/more/mcp.json: {json: {mcpServers: &servers {more: {command: "true"}}}}
    outside/c/SKILL.md: SKILL
  matrix:
    paths:
      dotted: {skills: ./more/, hooks: ./more/hooks.json, servers: ./more/mcp.json}
      bare: {skills: more, hooks: more/hooks.json, servers: more/mcp.json}
      lists: {skills: [./more, ./skills], hooks: [./more/hooks.json, ./hooks/hooks.json], servers: [./more/mcp.json]}
      empty: {skills: [], hooks: [], servers: {}}
      missing: {skills: ./gone, hooks: ./gone.json, servers: ./gone.json}
      outside: {skills: ./../outside, hooks: ./../hooks.json, servers: ./../mcp.json}
      variable: {skills: "${CLAUDE_PLUGIN_ROOT}/more", hooks: "${CLAUDE_PLUGIN_ROOT}/more/hooks.json", servers: null}
      numbers: {skills: 1, hooks: 1, servers: 1}
      inline: {skills: ./more/b, hooks: *hooks, servers: *servers}
      inline-unwrapped: {skills: ./more/b/SKILL.md, hooks: {Stop: [{hooks: [{type: command, command: echo hook-b >> $MARKS}]}]}, servers: {mcpServers: *servers}}
      root: {skills: ./, hooks: {}, servers: null}
      dot: {skills: ., hooks: null, servers: null}

- id: parts
  observe: [plugins, skills]
  how: {marketplace: .}
  files:
    <<: *kit
    kit/.codex-plugin/plugin.json: &manifest {json: {name: kit}}
    kit/SKILL.md: SKILL
    kit/skills/group/deep/SKILL.md: SKILL
    kit/skills/undescribed/SKILL.md: "---\nname: undescribed\n---\n<<body>>\n"
    kit/skills/long/SKILL.md: "---\nname: aaaaaaaaaabbbbbbbbbbccccccccccddddddddddeeeeeeeeeeffffffffffgggg\ndescription: <<mark>>\n---\n"
    kit/skills/outside: {link: ../../store/outside}
    kit/skills/inside: {link: ../store/inside}
    kit/skills/file/SKILL.md: {link: ../../store/file/SKILL.md}
    kit/.codex-plugin/skills/hidden/SKILL.md: SKILL
    kit/store/inside/SKILL.md: SKILL
    kit/store/file/SKILL.md: SKILL
    store/outside/SKILL.md: SKILL

- id: linked
  observe: [plugins, skills]
  how: {marketplace: .}
  files:
    .agents/plugins/marketplace.json: {json: {name: shop, plugins: [{name: kit, source: ./kit}]}}
    kit/.codex-plugin/plugin.json: <<case.manifest>>
    kit/.claude-plugin/plugin.json: *manifest
    kit/skills: {link: ../skills}
    skills/a/SKILL.md: SKILL
  matrix:
    case:
      skills: {manifest: *manifest}
      manifest: {manifest: {link: ../.claude-plugin/plugin.json}}

- id: commands
  observe: [plugins, commands]
  how: {marketplace: .}
  files:
    <<: *kit
    kit/.claude-plugin/plugin.json: {json: {name: kit, commands: <<paths>>}}
    kit/commands/plain.md: COMMAND
    kit/commands/group/deep.md: COMMAND
    kit/commands/undescribed.md: "<<body>>\n"
    kit/commands/arguments.md: "---\ndescription: <<mark>>\n---\nFix $ARGUMENTS.\n"
    kit/commands/numbered.md: "---\ndescription: <<mark>>\n---\nFix $1.\n"
    kit/commands/shell.md: "---\ndescription: <<mark>>\n---\nSee !`git status`.\n"
    kit/commands/file.md: "---\ndescription: <<mark>>\n---\nSee @README.md\n"
    kit/commands/template.md: "---\ndescription: <<mark>>\n---\nSee {{file}}\n"
    kit/commands/short.md: {start: "---\ndescription: <<mark>>\n---\n", repeat: x, times: 3500}
    kit/commands/long.md: {start: "---\ndescription: <<mark>>\n---\n", repeat: x, times: 4000}
    kit/more/other.md: {kind: commands, text: COMMAND}
  matrix:
    paths: {default: null, listed: [./more/other.md]}

- id: command-text
  observe: [commands]
  how: {marketplace: .}
  files:
    <<: *kit
    kit/.codex-plugin/plugin.json: {json: {name: kit}}
    kit/commands/README.md: COMMAND
    kit/commands/hint.md: "---\ndescription: <<mark>>\nargument-hint: [file]\nallowed-tools: Bash(git add:*)\n---\nFix.\n"
    kit/commands/two-hints.md: "---\ndescription: <<mark>>\nargument-hint: [a] [b]\n---\nFix.\n"
    kit/commands/colon.md: "---\ndescription: <<mark>> use when: due\n---\nFix.\n"
    kit/commands/manual.md: "---\ndescription: <<mark>>\ndisable-model-invocation: true\n---\nFix.\n"
    kit/commands/crlf.md: "---\r\ndescription: <<mark>>\r\n---\r\nFix.\r\n"
    kit/commands/bom.md: "\uFEFF---\ndescription: <<mark>>\n---\nFix.\n"
    kit/commands/empty.md: "---\ndescription: <<mark>>\n---\n"
    kit/commands/variable.md: "---\ndescription: <<mark>>\n---\nRun ${CLAUDE_PLUGIN_ROOT}/a.sh $HOME\n"
    kit/commands/address.md: "---\ndescription: <<mark>>\n---\nAsk a@b.example, `@me` or @ all.\n"
    kit/commands/price.md: "---\ndescription: <<mark>>\n---\nIt costs $0.\n"
    kit/commands/open-braces.md: "---\ndescription: <<mark>>\n---\nSee {{file\n"
    kit/commands/spaced-shell.md: "---\ndescription: <<mark>>\n---\nStop! `git status`\n"
    kit/commands/a-name-that-is-as-long-as-a-name-may-be-and-no-mo.md: {start: "---\ndescription: <<mark>>\n---\n", repeat: x, times: 3589}
    kit/commands/a.md: {start: "---\ndescription: <<mark>>\n---\n", repeat: x, times: 3839}

- id: servers
  observe: [plugins, servers]
  how: {marketplace: .}
  files:
    <<: *kit
    kit/.codex-plugin/plugin.json: *manifest
    kit/.mcp.json: <<text>>
  matrix:
    text:
      unwrapped: {json: *servers}
      snake-case: {json: {mcp_servers: *servers}}
      broken: "{"
      entries:
        json:
          mcpServers:
            sound: {type: stdio, command: "true"}
            http: {type: http, url: "http://127.0.0.1:18080/mcp", headers: {A: b}}
            sse: {type: sse, url: "http://127.0.0.1:18080/mcp"}
            untyped: {url: "http://127.0.0.1:18080/mcp"}
            nothing: {}
            env-number: {command: "true", env: {PORT: 1}}
            args-text: {command: "true", args: a}

- id: broken-hooks
  observe: [plugins, skills, hooks]
  how: {marketplace: .}
  files:
    <<: *kit
    kit/.codex-plugin/plugin.json: *manifest
    kit/hooks/hooks.json: {json: {<<: *hooks, $schema: a}}

- id: interface
  observe: [plugins]
  how: {marketplace: .}
  files:
    <<: *kit
    kit/.codex-plugin/plugin.json: {json: {name: kit, interface: {<<key>>: {a: b}}}}
  matrix:
    key: [
      shortDescription, longDescription, developerName, websiteURL, websiteUrl, privacyPolicyURL, termsOfServiceURL,
      brandColor, composerIcon, logo, logoDark, defaultPrompt,
    ]

- id: interface-list
  observe: [plugins]
  how: {marketplace: .}
  files:
    <<: *kit
    kit/.codex-plugin/plugin.json: {json: {name: kit, interface: {<<key>>: [{a: b}]}}}
  matrix:
    key: [capabilities, screenshots, defaultPrompt]
