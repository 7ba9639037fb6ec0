"""What running the bundled suite shows about it: coverage, graded links and mutants."""

import json

import pytest

from aslkit_tools.cli.main import main
from aslkit_tools.project import find
from tests.model.sources import ROOT


def measure(folder, command, *options):
    path = folder / f"{command}.json"
    assert main([command, "--spec", str(ROOT), "--json", str(path), *options]) == 0
    return json.loads(path.read_text())


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("evidence")


@pytest.fixture(scope="module")
def coverage(folder):
    return measure(folder, "coverage")


def test_no_test_is_vacuous(coverage):
    assert len(coverage["tests"]) == len(find(ROOT).tests) > 0
    assert coverage["vacuous_tests"] == []


@pytest.mark.parametrize("measured", ["functions", "statements", "branches"])
def test_the_suite_covers_the_model(coverage, measured):
    counts = coverage["summary"][measured]
    assert counts["covered"] / counts["total"] >= 0.95


@pytest.mark.usefixtures("coverage")
def test_every_unit_and_clause_is_executed_by_a_test_that_names_it(folder):
    trace = measure(folder, "trace", "--coverage", str(folder / "coverage.json"))
    executed = {link["owner"] for link in trace["grades"]["links"] if link["grade"] == "executed"}
    spec = find(ROOT)
    assert spec.clauses
    assert {owner.id for owner in (*spec.units, *spec.clauses)} - executed == set()


@pytest.mark.slow
def test_the_suite_kills_a_sample_of_mutants():
    sample = ["--sample", "300", "--sample-seed", "5"]
    assert main(["mutate", "--spec", str(ROOT), *sample, "--fail-under", "90"]) == 0
