# Written by `python -m conformance`. Do not edit.
version: 0.177.3
trees:
  codex/subagents/declared-in-place/broken-file: {.: {starts: true, agents: {}}}
  codex/subagents/declared-in-place/file: {.: {starts: true, agents: {.codex/config.toml: loads}}}
  codex/subagents/declared-in-place/missing-file: {.: {starts: true, agents: {}}}
  codex/subagents/declared-in-place/no-file: {.: {starts: true, agents: {.codex/config.toml: loads}}}
  codex/subagents/declared-in-place/unknown-key: {.: {starts: true, agents: {.codex/config.toml: loads}}}
  codex/subagents/declared/both-describe: {.: {starts: true, agents: {.codex/agents/a.toml: loads}}}
  codex/subagents/declared/elsewhere: {.: {starts: true, agents: {.codex/roles/a.toml: loads}}}
  codex/subagents/declared/from-the-root: {.: {starts: true, agents: {}}}
  codex/subagents/declared/missing-file: {.: {starts: true, agents: {.codex/agents/a.toml: loads}}}
  codex/subagents/declared/undescribed: {.: {starts: true, agents: {}}}
  codex/subagents/declared/unknown-key: {.: {starts: true, agents: {}}}
  codex/subagents/declared/unnamed-in-agents: {.: {starts: true, agents: {.codex/agents/a.toml: loads}}}
  codex/subagents/declared/wrong-value: {.: {starts: true, agents: {}}}
  codex/subagents/key/approval-unknown: {.: {starts: true, agents: {}}}
  codex/subagents/key/color: {.: {starts: true, agents: {}}}
  codex/subagents/key/effort: {.: {starts: true, agents: {.codex/agents/n2f9d702a.toml: loads}}}
  codex/subagents/key/effort-misnamed: {.: {starts: true, agents: {}}}
  codex/subagents/key/effort-unknown: {.: {starts: true, agents: {.codex/agents/n894a6c4c.toml: loads}}}
  codex/subagents/key/model: {.: {starts: true, agents: {.codex/agents/n8688f838.toml: loads}}}
  codex/subagents/key/model-number: {.: {starts: true, agents: {}}}
  codex/subagents/key/nicknames: {.: {starts: true, agents: {.codex/agents/n97eb5d1e.toml: loads}}}
  codex/subagents/key/nicknames-empty: {.: {starts: true, agents: {}}}
  codex/subagents/key/nicknames-non-ascii: {.: {starts: true, agents: {}}}
  codex/subagents/key/nicknames-text: {.: {starts: true, agents: {}}}
  codex/subagents/key/nicknames-twice: {.: {starts: true, agents: {}}}
  codex/subagents/key/sandbox: {.: {starts: true, agents: {.codex/agents/n1e32a697.toml: loads}}}
  codex/subagents/key/sandbox-unknown: {.: {starts: true, agents: {}}}
  codex/subagents/key/server: {.: {starts: true, agents: {.codex/agents/ne644d549.toml: loads}}}
  codex/subagents/key/server-without-command: {.: {starts: true, agents: {}}}
  codex/subagents/key/servers-list: {.: {starts: true, agents: {}}}
  codex/subagents/key/skills-config: {.: {starts: true, agents: {.codex/agents/n16623278.toml: loads}}}
  codex/subagents/key/skills-list: {.: {starts: true, agents: {}}}
  codex/subagents/key/tools-list: {.: {starts: true, agents: {}}}
  codex/subagents/key/tools-text: {.: {starts: true, agents: {}}}
  codex/subagents/key/unknown: {.: {starts: true, agents: {}}}
  codex/subagents/key/unknown-inner-key: {.: {starts: true, agents: {.codex/agents/n78a122f1.toml: loads}}}
  codex/subagents/key/unknown-table: {.: {starts: true, agents: {}}}
  codex/subagents/linked/dead: {.: {starts: true, agents: {}}}
  codex/subagents/linked/file: {.: {starts: true, agents: {agents/a.toml: loads}}}
  codex/subagents/linked/folder: {.: {starts: true, agents: {agents/a.toml: loads}}}
  codex/subagents/markdown: {.: {starts: true, agents: {}}}
  codex/subagents/name/built-in: {.: {starts: true, agents: {.codex/agents/ne26ce82b.toml: loads}}}
  codex/subagents/name/empty: {.: {starts: true, agents: {}}}
  codex/subagents/name/number: {.: {starts: true, agents: {}}}
  codex/subagents/name/spaces: {.: {starts: true, agents: {.codex/agents/nf5bdb85a.toml: loads}}}
  codex/subagents/name/symbols: {.: {starts: true, agents: {.codex/agents/n585525db.toml: loads}}}
  codex/subagents/place/deeper:
    .: {starts: true, agents: {.codex/agents/team/nc9e86fec.toml: loads}}
    api: {starts: true, agents: {.codex/agents/team/nc9e86fec.toml: loads}}
  codex/subagents/place/hidden:
    .: {starts: true, agents: {.codex/agents/.n2f1e7637.toml: loads}}
    api: {starts: true, agents: {.codex/agents/.n2f1e7637.toml: loads}}
  codex/subagents/place/nested:
    .: {starts: true, agents: {}}
    api: {starts: true, agents: {api/.codex/agents/n793fe704.toml: loads}}
  codex/subagents/place/other-name:
    .: {starts: true, agents: {.codex/agents/other-n43bb0977.toml: loads}}
    api: {starts: true, agents: {.codex/agents/other-n43bb0977.toml: loads}}
  codex/subagents/place/root:
    .: {starts: true, agents: {.codex/agents/nd07d925a.toml: loads}}
    api: {starts: true, agents: {.codex/agents/nd07d925a.toml: loads}}
  codex/subagents/place/shared:
    .: {starts: true, agents: {}}
    api: {starts: true, agents: {}}
  codex/subagents/place/singular:
    .: {starts: true, agents: {}}
    api: {starts: true, agents: {}}
  codex/subagents/place/upper-case:
    .: {starts: true, agents: {}}
    api: {starts: true, agents: {}}
  codex/subagents/same-name:
    .: {starts: true, agents: {.codex/agents/a.toml: loads}}
    api: {starts: true, agents: {api/.codex/agents/c.toml: loads}}
  codex/subagents/text/bad-escape: {.: {starts: true, agents: {}}}
  codex/subagents/text/blank-description: {.: {starts: true, agents: {}}}
  codex/subagents/text/blank-instructions: {.: {starts: true, agents: {}}}
  codex/subagents/text/bom-crlf: {.: {starts: true, agents: {.codex/agents/n37d43a7f.toml: loads}}}
  codex/subagents/text/in-a-table: {.: {starts: true, agents: {}}}
  codex/subagents/text/no-description: {.: {starts: true, agents: {}}}
  codex/subagents/text/no-instructions: {.: {starts: true, agents: {}}}
  codex/subagents/text/no-name: {.: {starts: true, agents: {}}}
  codex/subagents/text/not-toml: {.: {starts: true, agents: {}}}
  codex/subagents/text/old-instructions: {.: {starts: true, agents: {}}}
