"""Where a symlink is a bridge, and which runtimes cross it."""

from steergate.loading import reach
from steergate.repo import paths
from steergate.runtimes import INSTRUCTION_NAMES, RUNTIME_FOLDERS, RUNTIMES, recorded
from steergate.runtimes.spec.conventions import SKILL_FILE
from steergate.toolkit.view import View

GIT_SYMLINKS = "git's handling of symlinks, in git-config (core.symlinks)"
FOLLOWING = recorded("shared-instructions", "shared-skills")


def _component_folders() -> dict[str, list[str]]:
    readers: dict[str, list[str]] = {}
    for runtime in RUNTIMES.values():
        skill_folders = runtime.skills.folders if runtime.skills else ()
        for folder in (*skill_folders, *(folder for format_ in runtime.formats for folder in format_.folders)):
            readers.setdefault(folder, []).append(runtime.id)
    return readers


COMPONENT_FOLDERS = _component_folders()  # such as .claude/skills, each with the runtimes that read it
# Such as .mcp.json: the files outside a runtime's folder, each with the runtimes that read it.
DATA_FILES = {
    name: [runtime.id for runtime in RUNTIMES.values() if any(it.path == name for it in runtime.data_files)]
    for name in {it.path for runtime in RUNTIMES.values() for it in runtime.data_files if "/" not in it.path}
}
# Most of .github has nothing to do with agents.
_WATCHED = tuple(f"/{folder}/" for folder in (*(RUNTIME_FOLDERS - {".github"}), *COMPONENT_FOLDERS))


def is_steering_name(path: str) -> bool:
    return paths.name(path) == SKILL_FILE or paths.name(path) in INSTRUCTION_NAMES


def is_bridge(view: View, link: str) -> bool:
    if view.is_excluded(link) or reach.is_tools_data(paths.parent(link).split("/")):
        return False
    if is_steering_name(link) or paths.name(link) in DATA_FILES or any(folder in f"/{link}/" for folder in _WATCHED):
        return True
    root = view.model.plugin_root(link)
    return root is not None and paths.relative(link, root).partition("/")[0] in ("skills", "agents", "commands")


def readers(view: View, link: str) -> list[str]:
    found = {*view.model.readers(link), *DATA_FILES.get(paths.name(link), ())}
    for folder, names in COMPONENT_FOLDERS.items():
        if f"/{folder}/" in f"/{link}/" or paths.parent(folder) == paths.name(link):
            found.update(names)
    for runtime in RUNTIMES.values():
        if any(f"/{link}".endswith(f"/{it.path}") for it in runtime.marketplaces if not it.borrowed):
            found.add(runtime.id)
    if not found:
        root = view.model.plugin_root(link)
        found = {plugin.runtime for plugin in view.model.plugins if plugin.root == root}
    # Those in use are named if there are any, so that a message about CLAUDE.md does not list five runtimes.
    return [name for name in view.model.in_use if name in found] or [it for it in view.model.runtimes if it in found]
