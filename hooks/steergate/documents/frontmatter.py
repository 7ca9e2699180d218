"""A Markdown file's frontmatter: where it is, and what it holds."""

import re
from typing import NamedTuple

from steergate.documents import flat_yaml
from steergate.documents.node import ABSENT, Malformed, Node

_OPENING = rb"---[ \t]*\n"
_CLOSING = re.compile(rb"\n---[ \t]*(?:\n|\Z)")
_FIRST_KEY = re.compile(rb"[^\n]*\n(?:[ \t]*(?:#[^\n]*)?\n)*+[ \t]*[\"']?[\w$-][\w .$-]*+[\"']?:")
_VALUE_LINE = r"(\s*+(?:(?:- )?[\w.-]+:[ \t]+|- +))(\S.*)"
_SEARCHED_BYTES = 8192
_PREAMBLE = r"(?s)(?:\s|<!--.*?-->|# [^\n]*\n)*+"  # blank lines, comments and a title
_LOOKALIKE = (
    r"(?m)^[ \t]*(?:-{3,}[a-z]*|[\u2013\u2014]+-*)[ \t]*\n(?:[ \t]*(?:#.*)?\n)*+(?:(?:[\w-]+:|[ \t]|- ).*\n)*?(?:%s):"
)
_OTHER_FENCES = (
    r"(?P<fence>\+\+\+|---?|\*\*\*|===|___)\n(?:[\w-]+ ?[:=].*\n)*?(?:%(keys)s) ?[:=].*\n(?:.+\n)*?(?P=fence)$"
    r"|(?:[\w-]+:.*\n)*?(?:%(keys)s):.*\n(?:[\w-]+:.*\n)*+---$"
)


class FrontmatterBlock(NamedTuple):
    lines: list[str]  # between the fences; the first is line 2 of the file
    root: Node  # not a mapping when the frontmatter is empty or does not parse
    fault: Malformed | None = None
    comments: tuple[tuple[Node, int, str], ...] = ()  # unquoted values that ` #` ends: value, line, the lost text


def bounds(data: bytes) -> tuple[int, int] | None:
    """Where the closing fence starts and where the body does, if the file opens with closed frontmatter."""
    if not data.startswith(b"---") or data[3 : data.find(b"\n")].strip(b" \t"):
        return None
    closing = _CLOSING.search(data, 3)
    return (closing.start() + 1, closing.end()) if closing else None


def starts_with_key(data: bytes) -> bool:
    """Whether `key:` follows the first line, which tells frontmatter from a horizontal rule."""
    return _FIRST_KEY.match(data) is not None


def is_unclosed(data: bytes) -> bool:
    return re.match(_OPENING, data) is not None and starts_with_key(data) and bounds(data) is None


def lookalike(data: bytes, keys: tuple[str, ...]) -> tuple[int, bool] | None:
    """The line of the first thing that looks like a fence above one of `keys`, and whether it opens the file."""
    start = data[:_SEARCHED_BYTES].decode(errors="ignore")
    found = re.search(_LOOKALIKE % "|".join(keys), start) if "--" in start or not start.isascii() else None
    if found is None or "```" in start[: found.start()]:  # it may be a sample
        return None
    return start.count("\n", 0, found.start()) + 1, re.fullmatch(_PREAMBLE, start[: found.start()]) is not None


def is_attempted(data: bytes, keys: tuple[str, ...]) -> bool:
    """Whether the file opens with an attempt at frontmatter that has one of `keys`, valid or not."""
    found = lookalike(data, keys)
    return is_unclosed(data) or (found is not None and found[1])


def has_other_fences(data: bytes, keys: tuple[str, ...]) -> bool:
    """Whether the file opens with one of `keys` as TOML, between other marks than `---`, or with no `---` above."""
    start = data[:_SEARCHED_BYTES].decode(errors="ignore")
    return re.match(_OTHER_FENCES % {"keys": "|".join(keys)}, start, re.MULTILINE) is not None


def parse_frontmatter(lines: list[str], *, duplicates: bool = False) -> FrontmatterBlock:
    if flat := flat_yaml.parse(lines, first_line=2):
        return FrontmatterBlock(lines, flat)
    from steergate.documents.yaml_text import parse_with_ends

    try:
        root, plain_ends = parse_with_ends("\n".join(lines) + "\n", first_line=2, duplicates=duplicates)
    except Malformed as fault:
        return FrontmatterBlock(lines, ABSENT, fault)
    comments = []
    for trail, (line, column) in plain_ends.items():
        rest = lines[line - 2][column:].strip() if len(trail) == 1 and line - 2 < len(lines) else ""
        if rest.startswith("#"):
            comments.append((root[str(trail[0])], line, rest))
    return FrontmatterBlock(lines, root, None, tuple(comments))


def is_set_apart(frontmatter: FrontmatterBlock, line: int, comment: str) -> bool:
    """Whether a comment is written as people write one on purpose: two spaces, the `#` and a space."""
    return comment.startswith("# ") and f"  {comment}" in frontmatter.lines[line - 2]


def quoted(line: str) -> str:
    """A `key: value` or `- value` line with its whole value in quotes."""
    found = re.fullmatch(_VALUE_LINE, line.rstrip())
    if not found:
        return line
    return found[1] + in_quotes(found[2])


def in_quotes(value: str) -> str:
    if '"' in value or "\\" in value:
        return "'{}'".format(value.replace("'", "''"))
    return f'"{value}"'
