"""`<!-- steergate-ignore RULE-OR-GATE -->` and `<!-- steergate-ignore-file ... -->`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from steergate.config.catalog import GROUPS, all_rules, find_rule
from steergate.documents.document import Document, Library
from steergate.findings.finding import Finding
from steergate.findings.rule import Example, Rule
from steergate.gates import GATES, OFF_UNTIL_ASKED, ONLY_AS_CONFIGURED
from steergate.references.names import Names
from steergate.repo import kinds

_MARK = b"steergate-ignore"
_OPENER = r"<!--\s*steergate-ignore(-file)?(?=\s|-->)"
_EVERY = ""  # a comment that names nothing silences every rule
_DEFAULT_GATES = GATES.keys() - {*OFF_UNTIL_ASKED, *ONLY_AS_CONFIGURED}


UNUSED = Rule(
    "ignore/unused",
    "warning",
    what="A `steergate-ignore` comment silences nothing, or names a rule that does not exist.",
    why="Left in place, it would hide a later fault.",
    source="your comment",
    example=Example(
        before={"CLAUDE.md": "<!-- steergate-ignore links -->\nRun the tests.\n"},
        after={"CLAUDE.md": "Run the tests.\n"},
    ),
)


class Ignores:
    def __init__(self, library: Library) -> None:
        self._library = library
        # By path, then by name and the line that is silenced (None for the file): the comment's line.
        self._declared: dict[str, dict[tuple[str, int | None], int]] = {}
        self._used: set[tuple[str, str, int | None]] = set()

    def _in(self, path: str) -> dict[tuple[str, int | None], int]:
        if path not in self._declared:
            document = self._library.get(path) if kinds.is_document(path) else None
            self._declared[path] = dict(_declarations(document)) if document and _MARK in document.data else {}
        return self._declared[path]

    def silences(self, finding: Finding) -> bool:
        declared = self._in(finding.path)
        names = (finding.rule, finding.gate) if finding.gate == "ignore" else (finding.rule, finding.gate, _EVERY)
        hits = [(name, line) for name in names for line in (finding.line, None) if (name, line) in declared]
        self._used.update((finding.path, *hit) for hit in hits)
        return bool(hits)

    def unused(self, path: str, gates: set[str]) -> Iterator[Finding]:
        """`gates` are those that read the file. A comment that names another gate is not judged."""
        for (name, target), line in self._in(path).items():
            if (path, name, target) in self._used:
                continue
            if name not in (_EVERY, *GROUPS) and not find_rule(name):
                near = Names((*all_rules(), *GROUPS)).nearest(name)
                message = f"{name} is not a rule or gate, so this comment silences nothing"
                hint = f"did you mean {near}?" if near else "`steergate explain` lists the rules"
                yield UNUSED.at(path, line, message, hint, subject=name)
            elif gates.issuperset([name.partition("/")[0]] if name else _DEFAULT_GATES):
                what = f"{name} finding".lstrip()
                where = "in the file" if target is None else "on the next line"
                message = f"this comment silences nothing: there is no {what} {where}"
                yield UNUSED.at(path, line, message, "remove the comment", subject=name)


class _Comment(NamedTuple):
    first: int
    last: int
    names: list[str]
    is_for_file: bool


def _comments(document: Document) -> Iterator[_Comment]:
    markdown = document.markdown
    for html in markdown.html:  # so not in code
        line = markdown.line(html.start)
        for piece in html.text.split("-->")[:-1]:
            last = line + piece.count("\n")
            if found := re.search(_OPENER, f"{piece}-->"):
                names = re.split(r"\s--\s|:\s", piece[found.end() :], maxsplit=1)[0]  # a reason may follow
                first = line + piece.count("\n", 0, found.start())
                yield _Comment(first, last, re.findall(r"[^\s,>]+", names) or [_EVERY], bool(found[1]))
            line = last


def _declarations(document: Document) -> Iterator[tuple[tuple[str, int | None], int]]:
    target = 0
    for comment in _comments(document):
        target = max(target, comment.last + 1)
        while target < len(document.lines) and _is_filler(document.lines[target - 1]):
            target += 1
        for name in comment.names:
            yield (name, None if comment.is_for_file else target), comment.first


def _is_filler(line: str) -> bool:
    """Formatters put a blank line after a comment, and comments may be stacked, also in a quotation."""
    text = line.lstrip("> \t").rstrip()
    return not text or (re.match(_OPENER, text) is not None and not text.partition("-->")[2])
