"""One hop of local references. A target must exist on disk, inside the workspace or not, and is not read."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from steergate.documents.document import Document
from steergate.findings.finding import Finding
from steergate.findings.rule import Example, Rule
from steergate.gates.links.imports import MISSING_IMPORT
from steergate.gates.links.targets import MISSING_TARGET
from steergate.presets.jarvis import handoffs, samples
from steergate.presets.jarvis.capabilities import HANDOFF, MEMORY
from steergate.presets.jarvis.facts import UNVERIFIABLE_FACT
from steergate.presets.jarvis.pointers import PLACEHOLDER, imports, is_address, is_file_or_folder, locate
from steergate.presets.jarvis.workspace import Workspace
from steergate.presets.system import Values
from steergate.repo import paths
from steergate.toolkit.sources import section_lines
from steergate.toolkit.view import View

DEAD_POINTER = Rule(
    "jarvis/dead-pointer",
    "error",
    what="An entry under Memory Index in the Durable memory points at a file that does not exist.",
    why="Jarvis follows the index to recall a subject, and finds nothing.",
    source=samples.SOURCE,
    example=Example(
        given=samples.WORKSPACE,
        before={"memory.md": "## Memory Index\n\n- `garden.md`: the garden\n"},
        after={"garden.md": "# Garden\n"},
    ),
)


def in_profile(view: View, values: Values) -> Iterator[Finding]:
    workspace = Workspace(view, values)
    for page in workspace.shared_pages():
        yield from _links(workspace, page)
    if profile := workspace.profile:
        for line, written in imports(profile):
            path = locate(paths.parent(profile.path), written)
            if workspace.is_missing(path):
                message, hint = _leads_nowhere("the import of", written, path), "correct or remove the import"
                yield MISSING_IMPORT.at(profile.path, line, message, hint, subject=written.replace(" ", "\\ "))


def in_source(view: View, values: Values) -> Iterator[Finding]:
    workspace = Workspace(view, values)
    role = workspace.role.name
    page = workspace.page(role)
    if page:
        yield from _links(workspace, page)
        if role == MEMORY:
            yield from _pointers(workspace, page)
            yield from _bare_wikilinks(workspace, page)
    elif role == HANDOFF:
        for record in handoffs.active(workspace):
            yield from _links(workspace, record)
    else:
        view.skip("this role has no page")


def _leads_nowhere(what: str, written: str, path: str) -> str:
    if written == path:
        return f"{what} {written} leads nowhere: there is no such path"
    return f"{what} {written} leads to {path}, which does not exist"


def _links(workspace: Workspace, document: Document) -> Iterator[Finding]:
    folder = paths.parent(document.path)
    for link in document.markdown.links:
        target = re.split("[#?]", link.target)[0]
        if not target or target.startswith("/") or is_address(target) or re.search(PLACEHOLDER, target):
            continue
        path = locate(folder, unquote(target))
        if workspace.is_missing(path) and not workspace.exists(locate(folder, target)):
            message = _leads_nowhere("the link to", link.target, path)
            hint, line = "correct or remove the link", document.markdown.line(link.start)
            yield MISSING_TARGET.at(document.path, line, message, hint, related=[path], subject=target)


def _pointers(workspace: Workspace, memory: Document) -> Iterator[Finding]:
    """Code spans, bare file names, and wiki-links with a folder."""
    markdown, section = memory.markdown, section_lines(memory, "Memory Index")
    pointers = [(span.start, span.text.strip()) for span in markdown.code_spans]
    for link in markdown.wikilinks:
        name = link.target.partition("#")[0].rstrip("\\")
        if "/" in name:
            pointers.append((link.start, name if paths.suffix(name) else f"{name}.md"))
    link_labels = {start for link in markdown.links for start in range(link.start, link.start + 3)}
    found = [(markdown.line(start), text) for start, text in pointers if start not in link_labels]
    for line in section:
        if bare := re.match(r"\s*[-*+] +([^\s`\[*]+\.md)\b", memory.lines[line - 1]):
            found.append((line, bare[1]))
    for line, text in found:
        written = text.partition("#")[0]
        if line not in section or not is_file_or_folder(written):
            continue
        readings = [locate(folder, written) for folder in (paths.parent(memory.path), "")]
        if all(workspace.is_missing(path) for path in readings):
            message = f"the Memory Index points at {written}, but {readings[0]} does not exist"
            hint = "ask jarvis-memory to correct or remove the entry"
            yield DEAD_POINTER.at(memory.path, line, message, hint, related=readings, subject=written)


def _bare_wikilinks(workspace: Workspace, memory: Document) -> Iterator[Finding]:
    """Such a link may name a page in any folder, and only a scan of the workspace could tell."""
    section = section_lines(memory, "Memory Index")
    for link in memory.markdown.wikilinks:
        name, line = link.target.partition("#")[0].rstrip("\\"), memory.markdown.line(link.start)
        if line not in section or not name or "/" in name or re.search(PLACEHOLDER, name):
            continue
        readings = (locate(folder, file) for folder in (paths.parent(memory.path), "") for file in (name, f"{name}.md"))
        if all(map(workspace.is_missing, readings)):
            message = (
                f"unverifiable: [[{name}]] is neither beside this page nor at the root, and no other folder is read"
            )
            hint = "ask jarvis-memory to write the page's folder in the link, or to remove the entry"
            yield UNVERIFIABLE_FACT.at(memory.path, line, message, hint, subject=name)
