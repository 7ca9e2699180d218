"""The baseline file, and `steergate baseline`."""

import json
from collections import Counter

import pytest

from steergate import CannotRun
from steergate.engine import baseline

FILE = ".steergate-baseline.json"
OLD = {"CLAUDE.md": "[z](z.md)\n[a](a.md)\n[again](a.md)\n", "web/CLAUDE.md": "[b](#nowhere)\n"}


@pytest.fixture
def accepted(repo):
    repo.stage(OLD).must("steergate baseline")
    return repo.commit({})


def entries(repo, name=FILE):
    return [(it["path"], it["subject"], it["count"]) for it in json.loads((repo.root / name).read_bytes())["findings"]]


def test_it_is_versioned_sorted_and_holds_no_line(accepted):
    assert (accepted.root / FILE).read_text("utf-8").splitlines()[:5] == [
        "{",
        '  "version": 1,',
        '  "findings": [',
        '    {"path": "CLAUDE.md", "rule": "links/missing-target", "subject": "a.md", "count": 2},',
        '    {"path": "CLAUDE.md", "rule": "links/missing-target", "subject": "z.md", "count": 1},',
    ]


@pytest.mark.parametrize("command", ["steergate check", "steergate-links", "steergate check --changed CLAUDE.md"])
def test_accepted_findings_pass_and_are_counted(accepted, command):
    assert "known left out" in accepted.must(f"{command} --strict")


def test_they_can_still_be_seen(accepted):
    assert len(accepted.findings("steergate check --no-baseline")) == 4


def test_moving_lines_changes_nothing(accepted):
    accepted.stage({"CLAUDE.md": "# Title\r\n\r\n[a](a.md) [z](z.md)\r\n\r\n[again](a.md)\r\n"})

    assert accepted.findings() == []
    assert accepted.must(f"steergate baseline; git diff --exit-code {FILE}").endswith("0 added, 0 dropped\n")


@pytest.mark.parametrize("link", ["new.md", "z.md"])
def test_one_more_fails(accepted, link):
    accepted.stage({"CLAUDE.md": f"{OLD['CLAUDE.md']}[n]({link})\n"})

    assert accepted.findings("steergate check --staged") == ["links/missing-target CLAUDE.md:4"]


def test_writing_again_accepts_the_new_and_drops_the_fixed(accepted):
    said = accepted.stage({"CLAUDE.md": "[n](new.md)\n", "web/CLAUDE.md": None}).must("steergate baseline")

    assert "holds 1 finding: 1 added, 4 dropped" in said
    assert entries(accepted) == [("CLAUDE.md", "new.md", 1)]


def test_pruning_accepts_nothing(accepted):
    accepted.stage({"CLAUDE.md": "[a](a.md)\n[n](new.md)\n", "web/CLAUDE.md": None}).must("steergate baseline --prune")

    assert entries(accepted) == [("CLAUDE.md", "a.md", 1)]


def test_a_dry_run_writes_nothing(repo):
    before = repo.stage(OLD).snapshot()

    assert "would hold 4 findings" in repo.must("steergate baseline --dry-run")
    assert repo.snapshot() == before


def test_from_a_subfolder_it_covers_the_repository(repo):
    assert f"git add ../{FILE}" in repo.stage(OLD).must("cd web && steergate baseline")
    assert repo.findings() == []


def test_taking_an_entry_out_fails_that_commit(accepted):
    accepted.stage({FILE: '{"version": 1, "findings": []}'})

    assert len(accepted.findings(f"steergate check --changed {FILE}")) == 4


def test_the_configuration_names_the_file(repo):
    repo.stage({**OLD, ".steergate.yaml": "baseline: ci/known.json\n"}).must("steergate baseline")

    assert len(entries(repo, "ci/known.json")) == 3
    assert repo.findings() == []


def test_a_flag_names_the_file(repo):
    repo.stage(OLD).must("steergate baseline --baseline known.json")

    assert repo.findings("steergate check --baseline known.json") == []
    assert len(repo.findings()) == 4


def test_a_bom_and_crlf_do_no_harm(accepted):
    accepted.write({FILE: b"\xef\xbb\xbf" + (accepted.root / FILE).read_bytes().replace(b"\n", b"\r\n")})

    assert accepted.findings() == []


def test_odd_names_survive(repo):
    repo.stage({"é 😀/CLAUDE.md": '[a](<a "b".md>)\n'}).must("steergate baseline")

    assert "1 known left out" in repo.must("steergate check")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("", 1),
        ("[]", 1),
        ('{\n"version": 1,\n<<<<<<< HEAD\n', 3),
        ('{\n"version": 2, "findings": []}', 2),
        ('{\n"version": true, "findings": []}', 2),
        ('{"version": 1, "findings": [\n\n{"path": "a"}]}', 3),
        ('{"version": 1, "findings": [\n{"path": "a", "rule": "b", "count": 0}]}', 2),
    ],
)
@pytest.mark.parametrize("command", ["check", "baseline"])
def test_a_malformed_file_stops_the_run_at_its_line(repo, command, text, line):
    before = repo.stage({**OLD, FILE: text}).snapshot()

    done = repo.run(f"steergate {command}")

    assert (done.returncode, done.stderr.count("\n"), repo.snapshot()) == (2, 1, before)
    assert done.stderr.startswith(f"steergate: {FILE}:{line}: ")


@pytest.mark.parametrize(
    ("files", "command", "message"),
    [
        ({}, "check --baseline known.json", "known.json: cannot be read"),
        ({".steergate.yaml": "baseline: known.json\n"}, "check", "known.json: the configured baseline does not exist"),
        ({}, "baseline --prune", "no baseline to prune"),
        ({}, "baseline --baseline ../known.json", "outside"),
        ({".steergate.yaml": "baseline: ../known.json\n"}, "baseline", "outside"),
    ],
)
def test_a_file_that_cannot_be_had_stops_the_run(repo, files, command, message):
    done = repo.stage({**OLD, **files}).run(f"steergate {command}")

    assert done.returncode == 2
    assert message in done.stderr
    assert not (repo.root.parent / "known.json").exists()


def test_a_renamed_file_keeps_its_entries_before_and_after_the_commit(accepted):
    accepted.must("git mv web site")
    assert accepted.findings("steergate check --staged") == []
    accepted.commit({}).must(
        f"git mv site www; git commit -qm x; git clone -q --depth 1 {accepted.root.as_uri()} ../ci"
    )
    assert accepted.findings() == accepted.findings("cd ../ci; steergate check") == []

    accepted.must("steergate baseline --prune")

    assert [path for path, _, _ in entries(accepted)] == ["CLAUDE.md", "CLAUDE.md", "www/CLAUDE.md"]


def test_another_file_does_not_inherit_a_deleted_ones_entries(accepted):
    accepted.stage({"web/CLAUDE.md": None, "api/CLAUDE.md": "Quite another text.\n" * 9 + "[c](#nowhere)\n"})

    assert accepted.findings("steergate check --staged") == ["links/missing-anchor api/CLAUDE.md:10"]
    assert accepted.commit({}).findings() == ["links/missing-anchor api/CLAUDE.md:10"]


@pytest.mark.parametrize("flag", ["", "--prune"])
def test_the_entries_of_a_file_that_cannot_be_read_are_kept(repo, flag):
    repo.stage({**OLD, "web/CLAUDE.md": "@more.md\n[b](b.md)\n", "web/more.md": "[c](c.md)\n"}).must(
        "steergate baseline"
    )

    said = repo.stage({"CLAUDE.md": "Fixed.\n", "web/CLAUDE.md": b"caf\xe9\n"}).must(f"steergate baseline {flag}")

    assert "3 dropped, 2 kept" in said
    assert {path for path, _, _ in entries(repo)} == {"web/CLAUDE.md", "web/more.md"}


@pytest.mark.parametrize(("count", "subject"), [(41_000, "s"), (1000, "s" * 9000)], ids=["values", "bytes"])
def test_a_baseline_too_large_to_read_back_is_not_written(count, subject):
    with pytest.raises(CannotRun, match="too large to read back"):
        baseline.render(Counter((f"{number}.md", "links/missing-target", subject) for number in range(count)))


@pytest.mark.parametrize(
    ("path", "faulty", "unparsed"),
    [
        (".mcp.json", '{"mcpServers": {"a": {"type": "http"}}}', '{"mcpServers": {"a": {"type": "http"},}'),
        ("skills/a/SKILL.md", "---\nname: B_\ndescription: x\n---\n", "---\nname: B_\ndescription: [x\n---\n"),
    ],
)
def test_the_entries_of_a_file_that_no_longer_parses_are_kept(repo, path, faulty, unparsed):
    repo.stage({path: faulty}).must("steergate baseline")
    before = entries(repo)

    repo.stage({path: unparsed}).must("steergate baseline --prune")

    assert entries(repo) == before != []


def test_an_accepted_skill_without_a_name_stays_accepted_when_a_runtime_drops_it(repo):
    repo.stage({".claude/skills/a/SKILL.md": "---\ndescription: Does a job.\n---\n"})
    repo.stage({".steergate.yaml": "frontmatter: {}\n"}).must("steergate baseline")
    assert "frontmatter/implicit-name" in (repo.root / FILE).read_text("utf-8")

    repo.stage({".steergate.yaml": "runtimes: [cursor]\n"})

    assert repo.findings("steergate check --no-baseline") == ["frontmatter/missing-name .claude/skills/a/SKILL.md:1"]
    assert repo.findings() == []
