"""Symlinks between runtimes' folders resolve on every machine."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from steergate.findings.finding import Finding
from steergate.findings.rule import CONFIGURED, Example, Rule, Symlink
from steergate.gates.bridge import as_text, broken, copies, left_out
from steergate.gates.bridge.places import is_bridge
from steergate.loading import audience, components, placement
from steergate.loading.causes import Why
from steergate.repo import paths
from steergate.repo.globs import Globs
from steergate.runtimes import who
from steergate.runtimes.spec.conventions import SKILL_FILE
from steergate.toolkit.settings import Needs, Path, Patterns
from steergate.toolkit.view import View

LINKED_SKILL_FILE = Rule(
    "bridge/linked-skill-file",
    "error",
    what="A SKILL.md where Codex looks is itself a symlink.",
    why="Codex follows a linked folder, but not a linked SKILL.md.",
    observed=("codex/shared-skills",),
    example=Example(
        given={"skills/pdf/SKILL.md": "---\nname: pdf\ndescription: Fills forms.\n---\n"},
        before={".agents/skills/pdf/SKILL.md": Symlink("../../../skills/pdf/SKILL.md")},
        fix="rm -r .agents/skills/pdf && ln -s ../../skills/pdf .agents/skills/pdf",
    ),
)
NOT_A_LINK = Rule(
    "bridge/not-a-link",
    "error",
    what="An entry that must be a symlink into the `links-into` folder is something else.",
    why="A real file there becomes a second copy that only one runtime reads.",
    source=CONFIGURED,
    example=Example(
        given={".steergate.yaml": "bridge: {paths: [.claude/rules/*], links-into: .agents}\n"},
        before={".claude/rules/tests.md": "Run the tests.\n"},
        after={
            ".agents/rules/tests.md": "Run the tests.\n",
            ".claude/rules/tests.md": Symlink("../../.agents/rules/tests.md"),
        },
    ),
)


class Settings(NamedTuple):
    paths: Annotated[Patterns | None, "More symlinks to check. In a named check, the only ones."] = None
    links_into: Annotated[Path | None, "Each of `paths` must be a symlink into this folder.", Needs("paths")] = None


def check(view: View, settings: Settings) -> Iterator[Finding]:
    chosen = set(view.select(settings.paths or ()))
    checks_usual = view.builtin or settings.paths is None
    links = (link for link in sorted(view.tree.links) if link in chosen or (checks_usual and is_bridge(view, link)))
    bridges = {link: view.repo.seen_from(link).resolve(link) for link in links}
    view.checked.update(bridges)
    yield from broken.check(view, bridges)
    for link, real in bridges.items():
        if real.exists:
            yield from as_text.checked_out(view, link)
    if settings.links_into is not None:
        yield from _must_be_links(view, Globs(settings.paths or ()), settings.links_into.strip("/"), chosen)
    if view.builtin:
        yield from as_text.committed(view)
        yield from _linked_skill_files(view)
        yield from left_out.check(view)
        yield from copies.check(view)
    if view.builtin and len(view.model.listed or ()) > 1:
        from steergate.gates.bridge import sharing

        yield from sharing.check(view)


def _linked_skill_files(view: View) -> Iterator[Finding]:
    for real, placed in view.model.placed_skills.items():
        for place in (place for place in placed if place.real.links):
            lost: dict[str, str] = {}  # by runtime, the symlink
            finders = audience.finders(view.model, placed)
            for runtime in place.folder.runtimes:
                cause = placement.skill_obstacle(view.tree, components.skill_rules(runtime), place)
                counts = runtime not in finders and audience.counts(view.model, runtime, place.folder)
                if cause and cause.why is Why.LINKED_FILE and counts:
                    lost[runtime] = cause.path
            for link in {link for link in lost.values() if not view.is_excluded(link)}:
                message = f"{who(lost, 'skips', 'skip')} this skill, because its {SKILL_FILE} is a symlink"
                folder = paths.parent(link)
                hint = (
                    f"link the folder instead: {folder} to {paths.relative(paths.parent(real), paths.parent(folder))}"
                )
                yield LINKED_SKILL_FILE.at(link, None, message, hint, runtimes=lost, related=[real, *place.real.links])


def _must_be_links(view: View, globs: Globs, into: str, chosen: set[str]) -> Iterator[Finding]:
    entries = set()
    for path in chosen - view.repo.untracked.keys():
        entries.add(next(step for step in paths.lineage(path)[1:] if globs.covers(step, folder=step != path)))
    for entry in sorted(entries):
        real = view.tree.resolve(entry)
        view.checked.add(entry)
        if real.exists and not (real.links and paths.within(real.path, into)) and paths.name(entry) != ".gitkeep":
            problem = f"this links to {real.path}" if real.links else f"this is a real {real.kind}"
            message = f"{problem}, but it must be a symlink" + (f" into {into}/" if into else "")
            yield NOT_A_LINK.at(entry, None, message, f"move the {real.kind} into {into or '.agents'}/, and link to it")
