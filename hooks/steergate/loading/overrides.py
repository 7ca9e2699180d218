"""Settings that turn single skills and commands off, by name or by pattern."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from steergate.documents.node import Node
from steergate.loading import components
from steergate.loading.causes import Cause, Item, State, Status, Why
from steergate.loading.wiring.setup import Setup
from steergate.repo import paths
from steergate.repo.globs import Glob, expanded
from steergate.runtimes.spec.conventions import SKILL_FILE

_OVERRIDES = {
    "off": (State.UNSEEN, Why.TURNED_OFF),
    "user-invocable-only": (State.MANUAL, Why.MANUAL_ONLY),
    "name-only": (State.PARTIAL, Why.NAME_ONLY),
}


def adjusted(skill: Item, runtime: str, setup: Setup) -> Item:
    """Once the settings have had their say."""
    keys = components.skill_rules(runtime).keys
    if not skill.status.is_available or not setup.files:
        return skill
    for path, names in setup.values(keys.disabled):
        if skill.name.lower() in (name.text.lower() for name in names.strings()):
            return skill._replace(status=Status(State.UNSEEN, Cause(Why.TURNED_OFF, path)))
    switches = [(path, "off") for path, node in setup.values(keys.enabled)[:1] if node.value is False]
    switches += [(path, "user-invocable-only") for path, node in setup.values(keys.listed)[:1] if node.value is False]
    if denying := _denying_file(setup, keys.permissions, skill.name):
        switches.append((denying, "user-invocable-only"))
    if skill.status.state is not State.PLUGIN:
        switches += [
            (path, node[skill.name].text) for path, node in setup.values(keys.overrides) if node[skill.name].text
        ]
    if not switches or switches[0][1] not in _OVERRIDES:
        return skill
    state, why = _OVERRIDES[switches[0][1]]
    return skill._replace(status=Status(state, Cause(why, switches[0][0])))


def is_chosen(path: str, entries: list[str], base: str, *, globs_choose: bool) -> bool:
    """By a list of paths in which `!GLOB` leaves files out, `+PATH` restores one, and `-PATH` removes one for good."""
    places = [path, paths.parent(path)] if paths.name(path) == SKILL_FILE else [path]
    from_base = [paths.relative(place, base) for place in places]
    spellings = [*from_base, *map(paths.name, places)]

    def is_matched(globs: list[str]) -> bool:
        choices = (Glob.parse(f"/{it}") for glob in globs if not glob.startswith("./") for it in expanded(glob))
        # A wildcard does not match a name that starts with a dot.
        return any(
            glob.matches(it, folder=True) and f"/{it}".count("/.") <= glob.written.count("/.")
            for glob in choices
            for it in spellings
        )

    def is_named(sign: str) -> bool:
        return any(entry[1:].removeprefix("./") in from_base for entry in entries if entry.startswith(sign))

    if is_named("-") or is_named("+"):
        return not is_named("-")
    globs = [it for it in entries if globs_choose and not it.startswith(("!", "+", "-")) and ("*" in it or "?" in it)]
    return (not globs or is_matched(globs)) and not is_matched([it[1:] for it in entries if it.startswith("!")])


def _denying_file(setup: Setup, keys: tuple[str, ...], skill: str) -> str | None:
    """The settings file whose permissions keep a skill from the model. The last rule that matches decides."""
    denying = None
    for key in keys:
        for path, permissions in reversed(setup.values(key)):
            for action in _actions(permissions, ("skill", skill)):
                denying = path if action in ("deny", False) else None
    return denying


def _actions(permissions: Node, subjects: tuple[str, ...]) -> Iterator[object]:
    if not isinstance(permissions.value, dict):
        yield permissions.value
    for pattern, inner in permissions.items() if subjects else ():
        if fnmatchcase(subjects[0], pattern):
            yield from _actions(inner, subjects[1:])
