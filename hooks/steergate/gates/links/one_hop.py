"""The documents that are one link away from what agents load."""

from steergate.documents.candidates import link_candidates
from steergate.references import links
from steergate.references.samples import is_shipped
from steergate.references.variables import project_of
from steergate.repo import kinds, paths
from steergate.toolkit.view import View


def documents(view: View) -> dict[str, str]:
    """Each one's real path, with the instruction file that links to it or the marketplace that it describes."""
    model, found = view.model, {}
    for path in model.data_files:
        if path.endswith("/marketplace.json") and (root := project_of(path)) is not None:
            found[view.tree.resolve(paths.join(root, "README.md")).path] = path
    for source in (*model.instructions, *model.importers):
        document = view.library.get(source) if kinds.is_markdown(source) and not view.is_excluded(source) else None
        if document is None or (not view.asked and is_shipped(model, source)):
            continue
        targets = link_candidates(document.data)
        if targets is not None and not any(kinds.is_markdown(target.partition("#")[0]) for target in targets):
            continue
        for reference in links.extract(model, document):
            found.setdefault(view.site.resolver.resolve(reference).path, source)
    steering = set(model.steering)
    return {
        path: source
        for path, source in found.items()
        if kinds.is_markdown(path) and path not in steering and not view.is_excluded(path) and view.library.get(path)
    }
