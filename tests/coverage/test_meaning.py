"""Which tests are vacuous, and which execute what they claim to."""

import json

import pytest

from tests.coverage.samples import row, with_instruction

VACUOUS = {
    "TRUE": ("assert TRUE;", ""),
    "NOTHING": ("pass;", ""),
    "SUMS": ("let two = 1 + 1; assert two == 2 && '10'[0] == '0';", ""),
    "HELPED": ("Check();", "func Check() begin assert !FALSE; end;"),
}
SUBSTANTIAL = {
    "CALLS": ("assert Double(1) == 2;", ""),
    "VARIABLE": ("assert Count == 0;", ""),
    "CONSTANT": ("assert Width == 8;", ""),
    "TYPE": ("let byte : Byte = '00000000';", ""),
    "LABEL": ("assert On != Off;", ""),
    "EARLY": ("assert Four == 4;", "constant Four = Double(2);"),
    "HOOK": ("pass;", "readonly implementation func Limit() => integer begin return 1; end;"),
    "LIBRARY": ("assert UInt('11') == 3;", ""),
    "LOOPS": ("var sum : integer = 0; for i = 1 to 3 do sum = sum + i; end; assert sum == 6;", ""),
}
DATA = "\nconstant Width = 8; type Byte of bits(Width); type Mode of enumeration {On, Off};"


def test_vacuous_tests(spec, recorded):
    spec.unit("DEMO-DATA", "asl/data.asl", DATA)
    for name, test in VACUOUS.items():
        spec.test(name, *test, source="asl/counter.asl" if name == "TRUE" else "asl/data.asl")
    for name, test in SUBSTANTIAL.items():
        spec.test(name, *test)
    done, document = recorded("coverage")
    assert done.status == 0
    assert document["vacuous_tests"] == sorted(VACUOUS)
    assert document["units_with_only_vacuous_tests"] == ["DEMO-DATA"]


def test_a_unit_without_functions_is_executed_by_using_it(spec, recorded):
    spec.unit("DEMO-DATA", "asl/data.asl", DATA)
    spec.unit("DEMO-USER", "asl/user.asl", "\npure func Bits() => integer begin return Width; end;")
    bodies = {
        "NAMES": "assert On != Off;",
        "THROUGH": "assert Bits() == 8;",
        "UNRELATED": "Step();",
    }
    for name, body in bodies.items():
        spec.test(name, body, source="asl/data.asl")
    spec.test("READS", "assert Count == 0;")
    spec.test("STRAYS", "assert Bits() == 8;")
    _, document = recorded("coverage")
    assert row(document, "units", "DEMO-DATA")["executing_tests"] == ["NAMES", "THROUGH"]
    assert row(document, "units", "DEMO-COUNTER")["executing_tests"] == ["READS"]


def test_an_instruction_is_executed_through_its_handlers(spec, recorded):
    with_instruction(spec)
    executing = row(recorded("coverage")[1], "units", "DEMO-INC")["executing_tests"]
    assert executing == ["IS-REFUSED", "RESTATES", "RUNS", "RUNS-HANDLER", "RUNS-UNCHECKED"]


@pytest.mark.parametrize(
    ("header", "executing"),
    [
        ({}, []),
        ({"catalog_records": [{"semantic_handler": "Lower"}]}, ["RUNS-ANOTHER"]),
        ({"alias_of": "INC"}, ["RUNS"]),
        ({"catalog_records": [{"command_mnemonic": "INC"}]}, ["RUNS"]),
        ({"catalog_records": 3, "alias_of": ["INC"]}, []),
    ],
)
def test_a_header_can_lead_to_the_handlers(spec, recorded, header, executing):
    with_instruction(spec)
    header |= {"id": "DEMO-OP", "depends_on": [], "mnemonic": "OP", "surface": "demo"}
    spec.write("asl/op.asl", f"// PTO-INSTRUCTION: {json.dumps(header)}\n")
    spec.test("RUNS", "Execute(0);", source="asl/op.asl")
    spec.test("RUNS-ANOTHER", "Execute(1);", source="asl/op.asl")
    assert (
        row(recorded("coverage", "DEMO-OP")[1], "units", "DEMO-OP")["executing_tests"] == executing
    )


@pytest.mark.slow
def test_pto_specs_vacuous_tests_are_those_that_assert_true(pto_spec, recorded):
    _, document = recorded("coverage", "--spec", pto_spec, "--run-generators")
    asserting_true = [
        test["id"]
        for test in document["run"]["tests"]
        if "assert TRUE;" in (pto_spec / test["path"]).read_text()
    ]
    assert document["vacuous_tests"] == sorted(asserting_true)
    assert (len(asserting_true), len(document["units_with_only_vacuous_tests"])) == (206, 96)
