"""What each runtime loads, as JSON, and as Markdown for a pull request's summary."""

from collections.abc import Iterable, Iterator

from steergate.loading.causes import Kind, Status
from steergate.loading.context import Agent, Context, File, Thing, tokens
from steergate.loading.differences import Difference
from steergate.report import context_words as words
from steergate.report.context_words import LEGEND, TITLES, Changes, Overview
from steergate.report.escape import markdown
from steergate.runtimes import RUNTIMES

_FIELDS = {kind: "agents" if kind is Kind.SUBAGENT else f"{kind}s" for kind in Kind}


def as_data(context: Context) -> dict[str, object]:
    things = {field: [_thing_data(thing) for thing in context.of_kind(kind)] for kind, field in _FIELDS.items()}
    return {"version": 1, "folder": context.folder or ".", "runtimes": list(map(_agent_data, context.agents)), **things}


def _agent_data(agent: Agent) -> dict[str, object]:
    return {
        "runtime": agent.runtime,
        "in_use": agent.in_use,
        "starts": not agent.fatal,
        "uncertain": agent.uncertain,
        "bytes": agent.loaded_bytes,
        "tokens": tokens(agent.loaded_bytes),
        "limit": agent.limit,
        "listing": {**agent.listing._asdict(), "note": words.listing_note(agent)},
        "files": [{**file._asdict(), "tokens": tokens(file.bytes)} for file in agent.files],
        "not_loaded": [absent._asdict() for absent in agent.not_loaded],
        "settings": [{"path": path, **_status_data(status)} for path, status in agent.settings.items()],
    }


def _status_data(status: Status) -> dict[str, str]:
    return {"state": status.state, "reason": status.cause.reason if status.cause else ""}


def _thing_data(thing: Thing) -> dict[str, object]:
    statuses = {name: _status_data(status) for name, status in thing.statuses.items()}
    return {"name": thing.name, "path": thing.path, "runtimes": statuses}


def since_data(revision: str, here: list[Difference], changes: Changes) -> dict[str, object]:
    folders = [{"folder": folder or ".", "runtimes": list(map(_difference_data, found))} for folder, found in changes]
    return {"revision": revision, "runtimes": list(map(_difference_data, here)), "folders": folders}


def _difference_data(difference: Difference) -> dict[str, object]:
    data: dict[str, object] = {
        "runtime": difference.runtime,
        "bytes_added": difference.bytes_added,
        "files_gained": difference.files_gained,
        "files_lost": difference.files_lost,
        "descriptions_resized": difference.descriptions,
        "settings_gained": difference.settings_gained,
        "settings_lost": difference.settings_lost,
        "rules_gained": difference.rules_gained,
        "rules_lost": difference.rules_lost,
    }
    for kind, field in _FIELDS.items():
        data[f"{field}_gained"] = difference.gained.get(kind, [])
        data[f"{field}_lost"] = difference.lost.get(kind, [])
    return data


def overview_data(overview: Overview) -> list[object]:
    return [{"folder": folder or ".", "runtimes": list(map(_agent_data, agents))} for folder, agents in overview]


def _table(head: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    yield ""
    for row in (head, ["---"] * len(head), *rows):
        yield f"| {' | '.join(row)} |"


def _file(file: File) -> str:
    note = f" **{words.file_note(file)}**" if words.file_note(file) else ""
    return f"{'&emsp;' * file.depth}{markdown(file.path)} ({file.bytes:,} B){note}"


def _row(titles: str, agent: Agent) -> list[str]:
    limit = f", of {agent.limit:,} B allowed" if agent.limit and agent.files else ""
    lost = (*words.absences(agent), *words.settings_notes(agent))
    notes = filter(None, (agent.fatal, *lost, words.doubt(agent), words.listing_note(agent)))
    return [titles, words.total(agent) + limit, "<br>".join(map(_file, agent.files)), "<br>".join(map(markdown, notes))]


def as_markdown(context: Context) -> Iterator[str]:
    agents = sorted(context.agents, key=lambda agent: not agent.in_use)
    yield f"## What agents load in {markdown(words.place(context.folder))}"
    yield from _table(["Runtime", "Total", "Files, in order", "Not loaded"], (_row(*it) for it in words.alike(agents)))
    for kind, title in TITLES.items():
        if things := context.of_kind(kind):
            yield from ("", f"<details><summary>{title}: {len(things)}</summary>")
            head = ["Name", "File", *(RUNTIMES[agent.runtime].title for agent in agents)]
            yield from _table(head, (_thing_row(thing, agents) for thing in things))
            yield ""
            yield from (f"- {LEGEND[state]}: {markdown(reason)}" for state, reason in words.reasons(things))
            yield from ("", "</details>")


def _thing_row(thing: Thing, agents: list[Agent]) -> list[str]:
    return [markdown(thing.name), markdown(thing.path), *(LEGEND[thing.statuses[it.runtime].state] for it in agents)]


def changes_as_markdown(revision: str, changes: Changes) -> Iterator[str]:
    yield f"## What changed for agents since {markdown(revision)}"
    rows = [
        [markdown(words.place(folder)), who, markdown(text)]
        for folder, found in changes
        for who, text in words.changes(found)
    ]
    yield from _table(["Started in", "Runtime", "Change"], rows) if rows else ("", "No change.")


def overview_as_markdown(overview: Overview) -> Iterator[str]:
    at_root = overview[0][1]
    yield "## What agents load in each folder"
    rows = [[markdown(words.place(folder)), *map(words.share, agents)] for folder, agents in overview]
    rows.append(["Skill descriptions, at the root", *(words.listing_cost(agent.listing) for agent in at_root)])
    yield from _table(["Started in", *(RUNTIMES[agent.runtime].title for agent in at_root)], rows)
    yield from ("", "A percentage is the share of that runtime's limit.")
