"""With no configuration: two skills of one name, and an instruction file's table of skills."""

import re
from collections.abc import Iterator

from steergate.findings.finding import Finding
from steergate.gates.registry import names
from steergate.toolkit.view import View

_SKILL_HEADER = rb"(?im)^[ \t]*\|?[ \t*]*skill[ \t*]*\|"


def check(view: View) -> Iterator[Finding]:
    skills = [path for path in view.model.skills if not view.is_excluded(path)]
    yield from names.check(view)
    if not view.concerns((*skills, *view.model.instructions)):
        return
    documents = (view.read(path) for path in view.model.instructions if not view.is_excluded(path))
    with_tables = [it for it in documents if it and b"|" in it.data and re.search(_SKILL_HEADER, it.data)]
    if with_tables:
        from steergate.gates.registry.table import Catalog, Table

        catalog = Catalog(view, skills)
        for document in with_tables:
            yield from Table(view, document, catalog).check()
