"""AGENTS.md and its sibling CLAUDE.md. vibe-ops asks for the pair at every depth, whatever a runtime would load."""

import re
from collections.abc import Iterator

from steergate.findings.finding import Finding
from steergate.findings.fix import creation
from steergate.findings.wording import command, git_add
from steergate.gates import pairing as rules
from steergate.gates.content.patterns import FORBIDDEN_PATTERN, quoted
from steergate.presets.system import Values
from steergate.repo import paths
from steergate.toolkit.view import View

_SHARED, _SIBLING = "AGENTS.md", "CLAUDE.md"
_IMPORT = r"(?<!\S)@(?:\./)?AGENTS\.md(?![\w/-]|\.\w)"
_COMMENT = r"(?s)<!--.*?(?:-->|\Z)"


def _named(view: View, name: str) -> list[str]:
    return [path for path in view.select([name]) if paths.name(path) == name]


def pairing(view: View, _: Values) -> Iterator[Finding]:
    for path in _named(view, _SHARED):
        view.checked.add(path)
        sibling = paths.join(paths.parent(path), _SIBLING)
        if view.repo.seen_from(path).mode(sibling):
            yield from _not_imported(view, path, sibling)
        elif not (view.repo.ignores(sibling) and view.repo.disk.mode(sibling)):
            yield _without_sibling(view, path, sibling)


def _without_sibling(view: View, path: str, sibling: str) -> Finding:
    is_hidden = any(view.tree.mode(paths.join(folder, _SIBLING)) for folder in paths.ancestors(path))
    rule = rules.HIDDEN if is_hidden else rules.FALLBACK_ONLY
    finding = rule.at(path, None, f"this file has no sibling {_SIBLING} that imports it", related=[sibling])
    if misspelled := view.site.resolver.other_case(sibling):
        return finding._replace(hint=command("git", "mv", "--", misspelled, sibling))
    if view.repo.disk.mode(sibling):
        return finding._replace(hint=git_add(sibling), only_untracked=True)
    fix = creation(sibling, f"@{_SHARED}\n", f"created, to import {_SHARED}")
    return finding._replace(hint=f"create {sibling} with the line @{_SHARED}, or run with --fix", fix=fix)


def _not_imported(view: View, path: str, sibling: str) -> Iterator[Finding]:
    real = view.tree.resolve(sibling)
    if real.path == view.tree.resolve(path).path:
        return
    document = view.read(sibling)
    if document is None and real.exists:
        return  # the run reports a file that cannot be read
    if document is None or not re.search(_IMPORT, document.markdown.prose):
        hint = f"add the line @{_SHARED}, outside code and comments"
        yield rules.NOT_IMPORTED.at(sibling, None, f"this file does not import @{_SHARED}", hint, related=[path])


def extra_content(view: View, _: Values) -> Iterator[Finding]:
    """Anything but the import and comments: prose, code, and text inside tags."""
    files = (path for path in _named(view, _SIBLING) if paths.name(view.tree.resolve(path).path) != _SHARED)
    for document in view.documents(files):
        text = re.sub(f"{_COMMENT}|{_IMPORT}", lambda found: re.sub(".", " ", found[0]), document.text)
        if found := re.search(r"\S[^\n]*", text):
            shown = quoted(found[0])
            message, hint = f"this file has content beyond @{_SHARED}: {shown}", f"move the content to {_SHARED}"
            yield FORBIDDEN_PATTERN.at(document.path, document.line_at(found.start()), message, hint, subject=shown)
