"""Resolves any reference through git's index, and diagnoses one that does not resolve."""

from collections.abc import Iterable, Iterator, KeysView
from functools import cached_property

from steergate.findings.finding import SharedCause
from steergate.findings.wording import git_add
from steergate.references import spelling
from steergate.references.diagnosis import Diagnosis, Problem
from steergate.references.endings import Endings
from steergate.references.moves import Moves
from steergate.references.names import Names
from steergate.references.reference import Kind, Reference
from steergate.repo import paths
from steergate.repo.repository import Repository
from steergate.repo.tree import FOLDER, Resolved

_DEAD_ENDS = {"outside": Problem.OUTSIDE, "absolute": Problem.ABSOLUTE, "loop": Problem.LOOP}


def candidates(reference: Reference) -> dict[str, str]:
    """Each path that the reference may mean, the likeliest first, with the folder that it starts from."""
    if not reference.written and not reference.prefix:
        return {reference.source: paths.parent(reference.source)}  # only an anchor
    found: dict[str, str] = {}
    for base in reference.bases:
        for reading in spelling.readings(reference.written, reference.escaping):
            found.setdefault(paths.locate(base, reading), base)
    return found


class Resolver:
    """One for each repository state. Nothing is worked out until a reference needs it."""

    def __init__(self, repository: Repository) -> None:
        self._repo = repository
        self._tree = repository.tree
        self.moves = Moves(repository)
        self._names: dict[object, Names] = {}

    def resolve(self, reference: Reference) -> Resolved:
        """Where the reference leads. If that does not exist, where its likeliest reading would be."""
        tree = self._repo.seen_from(reference.source)
        if reference.kind is Kind.SYMLINK:
            return tree.resolve(reference.source)
        meant = candidates(reference)
        for real in map(tree.resolve, meant):
            if real.exists:
                return real
        return tree.resolve(next(iter(meant)))

    def diagnose(self, reference: Reference, *, guess: bool = True) -> Diagnosis:
        """For a reference that does not resolve. Without `guess`, a missing path gets no suggestion."""
        meant, real = candidates(reference), self.resolve(reference)
        involved = (*meant, real.path, *real.links)
        related = tuple(dict.fromkeys(it for it in involved if it and not it.startswith(("../", "/")) and it != ".."))
        found = Diagnosis(reference, _DEAD_ENDS.get(real.kind, Problem.MISSING), next(iter(meant)), related)
        if found.problem in (Problem.ABSOLUTE, Problem.LOOP):
            return found
        known = self._other_case(found, meant) or self._renamed(found, meant) or self._absent(found, meant, real)
        return known or self._missing(self._guessed(found) if guess else found)

    def broken_by_change(self, reference: Reference) -> Diagnosis | None:
        """The diagnosis, if this change is why the reference does not resolve."""
        if self.resolve(reference).exists:
            return None
        found = self.diagnose(reference, guess=False)
        renames_case = found.problem is Problem.OTHER_CASE and any(map(self.was_removed, found.related))
        return found if found.by_the_change or renames_case else None

    def diagnose_shortened(self, reference: Reference, removed: str) -> Diagnosis:
        """For a reference that gives only the last steps of a removed file's path. Its replacement has as many,
        or more where so few would name several files."""
        found = Diagnosis(reference, Problem.REMOVED, removed, (removed,), cause=self.cause(removed))
        new = self.new_name(removed)
        if new is None:
            return found
        steps = new.split("/")
        start = max(len(steps) - 1 - reference.written.count("/"), 0)
        while start and not self.endings.only("/".join(steps[start:])):
            start -= 1
        return self._pointed(found, Problem.RENAMED, new, "/".join(steps[:start]))

    def _pointed(self, found: Diagnosis, problem: Problem, path: str, base: str) -> Diagnosis:
        is_move = problem in (Problem.RENAMED, Problem.SOURCE_MOVED)
        text = spelling.rewritten(found.reference, path, base, reversible=is_move)
        related = found.related if problem is Problem.MISSING else (*found.related, path)
        return found._replace(problem=problem, meant=path, replacement=text, related=related)

    def _other_case(self, found: Diagnosis, meant: dict[str, str]) -> Diagnosis | None:
        for path, base in meant.items():
            if spelled := self.other_case(path):
                return self._pointed(found, Problem.OTHER_CASE, spelled, base)
        return None

    def _renamed(self, found: Diagnosis, meant: dict[str, str]) -> Diagnosis | None:
        reference = found.reference
        old_source = self.moves.old_name(reference.source) or reference.source
        for base in reference.bases:
            old_base = self.moves.old_base(reference.source, base)
            for old in candidates(reference._replace(bases=(old_base,))) if old_base != base else ():
                new = self.new_name(old)
                if new or self._tree.resolve(old).exists:
                    moved = self._pointed(found, Problem.SOURCE_MOVED, new or old, base)
                    problem = Problem.RENAMED if new and old in meant else Problem.SOURCE_MOVED
                    return moved._replace(problem=problem, cause=self.cause(old if new else old_source))
        for path, base in meant.items():
            if new := self.new_name(path):
                return self._pointed(found, Problem.RENAMED, new, base)._replace(path=path, cause=self.cause(path))
        return None

    def _absent(self, found: Diagnosis, meant: dict[str, str], real: Resolved) -> Diagnosis | None:
        removed = next(filter(self.was_removed, meant), None)
        loose = next(filter(self.is_untracked, meant), None)
        if real.kind == "missing" and (loose or not removed):
            is_folder = found.reference.written.endswith("/")
            for path in (real.path, *list(meant)[1:]):
                if self.is_ignored(path, folder=is_folder):
                    return found._replace(problem=Problem.IGNORED, path=path)
        if loose:
            loose = self._first_untracked(loose)
            cause = SharedCause(f"git does not track {loose}", git_add(loose))
            return found._replace(problem=Problem.UNTRACKED, path=loose, cause=cause)
        if removed:
            removed = self._tree.resolve(removed).path
            return found._replace(problem=Problem.REMOVED, path=removed, cause=self.cause(removed))
        return None

    def _first_untracked(self, path: str) -> str:
        """`git add` refuses a path behind a symlink."""
        real = self._repo.disk.resolve(path)
        return next((link for link in real.links if not self._repo.tracked.mode(link)), real.path)

    def cause(self, path: str) -> SharedCause:
        """The rename or removal that took the path away."""
        return self.moves.cause(path if path in self.moves.gone else self._tree.resolve(path).path)

    def _missing(self, found: Diagnosis) -> Diagnosis:
        """References into one missing folder share a cause, as do those to one missing file."""
        absent = next((it for it in paths.lineage(found.path) if not self._tree.resolve(it).exists), found.path)
        if found.problem is not Problem.MISSING or not absent:
            return found
        remedy = "to apply the suggestions, run with --fix --unsafe-fixes" if found.fix and found.fix.unsafe else ""
        return found._replace(cause=SharedCause(f"{absent}{'/' * (absent != found.path)} does not exist", remedy))

    def _guessed(self, found: Diagnosis) -> Diagnosis:
        reference = found.reference
        guesses: dict[str, str] = {}
        for explanation, path in self._guesses(reference, found.path):
            real = self._repo.seen_from(reference.source).resolve(path)
            if path and real.exists and reference.source not in (real.path, *real.links):
                guesses.setdefault(path, explanation)
        if not guesses:
            return found
        path, explanation = next(iter(guesses.items()))
        is_only = len({self._tree.resolve(each).path for each in guesses}) == 1
        pointed = self._pointed(found, Problem.MISSING, path, reference.bases[0])
        return pointed._replace(problem=found.problem, explanation=explanation, is_only_guess=is_only)

    def _guesses(self, reference: Reference, path: str) -> Iterator[tuple[str, str]]:
        import unicodedata

        base, written = reference.bases[0], spelling.readings(reference.written, reference.escaping)[0].strip()
        starts_here = base == paths.parent(reference.source) and not reference.prefix
        slips = [
            ("paths start at this file's folder" if starts_here else "", paths.locate("", written)),
            ("the target is one folder further up", paths.locate(base, f"../{written}")),
            ("use forward slashes", paths.locate(base, spelling.unquoted(reference.written).replace("\\", "/"))),
            ("the name's accents are encoded another way", unicodedata.normalize("NFC", path)),
            ("the name's accents are encoded another way", unicodedata.normalize("NFD", path)),
        ]
        fitting = [slip for slip in slips if slip[1] and self._tree.resolve(slip[1]).exists]
        yield from fitting
        if not fitting:
            yield from (("", near) for near in self._near_paths(path))
            if namesake := self._namesake(path):
                yield "", namesake

    def _near_paths(self, path: str) -> list[str]:
        found = [""]
        for step in path.split("/"):
            folder = self._tree.resolve(found[0])
            if folder.kind != "folder":
                return []
            names = [step] if self._tree.mode(paths.join(folder.path, step)) else self._in(folder.path).near(step)
            if not names:
                return []
            found = [paths.join(found[0], name) for name in names]
        return found

    def _namesake(self, path: str) -> str | None:
        """The one file of this name, or the one whose path also ends in the same folder."""
        return self.endings.only(paths.name(path)) or self.endings.only("/".join(path.split("/")[-2:]))

    @cached_property
    def endings(self) -> Endings:
        return Endings(self._tree.under(""))

    def _in(self, folder: str) -> Names:
        if folder not in self._names:
            self._names[folder] = Names(self._tree.names(folder))
        return self._names[folder]

    def names(self, key: tuple[str, ...], names: Iterable[str]) -> Names:
        """`names`, ready for a search by nearness. They are read once for each `key`."""
        if key not in self._names:
            self._names[key] = Names(names)
        return self._names[key]

    def entries(self, folder: str) -> KeysView[str]:
        """The names in a folder, casefolded."""
        return self._in(folder).spelled.keys()

    def other_case(self, path: str) -> str | None:
        """The path that exists and differs from this one only in letter case."""
        seen = real = ""
        for step in path.split("/"):
            name = step if self._tree.mode(paths.join(real, step)) else self._in(real).spelled.get(step.casefold())
            found = self._tree.resolve(paths.join(real, name or ""))
            if not name or not found.exists:
                return None
            seen, real = paths.join(seen, name), found.path
        return seen if seen != path else None

    def new_name(self, path: str) -> str | None:
        """What this change renamed the path to, seen through the same symlinks where that still works."""
        if not self.moves.gone:
            return None
        for folder in paths.lineage(path)[::-1]:
            # The path itself, or a symlink to a folder on its way.
            if (new := self.moves.new_name(folder)) and self._tree.resolve(new + path[len(folder) :]).exists:
                return new + path[len(folder) :]
        real = self._tree.resolve(path)
        new = self.moves.new_name(real.path)
        if new is None or any(not self._tree.resolve(link).exists for link in real.links):
            return None  # the dangling symlink is what needs the fix
        for folder in paths.ancestors(path):
            behind = self._tree.resolve(folder)
            if behind.exists and paths.within(new, behind.path):
                return paths.join(folder, paths.relative(new, behind.path))
        return new

    def was_removed(self, path: str) -> bool:
        """Whether this change removes or renames the path, or what it leads to."""
        gone = self.moves.gone
        return bool(gone) and (path in gone or self._tree.resolve(path).path in gone)

    def is_untracked(self, path: str) -> bool:
        """For a path that git does not list: whether it is on disk."""
        real = self._repo.disk.resolve(path)
        if real.kind == "folder":
            return bool(self._repo.disk.names(real.path))
        return real.kind == "file"

    def is_ignored(self, path: str, *, folder: bool = False) -> bool:
        """Without an extension, a path that is not there may be a folder."""
        as_folder = folder or not paths.suffix(path) or self._repo.disk.mode(path) == FOLDER
        return not path.startswith("../") and self._repo.ignores(path, folder=as_folder)
