# What teams put in a project, with the slips that they make.
- id: subagent
  observe: [agents]
  files: {.opencode/agent/a.md: "---\ndescription: <<mark>> job\nmode: subagent\nsteps: 20\npermissions:\n  edit: deny\ntools: []\n---\n<<body>>\n"}

- id: server
  observe: [servers]
  files: {opencode.jsonc: "{\n  // Ours\n  \"plugin\": [],\n  \"mcp\": {\"one\": {\"type\": \"local\", \"command\": [\"true\"], \"environment\": {\"PORT\": 3000},},},\n}\n"}

- id: settings
  observe: [settings]
  files: {opencode.json: '{"username": "<<path>>", <<pair>>}'}
  matrix:
    pair:
      sound-team: '"share": "disabled", "autoupdate": "notify", "watcher": {"ignore": ["dist/**"]}, "compaction": {"auto": true}'
      formatter-as-text: '"formatter": {"prettier": {"command": "prettier --write $FILE"}}'
