"""Configured patterns, which a file must match or must not."""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from steergate.documents.document import Document
from steergate.findings import secrets
from steergate.findings.finding import Finding
from steergate.findings.rule import CONFIGURED, Example, Rule
from steergate.gates.content.settings import Settings
from steergate.repo import kinds, paths
from steergate.repo.errors import CannotRun, Unreadable
from steergate.repo.repository import read_regular_file
from steergate.toolkit.view import View

MISSING_PATTERN = Rule(
    "content/missing-pattern",
    "error",
    what="Nothing in a file matches a pattern under `require`.",
    why="The file lacks something that every file of its kind must say.",
    source=CONFIGURED,
    example=Example(
        given={".steergate.yaml": "content: {require: [tests]}\n"},
        before={"CLAUDE.md": "Be brief.\n"},
        after={"CLAUDE.md": "Run the tests.\n"},
    ),
)
FORBIDDEN_PATTERN = Rule(
    "content/forbidden-pattern",
    "error",
    what="Text matches a pattern under `forbid`, or one in the deny-list.",
    why="It must not reach agents or other readers. What a deny-list matches is not printed, unless `level` allows it.",
    source=CONFIGURED,
    example=Example(
        given={".steergate.yaml": "content: {forbid: [TODO]}\n"},
        before={"CLAUDE.md": "TODO: say how to test.\n"},
        after={"CLAUDE.md": "Run the tests.\n"},
    ),
)

_SHOWN = 80


class Forbidden(NamedTuple):
    label: str
    pattern: re.Pattern[str]


def check(view: View, settings: Settings) -> Iterator[Finding]:
    denied, deny_list = _deny_list(view, settings)
    forbidden = [Forbidden("", re.compile(pattern, re.MULTILINE)) for pattern in settings.forbid] + denied
    if not forbidden and not settings.require:
        view.skip(f"{deny_list} is empty" if deny_list else f"{settings.deny_list_env} names no deny-list")
        return
    is_secret = settings.level == "secret" if settings.level else bool(denied)
    for document in view.documents(path for path in _files(view, settings) if path != deny_list):
        text = _searched_text(document, settings.view)
        for pattern in settings.require:
            if not re.search(pattern, text, re.MULTILINE):
                message = f"nothing in this file matches {_readable(pattern)}"
                yield MISSING_PATTERN.at(document.path, None, message, "add text that does", subject=pattern)
        found = list(_matches(document, text, forbidden, settings, is_secret))[settings.at_most :]
        yield from found[:1] if settings.once_per_file else found


def _readable(pattern: str) -> str:
    """A pattern that only spells a text, such as a path, is shown as that text."""
    is_literal = re.fullmatch(r"(?:[\w /-]|\\[^\w\s])+", pattern)
    return re.sub(r"\\(.)", r"\1", pattern) if is_literal else pattern


def _files(view: View, settings: Settings) -> list[str]:
    if settings.paths is None:
        return view.subjects(None, lambda: view.model.steering)
    chosen = {path for path in view.files(settings.paths) if not kinds.is_binary(path)}
    if settings.skip_symlinks:
        chosen.intersection_update(view.select(settings.paths))
    return sorted(chosen)


def _searched_text(document: Document, part: str) -> str:
    if part == "raw":
        return document.text
    markdown = document.markdown
    return markdown.prose if part == "prose" else markdown.masked([*markdown.code_blocks, *markdown.code_spans])


def _matches(
    document: Document, text: str, forbidden: list[Forbidden], settings: Settings, is_secret: bool
) -> Iterator[Finding]:
    hits = [(hit.start(), label, hit[0]) for label, pattern in forbidden for hit in pattern.finditer(text) if hit[0]]
    is_allowed: dict[int, bool] = {}
    for start, label, matched in sorted(hits):
        line = document.line_at(start)
        if line not in is_allowed:
            is_allowed[line] = any(re.search(pattern, document.lines[line - 1]) for pattern in settings.allow)
        if is_allowed[line]:
            continue
        shown = "text" if is_secret else quoted(matched)
        if label:
            shown += f" ({label})"
        message = f"forbidden: {shown}"
        if settings.at_most:
            message = f"{shown} may appear at most {'once' if settings.at_most == 1 else f'{settings.at_most} times'}"
        yield FORBIDDEN_PATTERN.at(document.path, line, message, "remove it", subject=shown)


def quoted(matched: str) -> str:
    return f"`{secrets.excerpt(matched.strip(), _SHOWN)}`"


def _deny_list(view: View, settings: Settings) -> tuple[list[Forbidden], str | None]:
    """The list's patterns and its path. No message repeats a pattern, since each may be a secret."""
    from_environment = os.environ.get(settings.deny_list_env or "")
    written = from_environment or settings.deny_list
    if not written:
        return [], None
    inside = view.repo.disk.resolve(paths.locate("", written))
    if not from_environment and inside.kind != "file":
        raise CannotRun(f"the deny-list {written} is not a file in the repository")
    location = os.path.realpath(os.path.join(view.repo.root, from_environment or inside.path))
    try:
        lines = Document(written, read_regular_file(location)).lines
    except (OSError, Unreadable) as error:
        reason = getattr(error, "strerror", None) or error
        raise CannotRun(f"the deny-list {written} cannot be read: {reason}") from error
    entries = ((number, line) for number, line in enumerate(lines, 1) if line.strip() and not line.startswith("#"))
    return [_entry(line, f"{written}:{number}") for number, line in entries], inside.path


def _entry(line: str, place: str) -> Forbidden:
    label, _, pattern = line.partition("\t")
    fault = CannotRun(f"{place}: expected a label, a tab and a regular expression")
    if not pattern.strip():
        raise fault
    try:
        return Forbidden(label.strip(), re.compile(pattern.strip(), re.MULTILINE))
    except re.error:
        raise fault from None
