"""A change takes nothing from a runtime that is still in use."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from steergate.findings.finding import Finding
from steergate.repo import paths
from steergate.repo.globs import Globs
from steergate.runtimes import INSTRUCTION_NAMES
from steergate.runtimes.spec.conventions import SKILL_FILE
from steergate.toolkit.settings import Patterns
from steergate.toolkit.view import View


class Settings(NamedTuple):
    accept: Annotated[Patterns, "Files and folders that a change may take from a runtime."] = ()


def check(view: View, settings: Settings) -> Iterator[Finding]:
    before = view.site.before if _may_cause_a_loss(view) else None
    if before is not None:
        from steergate.gates.losses import findings

        accepted = Globs(settings.accept)
        yield from findings.check(view, before.model, lambda path: accepted.covers(path) or view.is_excluded(path))


def _may_cause_a_loss(view: View) -> bool:
    """Most changes cannot, and then the earlier state is never read. A broken skill is the frontmatter gate's."""
    change = view.repo.change
    if change.links:
        return True
    for path in change.paths:
        name = paths.name(path)
        if name in INSTRUCTION_NAMES or (name == SKILL_FILE and path in change.removed):
            return True
        if name.endswith((".json", ".jsonc", ".toml")) or path in view.model.maybe_loaded:
            return True
        if path in change.removed and view.model.project_of(path) != paths.parent(path):
            return True
        if path in change.renamed and name.endswith(".md") and view.model.plugin_root(path) is not None:
            return True
    return False
