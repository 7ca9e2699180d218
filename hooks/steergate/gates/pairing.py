"""Claude Code gets every AGENTS.md."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from steergate.documents.document import Document
from steergate.findings.finding import Finding, Place
from steergate.findings.fix import Fix, creation
from steergate.findings.rule import Example, Rule
from steergate.findings.wording import command, git_add
from steergate.loading import audience
from steergate.references import pointers
from steergate.references.samples import is_shipped
from steergate.repo import kinds, paths
from steergate.runtimes import INSTRUCTION_NAMES, RUNTIME_FOLDERS, RUNTIMES
from steergate.runtimes.claude import RUNTIME as CLAUDE
from steergate.toolkit.settings import Patterns
from steergate.toolkit.view import Site, View

HIDDEN = Rule(
    "pairing/hidden",
    "error",
    what="Claude Code never loads this AGENTS.md.",
    why="A CLAUDE.md above it turns off the fallback to AGENTS.md, and nothing imports it. `--fix` creates the "
    "CLAUDE.md that does. Where CLAUDE.md names the file and the change touches neither, this is a warning."
    " Where it says to open the file, or the same folder has a full document in .claude/CLAUDE.md, this is"
    " reported only on request.",
    observed=("claude/instructions",),
    example=Example(
        before={"CLAUDE.md": "Run the tests.\n", "api/AGENTS.md": "Version every route.\n"},
        after={"api/CLAUDE.md": "@AGENTS.md\n"},
    ),
)
FALLBACK_ONLY = Rule(
    "pairing/fallback-only",
    "warning",
    what="An AGENTS.md has no CLAUDE.md beside it.",
    why="Claude Code then loads it only from 2.1.277 on, and only for people who have no CLAUDE.md or CLAUDE.local.md"
    " in or above that folder. Unless `runtimes` lists Claude Code, this is a reminder. Where Claude Code is not in"
    " use, or only gets a plugin, it is advice: it is given only on request.",
    source="code.claude.com/docs/en/memory",
    observed=("claude/instructions",),
    example=Example(
        given={".steergate.yaml": "runtimes: [claude]\n"},
        before={"AGENTS.md": "Run the tests.\n"},
        after={"CLAUDE.md": "@AGENTS.md\n"},
    ),
)
NOT_IMPORTED = Rule(
    "pairing/not-imported",
    "warning",
    what="A CLAUDE.md neither imports nor contains the AGENTS.md beside it.",
    why="Claude Code loads it instead of AGENTS.md. A mention or a link loads nothing."
    " If CLAUDE.md tells the agent to read the file, this is a reminder."
    " For a CLAUDE.md that is a full document of its own, this is advice: it is given only on request.",
    observed=("claude/instructions",),
    example=Example(
        given={"AGENTS.md": "Run the tests.\n"},
        before={"CLAUDE.md": "See AGENTS.md.\n"},
        after={"CLAUDE.md": "@AGENTS.md\n"},
    ),
)

_OWN, _SHARED = CLAUDE.instructions.files[0], CLAUDE.instructions.fallback[0]
_IMPORT = f"@{_SHARED}"
_POINTER_BYTES = 600  # a larger file has rules of its own
_ORDER_TO_READ = r"(?i)\b(?:read|load|open|consult|follow)\b"
_PACKAGE = "package.json"


class Settings(NamedTuple):
    paths: Annotated[Patterns | None, "In a named check, the only AGENTS.md files to check."] = None


def check(view: View, settings: Settings) -> Iterator[Finding]:
    model = view.model
    counts = CLAUDE.id in (model.runtimes if view.asked else model.in_use)
    packages = (path for path in view.repo.change.edited if path.endswith(f"/{_PACKAGE}"))
    if not counts or not view.concerns((*model.maybe_loaded, *packages)):
        return
    chosen = None if settings.paths is None or view.builtin else set(view.select(settings.paths))
    # A CLAUDE.md among subagents or commands would be taken for one.
    among_parts = {f"{folder.path}/{_SHARED}" for folder in model.part_folders if not folder.plugin}
    for path in model.instruction_paths:
        if paths.name(path) != _SHARED or path in among_parts or view.is_excluded(path):
            continue
        if audience.owner_of(path) in (None, CLAUDE.id) and (chosen is None or path in chosen):
            yield from _pair(view, path)


def _pair(view: View, path: str) -> Iterator[Finding]:
    tree, loader = view.repo.seen_from(path), view.model.loader_for(path)
    real, folder = tree.resolve(path), paths.parent(path)
    if real.kind != "file":
        return
    sibling = paths.join(folder, _OWN)
    if paths.name(folder) == ".claude":
        folder = paths.parent(folder)
    blockers = loader.fallback_blockers(CLAUDE.id, folder)
    view.checked.update(tree.resolve(each).path for each in (path, *blockers))
    if blockers and loader.reaches(CLAUDE.id, folder, real.path):
        return
    if tree.mode(sibling):
        if blockers:
            yield from _not_imported(view, path, sibling)
        return
    if view.repo.ignores(sibling) or _is_for_elsewhere(view, path) or is_shipped(view.model, path):
        return
    package = paths.join(paths.parent(path), _PACKAGE)
    if _publishes_it(view.site, package) or (not view.asked and _is_advice(view, path, blockers)):
        return
    finding = _without_sibling(view, path, sibling, blockers)
    before = view.site.before if package in view.repo.change.paths else None
    if before and _publishes_it(before, package):
        finding = finding._replace(related=(*finding.related, Place(package)))
    yield finding


def _is_advice(view: View, path: str, blockers: list[str]) -> bool:
    """No team works with Claude Code here, .claude/CLAUDE.md is a full document, or CLAUDE.md says to open the file."""
    model = view.model
    if not blockers:
        folder = paths.parent(path)
        projects = (
            *map(paths.parent, model.files_named(_OWN)),
            *(project for _, project in model.in_projects(".claude")),
        )
        is_near = any(paths.within(it, folder) or paths.within(folder, it) for it in projects)
        return model.listed is None and (model.is_dotfiles or not is_near)
    hidden_twin = view.read(twin) if (twin := paths.join(paths.parent(path), f".claude/{_OWN}")) in blockers else None
    if hidden_twin and len(hidden_twin.data) >= _POINTER_BYTES:
        return True
    beside = (paths.join(model.project_of(blocker), _SHARED) for blocker in blockers)
    guides = filter(None, map(view.library.get, (view.tree.resolve(it).path for it in (*blockers, *beside))))
    return "/" in path and any(_says_to_open(guide.text, path) for guide in guides)


def _points_to(view: View, blocker: str, path: str) -> bool:
    """A text for Claude Code alone names the file, so the agent may open it."""
    guide = None if view.tree.is_link(blocker) else view.library.get(blocker)
    return guide is not None and path in pointers.named(guide.text) and view.is_settled(path, blocker)


def _says_to_open(guide: str, path: str) -> bool:
    return pointers.says_to_open_nearest(guide) or path.lower() in pointers.to_open(guide)


def _is_for_elsewhere(view: View, path: str) -> bool:
    """Another program's settings, a text that the project ships, or a page about agents, as beside docs/SETUP.md."""
    folder = paths.parent(path)
    if paths.name(folder) == ".claude":
        return bool(view.tree.mode(f"{folder}/agents"))
    if paths.name(folder) in ("doc", "docs"):
        pages = (name for name in view.tree.names(folder) if name.endswith(".md") and name not in INSTRUCTION_NAMES)
        is_shouted = [paths.stem(name).isupper() for name in pages if name != "README.md"]
        return sum(is_shouted) > max(len(is_shouted) / 2, 1)
    if paths.name(folder) in ("instructions", "prompts", "public", "rules"):
        return True
    if folder and view.tree.mode(f"{folder}/SOUL.md"):
        return True  # the workspace of an assistant such as OpenClaw
    if paths.name(folder).startswith(".") and paths.name(folder) not in RUNTIME_FOLDERS:
        return True
    is_named_for_another = paths.name(folder) in RUNTIMES and paths.name(folder) != CLAUDE.id
    if is_named_for_another and not any(map(kinds.is_source, view.tree.names(folder))):
        return True
    names = {name.removeprefix("dot_").lstrip(".") for name in folder.split("/")}
    return not names.isdisjoint({"agents", "config", "home", *RUNTIMES} - {CLAUDE.id}) and view.model.is_dotfiles


def _publishes_it(site: Site, package: str) -> bool:
    """A nested package.json lists AGENTS.md among its files, so that is written for the package's users."""
    document = site.library.get(package) if "/" in package else None
    return document is not None and re.search(rf'"files"\s*:\s*\[[^]]*"{_SHARED}"', document.text) is not None


def _without_sibling(view: View, path: str, sibling: str, blockers: list[str]) -> Finding:
    fix, hint = _remedy(view, sibling)
    if blockers:
        message = (
            f"Claude Code never loads this file: {blockers[0]} turns off its fallback to {_SHARED},"
            " and nothing imports it"
        )
        finding = HIDDEN.at(path, None, message, hint, runtimes=[CLAUDE.id], related=[sibling, *blockers], fix=fix)
        is_pointed_to = any(_points_to(view, blocker, path) for blocker in blockers)
        return finding._replace(severity="warning") if is_pointed_to else finding
    # Whoever starts in a folder below that has a CLAUDE.md loses this file.
    below = (other for other in view.model.files_named(_OWN) if paths.within(other, paths.parent(path)))
    message = (
        "Claude Code loads this file only as a fallback: not before 2.1.277,"
        f" nor for anyone with a {_OWN} or CLAUDE.local.md"
    )
    finding = FALLBACK_ONLY.at(path, None, message, hint, runtimes=[CLAUDE.id], related=[sibling, *below], fix=fix)
    return finding._replace(is_reminder=view.model.listed is None)


def _remedy(view: View, sibling: str) -> tuple[Fix | None, str]:
    # On a file system that ignores case, a second spelling would be the same file.
    if misspelled := view.site.resolver.other_case(sibling):
        return None, f"{command('git', 'mv', '--', misspelled, sibling)}, and give it the line {_IMPORT}"
    if view.repo.disk.mode(sibling):
        return None, f"{sibling} exists, but git does not track it: {git_add(sibling)}"
    fix = creation(sibling, f"{_IMPORT}\n", f"created, to import {_SHARED}")
    return fix, f"create {sibling} with the line {_IMPORT}, or run with --fix"


def _not_imported(view: View, path: str, sibling: str) -> Iterator[Finding]:
    shared, own = view.read(path), view.read(sibling)
    if shared is None or (own and _words(shared) in _words(own)):
        return
    hint = f"add the line {_IMPORT}, outside code and comments"
    points_back = _OWN.encode() in shared.data and len(shared.data) < _POINTER_BYTES
    if points_back:
        hint = f"{_SHARED} only points here: make it a symlink to {_OWN}, so that every runtime gets the same text"
    is_advice = points_back or (own is not None and len(own.data) >= _POINTER_BYTES)
    if view.asked or not is_advice:
        message = f"{_OWN} does not import {_SHARED}, so Claude Code never reads {path}"
        finding = NOT_IMPORTED.at(sibling, None, message, hint, runtimes=[CLAUDE.id], related=[path, shared.path])
        lines = own.lines if own else []
        yield finding._replace(is_reminder=any(_SHARED in it and re.search(_ORDER_TO_READ, it) for it in lines))


def _words(document: Document) -> bytes:
    return b" ".join(document.data.split())
