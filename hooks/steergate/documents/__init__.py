"""Text to structure with line numbers: Markdown, frontmatter, YAML, JSON and TOML."""
