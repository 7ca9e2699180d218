"""Why a path that the user named was not checked."""

from collections.abc import Iterator

from steergate.findings.finding import Finding
from steergate.repo import paths
from steergate.repo.errors import CannotRun
from steergate.repo.tree import FOLDER
from steergate.runtimes.spec.conventions import SKILL_FILE
from steergate.toolkit.view import Site


def named_paths(
    site: Site, named: tuple[str, ...], checked: set[str], findings: list[Finding]
) -> Iterator[tuple[str, str]]:
    """Each skipped path with its reason. A path that neither exists nor is referred to is an error."""
    if not named:
        return
    repository = site.repository
    examined = _with_folders(checked | {finding.path for finding in findings})
    referred_to = _with_folders({path for finding in findings for path in finding.involved})
    for path in named:
        real = repository.tree.resolve(path)
        if path in examined or real.path in examined:
            continue
        if real.exists or real.links or repository.disk.mode(path):
            is_folder = real.kind == "folder" or repository.disk.mode(path) == FOLDER
            yield path or ".", _reason(site, real.path, is_folder=is_folder)
        elif path not in referred_to and path not in repository.change.emptied:
            raise CannotRun(f"{path}: no such file or folder")


def _with_folders(files: set[str]) -> set[str]:
    return files | {folder for parent in set(map(paths.parent, files)) for folder in paths.lineage(parent)}


def _reason(site: Site, path: str, *, is_folder: bool) -> str:
    inside = paths.join(path, "-") if is_folder else path
    if site.exclusions.configured.covers(inside):
        return "excluded by `exclude` in the configuration"
    if site.exclusions(inside):
        return "excluded by default, as a fixture, a template or a copy from another project"
    if what := site.model.unreached_as(paths.join(path, SKILL_FILE) if is_folder else path):
        return f"taken for {what}, since no runtime, manifest or link reaches it"
    if is_folder and not site.repository.tree.mode(path):
        return "git tracks no file in this folder"
    return f"no gate in this run reads {'a file there' if is_folder else 'such a file'}"
