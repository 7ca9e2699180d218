"""Hostile and damaged input: one finding for that file, the others still checked, within 1 GiB."""

import errno
import os
import signal
import subprocess
import sys

import pytest

import steergate
from steergate.cli.main import guarded
from steergate.documents import frontmatter, toml_text, yaml_text
from steergate.documents.json_text import JsonText
from steergate.documents.node import Malformed
from steergate.repo import clock, limits, writing
from steergate.repo.repository import Repository
from support import PROJECT, skill

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files, signals or limits")
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's file names or devices")

CAP = "ulimit -v 1048576; " if sys.platform == "linux" else ""
SKILL, SETTINGS, CODEX = "skills/a/SKILL.md", ".claude/settings.json", ".codex/config.toml"
WITNESS = "zz/SKILL.md"
LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 30))


def with_frontmatter(lines):
    return f"---\nname: a\ndescription: Does a job.\n{lines}\n---\n"


def rules(repo, files, scope=""):
    """The rules that fire, beside the one in a witness file that shows that the run went on."""
    found = repo.stage({**files, WITNESS: skill("zz") + "[a](gone.md)\n"}).findings(f"{CAP}steergate check {scope}")
    found.remove(f"links/missing-target {WITNESS}:6")
    return [finding.split()[0] for finding in found]


TOO_LARGE = {
    "alias expansion": (SKILL, with_frontmatter(LAUGHS)),
    "deep flow YAML": (SKILL, with_frontmatter("a: " + "[" * 100_000)),
    "deep block YAML": (SKILL, with_frontmatter("a:\n" + "- " * 100_000)),
    "large frontmatter": (SKILL, with_frontmatter("a: " + "x" * 300_000)),
    "deep JSON": (SETTINGS, "[" * 200_000),
    "wide JSON": (SETTINGS, '{"hooks": {"Stop": [' + "1," * 3_000_000 + "1]}}"),
    "deep TOML": (CODEX, "a = " + "[" * 200_000),
    "a deep TOML key": (CODEX, "a." * 200_000 + "a = 1\n"),
    "a deep inline TOML key": (CODEX, "a = {" + '"\\"".' * 100_000 + "a = 1}\n"),
    "large TOML": (CODEX, "a = [" + "1," * 600_000 + "]\n"),
    "large Starlark": (".codex/rules/a.rules", "a\n" * 500_000),
    "8 MB of wiki-links": ("zz/notes.md", "[a](b.md)" + "[[a]]" * 1_600_000),
    "a million imports": ("CLAUDE.md", "@a " * 1_000_000),
    "too many targets": (SKILL, skill("a") + "".join(f"[a]({n}.md)\n" for n in range(50_001))),
}
HARMLESS = {
    "deep block quotes": ">" * 200_000 + " [a](<SKILL.md>)",
    "deep lists": "- " * 50_000 + "[a](<SKILL.md>)",
    "open brackets": "[" * 200_000 + "\n\n[a](<SKILL.md>)",
    "open links": "[a](" * 50_000,
    "open comments": "[a](<SKILL.md>) " + "<!--" * 50_000,
    "2.2 MB of prose": "A line with `code`, *stress* and [a link](SKILL.md#top).\n" * 40_000,
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_past_a_limit_a_file_gets_one_finding(repo, name):
    assert rules(repo, dict([TOO_LARGE[name]])) == ["file/too-large"]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("a = 1\nb = {c = 1,\n d = 2}\n", 2),
        ("a = {b = 1, }\n", 1),
        ('a = "\\e"\n', 1),
        ("[t]\na = {b = [\n1,\n], c = '\\e{'} # {\nd = \"\\\\e\"\n", None),
    ],
)
def test_only_toml_1_0_is_read_on_every_python(text, line):
    assert toml_text._line_of_version_1_1(text) == line
    assert isinstance(toml_text.parse(text), Malformed) == (line is not None)


@pytest.mark.parametrize("name", HARMLESS)
def test_large_and_odd_markdown_is_read_to_its_end(repo, name):
    files = {SKILL: "SKILL", "skills/a/notes.md": f"{HARMLESS[name]}\n\n[b](gone.md)\n"}
    assert rules(repo, files) == ["links/missing-target"]


def test_input_at_the_limits_is_read():
    deepest = "[" * limits.MAX_DEPTH + "]" * limits.MAX_DEPTH
    assert yaml_text.parse(deepest).value == JsonText(deepest).root.value
    assert len(JsonText(str([0] * limits.MAX_JSON_VALUES)).root.value) == limits.MAX_JSON_VALUES
    assert toml_text.parse(f'a = "{"Go. " * 200}"')["a"].text.count(".") == 200


def test_the_documented_limits_are_the_real_ones():
    page = (PROJECT / "docs/limits.md").read_text("utf-8")
    assert [name for name, value in vars(limits).items() if name.isupper() and f"| {value:,} " not in page] == []


def test_a_language_tag_runs_nothing(repo):
    assert rules(repo, {SKILL: with_frontmatter("a: !!python/object/apply:os.mkdir [made]")}) == []
    assert not (repo.root / "made").exists()


@pytest.mark.parametrize("line", ["a: b: c{}d", "{}a: b", "a: b: c\nd:{}e"])
def test_a_broken_frontmatter_line_with_a_long_gap(repo, line):
    assert rules(repo, {SKILL: with_frontmatter(line.format(" " * 200_000))}) == ["frontmatter/invalid-yaml"]


def test_unclosed_frontmatter_with_many_blank_lines(repo):
    assert rules(repo, {SKILL: "---" + "\n" * 500_000 + "name: a\n"}) == ["frontmatter/unclosed-header"]


@pytest.mark.parametrize("reference", ["[a]({})", "@./{}"])
def test_a_path_of_100000_folders(repo, reference):
    assert len(rules(repo, {"CLAUDE.md": reference.format("a/" * 100_000 + "b.md")}, "--select links")) == 1


def test_a_pattern_of_100000_folders(repo):
    rule = f"---\npaths: src{'/*' * 100_000}.ts\n---\n"
    assert "file/too-large" not in rules(repo, {".claude/rules/a.md": rule, "src/a.ts": ""})


def test_a_word_of_100000_folders_outside_git(repo):
    repo.stage({"CLAUDE.md": f"`{'a/' * 100_000}b.md` and [c](gone.md)\n"})
    assert repo.findings(f"rm -rf .git; {CAP}steergate-links") == ["links/missing-target CLAUDE.md:1"]


@pytest.mark.parametrize(
    ("path", "contents"),
    [
        (".codex/rules/a.rules", "a\n" * 130_000),
        (".codex/rules/a.rules", f'prefix_rule(pattern=["a"], match=["{"b" * 20_000}"])'),
        (SETTINGS, '{"hooks": {"PreToolUse": [{"matcher": "(?u)(?a)x", "hooks": []}]}}'),
        (".codex/hooks.json", '{"hooks": {"PreToolUse": [{"matcher": "(?u)(?a)x", "hooks": []}]}}'),
        ("opencode.json", f'{{"instructions": ["{"{a}{" * 200_000}"]}}'),
    ],
    ids=["Starlark at the limit", "a long example", "flags in JavaScript", "flags in Rust", "many braces"],
)
def test_odd_settings_do_not_stop_the_run(repo, path, contents):
    assert "file/too-large" not in rules(repo, {path: contents})


def test_a_configured_pattern_with_flags_in_conflict(repo):
    done = repo.stage({".steergate.yaml": "content: {paths: a.md, forbid: '(?u)(?a)x'}\n"}).run("steergate check")
    assert (done.returncode, "is not a regular expression" in done.stderr) == (2, True)


def test_a_long_word_in_a_justfile_and_many_prompts_in_a_command(repo):
    command = "$ A=" * 100_000 + "1; just lint"
    repo.commit({"justfile": "lint:\n  true\n", "CLAUDE.md": f"`{command}`\n"}).stage({"justfile": "a" * 1_000_000})
    assert repo.findings("steergate check --staged --select links") == ["links/removed-command CLAUDE.md:1"]


def test_an_ignore_file_of_open_brackets(repo):
    assert rules(repo, {".gitignore": "[" * 200_000 + "\n" + "*a" * 50 + "b\n"}) == []


def test_20000_dead_links_among_thousands_of_near_names(repo):
    pages = {f"skills/a/page-{n:05}.txt": "" for n in range(3000)}
    links = "".join(f"[a](page-{n:05}x.txt)\n" for n in range(20_000))
    assert rules(repo, {**pages, SKILL: skill("a") + links}) == ["links/missing-target"] * 20_000


def test_a_300_megabyte_file(repo):
    repo.stage({SKILL: "SKILL"})
    os.truncate(repo.root / SKILL, 300_000_000)
    assert repo.findings(f"{CAP}steergate check") == [f"file/too-large {SKILL}"]


def test_a_large_staged_file_does_not_garble_the_next_one(repo):
    assert rules(repo, {SKILL: "x" * (2 * limits.MAX_FILE_BYTES + 5)}, "--staged") == ["file/too-large"]


@pytest.mark.parametrize("path", [SKILL, "CLAUDE.md", SETTINGS, CODEX])
@pytest.mark.parametrize("contents", [bytes(range(256)), "café".encode("cp1252"), "text".encode("utf-16")])
def test_a_file_that_is_not_utf8(repo, path, contents):
    assert rules(repo, {path: contents}) == ["file/not-utf8"]


def test_empty_files(repo):
    empty = dict.fromkeys((SKILL, "CLAUDE.md", CODEX, ".steergate.yaml", ".gitignore", ".claude/commands/a.md"), "")
    assert rules(repo, empty) == ["frontmatter/missing-header"]


@linux
@pytest.mark.parametrize("scope", ["", "--staged"])
@pytest.mark.parametrize(
    ("folder", "shown"),
    [("a\nb", "a\\nb"), ("caf\udce9", "caf\\xe9"), ("\x1b[2J", "\\x1b[2J"), ("::error", "\\::error")],
)
def test_an_odd_name_is_checked_and_printed_as_text(repo, scope, folder, shown):
    done = repo.stage({f"{folder}/CLAUDE.md": "[a](gone.md)\n"}).run(f"steergate check {scope}")
    assert done.stdout.startswith(f"{shown}/CLAUDE.md:1: error: ")
    assert (done.stdout.count("\n"), done.stderr) == (3, "")
    assert repo.findings() == [f"links/missing-target {folder}/CLAUDE.md:1"]


@posix
@pytest.mark.parametrize(("target", "rule"), [("/dev/zero", "absolute"), ("../pipe", "outside"), ("pipe", "dangling")])
def test_a_symlink_to_a_device_or_a_pipe_is_not_opened(repo, target, rule):
    repo.must("mkfifo pipe ../pipe")
    assert rules(repo, {"CLAUDE.md": {"link": target}}) == [f"bridge/{rule}"]


@posix
@pytest.mark.parametrize("swap", ["mkfifo a/CLAUDE.md", "ln -s ../../out/CLAUDE.md a/", "rmdir a; ln -s ../out a"])
def test_what_took_a_tracked_files_place_is_not_read(repo, swap):
    repo.stage({"a/CLAUDE.md": "Rule.\n"}).write({"../out/CLAUDE.md": "[a](gone.md)\n", "a/CLAUDE.md": None})
    assert repo.findings(f"{swap}; steergate check") == []


def test_nothing_outside_the_repository_is_read(repo):
    repo.write({"../out.md": "# Out\n\n[a](private.md)\n"})
    repo.stage({"CLAUDE.md": "@../out.md\n\n[a](../out.md#ou)\n", "GEMINI.md": {"link": "../out.md"}})
    program = (
        "import sys, steergate; opened = []\n"
        'sys.addaudithook(lambda event, args: event == "open" and opened.append(args[0]))\n'
        "steergate.check(); print(opened)"
    )
    opened = repo.must(f"'{sys.executable}' -c '{program}'")
    assert "CLAUDE.md" in opened
    assert "out.md" not in opened
    assert "GEMINI.md" not in opened


def test_an_unreadable_file(repo, monkeypatch):
    """Simulated, since permissions do not stop root, who runs many CI jobs."""

    def refuse(path, *rest):
        if str(path).endswith(SKILL):
            raise PermissionError(errno.EACCES, "Permission denied")
        return real_open(path, *rest)

    repo.write({SKILL: "SKILL", WITNESS: "# No header\n"})
    real_open = os.open
    monkeypatch.setattr(os, "open", refuse)
    assert [it.rule for it in steergate.check(repo.root)] == ["file/unreadable", "frontmatter/missing-header"]


@posix
def test_no_git_on_the_path(repo):
    done = repo.stage({SKILL: "SKILL"}).run(f"PATH=/nowhere '{sys.executable}' -m steergate check")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "steergate: cannot find git; install it or put it on PATH\n"


def start(repo, *flags, **streams):
    command = [sys.executable, "-m", "steergate", "check", *flags]
    return subprocess.Popen(command, cwd=repo.root, env=repo.env, stderr=subprocess.PIPE, **streams)


@posix
def test_a_closed_pipe(repo):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(repo.stage({SKILL: "x\n"}), stdout=writer)
    os.close(writer)
    assert (process.communicate()[1], process.returncode) == (b"", 141)


@posix
def test_control_c(repo):
    repo.stage({SKILL: skill("a") + "".join(f"[a]({n}.md)\n" for n in range(3000))})
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would pass on "ignore"
    process = start(repo, "--verbose", stdout=subprocess.PIPE)
    signal.signal(signal.SIGINT, usual)
    process.stdout.read(1)  # the report is larger than the pipe, so the run now waits for us
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == (b"", 130)


@linux
def test_a_report_to_a_full_disk(repo):
    done = repo.stage({SKILL: "x\n"}).run("steergate check > /dev/full")
    assert done.returncode != 0
    assert "No space left" in done.stderr
    assert "Traceback" not in done.stderr


# Fixes

IGNORE = {".steergate.yaml": "layout: {ignored: [out/]}\n", ".gitignore": "# kept\n" * 1000}


@posix
def test_a_fix_that_finds_no_room_leaves_the_old_file_whole(repo):
    before = repo.stage(IGNORE).snapshot()
    done = repo.run("ulimit -f 2; PYTHONDONTWRITEBYTECODE=1 steergate check --fix")
    assert (done.returncode, done.stderr) == (
        2,
        "steergate: cannot write .gitignore: File too large; the file is unchanged\n",
    )
    assert repo.snapshot() == before


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_an_interrupted_fix_leaves_the_old_file_whole(repo, monkeypatch, step):
    def interrupt(*_):
        raise KeyboardInterrupt

    before = repo.write({"a.md": "old\n"}).snapshot()
    monkeypatch.setattr(os, step, interrupt)
    with pytest.raises(KeyboardInterrupt):
        writing.write(Repository(str(repo.root)), "a.md", b"new\n")
    assert repo.snapshot() == before


@posix
def test_a_fix_keeps_the_mode_and_the_line_ends(repo):
    repo.stage({**IGNORE, ".gitignore": "a\r\nb"}).run("chmod 640 .gitignore; steergate check --fix")
    assert (repo.root / ".gitignore").read_bytes() == b"a\r\nb\r\nout/\r\n"
    assert (repo.root / ".gitignore").stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    "path", ["../a", "/a", "a/../../b", "..\\a", ".git/hooks/a", ".GIT/a", "link", "link/a", "a\0"]
)
def test_a_fix_never_writes_there(repo, path):
    repo.write({"real/a": "x", "link": {"link": "real"}})
    assert writing.obstacle(Repository(str(repo.root)), path)
    assert not writing.obstacle(Repository(str(repo.root)), "real/a")


# Parsers


@pytest.mark.parametrize("word", ["NaN", "-Infinity"])
def test_a_constant_that_only_python_takes_is_refused_at_its_line(word):
    with pytest.raises(Malformed) as fault:
        JsonText(f'{{"a": "{word}",\n "b": {word}}}')
    assert fault.value.line == 2


def test_a_tab_on_a_blank_line_is_no_yaml_error():
    assert frontmatter.parse_frontmatter(["a: b", "\t", "c: d"]).root.value == {"a": "b", "c": "d"}
    assert frontmatter.parse_frontmatter(["a:", "\tc: d"]).fault.line == 3


@pytest.mark.parametrize(
    ("text", "cause"), [("a: b\nc:\xa0d\n", "no-break space"), ("a:\n\tb: c\n", "a tab"), ("a: b\xa0c\n- d\n", "key")]
)
def test_an_invisible_cause_of_a_yaml_error_is_named(text, cause):
    with pytest.raises(Malformed, match=cause) as fault:
        yaml_text.parse(text)
    assert fault.value.line == 2


@pytest.mark.parametrize("moment", ["soon", "1700000000000"])
def test_a_moment_that_is_no_time_is_refused(monkeypatch, moment):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", moment)
    with pytest.raises(steergate.CannotRun, match="not a number of seconds"):
        clock.now()
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    assert clock.now() == 1_700_000_000


def test_text_in_a_toml_string_is_not_taken_for_a_table():
    assert toml_text.parse('prompt = """\n[step]\n"""\nname = 1\n')["name"].line == 4


def test_a_fault_in_steergate_itself_is_not_taken_for_findings(capsys):
    assert guarded(lambda _: 1 // 0, []) == 2
    assert capsys.readouterr().err.startswith("steergate: internal error, ZeroDivisionError(")


@pytest.mark.parametrize(("headings", "expected"), [(50_000, ["links/missing-anchor CLAUDE.md:1"]), (50_001, [])])
def test_anchors_are_checked_up_to_the_limit_on_headings(repo, headings, expected):
    repo.stage({"CLAUDE.md": "[a](a.md#gone)\n", "a.md": "# a\n" * headings})
    assert repo.findings() == expected
