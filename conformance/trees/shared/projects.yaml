# Slips in a skill that is published for every runtime.
- id: skill
  runtimes: [copilot, gemini, opencode, pi]
  batch: true
  observe: [skills]
  files: {<<skills>>/<<n>>/SKILL.md: "---\nname: <<n>>\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      starts-with-quote: "description: \"Ship it\" helper, <<mark>> for releases <<end>>"
      dated: "description: <<mark>> job <<end>>\nupdated: 2026-01-05\ncompatibility:\n  - claude\n  - codex\nlicense: See LICENSE.txt"

- id: skill-head
  runtimes: [copilot, gemini, opencode, pi]
  batch: true
  observe: [skills]
  files: {<<skills>>/<<n>>/SKILL.md: "---\n<<lines>>\n---\n<<body>>\n"}
  matrix:
    lines:
      titled: "name: PDF Tools (v2) <<n>>\ndescription: <<mark>> job <<end>>"
      second-line-unindented: "name: <<n>>\ndescription: <<mark>> Reviews code.\nUse when asked <<end>>"
