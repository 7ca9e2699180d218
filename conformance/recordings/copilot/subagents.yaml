# Written by `python -m conformance`. Do not edit.
version: 1.0.102
trees:
  copilot/subagents/key/claude/claude-servers: {.: {starts: true, agents: {.claude/agents/n2bf596a4.md: loads}}}
  copilot/subagents/key/claude/handoffs: {.: {starts: true, agents: {.claude/agents/nf95b35b4.md: loads}}}
  copilot/subagents/key/claude/hint-list: {.: {starts: true, agents: {.claude/agents/n87b9b029.md: loads}}}
  copilot/subagents/key/claude/infer-text: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/manual: {.: {starts: true, agents: {.claude/agents/nef109123.md: manual}}}
  copilot/subagents/key/claude/manual-quoted: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/metadata-text: {.: {starts: true, agents: {.claude/agents/n4d9927b1.md: loads}}}
  copilot/subagents/key/claude/model: {.: {starts: true, agents: {.claude/agents/n34bb178b.md: loads}}}
  copilot/subagents/key/claude/model-list: {.: {starts: true, agents: {.claude/agents/nfce1fbed.md: loads}}}
  copilot/subagents/key/claude/model-number: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/not-inferred: {.: {starts: true, agents: {.claude/agents/nb9c6ccf8.md: manual}}}
  copilot/subagents/key/claude/not-invocable: {.: {starts: true, agents: {.claude/agents/n0a8e61e3.md: loads}}}
  copilot/subagents/key/claude/not-invocable-quoted: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/server: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/server-empty: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/server-env-number: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/server-http: {.: {starts: true, agents: {.claude/agents/n94b79255.md: loads}}}
  copilot/subagents/key/claude/server-http-no-tools: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/server-in-full: {.: {starts: true, agents: {.claude/agents/n0fc2041b.md: loads}}}
  copilot/subagents/key/claude/server-no-args: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/server-no-command: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/server-no-tools: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/server-streamable: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/server-tools-text: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/server-untyped: {.: {starts: true, agents: {.claude/agents/n2ff10607.md: loads}}}
  copilot/subagents/key/claude/server-url-untyped: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/server-with-args: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/server-with-tools: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/servers-list: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/skills-list: {.: {starts: true, agents: {.claude/agents/n96080f74.md: loads}}}
  copilot/subagents/key/claude/skills-text: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/target-unknown: {.: {starts: true, agents: {.claude/agents/ne19a7199.md: loads}}}
  copilot/subagents/key/claude/target-vscode: {.: {starts: true, agents: {.claude/agents/nc0079bb9.md: loads}}}
  copilot/subagents/key/claude/tools-list: {.: {starts: true, agents: {.claude/agents/n66dd5936.md: loads}}}
  copilot/subagents/key/claude/tools-map: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/tools-nothing: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/tools-star: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/tools-text: {.: {starts: true, agents: {.claude/agents/ncab4ea4c.md: loads}}}
  copilot/subagents/key/claude/twice: {.: {starts: true, agents: {}}}
  copilot/subagents/key/claude/unknown: {.: {starts: true, agents: {.claude/agents/nd4fa5455.md: loads}}}
  copilot/subagents/key/github/claude-servers: {.: {starts: true, agents: {.github/agents/n9265f85e.md: loads}}}
  copilot/subagents/key/github/handoffs: {.: {starts: true, agents: {.github/agents/n1594c5d7.md: loads}}}
  copilot/subagents/key/github/hint-list: {.: {starts: true, agents: {.github/agents/n7cbdcce4.md: loads}}}
  copilot/subagents/key/github/infer-text: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/manual: {.: {starts: true, agents: {.github/agents/n57a83f72.md: manual}}}
  copilot/subagents/key/github/manual-quoted: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/metadata-text: {.: {starts: true, agents: {.github/agents/n749828c1.md: loads}}}
  copilot/subagents/key/github/model: {.: {starts: true, agents: {.github/agents/nbd7c907d.md: loads}}}
  copilot/subagents/key/github/model-list: {.: {starts: true, agents: {.github/agents/nf78323e0.md: loads}}}
  copilot/subagents/key/github/model-number: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/not-inferred: {.: {starts: true, agents: {.github/agents/nd128b678.md: manual}}}
  copilot/subagents/key/github/not-invocable: {.: {starts: true, agents: {.github/agents/na6af5372.md: loads}}}
  copilot/subagents/key/github/not-invocable-quoted: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/server: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/server-empty: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/server-env-number: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/server-http: {.: {starts: true, agents: {.github/agents/na504999e.md: loads}}}
  copilot/subagents/key/github/server-http-no-tools: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/server-in-full: {.: {starts: true, agents: {.github/agents/nfb2df539.md: loads}}}
  copilot/subagents/key/github/server-no-args: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/server-no-command: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/server-no-tools: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/server-streamable: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/server-tools-text: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/server-untyped: {.: {starts: true, agents: {.github/agents/n80e1f066.md: loads}}}
  copilot/subagents/key/github/server-url-untyped: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/server-with-args: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/server-with-tools: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/servers-list: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/skills-list: {.: {starts: true, agents: {.github/agents/ndcdeee7a.md: loads}}}
  copilot/subagents/key/github/skills-text: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/target-unknown: {.: {starts: true, agents: {.github/agents/nf15c204a.md: loads}}}
  copilot/subagents/key/github/target-vscode: {.: {starts: true, agents: {.github/agents/ne388bb02.md: loads}}}
  copilot/subagents/key/github/tools-list: {.: {starts: true, agents: {.github/agents/ncb43399b.md: loads}}}
  copilot/subagents/key/github/tools-map: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/tools-nothing: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/tools-star: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/tools-text: {.: {starts: true, agents: {.github/agents/nf470baf5.md: loads}}}
  copilot/subagents/key/github/twice: {.: {starts: true, agents: {}}}
  copilot/subagents/key/github/unknown: {.: {starts: true, agents: {.github/agents/n2a79d4dd.md: loads}}}
  copilot/subagents/linked: {.: {starts: true, agents: {agents/a.md: loads, agents/team/b.md: loads}}}
  copilot/subagents/place/chat-mode:
    .: {starts: true, agents: {}}
    api: {starts: true, agents: {}}
    api/v1: {starts: true, agents: {}}
  copilot/subagents/place/claude:
    .: {starts: true, agents: {.claude/agents/n78e592c4.md: loads}}
    api: {starts: true, agents: {.claude/agents/n78e592c4.md: loads}}
    api/v1: {starts: true, agents: {.claude/agents/n78e592c4.md: loads}}
  copilot/subagents/place/claude-deeper:
    .: {starts: true, agents: {.claude/agents/team/nb2c09a91.md: loads}}
    api: {starts: true, agents: {.claude/agents/team/nb2c09a91.md: loads}}
    api/v1: {starts: true, agents: {.claude/agents/team/nb2c09a91.md: loads}}
  copilot/subagents/place/claude-nested:
    .: {starts: true, agents: {}}
    api: {starts: true, agents: {api/.claude/agents/n91f0c387.md: loads}}
    api/v1: {starts: true, agents: {api/.claude/agents/n91f0c387.md: loads}}
  copilot/subagents/place/copilot:
    .: {starts: true, agents: {}}
    api: {starts: true, agents: {}}
    api/v1: {starts: true, agents: {}}
  copilot/subagents/place/deeper:
    .: {starts: true, agents: {.github/agents/team/n14fdb844.agent.md: loads}}
    api: {starts: true, agents: {.github/agents/team/n14fdb844.agent.md: loads}}
    api/v1: {starts: true, agents: {.github/agents/team/n14fdb844.agent.md: loads}}
  copilot/subagents/place/nested:
    .: {starts: true, agents: {}}
    api: {starts: true, agents: {api/.github/agents/ne0128777.agent.md: loads}}
    api/v1: {starts: true, agents: {api/.github/agents/ne0128777.agent.md: loads}}
  copilot/subagents/place/plain-name:
    .: {starts: true, agents: {.github/agents/n70018a8c.md: loads}}
    api: {starts: true, agents: {.github/agents/n70018a8c.md: loads}}
    api/v1: {starts: true, agents: {.github/agents/n70018a8c.md: loads}}
  copilot/subagents/place/root:
    .: {starts: true, agents: {.github/agents/nc19598ad.agent.md: loads}}
    api: {starts: true, agents: {.github/agents/nc19598ad.agent.md: loads}}
    api/v1: {starts: true, agents: {.github/agents/nc19598ad.agent.md: loads}}
  copilot/subagents/place/shared:
    .: {starts: true, agents: {}}
    api: {starts: true, agents: {}}
    api/v1: {starts: true, agents: {}}
  copilot/subagents/place/yaml:
    .: {starts: true, agents: {}}
    api: {starts: true, agents: {}}
    api/v1: {starts: true, agents: {}}
  copilot/subagents/same-name:
    .: {starts: true, agents: {.github/agents/a.agent.md: loads, .github/agents/b.agent.md: loads, .github/agents/c.md: loads, .github/agents/d.md: loads, .github/agents/e.md: loads, .github/agents/explore.md: loads, .github/agents/f.md: loads, .github/agents/g.md: loads}}
    api: {starts: true, agents: {.github/agents/a.agent.md: loads, .github/agents/b.agent.md: loads, .github/agents/c.md: loads, .github/agents/d.md: loads, .github/agents/e.md: loads, .github/agents/explore.md: loads, .github/agents/f.md: loads, api/.github/agents/g.md: loads}}
  copilot/subagents/text/claude/blank-before: {.: {starts: true, agents: {}}}
  copilot/subagents/text/claude/bom-crlf: {.: {starts: true, agents: {.claude/agents/ne302b001.md: loads}}}
  copilot/subagents/text/claude/colon: {.: {starts: true, agents: {}}}
  copilot/subagents/text/claude/description-list: {.: {starts: true, agents: {}}}
  copilot/subagents/text/claude/empty-description: {.: {starts: true, agents: {.claude/agents/n6b18246b.md: loads}}}
  copilot/subagents/text/claude/hash: {.: {starts: true, agents: {.claude/agents/n0084bff4.md: partial}}}
  copilot/subagents/text/claude/long-body: {.: {starts: true, agents: {.claude/agents/n90f92b45.md: loads}}}
  copilot/subagents/text/claude/long-description: {.: {starts: true, agents: {.claude/agents/n5e3ab326.md: loads}}}
  copilot/subagents/text/claude/name-list: {.: {starts: true, agents: {}}}
  copilot/subagents/text/claude/name-nothing: {.: {starts: true, agents: {}}}
  copilot/subagents/text/claude/name-spaces: {.: {starts: true, agents: {.claude/agents/n9fb09c8d.md: loads}}}
  copilot/subagents/text/claude/no-body: {.: {starts: true, agents: {.claude/agents/n8a4eaaf8.md: loads}}}
  copilot/subagents/text/claude/no-description: {.: {starts: true, agents: {}}}
  copilot/subagents/text/claude/no-frontmatter: {.: {starts: true, agents: {}}}
  copilot/subagents/text/claude/no-name: {.: {starts: true, agents: {.claude/agents/n1331b11c.md: loads}}}
  copilot/subagents/text/github/blank-before: {.: {starts: true, agents: {}}}
  copilot/subagents/text/github/bom-crlf: {.: {starts: true, agents: {.github/agents/n8047a20c.md: loads}}}
  copilot/subagents/text/github/colon: {.: {starts: true, agents: {}}}
  copilot/subagents/text/github/description-list: {.: {starts: true, agents: {}}}
  copilot/subagents/text/github/empty-description: {.: {starts: true, agents: {.github/agents/n2a216f15.md: loads}}}
  copilot/subagents/text/github/hash: {.: {starts: true, agents: {.github/agents/nc654247a.md: partial}}}
  copilot/subagents/text/github/long-body: {.: {starts: true, agents: {.github/agents/nfe5cc929.md: loads}}}
  copilot/subagents/text/github/long-description: {.: {starts: true, agents: {.github/agents/n25241265.md: loads}}}
  copilot/subagents/text/github/name-list: {.: {starts: true, agents: {}}}
  copilot/subagents/text/github/name-nothing: {.: {starts: true, agents: {}}}
  copilot/subagents/text/github/name-spaces: {.: {starts: true, agents: {.github/agents/n5d90ede9.md: loads}}}
  copilot/subagents/text/github/no-body: {.: {starts: true, agents: {.github/agents/n4c6d6c43.md: loads}}}
  copilot/subagents/text/github/no-description: {.: {starts: true, agents: {}}}
  copilot/subagents/text/github/no-frontmatter: {.: {starts: true, agents: {}}}
  copilot/subagents/text/github/no-name: {.: {starts: true, agents: {.github/agents/nc28e264d.md: loads}}}
