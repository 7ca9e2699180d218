"""Cheap searches for everything that could be a relative link, so that most files are never parsed."""

import re

from steergate.repo.errors import Unreadable

_EXTERNAL = rb"(?!https?://|mailto:)"
# Only a title may follow a target, so `f[x](a, b)` and `[Step]: do this` are no links. `>` may continue a block quote.
_TWO_ARGUMENTS = rb"""(?!\s*+[^\s()<>]++\s++[^"'()>])"""
_TWO_WORDS = rb"""(?![^\s<>]{1,200}+ ++[^\s"'(])"""
_INLINE = re.compile(rb"\]\(" + _EXTERNAL + _TWO_ARGUMENTS + rb"(?:([^\s()<>\\&]*+)(?:\)| \"))?")
_DEFINITION = re.compile(rb"\]:\s*+" + _EXTERNAL + _TWO_WORDS)
_ATTRIBUTE = re.compile(rb"""<(?i:a|img)\s[^<>]*?(?i:href|src)\s*=\s*["']""" + _EXTERNAL)
# What precedes `]:` on a definition's line: its container's marks and its label, or the label's second line.
_LABEL_START = re.compile(rb"[ \t>*+\-\d.)]*+\[(?:\^.*|(?:\\.|[^\[\]])*+)|[^\[]*+")
_RENDERED = r"""<(?i:a|img)\s(?:[^<>]*?\s)?(?i:href|src)\s*=\s*["']([^"'<>]++)"""
_BRACKET_IN_IMAGE = rb"!\[[^\[\]]*+(?!\]\()"  # a link in an image's label is rendered as text
_LONGEST_LABEL = 1000  # CommonMark's own limit


def link_candidates(data: bytes) -> set[str] | None:
    """A superset of the relative links' targets, or None if only a parse can tell."""
    targets = set()
    for found in _INLINE.finditer(data):
        if found[1] is None:
            return None
        targets.add(found[1].decode())
    for found in _DEFINITION.finditer(data):
        earliest = max(found.start() - _LONGEST_LABEL, 0)
        if _LABEL_START.fullmatch(data, max(data.rfind(b"\n", earliest, found.start()) + 1, earliest), found.start()):
            return None
    return None if b"<" in data and _ATTRIBUTE.search(data) else targets


def rendered_links(body: bytes) -> set[str] | None:
    """The same, without what is in code. Rendering takes a quarter of the time of a parse."""
    from steergate.documents.markdown import as_html

    try:
        targets = {it for it in re.findall(_RENDERED, as_html(body)) if not it.startswith(("https://", "http://"))}
    except Unreadable:
        return None
    is_as_written = not any("%" in target or "&" in target for target in targets)
    return targets if is_as_written and not re.search(_BRACKET_IN_IMAGE, body) else None
