"""Questions about git's history. Each takes one pass over it, however many files are asked about."""

from steergate.repo import paths
from steergate.repo.git import Git

_MOST_PATHSPECS = 200


def is_shallow(git: Git) -> bool:
    return git.answer("rev-parse", "--is-shallow-repository") == "true"


def removals(git: Git, wanted: set[str]) -> dict[str, str] | None:
    """Those of these files and folders that were removed, each with the last such commit. None if git cannot tell."""
    limits = wanted if len(wanted) <= _MOST_PATHSPECS else {path.partition("/")[0] for path in wanted}
    pathspecs = [f":(literal){path}" for path in sorted(limits)] if len(limits) <= _MOST_PATHSPECS else []
    options = (
        "-z",
        "--name-only",
        "--no-renames",
        "--no-follow",
        "--no-show-signature",
        "--format=/%H",
        "--diff-filter=D",
    )
    log = git.answer("log", *options, "HEAD", "--", *pathspecs)
    if log is None:
        return None if git.commit("HEAD") else {}
    found: dict[str, str] = {}
    commit = ""
    for field in log.split("\0"):
        if field.startswith("/"):  # no path starts with a slash
            commit = field[1:]
        else:
            for path in wanted.intersection(paths.lineage(field.lstrip("\n"))):
                found.setdefault(path, commit)
    return found


def last_commit_times(git: Git) -> dict[str, int]:
    """Each path's newest author time, in seconds."""
    log = git.answer("log", "-z", "--name-only", "--no-renames", "--no-show-signature", "--format=/%at", "--root")
    times: dict[str, int] = {}
    when, first = 0, False
    for field in (log or "").split("\0"):
        if field.startswith("/"):  # no path starts with a slash
            when, first = int(field[1:] or 0), True
        elif field:
            path = field.removeprefix("\n") if first else field
            times[path] = max(when, times.get(path, 0))
            first = False
    return times
