"""What the disk says of a statement: the path where it says that something is, and the day that it cites."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from steergate.documents.anchors import slug
from steergate.presets.jarvis.capabilities import HISTORY
from steergate.presets.jarvis.pointers import is_file_or_folder, is_rooted, locate
from steergate.presets.jarvis.statements import Statement
from steergate.presets.jarvis.workspace import Workspace
from steergate.repo import kinds, paths

_PRESENT = r"(?i)(?:\b(?:in|at|under|is|are|see)|:) +`([^`]+)`|`([^`]+)` +(?:exists|holds|contains|lists)\b"
_ABSENT = (
    r"(?i)\bthere is no `([^`]+)`|`([^`]+)` +(?:does not exist|no longer exists|is gone|has been (?:deleted|removed))"
)
# A statement about what may be, or about what to do, does not say that the path exists.
_NO_CLAIM = (
    r"(?i)\b(?:if|when|unless|no|not|never|\w+n['\u2019]t|will|would|should|must|may|optional|create|write|save|put"
    r"|store|keep|add|move|goes|go|such as|like)\b"
)


def against(workspace: Workspace, statement: Statement) -> Iterator[str]:
    yield from _paths(workspace, statement)
    yield from _citations(workspace, statement)


def _written(pattern: str, text: str) -> list[str]:
    return list(
        filter(is_file_or_folder, ((found[1] or found[2]).partition("#")[0] for found in re.finditer(pattern, text)))
    )


def _readings(statement: Statement, written: str) -> list[str]:
    return [locate(folder, written) for folder in (paths.parent(statement.path), "")]


def _is_local(workspace: Workspace, written: str) -> bool:
    """A path such as src/main.py belongs to another project, unless the workspace has its first folder."""
    return kinds.is_markdown(written) or is_rooted(written) or workspace.exists(written.partition("/")[0])


def _paths(workspace: Workspace, statement: Statement) -> Iterator[str]:
    for written in _written(_ABSENT, statement.text):
        if any(map(workspace.exists, _readings(statement, written))):
            yield f"{written} exists, although this statement denies it"
    is_index = any("memory index" in part for part in statement.context)  # a dead pointer there is an error
    if is_index or re.search(_NO_CLAIM, re.sub("`[^`]*`", "", statement.text)):
        return
    for written in _written(_PRESENT, statement.text):
        if _is_local(workspace, written) and all(map(workspace.is_missing, _readings(statement, written))):
            yield f"this statement points at {written}, which does not exist"


def _citations(workspace: Workspace, statement: Statement) -> Iterator[str]:
    """Only a citation opens a page of the Daily history."""
    history = workspace.roles[HISTORY].path
    if not history:
        return
    for target in re.findall(r"\]\(<?([^()<>]+)>?\)", statement.text):
        written, _, anchor = unquote(target).partition("#")
        path = _readings(statement, written)[0]
        if not (paths.within(path, history) and kinds.is_markdown(path) and workspace.exists(path)):
            continue
        page = workspace.read(path)
        if page is None or not page.text.strip():
            yield f"this statement cites {path}, which is empty or cannot be read"
        elif anchor and not anchor.startswith("^") and not page.anchors.allow(slug(anchor)):
            yield f"this statement cites {path}, which has no heading {anchor}"
