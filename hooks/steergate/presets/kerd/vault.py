"""Category 3: the project's folder in an Obsidian vault. Steps that read the vault run at its root."""

import os
import re
from collections.abc import Iterator
from functools import cached_property

from steergate.findings.finding import Finding
from steergate.gates.content.patterns import FORBIDDEN_PATTERN, quoted
from steergate.gates.layout import files, forbidden, naming, required
from steergate.gates.wikilinks import MISSING_PAGE
from steergate.presets.system import Values
from steergate.repo import paths
from steergate.repo.tree import FOLDER
from steergate.toolkit.view import View

_CONFIGURATION = "kivna/vault.json"
_SESSION_WORDS = r"(?i)(?:^|[\W_])(?:sessions?|logs?|journals?|diary|daily)(?:$|[\W_])"
_DATE = r"(?:19|20)\d\d[-_.]?[01]\d[-_.]?[0-3]\d"
_SESSION_EXPORT = r"(?i)session[-_ ]?export|export[-_ ]?session|^session\W*\d|\bsession(?: log)?\W*" + _DATE


def opted_in(view: View, _: Values) -> Iterator[Finding]:
    if not view.tree.resolve(_CONFIGURATION).exists:
        message = "no vault configured; opt in with /kerd:kivna scaffold if this project wants a knowledge base"
        yield required.ABSENT_OPTIONAL.at(_CONFIGURATION, None, message)


def on_this_machine(view: View, values: Values) -> list[str]:
    """The vault, if it exists."""
    folders = {vault: os.path.expanduser(paths.to_os(vault).replace("\0", "")) for vault in values("vault")}
    return [vault for vault, folder in folders.items() if os.path.isdir(os.path.join(view.repo.root, folder))]


def exists(view: View, values: Values) -> Iterator[Finding]:
    if values("vault") and not values("existing-vault"):
        vault = _first(values, "vault")
        hint = f"correct `vault` in {_CONFIGURATION}, or run /kerd:kivna scaffold"
        message = f"the vault {vault} does not exist on this machine"
        yield required.MISSING_PATH.at(_CONFIGURATION, None, message, hint, subject=vault)


def _first(values: Values, variable: str) -> str:
    return next(iter(values(variable)), "")


def _words(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", name.casefold()))


class _Folder:
    def __init__(self, view: View, values: Values) -> None:
        self._tree = view.tree
        self._values = values
        self.name = _first(values, "vault-name")
        self.path = paths.locate("", _first(values, "vault-folder"))
        self.session_folders: list[str] = []
        self._entries: list[str] = []
        if self.name:
            self._walk()

    def _visible(self, folder: str) -> list[str]:
        """Without Obsidian's and the system's dotfiles. A symlink counts under any name."""
        entries = (paths.join(folder, name) for name in self._tree.names(folder))
        return [path for path in entries if not paths.name(path).startswith(".") or self._tree.is_link(path)]

    def _walk(self) -> None:
        pending = [self._tree.resolve(self.path).path]
        while pending:
            for entry in self._visible(pending.pop()):
                if self._tree.mode(entry) != FOLDER:
                    self._entries.append(entry)
                elif self._is_session_history(entry):
                    self.session_folders.append(entry)
                else:
                    pending.append(entry)

    def _is_session_history(self, folder: str) -> bool:
        """By its name, or because most of what it holds is named by date."""
        name = paths.name(folder)
        banned = {each.casefold() for each in self._values("vault-banned-folders")}
        if name.casefold() in banned or re.search(_SESSION_WORDS, name):
            return True
        inside = [paths.name(entry) for entry in self._visible(folder)]
        dated = sum(bool(re.search(_DATE, each)) for each in inside)
        return 2 * dated > len(inside) and (dated > 1 or bool(re.match(_DATE, inside[0])))

    @cached_property
    def banned(self) -> set[str]:
        names = {name.casefold() for name in self._values("vault-banned-files")}
        return {
            path
            for path in self._entries
            if paths.name(path).casefold() in names or re.search(_SESSION_EXPORT, paths.name(path))
        }

    @property
    def allowed(self) -> list[str]:
        """What is reported as banned or as session history gets no second finding."""
        return sorted(path for path in self._entries if path not in self.banned)

    def identifies_itself(self, path: str) -> bool:
        """A client's files start with the name of the client's own folder, as in globex-inc/Globex Inc Notes.md."""
        if paths.name(path).casefold().startswith(tuple(map(str.casefold, self._values("vault-prefixes")))):
            return True
        folders = paths.relative(path, self.path).split("/")[:-1]
        return any(_words(paths.stem(path)).startswith(f"{_words(folder)} ") for folder in folders)


def strays(view: View, values: Values) -> Iterator[Finding]:
    folder = _Folder(view, values)
    view.checked.update(folder.allowed)
    for path in folder.session_folders:
        hint = "remove the folder from the vault; session history belongs in the repository's kivna/sessions/"
        yield forbidden.FORBIDDEN_PATH.at(path, None, "this folder holds session history", hint)
    for path in sorted(folder.banned):
        hint = f"remove it; the current state belongs in {folder.name} Status.md, and history in git"
        yield forbidden.FORBIDDEN_PATH.at(path, None, "this file does not belong in the vault", hint)
    for path in folder.allowed:
        if not folder.identifies_itself(path) and not view.tree.is_link(path):
            message = "this name does not start with the project's or the company's, so it may collide across vaults"
            yield naming.NAMING.at(path, None, message, f"rename the file to {folder.name} {paths.name(path)}")


def symlinks(view: View, values: Values) -> Iterator[Finding]:
    allowed = _Folder(view, values).allowed
    view.checked.update(allowed)
    yield from files.symlinks(view, allowed)


def append_only_pages(view: View, values: Values) -> Iterator[Finding]:
    folder = _Folder(view, values)
    weekly = f"{folder.name} Weekly.md"
    pages = (path for path in folder.allowed if path.endswith(".md") and paths.name(path) != weekly)
    for document in view.documents(path for path in pages if not view.tree.is_link(path)):
        headings = (heading for heading in document.markdown.headings if heading.level == 2)
        dated = [heading for heading in headings if re.match(r"\d{4}-\d\d-\d\d", heading.text)]
        if len(dated) > 1:
            message = f"this page has {len(dated)} dated sections, but only {weekly} may be appended to"
            hint, subject = "rewrite the page to describe the current state", quoted(f"## {dated[1].text[:10]}")
            yield FORBIDDEN_PATTERN.at(document.path, dated[1].line, message, hint, subject=subject)


def map_links(view: View, values: Values) -> Iterator[Finding]:
    """A link resolves in the project's folder. One that spells a path may also start at the vault's root."""
    folder = _Folder(view, values)
    document = view.read(paths.join(folder.path, f"{folder.name}.md"))
    if document is None:
        return
    inside = [f"/{path}".casefold() for path in view.tree.under(view.tree.resolve(folder.path).path)]
    by_name: dict[str, list[str]] = {}
    for path in inside:
        by_name.setdefault(paths.name(path), []).append(path)

    def resolves(target: str) -> bool:
        ending = f"/{target}".casefold()
        if any(path.endswith(ending) for path in by_name.get(paths.name(ending), ())):
            return True
        places = (paths.locate(base, target) for base in ("", folder.path))
        return "/" in target and any(view.tree.resolve(path).kind == "file" for path in places)

    for link in document.markdown.wikilinks:
        name = link.target.partition("#")[0].rstrip("\\").strip()
        if name and not resolves(name) and not resolves(f"{name}.md"):
            message, line = f"[[{name}]] matches no file in {folder.path}/", document.markdown.line(link.start)
            yield MISSING_PAGE.at(document.path, line, message, "write the page, or remove the link", subject=name)
