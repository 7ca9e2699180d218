"""A command in the instructions runs a package script, a Make target or a just recipe that this change removes."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from steergate.documents.document import Document
from steergate.findings.finding import Finding, SharedCause
from steergate.findings.fix import Edit, Fix
from steergate.findings.rule import Example, Rule
from steergate.references import mentions, snippets, tasks
from steergate.references.before import Before
from steergate.references.tasks import Call, Tasks
from steergate.repo import kinds, paths
from steergate.toolkit.view import View

_INCLUDED = {"make": (".mk", ".make", "Makefile"), "just": (".just", "justfile")}

REMOVED_COMMAND = Rule(
    "links/removed-command",
    "warning",
    what="A command runs a package script, a Make target or a just recipe that this change removes or renames.",
    why="The agent runs the command as it was told to, and the command fails.",
    source="the change that git reports",
    example=Example(
        given={"Makefile": "lint:\n\truff check\n"},
        before={"CLAUDE.md": "Run `make lint` before you commit.\n"},
        then="git commit -qm start && printf 'check:\\n\\truff check\\n' > Makefile && git add Makefile",
        after={"CLAUDE.md": "Run `make check` before you commit.\n"},
    ),
)


class _Loss(NamedTuple):
    path: str
    lost: dict[str, str | None]  # each name that is gone, with the one new name that has the same body
    now: Tasks


class Commands:
    def __init__(self, view: View, before: Before) -> None:
        self._view = view
        self._before = before

    @cached_property
    def _losses(self) -> dict[tuple[str, str], _Loss]:
        """By tool and folder."""
        change = self._view.repo.change
        files = ((tool, path) for path in change.edited | change.removed if (tool := kinds.task_runner(path)))
        return {(tool, paths.parent(path)): loss for tool, path in files if (loss := self._loss(tool, path))}

    def _file(self, tool: str, folder: str) -> str | None:
        files = (paths.join(folder, name) for name, runner in kinds.TASK_FILES.items() if runner == tool)
        return next(filter(self._view.tree.mode, files), None)

    def _loss(self, tool: str, path: str) -> _Loss | None:
        current = self._file(tool, paths.parent(path))
        old, new = self._before.document(path), self._view.library.get(current) if current else None
        if old is None or (current and new is None):
            return None
        was, now = tasks.defined(tool, old.text), tasks.defined(tool, new.text) if new else Tasks({})
        if was is None or now is None:
            return None
        gone = was.bodies.keys() - now.bodies.keys()
        if gone and now.is_open:
            gone = self._not_defined_elsewhere(tool, gone, now)
        added: dict[str, list[str]] = {}
        for name in now.bodies.keys() - was.bodies.keys():
            added.setdefault(now.bodies[name], []).append(name)
        heirs = {name: added.get(was.bodies[name], []) for name in gone}
        lost = {name: names[0] if len(names) == 1 else None for name, names in heirs.items()}
        return _Loss(path, lost, now) if lost else None

    def _not_defined_elsewhere(self, tool: str, gone: set[str], now: Tasks) -> set[str]:
        files = (self._view.library.get(path) for path in self._view.tree.under("") if path.endswith(_INCLUDED[tool]))
        others = (tasks.defined(tool, document.text) for document in files if document)
        names = {name for found in (now, *others) if found for name in found.bodies}
        patterns = [name.partition("%") for name in names if "%" in name]
        return {
            name
            for name in gone - names
            if not any(name.startswith(start) and name.endswith(end) for start, _, end in patterns)
        }

    @property
    def lost_any(self) -> bool:
        return bool(self._losses)

    def check(self, document: Document) -> Iterator[Finding]:
        if not any(name in document.text for loss in self._losses.values() for name in loss.lost):
            return
        if mentions.home_of(self._view.model, document.path).is_published:
            return
        is_settings = document.path.endswith(".json")
        for snippet in snippets.hook_commands(document) if is_settings else snippets.extract(document):
            for call in tasks.calls(snippet) if snippet.place is not snippets.Place.LISTING else ():
                loss = self._loss_for(call, document.path, snippet.folder)
                if (
                    loss is None
                    or call.name not in loss.lost
                    or (call.may_be_program and call.name in loss.now.programs)
                ):
                    continue
                if self._before.had_line(document, document.line_at(call.start)):
                    yield _finding(document, call, loss)

    def _loss_for(self, call: Call, source: str, entered: str) -> _Loss | None:
        """In the package that the file belongs to, or the one that the command enters."""
        folders = list(paths.ancestors(source))
        if entered:
            folders = [paths.locate(folder, entered) for folder in folders]
            if not self._view.site.resolver.moves.gone.isdisjoint(folders):
                return None  # the `cd` fails first, and has its own finding
        for folder in folders:
            if (call.tool, folder) in self._losses or self._file(call.tool, folder):
                return self._losses.get((call.tool, folder))
        return None


def _finding(document: Document, call: Call, loss: _Loss) -> Finding:
    what, new = f"the {tasks.NOUNS[call.tool]} `{call.name}`", loss.lost[call.name]
    span = document.text_span(call.start, call.start + len(call.name))
    fix = None
    if new:  # the same body under a new name is likely a rename, but git does not say so
        written = tasks.respelled(call, new)
        edits = (Edit(span, call.name, written),)
        fix = Fix(document.path, f"replaced {call.name} with {written}", edits, unsafe=True, is_reference=True)
    hint = f"did you mean {new}?" if new else f"update the command, or restore {what}"
    return REMOVED_COMMAND.at(
        document.path,
        span,
        f"this command runs {what}, which this change removes from {loss.path}",
        hint,
        related=[loss.path],
        subject=call.name,
        fix=fix,
        cause=SharedCause(f"{what} was removed from {loss.path}", hint),
    )
