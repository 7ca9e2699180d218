# pi calls a plugin a package. It has no list of loaded packages, so only their parts are observed.
- id: manifest
  matrix:
    manifest:
      none: null
      not-json: "{"
      no-key: {json: {name: kit}}
      empty-key: {json: {pi: {}}}
      skills: {json: {pi: {skills: [./store]}}}
      both: {json: {pi: {skills: [skills, store/two], prompts: [./prompts/a.md]}}}
      only-extensions: {json: {pi: {extensions: []}}}
      empty-list: {json: {pi: {skills: []}}}
      text: {json: {pi: {skills: ./store}}}
      text-beside-a-list: {json: {pi: {skills: ./store, prompts: [prompts]}}}
      mixed-list: {json: {pi: {skills: [./store, 1]}}}
      missing: {json: {pi: {skills: [./gone, ./store]}}}
      glob: {json: {pi: {skills: [store/t*], prompts: ["prompts/**/*.md"]}}}
      glob-of-files: {json: {pi: {skills: ["./*/*/SKILL.md"], prompts: ["./prompts/*.md"]}}}
      glob-below: {json: {pi: {skills: ["store/**"], prompts: ["prompts/*"]}}}
      glob-unmatched: {json: {pi: {skills: ["gone/*"]}}}
      exclusion: {json: {pi: {skills: [store, "!two"]}}}
      outside: {json: {pi: {skills: [../outside]}}}
      dot-folder: {json: {pi: {skills: [.claude/skills]}}}
  files:
    kit/package.json: <<manifest>>
    kit/skills/one/SKILL.md: SKILL
    kit/skills/loose.md: AGENT
    kit/store/two/SKILL.md: SKILL
    kit/store/group/three/SKILL.md: SKILL
    kit/.claude/skills/four/SKILL.md: SKILL
    outside/five/SKILL.md: SKILL
    kit/prompts/a.md: COMMAND
    kit/prompts/git/b.md: COMMAND
  how: {plugin: kit}
  observe: [skills, commands]

- id: listed-in-settings
  matrix:
    entry:
      folder: ../kit
      from-the-root: ./kit
      object: {source: ../kit}
      filtered: {source: ../kit, skills: [one], prompts: []}
  files:
    .pi/settings.json: {json: {packages: [<<entry>>]}}
    kit/skills/one/SKILL.md: SKILL
    kit/skills/two/SKILL.md: SKILL
    kit/prompts/a.md: COMMAND
  observe: [skills, commands]

- id: project-name-wins
  files: {kit/skills/one/SKILL.md: SKILL, .agents/skills/one/SKILL.md: SKILL}
  how: {plugin: kit}
  observe: [skills]
