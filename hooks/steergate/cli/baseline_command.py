"""`steergate baseline`."""

from collections import Counter
from collections.abc import Sequence

from steergate.cli.arguments import Parser
from steergate.config.own_files import read_for_editing
from steergate.engine import baseline
from steergate.engine.checkout import Checkout
from steergate.engine.known import follow_renames
from steergate.engine.request import Request
from steergate.engine.result import Result
from steergate.engine.session import Session
from steergate.findings.wording import counted, git_add
from steergate.repo import writing
from steergate.repo.errors import CannotRun
from steergate.repo.repository import Repository
from steergate.report.escape import plain

# While a file has one of these, the rest of that gate cannot examine it.
_SYNTAX_RULES = ("frontmatter/invalid-yaml", "manifests/invalid-syntax", "records/unparsed")
_EXAMPLES = """\
  steergate baseline           accept today's findings, and drop the fixed ones
  steergate baseline --prune   only drop the fixed ones
"""


def _parser() -> Parser:
    parser = Parser(
        "steergate baseline", "Write the findings that exist today to a file, so that only new ones fail.", _EXAMPLES
    )
    parser.flag("--prune", "accept nothing new")
    parser.flag("--dry-run", "say what would change, and write nothing")
    parser.add_argument("--baseline", metavar="FILE", help="write this file instead of the configured one")
    parser.add_configuration()
    return parser


def _unverified(old: baseline.Known, result: Result, repository: Repository) -> baseline.Known:
    """The entries that this run could not confirm or refute."""
    unparsed = {(finding.path, finding.gate) for finding in result.findings if finding.rule in _SYNTAX_RULES}
    unread = {finding.path for finding in result.findings if finding.gate == "file"}
    read = {path for check in result.checks for path in check.checked} - unread
    kept: baseline.Known = Counter()
    for entry, count in old.items():
        path, rule, _ = entry
        # A file that was not read at all may be one that only a broken file leads to.
        is_out_of_reach = (unread or unparsed) and path not in read and repository.tree.mode(path)
        if is_out_of_reach or ((path, rule.partition("/")[0]) in unparsed and rule not in _SYNTAX_RULES):
            kept[entry] = count
    return kept


def main(arguments: Sequence[str]) -> int:
    options = _parser().parse_args(arguments)
    request = Request(presets=tuple(options.preset), config=options.config, no_baseline=True, all_reminders=True)
    with Checkout(request) as checkout:
        session = Session(checkout)
        repository = session.repository
        path = checkout.from_root(options.baseline) if options.baseline else session.baseline_path or ""
        document = read_for_editing(repository, path)
        if options.prune and document is None:
            raise CannotRun(f"{path}: there is no baseline to prune; `steergate baseline` writes one")
        saved = baseline.parse(document) if document else baseline.known(())
        result = session.run()
        old = follow_renames(saved, result.findings, repository, path)
    current = baseline.known(result.findings)
    old = baseline.upgraded(old, current.elements())
    kept = _unverified(old, result, repository) - current
    new = (old & current if options.prune else current) + kept
    contents = baseline.render(new)
    writes = (new != saved or document is None) and not options.dry_run
    if writes:
        writing.write(repository, path, contents)
    counts = f"{(new - old).total()} added, {(old - new).total()} dropped"
    if kept:
        counts += f", {kept.total()} kept for files that could not be checked"
    print(plain(f"{path} {'would hold' if options.dry_run else 'holds'} {counted(new.total(), 'finding')}: {counts}"))
    if writes:
        print(plain(f"  {git_add(checkout.from_folder(path))}"))
    return 0
