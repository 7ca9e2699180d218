"""Skills and plugins that an installer, or a person, copied in from another project."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from steergate.repo import paths
from steergate.repo.errors import Unreadable
from steergate.repo.repository import Repository
from steergate.repo.tree import REGULAR


def _from_elsewhere(lock: Any) -> Iterable[str]:
    return (name for name, entry in lock["skills"].items() if entry["sourceType"] != "local")


# By the file in which an installer records them: the names of the skills.
_RECORDS: dict[str, Callable[[Any], Iterable[str]]] = {
    "skills-lock.json": _from_elsewhere,
    ".agents/.skill-lock.json": _from_elsewhere,  # the same installer's, in a person's home
    "prpm.lock": lambda lock: (
        paths.name(paths.parent(it.get("installedPath", ""))) for it in lock["packages"].values()
    ),
    "boost.json": lambda settings: settings["skills"],  # Laravel Boost
}
_FILE_LIST = "gsd-file-manifest.json"  # in a runtime's folder: the files that GSD put there
# Where Claude Code keeps what it installs, in a repository that is or holds a person's ~/.claude.
_INSTALLED_PLUGIN = r"(?:.*claude/)?plugins/(?:cache/[^/]+/[^/]+|marketplaces)/[^/]+/"


class Installed:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._names: dict[str, set[str]] = {}  # by project
        self._files: dict[str, set[str]] = {}  # by runtime's folder

    def __call__(self, path: str) -> bool:
        if ("/cache/" in path or "/marketplaces/" in path) and re.match(_INSTALLED_PLUGIN, path):
            return True
        if ".cursor/skills-cursor/" in path:  # Cursor writes its built-in skills there
            return True
        if path.startswith(".") and path in self._listed_files(path.partition("/")[0]):
            return True
        above, _, below = path.partition("/skills/")
        project, _, holder = above.rpartition("/")
        if not holder.startswith(".") or "/" not in below:
            return False
        if project not in self._names:
            records = (self._recorded(paths.join(project, name), read) for name, read in _RECORDS.items())
            self._names[project] = set().union(*records)
        name = below.partition("/")[0]
        return name in self._names[project] or self._is_whole_repository(f"{above}/skills/{name}")

    def _listed_files(self, folder: str) -> set[str]:
        if folder not in self._files:
            self._files[folder] = self._recorded(
                f"{folder}/{_FILE_LIST}", lambda record: (f"{folder}/{name}" for name in record["files"])
            )
        return self._files[folder]

    def _recorded(self, path: str, read: Callable[[Any], Iterable[str]]) -> set[str]:
        if self._repository.tree.mode(path) not in REGULAR:
            return set()
        import json  # few repositories have such a file

        try:
            return set(read(json.loads(self._repository.read(path))))
        except (Unreadable, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return set()  # in another format, so every skill is checked

    def _is_whole_repository(self, skill: str) -> bool:
        """With its licence and what its contributors need."""
        mode = self._repository.tree.mode
        return bool(mode(f"{skill}/LICENSE") and (mode(f"{skill}/CONTRIBUTING.md") or mode(f"{skill}/.github")))
