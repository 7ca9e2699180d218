"""The scripts that the hooks in a skill's or a subagent's frontmatter run."""

from collections.abc import Iterator

from steergate.findings.finding import Finding
from steergate.loading.frontmatter import Judgement
from steergate.loading.inventory import PartFolder, SkillFolder
from steergate.runtimes.spec.evidence import Evidence
from steergate.runtimes.spec.wiring import DataFile
from steergate.toolkit.view import View


def check(view: View) -> Iterator[Finding]:
    model = view.model
    for path, places in model.placed_skills.items():
        if _has_hooks(view, path):
            readers = ((runtime, place) for place in places for runtime in place.folder.runtimes)
            yield from _scripts(view, path, [(it, at.folder, model.judge_skill(it, at)) for it, at in readers])
    for part in model.parts:
        folder, path = part.folder, part.real.path
        if folder.runtime and folder.format.frontmatter.hooks and _has_hooks(view, path):
            yield from _scripts(view, path, [(folder.runtime, folder, model.judge_part(part))])


def _has_hooks(view: View, path: str) -> bool:
    document = view.library.get(path) if view.concerns([path]) and not view.is_excluded(path) else None
    return document is not None and b"\nhooks:" in document.data[: document.body_start]


def _scripts(
    view: View, path: str, readings: list[tuple[str, SkillFolder | PartFolder, Judgement]]
) -> Iterator[Finding]:
    """The modules are imported here, since few files have hooks."""
    from steergate.gates.manifests import scripts
    from steergate.loading.wiring.data_files import judge_node
    from steergate.loading.wiring.setup import Source

    view.checked.add(path)
    sources = []
    for runtime, folder, judgement in readings:
        if judgement.hooks and not judgement.hooks.belong_in:
            rules = DataFile(path, Evidence(), hooks=judgement.hooks)
            sources.append(
                Source(runtime, path, rules, folder.project, judge_node(rules, judgement.fields), folder.plugin)
            )
    # A skill that is both a plugin's and its project's is written as the plugin's.
    return scripts.check(view, sorted(sources, key=lambda source: source.plugin is None))
