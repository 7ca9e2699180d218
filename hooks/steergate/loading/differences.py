"""How the load verdict differs between two states of a repository."""

from collections.abc import Iterator
from typing import NamedTuple

from steergate.findings.secrets import excerpt
from steergate.loading import settings_files
from steergate.loading.causes import Item, Kind, State, Why
from steergate.loading.model import Model
from steergate.loading.verdict import Verdict
from steergate.repo import paths
from steergate.runtimes import RUNTIMES

_COMMAND_SHOWN = 200


class Difference(NamedTuple):
    runtime: str
    bytes_added: int
    sizes: dict[
        str, int
    ]  # by file that loads in both states: the change in its loaded bytes, which an edit may leave at 0
    files_gained: list[str]
    files_lost: list[str]
    gained: dict[Kind, list[str]]
    lost: dict[Kind, list[str]]
    descriptions: dict[str, int]  # by skill that loads in both states: the change in what every session is told of it
    settings_gained: list[str]
    settings_lost: list[str]
    rules_gained: list[str]  # those that load on demand; the others are among the files
    rules_lost: list[str]


def _sizes(verdict: Verdict) -> dict[str, int]:
    return {file.real.path: file.kept for file in verdict.instructions.loaded if file.kept or not file.size}


def _descriptions(verdict: Verdict) -> dict[str, int]:
    skills = (item for item in verdict.items if item.kind is Kind.SKILL and item.status.is_available)
    return {item.name: 0 if item.status.state is State.MANUAL else item.listed for item in skills}


def _rules(verdict: Verdict) -> set[str]:
    return {path for path, cause in verdict.instructions.skipped if cause.why is Why.CONDITIONAL}


def _loaded_text(model: Model, path: str, size: int) -> bytes:
    document = model.library.get(path)
    return model.library.committed(document)[:size] if document else b""


def _edited(before: Model, after: Model, old: dict[str, int], new: dict[str, int]) -> dict[str, int]:
    same_size = (path for path in new if old.get(path) == new[path])
    reworded = [it for it in same_size if _loaded_text(before, it, old[it]) != _loaded_text(after, it, new[it])]
    return _resized(old, new) | dict.fromkeys(reworded, 0)


def _settings(model: Model, verdict: Verdict) -> set[str]:
    """Without the files that hold only hooks or servers, which are listed themselves."""
    statuses = settings_files.statuses(model, verdict)
    return {path for path in verdict.setup.files if statuses[path].is_available}


def _resized(old: dict[str, int], new: dict[str, int]) -> dict[str, int]:
    return {name: size - old[name] for name, size in new.items() if old.get(name, size) != size}


def _names(verdict: Verdict) -> set[tuple[Kind, str]]:
    return {(item.kind, _lasting_name(item)) for item in verdict.items if item.status.is_available}


def _lasting_name(item: Item) -> str:
    """A hook's name has its line, which changes with any edit above it."""
    if item.kind is not Kind.HOOK or ":" not in item.name:
        return item.name
    event = item.name.rpartition(":")[0]
    return f"{event} ({excerpt(item.command, _COMMAND_SHOWN)})" if item.command else event


def _by_kind(names: set[tuple[Kind, str]]) -> dict[Kind, list[str]]:
    grouped: dict[Kind, list[str]] = {}
    for kind, name in sorted(names):
        grouped.setdefault(kind, []).append(name)
    return grouped


def compare(before: Model, after: Model, runtime: str, folder: str, *, components: bool = True) -> Difference:
    old, new = Verdict(before, runtime, folder), Verdict(after, runtime, folder)
    old_sizes, new_sizes = _sizes(old), _sizes(new)
    old_names, new_names = (_names(old), _names(new)) if components else (set(), set())
    old_settings, new_settings = (_settings(before, old), _settings(after, new)) if components else (set(), set())
    return Difference(
        runtime,
        sum(new_sizes.values()) - sum(old_sizes.values()),
        _edited(before, after, old_sizes, new_sizes),
        sorted(new_sizes.keys() - old_sizes.keys()),
        sorted(old_sizes.keys() - new_sizes.keys()),
        _by_kind(new_names - old_names),
        _by_kind(old_names - new_names),
        _resized(_descriptions(old), _descriptions(new)) if components else {},
        sorted(new_settings - old_settings),
        sorted(old_settings - new_settings),
        sorted(_rules(new) - _rules(old)),
        sorted(_rules(old) - _rules(new)),
    )


def _facts(difference: Difference) -> set[object]:
    facts: set[object] = set(difference.sizes.items())
    facts.update(("described", *change) for change in difference.descriptions.items())
    facts.update(
        ("gained", path) for path in difference.files_gained + difference.settings_gained + difference.rules_gained
    )
    facts.update(("lost", path) for path in difference.files_lost + difference.settings_lost + difference.rules_lost)
    facts.update(("gained", kind, name) for kind, names in difference.gained.items() for name in names)
    facts.update(("lost", kind, name) for kind, names in difference.lost.items() for name in names)
    return facts


def _without_components(difference: Difference, facts: set[object]) -> Difference:
    """Files are kept, since they add up to the folder's bytes."""

    def rest(verb: str, names: dict[Kind, list[str]]) -> dict[Kind, list[str]]:
        return _by_kind({(kind, name) for kind in names for name in names[kind] if (verb, kind, name) not in facts})

    return difference._replace(
        gained=rest("gained", difference.gained),
        lost=rest("lost", difference.lost),
        descriptions={name: n for name, n in difference.descriptions.items() if ("described", name, n) not in facts},
        settings_gained=[path for path in difference.settings_gained if ("gained", path) not in facts],
        settings_lost=[path for path in difference.settings_lost if ("lost", path) not in facts],
        rules_gained=[path for path in difference.rules_gained if ("gained", path) not in facts],
        rules_lost=[path for path in difference.rules_lost if ("lost", path) not in facts],
    )


def compared(before: Model, after: Model) -> list[str]:
    """The runtimes of both states: a change may take away the last file of one."""
    return [runtime for runtime in RUNTIMES if runtime in before.runtimes or runtime in after.runtimes]


def everywhere(before: Model, after: Model) -> Iterator[tuple[str, list[Difference]]]:
    """Each folder in which something changed that no folder above it shows already."""
    shown: dict[tuple[str, str], set[object]] = {}
    with_components = before.component_projects | after.component_projects
    for folder in sorted(before.start_folders | after.start_folders):
        news = []
        for runtime in compared(before, after):
            difference = compare(before, after, runtime, folder, components=folder in with_components)
            facts = shown[runtime, folder] = _facts(difference)
            inherited = {fact for above in paths.ancestors(folder) for fact in shown.get((runtime, above), ())}
            if facts - inherited:
                news.append(_without_components(difference, inherited))
        if news:
            yield folder, news
