"""The frontmatter of skills, subagents, commands and rules parses, and has what their runtime needs."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, NamedTuple

from steergate.documents.document import Document
from steergate.documents.frontmatter import is_attempted
from steergate.findings.finding import Finding
from steergate.gates.frontmatter import cuts, fields, modes, placement, skill_names, syntax
from steergate.gates.frontmatter.subject import Subject
from steergate.loading import audience
from steergate.loading.inventory import Part
from steergate.repo import paths
from steergate.runtimes.spec.conventions import SKILL_FILE
from steergate.toolkit.settings import Patterns
from steergate.toolkit.view import View


class Settings(NamedTuple):
    paths: Annotated[Patterns | None, "More files to check. In a named check, the only ones."] = None


def check(view: View, settings: Settings) -> Iterator[Finding]:
    parts: dict[str, list[Part]] = {}
    for part in view.model.parts:
        if part.folder.runtime and not part.path.endswith(".toml"):
            parts.setdefault(part.real.path, []).append(part)
    skills = set(view.model.skills)
    for document in view.documents(view.subjects(settings.paths, lambda: (*skills, *parts))):
        if document.path in skills:
            yield from (it for it in _skill(view, document) if view.asked or _concerns_owner(view, it))
        elif document.path in parts:
            yield from _part(view, document, parts[document.path])
        elif fault := syntax.fault(Subject(document, "file", [])):
            yield fault
    if view.builtin:
        yield from placement.check(view)
        yield from cuts.in_instructions(view)


def _skill(view: View, document: Document) -> Iterator[Finding]:
    readers = audience.skill_readers(view.model, document)
    is_page = _is_page_of_another_skill(view, document.path)
    if is_page and not (document.frontmatter and any(reader.is_installed for reader in readers)):
        return
    if not _is_meant_as_skill(view, document):
        return
    subject = Subject(document, "skill", readers)
    if fault := syntax.fault(subject):
        is_harmless = subject.is_repaired and not view.asked and audience.is_for_own_use(view.model, document.path)
        if is_harmless:
            fault = fault._replace(severity="warning", is_reminder=True)
        elif fault.rule == syntax.INVALID_YAML.id and _only_others_lose(view, fault):
            fault = fault._replace(severity="warning")
        yield fault
    elif subject.frontmatter:
        yield from syntax.byte_order_mark(subject)
        yield from cuts.check(subject)
        yield from fields.check(subject)
        if not is_page:
            yield from skill_names.check(view, subject)


def _only_others_lose(view: View, finding: Finding) -> bool:
    """A project's shared skill loads in every runtime that the project shows signs of."""
    model = view.model
    places = model.placed_skills.get(finding.path, [])
    is_projects = bool(places) and not any(place.folder.plugin for place in places)
    spares_all = bool(model.in_use and finding.runtimes) and set(model.in_use).isdisjoint(finding.runtimes)
    return is_projects and spares_all and view.is_settled(finding.path)


def _concerns_owner(view: View, finding: Finding) -> bool:
    """A person's own skills need not be portable, and no skill needs a name that its runtimes do without."""
    model, path = view.model, finding.path
    if finding.rule == fields.IMPLICIT_NAME.id:
        return False
    if finding.rule == fields.MISSING_DESCRIPTION.id and _explains_no_description(view, path):
        return False
    is_personal = model.is_dotfiles or (model.is_in_users_folder(path) and path not in model.placed_skills)
    is_plugins_own = finding.rule == fields.MISSING_NAME.id and model.plugin_root(path) is not None
    if not is_personal and not is_plugins_own:
        return True
    named = set() if path in model.placed_skills else audience.named_by(paths.parent(paths.parent(path)))
    owners = named or set(model.in_use)
    return not owners or not owners.isdisjoint(finding.runtimes)


def _explains_no_description(view: View, path: str) -> bool:
    document = view.library.get(path)
    lines = document.frontmatter.lines if document and document.frontmatter else []
    reason = r"(?i)#.*\b(?:no|without) description\b.*\b(?:to prevent|to avoid|so that|on purpose|intentional)"
    return any(re.match(reason, line) for line in lines)


def _is_meant_as_skill(view: View, document: Document) -> bool:
    """Without frontmatter, only its place tells a skill from a project's note that is called SKILL.md."""
    path, model = document.path, view.model
    if path in model.placed_skills or is_attempted(document.data, ("name", "description")):
        return True
    if audience.is_another_tools(path):
        return False
    if view.asked or not model.instructions:
        return True
    collection = paths.parent(paths.parent(path))
    if "skill" in paths.parent(path) and not _is_opened_by_path(view, collection):
        return True
    return "/" in path and _has_skill_with_frontmatter(view, collection)


@lru_cache(maxsize=1)
def _is_opened_by_path(view: View, collection: str) -> bool:
    """The project's instructions send the agent to the files of this collection, so no runtime has to find them."""
    guides = filter(None, (view.library.get(path) for path in view.model.instructions if "/" not in path))
    return any(re.search(rf"(?<![\w-]){re.escape(collection)}/[\w-]+/SKILL\.md", it.text) for it in guides)


@lru_cache(maxsize=1)
def _has_skill_with_frontmatter(view: View, collection: str) -> bool:
    skills = (view.library.get(paths.join(collection, f"{name}/{SKILL_FILE}")) for name in view.tree.names(collection))
    return any(skill and skill.frontmatter for skill in skills)


def _is_page_of_another_skill(view: View, path: str) -> bool:
    """A skill may bundle a collection of skills, but a SKILL.md among its references is only a page."""
    outer = view.model.skill_of(paths.parent(path))
    return bool(outer) and "skills" not in path[len(outer or "") :].split("/")


def _part(view: View, document: Document, parts: list[Part]) -> Iterator[Finding]:
    meant = [part for part in parts if not _is_documentation(document, part)]
    readers = audience.part_readers(view.model, meant)
    if not readers or not readers[0].format:
        return
    shared_by_plugins = sum(part.folder.plugin is not None for part in parts) > 1
    subject = Subject(document, readers[0].format.kind, readers, shared_by_plugins)
    if fault := syntax.fault(subject):
        if fault.rule == syntax.MISSING_HEADER.id and not view.asked and _is_read_as_page(view, document.path):
            return
        if view.asked or fault.runtimes or not _is_as_generated(document, parts):
            yield fault
    elif subject.frontmatter:
        yield from syntax.byte_order_mark(subject)
        yield from cuts.check(subject)
        yield from fields.check(subject)
        yield from fields.foreign_keys(subject)
        yield from modes.check(subject)


def _is_read_as_page(view: View, path: str) -> bool:
    """A skill or another subagent links to the file or says to read it, so nothing depends on its being a subagent."""
    return "/".join(path.split("/")[-2:]) in _pages_to_read(view)


@lru_cache(maxsize=1)
def _pages_to_read(view: View) -> set[str]:
    sources = (*view.model.skills, *(part.real.path for part in view.model.parts))
    documents = filter(None, map(view.library.get, dict.fromkeys(sources)))
    lines = (line for it in documents if b"agents/" in it.data for line in it.lines if "agents/" in line)
    orders = (line for line in lines if re.search(r"(?i)\b(?:read|load)s?\b|\]\([./]*agents/", line))
    return {page for line in orders for page in re.findall(r"\bagents/[\w.-]+\.md", line)}


def _is_as_generated(document: Document, parts: list[Part]) -> bool:
    """A runtime that generates a project's subagent may itself write the description unquoted, with its examples."""
    lines = document.frontmatter.lines if document.frontmatter else []
    is_generated = any(re.match(r"description:(?: Use this agent |.*<example>)", line) for line in lines)
    return is_generated and not any(part.folder.plugin for part in parts)


def _is_documentation(document: Document, part: Part) -> bool:
    """A file that is among subagents to explain them, or to be shared by them."""
    name, format_ = paths.name(part.path), part.folder.format
    if name.endswith((".template.md", ".example.md")) or name.lower() in ("template.md", "_template.md"):
        return format_.kind == "subagent"  # a blank to copy, with placeholders for values
    is_readme = name.lower().startswith("readme")
    is_named_so = is_readme or paths.stem(name).isupper() or name[0] in "_."
    is_in_subfolder = paths.parent(part.path) not in (part.folder.path, paths.parent(part.folder.path))
    needs_frontmatter = format_.frontmatter.absent != "nothing"
    keys = ("description",) if is_readme else format_.keys
    return (is_named_so or is_in_subfolder) and needs_frontmatter and not is_attempted(document.data, keys)
