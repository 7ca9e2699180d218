"""YAML in the plain forms that most skills use: texts, lists and keys, without escapes, anchors or braces.

It is read here because importing PyYAML takes a sixth of a hook's run. Anything else goes to yaml_text.py, and
tests/test_properties.py compares the two.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from steergate.documents.node import Node, Trail

_WORDS: dict[str, object] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_INTEGER = r"[-+]?[0-9]{1,100}"
_FLOAT = r"[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)(?:[eE][-+]?[0-9]+)?"
_KEY_LINE = re.compile(r"([a-z][\w-]{0,80}):(?: (.+))?")
_SCALAR = re.compile(r"""((?:[\w<(/$]|[^ -~]).*)|"([^"]*)"|'((?:[^']++|'')*+)'""")
_IN_BRACKETS = r"""\w[\w./*()-]*+(?: [\w./*()-]++)*+|"[^"]*+"|'[^']*+'"""
_BLOCKS = ("|", "|-", ">", ">-")
_DEEPEST = 5
_MOST_CHARACTERS = 20_000  # far below every limit on YAML
_Numbers = dict[Trail, int]  # the line of each key and item


class _NotPlain(Exception):
    pass


def unquoted_value(text: str) -> object:
    """By the rules of YAML 1.2."""
    if text in _WORDS:
        return _WORDS[text]
    if text[0] in "0123456789+-.":
        if re.fullmatch(_INTEGER, text):
            return int(text)
        if re.fullmatch(_FLOAT, text):
            return float(text)
    return text


def parse(lines: list[str], first_line: int) -> Node | None:
    """None unless every line is that simple."""
    if sum(map(len, lines)) > _MOST_CHARACTERS:
        return None
    if not all(line.isprintable() and "\\" not in line and not line.endswith(" ") for line in lines):
        return None
    numbers: _Numbers = {(): first_line}
    try:
        return Node(_mapping(lines, first_line, (), numbers) if any(lines) else None, numbers.get)
    except _NotPlain:
        return None


def _value(lines: list[str], first_line: int, trail: Trail, numbers: _Numbers) -> object:
    """The lines are without their common indent."""
    if len(trail) > _DEEPEST or not lines:
        raise _NotPlain
    if lines[0].startswith("- "):
        return _list(lines, first_line, trail, numbers)
    if _KEY_LINE.fullmatch(lines[0]):
        return _mapping(lines, first_line, trail, numbers)
    return _inline(lines, first_line, trail, numbers)


def _entries(lines: list[str], continuing: tuple[str, ...]) -> Iterator[tuple[int, str, list[str]]]:
    """Each entry's index and first line, and the lines below it without blank ones at the end."""
    starts = [index for index, line in enumerate(lines) if not index or (line and not line.startswith(continuing))]
    for start, end in pairwise([*starts, len(lines)]):
        below = lines[start + 1 : end]
        while below and not below[-1]:
            below.pop()
        yield start, lines[start], below


def _mapping(lines: list[str], first_line: int, trail: Trail, numbers: _Numbers) -> dict[str, object]:
    values: dict[str, object] = {}
    for start, line, below in _entries(lines, (" ", "- ")):
        if values and line.startswith("#") and not below:
            continue
        found = _KEY_LINE.fullmatch(line)
        if found is None or found[1] in values:
            raise _NotPlain
        key, written = found.groups()
        place = (*trail, key)
        number = numbers[place] = first_line + start
        if written or not (below and below[0].startswith("- ")):  # only a list may have its key's own indent
            below = _unindented(below)
        if written in _BLOCKS:
            values[key] = _block(written, below)
        elif written:
            values[key] = _inline([written, *below], number, place, numbers)
        else:
            values[key] = _value(below, number + 1, place, numbers)
    return values


def _list(lines: list[str], first_line: int, trail: Trail, numbers: _Numbers) -> list[object]:
    items: list[object] = []
    for start, line, below in _entries(lines, (" ",)):
        if not line.startswith("- "):
            raise _NotPlain
        place = (*trail, len(items))
        numbers[place] = first_line + start
        items.append(_value(_unindented([f" {line[1:]}", *below]), first_line + start, place, numbers))
    return items


def _unindented(lines: list[str]) -> list[str]:
    """The first line must be indented, and no other line less than it."""
    if not lines:
        return lines
    indent = lines[0].removesuffix(lines[0].lstrip(" "))
    if not indent or not all(line.startswith(indent) for line in lines if line):
        raise _NotPlain
    return [line[len(indent) :] for line in lines]


def _block(header: str, lines: list[str]) -> str:
    text = "\n".join(lines)
    if not text or (header[0] == ">" and ("\n " in text or "\n\n\n" in text)):
        raise _NotPlain
    if header[0] == ">":
        text = "\n".join(paragraph.replace("\n", " ") for paragraph in text.split("\n\n"))
    return text if header.endswith("-") else f"{text}\n"


def _inline(lines: list[str], first_line: int, trail: Trail, numbers: _Numbers) -> object:
    """A text that may go on over several lines, or a list in brackets."""
    if not all(lines):
        raise _NotPlain
    if not lines[0].startswith("["):
        return _scalar(" ".join([line.lstrip(" ") for line in lines]))
    written = [item for line in lines for item in re.findall(_IN_BRACKETS, line)]
    if lines == [f"[{', '.join(written)}]"]:
        numbers.update({(*trail, index): first_line for index in range(len(written))})
    elif lines == ["[", *(f"  {item}," for item in written), "]"]:  # as Prettier wraps one
        numbers.update({(*trail, index): first_line + 1 + index for index in range(len(written))})
    else:
        raise _NotPlain
    return list(map(_scalar, written))


def _scalar(written: str) -> object:
    found = _SCALAR.fullmatch(written)
    if found is None:
        raise _NotPlain
    unquoted, in_double_quotes, in_single_quotes = found.groups()
    if not unquoted:
        return in_double_quotes or (in_single_quotes or "").replace("''", "'")
    if ": " in unquoted or " #" in unquoted or unquoted.endswith(":"):
        raise _NotPlain
    return unquoted_value(unquoted)
