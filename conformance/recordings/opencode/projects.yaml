# Written by `python -m conformance`. Do not edit.
version: 1.19.5
trees:
  opencode/projects/server: {.: {starts: false}}
  opencode/projects/settings/formatter-as-text: {.: {starts: false}}
  opencode/projects/settings/sound-team: {.: {starts: true, settings: [opencode.json]}}
  opencode/projects/subagent: {.: {starts: false}}
