"""A piece of a file, by line and column, so that it is the same whatever the line ends and with or without a BOM."""

from typing import NamedTuple


class Position(NamedTuple):
    """Both count from 1, and the column counts characters."""

    line: int
    column: int


class Span(NamedTuple):
    start: Position
    end: Position  # exclusive


FILE_START = Span(Position(1, 1), Position(1, 1))
