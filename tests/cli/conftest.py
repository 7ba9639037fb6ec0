import json

import pytest

from aslkit_tools.cli.main import main
from tests.commands import run_main
from tests.suite.specs import Spec


@pytest.fixture
def aslkit(capfd):
    """Runs the command in this process."""

    def run(*arguments):
        capfd.readouterr()
        return run_main(main, capfd, arguments)

    return run


@pytest.fixture
def recorded(aslkit, tmp_path):
    """Runs a command with --json, and gives that document too."""

    def run(*arguments):
        (path := tmp_path / "out" / "result.json").unlink(missing_ok=True)
        done = aslkit(*arguments, "--json", path)
        return done, json.loads(path.read_text())

    return run


@pytest.fixture
def verdicts(recorded):
    """Runs `aslkit test`, and gives each test's status."""

    def run(*arguments):
        _, document = recorded("test", *arguments)
        return {test["id"]: test["status"] for test in document["tests"]}

    return run


@pytest.fixture
def spec(tmp_path, monkeypatch):
    """A specification without tests, which is also the current folder."""
    made = Spec.ours(tmp_path / "my spec")
    monkeypatch.chdir(made.root)
    return made


@pytest.fixture
def generating(tmp_path, monkeypatch):
    """The same in pto-spec's layout. It is unique, since cached output needs no consent."""
    made = Spec.generating(tmp_path / "upstream")
    made.write("spec/unique.txt", str(tmp_path))
    monkeypatch.chdir(made.root)
    return made
