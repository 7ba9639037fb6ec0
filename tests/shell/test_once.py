"""`eval`, `call`, and the options that they share with `run`."""

import json

import numpy as np
import pytest

from tests.suite.specs import program

CALLEES = """
pure func Sum(xs: array [[6]] of integer) => integer
begin
    var sum = 0 as integer;
    for i = 0 to 5 do sum = sum + xs[[i]]; end;
    return sum;
end;
pure func Corner(m: array [[2]] of array [[3]] of real) => real begin return m[[1]][[2]]; end;
pure func Second(xs: array [[2]] of bits(32)) => bits(32) begin return xs[[1]]; end;
pure func Word(xs: array [[2]] of bits(64)) => integer begin return UInt(xs[[1]]); end;
pure func Kind(x: bits(8)) => string begin return "bits"; end;
pure func Kind(x: integer{0..9}) => string begin return "digit"; end;
pure func Same(x: bits(8)) => bits(8) begin return x; end;
"""


@pytest.fixture
def callees(workshop):
    workshop.unit("DEMO-CALLEES", "asl/callees.asl", CALLEES)
    np.save("row.npy", np.arange(6))
    np.save("square.npy", np.eye(2))
    np.save("floats.npy", np.array([0.0, 1.0], np.float32))
    workshop.write("grid.csv", "1,2,3\n4,5,0.75\n")
    workshop.write("points.csv", "0.0,1.000e+00\n")
    workshop.write("tenth.csv", "1,2,3\n4,5,0.1\n")
    workshop.write("holes.csv", "1,?\n")


def events(path):
    head, *rest = map(json.loads, path.read_text().splitlines())
    assert head == {"format": "aslkit-trace", "version": 1}
    return rest


@pytest.mark.parametrize(
    ("code", "out"),
    [
        ("Quadruple(3)", "12\n"),
        ("Step(); Step();", ""),
        ("Step(); print 1; Count", "11\n"),
        ('"a" ++ "b"', "ab\n"),
        ("func F() => real begin return 0.5; end; F()", "1/2\n"),
        ("(Count, TRUE)", "(0, TRUE)\n"),
    ],
)
def test_eval_prints_only_what_the_code_gives(aslkit, spec, code, out):
    done = aslkit("eval", code)
    assert (done.status, done.out) == (0, out)
    assert done.err.startswith("Specification: demo")


@pytest.mark.parametrize(
    ("code", "message", "status"),
    [("Cont", "<code>:1:1: error[TE_UI]", "error"), ("Log[[Count - 1]]", "DE_BI", "failed")],
)
def test_eval_reports_faults(recorded, spec, code, message, status):
    done, document = recorded("eval", code)
    assert (done.status, done.out, document["status"]) == (1, "", status)
    assert message in done.err


def test_patch_config_and_seed_apply(aslkit, spec):
    spec.write("p.asl", "pure func Double(x: integer) => integer begin return 0; end;")
    assert aslkit("eval", "Quadruple(1)", "--patch", "p.asl").out == "0\n"
    assert aslkit("eval", "Step(); Count", "--config", "Stride=2").out == "2\n"
    drawn = [aslkit("eval", "ARBITRARY: bits(64)", "--seed", n).out for n in (1, 1, 2)]
    assert drawn[0] == drawn[1] != drawn[2]


def test_generated_validators_can_be_called(aslkit, generating):
    assert aslkit("eval", "ValidateDecode(); Decode()", "--run-generators").out == "7\n"
    assert aslkit("call", "ValidateDecode").status == 0


@pytest.mark.parametrize(
    ("words", "out"),
    [
        (["Double", "-4"], "-8"),
        (["Kind", "'00000001'"], "bits"),
        (["Kind", "1"], "digit"),
        (["Kind", "0x10"], "bits"),
        (["Same", "-128"], "0x80"),
        (["Ones{12}"], "0xfff"),
        (["UInt", "'101'"], "5"),
        (["Sum", "row.npy"], "15"),
        (["Corner", "row.npy"], "5"),
        (["Corner", "grid.csv"], "3/4"),
        (["Second", "floats.npy"], "0x3f800000"),
        (["Word", "points.csv"], "1"),
        (["Corner", "tenth.csv"], "1/10"),
        (["Same", "--", "-0x80"], "0x80"),
    ],
)
def test_call_takes_literals_and_files(aslkit, callees, words, out):
    done = aslkit("call", *words)
    assert (done.status, done.out) == (0, f"{out}\n"), done.err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["Doubel", "1"], "did you mean `Double`"),
        (["Double"], "it takes 1 argument(s), not 0"),
        (["Same", "256"], "256 is not a value of `bits(8)`"),
        (["Same", "-129"], "-129 is not a value of `bits(8)`"),
        (["Same", "'01'"], "expected `bits(8)`, found '01'"),
        (["Paint", "0", '"Colour_Red"'], "expected `enumeration {Colour_Red, ...}`"),
        (["Ones"], "give the parameter `N`"),
        (["UInt", "0010"], "two pairs of quotes"),
        (["Sum", "square.npy"], "expected 6 numbers, but the file has 2 x 2"),
        (["Sum", "grid.csv"], "0.75 is not a value of `integer`"),
        (["Sum", "holes.csv"], "undefined elements"),
        (["Sum", "absent.csv"], "cannot read absent.csv"),
        (["Double", "row.npy"], "a file gives an array"),
    ],
)
def test_call_explains_unfit_arguments(aslkit, callees, words, message):
    done = aslkit("call", *words)
    assert (done.status, done.out) == (2, "")
    assert message in done.err


def test_a_recorded_fault_is_said_beside_the_result(aslkit, workshop):
    done = aslkit("eval", "Refuse(3); 1")
    assert (done.status, done.out) == (0, "1\n")
    assert done.err.endswith("Fault is now 3\n  written in Refuse\n")


def test_call_records_its_result_and_changes_after_the_setup(recorded, workshop):
    workshop.write("setup.asl", 'Total = 40;\nlet two = 2;\nName = "set up";\n')
    done, document = recorded("call", "Add", "two", "--setup", "setup.asl")
    assert done.out == "adding 2\n42\n"
    assert document == {
        "faults": [],
        "format": "aslkit-evaluation",
        "version": 1,
        "status": "passed",
        "type": "integer",
        "value": 42,
        "changes": [{"path": "Total", "before": 40, "after": 42}],
        "diagnostics": [],
    }
    pixel = {"colour": "Colour_Red", "flags": "0x00", "weights": ["0"] * 3}
    assert recorded("eval", "Screen[[5]]")[1]["value"] == pixel


@pytest.mark.parametrize(("mode", "status"), [("warn", 0), ("error", 1)])
def test_every_command_reports_undefined_uses(aslkit, repl, workshop, mode, status):
    workshop.write("m.asl", program("var x: boolean; if x then pass; end;"))
    workshop.write("setup.asl", "var x: integer;")
    flag = ("--definedness", mode)
    for done in (
        aslkit("run", "m.asl", *flag),
        aslkit("eval", "println Log[[1]];", *flag),
        aslkit("call", "Add", "x", "--setup", "setup.asl", *flag),
        repl("println Log[[1]];", options=flag),
    ):
        assert (done.status, done.err.count("W_UNDEFINED")) == (status, 1)


def test_a_waiver_accepts_an_undefined_use(aslkit, spec):
    waiver = "allow_undefined:\n  - {origin: Log, reason: it starts as zeros}\n"
    spec.write("spec/aslkit.yaml", f"version: 1\n{waiver}")
    assert aslkit("eval", "println Log[[1]];", "--definedness", "error").status == 0


def test_a_trace_has_calls_and_changes_in_order(aslkit, workshop, tmp_path):
    aslkit("call", "Add", "5", "--trace", tmp_path / "t.jsonl")
    place = {"file": "asl/workshop.asl"}
    assert events(tmp_path / "t.jsonl") == [
        {"event": "begin", "name": "Add"},
        {"event": "call", "depth": 0, "function": "Add", "arguments": {"amount": "5"}, "line": 19}
        | place,
        {"event": "change", "depth": 1, "path": "Total", "before": "0", "after": "5", "line": 23}
        | place,
        {"event": "return", "depth": 0, "function": "Add", "value": "5"},
    ]


def test_a_failed_run_leaves_its_trace(aslkit, workshop, tmp_path):
    workshop.write("m.asl", program("Wide[700] = '1'; Wide[700] = '1'; Raise();"))
    assert aslkit("run", "--spec", ".", "m.asl", "--trace", tmp_path / "t.jsonl").status == 1
    found = [(e["event"], e.get("function") or e.get("path")) for e in events(tmp_path / "t.jsonl")]
    assert found[1:] == [
        ("call", "main"),
        ("change", "Wide[703:640]"),
        ("call", "Raise"),
        ("unwind", "Raise"),
        ("unwind", "main"),
    ]


def test_stepping_back_adds_nothing_to_a_trace(said, workshop, tmp_path):
    plain, debugged = tmp_path / "plain.jsonl", tmp_path / "debugged.jsonl"
    said("AddUpTo(3)", options=["--trace", plain])
    moves = [":step"] * 9 + [":back 4", ":step", ":reverse", ":continue", ":back", ":continue"]
    said(":debug AddUpTo(3)", *moves, options=["--trace", debugged])
    assert events(debugged) == events(plain)
