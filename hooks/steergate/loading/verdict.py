"""The load verdict: what one runtime makes of every file when it starts in one folder."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from steergate.loading import components, overrides
from steergate.loading.causes import LOADS, Cause, Item, Kind, State, Status, Why
from steergate.loading.clients import other_client
from steergate.loading.expansion import Chain, Loaded, Skipped
from steergate.loading.frontmatter import Judgement, is_true
from steergate.loading.instructions import is_read_from
from steergate.loading.inventory import Part, PartFolder, SkillFolder
from steergate.loading.model import Model
from steergate.loading.plugins import Plugin
from steergate.loading.wiring.setup import repeated_servers
from steergate.repo import paths
from steergate.runtimes import RUNTIMES
from steergate.runtimes.spec.components import Format, Naming
from steergate.runtimes.spec.conventions import SKILL_FILE

_INSTALLED = (State.LOADS, State.PARTIAL, State.MANUAL)
_KINDS = {"subagent": Kind.SUBAGENT, "command": Kind.COMMAND}


class _Found(NamedTuple):
    item: Item
    judgement: Judgement
    plugin: Plugin | None


class Verdict:
    def __init__(self, model: Model, runtime: str, folder: str, only: Callable[[str], bool] | None = None) -> None:
        """`only` chooses skills, subagents and commands by their real path, where the others cannot matter."""
        self.runtime = runtime
        self.folder = folder
        self._model = model
        self._facts = RUNTIMES[runtime]
        self._only = only or (lambda _: True)
        self.setup = model.projects.setup(runtime, folder)

    @cached_property
    def fatal(self) -> Cause | None:
        """What keeps the runtime from starting."""
        for found in self._parts:
            cause = found.judgement.status.cause
            if cause and found.judgement.stops_runtime and not found.plugin:
                return cause._replace(path=found.item.path)
        return self.setup.fatal

    @cached_property
    def instructions(self) -> Chain:
        chain = self._model.loader.load(self.runtime, self.folder)
        if self.fatal:
            lost = [Skipped(file.path, self._no_start(self.fatal)) for file in chain.loaded]
            return Chain([], lost + chain.skipped, chain.limit)
        imports = self._facts.instructions.imports
        if not self.folder or imports is None or not imports.approves_outside:
            return chain
        waiting = list(self._awaiting_approval(chain.loaded))
        skipped = [Skipped(file.path, Cause(Why.NEEDS_APPROVAL)) for file in waiting]
        held_back = set(waiting)
        return Chain([file for file in chain.loaded if file not in held_back], chain.skipped + skipped, chain.limit)

    @property
    def plugin_instructions(self) -> list[Loaded]:
        """What the runtime's plugins add, once they are installed."""
        model = self._model
        own = (
            it for it in model.plugins if it.runtime == self.runtime and model.plugin_verdicts.status(it).is_available
        )
        parts = ((plugin, part) for plugin in own for part in plugin.format.components if part.holds_instructions)
        named = (path for plugin, part in parts for path in plugin.places(part, model.tree))
        return [file for path in named for file in model.loader.expand(self.runtime, path).loaded]

    def _awaiting_approval(self, files: list[Loaded]) -> Iterator[Loaded]:
        """Imports and linked rules outside the start folder, and all that they import."""
        held_at = None
        for file in files:
            if held_at is not None and file.depth > held_at:
                yield file
                continue
            is_linked_rule = bool(file.real.links) and self.runtime not in self._model.readers(file.path)
            is_held = (file.depth > 0 or is_linked_rule) and not paths.within(file.real.path, self.folder)
            held_at = file.depth if is_held else None
            if is_held:
                yield file

    @cached_property
    def items(self) -> list[Item]:
        """Each skill, subagent, command, plugin, hook and server that the runtime comes across, once."""
        best: dict[tuple[Kind, str], Item] = {}
        for item in self.components:
            earlier = best.setdefault((item.kind, item.path), item)
            if _preference(item.status) < _preference(earlier.status):
                best[item.kind, item.path] = item
        items = [*map(self._doubted, best.values()), *self.setup.items, *self._hook_scripts(), *self._plugin_items()]
        items += self._frontmatter_hooks(best)
        if self.fatal is None:
            return items
        stopped = Status(State.DROPPED, self._no_start(self.fatal))
        return [item._replace(status=stopped) if item.status.is_available else item for item in items]

    def _doubted(self, item: Item) -> Item:
        """Once the settings have had their say on single subagents, or on a whole kind."""
        if not item.status.is_available:
            return item
        cause = self.setup.unmodelled.get(item.kind)
        off = self.setup.turned_off.get((item.kind, item.name)) or self.setup.turned_off.get((item.kind, "*"))
        status = Status(State.UNKNOWN, cause) if cause else off
        return item._replace(status=status or item.status)

    def _hook_scripts(self) -> Iterator[Item]:
        rules = self._facts.hook_scripts
        if rules is None:
            return
        events = {event.lower(): event for event in rules.events}
        for folder in rules.folders:
            for path, real in self._model.tree.walk(folder):
                event = events.get(paths.stem(path).lower())
                if event and paths.parent(path) == folder and paths.suffix(path) in ("", *rules.suffixes):
                    yield Item(Kind.HOOK, event, real.path, LOADS, real.links)

    def _frontmatter_hooks(self, owners: dict[tuple[Kind, str], Item]) -> Iterator[Item]:
        skills = self._skills if self._facts.skills else []
        with_hooks = {it.item.path: it for it in (*skills, *self._parts) if it.judgement.hooks}
        for item, judgement, plugin in with_hooks.values():
            if judgement.hooks and owners[item.kind, item.path].status.is_available:
                for hook in self.setup.frontmatter_hooks(self.runtime, item.path, judgement.fields, judgement.hooks):
                    yield self._in_plugin(hook, plugin) if plugin else hook

    def _plugin_items(self) -> Iterator[Item]:
        verdicts = self._model.plugin_verdicts
        yield from verdicts.items(self.runtime)
        for plugin in (plugin for plugin in self._model.plugins if plugin.runtime == self.runtime):
            repeated = repeated_servers(verdicts.sources(plugin))
            for source in verdicts.sources(plugin):
                servers = (it._replace(status=repeated.get(it.name, it.status)) for it in self.setup.servers(source))
                yield from (self._in_plugin(it, plugin) for it in (*self.setup.hooks(source), *servers))

    @cached_property
    def components(self) -> list[Item]:
        """Skills, subagents and commands, once for each way to them, as if the runtime starts."""
        rules = self._facts.skills
        named = self._named(self._skills, rules.naming) if rules else []
        skills = [overrides.adjusted(item, self.runtime, self.setup) for item in named]
        parts = [item for group in self._part_groups for item in self._named(group[1], group[0].naming)]
        if self._facts.skills and self._facts.skills.hides_commands:
            owners = {item.name: item.path for item in skills if item.status.state in _INSTALLED}
            parts = [
                overrides.adjusted(_hidden(item, owners.get(item.name.replace("/", ":"))), self.runtime, self.setup)
                if item.kind is Kind.COMMAND
                else item
                for item in parts
            ]
        return skills + parts

    @staticmethod
    def _no_start(cause: Cause) -> Cause:
        return Cause(Why.NO_START, cause.path, cause.line)

    def _projects(self, naming: Naming) -> list[str]:
        """In an order in which the nearest folder wins a name."""
        from_root = paths.lineage(self.folder)
        return from_root if naming.keeps == "last" else from_root[::-1]

    def _skill_folders(self) -> Iterator[SkillFolder]:
        rules = components.skill_rules(self.runtime)
        for project in (*self._projects(rules.naming), None):
            here = (it for it in self._model.folders_in(project) if isinstance(it, SkillFolder))
            own = [folder for folder in here if self.runtime in folder.runtimes]
            if project is None:
                yield from own
                continue
            if project and rules.root_only:
                continue
            for folder in sorted(own, key=lambda it: -1 if it.named_in else rules.folders.index(it.inner)):
                needs_start = (
                    not rules.keys.folders_apply_below if folder.named_in else folder.inner in rules.start_folders
                )
                if project == self.folder or not needs_start:
                    yield folder

    @cached_property
    def _skills(self) -> list[_Found]:
        found = []
        for folder in self._skill_folders():
            rules = components.skill_rules(self.runtime)
            step = -1 if rules.naming.first_in_folder else 1
            for skill in self._model.skills_in(folder)[::step]:
                if self.runtime in skill.folder.runtimes and self._only(skill.real.path):
                    judgement = self._unless_left_out(self._model.judge_skill(self.runtime, skill), skill.path, folder)
                    name = components.skill_name(self.runtime, skill, judgement)
                    description = judgement.fields["description"].text if rules.lists_descriptions else ""
                    item = Item(
                        Kind.SKILL,
                        name,
                        skill.real.path,
                        judgement.status,
                        skill.real.links,
                        folder.named_in,
                        listed=len(name) + len(description),
                    )
                    found.append(_Found(item, judgement, folder.plugin))
        return found

    @cached_property
    def _part_groups(self) -> list[tuple[Format, list[_Found]]]:
        """By kind, since a subagent and a command may share a name."""
        groups: dict[str, tuple[Format, list[_Found]]] = {}
        for folder in self._part_folders():
            found = groups.setdefault(folder.format.kind, (folder.format, []))[1]
            for part in self._model.parts_in(folder):
                if self._only(part.real.path):
                    judgement = self._unless_left_out(self._model.judge_part(part), part.path, folder)
                    declaration = self._model.declaration(part)
                    name = declaration.name if declaration else components.part_name(part, judgement)
                    item = Item(
                        _KINDS[folder.format.kind],
                        name,
                        part.real.path,
                        judgement.status,
                        part.real.links,
                        declaration.named_in if declaration else folder.named_in,
                    )
                    if other := other_client(self.runtime, folder.format.evidence):
                        item = item._replace(status=other) if item.status.is_available else item
                    found.append(_Found(self._among_commands(item, part), judgement, folder.plugin))
        return list(groups.values())

    def _unless_left_out(self, judgement: Judgement, path: str, folder: SkillFolder | PartFolder) -> Judgement:
        """By a list of paths with patterns, in the settings or in a package's manifest."""
        kind, plugin = folder.format.kind if isinstance(folder, PartFolder) else "skill", folder.plugin
        keys = [key for rules in self._facts.data_files for listed, key in rules.path_lists if listed == kind]
        if not keys:
            return judgement
        lists = [(plugin.manifest, plugin.settings[keys[0]])] if plugin else self.setup.values(keys[0])
        for file, entries in lists:
            base, written = paths.parent(folder.named_in or folder.path), [it.text for it in entries.strings()]
            if not overrides.is_chosen(path, written, base, globs_choose=bool(folder.named_in and not plugin)):
                return judgement._replace(status=Status(State.UNSEEN, Cause(Why.TURNED_OFF, file)))
        return judgement

    def _among_commands(self, item: Item, part: Part) -> Item:
        home = paths.parent(part.path)
        if not part.folder.format.hosts_skills or not self._model.tree.resolve(f"{home}/{SKILL_FILE}").exists:
            return item
        if paths.name(part.path) == SKILL_FILE:
            return item._replace(kind=Kind.SKILL, name=paths.name(home))
        return item._replace(status=Status(State.UNSEEN, Cause(Why.INSIDE_SKILL)))

    def _part_folders(self) -> Iterator[PartFolder]:
        for format_ in (format_ for format_ in self._facts.formats if format_.kind in _KINDS):
            for project in self._projects(format_.naming):
                here = (it for it in self._model.folders_in(project) if isinstance(it, PartFolder))
                own = (it for it in here if it.runtime == self.runtime and it.format.folders == format_.folders)
                yield from (folder for folder in own if is_read_from(folder, self.folder))
        for folder in self._model.folders_in(None):
            if isinstance(folder, PartFolder) and folder.runtime == self.runtime and folder.format.kind in _KINDS:
                yield folder

    @property
    def _parts(self) -> Iterator[_Found]:
        return (found for _, group in self._part_groups for found in group)

    def _named(self, found: list[_Found], naming: Naming) -> list[Item]:
        """Once plugins and names have had their effect. A plugin's things have its name as a prefix."""
        items = [it.item for it in found if it.plugin is None]
        of_plugins = [self._in_plugin(self._unless_hidden(it, naming), it.plugin) for it in found if it.plugin]
        if naming.keeps == "all":
            return items + of_plugins
        loading = [item for item in items if item.status.is_available]
        in_order = loading if naming.keeps == "last" else reversed(loading)
        winners = {_identity(item, naming): item.path for item in in_order}
        if naming.hides_plugins:
            of_plugins = [_behind(item, winners.get(_identity(item, naming), item.path)) for item in of_plugins]
        rivals = ((item, winners.get(_identity(item, naming), item.path)) for item in items)
        return [_hidden(item, kept, varies=self._varies(naming, item.path, kept)) for item, kept in rivals] + of_plugins

    def _varies(self, naming: Naming, path: str, winner: str) -> bool:
        if naming.keeps != "any" or path == winner:
            return False
        return not naming.nearest_wins or self._model.project_of(path) == self._model.project_of(winner)

    @cached_property
    def _winners_in_plugins(self) -> dict[tuple[object, ...], str]:
        """By plugin, kind and name: the thing that is kept. A skill and a command may take each other's place."""
        winners: dict[tuple[object, ...], str] = {}
        rules = self._facts.skills
        if rules and rules.naming.key and rules.naming.keeps != "all":
            for item, _, plugin in self._skills[:: -1 if rules.naming.keeps == "last" else 1]:
                for kind in (Kind.SKILL, Kind.COMMAND) if rules.hides_commands else (Kind.SKILL,):
                    if plugin and item.status.is_available:
                        winners.setdefault(_name_in(plugin, item._replace(kind=kind), rules.naming), item.path)
        for format_, group in self._part_groups:
            for item, judgement, plugin in group if format_.naming.keeps != "all" else ():
                if rules and rules.yields_in_plugin and item.kind is Kind.COMMAND:
                    is_manual = is_true(judgement.fields[rules.manual_key], rules.frontmatter.dialect)
                    item = item if is_manual else item._replace(kind=Kind.SKILL)
                if plugin and item.status.is_available:
                    winners.setdefault(_name_in(plugin, item, format_.naming), item.path)
        return winners

    def _unless_hidden(self, found: _Found, naming: Naming) -> Item:
        item, _, plugin = found
        return _hidden(item, self._winners_in_plugins.get(_name_in(plugin, item, naming))) if plugin else item

    def _in_plugin(self, item: Item, plugin: Plugin) -> Item:
        status = self._model.plugin_verdicts.status(plugin)
        if not item.status.is_available:
            return item
        if status.is_available:
            return item._replace(status=Status(State.PLUGIN)) if item.status.state is State.LOADS else item
        cause = status.cause or Cause(Why.PLUGIN_NOT_LOADED)
        because = Cause(Why.PLUGIN_NOT_LOADED, cause.path or plugin.manifest, cause.line)
        return item._replace(status=Status(status.state, because))


def _name_in(plugin: Plugin, item: Item, naming: Naming) -> tuple[object, ...]:
    """A subagent's full name has its subfolder too."""
    folder = paths.parent(item.path) if item.kind is Kind.SUBAGENT else plugin.root
    return plugin.name, folder, item.kind, _identity(item, naming)


def _identity(item: Item, naming: Naming) -> str:
    return re.sub(naming.ignored, "", item.name) if naming.ignored else item.name


def _behind(item: Item, winner: str) -> Item:
    """A plugin's thing is hidden only in this project, and loads for everyone else."""
    if winner == item.path or not item.status.is_available:
        return item
    return item._replace(status=Status(State.UNSEEN, Cause(Why.MASKED, winner)))


def _hidden(item: Item, winner: str | None, *, varies: bool = False) -> Item:
    if winner is None or winner == item.path or item.status.state not in _INSTALLED:
        return item
    return item._replace(status=Status(State.DROPPED, Cause(Why.NAME_TAKEN, winner, detail=item.name, varies=varies)))


def _preference(status: Status) -> int:
    """Of several ways to one file, the best counts."""
    order = (State.LOADS, State.PLUGIN, State.PARTIAL, State.MANUAL, State.UNKNOWN, State.DROPPED, State.UNSEEN)
    return order.index(status.state)
