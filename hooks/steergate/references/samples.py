"""Tells a skill's instructions from its other pages: samples and templates, and records of the past."""

import re

from steergate.documents.document import Document
from steergate.loading.model import Model
from steergate.references import variables
from steergate.repo import kinds, paths
from steergate.runtimes.spec.conventions import SKILL_FILE

_FOLDER = r"(?i)(?:^|[/_-])(?:examples?|samples?|templates?|fixtures|(?:expected[_-])?outputs?)/"
# The singular is the thing itself. `examples.md` and `templates.md` are pages about such things.
_FILE = r"(?i)(?:^|[/_.-])(?:example|sample|template)(?:[_.-][^/]*)$"
_RECORD = r"(?i)(?:^|/)(?:change_?log|changes|history|news|release[_-]?notes)(?:\.\w+)?$"
_SKILL_FOLDERS = ("references/", "reference/", "scripts/", "assets/")


def is_skill_page(model: Model, path: str) -> bool:
    """A file that a skill bundles, and that no runtime loads by itself."""
    return model.skill_of(path) is not None and paths.name(path) != SKILL_FILE and path not in model.maybe_loaded


def is_sample(model: Model, path: str) -> bool:
    skill = model.skill_of(path)
    if skill is None:
        return False
    inner = path[len(skill) :]
    return re.search(_FOLDER, inner) is not None or re.search(_FILE, inner) is not None


def is_record(path: str) -> bool:
    """A page such as a changelog, which names things as they were."""
    return re.search(_RECORD, path) is not None


def is_background(model: Model, path: str) -> bool:
    """Whether a page only lies in a skill's folder. It may well name what is gone.

    A SKILL.md at the repository's root makes every plan and design note such a page.
    """
    if not is_skill_page(model, path):
        return False
    if model.skill_of(path) == "" and variables.project_of(path) is None and not path.startswith(_SKILL_FOLDERS):
        return not _is_named_by(model.library.get(SKILL_FILE), path)
    return is_record(path)


def is_unreached(model: Model, path: str) -> bool:
    """A skill's page that its SKILL.md does not name, and that is not where a skill keeps what the agent reads."""
    skill = model.skill_of(path)
    if skill is None or not is_skill_page(model, path):
        return False
    inner = paths.relative(path, skill)
    is_for_people = paths.stem(path).isupper()  # as README.md is
    if paths.parent(inner) in ("references", "reference") and paths.name(path) != "README.md":
        return False
    if "/" not in inner and not is_for_people:
        return False
    if paths.name(path) == "README.md" and inner.count("/") > 1:
        return True  # the front page of another project, whose files were copied in part
    main = model.library.get(paths.join(skill, SKILL_FILE))
    # A skill that speaks of a README.md mostly means that of the project which it works on.
    return main is None or (f"{inner})" if inner == "README.md" else inner) not in main.text


def is_build_source(model: Model, path: str) -> bool:
    """A build may add files to a skill in src/ that no runtime or manifest reaches."""
    skill = model.skill_of(path) if path.startswith("src/") else None
    return skill is not None and paths.join(skill, SKILL_FILE) not in model.placed_skills


def is_shipped(model: Model, path: str) -> bool:
    """An instruction file that is complete only elsewhere: in a plugin's folder without code, or in ~/.claude."""
    folder = paths.parent(path)
    if not folder or path not in model.maybe_loaded or model.skill_of(path) is not None:
        return False
    plugin = model.plugin_root(path)
    if plugin and plugin != folder and variables.project_of(path) is None:
        return not any(map(kinds.is_source, model.tree.under(folder)))
    return model.is_in_users_folder(path) and not model.is_in_users_folder(paths.name(path))


def _is_named_by(skill: Document | None, path: str) -> bool:
    return skill is not None and not is_record(path) and f"]({path}" in skill.text
