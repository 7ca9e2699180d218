"""Jarvis Doctor's audit of a workspace."""

from collections.abc import Collection
from functools import partial

from steergate.presets.jarvis.capabilities import FUTURE_WORK, HANDOFF, IDENTITY, MEMORY
from steergate.presets.jarvis.workspace import Workspace
from steergate.presets.system import System, Values
from steergate.toolkit.view import View


def _roles(view: View, values: Values) -> list[str]:
    return list(Workspace(view, values).roles)


def _source(role: str, view: View, values: Values) -> list[str]:
    path = Workspace(view, values).roles[role].path
    return [path] if path else []


def _follow_up(sound: Collection[str]) -> str:
    pointer = " Future work can link to it." if FUTURE_WORK in sound else ""
    return (
        f"Repair is separate work. If it needs a plan, update an existing one or choose where a new one goes.{pointer}"
    )


SYSTEM = System(
    variables={
        "role": _roles,
        "identity": partial(_source, IDENTITY),
        "memory": partial(_source, MEMORY),
        "handoff-folder": partial(_source, HANDOFF),
    },
    headlines={
        "operational": "Jarvis operational",
        "partially operational": "Jarvis partially operational",
        "bootstrap blocked": "Bootstrap blocked",
    },
    follow_up=_follow_up,
)
