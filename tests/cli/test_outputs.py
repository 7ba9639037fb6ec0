"""No output replaces an input, and no text of a user's becomes a command to GitHub's runner."""

import io
import re

import pytest

from tests.suite.specs import program

COMMANDS = [
    *(f"{command} --json" for command in ("check", "test", "coverage", "mutate", "impact")),
    *(f"{command} --json" for command in ("trace", "verify", "trust", "cache", "diff HEAD")),
    *(f"{command} --json" for command in ("show DEMO-COUNTER", "init new", "report --out site")),
    *(f"{command} --trace" for command in ("test", "run main.txt", "eval 1", "call Step", "repl")),
    *("test --junit", "coverage --lcov", "coverage --cobertura"),
]


def contents(spec):
    return {path: path.read_bytes() for path in spec.root.rglob("*") if path.is_file()}


@pytest.mark.parametrize("command", COMMANDS)
def test_no_command_writes_over_a_unit(aslkit, spec, command):
    before = contents(spec)
    done = aslkit(*command.split(), "asl/counter.asl")
    assert (done.status, done.out, contents(spec)) == (2, "", before)
    assert "asl/counter.asl: this is the name of an ASL source" in done.err


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("check --json asl/new.asl", "name of an ASL source"),
        ("check --json link.json", "name of an ASL source"),
        ("check --json spec/aslkit.yaml", "one of a specification's files"),
        ("check --json spec/data.json", "one of a specification's files"),
        ("check --json main.txt", "does not look like an earlier output"),
        ("call Step --json left.npy", "does not look like an earlier output"),
        ("trace --results run.json --json ./run.json", "an input or another output"),
        ("test --json out.json --junit out.json", "an input or another output"),
        ("verify --json evidence/release-manifest.json", "lists it as evidence"),
    ],
)
def test_what_is_or_looks_like_an_input_is_kept(aslkit, spec, words, reason):
    spec.test("A")
    for name in ("main.txt", "left.npy", "spec/data.json"):
        spec.write(name, "mine")
    (spec.root / "link.json").symlink_to("asl/counter.asl")
    aslkit("test", "--json", "run.json")
    aslkit("trace", "--out", "evidence")
    before = contents(spec)
    done = aslkit(*words.split())
    assert (done.status, done.out, contents(spec)) == (2, "", before) and reason in done.err


def test_an_earlier_output_is_replaced_whatever_its_name(aslkit, spec):
    spec.test("A")
    spec.write("empty", "")
    for _ in range(2):
        assert aslkit("test", "--json", "spec/run", "--junit", "empty").status == 0
        assert aslkit("coverage", "--lcov", "lines", "--cobertura", "report.txt").status == 0


@pytest.mark.parametrize("command", [":save asl/counter.asl", ":heat 0 link.png"])
def test_the_shell_keeps_a_unit(aslkit, spec, monkeypatch, command):
    (spec.root / "link.png").symlink_to("asl/counter.asl")
    before = contents(spec)
    monkeypatch.setattr("sys.stdin", io.StringIO(command))
    done = aslkit("repl")
    assert (done.status, contents(spec)) == (1, before) and "an ASL source" in done.err


SHOUT = 'println "##[error]a"; println " ::error::b"; print "#"; print "#"; println "[error]c";'
SHOUT += 'print ":"; println ":error::d";'


@pytest.mark.parametrize(
    "words",
    [
        ["test", "-v"],
        ["test", "--list"],
        ["test", "--json", "/dev/stdout"],
        ["test", "--trace", "trace.jsonl"],
        ["coverage", "-v"],
        ["run", "main.asl"],
        ["eval", SHOUT],
        ["check", "##[error]absent.asl"],
        ["trace"],
    ],
    ids=lambda words: " ".join(words)[:20],
)
def test_only_annotations_are_workflow_commands(aslkit, spec, words):
    spec.write("spec/aslkit.yaml", 'version: 1\nname: "##[error]name"\n')
    spec.write("main.asl", program(SHOUT))
    spec.test("::error::##[error]id", SHOUT, path="passes.asl")
    spec.test("##[error]id", f"{SHOUT} assert FALSE;", path="fails.asl")
    done = aslkit(*words, "--error-format", "github")
    log = done.out + done.err
    assert "[error]" in log and "##[" not in log
    commands = re.findall(r"^\s*::.*", log, re.MULTILINE)
    assert all(re.match(r"::(error|warning) file=", line) for line in commands)
    assert commands or words[:2] != ["test", "-v"]
