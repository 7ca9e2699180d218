"""Gitignore-style patterns.

Written here because importing pathspec takes longer than a whole run on a small commit.
tests/test_properties.py compares it with git.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from steergate.repo import paths

_TOKEN = r"(?s)\\.|\*+|\?|\[[!^]?+\]?+(?:\[:\w+:\]|\\.|[^\]\\])*+\]|."
_CLASS_MEMBER = r"(?s)\[:(\w+):\]|\\?(.)(?:-\\?(.))?"
_NAMED_CLASSES = {
    "alnum": "0-9A-Za-z",
    "alpha": "A-Za-z",
    "blank": r" \t",
    "cntrl": r"\0-\x1f\x7f",
    "digit": "0-9",
    "graph": "!-~",
    "lower": "a-z",
    "print": " -~",
    "punct": r"!-/:-@\[-`{-~",
    "space": r"\s",
    "upper": "A-Z",
    "xdigit": "0-9A-Fa-f",
}
_NOTHING = "(?!)"
_MOST_EXPANSIONS = 1000  # Claude Code's own limit
_MOST_BRACES = 100  # each costs one search of the pattern


def escape(text: str) -> str:
    return re.sub(r"[\\*?\[!#]| $", r"\\\g<0>", text)


def expanded(pattern: str) -> list[str]:
    """With its braces spelled out."""
    done: list[str] = []
    pending = [pattern]
    is_modest = pattern.count("{") <= _MOST_BRACES
    while is_modest and pending and len(done) + len(pending) <= _MOST_EXPANSIONS:
        text = pending.pop()
        found = re.search(r"\{([^{}]*)\}", text)
        if found:
            pending += (text[: found.start()] + choice.strip() + text[found.end() :] for choice in found[1].split(","))
        else:
            done.append(text.removeprefix("./"))
    return ["**"] if pending else done


def _character_class(token: str) -> str:
    negated = token[1] in "!^"
    members = ""
    for named, low, high in re.findall(_CLASS_MEMBER, token[1 + negated : -1]):
        members += _NAMED_CLASSES.get(named, "") if named else f"{re.escape(low)}-{re.escape(max(low, high))}"
    return f"(?!/)[{'^' * negated}{members}]" if members else _NOTHING


def _without_backtracking(pieces: list[str], gap: str) -> str:
    """Join pieces by a wildcard. Each inner piece keeps its first match, which keeps time polynomial."""
    if len(pieces) == 1:
        return pieces[0]
    return pieces[0] + "".join(f"(?>{gap}?{piece})" for piece in pieces[1:-1]) + gap + pieces[-1]


def _segment(text: str) -> str:
    pieces = [""]
    for token in (found[0] for found in re.finditer(_TOKEN, text)):
        if token[0] == "*":
            pieces.append("")
        elif token == "?":
            pieces[-1] += "[^/]"
        elif token in ("[", "\\"):
            return _NOTHING
        else:
            pieces[-1] += _character_class(token) if token[0] == "[" else re.escape(token[-1])
    return _without_backtracking(pieces, "[^/]*") + "/"


@cache
def _compile(body: str) -> re.Pattern[str]:
    """A regular expression for the path with a `/` appended."""
    segments = body.removeprefix("/").split("/") if "/" in body else ["**", body]
    if len(segments[-1]) > 1 and not segments[-1].strip("*"):
        segments.append("*")
    pieces = [""]
    for segment in segments:
        if len(segment) > 1 and not segment.strip("*"):
            pieces.append("")
        else:
            pieces[-1] += _segment(segment)
    return re.compile(_without_backtracking(pieces, "(?:[^/]+/)*"))


def _without_trailing_spaces(line: str) -> str:
    """A backslash escapes the first trailing space, which is then kept."""
    bare = line.rstrip(" ")
    backslashes = len(bare) - len(bare.rstrip("\\"))
    return line[: len(bare) + backslashes % 2]


class Glob(NamedTuple):
    written: str
    body: str
    negated: bool
    folders_only: bool
    literal: str  # text that every match contains, so that most patterns are never compiled

    @classmethod
    def parse(cls, written: str) -> "Glob":
        body = written.removeprefix("!")
        plain = re.split(r"[*?/]", re.split(r"[\[\\]", body)[0])
        return cls(written, body.removesuffix("/"), body != written, body.endswith("/"), max(plain, key=len))

    def matches(self, path: str, *, folder: bool) -> bool:
        if self.literal not in path or (self.folders_only and not folder):
            return False
        return _compile(self.body).fullmatch(f"{path}/") is not None

    @property
    def base(self) -> str:
        """The deepest path that holds every match."""
        fixed: list[str] = []
        for segment in self.body.removeprefix("/").split("/") if "/" in self.body else []:
            if re.search(r"[*?\[]", re.sub(r"\\.", "", segment)):
                break
            fixed.append(re.sub(r"\\(.)", r"\1", segment))
        return "/".join(fixed)


class Globs:
    def __init__(self, patterns: Iterable[str]) -> None:
        self.patterns = [Glob.parse(pattern) for pattern in patterns if pattern]
        self._folders: dict[str, bool] = {"": False}

    @classmethod
    def from_gitignore(cls, contents: bytes) -> "Globs":
        lines = contents.decode("utf-8-sig", "surrogateescape").replace("\r\n", "\n").split("\n")
        return cls(_without_trailing_spaces(line) for line in lines if not line.startswith("#"))

    def verdict(self, path: str, *, folder: bool = False) -> bool | None:
        """Whether the last pattern that matches the path itself includes it. None if no pattern matches."""
        for glob in reversed(self.patterns):
            if glob.matches(path, folder=folder):
                return not glob.negated
        return None

    def covers(self, path: str, *, folder: bool = False) -> bool:
        """Whether the path or a folder above it matches. The nearest match wins, so `!` can leave a part out again."""
        if not self.patterns:
            return False
        verdict = self.verdict(path, folder=folder)
        if verdict is not None:
            return verdict
        holder = paths.parent(path)
        if holder not in self._folders:
            verdicts = (self.verdict(above, folder=True) for above in paths.ancestors(path) if above)
            self._folders[holder] = next((found for found in verdicts if found is not None), False)
        return self._folders[holder]
