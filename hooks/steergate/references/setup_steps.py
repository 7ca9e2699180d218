"""Paths that a fresh clone lacks on purpose, because a setup step makes them."""

from steergate.repo import paths
from steergate.repo.tree import Tree

_DEPENDENCIES = frozenset({"node_modules", ".venv", "venv", "site-packages"})
_OUTPUTS = frozenset({"vendor", "deps", "Pods", "build", "_build", "dist", "target", "generated"})
_BLANKS = ("example", "sample", "template", "tmpl", "dist")
# chezmoi keeps a file's mode in its name, and drops the prefix when it installs the file.
_CHEZMOI_PREFIXES = ("executable_", "private_", "readonly_", "private_executable_")
_YADM_ENDINGS = ("##template", "##default")


def is_downloaded_or_built(path: str) -> bool:
    """For a git-ignored path. Some projects track folders of these names."""
    return not _OUTPUTS.isdisjoint(paths.parent(path).split("/"))


def blanks(name: str) -> list[str]:
    """The names of the files that one copies to make this file."""
    infixed = (f"{paths.stem(name)}.{blank}{paths.suffix(name)}" for blank in _BLANKS)
    return [*(f"{name}.{blank}" for blank in _BLANKS), *infixed]


def is_made_by_setup(tree: Tree, path: str) -> bool:
    """In an installed dependency, or copied from a tracked file such as hosts.example.json."""
    if not _DEPENDENCIES.isdisjoint(path.split("/")):
        return True
    folder, name = paths.parent(path), paths.name(path)
    sources = blanks(name)
    sources += (name + ending for ending in _YADM_ENDINGS)
    if "/dot_" in f"/{folder}":
        sources += (prefix + name for prefix in _CHEZMOI_PREFIXES)
        sources += (f"../{prefix}{paths.name(folder)}/{name}" for prefix in ("private_", "exact_", "readonly_"))
    return any(tree.mode(paths.locate(folder, source)) for source in sources)
