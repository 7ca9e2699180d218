"""The gates. Each is a module or package with its rules, a `Settings` record and a `check` function."""

# Listed here so that the command line can name the gates without importing them.
GATES = {
    "frontmatter": "the frontmatter of skills, subagents, commands and rules parses and has what their runtime needs",
    "budget": "instruction files stay within each runtime's limits, and yours",
    "pairing": "Claude Code gets every AGENTS.md",
    "bridge": "symlinks between runtimes' folders resolve on every machine",
    "losses": "a change takes nothing from a runtime that is still in use",
    "wikilinks": "[[wiki-links]] and embeds resolve",
    "parity": "twin files carry the same tokens",
    "links": "links, images, anchors and @imports resolve",
    "registry": "lists and indexes agree with what exists",
    "triggers": "no two skills claim one phrase",
    "manifests": "settings, hook, MCP, plugin and marketplace files load",
    "layout": "paths, ignore rules, sections and names are as configured",
    "records": "fields, template stamps and breadcrumbs are as configured",
    "content": "there is no hidden text, credential or home path, and patterns are as configured",
}
OFF_UNTIL_ASKED = ("wikilinks",)
ONLY_AS_CONFIGURED = ("layout", "records")  # these have no default rules
