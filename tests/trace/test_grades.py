import json
import re
import shutil

import pytest

from aslkit_tools.cli.main import main
from tests.coverage.samples import validate, with_instruction
from tests.suite.specs import Spec

GRADES = {
    "CHECKS": "sensitive",
    "ONLY-RUNS": "executed",
    "VACUOUS": "passed",
    "FAILS": "declared",
    "RESTATES": "sensitive",
    "RUNS": "sensitive",
    "RUNS-HANDLER": "sensitive",
    "RUNS-UNCHECKED": "executed",
    "IS-REFUSED": "executed",
    "RUNS-ANOTHER": "passed",
    "STEPS": "sensitive",
    "MACHINE": "sensitive",
}


@pytest.fixture(scope="module")
def measured(tmp_path_factory):
    spec = Spec.ours(tmp_path_factory.mktemp("graded"))
    with_instruction(spec)
    for name, body in {
        "CHECKS": "assert Double(3) == 6;",
        "ONLY-RUNS": "- = Double(3);",
        "VACUOUS": "assert TRUE;",
        "FAILS": "assert Double(3) == 7;",
    }.items():
        spec.test(name, body, source="asl/arithmetic.asl")
    spec.test("STEPS", "Step(); assert Double(Count) == 2;", requirements=["DEMO-STEP-001"])
    spec.test("MACHINE", "assert Value == 0;", source="asl/machine.asl")
    for command in ("test", "coverage", "mutate"):
        assert main([command, "--spec", str(spec.root), "--json", f"{spec.root}/{command}"]) == 1
    return spec.root


@pytest.fixture
def spec(measured, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(measured, tmp_path / "spec"))
    return Spec(tmp_path / "spec")


@pytest.fixture
def traced(spec, aslkit):
    def run(*options):
        status, written = aslkit("trace", "--json", "trace.json", *options)
        document = json.loads((spec.root / "trace.json").read_text())
        validate(document | {"format": "aslkit-release-gate-readiness"}, "release-gate-readiness")
        return status, written, document

    return run


BOTH = ("--coverage", "coverage", "--mutation", "mutate")


def grades(document):
    pairs = {(link["test"], link["grade"]) for link in document["grades"]["links"]}
    assert len(dict(pairs)) == len(pairs), "a clause's links grade as its unit's do"
    return dict(pairs)


def test_each_kind_of_evidence_raises_the_grades(traced):
    def capped(most):
        order = ["declared", "passed", "executed", "sensitive"]
        return {test: min(grade, most, key=order.index) for test, grade in GRADES.items()}

    assert traced()[2]["grades"] is None
    assert grades(traced("--results", "test")[2]) == capped("passed")
    assert grades(traced("--coverage", "coverage")[2]) == capped("executed")
    _, written, document = traced(*BOTH)
    assert grades(document) == GRADES
    assert "Results: 11 passed, 1 failed" in written
    assert document["grades"]["undeclared_tests"]["DEMO-ARITHMETIC"] == ["STEPS"]
    assert "Links to tests: 1 declared, 3 passed, 5 executed, 10 sensitive" in written
    assert re.findall(r"^    (\S+) (?:tests|verifies) ", written, re.MULTILINE) == [
        link["test"] for link in document["grades"]["links"] if link["grade"] == "passed"
    ]
    assert "    VACUOUS tests asl/arithmetic.asl\n" in written
    unmeasured = traced("--results", "test")[1]
    assert "Links to tests: 1 declared, 18 passed\n" in unmeasured
    assert "only passed" not in unmeasured


def test_stale_measurements_count_for_nothing(spec, traced):
    spec.test("CHECKS", "pass;", source="asl/arithmetic.asl")
    _, written, document = traced(*BOTH)
    assert grades(document) == GRADES | {"CHECKS": "declared"}
    assert "the coverage is stale for 1 test," in written
    assert set(grades(traced(*BOTH, "--seed", "1")[2]).values()) == {"declared"}
    spec.unit("DEMO-NEW", "asl/new.asl", "\nconstant New = 1;")
    stale = traced(*BOTH)[2]["grades"]
    assert stale["counts"]["declared"] == len(stale["links"])
    assert (stale["undeclared_tests"], stale["stale"][1]["differences"]) == ({}, ["model", "test"])


def test_a_required_grade(spec, traced):
    def low(*options):
        document = traced(*options)[2]
        findings = (f for f in document["findings"] if f["code"] in ("low-grade", "unused-waiver"))
        return document["gates"][-1]["status"], [f["id"] for f in findings if not f["waived"]]

    spec.write("spec/aslkit.yaml", "version: 1\nrequired_grade: executed\n")
    assert low("--results", "test") == ("pending", [])
    assert "not checked without --coverage" in traced()[1]
    assert low(*BOTH) == ("passed", [])
    spec.test("STEPS", "pass;", requirements=["DEMO-STEP-001"])
    assert low(*BOTH) == ("failed", ["DEMO-COUNTER", "DEMO-STEP-001"])
    assert traced(*BOTH)[0] == 1

    waiver = "waivers:\n  - {code: low-grade, path: asl/counter.asl, reason: soon}\n"
    spec.write("spec/aslkit.yaml", f"version: 1\nrequired_grade: executed\n{waiver}")
    assert (low(*BOTH), low()) == (("passed", []), ("pending", []))


def test_show_gives_grades_and_undeclared_links(spec, aslkit):
    _, written = aslkit("show", "DEMO-ARITHMETIC", *BOTH, "--json", "show.json")
    assert "  grade: sensitive\n  coverage: 1 of 2 functions" in written
    assert "  ONLY-RUNS  (execution)  [executed]" in written
    assert "Also executed by, without a link:\n  STEPS\n" in written
    (record,) = json.loads((spec.root / "show.json").read_text())["records"]
    assert {link["id"]: link["grade"] for link in record["links_to"]}.items() <= GRADES.items()
    assert "without a link:\n  DEMO-ARITHMETIC\n" in aslkit("show", "STEPS", *BOTH)[1]
    assert "  vacuous: " in aslkit("show", "VACUOUS", *BOTH)[1]


def test_the_report_marks_source_and_shows_grades(spec, aslkit, tmp_path):
    def page(address):
        return (tmp_path / "site" / address).read_text()

    assert aslkit("report", "--out", tmp_path / "site", *BOTH)[0] == 0
    unit = page("units/DEMO-ARITHMETIC.html")
    assert re.findall(r'id="L(\d+)" data-reach="(\w+)"', unit) == [
        ("4", "covered"),
        ("9", "missed"),
    ]
    assert set(re.findall(r">grade: (\w+)<", unit)) == set(GRADES.values())
    assert "tests/STEPS.html" in unit.partition("without declaring it")[2]
    assert ">vacuous<" in page("tests/VACUOUS.html")
    assert ">10 sensitive<" in page("index.html")
    assert "tests/VACUOUS.html" in page("index.html").partition("3 links only passed")[2]

    spec.test("CHECKS", "pass;", source="asl/arithmetic.asl")
    aslkit("report", "--out", tmp_path / "site", *BOTH)
    assert "data-reach" not in page("units/DEMO-ARITHMETIC.html")
    assert "The coverage is stale for 1 test." in page("index.html")


@pytest.mark.parametrize("damage", [{"units": [{"id": 3}]}, {"run": {}}, {"version": 2}])
def test_a_damaged_or_mistaken_file_is_refused(spec, aslkit, damage):
    status, written = aslkit("trace", "--coverage", "mutate")
    assert (status, "not the results of `aslkit coverage --json`" in written) == (2, True)
    for option, name in (BOTH[:2], BOTH[2:]):
        spec.write(name, json.dumps(json.loads((spec.root / name).read_text()) | damage))
        status, written = aslkit("trace", option, name)
        assert (status, f"error: {name}: " in written) == (2, True)
