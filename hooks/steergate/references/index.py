"""Every reference in a repository, with where it leads."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from steergate.documents.document import Document
from steergate.loading.model import Model
from steergate.references import components, forms, imports, links, manifests, mentions, snippets, wikilinks
from steergate.references.reference import Kind, Reference, symlink
from steergate.references.resolver import Resolver, candidates
from steergate.references.samples import is_sample
from steergate.references.vault import Vaults, is_in_app_folder
from steergate.repo import kinds, paths


class Edge(NamedTuple):
    reference: Reference
    targets: tuple[str, ...]  # the real path first, then the symlinks on the way or a wiki-link's namesakes
    resolves: bool  # if not, the targets are where it would lead, or a wiki-link's name
    is_definite: bool = True  # False: unless it resolves, it may be a mere example


class Index:
    def __init__(self, model: Model, resolver: Resolver, vaults: Vaults) -> None:
        self._model = model
        self._resolver = resolver
        self._vaults = vaults

    @cached_property
    def pages(self) -> list[str]:
        canvases = (path for path in self._model.tree.under("") if path.endswith(wikilinks.CANVAS))
        return self._model.real_files([*self._model.markdown, *canvases])

    def edges(self) -> Iterator[Edge]:
        model = self._model
        for document in filter(None, map(model.library.get, sorted({*self.pages, *model.steering}))):
            yield from self._wikilinks(document)
            if kinds.is_markdown(document.path):
                yield from self._links(document)
                yield from self._mentions(document)
                yield from self._names(document)
            items = {item for read in model.importers.get(document.path, {}).values() for item in read if item.path}
            for item in items:
                is_definite = kinds.is_document(item.written)
                yield from (self._edge(each, is_definite) for each in imports.references(document, item))
        for document in filter(None, map(model.library.get, model.manifest_files)):
            yield from (self._edge(reference, False) for reference in manifests.extract(model, document))
            if document.path.endswith(".json"):
                yield from self._mentions(document)
                yield from self._names(document)
        for path, folder in forms.files(model).items():
            if not model.excluded(path) and (page := model.library.get(path)):
                yield from (self._edge(reference, False) for reference in forms.extract(model, page, folder))
        for link in sorted(model.tree.links):
            if not model.excluded(link):
                edge = self._edge(symlink(link, model.tree.target(link)))
                yield edge._replace(targets=tuple(path for path in edge.targets if path != link))

    def wikilink_edges(self) -> Iterator[Edge]:
        for document in filter(None, map(self._model.library.get, self.pages)):
            yield from self._wikilinks(document)

    def _edge(self, reference: Reference, is_definite: bool = True) -> Edge:
        real = self._resolver.resolve(reference)
        others = () if real.exists or reference.kind is Kind.SYMLINK else candidates(reference)
        return Edge(reference, tuple(dict.fromkeys((real.path, *real.links, *others))), real.exists, is_definite)

    def _wikilinks(self, document: Document) -> Iterator[Edge]:
        vault = self._vaults.of(document.path)
        if vault is None:
            return
        for reference in wikilinks.extract(document, vault.root):
            if reference.kind is Kind.CANVAS_NODE:
                yield self._edge(reference)
            else:
                found = vault.find(reference.written, document.path)
                yield Edge(reference, tuple(found) or (reference.written,), bool(found))

    def _links(self, document: Document) -> Iterator[Edge]:
        in_sample = is_sample(self._model, document.path)
        for reference in links.extract(self._model, document):
            yield self._edge(
                reference, not in_sample and not links.is_placeholder(self._model, self._resolver, reference)
            )

    def _mentions(self, document: Document) -> Iterator[Edge]:
        model, home = self._model, mentions.home_of(self._model, document.path)
        for mention in mentions.extract(model, document, home, snippets.extract(document)):
            reference = mention.reference
            real = self._resolver.resolve(reference)
            if not real.exists and (file := mentions.shortened(home, reference, self._resolver.endings)):
                yield Edge(reference, (file,), True)
            elif "/" in reference.text or real.kind != "folder":
                yield self._edge(reference, False)

    def _names(self, document: Document) -> Iterator[Edge]:
        for named in components.extract(document):
            files = self._components.get(named.name)
            if files and named.plugin in self._plugin_names and components.is_meant_as_name(document, named):
                span = document.text_span(named.start, named.start + len(named.name))
                yield Edge(Reference(Kind.MENTION, document.path, named.name, span=span), tuple(files), True)

    @cached_property
    def _plugin_names(self) -> set[str]:
        return {"", *(plugin.settings["name"].text for plugin in self._model.plugins)}

    @cached_property
    def _components(self) -> dict[str, list[str]]:
        """The files of the skills and subagents, by name."""
        model, found = self._model, dict[str, list[str]]()
        subagents = (part.real.path for part in model.parts if part.folder.format.kind == "subagent")
        for document in filter(None, map(model.library.get, sorted({*model.skills, *subagents}))):
            found.setdefault(components.name_of(document), []).append(document.path)
        return found

    def orphans(self) -> list[str]:
        """The pages that no other file refers to, and that no runtime or forge opens by itself."""
        model = self._model
        reached = {*model.instructions, *model.skills, *(part.real.path for part in model.parts)}
        for edge in self.edges():
            reached.update(path for path in edge.targets if edge.resolves and path != edge.reference.source)
        pages = (page for page in self.pages if not is_in_app_folder(page))
        return [page for page in pages if page not in reached and paths.stem(page) != "README"]
