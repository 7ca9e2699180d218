"""Choose the commits that can take something from a runtime. They are few, so many repositories can be replayed."""

import re
import subprocess

_AGENT_FILE = re.compile(
    r"(^|/)((AGENTS|CLAUDE|GEMINI|QWEN|SKILL)[\w.]*\.md|\.mcp\.json|opencode\.jsonc?|gemini-extension\.json)$"
    r"|(^|/)(\.(agents?|claude|codex|cursor|gemini|opencode|pi|qwen|kiro|windsurf|clinerules|\w+-plugin)(/|$)"
    r"|\.github/(agents|skills|prompts|instructions|hooks|plugin|copilot)|hooks/[\w-]+\.json$)"
)
_HIDES_ANOTHER = ("CLAUDE.md", "AGENTS.override.md")
_SYMLINK = "120000"
_IMPORT = re.compile(rb"(?<!\S)@[\w./-]+\.\w+")
_PATH = re.compile(rb'"(?:\.[\w/.-]*|[\w./-]+\.md)"')


def _git(clone: str, *arguments: str) -> bytes:
    return subprocess.run(["git", "-C", clone, *arguments], capture_output=True, check=False).stdout


def _is_removal(clone: str, line: str) -> bool:
    """Of one line of git's raw diff."""
    fields, _, path = line.partition("\t")
    if not _AGENT_FILE.search(path):
        return False
    old_mode, _, old, new, status = fields.lstrip(":").split()
    name = path.rpartition("/")[2]
    if status == "A":
        return name in _HIDES_ANOTHER
    if status != "M" or old_mode == _SYMLINK:
        return True
    if name in ("CLAUDE.md", "AGENTS.md", "GEMINI.md"):
        pattern = _IMPORT
    elif name.endswith((".json", ".jsonc", ".toml")):
        pattern = _PATH
    else:
        return False
    named = set(pattern.findall(_git(clone, "cat-file", "blob", old)))
    return bool(named and named - set(pattern.findall(_git(clone, "cat-file", "blob", new))))


def commits(clone: str, most: int, *, branches: bool = False) -> list[str]:
    """Of the newest `most`, merges aside: those that delete, rename or retype an agent file, repoint a symlink, remove
    an import or a path in a manifest or in settings, or add a file that hides another."""
    options = ("--no-merges", "--min-parents=1", "--raw", "--no-abbrev", "--no-renames", "--format=%x00%H")
    revisions = ("--all", "^HEAD") if branches else ("HEAD",)
    log = _git(clone, "log", f"-{most}", *options, *revisions, "--").decode(errors="replace")
    changes = (entry.split("\n") for entry in log.split("\0")[1:])
    return [commit for commit, *lines in changes if any(_is_removal(clone, line) for line in lines)]
