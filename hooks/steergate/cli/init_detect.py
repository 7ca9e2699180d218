"""Detect a repository's runtimes, vaults and preset."""

from typing import NamedTuple

from steergate import presets
from steergate.config import file as config_file
from steergate.loading.model import Model
from steergate.references.index import Index
from steergate.references.vault import Vaults, fold, marked_roots
from steergate.references.wikilinks import names_a_page
from steergate.repo import paths
from steergate.repo.repository import Repository
from steergate.repo.tree import FOLDER
from steergate.runtimes import RUNTIMES
from steergate.runtimes.spec.conventions import SHARED_FILE, SHARED_FOLDER
from steergate.toolkit.view import Site

_LINKS_OF_A_WIKI = 20


class Detected(NamedTuple):
    runtimes: list[str]
    in_use: list[str]
    vaults: list[str]
    presets: list[str]
    unwritten: int  # the pages that a wiki links to and lacks


def _runtimes(model: Model) -> list[str]:
    """Those in use, and those that read the shared files."""
    found = {*model.in_use, *(name for path in model.files_named(SHARED_FILE) for name in model.readers(path))}
    found |= {name for it in model.skill_folders if f"{SHARED_FOLDER}/" in it.path for name in it.runtimes}
    return [name for name in RUNTIMES if name in found]


def _vaults(site: Site) -> list[str]:
    """A vault's own folder is often git-ignored, so the disk is checked too."""
    holders = {folder for path in site.model.markdown if not site.exclusions(path) for folder in paths.ancestors(path)}
    ignored = {folder for folder in holders if site.repository.disk.mode(paths.join(folder, ".obsidian")) == FOLDER}
    return sorted(marked_roots(site.repository, site.exclusions) | ignored)


def _unwritten(site: Site, roots: list[str]) -> int:
    """Without a vault's own folder, only a repository with many working wiki-links counts as a wiki."""
    vaults = Vaults(site.repository, site.resolver, site.exclusions, roots)
    edges = list(Index(site.model, site.resolver, vaults).wikilink_edges())
    if not roots and sum(edge.resolves for edge in edges) < _LINKS_OF_A_WIKI:
        return 0
    return len({fold(edge.targets[0]) for edge in edges if not edge.resolves and names_a_page(edge.reference)})


def detect(repository: Repository) -> Detected:
    site = Site(repository, None, ())
    signs = {name: config_file.read(None, (name,))["init"]["detect"] for name in presets.names()}
    matching = [name for name, paths_ in signs.items() if all(repository.tree.resolve(path).exists for path in paths_)]
    # Presets contradict each other, so at most one is chosen.
    vaults = _vaults(site)
    return Detected(_runtimes(site.model), list(site.model.in_use), vaults, matching[:1], _unwritten(site, vaults))
