"""`steergate init`: set a repository up. It overwrites nothing, so it can be run again."""

import os
import sys
from collections.abc import Sequence

from steergate.cli import init_detect, init_pre_commit
from steergate.cli.arguments import Parser, names
from steergate.cli.context_sharing import runtimes_line
from steergate.cli.prompt import ask, confirm
from steergate.config import CONFIG_FILE
from steergate.config import configuration as config
from steergate.config import file as config_file
from steergate.config.own_files import read_for_editing
from steergate.documents.document import Library
from steergate.documents.editing import apply, line_edits
from steergate.engine import baseline
from steergate.engine.checkout import Checkout
from steergate.engine.request import Request
from steergate.engine.result import Applied
from steergate.engine.session import Session
from steergate.findings.finding import Finding
from steergate.findings.wording import counted, git_add, listed
from steergate.repo import paths, writing
from steergate.repo.errors import CannotRun
from steergate.repo.repository import Repository
from steergate.report.escape import plain
from steergate.report.text import diff
from steergate.runtimes import RUNTIMES

_EXAMPLES = """\
  steergate init --dry-run     see what it would write
  steergate init --baseline    set up, and accept the findings of today
  steergate init --preset kerd
"""


def _parser() -> Parser:
    parser = Parser("steergate init", "Add steergate to this repository.", _EXAMPLES)
    parser.flag("--dry-run", "print what would be written, and write nothing")
    parser.add_argument("--baseline", action="store_true", default=None, help="accept today's findings without asking")
    parser.add_argument("--no-baseline", dest="baseline", action="store_false", help="do not offer a baseline")
    parser.add_argument(
        "--preset",
        metavar="NAME",
        action="extend",
        type=names,
        default=[],
        help="use this preset instead of a detected one",
    )
    parser.add_argument(
        "--repo", metavar="URL", help="where pre-commit gets steergate (default: where this copy came from)"
    )
    parser.add_argument("--rev", metavar="REV", help="and at which revision")
    return parser


def _say(text: str) -> None:
    print(plain(text))


def _scaffold(repository: Repository, configured: config.Config, can_ask: bool) -> list[Applied]:
    def exists(path: str) -> bool:
        return bool(repository.disk.mode(path) or repository.tracked.mode(path))

    rules = configured.system_options.init
    if any(exists(paths.locate("", path)) for path in rules.unless):
        return []
    name = os.path.basename(repository.root).replace("-", " ").replace("_", " ").title()
    texts = {path: text.replace("{name}", name) for path, text in rules.files.items()}
    for system in configured.systems:
        if system.verify:
            system.verify(repository)
        if system.scaffold:
            scaffold = system.scaffold(Library(repository), ask if can_ask else lambda _, default: default)
            texts = {**scaffold.files, **texts}
            if scaffold.next_step:
                _say(scaffold.next_step)
    files = {path: text.encode("utf-8", "replace") for path, text in texts.items()}
    planned = [Applied(path, "created", None, contents) for path, contents in files.items() if not exists(path)]
    if ".gitignore" in files and (existing := read_for_editing(repository, ".gitignore")):
        lacking = [line for line in files[".gitignore"].decode().splitlines() if line not in existing.lines]
        if lacking:
            extended = apply(existing, line_edits(existing, add=lacking))
            planned.append(Applied(".gitignore", "extended", existing.saved, extended))
    return planned


def _findings(checkout: Checkout, repository: Repository, planned: list[Applied]) -> tuple[list[Finding], str]:
    """What a check reports once `planned` is written, without a baseline; and where the baseline belongs."""
    session = Session(checkout, repository.after({item.path: item.after for item in planned}))
    return [it for it in session.run().findings if it.severity != "info"], session.baseline_path or ""


def _configuration(repository: Repository, named: list[str], can_ask: bool) -> list[Applied]:
    loaded = config.load(repository)
    configured = loaded.options.preset
    detected = init_detect.detect(repository)
    titles = [RUNTIMES[name].title for name in detected.runtimes]
    _say(f"runtimes detected: {listed(titles) if titles else 'none found'}")
    if titles and loaded.runtimes is None:
        _say(f"  to give more runtimes the same instructions and skills, list all that you use in {CONFIG_FILE},")
        _say(f"  as in `{runtimes_line(detected.in_use, list(RUNTIMES))}`, and run `steergate-bridge --fix`")
    existing = read_for_editing(repository, CONFIG_FILE)
    scaffold = _scaffold(repository, config.Config(config_file.read(existing, tuple(named))), can_ask)
    if existing:
        lacks = [name for name in named if name not in configured]
        _say(f"{CONFIG_FILE} is left as it is" + (f"; add `preset: {lacks[0]}` to it" if lacks else ""))
        return scaffold
    lines = []
    if chosen := named or detected.presets:
        _say(f"preset: {', '.join(chosen)}")
        lines += [f"preset: [{', '.join(chosen)}]", "defaults: true  # the built-in gates too"]
    if roots := [vault or "." for vault in detected.vaults]:
        _say(f"vaults: {', '.join(roots)}")
        lines += ["wikilinks:", f"  roots: [{', '.join(map(init_pre_commit.quoted, roots))}]"]
    if detected.unwritten > 1:  # one is more likely a typo than a habit
        _say(f"wiki-links name {detected.unwritten:,} unwritten pages; `steergate refs --missing` lists them")
        if roots:
            _say("  `unwritten: allow` passes such links; removing or renaming a linked page still fails")
            lines.append("  unwritten: allow")
        else:
            _say(f"  to guard this wiki and allow such links, add `wikilinks: {{unwritten: allow}}` to {CONFIG_FILE}")
    # `runtimes` is left out: it would hide the faults of a runtime that is added later.
    contents = "".join(f"{line}\n" for line in lines).encode()
    return [*scaffold, Applied(CONFIG_FILE, "created", None, contents)] if lines else scaffold


def _baseline(repository: Repository, findings: list[Finding], path: str, wanted: bool | None) -> list[Applied]:
    """`wanted` is None when the user is to be asked."""
    existing = read_for_editing(repository, path)
    new = baseline.without(findings, baseline.parse(existing)) if existing else findings
    errors = sum(finding.severity == "error" for finding in new)
    counts = f"{counted(errors, 'error')}, {counted(len(new) - errors, 'warning')}"
    _say(f"today's findings{' beyond the baseline' if existing else ''}: {counts}")
    if not new:
        return []
    question = "Accept them in a baseline, so that only new ones fail?"
    if not existing and (confirm(question) if wanted is None else wanted):
        return [Applied(path, "created", None, baseline.render(baseline.known(new)))]
    _say("  `steergate check` lists them; `steergate baseline` accepts them, so that only new ones fail")
    return []


def main(arguments: Sequence[str]) -> int:
    options = _parser().parse_args(arguments)
    can_ask = sys.stdin.isatty() and not options.dry_run
    with Checkout(Request(no_baseline=True, all_reminders=bool(options.baseline))) as checkout:
        repository = checkout.repository()
        planned = _configuration(repository, options.preset, can_ask)
        planned += init_pre_commit.plan(repository, options.repo, options.rev)
        findings, path = _findings(checkout, repository, planned)
        planned += _baseline(repository, findings, path, options.baseline if can_ask else bool(options.baseline))
    for item in planned:
        if reason := writing.obstacle(repository, item.path):
            raise CannotRun(f"cannot write {item.path}: {reason}")
    for item in planned:
        if options.dry_run:
            print("\n".join((plain(f"would write {item.path}"), *diff(item))))
        else:
            writing.write(repository, item.path, item.after or b"")
            _say(f"{item.path}: {item.action}")
    if repository.disk.mode("prek.toml"):
        _say("prek.toml is left as it is: if prek runs your hooks, copy the entry there")
    if not planned:
        _say("already set up")
    elif not options.dry_run:
        written = (checkout.from_folder(item.path) for item in planned)
        _say(f"next: {'' if checkout.git else 'git init && '}{git_add(*written)} && pre-commit install")
    return 0
