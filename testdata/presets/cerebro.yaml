sound:
  AGENTS.md: |
    Outside a fence | this | is | prose

    ```
    # housekeeping
    <phrase> | <skill> | <scope> | <why>
    --- | --- | --- | ---
    clean my desk | tidy | all | the main entry | with a pipe
    make a tag | tag | all | releases
    too | few | fields
    cat a | sort | uniq | wc -l
    ```

    ```sh
    one | two | three | four
    ```
  skills/tidy/SKILL.md: "---\nname: neat\ndescription: >\n  What's messy, and what's not. Trigger on: \"clean my desk\", \"go\".\n---\n"
  skills/tag/SKILL.md: "---\nname: tag\ndescription: >\n  What's messy, and what's not. Trigger on: \"make a tag\", \"go\".\n---\n"
  skills/_archive/relic/SKILL.md: SKILL
  skills/_shared/SKILL.md: SKILL
  skills/.draft/SKILL.md: SKILL
  skills/notes/README.md: "No skill.\n"

cases:
  - name: a skill with no row
    files: {skills/sweep/SKILL.md: SKILL}
    finds: ["reachability: error registry/unlisted skills/sweep/SKILL.md"]
  - name: no AGENTS.md
    files: {AGENTS.md: null}
    finds: ["reachability: error layout/missing-path AGENTS.md"]
  - name: a row for no skill
    append: {AGENTS.md: "```\ndo it | gone | all | why\n```\n"}
    finds: ["orphan-phrases: error registry/unknown-entry AGENTS.md:17"]
  - name: a row for an archived skill
    append: {AGENTS.md: "```text\nold habit | relic | all | why\n```\n"}
    finds: ["orphan-phrases: error registry/archived-entry AGENTS.md:17"]
  - name: one phrase in two skills
    files: &overlap {skills/tag/SKILL.md: "---\nname: tag\ndescription: Fires on 'Clean My Desk'.\n---\n"}
    finds: ["dry-overlap: error triggers/shared-phrase skills/tidy/SKILL.md:3"]
  - name: an unquoted phrase after a cue
    files: {skills/tag/SKILL.md: "---\nname: tag\ndescription: Tags. Use when releasing things; clean my desk.\n---\n"}
    finds: ["dry-overlap: error triggers/shared-phrase skills/tidy/SKILL.md:3"]
  - name: a word that only ends in a cue
    files: {skills/tag/SKILL.md: "---\nname: tag\ndescription: The registry clean my desk.\n---\n"}
  - name: a phrase inside another is overlap
    files: {skills/tag/SKILL.md: "---\nname: tag\ndescription: Fires on 'clean my desks'.\n---\n"}
    finds: ["dry-overlap: error triggers/contained-phrase skills/tidy/SKILL.md:3"]
  - name: a shared word is no overlap
    files: {skills/tag/SKILL.md: "---\nname: tag\ndescription: Fires on 'clean my tags'.\n---\n"}
  - name: a copy that kept its name overlaps
    files: {skills/tag/SKILL.md: "---\nname: neat\ndescription: Fires on 'clean my desk'.\n---\n"}
    finds: ["dry-overlap: error triggers/shared-phrase skills/tidy/SKILL.md:3"]
  - name: a known pair in a bullet, under a numbered heading
    files: *overlap
    append: {AGENTS.md: "## 4. Known DRY pairs\n\n- `tidy` and `tag`: desks go to the first\n"}
  - name: a known pair in a row is no orphan
    files: *overlap
    append: {AGENTS.md: "## Known DRY pairs\n\n```\nclean my desk | tidy, tag | all | by context\n```\n"}
  - name: another pair excuses nothing
    files: *overlap
    append: {AGENTS.md: "## Known DRY pairs\n\n- tidy and sweep\n- tag and sweep\n"}
    finds: ["dry-overlap: error triggers/shared-phrase skills/tidy/SKILL.md:3"]
  - name: a row among the known pairs still routes
    files: {skills/sweep/SKILL.md: SKILL}
    append: {AGENTS.md: "## Known DRY pairs\n\n```\nclean the floor | sweep | all | not tidy\n```\n"}
  - name: a skill without frontmatter is one finding
    files: {skills/tag/SKILL.md: "# Tag\n"}
    finds: ["parse-errors: warning records/unparsed skills/tag/SKILL.md:1"]
  - name: frontmatter that is not YAML is a parse error, and its phrases still count
    files: {skills/tag/SKILL.md: "---\nname: tag\ndescription: Trigger on: \"clean my desk\"\n---\n"}
    finds: ["dry-overlap: error triggers/shared-phrase skills/tidy/SKILL.md:3", "parse-errors: warning records/unparsed skills/tag/SKILL.md:3"]
  - name: the brain is in master-brain/
    files: {master-brain/AGENTS.md: "```\ndo it | gone | all | why\n```\n", master-brain/skills/sweep/SKILL.md: SKILL}
    finds:
      - "reachability: error registry/unlisted master-brain/skills/sweep/SKILL.md"
      - "orphan-phrases: error registry/unknown-entry master-brain/AGENTS.md:2"
  - name: the environment names a brain outside the repository
    files: {../brain/AGENTS.md: "No rows.\n", ../brain/skills/sweep/SKILL.md: SKILL}
    env: {CEREBRO_ROOT: ../brain}
    finds: ["reachability: error registry/unlisted ../brain/skills/sweep/SKILL.md"]
  - name: TOML frontmatter is a parse error
    files: {skills/tag/SKILL.md: "+++\ndescription = 'Tags.'\n+++\n"}
    finds: ["parse-errors: warning records/unparsed skills/tag/SKILL.md:1"]
  - name: a row for an excluded skill is no orphan
    files: {.steergate.yaml: "exclude: [skills/tag/]\n"}
  - name: a line that names the columns is no row
    append: {AGENTS.md: "```\nPhrase | Skill | Scope | Reason\nnew skill | skill | all | why\n```\n"}
    finds: ["orphan-phrases: error registry/unknown-entry AGENTS.md:18"]
  - name: two lists of unquoted phrases share one
    files:
      skills/tag/SKILL.md: "---\ndescription: >\n  Triggers: make a tag, sort it out\n---\n"
      skills/tidy/SKILL.md: "---\ndescription: >\n  Trigger on: clean up, or sort it out, sweep up.\n---\n"
    finds: ["dry-overlap: error triggers/shared-phrase skills/tidy/SKILL.md:2"]
  - name: two sentences share a clause
    files:
      skills/tag/SKILL.md: "---\ndescription: Use when work ends, if asked, to tag it.\n---\n"
      skills/tidy/SKILL.md: "---\ndescription: Use when it is messy, if asked, to clean.\n---\n"
