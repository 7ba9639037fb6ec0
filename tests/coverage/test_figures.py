import json
from xml.etree import ElementTree

import pytest

from tests.coverage.samples import SIGN, ratios, row, validate


@pytest.fixture
def signs(spec):
    spec.unit("DEMO-SIGN", "asl/sign.asl", SIGN + "let Early = Sign(-4);")
    spec.test("POSITIVE", "assert Sign(3) == 1;", source="asl/sign.asl")
    spec.test(
        "ZERO", "assert Sign(0) == 0 && Sign(1) == 1; Step();", requirements=["DEMO-STEP-001"]
    )
    return spec


def test_figures_for_each_unit_clause_and_test(signs, recorded):
    done, document = recorded("coverage")
    validate(document, "coverage")
    unit = row(document, "units", "DEMO-SIGN")
    # `Early` takes the negative arm, which is no test's work; `unreachable` is not counted.
    assert ratios(unit) == [(1, 2), (3, 6), (3, 6)]
    assert ratios(unit["by_linked_tests"]) == [(1, 2), (2, 6), (1, 6)]
    assert [unit[f"{state}_lines"] for state in ("covered", "partial", "missed")] == [
        [4, 5],
        [7],
        [12, 13, 14],
    ]
    assert (unit["executing_tests"], unit["undeclared_tests"]) == (["POSITIVE"], ["ZERO"])
    assert ratios(row(document, "clauses", "DEMO-STEP-001")) == [(2, 2), (5, 5), (0, 0)]
    assert list(row(document, "tests", "ZERO").values()) == ["ZERO", 3, 8, 3]
    assert ratios(document["summary"]) == [(3, 6), (8, 13), (3, 6)]
    assert [f["name"] for f in document["functions_only_tests_call"]] == ["Step"]
    assert [f["name"] for f in document["functions_never_run"]] == ["Double", "Quadruple", "Parity"]
    assert done.status == 0
    assert "All 3 units 3/6 50.0% 8/13 61.5% 3/6 50.0%" in " ".join(done.out.split())


def test_lcov_and_cobertura_agree_with_the_source(signs, aslkit, tmp_path):
    aslkit("coverage", "--lcov", tmp_path / "l", "--cobertura", tmp_path / "c")
    record = (tmp_path / "l").read_text().partition("SF:asl/sign.asl\n")[2].split()
    assert " ".join(record) == (
        "FN:2,Sign FN:10,Parity FNDA:2,Sign FNDA:0,Parity FNF:2 FNH:1 "
        "BRDA:4,0,0,2 BRDA:4,0,1,1 BRDA:7,0,0,1 BRDA:7,0,1,0 BRDA:13,0,0,- BRDA:13,0,1,- "
        "BRF:6 BRH:3 DA:4,2 DA:5,2 DA:7,1 DA:12,0 DA:13,0 DA:14,0 LF:6 LH:3 end_of_record"
    )
    top = ElementTree.parse(tmp_path / "c").getroot()
    assert (top.get("lines-covered"), top.get("lines-valid")) == ("8", "13")
    line = top.find(".//class[@filename='asl/sign.asl']/lines/line[@number='7']")
    assert (line.get("hits"), line.get("condition-coverage")) == ("1", "50% (1/2)")


def test_the_exit_status(signs, aslkit):
    assert aslkit("coverage", "--fail-under", "50").status == 0
    done = aslkit("coverage", "--fail-under", "55")
    assert (done.status, "of the functions and branches" in done.out) == (1, True)
    assert aslkit("coverage", "--fail-under", "101").status == 2
    assert aslkit("coverage", "NO-SUCH-TEST").status == 2
    signs.test("FAILS", "assert Sign(-1) == 0;")
    assert aslkit("coverage").status == 1
    signs.unit("DEMO-BROKEN", "asl/broken.asl", "\nlet Broken = Nothing;")
    done = aslkit("coverage")
    assert (done.status, "asl/broken.asl:2:14: error[TE_UI]" in done.err) == (1, True)


def test_what_replaces_a_hook_does_not_cover_it(spec, recorded):
    hook = "readonly implementation func Limit() => integer begin return 9; end;"
    spec.test("HOOKED", "Step();", hook)
    never_run = recorded("coverage")[1]["functions_never_run"]
    assert [f["name"] for f in never_run] == ["Double", "Quadruple", "Limit"]
    spec.unit("DEMO-HOOK", "asl/hook.asl", f"\n{hook}")
    spec.test("HOOKED", "Step();")
    assert ratios(row(recorded("coverage")[1], "units", "DEMO-COUNTER"))[0] == (1, 1)


def test_profiles_add_up(generating, recorded):
    patch = "tests/config/asl/big.asl"
    generating.write(patch, "readonly func Limit() => integer begin return 9; end;")
    profiles = {
        "default_profile": "default",
        "profiles": {"default": {"inputs": []}, "big": {"inputs": [patch]}},
        "assignments": {"BIG": "big"},
    }
    generating.write("tests/config/asl/execution-profiles.json", json.dumps(profiles))
    generating.test("BIG", "Step();")
    generating.test("PLAIN", "assert Limit() == 3; ValidateDecode();")
    _, document = recorded("coverage", "--run-generators")
    assert ratios(document["summary"]) == [(2, 2), (5, 5), (0, 0)]
    assert [test["functions"] for test in document["tests"]] == [1, 1]


def test_functions_that_only_initialisers_call_are_not_listed_as_never_run(spec, recorded):
    spec.unit("DEMO-SIGN", "asl/sign.asl", SIGN + "var Start : integer = Quadruple(1);")
    own = "pure func Own() => integer begin return Parity(3); end; constant Odd = Own();"
    spec.test("EARLY", "Step(); assert Odd == 1;", own)
    _, document = recorded("coverage")
    early = [f["name"] for f in document["functions_only_initialisers_call"]]
    assert early == ["Double", "Quadruple", "Parity"]
    assert [f["name"] for f in document["functions_never_run"]] == ["Sign"]
    assert ratios(document["summary"])[0] == (2, 6)
