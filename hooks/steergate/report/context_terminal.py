"""What each runtime loads, drawn for a terminal. Piped, it is plain ASCII."""

import textwrap
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from steergate.loading.causes import Kind, State, Status
from steergate.loading.context import Agent, Context, File, Thing, home_of, tokens
from steergate.repo import paths
from steergate.report import context_words as words
from steergate.report.context_words import LEGEND, TITLES, Changes, Overview
from steergate.report.escape import line_start, plain
from steergate.report.text import paint
from steergate.runtimes import RUNTIMES

_STYLES = dict(zip(LEGEND, ("good", "info", "warning", "info", "error", "warning", "dim"), strict=True))
_ALL_SHOWN = 10  # of more things than this, only those with a fault get a row
_HEAD_EVERY = 30  # rows, so that a screenful has the names of its columns
_FIGURES = 25  # columns for a file's bytes and tokens


class _Glyphs(NamedTuple):
    full: str
    free: str
    lost: str
    limit: str
    child: str
    states: str  # in the order of LEGEND


_DRAWN = _Glyphs("█", "░", "▓", "┃", "└ ", "●○◐◇✗?·")
_PLAIN = _Glyphs("#", ".", "x", "|", "+ ", "+p~mx?.")


def _is_fault(status: Status) -> bool:
    return status.is_loss or status.state is State.UNKNOWN


def _columns(text: str) -> int:
    return sum(0 if unicodedata.combining(char) else 1 + (unicodedata.east_asian_width(char) in "WF") for char in text)


class Picture:
    def __init__(self, width: int, *, colour: bool, unicode: bool) -> None:
        self._width = min(max(width, 60), 120)
        self._colour = colour
        self._glyphs = _DRAWN if colour and unicode else _PLAIN
        self._marks = dict(zip(LEGEND, self._glyphs.states, strict=True))

    def _paint(self, text: str, style: str) -> str:
        return paint(text, style, self._colour)

    def _row(self, label: str, room: int, cells: str) -> Iterator[str]:
        """A name is never shortened: one that is too long gets a line of its own."""
        label = line_start(label)
        if _columns(label) > room:
            yield label
            label = ""
        yield (label + " " * (room - _columns(label)) + cells).rstrip()

    def _wrapped(self, text: str, indent: int, style: str = "dim") -> Iterator[str]:
        lines = textwrap.wrap(
            plain(text), self._width - indent, subsequent_indent="  ", break_on_hyphens=False, break_long_words=False
        )
        return (" " * indent + self._paint(line_start(line), style) for line in lines)

    def _bar(self, agent: Agent, limit: int) -> str:
        glyphs, size = self._glyphs, sum(file.bytes for file in agent.files)
        cells = min(self._width - 28, 60)
        scale = cells / max(size, limit)
        inside = min(round(limit * scale), cells - (size > limit))
        used = min(max(round(size * scale), 1), inside)
        bar = self._paint(glyphs.full * used, "good") + self._paint(glyphs.free * (inside - used), "dim")
        lost = self._paint(glyphs.lost * (cells - inside), "error")
        return f"  {bar}{glyphs.limit}{lost} {words.percent(size, limit)}% of {limit:,} B"

    def _label(self, file: File) -> str:
        indent = "  " * (file.depth + 1) + self._glyphs.child * bool(file.depth)
        link = f" -> {paths.relative(file.real_path, paths.parent(file.path))}" if file.real_path != file.path else ""
        return indent + file.path + link

    def _agent(self, titles: str, agent: Agent, room: int) -> Iterator[str]:
        separator = ": " if len(f"{titles}: {words.total(agent)}") <= self._width else ":\n  "
        yield self._paint(titles, "bold") + separator + words.total(agent)
        yield from self._wrapped(agent.fatal, 2, "error")
        for file in agent.files:
            estimate = self._paint(f"~{tokens(file.bytes):,} tok".rjust(12), "dim")
            yield from self._row(self._label(file), room, f" {file.bytes:>9,} B {estimate}")
            yield from self._wrapped(words.file_note(file), 4, "error")
        if agent.limit and agent.files:
            yield self._bar(agent, agent.limit)
        yield from self._wrapped(words.doubt(agent), 2, "warning")
        yield from self._wrapped(words.listing_note(agent), 2, "warning")
        for absence in words.absences(agent):
            yield from self._wrapped(f"not loaded: {absence}", 2, "warning")
        for note in words.settings_notes(agent):
            yield from self._wrapped(note, 2, "warning")

    def _cell(self, text: str, column: str, style: str) -> str:
        left = (len(column) - len(text)) // 2
        return " " * (1 + left) + self._paint(text, style) + " " * (len(column) - len(text) - left)

    def _matrix(
        self, title: str, things: list[Thing], shown: list[Thing], names: list[str], fitting: dict[str, str]
    ) -> Iterator[str]:
        head = "".join(f" {name}" for name in names)
        longest = max((_columns(plain(thing.name)) + 2 for thing in shown), default=0)
        summary = "available" if len(shown) == len(things) else f"available, of {len(things):,}"
        room = max(min(longest, self._width - len(head)), len(summary))
        yield self._paint(title.ljust(room) + head, "bold")
        for number, thing in enumerate(shown):
            if number and number % _HEAD_EVERY == 0:
                yield self._paint(title.ljust(room) + head, "bold")
            if not number or home_of(thing) != home_of(shown[number - 1]):
                yield self._paint(line_start(home_of(thing)), "dim")
            cells = (self._cell(self._marks[it.state], name, _STYLES[it.state]) for name, it in thing.statuses.items())
            yield from self._row(f"  {thing.name}", room, "".join(cells))
        counts = {name: sum(thing.statuses[name].is_available for thing in things) for name in names}
        yield from self._row(summary, room, "".join(self._cell(str(counts[name]), name, "bold") for name in names))
        if fitting:
            cells = (self._cell(fitting.get(name, ""), name, "warning") for name in names)
            yield from self._row("listed, about", room, "".join(cells))
        for state, reason in words.reasons(shown):
            yield from self._wrapped(f"{self._marks[state]} {reason}", 0, _STYLES[state])

    def _things(self, context: Context, names: list[str], *, verbose: bool) -> Iterator[str]:
        used: set[State] = set()
        is_shortened = False
        crowded = (agent for agent in context.agents if agent.runtime in names and agent.listing.leaves_out)
        fitting = {agent.runtime: str(agent.listing.skills_limit) for agent in crowded}
        for kind, title in TITLES.items():
            things = [it._replace(statuses={name: it.statuses[name] for name in names}) for it in context.of_kind(kind)]
            shown = things
            if not verbose and len(things) > _ALL_SHOWN:
                shown = [it for it in things if any(map(_is_fault, it.statuses.values()))]
                is_shortened = True
            used.update(status.state for thing in shown for status in thing.statuses.values())
            if things:
                yield from ("", *self._matrix(title, things, shown, names, fitting if kind is Kind.SKILL else {}))
        legend = [f"{self._marks[state]} {LEGEND[state]}" for state in LEGEND if state in used]
        if is_shortened:
            legend.append("(--verbose also lists what loads without a fault)")
        yield from ("", *self._wrapped("   ".join(legend) or "No skills.", 0))

    def lines(self, context: Context, *, verbose: bool) -> Iterator[str]:
        """Unless `verbose`, a runtime that is not in use gets one line."""
        in_use = [agent for agent in context.agents if agent.in_use]
        others = [agent for agent in context.agents if not agent.in_use]
        detailed = in_use + others if verbose or not in_use else in_use
        yield from self._wrapped(f"What agents load when they start in {words.place(context.folder)}", 0, "bold")
        widths = (_columns(plain(self._label(file))) for agent in detailed for file in agent.files)
        room = min(max(widths, default=0), self._width - _FIGURES)
        for titles, agent in words.alike(detailed):
            yield from ("", *self._agent(titles, agent, room))
        yield from self._things(context, [agent.runtime for agent in detailed], verbose=verbose)
        if len(detailed) < len(context.agents):
            yield from ("", self._paint("Not in use here", "bold"))
            totals: dict[str, list[str]] = {}
            for agent in others:
                total = words.total(agent) + words.skill_count(context, agent)
                totals.setdefault(total, []).append(agent.runtime)
            for total, runtimes in totals.items():
                yield from self._wrapped(f"{words.titles(runtimes)}: {total}", 2)

    def advice(self, sentence: str, to_type: str) -> Iterator[str]:
        yield from map(line_start, textwrap.wrap(plain(sentence), self._width, break_on_hyphens=False))
        yield f"  {plain(to_type)}"

    def changes(self, revision: str, changes: Changes) -> Iterator[str]:
        yield from self._wrapped(f"What changed for agents since {revision}", 0, "bold")
        for folder, differences in changes:
            yield from ("", *self._wrapped(f"Started in {words.place(folder)}", 0, "bold"))
            for titles, text in words.changes(differences):
                yield from self._wrapped(f"{titles}: {text}", 2, "warning")
        if not changes:
            yield from ("", "No change.")

    def overview(self, overview: Overview) -> Iterator[str]:
        at_root = overview[0][1]
        rows = [("Started in", [agent.runtime for agent in at_root])]
        rows += [(f"{folder or '.'}/", list(map(words.share, agents))) for folder, agents in overview]
        widths = [max(len(cells[index]) for _, cells in rows) + 2 for index in range(len(at_root))]
        room = min(max(_columns(plain(label)) for label, _ in rows), max(self._width - sum(widths), 10))
        yield from (self._paint("Instructions in each folder; a percentage is the share of the limit", "bold"), "")
        for label, cells in rows:
            yield from self._row(label, room, "".join(map(str.rjust, cells, widths)))
        yield from ("", self._paint("Skill descriptions that every session at the root starts with", "bold"))
        for agent in at_root:
            yield f"  {RUNTIMES[agent.runtime].title}: {words.listing_cost(agent.listing)}"
