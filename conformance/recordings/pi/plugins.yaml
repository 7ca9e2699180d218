# Written by `python -m conformance`. Do not edit.
version: 1.10.0
trees:
  pi/plugins/listed-in-settings/filtered: {.: {starts: true, skills: {kit/skills/one/SKILL.md: loads}, commands: {}}}
  pi/plugins/listed-in-settings/folder: {.: {starts: true, skills: {kit/skills/one/SKILL.md: loads, kit/skills/two/SKILL.md: loads}, commands: {kit/prompts/a.md: loads}}}
  pi/plugins/listed-in-settings/from-the-root: {.: {starts: true, skills: {}, commands: {}}}
  pi/plugins/listed-in-settings/object: {.: {starts: true, skills: {kit/skills/one/SKILL.md: loads, kit/skills/two/SKILL.md: loads}, commands: {kit/prompts/a.md: loads}}}
  pi/plugins/manifest/both: {.: {starts: true, skills: {kit/skills/loose.md: loads, kit/skills/one/SKILL.md: loads, kit/store/two/SKILL.md: loads}, commands: {kit/prompts/a.md: loads}}}
  pi/plugins/manifest/dot-folder: {.: {starts: true, skills: {kit/.claude/skills/four/SKILL.md: loads}, commands: {}}}
  pi/plugins/manifest/empty-key: {.: {starts: true, skills: {kit/skills/loose.md: loads, kit/skills/one/SKILL.md: loads}, commands: {kit/prompts/a.md: loads, kit/prompts/git/b.md: loads}}}
  pi/plugins/manifest/empty-list: {.: {starts: true, skills: {}, commands: {}}}
  pi/plugins/manifest/exclusion: {.: {starts: true, skills: {kit/store/group/three/SKILL.md: loads}, commands: {}}}
  pi/plugins/manifest/glob: {.: {starts: true, skills: {kit/store/two/SKILL.md: loads}, commands: {kit/prompts/a.md: loads, kit/prompts/git/b.md: loads}}}
  pi/plugins/manifest/glob-below: {.: {starts: true, skills: {kit/store/group/three/SKILL.md: loads, kit/store/two/SKILL.md: loads}, commands: {kit/prompts/a.md: loads, kit/prompts/git/b.md: loads}}}
  pi/plugins/manifest/glob-of-files: {.: {starts: true, skills: {kit/skills/one/SKILL.md: loads, kit/store/two/SKILL.md: loads}, commands: {kit/prompts/a.md: loads}}}
  pi/plugins/manifest/glob-unmatched: {.: {starts: true, skills: {}, commands: {}}}
  pi/plugins/manifest/missing: {.: {starts: true, skills: {kit/store/group/three/SKILL.md: loads, kit/store/two/SKILL.md: loads}, commands: {}}}
  pi/plugins/manifest/mixed-list: {.: {starts: true, skills: {kit/skills/loose.md: loads, kit/skills/one/SKILL.md: loads}, commands: {kit/prompts/a.md: loads, kit/prompts/git/b.md: loads}}}
  pi/plugins/manifest/no-key: {.: {starts: true, skills: {kit/skills/loose.md: loads, kit/skills/one/SKILL.md: loads}, commands: {kit/prompts/a.md: loads, kit/prompts/git/b.md: loads}}}
  pi/plugins/manifest/none: {.: {starts: true, skills: {kit/skills/loose.md: loads, kit/skills/one/SKILL.md: loads}, commands: {kit/prompts/a.md: loads, kit/prompts/git/b.md: loads}}}
  pi/plugins/manifest/not-json: {.: {starts: true, skills: {kit/skills/loose.md: loads, kit/skills/one/SKILL.md: loads}, commands: {kit/prompts/a.md: loads, kit/prompts/git/b.md: loads}}}
  pi/plugins/manifest/only-extensions: {.: {starts: true, skills: {}, commands: {}}}
  pi/plugins/manifest/outside: {.: {starts: true, skills: {outside/five/SKILL.md: loads}, commands: {}}}
  pi/plugins/manifest/skills: {.: {starts: true, skills: {kit/store/group/three/SKILL.md: loads, kit/store/two/SKILL.md: loads}, commands: {}}}
  pi/plugins/manifest/text: {.: {starts: true, skills: {kit/skills/loose.md: loads, kit/skills/one/SKILL.md: loads}, commands: {kit/prompts/a.md: loads, kit/prompts/git/b.md: loads}}}
  pi/plugins/manifest/text-beside-a-list: {.: {starts: true, skills: {}, commands: {kit/prompts/a.md: loads, kit/prompts/git/b.md: loads}}}
  pi/plugins/project-name-wins: {.: {starts: true, skills: {.agents/skills/one/SKILL.md: loads}}}
