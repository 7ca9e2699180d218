# Written by `python -m conformance`. Do not edit.
version: 0.72.0
trees:
  gemini/projects/server: {.: {starts: true, servers: [one], instructions: {}}}
  gemini/projects/settings: {.: {starts: true, settings: [.gemini/settings.json]}}
  gemini/projects/subagent: {.: {starts: true, agents: {}}}
