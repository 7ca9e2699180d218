"""`steergate context`."""

import json
import shutil
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence

from steergate.cli import context_sharing
from steergate.cli.arguments import Parser, names
from steergate.engine.checkout import Checkout
from steergate.engine.request import Request
from steergate.engine.session import load_config
from steergate.findings.secrets import redacted
from steergate.loading import differences
from steergate.loading.context import agent, describe
from steergate.loading.model import Model
from steergate.loading.verdict import Verdict
from steergate.repo import paths
from steergate.repo.change import merge_base
from steergate.repo.errors import CannotRun
from steergate.repo.repository import Repository
from steergate.report import context_documents as documents
from steergate.report.context_terminal import Picture
from steergate.report.context_words import Overview
from steergate.report.text import wants_colour
from steergate.runtimes import RUNTIMES
from steergate.toolkit.view import Site

_EXAMPLES = """\
  steergate context src/api --runtime codex
  steergate context --all
  steergate context --since origin/main --format markdown
"""


def _options(arguments: Sequence[str]) -> Namespace:
    parser = Parser("steergate context", "Show what each runtime loads when it starts in a folder.", _EXAMPLES)
    parser.add_argument("folder", nargs="?", default=".", metavar="DIR", help="where the agent starts (default: here)")
    parser.add_argument("--runtime", metavar="NAME", action="extend", type=names, default=[], help=", ".join(RUNTIMES))
    parser.add_argument(
        "--since", metavar="REV", help="show what changed since the merge base with REV, in every folder"
    )
    parser.flag("--all", "show a row for each folder with instructions")
    parser.flag("--verbose", "show every runtime and every skill in full")
    parser.add_argument(
        "--format", choices=("text", "json", "markdown"), default="text", metavar="NAME", help="text, json or markdown"
    )
    parser.add_configuration()
    options = parser.parse_args(arguments)
    if unknown := next((name for name in options.runtime if name not in RUNTIMES), None):
        parser.error(f"there is no runtime {unknown}; the runtimes are {', '.join(RUNTIMES)}")
    return options


def main(arguments: Sequence[str]) -> int:
    options = _options(arguments)
    request = Request(paths=(options.folder,), presets=tuple(options.preset), config=options.config)
    with Checkout(request) as checkout:
        repository = checkout.repository()
        config = load_config(repository, request)
        listed = tuple(name for name in RUNTIMES if name in options.runtime) or config.runtimes
        real = repository.tree.resolve(checkout.named[0])
        if not real.exists and not repository.disk.resolve(checkout.named[0]).exists:
            raise CannotRun(f"{options.folder}: no such folder")
        folder = paths.parent(checkout.named[0]) if real.kind == "file" else real.path
        site = Site(repository, listed, config.exclude)
        model, before = site.model, None
        model.every_reader = True
        if options.since is not None:
            if checkout.git is None:
                raise CannotRun("--since needs a git repository")
            base = Repository.at_commit(checkout.git, merge_base(checkout.git, options.since))
            before = Site(base, listed, config.exclude).model
            before.every_reader = True
        if options.format == "json":
            report = _json(options, model, before, folder)
        else:
            report = _text(options, site, before, folder, config.runtimes)
        # Reasons quote the files' text, which may hold a credential.
        print(redacted(report))
    return 0


def _overview(model: Model, runtimes: tuple[str, ...]) -> Overview:
    folders = sorted({"", *model.instructions_by_project})
    return [(folder, [agent(model, Verdict(model, runtime, folder)) for runtime in runtimes]) for folder in folders]


def _json(options: Namespace, model: Model, before: Model | None, folder: str) -> str:
    report = documents.as_data(describe(model, folder, model.runtimes))
    if before:
        here = [differences.compare(before, model, runtime, folder) for runtime in differences.compared(before, model)]
        changes = list(differences.everywhere(before, model))
        report["since"] = documents.since_data(options.since, here, changes)
    if options.all:
        report["folders"] = documents.overview_data(_overview(model, model.runtimes))
    return json.dumps(report, indent=2)


def _text(options: Namespace, site: Site, before: Model | None, folder: str, configured: tuple[str, ...] | None) -> str:
    model = site.model
    is_markdown, is_utf8 = options.format == "markdown", sys.stdout.encoding.lower() == "utf-8"
    picture = Picture(shutil.get_terminal_size().columns, colour=wants_colour(sys.stdout), unicode=is_utf8)
    sections: list[Iterable[str]] = []
    if before:
        changes = list(differences.everywhere(before, model))
        sections.append((documents.changes_as_markdown if is_markdown else picture.changes)(options.since, changes))
    if options.all:
        overview = _overview(model, model.runtimes)
        sections.append((documents.overview_as_markdown if is_markdown else picture.overview)(overview))
    if not sections:
        context = describe(model, folder, model.runtimes)
        sections.append(
            documents.as_markdown(context) if is_markdown else picture.lines(context, verbose=options.verbose)
        )
        if not is_markdown:
            sections += (picture.advice(*it) for it in context_sharing.advice(site, context, configured))
    return "\n\n".join("\n".join(section) for section in sections)
