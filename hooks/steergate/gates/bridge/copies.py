"""Copies of one skill, rule or subagent in several runtimes' folders agree."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from steergate.documents.document import Document
from steergate.findings.finding import Finding, Place
from steergate.findings.rule import Example, Rule
from steergate.loading.inventory import PlacedSkill
from steergate.references import variables
from steergate.repo import kinds, paths
from steergate.runtimes import INSTRUCTION_NAMES, RUNTIME_FOLDERS, RUNTIMES
from steergate.runtimes.spec.conventions import SHARED_FOLDER, SKILL_FILE
from steergate.toolkit.view import View

DRIFTED_COPY = Rule(
    "bridge/drifted-copy",
    "warning",
    what="Two runtimes' copies of one skill, rule or subagent differ.",
    why="Agents get different instructions under one name. A skill that is in five or more folders is taken to be"
    " generated for each runtime, and is compared only on request.",
    source="the two files",
    example=Example(
        given={".agents/skills/pdf/SKILL.md": "---\nname: pdf\ndescription: Fills forms.\n---\nSign last.\n"},
        before={".claude/skills/pdf/SKILL.md": "---\nname: pdf\ndescription: Fills forms.\n---\nSign first.\n"},
        after={".claude/skills/pdf/SKILL.md": "---\nname: pdf\ndescription: Fills forms.\n---\nSign last.\n"},
    ),
)

_MOST_COPIES_BY_HAND = 3
_FEW_WORDS = 100
_OWN_WORDS = {*INSTRUCTION_NAMES, *RUNTIME_FOLDERS, *RUNTIMES, *(runtime.title for runtime in RUNTIMES.values())}
_RUNTIME_WORDS = rf"(?i)(?<!\w)(?:{'|'.join(map(re.escape, sorted(_OWN_WORDS, key=len, reverse=True)))})\b"
# Its name, Claude Code's arguments and commands that run as a skill loads, or Codex's way to name a skill.
_ABOUT_A_RUNTIME = (
    r"\b(?:Codex|Claude Code|[Oo]pen[Cc]ode|Copilot|Gemini CLI|Kiro|Windsurf|Antigravity|Cline|Qwen Code)\b"
    r"|\$ARGUMENTS|^!`|`\$[a-z]+-[a-z]"
)


def check(view: View) -> Iterator[Finding]:
    placed = [place for places in view.model.placed_skills.values() for place in places if not place.folder.plugin]
    for original, copy in (*_skill_copies(view, placed), *_part_copies(view)):
        is_checked = view.concerns((original, copy)) and not view.is_excluded(copy) and not view.is_excluded(original)
        if is_checked and (finding := _compare(view, original, copy)):
            yield finding


def _skill_copies(view: View, placed: list[PlacedSkill]) -> Iterator[tuple[str, str]]:
    """Each file of a skill, with its counterpart in another runtime's copy of that skill."""
    twins: dict[tuple[str, ...], set[str]] = {}
    for place in placed:
        if paths.name(place.path) == SKILL_FILE:
            twins.setdefault((place.folder.project, *place.steps), set()).add(paths.parent(place.real.path))
    for folders in twins.values():
        original, *copies = sorted(folders, key=lambda folder: (SHARED_FOLDER not in folder, folder))
        is_generated = len(copies) > _MOST_COPIES_BY_HAND and not view.asked
        for copy in () if is_generated else copies:
            files = (path for path in view.tree.under(original) if not kinds.is_binary(path))
            yield from ((path, copy + path[len(original) :]) for path in files)


def _part_copies(view: View) -> Iterator[tuple[str, str]]:
    keyed = [((part.folder.project, part.folder.format.kind, paths.name(part.path)), part) for part in view.model.parts]
    shared = {key: part.real.path for key, part in keyed if not part.folder.runtime}
    for key, part in keyed:
        if shared.get(key, part.real.path) != part.real.path and not part.folder.plugin:
            yield shared[key], part.real.path


def _gist(document: Document, *, with_description: bool) -> list[str]:
    """Without what a copy adapts: the runtime's name, folder and variable, and the keys of the frontmatter."""
    text = document.text
    if kinds.is_markdown(document.path):
        text = document.data[document.body_start :].decode()
        if with_description and document.frontmatter:
            text = f"{document.field('name').text} {document.field('description').text} {text}"
        text = text.replace('"', "")  # around a path that starts with the variable
    text = re.sub(r"\$\{?CLAUDE_SKILL_DIR\}?/|\{baseDir\}/", "", text)
    return re.sub(_RUNTIME_WORDS, "", text).split()


def _points_to(wrapper: Document, other: Document) -> bool:
    """A short file that only sends the agent to the other."""
    inner = paths.below(other.path, variables.project_of(other.path) or "")
    return len(wrapper.data) < len(other.data) and inner in wrapper.text and inner not in other.text


def _own_lines(one: Document, other: Document) -> Iterator[str]:
    """The lines of the body that the other lacks, even with its own runtime's name in them."""
    theirs = {re.sub(_RUNTIME_WORDS, "", line).strip() for line in other.lines}
    body = one.data[one.body_start :].decode().splitlines()
    return (line for line in body if re.sub(_RUNTIME_WORDS, "", line).strip() not in theirs)


def _is_rewrite(one: Document, other: Document) -> bool:
    """Each was made for its runtime: by a generator, or they differ where they speak of one, or share few words."""
    if not kinds.is_markdown(one.path):
        return False
    if one.field("metadata")["generatedBy"].text:
        return True
    if any(re.search(_ABOUT_A_RUNTIME, line) for line in (*_own_lines(one, other), *_own_lines(other, one))):
        return True
    words, others = set(one.data.split()), set(other.data.split())
    return len(words | others) > _FEW_WORDS and 4 * len(words & others) < len(words | others)


def _compare(view: View, original: str, copy: str) -> Finding | None:
    # A skill may carry any file, so one that is not text is no fault.
    read = view.read if kinds.is_markdown(copy) else view.library.get
    first, second = read(original), read(copy)
    if first is None or second is None or first.data.split() == second.data.split():
        return None
    if paths.name(copy) == SKILL_FILE and not (first.frontmatter and second.frontmatter):
        return None  # the frontmatter gate reports that one
    if _points_to(first, second) or _points_to(second, first) or (not view.asked and _is_rewrite(first, second)):
        return None
    if _gist(first, with_description=view.asked) != _gist(second, with_description=view.asked):
        pairs = enumerate(zip_longest(first.lines, second.lines, fillvalue=""), 1)
        line = next(number for number, (one, other) in pairs if one.split() != other.split())
        message = f"this copy differs from {original}, so runtimes get different instructions under one name"
        hint = "make the two files equal, or replace the copy by a symlink"
        here = min(line, second.line_count or 1)
        return DRIFTED_COPY.at(second.path, here, message, hint, related=[Place(first.path, line)])
    return None
