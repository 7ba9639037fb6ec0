"""What release 1 offered still works, and what it stored still opens.

Release 1 wrote everything in `release1/stored`, about `release1/specification`. Never write those
files again with a later aslkit: a change that makes one of these tests fail breaks a promise.
"""

import importlib
import json
import pkgutil
import shutil
from argparse import ArgumentParser
from pathlib import Path

import pytest

from aslkit_tools import project
from aslkit_tools.project import trust
from aslkit_tools.results import runs

RELEASE = Path(__file__).parent / "release1"
STORED = RELEASE / "stored"
MEASUREMENTS = [f"--{name}={STORED / name}.json" for name in ("results", "coverage", "mutation")]
VARYING = ("aslkit", "seconds")


@pytest.fixture(autouse=True)
def specification(tmp_path, monkeypatch):
    """The current folder: a copy outside git, as release 1 had it."""
    monkeypatch.chdir(shutil.copytree(RELEASE / "specification", tmp_path / "specification"))


def stored(name):
    return json.loads((STORED / name).read_bytes())


def assert_holds(now, then, path=""):
    """`now` says all that `then` did, but for versions and times. Objects may have gained keys."""
    if isinstance(then, dict):
        for key in then.keys() - VARYING:
            assert_holds(now[key], then[key], f"{path}.{key}")
    elif isinstance(then, list):
        assert len(now) == len(then), path
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{path}[{index}]")
    else:
        assert now == then, path


def test_every_command_line_still_parses():
    for line in (RELEASE / "commands.txt").read_text().splitlines():
        command, *words = line.split()
        parser = ArgumentParser(command, allow_abbrev=False)
        importlib.import_module(f"aslkit_tools.cli.{command}").configure(parser)
        assert parser.parse_known_args(words)[1] == [], line


def test_every_public_name_is_still_there():
    for path, names in json.loads((RELEASE / "names.json").read_bytes()).items():
        assert set(names.split()) <= set(dir(pkgutil.resolve_name(path))), path


def test_results_are_read_whole():
    assert_holds(runs.to_json(runs.read(STORED / "results.json")), stored("results.json"))


@pytest.mark.parametrize(
    ("command", "name"),
    [("test", "results"), ("coverage", "coverage"), ("mutate --sample 12", "mutation")],
)
def test_a_new_run_says_the_same(recorded, command, name):
    _, document = recorded(*command.split(), "-j1")
    assert_holds(document, stored(f"{name}.json"))


def test_results_coverage_and_mutation_give_the_same_evidence(aslkit):
    done = aslkit("trace", "--out", "evidence", *MEASUREMENTS)
    assert "Results: 1 passed, 1 failed, 0 stale, 0 missing" in done.out
    assert "1 declared, 0 passed, 0 executed, 2 sensitive" in done.out
    for path in (STORED / "evidence").glob("*.json"):
        # A run outside git now fails the gate `clean-tree` too, and the manifest hashes the gates.
        then = {key: it for key, it in stored(path).items() if key not in ("gates", "evidence")}
        assert_holds(json.loads(Path("evidence", path.name).read_bytes()), then, path.name)


def test_evidence_verifies_until_a_file_changes(aslkit):
    assert aslkit("verify", "--evidence", STORED / "evidence").status == 0
    Path("asl/grid.asl").write_text("")
    assert "changed: asl/grid.asl" in aslkit("verify", "--evidence", STORED / "evidence").out


def test_saved_state_is_restored_whole_and_its_tile_is_found(aslkit):
    shutil.copy(STORED / "state.json", "state.json")
    inputs = [":restore state.json", ":save again.json", ":tile 1", ":load 0 [[7, ?]] S8"]
    Path("inputs.txt").write_text("\n".join(inputs))
    done = aslkit("repl", "--definedness", "warn", "--script", "inputs.txt")
    assert done.status == 0
    assert json.loads(Path("again.json").read_bytes()) == stored("state.json")
    assert " 0    1  -2\n 1    3   ?\n" in done.out
    assert "tile 0: S8, Rows" in done.out


def test_settings_keep_their_meaning(aslkit):
    done = aslkit("test", "AVS-PUSH", "--definedness", "error", "-j1")
    assert done.status == 0 and "Specification: Queue 1.10" in done.out
    settings = Path("spec/aslkit.yaml")
    settings.write_text(settings.read_text().partition("allow_undefined")[0])
    assert aslkit("test", "AVS-PUSH", "--definedness", "error", "-j1").status == 1


def test_consent_holds_until_the_scripts_change():
    Path("specification.toml").touch()
    (script := Path("scripts/generate-asl-decoders")).parent.mkdir()
    script.write_bytes(b"print()\n")
    spec = project.find(Path.cwd())
    (record := trust.record_path(spec)).parent.mkdir(exist_ok=True)
    record.write_text(json.dumps(stored("consent.json") | {"root": str(spec.root)}))
    assert trust.status(spec) is trust.Status.TRUSTED
    script.write_bytes(b"print(1)\n")
    assert trust.status(project.find(Path.cwd())) is trust.Status.SCRIPTS_CHANGED


def test_a_report_is_replaced(aslkit, tmp_path):
    site, names = tmp_path / "site", stored("aslkit-report.json")["files"]
    for name in names:
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).touch()
    shutil.copy(STORED / "aslkit-report.json", site)
    assert aslkit("report", "--out", site, *MEASUREMENTS).status == 0
    assert all((site / name).read_bytes() for name in names)
