"""Files that their runtime skips because of their name or their place."""

from collections.abc import Iterator

from steergate.findings.finding import Finding
from steergate.findings.rule import Example, Rule
from steergate.gates.frontmatter.placement import parts, skills
from steergate.gates.frontmatter.placement.not_loaded import NOT_LOADED, is_named, move
from steergate.runtimes import INSTRUCTION_PATHS, recorded, who
from steergate.toolkit.view import View

NAME_CASE = Rule(
    "frontmatter/name-case",
    "warning",
    what="An instruction file's name is in the wrong letter case.",
    why="It loads on a file system that ignores case, and not on Linux.",
    source="cursor.com/docs/rules and /docs/cli/using",
    observed=recorded("shared-instructions"),
    example=Example(before={"Claude.md": "Run the tests.\n"}, fix="git mv Claude.md CLAUDE.md"),
)


def check(view: View) -> Iterator[Finding]:
    for rule in (skills.check, parts.check, _instruction_case):
        for finding in rule(view):
            if not view.is_excluded(finding.path):
                view.checked.add(finding.path)
                is_opened = finding.rule == NOT_LOADED.id and is_named(view, finding.path)
                is_meant = is_opened and view.is_settled(*finding.involved)
                yield finding._replace(severity="warning") if is_meant else finding


def _instruction_case(view: View) -> Iterator[Finding]:
    """Only for the root's files: further down, agents.md is as likely a page about agents."""
    proper = {path.lower(): path for path in INSTRUCTION_PATHS if path.endswith(".md")}
    for path in view.model.markdown:
        meant = proper.get(path.lower())
        if meant and not view.tree.mode(meant):
            runtimes = [name for name in view.model.readers(meant) if name not in view.model.readers(path)]
            if runtimes:
                message = f"{who(runtimes, 'looks', 'look')} for {meant}, so this file does not load on Linux"
                yield NAME_CASE.at(path, None, message, move(path, meant), runtimes=runtimes)
