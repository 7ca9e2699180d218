# Written by `python -m conformance`. Do not edit.
version: 0.72.0
trees:
  shared/projects/skill-head/second-line-unindented: {.: {starts: true, skills: {.gemini/skills/n18b8a45f/SKILL.md: loads}}}
  shared/projects/skill-head/titled: {.: {starts: true, skills: {.gemini/skills/n801a5de3/SKILL.md: loads}}}
  shared/projects/skill/dated: {.: {starts: true, skills: {.gemini/skills/n2a29f417/SKILL.md: loads}}}
  shared/projects/skill/starts-with-quote: {.: {starts: true, skills: {.gemini/skills/nd9842dad/SKILL.md: loads}}}
