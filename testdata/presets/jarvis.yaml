sound:
  CLAUDE.md: |
    # Profile

    ## Capabilities

    | Role | Authoritative source |
    |---|---|
    | Identity | `my notes/me.md` |
    | Durable memory | `my notes/memory.md` |
    | Future work | `To Do.md` |
    | Daily history | `diary/` |
    | Handoff | `my notes/relay/` |
    | Inbox | `inbox` |
  99 - Jarvis/system/core-instructions.md: "The profile may hold `<!-- jarvis:onboarding-required -->`.\n"
  99 - Jarvis/system/core/guardrails.md: "# Guardrails\n"
  my notes/me.md: "See [memory](../my%20notes/memory.md#gone), `[code](gone.md)` and [the web](https://example.com).\n\n- Answer in short sentences.\n"
  my notes/memory.md: "# Facts\n\nSee [the plan](../elsewhere/plan.md).\n"
  To Do.md: "# To do\n"
  diary/2026-01-02.md: "[history](gone.md)\n"
  inbox/.gitkeep: ""
  elsewhere/plan.md: "[two hops away](gone.md)\n"
  my notes/relay/README.md: "Not a record.\n"
  my notes/relay/note.md: "---\ntype: note\n---\n"
  my notes/relay/good.md: "---\ntype: handoff\nstatus: active\ncreated: 2026-01-02 09:30\nupdated: 2026-01-03 10:00\nresumed: 2026-01-03 10:00\n---\n"

cases:
  - name: the onboarding marker
    append: {CLAUDE.md: "\n<!-- jarvis:onboarding-required -->\n"}
    state: bootstrap blocked
    finds: ["Bootstrap: error content/forbidden-pattern CLAUDE.md:14"]
  - name: no profile
    files: {CLAUDE.md: null}
    state: bootstrap blocked
    finds: ["Bootstrap: error layout/missing-path CLAUDE.md"]
  - name: the Identity is missing, and the starter's is no fallback
    files: {my notes/me.md: null, 99 - Jarvis/memory/soul.md: "Me.\n"}
    state: bootstrap blocked
    finds: ["Bootstrap: error layout/missing-path my notes/me.md", "Identity: error layout/missing-path my notes/me.md"]
  - name: the Identity is not declared
    replace: {CLAUDE.md: ["| Identity | `my notes/me.md` |\n", ""]}
    state: bootstrap blocked
    finds: ["Bootstrap: error registry/unlisted CLAUDE.md", "Identity: error registry/unlisted CLAUDE.md"]
  - name: the Identity's cell is empty
    replace: {CLAUDE.md: ["`my notes/me.md`", ""]}
    state: bootstrap blocked
    finds: ["Bootstrap: error registry/unlisted CLAUDE.md", "Identity: error registry/unlisted CLAUDE.md"]
  - name: a dead link in the profile
    append: {CLAUDE.md: "\n[rules](rules.md)\n"}
    state: partially operational
    finds: ["Profile: error links/missing-target CLAUDE.md:14"]
  - name: an expired override
    append: {CLAUDE.md: "\n## Overrides\n\n- Answer in French until 2026-01-09.\n"}
    state: partially operational
    finds: ["Profile: error layout/expired-entry CLAUDE.md:16"]
  - name: an override that ends today, and a date that is no end
    append: {CLAUDE.md: "\n## Overrides\n\n- Answer in French until 2026-01-10.\n- Since 2025-01-01, use metres.\n"}
    state: operational
  - name: git is pending
    append: {CLAUDE.md: "\n<!-- jarvis:git-pending -->\n"}
    state: operational
    finds: ["Profile: info content/forbidden-pattern CLAUDE.md:14"]
  - name: a role declared twice
    append: {CLAUDE.md: "| Inbox | `diary/` |\n"}
    state: partially operational
    finds: ["Inbox: error registry/duplicate-name CLAUDE.md:13"]
  - name: an undeclared role is only unavailable
    replace: {CLAUDE.md: ["| Future work | `To Do.md` |\n", ""]}
    state: operational
    finds: ["Future: info registry/unlisted CLAUDE.md"]
  - name: a dash is no path
    replace: {CLAUDE.md: ["`To Do.md`", "—"]}
    state: operational
    finds: ["Future: info registry/unlisted CLAUDE.md"]
  - name: a missing folder is one finding
    then: git rm -qrf inbox
    state: partially operational
    finds: ["Inbox: error layout/missing-path inbox"]
  - name: a file where a folder belongs
    replace: {CLAUDE.md: ["`diary/`", "`To Do.md`"]}
    finds: ["Daily: error layout/wrong-kind To Do.md"]
  - name: a folder where a file belongs
    append: {CLAUDE.md: "| Soul template | `diary` |\n"}
    finds: ["Soul: error layout/wrong-kind diary"]
  - name: a local role has no imposed shape
    files: {contacts.csv: "a,b\n"}
    append: {CLAUDE.md: "| Contacts | `contacts.csv` |\n"}
    state: operational
  - name: a local role must exist
    append: {CLAUDE.md: "| Contacts | `contacts.csv` |\n"}
    finds: ["Contacts: error layout/missing-path contacts.csv"]
  - name: an ignored source exists
    files: {.gitignore: "my notes/\n"}
    state: operational
  - name: a source outside the workspace
    files: {../home/inbox/.gitkeep: ""}
    replace: {CLAUDE.md: ["`diary/`", "`~/diary/`"]}
    append: {CLAUDE.md: "| Mail | `~/inbox/` |\n"}
    env: {HOME: ../home, USERPROFILE: ../home}
    finds: ["Daily: error layout/missing-path ~/diary"]
  - name: a dead link one hop out
    append: {my notes/memory.md: "[plan](old%20plans/gone.md#top)\n"}
    finds: ["Durable: error links/missing-target my notes/memory.md:4"]
  - name: six bad handoff records
    files:
      my notes/relay/a.md: "---\ntype: handoff\ncreated: 2026-01-02 09:30\nupdated: 2026-01-02 09:30\n---\n"
      my notes/relay/b.md: "---\ntype: handoff\nstatus: resumed\ncreated: 2026-01-02 09:30\nupdated: 2026-01-02 09:30\n---\n"
      my notes/relay/c.md: "---\ntype: handoff\nstatus: completed\ncreated: 2026-01-02 09:30\nupdated: 2026-01-02 09:30\n---\n"
      my notes/relay/d.md: "---\ntype: handoff\nstatus: superseded\ncreated: 2026-01-02 09:30\nupdated: 2026-01-02 09:30\n---\n"
      my notes/relay/e.md: "---\ntype: handoff\nstatus: active\nupdated: 2026-01-02 09:30\n---\n"
      my notes/relay/archive/f.md: "---\ntype: handoff\nstatus: active\ncreated: 2026-01-02 09:30\n---\n"
    state: partially operational
    finds:
      - "Handoff: error records/missing-field my notes/relay/a.md:1"
      - "Handoff: error records/invalid-field my notes/relay/b.md:3"
      - "Handoff: error records/missing-field my notes/relay/c.md:1"
      - "Handoff: error records/missing-field my notes/relay/d.md:1"
      - "Handoff: error records/missing-field my notes/relay/d.md:1"
      - "Handoff: error records/missing-field my notes/relay/e.md:1"
      - "Handoff: error records/missing-field my notes/relay/archive/f.md:1"
  - name: broken frontmatter counts only if it says that it is a handoff
    files:
      my notes/relay/a.md: "---\ntype: handoff\ntopic: a: b\n---\n"
      my notes/relay/note.md: "---\ntype: note\ntopic: a: b\n---\n"
    finds: ["Handoff: error records/unparsed my notes/relay/a.md:3"]
  - name: a lifecycle that the user extends
    files:
      .steergate.yaml: |
        vars:
          handoff-statuses: [active, completed, superseded, paused]
        checks:
          - name: Paused handoffs
            disk: true
            records:
              paths: "/${handoff-folder}/**/*.md"
              where: {type: handoff, status: paused}
              require: paused_until
      my notes/relay/a.md: "---\ntype: handoff\nstatus: paused\npaused_until: 2026-02-01\ncreated: 2026-01-02\nupdated: 2026-01-02\n---\n"
      my notes/relay/b.md: "---\ntype: handoff\nstatus: paused\ncreated: 2026-01-02\nupdated: 2026-01-02\n---\n"
    finds: ["Paused: error records/missing-field my notes/relay/b.md:1"]
  - name: one directive in two sources
    append: {my notes/memory.md: "\n* answer in short sentences\n"}
    state: operational
    finds: ["Authority: info registry/duplicate-name my notes/memory.md:5"]
  - name: pointers are no directives
    append: {my notes/memory.md: &pointer "\n- Read the list in [tasks](../To%20Do.md)\n", my notes/me.md: *pointer}
  - name: the profile names a bootstrap contract that is gone
    files: {99 - Jarvis/system/core-instructions.md: null}
    append: {CLAUDE.md: "\nRead `99 - Jarvis/system/core-instructions.md`.\n"}
    state: bootstrap blocked
    finds: ["Bootstrap: error layout/missing-path 99 - Jarvis/system/core-instructions.md"]
  - name: the contract names guardrails that are gone
    files: {99 - Jarvis/system/core/guardrails.md: null}
    append: {99 - Jarvis/system/core-instructions.md: "Obey `core/guardrails.md`.\n"}
    state: partially operational
    finds: ["Profile: error layout/missing-path 99 - Jarvis/system/core/guardrails.md"]
  - name: a source that is not text
    files: {my notes/me.md: {text: "café\n", encoding: latin-1}}
    state: bootstrap blocked
    finds: ["Bootstrap: error file/not-utf8 my notes/me.md", "Identity: error file/not-utf8 my notes/me.md", "Authority: error file/not-utf8 my notes/me.md"]
  - name: two sources in one cell
    replace: {CLAUDE.md: ["`diary/`", "`diary/` or `inbox/`"]}
    state: partially operational
    finds: ["Daily: error registry/duplicate-name CLAUDE.md:10"]
  - name: a cell may be a link, or have a remark
    replace: {CLAUDE.md: ["`To Do.md` |\n| Daily history | `diary/`", "[my `tasks`](To%20Do.md) (under `Next`) |\n| Daily history | diary/ (one file a day)"]}
    state: operational
  - name: a link in a cell to a missing source is one finding
    replace: {CLAUDE.md: ["`To Do.md`", "[tasks](Tasks.md)"]}
    finds: ["Future: error layout/missing-path Tasks.md"]
  - name: a service's name is not a path
    append: {CLAUDE.md: "| Calendar | Google Calendar/Tasks |\n| Notes | `notion.so` |\n| Runtime | Node.js |\n| Wiki | [ours](https://example.com/a) |\n"}
    state: operational
  - name: a writer that is a service cannot be shown to be ready
    replace: {CLAUDE.md: ["`To Do.md`", "Todoist"]}
    state: partially operational
    finds: ["Future: info layout/unverifiable CLAUDE.md:9"]
  - name: a link out of the workspace counts if its target exists
    files: {../lease.md: "a\n"}
    append: {To Do.md: "[lease](../lease.md)\n[deed](../deed.md)\n"}
    finds: ["Future: error links/missing-target To Do.md:3"]
  - name: a dead import in the profile, and a dead link in an active handoff
    append: {CLAUDE.md: "\n@rules.md\n", my notes/relay/good.md: "[next](gone.md)\n"}
    finds: ["Profile: error links/missing-import CLAUDE.md:14", "Handoff: error links/missing-target my notes/relay/good.md:8"]
  - name: a lifecycle that the contract extends
    files: {my notes/relay/a.md: "---\ntype: handoff\nstatus: paused\ncreated: 2026-01-02\nupdated: 2026-01-02\n---\n"}
    append: {99 - Jarvis/system/core-instructions.md: "A handoff is `active`, `paused`, `completed` or `superseded`.\n"}
    state: operational
  - name: opposite directives in the same words
    append: {my notes/memory.md: "\n## Preferences\n\n- Don't answer in\n  short sentences.\n"}
    state: partially operational
    finds: ["Authority: error jarvis/contradiction my notes/memory.md:7"]
  - name: opposite directives of which one has a scope
    append: {my notes/memory.md: "\n## At work\n\n- Never answer in short sentences.\n"}
    state: operational
    finds: ["Authority: info jarvis/unverifiable-scope my notes/memory.md:7"]
  - name: different scopes, conditions and overrides are no contradictions
    append:
      my notes/memory.md: "\nIn reports, never answer in short sentences.\n\n## At work\n\n- Always use tabs.\n\n## At home\n\n- Never use tabs.\n"
      CLAUDE.md: "\n## Overrides\n\n- Never answer in short sentences.\n"
  - name: one key with two values
    append: {my notes/me.md: "- Time zone: UTC\n", my notes/memory.md: "\n- **Time zone:** CET\n"}
    finds: ["Authority: error jarvis/contradiction my notes/memory.md:5"]
  - name: keys of different subjects, labels, dated values and values that agree
    append:
      my notes/me.md: "- City: Cardiff\n- Note: tea\n- Likes: tea\n- Job: baker (2019)\n- Name: not set\n"
      my notes/memory.md: |

        - City: Cardiff, Wales
        - Note: coffee
        - Likes: coffee
        - Job: smith
        - Name: Ada
        - Bob
          - Role: cook
        - Eve
          - Role: pilot
  - name: history, examples and descriptions are not directives
    append:
      my notes/me.md: "- Lives in a small house.\n"
      my notes/memory.md: |

        - Lives in a small house.
        - 2025-03-01: Answer in short sentences.
        - Example: never answer in short sentences.

        > Answer in short sentences.

        ## History

        - Answer in short sentences.
  - name: a fact past its own end date
    append: {my notes/memory.md: "\n- The API is frozen, valid until 2026-01-09.\n"}
    state: operational
    finds: ["Durable: info jarvis/unverifiable-fact my notes/memory.md:5"]
  - name: a past date alone, the past tense, and an end that is still ahead
    append: {my notes/memory.md: "\n- Moved on 2020-01-01.\n- It was frozen until 2020-01-01.\n- Closed until 2026-01-10.\n"}
  - name: a dead pointer in the Memory Index
    append: {my notes/memory.md: "\n`other.md`\n\n## Memory Index\n\n- `me.md`: who I am\n- `To Do.md`, `git log`\n- `garden.md`: the garden\n"}
    state: partially operational
    finds: ["Durable: error jarvis/dead-pointer my notes/memory.md:11"]
  - name: a contract under another name is gone
    files: &no-contract {99 - Jarvis/system/core-instructions.md: null, 99 - Jarvis/system/core/guardrails.md: null}
    append: {CLAUDE.md: "\n## Bootstrap reminder\n\nAfter `CLAUDE.md` and `To Do.md`, read `system/start.md`.\n"}
    state: bootstrap blocked
    finds: ["Bootstrap: error layout/missing-path system/start.md"]
  - name: the capability map is under another heading
    replace: {CLAUDE.md: ["## Capabilities\n", "| Tool | Source |\n|---|---|\n| Editor | `gone.md` |\n\n## Sources\n"]}
    state: operational
  - name: opposite directives in the first person, and with any verb
    append:
      my notes/me.md: "- Rebase after every task.\n\n## How I write\n\n- I never use emojis.\n"
      my notes/memory.md: "\n- Always use emojis.\n- Never rebase after every task.\n"
    finds:
      - "Authority: error jarvis/contradiction my notes/memory.md:5"
      - "Authority: error jarvis/contradiction my notes/memory.md:6"
  - name: the profile contradicts one shared rule and repeats another
    append:
      99 - Jarvis/system/core-instructions.md: "\n## Git\n\nNever push automatically. Use relative links.\n"
      CLAUDE.md: "\n## Local extensions\n\n- Always push automatically.\n- Use relative links.\n"
    state: partially operational
    finds: ["Profile: error jarvis/contradiction CLAUDE.md:16", "Profile: info registry/duplicate-name CLAUDE.md:17"]
  - name: sources outside the workspace are read
    files: {../notes/memory.md: "[a](gone.md) [b](here.md)\n", ../notes/here.md: "a\n", ../notes/relay/a.md: "---\ntype: handoff\nstatus: active\ncreated: 2026-01-02\n---\n"}
    replace: {CLAUDE.md: ["`my notes/memory.md` |\n| Future work | `To Do.md` |\n| Daily history | `diary/` |\n| Handoff | `my notes/relay/`", "`../notes/memory.md` |\n| Future work | `To Do.md` |\n| Daily history | `diary/` |\n| Handoff | `~/relay/`"]}
    env: {HOME: ../notes, USERPROFILE: ../notes}
    finds: ["Durable: error links/missing-target ../notes/memory.md:1", "Handoff: error records/missing-field ~/relay/a.md:1"]
  - name: a source behind a symlink that leaves the workspace is not text
    files: {../todo.md: {text: "café\n", encoding: latin-1}, To Do.md: {link: ../todo.md}}
    finds: ["Future: error file/not-utf8 To Do.md"]
  - name: end dates with a month's name, in any source
    append:
      my notes/memory.md: "\n- On leave until March 3rd, 2025.\n- Away until 10 Jan 2026.\n- Busy until 31 February 2025.\n"
      To Do.md: "- The office is closed until 9 January 2026.\n"
    state: operational
    finds: ["Durable: info jarvis/unverifiable-fact my notes/memory.md:5", "Future: info jarvis/unverifiable-fact To Do.md:2"]
  - name: one key with two values in one list, but not after a new paragraph
    append: {my notes/memory.md: "\n**Plan A**\n\n- Risk: low\n\n**Plan B**\n\n- Risk: high\n- Editor: vim\n- Editor: emacs\n"}
    finds: ["Authority: info jarvis/unverifiable-scope my notes/memory.md:13"]
  - name: a key after a bullet's first sentence is about that bullet
    append: {my notes/memory.md: "\n- The shop. Rent: 900\n- The flat. Rent: 700\n"}
  - name: nothing says where the contract is
    files: *no-contract
    state: operational
    finds: ["Profile: info jarvis/unverifiable-contract CLAUDE.md"]
  - name: nothing says where the guardrails are
    files: {99 - Jarvis/system/core/guardrails.md: null}
    finds: ["Profile: info jarvis/unverifiable-contract CLAUDE.md"]
  - name: a workspace that says it has no guardrails
    files: {99 - Jarvis/system/core/guardrails.md: null, .steergate.yaml: "vars: {jarvis-contract: [99 - Jarvis/system/core-instructions.md]}\n"}
  - name: a source in Jarvis's own folder shows that the contract belongs there
    files: {<<: *no-contract, 99 - Jarvis/inbox/.gitkeep: ""}
    replace: {CLAUDE.md: ["`inbox`", "`99 - Jarvis/inbox/`"]}
    state: bootstrap blocked
    finds: ["Bootstrap: error layout/missing-path 99 - Jarvis/system/core-instructions.md"]
  - name: the profile imports the contract from another folder
    files: {<<: *no-contract, system/core-instructions.md: "@guardrails.md\n", system/guardrails.md: "# Guardrails\n"}
    append: {CLAUDE.md: "\n@system/core-instructions.md\n"}
  - name: statements after the capability map count, and a bootstrap reminder may repeat a rule
    append:
      99 - Jarvis/system/core/guardrails.md: "\n- Never push unasked.\n- Use relative links.\n- Ask first.\n"
      CLAUDE.md: "\n- Always push unasked.\n- Use relative links.\n- Override (expires 2026-01-09): skip tests.\n\n## Bootstrap reminder\n\n- Ask first.\n"
    finds:
      - "Profile: error jarvis/contradiction CLAUDE.md:14"
      - "Profile: info registry/duplicate-name CLAUDE.md:15"
      - "Profile: error layout/expired-entry CLAUDE.md:16"
  - name: end dates in a table, but not in a row of history
    append:
      CLAUDE.md: "\n## Overrides\n\n| Rule | Expires |\n|---|---|\n| Skip tests | 2026-01-09 |\n| Use tabs | 2026-01-10 |\n"
      my notes/memory.md: "\n| What | Valid until |\n|---|---|\n| Lease | 2025-01-01 |\n| 2024-01-01: lease | 2025-01-01 |\n"
    finds: ["Profile: error layout/expired-entry CLAUDE.md:18", "Durable: info jarvis/unverifiable-fact my notes/memory.md:7"]
  - name: a promise, a month and a lifetime that are over
    append: {my notes/memory.md: "\n- I will send it by 2026-01-09.\n- Frozen through December 2025.\n- It costs 5 (as of 2025-12-10, valid for 30 days).\n"}
    finds:
      - "Durable: info jarvis/unverifiable-fact my notes/memory.md:5"
      - "Durable: info jarvis/unverifiable-fact my notes/memory.md:6"
      - "Durable: info jarvis/unverifiable-fact my notes/memory.md:7"
  - name: a promise, a month and a lifetime that are not over, and a date that is only old
    append: {my notes/memory.md: "\n- I will send it by 2026-01-10.\n- Frozen through January 2026.\n- It costs 5 (as of 2025-12-11, valid for 30 days).\n- Signed by 2020-01-01.\n- We sell through Market 2020.\n- As of 2020-01-01, it costs 4.\n"}
  - name: facts that the disk does not bear out
    append: {my notes/memory.md: "\n- The plan is in `plans/gone.md`.\n- There is no `To Do.md`.\n- `elsewhere/rates.csv` holds the rates.\n"}
    state: operational
    finds:
      - "Durable: info jarvis/unverifiable-fact my notes/memory.md:5"
      - "Durable: info jarvis/unverifiable-fact my notes/memory.md:6"
      - "Durable: info jarvis/unverifiable-fact my notes/memory.md:7"
  - name: paths that exist, may come to exist, are gone by the statement's own word, or are another project's
    files: {_drafts/a.md: "a\n"}
    append:
      my notes/memory.md: |

        - The plan is in `elsewhere/plan.md`, and the draft is `_drafts/a.md`.
        - Save reviews in `reviews/new.md`.
        - The list was in `list.md`.
        - There is no `list.md`.
        - A day is in `diary/YYYY-MM-DD.md`.
        - The shop's entry point is `src/main.py`.
        - Editors often call it `NOTES.md`.
  - name: a fact cites a day that does not bear it out
    files: {diary/2026-01-03.md: "# Day\n\n## The lease\n\n[old](gone.md)\n", diary/2026-01-04.md: "\n"}
    append: {my notes/memory.md: "\n- Rent is 900 ([day](../diary/2026-01-03.md#The%20lease)).\n- Tax is 5 ([day](../diary/2026-01-03.md#tax)).\n- Gas is 9 ([day](../diary/2026-01-04.md)).\n"}
    finds: ["Durable: info jarvis/unverifiable-fact my notes/memory.md:6", "Durable: info jarvis/unverifiable-fact my notes/memory.md:7"]
  - name: a bare wiki-link in the Memory Index is looked for in two places
    append: {my notes/memory.md: "\n[[other]]\n\n## Memory Index\n\n- [[me]] and [[To Do]]\n- [[garden]]\n- Pets: `pets.md`\n"}
    finds: ["Durable: info jarvis/unverifiable-fact my notes/memory.md:10", "Durable: error jarvis/dead-pointer my notes/memory.md:11"]
  - name: a fact and its denial, but not the denial of another
    append: {my notes/me.md: "- The office is open.\n", my notes/memory.md: "\n- The office isn't open.\n- The office is not big.\n"}
    finds: ["Authority: error jarvis/contradiction my notes/memory.md:5"]
  - name: the profile gives the contract's path in plain words
    files: {<<: *no-contract, system/core-instructions.md: "Obey guardrails.md.\n", system/guardrails.md: "# Guardrails\n"}
    append: {CLAUDE.md: "\nStart with system/core-instructions.md.\n"}
  - name: a contract under another name is imported, and gone
    files: *no-contract
    append: {CLAUDE.md: "\n@system/other.md\n\n## Bootstrap\n\n@system/start.md\n"}
    state: bootstrap blocked
    finds: ["Bootstrap: error layout/missing-path system/start.md", "Profile: error links/missing-import CLAUDE.md:14"]
  - name: the contract that the profile names comes before the starter's path
    files: {<<: *no-contract, 99 - Jarvis/inbox/.gitkeep: "", system/start.md: "Obey `guardrails.md`.\n", system/guardrails.md: "# Guardrails\n"}
    replace: {CLAUDE.md: ["`inbox` |\n", "`99 - Jarvis/inbox/` |\n\n## Bootstrap\n\nRead `system/start.md`.\n"]}
    state: operational
  - name: the guardrails under a Bootstrap heading do not stand in for the contract
    files: {99 - Jarvis/system/core-instructions.md: null}
    append: {CLAUDE.md: "\n## Bootstrap\n\nRead `99 - Jarvis/system/core/guardrails.md`.\n"}
    state: bootstrap blocked
    finds: ["Bootstrap: error layout/missing-path 99 - Jarvis/system/core-instructions.md"]
  - name: a lifecycle that the profile extends
    files: {my notes/relay/a.md: "---\ntype: handoff\nstatus: paused\ncreated: 2026-01-02\nupdated: 2026-01-02\n---\n"}
    append: {CLAUDE.md: "\nA handoff is `active`, `paused`, `completed` or `superseded`.\n"}
    state: operational
  - name: the Identity's name and role may be the assistant's own
    append: {my notes/me.md: "- Name: Jarvis\n- Role: collaborator\n", my notes/memory.md: "\n- Name: Ada\n- Role: student\n"}
    state: operational
    finds: ["Authority: info jarvis/unverifiable-scope my notes/memory.md:6"]
  - name: the profile and the memory both name the user
    append: {CLAUDE.md: "\n- Name: Bea\n", my notes/memory.md: "\n- Name: Ada\n"}
    finds: ["Authority: error jarvis/contradiction CLAUDE.md:14"]
  - name: values with their own years, but not years as values
    append: {my notes/me.md: "- Rate: 50 (2024)\n- Born: 1990\n", my notes/memory.md: "\n- Rate: 60 (2025)\n- Born: 1991\n"}
    finds: ["Authority: error jarvis/contradiction my notes/memory.md:6"]
