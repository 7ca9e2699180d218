"""All the facts about one runtime."""

from typing import NamedTuple

from steergate.runtimes.spec.components import Format, Skills
from steergate.runtimes.spec.instructions import Instructions
from steergate.runtimes.spec.plugins import MarketplaceFormat, PluginFormat
from steergate.runtimes.spec.wiring import DataFile, HookScripts


class Runtime(NamedTuple):
    id: str
    title: str
    signs: tuple[str, ...]  # its own files and folders, such as `CLAUDE.md` and `.claude/`: one shows that it is in use
    instructions: Instructions
    skills: Skills | None = None
    formats: tuple[Format, ...] = ()  # subagents, commands and rules
    version: str = ""  # at which it was observed; empty if it cannot be run
    observed_client: str = ""  # where it has several clients and only this one can be run
    counts_unused: bool = False  # it counts as a reader of AGENTS.md and .agents/ even where it is not in use
    data_files: tuple[DataFile, ...] = ()  # settings, hooks and servers. Within one folder, the first wins
    hook_scripts: HookScripts | None = None
    plugins: tuple[PluginFormat, ...] = ()  # of several manifests in one folder, the first is read
    marketplaces: tuple[MarketplaceFormat, ...] = ()  # the same
    misplaced: tuple[tuple[str, str, str], ...] = ()  # a file that it never reads, its main key, and where that belongs
    rank: int = 100  # its place in reports
