"""The keys of .steergate.yaml that say what a run checks, and belong to no gate."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from steergate.config import BASELINE_FILE
from steergate.findings.rule import SEVERITIES
from steergate.runtimes import RUNTIMES
from steergate.toolkit.settings import Keywords, Path, Paths, Patterns, Texts

# Editors that read YAML 1.1 see `off` as false.
Level = Annotated[str, Keywords(type=["string", "boolean"], enum=[*SEVERITIES, "off", False])]
Levels = Mapping[str, Level]
RuntimeId = Annotated[str, Keywords(enum=list(RUNTIMES))]


class StepOptions(NamedTuple):
    """These go on a check or on one of its steps. A step's key replaces the check's."""

    severity: Annotated[Level | Levels, "A severity, or a mapping from rules and gates to severities."] = {}
    when: Annotated[Paths, "The step is skipped unless all of these paths exist."] = ()
    each: Annotated[str, "A variable. The step runs once for each of its values."] = ""
    disk: Annotated[bool, "The disk decides what exists, not git. For ignored and per-user files."] = False
    root: Annotated[Path, "Run in this folder, which may lie outside the repository. It is never fixed."] = ""
    exclude: Annotated[Patterns, "Paths that this step skips."] = ()
    fix: Annotated[bool, "With false, --fix leaves this step's findings alone."] = True
    blocker: Annotated[bool, "The step runs under every --only, and an error in it blocks the doctor."] = False
    why: Annotated[str, "The reason that the doctor prints."] = ""
    hint: Annotated[str, "The remedy to print instead of the rule's own."] = ""


class Override(NamedTuple):
    paths: Annotated[Patterns, "The files that these severities apply to."]
    severity: Annotated[Levels, "A mapping from rules, gates and checks to severities."]


class Options(NamedTuple):
    preset: Annotated[Texts, "Presets to start from. This file's keys are merged over theirs."] = ()
    defaults: Annotated[bool, "With false, only the configured gates and checks run."] = True
    runtimes: Annotated[list[RuntimeId] | None, "The runtimes that your team uses. No other runtime counts."] = None
    exclude: Annotated[Patterns, "Paths that are never checked."] = ()
    severity: Annotated[Levels, "A mapping from rules, gates and checks to severities."] = {}
    overrides: Annotated[list[Override], "Severities for some paths only. Later entries win."] = []
    baseline: Annotated[Path | None, f"The baseline file, by default {BASELINE_FILE}."] = None
