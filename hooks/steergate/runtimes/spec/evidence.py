"""How a fact about a runtime is known."""

from typing import NamedTuple


class Evidence(NamedTuple):
    observed: tuple[str, ...] = ()  # topics under conformance/recordings/RUNTIME/
    documented: str = ""  # the vendor's page, for what cannot be run


def observed(*topics: str) -> Evidence:
    return Evidence(observed=topics)


def documented(source: str) -> Evidence:
    return Evidence(documented=source)
