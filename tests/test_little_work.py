"""What a short run leaves undone. Every import and every file that is read costs each commit time."""

import json
import sys

import pytest

from steergate.cli import check_command, check_options
from support import skill

EDITED = ".claude/skills/tidy/SKILL.md"
FILES = {
    "CLAUDE.md": "@docs/rules.md\n\nSee [the guide](docs/guide.md).\n",
    "docs/rules.md": "# Rules\n",
    "docs/guide.md": "# Guide\n",
    "src/app.py": "x\n",
    EDITED: skill("tidy") + "\n# Steps\n",
    ".claude/skills/ship/SKILL.md": "SKILL",
    "web/.claude/agents/judge.md": "---\nname: judge\ndescription: Weighs a plan.\n---\nWeigh it.\n",
}
PROGRAM = """\
import json, sys
from steergate.cli.main import main
opened, commands = [], []
logs = {"open": (opened, 0), "subprocess.Popen": (commands, 1)}
sys.addaudithook(lambda event, values: event in logs and logs[event][0].append(str(values[logs[event][1]])))
main(sys.argv[1:])
print(json.dumps({"modules": list(sys.modules), "opened": opened, "commands": commands}))
"""


def work_for(repo, path, text):
    repo.commit(FILES).stage({path: text})
    (repo.root.parent / "program.py").write_text(PROGRAM)
    return json.loads(repo.must(f"'{sys.executable}' ../program.py check --quiet --changed {path}").splitlines()[-1])


def imported(work, *packages):
    return [name for name in packages if {name, f"steergate.{name}"} & set(work["modules"])]


def test_a_commit_of_source_code_loads_no_gate_and_lists_a_few_paths(repo):
    work = work_for(repo, "src/app.py", "y\n")
    assert imported(work, "yaml", "pyromark", "runtimes", "loading", "documents", "config.configuration") == []
    [listing] = [command for command in work["commands"] if "ls-files" in command]
    assert "src/SKILL.md" in listing


def test_a_commit_of_one_skill_loads_only_what_it_can_reach(repo):
    header = "name: tidy\ndescription: >\n  Tidies up\n  the code.\nallowed-tools: [Read]\nmetadata:\n  by:\n  - me"
    work = work_for(repo, EDITED, f"---\n{header}\n---\n# Steps\n\n[Step]: call `f[x](a, b)`.\n")
    assert imported(work, "gates.frontmatter", "gates.links") == ["gates.frontmatter", "gates.links"]
    unneeded = ["yaml", "pyromark", "config.file", "config.schema", "config.system_options", "presets.system"]
    unneeded += ["loading.verdict", "loading.losses", "loading.wiring.plugin_verdicts", "gates.manifests.files"]
    unneeded += ["engine.fixes", "engine.known", "report.json_report", "report.doctor", "argparse", "shlex"]
    unneeded += ["loading.patterns", "binascii", "unicodedata"]
    assert imported(work, *unneeded) == []


@pytest.mark.parametrize(("text", "parser"), [("[a](#b)\n", "pyromark"), ("---\nname: {tidy}\n---\n", "yaml")])
def test_a_parser_is_imported_for_a_file_that_needs_it(repo, text, parser):
    assert imported(work_for(repo, EDITED, text), parser) == [parser]


@pytest.mark.parametrize(
    ("source", "importer"),
    [("docs/rules.md", ""), ("docs/guide.md", ""), ("app/[id]/notes.md", "@app/[id]/notes.md\n")],
)
def test_a_link_to_a_removed_heading_is_still_found_in_every_kind_of_page(repo, source, importer):
    link = f"[steps]({'../' * source.count('/')}{EDITED}#steps)\n"
    repo.commit({**FILES, "CLAUDE.md": importer + FILES["CLAUDE.md"], source: link})
    repo.stage({EDITED: skill("tidy") + "\n# Other\n"})
    assert repo.findings(f"steergate check --changed {EDITED}") == [f"links/missing-anchor {source}:1"]


def test_a_name_is_not_looked_for_in_another_project(repo):
    repo.commit(FILES)
    (repo.root.parent / "program.py").write_text(PROGRAM)
    printed = repo.must(f"'{sys.executable}' ../program.py check --select registry {EDITED}")
    opened = json.loads(printed.splitlines()[-1])["opened"]
    assert any(path.endswith("ship/SKILL.md") for path in opened)
    assert not any(path.endswith("judge.md") for path in opened)


@pytest.mark.parametrize("gate", [None, "links"])
@pytest.mark.parametrize("words", ["", "a.md b.md", "--quiet --changed", "--quiet --changed a.md b.md"])
def test_a_usual_call_means_without_argparse_what_it_means_with_it(words, gate):
    assert check_command.parse(words.split(), gate) == check_options.parse(words.split(), gate)


def test_settings_are_judged_only_if_they_may_have_a_key_that_is_asked_for(repo):
    repo.commit({"GEMINI.md": "Rules.\n", ".gemini/settings.json": {"theme": "dark"}})
    assert imported(work_for(repo, EDITED, skill("tidy")), "loading.wiring.projects") == []


@pytest.mark.parametrize("key", ["fileName", "file\\u004eame"])
def test_a_setting_counts_however_its_key_is_spelled(repo, key):
    repo.commit({".gemini/settings.json": f'{{"context": {{"{key}": "RULES.md"}}}}', "RULES.md": "[a](gone.md)\n"})
    assert repo.findings("steergate check --select links") == ["links/missing-target RULES.md:1"]
