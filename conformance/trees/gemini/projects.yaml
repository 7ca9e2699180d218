# What teams put in a project, with the slips that they make.
- id: subagent
  observe: [agents]
  files: {.gemini/agents/a.md: "---\nname: code-reviewer\ndescription: <<mark>> job\ntools: Read, Grep\nmodel: inherit\n---\nBody.\n"}

- id: server
  observe: [servers, instructions]
  files:
    .gemini/settings.json: {json: {contextFileName: AGENTS.md, mcpServers: {one: {httpUrl: "http://127.0.0.1:9/mcp", trust: true, timeout: 5000}}}}
    AGENTS.md: TEXT

- id: settings
  observe: [settings]
  files: {.gemini/settings.json: '{"model": "gemini-2.5-pro", "general": {"checkpointing": true}, "advanced": {"bugCommand": {"urlTemplate": "<<path>>"}}}'}
