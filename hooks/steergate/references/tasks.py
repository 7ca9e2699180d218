"""Package scripts, Make targets and just recipes: which a file defines, and which a command runs."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from steergate.references.snippets import Snippet

NOUNS = {"package": "script", "make": "target", "just": "recipe"}
_CALL = re.compile(
    r"(?:^|[&;|(]|\$ )\s*+(?:[A-Z_]++=[^\s&;|(]*+ ++){0,20}+(?:(?:time|sudo|uv run|poetry run) ++)?"
    r"(npm|pnpm|yarn|bun|make|just) ++([^&;|)#]*+)",
)
_ELSEWHERE = re.compile(  # the command names another package or file
    r"(?<!\S)(?:-[CFfrwd]|--(?:filter|workspaces?|prefix|cwd|dir|directory|recursive|file|justfile)|workspaces?)\b"
)
_BUILT_IN = {  # these never run a script of the same name
    "bun": ("test", "build", "install", "add", "update", "publish", "init", "create", "link", "pm", "x"),
    "pnpm": ("install", "add", "update", "publish", "pack", "init", "link", "exec", "audit", "deploy", "setup"),
    "yarn": ("install", "add", "upgrade", "publish", "pack", "init", "link", "exec", "audit", "version"),
}
_MAKE_RULE = r"(?m)^([^\s#:=][^#:=\n]*+)::?(?!=)(.*(?:\n\t.*)*+)"
_JUST_RECIPE = r"(?m)^(?:alias ++([\w-]+) *+:=|@?([\w-]++)[^:\n]*+:(?!=))(.*(?:\n[ \t].*)*+)"


class Call(NamedTuple):
    tool: str  # package, make or just
    name: str
    start: int  # of the name, as an index into the document's text
    may_be_program: bool = False  # `pnpm NAME` also runs a dependency's program
    without_run: str = ""  # the package manager, if the command leaves out `run`


class Tasks(NamedTuple):
    bodies: dict[str, str]
    programs: frozenset[str] = frozenset()  # a package's dependencies
    is_open: bool = False  # it includes other files, or has a rule for any name


def defined(tool: str, text: str) -> Tasks | None:
    """None if the file does not parse."""
    if tool == "make":
        rules = re.findall(_MAKE_RULE, text)
        bodies = {name: body for names, body in rules for name in names.split()}
        is_computed = any("%" in name and "." not in name for name in bodies)
        return Tasks(bodies, is_open=is_computed or re.search(r"(?m)^-?s?include ", text) is not None)
    if tool == "just":
        bodies = {alias or name: body for alias, name, body in re.findall(_JUST_RECIPE, text)}
        return Tasks(bodies, is_open=re.search(r"(?m)^(?:import|mod)\?? |^set fallback", text) is not None)
    try:
        package = json.loads(text)
    except (ValueError, RecursionError):
        return None
    scripts, *needs = (
        value if isinstance(package, dict) and isinstance(value := package.get(key), dict) else {}
        for key in ("scripts", "dependencies", "devDependencies")
    )
    programs = frozenset(name.rpartition("/")[2] for names in needs for name in names)
    return Tasks({name: str(body) for name, body in scripts.items()}, programs)


def calls(snippet: Snippet) -> Iterator[Call]:
    for found in _CALL.finditer(snippet.text):
        program, own_words = found[1], found[2].partition(" -- ")[0].removesuffix(":*")  # as in `allowed-tools`
        if _ELSEWHERE.search(own_words):
            continue
        offset = snippet.start + found.start(2)
        words = [(it[0], offset + it.start()) for it in re.finditer(r"\S+", own_words) if not it[0].startswith("-")]
        words = [(word, start) for word, start in words if "=" not in word]
        if program == "make":
            yield from (Call("make", *word) for word in words)
        elif program == "just":
            yield from (Call("just", *word) for word in words[:1])
        elif len(words) > 1 and words[0][0] in ("run", "run-script"):
            yield Call("package", *words[1], may_be_program=program in ("yarn", "bun"))
        elif words and _needs_no_run(program, words[0][0]):
            yield Call("package", *words[0], may_be_program=program != "npm", without_run=program)


def _needs_no_run(program: str, script: str) -> bool:
    return script in ("test", "start") if program == "npm" else script not in _BUILT_IN[program]


def respelled(call: Call, name: str) -> str:
    """What takes the place of the call's name, so that it runs this one."""
    return f"run {name}" if call.without_run and not _needs_no_run(call.without_run, name) else name
