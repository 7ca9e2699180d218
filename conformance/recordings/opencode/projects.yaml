# Written by `python -m conformance`. Do not edit.
version: 1.19.5
trees:
  opencode/projects/server: {.: {starts: false}}
  opencode/projects/subagent: {.: {starts: false}}
