"""The types of settings. A gate's settings are a record, from which config/ derives the JSON Schema.

A field is `Annotated[TYPE, "its description"]`, and its key is its name with hyphens. `tuple[str, ...]` takes one
string or a list of them, `list[...]` takes only a list, and a field without a default is required.
"""

from typing import Annotated


class Keywords:
    """JSON Schema keywords that a Python type cannot express."""

    def __init__(self, **keywords: object) -> None:
        self.keywords = keywords


class Needs:
    """The setting does nothing without one of these keys beside it, so the configuration is refused."""

    def __init__(self, *keys: str) -> None:
        self.keys = keys


# `format` decides how a variable's value is escaped in the string.
Path = Annotated[str, Keywords(format="path")]
Glob = Annotated[str, Keywords(format="glob")]
Regex = Annotated[str, Keywords(format="regex")]
Paths = tuple[Path, ...]
Patterns = tuple[Glob, ...]
Regexes = tuple[Regex, ...]
Texts = tuple[str, ...]
Values = tuple[str | float | bool, ...]
Count = Annotated[int, Keywords(minimum=0)]
Positive = Annotated[int, Keywords(minimum=1)]
