"""Fields in frontmatter, JSON or a table are as configured."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, NamedTuple

from steergate.findings.finding import Finding
from steergate.gates.records import breadcrumbs, claims, fields, stamps
from steergate.gates.records.claims import Claims
from steergate.gates.records.fields import Field, Schema
from steergate.gates.records.stamps import Stamps
from steergate.toolkit.settings import Needs, Patterns, Texts, Values
from steergate.toolkit.view import View

_ANY_RULE = Needs("from", "require", "require-any", "fields", "stamp", "claims", "breadcrumbs")
_FIELD_RULE = Needs("require", "require-any", "fields")


class Settings(NamedTuple):
    paths: Annotated[Patterns, "The records.", _ANY_RULE]
    from_: Annotated[Literal["frontmatter", "yaml", "json", "table"] | None, "Where a record keeps its fields."] = None
    where: Annotated[Mapping[str, Values], "Only files whose fields have these values are records.", _FIELD_RULE] = {}
    require: Annotated[Texts, "Fields that must be there."] = ()
    require_any: Annotated[list[list[str]], "Lists of fields, of which one must be complete."] = []
    fields: Annotated[Mapping[str, Field], "A mapping from a field to its rules."] = {}
    stamp: Annotated[Stamps | None, "Each record must carry its template's version stamp."] = None
    claims: Annotated[Claims | None, "Prose must not describe a template as it once was."] = None
    breadcrumbs: Annotated[bool, "Each `git show ID:PATH` in a code span must resolve."] = False


def check(view: View, settings: Settings) -> Iterator[Finding]:
    documents = list(view.documents(view.files(settings.paths)))
    if settings.from_ or settings.require or settings.require_any or settings.fields:
        schema = Schema(settings.from_, settings.where, settings.require, settings.require_any, settings.fields)
        for document in documents:
            yield from fields.check(document, schema)
    if settings.stamp:
        yield from stamps.check(view, documents, settings.stamp)
    if settings.breadcrumbs:
        yield from breadcrumbs.check(view, documents)
    if settings.claims:
        yield from claims.check(view, documents, settings.claims)
