"""The target of a link exists."""

import re

from steergate.findings.finding import Finding
from steergate.findings.rule import Example, Rule
from steergate.references import spelling, variables
from steergate.references.diagnosis import Diagnosis, Problem
from steergate.references.reference import Kind, Reference
from steergate.references.samples import is_skill_page
from steergate.references.setup_steps import is_downloaded_or_built, is_made_by_setup
from steergate.repo import paths
from steergate.runtimes import RUNTIME_FOLDERS
from steergate.toolkit.view import View

# GitHub shows a file at OWNER/REPOSITORY/blob/BRANCH/, so two steps up are the project's other pages.
_FORGE_PAGE = r"\.\./\.\./(?:actions|blob|commits?|discussions|issues|pulls?|raw|releases|security|tree|wiki)(?:/|$)"

MISSING_TARGET = Rule(
    "links/missing-target",
    "error",
    what="A relative link or an image leads to no file.",
    why="An agent that follows it finds nothing. A link that the agent may find all the same, or that is in a page"
    " which agents do not load, only warns or is reported only on request. docs/references.md lists those.",
    source="the files that git tracks",
    example=Example(before={"CLAUDE.md": "See [style](style.md).\n"}, after={"style.md": "# Naming\n"}),
)
UNTRACKED_TARGET = Rule(
    "links/untracked-target",
    "error",
    what="A link or an import leads to a file that git does not track.",
    why="It works on this machine and in no clone.",
    source="the files that git tracks",
    observed=("claude/imports", "gemini/imports", "copilot/imports", "qwen/imports"),
    example=Example(
        given={"CLAUDE.md": "See [style](style.md).\n"}, then="echo 'Be brief.' > style.md", fix="git add style.md"
    ),
)
WRONG_CASE = Rule(
    "links/wrong-case",
    "error",
    what="A link or an import differs from its target in letter case.",
    why="It works on macOS and Windows, and fails on Linux.",
    source="the files that git tracks",
    observed=("claude/imports", "gemini/imports", "copilot/imports", "qwen/imports"),
    example=Example(
        given={"style.md": "# Naming\n"},
        before={"CLAUDE.md": "See [style](Style.md).\n"},
        after={"CLAUDE.md": "See [style](style.md).\n"},
    ),
)
IGNORED_TARGET = Rule(
    "links/ignored-target",
    "warning",
    what="A link or an import leads to a git-ignored path.",
    why="A fresh clone lacks it until someone makes it. A link to a folder is reported only on request.",
    source="the files that git tracks",
    observed=("claude/imports", "gemini/imports", "copilot/imports", "qwen/imports"),
    example=Example(
        given={"CLAUDE.md": "See [style](style.md).\n", "style.md": "# Naming\n"},
        before={".gitignore": "style.md\n"},
        after={".gitignore": None},
    ),
)
UNRESOLVED_ROUTE = Rule(
    "links/unresolved-route",
    "warning",
    what="A link that is absolute, or has no extension, leads to no file. Without an extension it is reported"
    " only when the links gate is asked for by name.",
    why="It may be a route of a web site, which an agent cannot follow from the repository.",
    source="the files that git tracks",
    example=Example(
        given={"docs/naming.md": "# Naming\n"},
        before={"CLAUDE.md": "See [style](/docs/style.md).\n"},
        after={"CLAUDE.md": "See [style](docs/naming.md).\n"},
    ),
)
_RULES = {Problem.OTHER_CASE: WRONG_CASE, Problem.IGNORED: IGNORED_TARGET, Problem.UNTRACKED: UNTRACKED_TARGET}


def rule_for(found: Diagnosis, otherwise: Rule) -> Rule:
    return _RULES.get(found.problem, otherwise)


def problem(found: Diagnosis) -> str:
    """What is wrong, with the path that was looked for if the reader cannot see it."""
    if found.problem is Problem.MISSING and found.path != found.reference.written.strip("/"):
        return f"{found.phrase} (there is no {found.path})"
    return found.phrase


def fault(view: View, found: Diagnosis) -> Finding | None:
    reference = found.reference
    target = spelling.without_markdown_escapes(reference.written)
    rule, hint = rule_for(found, MISSING_TARGET), ""
    if not found.by_the_change and _may_be_a_route(found):
        if not _is_meant_as_file(view, found):
            return None
        rule = rule if rule is IGNORED_TARGET else UNRESOLVED_ROUTE
    if is_absent_on_purpose(view, found):
        return None
    if target.startswith("www.") and not found.replacement:
        hint = f"write https://{reference.text}"
    line_number = reference.suffix.partition("#")[0] if reference.suffix.startswith(":") else ""
    finding = found.finding(rule, f"the link to {reference.text} {problem(found)}", hint, subject=target + line_number)
    if found.problem not in (Problem.MISSING, Problem.IGNORED) or not _from_project_root(view, reference):
        return finding._replace(severity="warning") if not view.asked and _may_be_no_loss(view, found) else finding
    in_skill = view.model.skill_of(reference.source) is not None
    if not in_skill and not view.asked and not _is_opened_by_editor(reference.source):
        return None
    folder = "the skill's folder" if in_skill else "this file's folder"
    message = f"the link to {reference.text} resolves only from the project's root, not from {folder}"
    hint = "write the path from this file's folder" if found.problem is Problem.IGNORED else ""
    return found.finding(rule, message, hint, subject=finding.subject)._replace(severity="warning")


def is_absent_on_purpose(view: View, found: Diagnosis) -> bool:
    if view.asked:
        return False
    reference = found.reference
    if found.problem is Problem.OUTSIDE:  # from the root, `../` is no miscount: it means the author's workspace
        return "/" not in reference.source and reference.kind is Kind.LINK
    if found.problem is Problem.IGNORED and (reference.written.endswith("/") or view.repo.ignores(reference.source)):
        return True  # a whole folder is ignored, perhaps with this file in it
    if found.problem is Problem.IGNORED and is_downloaded_or_built(found.path):
        return True
    return found.problem in (Problem.MISSING, Problem.IGNORED) and is_made_by_setup(view.tree, found.path)


def _is_opened_by_editor(source: str) -> bool:
    """VS Code attaches the files that Copilot's instructions link to, and resolves a link from its file."""
    return source.endswith(".github/copilot-instructions.md")


def _may_be_a_route(found: Diagnosis) -> bool:
    """An address that a site, or the forge that shows the file, may serve without a file behind it."""
    written = found.reference.written
    is_named_as_file = paths.suffix(found.path) or written.endswith("/")
    return written.startswith("/") or not is_named_as_file or re.match(_FORGE_PAGE, found.path) is not None


def _is_meant_as_file(view: View, found: Diagnosis) -> bool:
    if found.problem is Problem.OUTSIDE:
        return False
    if found.reference.written.startswith("/"):
        if found.problem in (Problem.MISSING, Problem.IGNORED) and not view.tree.mode(found.path.partition("/")[0]):
            return False
        return bool(paths.suffix(found.path)) or view.asked
    return view.asked or found.problem in (Problem.OTHER_CASE, Problem.UNTRACKED)


def _from_project_root(view: View, reference: Reference) -> bool:
    """An agent works in the project's root, so it finds such a path all the same."""
    in_runtime_folder = not RUNTIME_FOLDERS.isdisjoint(reference.source.split("/"))
    if reference.prefix or (view.model.skill_of(reference.source) is None and not in_runtime_folder):
        return False
    project = variables.project_of(reference.source) or ""
    return view.site.resolver.resolve(reference._replace(bases=(project,))).exists


def _may_be_no_loss(view: View, found: Diagnosis) -> bool:
    """The repository alone does not show that an agent follows the link and finds nothing."""
    source = found.reference.source
    if found.problem is Problem.OUTSIDE:
        # A collection of skills may be a submodule of the project that has the file.
        is_published = view.model.skill_of(source) is not None and variables.project_of(source) is None
        return is_published and not found.replacement and view.is_settled(source)
    if found.problem is not Problem.MISSING:
        return False
    if _from_above(view, found.reference):
        return True
    # The change may have taken a symlink on the way to the target.
    return _is_often_meant(view, found) and view.is_settled(source, *paths.lineage(found.path))


def _is_often_meant(view: View, found: Diagnosis) -> bool:
    source = found.reference.source
    if is_skill_page(view.model, source):
        return True  # such pages are often copied from elsewhere, with links that were never meant to work here
    if found.reference.written.endswith("/") and view.model.skill_of(source) is None:
        return not found.replacement  # git keeps no empty folder
    skills = paths.parent(view.model.skill_of(source) or "")
    if not skills or variables.project_of(source) is None or not paths.within(paths.parent(found.path), skills):
        return False
    sibling = paths.below(found.path, skills).partition("/")[0]
    return not view.tree.mode(paths.join(skills, sibling))  # a skill that each person, or CI, installs beside it


def _from_above(view: View, reference: Reference) -> bool:
    """A skill's or a plugin's file gives a path from a folder that holds it, as an installer or a build may arrange."""
    model, source = view.model, reference.source
    if reference.prefix or reference.written.startswith((".", "/")) or "/" not in reference.written:
        return False
    if (skill := model.skill_of(source)) is not None:
        bases = tuple(paths.ancestors(skill))
    else:
        bases = tuple(it for it in [model.plugin_root(source)] if it is not None)
    return bool(bases) and view.site.resolver.resolve(reference._replace(bases=bases)).exists
