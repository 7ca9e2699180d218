"""The runtimes that can be run, and the versions that the recordings were made with."""

from typing import NamedTuple


class Runtime(NamedTuple):
    name: str
    package: str
    version: str
    skills: str  # its own skills folder: <<skills>> in a tree
    instructions: str  # its own instruction file: <<instructions>> in a tree
    batch_size: int = 60  # keeps a batch within the budget of its skill listing
    takes_bare_folder: bool = False  # as a plugin, without a manifest


RUNTIMES = {
    runtime.name: runtime
    for runtime in (
        Runtime(
            "claude", "@anthropic-ai/claude-code", "2.1.358", ".claude/skills", "CLAUDE.md", takes_bare_folder=True
        ),
        Runtime("copilot", "@github/copilot", "1.0.102", ".github/skills", "AGENTS.md"),
        Runtime("codex", "@openai/codex", "0.177.3", ".codex/skills", "AGENTS.md"),
        Runtime("gemini", "@google/gemini-cli", "0.72.0", ".gemini/skills", "GEMINI.md"),
        Runtime("opencode", "opencode-ai", "1.19.5", ".opencode/skills", "AGENTS.md"),
        Runtime("pi", "@earendil-works/pi-coding-agent", "1.10.0", ".pi/skills", "AGENTS.md", takes_bare_folder=True),
        Runtime("qwen", "@qwen-code/qwen-code", "0.24.4", ".qwen/skills", "QWEN.md", batch_size=40),
        Runtime("cline", "cline", "3.0.76", ".cline/skills", "AGENTS.md"),
    )
}


class HarnessError(Exception):
    """The harness cannot observe. This is never a fact about a runtime."""
