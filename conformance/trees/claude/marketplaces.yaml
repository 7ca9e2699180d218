# A marketplace at the root is cloned, and each of its entries is installed.
- id: name
  observe: [plugins]
  how: &how {marketplace: .}
  files:
    .claude-plugin/marketplace.json: {json: {name: <<name>>, owner: &me {name: me}, plugins: [&kit {name: kit, source: ./kit}]}}
    kit/skills/a/SKILL.md: SKILL
  matrix:
    name: [
      shop, My_Shop.2, My Shop, me/shop, me@shop, 商店, agent-skills, Agent-Skills, my-agent-skills, claude-code-plugins,
      claude-code-marketplace, claude-plugins-official, anthropic-marketplace, anthropic-plugins, life-sciences,
      anthropic-agent-skills, knowledge-work-plugins, claude-for-legal, claude-for-financial-services, healthcare,
      financial-services-plugins, first-party-plugins, claude-tag-plugins, claude-community, claude-plugins-community,
      anthropic-plugin-directory, claude-plugin-directory, claude-plugins, claude-marketplace-2, official-claude-tools,
      my-claude-plugins, claude-skills, inline, builtin, skills-dir, synced, claude-plugin-test, npm, pip, uv, cargo,
      github, gh,
    ]

- id: file
  observe: [plugins]
  how: *how
  files: {.claude-plugin/marketplace.json: <<file>>, kit/skills/a/SKILL.md: SKILL}
  matrix:
    file:
      no-name: {json: {owner: *me, plugins: [*kit]}}
      no-owner: {json: {name: shop, plugins: [*kit]}}
      owner-text: {json: &shop {name: shop, owner: me, plugins: [*kit]}}
      owner-no-name: {json: {<<: *shop, owner: {email: a}}}
      plugins-map: {json: {<<: *shop, owner: *me, plugins: {kit: *kit}}}
      unknown-key: {json: {<<: *shop, owner: *me, homepage: 1}}
      version-number: {json: {<<: *shop, owner: *me, version: 1}}
      description-list: {json: {<<: *shop, owner: *me, description: [a]}}
      metadata-text: {json: {<<: *shop, owner: *me, metadata: a}}
      metadata-version-number: {json: {<<: *shop, owner: *me, metadata: {version: 1}}}
      trailing-comma: '{"name": "shop", "owner": {"name": "me"}, "plugins": [{"name": "kit", "source": "./kit"},]}'
      bom: "\uFEFF{\"name\": \"shop\", \"owner\": {\"name\": \"me\"}, \"plugins\": [{\"name\": \"kit\", \"source\": \"./kit\"}]}"

- id: misplaced
  observe: [plugins]
  how: *how
  files: {marketplace.json: {json: {name: shop, owner: *me, plugins: [*kit]}}, kit/skills/a/SKILL.md: SKILL}

- id: entry
  observe: [plugins, skills]
  how: *how
  files:
    .claude-plugin/marketplace.json: {json: {name: shop, owner: *me, plugins: [<<entry>>, {name: ok, source: ./ok}]}}
    kit/skills/a/SKILL.md: SKILL
    ok/skills/b/SKILL.md: SKILL
  matrix:
    entry:
      text: ./kit
      no-name: {source: ./kit}
      name-with-space: {<<: *kit, name: My Kit}
      name-with-slash: {<<: *kit, name: a/kit}
      name-twice: {<<: *kit, name: ok}
      no-source: {name: kit, path: ./kit}
      bare-source: {<<: *kit, source: kit}
      missing-source: {<<: *kit, source: ./gone}
      parent-source: {<<: *kit, source: ../kit}
      source-through-parent: {<<: *kit, source: ./ok/../kit}
      local-source: {<<: *kit, source: {source: local, path: ./kit}}
      source-by-type: {<<: *kit, source: {type: directory, path: ./kit}}
      unknown-key: {<<: *kit, policy: {a: b}}
      version-number: {<<: *kit, version: 1}
      description-list: {<<: *kit, description: [a]}
      author-text: {<<: *kit, author: me}
      repository-object: {<<: *kit, repository: {url: a}}
      homepage-empty: {<<: *kit, homepage: ""}
      category-list: {<<: *kit, category: [a]}
      tags-text: {<<: *kit, tags: a}
      keywords-text: {<<: *kit, keywords: a}
      strict-text: {<<: *kit, strict: "false"}
      bare-path: {<<: *kit, skills: [skills/a]}
      agents-folder: {<<: *kit, agents: ./agents}
      enabled-false: {<<: *kit, defaultEnabled: false}

- id: plugin-root
  observe: [plugins, skills]
  how: *how
  files:
    .claude-plugin/marketplace.json:
      json: {name: shop, owner: *me, metadata: {pluginRoot: ./plugins}, plugins: [{name: kit, source: <<source>>}]}
    plugins/kit/skills/a/SKILL.md: SKILL
  matrix:
    source: {bare: kit, dotted: ./kit, whole: ./plugins/kit}

- id: manifest
  observe: [plugins, skills]
  how: *how
  files:
    .claude-plugin/marketplace.json: &market {json: {name: shop, owner: *me, plugins: [{<<: *kit, version: 1.0.0}]}}
    kit/.claude-plugin/plugin.json: {json: <<manifest>>}
    kit/skills/a/SKILL.md: SKILL
  matrix:
    manifest:
      other-name: {name: other}
      other-version: {name: kit, version: 2.0.0}
      no-name: {}
      scoped-name: {name: "@a/kit"}
      author-text: {name: kit, author: me}
      repository-object: {name: kit, repository: {url: a}}
      bare-path: {name: kit, skills: skills}
      missing-path: {name: kit, skills: ./gone}

- id: strict
  observe: [plugins, skills, agents]
  how: *how
  files:
    .claude-plugin/marketplace.json:
      json:
        name: shop
        owner: *me
        plugins: [{<<: *kit, strict: <<strict>>, skills: [./skills/a, ./more/c], agents: [./agents/d.md]}]
    kit/.claude-plugin/plugin.json: <<manifest>>
    kit/skills/a/SKILL.md: SKILL
    kit/skills/b/SKILL.md: SKILL
    kit/more/c/SKILL.md: SKILL
    kit/agents/d.md: AGENT
    kit/agents/e.md: AGENT
  matrix:
    strict: {strict: true, loose: false}
    manifest:
      no-manifest: null
      plain-manifest: {json: {name: kit}}
      manifest-with-paths: {json: {name: kit, agents: [./agents/e.md]}}

- id: loose-without-paths
  observe: [plugins, skills]
  how: *how
  files:
    .claude-plugin/marketplace.json: {json: {name: shop, owner: *me, plugins: [{<<: *kit, strict: false}]}}
    kit/.claude-plugin/plugin.json: {json: {name: kit, skills: ./more}}
    kit/more/a/SKILL.md: SKILL

- id: root-entry
  observe: [plugins, skills]
  how: *how
  files:
    .claude-plugin/marketplace.json: {json: {name: shop, owner: *me, plugins: [<<entry>>]}}
    .claude-plugin/plugin.json: <<manifest>>
    skills/a/SKILL.md: SKILL
    skills/b/SKILL.md: SKILL
  matrix:
    manifest: {no-manifest: null, manifest: {json: {name: kit}}}
    entry:
      all: {name: kit, source: .}
      listed: {name: kit, source: ./, skills: [./skills/a]}
      listed-loose: {name: kit, source: ./, strict: false, skills: [./skills/a]}
      listed-missing: {name: kit, source: ./, skills: [./skills/gone]}

- id: inline-parts
  observe: [plugins, hooks, servers]
  how: *how
  files:
    .claude-plugin/marketplace.json:
      json: {name: shop, owner: *me, plugins: [{<<: *kit, hooks: <<parts.hooks>>, mcpServers: <<parts.servers>>}]}
    kit/more.json: {json: {hooks: &stop {Stop: [{hooks: [{type: command, command: echo hook-a >> $MARKS}]}]}}}
    kit/servers.json: {json: {mcpServers: &servers {a: {command: "true"}}}}
  matrix:
    parts:
      inline: {hooks: *stop, servers: *servers}
      files: {hooks: ./more.json, servers: ./servers.json}

- id: links
  observe: [plugins, skills, agents, commands]
  how: {marketplace: shop}
  files:
    shop/.claude-plugin/marketplace.json: *market
    shop/kit/skills/a: {link: ../store/a}
    shop/kit/skills/b: {link: ../../store/b}
    shop/kit/skills/c: {link: ../../../store/c}
    shop/kit/agents/d.md: {link: ../../agents/d.md}
    shop/kit/commands/e.md: {link: ../../commands/e.md}
    shop/kit/store/a/SKILL.md: SKILL
    shop/store/b/SKILL.md: SKILL
    store/c/SKILL.md: SKILL
    shop/agents/d.md: AGENT
    shop/commands/e.md: COMMAND

- id: links-inside-the-plugin
  observe: [agents, commands]
  how: {marketplace: shop}
  files:
    shop/.claude-plugin/marketplace.json: *market
    shop/kit/.claude-plugin/plugin.json: {json: <<manifest>>}
    shop/kit/agents/a.md: {link: ../store/agents/a.md}
    shop/kit/agents/team: {link: ../store/agents/team}
    shop/kit/commands/c.md: {link: ../store/commands/c.md}
    shop/kit/commands/team: {link: ../store/commands/team}
    shop/kit/store/agents/a.md: AGENT
    shop/kit/store/agents/team/b.md: AGENT
    shop/kit/store/commands/c.md: COMMAND
    shop/kit/store/commands/team/d.md: COMMAND
  matrix:
    manifest:
      default: {name: kit}
      listed: {name: kit, agents: [./agents/a.md], commands: [./commands/c.md]}

- id: hook-command
  observe: [hooks]
  how: *how
  files:
    .claude-plugin/marketplace.json: {json: {name: shop, owner: *me, plugins: [*kit]}}
    common/run.sh: &script {text: "#!/bin/sh\n", executable: true}
    kit/run.sh: *script
    kit/plain.sh: "#!/bin/sh\n"
    kit/hooks/hooks.json:
      json:
        hooks:
          Stop:
            - hooks:
                - {type: command, command: '"${CLAUDE_PLUGIN_ROOT}/run.sh" && echo hook-quoted >> $MARKS'}
                - {type: command, command: '"$CLAUDE_PLUGIN_ROOT/run.sh" && echo hook-no-braces >> $MARKS'}
                - {type: command, command: '${CLAUDE_PLUGIN_ROOT}/run.sh && echo hook-unquoted >> $MARKS'}
                - {type: command, command: "'${CLAUDE_PLUGIN_ROOT}/run.sh' && echo hook-single-quotes >> $MARKS"}
                - {type: command, command: './run.sh && echo hook-relative >> $MARKS'}
                - {type: command, command: '"$CLAUDE_PROJECT_DIR/run.sh" && echo hook-project >> $MARKS'}
                - {type: command, command: '"${CLAUDE_PLUGIN_ROOT}/plain.sh" && echo hook-not-executable >> $MARKS'}
                - {type: command, command: '"${CLAUDE_PLUGIN_ROOT}/../common/run.sh" && echo hook-outside >> $MARKS'}
                - {type: command, command: 'echo hook-option >> $MARKS # ${user_config.a}'}
