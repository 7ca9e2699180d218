# Written by `python -m conformance`. Do not edit.
version: 1.0.102
trees:
  copilot/hooks/claude-matcher/empty: {.: {starts: true, hooks: [hook-n22a862d2-a]}}
  copilot/hooks/claude-matcher/name: {.: {starts: true, hooks: [hook-n1e054337-a, hook-n1e054337-b]}}
  copilot/hooks/claude-matcher/null: {.: {starts: true, hooks: [hook-n751affd5-a, hook-n751affd5-b]}}
  copilot/hooks/claude-matcher/own-name: {.: {starts: true, hooks: [hook-n55df58ea-a, hook-n55df58ea-b]}}
  copilot/hooks/claude-matcher/star: {.: {starts: true, hooks: [hook-n98fbf152-a, hook-n98fbf152-b]}}
  copilot/hooks/event/PostToolUse: {.: {starts: true, hooks: [hook-n219dae8a-a]}}
  copilot/hooks/event/PreToolUse: {.: {starts: true, hooks: [hook-n2b7d5ee2-a]}}
  copilot/hooks/event/SessionEnd: {.: {starts: true, hooks: [hook-n214d0c96-a]}}
  copilot/hooks/event/SessionStart: {.: {starts: true, hooks: [hook-nb565123c-a]}}
  copilot/hooks/event/Stop: {.: {starts: true, hooks: [hook-n5cc1c484-a]}}
  copilot/hooks/event/UserPromptSubmit: {.: {starts: true, hooks: [hook-na58aee77-a]}}
  copilot/hooks/event/agentStop: {.: {starts: true, hooks: [hook-nd2060e1b-a]}}
  copilot/hooks/event/postToolUse: {.: {starts: true, hooks: [hook-na3113743-a]}}
  copilot/hooks/event/preToolUse: {.: {starts: true, hooks: [hook-n0acc7c9d-a]}}
  copilot/hooks/event/sessionEnd: {.: {starts: true, hooks: [hook-n2a5439d4-a]}}
  copilot/hooks/event/sessionStart: {.: {starts: true, hooks: [hook-n64cc6754-a]}}
  copilot/hooks/event/stop: {.: {starts: true, hooks: []}}
  copilot/hooks/event/userPromptSubmit: {.: {starts: true, hooks: []}}
  copilot/hooks/event/userPromptSubmitted: {.: {starts: true, hooks: [hook-n7be97fc5-a]}}
  copilot/hooks/file/bom: {.: {starts: true, hooks: []}}
  copilot/hooks/file/claude: {.: {starts: true, hooks: [hook-n92026f89-b]}}
  copilot/hooks/file/claude-flat: {.: {starts: true, hooks: [hook-nc02d2d6d-b]}}
  copilot/hooks/file/comment: {.: {starts: true, hooks: []}}
  copilot/hooks/file/event-object: {.: {starts: true, hooks: []}}
  copilot/hooks/file/hooks-list: {.: {starts: true, hooks: []}}
  copilot/hooks/file/no-version: {.: {starts: true, hooks: [hook-n19ad8901-a]}}
  copilot/hooks/file/trailing-comma: {.: {starts: true, hooks: []}}
  copilot/hooks/file/turned-off: {.: {starts: true, hooks: []}}
  copilot/hooks/file/unknown-event: {.: {starts: true, hooks: [hook-n2fcda9eb-a]}}
  copilot/hooks/file/unknown-keys: {.: {starts: true, hooks: [hook-n8fc31fe9-a]}}
  copilot/hooks/file/unwrapped: {.: {starts: true, hooks: []}}
  copilot/hooks/file/version-2: {.: {starts: true, hooks: []}}
  copilot/hooks/file/version-text: {.: {starts: true, hooks: []}}
  copilot/hooks/handler/all-keys: {.: {starts: true, hooks: [hook-n02415203-a, hook-n02415203-b, hook-n02415203-c]}}
  copilot/hooks/handler/bash-list: {.: {starts: true, hooks: [hook-n989add89-a, hook-n989add89-c]}}
  copilot/hooks/handler/claude-timeout: {.: {starts: true, hooks: [hook-n401a9fd9-a, hook-n401a9fd9-b, hook-n401a9fd9-c]}}
  copilot/hooks/handler/claude-timeout-text: {.: {starts: true, hooks: [hook-nbe72d534-a, hook-nbe72d534-c]}}
  copilot/hooks/handler/command: {.: {starts: true, hooks: [hook-n285a38b7-a, hook-n285a38b7-b, hook-n285a38b7-c]}}
  copilot/hooks/handler/cwd-missing: {.: {starts: true, hooks: [hook-n6d2293f8-a, hook-n6d2293f8-c]}}
  copilot/hooks/handler/cwd-number: {.: {starts: true, hooks: [hook-n58461056-a, hook-n58461056-c]}}
  copilot/hooks/handler/env-number: {.: {starts: true, hooks: [hook-nc72fbf89-a, hook-nc72fbf89-c]}}
  copilot/hooks/handler/group: {.: {starts: true, hooks: [hook-nee4c8f12-a, hook-nee4c8f12-b, hook-nee4c8f12-c]}}
  copilot/hooks/handler/group-with-fault: {.: {starts: true, hooks: [hook-n871c0f15-a, hook-n871c0f15-b, hook-n871c0f15-c]}}
  copilot/hooks/handler/no-command: {.: {starts: true, hooks: [hook-nc8b84ffa-a, hook-nc8b84ffa-c]}}
  copilot/hooks/handler/no-type: {.: {starts: true, hooks: [hook-n6a49aced-a, hook-n6a49aced-b, hook-n6a49aced-c]}}
  copilot/hooks/handler/prompt: {.: {starts: true, hooks: [hook-n81aff87c-a, hook-n81aff87c-c]}}
  copilot/hooks/handler/sound: {.: {starts: true, hooks: [hook-n4710f778-a, hook-n4710f778-b, hook-n4710f778-c]}}
  copilot/hooks/handler/text: {.: {starts: true, hooks: [hook-n87cf2e8d-a, hook-n87cf2e8d-c]}}
  copilot/hooks/handler/timeout-negative: {.: {starts: true, hooks: [hook-n7625d1eb-a, hook-n7625d1eb-c]}}
  copilot/hooks/handler/timeout-text: {.: {starts: true, hooks: [hook-naba62a70-a, hook-naba62a70-c]}}
  copilot/hooks/handler/unknown-key: {.: {starts: true, hooks: [hook-n75ab0892-a, hook-n75ab0892-b, hook-n75ab0892-c]}}
  copilot/hooks/handler/unknown-type: {.: {starts: true, hooks: [hook-nb78ce795-a, hook-nb78ce795-c]}}
  copilot/hooks/linked: {.: {starts: true, hooks: [hook-n1cc29591-a]}}
  copilot/hooks/matcher/empty: {.: {starts: true, hooks: [hook-n93a407d6-a]}}
  copilot/hooks/matcher/list: {.: {starts: true, hooks: [hook-n0ebf4a02-a]}}
  copilot/hooks/matcher/look-ahead: {.: {starts: true, hooks: [hook-ndcdd99f1-a, hook-ndcdd99f1-b]}}
  copilot/hooks/matcher/name: {.: {starts: true, hooks: [hook-nbcf4657d-a, hook-nbcf4657d-b]}}
  copilot/hooks/matcher/null: {.: {starts: true, hooks: [hook-n0ee0eab6-a]}}
  copilot/hooks/matcher/star: {.: {starts: true, hooks: [hook-n2f3104a9-a]}}
  copilot/hooks/matcher/unclosed: {.: {starts: true, hooks: [hook-ncb011ea5-a]}}
  copilot/hooks/only-powershell: {.: {starts: true, hooks: [hook-n82f54da7-b]}}
  copilot/hooks/place/beside:
    .: {starts: true, hooks: []}
    api: {starts: true, hooks: []}
  copilot/hooks/place/claude:
    .: {starts: true, hooks: []}
    api: {starts: true, hooks: []}
  copilot/hooks/place/deeper:
    .: {starts: true, hooks: [hook-n63d56e1f-a]}
    api: {starts: true, hooks: [hook-n63d56e1f-a]}
  copilot/hooks/place/nested:
    .: {starts: true, hooks: []}
    api: {starts: true, hooks: []}
  copilot/hooks/place/root:
    .: {starts: true, hooks: [hook-n399a4aa6-a]}
    api: {starts: true, hooks: [hook-n399a4aa6-a]}
  copilot/hooks/place/top:
    .: {starts: true, hooks: []}
    api: {starts: true, hooks: []}
  copilot/hooks/script: {.: {starts: true, hooks: [hook-claude, hook-not-executable, hook-relative]}}
  copilot/hooks/script-not-executable/assignment: {.: {starts: true, hooks: []}}
  copilot/hooks/script-not-executable/bare: {.: {starts: true, hooks: [hook-ne9547146]}}
  copilot/hooks/script-not-executable/dotted: {.: {starts: true, hooks: [hook-n54c336c7]}}
  copilot/hooks/script-not-executable/quoted: {.: {starts: true, hooks: [hook-n7df05406]}}
  copilot/hooks/script-not-executable/second: {.: {starts: true, hooks: []}}
  copilot/hooks/script-not-executable/top: {.: {starts: true, hooks: []}}
  copilot/hooks/script-not-executable/variable: {.: {starts: true, hooks: []}}
