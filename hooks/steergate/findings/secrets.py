"""Credentials of well-known shapes: to report them by kind, and to keep them out of every message."""

import re
from collections.abc import Iterator
from typing import NamedTuple


class Shape(NamedTuple):
    kind: str
    prefix: str  # literal, so that a search for it is quick
    rest: str


SHAPES = (
    *(Shape("a GitHub token", f"gh{kind}_", r"[A-Za-z0-9]{36,255}") for kind in "pousr"),
    Shape("a GitHub token", "github_pat_", r"\w{60,255}"),
    Shape("a GitLab token", "glpat-", r"[\w-]{20,255}"),
    Shape("an Anthropic API key", "sk-ant-", r"[\w-]{32,255}"),
    Shape("an OpenAI API key", "sk-", r"(?:(?:proj|svcacct|admin)-[\w-]{32,255}|[A-Za-z0-9]{48})"),
    Shape("an AWS access key", "AKIA", r"[A-Z0-9]{16}"),
    Shape("an AWS access key", "ASIA", r"[A-Z0-9]{16}"),
    Shape("a Google API key", "AIza", r"[\w-]{35}"),
    Shape("a Slack token", "xox", r"[abprs]-[0-9]{6,}-[A-Za-z0-9-]{10,255}"),
    Shape("a Slack webhook", "hooks.slack.com/services/", r"T\w{8,12}/B\w{8,12}/\w{24}"),
    Shape("a Stripe live key", "sk_live_", r"[A-Za-z0-9]{24,255}"),
    Shape("an npm token", "npm_", r"[A-Za-z0-9]{36}"),
    Shape("a PyPI token", "pypi-AgE", r"[\w-]{50,255}"),
    Shape("a Hugging Face token", "hf_", r"[A-Za-z0-9]{34}"),
    Shape("a private key", "PRIVATE KEY-----", r"(?:\s|\\n){1,20}[A-Za-z0-9+/]{40,80}"),
)
# Every shape matches one of these. Each starts with one fixed byte, which makes a search many times faster.
_HINTS = (
    rb"_(?:(?<=gh._)|(?<=github_pat_)|(?<=sk_live_)|(?<=npm_)|(?<=hf_))\w{24}",
    rb"-(?<=[abkprst]-)(?:(?<=sk-)|(?<=glpat-)|(?<=xox.-))[\w-]{17}",
    rb"A(?:KIA|SIA|Iza|gE|TE KEY-)",
    rb"\.slack\.com/services/",
)
_LONGEST = 300
_PLACEHOLDER = r"(?i)example|sample|dummy|fake|your|redacted|placeholder|x{5}|(.)\1{5}|123456|abcdef|abc123|a1b2c3"


def _matches(text: str) -> Iterator[tuple[Shape, re.Match[str]]]:
    for shape in SHAPES:
        if shape.prefix in text:
            for found in re.finditer(f"{re.escape(shape.prefix)}{shape.rest}(?![A-Za-z0-9])", text, re.ASCII):
                if not text[max(found.start() - 1, 0) : found.start()].isalnum():
                    yield shape, found


def may_hold(data: bytes) -> bool:
    """A quick test, which few files pass."""
    return any(re.search(hint, data) for hint in _HINTS)


def find(text: str) -> Iterator[tuple[str, re.Match[str]]]:
    """Each credential that is no placeholder, with its kind."""
    for shape, found in _matches(text):
        # An OpenSSH key starts with runs of zeros, which read as AAAAAA.
        if not re.search(_PLACEHOLDER, found[0].replace("AAAA", "") if "b3BlbnNzaC1r" in found[0] else found[0]):
            yield shape.kind, found


def redacted(text: str) -> str:
    for _, found in list(_matches(text)) if len(text) >= 20 else ():
        text = text.replace(found[0], "[redacted]")
    return text


def excerpt(text: str, length: int) -> str:
    """The start of a user's text. Redacted first, since half a credential would no longer be recognised."""
    return redacted(text[: length + _LONGEST])[:length]
