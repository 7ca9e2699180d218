"""A skill whose SKILL.md goes while its other files stay."""

import re
from collections.abc import Iterator

from steergate.findings.finding import Finding
from steergate.findings.rule import Example, Rule
from steergate.findings.wording import command, counted
from steergate.loading.losses.states import States
from steergate.loading.model import Model
from steergate.repo import kinds, paths
from steergate.runtimes.spec.conventions import SKILL_FILE
from steergate.toolkit.view import View

SKILL_FILE_GONE = Rule(
    "losses/skill-file-gone",
    "error",
    what="This change deletes or renames a SKILL.md, and the skill's other files stay.",
    why="Without its SKILL.md a folder is no skill, for any runtime. A deletion is a note if the change also takes the"
    " file's path out of the instructions, edits a file that is left, or adds them all.",
    source="the Agent Skills specification",
    example=Example(
        given={
            "skills/pdf/SKILL.md": "---\nname: pdf\ndescription: Fills forms.\n---\n",
            "skills/pdf/fill.py": "pass\n",
        },
        then="git commit -qm base && git mv skills/pdf/SKILL.md skills/pdf/pdf.md",
        fix="git mv skills/pdf/pdf.md skills/pdf/SKILL.md",
    ),
)
_TEMPLATE = re.compile(rf"SKILL(\.\w+)?\.({'|'.join(kinds.TEMPLATE_EXTENSIONS)})")
_NOTICE = re.compile(r"(?i)(README|LICEN[CS]E|CHANGELOG)(\.\w+)?")  # for people, and often left to say where it went


def _had_its_own_folder(before: Model, path: str) -> bool:
    """A SKILL.md may also lie among an application's files, which are then not the skill's."""
    folder, document = paths.parent(path), before.library.get(path)
    is_named_after_it = document is not None and document.field("name").text == paths.name(folder)
    return is_named_after_it or path in before.placed_skills or "skill" in paths.parent(folder).lower()


def _has_orphans(view: View, folder: str, left: list[str]) -> bool:
    """A notice is none, nor is a script that another steering file runs from there."""
    others = (view.library.get(path) for path in view.model.steering if not paths.within(path, folder))
    texts = [it.text for it in others if it and f"{paths.name(folder)}/" in it.text]
    names = (paths.relative(file, paths.parent(folder)) for file in left if not _NOTICE.fullmatch(paths.name(file)))
    return any(all(name not in text for text in texts) for name in names)


def _is_retired(view: View, before: Model, path: str) -> bool:
    """The instructions stop sending agents to it, or the change works on what is left."""
    folder, change = paths.parent(path), view.repo.change
    if any(paths.parent(file) == folder and kinds.is_markdown(file) for file in change.added):
        return False  # git shows no rename where the text is rewritten on the way
    left = view.repo.tracked.under(folder)
    if path not in change.renamed and (change.added.issuperset(left) or not change.edited.isdisjoint(left)):
        return True
    was_named, is_named = States(before, view.model).mentions(f"/{paths.name(folder)}/{SKILL_FILE}")
    return was_named > 0 and not is_named


def check(view: View, before: Model, path: str) -> Iterator[Finding]:
    folder, new_name = paths.parent(path), view.repo.change.renamed.get(path)
    # A folder that now belongs to another skill, or holds skills, has a new role.
    if view.model.skill_of(path) is not None:
        return
    if any(part.real.path == new_name and part.folder.runtime for part in view.model.parts):
        return  # it is a command or a subagent now, and the links gate sees to the files that it names
    if not folder and (new_name or "").lower() != SKILL_FILE.lower():
        return  # a repository always has other files
    left = [file for file in view.repo.tracked.under(folder) if paths.name(file)[0] != "."]
    if not left or any(paths.name(file) == SKILL_FILE for file in left):
        return
    if any(_TEMPLATE.fullmatch(paths.name(file)) for file in left):
        return  # the skill is generated from now on
    if new_name and paths.parent(new_name) == folder:
        message = f"this change renames {SKILL_FILE}, so no runtime loads the skill {paths.name(folder)}".rstrip()
        yield SKILL_FILE_GONE.at(new_name, None, message, command("git", "mv", "--", new_name, path), related=[path])
    elif _had_its_own_folder(before, path) and _has_orphans(view, folder, left):
        message = f"this change removes {SKILL_FILE} and leaves {counted(len(left), 'file')}, which nothing loads"
        hint = f"restore {SKILL_FILE}, or move or delete the rest of {folder}/"
        if new_name and paths.name(new_name) == SKILL_FILE:
            behind = counted(len(left), "file")
            message = f"this change moves {SKILL_FILE} to {paths.parent(new_name) or '.'}/ and leaves {behind} behind"
            hint = f"move or delete the rest of {folder}/"
        finding = SKILL_FILE_GONE.at(path, None, message, hint, related=left)
        yield finding._replace(severity="info") if _is_retired(view, before, path) else finding
