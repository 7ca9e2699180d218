"""Paths as a workspace writes them: from its root, from `~`, or absolute."""

import os
import posixpath
import re
from collections.abc import Iterator

from steergate.documents.document import Document
from steergate.repo import kinds, paths

PLACEHOLDER = r"[<>{}*$]|YYYY"
_IMPORT = r"(?<!\S)@((?:\\ |\S)+?\.md)\b"
_ADDRESS = r"(?i)(?:[a-z][a-z0-9+.-]+:|www\.|[\w.+-]+@).*|[a-z0-9.-]+\.(?:com|org|net|io|app|so|dev|ai|co)(?:/.*)?"


def is_rooted(path: str) -> bool:
    return path.startswith(("~", "/")) or os.path.isabs(path)


def locate(folder: str, written: str) -> str:
    if is_rooted(written):
        return written.rstrip("/")
    if is_rooted(folder):
        return posixpath.normpath(posixpath.join(os.path.expanduser(paths.to_os(folder)), written))
    return paths.locate(folder, written)


def is_address(text: str) -> bool:
    return re.fullmatch(_ADDRESS, text) is not None


def looks_like_path(text: str) -> bool:
    if is_address(text):
        return False
    return "/" in text or kinds.is_document(text) or kinds.is_binary(text) or paths.suffix(text) in (".csv", ".json")


def is_file_or_folder(text: str) -> bool:
    """One particular file or folder, and no pattern for many."""
    has_ending = text.endswith("/") or bool(paths.suffix(text))
    return looks_like_path(text) and has_ending and not re.search(PLACEHOLDER, text)


def imports(document: Document) -> Iterator[tuple[int, str]]:
    """The line and the path of each `@` import."""
    for found in re.finditer(_IMPORT, document.markdown.prose):
        yield document.line_at(found.start()), found[1].replace("\\ ", " ")
