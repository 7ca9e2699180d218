"""A Markdown file's headings, tables, list items and paragraphs. Most rules need none of them."""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

_WIKILINK_TEXT = r"\[\[(?:[^\[\]|]*+\|)?([^\[\]]*+)\]\]"


class Heading(NamedTuple):
    level: int
    text: str
    line: int


class Cell(NamedTuple):
    text: str
    code: tuple[str, ...]


class Row(NamedTuple):
    line: int
    cells: list[Cell]


def _shown(words: list[str]) -> str:
    """The text of a heading or a cell, with each wiki-link as it is displayed."""
    text = "".join(words)
    return re.sub(_WIKILINK_TEXT, r"\1", text) if "[[" in text else text


def _is_heading(tag: Any) -> bool:
    return isinstance(tag, dict) and "Heading" in tag


class Outline:
    def __init__(self, events: Iterable[tuple[Any, Any]], line: Callable[[int], int]) -> None:
        """`line` gives the line of an offset in `events`."""
        self._line = line
        self.headings: list[Heading] = []
        self.tables: list[list[Row]] = []  # the header row comes first
        self.items: list[tuple[int, int]] = []  # where each starts and ends
        self.paragraphs: list[tuple[int, int]] = []
        self._words: list[str] = []  # since the last heading or cell started
        self._code: list[str] = []
        for event, place in events:
            if isinstance(event, str):  # a line break
                self._words.append(" ")
            elif "Text" in event:
                self._words.append(event["Text"])
            elif "Code" in event:
                self._words.append(event["Code"])
                self._code.append(event["Code"])
            elif "Start" in event:
                self._open(event["Start"], place["start"], place["end"])
            elif "End" in event:
                self._close(event["End"], place["start"])

    def _open(self, tag: Any, start: int, end: int) -> None:
        if tag == "TableCell" or _is_heading(tag):
            self._words, self._code = [], []
        elif tag == "Paragraph":
            self.paragraphs.append((start, end))
        elif tag == "Item":
            self.items.append((start, end))
        elif tag in ("TableHead", "TableRow"):
            self.tables[-1].append(Row(self._line(start), []))
        elif isinstance(tag, dict) and "Table" in tag:
            self.tables.append([])

    def _close(self, tag: Any, start: int) -> None:
        if tag == "TableCell":
            self.tables[-1][-1].cells.append(Cell(_shown(self._words).strip(), tuple(self._code)))
        elif _is_heading(tag):
            self.headings.append(Heading(int(tag["Heading"][1]), _shown(self._words), self._line(start)))
