"""The script that replays a repository's history."""

import json

from support import PROJECT


def test_each_commit_gets_the_hooks_findings_and_the_clone_is_left_alone(repo):
    repo.commit({"a.py": "a\n"}).commit({"AGENTS.md": "Run `bin/a.sh`.\n", "bin/a.sh": "a\n"})
    broken = repo.commit({"bin/a.sh": None}).must("git rev-parse HEAD").strip()
    before = repo.commit({"b.py": "b\n"}).snapshot()

    done = repo.run(f"cd '{PROJECT.as_posix()}' && python -m benchmark.replay '{repo.root.as_posix()}'")

    (found,) = map(json.loads, done.stdout.splitlines())
    assert (found["commit"], found["rule"], found["text"]) == (broken, "links/removed-path", "Run `bin/a.sh`.")
    assert done.stderr.endswith(": 2 commits, 1 with findings\n")
    assert repo.snapshot() == before


def test_only_the_commits_that_can_cause_a_loss_are_replayed_on_request(repo):
    repo.commit({"CLAUDE.md": "@AGENTS.md\n", "AGENTS.md": "Be brief.\n", ".mcp.json": "{}", "a.py": "a\n"})
    repo.commit({"a.py": None}).commit({"CLAUDE.md": "@AGENTS.md\nPlan first.\n"}).commit({".mcp.json": None})
    broken = repo.commit({"CLAUDE.md": "Plan first.\n"}).must("git rev-parse HEAD").strip()

    done = repo.run(f"cd '{PROJECT.as_posix()}' && python -m benchmark.replay --removals '{repo.root.as_posix()}'")

    (found,) = map(json.loads, done.stdout.splitlines())
    assert (found["commit"], found["rule"]) == (broken, "losses/stops-loading")
    assert done.stderr.endswith(": 2 commits, 1 with findings\n")


def test_the_commits_of_other_branches_are_replayed_on_request(repo):
    repo.commit({"CLAUDE.md": "@AGENTS.md\n", "AGENTS.md": "Be brief.\n", ".mcp.json": "{}"})
    repo.commit({".mcp.json": None}).must("git checkout -qb work")
    broken = repo.commit({"CLAUDE.md": "Plan first.\n"}).must("git rev-parse HEAD").strip()
    repo.must("git checkout -q -")

    replay = f"python -m benchmark.replay --removals --branches '{repo.root.as_posix()}'"
    done = repo.run(f"cd '{PROJECT.as_posix()}' && {replay}")

    assert [json.loads(line)["commit"] for line in done.stdout.splitlines()] == [broken]
    assert done.stderr.endswith(": 1 commits, 1 with findings\n")
