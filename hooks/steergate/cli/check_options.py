"""The options of `steergate check`, and of each gate's own command."""

from collections.abc import Sequence
from typing import Any

from steergate.cli.arguments import Parser, names, positive
from steergate.cli.reporting import Reporting
from steergate.engine.request import Request
from steergate.gates import GATES

_MANY: dict[str, Any] = {"action": "append"}
# A gate's main settings as flags: gate, setting, flag, and how argparse takes it.
_SETTINGS: tuple[tuple[str, str, str, dict[str, Any]], ...] = (
    (
        "budget",
        "max-lines",
        "--max-lines",
        {"type": positive, "metavar": "N", "help": "limit on an instruction file's lines"},
    ),
    (
        "budget",
        "max-bytes",
        "--max-bytes",
        {"type": positive, "metavar": "N", "help": "limit on its bytes, including imports"},
    ),
    ("links", "paths", "--link-paths", {**_MANY, "metavar": "GLOB", "help": "check links in these files too"}),
    ("wikilinks", "roots", "--root", {**_MANY, "metavar": "DIR", "help": "a vault whose wiki-links are checked"}),
    (
        "triggers",
        "substrings",
        "--substrings",
        {"action": "store_const", "const": True, "help": "also report a phrase inside another"},
    ),
    ("layout", "require", "--require", {**_MANY, "metavar": "PATH", "help": "a path that must exist"}),
    ("layout", "forbid", "--forbid", {**_MANY, "metavar": "GLOB", "help": "paths that must not exist"}),
)
_EXAMPLES = """\
  {0:<{1}}  the whole repository
  {2:<{1}}  the findings that involve one file
  {3:<{1}}  in a plain git hook
  {4:<{1}}  in CI
"""
_SHARING = """

To give several runtimes the same instructions and skills, list them in
.steergate.yaml, as in `runtimes: [claude, codex, gemini, cursor]`, and run
this command with --fix. It creates the symlinks."""


def _parser(gate: str | None) -> Parser:
    prog = f"steergate-{gate}" if gate else "steergate check"
    calls = (f"{prog} AGENTS.md", f"{prog} --staged", f"{prog} --since origin/main")
    description = f"Check that {GATES[gate]}." if gate else "Run every gate that is on."
    if gate == "bridge":
        description += _SHARING
    parser = Parser(prog, description, _EXAMPLES.format(prog, len(calls[-1]), *calls), f"{prog} [OPTION...] [PATH...]")
    parser.flag("--changed", "for pre-commit: the given paths, and what the change breaks elsewhere")
    parser.flag("--staged", "the staged change, with contents from the index")
    parser.add_argument("--since", metavar="REV", help="the change since the merge base with REV")
    parser.flag("--new-only", "leave out what HEAD, or the merge base, already has")
    parser.add_baseline()
    parser.add_fixing()
    parser.flag("--unsafe-fixes", "with --fix: also apply a guess that has one candidate")
    parser.flag("--strict", "fail on warnings too")
    parser.flag("--quiet", "print nothing when clean")
    parser.flag("--verbose", "list every finding, also those with one cause")
    parser.add_argument(
        "--format",
        choices=("text", "json", "sarif", "github"),
        default="text",
        metavar="NAME",
        help="text, json, sarif or github",
    )
    parser.add_configuration()
    if gate is None:
        parser.add_argument(
            "--select",
            metavar="NAME,...",
            action="extend",
            type=names,
            default=[],
            help="run only these gates, rules or checks",
        )
    for owner, _, flag, keywords in _SETTINGS:
        if gate in (None, owner):
            parser.add_argument(flag, dest=flag, **keywords)
    return parser


def parse(arguments: Sequence[str], gate: str | None) -> tuple[Request, Reporting]:
    parser = _parser(gate)
    options, named = parser.parse_with_paths(arguments)
    select = tuple(dict.fromkeys([gate] if gate else options.select))
    if options.dry_run and not options.fix:
        parser.error("--dry-run goes with --fix")
    if options.unsafe_fixes and not options.fix:
        parser.error("--unsafe-fixes goes with --fix")
    settings: dict[str, dict[str, Any]] = {}
    for owner, setting, flag, _ in _SETTINGS:
        if (value := getattr(options, flag, None)) is not None:
            settings.setdefault(owner, {})[setting] = value
    shared = ("changed", "staged", "since", "new_only", "config", "baseline", "no_baseline", "fix", "dry_run")
    request = Request(
        paths=tuple(named),
        select=select,
        presets=tuple(options.preset),
        settings=settings,
        unsafe_fixes=options.unsafe_fixes,
        **{name: getattr(options, name) for name in shared},
    )
    return request, Reporting(options.format, options.quiet, options.verbose, options.strict)
