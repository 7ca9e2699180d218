"""How a check reports its result."""

import sys
from typing import NamedTuple

from steergate import __version__
from steergate.engine.result import Result
from steergate.report import text


class Reporting(NamedTuple):
    format: str = "text"
    quiet: bool = False
    verbose: bool = False
    strict: bool = False

    def render(self, result: Result) -> str:
        if self.format == "json":
            from steergate.report import json_report

            return json_report.render(result)
        if self.format == "sarif":
            from steergate.report import sarif

            return sarif.render(result, __version__)
        if self.format == "github":
            from steergate.report import github

            return github.render(result, quiet=self.quiet)
        return text.render(result, quiet=self.quiet, verbose=self.verbose, colour=text.wants_colour(sys.stdout))
