"""Kerd tend's nine categories."""

from steergate.presets.kerd import project, vault
from steergate.presets.system import System
from steergate.repo.errors import CannotRun
from steergate.repo.repository import Repository


def _verify(repository: Repository) -> None:
    if repository.git is None:
        raise CannotRun("no git repo found, and the kerd preset needs one: run `git init`, add a remote, and try again")


SYSTEM = System(
    variables={
        "existing-vault": vault.on_this_machine,
        project.NAME: lambda view, _: [project.name(view.library)],
        project.DESCRIPTION: lambda _, values: [project.placeholder(" ".join(values(project.NAME)))],
    },
    verify=_verify,
    scaffold=project.scaffold,
    questions=project.questions,
    title=lambda library: f"tend: {project.name(library)}",
    explains=True,
    closing=project.closing,
)
