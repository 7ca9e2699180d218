"""The trigger phrases in a skill's description."""

import re
from collections.abc import Iterator, Sequence

from steergate.documents.document import Document

# An apostrophe inside a word neither opens nor closes a quote.
_QUOTED = r""""([^"]{0,200})"|“([^“”]{0,200})”|(?<!\w)['‘]((?:[^'‘’]|(?<=\w)['’](?=\w)){1,200})['’](?!\w)"""
# A clause that rules phrases out, as in "do not use for". The "not" in "when tests do not pass" is not one.
_NEGATION = (
    r"(?i)(?:\bnot|n['’]t|\bnever|\bavoid) (?:be |to )?(?:us[ei]|trigger|invok|activat|fir[ei]|load|appl|handl"
    r"|cover|for\b|when\b|on\b|meant|intended|needed)|\b(?:not|never)[ :,]*$|^\W*(?:not|never|skip|avoid|exclud\w+)\b"
    r"|\b(?:unless|except|instead of|rather than|no need|skip (?:for|when|if|on))\b"
    r"|不适用|不要|不用于|勿用|使わない|対象外|제외"  # the same in Chinese, Japanese and Korean
)
_SENTENCE_END = r"(?<!e\.g)(?<!i\.e)(?<!etc)[.;!?] "
_HANDS_OVER = r"(?:[\0, ]|or\b|and\b)*+\(?(?:use|see|→|->) "  # after a list of quotes: they are another skill's
# "extract data from" is completed by the words after the quote, and those tell two skills apart.
_UNFINISHED = tuple(f" {word}" for word in ("from", "to", "into", "of", "with", "for", "the", "a", "an"))
# A phrase of only these words, such as "run all", names no task: its meaning depends on the conversation.
_COMMON_WORDS = (
    r"(?:(?:a|again|ahead|all|an|and|any|are|can|continue|could|do|does|done|everything|for|go|help|how|i|is|it|just"
    r"|keep|going|let's|like|me|more|my|need|next|no|now|of|ok|okay|on|one|please|run|should|start|stop|that|the|them"
    r"|these|this|to|want|we|what|what's|why|with|yes|you)(?:,? |$))+"
)
_REQUEST = (
    r"(?i)\b(?:when\w*|if|us(?:e|er)s?|says?|asks?|mentions?"
    r"|trigger\w*|invok\w+|activat\w+|requests?|tasks?|phrases?)\b"
)
_SHORTEST, _LONGEST = 4, 80
_AFTER_CUE = 400
_AFTER_QUOTE = 200


def description(document: Document) -> tuple[str, int]:
    """The text that a model picks the skill by, and its line."""
    frontmatter = document.frontmatter
    if frontmatter is None or frontmatter.fault is None:
        parts = (document.field("description"), document.field("when_to_use"))
        return ". ".join(part.text for part in parts if part.text), parts[0].line
    # Most runtimes still get a description out of frontmatter that is not quite YAML.
    found = re.search(r"(?m)^description:[ \t]*[>|]?[+-]?(.*(?:\n[ \t].*)*)", "\n".join(frontmatter.lines))
    return (found[1], found.string.count("\n", 0, found.start()) + 2) if found else ("", 1)


def has_quote(text: str) -> bool:
    return any(mark in text for mark in "\"“'‘")


def claimed(text: str, cues: Sequence[str] = ()) -> list[str]:
    """Phrases of two words or more: those in quotes, and those after the first cue."""
    text = " ".join(text.split())
    masked = re.sub(_QUOTED, lambda found: "\0" * len(found[0]), text)
    found = (*_quoted(text, masked), *_after_cue(masked, cues))
    normal = (_normal(phrase) for phrase in found if _SHORTEST <= len(phrase) <= _LONGEST)
    return list(dict.fromkeys(phrase for phrase in normal if " " in phrase))


def about_requests(text: str) -> str:
    """Without the sentences that quote a term or a mode, and say nothing of when the skill applies."""
    if not re.search(_REQUEST, text):
        return text  # it may be in another language
    return ". ".join(sentence for sentence in re.split(r"(?<!e\.g)\. (?=[A-Z])", text) if re.search(_REQUEST, sentence))


def names_a_task(phrase: str) -> bool:
    return not phrase.endswith(_UNFINISHED) and not re.fullmatch(_COMMON_WORDS, phrase)


def _normal(phrase: str) -> str:
    return " ".join(phrase.casefold().replace("’", "'").split()).strip(".,;:!? ")


def _quoted(text: str, masked: str) -> Iterator[str]:
    """Without those that the description rules out, or hands to another skill."""
    start, is_negated = 0, False
    for quote in re.finditer(_QUOTED, text):
        *earlier_sentences, clause = re.split(_SENTENCE_END, masked[start : quote.start()])
        if earlier_sentences:
            is_negated = False
        if re.search(_NEGATION, clause):
            is_negated = True
        start = quote.end()
        if not is_negated and not re.match(_HANDS_OVER, masked[start : start + _AFTER_QUOTE]):
            yield quote[quote.lastindex or 0]
        if quote[0][:-1].endswith("."):  # the sentence ends inside the quotes
            is_negated = False


def _after_cue(masked: str, cues: Sequence[str]) -> Iterator[str]:
    cue = re.search(rf"(?i)\b(?:{'|'.join(map(re.escape, cues))})[:\s]", masked) if cues else None
    if cue is None or re.search(_NEGATION, re.split(r"[.;]", masked[: cue.start()])[-1]):
        return
    for piece in re.split(r"[.;]", masked[cue.end() : cue.end() + _AFTER_CUE]):
        if "\0" not in piece and not re.search(_NEGATION, piece):
            # A colon opens a list of phrases. Without one, the commas belong to a sentence.
            yield from map(str.strip, re.split(r",(?: or\b)?", piece) if ":" in cue[0] else [piece])
