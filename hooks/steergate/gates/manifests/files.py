"""Every manifest, marketplace, settings, hook and MCP file, as the runtimes that count read it."""

from collections.abc import Iterator

from steergate.findings.finding import Finding
from steergate.gates.manifests import faults, listings, misplaced, missing, scripts, versions
from steergate.gates.manifests.faults import Seen
from steergate.loading import audience
from steergate.loading.wiring.faults import Fault, Flaw
from steergate.loading.wiring.setup import Source
from steergate.references.names import Names
from steergate.repo import paths
from steergate.runtimes.spec.wiring import Cost
from steergate.toolkit.view import View


def check(view: View) -> Iterator[Finding]:
    model = view.model
    for path in model.manifest_files:
        view.read(path)
    readings = _readings(view)
    seen = [*_manifest_faults(view), *(it for sources in readings for it in _file_faults(view, sources))]
    for finding in missing.fold_boilerplate(view, faults.findings(view, seen)):
        if view.asked or not _is_visual_studios(view, finding):
            yield finding._replace(severity="warning") if _loads_anyway(view, finding) else finding
    for sources in readings:
        yield from scripts.check(view, sources)
    for plugin in model.plugins:
        yield from missing.empty_skills(view, plugin, view.tree.resolve(plugin.manifest).path)
    yield from missing.links_left_behind(view)
    yield from listings.check(view)
    yield from versions.mismatches(view)
    yield from misplaced.check(view)


def _is_visual_studios(view: View, finding: Finding) -> bool:
    """Visual Studio reads a .mcp.json beside a solution too, and wants the servers under `servers`."""
    is_its_form = paths.name(finding.path) == ".mcp.json" and finding.subject == "servers"
    folder = paths.parent(finding.path)
    if not is_its_form or all(view.model.is_used_in(runtime, folder) for runtime in finding.runtimes):
        return False
    return any(it.endswith((".sln", ".slnx")) for it in view.tree.names(folder))


def _loads_anyway(view: View, finding: Finding) -> bool:
    """The manifest names a SKILL.md and not its folder, and the runtime finds the skill in the default place."""
    root = view.model.plugin_root(finding.path)
    if finding.rule != faults.REFUSED_PATH.id or root is None or not finding.subject.startswith("./"):
        return False
    placed = view.model.placed_skills.get(paths.locate(root, finding.subject), [])
    return audience.finders(view.model, [it for it in placed if it.folder.plugin]).keys() >= set(finding.runtimes)


def _manifest_faults(view: View) -> Iterator[Seen]:
    verdicts = view.model.plugin_verdicts
    for plugin in view.model.plugins:
        format_, path = plugin.format, view.tree.resolve(plugin.manifest).path
        for fault in verdicts.faults(plugin):
            yield Seen(
                plugin.runtime,
                format_.evidence,
                plugin.manifest if fault.flaw is Flaw.LINK else path,
                fault,
                f"the {format_.noun}",
            )
    found = [*verdicts.marketplace_faults, *((entry.marketplace, entry.faults) for entry in verdicts.entries)]
    for marketplace, own in found:
        path = view.tree.resolve(marketplace.path).path
        yield from (
            Seen(marketplace.runtime, marketplace.format.evidence, path, it, "the whole marketplace") for it in own
        )


def _readings(view: View) -> list[list[Source]]:
    """By file. One that is both a plugin's and its project's, as a .mcp.json at the root can be, is the plugin's."""
    model = view.model
    by_file: dict[tuple[str, object], dict[str, Source]] = {}
    of_plugins = (source for plugin in model.plugins for source in model.plugin_verdicts.sources(plugin))
    for source in (*of_plugins, *model.projects.sources):
        by_file.setdefault((source.path, source.own.trail), {}).setdefault(source.runtime, source)
    readings = ([it for it in sources.values() if not _is_another_plugins(view, it)] for sources in by_file.values())
    return list(filter(None, readings))


def _is_another_plugins(view: View, source: Source) -> bool:
    """A plugin's folder with a .mcp.json is no project, for a runtime that has no file of its own there."""
    if source.plugin or not source.home or paths.parent(source.path) != source.home:
        return False
    return view.model.plugin_root(source.path) == source.home and source.home not in view.model.projects_of(
        source.runtime
    )


def _addressed(sources: list[Source], text: str) -> list[Source]:
    """Plugins for several runtimes can share a root, and hooks/hooks.json in it. Its variables tell whose it is."""
    hooks = ((source, source.rules.hooks) for source in sources if source.plugin)
    return [it for it, rules in hooks if rules and any(name in text for name in rules.plugin_variables)] or sources


def _file_faults(view: View, sources: list[Source]) -> Iterator[Seen]:
    events = {event for source in sources if source.rules.hooks for event in source.rules.hooks.events}
    document = view.library.get(sources[0].path)
    for source in _addressed(sources, document.text if document else ""):
        for fault in source.contents.faults:
            is_empty = document and document.data.strip() in (b"", b"[]") and fault.cost < Cost.START  # nothing is lost
            if fault.node.label in source.rules.user_keys and view.model.is_dotfiles:
                continue
            if fault.flaw is Flaw.EVENT:
                if fault.node.trail[-1] in events or source.rules.borrowed:  # it is another reader's
                    continue
                near = Names(events).nearest(str(fault.node.trail[-1]))
                fault = fault._replace(
                    remedy=f"did you mean {near}?"
                    if near
                    else "correct the name, unless the event is newer than this steergate"
                )
            if not is_empty and _is_own(source, fault):
                yield Seen(source.runtime, source.rules.evidence, source.path, fault, _whole(source, fault))


def _is_own(source: Source, fault: Fault) -> bool:
    """Not merged in from a file further up, which has the finding already."""
    node = source.own
    for step in fault.node.trail[:2] if source.rules.merges else ():
        node = node[step] if isinstance(step, str) and isinstance(node.value, dict) else node
    return node.present or not source.rules.merges or not fault.node.trail


def _whole(source: Source, fault: Fault) -> str:
    if source.plugin and fault.cost is Cost.PLUGIN:
        return f"the {source.plugin.format.noun}"
    has_permissions = source.rules.rule_lists and source.own["permissions"].present
    return "the whole file, permissions included" if has_permissions else "the whole file"
