"""Subagents, commands and rules: the skills and files that they name, and those that are written as data."""

import re
from collections.abc import Iterator
from functools import cache

from steergate.findings.finding import Finding
from steergate.findings.fix import Fix
from steergate.findings.rule import Example, Rule
from steergate.findings.span import Position
from steergate.gates.manifests.faults import Seen
from steergate.gates.manifests.samples import SKILL
from steergate.loading import components
from steergate.loading.causes import Cause, State, Why
from steergate.loading.inventory import Part, place_name
from steergate.loading.wiring.faults import Fault, Flaw, at_line
from steergate.references.reference import Kind, Reference
from steergate.repo import paths
from steergate.repo.globs import Glob, Globs, expanded
from steergate.runtimes import RUNTIMES, who
from steergate.runtimes.spec.wiring import Cost
from steergate.toolkit.view import View

UNKNOWN_SKILL = Rule(
    "manifests/unknown-skill",
    "warning",
    what="A subagent preloads a skill that the repository does not have.",
    why="Claude Code starts the subagent without it, unless the user has a skill of that name.",
    observed=("claude/subagents",),
    example=Example(
        before={".claude/agents/clerk.md": "---\nname: clerk\ndescription: Files papers.\nskills: [pdf]\n---\n"},
        after={".claude/skills/pdf/SKILL.md": SKILL},
    ),
)
UNMATCHED_PATTERN = Rule(
    "manifests/unmatched-pattern",
    "warning",
    what="A rule's path pattern matches no file in the repository.",
    why="The rule is never attached for that pattern, often because a folder was renamed. It is reported when a"
    " change takes the files away, or when the way in which the pattern is written keeps the rule from ever applying."
    " Otherwise it is reported only on request.",
    source="cursor.com/docs/rules; kiro.dev/docs/steering",
    observed=("claude/rules", "copilot/rules"),
    example=Example(
        given={"src/app.ts": "export {}\n"},
        before={".claude/rules/style.md": "---\npaths: ./src/*.ts\n---\n"},
        after={".claude/rules/style.md": "---\npaths: src/*.ts\n---\n"},
    ),
)


def check(view: View) -> Iterator[Finding]:
    skill_names = cache(lambda: _skill_names(view))
    for part in view.model.parts:
        format_, path = part.folder.format, part.real.path
        key = format_.skills_key or ("" if part.folder.plugin else format_.activation.patterns_key)
        if not key or format_.borrowed or not view.concerns([path]) or view.is_excluded(path):
            continue
        document = view.library.get(path)
        if document and f"\n{key}:".encode() in document.data[: document.body_start]:
            view.checked.add(path)
            yield from (_preloaded(view, part, skill_names()) if format_.skills_key else _unmatched(view, part))


def _skill_names(view: View) -> set[str]:
    model = view.model
    named = {document.field("name").text for document in map(view.library.get, model.skills) if document}
    seen_as = (place.path for placed in model.placed_skills.values() for place in placed)
    commands = (part.path for part in model.parts if part.folder.format.kind == "command")
    # A skill that is written as one file has a finding of its own.
    loose = (name for it in model.distinct_skill_folders for name in view.tree.names(it.path) if name.endswith(".md"))
    return named | set(map(place_name, (*model.skills, *seen_as, *commands, *loose)))


def _preloaded(view: View, part: Part, known: set[str]) -> Iterator[Finding]:
    runtimes, resolver = [part.folder.runtime or ""], view.site.resolver
    for item in view.model.judge_part(part).fields[part.folder.format.skills_key].strings():
        for name in filter(None, (word.strip(" \"'") for word in item.text.split(","))):
            if ":" in name or known.issuperset(name.split()):  # PLUGIN:SKILL comes from elsewhere
                continue
            near = resolver.names(("preloadable",), known).nearest(name)
            starts = who(runtimes, "starts", "start")
            yield UNKNOWN_SKILL.at(
                part.real.path,
                item.line,
                f"no skill here is named `{name}`, so {starts} the subagent without it unless the user has one",
                f"did you mean `{near}`?" if near else "add the skill, or remove the name",
                runtimes=runtimes,
                related=(path for path in sorted(resolver.moves.gone) if paths.name(path) == name),
                subject=name,
            )


def _unmatched(view: View, part: Part) -> Iterator[Finding]:
    patterns, project = view.model.patterns, part.folder.project
    runtimes, never_loads = [part.folder.runtime or ""], patterns.never_loads(part)
    effect = "never attaches this rule" if never_loads else "attaches this rule to fewer files than it says"
    for pattern, line in patterns.dead(part):
        base = Glob.parse(re.sub(r"\{.*", "*", pattern)).base
        # Beside a live pattern, `**/*.tsx` only provides for the future.
        if not never_loads and (not base or view.tree.mode(paths.join(project, base))):
            continue
        globs = Globs(expanded(pattern))
        gone = [path for path in sorted(view.repo.change.removed) if globs.covers(paths.relative(path, project))]
        hint, fix = _pattern_remedy(view, part, pattern, line, base)
        # A pattern that is well written is most often for code that is planned, or in other projects.
        if view.asked or gone or (never_loads and hint):
            message = f"the pattern {pattern} matches no file, so {who(runtimes, effect, effect)}"
            hint = hint or "correct or remove the pattern"
            yield UNMATCHED_PATTERN.at(
                part.real.path, line, message, hint, runtimes=runtimes, related=gone[:5], subject=pattern, fix=fix
            )


def _pattern_remedy(view: View, part: Part, pattern: str, line: int, base: str) -> tuple[str, Fix | None]:
    activation, document = part.folder.format.activation, view.library.get(part.real.path)
    if pattern.startswith("./") and not activation.dot_slash:
        return f"write {pattern[2:]}, without the ./", None
    if not activation.splits_commas and "," in re.sub(r"\{[^{}]*\}", "", pattern):
        return "write the patterns as a YAML list", None
    if pattern.startswith("["):
        return "put each pattern of the list in quotes", None
    if base and document and view.site.resolver.new_name(paths.join(part.folder.project, base)):
        start = document.text.find(base, document.index(Position(line, 1)))
        span = document.text_span(start, start + len(base)) if start >= 0 else None
        found = view.site.resolver.diagnose(
            Reference(Kind.MANIFEST_PATH, document.path, base, (part.folder.project,), span)
        )
        return f"{base} was renamed to {found.meant}", found.fix
    return "", None


def data_faults(view: View) -> Iterator[Seen]:
    """In subagents and commands that are TOML, and in the file beside a skill that holds one runtime's options."""
    for part in view.model.parts:
        runtime, format_, path = part.folder.runtime, part.folder.format, part.real.path
        if runtime and part.path.endswith(".toml") and view.wants(path) and (document := view.read(path)):
            judgement = view.model.judge_part(part)
            cause = judgement.status.cause
            is_empty = not document.data.strip()  # so nothing is lost
            if cause and judgement.status.state is State.DROPPED and not cause.path and not is_empty:
                yield Seen(runtime, format_.evidence, path, _as_fault(cause, "TOML", Cost.ENTRY, format_.kind))
    for runtime in view.model.runtimes:
        rules = RUNTIMES[runtime].skills
        if rules is None or rules.sidecar is None:
            continue
        for skill in view.model.skills:
            path = paths.join(paths.parent(skill), rules.sidecar.path)
            if view.tree.mode(path) and view.wants(path):
                _, cause = components.read_sidecar(view.read(path), rules.sidecar)
                if cause:
                    yield Seen(runtime, rules.evidence, path, _as_fault(cause, "YAML", Cost.FILE, "skill"))


def _as_fault(cause: Cause, language: str, cost: Cost, noun: str) -> Fault:
    node = at_line(cause.line)
    if cause.why is Why.BOM:
        return Fault(
            Flaw.SYNTAX, node, "the file starts with a byte order mark (BOM)", "save the file without a BOM", cost, noun
        )
    if cause.why is Why.INVALID_SYNTAX:
        problem = f"the file is not valid {language} ({cause.detail})"
        return Fault(Flaw.SYNTAX, node, problem, "correct this line, or the end of the one before", cost, noun)
    if cause.why is Why.MISSING_FIELD:
        return Fault(
            Flaw.MISSING_KEY, node, f"`{cause.key}` is missing or empty", f"add `{cause.key}`", cost, noun, cause.key
        )
    flaw = {"missing": Flaw.MISSING_KEY, "type": Flaw.WRONG_TYPE}.get(cause.mismatch, Flaw.INVALID_VALUE)
    return Fault(flaw, node, cause.detail, cause.remedy, cost, noun, cause.key)
