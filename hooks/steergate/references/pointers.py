"""The files that a guide sends the agent to. The agent may open those, though no runtime loads them."""

import re
from functools import lru_cache

_PATH = r"[\w./@-]*\w"
_ORDER = rf"(?i)\b(?:open|read|consult) [^\w./]{{0,9}}({_PATH})"
_LIST_TO_OPEN = r"(?im)^(?:use|read|open|consult) the following\b.*\n+((?:[-*] .*\n?)+)"
_OPEN_NEAREST = (
    r"(?im)(?:^\W{0,8}|[.,] )(?:open|read|consult)\b(?:[^.]|\.\w){0,120}?\s(?:nested|nearest|closest) \W*AGENTS\.md"
    r"|\b(?:nested|nearest|closest) \W*AGENTS\.md[^.\n]{0,80}[.;:] (?:always )?(?:open|read|consult|check)\b"
)
_GUIDES = 8  # the same few are asked about every file below them


def _bare(path: str) -> str:
    return re.sub(r"^(?:@|\.{0,2}/)+", "", path).rstrip(".")


@lru_cache(maxsize=_GUIDES)
def named(guide: str) -> set[str]:
    """Every word that may be a path, without a leading `./` or `../`."""
    return set(map(_bare, re.findall(r"[\w./@-]+", guide)))


@lru_cache(maxsize=_GUIDES)
def to_open(guide: str) -> set[str]:
    """The paths that it tells the agent to open, in lower case."""
    ordered = re.findall(_ORDER, guide)
    for items in re.findall(_LIST_TO_OPEN, guide):
        ordered += re.findall(rf"(?m)^[-*] [^\w./]{{0,9}}({_PATH})", items)
    return {_bare(path).lower() for path in ordered}


@lru_cache(maxsize=_GUIDES)
def says_to_open_nearest(guide: str) -> bool:
    """Whichever AGENTS.md is nearest to the work."""
    return re.search(_OPEN_NEAREST, guide) is not None
