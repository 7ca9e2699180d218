"""What a runtime makes of a file, once it has read the frontmatter."""

import re
from typing import NamedTuple

from steergate.documents import shape
from steergate.documents.document import Document
from steergate.documents.frontmatter import has_other_fences, is_attempted
from steergate.documents.node import ABSENT, Node
from steergate.loading.causes import LOADS, Cause, State, Status, Why
from steergate.loading.dialects import Reading, read, read_toml
from steergate.loading.wiring.faults import Fault, remedy_for, worst
from steergate.runtimes.spec.components import Dialect, Frontmatter, Loss
from steergate.runtimes.spec.wiring import Cost, Hooks

_STATES = {
    "frontmatter": State.PARTIAL,
    "listing": State.MANUAL,
    "file": State.DROPPED,
    "start": State.DROPPED,
    "unknown": State.UNKNOWN,
}


class Judgement(NamedTuple):
    status: Status = LOADS
    fields: Node = ABSENT
    stops_runtime: bool = False
    other_faults: tuple[Cause, ...] = ()  # each would cost the same as the first
    hooks: Hooks | None = None  # the rules for those in its frontmatter, if it has any


def judge(document: Document, rules: Frontmatter, keys: tuple[str, ...] = ("name", "description")) -> Judgement:
    """`keys` are those by which a failed attempt at this kind of frontmatter is recognised."""
    is_toml = document.path.endswith(".toml")
    reading = read_toml(document, rules.dialect) if is_toml else read(document, rules.dialect)
    fields = reading.fields
    if short := _short_body(document, rules, reading):
        return _costing("file", [short], fields)
    if not reading.is_known:
        return _costing("unknown", [reading.fault or Cause(Why.INVALID_SYNTAX, detail="rare syntax")], fields)
    if reading.fault:
        loss = rules.broken if reading.fault.why is Why.INVALID_SYNTAX or is_toml else rules.absent
        if reading.was_repaired:
            loss = rules.broken_after_repair or loss
        if loss == "nothing" and (is_attempted(document.data, keys) or has_other_fences(document.data, keys)):
            loss = "frontmatter"
        return _costing(loss, [reading.cut or reading.fault], fields)
    if "description" in keys and fields.has("Description"):  # so one was meant, even where none is needed
        rules = rules._replace(expected=("description",))
    return _judge_fields(reading, rules)


def _judge_fields(reading: Reading, rules: Frontmatter) -> Judgement:
    fields = reading.fields
    values = fields.value if isinstance(fields.value, dict) else {}
    if not values.keys().isdisjoint(rules.other_format_keys):
        return Judgement(LOADS, fields)
    unlisted = _missing(reading, rules.needed_to_list, rules)
    if unlisted and fields[rules.more_description].text:
        unlisted = []
    if causes := _missing(reading, rules.required, rules):
        return _costing("file", causes + unlisted, fields)
    if unlisted:
        # A value of another type drops the file, and only an absent one leaves it unlisted.
        is_absent = rules.coerces or not fields[unlisted[0].key].present
        return _costing("listing" if is_absent else "file", unlisted, fields)
    mismatches = list(shape.mismatches(fields, rules.types)) if rules.types and fields.value is not None else []
    if mismatches and all(mismatch.kind == "unsure" for mismatch in mismatches):
        return _costing("unknown", [invalid_field(mismatches[0])], fields)
    if mismatches := [mismatch for mismatch in mismatches if mismatch.kind != "unsure"]:
        return _costing(mismatches[0].cost or rules.mismatch, list(map(invalid_field, mismatches)), fields)
    hook_fault = worst(_hook_faults(fields, rules.hooks)) if rules.hooks else None
    if hook_fault and hook_fault.cost >= Cost.FILE:
        return _costing("file", [hook_fault.cause("")], fields)
    if values.get(rules.off_key) is True:
        return Judgement(Status(State.UNSEEN, Cause(Why.TURNED_OFF, f"`{rules.off_key}`")), fields)
    if values.get(rules.on_key) is False:
        return Judgement(Status(State.UNSEEN, Cause(Why.TURNED_OFF, f"`{rules.on_key}`")), fields)
    if rules.off_when_all and all(_is_same(values.get(key), value) for key, value in rules.off_when_all):
        switches = " with ".join(f"`{key}`" for key, _ in rules.off_when_all)
        return Judgement(Status(State.UNSEEN, Cause(Why.TURNED_OFF, switches)), fields)
    deciding = next((key for key, _ in rules.manual_when if key in values), None) if rules.manual_when else None
    if deciding and any(key == deciding and _is_same(values[key], value) for key, value in rules.manual_when):
        return Judgement(Status(State.MANUAL, Cause(Why.MANUAL_ONLY)), fields)
    causes = [reading.cut] if reading.cut else _missing(reading, rules.expected, rules) or _too_long(fields, rules)
    if hook_fault and hook_fault.cost >= Cost.ENTRY:
        causes.append(hook_fault.cause(""))
    judgement = _costing("frontmatter" if causes else "nothing", causes, fields)
    return judgement._replace(hooks=rules.hooks) if "hooks" in values else judgement


def _is_same(value: object, other: object) -> bool:
    return type(value) is type(other) and value == other  # in Python, 1 equals True


def _short_body(document: Document, rules: Frontmatter, reading: Reading) -> Cause | None:
    least = rules.least_body_characters
    if not least or (reading.fault and document.data.strip()):
        return None
    length = len(document.data[document.body_start :].decode().strip())
    if length >= least or (document.data.strip() and not document.frontmatter):
        return None
    problem = f"the body has {length} characters, but the minimum is {least}" if length else "the body is empty"
    line = len(document.frontmatter.lines) + 2 if document.frontmatter else 1
    return Cause(Why.INVALID_FIELD, "", line, problem, "body", "write the instructions below the frontmatter")


def _hook_faults(fields: Node, rules: Hooks) -> list[Fault]:
    if not fields.has("hooks") and rules.guards.isdisjoint(fields.value or ()):
        return []
    from steergate.loading.wiring import hooks

    return hooks.judge_container(rules, fields).faults


def is_true(field: Node, dialect: Dialect) -> bool:
    return field.value is True or (dialect.loose_flags and str(field.value).lower() in ("true", "yes", "on", "1"))


def _too_long(fields: Node, rules: Frontmatter) -> list[Cause]:
    limit = rules.description_characters
    if limit is None:
        return []
    description = fields["description"]
    parts = filter(None, (description.text.strip(), fields[rules.more_description].text))
    if len(" - ".join(parts)) <= limit:
        return []
    return [Cause(Why.CUT_VALUE, "", description.line, f"is cut at {limit:,} characters", "description")]


def invalid_field(mismatch: shape.Mismatch) -> Cause:
    return Cause(
        Why.INVALID_FIELD,
        "",
        mismatch.node.line,
        mismatch.problem,
        mismatch.node.label,
        remedy_for(mismatch),
        mismatch.kind,
    )


def _missing(reading: Reading, keys: tuple[str, ...], rules: Frontmatter) -> list[Cause]:
    fields = reading.fields
    blank = keys and [key for key in keys if not is_text(fields[key], coerces=rules.coerces)]
    if not blank:
        return []
    missing = [key for key in blank if not (rules.blank_passes and isinstance(fields[key].value, str))]
    if reading.cut and not set(missing).isdisjoint(reading.cut.key.split(", ")):
        return [reading.cut]
    return [Cause(Why.MISSING_FIELD, line=field_line(fields[key]), detail=key, key=key) for key in missing]


def _costing(loss: Loss, causes: list[Cause], fields: Node) -> Judgement:
    if loss == "nothing":
        return Judgement(LOADS, fields)
    return Judgement(Status(_STATES[loss], causes[0]), fields, loss == "start", tuple(causes[1:]))


def stripped_start(document: Document) -> str:
    """What a runtime that strips an instruction file's frontmatter removes: all up to the next three hyphens."""
    found = re.match(r"(?s)---[ \t]*\n(.*?)---", document.text) if document.data.startswith(b"---") else None
    return found[1] if found else ""


def is_text(field: Node, *, coerces: bool = False) -> bool:
    return bool(field.text.strip()) or (coerces and isinstance(field.value, int | float))


def field_line(field: Node) -> int:
    return field.line if field.present else 1
