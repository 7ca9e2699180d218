"""What a runtime makes of one skill, subagent, command or rule, whatever its start folder."""

import re

from steergate.documents import flat_yaml, shape
from steergate.documents.document import Document, Library
from steergate.documents.node import ABSENT, Malformed, Node
from steergate.loading import frontmatter, placement
from steergate.loading.causes import LOADS, Cause, State, Status, Why
from steergate.loading.frontmatter import Judgement
from steergate.loading.inventory import Part, PlacedSkill, place_name
from steergate.repo import paths
from steergate.repo.globs import Globs
from steergate.runtimes import RUNTIMES
from steergate.runtimes.spec.components import Activation, Conversion, Sidecar, Skills

_NOT_TEXT = Judgement(Status(State.UNKNOWN, Cause(Why.NOT_TEXT)))
_MANUAL = Status(State.MANUAL, Cause(Why.MANUAL_ONLY))


def skill_rules(runtime: str) -> Skills:
    """For a runtime that is known to read skills."""
    rules = RUNTIMES[runtime].skills
    assert rules is not None
    return rules


def _dropped(cause: Cause) -> Judgement:
    return Judgement(Status(State.DROPPED, cause))


def judge_skill_text(runtime: str, document: Document, *, in_plugin: bool = False) -> Judgement:
    """What the runtime makes of a skill once it has found it."""
    rules = skill_rules(runtime)
    if rules.file_bytes and len(document.data) > rules.file_bytes:
        return _dropped(Cause(Why.TOO_LARGE, detail=f"{rules.file_bytes:,}"))
    judgement = frontmatter.judge(document, rules.in_plugin if in_plugin and rules.in_plugin else rules.frontmatter)
    if judgement.status.state is State.PARTIAL and not rules.lists_descriptions:
        judgement = judgement._replace(status=LOADS)
    if (
        not judgement.status.is_available
        or judgement.status.state is State.MANUAL
        or not isinstance(judgement.fields.value, dict)
    ):
        return judgement
    fields = judgement.fields
    if rules.manual_key in fields.value and frontmatter.is_true(fields[rules.manual_key], rules.frontmatter.dialect):
        return judgement._replace(status=_MANUAL)
    may_have_patterns = not in_plugin and rules.patterns_key in fields.value
    if may_have_patterns and written_patterns(Activation(rules.patterns_key, match_all=("**",)), fields):
        return judgement._replace(status=Status(State.UNSEEN, Cause(Why.CONDITIONAL)))
    return judgement


def judge_skill(library: Library, runtime: str, skill: PlacedSkill) -> Judgement:
    rules = skill_rules(runtime)
    if obstacle := placement.skill_obstacle(library.repository.tree, rules, skill):
        return _dropped(obstacle)
    if ignore_file := _ignoring(library, rules, skill):
        return Judgement(Status(State.UNSEEN, Cause(Why.TURNED_OFF, ignore_file)))
    document = library.get(skill.real.path)
    if document is None:
        return _NOT_TEXT
    judgement = judge_skill_text(runtime, document, in_plugin=skill.folder.plugin is not None)
    folder = paths.name(paths.parent(skill.path))
    if rules.naming.odd and not judgement.fields["name"].present and re.search(rules.naming.odd, folder):
        return judgement._replace(
            status=Status(State.UNKNOWN, Cause(Why.NOT_MODELLED, detail="a folder name like this"))
        )
    if rules.sidecar and judgement.status.is_available:
        path = paths.join(paths.parent(skill.real.path), rules.sidecar.path)
        policy, _ = read_sidecar(library.get(path), rules.sidecar)
        products = [product.text.lower() for product in policy.at(rules.sidecar.products_key).strings()]
        if products and runtime not in products:
            return judgement._replace(status=Status(State.UNSEEN, Cause(Why.TURNED_OFF, path)))
        if policy.at(rules.sidecar.implicit_key).value is False:
            return judgement._replace(status=_MANUAL)
    return judgement


def _ignoring(library: Library, rules: Skills, skill: PlacedSkill) -> str | None:
    for path in (paths.join(skill.folder.path, name) for name in rules.ignore_files):
        document = library.get(path)
        if document and Globs.from_gitignore(document.data).covers(paths.relative(skill.path, skill.folder.path)):
            return path
    return None


def _parsed_yaml(document: Document) -> Node:
    *lines, unfinished = document.lines
    if not unfinished and (flat := flat_yaml.parse(lines, first_line=1)):
        return flat
    from steergate.documents.yaml_text import parse

    return parse(document.text)


def read_sidecar(document: Document | None, rules: Sidecar) -> tuple[Node, Cause | None]:
    """Its contents, or the fault that voids it."""
    if document is None:
        return ABSENT, None
    try:
        root = _parsed_yaml(document)
    except Malformed as fault:
        return ABSENT, Cause(Why.INVALID_SYNTAX, line=fault.line, detail=fault.reason)
    for mismatch in shape.mismatches(root, rules.types):
        return ABSENT, frontmatter.invalid_field(mismatch)
    return root, None


def judge_part(library: Library, part: Part) -> Judgement:
    if obstacle := placement.part_obstacle(library.repository.tree, part):
        return _dropped(obstacle)
    document = library.get(part.real.path)
    if document is None:
        return _NOT_TEXT
    format_ = part.folder.format
    judgement = frontmatter.judge(document, format_.frontmatter, format_.keys)
    if format_.naming.reserved and not part.folder.plugin and place_name(part.path) in format_.naming.reserved:
        return judgement._replace(status=Status(State.UNSEEN, Cause(Why.RESERVED_NAME, detail=place_name(part.path))))
    return _converted(document, judgement, format_.conversion) if format_.conversion else judgement


def _converted(document: Document, judgement: Judgement, rules: Conversion) -> Judgement:
    description, body = judgement.fields["description"].text, document.data[document.body_start :].strip()
    size = len(description.encode()) + len(body)
    if not judgement.status.is_available:
        obstacle = "has no description in valid frontmatter"
    elif re.search(rules.unsupported, body.decode()):
        obstacle = "has arguments, a shell command or an @ reference"
    elif size >= rules.never_bytes:
        obstacle = "is this long"
    elif size > rules.always_bytes:
        return Judgement(Status(State.UNKNOWN, Cause(Why.NOT_MODELLED, detail="the exact limit on its size")))
    else:
        return judgement
    return Judgement(Status(State.UNSEEN, Cause(Why.NOT_CONVERTED, detail=obstacle)))


def skill_name(runtime: str, skill: PlacedSkill, judgement: Judgement) -> str:
    key = skill_rules(runtime).naming.key
    return judgement.fields[key].text.strip() or paths.name(paths.parent(skill.path))


def part_name(part: Part, judgement: Judgement) -> str:
    format_ = part.folder.format
    suffix = next(filter(part.path.endswith, format_.other_suffixes), format_.suffix)
    by_place = (part.path[len(part.folder.path) + 1 :] or paths.name(part.path)).removesuffix(suffix)
    return judgement.fields[format_.naming.key].text.strip() or by_place


def written_patterns(activation: Activation, fields: Node) -> list[tuple[str, int]]:
    """Each with its line. A string may hold several, with commas outside braces."""
    node = fields[activation.patterns_key]
    if not node.present:
        node = fields[activation.other_key]
    if not node.present or len(node.elements()) > len(node.strings()):
        return []
    found = []
    for item in node.strings():
        pieces = (
            re.findall(r"(?:\{(?:[^{}]|\{[^{}]*\})*+\}|[^,])+", item.text) if activation.splits_commas else [item.text]
        )
        found += [(piece.strip(), item.line) for piece in pieces if piece.strip()]
    return [] if all(pattern in activation.match_all for pattern, _ in found) else found


def always_loads(activation: Activation, judgement: Judgement) -> bool:
    """Whether a rule is in every session, and not only for matching files or on request."""
    fields = judgement.fields
    if any(re.search(pattern, str(fields[key].value)) for key, pattern in activation.off_when):
        return False
    if any(fields[key].value == value for key, value in activation.always_when):
        return True
    is_conditional = written_patterns(activation, fields) or any(fields[key].value for key, _ in activation.always_when)
    return activation.always_by_default and not is_conditional
