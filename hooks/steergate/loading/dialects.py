"""Frontmatter as one runtime's parser reads it, with that parser's repairs and cuts."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import dropwhile
from typing import NamedTuple

from steergate.documents.document import Document
from steergate.documents.frontmatter import FrontmatterBlock, in_quotes, is_set_apart, parse_frontmatter
from steergate.documents.node import ABSENT, Node, Trail
from steergate.loading.causes import Cause, Why
from steergate.runtimes.spec.components import Dialect

_START = 100  # enough bytes to tell how a file without sound frontmatter begins
_KEY_LINE = r"([\w-]+):[ \t]*(.*)"
_NAMING_LINE = r"(?i)[ \t]*(name|description)[ \t]*:(.*)"
_UNINDENTED_QUOTE = r"""(?m)^[\w-]+:[ \t]+(?:"(?:[^"\\\n]|\\.)*+|'(?:[^'\n]|'')*+)(?:\n[ \t][^"'\n]*+|\n(?=\n))*+\n\S"""
_TEXT_AFTER_QUOTES = r"""([\w-]+:[ \t]+(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'|\[[^][]*\]))[ \t]*(\w.*)"""
_NOT_PLAIN = rb"\n(?:[^\s#][^:\n]*\n.|---[ \t])"  # a line without a key, or a space after `---`
# Tags, directives and explicit keys. Parsers differ on them, and nobody writes them on purpose.
_ODDITY = r"(?m)^(?:%|\? |\.\.\.\s*$)|^[ \t]*[\w-]+:[ \t]+!!"


class Reading(NamedTuple):
    fields: Node = ABSENT
    fault: Cause | None = None  # why there are no fields
    cut: Cause | None = None  # where the frontmatter, or the description, ends early
    is_known: bool = True
    was_repaired: bool = False


def read(document: Document, dialect: Dialect) -> Reading:
    frontmatter = document.frontmatter
    if document.has_bom and not dialect.bom and document.data.startswith(b"---"):
        return Reading(fault=Cause(Why.BOM, line=1))
    if dialect.oddity and re.search(dialect.oddity.encode(), document.data[: document.body_start or _START]):
        return _odd(_fields(frontmatter).fields if frontmatter and not frontmatter.fault else ABSENT)
    if document.has_bom and dialect.repairs_bytes:
        dialect = dialect._replace(requote="")
    if frontmatter and not frontmatter.fault and _is_plain(document) and not _needs_second_try(frontmatter, dialect):
        return _fields(frontmatter)
    lines = _lines(document, dialect)
    if lines is None:
        return Reading(fault=Cause(Why.NO_FRONTMATTER, line=1))
    reading = _parsed(lines, dialect)
    if reading.fault and dialect.repairs_bytes and not document.has_bom and b"\r\n" in document.saved:
        reading = reading._replace(was_repaired=True)
    if frontmatter and len(lines) <= len(frontmatter.lines) and lines != frontmatter.lines and dialect.fences:
        reading = reading._replace(cut=_cut(frontmatter))
    return reading._replace(is_known=reading.is_known and not re.search(_ODDITY, "\n".join(lines)))


def _odd(fields: Node) -> Reading:
    return Reading(fields, is_known=False)


def _needs_second_try(frontmatter: FrontmatterBlock, dialect: Dialect) -> bool:
    """Valid YAML, with a value that this runtime then reads another way."""
    if not dialect.scans_lines and not dialect.repairs_types:
        return False
    values = [frontmatter.root[key].value for key in ("name", "description")]
    if dialect.scans_lines:
        return not all(isinstance(value, str) for value in values)
    return any(isinstance(value, list | dict) for value in values)


@lru_cache(maxsize=1)  # every runtime asks in turn
def _is_plain(document: Document) -> bool:
    """Whether valid YAML reads the same to every runtime, as nearly all of it does."""
    written = document.data[3 : document.body_start]
    if written.startswith((b" ", b"\t")):
        return False
    return written.count(b"---") == 1 and b"!!" not in written and not re.search(_NOT_PLAIN, written)


def _lines(document: Document, dialect: Dialect) -> list[str] | None:
    if not dialect.fences:
        return document.frontmatter.lines if document.frontmatter else None
    found = re.match(dialect.fences, document.text)
    return found[1].removesuffix("\n").split("\n") if found else None


def _cut(frontmatter: FrontmatterBlock) -> Cause | None:
    """The early end of the frontmatter, if more than comments follows it."""
    index = next((index for index, line in enumerate(frontmatter.lines) if "---" in line), None)
    if index is None:
        return None
    is_comment = frontmatter.lines[index].lstrip().startswith("#")
    later = (found[1] for line in frontmatter.lines[index + 1 :] if (found := re.match(_KEY_LINE, line)))
    lost_keys = ", ".join(later)
    return Cause(Why.CUT_FRONTMATTER, line=index + 2, key=lost_keys) if lost_keys or not is_comment else None


def _fields(frontmatter: FrontmatterBlock) -> Reading:
    if not isinstance(frontmatter.root.value, dict | None):
        return Reading(fault=Cause(Why.NO_FRONTMATTER, line=1))
    for node, line, lost in frontmatter.comments:
        if node.label == "description" and node.text and not is_set_apart(frontmatter, line, lost):
            return Reading(frontmatter.root, cut=Cause(Why.CUT_VALUE, line=line, detail="is cut short by ` #`"))
    return Reading(frontmatter.root)


def _parse(lines: list[str], dialect: Dialect) -> FrontmatterBlock:
    twice = [key for key in dialect.unique_keys if sum(line.startswith(f"{key}:") for line in lines) > 1]
    return parse_frontmatter(lines, duplicates=dialect.duplicates and not twice)


def _parsed(lines: list[str], dialect: Dialect) -> Reading:
    frontmatter = _parse(lines, dialect)
    fault = frontmatter.fault
    if fault and fault.kind == "limit":
        return Reading(fault=Cause(Why.INVALID_SYNTAX, line=fault.line, detail=fault.reason), is_known=False)
    if not fault and dialect.indented_quotes and (quote := re.search(_UNINDENTED_QUOTE, "\n".join(lines))):
        if dialect.takes_single_lines:
            return _single_lines(lines)
        line = 2 + quote.string.count("\n", 0, quote.start())
        return Reading(fault=Cause(Why.INVALID_SYNTAX, line=line, detail="a quoted value continues unindented"))
    if not fault and not _needs_second_try(frontmatter, dialect):
        reading = _fields(frontmatter)
        return reading._replace(cut=reading.cut or _lost_description(lines))
    if dialect.scans_lines:
        has_nested_key = any(line[:1].isspace() and re.match(_NAMING_LINE, line) for line in lines)
        cut = _lost_description(lines) or _end_of_scan(lines)
        return Reading(_scanned(lines, any_form=True), cut=cut, is_known=not (has_nested_key and fault))
    if dialect.takes_single_lines:
        return _single_lines(lines)
    if not dialect.is_yaml:
        return Reading(_scanned(lines, any_form=False))
    repaired = list(_repaired(lines, dialect))
    if dialect.keys_after_quotes and (split := _without_second_keys(lines) or _without_second_keys(repaired)):
        return split
    if repaired != lines and not (again := _parse(repaired, dialect)).fault:
        return _fields(again)._replace(cut=_lost_description(repaired))
    if not fault:
        return _fields(frontmatter)
    return Reading(
        fault=Cause(Why.INVALID_SYNTAX, line=fault.line, detail=fault.reason), was_repaired=repaired != lines
    )


def _without_second_keys(lines: list[str]) -> Reading | None:
    """None if no line has a second key, or if the rest does not parse."""
    shorter = list(map(_without_second_key, lines))
    if shorter == lines or (frontmatter := parse_frontmatter(shorter)).fault:
        return None
    for number, (line, kept) in enumerate(zip(lines, shorter, strict=True), 2):
        if line != kept and line.startswith("description:"):
            return Reading(frontmatter.root, cut=Cause(Why.CUT_VALUE, line=number, detail="ends at its closing quote"))
    return _fields(frontmatter)


def _without_second_key(line: str) -> str:
    found = re.fullmatch(_TEXT_AFTER_QUOTES, line)
    return found[1] if found and isinstance(parse_frontmatter([found[2]]).root.value, dict) else line


def _lost_description(lines: list[str]) -> Cause | None:
    written = [(number, line) for number, line in enumerate(lines, 2) if line.startswith("description:")]
    if len(written) > 1:
        return Cause(Why.CUT_VALUE, line=written[1][0], detail="appears twice, and only one counts")
    if written and re.search(r"""["'] #\S[^"']*$""", written[0][1]):
        return Cause(Why.CUT_VALUE, line=written[0][0], detail="is cut short by ` #`")
    return None


def _end_of_scan(lines: list[str]) -> Cause | None:
    """A line scan ends a value at a blank line, a comment or a line without indent."""
    start = next((index for index, line in enumerate(lines) if line.startswith("description:")), len(lines))
    rest = list(dropwhile(lambda line: re.match(r"[ \t]+[^\s#]", line), lines[start + 1 :]))
    following = next((line for line in rest if line.strip()), "")
    if not following or following.startswith("#") or re.match(_KEY_LINE, following):
        return None
    return Cause(Why.CUT_VALUE, line=len(lines) - len(rest) + 2, detail="is cut short where its lines are not indented")


def _single_lines(lines: list[str]) -> Reading:
    """Each line as a key with text, or as an item of a list. No value continues on the next line."""
    values: dict[str, object] = {}
    numbers: dict[Trail, int] = {}
    items: list[str] = []
    for number, line in enumerate(lines, 2):
        if line.startswith("  - "):
            items.append(_unquoted(line[4:].strip()))
        elif found := re.match(_KEY_LINE, line):
            items, text = [], found[2].strip()
            values[found[1]] = {"": items, "[]": items, "true": True, "false": False}.get(text, _unquoted(text))
            numbers[found[1],] = number
    fields = Node({key: value for key, value in values.items() if value != []}, numbers.get)
    start = numbers.get(("description",), len(lines) + 2)
    following = next((line for line in lines[start - 1 :] if line.strip() and not line.startswith("#")), "")
    if following and not re.match(_KEY_LINE, following):
        return Reading(fields, cut=Cause(Why.CUT_VALUE, line=start, detail="is cut at the end of its first line"))
    return Reading(fields, cut=_lost_description(lines))


def _unquoted(text: str) -> str:
    return text[1:-1] if re.fullmatch(r"""(["']).*\1""", text) else text


def _repaired(lines: list[str], dialect: Dialect) -> Iterator[str]:
    block_indent = None
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        indent = len(line) - len(line.lstrip())
        if block_indent is not None and (indent > block_indent or not line.strip()):
            yield line
            continue
        block_indent = indent if not dialect.repairs_blocks and re.search(r":\s+[|>][-+\d]*\s*$", line) else None
        if dialect.tabs:
            line = re.sub(r"^\t+", lambda tabs: "  " * len(tabs[0]), line)
        found = re.match(dialect.requote, line.rstrip()) if dialect.requote else None
        if found and dialect.requotes_as_block and following[:1] == " ":
            yield f"{line[: found.start('value')]}|-"
            line = f"  {found['value']}"
        elif found and not _is_flat_list(found["value"]):
            line = line[: found.start("value")] + in_quotes(found["value"]) + line[found.end("value") :]
        yield line


def _is_flat_list(written: str) -> bool:
    value = parse_frontmatter([written]).root.value if written.startswith("[") else None
    return isinstance(value, list) and not any(isinstance(item, dict) for item in value)


def _scanned(lines: list[str], *, any_form: bool) -> Node:
    """Each `key: value` line as text, with the lines that continue it. `any_form` allows any indent and letter case."""
    values: dict[str, object] = {}
    numbers: dict[Trail, int] = {}
    key = None
    for number, line in enumerate(lines, 2):
        found = (any_form and re.match(_NAMING_LINE, line)) or re.match(_KEY_LINE, line)
        if found:
            key, text = found[1].lower() if any_form else found[1], found[2].strip()
            text = _unquoted(text)
            values[key] = text if any_form else {"true": True, "false": False}.get(text, text)
            numbers[key,] = number
        elif key and line[:1].isspace() and (any_form or not line.lstrip().startswith("- ")):
            values[key] = f"{values[key]} {line.strip()}".strip()
    return Node(values, numbers.get)


def read_toml(document: Document, dialect: Dialect) -> Reading:
    if document.has_bom and not dialect.bom:
        return Reading(fault=Cause(Why.BOM, line=1))
    if dialect.oddity and re.search(dialect.oddity, document.text):
        return _odd(ABSENT)
    root = document.toml_1_1 if dialect.toml_1_1 else document.toml
    if isinstance(root, Node):
        return Reading(root)
    return Reading(fault=Cause(Why.INVALID_SYNTAX, line=root.line, detail=root.reason), is_known=root.kind != "limit")
