"""`steergate check`, and each gate's own command."""

import sys
from collections.abc import Sequence

from steergate.cli.progress import progress_bar
from steergate.cli.reporting import Reporting
from steergate.engine.request import Request
from steergate.engine.run import run
from steergate.repo.errors import CannotRun

_HOOK_FLAGS = ("--quiet", "--changed")


def parse(arguments: Sequence[str], gate: str | None) -> tuple[Request, Reporting]:
    """The usual calls have no option, or only the hook's. They are spared the time that argparse takes to start."""
    is_hook = tuple(arguments[: len(_HOOK_FLAGS)]) == _HOOK_FLAGS
    rest = tuple(arguments[len(_HOOK_FLAGS) :] if is_hook else arguments)
    if any(word.startswith("-") for word in rest):
        from steergate.cli import check_options

        return check_options.parse(arguments, gate)
    return Request(paths=rest, changed=is_hook, select=(gate,) if gate else ()), Reporting(quiet=is_hook)


def main(arguments: Sequence[str], gate: str | None = None) -> int:
    request, reporting = parse(arguments, gate)
    with progress_bar(sys.stderr) as progress:
        result = run(request._replace(progress=progress))
    sys.stdout.write(reporting.render(result))
    if result.failure:
        raise CannotRun(result.failure)
    return int(result.fails(strict=reporting.strict))
