"""What every runtime gets in one folder: the load verdicts, side by side."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from steergate.loading import settings_files
from steergate.loading.causes import Cause, Item, Kind, State, Status, Why
from steergate.loading.expansion import Loaded
from steergate.loading.model import Model
from steergate.loading.verdict import Verdict
from steergate.repo import paths
from steergate.runtimes import RUNTIMES
from steergate.runtimes.spec.conventions import SKILL_FILE

_BYTES_PER_TOKEN = 4
_ONE_IN_A_FILE = (Kind.SKILL, Kind.SUBAGENT, Kind.COMMAND)


class File(NamedTuple):
    path: str
    real_path: str
    depth: int
    bytes: int
    loaded_bytes: int
    cut_at_line: int | None
    is_text: bool  # if not, its size is unknown and counts as 0


class Absent(NamedTuple):
    path: str
    reason: str


class Listing(NamedTuple):
    """The skills' names and descriptions, which are in every session."""

    skills: int
    characters: int
    limit: int | None
    skills_limit: int | None  # about how many fit, where the runtime leaves the rest out

    @property
    def leaves_out(self) -> bool:
        return self.skills_limit is not None and self.skills > self.skills_limit


class Agent(NamedTuple):
    runtime: str
    files: list[File]
    not_loaded: list[Absent]
    limit: int | None
    in_use: bool
    fatal: str  # why it does not start, if it does not
    listing: Listing
    uncertain: str  # the setting that may change which files load, and is not modelled
    settings: dict[str, Status]  # by path: the settings, hook and MCP files

    @property
    def loaded_bytes(self) -> int:
        return sum(file.loaded_bytes for file in self.files)


class Thing(NamedTuple):
    kind: Kind
    name: str
    path: str
    statuses: dict[str, Status]


class Context(NamedTuple):
    folder: str
    agents: list[Agent]
    things: list[Thing]

    def of_kind(self, kind: Kind) -> list[Thing]:
        return [thing for thing in self.things if thing.kind is kind]


def tokens(size: int) -> int:
    """An estimate."""
    return -(-size // _BYTES_PER_TOKEN)


def describe(model: Model, folder: str, runtimes: tuple[str, ...]) -> Context:
    verdicts = [Verdict(model, runtime, folder) for runtime in runtimes]
    return Context(folder, [agent(model, verdict) for verdict in verdicts], _things(model, verdicts))


def agent(model: Model, verdict: Verdict) -> Agent:
    chain, skills = verdict.instructions, RUNTIMES[verdict.runtime].skills
    listed = [
        it.listed for it in verdict.items if it.kind is Kind.SKILL and it.status.state in (State.LOADS, State.PARTIAL)
    ]
    limits = (skills.listing_characters, skills.listing_skills) if skills else (None, None)
    fatal, doubt = verdict.fatal, verdict.setup.unmodelled.get("instructions")
    return Agent(
        verdict.runtime,
        [_file(model, file) for file in chain.loaded],
        [Absent(*item) for item in _absent(model, verdict).items()],
        chain.limit,
        verdict.runtime in model.in_use,
        f"{fatal.place}: {fatal.reason}" if fatal else "",
        Listing(len(listed), sum(listed), *limits),
        doubt.reason if doubt else "",
        {path: it for path, it in settings_files.statuses(model, verdict).items() if not model.excluded(path)},
    )


def _file(model: Model, file: Loaded) -> File:
    document = model.library.get(file.real.path)
    line = None
    if document and 0 < file.kept < file.size:
        line = model.library.committed(document).count(b"\n", 0, file.kept) + 1
    return File(file.path, file.real.path, file.depth, file.size, file.kept, line, document is not None)


def _absent(model: Model, verdict: Verdict) -> dict[str, str]:
    chain, runtime = verdict.instructions, verdict.runtime
    absent = {}
    for path, cause in (*chain.skipped, *model.loader.unexpanded(runtime, chain.loaded)):
        # An unresolved @word without a suffix is a handle, and not a file that somebody lost.
        if cause.why is not Why.IMPORT_MISSING or paths.suffix(path):
            absent[path] = cause.reason
    reached = {file.real.path for file in chain.loaded} | {model.tree.resolve(path).path for path in absent}
    for step in paths.lineage(verdict.folder):
        for path in model.instructions_by_project.get(step, ()):
            real = model.tree.resolve(path).path
            if real not in reached:
                reached.add(real)
                absent[path] = _why_skipped(model, verdict, path).reason
    return absent


def _why_skipped(model: Model, verdict: Verdict, path: str) -> Cause:
    if paths.name(path) not in map(paths.name, model.loader.rules(verdict.runtime, verdict.folder).names):
        return Cause(Why.OTHER_NAME)
    if not model.tree.resolve(path).exists:
        return Cause(Why.BROKEN_LINK)
    return Cause(Why.OTHER_PLACE, detail=f"{paths.parent(path)}/" if "/" in path else "the root")


def _things(model: Model, verdicts: list[Verdict]) -> list[Thing]:
    found: dict[tuple[Kind, str, str, str], Thing] = {}
    for verdict in verdicts:
        # A plugin may read a file that the project passes over, so the verdict's own items come last.
        for item in (*settings_files.items_passed_over(model, verdict), *_with_rivals(verdict.items)):
            # One file holds many hooks and servers, and a marketplace many plugins.
            key = (item.kind, item.path, "" if item.kind in _ONE_IN_A_FILE else item.name, item.keys)
            name = _skill_name(item.path) if item.kind is Kind.SKILL else item.name
            found.setdefault(key, Thing(item.kind, name, item.path, {})).statuses[verdict.runtime] = item.status
    for thing in _elsewhere(model):
        found.setdefault((thing.kind, thing.path, "", ""), thing)
    things = [
        thing._replace(
            statuses={it.runtime: thing.statuses.get(it.runtime) or _unseen(model, it, thing) for it in verdicts}
        )
        for thing in _numbered(list(found.values()))
        if not model.excluded(thing.path)
    ]
    return sorted(things, key=lambda thing: (home_of(thing), thing.path))


def _with_rivals(items: list[Item]) -> Iterator[Item]:
    """Where either of two things with one name may be kept, the one that is shown as kept says so too."""
    causes = ((item, item.status.cause) for item in items)
    losers = {(item.kind, cause.path): item.path for item, cause in causes if cause and cause.varies}
    for item in items:
        loser = None if item.status.cause else losers.get((item.kind, item.path))
        cause = Cause(Why.NAME_SHARED, loser, varies=True) if loser else item.status.cause
        yield item._replace(status=Status(item.status.state, cause))


def _numbered(things: list[Thing]) -> Iterator[Thing]:
    """A hook is named by its event and line, which several may share."""
    counts: Counter[tuple[Kind, str, str]] = Counter()
    for thing in things:
        key = (thing.kind, thing.path, thing.name)
        counts[key] += 1
        yield thing._replace(name=f"{thing.name}#{counts[key]}") if counts[key] > 1 else thing


def home_of(thing: Thing) -> str:
    """The folder or file under which a report lists it."""
    if thing.kind not in _ONE_IN_A_FILE:
        return thing.path
    folder = paths.parent(thing.path)
    return f"{(paths.parent(folder) if paths.name(thing.path) == SKILL_FILE else folder) or '.'}/"


def _skill_name(path: str) -> str:
    """By its place, since runtimes differ on whether the frontmatter names it."""
    if paths.name(path) == SKILL_FILE:
        return paths.name(paths.parent(path)) or SKILL_FILE
    return paths.stem(path)


def _elsewhere(model: Model) -> Iterator[Thing]:
    """Every skill, subagent and command, whether or not a runtime comes across it from this folder."""
    for path in model.skills:
        yield Thing(Kind.SKILL, _skill_name(path), path, {})
    for part in model.parts:
        if part.folder.format.kind in ("subagent", "command"):
            name = paths.name(part.path).removesuffix(part.folder.format.suffix)
            yield Thing(Kind(part.folder.format.kind), name, part.real.path, {})


def _unseen(model: Model, verdict: Verdict, thing: Thing) -> Status:
    facts = RUNTIMES[verdict.runtime]
    if thing.kind is Kind.SKILL:
        folders = facts.skills.folders if facts.skills else ()
        is_read_elsewhere = any(verdict.runtime in it.folder.runtimes for it in model.placed_skills.get(thing.path, ()))
    else:
        folders = tuple(folder for it in facts.formats if it.kind == str(thing.kind) for folder in it.folders)
        is_read_elsewhere = any(f"/{folder}/" in f"/{thing.path}" for folder in folders)
    if is_read_elsewhere and thing.kind is Kind.SKILL and facts.skills and facts.skills.root_only:
        return Status(State.UNSEEN, Cause(Why.NOT_LOOKED_FOR, detail="the root's folders"))
    if is_read_elsewhere:
        return Status(State.UNSEEN, Cause(Why.OTHER_FOLDER))
    if not folders:
        return Status(State.UNSEEN, Cause(Why.NOT_READ))
    return Status(State.UNSEEN, Cause(Why.NOT_LOOKED_FOR, detail=", ".join(f"{folder}/" for folder in folders)))
