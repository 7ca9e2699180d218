"""mypy takes `Record` for `typing.NamedTuple`, so the two must behave alike."""

import pickle
from typing import NamedTuple

import pytest

from steergate.record import Record


class Ours(Record):
    path: str
    line: int = 1
    values: tuple[str, ...] = ()


class OursOftenMade(Record):
    path: str
    line: int = 1
    values: tuple[str, ...] = ()


class Theirs(NamedTuple):
    path: str
    line: int = 1
    values: tuple[str, ...] = ()


@pytest.fixture(autouse=True, scope="module")
def made_often():
    for _ in range(100):
        OursOftenMade("a")
    assert "__new__" in vars(OursOftenMade)


@pytest.mark.parametrize(
    "use",
    [
        lambda kind: kind("a"),
        lambda kind: kind("a", 2, ("b",)),
        lambda kind: kind(values=("b",), path="a"),
        lambda kind: kind("a", line=2).line,
        lambda kind: kind("a")._replace(values=("b",), path="c"),
        lambda kind: list(kind("a")._asdict().items()),
        lambda kind: kind._make(iter(["a", 2, ()])).line,
        lambda kind: (kind._fields, kind._field_defaults, kind.__match_args__),
        lambda kind: hash(kind("a")),
        lambda kind: repr(kind("a")).removeprefix(kind.__name__),
        lambda kind: pickle.loads(pickle.dumps(kind("a", 2))).line,
    ],
)
def test_a_record_gives_what_a_named_tuple_gives(use):
    assert use(Ours) == use(OursOftenMade) == use(Theirs)


@pytest.mark.parametrize("kind", [Ours, OursOftenMade, Theirs])
@pytest.mark.parametrize(
    "misuse",
    [
        lambda kind: kind(),
        lambda kind: kind("a", 2, (), 4),
        lambda kind: kind("a", column=2),
        lambda kind: kind("a")._replace(column=2),
        lambda kind: setattr(kind("a"), "line", 2),
    ],
)
def test_a_record_refuses_what_a_named_tuple_refuses(kind, misuse):
    with pytest.raises((TypeError, ValueError, AttributeError)):
        misuse(kind)
