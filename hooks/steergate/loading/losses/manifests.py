"""Plugin manifests and marketplaces that a change moves to where their runtime does not look."""

from collections.abc import Iterator
from typing import NamedTuple

from steergate.loading.losses.states import Lost, States
from steergate.loading.plugins import root_of
from steergate.repo import paths
from steergate.runtimes import RUNTIMES

Withdrawn = set[tuple[str, str]]  # runtime and manifest


class _Manifest(NamedTuple):
    runtime: str
    kind: str
    name: str
    root: str
    path: str  # as the runtime found it, before the change
    real: str
    own_places: list[str]  # from the root: where the runtime looks for such a file
    borrowed_places: list[str]


def _manifests(states: States) -> Iterator[_Manifest]:
    before = states.before
    for plugin in (it for it in before.plugins if not it.is_entry):
        places = [(it.manifest, it.borrowed) for it in RUNTIMES[plugin.runtime].plugins]
        real = before.tree.resolve(plugin.manifest).path
        yield _Manifest(plugin.runtime, "plugin", plugin.name, plugin.root, plugin.manifest, real, *_split(places))
    for market in (it for it in before.marketplaces if it.settings["plugins"].value):
        places = [(it.path, it.borrowed) for it in RUNTIMES[market.runtime].marketplaces]
        name, real = market.settings["name"].text, before.tree.resolve(market.path).path
        yield _Manifest(market.runtime, "marketplace", name, market.root, market.path, real, *_split(places))


def _split(places: list[tuple[str, bool]]) -> tuple[list[str], list[str]]:
    return [path for path, borrowed in places if not borrowed], [path for path, borrowed in places if borrowed]


def _is_at(path: str, places: list[str]) -> bool:
    return any(root_of(path, place) is not None for place in places)


def _is_stranded(states: States, manifest: _Manifest) -> bool:
    after, places = states.after, manifest.own_places + manifest.borrowed_places
    if after.tree.resolve(manifest.path).exists or not states.is_kept(manifest.real):
        return False
    has_another = any(after.tree.resolve(paths.join(manifest.root, place)).exists for place in places)
    path = states.now(manifest.real)
    is_linked_to = any(after.tree.resolve(link).path == path and _is_at(link, places) for link in after.tree.links)
    is_marketplace = any(it.runtime == manifest.runtime and it.path == path for it in after.marketplaces)
    return not (is_marketplace or has_another or is_linked_to or _is_at(path, places))


def lost(states: States) -> Iterator[Lost]:
    for manifest in _manifests(states) if states.change.removed else ():
        if manifest.runtime in states.runtimes and _is_stranded(states, manifest):
            path = states.now(manifest.real)
            cause = states.first_changed([*states.before.tree.resolve(manifest.path).links, manifest.real])
            kind, name = manifest.kind, manifest.name or path
            roots = (it.root for it in states.after.plugins if it.runtime == manifest.runtime)
            is_listed = not {manifest.root, paths.parent(path)}.isdisjoint(roots)
            if kind == "plugin" and is_listed:  # a marketplace's entry still loads it
                kind, name = "file", f"the manifest of the plugin {name}"
            yield Lost(manifest.runtime, kind, name, path, cause)


def withdrawn(states: States) -> Withdrawn:
    """The manifests whose parts are not judged: those that are deleted or put aside, and with them their plugins, and
    those that are now another runtime's, which this one can install although nothing here offers them to it."""
    after = states.after
    read = {(it.runtime, it.manifest) for it in after.plugins} | {(it.runtime, it.path) for it in after.marketplaces}
    found = set()
    for manifest in _manifests(states):
        path = states.change.renamed.get(manifest.path, manifest.path)
        is_borrowed = _is_at(path, manifest.borrowed_places) and (manifest.runtime, path) not in read
        is_unlinked = not after.tree.resolve(path).exists and not _is_stranded(states, manifest)
        if is_borrowed or is_unlinked or not states.is_kept(manifest.real):
            found.add((manifest.runtime, manifest.path))
    return found
