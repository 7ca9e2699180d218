# Written by `python -m conformance`. Do not edit.
version: 1.0.102
trees:
  copilot/types/server: {.: {starts: true, servers: [sound, sound-filters, sound-local, sound-remote]}}
