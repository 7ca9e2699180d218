"""Skills, subagents and commands to which a change cuts the way."""

from collections.abc import Iterator
from typing import NamedTuple

from steergate.loading.causes import Item, Kind, Why
from steergate.loading.clients import is_one_client
from steergate.loading.inventory import Part, PlacedSkill, place_name
from steergate.loading.losses.manifests import Withdrawn
from steergate.loading.losses.states import ON_PURPOSE, Lost, States
from steergate.loading.model import Model
from steergate.loading.verdict import Verdict
from steergate.repo import paths
from steergate.runtimes import RUNTIMES


class _Way(NamedTuple):
    real: str
    path: str  # at which a runtime finds it
    project: str
    runtimes: tuple[str, ...]  # where a manifest or a setting names the folder, which is then for these alone


def _ways(model: Model, states: States) -> set[_Way]:
    """To each skill, subagent and command."""
    found: list[tuple[PlacedSkill | Part, tuple[str, ...]]] = [
        (place, place.folder.runtimes) for placed in model.placed_skills.values() for place in placed
    ]
    found += ((it, (it.folder.runtime,)) for it in model.parts if it.folder.runtime and it.folder.format.kind != "rule")
    return {
        _Way(it.real.path, it.path, "" if it.folder.plugin else it.folder.project, names if it.folder.named_in else ())
        for it, names in found
        if not states.is_delisted(it.folder.plugin)
    }


def lost(states: States, withdrawn: Withdrawn) -> Iterator[Lost]:
    """Only what lost a way to it is judged: a fault inside a file has a rule of its own."""
    before, after = states.before, states.after
    ways_now = _ways(after, states)
    still_read = {way.real for way in ways_now}
    still_components = {*still_read, *after.skills, *(it.real.path for it in after.parts if not it.folder.runtime)}
    places_now = {(way.real, paths.relative(way.path, way.project), way.runtimes) for way in ways_now}
    # Where a file takes the place of a symlink, it is read instead.
    copied = {(way.path, way.runtimes) for way in ways_now if way.real == way.path}
    suspects: dict[str, set[str]] = {}
    for real, path, project, runtimes in _ways(before, states) - ways_now:
        now = states.now(real)
        if (path, runtimes) in copied:
            continue
        if now != real and (now, paths.relative(path, project), runtimes) in places_now:
            continue  # it moved to the same folder of another project, and loads there
        # A file that is no component in its new place, such as a command that becomes a note, is retired.
        is_moved = (now in still_components and states.is_kept(real)) or states.is_misspelt(real)
        exists = after.tree.resolve(real).kind == "file" or is_moved
        if exists and after.tree.mode(project):
            suspects.setdefault(project, set()).add(real)
    for project, files in suspects.items():
        names = {place_name(path) for real in files for path in (real, states.now(real))}
        namesakes = {real for real in still_read if place_name(real) in names}
        for runtime in states.runtimes:
            old = Verdict(before, runtime, project, files.__contains__).components
            new = Verdict(after, runtime, project, namesakes.__contains__).components
            if before.is_used_in(runtime, project) and not after.is_used_in(runtime, project):
                old = [it for it in old if it.named_in]  # it is dropped in this project, but a plugin is for any
            yield from _lost_items(states, runtime, [it for it in old if (runtime, it.named_in) not in withdrawn], new)


def _called(item: Item) -> tuple[bool, str]:
    """A skill takes the place of a command of its name."""
    return item.kind is Kind.SUBAGENT, place_name(item.path)


def _lost_items(states: States, runtime: str, old: list[Item], new: list[Item]) -> Iterator[Lost]:
    kept = [it for it in new if it.status.is_available or (it.status.cause and it.status.cause.why in ON_PURPOSE)]
    kept_names, kept_paths = {_called(it) for it in kept}, {it.path for it in kept}
    faults = {it.path: it.status.cause.path for it in new if it.status.cause}
    hidden = {it.path for it in new if it.status.cause and it.status.cause.why is Why.NAME_TAKEN}
    clients = _clients(states.before, runtime)
    still_read = {part.real.path for part in states.after.parts if part.folder.runtime}
    for item in old:
        path, named_in = states.now(item.path), item.named_in and states.before.tree.resolve(item.named_in).path
        is_moved = path != item.path
        is_kept = path in kept_paths or _called(item) in kept_names
        # Where each runtime has a copy, git may pair the old file with another runtime's new one.
        is_kept |= path not in faults and _called(item._replace(path=path)) in kept_names
        is_left_out = is_moved and (named_in in states.change.edited or named_in in states.rewritten)
        # One client that happened to read another runtime's folder is no reason to leave that folder as it is.
        is_incidental = is_moved and item.path in clients and path in still_read
        if not item.status.is_available or is_kept or is_left_out or is_incidental:
            continue
        to_manifest = states.before.tree.resolve(item.named_in).links if item.named_in else ()
        cause = states.first_changed([*item.links, *to_manifest, named_in, item.path])
        moved_links = (it for it in states.change.links & states.change.added if paths.name(it) == paths.name(cause))
        dangling = (link for link in (*item.links, *sorted(moved_links)) if not states.after.tree.resolve(link).exists)
        broken = tuple(filter(None, (*dangling, named_in if is_moved else "", faults.get(path))))
        namesake = faults[path] if path in hidden else ""
        yield Lost(runtime, item.kind, item.name, path, cause, clients.get(item.path, ""), broken, namesake=namesake)


def _clients(model: Model, runtime: str) -> dict[str, str]:
    """By real path: the subagents and commands that only one of the runtime's clients is known to read."""
    own = [part for part in model.parts if part.folder.runtime == runtime]
    sure = {part.real.path for part in own if not is_one_client(runtime, part.folder.format.evidence)}
    return {part.real.path: RUNTIMES[runtime].observed_client for part in own if part.real.path not in sure}
