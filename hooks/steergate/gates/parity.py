"""Twin files carry the same tokens."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from steergate.documents.document import Document
from steergate.findings.finding import Finding, Place
from steergate.findings.rule import CONFIGURED, Example, Rule
from steergate.findings.wording import listed
from steergate.references import reference
from steergate.references.diagnosis import Problem
from steergate.repo import paths
from steergate.toolkit.settings import Paths, Regex, Texts
from steergate.toolkit.view import View

STAGE_TOKEN = r"\[\d+/\d+\]"
_ABSENCES = {
    Problem.OTHER_CASE: "git has it in another letter case",
    Problem.RENAMED: "this change renames it",
    Problem.REMOVED: "this change removes it",
    Problem.IGNORED: "git ignores it",
    Problem.UNTRACKED: "git does not track it",
    Problem.OUTSIDE: "it is outside the repository",
}


MISSING_TOKEN = Rule(
    "parity/missing-token",
    "error",
    what="A file lacks a token that its twin has.",
    why="Twins describe one procedure for two runtimes, so one of them skips a step.",
    source="your configuration or, without one, commands of one name that carry `[N/M]` tokens",
    example=Example(
        given={".claude/commands/ship.md": "[1/2] Test\n[2/2] Tag\n"},
        before={".github/prompts/ship.prompt.md": "[1/2] Test\n"},
        after={".github/prompts/ship.prompt.md": "[1/2] Test\n[2/2] Tag\n"},
    ),
)
MISSING_FILE = Rule(
    "parity/missing-file",
    "error",
    what="A file of a parity group does not exist.",
    why="The others have nothing to be compared with.",
    source=CONFIGURED,
    example=Example(
        before={".steergate.yaml": "parity: {groups: [{files: [a.md, b.md]}]}\n", "a.md": "[1/2] Test\n[2/2] Tag\n"},
        after={"b.md": "[1/2] Test\n[2/2] Tag\n"},
    ),
)


class Group(NamedTuple):
    files: Annotated[Paths, "The files that must carry the same tokens."]
    pattern: Annotated[Regex | None, "What a token is, by default a stage such as [1/7]."] = None
    expect: Annotated[Texts, "Tokens that every file must carry."] = ()


class Settings(NamedTuple):
    groups: Annotated[list[Group], "Groups of twin files, instead of commands of one name."] = []


def check(view: View, settings: Settings) -> Iterator[Finding]:
    for group in settings.groups:
        yield from _declared(view, group)
    if view.builtin and not settings.groups:
        yield from _twin_commands(view)


def _declared(view: View, group: Group) -> Iterator[Finding]:
    carried = {}
    for written in group.files:
        path = paths.locate("", written)
        if view.repo.tracked.resolve(path).kind not in ("file", "submodule"):
            yield _missing_file(view, path)
        elif document := view.read(path):
            carried[document.path] = _tokens(document, STAGE_TOKEN if group.pattern is None else group.pattern)
    yield from _compare(carried, group.expect)


def _missing_file(view: View, path: str) -> Finding:
    if view.tree.resolve(path).kind == "folder":
        return MISSING_FILE.at(path, None, "a parity group names this folder", "name its files one by one", always=True)
    found = view.site.resolver.diagnose(reference.setting(path))
    hint = found.hint("create the file, or take it out of the group")
    if found.problem in (Problem.RENAMED, Problem.OTHER_CASE):
        hint = f"name {found.meant} in the group instead"
    message = f"a parity group names this file, but {_ABSENCES.get(found.problem, 'the file does not exist')}"
    return MISSING_FILE.at(path, None, message, hint, always=True, only_untracked=found.problem is Problem.UNTRACKED)


def _twin_commands(view: View) -> Iterator[Finding]:
    twins: dict[tuple[str, str], dict[str, str]] = {}  # by project and name: each file's runtime
    for part in view.model.parts:
        folder = part.folder
        if folder.format.kind == "command" and folder.runtime and not folder.format.borrowed:
            name = (part.path[len(folder.path) + 1 :] or paths.name(part.path)).removesuffix(folder.format.suffix)
            twins.setdefault((folder.project, name), {}).setdefault(part.real.path, folder.runtime)
    for runtimes in twins.values():
        if len(set(runtimes.values())) > 1 and view.concerns(runtimes):
            carried = _stages(view, [path for path in runtimes if not view.is_excluded(path)])
            if len({runtimes[path] for path in carried}) > 1:
                for finding in _compare(carried, ()):
                    yield finding._replace(runtimes=(runtimes[finding.path],))


def _stages(view: View, files: list[str]) -> dict[str, dict[str, int]]:
    """A file without stage tokens is no twin, unless this change took them out."""
    carried = {}
    for document in filter(None, map(view.read, files)):
        tokens = _tokens(document, STAGE_TOKEN)
        if tokens or _had_stages(view, document.path):
            carried[document.path] = tokens
    return carried


def _had_stages(view: View, path: str) -> bool:
    before = view.site.before if path in view.repo.change.edited else None
    document = before.library.get(path) if before else None
    return document is not None and bool(_tokens(document, STAGE_TOKEN))


def _tokens(document: Document, pattern: str) -> dict[str, int]:
    """Each token with its first line. A token is the whole match, or its group named `token`."""
    tokens: dict[str, int] = {}
    for found in re.finditer(pattern, document.text, re.MULTILINE):
        if token := found.groupdict().get("token", found[0]):
            tokens.setdefault(token, document.line_at(found.start()))
    return tokens


def _compare(carried: dict[str, dict[str, int]], expected: tuple[str, ...]) -> Iterator[Finding]:
    everywhere = list(dict.fromkeys((*expected, *(token for tokens in carried.values() for token in tokens))))
    for path, tokens in carried.items():
        lacking = [token for token in everywhere if token not in tokens]
        if not lacking:
            continue
        others = [Place(other, _first_line(found, lacking)) for other, found in carried.items() if other != path]
        holder = next((f"{other.path} has" for other in others if other.line), "the configuration expects")
        message = f"this file lacks {listed(lacking)}, which {holder}"
        hint = "add the missing steps here, or remove them from the other files"
        yield MISSING_TOKEN.at(path, None, message, hint, related=others, subject=" ".join(lacking))


def _first_line(tokens: dict[str, int], wanted: list[str]) -> int | None:
    return next((tokens[token] for token in wanted if token in tokens), None)
