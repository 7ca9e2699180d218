"""The limits that the runtimes themselves set."""

from collections.abc import Iterator

from steergate.documents.document import Document
from steergate.findings.finding import Finding
from steergate.findings.rule import Example, Repeated, Rule
from steergate.findings.wording import counted, listed
from steergate.gates.budget.sections import involved, largest_sections, shorten
from steergate.loading import audience
from steergate.loading.causes import Why
from steergate.loading.expansion import Loaded, Skipped
from steergate.repo import paths
from steergate.runtimes import RUNTIME_FOLDERS, RUNTIMES, who
from steergate.runtimes.spec.conventions import SHARED_FOLDER
from steergate.toolkit.view import View

CHAIN_CUT = Rule(
    "budget/chain-cut",
    "error",
    what="The AGENTS.md files from the root down to one folder add up to more than 32,768 bytes.",
    why="Codex stops reading at that byte and drops the deeper files. Where the project uses opencode or pi, has no"
    " .agents/ and does not name Codex in its instructions, this is reported only on request.",
    observed=("codex/instructions", "opencode/instructions", "pi/instructions"),
    example=Example(
        given={"AGENTS.md": Repeated("Run the tests. ", 1200)},
        before={"api/AGENTS.md": Repeated("Run the tests. ", 1200)},
        after={"api/AGENTS.md": "Run the tests.\n"},
    ),
    replaces=("budget/long-file",),
)
HARD_LIMIT = Rule(
    "budget/hard-limit",
    "error",
    what="A file is larger than its runtime accepts.",
    why="Claude Code skips a skill over 1,000,000 bytes and an instruction file over 4 MiB. Codex cuts an Agent "
    "Plugin's skill at 8,000 bytes, and Copilot allows a subagent 30,000 characters.",
    observed=("claude/skills",),
    source="github/docs custom-agents-configuration.md@03e038c; openai/codex ext/skills/src/host_prompt.rs@afefd0b",
    example=Example(
        before={
            ".github/agents/pdf.agent.md": Repeated(
                "Fill the form. ", 2100, text="---\nname: pdf\ndescription: Fills forms.\n---\n"
            )
        },
        after={".github/agents/pdf.agent.md": "---\nname: pdf\ndescription: Fills forms.\n---\n"},
    ),
    replaces=("budget/long-file",),
)
IMPORT_DEPTH = Rule(
    "budget/import-depth",
    "error",
    what="A file is more imports away than its runtime follows.",
    why="Claude Code follows four hops and Gemini CLI five. Files beyond that do not load.",
    observed=("claude/imports", "gemini/imports"),
    example=Example(
        given={"a.md": "@b.md\n", "b.md": "@c.md\n", "c.md": "@d.md\n", "d.md": "@e.md\n", "e.md": "Run the tests.\n"},
        before={"CLAUDE.md": "@a.md\n"},
        after={"CLAUDE.md": "@e.md\n@a.md\n"},
    ),
)


def check(view: View) -> Iterator[Finding]:
    if view.concerns(view.model.maybe_loaded):
        for runtime in view.model.runtimes:
            if RUNTIMES[runtime].instructions.chain_bytes and (view.asked or not _is_for_another(view, runtime)):
                yield from _chains(view, runtime)
        yield from _skipped_files(view)
    for document in view.documents(path for path in view.model.skills if not view.is_excluded(path)):
        yield from _skill(view, document)
    yield from _bodies(view)


def _is_for_another(view: View, runtime: str) -> bool:
    """A runtime in use has no other place for its instructions, and the project does not even name this one."""
    model, shared = view.model, RUNTIMES[runtime].instructions.files[-1]
    readers = (RUNTIMES[it] for it in model.in_use if shared in RUNTIMES[it].instructions.files)
    if runtime in model.in_use or all(any(it.kind == "rule" for it in reader.formats) for reader in readers):
        return False
    if view.tree.mode(SHARED_FOLDER):  # the project serves more runtimes than it has files of
        return False
    guides = filter(None, map(view.library.get, model.instructions))
    return not any(runtime in guide.text.lower() for guide in guides)


def _chains(view: View, runtime: str) -> Iterator[Finding]:
    """One finding for each file that the limit cuts, however many deeper files are lost with it."""
    model = view.model
    # Nobody starts a runtime inside a folder such as .claude or .github.
    folders = {paths.parent(path) for reader, path in model.entries if reader == runtime}
    folders = {it for it in folders if paths.name(it) not in RUNTIME_FOLDERS}
    cuts: dict[str, tuple[list[Loaded], list[Loaded]]] = {}  # by cut file: the chain down to it, and those below
    for folder in sorted(folders):
        files = model.loader.load(runtime, folder).loaded
        cut = next((index for index, file in enumerate(files) if file.kept < file.size), None)
        if cut is not None:
            _, below = cuts.setdefault(files[cut].path, (files[: cut + 1], []))
            below += files[cut + 1 :][-1:]
    for chain, below in cuts.values():
        if document := view.read(chain[-1].real.path):
            yield _cut(view, runtime, document, chain, below)


def _cut(view: View, runtime: str, document: Document, chain: list[Loaded], below: list[Loaded]) -> Finding:
    *above, file = chain
    subject = f"together with {listed(each.path for each in above)}, the chain" if above else "the file"
    total, limit = sum(each.size for each in chain), sum(each.kept for each in chain)
    message = (
        f"{who([runtime], 'stops', 'stop')} reading here: {subject} is {total:,} bytes, and the limit is {limit:,}"
    )
    hint = f"cut {counted(file.size - file.kept, 'byte')} from {'these files' if above else 'the file'}"
    if below:
        lost = (
            f"{below[0].path} never loads"
            if len(below) == 1
            else f"{below[0].path} and {len(below) - 1} more never load"
        )
        message += f"; {lost}"
        hint += ", and more to make room for the files below"
    line = view.library.committed(document).count(b"\n", 0, file.kept) + 1
    related = (path for path in involved([*chain, *below]) if path != document.path)
    hint += largest_sections(document)
    return CHAIN_CUT.at(document.path, line, message, hint, runtimes=[runtime], related=related)


def _skipped_files(view: View) -> Iterator[Finding]:
    for (runtime, start), chain in view.model.expansions.items():
        imports = RUNTIMES[runtime].instructions.imports
        for item in chain.skipped:
            cause = item.cause
            if cause.why is Why.TOO_LARGE:
                message = f"{cause.reason}, so {who([runtime], 'skips', 'skip')} all of it"
                yield HARD_LIMIT.at(item.path, None, message, shorten(None), runtimes=[runtime])
            elif cause.why is Why.IMPORT_TOO_DEEP and imports and _never_loads(view, runtime, start, item):
                follows = who([runtime], "follows", "follow")
                yield IMPORT_DEPTH.at(
                    cause.path,
                    cause.line,
                    f"{follows} imports for {imports.hops} hops from {start}, so {item.path} does not load",
                    f"import {item.path} from {start}",
                    runtimes=[runtime],
                    related=[*involved(chain.loaded), item.path],
                    subject=item.path,
                )


def _never_loads(view: View, runtime: str, start: str, item: Skipped) -> bool:
    """Another instruction file may import it in fewer hops."""
    chain = view.model.loader.load(runtime, view.model.project_of(start))
    return any(skipped.path == item.path for skipped in chain.skipped)


def _skill(view: View, document: Document) -> Iterator[Finding]:
    size, model = len(document.data), view.model
    if any(it.skills and it.skills.file_bytes and size > it.skills.file_bytes for it in RUNTIMES.values()):
        for reader in audience.skill_readers(model, document):
            cause = reader.judgement.status.cause
            if cause and cause.why is Why.TOO_LARGE:
                message = f"{cause.reason}, so {who([reader.runtime], 'drops', 'drop')} the skill"
                yield HARD_LIMIT.at(document.path, None, message, shorten(document), runtimes=[reader.runtime])
    for place in model.placed_skills.get(document.path, []):
        plugin = place.folder.plugin
        if plugin and (limit := plugin.format.skill_bytes) and size > limit:
            stops = who([plugin.runtime], "stops", "stop")
            message = f"{stops} reading here: the skill has {size:,} bytes, and this plugin's limit is {limit:,}"
            line, hint = document.data.count(b"\n", 0, limit) + 1, shorten(document)
            yield HARD_LIMIT.at(
                document.path, line, message, hint, runtimes=[plugin.runtime], related=[plugin.manifest]
            )


def _bodies(view: View) -> Iterator[Finding]:
    for part in view.model.parts:
        limit, runtime = part.folder.format.body_characters, part.folder.runtime
        if not limit or not runtime or view.is_excluded(part.real.path):
            continue
        for document in view.documents([part.real.path]):
            length = len(document.data[document.body_start :].decode())
            if length > limit and (document.frontmatter or paths.parent(part.path) == part.folder.path):
                message = f"the body has {length:,} characters, and {who([runtime], 'allows', 'allow')} {limit:,}"
                yield HARD_LIMIT.at(document.path, None, message, shorten(document), runtimes=[runtime])
