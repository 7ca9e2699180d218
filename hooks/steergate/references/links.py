"""Extracts Markdown links and images that name a path in the repository."""

import re
from collections.abc import Iterator

from steergate.documents.document import Document
from steergate.loading.model import Model
from steergate.references import spelling, variables
from steergate.references.reference import Escaping, Kind, Reference
from steergate.references.resolver import Resolver, candidates
from steergate.repo import paths

# `a.py:12` is a line of a file, and `tel:123` is not.
_EXTERNAL = re.compile(
    r"//|~|[A-Za-z][A-Za-z0-9+.-]*:(?!\d+(?:[-:]\d+)?$)|(?i:tel|sms|fax|callto|localhost):"
    r"|@.*:\d+:\d+-\d+:\d+$"  # an editor's citation of a range, which starts at the project's root
)
_PLACEHOLDER = (
    r"[{}<>$*|…]|\.\.\.|%[sd]\b|(?:^|/)(?:path/to/|\[)|YYYY|XXX|NNN"  # a blank in a path
    r"|^(?i:url|uri|link|href|path|todo|tbd)\d*$|[-_](?i:url|link)$|^[A-Z]+(?:_[A-Z]+)+$"  # a word for a whole one
)
_PATH_END = re.compile(r"(?<!&)#|#(?!\w+;)|\?|:\d+(?:[-:]\d+)?(?=#|$)")


def from_target(model: Model, source: str, target: str) -> Reference | None:
    """None if the target is no path in the repository."""
    if not target or _EXTERNAL.match(target):
        return None
    end = _PATH_END.search(target)
    written, suffix = (target[: end.start()], target[end.start() :]) if end else (target, "")
    variable, slash, rest = written.partition("/")
    if variable in variables.VARIABLES:
        base = variables.folder_of(model, source, variable)
        if base is None:
            return None
        return Reference(Kind.LINK, source, rest, (base,), None, variable + slash, suffix, Escaping.URL)
    folder, skill = paths.parent(source), model.skill_of(source)
    if written.startswith("@") and not model.tree.mode(paths.join(folder, variable)):  # an editor's path from the root
        prefix = "@/" if variable == "@" else "@"
        return Reference(Kind.LINK, source, written.removeprefix(prefix), ("",), None, prefix, suffix, Escaping.URL)
    bases = (folder,) if skill in (None, folder) else (folder, skill or "")
    return Reference(Kind.LINK, source, written, bases, None, "", suffix, Escaping.URL)


def extract(model: Model, document: Document) -> Iterator[Reference]:
    markdown = document.markdown
    for link in dict.fromkeys(markdown.links):
        if not link.target or _EXTERNAL.match(link.target):
            continue
        written = markdown.destination(link)
        reference = from_target(model, document.path, written.text if written else link.target)
        if reference and written:
            is_angled = document.data[written.start - 1 : written.start] == b"<"
            escaping = Escaping.ANGLED_URL if is_angled else Escaping.URL
            span = document.byte_span(written.start, written.end)
            yield reference._replace(span=span, escaping=escaping, first_line=markdown.line(link.start))
        elif reference:
            yield reference._replace(span=document.byte_span(link.start, link.end))


def anchor(reference: Reference) -> str:
    """With a query, the anchor belongs to another view of the file, such as GitHub's `?plain=1`."""
    before, _, name = reference.suffix.partition("#")
    return "" if before else spelling.readings(name, Escaping.URL)[0]


def is_placeholder(model: Model, resolver: Resolver, reference: Reference) -> bool:
    """Unless it names what this change removes, or the blank is a real folder, as `app/[id]/` can be."""
    target = spelling.readings(reference.written, reference.escaping)[0]
    if not re.search(_PLACEHOLDER, target):
        return False
    meant = list(candidates(reference))
    if any(map(resolver.was_removed, meant)):
        return False
    in_real_folder = "[" in paths.parent(meant[0]) and model.tree.resolve(paths.parent(meant[0])).exists
    return not in_real_folder or re.search(_PLACEHOLDER, paths.name(target)) is not None
