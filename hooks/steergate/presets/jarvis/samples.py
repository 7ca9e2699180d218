"""What the examples of this preset's rules share."""

SOURCE = "Jarvis Doctor, in Erionis/Jarvis-Lite"
WORKSPACE = {
    ".steergate.yaml": "preset: jarvis\nvars: {jarvis-contract: []}\n",
    "CLAUDE.md": "## Capabilities\n\n| Role | Source |\n|---|---|\n| Identity | `me.md` |\n"
    "| Durable memory | `memory.md` |\n",
    "me.md": "- Always answer in Welsh.\n",
}
