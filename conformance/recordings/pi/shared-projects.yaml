# Written by `python -m conformance`. Do not edit.
version: 1.10.0
trees:
  shared/projects/skill-head/second-line-unindented: {.: {starts: true, skills: {}}}
  shared/projects/skill-head/titled: {.: {starts: true, skills: {.pi/skills/n801a5de3/SKILL.md: loads}}}
  shared/projects/skill/dated: {.: {starts: true, skills: {.pi/skills/n2a29f417/SKILL.md: loads}}}
  shared/projects/skill/starts-with-quote: {.: {starts: true, skills: {}}}
