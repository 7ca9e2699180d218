"""[[Wiki-links]], embeds and canvas nodes resolve, by Obsidian's rules."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from steergate.documents.document import Document
from steergate.findings.finding import Finding
from steergate.findings.rule import CONFIGURED, Example, Rule
from steergate.gates.wikilinks.definitions import Definitions
from steergate.gates.wikilinks.fragments import Fragments
from steergate.references import wikilinks
from steergate.references.diagnosis import Diagnosis, Problem, merged
from steergate.references.reference import Kind, setting
from steergate.references.vault import Vault, Vaults
from steergate.repo import kinds, paths
from steergate.toolkit.settings import Paths, Patterns
from steergate.toolkit.view import View

_CITES_HEADING = re.compile(rb"\[\[[^\[\]\n#]*+#")

MISSING_PAGE = Rule(
    "wikilinks/missing-page",
    "error",
    what="A wiki-link, an embed or a canvas node names no file in the vault.",
    why="An agent that follows it finds nothing.",
    source="obsidianmd/obsidian-help@fa179e9; foambubble/foam@9f56a23",
    example=Example(
        given={".steergate.yaml": "wikilinks: {roots: [notes]}\n", "notes/Plan.md": "# Goals\n\nShip in May. ^date\n"},
        before={"notes/Home.md": "[[Plans]]\n"},
        after={"notes/Home.md": "[[Plan]]\n"},
    ),
)
MISSING_ROOT = Rule(
    "wikilinks/missing-root",
    "error",
    what="A folder under `roots` does not exist.",
    why="No page would be checked, and the run would pass.",
    source=CONFIGURED,
    example=Example(
        given={"notes/Home.md": "# Home\n"},
        before={".steergate.yaml": "wikilinks: {roots: [note]}\n"},
        after={".steergate.yaml": "wikilinks: {roots: [notes]}\n"},
    ),
)


class Settings(NamedTuple):
    paths: Annotated[Patterns | None, "The pages to check, by default all Markdown files and canvases in a vault."] = (
        None
    )
    roots: Annotated[Paths, "The vaults, by default the folders that hold .obsidian or .foam."] = ()
    unwritten: Annotated[
        Literal["report", "allow"],
        "With `allow`, a link to a page that is not written yet passes. Removing or renaming a linked page fails.",
    ] = "report"


def check(view: View, settings: Settings) -> Iterator[Finding]:
    if view.builtin:
        yield from _missing_roots(view, settings)
    vaults = Vaults(view.repo, view.site.resolver, view.is_excluded, settings.roots)
    fragments = Fragments(view)
    for document in view.documents(pages(view, settings, vaults), _CITES_HEADING):
        if vault := vaults.of(document.path):
            findings = list(merged(_page(view, settings, vault, document, fragments)))
            yield from findings
            if view.builtin and view.repo.change.removed and kinds.is_markdown(document.path):
                yield from merged(_markdown_links(view, vault, document, findings))


def _markdown_links(view: View, vault: Vault, document: Document, reported: list[Finding]) -> Iterator[Finding]:
    from steergate.gates.wikilinks import markdown_links

    covered = Definitions(view, document).lines(it.subject for it in reported if it.rule == MISSING_PAGE.id)
    return (it for it in markdown_links.check(view, vault, document) if it.line not in covered)


def pages(view: View, settings: Settings, vaults: Vaults) -> list[str]:
    """The real path of each page and canvas that is checked."""
    if settings.paths is None:
        canvases = (path for path in view.tree.under("") if path.endswith(wikilinks.CANVAS))
        files = view.model.real_files([*view.model.markdown, *canvases])
    else:
        files = view.files(settings.paths)
    return [path for path in files if vaults.of(path) and not kinds.is_binary(path) and not view.is_excluded(path)]


def _missing_roots(view: View, settings: Settings) -> Iterator[Finding]:
    for root in (paths.locate("", root) for root in settings.roots):
        if not view.tree.resolve(root).exists:
            message = f"`wikilinks: roots` names {root}, which does not exist, so no page in it was checked"
            hint = view.site.resolver.diagnose(setting(root)).hint("correct the folder's name in the configuration")
            yield MISSING_ROOT.at(root, None, message, hint, always=True)


def _page(view: View, settings: Settings, vault: Vault, document: Document, fragments: Fragments) -> Iterator[Finding]:
    resolver, allows_unwritten = view.site.resolver, settings.unwritten == "allow"
    definitions = Definitions(view, document)
    for reference in wikilinks.extract(document, vault.root):
        if reference.kind is Kind.CANVAS_NODE:
            if not resolver.resolve(reference).exists:
                found = resolver.diagnose(reference)
                message = f"the canvas node {reference.text} {found.phrase}"
                yield found.finding(MISSING_PAGE, message, subject=reference.written)
        elif files := vault.find(reference.written, document.path):
            if finding := fragments.fault(reference, files):
                yield finding
        elif not definitions.resolves(reference):
            is_planned = allows_unwritten and wikilinks.names_a_page(reference)
            found = vault.diagnose(reference, guess=not is_planned)
            if not (is_planned and found.problem is Problem.MISSING):
                yield _missing(vault, found, definitions)


def _missing(vault: Vault, found: Diagnosis, definitions: Definitions) -> Finding:
    name = found.reference.written
    if found.problem is Problem.MISSING:
        message = f"[[{name}]] matches no file in {f'{vault.root}/' if vault.root else 'the repository'}"
    else:
        message = f"[[{name}]] {found.phrase}"
    if found.replacement:
        hint = f"write [[{found.replacement}]]" if found.is_certain else f"did you mean [[{found.replacement}]]?"
    else:
        hint = found.hint("write the page, or remove the link")
    finding = found.finding(MISSING_PAGE, message, hint, subject=name)
    if finding.fix and (definition := definitions.edit(found)):
        return finding._replace(fix=finding.fix._replace(edits=(*finding.edits, definition)))
    return finding
