"""Paths, ignore rules, sections and names are as configured."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from steergate.findings.finding import Finding
from steergate.gates.layout import entries, files, forbidden, ignoring, naming, required, sections
from steergate.gates.layout.entries import Entries
from steergate.gates.layout.required import UNVERIFIABLE as UNVERIFIABLE
from steergate.gates.layout.sections import Sections
from steergate.toolkit.settings import Count, Needs, Paths, Patterns, Regex
from steergate.toolkit.view import View

_PER_FILE = Needs("symlinks", "sections", "naming", "consistent-names", "referenced", "max-age-days", "entries")
_WITH_PATHS = Needs("paths")


class Settings(NamedTuple):
    require: Annotated[Paths, "Paths that must exist. A folder ends in /."] = ()
    kind: Annotated[Literal["file", "folder", "markdown"] | None, "What each must be.", Needs("require")] = None
    create: Annotated[bool, "--fix creates a missing required file, empty.", Needs("require")] = False
    optional: Annotated[Paths, "Each of these paths that is absent gives a note."] = ()
    forbid: Annotated[Patterns, "Paths that must not exist."] = ()
    deletable: Annotated[bool, "The doctor offers to delete what it finds.", Needs("forbid", "referenced")] = False
    writable: Annotated[Paths, "Paths that must be writable if they exist."] = ()
    ignored: Annotated[Paths, "Paths that .gitignore must ignore."] = ()
    tracked: Annotated[Patterns, "Files that must be either tracked or ignored."] = ()
    git: Annotated[bool, "The folder must be a git repository."] = False
    paths: Annotated[Patterns | None, "The files that the following keys apply to.", _PER_FILE] = None
    symlinks: Annotated[bool, "With false, none may be a symlink.", _WITH_PATHS] = True
    sections: Annotated[Sections | None, "The sections that each must have.", _WITH_PATHS] = None
    naming: Annotated[Regex | None, "What each name must match.", _WITH_PATHS] = None
    consistent_names: Annotated[bool, "Names must follow the style of their folder.", _WITH_PATHS] = False
    referenced: Annotated[bool, "Another tracked file must mention each.", _WITH_PATHS] = False
    max_age_days: Annotated[Count | None, "The most days since each was last committed.", _WITH_PATHS] = None
    entries: Annotated[Entries | None, "Dated entries that expire.", _WITH_PATHS] = None


def check(view: View, settings: Settings) -> Iterator[Finding]:
    if settings.git:
        yield from required.repository(view)
    for written in settings.require:
        yield from required.check(view, written, settings.kind, create=settings.create)
    for written in settings.optional:
        yield from required.optional(view, written)
    for written in settings.writable:
        yield from required.writable(view, written)
    yield from forbidden.check(view, settings.forbid, deletable=settings.deletable)
    for written in settings.ignored:
        yield from ignoring.ignored(view, written)
    for pattern in settings.tracked:
        yield from ignoring.untracked(view, pattern)
    if settings.paths is not None:
        yield from _files(view, view.select(settings.paths), settings)
        if settings.sections or settings.entries:
            yield from _contents(view, view.files(settings.paths), settings)


def _files(view: View, chosen: list[str], settings: Settings) -> Iterator[Finding]:
    view.checked.update(chosen)
    tracked = [path for path in chosen if path not in view.repo.untracked]
    if not settings.symlinks:
        yield from files.symlinks(view, chosen)
    if settings.naming is not None:
        yield from naming.mismatches(chosen, settings.naming)
    if settings.consistent_names:
        yield from naming.outliers(tracked)
    if settings.referenced:
        yield from files.orphans(view, tracked, deletable=settings.deletable)
    if settings.max_age_days is not None:
        yield from files.stale(view, tracked, settings.max_age_days)


def _contents(view: View, chosen: list[str], settings: Settings) -> Iterator[Finding]:
    rules = settings.sections or Sections()
    for document in view.documents(chosen):
        yield from sections.check(document, rules)
        if settings.entries:
            yield from entries.check(document, settings.entries, rules.titles)
