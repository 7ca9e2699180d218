"""What a preset supplies in Python, apart from its steps."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from steergate.documents.document import Library
from steergate.repo.repository import Repository
from steergate.toolkit.view import View

Values = Callable[[str], list[str]]  # the values of a variable, by its name
Variable = Callable[[View, Values], list[str]]
Ask = Callable[[str, str], str]  # from a question and its default answer to the answer


class Scaffold(NamedTuple):
    files: Mapping[str, str] = {}
    next_step: str = ""


class System(NamedTuple):
    variables: Mapping[str, Variable] = {}  # `vars` in the configuration replaces these, as it does any others
    verify: Callable[[Repository], None] | None = None  # raises CannotRun where the system refuses to run
    scaffold: Callable[[Library, Ask], Scaffold] | None = None  # what `init` writes
    questions: Callable[[Library, Ask], Mapping[str, str]] | None = None  # variables that a person may want to set
    # The last lines of the report, from the count of each status and the paths that were fixed.
    closing: Callable[[Mapping[str, int], Collection[str]], list[str]] | None = None
    title: Callable[[Library], str] | None = None  # the first line of the doctor's text report
    headlines: Mapping[str, str] = {}  # by state. With these, the doctor reports on findings instead of on checks
    # The last line of a report with errors, from the names of the checks that ran and found none.
    follow_up: Callable[[Collection[str]], str] | None = None
    explains: bool = False  # the report's data gives each finding's impact and repair
