"""Extracts the names of skills, subagents and slash commands that a document mentions."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from steergate.documents.document import Document
from steergate.references import snippets
from steergate.references.snippets import Place
from steergate.repo import paths
from steergate.runtimes.spec.conventions import SKILL_FILE

_NAME = r"(?:(?P<plugin>[\w-]+):)?(?P<name>\w[\w-]*+)"
_WHOLE_SPAN = rf"(?P<sign>[/$@]?){_NAME}"
_INVOCATION = rf"\s*+/{_NAME}(?: |$)"
_QUALIFIED = r"(?<![\w:.-])(?P<plugin>[\w-]++):(?P<name>[a-z][\w-]*+)(?![:/]\S|\.\w)"
_ADDRESSED = rf"(?<![\w/.@-])@agent-{_NAME}(?![:/]\S|\.\w)"
_ARGUMENT = (
    rf"""(?:\b(?:subagent_type|agent_type|skill)["']? ?[=:] ?|\b(?:Skill|Agent|Task)\()["']?{_NAME}(?![/.=:]\S)"""
)
_PERMISSION = rf'"(?:Skill|Agent|Task)\({_NAME}(?:[ :]\*)?\)"'
_LISTED = rf"""(?:^|[\[,]|^\s*+- )\s*+["']?{_NAME}["']?\s*+(?=[,\]#]|$)"""
_NAMING_KEYS = ("skills", "agent", "agents")
_IN_PROSE = r"(?<![\w./:`@$-])(?P<name>[a-z0-9]++(?:-[a-z0-9]++)++)\*{0,2} (?:skill|subagent|agent)\b"
_OTHER_THING = r"(?:API )?(?:route|endpoint|URL|page|label|branch|tag|package|module|column|job)"
_OTHER_BEFORE = rf"(?i)\b{_OTHER_THING} [`*]++/?\Z"
_OTHER_AFTER = rf"(?i)[`*]++ {_OTHER_THING}(?![\w-])"
_REQUEST = (
    r"\b(?:GET|POST|PUT|PATCH|DELETE|(?i:visit|(?:navigate|redirect|browse)s? to|(?:served|mounted) at))[ `*|]++/\Z"
)


class Form(Enum):
    WORD = auto()  # alone in a code span
    CALL = auto()  # only a skill or a subagent is written so
    SLASH = auto()  # as /ship, which may also be a command
    LISTED = auto()  # in frontmatter, under a key such as `skills`
    PROSE = auto()  # as in: the fact-check skill


class NameMention(NamedTuple):
    name: str
    plugin: str  # as in `plugin:name`
    start: int  # of the name, as an index into the document's text
    form: Form


def _mention(found: re.Match[str], offset: int, form: Form) -> NameMention:
    return NameMention(found["name"], found.groupdict().get("plugin") or "", offset + found.start("name"), form)


def name_of(document: Document) -> str:
    path = document.path
    by_place = paths.name(paths.parent(path)) if paths.name(path) == SKILL_FILE else paths.name(path).partition(".")[0]
    return document.field("name").text or by_place


def is_meant_as_name(document: Document, mention: NameMention) -> bool:
    """A single word such as `review` needs more to show that it is a skill or a subagent."""
    return "-" in mention.name or is_called_one(document, mention)


def is_called_one(document: Document, mention: NameMention) -> bool:
    """Whether its form or its line says that the name is a skill's or a subagent's."""
    line = snippets.line_around(document, mention.start).replace(mention.name, "")
    is_said = re.search(r"(?i)skill|agent|\b(?:invoke|dispatch|spawn|delegate)", line) is not None
    return is_said or mention.form is not Form.WORD


def is_called_something_else(document: Document, mention: NameMention) -> bool:
    """As in: GET `/review`, or the `review` label."""
    if mention.plugin or mention.form not in (Form.WORD, Form.SLASH):
        return False
    before = document.text[max(mention.start - 30, 0) : mention.start]
    after = document.text[mention.start + len(mention.name) :][:30]
    if re.match(r"(?i)[`*]++ (?:skill|subagent|agent|(?:slash )?command)", after):
        return False
    return bool(re.search(_REQUEST, before) or re.search(_OTHER_BEFORE, before) or re.match(_OTHER_AFTER, after))


def is_next_to_its_noun(document: Document, mention: NameMention) -> bool:
    after = document.text[mention.start + len(mention.name) :][:20]
    return mention.form is not Form.WORD or re.match(r"(?i)[`*]+ skill", after) is not None


def extract(document: Document) -> Iterator[NameMention]:
    text = document.text
    if document.path.endswith(".json"):  # settings, whose permission rules name skills and subagents
        return (_mention(rule, 0, Form.CALL) for rule in re.finditer(_PERMISSION, text))
    programs = _programs(document)
    found = [_mention(match, 0, Form.PROSE) for match in re.finditer(_IN_PROSE, text) if match.start() not in programs]
    for match in re.finditer(_QUALIFIED, text):  # with its plugin's name, it is unmistakable in prose too
        found.append(_mention(match, 0, Form.SLASH if text.endswith("/", 0, match.start()) else Form.CALL))
    found += _in_code(document)
    found += (_mention(match, 0, Form.CALL) for match in re.finditer(_ADDRESSED, text))
    return iter({mention.start: mention for mention in found}.values())


def _programs(document: Document) -> set[int]:
    """Where each fenced command starts. In `my-tool skill list`, the first word is no skill."""
    commands = (it for it in snippets.extract(document) if it.place is Place.COMMAND)
    return {it.start + len(it.text) - len(it.text.lstrip("$> \t")) for it in commands}


def _in_code(document: Document) -> Iterator[NameMention]:
    for snippet in snippets.extract(document):
        whole = re.fullmatch(_WHOLE_SPAN, snippet.text) if snippet.place is Place.SPAN else None
        if whole:
            form = Form.CALL if whole["sign"] or whole["plugin"] else Form.WORD
            yield _mention(whole, snippet.start, Form.SLASH if whole["sign"] == "/" else form)
        elif snippet.key in _NAMING_KEYS:
            yield from (_mention(found, snippet.start, Form.LISTED) for found in re.finditer(_LISTED, snippet.text))
        else:
            if invocation := re.match(_INVOCATION, snippet.text):
                yield _mention(invocation, snippet.start, Form.SLASH)
            yield from (_mention(found, snippet.start, Form.CALL) for found in re.finditer(_ARGUMENT, snippet.text))
