# Written by `python -m conformance`. Do not edit.
version: 2.1.358
trees:
  claude/permissions/bash/alternatives: {.: {starts: true, refused: []}}
  claude/permissions/bash/colon-form: {.: {starts: true, refused: []}}
  claude/permissions/bash/commas: {.: {starts: true, refused: []}}
  claude/permissions/bash/exact: {.: {starts: true, refused: [Bash]}}
  claude/permissions/bash/exact-start: {.: {starts: true, refused: []}}
  claude/permissions/bash/glued-wildcard: {.: {starts: true, refused: [Bash]}}
  claude/permissions/bash/lower-case: {.: {starts: true, refused: []}}
  claude/permissions/bash/other-name: {.: {starts: true, refused: []}}
  claude/permissions/bash/prefix: {.: {starts: true, refused: [Bash]}}
  claude/permissions/bash/prefix-in-the-middle: {.: {starts: true, refused: []}}
  claude/permissions/bash/prefix-inside-a-word: {.: {starts: true, refused: []}}
  claude/permissions/bash/regex: {.: {starts: true, refused: []}}
  claude/permissions/bash/space-before-bracket: {.: {starts: true, refused: []}}
  claude/permissions/bash/star-outside: {.: {starts: true, refused: []}}
  claude/permissions/bash/tool: {.: {starts: true, refused: [Bash]}}
  claude/permissions/bash/two-in-one: {.: {starts: true, refused: []}}
  claude/permissions/bash/wildcard: {.: {starts: true, refused: [Bash]}}
  claude/permissions/bash/wildcard-and-prefix: {.: {starts: true, refused: []}}
  claude/permissions/outside-permissions: {.: {starts: true, refused: []}}
  claude/permissions/read/braces: {.: {starts: true, refused: []}}
  claude/permissions/read/dotted: {.: {starts: true, refused: [Read]}}
  claude/permissions/read/folder: {.: {starts: true, refused: [Read]}}
  claude/permissions/read/glob-tool: {.: {starts: true, refused: []}}
  claude/permissions/read/name: {.: {starts: true, refused: [Read]}}
  claude/permissions/read/path: {.: {starts: true, refused: [Read]}}
  claude/permissions/read/prefix: {.: {starts: true, refused: []}}
  claude/permissions/read/rooted: {.: {starts: true, refused: [Read]}}
  claude/permissions/read/suffix: {.: {starts: true, refused: [Read]}}
  claude/permissions/read/variable: {.: {starts: true, refused: []}}
  claude/permissions/read/variable-in-braces: {.: {starts: true, refused: []}}
  claude/permissions/syntax/allow: {.: {starts: true, settings: [.claude/settings.json], ignored: ['permissions.allow[*]', 'permissions.allow[Bash ls)]', 'permissions.allow[Bash()]', 'permissions.allow[Bash(:*)]', 'permissions.allow[Bash(ls) ]', 'permissions.allow[Bash(ls]', 'permissions.allow[Bash(terraform destroy)*]', 'permissions.allow[Bash*]', 'permissions.allow[Read(src:*)]', 'permissions.allow[WebFetch(http://localhost/*)]', 'permissions.allow[WebFetch(localhost)]', 'permissions.allow[WebSearch(a*)]', 'permissions.allow[]', 'permissions.allow[bash(ls)]', 'permissions.allow[bash]', 'permissions.allow[git status]', 'permissions.allow[mcp__*]', 'permissions.allow[mcp__notes(*)]', 'permissions.allow[mcp__notes__add(*)]', 'permissions.allow[mcp__notes__add(a:b)]']}}
  claude/permissions/syntax/ask: {.: {starts: true, settings: [.claude/settings.json], ignored: ['permissions.ask[Bash ls)]', 'permissions.ask[Bash()]', 'permissions.ask[Bash(:*)]', 'permissions.ask[Bash(ls) ]', 'permissions.ask[Bash(ls]', 'permissions.ask[Bash(terraform destroy)*]', 'permissions.ask[Read(src:*)]', 'permissions.ask[WebFetch(http://localhost/*)]', 'permissions.ask[WebFetch(localhost)]', 'permissions.ask[WebSearch(a*)]', 'permissions.ask[]', 'permissions.ask[bash(ls)]', 'permissions.ask[bash]', 'permissions.ask[git status]', 'permissions.ask[mcp__notes(*)]', 'permissions.ask[mcp__notes__add(*)]']}}
  claude/permissions/syntax/deny: {.: {starts: true, settings: [.claude/settings.json], ignored: ['permissions.deny[Bash ls)]', 'permissions.deny[Bash()]', 'permissions.deny[Bash(:*)]', 'permissions.deny[Bash(ls) ]', 'permissions.deny[Bash(ls]', 'permissions.deny[Bash(terraform destroy)*]', 'permissions.deny[Read(src:*)]', 'permissions.deny[WebFetch(http://localhost/*)]', 'permissions.deny[WebFetch(localhost)]', 'permissions.deny[WebSearch(a*)]', 'permissions.deny[]', 'permissions.deny[bash(ls)]', 'permissions.deny[bash]', 'permissions.deny[git status]', 'permissions.deny[mcp__notes(*)]', 'permissions.deny[mcp__notes__add(*)]']}}
  claude/permissions/write/edit: {.: {starts: true, refused: [Write]}}
  claude/permissions/write/multi-edit: {.: {starts: true, refused: []}}
  claude/permissions/write/whole-tool: {.: {starts: true, refused: [Write]}}
  claude/permissions/write/write: {.: {starts: true, refused: []}}
