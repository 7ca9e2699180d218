"""Extracts the paths that a document mentions outside links. Most that do not resolve are only examples."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from steergate.documents.document import Document
from steergate.loading.model import Model
from steergate.references import variables
from steergate.references.endings import Endings
from steergate.references.reference import Escaping, Kind, Reference
from steergate.references.snippets import Place, Snippet
from steergate.repo import paths
from steergate.runtimes.spec.conventions import SKILL_FILE

_VARIABLE = "|".join(map(re.escape, variables.VARIABLES))
_ESCAPE = r"\\[ '()&;]"  # as a shell needs it
_WORD = rf"""(?:(?:{_VARIABLE})"(?=/))?(?:{_ESCAPE}|\(\w+\)(?=/)|[^\s"'`=,;|&()])++"""
_QUOTED = r""""([^"]*+)"|'([^']*+)'"""
_PARTS = re.compile(
    rf"""(?P<prefix>@?(?:(?:{_VARIABLE})"?/)?)"""
    rf"(?P<path>(?:{_ESCAPE}|[^<>{{}}$*?:#\\~…])+?)"
    r"(?P<suffix>(?<=/)[^/:]*\*\S*|:\d+(?:[-:]\d+)?|:\*|#[\w-]+|::?[A-Za-z_][\w.:]*|)"  # a glob, a line, a symbol
)
_SEPARATORS_AS_SPACES = bytes.maketrans(b"\"'`=,;|&()\n", b" " * 11)
_LONGEST = 400
_PLUGIN_FOLDERS = ("skills", "agents", "commands", "hooks", "bin", "scripts", "references")


class Mention(NamedTuple):
    reference: Reference
    snippet: Snippet
    start: int  # an index into the document's text

    @property
    def has_variable(self) -> bool:
        return self.reference.prefix.endswith("/")

    @property
    def is_entered(self) -> bool:
        """It is the folder of a `cd`."""
        return _follows_cd(self.snippet, self.start - self.snippet.start)


class Home(NamedTuple):
    """Where a document's mentions may start."""

    folders: tuple[str, ...]  # the likeliest first
    skill: str | None
    plugin: str | None
    is_published: bool  # it is installed into other people's projects, and speaks of their files


def home_of(model: Model, path: str) -> Home:
    skill, plugin, project = model.skill_of(path), model.plugin_root(path), variables.project_of(path)
    own = [paths.parent(path), *([] if skill is None else [skill])]
    if _is_published(model, path, skill, plugin):
        return Home(tuple(dict.fromkeys([*own, *([] if plugin is None else [plugin])])), skill, plugin, True)
    above = paths.ancestors(path) if project is None else [project, *paths.ancestors(project)]
    return Home(tuple(dict.fromkeys([*own, *above])), skill, plugin, False)


def _is_published(model: Model, path: str, skill: str | None, plugin: str | None) -> bool:
    if path in model.maybe_loaded and not skill:
        return False
    if plugin and variables.project_of(path[len(plugin) + 1 :]) is None:
        return True
    if variables.project_of(path) is not None:
        return False
    placed = model.placed_skills.get(paths.join(skill, SKILL_FILE), ()) if skill is not None else ()
    if placed:  # a plugin's skill stays published when its authors also link it into their own project
        return any(place.folder.plugin for place in placed)
    return skill is not None or plugin is not None


def extract(model: Model, document: Document, home: Home, found: Iterable[Snippet]) -> Iterator[Mention]:
    for snippet in found:
        for start, text, escaping in _words(snippet):
            reference = parse(model, document.path, home, text)
            if reference is None:
                continue
            if snippet.place is Place.LISTING and not reference.prefix.endswith("/"):
                continue
            if snippet.folder and not reference.prefix:
                inside = (paths.locate(base, snippet.folder) for base in reference.bases)
                reference = reference._replace(bases=(*inside, *reference.bases))
            start += snippet.start
            span = document.text_span(start, start + len(text))
            yield Mention(reference._replace(span=span, escaping=escaping), snippet, start)


def _follows_cd(snippet: Snippet, offset: int) -> bool:
    return bool(snippet.folder) and snippet.text.endswith(("cd ", "pushd "), 0, offset)


def _words(snippet: Snippet) -> Iterator[tuple[int, str, Escaping]]:
    """Each piece that may be a path, with its offset. A whole span or a quoted string may contain spaces."""
    text = snippet.text
    if snippet.place is Place.LISTING and "CLAUDE_" not in text and "{baseDir}" not in text:
        return
    is_whole = snippet.place is Place.SPAN and not snippet.is_command
    if is_whole:
        yield 0, text, Escaping.NONE
    quoted = [found.span(found.lastindex or 0) for found in re.finditer(_QUOTED, text)] if len(text) < _LONGEST else []
    for start, end in quoted:
        if " " in text[start:end] and "/" in text[start:end]:
            yield start, text[start:end], Escaping.NONE
    for found in re.finditer(_WORD, text):
        word = found[0]
        if snippet.place is Place.FRONTMATTER:
            word = word.lstrip("[")
        start = found.end() - len(word)
        word = word.removesuffix("\\").removesuffix("" if "[" in word else "]")
        if word.endswith("*") and re.fullmatch(r"[^*]*\w\.\w+\*", word[-_LONGEST:]):
            word = word[:-1]  # `Bash(./run.sh*)` allows any arguments
        is_file = bool(paths.suffix(word)) and snippet.place is not Place.FRONTMATTER
        if ("/" in word or is_file or _follows_cd(snippet, start)) and not (is_whole and word == text):
            is_bare = snippet.is_command and not any(first <= start < last for first, last in quoted)
            yield start, word, Escaping.SHELL if is_bare or re.search(_ESCAPE, word) else Escaping.NONE


def parse(model: Model, source: str, home: Home, text: str) -> Reference | None:
    """None unless the text can be a path in the repository."""
    found = _PARTS.fullmatch(text) if len(text) < _LONGEST else None
    if found is None or found["path"].startswith(("/", "-")) or "..." in text or "\n" in text:
        return None
    prefix, written = found["prefix"], found["path"]
    if not written.strip("./"):
        return None
    bases = home.folders
    if variable := prefix.strip('@"/'):
        base = variables.folder_of(model, source, variable)
        if base is None:
            return None
        bases = (base,)
    elif home.is_published and not _may_be_the_plugins(home, written):
        bases = tuple(base for base in bases if base != home.plugin or base == home.skill)
    return Reference(Kind.MENTION, source, written, bases, None, prefix, found["suffix"]) if bases else None


def _may_be_the_plugins(home: Home, written: str) -> bool:
    """Any project has a `Makefile` or a `.claude/settings.json`, so the plugin's is not the one meant.

    A plugin at the repository's root is also such a project, with a `docs/adr/` of its own.
    """
    if "/" not in written.rstrip("/") or re.match(r"\.\w", written):
        return False
    return home.plugin != "" or written.removeprefix("./").partition("/")[0] in _PLUGIN_FOLDERS


def shortened(home: Home, reference: Reference, files: Endings) -> str | None:
    """The file that a mention names by the end of its path, as `run.sh` can name scripts/run.sh."""
    written = reference.written
    if reference.prefix or written.startswith(".") or not paths.suffix(written):
        return None
    file = files.only(written)
    return file if file and paths.within(file, _subject_folder(home, reference)) else None


def _subject_folder(home: Home, reference: Reference) -> str:
    """The folder whose files the mention speaks of. In a skill, `index.ts` is any such file, unless it is its own."""
    source = reference.source
    project = variables.project_of(source) if home.skill is None or "/" in reference.written else None
    folders = (home.skill, home.plugin or None) if home.is_published else (project, home.skill)
    return next((folder for folder in folders if folder is not None), paths.parent(source))


def last_word(name: str) -> str:
    """The end of a name, which no escaping changes."""
    return re.split(r"[ '()&;]", name.rstrip(" '()&;\\"))[-1]


def words(text: str) -> list[str]:
    """Split as `slashed_words` does."""
    return text.encode().translate(_SEPARATORS_AS_SPACES).decode().split()


def slashed_words(data: bytes) -> set[str]:
    """Every word with a slash, in code or not. It needs no parse, and tells whether one is worth its time."""
    spaced = data.translate(_SEPARATORS_AS_SPACES)
    ends = re.finditer(rb"/[^ ]*+", spaced)  # a pattern that starts with a fixed byte is many times faster
    slashed = b" ".join([spaced[spaced.rfind(b" ", 0, end.start()) + 1 : end.end()] for end in ends])
    return {word for word in slashed.decode().split() if "/" in word}
