"""What keeps Jarvis from starting, and the markers that its first run leaves in the profile."""

import re
from collections.abc import Iterator

from steergate.findings.finding import Finding
from steergate.findings.rule import Example, Rule
from steergate.gates.content.patterns import FORBIDDEN_PATTERN, quoted
from steergate.presets.jarvis import readiness, samples
from steergate.presets.jarvis.capabilities import IDENTITY
from steergate.presets.jarvis.readiness import FIRST_RUN
from steergate.presets.jarvis.workspace import Workspace
from steergate.presets.system import Values
from steergate.toolkit.view import View

UNVERIFIABLE_CONTRACT = Rule(
    "jarvis/unverifiable-contract",
    "info",
    what="The workspace gives no sign of where its bootstrap contract or its guardrails are.",
    why="The file is gone or has another name, so its rules were not checked. It does not change the overall state.",
    source=samples.SOURCE,
    example=Example(
        given=samples.WORKSPACE,
        before={".steergate.yaml": "preset: jarvis\n"},
        after={".steergate.yaml": "preset: jarvis\nvars: {jarvis-contract: [rules.md]}\n", "rules.md": "# Rules\n"},
    ),
)

_RESTORE = "restore it from git, or from the Jarvis starter"


def sources(view: View, values: Values) -> Iterator[Finding]:
    workspace = Workspace(view, values)
    yield from readiness.readable(view, workspace, workspace.profile_path, "the profile", "markdown", FIRST_RUN)
    for contract in filter(None, workspace.contract[:1]):
        yield from readiness.readable(view, workspace, contract, "the bootstrap contract", "markdown", _RESTORE)
    if workspace.profile:
        identity = workspace.roles[IDENTITY]
        yield from readiness.declared_once(workspace, identity)
        yield from readiness.usable(view, workspace, identity)


def guardrails(view: View, values: Values) -> Iterator[Finding]:
    workspace = Workspace(view, values)
    for path in filter(None, workspace.contract[1:]):
        yield from readiness.readable(view, workspace, path, "the file of guardrails", "markdown", _RESTORE)


def unnamed(view: View, values: Values) -> Iterator[Finding]:
    """The contract names the guardrails, so without it there is one finding for both."""
    workspace = Workspace(view, values)
    if workspace.profile is None or all(workspace.contract):
        return
    contract = workspace.contract[0]
    if contract and not workspace.exists(contract):
        return
    what = "guardrails" if contract else "bootstrap contract"
    message = f"unverifiable: nothing says where to find the {what}"
    hint = f"name the {what} in the profile, or set the variable jarvis-contract"
    yield UNVERIFIABLE_CONTRACT.at(workspace.profile_path, None, message, hint, subject=what)


def _marker(view: View, values: Values, name: str, message: str, hint: str) -> Iterator[Finding]:
    """A marker counts only in the profile, and not in code."""
    profile = view.read(Workspace(view, values).profile_path)
    if profile is None:
        return
    markdown = profile.markdown
    text = markdown.masked([*markdown.code_blocks, *markdown.code_spans])
    if found := re.search(rf"<!--\s*jarvis:{name}\s*-->", text):
        yield FORBIDDEN_PATTERN.at(
            profile.path, profile.line_at(found.start()), message, hint, subject=quoted(found[0])
        )


def onboarding_marker(view: View, values: Values) -> Iterator[Finding]:
    message = "the profile still has the marker jarvis:onboarding-required"
    return _marker(view, values, "onboarding-required", message, f"{FIRST_RUN}, which removes the marker")


def git_pending(view: View, values: Values) -> Iterator[Finding]:
    message = "the profile says that git is not set up yet"
    for finding in _marker(view, values, "git-pending", message, "set up git for this workspace when it suits you"):
        yield finding._replace(severity="info")
