"""Frontmatter that cannot be read. A file gets one finding for it."""

import re
from collections.abc import Iterator

from steergate.documents.frontmatter import FrontmatterBlock, has_other_fences, is_unclosed, lookalike
from steergate.documents.node import Malformed, spoken, type_name
from steergate.findings.finding import Finding
from steergate.findings.rule import Rule, Severity
from steergate.gates.frontmatter import corrections
from steergate.gates.frontmatter.samples import DOCUMENTED, READING, SOUND, SUBAGENTS, broken_skill
from steergate.gates.frontmatter.subject import Subject, causes
from steergate.loading.causes import Why
from steergate.toolkit.file_faults import TOO_LARGE

MISSING_HEADER = Rule(
    "frontmatter/missing-header",
    "error",
    what="A skill, or a subagent that needs frontmatter, has none.",
    why="Most runtimes drop the file, and the others have no description to choose it by.",
    source=DOCUMENTED,
    observed=READING + SUBAGENTS,
    example=broken_skill("Fill the form.\n"),
)
MISPLACED_HEADER = Rule(
    "frontmatter/misplaced-header",
    "error",
    what="The frontmatter does not open with exactly `---` on line 1.",
    why="Runtimes look only there, so a blank line or a comment above the frontmatter hides it.",
    source=DOCUMENTED,
    observed=READING,
    example=broken_skill(f"<!-- draft -->\n{SOUND}"),
)
UNCLOSED_HEADER = Rule(
    "frontmatter/unclosed-header",
    "error",
    what="The frontmatter has no closing `---`.",
    why="Runtimes then read the file as having no frontmatter.",
    source=DOCUMENTED,
    observed=READING,
    example=broken_skill(SOUND.removesuffix("---\n")),
)
NOT_A_MAPPING = Rule(
    "frontmatter/not-a-mapping",
    "error",
    what="The frontmatter is empty, a list or plain text, and not `key: value` lines.",
    why="No name or description can be read from it.",
    source=DOCUMENTED,
    observed=READING,
    example=broken_skill(SOUND.replace(": ", ":")),
)
INVALID_YAML = Rule(
    "frontmatter/invalid-yaml",
    "error",
    what="The frontmatter is not valid YAML.",
    why="Each runtime repairs different mistakes, so the file loads in some and not in others."
    " In a subagent, command or rule that all of its runtimes repair, it is a warning; for a project's subagent"
    " whose description is as Claude Code generates it, that is given only on request. In such a skill in a runtime's"
    " own folder it is a reminder, unless the gate is asked for by name. `--fix` adds missing quotes.",
    observed=READING,
    example=broken_skill(
        SOUND.replace("Fills forms.", "Use when: a form is due"),
        fixed=SOUND.replace("Fills forms.", '"Use when: a form is due"'),
    ),
)
DUPLICATE_KEY = Rule(
    "frontmatter/duplicate-key",
    "error",
    what="A key appears twice in the frontmatter.",
    why="Most runtimes drop the file, and Claude Code keeps only the last value.",
    observed=READING,
    example=broken_skill(SOUND.replace("description:", "description: Reads forms.\ndescription:")),
)
BOM = Rule(
    "frontmatter/bom",
    "warning",
    what="A file with frontmatter starts with a byte order mark.",
    why="Some runtimes then miss the frontmatter. It is an error where one of those reads the file.",
    observed=READING,
    example=broken_skill(f"\ufeff{SOUND}"),
)


def fault(subject: Subject) -> Finding | None:
    frontmatter = subject.frontmatter
    if frontmatter is None:
        return _absent(subject)
    if subject.readers and not any(reader.rules.dialect.is_yaml for reader in subject.readers):
        return None
    if frontmatter.fault:
        return _invalid(subject, frontmatter, frontmatter.fault)
    if losers := subject.losers(lambda cause: cause.why is Why.INVALID_SYNTAX):
        cause = causes(losers[0])[0]
        hint = "put the value on one line, or indent the lines that continue it"
        return subject.finding(
            INVALID_YAML, cause.line, f"the frontmatter is not valid YAML ({cause.detail})", hint, losers
        )
    if frontmatter.root.value and (losers := subject.losers(lambda cause: cause.why is Why.NO_FRONTMATTER)):
        lines = (1, len(frontmatter.lines) + 2)
        if spaced := [line for line in lines if subject.document.text.split("\n", line)[line - 1][-1:].isspace()]:
            problem, hint = f"line {spaced[0]} has a space after `---`", "remove the space"
            return subject.finding(MISPLACED_HEADER, spaced[0], problem, hint, losers)
    if frontmatter.root.value is None and _needs_frontmatter(subject):
        return _finding(subject, NOT_A_MAPPING, 1, "the frontmatter is empty", "add `name:` and `description:`")
    if not isinstance(frontmatter.root.value, dict | None):
        problem = f"the frontmatter is {spoken(type_name(frontmatter.root.value))}, not `key: value` lines"
        return _finding(subject, NOT_A_MAPPING, 1, problem, "start each line with its key, a colon and a space")
    return None


def _least_severity(subject: Subject) -> Severity:
    """A skill is meant to be portable, and a file under `paths` is the user's own rule."""
    return "error" if subject.is_written_as_skill or not subject.readers else "warning"


def _finding(subject: Subject, rule: Rule, line: int | None, problem: str, hint: str) -> Finding:
    return subject.finding(rule, line, problem, hint, subject.losers(), at_least=_least_severity(subject))


def _needs_frontmatter(subject: Subject) -> bool:
    return subject.is_skill or any(reader.rules.absent != "nothing" for reader in subject.readers)


def _invalid(subject: Subject, frontmatter: FrontmatterBlock, fault: Malformed) -> Finding:
    if fault.kind == "limit":
        return TOO_LARGE.at(
            subject.document.path, fault.line, f"not checked: {fault.reason}", "simplify the frontmatter"
        )
    if fault.kind == "duplicate":
        return _finding(subject, DUPLICATE_KEY, fault.line, fault.reason, "keep one of the two")
    if _runs_into_body(frontmatter, fault):
        return _unclosed(subject)
    hint, fix = corrections.correct(subject.document, frontmatter, fault)
    problem = f"the frontmatter is not valid YAML ({fault.reason})"
    if subject.is_repaired:
        problem += ", and loads only because the runtime repairs it"
        problem += subject.loss_elsewhere(lambda cause: cause.why is Why.INVALID_SYNTAX)
    return _finding(subject, INVALID_YAML, fault.line, problem, hint)._replace(fix=fix)


def _runs_into_body(frontmatter: FrontmatterBlock, fault: Malformed) -> bool:
    """A heading after a blank line, above the fault, shows that the closing `---` is a horizontal rule in the body."""
    above = "\n".join(frontmatter.lines[: (fault.line or 2) - 1])
    return re.search(r"\n\n#+ .*\n+(?![\w-]+:(?:\s|$))[^\s#]", above) is not None


def _unclosed(subject: Subject) -> Finding:
    problem = "the frontmatter has no closing `---`"
    return _finding(subject, UNCLOSED_HEADER, 1, problem, "add a line `---` after the last key")


def _absent(subject: Subject) -> Finding | None:
    data, is_needed = subject.document.data, _needs_frontmatter(subject)
    if is_unclosed(data):
        return _unclosed(subject)
    keys = tuple(key for reader in subject.readers if reader.format for key in reader.format.keys)
    keys = keys or ("name", "description")
    line, opens_file = lookalike(data, keys) or (None, False)
    if line == 1 or (not is_needed and has_other_fences(data, keys)):
        hint = "open and close the frontmatter with three hyphens, unindented"
        return _finding(subject, MISPLACED_HEADER, 1, "line 1 is not exactly `---`", hint)
    if line and (is_needed or opens_file):
        problem = f"the frontmatter starts on line {line}, not on line 1"
        return _finding(subject, MISPLACED_HEADER, 1, problem, "move the lines above the frontmatter to below it")
    if is_needed:
        hint = "start the file with `---`, `name: ...`, `description: ...` and `---`, each on its own line"
        return _finding(subject, MISSING_HEADER, 1, "the file has no frontmatter", hint)
    return None


def byte_order_mark(subject: Subject) -> Iterator[Finding]:
    if subject.document.has_bom:
        losers = subject.losers(lambda cause: cause.why is Why.BOM)
        if losers or subject.is_skill:
            problem = "the file starts with a byte order mark (BOM), which hides the frontmatter from some parsers"
            yield subject.finding(BOM, 1, problem, "save the file as UTF-8 without a BOM", losers)
