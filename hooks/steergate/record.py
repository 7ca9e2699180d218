"""`Record` is `typing.NamedTuple`, but ten times quicker to define.

A run defines about a hundred records and makes few instances of most. `NamedTuple` compiles a constructor for each,
which took an eighth of a hook's time. A `Record` gets that constructor only once it has been made many times.
"""

from typing import TYPE_CHECKING

__all__ = ["Record"]
_REQUIRED = object()
_MANY = 50

if TYPE_CHECKING:
    from typing import NamedTuple as Record
else:
    from collections import _tuplegetter, namedtuple  # `_tuplegetter` is how a named tuple reads a field
    from itertools import count

    class Record(tuple):
        def __init_subclass__(cls) -> None:
            written = vars(cls)
            cls._fields = cls.__match_args__ = tuple(cls.__annotations__)
            cls._field_defaults = {name: written[name] for name in cls._fields if name in written}
            cls._made = count()
            cls._blank = dict.fromkeys(cls._fields, _REQUIRED) | cls._field_defaults
            for index, name in enumerate(cls._fields):
                setattr(cls, name, _tuplegetter(index, None))

        def __new__(cls, /, *values: object, **named: object) -> "Record":
            if next(cls._made) == _MANY:
                cls.__new__ = namedtuple(cls.__name__, cls._fields, defaults=cls._field_defaults.values()).__new__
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
            replaced = tuple.__new__(type(self), map(changes.pop, self._fields, self))
            if changes:
                raise TypeError(f"{type(self).__name__} has no field {', '.join(changes)}")
            return replaced

        def __getnewargs__(self) -> tuple[object, ...]:
            return tuple(self)

        def __repr__(self) -> str:
            return f"{type(self).__name__}({', '.join(f'{name}={it!r}' for name, it in self._asdict().items())})"
