"""What a preset's commands print: its report, its standalone hooks, and steergate-resolvable."""

import json
import sys

import pytest

from preset_support import PRESETS, build, doctor, finds

PROFILE = PRESETS["jarvis"]["sound"]["CLAUDE.md"]
ROUTES = PRESETS["cerebro"]["sound"]["AGENTS.md"]
UNROUTED = {"skills/sweep/SKILL.md": "SKILL"}
ORPHAN = {"AGENTS.md": ROUTES + "```\ndo it | gone | all | why\n```\n"}
ARCHIVED = {"AGENTS.md": ROUTES + "```\nold habit | relic | all | why\n```\n"}
OVERLAP = {"skills/tag/SKILL.md": "---\ndescription: Fires on 'clean my desk'.\n---\n"}
UNPARSED = {"skills/tag/SKILL.md": "# No frontmatter\n", "skills/tidy/SKILL.md": b"caf\xe9\n"}
DRAFTS = {"skills/draft/SKILL.md": "# No frontmatter\n", "skills/latin/SKILL.md": b"caf\xe9\n"}


def test_jarvis_states_its_scope_and_its_limits(repo):
    report = doctor(build(repo, "jarvis"), "jarvis")
    assert report["state"] == "operational"
    assert {"CLAUDE.md", "my notes/me.md", "diary", "my notes/relay/good.md"} <= set(report["scope"])
    assert {"diary/2026-01-02.md", "elsewhere/plan.md"}.isdisjoint(report["scope"])
    assert "not checked" in report["note"]
    assert report["actions"] == []
    assert "closing" not in report


def test_jarvis_names_every_source_however_many_records_there_are(repo):
    build(repo, "jarvis", {f"my notes/relay/{number}.md": "A note.\n" for number in range(20)})
    scope = repo.run("steergate doctor --preset jarvis --format text").stdout.splitlines()[2]
    assert scope.endswith("my notes/me.md, my notes/memory.md, my notes/relay.")


def test_jarvis_groups_the_dead_links_of_one_source_only(repo):
    build(repo, "jarvis", {"my notes/memory.md": "[a](a.md)\n[b](b.md)\n", "To Do.md": "[c](c.md)\n"})
    printed = repo.run("steergate doctor --preset jarvis --format text").stdout
    assert (printed.count("problem:"), printed.count("impact:")) == (3, 2)


def test_the_pairing_hook_accepts_the_layout_of_jarvis(repo):
    build(repo, "jarvis", {"AGENTS.md": "Read CLAUDE.md.\n"})
    assert repo.findings("steergate-pairing --preset jarvis") == []
    repo.must("git rm -qf CLAUDE.md")
    assert repo.findings("steergate-pairing --preset jarvis") == ["layout/missing-path CLAUDE.md"]


def test_jarvis_gives_three_actions_with_the_blocker_first(repo):
    gone = dict.fromkeys(("To Do.md", "inbox/.gitkeep", "diary/2026-01-02.md", "my notes/me.md"))
    actions = doctor(build(repo, "jarvis", gone), "jarvis")["actions"]
    assert len(actions) == 3
    assert actions[0].startswith("my notes/me.md: ")


@pytest.mark.parametrize(("gone", "points"), [("inbox/.gitkeep", True), ("To Do.md", False)])
def test_jarvis_offers_a_pointer_to_a_plan_only_if_future_work_exists(repo, gone, points):
    (offer,) = doctor(build(repo, "jarvis", {gone: None}), "jarvis")["closing"]
    assert "plan" in offer
    assert ("Future work" in offer) == points


@pytest.mark.parametrize(("preset", "repairs"), [("kerd", ["run /kerd:kivna scaffold"]), ("vibekit", [])])
def test_the_data_has_repairs_only_where_the_system_proposes_them(repo, preset, repairs):
    build(repo, preset, {"../vault/acme/Acme Tools Weekly.md": None, "gemini-extension.json": None})
    report = doctor(repo, preset)
    assert report["verdict"] == "critical"
    assert [finding["repair"] for row in report["checks"] for finding in row.get("findings", ())] == repairs


def test_only_a_role_keeps_bootstrap_blockers_and_nothing_else(repo):
    profile = f"{PROFILE}\n[dead](gone.md)\n\n<!-- jarvis:onboarding-required -->\n"
    build(repo, "jarvis", {"CLAUDE.md": profile, "To Do.md": None, "inbox/.gitkeep": None})
    report = doctor(repo, "jarvis", "--only 'future work'")
    assert report["state"] == "bootstrap blocked"
    assert finds(report) == [
        "Bootstrap: error content/forbidden-pattern CLAUDE.md:16",
        "Future: error layout/missing-path To Do.md",
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="permissions there are unverifiable")
def test_only_a_writer_must_be_writable(repo):
    build(repo, "jarvis", {"CLAUDE.md": f"{PROFILE}| Soul template | `soul.md` |\n", "soul.md": "A start.\n"})
    repo.must("chmod a-w soul.md 'To Do.md'")
    assert finds(doctor(repo, "jarvis")) == ["Future: error layout/not-writable To Do.md"]


@pytest.mark.skipif(sys.platform == "win32", reason="permissions there are unverifiable")
@pytest.mark.parametrize(("flags", "path"), [("", "my notes/relay/good.md"), ("-R", "my notes/relay")])
def test_a_read_only_handoff_is_one_finding(repo, flags, path):
    build(repo, "jarvis").must(f"chmod {flags} a-w '{path}'")
    assert finds(doctor(repo, "jarvis")) == [f"Handoff: error layout/not-writable {path}"]
    repo.must("chmod -R u+w 'my notes'")


def test_a_focus_on_a_role_includes_its_contradictions(repo):
    build(repo, "jarvis", {"my notes/memory.md": "- Never answer in short sentences.\n\n[dead](gone.md)\n"})
    contradiction = "Authority: error jarvis/contradiction my notes/memory.md:1"
    assert finds(doctor(repo, "jarvis", "--only identity")) == [contradiction]
    assert finds(doctor(repo, "jarvis", "--only inbox")) == []


def test_a_clean_jarvis_report_is_three_lines(repo):
    state, roles, sources = build(repo, "jarvis").must("steergate doctor --preset jarvis --format text").splitlines()
    assert state.startswith("Jarvis operational. Nothing was changed.")
    assert "Durable memory" in roles
    assert "my notes/memory.md" in sources


@pytest.mark.parametrize(
    ("then", "detail"),
    [
        ("true", "branch main; main worktree, clean"),
        (
            "git checkout -qb fix && echo >> AGENTS.md && touch a",
            "branch fix; main worktree, dirty (1 modified, 1 untracked)",
        ),
        ("git checkout -q --detach", "detached HEAD at "),
    ],
)
def test_c10_reports_the_branch_and_the_worktree_without_grading_them(repo, then, detail):
    build(repo, "vibekit").must(f"git commit -qm start && {then}")
    (row,) = doctor(repo, "vibekit", "--only C10")["checks"]
    assert row["status"] == "ok"
    assert row["detail"].startswith(detail)


def test_only_classification_runs_its_four_entries(repo):
    rows = doctor(build(repo, "vibe-ops"), "vibe-ops", "--only classification")["checks"]
    assert [row["name"] for row in rows] == ["memory-slug", "file-path", "template-attribution", "private-name"]


def test_a_check_with_nothing_to_examine_says_that_it_was_skipped(repo):
    rows = doctor(repo.stage({"AGENTS.md": "Rules.\n", "CLAUDE.md": "@AGENTS.md\n"}), "vibe-ops")["checks"]
    ran = [row["name"] for row in rows if not row["detail"].startswith("skipped: ")]
    assert ran == ["budget", "pairing", "claude-md-content", "markdown-link", "breadcrumb", "memory-slug", "file-path"]


@pytest.mark.parametrize(
    ("preset", "gate", "files", "found"),
    [
        ("vibe-ops", "frontmatter", {".agents/rules/style.md": "a\n"}, "records/unparsed .agents/rules/style.md:1"),
        ("vibe-ops", "budget", {"AGENTS.md": "a\n" * 151}, "budget/max-lines AGENTS.md:151"),
        ("vibe-ops", "pairing", {"CLAUDE.md": "@AGENTS.md\nMine.\n"}, "content/forbidden-pattern CLAUDE.md:2"),
        ("vibe-ops", "bridge", {".claude/rules/own.md": "a\n"}, "bridge/not-a-link .claude/rules/own.md"),
        ("vibe-ops", "wikilinks", {"README.md": "[[slug]]\n"}, "content/forbidden-pattern README.md:1"),
        ("vibekit", "parity", {"commands/vibe.md": "[1/7]\n"}, "parity/missing-token commands/vibe.md"),
        ("vibekit", "registry", {"GEMINI.md": "@./skills/tidy/SKILL.md\n"}, "registry/unlisted skills/using-vibekit"),
        ("cerebro", "registry", UNROUTED, "registry/unlisted skills/sweep/SKILL.md"),
        (
            "jarvis",
            "frontmatter",
            {"my notes/relay/a.md": "---\ntype: handoff\na: b: c\n---\n"},
            "records/unparsed my notes/relay/a.md:3",
        ),
        ("kerd", "bridge", {"../vault/acme/Acme.md": {"link": "../../repo"}}, "layout/symlink ../vault/acme/Acme.md"),
    ],
)
def test_a_standalone_hook_enforces_the_preset_on_its_own_subject(repo, preset, gate, files, found):
    build(repo, preset, {".steergate.yaml": f"preset: {preset}\n", **files})
    assert repo.findings(f"steergate-{gate}") == [found]
    assert repo.findings("steergate-triggers") == []


@pytest.mark.parametrize(
    ("removed", "found"),
    [
        ("skills/tidy", "registry/unknown-entry GEMINI.md"),
        (".vibekit/memory/newer.md", "registry/index-drift .vibekit/memory/INDEX.md"),
    ],
)
def test_a_commit_that_only_deletes_reports_the_entry_in_a_list_on_disk(repo, removed, found):
    build(repo, "vibekit").must("echo @./skills/old/SKILL.md >> GEMINI.md && git commit -qam base")
    repo.must(f"git rm -rq {removed}")
    reported = repo.findings("steergate-registry --preset vibekit --changed")
    assert [it.partition(":")[0] for it in reported if "GEMINI" in it or "INDEX" in it] == [found]


def test_kerd_counts_a_missing_vault_as_passing_and_offers_its_fixes(repo):
    build(repo, "kerd", {"kivna/vault.json": None, ".gitignore": None, "README.md": None, "build.sh": None})
    printed = repo.run("steergate doctor --preset kerd --format text").stdout
    assert printed.startswith("tend: Repo\n")
    assert "`steergate doctor --preset=kerd --fix` fixes 3 findings" in printed
    assert printed.endswith("7 passing, 1 warning, 1 failing\n")


@pytest.mark.parametrize("link", ["skills/far", "skills/far/SKILL.md"])
def test_resolvable_follows_a_skills_symlink_out_of_the_brain(repo, link):
    target = "../" * (link.count("/") + 1) + link
    build(repo, "cerebro", {"../skills/far/SKILL.md": "SKILL", link: {"link": target}})
    assert json.loads(repo.run("steergate-resolvable --format json").stdout)["unreachable_skills"] == ["far"]


@pytest.mark.parametrize(
    ("files", "code", "prints"),
    [
        ({}, 0, False),
        (ARCHIVED, 1, True),
        (UNPARSED, 0, True),
        (UNROUTED, 1, True),
        (ORPHAN, 1, True),
        (UNROUTED | ORPHAN, 1, True),
        (OVERLAP, 2, True),
        (OVERLAP | ORPHAN, 3, True),
    ],
)
@pytest.mark.parametrize("style", ["text", "json"])
def test_resolvable_exit_codes_and_quiet(repo, files, code, prints, style):
    done = build(repo, "cerebro", files).run(f"steergate-resolvable --quiet --format {style}")
    assert (done.returncode, bool(done.stdout), done.stderr) == (code, prints, "")


def test_resolvable_json(repo):
    routes = {"AGENTS.md": ORPHAN["AGENTS.md"] + "```\nold habit | relic | all | a | b\n```\n"}
    build(repo, "cerebro", UNROUTED | OVERLAP | DRAFTS | routes)
    assert json.loads(repo.run("steergate-resolvable --format json").stdout) == {
        "brain_root": repo.root.as_posix(),
        "active_skill_count": 5,
        "agents_row_count": 4,
        "unreachable_skills": ["draft", "latin", "sweep"],
        "orphan_rows": [{"phrase": "do it", "skill": "gone", "scope": "all", "reason": "why", "line": 17}],
        "archived_rows": [{"phrase": "old habit", "skill": "relic", "scope": "all", "reason": "a | b", "line": 20}],
        "dry_overlap": [{"phrase": "clean my desk", "skills": ["tag", "tidy"]}],
        "parse_errors": [
            {"skill": "draft", "error": "this file has no frontmatter"},
            {"skill": "latin", "error": "not checked: the file is not UTF-8 (see line 1)"},
        ],
    }


@pytest.mark.parametrize(
    "script",
    [
        "steergate-resolvable",
        "cd master-brain/skills/tidy && steergate-resolvable",
        "cd .. && steergate-resolvable --root repo/master-brain",
        "cd .. && CEREBRO_ROOT=repo/master-brain steergate-resolvable",
        "cd .. && CEREBRO_BRAIN_ROOT=repo/master-brain CEREBRO_ROOT=. steergate-resolvable",
    ],
)
def test_resolvable_finds_its_root(repo, script):
    brain = {f"master-brain/{path}": text for path, text in PRESETS["cerebro"]["sound"].items()}
    assert repo.stage({**brain, "AGENTS.md": "Another.\n"}).must(script).startswith("2 active skills and 2 rows")


@pytest.mark.parametrize("arguments", ["--root nowhere", "--root skills", "--root AGENTS.md", "--format xml", "--fix"])
def test_resolvable_usage_errors_are_not_findings(repo, arguments):
    done = build(repo, "cerebro").run(f"steergate-resolvable {arguments}")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (64, "", 1)
