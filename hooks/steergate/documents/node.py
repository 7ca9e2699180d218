"""A value from YAML or JSON that knows its line."""

from collections.abc import Callable, Iterator
from typing import Any

Trail = tuple[str | int, ...]


class Malformed(Exception):
    """Text that does not parse. `kind` is syntax, duplicate or limit."""

    def __init__(self, reason: str, line: int | None, kind: str = "syntax", start: int | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.line = line
        self.kind = kind
        self.start = start or line  # where the construct that failed begins


class Overwritten(dict[str, Any]):
    """A JSON object in which keys appear twice. The last value counts."""

    def __init__(self, mapping: dict[str, Any], lost: list[str]) -> None:
        super().__init__(mapping)
        self.lost = lost  # the keys whose earlier value differs


class Node:
    """A cursor on plain Python data. A key that is not there gives a node that is not `present`."""

    __slots__ = ("_locate", "present", "trail", "value")

    def __init__(self, value: Any, locate: Callable[[Trail], int | None], trail: Trail = (), present: bool = True):
        self.value = value
        self.trail = trail
        self.present = present
        self._locate = locate

    def __getitem__(self, key: str) -> "Node":
        present = isinstance(self.value, dict) and key in self.value
        return Node(self.value[key] if present else None, self._locate, (*self.trail, key), present)

    def has(self, key: str) -> bool:
        return isinstance(self.value, dict) and key in self.value

    def with_value(self, value: Any) -> "Node":
        return Node(value, self._locate, self.trail, self.present)

    def at(self, dotted: str) -> "Node":
        """The node at `a.b.c`, unless one key is spelled so."""
        head, _, rest = dotted.partition(".")
        return self[dotted] if not rest or self.has(dotted) else self[head].at(rest)

    @property
    def line(self) -> int:
        """The line of its key or list item; for an absent node, that of the nearest one above it."""
        lines = (self._locate(self.trail[:length]) for length in range(len(self.trail), -1, -1))
        return next((line for line in lines if line), 1)

    @property
    def label(self) -> str:
        return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.trail).removeprefix(".")

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    def items(self) -> "Iterator[tuple[str, Node]]":
        for key in self.value if isinstance(self.value, dict) else ():
            yield key, self[key]

    def elements(self) -> "list[Node]":
        values = self.value if isinstance(self.value, list) else ()
        return [Node(value, self._locate, (*self.trail, index)) for index, value in enumerate(values)]

    def strings(self) -> "list[Node]":
        """Itself if it is a string, else the strings in its list."""
        return [node for node in (self, *self.elements()) if isinstance(node.value, str)]

    def overwritten(self) -> "Iterator[Node]":
        """Each member whose key appears earlier in the same object, with another value."""
        if isinstance(self.value, Overwritten):
            yield from (self[key] for key in self.value.lost)
        members = self.value.items() if isinstance(self.value, dict) else ()
        for step, value in enumerate(self.value) if isinstance(self.value, list) else members:
            if isinstance(value, dict | list):
                yield from Node(value, self._locate, (*self.trail, step)).overwritten()

    def leaves(self) -> "Iterator[Node]":
        if isinstance(self.value, str):
            yield self
        for child in (*self.elements(), *(node for _, node in self.items())):
            yield from child.leaves()


ABSENT = Node(None, lambda _: None, present=False)

_TYPE_NAMES = {
    dict: "object",
    Overwritten: "object",
    list: "array",
    str: "string",
    bool: "boolean",
    int: "integer",
    float: "number",
    type(None): "null",
}
_SPOKEN = {"object": "a mapping", "array": "a list", "integer": "a whole number", "null": "empty"}


def type_name(value: object) -> str:
    """JSON Schema's name for the value's type."""
    return _TYPE_NAMES[type(value)]


def spoken(name: str) -> str:
    return _SPOKEN.get(name, f"a {name}")
