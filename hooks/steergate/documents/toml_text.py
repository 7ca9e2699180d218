"""TOML with line numbers for its tables and keys."""

import json
import re
import sys
import tomllib

from steergate.documents.json_text import check_limits
from steergate.documents.node import Malformed, Node, Trail
from steergate.repo.limits import MAX_DEPTH, MAX_TOML_BYTES

_PART = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_KEY = rf"(?:{_PART})(?:\s*\.\s*(?:{_PART}))*+"
_DEEP_KEY = rf"(?m)(?:^|[\[{{,])[ \t]*+(?:(?:{_PART})[ \t]*+\.[ \t]*+){{{MAX_DEPTH}}}"
_LONG_STRING = r"(?s)(\"{3}|'{3}).*?\1"
_STRING = r"""(?s:"{3}(?:\\.|[^\\])*?(?:"{3,5}|\Z)|'{3}.*?(?:'{3,5}|\Z))|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?"""
_TOKEN = rf"""{_STRING}|#[^\n]*|[ \t]+|[^\s{{}},#"']+|[\s\S]"""
_ESCAPE = r"\\(?:x(\w\w)|(e)|.)"


def _lines(text: str) -> dict[Trail, int]:
    lines: dict[Trail, int] = {}
    table: Trail = ()
    items: dict[Trail, int] = {}  # by array of tables, the index of its latest item
    text = re.sub(_LONG_STRING, lambda found: "\n" * found[0].count("\n"), text)
    for number, line in enumerate(text.split("\n"), 1):
        if found := re.match(rf"\s*+(?:\[\[?\s*({_KEY})\s*\]|({_KEY})\s*=)", line):
            parts = tuple(part.strip("\"'") for part in re.findall(_PART, found[1] or found[2]))
            if not found[1]:
                lines.setdefault(table + parts, number)
                continue
            table = ()
            for part in parts[:-1]:
                table = (*table, part, items[*table, part]) if (*table, part) in items else (*table, part)
            table = (*table, parts[-1])
            lines.setdefault(table, number)
            if "[[" in found[0]:
                items[table] = items.get(table, -1) + 1
                table = (*table, items[table])
                lines[table] = number
    for trail, number in list(lines.items()):  # [a.b] is also where `a` begins
        for length in range(1, len(trail)):
            lines.setdefault(trail[:length], number)
    return lines


def as_version_1_0(text: str) -> str:
    """TOML 1.1's inline tables and escapes as tomllib reads them. Each statement starts on the same line as before."""
    pieces: list[str] = []
    open_tables = held_lines = 0
    for token in re.findall(_TOKEN, text):
        if token.startswith('"'):
            token = re.sub(_ESCAPE, _old_escape, token)
        elif token == "{":
            open_tables += 1
        elif open_tables and token == "}":
            open_tables -= 1
            if pieces[-1] == ",":
                pieces.pop()
        elif open_tables and (token.isspace() or token.startswith("#")):
            held_lines += token == "\n"
            if pieces[-1] != ",":
                pieces.append(" ")
            continue
        elif token == "\n":
            token, held_lines = "\n" * (held_lines + 1), 0
        pieces.append(token)
    return "".join(pieces)


def _old_escape(escape: re.Match[str]) -> str:
    if escape[1]:
        return f"\\u00{escape[1]}"
    return "\\u001b" if escape[2] else escape[0]


def _line_of_version_1_1(text: str) -> int | None:
    """The first line with an inline table or an escape that TOML 1.0 lacks. tomllib takes those from Python 3.15 on."""
    brackets: list[str] = []
    previous = ""
    for found in re.finditer(_TOKEN, text):
        token = found[0]
        is_in_table = brackets[-1:] == ["{"]
        has_new_escape = token[0] == '"' and re.sub(_ESCAPE, _old_escape, token) != token
        if has_new_escape or (is_in_table and (token == "\n" or (previous, token) == (",", "}"))):
            return text.count("\n", 0, found.start()) + 1
        for mark in "" if token[0] in "\"'#" else token:
            if mark in "[{":
                brackets.append(mark)
            elif mark in "]}":
                del brackets[-1:]
        previous = previous if token.isspace() else token
    return None


def parse(text: str) -> Node | Malformed:
    too_deep = Malformed(f"the TOML nests deeper than the limit of {MAX_DEPTH}", 1, "limit")
    if len(text.encode()) > MAX_TOML_BYTES:
        return Malformed(f"the TOML is over the limit of {MAX_TOML_BYTES:,} bytes", 1, "limit")
    if text.count(".") >= MAX_DEPTH and re.search(_DEEP_KEY, text):  # tomllib takes quadratic memory for one
        return too_deep
    try:
        as_json = json.dumps(tomllib.loads(text), default=str)  # dates become text
        check_limits(as_json, "TOML")
    except Malformed as fault:
        return fault
    except ValueError as error:
        line = re.search(r"at line (\d+)", str(error))
        return Malformed(str(error).partition(" (at")[0], int(line[1]) if line else text.count("\n") or 1)
    except RecursionError:
        return too_deep
    if sys.version_info >= (3, 15) and (newer := _line_of_version_1_1(text)):
        return Malformed("this syntax is new in TOML 1.1", newer)
    return Node(json.loads(as_json), _lines(text).get)
