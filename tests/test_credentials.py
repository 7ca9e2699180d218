"""A credential is named by its kind and never printed. The values are made here, so that no scanner finds one."""

import base64
import hashlib
import json

import pytest

from steergate.findings import secrets

NOISE = hashlib.sha512(b"steergate").hexdigest()
TOKEN = f"ghp_{NOISE[:36]}"
KINDS = {
    TOKEN: "a GitHub token",
    f"github_pat_{NOISE[:82]}": "a GitHub token",
    f"glpat-{NOISE[:20]}": "a GitLab token",
    f"sk-ant-api03-{NOISE[:93]}": "an Anthropic API key",
    f"sk-proj-{NOISE[:100]}": "an OpenAI API key",
    f"AKIA{NOISE[:16].upper()}": "an AWS access key",
    f"ASIA{NOISE[:16].upper()}": "an AWS access key",
    f"sk-{NOISE[:48]}": "an OpenAI API key",
    f"sk_live_{NOISE[:24]}": "a Stripe live key",
    f"pypi-AgE{NOISE[:50]}": "a PyPI token",
    f"hf_{NOISE[:34]}": "a Hugging Face token",
    f"hooks.slack.com/services/T{NOISE[:8]}/B{NOISE[8:16]}/{NOISE[:24]}": "a Slack webhook",
    f"AIza{NOISE[:35]}": "a Google API key",
    f"xoxb-{9**12}-{NOISE[:24]}": "a Slack token",
    f"npm_{NOISE[:36]}": "an npm token",
    f"-----BEGIN {'PRIVATE'} KEY-----\\n{NOISE[:64]}": "a private key",
}


def test_the_quick_test_passes_every_shape():
    assert all(any(shape.prefix in value for value in KINDS) for shape in secrets.SHAPES if "GitHub" not in shape.kind)
    assert all(secrets.may_hold(value.encode()) for value in KINDS)
    assert all(secrets.may_hold(TOKEN.replace("ghp", f"gh{kind}").encode()) for kind in "ousr")


def test_each_kind_is_named(repo):
    findings = repo.stage({"CLAUDE.md": "".join(f"key={value}\n" for value in KINDS)}).report()["findings"]
    assert [(it["rule"], it["line"]) for it in findings] == [("content/credential", n + 1) for n in range(len(KINDS))]
    assert all(kind in it["message"] for kind, it in zip(KINDS.values(), findings, strict=True))


@pytest.mark.parametrize("counting", ["abc123def456", "A1B2C3D4E5F6"])
def test_a_key_that_counts_up_is_an_example(repo, counting):
    repo.stage({"CLAUDE.md": f"AIza{counting}{NOISE[:23]}\nAIza{NOISE[:35]}\n"})
    assert repo.findings("steergate check") == ["content/credential CLAUDE.md:2"]


@pytest.mark.parametrize(
    "command",
    [
        *(f"check --format {name}" for name in ("text", "json", "sarif", "github")),
        "doctor",
        "doctor --format text",
        "context",
        "context --format json",
    ],
)
def test_no_rule_prints_one_in_any_format(repo, command):
    hook = {"matcher": f"({TOKEN}", "hooks": [{"type": "command", "command": f"./{TOKEN}.sh"}]}
    repo.stage(
        {
            "CLAUDE.md": f"[a]({TOKEN}.md) [b](#{TOKEN})\n@{TOKEN}.md\n",
            ".claude/settings.json": json.dumps({"hooks": {"PreToolUse": [hook], TOKEN: []}}),
            ".claude-plugin/plugin.json": json.dumps({"name": "kit", "homepage": TOKEN}),
            "skills/a/SKILL.md": f"---\nname: a\ndescription: Use: {TOKEN}\n---\n",
            "skills/b/SKILL.md": f"---\nname: b\ndescription: Use #a long remark that ends in the {TOKEN}\n---\n",
            "skills/c/SKILL.md": f"---\nname: c\ndescription: Use: {'word ' * 50}{TOKEN}\n---\n",
        }
    )
    done = repo.run(f"steergate {command}")
    assert "CLAUDE.md" in done.stdout
    assert all(piece not in done.stdout + done.stderr for piece in (NOISE[:12], TOKEN[-12:]))


def test_another_credential_of_the_same_kind_is_new(repo):
    repo.commit({"CLAUDE.md": f"{TOKEN}\n"}).stage({"CLAUDE.md": f"{TOKEN[:4]}{TOKEN[:3:-1]}\n{TOKEN}\n"})
    assert repo.findings("steergate check --new-only") == ["content/credential CLAUDE.md:1"]


def test_an_openssh_key_is_no_placeholder_for_its_zeros(repo):
    start = base64.b64encode(
        b"openssh-key-v1\0\0\0\0\4none\0\0\0\4none\0\0\0\0\0\0\0\1\0\0\x003\0\0\0\x0bssh-ed2"
    ).decode()
    repo.stage({"CLAUDE.md": f"-----BEGIN OPENSSH PRIVATE {'KEY'}-----\n{start[:70]}\n"})
    assert repo.findings() == ["content/credential CLAUDE.md:1"]
