"""A steering file names a skill, a subagent or a slash command that this change removes or renames."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from steergate.documents.document import Document
from steergate.findings.finding import Finding, SharedCause
from steergate.findings.fix import Edit, Fix
from steergate.findings.rule import Example, Rule
from steergate.loading.inventory import place_name
from steergate.references import components, mentions, snippets
from steergate.references.before import Before
from steergate.references.components import Form, NameMention
from steergate.references.samples import is_unreached
from steergate.repo import kinds, paths
from steergate.runtimes import RUNTIME_FOLDERS
from steergate.runtimes.spec.conventions import SKILL_FILE
from steergate.toolkit.view import View

_ANOTHER = r"(?i)\b(?:old|former|built-in) \W*\Z"  # as in: the built-in `plan` subagent
# Runtimes have slash commands of these names, which a project's own only hide.
_BUILT_IN = ("clear", "compact", "config", "doctor", "help", "init", "memory", "model", "plan", "review", "status")
_JUDGE = "---\nname: judge\ndescription: Weighs a plan.\n---\nWeigh it.\n"

REMOVED_NAME = Rule(
    "links/removed-name",
    "warning",
    what="A steering file names a skill, a subagent or a slash command that this change removes or renames.",
    why="The agent is told to call something that is no longer there.",
    source="the change that git reports",
    example=Example(
        given={".claude/agents/judge.md": _JUDGE},
        before={"CLAUDE.md": "Give each plan to the `judge` subagent.\n"},
        then="git commit -qm start && git rm -q .claude/agents/judge.md",
        after={"CLAUDE.md": "Weigh each plan yourself.\n"},
    ),
)


class _Lost(NamedTuple):
    noun: str
    path: str
    new_name: str | None


def _noun(path: str) -> str | None:
    if paths.name(path) == SKILL_FILE:
        return "skill"
    if not kinds.is_markdown(path):
        return None
    if "/agents/" in f"/{path}":
        return "subagent"
    return "command" if "/commands/" in f"/{path}" else None


def _forms(name: str | None) -> tuple[str, ...]:
    """A skill that is named `kit:ship` is still called by `ship`."""
    return (name, name.rpartition(":")[2]) if name else ()


def _name(document: Document) -> str:
    return place_name(document.path) if _noun(document.path) == "command" else components.name_of(document)


@lru_cache(maxsize=1)
def _in_skill_columns(document: Document) -> set[tuple[int, str]]:
    """Each code span in a table's column of skills, with its line."""
    found: set[tuple[int, str]] = set()
    for header, *rows in document.markdown.tables:
        for row in rows:
            for title, cell in zip(header.cells, row.cells, strict=False):
                if title.text.casefold() in ("skill", "skills"):
                    found.update((row.line, code) for code in cell.code)
    return found


class Components:
    def __init__(self, view: View, before: Before) -> None:
        self._view = view
        self._before = before

    @cached_property
    def _lost(self) -> dict[str, _Lost]:
        """By name: what this change leaves no skill, subagent or command called."""
        view, found = self._view, {}
        for path in sorted(view.repo.change.removed | view.repo.change.edited):
            noun = _noun(path)
            if noun == "command" and not self._was_a_command(path):
                continue
            old = self._before.document(path) if noun and not view.is_excluded(path) else None
            if noun is None or old is None:
                continue
            new = view.library.get(view.site.resolver.moves.new_name(path) or path)
            if new and new.data[: new.body_start] == old.data[: old.body_start] and new.path == path:
                continue
            if new is None and view.site.resolver.is_ignored(path):
                continue  # it is installed from now on
            if any(f"{path}.{extension}" in view.repo.change.added for extension in kinds.TEMPLATE_EXTENSIONS):
                continue  # it is generated from now on
            was_loaded = noun == "command" or old.field("description").present
            if was_loaded and not (new and new.frontmatter and new.frontmatter.fault):
                found[_name(old)] = _Lost(noun, path, _name(new) if new and _noun(new.path) else None)
        changed = {name: lost for name, lost in found.items() if name not in _forms(lost.new_name)}
        return {name: lost for name, lost in changed.items() if name not in self._names}

    def _was_a_command(self, path: str) -> bool:
        """A manual has a commands/ folder too."""
        home = f"/{path}".rpartition("/commands/")[0].removeprefix("/")
        is_read = paths.name(home) in RUNTIME_FOLDERS or self._view.model.plugin_root(path) == home
        return is_read and path in self._view.repo.change.removed

    @cached_property
    def _names(self) -> set[str]:
        model = self._view.model
        new_subagents = (path for path in self._view.repo.change.added if _noun(path) == "subagent")  # in a skill, too
        found = (*model.skills, *(part.real.path for part in model.parts), *new_subagents)
        documents = map(self._view.library.get, found)
        shelved = (path for path in self._view.tree.under("") if path.endswith(f"/{SKILL_FILE}"))
        names = {paths.name(paths.parent(path)) for path in shelved if path not in self._view.repo.change.paths}
        return names | {_name(document) for document in documents if document}

    @property
    def lost_any(self) -> bool:
        return bool(self._lost)

    def check(self, document: Document) -> Iterator[Finding]:
        if not any(name in document.text for name in self._lost):
            return
        listed = self._table_entries(document)
        for mention in components.extract(document):
            lost, line = self._lost.get(mention.name), document.line_at(mention.start)
            if mention.name in listed.get(line, ""):
                continue
            if lost and self._is_meant(document, mention, lost) and self._before.had_line(document, line):
                yield _finding(document, mention, lost, self._new_plugin(mention, lost))

    def _new_plugin(self, mention: NameMention, lost: _Lost) -> str:
        """What now stands before the colon in `plugin:name`."""
        model = self._view.model
        root = model.plugin_root(self._view.site.resolver.moves.new_name(lost.path) or lost.path)
        names = [plugin.name for plugin in model.plugins if plugin.root == root and plugin.name]
        return names[0] if mention.plugin and names and mention.plugin not in names else mention.plugin

    def _table_entries(self, document: Document) -> dict[int, str]:
        """By line: the first cells of an instruction file's table of skills, which the registry gate checks."""
        tables = document.markdown.tables if document.path in self._view.model.instructions else ()
        rows = (row for table in tables if table[0].cells[0].text.casefold() == "skill" for row in table)
        return {row.line: row.cells[0].text for row in rows}

    def _outlasts_a_removal(self, document: Document, mention: NameMention) -> bool:
        if is_unreached(self._view.model, document.path) and paths.name(document.path) != "README.md":
            return True  # such pages are often records, as of a review
        is_built_in = mention.form is Form.SLASH and not mention.plugin and mention.name in _BUILT_IN
        return is_built_in or snippets.says_it_is_gone(document, mention.start)

    def _is_meant(self, document: Document, mention: NameMention, lost: _Lost) -> bool:
        model = self._view.model
        if re.search(_ANOTHER, document.text[max(mention.start - 20, 0) : mention.start]):
            return False
        if components.is_called_something_else(document, mention):
            return False
        if lost.new_name is None and self._outlasts_a_removal(document, mention):
            return False
        if lost.noun == "command" and mention.form is not Form.SLASH:
            return False
        root = model.plugin_root(lost.path)
        if mention.plugin:
            own = {plugin.settings["name"].text for plugin in model.plugins if plugin.root == root}
            return mention.plugin in (own or lost.path.split("/")[:-2])  # without a manifest, the plugin is gone too
        home = mentions.home_of(model, document.path)
        if home.is_published and home.plugin != root:
            return False
        if lost.noun == "skill" and any(plugin.name == mention.name for plugin in model.plugins):
            return components.is_next_to_its_noun(document, mention)  # the product keeps its name
        if lost.new_name is None and lost.noun == "skill":  # a skill is often named after a tool, which stays
            is_in_column = (document.line_at(mention.start), mention.name) in _in_skill_columns(document)
            return is_in_column or components.is_called_one(document, mention)
        return components.is_meant_as_name(document, mention)


def _finding(document: Document, mention: NameMention, lost: _Lost, plugin: str) -> Finding:
    what, new = f"the {lost.noun} `{mention.name}`", lost.new_name
    span = document.text_span(mention.start, mention.start + len(mention.name))
    if new is None:
        message, hint = f"{what} is removed by this change", f"remove the mention, or restore {lost.path}"
        fix, cause = None, SharedCause(f"{what} was removed", f"remove the mentions, or restore {lost.path}")
    else:
        old, end = mention.name, mention.start + len(mention.name)
        if plugin != mention.plugin:
            old, new = f"{mention.plugin}:{old}", f"{plugin}:{new}"
        edits = (Edit(document.text_span(end - len(old), end), old, new),)
        in_prose = mention.form is Form.PROSE  # which --fix alone leaves as it is
        fix = Fix(document.path, f"replaced {old} with {new}", edits, unsafe=in_prose, is_reference=True)
        flags = "--fix --unsafe-fixes" if in_prose else "--fix"
        message = f"{what} is renamed by this change"
        hint = f"write {new}, or run with {flags}" if in_prose else f"write {new}"
        cause = SharedCause(f"{what} was renamed to `{new}`", f"run again with {flags}")
    finding = REMOVED_NAME.at(
        document.path, span, message, hint, related=[lost.path], subject=mention.name, fix=fix, cause=cause
    )
    return finding._replace(replaces=("manifests/unknown-skill",)) if mention.form is Form.LISTED else finding
