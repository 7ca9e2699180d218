"""What must hold for any input, tried on seeded random ones. STEERGATE_SEEDS=200 tries many more."""

import errno
import json
import os
import re
import subprocess

import pytest

import steergate
from steergate.documents import flat_yaml, yaml_text
from steergate.documents.candidates import link_candidates, rendered_links
from steergate.documents.markdown import Markdown
from steergate.engine.request import Request
from steergate.engine.run import run
from steergate.repo.repository import Repository
from steergate.repo.tree import DiskTree, ListedTree
from support import skill

posix = pytest.mark.skipif(os.name != "posix", reason="compares with POSIX behaviour")

HOOK = {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": 'sh "${CLAUDE_PLUGIN_ROOT}/stop.sh"'}]}]}}
# Clean, and as interlinked as a small repository can be.
SOUND = {
    "AGENTS.md": "# Rules\n\nSee [style](docs/style.md#tabs), [src](src/), [out](.claude/skills/tidy/notes.md).\n\n"
    "| Skill | Use |\n|---|---|\n| tidy | a |\n| ship | b |\n",
    "CLAUDE.md": "@AGENTS.md\n@docs/more.md\n",
    "GEMINI.md": {"link": "AGENTS.md"},
    ".gitignore": "build/\n",
    "docs/style.md": "# Style\n\n## Tabs\n",
    "docs/more.md": "More in [the app](../src/app.py).\n\n@deep.md\n",
    "docs/deep.md": "Back to [the rules](../AGENTS.md#rules).\n",
    "docs/unread.md": "No agent reads [this](gone.md).\n",
    "src/app.py": "print()\n",
    "src/AGENTS.md": "Mind [the app](app.py).\n",
    "src/CLAUDE.md": "@AGENTS.md\n",
    ".agents/skills/tidy/SKILL.md": skill("tidy", 'Use when asked to "tidy the code".') + "[notes](notes.md#how)\n",
    ".agents/skills/tidy/notes.md": "# How\n\n[Back](SKILL.md)\n",
    ".agents/skills/ship/SKILL.md": skill("ship", 'Use when asked to "ship the code".'),
    ".claude/skills/tidy": {"link": "../../.agents/skills/tidy"},
    ".claude/skills/ship": {"link": "../../.agents/skills/ship"},
    ".claude/agents/critic.md": "---\nname: critic\ndescription: Reviews.\nskills: [tidy]\n---\nReview.\n",
    ".claude/rules/code.md": "---\npaths: ['src/**/*.py']\n---\nType it.\n",
    ".claude/commands/go.md": "[1/2] Plan.\n[2/2] Do.\n",
    ".gemini/commands/go.toml": 'prompt = """\n[1/2] Plan.\n[2/2] Do.\n"""\n',
    ".codex/config.toml": 'project_doc_max_bytes = 4000\n[mcp_servers.a]\ncommand = "a"\n',
    ".mcp.json": {"mcpServers": {"a": {"command": "a", "args": ["b"], "env": {"C": "d"}}}},
    ".claude-plugin/marketplace.json": {
        "name": "shop",
        "owner": {"name": "team"},
        "plugins": [{"name": "kit", "source": "./kit", "version": "1.0.0"}],
    },
    "kit/.claude-plugin/plugin.json": {"name": "kit", "version": "1.0.0", "commands": ["./extra/run.md"]},
    "kit/extra/run.md": "Run [it](../stop.sh).\n",
    "kit/hooks/hooks.json": HOOK,
    "kit/stop.sh": "exit 0\n",
    "ext/gemini-extension.json": {"name": "ext", "version": "1.0.0", "contextFileName": "ABOUT.md"},
    "ext/ABOUT.md": "About.\n",
}
SOUND |= {path: json.dumps(value, indent=1) for path, value in SOUND.items() if path.endswith(".json")}
TEXTS = sorted(path for path, value in SOUND.items() if isinstance(value, str))
PIECES = [
    *"[]()<>{}#@*`'\"|\\:,-&!%\t\n ",
    *("\n---\n", "\n\n", "```\n", "<!--", "-->", "[[", "]]", "../", "%00", "\\u0000", "\\ud800", "é", "\u2028", "😀"),
    *("[a](gone.md)", "\n@gone.md\n", "\n@docs/unread.md\n", "[3/3]", "name: other\n", "*a", "&a ", "<<: ", "? "),
]
VALUES = [None, True, 0, -1.5, "", " ", "/", "..", "./", "\0", "\ud800", "a\nb", "[", [], [None], [[]], {}, {"": {}}]


@pytest.fixture
def sound(in_process):
    assert steergate.check(in_process.commit(SOUND).root) == []
    return in_process


def found(repo, **request):
    findings = run(Request(folder=str(repo.root), **request)).findings
    return [(finding.path, finding.line, finding.rule, finding.message) for finding in findings]


def mutated(rng, text):
    for _ in range(rng.randint(1, 3)):
        start = rng.randint(0, len(text))
        text = text[:start] + rng.choice(["", *PIECES]) + text[start + rng.choice((0, 0, 1, 8)) :]
    return text


def retyped(rng, value):
    """The same data with one value, at any depth, swapped for one of another kind."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.15:
        return rng.choice(VALUES)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = retyped(rng, value[key])
    return value


def damaged(rng, path):
    text = SOUND[path]
    if path.endswith(".json") and rng.random() < 0.8:
        return json.dumps(retyped(rng, json.loads(text)), indent=1)
    if text.startswith("---") and rng.random() < 0.5:
        key = rng.choice(re.findall(r"(?m)^(\w+):", text))
        return re.sub(rf"(?m)^{key}:.*", lambda _: f"{key}: {json.dumps(rng.choice(VALUES))}", text)
    return mutated(rng, text)


def damage(rng, count):
    return {path: damaged(rng, path) for path in rng.sample(TEXTS, count)}


def test_no_input_raises(sound, rng):
    for _ in range(30):
        files = damage(rng, 12)
        for finding in steergate.check(sound.write(files).root):
            assert finding.message
            assert finding.line is None or finding.line >= 1
        sound.write({path: SOUND[path] for path in files})


def test_findings_do_not_depend_on_argument_order_or_batching(sound, rng):
    whole = found(sound.commit(damage(rng, 15)))
    names = rng.sample(sorted(SOUND), len(SOUND))
    assert whole
    assert found(sound, paths=tuple(names)) == found(sound, paths=tuple(reversed(names))) == whole
    batches = [it for start in range(5) for it in found(sound, changed=True, paths=tuple(names[start::5]))]
    assert sorted(batches, key=str) == sorted(whole, key=str)


def test_findings_do_not_depend_on_line_ends(sound, rng):
    for _ in range(5):
        files = {path: SOUND[path] for path in TEXTS} | damage(rng, 15)
        usual = found(sound.write(files))
        assert usual
        assert found(sound.write({path: text.replace("\n", "\r\n") for path, text in files.items()})) == usual


def random_change(rng, repo):
    path = rng.choice(sorted(SOUND))
    entry = rng.choice([path, path, path.rpartition("/")[0] or path])
    elsewhere = rng.choice([f"{entry}2", "moved.md", "docs/AGENTS.md", "src/inner/CLAUDE.md", ".agents/skills/new"])
    kind = rng.choice(["edit", "edit", "copy", "delete", "rename", "link"])
    if kind in ("edit", "copy"):
        path = rng.choice(TEXTS)
        repo.stage({path: damaged(rng, path) if kind == "edit" else SOUND[rng.choice(TEXTS)]})
    elif kind == "delete":
        repo.must(f"git rm -rq {entry}")
    elif kind == "rename":
        repo.must(f"mkdir -p $(dirname {elsewhere}); git mv -k {entry} {elsewhere}")
    else:
        repo.stage({path: {"link": os.path.relpath(rng.choice(TEXTS), os.path.dirname(path) or ".")}})


def test_changed_reports_all_that_a_full_run_does_after_any_change(sound, rng):
    for _ in range(25):
        random_change(rng, sound)
        names = sound.must("git diff --cached --name-only --diff-filter=d").split()
        whole, status = found(sound), sound.must("git diff --cached")
        assert found(sound, changed=True, paths=tuple(names)) == whole, status
        assert found(sound, staged=True) == whole, status
        sound.must("git reset -q --hard; git clean -qfd")


def test_a_fix_is_idempotent_and_touches_only_its_target(sound, rng):
    folders = {"/".join(rng.choices("abc", k=rng.randint(1, 3))) for _ in range(6)}
    settings = "layout: {require: [plans/]}\n"
    sound.stage(
        {f"{folder}/AGENTS.md": "Rule.\n" for folder in folders} | damage(rng, 5) | {".steergate.yaml": settings}
    )
    before, index = sound.snapshot(), sound.must("git ls-files --stage")
    targets = {sound.root / fix.path for fix in run(Request(folder=str(sound.root), fix=True)).fixes}
    after = sound.snapshot()
    assert len(targets) > len(folders)
    assert {path for path in {*before, *after} if before.get(path) != after.get(path) and not path.is_dir()} == targets
    assert sound.must("git ls-files --stage") == index
    assert run(Request(folder=str(sound.root), fix=True)).fixes == ()
    assert sound.snapshot() == after


@posix
def test_symlinks_resolve_as_the_operating_system_resolves_them(repo, rng):
    def some_path():
        return "/".join(rng.choices(["a", "b", "f", "k", "l", "m", "..", "."], k=rng.randint(1, 3)))

    for number in range(10):
        root = repo.root / str(number)
        links = {f"{folder}{name}": some_path() for folder in ("", "a/", "a/b/") for name in "klm"}
        files = dict.fromkeys(("f", "a/f", "a/b/f"), "100644")
        repo.write({f"{number}/{path}": {"link": links[path]} if path in links else "x" for path in (*files, *links)})
        trees = (DiskTree(str(root)), ListedTree(files | dict.fromkeys(links, "120000"), links.get))
        for path in (*links, *(some_path() for _ in range(100))):
            ours = trees[0].resolve(path)
            assert trees[1].resolve(path) == ours
            if ours.kind == "outside":
                continue
            try:
                os.stat(f"{root}/{path}")
                theirs = os.path.realpath(f"{root}/{path}")
            except OSError as error:
                theirs = "loop" if error.errno == errno.ELOOP else "missing"
            assert (str(root / ours.path) if ours.exists else ours.kind) == theirs, (path, links)


@posix
def test_ignore_rules_agree_with_git(repo, rng):
    pieces = [*"aab*?/! #-[]\\", "/", "**", "**/", "/**", "[ab]", "[!a]", "[a-c]", "[]a]", "\\*", "\\ ", "[[:punct:]]"]
    names = ["a", "b", "aa", "ab", "c", "a b", "a ", "*", "#a", "!a", "-", "]", "\\"]

    def pattern():
        written = "".join(rng.choices(pieces, k=rng.randint(1, 4)))
        # Against its own manual, git lets `a**/` match across folders. And we never read a `/` as part of a class.
        return pattern() if re.search(r"[^/]\*\*|\[.*/.*\]|\\/", written) else f"{written}\n"

    repo.stage({"a/keep": ""}).must("git config core.ignoreCase false")
    for first in ("\\\\ \n", "a\\  \n", *(pattern() for _ in range(60))):
        rules = {".gitignore": first + pattern() + pattern(), "a/.gitignore": pattern() + pattern() + pattern()}
        asked = {"/".join(rng.choices(names, k=rng.randint(1, 3))) for _ in range(60)} - {"a"}
        theirs = subprocess.run(
            ["git", "check-ignore", "--no-index", "--stdin", "-z"],
            input="".join(f"./{path}\0" for path in asked),
            cwd=repo.write(rules).root,
            env=repo.env,
            capture_output=True,
            text=True,
        )
        ours = Repository(str(repo.root))
        assert {f"./{path}" for path in asked if ours.ignores(path)} == set(theirs.stdout.split("\0")[:-1]), rules


def test_the_cheap_search_hides_no_relative_link(rng):
    links = ["[a](b.md)", "![a](b.png 't')", "[a](<b c.md>)", "[a]\n\n[a]: b.md"]
    links += ['<a href="b.md">', "<IMG\nsrc='b.png'>", "[a]\n\n> - [a]:\n>   c.md"]
    links += ["<Img src='b.png'>", "[a b]\n\n> [a\n> b]: c.md", "[a\\]]\n\n[a\\]]: b.md", "[a]\n\n[^n]: [a]: b.md"]
    links += ["> [a](\n> b.md\n> (t) )", "[a](b.md c)", "[a]\n\n[a]: b.md (t)", "[a]\n\n[a]: b.md c\nd"]
    seen = 0
    for _ in range(3000):
        data = mutated(rng, rng.choice(links)).encode()
        candidates = link_candidates(data)
        targets = {link.target for link in Markdown(data, 0).links if link.target}
        assert candidates is None or targets <= candidates, data
        rendered = rendered_links(data)
        assert rendered is None or targets <= rendered, data
        seen += bool(targets)
    assert seen > 500


def test_rendering_tells_a_link_from_an_example_in_code():
    assert rendered_links(b"`[a](a.md)` [b](b.md#c)\n\n    [d]: d.md\n") == {"b.md#c"}
    assert rendered_links(b"![a [b](b.md)](a.png)") is None


def test_flat_frontmatter_reads_as_libyaml_reads_it(rng):
    pieces = [
        *"aZ1_<(/$= :#'\"\\-,[]{}&*!|>%@`?~.é\t\xa0\x85\u2028\ufeff😀",
        "true",
        "null",
        "1e3",
        "0x1",
        ": ",
        " #",
        "---",
    ]
    taken = 0
    for _ in range(3000):
        lines = []
        for _ in range(rng.randint(1, 2)):
            quote, value = rng.choice(["", "", "'", '"']), "".join(rng.choices(pieces, k=rng.randint(0, 3)))
            lines.append(f"{rng.choice(['a', 'b-c', 'true', 'né'])}: {quote}{rng.choice(['', 'x', '1'])}{value}{quote}")
        if flat := flat_yaml.parse(lines, 1):
            full = yaml_text.parse("\n".join(lines) + "\n")
            assert repr(flat.value) == repr(full.value), lines
            assert [node.line for _, node in flat.items()] == [node.line for _, node in full.items()]
            taken += 1
    assert taken > 500


@pytest.mark.parametrize(
    "text",
    [
        "a:\n  [\n    x y,\n    '1',\n  ]\nb: []",
        "a: |\n  x\n\n    # y\n\n# z\nb: >\n  x\n  y\n\n  z",
        "a:\n- k: 🍌\n  # z\n  m:\n    - [1, true]\n- x\n  y",
        "",
    ],
)
def test_common_nested_forms_are_read_without_libyaml(text):
    flat, full = flat_yaml.parse(text.split("\n"), 1), yaml_text.parse(f"{text}\n")
    assert (flat.value, lines_of(flat)) == (full.value, lines_of(full))


def lines_of(node):
    members = (*node.elements(), *(member for _, member in node.items()))
    return [node.line, *map(lines_of, members)]


def test_indented_frontmatter_reads_as_libyaml_reads_it(rng):
    openings = ["", "", "", " x", " 1", " |", " |-", " >", " >-", " |+", " 'x", ' "x', " 'it''s'", " x #"]
    rests = ["y", "y z", "- y", "- y", "- 'y'", "- 1", "- k: v", "-  y", "k: v", "m: 2", "k:", "k: |", "# y", "y'"]
    rests += ['y"', "y:", "[y]", "---", "y ", "", "? y", "'", "true", "k: >", "- k:", "- - y", "- [y, 1]", "-"]
    openings += [" []", " [x, 'y z', 1]", ' [x y, "a, b"]', " [x,y]", " [x, ]", " [x: y]", " [x", " [x] y"]
    taken = 0
    for _ in range(6000):
        lines = []
        for key in rng.sample("aabc", rng.randint(1, 2)):
            indents = rng.choices(["  ", "    ", " ", ""], weights=[12, 5, 1, 2], k=rng.randint(0, 4))
            below = (indent + rng.choice(rests) if rng.random() > 0.1 else "" for indent in indents)
            lines += [f"{key}:{rng.choice(openings)}", *below]
        if flat := flat_yaml.parse(lines, 1):
            full = yaml_text.parse("\n".join(lines) + "\n")
            assert (repr(flat.value), lines_of(flat)) == (repr(full.value), lines_of(full)), lines
            taken += any(line.startswith(" ") for line in lines)
    assert taken > 300
