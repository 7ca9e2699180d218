"""The wording of findings about a file that is too large, with its largest sections."""

from steergate.documents.document import Document
from steergate.findings import secrets
from steergate.findings.wording import listed
from steergate.loading.expansion import Loaded

_TITLE_SHOWN = 40
_SHOWN = 3


def largest_sections(document: Document) -> str:
    """The text that ends a hint, or nothing if the file has no sections to choose from."""
    headings = document.markdown.headings
    levels = [heading.level for heading in headings]
    level = min((level for level in set(levels) if levels.count(level) > 1), default=None)
    if level is None:
        return ""
    starts = [heading for heading in headings if heading.level <= level]
    ends = [*(heading.line for heading in starts[1:]), len(document.lines) + 1]
    sizes = [
        (len("\n".join(document.lines[heading.line - 1 : end - 1]).encode()) + 1, heading.text)
        for heading, end in zip(starts, ends, strict=True)
    ]
    largest = sorted(sizes, key=lambda section: -section[0])[:_SHOWN]
    named = (f'"{_shortened(title)}" ({size:,} bytes)' for size, title in largest)
    return f"; the largest sections are {listed(named)}"


def _shortened(title: str) -> str:
    return secrets.excerpt(title, _TITLE_SHOWN) + ("..." if len(title) > _TITLE_SHOWN else "")


def shorten(document: Document | None) -> str:
    return f"move detail into other files, and link to them{largest_sections(document) if document else ''}"


def involved(files: list[Loaded]) -> list[str]:
    return [path for file in files for path in (file.real.path, *file.real.links)]
