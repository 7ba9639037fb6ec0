import io
from fractions import Fraction

import numpy as np
import pytest

from aslkit import DynamicError, Machine, Program, Source, StaticError
from aslkit.dump import dump
from aslkit.run.engine import Engine
from tests.running.support import load, machine, main

MODEL = """
type Mode of enumeration {Idle, Busy};
type Cell of record {value: bits(8), mode: Mode};
var _Cells: array[[1000]] of Cell;
var _Count: integer;
impdef func Scale(x: integer) => integer begin return x; end;
func Add(x: integer) => integer begin _Count = _Count + Scale(x); return _Count; end;
func Add(x: real) => real begin return x + 0.5; end;
func Swap{N}(x: bits(N), cell: Cell) => (Cell, bits(N)) begin return (cell, NOT x); end;
func Spin() begin while TRUE looplimit 2^60 do pass; end; end;
"""


def test_call_converts_values_and_chooses_the_overload():
    m = machine(MODEL)
    cell = {"value": 7, "mode": "Busy"}
    assert m.call("Add", 2) == 2
    assert m.call("Add", Fraction(1, 4)) == Fraction(3, 4)
    assert m.call("Swap", 1, cell, parameters=[4]) == (cell, 14)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((16, {"value": 0, "mode": "Idle"}), r"16 is not a value of `bits\(4\)`"),
        ((1, {"value": 0, "mode": "Off"}), "'Off' is not a value"),
        ((1,), "2 argument"),
    ],
)
def test_call_refuses_unfit_arguments(arguments, message):
    with pytest.raises(ValueError, match=message):
        machine(MODEL).call("Swap", *arguments, parameters=[4])


def test_any_finite_float_is_a_real():
    m = machine(MODEL)
    assert m.call("Add", np.float32(0.25)) == Fraction(3, 4)
    for not_a_number in (float("inf"), float("nan")):
        with pytest.raises(ValueError, match="is not a value of `real`"):
            m.call("Add", not_a_number)


def test_a_config_takes_python_integers_and_booleans():
    text = "config N: integer = 1; config On: boolean = FALSE;"
    program = Program.load([Source("a.asl", text)], config={"N": -3, "On": True})
    assert Machine(program).read("(N, On)") == (-3, True)


def test_a_path_is_not_taken_for_a_source_or_a_program():
    with pytest.raises(TypeError, match=r"Source\.read\(path\)`: 'a.asl'"):
        Program.load(["a.asl"])
    with pytest.raises(TypeError, match="expected a `Program`"):
        Machine("a.asl")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["// A note\nvar x = 1;", "var x = 1;"])
def test_utf16_without_a_mark_is_named(text, encoding):
    with pytest.raises(StaticError, match="not ASCII or UTF-8 text"):
        Program.load([Source.decode("a.asl", text.encode(encoding))])


def test_call_suggests_a_name():
    with pytest.raises(LookupError, match="did you mean `Swap`"):
        machine(MODEL).call("Swop")


def test_machines_of_one_program_are_independent():
    program = load(MODEL)
    first, second = Machine(program), Machine(program)
    first.write("_Cells[[999]].value", 3)
    assert (first.read("_Cells[[999]].value"), second.read("_Cells[[999]].value")) == (3, 0)


def test_a_snapshot_survives_writes_and_restores_often():
    m = machine(MODEL)
    m.evaluate("var mine = 1 as integer; _Cells[[5]].mode = Busy;")
    saved = m.snapshot()
    for _ in range(2):
        m.evaluate("mine = 9; for i = 0 to 999 do _Cells[[i]].mode = Idle; end;")
        m.restore(saved)
        assert m.evaluate("(mine, _Cells[[5]].mode)") == (1, "Busy")


def test_locals_may_share_names_with_the_models_locals():
    assert machine(MODEL).evaluate("let x = 4; let cell = 1; Add(x + cell)") == 5


@pytest.mark.parametrize(
    "code", ["let n = 2;", "var n: real;", "let (a, n) = (1, 2);", "for n = 0 to 1 do pass; end;"]
)
def test_a_local_of_an_earlier_input_is_not_placed_in_this_one(code):
    m = machine(MODEL)
    m.evaluate("let unrelated = 0; let n = 3;")
    with pytest.raises(StaticError) as raised:
        m.evaluate(code)
    ((note,),) = [each.notes for each in raised.value.diagnostics]
    assert "before this input" in note.message and note.location is None


def test_declarations_keep_the_state():
    m = machine(MODEL)
    m.evaluate("let n = 3; - = Add(n);")
    assert m.evaluate("func Twice() => integer begin return 2 * _Count; end; Twice()") == 6
    m.evaluate("implementation func Scale(x: integer) => integer begin return 10 * x; end;")
    assert m.evaluate("Add(n)") == 33


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("_Count = 5; let late = 1; assert late == 2;", DynamicError),
        ("_Count = 5; let late = 1; type T of integer; Missing();", StaticError),
        ("let late = 1; return;", StaticError),
    ],
)
def test_input_that_fails_changes_nothing(code, error):
    m = machine(MODEL)
    with pytest.raises(error):
        m.evaluate(code)
    assert m.evaluate("type T of real; let late = 7; _Count + late") == 7


def test_read_undoes_side_effects():
    m = machine(MODEL)
    assert (m.read("Add(4)"), m.read("_Count")) == (4, 0)


def test_write_checks_the_target_and_the_value():
    m = machine(MODEL + "let _Fixed: integer = 1;")
    with pytest.raises(ValueError, match="256 is not a value"):
        m.write("_Cells[[0]].value", 256)
    with pytest.raises(StaticError, match="immutable"):
        m.write("_Fixed", 2)
    with pytest.raises(ValueError, match="cannot be assigned"):
        m.write("_Count + 1", 2)


def test_a_bound_hook_is_called_and_its_result_checked():
    m = machine(MODEL)
    m.bind("Scale", lambda x: x * 100)
    assert m.call("Add", 2) == 200
    m.bind("Scale", lambda x: "many")
    with pytest.raises(ValueError, match="bound to `Scale`"):
        m.call("Add", 2)
    with pytest.raises(LookupError, match="not an `impdef`"):
        m.bind("Add", abs)


def test_an_assertion_in_a_bound_function_is_not_the_programs():
    def refuse(_):
        raise AssertionError("mine")

    m = machine(MODEL)
    m.bind("Scale", refuse)
    with pytest.raises(AssertionError, match="mine"):
        m.call("Add", 1)


def test_the_step_budget_ends_a_loop_and_can_be_set_later():
    m = machine(MODEL)
    m.call("Add", 3)
    m.step_budget = 1000
    with pytest.raises(DynamicError, match="DE_STEPS"):
        m.call("Spin")
    assert m.call("Add", 1) == 4


def test_restart_forgets_the_previous_extension():
    model = load(MODEL)
    engine = Engine(model)
    for value in (1, 2):
        text = f"var _Own = {value}; func Own() => integer begin return _Own + Add({value}); end;"
        test = model.extend([Source("test.asl", main("println Own();", text))])
        engine.restart(test, output=io.StringIO())
        assert (engine.run_main(), engine.output.getvalue()) == (0, f"{2 * value}\n")


def test_the_dump_shows_generated_code():
    assert "g__Count = (g__Count + f_Scale_" in dump(load(MODEL))


def test_a_failed_assertion_shows_the_operands_that_decided_it():
    body = "let low = 1; let high = '0101'; assert low == 1 && UInt(high) + low < _Count;"
    with pytest.raises(DynamicError) as raised:
        machine(main(body, MODEL)).run_main()
    shown = {each.expression: each.value for each in raised.value.diagnostics[0].operands}
    assert shown == {"UInt(high) + low": "6", "high": "'0101'", "low": "1", "_Count": "0"}
