"""The commands that `context` suggests when it shows that one runtime lacks what another gets."""

from collections.abc import Iterator

from steergate.config import CONFIG_FILE
from steergate.findings.wording import command, listed
from steergate.gates.bridge import sharing
from steergate.loading.causes import Kind, State
from steergate.loading.context import Context, home_of
from steergate.repo import paths
from steergate.runtimes import who
from steergate.toolkit.view import Focus, Site, View

Advice = tuple[str, str]  # a sentence, and the line to type
_EXAMPLE_RUNTIMES = 4
_PLACES_SHOWN = 3


def runtimes_line(in_use: list[str], others: list[str]) -> str:
    """An example of the key. It has every runtime in use, since no other counts once the key is set."""
    added = [name for name in dict.fromkeys(others) if name not in in_use][: max(_EXAMPLE_RUNTIMES - len(in_use), 1)]
    return f"runtimes: [{', '.join([*in_use, *added])}]"


def advice(site: Site, context: Context, configured: tuple[str, ...] | None) -> Iterator[Advice]:
    if configured is None:
        if lacking := _lacking(context):
            in_use = [agent.runtime for agent in context.agents if agent.in_use]
            sentence = (
                f"To give each runtime that you use the same instructions and skills, list them all in {CONFIG_FILE}"
                " as below, and run `steergate-bridge --fix`."
            )
            yield sentence, runtimes_line(in_use, [*lacking, *(agent.runtime for agent in context.agents)])
    elif configured == site.model.listed:  # else --runtime chose others than the fix would serve
        yield from _symlinks(site, context)


def _symlinks(site: Site, context: Context) -> Iterator[Advice]:
    view = View(site, Focus())
    places = [sharing.ignored_place(view, finding) for finding in sharing.gaps(view) if finding.fix]
    if None in places:
        yield "To create the symlinks that give these runtimes the same instructions and skills, run:", sharing.FIX
    elif places:
        ignored = listed(list(dict.fromkeys(filter(None, places)))[:_PLACES_SHOWN])
        yield (
            f"Git ignores {ignored}, so no symlink is made there. To share anyway, edit .gitignore and run:",
            sharing.FIX,
        )
    else:
        yield from _plugin_skills(site, context)


def _lacking(context: Context) -> list[str]:
    """The runtimes that get no instructions, or fewer skills, where another gets some."""
    skills = context.of_kind(Kind.SKILL)
    counts = {it.runtime: sum(skill.statuses[it.runtime].is_available for skill in skills) for it in context.agents}
    has_instructions = any(agent.files for agent in context.agents)
    return [
        agent.runtime
        for agent in context.agents
        if (has_instructions and not agent.files) or counts[agent.runtime] < max(counts.values())
    ]


def _plugin_skills(site: Site, context: Context) -> Iterator[Advice]:
    """A plugin's skills are for other people's projects, so the bridge gate does not ask for links to them."""
    lacking: dict[tuple[str, str], set[str]] = {}
    for skill in context.of_kind(Kind.SKILL):
        if any(status.state is State.PLUGIN for status in skill.statuses.values()):
            unseen = (name for name, status in skill.statuses.items() if status.state is State.UNSEEN)
            for runtime in filter(sharing.takes_skills, unseen):
                lacking.setdefault((home_of(skill).rstrip("/"), sharing.home(runtime)), set()).add(runtime)
    is_one_folder = len({source for source, _ in lacking}) == 1
    for (source, link), runtimes in lacking.items():
        if is_one_folder and paths.name(source) == "skills" and not site.model.tree.mode(link):
            folder = paths.parent(link)
            steps = command("mkdir", "-p", folder), command("ln", "-s", paths.relative(source, folder), link)
            sentence = f"{who(runtimes, 'does', 'do')} not see the plugin's skills. To load them here, run at the root:"
            yield sentence, " && ".join(steps)
