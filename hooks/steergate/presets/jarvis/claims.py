"""What a statement claims, reduced so that two can be compared: a directive, or a key with its value."""

import re
from typing import Literal, NamedTuple

from steergate.presets.jarvis.statements import Statement

_SUBJECT = r"(?:(?:please|you|i|we|jarvis) )*"
_AGAINST = (
    rf"{_SUBJECT}(?:(?:must|should|shall|may|will) (?:not|never)|never|do not(?: ever)?|(?:don|mustn|shouldn) t) "
)
_IN_FAVOUR = rf"{_SUBJECT}(?:(?:must|should|shall)(?: always)?|always) "
_IMPERATIVE = (
    r"(?:add|address|answer|ask|avoid|be|call|check|cite|commit|confirm|create|delete|explain|follow|give|include"
    r"|keep|make|mention|offer|prefer|preserve|propose|push|put|read|remind|reply|respond|run|save|say|send|show|speak"
    r"|start|stop|store|suggest|summari[sz]e|tell|treat|update|use|verify|wait|warn|write) "
)
_FIELD = r"([^\W\d][\w' -]{1,30}?) *: +(.{1,60}?)\.?"
# Labels that introduce any number of things, and values that are no value yet.
_LABEL = (
    r".*(?<![su])s|note|n b|tip|todo|idea|rule|fact|why|reason|source|see|see also|example|decision|preference|goal"
    r"|question|answer|lesson|warning|important|remember|reminder|update|context|project|task|topic|do|don t|avoid"
    r"|prefer|always|never|like|dislike|interest|hobby|tool|contact|client|friend|colleague"
)
_UNSET = r"not set|none|unknown|tbd|n a|none yet|"
_LONGEST_VALUE = 6  # words
# Headings that sort statements without limiting where they apply.
_GENERAL = (
    r"(?:(?:active|current|core|general|stable|shared|durable|my|personal|local|working|collaboration|communication|key"
    r"|standing|operating|user|hard|and) )*(?:rules?|preferences?|style|principles?|directives?|instructions?"
    r"|guidelines?|guardrails?|boundaries|identity|memory|facts?|context|notes?|tone|voice|language|profile|defaults?"
    r"|about me|communication|collaboration|general|extensions?|conventions?|habits?|behaviou?r)"
    r"|capabilities|capability map|bootstrap reminders?"
    r"|how (?:i|we|to) \w+|who i am|what matters"
)


class Claim(NamedTuple):
    about: str  # a directive's words without its always or never, or a key
    value: str
    statement: Statement
    kind: Literal["directive", "field", "sentence"] = "directive"

    def conflicts_with(self, other: "Claim") -> bool:
        """`Cardiff` and `Cardiff, Wales` agree. One file may use a key again for its next subject."""
        here, there = self.statement, other.statement
        if self.kind == "field" and here.path == there.path and here.passage != there.passage:
            return False
        mine, theirs = set(self.value.split()), set(other.value.split())
        return not (mine <= theirs or theirs <= mine)

    @property
    def scope(self) -> tuple[str, ...]:
        return tuple(part for part in map(_words, self.statement.context) if not re.fullmatch(_GENERAL, part))


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def _directive(statement: Statement) -> Claim | None:
    words = _words(statement.text)
    # The same words under the same condition: "At work, never answer in Welsh".
    condition, comma, rest = statement.text.partition(", ")
    if comma and re.match(r"(?i)(?:when|if|at|in|on|for|during|before|after|with)\b", condition):
        words, condition = _words(rest), f"{_words(condition)}: "
    else:
        condition = ""
    for pattern, value in ((_AGAINST, "never"), (_IN_FAVOUR, "always")):
        if found := re.match(pattern, words):
            return Claim(condition + words[found.end() :], value, statement)
    return Claim(condition + words, "always", statement) if re.match(_IMPERATIVE, words) else None


def _field(statement: Statement) -> Claim | None:
    found = re.fullmatch(_FIELD, statement.text)
    if not found or not statement.is_first:  # a later sentence is about what the first one names
        return None
    key, value = _words(found[1]), _words(found[2])
    is_dated = re.search(r"\b(?:19|20)\d\d\b", value) and re.search(r"[a-z(]", found[2].casefold())
    if key == "name" and value == "jarvis":  # the assistant's name, which no other source gives
        return None
    if is_dated or re.fullmatch(_LABEL, key) or re.fullmatch(_UNSET, value) or len(value.split()) > _LONGEST_VALUE:
        return None
    return Claim(f"{key}:", value, statement, "field")


def _sentence(statement: Statement) -> Claim:
    """Any sentence may be the opposite of a prohibition or a denial in the same words, whatever its verb."""
    words = _words(statement.text)
    affirmed = re.sub(r"\b(is|are)(?: not|n t| no longer)\b", r"\1", words, count=1)
    return Claim(affirmed, "always" if affirmed == words else "never", statement, "sentence")


def of(statement: Statement) -> Claim | None:
    if statement.text.endswith((":", "?")):
        return None
    return _directive(statement) or _field(statement) or _sentence(statement)
