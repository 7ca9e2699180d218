"""Tokens and keys in files that agents send to their model."""

from collections.abc import Iterator

from steergate.documents.document import Document
from steergate.findings import secrets
from steergate.findings.finding import Finding
from steergate.findings.rule import Example, Rule

CREDENTIAL = Rule(
    "content/credential",
    "warning",
    what="A steering file or a manifest contains what looks like a real token or key.",
    why="Agents send these files to their model. The finding names the kind, and never the value.",
    source="the prefixes and lengths of well-known tokens",
    example=Example(
        then='echo "Use the token ghp_$(echo | git hash-object --stdin)" > CLAUDE.md',
        after={"CLAUDE.md": "Use the token in $GITHUB_TOKEN\n"},
    ),
)


def check(document: Document) -> Iterator[Finding]:
    if not secrets.may_hold(document.data):
        return
    from binascii import crc32

    for kind, found in secrets.find(document.text):
        if "firebase" in document.text[max(found.start() - 80, 0) : found.start()].lower() and found[0].startswith(
            "AIza"
        ):
            continue  # a web app's key, which is public by design
        message = f"this looks like {kind}, which every agent sends to its model"
        hint = "revoke it, and refer to an environment variable instead"
        # 16 bits tell a new token from a baselined one, and reveal nothing useful.
        subject = f"{kind} {crc32(found[0].encode()) & 0xFFFF:04x}"
        yield CREDENTIAL.at(document.path, document.line_at(found.start()), message, hint, subject=subject)
