# Written by `python -m conformance`. Do not edit.
version: 1.0.102
trees:
  copilot/types/entry/agents: {.: {starts: true, plugins: []}}
  copilot/types/entry/author.email: {.: {starts: true, plugins: []}}
  copilot/types/entry/author.no-address: {.: {starts: true, plugins: []}}
  copilot/types/entry/author.no-name: {.: {starts: true, plugins: []}}
  copilot/types/entry/author.no-url: {.: {starts: true, plugins: []}}
  copilot/types/entry/category: {.: {starts: true, plugins: []}}
  copilot/types/entry/commands: {.: {starts: true, plugins: []}}
  copilot/types/entry/homepage: {.: {starts: true, plugins: []}}
  copilot/types/entry/homepage.no-url: {.: {starts: true, plugins: []}}
  copilot/types/entry/hooks: {.: {starts: true, plugins: []}}
  copilot/types/entry/license: {.: {starts: true, plugins: []}}
  copilot/types/entry/mcpServers: {.: {starts: true, plugins: []}}
  copilot/types/entry/repository: {.: {starts: true, plugins: []}}
  copilot/types/entry/repository.no-url: {.: {starts: true, plugins: []}}
  copilot/types/entry/skills: {.: {starts: true, plugins: []}}
  copilot/types/entry/sound: {.: {starts: true, plugins: [kit]}}
  copilot/types/entry/sound-paths: {.: {starts: true, plugins: [kit]}}
  copilot/types/entry/sound-strict: {.: {starts: true, plugins: [kit]}}
  copilot/types/entry/strict: {.: {starts: true, plugins: []}}
  copilot/types/entry/tags: {.: {starts: true, plugins: []}}
  copilot/types/marketplace/metadata: {.: {starts: true, plugins: []}}
  copilot/types/marketplace/metadata.description: {.: {starts: true, plugins: []}}
  copilot/types/marketplace/metadata.version: {.: {starts: true, plugins: []}}
  copilot/types/marketplace/owner.email: {.: {starts: true, plugins: []}}
  copilot/types/server: {.: {starts: true, servers: [sound, sound-described, sound-filters, sound-local, sound-remote]}}
