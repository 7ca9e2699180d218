"""Whose loss counts: the runtimes that a file is meant for, and what each makes of it."""

from collections.abc import Iterable
from typing import NamedTuple

from steergate.documents.document import Document
from steergate.findings.rule import Severity
from steergate.loading import clients, components, placement
from steergate.loading.causes import State, Why
from steergate.loading.frontmatter import Judgement
from steergate.loading.inventory import Part, PartFolder, PlacedSkill, SkillFolder
from steergate.loading.model import Model
from steergate.repo import paths
from steergate.runtimes import RUNTIME_FOLDERS, RUNTIMES
from steergate.runtimes.spec.components import Format, Frontmatter
from steergate.runtimes.spec.conventions import SHARED_FOLDER
from steergate.runtimes.spec.evidence import Evidence


class Reader(NamedTuple):
    runtime: str
    judgement: Judgement
    rules: Frontmatter
    format: Format | None = None  # None for a skill
    is_installed: bool = True  # False for a published skill, which this runtime reads only if a user installs it

    @property
    def loses(self) -> bool:
        return self.judgement.status.is_loss

    @property
    def loses_much(self) -> bool:
        """More than one key, or the end of a description."""
        state, cause = self.judgement.status
        is_slight = state is State.PARTIAL and cause and cause.why in (Why.INVALID_FIELD, Why.CUT_VALUE)
        return self.loses and not is_slight

    @property
    def evidence(self) -> Evidence:
        return self.format.evidence if self.format else components.skill_rules(self.runtime).evidence

    @property
    def is_one_client(self) -> bool:
        return clients.is_one_client(self.runtime, self.evidence)

    @property
    def title(self) -> str:
        return clients.title(self.runtime, self.evidence)


def counts(model: Model, runtime: str, folder: SkillFolder | PartFolder) -> bool:
    """In the shared folder and in a plugin every reader counts. Elsewhere, the owner and others in use there."""
    is_shared = f"/{SHARED_FOLDER}/" in f"/{folder.path}"
    if is_shared or folder.plugin is not None:
        return runtime in model.runtimes
    return model.is_used_in(runtime, folder.project)


def severity(readers: Iterable[Reader]) -> Severity:
    is_loss = any(reader.loses_much and reader.is_installed and not reader.is_one_client for reader in readers)
    return "error" if is_loss else "warning"


def finders(model: Model, placed: Iterable[PlacedSkill]) -> dict[str, PlacedSkill]:
    """The runtimes that find a skill, each with its way to it."""
    found: dict[str, PlacedSkill] = {}
    for place in placed:
        for runtime in place.folder.runtimes:
            if not placement.skill_obstacle(model.tree, components.skill_rules(runtime), place):
                earlier = found.setdefault(runtime, place)
                if not counts(model, runtime, earlier.folder):
                    found[runtime] = place
    return found


def skill_readers(model: Model, document: Document) -> list[Reader]:
    placed = model.placed_skills.get(document.path, [])
    ways = finders(model, placed)
    readers = []
    for runtime in model.runtimes:
        skills, place = RUNTIMES[runtime].skills, ways.get(runtime)
        if skills and (not placed or (place and counts(model, runtime, place.folder))):
            in_plugin = bool(place and place.folder.plugin)
            judgement = components.judge_skill_text(runtime, document, in_plugin=in_plugin)
            readers.append(Reader(runtime, judgement, skills.frontmatter, is_installed=bool(placed)))
    return readers


def part_readers(model: Model, parts: list[Part]) -> list[Reader]:
    """`parts` are the ways to one file."""
    readers: dict[tuple[str, str], Reader] = {}
    for part in parts:
        runtime, format_ = part.folder.runtime, part.folder.format
        if (
            runtime
            and not format_.conversion
            and counts(model, runtime, part.folder)
            and not placement.part_obstacle(model.tree, part)
        ):
            reader = Reader(runtime, model.judge_part(part), format_.frontmatter, format_)
            readers.setdefault((runtime, format_.kind), reader)
    return list(readers.values())


_OWNERS = {
    sign.partition("/")[0]: runtime.id
    for runtime in RUNTIMES.values()
    for sign in runtime.signs
    if "/" in sign and not sign.startswith((f"{SHARED_FOLDER}/", ".github/"))
}


def is_another_tools(path: str) -> bool:
    """A program that keeps skills in a hidden folder of its own, as in .tool/skills/, may have its own format."""
    holder = paths.name(path.partition("/skills/")[0])
    return holder.startswith(".") and holder not in RUNTIME_FOLDERS


def owner_of(path: str) -> str | None:
    """The runtime in whose own folder a path is."""
    return next(filter(None, map(_OWNERS.get, paths.parent(path).split("/"))), None)


def is_for_own_use(model: Model, skill: str) -> bool:
    """It is kept in a runtime's own folder, and neither shared through .agents/ nor published in a plugin."""
    folders = [place.folder for place in model.placed_skills.get(skill, [])]
    is_offered = any(it.plugin or SHARED_FOLDER in it.path.split("/") for it in folders)
    return bool(folders) and owner_of(skill) is not None and not is_offered


def named_by(folder: str) -> set[str]:
    """The runtimes that a folder in dotfiles is for, as .config/claude/ and dot_codex/ are."""
    return {name.removeprefix("dot_").lstrip(".") for name in folder.split("/")} & RUNTIMES.keys()
