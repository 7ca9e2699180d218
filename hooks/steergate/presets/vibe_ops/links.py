"""markdown-link: every link is relative, and resolves."""

import re
from collections.abc import Iterator

from steergate.documents.document import Document
from steergate.findings.finding import Finding
from steergate.gates.content.patterns import FORBIDDEN_PATTERN, quoted
from steergate.gates.links import links
from steergate.presets.system import Values
from steergate.references.diagnosis import merged
from steergate.toolkit.view import View

_ABSOLUTE = r"/(?!/)[^$]*"  # `//` starts a URL, and `$` a variable


def _documents(view: View) -> Iterator[Document]:
    """A template's links resolve only where it is copied to."""
    return view.documents(view.files(["*.md", "!**/templates/**"]))


def unresolved(view: View, _: Values) -> Iterator[Finding]:
    """An absolute link is left to `absolute`, so that it is one finding whether or not it resolves."""
    for document in _documents(view):
        for finding in merged(links.check(view, document)):
            if not re.fullmatch(_ABSOLUTE, finding.subject):
                yield finding


def absolute(view: View, _: Values) -> Iterator[Finding]:
    for document in _documents(view):
        for link in document.markdown.links:
            if re.fullmatch(_ABSOLUTE, link.target):
                message, hint = f"the link to {link.target} is absolute", "write the path relative to this file"
                line = document.markdown.line(link.start)
                yield FORBIDDEN_PATTERN.at(document.path, line, message, hint, subject=quoted(link.target))
