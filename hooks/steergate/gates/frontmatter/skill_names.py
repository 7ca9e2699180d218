"""A skill's name, against the Agent Skills specification and its folder."""

import re
from collections.abc import Iterator

from steergate.documents.document import Document
from steergate.documents.node import spoken, type_name
from steergate.findings.finding import Finding
from steergate.findings.fix import Edit, Fix
from steergate.findings.rule import Rule
from steergate.findings.span import Position, Span
from steergate.gates.frontmatter.fields import losers_by_key
from steergate.gates.frontmatter.samples import FINDING, READING, SOUND, SPECIFICATION, broken_skill
from steergate.gates.frontmatter.subject import Subject
from steergate.loading import audience
from steergate.loading.frontmatter import is_text
from steergate.repo import paths
from steergate.runtimes.spec.conventions import SKILL_FILE, SKILL_NAME_LENGTH
from steergate.toolkit.view import View

_NAME = r"[^\W_]+(?:-[^\W_]+)*"

INVALID_NAME = Rule(
    "frontmatter/invalid-name",
    "warning",
    what="A skill's name is not 1 to 64 lower-case letters, digits and single hyphens.",
    why="Most runtimes tolerate it. It is an error where one that reads the skill drops it. In a runtime's own"
    " folder or plugin, a name that equals its folder's, perhaps after a `prefix:`,"
    " and that the runtime accepts is reported only on request.",
    source=SPECIFICATION,
    observed=READING,
    example=broken_skill(SOUND.replace("pdf", "PDF Forms")),
)
NAME_MISMATCH = Rule(
    "frontmatter/name-mismatch",
    "warning",
    what="A skill's name differs from its folder's.",
    why="Some runtimes list the skill under its name, and others under its folder's."
    " A difference only in letter case and separators, or in a prefix before one of the two,"
    " is reported only on request.",
    source=SPECIFICATION,
    observed=FINDING,
    example=broken_skill(SOUND.replace("pdf", "forms")),
)


def check(view: View, subject: Subject) -> Iterator[Finding]:
    path = subject.document.path
    if subject.frontmatter is None or not is_text(field := subject.frontmatter.root["name"], coerces=True):
        return
    name, losers = str(field.value), losers_by_key(subject, "name")
    seen_as = [path, *(place.path for place in view.model.placed_skills.get(path, []))]
    folders = [paths.name(paths.parent(each)) for each in seen_as if paths.name(each) == SKILL_FILE]
    folder = folders[0] if folders else ""
    if not field.text:
        problem = f"YAML reads the name as {spoken(type_name(field.value))}"
        yield subject.finding(INVALID_NAME, field.line, problem, "put the name in quotes", losers)
    elif len(name) > SKILL_NAME_LENGTH:
        problem = f"the name has {len(name)} characters, and the limit is {SKILL_NAME_LENGTH}"
        yield subject.finding(INVALID_NAME, field.line, problem, "shorten the name", losers)
    elif not losers and not view.asked and _is_own_scheme(name, folder) and _has_known_readers(view, path):
        return  # a project's own way to name skills, which its runtimes accept
    elif not view.asked and "/" in name and path.endswith(f"/{name}/{SKILL_FILE}") and not _is_installed(subject):
        return  # a package names its skills by their paths, for an installer of its own
    elif losers or name != name.lower() or not re.fullmatch(_NAME, name):
        problem = f"the name `{name}` breaks the Agent Skills spec, which allows lower-case letters, digits and hyphens"
        proper = "-".join(re.findall(r"[^\W_]+", (folder or name).lower()))
        hint = f"write `name: {proper or 'NAME'}`"
        if proper == name:
            problem, hint = f"the name `{name}` has letters other than a to z", "rename the skill and its folder"
        problem += subject.loss_elsewhere(lambda cause: cause.key == "name")
        yield subject.finding(INVALID_NAME, field.line, problem, hint, losers)
    elif folder and name not in folders and (view.asked or not _is_deliberate(view, path, name)):
        message = f"the name `{name}` differs from the folder `{folder}`, so runtimes may list the skill under either"
        fix = _follow_folder(view, subject.document, field.line, name, folder)
        is_valid = folder == folder.lower() and re.fullmatch(_NAME, folder)
        hint = f"write `name: {folder}`, or rename the folder" if is_valid else f"rename the folder to {name}"
        yield NAME_MISMATCH.at(path, field.line, message, hint, fix=fix)


def _is_own_scheme(name: str, folder: str) -> bool:
    """The folder's name, perhaps after a `prefix:` and with colons for hyphens."""
    steps = name.split(":")
    return bool(folder) and folder in (steps[-1], "-".join(steps), "-".join(steps[1:]))


def _is_installed(subject: Subject) -> bool:
    return any(reader.is_installed for reader in subject.readers)


def _has_known_readers(view: View, path: str) -> bool:
    """In a runtime's own folder or plugin, so that its readers are known."""
    placed = view.model.placed_skills.get(path, [])
    return bool(placed) and all(audience.owner_of(it.path) or it.folder.plugin for it in placed)


def _is_deliberate(view: View, path: str, name: str) -> bool:
    """The same words in the folder's style, as in APIDesign/, a publisher's prefix, or the one skill of a package."""
    collection, _, folder = paths.parent(path).rpartition("/")
    old = view.site.resolver.moves.old_name(path)
    if old and paths.name(paths.parent(old)) == name:
        return False  # this change renames the folder, and the name lags
    if folder in ("skill", "skills") or (paths.name(collection) == "packages" and path not in view.model.placed_skills):
        return True
    is_loose = path not in view.model.placed_skills and "skill" not in paths.name(collection).lower()
    if is_loose and re.search(r"^docs\b|^\.|/\.", collection):
        return True  # no runtime finds it there, so the folder is named for something else
    folder = re.sub(r"[-@]v?\d+(?:\.\d+)+$", "", folder)  # an installer adds the version
    is_prefixed = name.endswith(f"-{folder}") or folder.endswith(f"-{name}")
    return is_prefixed or name.replace("-", "") == re.sub("[-_]", "", folder.lower())


def _follow_folder(view: View, document: Document, line: int, name: str, folder: str) -> Fix | None:
    """If this change renames the folder, and the name is the old folder's, the name is what lags."""
    old = view.site.resolver.moves.old_name(document.path)
    found = re.search(rf"""^name: *["']?({re.escape(name)})""", document.lines[line - 1])
    if old is None or found is None or paths.name(paths.parent(old)) != name or not re.fullmatch(_NAME, folder):
        return None
    edit = Edit(Span(Position(line, found.start(1) + 1), Position(line, found.end(1) + 1)), name, folder)
    return Fix(document.path, f"replaced the name {name} with {folder}", (edit,), is_reference=True)
