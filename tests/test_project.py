"""The project agrees with itself: one list of gates, imports in layers, and a package that works anywhere."""

import ast
import configparser
import re
import shutil
import subprocess
import sys

import pytest

from steergate import presets
from steergate.config.schema import GATE_SETTINGS
from steergate.gates import GATES
from support import GENERATED, PROJECT, Repo, load_yaml

PACKAGE = PROJECT / "hooks" / "steergate"
LAYERS = [
    "repo",
    "findings",
    "documents",
    "runtimes",
    "loading",
    "references",
    "toolkit",
    "gates",
    "presets",
    "config",
    "engine",
    "report",
    "cli",
]


def imports(module):
    for node in ast.walk(ast.parse(module.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{module} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def importers(library):
    modules = PACKAGE.rglob("*.py")
    return {
        it.relative_to(PACKAGE).as_posix() for it in modules if library in {name.split(".")[0] for name in imports(it)}
    }


def test_the_manifest_setup_cfg_and_the_docs_name_the_same_gates():
    setup = configparser.ConfigParser()
    setup.read(PROJECT / "setup.cfg")
    scripts = set(re.findall(r"steergate-(\S+) =", setup["options.entry_points"]["console_scripts"]))
    hooks = {hook["id"]: hook["entry"] for hook in load_yaml(PROJECT / ".pre-commit-hooks.yaml")}
    rules = set(re.findall(r"(?m)^## (\w+)$", (PROJECT / "docs/rules.md").read_text("utf-8")))
    readme = set(re.findall(r"(?m)^\| `(\w+)` \|", (PROJECT / "README.md").read_text("utf-8")))

    assert scripts == {*GATES, "resolvable"}
    assert hooks.keys() == {"steergate", "steergate-doctor", *(f"steergate-{gate}" for gate in GATES)}
    assert all(hooks[f"steergate-{gate}"] == f"steergate-{gate} --quiet --changed" for gate in GATES)
    assert rules == {*GATES, "file", "ignore", *presets.WITH_RULES}
    assert readme == GATES.keys() == GATE_SETTINGS.keys()


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_from_those_before_it(layer):
    allowed = LAYERS[: LAYERS.index(layer) + 1] + ["__version__"] * (layer == "cli")
    for module in (PACKAGE / layer).rglob("*.py"):
        used = {name.split(".")[1] for name in imports(module) if name.startswith("steergate.")}
        assert used <= set(allowed), module


def test_every_package_is_a_layer():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(LAYERS)


@pytest.mark.parametrize("page", GENERATED)
def test_a_generated_page_is_current(repo, page):
    assert repo.must(GENERATED[page]) == (PROJECT / page).read_text("utf-8"), "run: python tests/update_expected.py"


def test_markdown_and_processes_each_stay_behind_one_module():
    assert importers("pyromark") == {"documents/markdown.py"}
    assert importers("subprocess") == {"repo/git.py"}


def test_a_gate_neither_prints_nor_exits_nor_names_a_system():
    systems = "|".join(presets.names())
    for module in (PACKAGE / "gates").rglob("*.py"):
        assert not re.search(rf"(?i)\bprint\(|\bsys\.|SystemExit|{systems}", module.read_text("utf-8")), module


def test_the_wheel_holds_everything_and_runs_outside_the_checkout(tmp_path):
    source = tmp_path / "source"
    shutil.copytree(PROJECT / "hooks", source / "hooks", ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(PROJECT / name, source)
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, source], check=True)
    site = tmp_path / "site"
    subprocess.run([*pip, "install", "--no-deps", "--target", site, next(tmp_path.glob("*.whl"))], check=True)
    # A user's own `hooks` package must not shadow ours.
    repo = Repo(tmp_path / "user").stage({"hooks/__init__.py": "", "CLAUDE.md": "@gone.md\n"})
    repo.env["PYTHONPATH"] = str(site)

    assert {path.name for path in site.iterdir() if path.suffix != ".dist-info"} <= {"steergate", "bin"}
    assert str(site) in repo.must("python -c 'import steergate; print(steergate.__file__)'")
    assert repo.findings("python -m steergate check") == ["links/missing-import CLAUDE.md:1"]
    assert "C13" in repo.run("python -m steergate doctor --preset vibekit").stdout
    assert "links/missing-import" in repo.must("python -m steergate explain")


@pytest.mark.skipif(sys.platform == "win32", reason="it measures memory with wait4")
def test_the_benchmark_prints_a_row_for_each_repository(repo):
    repo.commit({"skills/tidy/SKILL.md": "SKILL", "app.py": ""})
    command = [sys.executable, "-m", "benchmark", "--runs=1", "--agnix=", "--skillsaw=", repo.root]
    table = subprocess.run(command, cwd=PROJECT, env=repo.env, capture_output=True, text=True, check=True).stdout
    assert re.search(r"(?m)^\| repo( \| [\d,]+){4} \|$", table)
    assert "one skill / empty Python" in table


def readme_repository(repo):
    return repo.commit(
        {
            "AGENTS.md": "# Rules\n\nRun the tests before each commit.\n",
            "CLAUDE.md": "@AGENTS.md\n",
            "api/AGENTS.md": "Version every route.\n",
            "api/CLAUDE.md": "@AGENTS.md\n",
            ".agents/skills/release/SKILL.md": "SKILL",
            ".agents/skills/review/SKILL.md": "SKILL",
            ".claude/skills": {"link": "../.agents/skills"},
        }
    )


README_SAMPLES = re.findall(r"(?s)```text\n\$ (.*?)\n(.*?)```", (PROJECT / "README.md").read_text("utf-8"))


@pytest.mark.parametrize(("command", "output"), README_SAMPLES, ids=["a loss", "context"])
def test_a_sample_in_the_readme_is_real(repo, command, output):
    assert readme_repository(repo).run(command).stdout == output
