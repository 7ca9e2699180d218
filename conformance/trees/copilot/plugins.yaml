- id: manifest-place
  observe: &all [plugins, skills, commands, agents, hooks, servers]
  how: {plugin: kit}
  files:
    <<: &kit
      kit/skills/a/SKILL.md: SKILL
      kit/commands/c.md: COMMAND
      kit/agents/d.md: AGENT
      kit/hooks/hooks.json: {json: {hooks: {SessionStart: [{hooks: [{type: command, command: echo hook-a >> $MARKS}]}]}}}
      kit/.mcp.json: {json: {mcpServers: {default: {command: "true"}}}}
    kit/<<place>>: {json: {name: kit}}
  matrix:
    place:
      root: plugin.json
      github: .github/plugin/plugin.json
      open: .plugin/plugin.json
      claude: .claude-plugin/plugin.json
      codex: .codex-plugin/plugin.json

- id: manifest-order
  observe: [plugins]
  how: {plugin: kit}
  files:
    kit/.plugin/plugin.json: <<first.open>>
    kit/plugin.json: <<first.root>>
    kit/.github/plugin/plugin.json: {json: {name: github}}
    kit/.claude-plugin/plugin.json: {json: {name: claude}}
  matrix:
    first:
      open: {open: '{"name": "open"}', root: '{"name": "root"}'}
      root: {open: null, root: '{"name": "root"}'}
      broken: {open: null, root: "{"}
      github: {open: null, root: null}

- id: manifest
  observe: [plugins, skills]
  how: {plugin: kit}
  files:
    kit/skills/a/SKILL.md: SKILL
    kit/plugin.json: <<text>>
  matrix:
    text:
      no-name: "{}"
      name-capitals: '{"name": "My_Kit"}'
      name-dot: '{"name": "my.kit"}'
      name-space: '{"name": "my kit"}'
      bom: "\uFEFF{\"name\": \"kit\"}"
      comment: "// A note\n{\"name\": \"kit\"}"
      trailing-comma: '{"name": "kit",}'
      unknown-key: '{"name": "kit", "$schema": "a", "owner": 1}'
      version-number: '{"name": "kit", "version": 1}'
      description-list: '{"name": "kit", "description": ["a"]}'
      author-text: '{"name": "kit", "author": "Me"}'
      repository-object: '{"name": "kit", "repository": {"url": "a"}}'
      keywords-text: '{"name": "kit", "keywords": "a"}'
      skills-number: '{"name": "kit", "skills": 1}'
      hooks-list: '{"name": "kit", "hooks": ["./a.json"]}'
      bad-server: '{"name": "kit", "mcpServers": {"a": {}}}'

- id: path
  observe: *all
  how: {plugin: kit}
  files:
    <<: *kit
    kit/plugin.json:
      json:
        name: kit
        skills: <<paths.skills>>
        commands: <<paths.commands>>
        agents: <<paths.agents>>
        hooks: <<paths.hooks>>
        mcpServers: <<paths.servers>>
    kit/more/skills/b/SKILL.md: SKILL
    kit/more/commands/e.md: COMMAND
    kit/more/agents/f.md: AGENT
    kit/more/hooks.json: {json: &hooks {hooks: &events {SessionStart: [{hooks: [{type: command, command: echo hook-b >> $MARKS}]}]}}}
    kit/more/mcp.json: {json: {mcpServers: &servers {more: {command: "true"}}}}
    outside/g/SKILL.md: SKILL
  matrix:
    paths:
      dotted: {skills: ./more/skills/, commands: ./more/commands, agents: ./more/agents, hooks: ./more/hooks.json, servers: ./more/mcp.json}
      bare: {skills: more/skills, commands: more/commands, agents: more/agents, hooks: more/hooks.json, servers: more/mcp.json}
      single: {skills: [./more/skills/b], commands: [./more/commands/e.md], agents: [./more/agents/f.md], hooks: *hooks, servers: *servers}
      missing: {skills: ./gone, commands: ./gone, agents: ./gone, hooks: ./gone.json, servers: ./gone.json}
      odd: {skills: ../outside, commands: [], agents: "${CLAUDE_PLUGIN_ROOT}/more/agents", hooks: *events, servers: {}}

- id: parts
  observe: *all
  how: {plugin: kit}
  files:
    <<: *kit
    kit/plugin.json: {json: {name: kit}}
    kit/SKILL.md: SKILL
    kit/skills/group/deep/SKILL.md: SKILL
    kit/skills/outside: {link: ../../store/outside}
    kit/skills/inside: {link: ../store/inside}
    kit/store/inside/SKILL.md: SKILL
    store/outside/SKILL.md: SKILL
    kit/agents/team/deep.md: AGENT
    kit/commands/team/deeper.md: COMMAND
    kit/hooks.json: {json: *hooks}
    kit/.github/mcp.json: {json: {mcpServers: *servers}}
    .github/skills/a/SKILL.md: SKILL

- id: only-a-root-skill
  observe: [plugins, skills]
  how: {plugin: kit}
  files:
    kit/plugin.json: {json: {name: kit}}
    kit/SKILL.md: SKILL

- id: servers-without-default
  observe: [servers]
  how: {plugin: kit}
  files:
    kit/plugin.json: {json: {name: kit, mcpServers: <<value>>}}
    kit/more/mcp.json: {json: {mcpServers: *servers}}
  matrix:
    value: {path: ./more/mcp.json, inline: *servers}

- id: hook-command
  observe: [hooks]
  how: {plugin: kit}
  files:
    kit/.github/plugin/plugin.json: {json: {name: kit, version: 1.0.0}}
    kit/bin/run.sh: {text: "#!/bin/sh\n", executable: true}
    kit/hooks/hooks.json:
      json:
        hooks:
          SessionStart:
            - hooks:
                - {type: command, command: 'sh "${extensionPath}/bin/run.sh" && echo hook-gemini >> $MARKS'}
                - {type: command, command: 'sh "${CLAUDE_PLUGIN_ROOT}/bin/run.sh" && echo hook-claude >> $MARKS'}
                - {type: command, command: 'sh bin/run.sh && echo hook-relative >> $MARKS'}

- id: script-not-executable
  observe: [hooks]
  how: {plugin: kit}
  files:
    kit/.github/plugin/plugin.json: {json: {name: kit}}
    kit/bin/a.sh: "#!/bin/sh\n"
    kit/bin/b.sh: "#!/bin/sh\n"
    kit/bin/c.sh: "#!/bin/sh\n"
    kit/hooks/hooks.json:
      json:
        hooks:
          SessionStart:
            - hooks:
                - {type: command, command: '"${CLAUDE_PLUGIN_ROOT}/bin/a.sh" && echo hook-quoted >> $MARKS'}
                - {type: command, command: '${CLAUDE_PLUGIN_ROOT}/bin/b.sh && echo hook-unquoted >> $MARKS'}
                - {type: command, command: './bin/c.sh && echo hook-relative >> $MARKS'}
