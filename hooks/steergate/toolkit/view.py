"""All that a gate sees: the repository, the load verdict, and the documents that this run needs."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from steergate.documents.document import Document, Library
from steergate.loading.exclusions import Exclusions
from steergate.loading.model import Model
from steergate.loading.vendored import Vendored
from steergate.repo import kinds, paths
from steergate.repo.globs import Globs
from steergate.repo.repository import Repository
from steergate.repo.tree import FOLDER

if TYPE_CHECKING:
    from steergate.references.resolver import Resolver

_LONGEST_NAME = 800  # 255 bytes, percent-encoded


class Focus(NamedTuple):
    """How much must be read. Findings are narrowed afterwards, so reading too much costs only time."""

    wanted: Callable[[str], bool] | None = None  # None: every file
    paths_changed: bool = True  # False: files were only edited, so only anchors into them can have broken
    cites: bool = True  # False: other files' references to the wanted ones do not matter


class Site:
    """One state of a repository and all that is derived from it, shared by every gate of a run."""

    def __init__(self, repository: Repository, runtimes: tuple[str, ...] | None, exclude: Iterable[str]) -> None:
        self.repository = repository
        self.library = Library(repository)
        self.exclude = tuple(exclude)
        self.exclusions = Exclusions(repository.tree, self.exclude, vendored=Vendored(repository))
        self.model = Model(self.library, runtimes, self.exclusions)

    def is_imported_template(self, path: str) -> bool:
        """Only its folder's name would exclude it, and a runtime loads it all the same."""
        if "templates/" not in path or path not in self.model.maybe_loaded or path not in self.model.importers:
            return False
        return not self._other_exclusions(path)

    @cached_property
    def _other_exclusions(self) -> Exclusions:
        return Exclusions(self.repository.tree, self.exclude, ["templates"], Vendored(self.repository))

    @cached_property
    def resolver(self) -> "Resolver":
        from steergate.references.resolver import Resolver

        return Resolver(self.repository)

    @cached_property
    def before(self) -> "Site | None":
        """The state that the change started from, if there is a change."""
        git, change = self.repository.git, self.repository.change
        commit = git.commit(change.base) if git and change.paths else None
        return Site(Repository.at_commit(git, commit), self.model.listed, self.exclude) if git and commit else None


class View:
    def __init__(
        self,
        site: Site,
        focus: Focus,
        *,
        builtin: bool = True,
        asked: bool = True,
        exclude: Iterable[str] = (),
        everywhere: bool = False,
    ) -> None:
        self.site = site
        self.repo = site.repository
        self.tree = site.repository.tree
        self.library = site.library
        self.model = site.model
        self.builtin = builtin  # False in a named check, which does only what it says
        self.asked = asked  # by its own hook, --select or the configuration. Only then does a gate give advice
        self.checked: set[str] = set()
        self.skipped = ""  # why the gate had nothing to examine
        self.detail = ""  # what a check saw, for the doctor to print if it passes and read no file
        self._focus = focus
        self._everywhere = everywhere  # `select` finds tracked files in the folders that are excluded by default
        self.own_exclusions = Globs(exclude)

    def skip(self, reason: str) -> None:
        self.skipped = reason

    def is_excluded(self, path: str) -> bool:
        if self.site.exclusions(path) and not self.site.is_imported_template(path):
            return True
        return bool(self.own_exclusions.patterns) and self.own_exclusions.covers(path)

    def wants(self, path: str) -> bool:
        return self._focus.wanted is None or self._focus.wanted(path)

    def is_settled(self, *involved: str) -> bool:
        """The team has lived with these files as they are, so a fault in them that may be no loss only warns."""
        return not self.asked and self.repo.git is not None and not any(map(self.repo.is_worked_on, involved))

    def concerns(self, involved: Iterable[str]) -> bool:
        """Whether a rule about these files together could have anything to say in this run."""
        return self._focus.paths_changed or any(map(self.wants, involved))

    def read(self, path: str) -> Document | None:
        """A file to be checked, through symlinks. If it is not readable text, the run reports that."""
        real = self.tree.resolve(path)
        if real.kind != "file":
            return None
        self.checked.add(real.path)
        found = self.library.open(real.path)
        return found if isinstance(found, Document) else None

    def needs(self, path: str, citing: re.Pattern[bytes] | None = None) -> bool:
        """Whether this run is about the file or, with `citing`, the file may link to a heading in one that it is."""
        if self.wants(path):
            return True
        if citing is None or not self._focus.cites:
            return False
        return self._focus.paths_changed or self._cites(path, citing)

    def documents(self, real_paths: Iterable[str], citing: re.Pattern[bytes] | None = None) -> Iterator[Document]:
        """Those that this run needs."""
        for path in real_paths:
            if self.needs(path, citing) and (document := self.read(path)):
                yield document

    def steering(self, citing: re.Pattern[bytes] | None = None) -> Iterable[str]:
        """The steering files. Imports are followed only if this run needs a file that they may lead to."""
        certain = self.model.steering_without_imports
        needs_more = any(self.needs(path, citing) for path in self.model.maybe_loaded - certain)
        return self.model.steering if needs_more else certain

    def _cites(self, path: str, citing: re.Pattern[bytes]) -> bool:
        data = self.library.peek(path) if self._wanted_names else b""
        before = (data[max(hit.end() - _LONGEST_NAME, 0) : hit.end()] for hit in citing.finditer(data))
        is_named = any(name in text.lower().rpartition(b"/")[2] for text in before for name in self._wanted_names)
        return is_named and self.library.get(path) is not None

    @cached_property
    def _wanted_names(self) -> list[bytes]:
        """For each wanted page, and each symlink to one: a piece of its name that every link to it must contain."""
        aliases = (link for link in self.tree.links if self.wants(self.tree.resolve(link).path))
        stems = (paths.stem(path).lower() for path in (*filter(self.wants, self.model.markdown), *aliases))
        return list({max(re.findall("[a-z0-9]*", stem), key=len).encode() for stem in stems})

    def select(self, patterns: Iterable[str], *, through_links: bool = False) -> list[str]:
        """The entries that match. A pattern that spells the name of a folder excluded by default reaches into it."""
        globs = Globs(patterns)
        including = [glob for glob in globs.patterns if not glob.negated]
        spared = {segment for glob in including for segment in glob.body.split("/")}
        excluded = Exclusions(self.tree, self.site.exclude, spared)
        candidates: set[str] = set()
        for glob in including:
            below = self._at_or_below(glob.base, through_links=through_links)
            candidates.update(path for path in below if glob.literal in path)

        def is_excluded(path: str) -> bool:
            if self._everywhere and path not in self.repo.untracked:
                return excluded.configured.covers(path)
            return excluded(path)

        chosen = (path for path in candidates if globs.covers(path) and not is_excluded(path))
        return sorted(path for path in chosen if not self.own_exclusions.covers(path))

    def _at_or_below(self, base: str, *, through_links: bool) -> Iterator[str]:
        if self.tree.mode(base) == FOLDER:
            yield from self.tree.under(base)
        elif self.tree.mode(base) or (through_links and self.tree.resolve(base).exists):
            yield base
        if through_links and base:
            yield from (path for path, real in self.tree.walk(base) if real.links)

    def files(self, patterns: Iterable[str]) -> list[str]:
        """The real paths of the regular files that match."""
        found = (self.tree.resolve(path) for path in self.select(patterns, through_links=True))
        return sorted({real.path for real in found if real.kind == "file"})

    def subjects(self, patterns: Iterable[str] | None, usual: Callable[[], Iterable[str]]) -> list[str]:
        """A gate's usual files and its `paths`; in a named check with `paths`, those alone."""
        chosen = [path for path in self.files(patterns or ()) if not kinds.is_binary(path)]
        if self.builtin or patterns is None:
            chosen += (path for path in usual() if not self.is_excluded(path))
        return sorted(set(chosen))
