"""The examples in each `--help`, as a user would copy them."""

import io
import shlex
from argparse import Namespace
from importlib import import_module

import numpy as np
import pytest

from aslkit_tools.cli import aslref, aslref_flags, main
from tests.commands import run_main
from tests.impact.conftest import commit
from tests.suite.specs import Spec, program


def examples_in(done):
    """The words of each, less the executable's name and any redirection."""
    assert done.status == 0
    lines = done.out.partition("\nexamples:\n")[2].splitlines()
    assert lines
    return [shlex.split(line.split(" > ")[0].split(" | ")[0], comments=True)[1:] for line in lines]


def parse(name, *words):
    parser = main._parser(name, None, "")
    import_module(f"aslkit_tools.cli.{name}").configure(parser)
    main._parse(parser, list(words), Namespace())


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    """What `aslkit init` makes, in git and with evidence, beside files that the examples name."""
    made = Spec(tmp_path_factory.mktemp("examples") / "starter")
    assert main.main(["init", str(made.root)]) == 0
    assert main.main(["trace", "--spec", str(made.root), "--out", str(made.root / "evidence")]) == 0
    made.write("hello.asl", program('println "hello";'))
    made.write("walk.txt", "1 + 1\n")
    for name in ("A.npy", "B.npy"):
        np.save(made.root / name, np.ones((2, 2), np.float32))
    commit(made)
    return made


@pytest.mark.parametrize("name", main.COMMANDS)
def test_a_commands_examples_parse(aslkit, name):
    examples = [words for words in examples_in(aslkit(name, "--help")) if words[0] == name]
    assert examples
    for words in examples:
        parse(*words)


@pytest.mark.parametrize("name", ["aslkit", *main.COMMANDS])
def test_an_example_works(aslkit, starter, monkeypatch, name):
    monkeypatch.chdir(starter.root)
    monkeypatch.setenv("HOME", str(starter.root))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
    examples = examples_in(aslkit(name, "--help") if name in main.COMMANDS else aslkit("--help"))
    assert any(
        aslkit(*words).status == 0 for words in examples if words[0] == name or name == "aslkit"
    )


def test_the_drop_ins_examples_parse_and_one_works(starter, monkeypatch, capfd):
    monkeypatch.chdir(starter.root)
    capfd.readouterr()
    examples = examples_in(run_main(aslref.main, capfd, ["--help"]))
    assert all(aslref_flags.parse_flags(words).files for words in examples)
    done = run_main(aslref.main, capfd, examples[0])
    assert (done.status, done.out) == (0, "hello\n")
