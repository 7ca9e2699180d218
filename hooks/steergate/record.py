"""`Record` is `typing.NamedTuple`, but ten times quicker to define.

A run defines about a hundred records and makes few instances of most. `NamedTuple` compiles a constructor for each,
which took an eighth of a hook's time. It is still the better choice for a record that is made by the thousand.
"""

from operator import itemgetter
from typing import TYPE_CHECKING

__all__ = ["Record"]
_REQUIRED = object()

if TYPE_CHECKING:
    from typing import NamedTuple as Record
else:

    class Record(tuple):
        def __init_subclass__(cls) -> None:
            cls._fields = cls.__match_args__ = tuple(cls.__annotations__)
            cls._field_defaults = {name: value for name, value in vars(cls).items() if name in cls.__annotations__}
            cls._blank = dict.fromkeys(cls._fields, _REQUIRED) | cls._field_defaults
            for index, name in enumerate(cls._fields):
                setattr(cls, name, property(itemgetter(index)))

        def __new__(cls, /, *values: object, **named: object) -> "Record":
            if named or len(values) != len(cls._fields):
                values += tuple((cls._blank | named).values())[len(values) :]
                if len(values) != len(cls._fields) or _REQUIRED in values:
                    raise TypeError(f"{cls.__name__} takes {', '.join(cls._fields)}")
            return tuple.__new__(cls, values)

        @classmethod
        def _make(cls, values: object) -> "Record":
            return cls(*values)

        def _asdict(self) -> dict[str, object]:
            return dict(zip(self._fields, self, strict=True))

        def _replace(self, /, **changes: object) -> "Record":
            return type(self)(*map(changes.pop, self._fields, self), **changes)  # what is left is no field

        def __getnewargs__(self) -> tuple[object, ...]:
            return tuple(self)

        def __repr__(self) -> str:
            return f"{type(self).__name__}({', '.join(f'{name}={it!r}' for name, it in self._asdict().items())})"
