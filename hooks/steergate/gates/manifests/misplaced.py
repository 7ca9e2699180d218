"""Hooks, servers and components in a place where their runtime never looks."""

from collections.abc import Iterator

from steergate.findings.finding import Finding
from steergate.findings.rule import Example, Rule
from steergate.findings.wording import command
from steergate.gates.manifests.samples import SETTINGS, hook
from steergate.repo import paths
from steergate.runtimes import RUNTIMES, who
from steergate.toolkit.view import View

MISPLACED = Rule(
    "manifests/misplaced",
    "warning",
    what="Hooks, servers or a plugin's components are in a place where their runtime never looks.",
    why="Claude Code reads a project's hooks only from its settings, and nothing from inside .claude-plugin/ but the"
    " manifests.",
    observed=("claude/hooks", "claude/servers", "claude/plugins", "codex/servers"),
    example=Example(
        before={".claude/hooks/hooks.json": hook()}, after={".claude/hooks/hooks.json": None, SETTINGS: hook()}
    ),
)


def check(view: View) -> Iterator[Finding]:
    yield from _project_files(view)
    yield from _inside_manifest_folders(view)


def _project_files(view: View) -> Iterator[Finding]:
    model = view.model
    for runtime in model.in_use:
        for inner, key, proper in RUNTIMES[runtime].misplaced:
            for path, project in model.in_projects(inner):
                # Beside a proper file that has the key, it is a source or a spare copy.
                is_copied = _has_key(view, paths.join(project, proper), key)
                is_read = view.tree.resolve(path).path in model.manifest_files
                if not is_copied and not is_read and view.library.json(path)[key].value:
                    view.checked.add(path)
                    message = f"{who([runtime], 'never reads', 'never read')} {inner}, so its `{key}` have no effect"
                    hint, related = f"move them to {paths.join(project, proper)}", [paths.join(project, proper)]
                    yield MISPLACED.at(path, None, message, hint, runtimes=[runtime], related=related)


def _has_key(view: View, path: str, key: str) -> bool:
    document = view.library.get(path)
    return document is not None and key.lower().removesuffix("servers") in document.text.lower()


def _inside_manifest_folders(view: View) -> Iterator[Finding]:
    reached = {*view.model.placed_skills, *(part.real.path for part in view.model.parts), *view.model.manifest_files}
    for plugin in view.model.plugins:
        holder = paths.parent(plugin.manifest)
        is_alone = len(view.tree.under(view.tree.resolve(holder).path)) == 1
        if is_alone or holder == plugin.root or plugin.is_entry or plugin.format.borrowed:
            continue
        for component in (it for it in plugin.format.components if it.default):
            wrong, proper = paths.join(holder, component.default), paths.join(plugin.root, component.default)
            files = [wrong] if view.tree.resolve(wrong).kind == "file" else view.tree.under(wrong)
            if files and reached.isdisjoint(files) and not view.tree.is_link(wrong) and not view.tree.mode(proper):
                view.checked.add(files[0])
                message = f"{who([plugin.runtime], 'looks', 'look')} for {proper}, so nothing in {wrong} loads"
                hint = (
                    command("git", "mv", "--", wrong, proper)
                    if "/" not in component.default
                    else f"move it to {proper}"
                )
                yield MISPLACED.at(
                    files[0], None, message, hint, runtimes=[plugin.runtime], related=[plugin.manifest, proper]
                )
