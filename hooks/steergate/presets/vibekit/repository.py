"""What git says of the repository: C9 and C10."""

from collections.abc import Iterator

from steergate.findings.finding import Finding
from steergate.findings.wording import counted
from steergate.gates.layout import forbidden, ignoring, required
from steergate.presets.system import Values
from steergate.repo.git import Git
from steergate.toolkit.view import View

_ARTIFACTS = (".bak", ".orig", ".swp", ".tmp", ".log", ".pyc", "~", "/.DS_Store")


def stray_hooks(view: View, _: Values) -> Iterator[Finding]:
    """Ignored files count too, since a runtime runs what is on disk."""
    files = view.repo.disk.under("hooks")
    view.checked.update(files)
    if not files:
        view.skip("hooks/ is empty or absent")
    for path in view.repo.tracked.under("hooks"):
        if path.endswith(_ARTIFACTS) and not view.is_excluded(path):
            yield forbidden.FORBIDDEN_PATH.at(path, None, "this is an artifact, not code", "delete it")
    if strays := [path for path in files if not view.repo.tracked.mode(path)]:
        message = f"hooks/ has {counted(len(strays), 'file')} that git does not track: {ignoring.some_of(strays)}"
        yield ignoring.UNTRACKED.at(strays[0], None, message, "commit or delete them", subject="/hooks/")


def committed_references(view: View, _: Values) -> Iterator[Finding]:
    """An ignore rule does nothing for files that git already tracks."""
    files = view.repo.tracked.under("external") if view.repo.git else []
    if tracked := [path for path in files if view.repo.ignores(path)]:
        message = f"external/ has an ignore rule, but git tracks {ignoring.some_of(tracked)}"
        yield ignoring.NOT_IGNORED.at(tracked[0], None, message, "git rm -r --cached external", subject="/external/")


def git_state(view: View, _: Values) -> Iterator[Finding]:
    yield from required.repository(view)
    if git := view.repo.git:
        is_linked = git.answer("rev-parse", "--git-dir") != git.answer("rev-parse", "--git-common-dir")
        view.detail = f"{_head(git)}; {'linked' if is_linked else 'main'} worktree, {_changes(view, git)}"


def _head(git: Git) -> str:
    if branch := git.answer("symbolic-ref", "--quiet", "--short", "HEAD"):
        return f"branch {branch}"
    return f"detached HEAD at {git.answer('rev-parse', '--short', 'HEAD')}"


def _changes(view: View, git: Git) -> str:
    counts = {
        "staged": len(view.repo.change.paths),
        "modified": len(git.start("ls-files", "--modified", "-z").fields()),
        "untracked": len(view.repo.untracked),
    }
    changes = ", ".join(f"{number} {state}" for state, number in counts.items() if number)
    return f"dirty ({changes})" if changes else "clean"
