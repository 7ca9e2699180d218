"""Reads and writes what each runtime made of each tree."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from conformance import trees

FOLDER = Path(__file__).parent
Observation = dict[str, Any]  # `starts`, and a list or a mapping for each kind observed


class Recording(NamedTuple):
    version: str
    trees: dict[str, dict[str, Observation]]  # by tree id, then by start folder


class Case(NamedTuple):
    runtime: str
    version: str
    tree: trees.Tree
    folder: str
    observation: Observation


def topics(runtime: str) -> list[str]:
    return [path.stem for path in sorted((FOLDER / runtime).glob("*.yaml"))]


def load_topic(runtime: str, topic: str) -> Recording:
    return Recording(**yaml.load((FOLDER / runtime / f"{topic}.yaml").read_bytes(), trees.LOADER))


def load(runtime: str) -> dict[str, Recording]:
    """A runtime's recordings, by topic."""
    return {topic: load_topic(runtime, topic) for topic in topics(runtime)}


def cases(runtime: str) -> Iterator[Case]:
    """Each observation of a runtime, with the tree that it was made on."""
    known = trees.load(runtime)
    for recording in load(runtime).values():
        for name, folders in recording.trees.items():
            for folder, observation in folders.items():
                yield Case(runtime, recording.version, known[name], folder, observation)


def one_line(value: object) -> str:
    return yaml.safe_dump([value], default_flow_style=True, width=2**30, sort_keys=False).strip()[1:-1]


def render(recording: Recording) -> str:
    lines = ["# Written by `python -m conformance`. Do not edit.", f"version: {one_line(recording.version)}", "trees:"]
    for name, folders in sorted(recording.trees.items()):
        if len(folders) == 1:
            lines.append(f"  {one_line(name)}: {one_line(folders)}")
        else:
            lines.append(f"  {one_line(name)}:")
            lines.extend(f"    {one_line(folder)}: {one_line(seen)}" for folder, seen in folders.items())
    return "\n".join(lines) + "\n"


def save(runtime: str, topic: str, recording: Recording) -> None:
    path = FOLDER / runtime / f"{topic}.yaml"
    if not recording.trees:
        path.unlink(missing_ok=True)
        return
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(render(recording).encode())
