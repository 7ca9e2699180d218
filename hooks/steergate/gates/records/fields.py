"""A record's fields, against the configured rules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Annotated, Literal, NamedTuple

from steergate.documents import fields as reading
from steergate.documents.document import Document
from steergate.documents.node import Malformed, Node, spoken, type_name
from steergate.findings.finding import Finding
from steergate.findings.rule import CONFIGURED, Example, Rule
from steergate.findings.wording import listed
from steergate.repo import paths
from steergate.toolkit.settings import Regex, Values

UNPARSED = Rule(
    "records/unparsed",
    "error",
    what="A record's frontmatter, JSON or table of fields cannot be read.",
    why="None of its fields can be checked, or used by an agent.",
    source=CONFIGURED,
    example=Example(
        given={".steergate.yaml": "records: {paths: [plan.md], require: [status]}\n"},
        before={"plan.md": "# Plan\n"},
        after={"plan.md": "---\nstatus: open\n---\n"},
    ),
)
MISSING_FIELD = Rule(
    "records/missing-field",
    "error",
    what="A required field is missing or empty.",
    why="Tools and agents that select records by that field miss this one.",
    source=CONFIGURED,
    example=Example(
        given={".steergate.yaml": "records: {paths: [plan.md], require: [status]}\n"},
        before={"plan.md": "---\ntitle: Plan\n---\n"},
        after={"plan.md": "---\nstatus: open\n---\n"},
    ),
)
INVALID_FIELD = Rule(
    "records/invalid-field",
    "error",
    what="A field has the wrong type, or a value that is not allowed.",
    why="Tools and agents that select records by that value miss this one.",
    source=CONFIGURED,
    example=Example(
        given={".steergate.yaml": "records: {paths: [plan.md], fields: {status: {enum: [open, done]}}}\n"},
        before={"plan.md": "---\nstatus: started\n---\n"},
        after={"plan.md": "---\nstatus: open\n---\n"},
    ),
)
FORBIDDEN_FIELD = Rule(
    "records/forbidden-field",
    "error",
    what="A record has a field that is forbidden there.",
    why="It is left over from another kind of record, or an older one.",
    source=CONFIGURED,
    example=Example(
        given={".steergate.yaml": "records: {paths: [plan.md], fields: {title: {forbidden: true}}}\n"},
        before={"plan.md": "---\ntitle: Plan\n---\n"},
        after={"plan.md": "---\nstatus: open\n---\n"},
    ),
)

_TYPES = {
    "text": ("string",),
    "number": ("integer", "number"),
    "list": ("array",),
    "mapping": ("object",),
    "boolean": ("boolean",),
}
_ADD_TABLE = "put a table of fields, with names in its first column, before the first `##` heading"
_ADD_FRONTMATTER = "start the file with its fields between two `---` lines"


class Field(NamedTuple):
    required: Annotated[bool, "The field must be there."] = False
    required_if: Annotated[Mapping[str, Values] | None, "It must be there when other fields have these values."] = None
    forbidden: Annotated[bool, "The field must not be there."] = False
    type: Annotated[Literal["text", "number", "boolean", "list", "mapping", "date"] | None, "Its type."] = None
    enum: Annotated[Values | None, "The values that it may have."] = None
    pattern: Annotated[Regex | None, "What its value must match."] = None
    equals: Annotated[Literal["folder", "stem"] | None, "It must be the name of the folder, or of the file."] = None


class Schema(NamedTuple):
    source: str | None = None  # by default, JSON for a .json file and frontmatter for any other
    where: Mapping[str, Values] = {}
    require: Sequence[str] = ()
    require_any: Sequence[Sequence[str]] = ()
    fields: Mapping[str, Field] = {}


def check(document: Document, schema: Schema) -> Iterator[Finding]:
    source = schema.source or reading.usual_source(document)
    root = reading.read(document, source)
    if isinstance(root, Malformed):
        if _seems_a_record(document, schema.where):
            how_to_add = _ADD_TABLE if source == "table" else _ADD_FRONTMATTER
            hint = how_to_add if root.kind == reading.ABSENT else "correct the syntax"
            yield UNPARSED.at(document.path, root.line, root.reason, hint)
    elif _matches(root, schema.where):
        yield from _Record(document.path, root, source).check(schema)


def _seems_a_record(document: Document, where: Mapping[str, Values]) -> bool:
    """A file whose fields do not parse still counts if its text has the values under `where`."""
    if where and document.data.lstrip()[:1] not in (b"-", b"+", b"{"):
        return False
    for key, values in where.items():
        choices = "|".join(re.escape(_spelled(value)) for value in values)
        if not re.search(rf"(?m)^\W*{re.escape(key)}\W+(?:{choices})\W*$", document.text):
            return False
    return True


def _spelled(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _is_among(value: object, choices: Values) -> bool:
    return _spelled(value) in map(_spelled, choices)


def _matches(root: Node, conditions: Mapping[str, Values]) -> bool:
    return all(root.at(key).present and _is_among(root.at(key).value, values) for key, values in conditions.items())


def _is_date(value: object) -> bool:
    try:
        return bool(re.match(r"\d{4}-\d\d-\d\d", str(value)) and datetime.fromisoformat(str(value)))
    except ValueError:
        return False


class _Record(NamedTuple):
    path: str
    root: Node
    source: str

    def check(self, schema: Schema) -> Iterator[Finding]:
        for key, rules in schema.fields.items():
            yield from self._field(key, rules)
        for key, condition in self._required(schema).items():
            if self._lacks(key):
                yield self._missing(key, condition, schema.fields.get(key, Field()))
        if schema.require_any and all(any(map(self._lacks, keys)) for keys in schema.require_any):
            wanted = ", or ".join(listed(f"`{key}`" for key in keys) for keys in schema.require_any)
            yield MISSING_FIELD.at(self.path, 1, f"this record needs {wanted}", "add one of these sets", subject=wanted)

    def _lacks(self, key: str) -> bool:
        node = self.root.at(key)
        if not node.present or self.source == "table":
            return not node.present
        return node.value is None or (isinstance(node.value, str) and not node.value.strip())

    def _required(self, schema: Schema) -> dict[str, str]:
        """Each required field, with the words for the condition that requires it."""
        required = dict.fromkeys(schema.require, "")
        for key, rules in schema.fields.items():
            if rules.required:
                required[key] = ""
            elif rules.required_if is not None and _matches(self.root, rules.required_if):
                facts = [f"`{other}` is {_spelled(self.root.at(other).value)}" for other in rules.required_if]
                required[key] = f" when {listed(facts)}" if facts else ""
        return required

    def _missing(self, key: str, condition: str, rules: Field) -> Finding:
        node = self.root.at(key)
        line = node.line if node.present or self.source in ("json", "table") else 1
        message = f"the field `{key}` is required{condition}, but is {'empty' if node.present else 'missing'}"
        hint = f"set `{key}` to {_either(rules.enum)}" if rules.enum else f"give `{key}` a value"
        return MISSING_FIELD.at(self.path, line, message, hint, subject=key)

    def _field(self, key: str, rules: Field) -> Iterator[Finding]:
        node = self.root.at(key)
        if rules.forbidden and node.present:
            message = f"the field `{key}` is not allowed here"
            yield FORBIDDEN_FIELD.at(self.path, node.line, message, f"remove `{key}`", subject=key)
        elif not self._lacks(key) and (fault := next(self._faults(node.value, rules), None)):
            problem, wanted = fault
            hint = f"set `{key}` to {wanted}"
            yield INVALID_FIELD.at(self.path, node.line, f"the field `{key}` {problem}", hint, subject=key)

    def _faults(self, value: object, rules: Field) -> Iterator[tuple[str, str]]:
        """What is wrong with a value, and what it should be."""
        if rules.type == "date" and not _is_date(value):
            yield "is not a date", "a date that starts YYYY-MM-DD"
        if rules.type in _TYPES and type_name(value) not in _TYPES[rules.type]:
            wanted = spoken(_TYPES[rules.type][-1])
            yield f"is {spoken(type_name(value))}, not {wanted}", wanted
        for each in value if isinstance(value, list) else [value]:
            shown = spoken(type_name(each)) if isinstance(each, dict | list) else f"`{_spelled(each)}`"
            if rules.enum is not None and not _is_among(each, rules.enum):
                yield f"is {shown}, which is not allowed", _either(rules.enum)
            if rules.pattern is not None and not re.fullmatch(rules.pattern, _spelled(each)):
                yield f"is {shown}, which has the wrong form", f"a value that matches {rules.pattern}"
        if rules.equals:
            noun = "file" if rules.equals == "stem" else "folder"
            name = paths.stem(self.path) if rules.equals == "stem" else paths.name(paths.parent(self.path))
            if _spelled(value) != name:
                yield f"is `{_spelled(value)}`, but the {noun} is named `{name}`", name


def _either(values: Values) -> str:
    *others, last = [_spelled(value) for value in values] or ["nothing"]
    return f"{', '.join(others)} or {last}" if others else last
