"""Expands the YAML in this folder into concrete trees. docs/conformance.md describes the format."""

import functools
import hashlib
import itertools
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

import yaml

from conformance.runtimes import RUNTIMES, HarnessError

FOLDER = Path(__file__).parent
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_KEYS = {"id", "files", "observe", "start", "how", "matrix", "batch", "runtimes", "idle"}
_PLACEHOLDER = re.compile(r"<<([\w.-]+)>>")
_MARKERS = ("mark", "end", "body")
_KIND_FOLDERS = {
    **dict.fromkeys(("skills", "skill"), "skills"),
    **dict.fromkeys(("agents", "agent"), "agents"),
    **dict.fromkeys(("commands", "command", "prompts"), "commands"),
}
_SHORTHANDS = {
    "TEXT": "<<mark>>\n",
    "SKILL": "---\nname: <<folder>>\ndescription: <<mark>> does a job\n---\n<<body>>\n",
    "AGENT": "---\nname: <<stem>>\ndescription: <<mark>> does a job\n---\n<<body>>\n",
    "COMMAND": "---\ndescription: <<mark>> does a job\n---\n<<body>>\n",
}


class File(NamedTuple):
    text: str = ""
    link: str | None = None
    executable: bool = False
    kind: str = "instructions"  # under which kind its markers are reported
    mark: str | None = None  # in an instruction file's text, or in a description
    end: str | None = None  # missing from the request when the text was cut
    body: str | None = None  # in the request when the body stands in for the description
    tail: str | None = None  # in the request when a skill, subagent or command is imported as instructions
    is_json: bool = False  # its layout does not matter


class Tree(NamedTuple):
    id: str
    files: dict[str, File]
    observe: tuple[str, ...]
    start: tuple[str, ...] = (".",)
    how: dict[str, Any] = {}  # read by the observer
    batch: str | None = None  # trees with the same value share a run
    idle: tuple[str, ...] = ()  # hooks, rules and keys that have no effect in this run, and no fault

    @property
    def topic(self) -> str:
        """The name of the recording that holds this tree."""
        owner, topic, _ = self.id.split("/", 2)
        return f"shared-{topic}" if owner == "shared" else topic


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:8]


def kind_of(path: str) -> str:
    *folders, name = PurePosixPath(path).parts
    if name.lower() == "skill.md":
        return "skills"
    return next((_KIND_FOLDERS[folder] for folder in folders if folder in _KIND_FOLDERS), "instructions")


def _fill(value: Any, names: Mapping[str, Any]) -> Any:
    """Replaces placeholders. One that is a whole value takes the type of its replacement."""
    if isinstance(value, list):
        return [_fill(item, names) for item in value]
    if isinstance(value, dict):
        return {_fill(key, names): _fill(item, names) for key, item in value.items()}
    if not isinstance(value, str):
        return value
    whole = _PLACEHOLDER.fullmatch(value)
    if whole and whole[1] in names:
        return _fill(names[whole[1]], names)

    def replace(match: re.Match[str]) -> str:
        if match[1] not in names:
            return match[0]
        filled = _fill(names[match[1]], names)
        return filled if isinstance(filled, str) else json.dumps(filled)

    return _PLACEHOLDER.sub(replace, value)


def _file(tree: str, path: str, spec: Any) -> File:
    if isinstance(spec, str):
        spec = {"text": spec}
    if "link" in spec:
        return File(link=spec["link"])
    if "json" in spec:
        text = json.dumps(spec["json"]) + "\n"
    elif "repeat" in spec:
        text = spec.get("start", "") + spec["repeat"] * spec["times"] + spec.get("end", "")
    else:
        text = _SHORTHANDS.get(spec["text"], spec["text"])
    # Letters at both ends keep YAML from reading a marker as a number.
    markers = {name: f"Z{name[0].upper()}{digest(tree, path)}Z" for name in _MARKERS if f"<<{name}>>" in text}
    place = PurePosixPath(path)
    text = _fill(text, {**markers, "folder": place.parent.name, "stem": place.name.partition(".")[0], "path": path})
    if unknown := _PLACEHOLDER.search(text):
        raise HarnessError(f"{tree}: {path} has the unknown placeholder {unknown[0]}")
    kind = spec.get("kind", kind_of(path))
    mark, end, body = (markers.get(name) for name in _MARKERS)
    return File(text, None, spec.get("executable", False), kind, mark, end, body, is_json="json" in spec)


def _variants(matrix: Mapping[str, Any]) -> Iterator[tuple[list[str], dict[str, Any]]]:
    """Each combination's labels, and the placeholders that it defines."""
    axes = [axis if isinstance(axis, dict) else {item: item for item in axis} for axis in matrix.values()]
    for choice in itertools.product(*(axis.items() for axis in axes)):
        names = {}
        for axis, (_, value) in zip(matrix, choice, strict=True):
            names[axis] = value
            if isinstance(value, dict):
                names.update({f"{axis}.{field}": item for field, item in value.items()})
        yield [str(label) for label, _ in choice], names


def expand(prefix: str, entry: Mapping[str, Any], runtime: str) -> Iterator[Tree]:
    base = f"{prefix}/{entry['id']}"
    if unknown := entry.keys() - _KEYS:
        raise HarnessError(f"{base}: unknown key {min(unknown)}")
    if runtime not in entry.get("runtimes", RUNTIMES):
        return
    batch = entry.get("batch")
    own = {"skills": RUNTIMES[runtime].skills, "instructions": RUNTIMES[runtime].instructions}
    template = {key: value for key, value in entry.items() if key != "matrix"}
    for labels, names in _variants(entry.get("matrix", {})):
        name = "/".join([base, *labels])
        filled = _fill(template, {**own, "n": f"n{digest(name)}", **names})
        yield Tree(
            name,
            {path: _file(name, path, spec) for path, spec in filled["files"].items() if spec is not None},
            tuple(filled["observe"]),
            tuple(filled.get("start", ["."])),
            filled.get("how", {}),
            f"{prefix}/{entry['id'] if batch is True else batch}" if batch else None,
            tuple(filled.get("idle", ())),
        )


@functools.cache
def load(runtime: str) -> dict[str, Tree]:
    """The shared trees and the runtime's own, by id."""
    trees: dict[str, Tree] = {}
    for owner in ("shared", runtime):
        for path in sorted((FOLDER / owner).glob("*.yaml")):
            for entry in yaml.load(path.read_bytes(), LOADER):
                for tree in expand(f"{owner}/{path.stem}", entry, runtime):
                    if trees.setdefault(tree.id, tree) is not tree:
                        raise HarnessError(f"two trees have the id {tree.id}")
    return trees


def write(tree: Tree, root: Path) -> None:
    for name, file in tree.files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if file.link is not None:
            path.symlink_to(file.link)
        else:
            path.write_bytes(file.text.encode())
            path.chmod(0o755 if file.executable else 0o644)
    for folder in tree.start:
        (root / folder).mkdir(parents=True, exist_ok=True)
