"""Subagents, commands and rules that a runtime skips because of their suffix or place."""

import re
from collections.abc import Iterator

from steergate.findings.finding import Finding
from steergate.gates.frontmatter.placement.not_loaded import NOT_LOADED, has_keys, is_about_its_folder
from steergate.loading import audience, placement
from steergate.loading.causes import Why
from steergate.loading.inventory import PartFolder
from steergate.repo import paths
from steergate.runtimes import INSTRUCTION_NAMES, RUNTIMES, who
from steergate.runtimes.spec.components import Format
from steergate.runtimes.spec.conventions import SKILL_FILE
from steergate.toolkit.view import View

_ANY_SUFFIX = r"(?i)(?:\.(?:instructions?|prompts?))?\.\w+$"


def check(view: View) -> Iterator[Finding]:
    yield from _linked_parts(view)
    yield from _misspelt_part_folders(view)
    yield from _wrong_suffixes(view)


def _linked_parts(view: View) -> Iterator[Finding]:
    for part in view.model.parts:
        runtime, kind = part.folder.runtime, part.folder.format.kind
        cause = placement.part_obstacle(view.tree, part) if part.real.links else None
        if (
            not runtime
            or not cause
            or not cause.path
            or cause.why is Why.NOT_COPIED
            or not audience.counts(view.model, runtime, part.folder)
        ):
            continue
        if cause.why is Why.LINKED_SUFFIX:
            problem, hint = f"links to a {cause.detail} file", "reverse the link, or copy the file"
        else:
            problem, hint = "is a symlink", "replace the symlink by a copy, or link the whole folder"
        message = f"this {kind} {problem}, so {who([runtime], 'skips', 'skip')} it"
        yield NOT_LOADED.at(cause.path, None, message, hint, runtimes=[runtime], related=[part.real.path])


def _is_meant_to_load(view: View, path: str, folder: PartFolder) -> bool:
    name = paths.name(path)
    if name.lower() == "readme.md" or name in INSTRUCTION_NAMES or name[0] in "._":
        return False
    if f"/skills/{paths.name(paths.parent(path))}/{SKILL_FILE}" in path:  # a collection of skills is kept here
        return False
    if has_keys(view, path, folder.format.keys):
        is_fragment = folder.format.kind == "command" and paths.parent(path) != folder.path
        return not (is_fragment and _is_referred_to(view, name))
    if is_about_its_folder(name) or name.endswith(".txt"):
        return False
    if folder.format.kind == "rule" and paths.below(path, folder.path).count("/") > 1:
        return False  # that deep and without frontmatter, it is a page to refer to
    if folder.format.kind != "rule" and not _is_bare_command(view, path, folder):
        return False
    # Without frontmatter it may be a page that a rule or a workflow refers to.
    return not _is_referred_to(view, name)


def _is_bare_command(view: View, path: str, folder: PartFolder) -> bool:
    """Beside its namesake it is that command's source, and a plain .md among *.prompt.md files may be for a script."""
    suffix = folder.format.suffix
    if folder.format.kind != "command" or paths.parent(path) != folder.path or suffix.endswith(paths.suffix(path)):
        return False
    document = view.library.get(path)
    takes_arguments = document is not None and ("{{args}}" in document.text or "$ARGUMENTS" in document.text)
    # Whoever wrote the commands beside it knows the format, so this one is a page unless it reads like a command.
    is_page = not takes_arguments and any(name.endswith(suffix) for name in view.tree.names(folder.path))
    return not is_page and not view.tree.mode(re.sub(_ANY_SUFFIX, suffix, path))


def _is_referred_to(view: View, name: str) -> bool:
    in_toml = (part.real.path for part in view.model.parts if part.path.endswith(".toml"))
    others = filter(None, map(view.library.get, (*view.model.steering, *in_toml)))
    return any(name in other.text and re.search(rf"(?<![\w.-]){re.escape(name)}", other.text) for other in others)


def _misspelt_part_folders(view: View) -> Iterator[Finding]:
    """A subagent in .claude/agent/, or a command in .gemini/command/."""
    for runtime in view.model.in_use:
        for format_ in (it for it in RUNTIMES[runtime].formats if not it.borrowed):
            for inner in format_.folders:
                written = inner.removesuffix("s")
                if written in format_.folders or "/" not in inner:
                    continue
                for folder, project in view.model.in_projects(written):
                    looks = who([runtime], "looks", "look")
                    message = f"{looks} for {format_.kind}s in {inner}/, not in {written}/"
                    for path in view.tree.under(folder):
                        proper = paths.join(project, inner) + path.removeprefix(folder)
                        if not view.tree.mode(proper) and _is_stray_part(view, path, folder, format_):
                            yield NOT_LOADED.at(
                                path, None, message, f"move it to {proper}", runtimes=[runtime], related=[proper]
                            )


def _is_stray_part(view: View, path: str, folder: str, format_: Format) -> bool:
    name = paths.name(path)
    if not name.endswith(format_.suffix) or is_about_its_folder(name) or view.model.skill_of(path):
        return False
    if any(part.real.path == path for part in view.model.parts):
        return False
    needs_keys = not name.endswith(".toml") and (format_.kind == "subagent" or paths.parent(path) != folder)
    if needs_keys and not has_keys(view, path, format_.keys):
        return False
    return not _is_referred_to(view, f"{paths.name(paths.parent(path))}/{name}")


def _wrong_suffixes(view: View) -> Iterator[Finding]:
    if not view.concerns(path for path in view.model.markdown if not path.endswith(SKILL_FILE)):
        return
    loaded = {(part.real.path, part.folder.runtime) for part in view.model.parts}
    for folder in view.model.part_folders:
        format_, runtime = folder.format, folder.runtime
        if not runtime or not format_.mistaken or format_.borrowed:
            continue
        for path, real in view.tree.walk(folder.path):
            is_candidate = path.lower().endswith((*format_.mistaken, format_.suffix, ".txt"))
            is_skipped = not path.endswith(format_.suffix) and (real.path, runtime) not in loaded
            if is_candidate and is_skipped and _is_meant_to_load(view, path, folder):
                reads = who([runtime], "reads", "read")
                message = f"{reads} only *{format_.suffix} files in {folder.path}/, and skips this one"
                proper = re.sub(_ANY_SUFFIX, format_.suffix, path)
                hint = "rewrite it as TOML" if format_.suffix == ".toml" else f"rename it to {proper}"
                yield NOT_LOADED.at(real.path, None, message, hint, runtimes=[runtime], related=real.links)
