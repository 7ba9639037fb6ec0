import json
import signal
import subprocess
import sys

import pytest

from tests.impact.conftest import TESTS, commit, edit


def decision(spec, number, **links):
    header = {"id": f"ADR-{number:04}", "title": f"Choice {number}", "status": "accepted"} | links
    spec.write(f"spec/decisions/{number:04}-choice.md", f"---\n{json.dumps(header)}\n---\n# Why\n")


def test_impact_names_declarations_tests_units_clauses_and_decisions(spec, recorded):
    decision(spec, 1, affected_units=["DEMO-COUNTER"])
    decision(spec, 2, affected_ndf=["DEMO-STEP-001"])
    decision(spec, 3, affected_units=["DEMO-SHAPES"])
    edit(spec, "asl/counter.asl", "Count + Stride", "Count + Double(Stride) DIV 2")
    commit(spec)
    edit(spec, "asl/arithmetic.asl", "x * 2", "x + x")
    done, found = recorded("impact")
    assert done.status == 0
    assert found["declarations"] == [
        {"path": "asl/arithmetic.asl", "name": "Double", "kind": "subprogram", "action": "changed"}
    ]
    assert [(test["id"], test["reason"]) for test in found["tests"]] == [
        ("DOUBLE", "reaches"),
        ("STEP", "reaches"),
    ]
    assert found["units"] == ["DEMO-ARITHMETIC", "DEMO-COUNTER"]
    assert found["clauses"] == ["DEMO-STEP-001"]
    assert found["decisions"] == ["ADR-0001", "ADR-0002"]
    for line in ("changed subprogram Double", "Tests: 2 of 5", "ADR-0002: Choice 2"):
        assert line in done.out


def test_an_edit_to_a_clause_affects_it_but_no_test(spec, aslkit, recorded):
    aslkit("test")
    edit(spec, "asl/shapes.asl", "A shape has", "Each shape has")
    _, found = recorded("impact")
    assert (found["commit"], found["tests"], found["clauses"]) == (None, [], ["DEMO-SHAPE-001"])


def test_with_nothing_to_compare_everything_is_affected(spec, recorded):
    done, found = recorded("impact")
    assert "not in git" in done.err
    assert [test["reason"] for test in found["tests"]] == ["unknown"] * len(TESTS)


def test_watch_reruns_what_each_edit_affects_and_outlives_errors(spec):
    script = "from aslkit_tools.cli.main import main; raise SystemExit(main())"
    command = [sys.executable, "-c", script, "test", "--watch", "-j1", "--junit", "spec/out.xml"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, **pipes) as watch:

        def next_round():
            lines = []
            while not (line := watch.stdout.readline()).startswith("Watching"):
                assert line, lines
                lines.append(line)
            return "".join(lines)

        try:
            assert "5 passed" in next_round()
            edit(spec, "asl/shapes.asl", "side * side", "side + side")
            said = next_round()
            assert "1 of 5 tests to run" in said and "FAILED SQUARE" in said
            edit(spec, "spec/aslkit.yaml", "name: demo", "name: [")
            assert "aslkit.yaml:" in next_round()
            edit(spec, "spec/aslkit.yaml", "name: [", "name: demo")
            assert "FAILED SQUARE" in next_round()
            edit(spec, "asl/shapes.asl", "side + side", "side * side")
            assert "1 passed" in next_round()
        finally:
            watch.send_signal(signal.SIGTERM)
    assert watch.returncode == 143


@pytest.mark.parametrize(
    "options", [("--list", "--watch"), ("--debug", "--json", "out"), ("--trace", "t", "--watch")]
)
def test_options_that_conflict_are_refused(spec, aslkit, options):
    done = aslkit("test", *options)
    assert done.status == 2 and "cannot be used together" in done.err
