"""What each preset's fixes write, and all that they leave alone."""

import json

import pytest

from preset_support import PRESETS, as_saved_on_windows, build, doctor, finds
from terminal import on_terminal

INDEX, NOTEPAD, SETTINGS = ".vibekit/memory/INDEX.md", ".vibekit/notepad.md", ".claude/settings.local.json"
NEW_ROW = "Newer (pattern, 2026-01-02)"
STALE = {"type": "command", "command": "bash ~/.claude/plugins/cache/kerd-marketplace/kerd/0.6/hooks/a.sh"}
MINE = {"type": "command", "command": "echo mine"}
saved_as = pytest.mark.parametrize("save", [str.encode, as_saved_on_windows], ids=["plain", "CRLF and BOM"])


def fix(repo, preset, flags="", stdin=""):
    """The report and the paths that changed. A second run must change nothing."""
    before = repo.snapshot()
    report = doctor(repo, preset, f"--fix {flags}", stdin)
    after = repo.snapshot()
    assert doctor(repo, preset, f"--fix {flags}")["fixes_applied"] == []
    assert repo.snapshot() == after
    files = (path for path in {*before, *after} if before.get(path, False) != after.get(path, False))
    changed = {path.relative_to(repo.root).as_posix() for path in files}
    assert changed == {item["path"] for item in report["fixes_applied"]}
    return report, changed


def test_vibekit_makes_exactly_its_five_fixes(repo):
    gone = ("docs/plans/.gitkeep", "external/notes.md", ".vibekit/wiki/log.md", ".vibekit/wiki/index.md", "CLAUDE.md")
    faults = {
        **dict.fromkeys(gone),
        ".gitignore": "",
        "skills/extra/notes.md": "No SKILL.md.\n",
        INDEX: "- [[gone]]\n",
        NOTEPAD: "## Working Memory\n- [2025-01-01T09:30Z] old\n",
    }
    report, changed = fix(build(repo, "vibekit", faults), "vibekit")
    assert changed == {"docs/plans/.gitkeep", INDEX, ".vibekit/wiki/index.md", ".vibekit/wiki/log.md", NOTEPAD}
    assert {found.partition(":")[0] for found in finds(report)} == {"C1", "C2", "C3", "C5", "C7", "C8"}
    assert (repo.root / ".vibekit/wiki/index.md").read_text("utf-8") == "- [[start]] — Start (reference, 2026-01-02)\n"


@saved_as
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "# M\n\n* [[older]]:  mine\n* [[gone]] x\n  more\n\nEnd.\n",
            f"# M\n\n* [[older]]:  mine\n* [[newer]] — {NEW_ROW}\n\nEnd.\n",
        ),
        ("# M\n- [Old](older.md)", f"# M\n- [Old](older.md)\n- [newer](newer.md) — {NEW_ROW}\n"),
        ("- older: mine\n- gone: x\n", f"- older: mine\n- newer — {NEW_ROW}\n"),
        ("| Key | Type |\n|-|-|\n| gone | x |\n", "| Key | Type |\n|-|-|\n| newer | pattern |\n| older | decision |\n"),
        (
            "| Title | Key |\n|-|-|\n| Gone | gone |\n| Old | older |\n",
            "| Title | Key |\n|-|-|\n| Old | older |\n| Newer | newer |\n",
        ),
        (
            "| Page | Key |\n|-|-|\n| [[older]] | F1 |\n",
            "| Page | Key |\n|-|-|\n| [[older]] | F1 |\n| [[newer]] | newer |\n",
        ),
        ("1. `older`\n", f"1. `older`\n1. `newer` — {NEW_ROW}\n"),
        ("- [[older]]\n- note: mine\n", f"- [[older]]\n- [[newer]] — {NEW_ROW}\n- note: mine\n"),
        ("- all\n  - [[older]]\n  - [[gone]]\n", f"- all\n  - [[older]]\n  - [[newer]] — {NEW_ROW}\n"),
        (
            "| Key | Type |\n|-|-|\n| gone | x |\n| older |  y |\n",
            "| Key | Type |\n|-|-|\n| older |  y |\n| newer | pattern |\n",
        ),
        ("```\n- [[gone]]\n```\n- [[older]]\n", f"```\n- [[gone]]\n```\n- [[older]]\n- [[newer]] — {NEW_ROW}\n"),
    ],
)
def test_an_index_keeps_what_people_wrote(repo, save, before, after):
    report, _ = fix(build(repo, "vibekit", {INDEX: save(before)}), "vibekit")
    assert (repo.root / INDEX).read_bytes() == save(after)
    assert report["verdict"] == "ok"


@saved_as
def test_pruning_lists_all_that_it_removes_and_cuts_no_paragraph(repo, save):
    old = "- [2026-01-01T09:30Z] old\n  - its detail\n"
    text = (
        "## Priority Context\n- [2025-01-01T09:30Z] hold\n## Working Memory\n- [2026-01-09T09:30Z] fresh\n"
        "{}- undated\n\nThe release of\n2025-06-01 went well.\n\n"
        "```\n- [2025-01-01T09:30Z] a sample\n```\n## Manual\n{}"
    )
    report, _ = fix(build(repo, "vibekit", {NOTEPAD: save(text.format(old, old))}), "vibekit")
    assert (repo.root / NOTEPAD).read_bytes() == save(text.format("", old))
    assert [item["action"] for item in report["fixes_applied"]] == ["removed `- [2026-01-01T09:30Z] old - its detail`"]


@pytest.mark.parametrize(
    ("preset", "path", "contents"),
    [
        ("vibekit", INDEX, b"- [[gone]] caf\xe9\n"),
        ("vibekit", NOTEPAD, b"## Working Memory\n- [2025-01-01T09:30Z] caf\xe9\n"),
        ("kerd", SETTINGS, json.dumps({"hooks": {"Stop": [{"hooks": [STALE]}]}}).encode()[:-1]),
        ("kerd", ".gitignore", b"caf\xe9\n"),
    ],
)
def test_a_file_that_cannot_be_parsed_is_a_finding_and_is_not_rewritten(repo, preset, path, contents):
    report, changed = fix(build(repo, preset, {path: contents}), preset)
    assert not changed
    assert any(path in found for found in finds(report))


def test_no_fix_writes_through_a_symlink(repo):
    build(repo, "vibekit", {"../elsewhere/.gitkeep": "", "docs/plans/.gitkeep": None})
    repo.must("mv docs/* ../elsewhere && rmdir docs && ln -s ../elsewhere docs && git add -A")
    _, changed = fix(repo, "vibekit")
    assert not changed
    assert not (repo.root.parent / "elsewhere/plans").exists()


def test_only_limits_the_rows_and_the_fixes(repo):
    build(repo, "vibekit", {"docs/plans/.gitkeep": None, INDEX: "", "gemini-extension.json": None})
    report, changed = fix(repo, "vibekit", "--only c4 --only C1")
    assert [row["name"].split()[0] for row in report["checks"]] == ["C1", "C4"]
    assert changed == {"docs/plans/.gitkeep"}


def test_vibe_ops_only_creates_the_missing_sibling(repo):
    build(repo, "vibe-ops", {"app/AGENTS.md": "Rules.\n", "CLAUDE.md": "Mine.\n"})
    assert fix(repo, "vibe-ops")[1] == {"app/CLAUDE.md"}


@pytest.mark.parametrize("preset", ["jarvis", "cerebro"])
def test_a_read_only_preset_never_writes(repo, preset):
    profile = PRESETS["jarvis"]["sound"]["CLAUDE.md"] + "\n## Overrides\n\n- Be brief until 2020-01-01.\n"
    build(
        repo,
        preset,
        {"CLAUDE.md": profile, "inbox/.gitkeep": None, "diary/2026-01-02.md": None, "skills/a/SKILL.md": "SKILL"},
    )
    report, changed = fix(repo, preset, "--interactive", "y\n" * 9)
    assert (report["verdict"], changed) == ("critical", set())
    assert "--fix" not in repo.run(f"steergate doctor --preset {preset} --format text").stdout


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"Stop": [{"hooks": [STALE, MINE, STALE]}]}, {"Stop": [{"hooks": [MINE]}]}),
        ({"Stop": [{"hooks": [MINE]}, {"matcher": "", "hooks": [STALE]}]}, {"Stop": [{"hooks": [MINE]}]}),
        ({"Stop": [{"hooks": [STALE]}], "SessionStart": [{"hooks": [MINE]}]}, {"SessionStart": [{"hooks": [MINE]}]}),
        ({"Stop": [{"hooks": [STALE]}], "SessionStart": [{"hooks": [STALE]}]}, {}),
    ],
)
def test_kerd_removes_stale_hooks_and_keeps_every_other_byte(repo, before, after, ending):
    def settings(hooks):
        rest = {"permissions": {"allow": [f"Bash({STALE['command']})", "é"]}}
        return json.dumps({"hooks": hooks, **rest}, indent="\t", ensure_ascii=False).replace("\n", ending).encode()

    report, _ = fix(build(repo, "kerd", {SETTINGS: settings(before)}), "kerd")
    assert (repo.root / SETTINGS).read_bytes() == settings(after)
    assert report["verdict"] == "ok"


@saved_as
def test_kerd_appends_ignore_rules_and_creates_no_prose(repo, save):
    faults = {".gitignore": save("# mine\n.DS_Store"), "kivna/sessions/2026-01-02.md": None, "CONTEXT.md": None}
    _, changed = fix(build(repo, "kerd", {**faults, "../vault/acme/Acme Tools Weekly.md": None}), "kerd")
    assert changed == {".gitignore", "kivna/sessions/.gitkeep"}
    assert (repo.root / ".gitignore").read_bytes() == save("# mine\n.DS_Store\nkivna/input/\nkivna/output/\n")
    assert not (repo.root.parent / "vault/acme/Acme Tools Weekly.md").exists()


def test_ignore_rules_that_a_deeper_file_undoes_are_appended_once(repo):
    build(repo, "kerd", {".gitignore": ".DS_Store\n", "kivna/.gitignore": "!input/\n!output/\n"})
    assert fix(repo, "kerd")[1] == {".gitignore"}


@pytest.mark.parametrize(
    ("flags", "answers", "deleted"),
    [
        ("", "y\ny\ny\n", set()),
        ("--interactive", "", set()),
        ("--interactive", "n\nyes\n\n", {"commands/a.md", "commands/b.md"}),
        ("--interactive", "y\nn\ny\n", {".slainte", "docs/shot.png"}),
    ],
)
def test_kerd_deletes_only_after_a_yes(repo, flags, answers, deleted):
    leftovers = (".slainte", "commands/a.md", "commands/b.md", "docs/shot.png", "../vault/acme/Log.md")
    build(repo, "kerd", dict.fromkeys(leftovers, "a\n"))
    assert fix(repo, "kerd", flags, answers)[1] == deleted
    assert (repo.root.parent / "vault/acme/Log.md").exists()


def test_init_scaffolds_a_new_repository_that_passes(repo):
    repo.stage({".gitignore": "dist/\n"}).must(
        "steergate init --preset kerd --repo ../steergate --rev v1 && git add -A"
    )
    assert finds(doctor(repo, "kerd", "--strict")) == ["3: info layout/absent-optional kivna/vault.json"]
    assert (repo.root / "README.md").read_text("utf-8").startswith("# Repo\n")
    assert (repo.root / ".gitignore").read_text("utf-8").startswith("dist/\n")


def test_init_scaffolds_nothing_in_a_repository_with_a_readme(repo):
    repo.stage({"README.md": "# Ours\n"}).must("steergate init --preset kerd --repo ../steergate --rev v1")
    assert {path.name for path in repo.snapshot()} == {"README.md", ".steergate.yaml", ".pre-commit-config.yaml"}


@pytest.mark.parametrize(
    ("answers", "fixed"), [("y\nn\n", {".gitignore"}), ("n\ny\n", {"kivna/sessions/.gitkeep"}), ("", set())]
)
def test_interactive_applies_only_the_fixes_that_are_picked(repo, answers, fixed):
    build(repo, "kerd", {".gitignore": "kivna/input/\nkivna/output/\n", "kivna/sessions/2026-01-02.md": None})
    assert {item["path"] for item in doctor(repo, "kerd", "--fix --interactive", answers)["fixes_applied"]} == fixed


@pytest.mark.parametrize(
    "command", ["doctor --preset kerd --fix --interactive --format text", "init --preset kerd --repo a --rev v1"]
)
def test_a_brand_new_repository_is_asked_for_its_name(repo, command):
    screen = on_terminal(repo.stage({}), f"steergate {command}", typed="Acme {1}\nIt sells ${role}.\n" + "y\n" * 12)
    assert (repo.root / "README.md").read_text("utf-8") == "# Acme {1}\n\nIt sells ${role}.\n"
    assert "/kerd:conductor" in screen


def test_an_existing_repository_is_not_asked(repo):
    screen = on_terminal(build(repo, "kerd"), "steergate doctor --preset kerd --fix --interactive --format text")
    assert "tend: Acme Tools\n" in screen
    assert "Project name" not in screen
    assert "Structure ready" not in screen


def test_kerd_writes_nothing_outside_a_git_repository(repo):
    done = repo.run("steergate doctor --preset kerd --fix")
    assert (done.returncode, repo.snapshot()) == (2, {})
    assert "git init" in done.stderr


@pytest.mark.parametrize("preset", sorted(PRESETS))
@pytest.mark.parametrize("command", ["doctor", "check"])
def test_the_default_gates_add_no_fixes_to_a_presets_safe_set(repo, preset, command):
    faults = {
        ".claude/skills/x/SKILL.md": "---\nname: x\ndescription: a\n---\n[a](A.txt)\n",
        ".claude/skills/x/a.txt": "",
    }
    build(repo, preset, {".steergate.yaml": f"preset: {preset}\ndefaults: true\n", **faults})
    before = repo.snapshot()
    assert "not fixed: this is not one of the preset" in repo.run(f"steergate {command} --fix").stdout
    assert repo.snapshot() == before
