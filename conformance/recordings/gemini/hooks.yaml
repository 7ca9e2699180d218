# Written by `python -m conformance`. Do not edit.
version: 0.72.0
trees:
  gemini/hooks/entries/command-list: {.: {starts: true, hooks: [hook-beside, hook-sound]}}
  gemini/hooks/entries/event-not-a-list: {.: {starts: true, hooks: [hook-object, hook-sound]}}
  gemini/hooks/entries/events: {.: {starts: true, hooks: [hook-after-agent, hook-after-model, hook-after-tool, hook-before-agent, hook-before-model, hook-before-tool, hook-selection, hook-session-end, hook-session-start]}}
  gemini/hooks/entries/groups: {.: {starts: true, hooks: [hook-extra-keys]}}
  gemini/hooks/entries/handlers: {.: {starts: true, hooks: [hook-named, hook-quoted-timeout, hook-unknown-key]}}
  gemini/hooks/entries/matcher-list: {.: {starts: true, hooks: [hook-sound]}}
  gemini/hooks/entries/old-switches: {.: {starts: true, hooks: [hook-named]}}
  gemini/hooks/entries/other-matchers: {.: {starts: true, hooks: [hook-exact, hook-ignored-matcher, hook-star]}}
  gemini/hooks/entries/timeout-in-seconds: {.: {starts: true, hooks: [hook-sound]}}
  gemini/hooks/entries/tool-matchers: {.: {starts: true, hooks: [hook-empty, hook-exact, hook-null, hook-part, hook-regex, hook-star]}}
  gemini/hooks/entries/unknown-events: {.: {starts: true, hooks: [hook-sound]}}
  gemini/hooks/place:
    .: {starts: true, hooks: [hook-sound]}
    api: {starts: true, hooks: []}
  gemini/hooks/script: {.: {starts: true, hooks: [hook-claude, hook-gemini, hook-relative]}}
  gemini/hooks/switches/all: {.: {starts: true, hooks: []}}
  gemini/hooks/switches/by-name: {.: {starts: true, hooks: [hook-b]}}
