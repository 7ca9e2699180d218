"""Fixes as plain data. The engine applies them."""

from typing import Literal, NamedTuple

from steergate.findings.span import FILE_START, Span


class Edit(NamedTuple):
    """Applied only if the file still has `old` at `span`. Lines end in LF here, and are saved as the file's own do."""

    span: Span
    old: str
    new: str


class Fix(NamedTuple):
    path: str
    action: str  # for the report, in the past tense. It quotes every line that the fix removes
    edits: tuple[Edit, ...] = ()
    kind: Literal["edit", "create", "delete", "symlink"] = "edit"
    unsafe: bool = False  # a guess, applied only with --unsafe-fixes
    is_reference: bool = False  # each edit rewrites one reference, and the summary counts them
    target: str = ""  # of a symlink
    old_target: str | None = None  # what the symlink says now; None if it is to be created

    @property
    def references(self) -> int:
        return max(len(self.edits), 1) if self.is_reference else 0


def creation(path: str, text: str, action: str) -> Fix:
    """Never applied where the file exists."""
    return Fix(path, action, (Edit(FILE_START, "", text),), "create")


def symlink(path: str, target: str, action: str, *, old_target: str | None = None, unsafe: bool = False) -> Fix:
    """Creates a symlink where nothing is, or repoints one that still says `old_target`."""
    return Fix(path, action, (), "symlink", unsafe, old_target is not None, target, old_target)


def deletion(path: str) -> Fix:
    """Applied only when the user confirms it."""
    return Fix(path, "deleted", kind="delete")
