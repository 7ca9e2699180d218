"""Symlinks that lead nowhere, or to the wrong kind of thing."""

from collections.abc import Iterator

from steergate.findings.finding import Finding
from steergate.findings.rule import Example, Rule, Symlink
from steergate.findings.wording import command
from steergate.gates.bridge.places import FOLLOWING, GIT_SYMLINKS, is_steering_name, readers
from steergate.references import reference
from steergate.references.diagnosis import Problem
from steergate.references.setup_steps import is_downloaded_or_built, is_made_by_setup
from steergate.repo import paths
from steergate.repo.tree import Resolved
from steergate.runtimes import RUNTIME_FOLDERS, who
from steergate.toolkit.view import View

DANGLING = Rule(
    "bridge/dangling",
    "error",
    what="A symlink in a runtime's folder, or in place of an instruction file, leads to nothing that git tracks, or to"
    " a file where a folder belongs or the reverse.",
    why="The runtime skips it silently.",
    source=GIT_SYMLINKS,
    observed=FOLLOWING,
    example=Example(
        given={"AGENTS.md": "Run the tests.\n"},
        before={"CLAUDE.md": Symlink("AGENT.md")},
        after={"CLAUDE.md": Symlink("AGENTS.md")},
    ),
    replaces=("pairing",),
)
IGNORED_TARGET = Rule(
    "bridge/ignored-target",
    "error",
    what="A tracked symlink leads to a git-ignored path.",
    why="It dangles in a fresh clone.",
    source=GIT_SYMLINKS,
    observed=FOLLOWING,
    example=Example(
        given={"AGENTS.md": "Run the tests.\n", "CLAUDE.md": Symlink("AGENTS.md")},
        before={".gitignore": "AGENTS.md\n"},
        after={".gitignore": None},
    ),
    replaces=("pairing",),
)
LOOP = Rule(
    "bridge/loop",
    "error",
    what="A symlink leads back to itself.",
    why="There is no file at the end of it to load.",
    source=f"{GIT_SYMLINKS}; cursor.com/docs/skills",
    observed=FOLLOWING,
    example=Example(
        given={"CLAUDE.md": Symlink("AGENTS.md")},
        before={"AGENTS.md": Symlink("CLAUDE.md")},
        after={"AGENTS.md": "Run the tests.\n"},
    ),
    replaces=("pairing",),
)
ABSOLUTE = Rule(
    "bridge/absolute",
    "error",
    what="A symlink's target is an absolute path.",
    why="It works only on the machine where it was made."
    " In dotfiles or a copy of ~/.claude, it is reported only on request.",
    source=GIT_SYMLINKS,
    observed=FOLLOWING,
    example=Example(
        given={"AGENTS.md": "Run the tests.\n"},
        before={"CLAUDE.md": Symlink("/srv/shop/AGENTS.md")},
        after={"CLAUDE.md": Symlink("AGENTS.md")},
    ),
    replaces=("pairing",),
)
OUTSIDE = Rule(
    "bridge/outside",
    "error",
    what="A symlink leads out of the repository.",
    why="A clone does not bring the target with it."
    " In dotfiles or a copy of ~/.claude, it is reported only on request.",
    source=GIT_SYMLINKS,
    observed=FOLLOWING,
    example=Example(
        given={"AGENTS.md": "Run the tests.\n"},
        before={"CLAUDE.md": Symlink("../shared/AGENTS.md")},
        after={"CLAUDE.md": Symlink("AGENTS.md")},
    ),
    replaces=("pairing",),
)
_STAY_INSIDE = "point the symlink at a path inside the repository, relative to its own folder"
_RULES = {
    Problem.LOOP: (LOOP, "replace one of the symlinks by a real file or folder"),
    Problem.ABSOLUTE: (ABSOLUTE, _STAY_INSIDE),
    Problem.OUTSIDE: (OUTSIDE, _STAY_INSIDE),
    Problem.IGNORED: (IGNORED_TARGET, ""),
}


def check(view: View, bridges: dict[str, Resolved]) -> Iterator[Finding]:
    for link, real in bridges.items():
        if real.exists:
            yield from _wrong_kind(view, link, real)
        elif not _fails_further_on(link, bridges) and (view.asked or not _is_deliberate(view, link, real)):
            yield _broken(view, link)


def _is_deliberate(view: View, link: str, real: Resolved) -> bool:
    """It leads to another place on one person's machines, or to something that a setup step makes."""
    if real.kind in ("absolute", "outside"):
        return view.model.is_dotfiles or view.model.is_in_users_folder(link)
    if real.kind != "missing" or view.site.resolver.was_removed(real.path):
        return False
    is_output = is_downloaded_or_built(real.path) and view.repo.ignores(real.path)
    return is_output or is_made_by_setup(view.tree, real.path)


def relink(link: str, path: str) -> str:
    return command("ln", "-sfn", "--", paths.relative(path, paths.parent(link)), link)


def _needed_kind(link: str) -> str | None:
    if is_steering_name(link):
        return "file"
    holder = paths.parent(link)
    is_skill = paths.name(holder) == "skills" and paths.name(paths.parent(holder)) in RUNTIME_FOLDERS
    return "folder" if is_skill and not paths.suffix(link) and not paths.name(link).isupper() else None


def _wrong_kind(view: View, link: str, real: Resolved) -> Iterator[Finding]:
    wanted = _needed_kind(link)
    if wanted and real.kind not in (wanted, "submodule"):
        runtimes = readers(view, link)
        message = f"the symlink leads to a {real.kind}, not to a {wanted}, so {who(runtimes, 'skips', 'skip')} it"
        hint = relink(link, paths.parent(real.path)) if wanted == "folder" else "point the symlink at the file"
        yield DANGLING.at(link, None, message, hint, runtimes=runtimes, related=[real.path])


def _fails_further_on(link: str, bridges: dict[str, Resolved]) -> bool:
    """Whether another bridge on the way is the one at fault."""
    others = (bridges[other] for other in bridges[link].links if other != link and other in bridges)
    return any(not other.exists and link not in other.links for other in others)


def _broken(view: View, link: str) -> Finding:
    target = view.tree.target(link)
    found = view.site.resolver.diagnose(reference.symlink(link, target))
    rule, otherwise = _RULES.get(found.problem, (DANGLING, "correct or delete the symlink"))
    hint = "track the target, or untrack the symlink" if rule is IGNORED_TARGET else found.hint(otherwise)
    inside = target.removeprefix(f"{view.repo.root}/")
    if rule is ABSOLUTE and inside != target:
        hint = relink(link, inside)
    runtimes = readers(view, link)
    if "\n" in target.strip():  # a file's text was committed with a symlink's mode
        target, hint = "several lines of text", "commit it as a regular file"
    message = f"the symlink to {target} {found.phrase}, so {who(runtimes, 'loads', 'load')} nothing from it"
    return found.finding(rule, message, hint, runtimes=runtimes)
