"""What is wrong in a settings file or a manifest, and what that costs."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from steergate.documents import shape
from steergate.documents.document import Document
from steergate.documents.node import ABSENT, Malformed, Node
from steergate.loading.causes import LOADS, Cause, State, Status, Why
from steergate.runtimes.spec.wiring import Cost, Syntax


class Flaw(Enum):
    SYNTAX = auto()
    LIMIT = auto()  # steergate's own
    MISSING_KEY = auto()
    WRONG_TYPE = auto()
    INVALID_VALUE = auto()
    UNKNOWN_KEY = auto()
    HOOK = auto()
    MATCHER = auto()
    EVENT = auto()
    SERVER = auto()
    PERMISSION = auto()
    REFUSED_PATH = auto()
    MISSING_PATH = auto()
    DUPLICATE = auto()
    REPEATED_KEY = auto()
    LINK = auto()


class Fault(NamedTuple):
    flaw: Flaw
    node: Node
    problem: str
    remedy: str
    cost: Cost
    noun: str = "value"  # what an ENTRY or a SECTION is of
    subject: str | None = None  # for baselines, where the node's keys do not identify the fault
    written: str = ""  # a path at fault, as it is written
    base: str = ""  # the folder from which that starts
    related: tuple[str, ...] = ()

    def cause(self, path: str) -> Cause:
        return Cause(Why.INVALID_FIELD, path, self.node.line, self.problem, self.node.label, self.remedy)


_FLAWS = {
    "missing": Flaw.MISSING_KEY,
    "type": Flaw.WRONG_TYPE,
    "value": Flaw.INVALID_VALUE,
    "unknown": Flaw.UNKNOWN_KEY,
}


def remedy_for(mismatch: shape.Mismatch) -> str:
    key = f"`{mismatch.node.label}`"
    if mismatch.remedy:
        return mismatch.remedy
    if mismatch.kind == "value":
        return f"set {key} to one of those" if mismatch.choices else f"change the value of {key}"
    return f"add {key}" if mismatch.kind == "missing" else f"remove {key}"


def mismatches(
    node: Node, schema: shape.Schema, cost: Cost, noun: str = "value", flaw: Flaw | None = None
) -> Iterator[Fault]:
    for found in shape.mismatches(node, schema):
        if found.kind == "unsure":
            yield Fault(Flaw.INVALID_VALUE, found.node, found.problem, "", Cost.UNKNOWN, noun)
            continue
        yield Fault(flaw or _FLAWS[found.kind], found.node, found.problem, remedy_for(found), found.cost or cost, noun)


def worst(faults: Iterable[Fault]) -> Fault | None:
    return max(faults, key=lambda fault: fault.cost, default=None)


def status(path: str, fault: Fault | None, at_least: Cost, sound: Status = LOADS) -> Status:
    """Of a thing that a fault of cost `at_least` takes away."""
    if fault and fault.cost >= at_least:
        return Status(State.DROPPED, fault.cause(path))
    return Status(State.UNKNOWN, fault.cause(path)) if fault and fault.cost is Cost.UNKNOWN else sound


def at_line(line: int | None) -> Node:
    return Node(None, lambda _: line, present=False)


def repeated_keys(root: Node, syntax: Syntax, cost: Cost) -> Iterator[Fault]:
    """`cost` is that of a file that does not parse."""
    for node in root.overwritten():
        if str(node.trail[-1])[:1].isalpha():  # "//" and "_comment" are comments
            is_refused = not syntax.repeated_keys and len(node.trail) <= 2
            problem, remedy = f"`{node.label}` appears twice", "merge the two"
            yield Fault(Flaw.REPEATED_KEY, node, problem, remedy, cost if is_refused else Cost.VALUE)


def parse(document: Document, syntax: Syntax, cost: Cost) -> tuple[Node, Fault | None]:
    """A JSON or TOML file's top level, which must be a mapping."""
    if syntax.empty and not document.data:
        return Node({}, lambda _: 1), None
    if document.path.endswith(".toml"):
        language, root = "TOML", document.toml_1_1
    else:
        language, root = "JSON", document.json(comments=syntax.comments, trailing_commas=syntax.trailing_commas)
    if isinstance(root, Malformed) and root.kind == "limit":
        return ABSENT, Fault(Flaw.LIMIT, at_line(root.line), root.reason, "simplify the file", Cost.UNKNOWN)
    if isinstance(root, Malformed) and not document.data.strip():
        return ABSENT, Fault(Flaw.SYNTAX, at_line(1), "the file is empty", "fill the file, or delete it", cost)
    if isinstance(root, Malformed):
        problem, remedy = (
            f"the file is not valid {language} ({root.reason})",
            "correct this line, or the end of the one before",
        )
        return ABSENT, Fault(Flaw.SYNTAX, at_line(root.line), problem, remedy, cost)
    if not isinstance(root.value, dict):
        return ABSENT, next(mismatches(root, shape.MAPPING, cost))
    if document.has_bom and not syntax.bom:
        problem, remedy = "the file starts with a byte order mark (BOM)", "save the file as UTF-8 without a BOM"
        return root, Fault(Flaw.SYNTAX, at_line(1), problem, remedy, cost)
    return root, None
