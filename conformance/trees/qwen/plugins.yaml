# Qwen Code calls a plugin an extension.
- id: manifest
  matrix:
    text:
      no-version: '{"name": "My_kit.2"}'
      no-name: '{"version": "1.0.0"}'
      spaces: '{"name": "my kit", "version": "1.0.0"}'
      comment: "// a\n{\"name\": \"kit\", \"version\": \"1.0.0\"}"
      bom: "\uFEFF{\"name\": \"kit\", \"version\": \"1.0.0\"}"
  files: {kit/qwen-extension.json: <<text>>, kit/skills/x/SKILL.md: SKILL}
  how: {plugin: kit}
  observe: [plugins, skills]

- id: parts
  files:
    kit/qwen-extension.json:
      json: {name: kit, version: 1.0.0, mcpServers: {own: {command: sh, args: [-c, echo server-own >> $MARKS]}}}
    kit/skills/x/SKILL.md: SKILL
    kit/skills/group/deep/SKILL.md: SKILL
    kit/skills/outside: {link: ../../store/outside}
    store/outside/SKILL.md: SKILL
    kit/agents/review.md: AGENT
    kit/commands/a.toml: "prompt = \"Go\"\n"
    kit/commands/git/b.md: COMMAND
    kit/hooks/hooks.json: &hooks {json: {hooks: {Stop: [{hooks: [{type: command, command: echo hook-a >> $MARKS}]}]}}}
  how: {plugin: kit}
  observe: [plugins, skills, agents, commands, hooks, servers]

- id: paths
  files:
    kit/qwen-extension.json:
      json: {name: kit, version: 1.0.0, skills: more/skills, agents: more/agents, commands: more/commands, hooks: more/hooks.json}
    kit/skills/x/SKILL.md: SKILL
    kit/more/skills/y/SKILL.md: SKILL
    kit/agents/one.md: AGENT
    kit/more/agents/two.md: AGENT
    kit/commands/a.md: COMMAND
    kit/more/commands/b.md: COMMAND
    kit/hooks/hooks.json: *hooks
    kit/more/hooks.json: {json: {hooks: {Stop: [{hooks: [{type: command, command: echo hook-b >> $MARKS}]}]}}}
  how: {plugin: kit}
  observe: [plugins, skills, agents, commands, hooks]

- id: context-file
  matrix:
    names: {default: null, list: [./AGENTS.md, gone.md]}
  files:
    kit/qwen-extension.json: {json: {name: kit, version: 1.0.0, contextFileName: <<names>>}}
    kit/QWEN.md: TEXT
    kit/AGENTS.md: TEXT
  how: {plugin: kit}
  observe: [plugins, instructions]

- id: unwrapped-hooks
  files:
    kit/qwen-extension.json: {json: {name: kit, version: 1.0.0}}
    kit/hooks/hooks.json: {json: {Stop: [{hooks: [{type: command, command: echo hook-a >> $MARKS}]}]}}
  how: {plugin: kit}
  observe: [hooks]

- id: inline-hooks
  files:
    kit/qwen-extension.json:
      json: {name: kit, version: 1.0.0, hooks: {Stop: [{hooks: [{type: command, command: echo hook-inline >> $MARKS}]}]}}
    kit/hooks/hooks.json: *hooks
  how: {plugin: kit}
  observe: [hooks]

- id: hook-command
  observe: [hooks]
  how: {plugin: kit}
  files:
    kit/qwen-extension.json: {json: {name: kit, version: 1.0.0}}
    kit/bin/run.sh: {text: "#!/bin/sh\n", executable: true}
    kit/hooks/hooks.json:
      json:
        hooks:
          Stop:
            - hooks:
                - {type: command, command: 'sh "${extensionPath}/bin/run.sh" && echo hook-gemini >> $MARKS'}
                - {type: command, command: 'sh "${CLAUDE_PLUGIN_ROOT}/bin/run.sh" && echo hook-claude >> $MARKS'}
                - {type: command, command: 'sh bin/run.sh && echo hook-relative >> $MARKS'}
