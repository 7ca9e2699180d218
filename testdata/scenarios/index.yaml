- name: each page that drifted is one finding
  files:
    .steergate.yaml: &wiki |
      registry:
        have: {files: [/tools/*.md, /topics/*.md]}
        listed: {files: /index.md, take: rows}
        rebuild: "{title}"
    index.md: "- [[goose]]\n- [[gone]]\n"
    tools/goose.md: "# Goose\n"
    tools/mojo.md: "# Mojo\n"
    topics/agi.md: "# AGI\n"
  run: steergate-registry
  output: |
    index.md: warning: the index has no row for `agi` [registry/index-drift]
      add a row, or run with --fix
    index.md: warning: the index has no row for `mojo` [registry/index-drift]
      add a row, or run with --fix
    index.md:2: warning: the index lists `gone`, which does not exist [registry/index-drift]
      remove the row, or run with --fix
    4 files checked: 3 warnings
- name: a new row goes beside those of its folder
  files:
    .steergate.yaml: *wiki
    index.md: "## Tools\n* [[Goose]] — mine\n\n## Topics\n- [AGI](topics/agi.md)\n\nThe end.\n"
    tools/goose.md: "# Goose\n"
    tools/mojo.md: "# Mojo\n"
    tools/nib.md: "# Nib\n"
    topics/agi.md: "# AGI\n"
    topics/deep nets.md: "# Nets\n"
  run: steergate-registry --fix > /dev/null || cat index.md
  output: |
    ## Tools
    * [[Goose]] — mine
    * [[mojo]] — Mojo
    * [[nib]] — Nib

    ## Topics
    - [AGI](topics/agi.md)
    - [deep nets](topics/deep%20nets.md) — Nets

    The end.
  after: steergate-registry --strict
- name: a row stays when its target exists anywhere
  files:
    .steergate.yaml: *wiki
    .gitignore: "secret.md\n"
    index.md: |
      - [[goose]]
      - [[fresh]] — not added yet
      - [[secret]] — ignored
      - [[map.canvas|map]] — a canvas
      - [[Ada]] — outside `have`
      - [[people/ada]]
      - [the people](people/)
      - [an unrelated dead link](docs/gone.md)
    tools/goose.md: "# Goose\n"
    topics/secret.md: "# Secret\n"
    people/ada.md: "# Ada\n"
    map.canvas: "{}"
  then: echo '# Fresh' > tools/fresh.md
  run: steergate-registry --changed --fix index.md
  output: |
    index.md:2: warning: the index lists `fresh`, but git does not track tools/fresh.md [registry/index-drift]
      git add tools/fresh.md
    1 file checked: 1 warning
  exit: 1
- name: a renamed page keeps its row
  files:
    .steergate.yaml: *wiki
    index.md: "- [[goose]] — my words\n- [Mojo](./tools/mojo.md) — more of them\n"
    tools/goose.md: "# Goose\n"
    tools/mojo.md: "# Mojo\n"
  then: git commit -qm base; mkdir topics; git mv tools/goose.md tools/gander.md; git mv tools/mojo.md topics/
  run: steergate-registry --changed --fix > /dev/null || cat index.md
  output: |
    - [[gander]] — my words
    - [Mojo](./topics/mojo.md) — more of them
  after: steergate-registry --strict
- name: a baseline with every drifted page in one entry still covers each, and pruning keeps them
  files:
    .steergate.yaml: *wiki
    .steergate-baseline.json: |
      {"version": 1, "findings": [{"path": "index.md", "rule": "registry/index-drift", "subject": "a b c gone"}]}
    index.md: "- [[gone]]\n"
    tools/a b.md: "x\n"
    tools/c.md: "x\n"
    tools/fresh.md: "x\n"
  run: steergate-registry; steergate baseline --prune > /dev/null; steergate-registry
  output: |
    index.md: warning: the index has no row for `fresh` [registry/index-drift]
      add a row, or run with --fix
    4 files checked: 1 warning, 3 known left out
    index.md: warning: the index has no row for `fresh` [registry/index-drift]
      add a row, or run with --fix
    4 files checked: 1 warning, 3 known left out
  after: grep -qF '[[a b]]' .steergate-baseline.json
- name: a catalogue in a README's table is rebuilt, and its other lists stay
  files:
    .steergate.yaml: |
      registry:
        have: {folders: /skills/*/}
        listed: {files: /README.md, column: Skill}
        rebuild: "{description}"
    README.md: &readme |
      - `npm` installs it

      | Flag | Effect |
      |---|---|
      | `quiet` | less output |

      | Area | Skill | Use |
      |---|---|---|
      | office | [`pdf`](skills/pdf/SKILL.md) | my words |
      | office | [`fax`](skills/fax/SKILL.md) | retired |
    skills/pdf/SKILL.md: SKILL
    skills/csv/SKILL.md: "---\nname: csv\ndescription: Reads a|b tables.\n---\n"
  run: steergate-registry --fix > /dev/null || cat README.md
  output: |
    - `npm` installs it

    | Flag | Effect |
    |---|---|
    | `quiet` | less output |

    | Area | Skill | Use |
    |---|---|---|
    | office | [`pdf`](skills/pdf/SKILL.md) | my words |
    |  | [`csv`](skills/csv/SKILL.md) | Reads a\|b tables. |
  after: steergate-registry --strict
- name: with rows from a whole README, only the catalogue changes
  files:
    .steergate.yaml: |
      registry:
        have: {files: /skills/*/SKILL.md, take: folder}
        listed: {files: /README.md, take: rows}
        rebuild: "{description}"
    README.md: |
      | Skill | Description |
      |---|---|
      | **`pdf`** | my words |
      | **`fax`** | retired |

      - `npm` installs it
      - [Licence](LICENSE.md)
    LICENSE.md: "MIT\n"
    skills/pdf/SKILL.md: SKILL
    skills/csv/SKILL.md: SKILL
  run: steergate-registry --fix > /dev/null || cat README.md
  output: |
    | Skill | Description |
    |---|---|
    | **`pdf`** | my words |
    | **`csv`** | Does the csv job. |

    - `npm` installs it
    - [Licence](LICENSE.md)
  after: steergate-registry --strict
- name: the first rows of a section go into that section
  files:
    .steergate.yaml: |
      registry:
        have: {files: /tools/*.md}
        listed: {files: /README.md, take: rows, section: Tools}
        rebuild: "{title}"
    README.md: "## Tools\n\n## Licence\n\nMIT\n"
    tools/a.md: "# A\n"
    tools/b.md: "+++\ntitle = \"Bee\"\n+++\n"
  run: steergate-registry --fix > /dev/null || cat README.md
  output: |
    ## Tools

    - [[a]] — A
    - [[b]] — Bee

    ## Licence

    MIT
  after: steergate-registry --strict
- name: a remark stays when the fix removes the last rows beside it
  files:
    .steergate.yaml: &wiki-index |
      registry:
        have: {files: [/wiki/*.md, "!index.md"]}
        listed: {files: /wiki/index.md, take: rows}
        rebuild: "{title}"
    wiki/index.md: "- [[gone]] — Gone\n\n## Ideas\n\n- travel\n"
  run: steergate-registry --fix > /dev/null || cat wiki/index.md
  output: |2

    ## Ideas

    - travel
  after: "! grep -q gone wiki/index.md"
- name: lines of links are rows, and a sentence that starts with a link is none
  files:
    .steergate.yaml: *wiki-index
    wiki/index.md: "[[howto]] explains this page.\n\n[[a]] — A\n[[gone]] — Gone\n"
    wiki/a.md: "# A\n"
    wiki/b.md: "# B\n"
  run: steergate-registry --fix > /dev/null || cat wiki/index.md
  output: |
    [[howto]] explains this page.

    [[a]] — A
    [[b]] — B
  after: steergate-registry --strict
