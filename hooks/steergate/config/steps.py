"""A step: one gate with its settings. Steps of one name are one check."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from steergate.config.catalog import gate_module
from steergate.config.options import StepOptions
from steergate.config.records import build
from steergate.gates import GATES


class Step(NamedTuple):
    name: str
    gate: str
    settings: Any  # the gate's own `Settings` record. None means its defaults, so that it is imported only to run
    options: StepOptions = StepOptions()
    rules: tuple[str, ...] = ()  # when --select names single rules of its gate
    builtin: bool = False  # a top-level gate with its default rules, not a named check
    asked: bool = True  # False: the gate runs only by default, so it gives no advice
    preset: str = ""  # the preset that it comes from
    python: str = ""  # that preset's function, which runs instead of the gate. `settings` then gives it the variables
    also: tuple[str, ...] = ()  # more names that select it

    def belongs_to(self, gate: str) -> bool:
        """Whether the gate's own command and hook run it."""
        return gate == self.gate or gate in self.also

    def is_called(self, asked: str) -> bool:
        names = (self.name, *(name for name in self.also if name not in GATES))
        return not self.builtin and any(is_called(name, asked) for name in names)

    def reports(self, rule: str) -> bool:
        """A file that cannot be checked is reported whichever rules are selected."""
        return not self.rules or rule in self.rules or rule.partition("/")[0] in ("file", *self.rules)

    @property
    def on_disk(self) -> bool:
        return bool(self.options.disk or self.options.root)


def is_called(name: str, asked: str) -> bool:
    """Whether `asked` is a check's name or its first words."""
    return f"{name} ".casefold().startswith(f"{asked} ".casefold())


def builtin_step(gate: str, settings: Mapping[str, Any], *, asked: bool) -> Step:
    record = build(gate_module(gate).Settings, settings) if settings else None
    return Step(gate, gate, record, builtin=True, asked=asked)


def steps_of(check: Mapping[str, Any]) -> list[Step]:
    steps = []
    preset = check.get("preset", "")
    for part in (check, *check.get("steps", ())):
        values = {"fix": not preset, **check, **part}
        step = Step(
            check["name"], "", None, build(StepOptions, values), preset=preset, also=tuple(values.get("also", ()))
        )
        for gate in filter(GATES.__contains__, part):
            steps.append(step._replace(gate=gate, settings=build(gate_module(gate).Settings, part[gate])))
        steps += (step._replace(gate=gate, python=function) for gate, function in part.get("python", {}).items())
    return steps
