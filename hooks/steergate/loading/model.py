"""The steering files of one repository, and the way to each runtime's verdict on them."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING

from steergate.documents.document import Library
from steergate.documents.node import Node
from steergate.loading import reach
from steergate.loading.expansion import Chain, is_followed
from steergate.loading.imports import Import, possible_imports
from steergate.loading.instructions import Loader
from steergate.loading.inventory import Declaration, Inventory, Part, PartFolder, PlacedSkill, SkillFolder
from steergate.loading.plugins import is_pattern
from steergate.repo import kinds, paths
from steergate.runtimes import RUNTIME_FOLDERS, RUNTIMES
from steergate.runtimes.spec.instructions import InstructionKeys

if TYPE_CHECKING:  # the judges are imported late, so that only the process which needs them pays
    from steergate.loading.frontmatter import Judgement
    from steergate.loading.patterns import Patterns
    from steergate.loading.wiring.plugin_verdicts import Plugins
    from steergate.loading.wiring.projects import Projects


class Model(Inventory):
    def __init__(self, library: Library, listed: tuple[str, ...] | None, excluded: Callable[[str], bool]) -> None:
        super().__init__(library, listed, excluded)
        self.loader = Loader(self, self.tree, self.setting)
        self._judged: dict[tuple[str, str, str, bool], Judgement] = {}
        self._maybe_set: dict[tuple[str, str], bool] = {}
        tracked = library.repository.tracked
        self._tracked_loader = self.loader if tracked is self.tree else Loader(self, tracked, self.setting)

    @cached_property
    def projects(self) -> "Projects":
        from steergate.loading.wiring.projects import Projects  # many runs never look at a settings file

        return Projects(self)

    @cached_property
    def plugin_verdicts(self) -> "Plugins":
        from steergate.loading.wiring.plugin_verdicts import Plugins

        return Plugins(self)

    @cached_property
    def manifest_files(self) -> list[str]:
        """The real path of every manifest, marketplace, settings, hook and MCP file."""
        found = [*(it.manifest for it in self.plugins), *(it.path for it in self.marketplaces)]
        found += (source.path for source in self.projects.sources)
        found += (source.path for plugin in self.plugins for source in self.plugin_verdicts.sources(plugin))
        return self.real_files([*found, *self.projects.unreadable, *self.plugin_verdicts.unreadable])

    @cached_property
    def patterns(self) -> "Patterns":
        from steergate.loading.patterns import Patterns

        return Patterns(self)

    def setting(self, runtime: str, folder: str, key: str) -> list[tuple[str, Node]]:
        return self.projects.setup(runtime, folder).values(key) if self._may_set(runtime, key) else []

    def _may_set(self, runtime: str, key: str) -> bool:
        """Whether a file with the name of its settings has the key's last word, or an escape that could spell it."""
        if (runtime, key) not in self._maybe_set:
            names = tuple(paths.name(it.path) for it in RUNTIMES[runtime].data_files if it.is_settings)
            documents = filter(None, (self.library.get(path) for path in self.data_files if path.endswith(names)))
            signs = (key.rpartition(".")[2].encode(), b"\\u", b"\\U", b"\\x")
            self._maybe_set[runtime, key] = bool(key) and any(sign in it.data for it in documents for sign in signs)
        return self._maybe_set[runtime, key]

    def listed_folders(self, runtime: str, key: str, *, from_file: bool) -> Iterator[tuple[str, str, str]]:
        for project in sorted(self.projects_of(runtime)):
            for file, node in self.setting(runtime, project, key):
                for written in (item.text for item in node.elements() if item.text and not is_pattern(item.text)):
                    if not written.startswith(("/", "~")):
                        yield paths.locate(paths.parent(file) if from_file else project, written), project, file

    def judge_part(self, part: Part) -> "Judgement":
        from steergate.loading import components

        format_ = part.folder.format
        if declaration := self.declaration(part):  # the settings give its name, and may give its description
            required = () if declaration.entry["description"].text else ("description",)
            relaxed = format_._replace(frontmatter=format_.frontmatter._replace(required=required))
            part = part._replace(folder=part.folder._replace(format=relaxed))
        return components.judge_part(self.library, part)

    @cached_property
    def declarations(self) -> dict[tuple[str, str], Declaration]:
        found: dict[tuple[str, str], Declaration] = {}
        for runtime in self.runtimes:
            tables = {table for rules in RUNTIMES[runtime].data_files for table in rules.declared if table.file_key}
            for table, project in product(tables, sorted(self.projects_of(runtime)) if tables else ()):
                for file, entries in self.setting(runtime, project, table.key):
                    for name, entry in entries.items():
                        real = self.tree.resolve(paths.locate(paths.parent(file), entry[table.file_key].text))
                        if real.kind == "file":
                            declaration = Declaration(table.kind, name, entry, file, paths.parent(paths.parent(file)))
                            found.setdefault((runtime, real.path), declaration)
        return found

    def loader_for(self, path: str) -> Loader:
        """The loader that sees only what `path` may rely on."""
        return self.loader if path in self.library.repository.untracked else self._tracked_loader

    def readers(self, path: str) -> list[str]:
        """The runtimes that look for an instruction file at this path."""
        found = []
        for runtime in self.runtimes:
            rules = RUNTIMES[runtime].instructions
            in_any_folder = tuple(f"/{name}" for name in (*rules.files, *rules.start_files, *rules.fallback))
            if f"/{path}".endswith(in_any_folder) or path in rules.root_files:
                found.append(runtime)
        return found

    @cached_property
    def _chosen_instructions(self) -> list[tuple[str, str]]:
        """With their runtime: the instruction files that settings or an extension choose, and last resorts."""
        found = [
            (plugin.runtime, path)
            for plugin in self.plugins
            for component in plugin.format.components
            if component.holds_instructions
            for path in plugin.declared(component)
        ]
        for runtime in self.in_use:
            usual = RUNTIMES[runtime].instructions
            if usual.keys == InstructionKeys() and not usual.last_resort:
                continue
            for project in self.projects_of(runtime):
                found += [(runtime, path) for path in self._chosen_in(runtime, project)]
        return [(runtime, path) for runtime, path in found if not self.skill_of(path) and not self.excluded(path)]

    def _chosen_in(self, runtime: str, project: str) -> list[str]:
        usual = RUNTIMES[runtime].instructions
        found = self.loader.extra_files(runtime, project)
        if usual.last_resort and not self.loader.fallback_blockers(runtime, project):
            found += [paths.join(project, name) for name in usual.last_resort]
        if added := tuple(f"/{name}" for name in self.loader.rules(runtime, project).files if name not in usual.files):
            found += [path for path in self.tree.under(project) if f"/{path}".endswith(added)]
        return found

    @cached_property
    def instructions(self) -> list[str]:
        """The real path of every instruction file."""
        return self.real_files([*self.instruction_paths, *(path for _, path in self._chosen_instructions)])

    @cached_property
    def entries(self) -> list[tuple[str, str]]:
        """With their runtime: the files that it may open by itself, as opposed to those that they import."""
        named = [(runtime, path) for path in self.instruction_paths for runtime in self.readers(path)]
        rules = [
            (part.folder.runtime, part.path)
            for part in self.parts
            if part.folder.runtime and part.folder.format.kind == "rule" and not part.folder.plugin
        ]
        return named + self._chosen_instructions + rules

    @cached_property
    def maybe_loaded(self) -> set[str]:
        """Instruction files and all that they may import: more than `importers`, and far quicker to know."""
        pending = [path for _, path in self.entries]
        read = set()
        while pending:
            real = self.tree.resolve(pending.pop())
            if real.kind == "file" and real.path not in read:
                read.add(real.path)
                if is_followed(real.path) and (document := self.library.get(real.path)):
                    pending += possible_imports(document)
        return read.union(self.instruction_paths)

    @cached_property
    def expansions(self) -> dict[tuple[str, str], Chain]:
        """By runtime and path: each file in which a runtime expands imports, with those imports."""
        return {
            (runtime, path): self.loader.expand(runtime, path)
            for runtime, path in self.entries
            if self.loader.import_rules(runtime, path)
        }

    @cached_property
    def importers(self) -> dict[str, dict[str, list[Import]]]:
        """By real path: the runtimes that expand imports in that file, each with the imports as it reads them."""
        found: dict[str, dict[str, list[Import]]] = {}
        for (runtime, _), chain in self.expansions.items():
            for file in chain.loaded:
                found.setdefault(file.real.path, {}).setdefault(runtime, self.loader.imports(runtime, file))
        return found

    @cached_property
    def steering_without_imports(self) -> set[str]:
        """These are known without parsing any Markdown."""
        parts = (part.real.path for part in self.parts if kinds.is_markdown(part.path))
        return {*self.instructions, *self.skills, *self.skill_resources, *parts}

    @cached_property
    def steering(self) -> list[str]:
        """The real path of every steering file."""
        return sorted(self.steering_without_imports.union(filter(is_followed, self.importers)))

    def project_of(self, path: str) -> str:
        """The folder that a file gives instructions for: `api` for api/AGENTS.md and for api/.claude/rules/a.md."""
        steps = paths.lineage(paths.parent(path))
        return next((paths.parent(step) for step in steps if paths.name(step) in RUNTIME_FOLDERS), steps[-1])

    @cached_property
    def instructions_by_project(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for path in self.instruction_paths:
            found.setdefault(self.project_of(path), []).append(path)
        return found

    @cached_property
    def component_projects(self) -> set[str]:
        """The root, and each folder with skills, subagents, commands or settings of its own."""
        return self.projects.folders

    @cached_property
    def start_folders(self) -> set[str]:
        """The folders in which a runtime may get something other than in the folder above."""
        return self.component_projects | {
            self.project_of(path) for path in (*self.instruction_paths, *self.instructions)
        }

    def judge_skill(self, runtime: str, skill: PlacedSkill) -> "Judgement":
        from steergate.loading import components

        key = (runtime, skill.path, skill.folder.path, skill.folder.plugin is None)
        if key not in self._judged:
            self._judged[key] = components.judge_skill(self.library, runtime, skill)
        return self._judged[key]

    def unreached_as(self, path: str) -> str | None:
        """What a file is, if it would be checked but that nothing reaches it."""
        skill = self.skill_of(path)
        what = self.unreached_skills.get(skill) if skill is not None else None
        return what or (reach.instruction_copy(path) if self.readers(path) else None)

    @cached_property
    def _folders_by_project(self) -> dict[str | None, list[SkillFolder | PartFolder]]:
        found: dict[str | None, list[SkillFolder | PartFolder]] = {}
        folders: list[SkillFolder | PartFolder] = [*self.skill_folders, *self.part_folders]
        for folder in folders:
            found.setdefault(None if folder.plugin else folder.project, []).append(folder)
        return found

    def folders_in(self, project: str | None) -> list[SkillFolder | PartFolder]:
        """The folders of skills and other components in one project; with None, those of all plugins."""
        return self._folders_by_project.get(project, [])

    def neighbours(self, skills: list[str]) -> list[list[str]]:
        """The skills of each skills folder, bridged ones included. A skill in none is grouped with its siblings."""
        from steergate.loading import placement

        groups: dict[str, set[str]] = {}
        for path in skills:
            placed = self.placed_skills.get(path, ())
            homes = {it.folder.path for it in placed if it.steps and not placement.is_shelved(self.tree, it)}
            for home in homes or {paths.parent(paths.parent(path))}:
                groups.setdefault(home, set()).add(path)
        return [list(group) for group in dict.fromkeys(tuple(sorted(group)) for group in groups.values())]
