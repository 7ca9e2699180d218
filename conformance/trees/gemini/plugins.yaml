# Gemini CLI calls a plugin an extension.
- id: manifest
  matrix:
    text:
      plain: '{"name": "kit", "version": "1.0.0"}'
      numeric-version: '{"name": "kit", "version": 1}'
      loose-values: '{"name": "My-Kit2", "version": "latest", "description": 1, "author": {}, "skills": "./other"}'
      no-version: '{"name": "kit"}'
      no-name: '{"version": "1.0.0"}'
      underscore: '{"name": "my_kit", "version": "1.0.0"}'
      spaces: '{"name": "my kit", "version": "1.0.0"}'
      scoped: '{"name": "@me/kit", "version": "1.0.0"}'
      comment: "// a\n{\"name\": \"kit\", \"version\": \"1.0.0\"}"
      trailing-comma: '{"name": "kit", "version": "1.0.0",}'
      bom: "\uFEFF{\"name\": \"kit\", \"version\": \"1.0.0\"}"
      servers-path: '{"name": "kit", "version": "1.0.0", "mcpServers": "./.mcp.json"}'
      settings-object: '{"name": "kit", "version": "1.0.0", "settings": {"a": "b"}}'
      exclude-tools-text: '{"name": "kit", "version": "1.0.0", "excludeTools": "web_fetch"}'
      missing: null
  files: {kit/gemini-extension.json: <<text>>, kit/skills/x/SKILL.md: SKILL}
  how: {plugin: kit}
  observe: [plugins, skills]

- id: parts
  files:
    gemini-extension.json: {json: {name: kit, version: 1.0.0, mcpServers: {own: {command: "true", cwd: "${extensionPath}"}}}}
    skills/x/SKILL.md: SKILL
    skills/group/deep/SKILL.md: SKILL
    skills/linked: {link: ../store/linked}
    store/linked/SKILL.md: SKILL
    agents/a.md: AGENT
    agents/claude.md: "---\nname: claude\ndescription: <<mark>> does a job\ntools: Read\n---\nBody.\n"
    agents/team/b.md: AGENT
    commands/a.toml: "prompt = \"Go\"\n"
    commands/git/b.toml: "prompt = \"Go\"\n"
    commands/c.md: COMMAND
    hooks/hooks.json:
      json:
        hooks:
          BeforeAgent: [{hooks: [{type: command, command: echo hook-a >> $MARKS}]}]
          Stop: [{hooks: [{type: command, command: echo hook-b >> $MARKS}]}]
    .mcp.json: {json: {mcpServers: {claude: {command: "true"}}}}
  how: {plugin: .}
  observe: [plugins, skills, agents, commands, hooks, servers]

- id: context-file
  matrix:
    names: {default: null, other: AGENTS.md, list: [./AGENTS.md, docs/a.md], missing: gone.md, outside: ../outside.md}
  files:
    kit/gemini-extension.json: {json: {name: kit, version: 1.0.0, contextFileName: <<names>>}}
    kit/GEMINI.md: "<<mark>>\n@./docs/b.md\n"
    kit/AGENTS.md: TEXT
    kit/docs/a.md: TEXT
    kit/docs/b.md: TEXT
    outside.md: TEXT
  how: {plugin: kit}
  observe: [plugins, instructions]

- id: hooks-file
  matrix:
    text:
      no-wrapper: '{"BeforeAgent": [{"hooks": [{"type": "command", "command": "echo hook-a >> $MARKS"}]}]}'
      comment: "// a\n{\"hooks\": {\"BeforeAgent\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"echo hook-a >> $MARKS\"}]}]}}"
      description: '{"description": "a", "hooks": {"BeforeAgent": [{"hooks": [{"type": "command", "command": "echo hook-a >> $MARKS"}]}]}}'
  files:
    kit/gemini-extension.json:
      json: {name: kit, version: 1.0.0, hooks: {BeforeAgent: [{hooks: [{type: command, command: echo hook-inline >> $MARKS}]}]}}
    kit/hooks/hooks.json: <<text>>
  how: {plugin: kit}
  observe: [plugins, hooks]

- id: link-leaves-the-extension
  files:
    kit/gemini-extension.json: {json: {name: kit, version: 1.0.0}}
    kit/skills/x: {link: ../../store/x}
    store/x/SKILL.md: SKILL
  how: {plugin: kit}
  observe: [plugins, skills]

- id: not-installed
  files:
    gemini-extension.json: {json: {name: top, version: 1.0.0}}
    skills/x/SKILL.md: SKILL
    .gemini/extensions/kit/gemini-extension.json: {json: {name: kit, version: 1.0.0}}
    .gemini/extensions/kit/skills/y/SKILL.md: SKILL
  observe: [plugins, skills]

- id: hook-command
  observe: [hooks]
  how: {plugin: kit}
  files:
    kit/gemini-extension.json: {json: {name: kit, version: 1.0.0}}
    kit/bin/run.sh: {text: "#!/bin/sh\n", executable: true}
    kit/hooks/hooks.json:
      json:
        hooks:
          SessionStart:
            - hooks:
                - {type: command, command: 'sh "${extensionPath}/bin/run.sh" && echo hook-gemini >> $MARKS'}
                - {type: command, command: 'sh "${CLAUDE_PLUGIN_ROOT}/bin/run.sh" && echo hook-claude >> $MARKS'}
                - {type: command, command: 'sh bin/run.sh && echo hook-relative >> $MARKS'}

- id: themes
  observe: [plugins]
  how: {plugin: kit}
  files: {kit/gemini-extension.json: {json: {name: kit, version: 1.0.0, themes: <<themes>>}}}
  matrix:
    themes: {list: [{name: dark, type: custom}], map: {dark: {}}}
