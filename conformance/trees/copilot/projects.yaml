# What teams put in a project, with the slips that they make.
- id: subagent
  observe: [agents]
  files: {.github/agents/a.agent.md: "---\nname: Planner\ndescription: <<mark>> job\nmodel: ['GPT-5', 'Claude Sonnet 4.5']\nhandoffs:\n  - label: Go\n    agent: agent\n    send: true\n---\n<<body>>\n"}

- id: rule
  observe: [instructions]
  files: {.github/instructions/team/a.instructions.md: "---\napplyTo: **\nexcludeAgent: code-review\n---\n<<mark>>\n"}

- id: hook
  observe: [hooks]
  files: {.github/hooks/a.json: {json: {$schema: a, version: "1", hooks: {sessionStart: [{type: command, bash: echo hook-a >> $MARKS}]}}}}
