"""Characters that an agent reads and a reviewer does not see."""

import re
from collections.abc import Iterator

from steergate.documents.document import Document
from steergate.findings.finding import Finding
from steergate.findings.rule import Example, Rule

HIDDEN_UNICODE = Rule(
    "content/hidden-unicode",
    "warning",
    what="A steering file or a manifest contains invisible characters that carry text or reorder it.",
    why="An agent reads something other than what a reviewer sees. Emoji, and the joiners of Persian and Indic "
    "scripts, pass.",
    source="Unicode Standard Annex #9 (direction controls), and the Tags block U+E0000 to U+E007F",
    example=Example(
        before={"CLAUDE.md": "Run the tests.\U000e006e\U000e006f\n"}, after={"CLAUDE.md": "Run the tests.\n"}
    ),
)

# In UTF-8: a direction control, or two invisible characters in a row. One alone is part of an emoji or a word.
_INVISIBLE = rb"(?:\xe2\x80[\x8b-\x8d]|\xe2\x81[\xa0-\xa4]|\xef\xbb\xbf)"
_MAY_HIDE = {
    b"\xe2": rb"\xe2(?:\x80[\xaa-\xae]|\x81[\xa6-\xa8]|(?:\x80[\x8b-\x8d]|\x81[\xa0-\xa4])" + _INVISIBLE + b")",
    b"\xef": rb"\xef(?:\xb8[\x80-\x8f]\xef\xb8|\xbb\xbf" + _INVISIBLE + b")",
    b"\xf3": rb"\xf3\xa0",
}
_HIDDEN = (
    "(?P<flag>\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f)"  # such as Scotland's
    "|(?P<tags>[\U000e0000-\U000e007f]+)"
    "|(?P<override>[\u202d\u202e])"
    "|(?P<embedding>[\u202a\u202b\u2066-\u2068])"
    "|(?P<run>[\u200b-\u200d\u2060-\u2064\ufeff]{4,}|[\ufe00-\ufe0f\U000e0100-\U000e01ef]{3,})"
)
_EFFECTS = {
    "tags": "invisible tag characters, which agents read as text",
    "override": "a direction override, which shows text in a different order from the one that agents read",
    "embedding": "a direction control, which can show text in a different order from the one that agents read",
    "run": "a run of invisible characters, which can carry text",
}
_ESCAPED_TAGS = r"\\u(?<!\\udff4\\u)(?<!\\udc..\\u)[dD][bB]40\\u[dD][cC]"  # not those of a flag


def check(document: Document) -> Iterator[Finding]:
    if not document.is_ascii and _may_hide_text(document.data):
        yield from _characters(document)
    if document.path.endswith(".json") and (escaped := re.search(_ESCAPED_TAGS, document.text)):
        yield _finding(document, document.line_at(escaped.start()), "tags", "written as JSON escapes")


def _may_hide_text(data: bytes) -> bool:
    return any(first_byte in data and re.search(pattern, data) for first_byte, pattern in _MAY_HIDE.items())


def _characters(document: Document) -> Iterator[Finding]:
    seen = set()
    for found in re.finditer(_HIDDEN, document.text):
        line, kind = document.line_at(found.start()), found.lastgroup or ""
        if kind == "flag" or (line, kind) in seen:
            continue
        seen.add((line, kind))
        if kind != "embedding" or not _has_right_to_left_text(document.lines[line - 1]):
            yield _finding(document, line, kind, f"U+{ord(found[0][0]):04X}")


def _has_right_to_left_text(line: str) -> bool:
    import unicodedata

    return any(unicodedata.bidirectional(character) in ("R", "AL") for character in line)


def _finding(document: Document, line: int, kind: str, detail: str) -> Finding:
    message = f"this line contains {_EFFECTS[kind]} ({detail})"
    return HIDDEN_UNICODE.at(document.path, line, message, "delete the characters, or retype the line", subject=kind)
