"""The keys of .steergate.yaml that describe an agent system. Most runs have none, and never import them."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from steergate.toolkit.settings import Count, Paths, Texts
from steergate.toolkit.sources import Source


class States(NamedTuple):
    ok: Annotated[str, "The word for a report without errors."]
    degraded: Annotated[str, "The word for a report with an error, or with something unverifiable."]
    blocked: Annotated[str, "The word for a report with an error in a blocker."]


class Labels(NamedTuple):
    error: Annotated[str, "The word for an error."] = "error"
    warning: Annotated[str, "The word for a warning."] = "warning"
    info: Annotated[str, "The word for a note."] = "info"


class Report(NamedTuple):
    states: Annotated[States | None, "Your words for the overall state."] = None
    labels: Annotated[Labels | None, "Your words for the severities."] = None
    actions: Annotated[Count | None, "List up to this many remedies, blockers first."] = None
    scope: Annotated[bool, "List the paths that were inspected."] = False
    note: Annotated[str, "A fixed sentence."] = ""


class Init(NamedTuple):
    detect: Annotated[Paths, "In a preset: the paths by which `steergate init` recognises the system."] = ()
    unless: Annotated[Paths, "If one of these paths exists, no file is written."] = ()
    files: Annotated[Mapping[str, str], "A mapping from path to text, written where there is no such file."] = {}


class SystemOptions(NamedTuple):
    vars: Annotated[Mapping[str, Texts | Source], "Values that checks refer to as ${name}."] = {}
    report: Annotated[Report, "What the doctor prints."] = Report()
    init: Annotated[Init, "What `steergate init` writes."] = Init()
