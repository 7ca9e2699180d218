"""What files said before the change, or before an earlier commit."""

from steergate.documents.document import Document
from steergate.references.moves import Moves
from steergate.repo.errors import Unreadable
from steergate.repo.repository import Repository


class Before:
    def __init__(self, repository: Repository, moves: Moves) -> None:
        self._repo = repository
        self._moves = moves
        self._lines: dict[str, set[int]] = {}
        self._earlier_lines: dict[tuple[str, str], set[str]] = {}

    def document(self, old_path: str, revision: str = "") -> Document | None:
        git = self._repo.git
        if git is None or "\n" in old_path:
            return None
        try:
            return Document(old_path, git.blob(f"{revision or self._repo.change.base}:{old_path}"))
        except Unreadable:
            return None

    def had_line(self, document: Document, line: int) -> bool:
        """Whether the line is older than this change. A new one may name a removed thing on purpose."""
        path = document.path
        if path in self._repo.untracked:
            return False
        if path not in self._repo.change.paths:
            return True
        if path not in self._lines:
            old = self.document(self._moves.old_name(path) or path)
            known = {text.strip() for text in old.lines} if old else set()
            self._lines[path] = {number for number, text in enumerate(document.lines, 1) if text.strip() in known}
        return line in self._lines[path]

    def had_line_before(self, commit: str, document: Document, line: int) -> bool:
        """Whether the line is older than a commit in the history."""
        key = commit, document.path
        if key not in self._earlier_lines:
            old = self.document(document.path, f"{commit}^")
            self._earlier_lines[key] = {text.strip() for text in old.lines} if old else set()
        return document.lines[line - 1].strip() in self._earlier_lines[key]
