"""Settings, plugin, marketplace, hook and MCP files load."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from steergate.findings.finding import Finding
from steergate.gates.manifests import own_hooks
from steergate.repo import kinds
from steergate.toolkit.settings import Needs, Patterns, Regexes
from steergate.toolkit.view import View


class Settings(NamedTuple):
    paths: Annotated[Patterns | None, "In a named check, the only files to check."] = None
    stale_hooks: Annotated[Regexes | None, "Hook commands that --fix removes.", Needs("paths")] = None
    require_bump: Annotated[bool, "Under --since or a range, a changed plugin needs a new version."] = False


def check(view: View, settings: Settings) -> Iterator[Finding]:
    if settings.stale_hooks is not None:
        from steergate.gates.manifests import stale

        yield from stale.check(view, settings.paths or (), settings.stale_hooks)
        if not view.builtin:
            return
    chosen = None if settings.paths is None or view.builtin else set(view.files(settings.paths))
    for finding in _findings(view, settings):
        if not view.is_excluded(finding.path) and (chosen is None or finding.path in chosen):
            yield finding


def _findings(view: View, settings: Settings) -> Iterator[Finding]:
    """The modules are imported here, since a commit that edits only a skill needs none of them."""
    model = view.model
    others = (path for path in view.tree.under("") if path.endswith((".toml", ".yaml")))
    if view.concerns((*(part.real.path for part in model.parts), *others)):
        from steergate.gates.manifests import faults, parts

        yield from parts.check(view)
        yield from faults.findings(view, parts.data_faults(view))
    yield from own_hooks.check(view)
    if model.data_files and (view.concerns(_wiring(view)) or _empties_a_page(view)):
        from steergate.gates.manifests import files

        yield from files.check(view)
    if settings.require_bump:
        from steergate.gates.manifests import versions

        yield from versions.not_bumped(view)


def _wiring(view: View) -> Iterator[str]:
    """A symlink's target may have any name."""
    yield from view.model.data_files
    yield from (view.tree.resolve(path).path for path in view.model.data_files if path in view.tree.links)


def _empties_a_page(view: View) -> bool:
    """A runtime may refuse to start if a file that its settings name is empty."""
    pages = (view.library.get(path) for path in view.repo.change.edited if kinds.is_document(path))
    return any(page and not page.data.strip() for page in pages)
