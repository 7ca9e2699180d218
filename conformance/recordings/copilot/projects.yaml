# Written by `python -m conformance`. Do not edit.
version: 1.0.102
trees:
  copilot/projects/hook: {.: {starts: true, hooks: []}}
  copilot/projects/rule: {.: {starts: true, instructions: {.github/instructions/team/a.instructions.md: loads}}}
  copilot/projects/subagent: {.: {starts: true, agents: {.github/agents/a.agent.md: loads}}}
