"""What one run is asked to do."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple


class Request(NamedTuple):
    folder: str = "."  # the working directory, from which `paths` are read
    paths: tuple[str, ...] = ()
    without_git: bool = False  # `folder` is the root, as it is on disk
    changed: bool = False
    staged: bool = False
    since: str | None = None
    new_only: bool = False
    select: tuple[str, ...] = ()  # gates, rules and checks
    only: tuple[str, ...] = ()  # checks
    presets: tuple[str, ...] = ()
    config: str | None = None
    settings: Mapping[str, Mapping[str, Any]] = {}  # by gate, from flags
    baseline: str | None = None
    no_baseline: bool = False
    all_reminders: bool = False  # also for files that nobody is working on
    fix: bool = False
    unsafe_fixes: bool = False
    dry_run: bool = False
    as_doctor: bool = False
    confirm: Callable[[str], bool] | None = None  # asked before each fix; without it, nothing is deleted
    progress: Callable[[str, int, int], None] | None = None

    @property
    def follows_change(self) -> bool:
        return self.changed or self.staged or self.since is not None
