"""The rule for a file that its runtime skips, and the signs that a file was meant to load."""

from steergate.findings.rule import Example, Rule
from steergate.findings.wording import command
from steergate.gates.frontmatter.samples import FINDING, SOUND
from steergate.references import pointers
from steergate.repo import paths
from steergate.runtimes import INSTRUCTION_NAMES
from steergate.toolkit.view import View

NOT_LOADED = Rule(
    "frontmatter/not-loaded",
    "error",
    what="A runtime skips this file because of its name, its suffix or its place.",
    why="A `skill.md`, a skill that is nested too deep and a Cursor rule that ends in `.md` are all skipped silently."
    " It is a warning if the root's instructions give the file's path, unless the change adds or edits the file.",
    source="cursor.com/docs/rules",
    observed=(
        *FINDING,
        "claude/subagents",
        "claude/commands",
        "claude/rules",
        "codex/subagents",
        "gemini/subagents",
        "gemini/commands",
        "copilot/rules",
        "pi/commands",
        "qwen/commands",
        "qwen/rules",
    ),
    example=Example(
        before={".claude/skills/office/pdf/SKILL.md": SOUND}, fix="git mv .claude/skills/office/pdf .claude/skills/pdf"
    ),
)


def move(old: str, new: str) -> str:
    return command("git", "mv", "--", old, new)


def has_keys(view: View, path: str, keys: tuple[str, ...]) -> bool:
    document = view.library.get(path)
    starts = tuple(f"{key}:" for key in keys)
    return bool(
        document and document.frontmatter and any(line.startswith(starts) for line in document.frontmatter.lines)
    )


def is_about_its_folder(name: str) -> bool:
    stem = paths.stem(name)
    return stem.isupper() or stem.lower() in ("readme", "index") or name in INSTRUCTION_NAMES or name[0] in "._"


def is_named(view: View, path: str) -> bool:
    """The root's instructions give the path, so the agent can open the file though no runtime offers it."""
    guides = map(view.library.get, view.model.real_files(view.model.instructions_by_project.get("", [])))
    return any(guide and path in pointers.named(guide.text) for guide in guides)
