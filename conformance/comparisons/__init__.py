"""For each field of a recording, the function that holds steergate to it."""

from collections.abc import Callable, Iterator
from typing import Any

from conformance.comparisons import files, hooks, settings
from conformance.comparisons.case import Case

# Each takes the recorded value, and yields the disagreements.
BY_FIELD: dict[str, Callable[[Case, Any], Iterator[str]]] = {
    "starts": settings.starts,
    "instructions": files.instructions,
    "skills": files.skills,
    "agents": files.agents,
    "commands": files.commands,
    "unrestricted": files.unrestricted,
    "hooks": hooks.hooks,
    "servers": settings.servers,
    "plugins": settings.plugins,
    "lsp": settings.language_servers,
    "settings": settings.settings,
    "ignored": settings.ignored,
    "refused": settings.refused,
}
