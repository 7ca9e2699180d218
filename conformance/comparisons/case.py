"""What steergate says of one tree in one start folder."""

import json
from functools import cached_property
from pathlib import Path

from conformance import trees
from conformance.runtimes import RUNTIMES
from conformance.trees import File, Tree
from steergate.documents.node import ABSENT
from steergate.findings.finding import Finding
from steergate.gates import frontmatter, manifests
from steergate.loading.causes import Item, Kind
from steergate.loading.model import Model
from steergate.loading.plugins import Plugin
from steergate.loading.verdict import Verdict
from steergate.repo import paths
from steergate.repo.repository import Repository
from steergate.repo.tree import EXECUTABLE, FILE, LINK
from steergate.runtimes import RUNTIMES as FACTS
from steergate.toolkit.view import Focus, Site, View


class Case:
    def __init__(self, site: Site, runtime: str, tree: Tree, folder: str) -> None:
        self.site = site
        self.model = site.model
        self.runtime = runtime
        self.tree = tree
        self.verdict = Verdict(site.model, runtime, "" if folder == "." else folder)

    def items(self, kind: Kind) -> list[Item]:
        return [item for item in self.verdict.items if item.kind is kind]

    @cached_property
    def findings(self) -> list[Finding]:
        """Those that say that this runtime loses something."""
        view = View(self.site, Focus())
        found = [*manifests.check(view, manifests.Settings()), *frontmatter.check(view, frontmatter.Settings())]
        return [finding for finding in found if self.runtime in finding.runtimes]


def site_of(root: str, runtime: str, tree: Tree) -> Site:
    """Writes the tree into `root`."""
    files = {path: _with_a_line_for_each_hook(file) for path, file in tree.files.items()}
    trees.write(tree._replace(files=files), Path(root))
    modes = {path: LINK if file.link else EXECUTABLE if file.executable else FILE for path, file in files.items()}
    site = Site(Repository(root, entries=modes), (runtime,), ())
    site.model.excluded = lambda _: False
    site.model.plugins = _installed(site.model, runtime, tree)
    return site


def _with_a_line_for_each_hook(file: File) -> File:
    """A finding names a hook only by its line."""
    return file._replace(text=json.dumps(json.loads(file.text), indent=1)) if file.is_json else file


def _installed(model: Model, runtime: str, tree: Tree) -> list[Plugin]:
    folder = paths.locate("", tree.how["plugin"]) if "plugin" in tree.how else None
    roots = {folder}
    for marketplace in model.marketplaces if "marketplace" in tree.how else []:
        roots |= {marketplace.folder(entry, model.tree) for entry in marketplace.settings["plugins"].elements()}
    facts = FACTS[runtime]
    among_skills = facts.skills.folders if facts.skills else ()  # a plugin there needs no install
    plugins = [it for it in model.plugins if it.root in roots or paths.parent(it.root) in among_skills]
    # Nothing in a repository says that a folder without a manifest is a plugin, so steergate is told as the run was.
    if folder is not None and RUNTIMES[runtime].takes_bare_folder and not any(it.root == folder for it in plugins):
        format_ = facts.plugins[0]
        plugins.append(Plugin(runtime, format_, folder, paths.join(folder, format_.manifest), ABSENT))
    return [_in_place(plugin) if plugin.root == folder else plugin for plugin in plugins]


def _in_place(plugin: Plugin) -> Plugin:
    """Loaded from its folder, so no marketplace's install copies what its symlinks lead to."""
    return (
        plugin._replace(format=plugin.format._replace(links="all")) if plugin.format.links == "marketplace" else plugin
    )
