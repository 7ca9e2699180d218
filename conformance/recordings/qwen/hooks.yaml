# Written by `python -m conformance`. Do not edit.
version: 0.24.4
trees:
  qwen/hooks/entries/events: {.: {starts: true, hooks: [hook-post-tool-use, hook-pre-tool-use, hook-session-start, hook-sound, hook-stop]}}
  qwen/hooks/entries/matcher-list: {.: {starts: true, hooks: [hook-sound]}}
  qwen/hooks/entries/matchers: {.: {starts: true, hooks: [hook-claude-name, hook-display-name, hook-empty, hook-exact, hook-null, hook-regex, hook-star]}}
  qwen/hooks/entries/shapes: {.: {starts: true, hooks: [hook-extra-keys, hook-quoted-timeout, hook-sound]}}
  qwen/hooks/entries/variables: {.: {starts: true, hooks: [hook-claude, hook-gemini, hook-own]}}
  qwen/hooks/place:
    .: {starts: true, hooks: [hook-sound]}
    api: {starts: true, hooks: []}
  qwen/hooks/script: {.: {starts: true, hooks: [hook-claude, hook-gemini, hook-relative]}}
  qwen/hooks/switch: {.: {starts: true, hooks: []}}
