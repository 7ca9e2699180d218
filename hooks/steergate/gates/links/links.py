"""Checks the Markdown links of one document."""

import re
from collections.abc import Iterator

from steergate.documents.candidates import link_candidates, rendered_links
from steergate.documents.document import Document
from steergate.findings.finding import Finding
from steergate.findings.fix import Edit
from steergate.gates.links import anchors, targets
from steergate.gates.links.shown import is_in_sample, is_only_shown
from steergate.references import links
from steergate.references.diagnosis import Diagnosis
from steergate.references.reference import Reference
from steergate.references.samples import is_background, is_build_source, is_sample, is_shipped, is_unreached
from steergate.repo import paths
from steergate.runtimes.spec.conventions import SKILL_FILE
from steergate.toolkit.view import View

_LONGEST_LABEL = 400
_ASIDE = (is_background, is_unreached, is_build_source, is_shipped)


def check(view: View, document: Document) -> Iterator[Finding]:
    model, path = view.model, document.path
    is_aside = not view.asked and any(test(model, path) for test in _ASIDE)
    in_sample = is_aside or is_sample(model, path)
    if in_sample and not view.site.resolver.moves.gone:
        return
    for reference in unsound(view, document):
        if finding := _fault(view, document, reference, in_sample):
            yield finding


def unsound(view: View, document: Document) -> Iterator[Reference]:
    """The links that lack their target or their anchor. Most documents have none, and are never parsed."""
    if _are_sound(view, document, link_candidates(document.data)):
        return
    # Most that seem to lack something are examples in code.
    if not document.is_parsed and _are_sound(view, document, rendered_links(document.data[document.body_start :])):
        return
    for reference in links.extract(view.model, document):
        if not _is_sound(view, reference):
            yield reference


def _are_sound(view: View, document: Document, written: set[str] | None) -> bool:
    references = (links.from_target(view.model, document.path, target) for target in written or ())
    return written is not None and all(reference is None or _is_sound(view, reference) for reference in references)


def _is_sound(view: View, reference: Reference) -> bool:
    real = view.site.resolver.resolve(reference)
    if real.exists:
        return anchors.page_without_anchor(view, reference, real) is None
    return links.is_placeholder(view.model, view.site.resolver, reference)


def _fault(view: View, document: Document, reference: Reference, in_sample: bool) -> Finding | None:
    resolver = view.site.resolver
    real = resolver.resolve(reference)
    if page := anchors.page_without_anchor(view, reference, real):
        is_shown = in_sample or (not view.asked and is_in_sample(document, reference))
        return None if is_shown else anchors.fault(view, reference, real, page)
    found = resolver.diagnose(reference, guess=not in_sample)
    if (in_sample or is_only_shown(view, document, reference)) and not found.by_the_change:
        return None
    return finding_for(view, document, found)


def finding_for(view: View, document: Document, found: Diagnosis) -> Finding | None:
    finding = targets.fault(view, found)
    return with_label_edit(finding, document, found) if finding else None


def with_label_edit(finding: Finding, document: Document, found: Diagnosis) -> Finding:
    if finding.fix and (label := _label_edit(document, found)):
        return finding._replace(fix=finding.fix._replace(edits=(label, *finding.edits)))
    return finding


def _label_edit(document: Document, found: Diagnosis) -> Edit | None:
    """A label that only repeats the path, or the skill's name, would go stale with it."""
    reference = found.reference
    if reference.span is None or found.meant is None:
        return None
    end = document.index(reference.span.start)
    label = re.compile(r"\[`?([^\[\]`\n]+)`?\]\(<?(?:\w+:)?\Z").search(document.text, max(end - _LONGEST_LABEL, 0), end)
    if label is None:
        return None
    new_labels = {**_endings(found.path, found.meant), reference.text: found.replacement, found.path: found.meant}
    new_labels[paths.name(found.path)] = paths.name(found.meant)
    new = new_labels.get(label[1]) if re.search("[./]", label[1]) else None
    if paths.name(found.meant) == SKILL_FILE and label[1] == paths.name(paths.parent(found.path)):
        new = paths.name(paths.parent(found.meant))
    return Edit(document.text_span(*label.span(1)), label[1], new) if new and new != label[1] else None


def _endings(old: str, new: str) -> dict[str, str]:
    """Each shortened form of the old path, with as many steps of the new one."""
    old_steps, new_steps = old.split("/"), new.split("/")
    lengths = range(2, min(len(old_steps), len(new_steps)))
    return {"/".join(old_steps[-length:]): "/".join(new_steps[-length:]) for length in lengths}
