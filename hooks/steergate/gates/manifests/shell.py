"""Which scripts a hook's command line runs. Where that is not certain, the answer is none."""

import re
import shlex
from collections.abc import Iterator
from typing import NamedTuple

from steergate.repo import paths

TOP = "TOP"  # the variable that stands for $(git rev-parse --show-toplevel)

_INTERPRETER = r"(?:ba|z|da)?sh|python[\d.]*|py|node|bun|deno|ruby|perl|php|pwsh|powershell|tsx|uv|npx|source|\."
_WRAPPERS = ("exec", "env", "nohup", "run")
# After one of these comes code or a module, or the paths start somewhere else.
_NO_SCRIPT = r"-[BIa-z]{0,3}[cemp]|-[EC]|--(?:eval|print|directory|project|cwd|prefix|chdir)(?:=.*)?|(?i:-command)"
_TAKES_VALUE = (
    "timeout",
    "-r",
    "--require",
    "--import",
    "--loader",
    "--with",
    "--python",
    "--env-file",
    "-ExecutionPolicy",
)
_SUFFIXES = (".sh", ".bash", ".zsh", ".py", ".js", ".mjs", ".cjs", ".ts", ".mts", ".rb", ".pl", ".php", ".ps1")
# A command that tests for the script, moves elsewhere first or holds a here-document cannot be judged from here.
_UNPREDICTABLE = r"(?:^|[;&({!|\n])[ \t]*+(?:if|test|\[\[?|cd|pushd|for|while|case|command|which)\s|Test-Path|\|\||<<"
_LEADING_CD = r"""cd "?(\$\{\w+\}|\$\w+)"? *(?:&&|;)"""
_MAKES_FILES = frozenset(("build", "compile", "install", "ci", "make", "tsc", "curl", "wget", "cp"))
_LONGEST = 10_000


class Script(NamedTuple):
    variable: str | None  # that its path starts from; None for the working folder
    path: str
    is_direct: bool  # run without an interpreter


def in_line(line: str) -> Iterator[Script]:
    if len(line) > _LONGEST:
        return
    line = line.replace("$(git rev-parse --show-toplevel)", f"${{{TOP}}}")
    line = re.sub(r"\$\{(\w+):?-[^{}]*\}", r"${\1}", line)  # a default is for runtimes that do not set the variable
    line = re.sub(r"\|\| *exit [1-9]\d*", ";", line)  # no fallback: the hook still fails
    moved = re.match(_LEADING_CD, line)
    for words in _commands(line[moved.end() :] if moved else line):
        if not _MAKES_FILES.isdisjoint(words[:3]):
            return
        for script in in_words(words):
            yield script._replace(variable=moved[1].strip("${}")) if moved and not script.variable else script


def _commands(line: str) -> list[list[str]]:
    if re.search(_UNPREDICTABLE, line):
        return []
    line = re.sub(r"\$\{(?:/|pathSeparator)\}|\\(?=[\w.])", "/", line)
    lexer = shlex.shlex(line.replace("\\\n", " "), posix=True, punctuation_chars=";&|\n")
    lexer.whitespace = " \t\r"
    lexer.whitespace_split = True
    commands: list[list[str]] = [[]]
    try:
        for word in lexer:
            if word.strip(";&|\n"):
                commands[-1].append(word)
            else:
                commands.append([])
    except ValueError:
        return []
    return commands


def in_words(words: list[str]) -> Iterator[Script]:
    """The script of one command, if it has one."""
    interpreter, rest = "", iter(words)
    for word in rest:
        is_shell_option = interpreter.endswith("sh") and re.fullmatch(r"-[eux]+", word)
        if (re.fullmatch(_NO_SCRIPT, word) and not is_shell_option) or "$(" in word or "`" in word:
            return
        if word in _TAKES_VALUE:
            next(rest, None)
        elif re.fullmatch(_INTERPRETER, paths.name(word)):
            interpreter = paths.name(word)
        elif not (word.removeprefix("/usr/bin/") in _WRAPPERS or word.startswith("-") or re.match(r"\w+=", word)):
            yield from _named_by(word, interpreter)
            return


def _named_by(word: str, interpreter: str) -> Iterator[Script]:
    based = re.fullmatch(r"\$(?:\{(\w+)\}|(\w+))/(.+)", word)
    variable, path = (based[1] or based[2], based[3]) if based else (None, word)
    # A bare word is looked up in PATH, and what some interpreters are given may be a package or a task.
    takes_only_paths = re.fullmatch(r"|(?:ba|z|da)?sh|python[\d.]*", interpreter)
    is_script = bool(interpreter) and interpreter != "npx" and word.endswith(_SUFFIXES)
    is_path = based or word.startswith("./") or is_script or (takes_only_paths and "/" in word)
    if is_path and not re.search(r"[$*?{}~<>()%@:]|^/", path):
        yield Script(variable, path, not interpreter)
