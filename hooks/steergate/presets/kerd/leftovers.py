"""Files that should go: deprecated paths (category 4), strays (6), and untracked files that need a rule (7)."""

import re
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote

from steergate.findings.finding import Finding
from steergate.findings.fix import deletion
from steergate.gates.layout import files, forbidden, ignoring
from steergate.presets.system import Values
from steergate.repo import kinds, paths
from steergate.repo.errors import Unreadable
from steergate.repo.globs import Globs, escape
from steergate.repo.tree import REGULAR
from steergate.toolkit.view import View

_DEPRECATED = {
    "/kivna/context.md": "the vault's Status.md replaced it in v0.10.0",
    "/kivna/checkpoints/": "the vault's Status.md replaced it in v0.10.0",
    "/kivna/memories/": "the vault replaced it in v0.7.0",
    "/commands/": "the plugin has loaded skills directly since v0.7.0",
    "/.sotu": "it was renamed to .slainte in v0.11.0, which has since been removed too",
    "/.slainte": "it was removed in v0.85.0, and targets now derive from the repository",
    "/skills/shakh/": "it was renamed to skills/switch/ in v0.14.0",
    "/skills/seach/": "it was renamed to skills/switch/ in v0.14.0",
}
_SCREENSHOTS = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_SCREENSHOT_BYTES = tuple(map(str.encode, _SCREENSHOTS))
_AROUND_A_NAME = rb"""[/"'`()<>\[\]|=:?#\n]"""
_TEMPORARY = (".tmp", ".log", ".bak", ".swp", "~")
_METADATA = ".DS_Store"
_USUALLY_IGNORED = "*.log *.tmp *.swp *.pyc .env .venv/ node_modules/ dist/ build/ coverage/ .idea/"
_FOUND_BY_NAME = ".* *file *.toml *.lock *-lock.* *.config.* *config.json requirements*.txt *compose.y*ml"
_LEAST_IN_FOLDER = 3


def deprecated(view: View, _: Values) -> Iterator[Finding]:
    for pattern, replacement in _DEPRECATED.items():
        for finding in forbidden.check(view, (pattern,), deletable=True):
            yield finding._replace(message=f"this path is deprecated: {replacement}")


def _stray(view: View, path: str) -> tuple[str, str] | None:
    """What the file is, and what to do with it."""
    name, folder = paths.name(path).lower(), paths.parent(path)
    if paths.name(path) == _METADATA:
        return "Finder's metadata", f"delete it, and have .gitignore ignore {_METADATA}"
    if name.endswith(_SCREENSHOTS) and view.repo.tracked.mode(folder) and not paths.within(path, "kivna/input"):
        return "an image that no file uses, and may be a stray screenshot", "delete it, or move it to kivna/input/"
    # What an ignored folder holds is a tool's own business.
    if name.endswith(_TEMPORARY) and (view.repo.tracked.mode(path) or not view.repo.ignores(folder, folder=True)):
        return "a temporary file", "delete it"
    return None


def _images_in_use(view: View, images: list[str]) -> set[str]:
    """Those whose name is in a link, a string or a path in a tracked file."""
    if not images:
        return set()
    names: set[str] = set()
    for path in view.repo.tracked.under(""):
        if view.tree.mode(path) in REGULAR and not kinds.is_binary(path):
            with suppress(Unreadable):
                words = map(bytes.strip, re.split(_AROUND_A_NAME, view.repo.read(path)))
                names.update(unquote(word) for word in words if word.lower().endswith(_SCREENSHOT_BYTES))
    return {image for image in images if paths.name(image) in names}


def strays(view: View, _: Values) -> Iterator[Finding]:
    """Ignored files count too, except installed packages."""
    view.detail = "no stray, stale or orphaned file exists"
    candidates = sorted({*view.tree.under(""), *view.repo.disk.under("")})
    found = {
        path: stray for path in candidates if "node_modules" not in path.split("/") and (stray := _stray(view, path))
    }
    view.checked.update(found)
    in_use = _images_in_use(view, [path for path in found if path.lower().endswith(_SCREENSHOTS)])
    for path, stray in found.items():
        if path not in in_use:
            message, hint = f"this is {stray[0]}", f"{stray[1]}; {forbidden.OFFER}"
            yield forbidden.FORBIDDEN_PATH.at(path, None, message, hint, fix=deletion(path))


def orphans(view: View, values: Values) -> Iterator[Finding]:
    """Files at the root, tracked or not, except those that tools and people find by their name."""
    stems = (f"{escape(stem)}*" for stem in values("conventional-stems"))
    spared = (*_FOUND_BY_NAME.split(), *stems, *map(escape, values("conventional-names")))
    candidates = view.select(["/*", "!/*/", *(f"!{pattern}" for pattern in spared)])
    view.checked.update(candidates)
    yield from files.orphans(view, candidates, deletable=True)


def ignore_suggestions(view: View, _: Values) -> Iterator[Finding]:
    """By a usual pattern; else by a suffix, or a whole folder, of which git tracks nothing. Never for documents."""
    untracked = [path.rstrip("/") for path in ignoring.untracked_files(view)]
    usual = [Globs([pattern]) for pattern in _USUALLY_IGNORED.split()]
    tracked_suffixes = set(map(paths.suffix, view.repo.tracked.under(""))) if untracked else set()
    groups: dict[str, list[str]] = {}
    by_suffix: dict[str, list[str]] = {}
    for path in untracked:
        if pattern := next((globs.patterns[0].written for globs in usual if globs.covers(path)), None):
            groups.setdefault(pattern, []).append(path)
        elif not kinds.is_markdown(path) and not paths.name(path).startswith(".git"):
            by_suffix.setdefault(paths.suffix(path), []).append(path)
    by_folder: dict[str, list[str]] = {}
    for suffix, members in by_suffix.items():
        if suffix and suffix not in tracked_suffixes and len(members) > 1:
            groups[f"*{escape(members[0][-len(suffix) :])}"] = members
            continue
        for path in members:
            if top := next((it for it in paths.lineage(paths.parent(path)) if not view.repo.tracked.mode(it)), None):
                by_folder.setdefault(f"/{escape(top)}/", []).append(path)
    groups |= {pattern: sorted(members) for pattern, members in by_folder.items() if len(members) >= _LEAST_IN_FOLDER}
    for pattern, members in groups.items():
        yield ignoring.untracked_group(pattern, members)
