"""The wording that the terminal and Markdown forms of `steergate context` share."""

from collections.abc import Iterable, Iterator

from steergate.findings.wording import counted, listed
from steergate.loading.causes import Kind, State, Why
from steergate.loading.context import Agent, Context, File, Listing, Thing, tokens
from steergate.loading.differences import Difference
from steergate.runtimes import RUNTIMES

LEGEND = {
    State.LOADS: "loads",
    State.PLUGIN: "loads with its plugin",
    State.PARTIAL: "loads in part",
    State.MANUAL: "only a person starts it",
    State.DROPPED: "dropped",
    State.UNKNOWN: "unknown",
    State.UNSEEN: "not seen",
}
TITLES = {
    Kind.SKILL: "Skills",
    Kind.SUBAGENT: "Subagents",
    Kind.COMMAND: "Commands",
    Kind.PLUGIN: "Plugins",
    Kind.HOOK: "Hooks",
    Kind.SERVER: "Servers",
}
_FILE_LABELS = {State.PARTIAL: "loaded in part", State.UNKNOWN: "may not load in full"}
Changes = list[tuple[str, list[Difference]]]  # by folder
Overview = list[tuple[str, list[Agent]]]


def titles(runtimes: Iterable[str]) -> str:
    return listed(RUNTIMES[runtime].title for runtime in runtimes)


def place(folder: str) -> str:
    return f"{folder}/" if folder else "the root"


def alike(agents: list[Agent]) -> Iterator[tuple[str, Agent]]:
    """Runtimes that get the very same, once, with their titles."""
    groups: dict[object, list[Agent]] = {}
    for agent in agents:
        key = (
            tuple(agent.files),
            tuple(agent.not_loaded),
            agent.files and agent.limit,
            agent.fatal,
            agent.uncertain,
            listing_note(agent),
            tuple(settings_notes(agent)),
        )
        groups.setdefault(repr(key), []).append(agent)
    for group in groups.values():
        yield titles(agent.runtime for agent in group), group[0]


def absences(agent: Agent) -> Iterator[str]:
    """What does not load, each reason once."""
    groups: dict[str, list[str]] = {}
    for path, reason in agent.not_loaded:
        groups.setdefault(reason, []).append(path)
    return (f"{', '.join(group)} ({reason})" for reason, group in groups.items())


def settings_notes(agent: Agent) -> Iterator[str]:
    """The settings, hook and MCP files that a fault or the start folder takes away, in whole or in part."""
    for path, (state, cause) in agent.settings.items():
        if cause and cause.why is not Why.OTHER_CLIENT and not agent.fatal:
            yield f"{_FILE_LABELS.get(state, 'not loaded')}: {path} ({cause.reason})"


def total(agent: Agent) -> str:
    if agent.fatal:
        return "does not start"
    if not agent.files:
        return "no instructions"
    return f"{counted(len(agent.files), 'file')}, {agent.loaded_bytes:,} B, about {tokens(agent.loaded_bytes):,} tokens"


def skill_count(context: Context, agent: Agent) -> str:
    skills = context.of_kind(Kind.SKILL)
    available = sum(skill.statuses[agent.runtime].is_available for skill in skills)
    fitting = f", about {agent.listing.skills_limit:,} listed" if agent.listing.leaves_out else ""
    return f"; {available:,} of {counted(len(skills), 'skill')}{fitting}" if skills else ""


def percent(size: int, limit: int) -> int:
    """A cut never reads as 100%."""
    return max(100 * size // limit, 101) if size > limit else 100 * size // limit


def share(agent: Agent) -> str:
    size = sum(file.bytes for file in agent.files)
    return f"{size:,} B ({percent(size, agent.limit)}%)" if agent.limit and size else f"{size:,} B"


def listing_cost(listing: Listing) -> str:
    cost = f"{counted(listing.skills, 'skill')}, {listing.characters:,} characters"
    return f"{cost} ({percent(listing.characters, listing.limit)}%)" if listing.limit else cost


def doubt(agent: Agent) -> str:
    return f"other files may load: {agent.uncertain}" if agent.uncertain else ""


def listing_note(agent: Agent) -> str:
    count, characters, limit, skills_limit = agent.listing
    if agent.listing.leaves_out:
        return (
            f"only about {skills_limit:,} of the {count:,} skills fit in the listing, even without their descriptions;"
            " the model is not told of the rest"
        )
    rules = RUNTIMES[agent.runtime].skills
    if rules is None or limit is None or characters <= limit:
        return ""
    effect = "long descriptions are cut short" if rules.listing_shortens else "some skills are listed only by name"
    return f"the skills' descriptions have {characters:,} characters, and about {limit:,} fit by default, so {effect}"


def file_note(file: File) -> str:
    if not file.is_text:
        return "not readable as UTF-8 text, so not counted"
    if file.cut_at_line:
        return f"cut at line {file.cut_at_line}: {file.bytes - file.loaded_bytes:,} B are lost"
    return "dropped: the limit is used up" if file.loaded_bytes < file.bytes else ""


def reasons(things: list[Thing]) -> Iterator[tuple[State, str]]:
    """Why things do not load, each reason once, with its state."""
    grouped: dict[tuple[State, str, str], dict[str, None]] = {}
    for thing in things:
        for runtime, (state, cause) in thing.statuses.items():
            if cause and state is not State.MANUAL:
                subject = "" if state is State.UNSEEN else f"{thing.name}, for "
                grouped.setdefault((state, subject, cause.reason), {})[runtime] = None
    for (state, subject, reason), runtimes in sorted(grouped.items(), key=lambda item: list(LEGEND).index(item[0][0])):
        yield state, f"{subject}{titles(runtimes)}: {reason}"


def changes(differences: list[Difference]) -> Iterator[tuple[str, str]]:
    """Each distinct change in one folder, with the runtimes that it applies to."""
    groups: dict[str, list[str]] = {}
    for difference in differences:
        groups.setdefault("; ".join(_phrases(difference)), []).append(difference.runtime)
    return ((titles(runtimes), text) for text, runtimes in groups.items())


def _phrases(difference: Difference) -> Iterator[str]:
    if difference.bytes_added:
        yield f"{difference.bytes_added:+,} B"
    lists = {
        "gains": difference.files_gained,
        "loses": difference.files_lost,
        "resized:": [f"{path} ({size:+,} B)" for path, size in difference.sizes.items() if size],
        "edited:": [path for path, size in difference.sizes.items() if not size],
        "on-demand rules gained:": difference.rules_gained,
        "on-demand rules lost:": difference.rules_lost,
        **{f"{TITLES[kind].lower()} gained:": names for kind, names in difference.gained.items()},
        **{f"{TITLES[kind].lower()} lost:": names for kind, names in difference.lost.items()},
        "settings gained:": difference.settings_gained,
        "settings lost:": difference.settings_lost,
        "descriptions resized:": [f"{name} ({size:+,} characters)" for name, size in difference.descriptions.items()],
    }
    yield from (f"{label} {', '.join(names)}" for label, names in lists.items() if names)
