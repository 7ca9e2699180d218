- name: a registry compares both ways, counts, and knows the archive
  files:
    .steergate.yaml: |
      registry:
        have: {files: /prompts/*.md}
        listed: {files: /README.md, section: Prompts, column: Name}
        archived: {files: /prompts/old/*.md}
        count: {files: /README.md, pattern: '(\d+) prompts'}
    README.md: "We have 3 prompts.\n\n## Prompts\n\n| Use | Name |\n|-|-|\n| a | `review` |\n| b | relic |\n| c | reviev |\n"
    prompts/review.md: "a\n"
    prompts/ship.md: "a\n"
    prompts/old/relic.md: "a\n"
  run: steergate-registry
  output: |
    README.md:1: warning: the stated count is 3, but the actual count is 2 [registry/wrong-count]
      write 2
    README.md:8: info: `relic` is listed, but is archived in prompts/old/relic.md [registry/archived-entry]
      remove the entry
    README.md:9: error: `reviev` is listed, but does not exist [registry/unknown-entry]
      did you mean `review`?
    prompts/ship.md: warning: `ship` is not listed in README.md [registry/unlisted]
      add an entry for `ship` there
    1 file checked: 1 error, 2 warnings, 1 note
  exit: 1
- name: a field is unique across files
  files:
    .steergate.yaml: "registry: {unique: {files: '/notes/*', field: meta.id}}\n"
    notes/a.md: "---\nmeta: {id: Note-1}\n---\n"
    notes/b.json: '{"meta": {"id": "note 1"}}'
    notes/c.md: "---\nmeta: {id: note-2}\n---\n"
  run: steergate-registry
  output: |
    notes/b.json:1: error: duplicate entry `note 1`, also at notes/a.md:2 [registry/duplicate-name]
      keep one of the two
    3 files checked: 1 error
  exit: 1
- name: an index that does not exist yet is written by the fix
  files:
    .steergate.yaml: |
      registry:
        have: {files: /notes/*.md}
        listed: {files: /INDEX.md, take: rows}
        rebuild: "{title} ({owner})"
    notes/plan.md: "# The plan\n"
  run: steergate-registry --fix
  output: |
    fixed INDEX.md: added plan
      review the changes, then `git add` them
    2 files checked: no findings, 1 fixed
  exit: 1
  after: grep -qx -- '- \[\[plan\]\] — The plan' INDEX.md
- name: a required file must be tracked, unless the check asks for the disk
  files:
    .steergate.yaml: |
      checks:
        - {name: shared, layout: {require: notes.md}}
        - {name: mine, disk: true, layout: {require: [notes.md, cache/]}}
  then: touch notes.md && mkdir cache
  run: steergate-layout
  output: |
    notes.md: error: this required path is on disk, but git does not track it (shared) [layout/missing-path]
      git add notes.md
    2 files checked: 1 error
  exit: 1
- name: each gives a check for every value, and a folder's slash is harmless
  files:
    .steergate.yaml: |
      vars:
        package: [app/, lib/]
      checks:
        - name: "notes of ${package}"
          each: package
          layout: {paths: "/${package}/*.md", sections: {require: Usage}}
    app/README.md: "## Usage\n"
    lib/README.md: "## Use\n"
  run: steergate-layout
  output: |
    lib/README.md: error: the section Usage is missing (notes of lib/) [layout/missing-section]
      add the heading `## Usage`
    2 files checked: 1 error
  exit: 1
- name: a variable's value is text, in a glob and in a regular expression
  files:
    .steergate.yaml: |
      vars: {word: [a.b, c+], folder: "[x]"}
      content: {paths: "/${folder}/*.md", forbid: "${word}"}
    "[x]/a.md": "a.b axb\ncc c+\n"
    x/a.md: "a.b\n"
  run: steergate-content
  output: |
    [x]/a.md:1: error: forbidden: `a.b` [content/forbidden-pattern]
      remove it
    [x]/a.md:2: error: forbidden: `c+` [content/forbidden-pattern]
      remove it
    1 file checked: 2 errors
  exit: 1
- name: field types, patterns and conditions
  files:
    .steergate.yaml: |
      records:
        paths: /notes/
        fields:
          id: {equals: stem}
          due: {type: date, required-if: {open: true}}
          tags: {type: list, pattern: '[a-z]+'}
          size: {type: number}
    notes/good.md: "---\nid: good\nopen: false\ntags: [a]\nsize: 1.5\n---\n"
    notes/bad.md: "---\nid: other\nopen: true\ntags: [a, B]\nsize: big\n---\n"
    notes/late.json: '{"due": "2026-02-30"}'
  run: steergate-records
  output: |
    notes/bad.md:1: error: the field `due` is required when `open` is true, but is missing [records/missing-field]
      give `due` a value
    notes/bad.md:2: error: the field `id` is `other`, but the file is named `bad` [records/invalid-field]
      set `id` to bad
    notes/bad.md:4: error: the field `tags` is `B`, which has the wrong form [records/invalid-field]
      set `tags` to a value that matches [a-z]+
    notes/bad.md:5: error: the field `size` is a string, not a number [records/invalid-field]
      set `size` to a number
    notes/late.json:1: error: the field `due` is not a date [records/invalid-field]
      set `due` to a date that starts YYYY-MM-DD
    3 files checked: 5 errors
  exit: 1
- name: a header table's values are in its second column
  files:
    .steergate.yaml: "records: {paths: /adr/, from: table, fields: {Status: {enum: [Proposed, Accepted]}}}\n"
    adr/1.md: "| Field | Value | Note |\n|-|-|-|\n| **Status** | Accepted | at last |\n"
    adr/2.md: "| Field | Value | Note |\n|-|-|-|\n| Status | Maybe | Accepted |\n"
  run: steergate-records
  output: |
    adr/2.md:3: error: the field `Status` is `Maybe`, which is not allowed [records/invalid-field]
      set `Status` to Proposed or Accepted
    2 files checked: 1 error
  exit: 1
- name: prose leaves code out, and an allowed line is excused
  files:
    .steergate.yaml: "content: {paths: '*.md', view: prose, forbid: TODO, allow: ticket}\n"
    a.md: "`TODO`\n\nTODO, with a ticket\nTODO\n"
  run: steergate-content
  output: |
    a.md:4: error: forbidden: `TODO` [content/forbidden-pattern]
      remove it
    1 file checked: 1 error
  exit: 1
- name: a deny-list shows its label and never the match
  files:
    .steergate.yaml: "content: {paths: [a.md, names.tsv], deny-list: names.tsv}\n"
    names.tsv: "# clients\nclient\t(?i)bluebird\n"
    a.md: "For Bluebird.\n"
  run: steergate-content
  output: |
    a.md:1: error: forbidden: text (client) [content/forbidden-pattern]
      remove it
    2 files checked: 1 error
  exit: 1
- name: a deny-list that is missing stops the run
  files: {.steergate.yaml: "content: {deny-list: names.tsv}\n"}
  run: steergate-content
  output: |
    steergate: the deny-list names.tsv is not a file in the repository
  exit: 2
- name: an unknown key names the nearest one
  files: {.steergate.yaml: "checks:\n  - name: a\n    layout: {requier: docs/}\n"}
  run: steergate check
  output: |
    steergate: .steergate.yaml:3: unknown key `requier`; did you mean `require`?
  exit: 2
- name: settings that would check nothing are refused
  files: {README.md: "a\n"}
  run: |
    while read -r line; do echo "$line" > ../own.yaml; steergate check --config ../own.yaml 2>&1 || test $? = 2; done <<'END'
    checks: [{name: a}]
    checks: [{name: a, steps: []}]
    layout: {paths: docs/}
    layout: {naming: a}
    records: {paths: docs/}
    content: {allow: a}
    registry: {have: {values: a}}
    registry: {unique: {values: a, files: b}}
    registry: {unique: {files: a.md, row: b}}
    registry: {unique: {files: a.md, section: b}}
    registry: {have: {values: a}, listed: {files: a.md}, rebuild: ""}
    registry: {have: {values: a}, listed: {files: "*.md", take: rows}, rebuild: ""}
    END
  output: |
    steergate: ../own.yaml:1: this check names no gate, so it would check nothing
    steergate: ../own.yaml:1: this check names no gate, so it would check nothing
    steergate: ../own.yaml:1: `paths` needs one of symlinks, sections, naming, consistent-names, referenced, max-age-days, entries beside it
    steergate: ../own.yaml:1: `naming` needs `paths` beside it
    steergate: ../own.yaml:1: `paths` needs one of from, require, require-any, fields, stamp, claims, breadcrumbs beside it
    steergate: ../own.yaml:1: `allow` needs one of forbid, deny-list, deny-list-env beside it
    steergate: ../own.yaml:1: `have` needs one of listed, count beside it
    steergate: ../own.yaml:1: `registry.unique` needs exactly one of `values`, `folders` and `files`
    steergate: ../own.yaml:1: `row` needs `column` beside it
    steergate: ../own.yaml:1: `section` needs one of take, column, field, pattern beside it
    steergate: ../own.yaml:1: `rebuild` needs `listed: {files: ONE-FILE, take: rows}` or `listed: {files: ONE-FILE, column: HEADER}` beside it
    steergate: ../own.yaml:1: `rebuild` needs `listed: {files: ONE-FILE, take: rows}` or `listed: {files: ONE-FILE, column: HEADER}` beside it
- name: faults in variables and patterns are refused
  files: {README.md: "a\n"}
  run: |
    while read -r line; do echo "$line" > ../own.yaml; steergate check --config ../own.yaml 2>&1 || test $? = 2; done <<'END'
    {vars: {folder: a}, layout: {require: "${foldr}"}}
    {vars: {my_folder: a}, layout: {require: "${my_folder}"}}
    {vars: {a: "${b}", b: "${a}"}, layout: {require: "${a}"}}
    content: {forbid: "("}
    preset: vibkit
    END
  output: |
    steergate: ../own.yaml:1: `vars` has no `foldr`; did you mean `folder`?
    steergate: ../own.yaml:1: `my_folder` cannot name a variable: use lower-case letters, digits and hyphens
    steergate: the variable `a` refers to itself
    steergate: ../own.yaml:1: `content.forbid` is not a regular expression: missing ), unterminated subpattern at position 0
    steergate: ../own.yaml:1: there is no preset `vibkit`; did you mean `vibekit`?
- name: a .gitignore that the fix creates counts at once
  files: {.steergate.yaml: "layout: {ignored: [out/, .env]}\n"}
  run: steergate-layout --fix
  output: |
    fixed .gitignore: appended .env
    fixed .gitignore: appended out/
      review the changes, then `git add` them
    1 file checked: no findings, 2 fixed
  exit: 1
  after: git check-ignore -q out/a && git check-ignore -q .env
- name: a check's own hint holds at every severity
  files: {.steergate.yaml: "checks: [{name: notes, severity: info, hint: write it some day, layout: {require: NOTES.md}}]\n"}
  run: steergate check
  output: |
    NOTES.md: info: this required path does not exist (notes) [layout/missing-path]
      write it some day
    1 file checked: 1 note
- name: only the required sections, and a view that keeps comments but not code
  files:
    .steergate.yaml: "checks: [{name: todo, layout: {paths: a.md, sections: {require: Now, only: true}}, content: {paths: a.md, view: no-code, forbid: draft}}]\n"
    a.md: "## Now\n\n### Soon\n\n## Done\n\n```\ndraft\n```\n\n`draft` <!-- draft -->\n"
  run: steergate check
  output: |
    a.md:5: error: the section Done does not belong in this file (todo) [layout/unexpected-section]
      move or remove the section
    a.md:11: error: forbidden: `draft` (todo) [content/forbidden-pattern]
      remove it
    1 file checked: 2 errors
  exit: 1
- name: a wildcard under require stands for each folder that matches, or for any one file
  files:
    .steergate.yaml: |
      layout:
        require: [plugins/*/README.md, "LICENSE*", docs/*.md, apps/*/README.md, "app/[id]/page.tsx"]
        ignored: "*.log"
    plugins/a/README.md: "a\n"
    plugins/b/main.py: "b\n"
    plugins/notes.txt: "c\n"
    LICENSE.txt: "d\n"
    app/[id]/page.tsx: "e\n"
  run: steergate-layout
  output: |
    .gitignore: error: git does not ignore *.log, because there is no .gitignore [layout/not-ignored]
      add the line *.log
    apps/*/README.md: info: unverifiable: no folder matches this pattern [layout/unverifiable]
    docs/*.md: error: no path matches this required pattern [layout/missing-path]
      create one, or correct the pattern
    plugins/b/README.md: error: this required path does not exist [layout/missing-path]
      create it
    5 files checked: 3 errors, 1 note
  exit: 1
- name: a required section may have a level, and ends the dated entries above it
  files:
    .steergate.yaml: |
      layout:
        paths: "*.md"
        sections: {require: ["## Recent", "## Kept"]}
        entries: {section: Recent, max-age-days: 7}
    deep.md: "## Recent\n- 2020-01-01 old\n### Kept\n- 2020-01-01 mine\n"
    bold.md: "## Recent\n\n**Kept**\n\n- 2020-01-01 mine\n"
    renamed.md: "## Recent\n### Forever\n- 2020-01-01 mine\n"
  run: steergate-layout --fix
  output: |
    bold.md: error: the section Kept is missing [layout/missing-section]
      add the heading `## Kept`
    deep.md:2: error: the heading Kept is at level 3, not 2 [layout/missing-section]
      write `## Kept`
    renamed.md: error: the section Kept is missing [layout/missing-section]
      add the heading `## Kept`
    renamed.md:3: error: this entry is over 7 days old: - 2020-01-01 mine [layout/expired-entry]
      remove or renew the entry
    fixed deep.md: removed `- 2020-01-01 old`
      review the changes, then `git add` them
    3 files checked: 4 errors, 1 fixed
  exit: 1
  after: test "$(grep -l mine *.md | wc -l)" = 3 && ! grep -q old deep.md
- name: records and sources read TOML and JSON frontmatter
  files:
    .steergate.yaml: |
      records: {paths: /notes/*.md, require: title, fields: {date: {type: date}, draft: {type: boolean}}}
      registry: {unique: {files: /notes/*.md, field: title}}
    notes/a.md: "+++\r\ntitle = \"A\"\r\ndate = 2026-01-02\r\n+++\r\nText.\r\n"
    notes/b.md: "+++\n\ndraft = \"yes\"\n+++\n"
    notes/c.md: "{\n  \"date\": \"soon\",\n  \"title\": \"A\"\n}\nText.\n"
    notes/d.md: "+++\ntitle = \"D\"\ndate = \n+++\n"
    notes/e.md: "+++\ntitle = \"E\"\n"
  run: steergate check
  output: |
    notes/b.md:1: error: the field `title` is required, but is missing [records/missing-field]
      give `title` a value
    notes/b.md:3: error: the field `draft` is a string, not a boolean [records/invalid-field]
      set `draft` to a boolean
    notes/c.md:2: error: the field `date` is not a date [records/invalid-field]
      set `date` to a date that starts YYYY-MM-DD
    notes/c.md:3: error: duplicate entry `A`, also at notes/a.md:2 [registry/duplicate-name]
      keep one of the two
    notes/d.md:3: error: the frontmatter is not valid TOML: Invalid value (at line 3, column 8) [records/unparsed]
      correct the syntax
    notes/e.md:1: error: the frontmatter is never closed [records/unparsed]
      correct the syntax
    5 files checked: 6 errors
  exit: 1

- name: require-any accepts either complete list of fields
  files:
    .steergate.yaml: "records: {paths: notes/, require-any: [[scope], [tags, status]]}\n"
    notes/a.md: "---\nscope: repo\n---\n"
    notes/b.md: "---\ntags: [a]\nstatus: active\n---\n"
    notes/c.md: "---\ntags: [a]\n---\n"
  run: steergate-records
  output: |
    notes/c.md:1: error: this record needs `scope`, or `tags` and `status` [records/missing-field]
      add one of these sets
    3 files checked: 1 error
  exit: 1
