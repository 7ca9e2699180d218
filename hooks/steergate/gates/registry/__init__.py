"""Lists and indexes agree with what exists."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from steergate.findings.finding import Finding
from steergate.gates.registry import skills
from steergate.toolkit.settings import Needs
from steergate.toolkit.sources import Item, Source, items
from steergate.toolkit.view import Focus, Site, View


class Settings(NamedTuple):
    have: Annotated[Source | None, "What exists.", Needs("listed", "count")] = None
    listed: Annotated[Source | None, "The list, which must agree with `have` both ways.", Needs("have")] = None
    archived: Annotated[Source | None, "A listed value that is among these is only a note.", Needs("listed")] = None
    count: Annotated[Source | None, "Stated counts, which must equal the size of `have`.", Needs("have")] = None  # type: ignore[assignment]
    unique: Annotated[Source | None, "No value may appear twice."] = None
    disjoint: Annotated[Source | None, "No value may appear in two files."] = None
    rebuild: Annotated[str | None, "The text of a row that --fix adds to the index.", Needs("listed")] = None


def check(view: View, settings: Settings) -> Iterator[Finding]:
    if view.builtin:
        yield from skills.check(view)
    if settings.have or settings.unique or settings.disjoint:
        yield from _configured(view, settings)


def _configured(view: View, settings: Settings) -> Iterator[Finding]:
    from steergate.gates.registry import lists

    if settings.have:
        have = {item.value: item for item in items(view, settings.have)}
        if settings.listed and settings.rebuild is not None:
            from steergate.gates.registry.index import Index

            yield from Index(view, settings.have, have, settings.listed).check(settings.rebuild)
        elif settings.listed:
            archived = items(view, settings.archived) if settings.archived else []
            yield from lists.compare(view, have, settings.listed, archived, _despite_exclusions(view, settings.have))
        if settings.count:
            yield from lists.counts(items(view, settings.count), len(have))
    if settings.unique:
        yield from lists.duplicates(items(view, settings.unique), within_files=True)
    if settings.disjoint:
        yield from lists.duplicates(items(view, settings.disjoint), within_files=False)


def _despite_exclusions(view: View, source: Source) -> dict[str, Item]:
    """An entry for an excluded path is not an entry for something that does not exist."""
    if not view.site.exclude and not view.own_exclusions.patterns:
        return {}
    return {item.value: item for item in items(View(Site(view.repo, None, ()), Focus()), source)}
