"""The plugins, skills, subagents, commands and rules of a repository, and where runtimes come across each."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from steergate.documents.document import Library
from steergate.documents.node import Node
from steergate.loading import reach
from steergate.loading.plugins import Marketplace, Plugin, find_marketplaces, find_plugins
from steergate.loading.survey import Survey
from steergate.repo import paths
from steergate.repo.tree import Resolved
from steergate.runtimes import INSTRUCTION_NAMES, RUNTIMES
from steergate.runtimes.spec.components import Format, SkillKeys
from steergate.runtimes.spec.conventions import SHARED_FOLDER, SKILL_FILE
from steergate.runtimes.spec.evidence import Evidence
from steergate.runtimes.spec.plugins import Component

_SHARED_FORMATS = (  # folders that people keep by convention
    Format("rule", Evidence(), (f"{SHARED_FOLDER}/rules",)),
    Format("command", Evidence(), (f"{SHARED_FOLDER}/commands",)),
    Format("subagent", Evidence(), (f"{SHARED_FOLDER}/agents",)),
)


class SkillFolder(NamedTuple):
    """A folder in which runtimes look for skills."""

    path: str
    project: str  # the folder that holds the runtime's folder, or the plugin's root
    runtimes: tuple[str, ...]
    plugin: Plugin | None = None
    named_in: str = ""  # the manifest or settings file that adds it

    @property
    def inner(self) -> str:
        """As a runtime's facts name it, such as `.claude/skills`."""
        return self.path[len(self.project) :].lstrip("/")


class PlacedSkill(NamedTuple):
    path: str  # of SKILL.md, as the runtime sees it
    real: Resolved
    folder: SkillFolder

    @property
    def steps(self) -> list[str]:
        """The folders between the skills folder and SKILL.md."""
        return self.path[len(self.folder.path) :].strip("/").split("/")[:-1]


class PartFolder(NamedTuple):
    """A folder, or a single file, of subagents, commands or rules."""

    path: str
    project: str
    runtime: str | None  # None in the shared folder, which runtimes reach only through symlinks
    format: Format
    plugin: Plugin | None = None
    named_in: str = ""


class Declaration(NamedTuple):
    """An entry in a settings file that names a subagent's own file."""

    kind: str
    name: str
    entry: Node
    named_in: str
    project: str


class Part(NamedTuple):
    path: str
    real: Resolved
    folder: PartFolder


def place_name(path: str) -> str:
    """The name that its folder gives a skill, or its file any other component."""
    return paths.name(paths.parent(path)) if paths.name(path) == SKILL_FILE else paths.name(path).partition(".")[0]


class Inventory(Survey, ABC):
    def __init__(self, library: Library, listed: tuple[str, ...] | None, excluded: Callable[[str], bool]) -> None:
        super().__init__(library.repository.tree, listed, excluded)
        self.library = library
        self.every_reader = False  # set it first, to have each plugin for every runtime that could install it
        self._walks: dict[tuple[str, str], list[tuple[str, Resolved]]] = {}

    @cached_property
    def _manifest_candidates(self) -> list[str]:
        manifests = {paths.name(it.manifest) for runtime in RUNTIMES.values() for it in runtime.plugins}
        marketplaces = {paths.name(it.path) for runtime in RUNTIMES.values() for it in runtime.marketplaces}
        endings = tuple(manifests | marketplaces)
        return [path for path in self.data_files if path.endswith(endings) and not self.excluded(path)]

    def _borrows(self, runtime: str) -> bool:
        """Whether another runtime's plugins count for this one, though nothing offers them to it."""
        return self.every_reader or runtime in (self.listed or ())

    @cached_property
    def marketplaces(self) -> list[Marketplace]:
        files = [path for path in self._manifest_candidates if path.endswith("/marketplace.json") or "/" not in path]
        return [
            it
            for name in self.runtimes
            for it in find_marketplaces(self.library, name, files, borrowed=self._borrows(name))
        ]

    @cached_property
    def plugins(self) -> list[Plugin]:
        found = []
        for name in self.runtimes if self._manifest_candidates else ():
            own = [marketplace for marketplace in self.marketplaces if marketplace.runtime == name]
            found += find_plugins(self.library, name, self._manifest_candidates, own, borrowed=self._borrows(name))
        return found

    def plugin_root(self, path: str) -> str | None:
        return next((folder for folder in paths.ancestors(path) if folder in self._plugin_roots), None)

    @cached_property
    def _plugin_roots(self) -> set[str]:
        return {plugin.root for plugin in self.plugins}

    @cached_property
    def unreached_skills(self) -> dict[str, str]:
        """By folder: the skills that no runtime, manifest or instruction file reaches, with what each is instead."""
        copies = {root: what for root in self._skill_roots if (what := reach.skill_copy(root, self.tree.mode))}
        if not copies:
            return {}
        documents = filter(None, map(self.library.get, self.instruction_paths))
        instructions = "\n".join(document.text for document in documents if SKILL_FILE in document.text)
        files = {root: paths.join(root, SKILL_FILE) for root in copies}
        reached = {root for root, file in files.items() if file in self.placed_skills or file in instructions}
        return {root: what for root, what in copies.items() if root not in reached}

    @cached_property
    def skills(self) -> list[str]:
        """The real path of every skill's main file."""
        main_files = [paths.join(root, SKILL_FILE) for root in self._skill_roots - self.unreached_skills.keys()]
        loose = [path for path in self.placed_skills if paths.name(path) != SKILL_FILE]
        return self.real_files(main_files + loose)

    @cached_property
    def skill_resources(self) -> list[str]:
        homes = ((path, self.skill_of(path)) for path in self.markdown if not path.endswith(f"/{SKILL_FILE}"))
        return self.real_files([path for path, home in homes if home is not None and home not in self.unreached_skills])

    def _walk(self, folder: str, ending: str) -> list[tuple[str, Resolved]]:
        if (folder, ending) not in self._walks:
            self._walks[folder, ending] = sorted(self.tree.walk(folder, ending))
        return self._walks[folder, ending]

    @cached_property
    def skill_folders(self) -> list[SkillFolder]:
        readers: dict[str, list[str]] = {}
        for name, runtime in RUNTIMES.items():
            for inner in runtime.skills.folders if runtime.skills else ():
                readers.setdefault(inner, []).append(name)
        found = []
        for inner in sorted(readers):
            runtimes = tuple(name for name in readers[inner] if name in self.runtimes)
            found += [SkillFolder(path, project, runtimes) for path, project in self.in_projects(inner)]
        for name in self.in_use:
            keys = skills.keys if (skills := RUNTIMES[name].skills) else SkillKeys()
            for key in keys.folders:
                for path, project, file in self.listed_folders(name, key, from_file=keys.from_settings_folder):
                    found.append(SkillFolder(path, project, (name,), named_in=file))
        for plugin, path, _ in self._plugin_places(lambda component: component.holds_skills):
            found.append(SkillFolder(path, plugin.root, (plugin.runtime,), plugin, plugin.manifest))
        return found

    def _plugin_places(self, is_wanted: Callable[[Component], bool]) -> Iterator[tuple[Plugin, str, Component]]:
        """Each once for a runtime, however many marketplace entries share the folder."""
        seen: set[tuple[str, str, str | None, str]] = set()
        for plugin in self.plugins:
            for component in filter(is_wanted, plugin.format.components):
                for path in plugin.places(component, self.tree):
                    place = (plugin.runtime, component.key, component.format and component.format.suffix, path)
                    if place not in seen and self.tree.resolve(path).exists:
                        seen.add(place)
                        yield plugin, path, component

    @abstractmethod
    def listed_folders(self, runtime: str, key: str, *, from_file: bool) -> Iterator[tuple[str, str, str]]:
        """Each path that a setting lists, with its project and its settings file."""

    @property
    @abstractmethod
    def declarations(self) -> dict[tuple[str, str], Declaration]:
        """By runtime, and the real path of the file that each names."""

    def declaration(self, part: Part) -> Declaration | None:
        return self.declarations.get((part.folder.runtime or "", part.real.path))

    def skills_in(self, folder: SkillFolder) -> list[PlacedSkill]:
        single = self.tree.resolve(folder.path)
        if single.kind == "file" and folder.named_in:
            is_root_skill = (
                folder.plugin and folder.plugin.format.root_skill and paths.parent(folder.path) == folder.project
            )
            takes_files = any(skills.loose_in for name in folder.runtimes if (skills := RUNTIMES[name].skills))
            placed = PlacedSkill(folder.path, single, folder._replace(path=paths.parent(folder.path)))
            return [placed] if is_root_skill or takes_files else []
        found = self._walk(folder.path, SKILL_FILE)
        usual = [PlacedSkill(path, real, folder) for path, real in found if paths.name(path) == SKILL_FILE]
        return usual + list(self._loose_skills(folder))

    def _loose_skills(self, folder: SkillFolder) -> Iterator[PlacedSkill]:
        """Single Markdown files with a description, where a runtime takes those for skills."""
        facts = {name: skills for name in folder.runtimes if (skills := RUNTIMES[name].skills)}
        inside = tuple(
            name for name, it in facts.items() if folder.inner in it.loose_in or (it.loose_in and folder.named_in)
        )
        below = tuple(name for name, it in facts.items() if folder.inner in it.loose_below and not folder.named_in)
        for path, real in self._walk(folder.path, ".md") if inside or below else []:
            takers = inside if paths.parent(path) == folder.path else below
            if (
                takers
                and paths.name(path) != SKILL_FILE
                and (self.skill_of(real.path) or folder.project) == folder.project
            ):
                document = self.library.get(real.path)
                if document and b"\ndescription:" in document.data[: document.body_start]:
                    yield PlacedSkill(path, real, folder._replace(runtimes=takers))

    @cached_property
    def distinct_skill_folders(self) -> list[SkillFolder]:
        """Of many symlinks to one folder for the same runtimes, one stands for all."""
        distinct: dict[tuple[object, ...], SkillFolder] = {}
        for folder in self.skill_folders:
            real = self.tree.resolve(folder.path).path
            distinct.setdefault((real, folder.runtimes, folder.plugin and folder.plugin.manifest), folder)
        return list(distinct.values())

    @cached_property
    def placed_skills(self) -> dict[str, list[PlacedSkill]]:
        """By the real path of a skill's main file, the places where runtimes come across it."""
        placed: dict[str, list[PlacedSkill]] = {}
        for folder in self.distinct_skill_folders:
            for place in self.skills_in(folder):
                placed.setdefault(place.real.path, []).append(place)
        return placed

    @cached_property
    def part_folders(self) -> list[PartFolder]:
        formats = [(name, format_) for name in self.runtimes for format_ in RUNTIMES[name].formats]
        found = [
            PartFolder(path, project, runtime, format_._replace(recursive=True), named_in=file)
            for runtime, format_ in formats
            if format_.folders_key
            for path, project, file in self.listed_folders(runtime, format_.folders_key, from_file=True)
        ]
        found += [
            PartFolder(path, project, runtime, format_)
            for runtime, format_ in (*formats, *((None, shared) for shared in _SHARED_FORMATS))
            for inner in format_.folders
            for path, project in self.in_projects(inner)
        ]
        for (runtime, path), declaration in self.declarations.items():
            format_ = next(it for it in RUNTIMES[runtime].formats if it.kind == declaration.kind)
            if not any(paths.within(path, paths.join(declaration.project, inner)) for inner in format_.folders):
                found.append(PartFolder(path, declaration.project, runtime, format_, named_in=declaration.named_in))
        for plugin, path, component in self._plugin_places(lambda component: component.format is not None):
            if component.format:
                found.append(PartFolder(path, plugin.root, plugin.runtime, component.format, plugin, plugin.manifest))
        return found

    def parts_in(self, folder: PartFolder) -> list[Part]:
        single = self.tree.resolve(folder.path)
        if single.kind == "file":
            return [Part(folder.path, single, folder)]
        format_ = folder.format
        found = [it for suffix in (format_.suffix, *format_.other_suffixes) for it in self._walk(folder.path, suffix)]
        if format_.any_case:
            found = [it for it in self._walk(folder.path, ".md") if it[0].lower().endswith(format_.suffix)]
        return [
            Part(path, real, folder) for path, real in found if format_.recursive or paths.parent(path) == folder.path
        ]

    @cached_property
    def parts(self) -> list[Part]:
        """Subagents, commands and rules. An instruction file among them is checked as what it is."""
        found = (part for folder in self.part_folders for part in self.parts_in(folder))
        return [part for part in found if paths.name(part.path) not in INSTRUCTION_NAMES]
