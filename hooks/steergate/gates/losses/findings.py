"""The losses of a change, one finding for each cause."""

from collections.abc import Callable, Iterator

from steergate.findings.finding import Finding, SharedCause
from steergate.findings.rule import Example, Rule, Symlink
from steergate.findings.wording import command, counted, listed
from steergate.gates.losses import skill_files
from steergate.loading import losses
from steergate.loading.losses.states import Lost
from steergate.loading.model import Model
from steergate.repo import paths
from steergate.runtimes import RUNTIME_FOLDERS, RUNTIMES, recorded, who
from steergate.runtimes.spec.conventions import SHARED_FOLDER, SKILL_FILE
from steergate.toolkit.view import View

_SKILL = "---\nname: pdf\ndescription: Fills forms.\n---\n"
STOPS_LOADING = Rule(
    "losses/stops-loading",
    "error",
    what="After this change, a runtime that is still in use no longer loads something that still exists.",
    why="No file is malformed, so nothing else would tell you. Deleting the thing itself passes, and so does dropping"
    " a runtime altogether. It is a note where the change shows a choice: the thing is struck out by name,"
    " replaced, moved to another runtime's own place or published. To accept a loss, list its path under"
    " `losses: {accept: [...]}`.",
    source="cursor.com/docs: rules and skills",
    observed=recorded("instructions", "shared-skills"),
    example=Example(
        given={"CLAUDE.md": "Be brief.\n", ".agents/skills/pdf/SKILL.md": _SKILL},
        before={".claude/skills": Symlink("../.agents/skills")},
        then="git commit -qm base && git rm -q .claude/skills",
        fix="git checkout HEAD -- .claude/skills",
    ),
    replaces=(
        "pairing/not-imported",
        "bridge/left-out",
        "bridge/unshared-skills",
        "bridge/unshared-instructions",
        "manifests/unlisted",
        "manifests/misplaced",
        "frontmatter/name-case",
        "registry/duplicate-name",
    ),
)
_NAMES_SHOWN = 4


def check(view: View, before: Model, is_accepted: Callable[[str], bool]) -> Iterator[Finding]:
    by_cause: dict[str, list[Lost]] = {}
    old_names = {new: old for old, new in view.repo.change.renamed.items()}
    for lost in dict.fromkeys(losses.find(before, view.model)):
        names = (lost.path, lost.cause, old_names.get(lost.cause, lost.cause))
        if not any(map(is_accepted, names)) and not _is_generated(view, names[-1]):
            by_cause.setdefault(lost.cause, []).append(lost)
    found: list[Finding] = []
    for path in sorted(view.repo.change.removed.intersection(before.skills)):
        if paths.name(path) == SKILL_FILE and not is_accepted(path) and not _is_generated(view, path):
            found += skill_files.check(view, before, path)
    reported = {finding.path for finding in found}
    found += (_stops_loading(view, before, it, by_cause[it], old_names) for it in by_cause if it not in reported)
    view.checked.update(
        path for finding in found for path in finding.involved if view.tree.resolve(path).kind == "file"
    )
    return (finding._replace(is_last_resort=True) for finding in found)


def _is_generated(view: View, path: str) -> bool:
    """What is taken out of git and ignored is made on each machine from now on."""
    return path in view.repo.change.removed and view.site.resolver.is_ignored(path)


def _things(group: list[Lost]) -> str:
    names: dict[str, list[str]] = {}
    for kind, name, _ in dict.fromkeys((it.kind, it.name, it.path) for it in group):  # it may be lost by several ways
        names.setdefault(kind, []).append(name)
    phrases = []
    for kind, found in names.items():
        shown = found[:_NAMES_SHOWN] + ([f"{len(found) - _NAMES_SHOWN:,} more"] if len(found) > _NAMES_SHOWN else [])
        if kind == "file":
            phrases += shown
        else:
            phrases.append(
                f"the {kind} {found[0]}" if len(found) == 1 else f"{counted(len(found), kind)} ({listed(shown)})"
            )
    return listed(phrases)


def _effects(group: list[Lost], runtimes: list[str]) -> str:
    losers: dict[str, list[str]] = {}
    for runtime in runtimes:
        own = [lost for lost in group if lost.runtime == runtime]
        title = own[0].client if all(lost.client for lost in own) else RUNTIMES[runtime].title
        losers.setdefault(_things(own), []).append(title)
    return "; ".join(
        f"{listed(titles)} no longer {'loads' if len(titles) == 1 else 'load'} {things}"
        for things, titles in losers.items()
    )


def _stops_loading(view: View, before: Model, cause: str, group: list[Lost], old_names: dict[str, str]) -> Finding:
    runtimes = [runtime for runtime in RUNTIMES if any(lost.runtime == runtime for lost in group)]
    change = view.repo.change
    severity = _severity(group)
    action, remedy, accepted, shared = "edit", "undo that part of the edit", cause, None
    if cause in old_names and group[0].namesake:
        action, remedy = "rename", f"choose another name: {group[0].namesake} has this one, and is loaded instead"
    elif old := old_names.get(cause):
        old, accepted = _moved_with(view, before, old, cause)
        action, remedy = "rename", _way_back(view, old, accepted, group[0])
        if accepted != cause:
            summary = f"{old}/ moved to {accepted}/, where {who(runtimes, 'does', 'do')} not look"
            shared = SharedCause(summary, _hint(remedy, accepted, severity))
    elif cause in change.removed:
        action, remedy = "deletion", f"restore it: {command('git', 'checkout', change.base, '--', cause)}"
    elif cause in change.added:
        can_import = all(RUNTIMES[runtime].instructions.imports for runtime in runtimes)
        action, remedy = "new file", f"{'import or copy' if can_import else 'copy'} the lost text into this file"
    message = f"with this {action}, {_effects(group, runtimes)}"
    related = [path for lost in group for path in (lost.path, *lost.broken) if path != cause]
    finding = STOPS_LOADING.at(
        cause, None, message, _hint(remedy, accepted, severity), runtimes=runtimes, related=related, cause=shared
    )
    return finding._replace(severity=severity)


def _severity(group: list[Lost]) -> str:
    unchosen = [lost for lost in group if not lost.is_chosen]
    if not unchosen:
        return "info"
    return "warning" if all(lost.client or lost.is_doubtful for lost in unchosen) else "error"


def _hint(remedy: str, accepted: str, severity: str) -> str:
    if severity == "info":
        return f"if that is not meant, {remedy}"
    return f"{remedy}; if the loss is meant, add {accepted} to `losses: {{accept: [...]}}` in .steergate.yaml"


def _moved_with(view: View, before: Model, old: str, new: str) -> tuple[str, str]:
    """The old and new path of the largest folder that moved whole with a file, or of the file alone."""
    while paths.name(old) == paths.name(new) and paths.parent(new) and not view.tree.mode(paths.parent(old)):
        above = paths.parent(old), paths.parent(new)
        if before.tree.mode(above[1]) or RUNTIME_FOLDERS.intersection(map(paths.name, above)):
            break
        old, new = above
    return old, new


def _way_back(view: View, old: str, new: str, lost: Lost) -> str:
    """What others read at the new place stays there, and is shared by a symlink."""
    model, folder = view.model, paths.parent(old)
    is_shared = paths.within(new, SHARED_FOLDER) or paths.within(new, "skills")
    if is_shared or lost.path in model.placed_skills or lost.path in model.maybe_loaded:
        action, step = "link to it", command("ln", "-s", "--", paths.relative(new, folder), old)
    else:
        action, step = "move it back", command("git", "mv", "--", new, old)
    if not view.tree.mode(folder):
        step = f"{command('mkdir', '-p', '--', folder)} && {step}"
    return f"{action}: {step}"
