"""From a typed record to its schema, and from validated plain data to the record. See toolkit/settings.py."""

from collections.abc import Iterator, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from steergate.documents.shape import Schema
from steergate.toolkit.settings import Keywords, Needs

_SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean"}
Built = TypeVar("Built")


def key_of(field: str) -> str:
    """`max_lines` is written `max-lines`, and `from_` is written `from`."""
    return field.rstrip("_").replace("_", "-")


def _is_record(hint: Any) -> bool:
    return isinstance(hint, type) and hasattr(hint, "_fields")


def _alternatives(hint: Any) -> Iterator[Any]:
    origin = get_origin(hint)
    if origin is Annotated:
        yield from _alternatives(get_args(hint)[0])
    elif origin in (Union, UnionType):
        for member in get_args(hint):
            yield from _alternatives(member)
    else:
        yield hint


def schema_of(hint: Any) -> Schema:
    """Besides JSON Schema's keywords it has `needs`, and a record's class under `record`."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _annotated(schema_of(arguments[0]), arguments[1:])
    if origin in (Union, UnionType):
        return _any_of([schema_of(member) for member in arguments if member is not NoneType])
    if origin is Literal:
        return {"type": "string", "enum": list(arguments)}
    if origin is tuple:
        item = schema_of(arguments[0])
        return _any_of([item, {"type": "array", "items": item}])
    if origin is list:
        return {"type": "array", "items": schema_of(arguments[0])}
    if origin is Mapping:
        return {"type": "object", "additionalProperties": schema_of(arguments[1])}
    return _record_schema(hint) if _is_record(hint) else {"type": _SCALARS[hint]}


def _annotated(schema: Schema, notes: tuple[object, ...]) -> Schema:
    for note in notes:
        if isinstance(note, Keywords):
            schema = {**schema, **note.keywords}
        elif isinstance(note, Needs):
            schema = {**schema, "needs": note.keys}
        else:
            schema = {**schema, "description": note}
    return schema


def _any_of(schemas: list[Schema]) -> Schema:
    """One schema with several types. That is enough, because the alternatives never share a type."""
    merged: Schema = {}
    types: list[str] = []
    for schema in schemas:
        merged |= schema
        types += [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    return {**merged, "type": types if len(types) > 1 else types[0]}


@cache
def _record_schema(record: Any) -> Schema:
    properties = {key_of(field): schema_of(hint) for field, hint in record.__annotations__.items()}
    schema = {"type": "object", "properties": properties, "additionalProperties": False, "record": record}
    required = [key_of(field) for field in record._fields if field not in record._field_defaults]
    return {**schema, "required": required} if required else schema


def build(record: type[Built], values: Mapping[str, Any]) -> Built:
    """Keys that are not fields of the record are left out."""
    hints = record.__annotations__
    fields = {field: _built(hints[field], values[key_of(field)]) for field in hints if key_of(field) in values}
    return record(**fields)


def _built(hint: Any, value: Any) -> Any:
    for choice in _alternatives(hint):
        origin, arguments = get_origin(choice), get_args(choice)
        if isinstance(value, dict) and _is_record(choice):
            return build(choice, value)
        if isinstance(value, dict) and origin is Mapping:
            return {key: _built(arguments[1], item) for key, item in value.items()}
        if isinstance(value, list) and origin in (tuple, list):
            return origin(_built(arguments[0], item) for item in value)
    return value
