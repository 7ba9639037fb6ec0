import json

import attrs
import pytest

from aslkit_tools.cli.main import main
from tests.commands import Done, run_main
from tests.sim.building import compiled


@attrs.frozen
class Simulated(Done):
    json: dict | None


@pytest.fixture(scope="session")
def squares(tmp_path_factory):
    return compiled(tmp_path_factory.mktemp("programs") / "squares.elf")


@pytest.fixture(scope="session")
def traps(tmp_path_factory):
    return compiled(tmp_path_factory.mktemp("programs") / "traps.elf", "traps.S")


@pytest.fixture
def toy(tmp_path, capfd):
    assert run_main(main, capfd, ["init", "--machine", tmp_path / "toy"]).status == 0
    return tmp_path / "toy"


@pytest.fixture
def sim(tmp_path, monkeypatch, capfd):
    """Runs `aslkit sim` in a new folder. Python's back end spares short runs a compilation."""
    monkeypatch.chdir(tmp_path)

    def run(*words, spec="aslkit:riscv", backend="python"):
        report = tmp_path / "result.json"
        report.unlink(missing_ok=True)
        common = ["sim", "--spec", spec, "--backend", backend, "--json", report]
        done = run_main(main, capfd, [*common, *words])
        result = json.loads(report.read_text()) if report.exists() else None
        return Simulated(*attrs.astuple(done), result)

    return run
