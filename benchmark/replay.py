"""Replay a repository's commits, and print what the hook would have said.

    python -m benchmark.replay [--commits N] [--removals [--branches]] [--select NAME] CLONE...

Each finding is one line of JSON on standard output, and each clone's counts go to standard error. A commit is staged
on its parent in a scratch repository, so a bare clone will do and is left as it is.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from functools import partial

from benchmark import removals
from steergate.engine.request import Request
from steergate.engine.run import run
from steergate.findings.finding import Finding
from steergate.repo.errors import CannotRun

_AGENT_FILES = ("AGENTS.md", "CLAUDE.md", "GEMINI.md", "*/AGENTS.md", "*/CLAUDE.md", "*/SKILL.md")


def git(folder: str, *arguments: str) -> str:
    done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, check=True)
    return done.stdout.decode(errors="replace")


def commits(clone: str, most: int) -> list[str]:
    """The main line's newest commits since the first agent file was added. A merge stands for its branch."""
    added = git(clone, "rev-list", "--first-parent", "HEAD", "--", *_AGENT_FILES).split()
    return git(clone, "rev-list", "--first-parent", f"-{most}", f"{added[-1]}..HEAD").split() if added else []


def record(scratch: str, commit: str, finding: Finding) -> dict[str, object]:
    lines = git(scratch, "show", f":{finding.path}").split("\n") if finding.range else []
    return {
        "commit": commit,
        "rule": finding.rule,
        "severity": finding.severity,
        "path": finding.path,
        "line": finding.line,
        "message": finding.message,
        "hint": finding.hint,
        "cause": finding.cause.summary if finding.cause else "",
        "text": "".join(lines[(finding.line or 1) - 1 :][:1]).strip(),
    }


def replay(clone: str, replayed: list[str], select: tuple[str, ...]) -> None:
    flagged, refused = 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        git(".", "clone", "--quiet", "--shared", "--no-checkout", clone, scratch)
        git(scratch, "sparse-checkout", "set", "--no-cone", ".gitignore")  # a staged run reads nothing else from disk
        for commit in replayed:
            git(scratch, "reset", "--quiet", "--hard", commit)
            git(scratch, "reset", "--quiet", "--soft", f"{commit}^")
            try:
                findings = run(Request(folder=scratch, staged=True, select=select)).findings
            except CannotRun as error:
                print(f"{clone} {commit}: {error}", file=sys.stderr)
                refused += 1
                continue
            flagged += bool(findings)
            for finding in findings:
                print(json.dumps({"clone": clone, **record(scratch, commit, finding)}), flush=True)
    print(f"{clone}: {len(replayed) - refused} commits, {flagged} with findings", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description="Print what the hook would have said about each commit.")
    parser.add_argument("clones", nargs="+", metavar="CLONE")
    parser.add_argument("--commits", type=int, default=300, metavar="N", help="the most to replay in each clone")
    parser.add_argument("--select", action="append", default=[], metavar="NAME", help="a gate or a rule")
    parser.add_argument("--removals", action="store_true", help="of those, only the ones that can cause a loss")
    parser.add_argument("--branches", action="store_true", help="with --removals: of the commits that HEAD lacks")
    options = parser.parse_args()
    choose = partial(removals.commits, branches=options.branches) if options.removals else commits
    for clone in options.clones:
        replay(os.path.abspath(clone), choose(clone, options.commits), tuple(options.select))


if __name__ == "__main__":
    main()
