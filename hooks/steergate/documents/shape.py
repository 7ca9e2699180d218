"""Validate data against a small subset of JSON Schema, with a line for each mismatch.

The subset: type, enum, minimum, maximum, maxLength, pattern, items, properties, propertyNames, required,
dependentRequired and additionalProperties. Nine more are our own. `onlyFalse` rejects true. `refused` rejects a key
with any value. `unsure` is a regex for the values, as Python prints them, of which nothing is known. `cost` is handed
on to every mismatch in or below it. `requiredBy` is a key, and for each of its values the other keys that are then
required. `requiredUnless` is a key which, if it is true, lifts `dependentRequired`, and `exemptWhen` one which lifts
every rule. `excludes` maps a key to one that may not be beside it. `wholeFloats` takes 5.0 for 5, as JavaScript does.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from steergate.documents.node import Node, spoken, type_name

Schema = dict[str, Any]
_LONGEST_SEARCH = 2000

TEXT: Schema = {"type": "string"}
FLAG: Schema = {"type": "boolean"}
NUMBER: Schema = {"type": "number"}
MAPPING: Schema = {"type": "object"}


def list_of(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def one_or_more(item: Schema) -> Schema:
    """One string, or a list of them."""
    return {**item, "type": ["string", "array"], "items": item}


def map_of(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def record(properties: dict[str, Schema], *required: str, closed: bool = False) -> Schema:
    schema: Schema = {"type": "object", "properties": properties}
    if required:
        schema["required"] = list(required)
    if closed:
        schema["additionalProperties"] = False
    return schema


class Mismatch(NamedTuple):
    node: Node
    kind: str  # type, value, missing, unknown or unsure
    problem: str
    choices: tuple[str, ...] = ()
    cost: Any = None
    remedy: str = ""


def mismatches(node: Node, schema: Schema) -> Iterator[Mismatch]:
    found = _mismatches(node, schema)
    if "cost" not in schema:
        return found
    return (it._replace(cost=schema["cost"]) if it.cost is None else it for it in found)


def _mismatches(node: Node, schema: Schema) -> Iterator[Mismatch]:
    if "refused" in schema:
        yield Mismatch(node, "unknown", f"{_called(node)} does not belong here", remedy=schema["refused"])
        return
    value = node.value
    actual = type_name(value)
    wanted = schema.get("type", actual)
    if actual != wanted and not (actual == "number" and "wholeFloats" in schema and value.is_integer()):
        allowed = [wanted] if isinstance(wanted, str) else wanted
        if actual not in allowed and not (actual == "integer" and "number" in allowed):
            choices = " or ".join(spoken(name) for name in allowed if name != "null")
            yield Mismatch(
                node,
                "type",
                f"{_called(node)} is {spoken(actual)}, not {choices}",
                remedy=f"make {_called(node)} {choices}",
            )
            return
    if "unsure" in schema and re.search(schema["unsure"], str(value)[:_LONGEST_SEARCH]):
        yield Mismatch(node, "unsure", f"the effect of this value of {_called(node)} is not modelled")
    if actual == "object":
        yield from _members(node, schema)
    elif actual == "array":
        if "items" in schema:
            for element in node.elements():
                yield from mismatches(element, schema["items"])
    elif "enum" in schema and _is_outside(value, schema["enum"], is_only_type=isinstance(wanted, str)):
        names = tuple(choice for choice in schema["enum"] if isinstance(choice, str))
        yield Mismatch(node, "value", f"{_called(node)} is `{value}`, not one of {', '.join(names)}", names)
    elif actual == "string" and "pattern" in schema and not re.search(schema["pattern"], value):
        shown = value or '""'
        yield Mismatch(node, "value", f"{_called(node)} is `{shown}`, but {schema['description']}")
    elif actual == "string" and len(value) > schema.get("maxLength", len(value)):
        problem = f"{_called(node)} has {len(value):,} characters, but the limit is {schema['maxLength']:,}"
        yield Mismatch(node, "value", problem, remedy=f"shorten {_called(node)}")
    elif actual in ("integer", "number") and value < schema.get("minimum", value):
        reason = schema.get("description", f"the minimum is {schema['minimum']}")
        yield Mismatch(node, "value", f"{_called(node)} is {value}, but {reason}")
    elif actual == "boolean" and value and schema.get("onlyFalse"):
        yield Mismatch(node, "value", f"{_called(node)} may be false, but not true")
    elif actual in ("integer", "number") and value > schema.get("maximum", value):
        yield Mismatch(node, "value", f"{_called(node)} is {value}, but the maximum is {schema['maximum']}")


def _is_outside(value: object, choices: list[object], *, is_only_type: bool) -> bool:
    """Where several types are allowed, the choices bind only values of their own types."""
    return value not in choices and (is_only_type or type(value) in map(type, choices))


def _called(node: Node) -> str:
    return f"`{node.label}`" if node.trail else "the top level"


def _members(node: Node, schema: Schema) -> Iterator[Mismatch]:
    if "exemptWhen" in schema and node[schema["exemptWhen"]].value is True:
        return
    known, names = schema.get("properties", {}), schema.get("propertyNames")
    for key in node.value:
        member = known.get(key, schema.get("additionalProperties"))
        if names and not re.search(names["pattern"], str(key)):
            yield Mismatch(
                node[key],
                "value",
                f"{_called(node)} has the key `{key}`, but {names['description']}",
                remedy="rename the key",
            )
        elif member is False:
            yield Mismatch(node[key], "unknown", f"unknown key `{key}`", tuple(known))
        elif member and not (member is TEXT and isinstance(node.value[key], str)):  # by far the commonest case
            yield from mismatches(node[key], member)
    for key, other in schema.get("excludes", {}).items():
        if key in node.value and other in node.value:
            yield Mismatch(node[other], "value", f"{_called(node)} has both `{key}` and `{other}`", remedy="remove one")
    required = schema.get("required", [])
    if "requiredUnless" not in schema or node[schema["requiredUnless"]].value is not True:
        required = [*required, *(it for key, it in schema.get("dependentRequired", {}).items() if key in node.value)]
    if "requiredBy" in schema:
        deciding, needed = schema["requiredBy"]
        required = [*required, *needed.get(node[deciding].text, "").split()]
    for key in required:
        if key not in node.value:
            yield Mismatch(node[key], "missing", f"`{node[key].label}` is missing")
