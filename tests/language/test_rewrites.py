"""Each rewrite of the compiler against the plain code, on the shapes that it looks for."""

from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aslkit import DynamicError, inspection
from aslkit.dump import dump
from aslkit.ir.nodes import Switch, walk
from aslkit.options import Options
from aslkit.run.engine import Engine
from aslkit.values import arrays
from tests.language.checking import load, main, outcome
from tests.language.programs import expand, randoms

MEMORY = """
type Bank of record { id: integer, cells: array[[700]] of integer };
var banks: array[[2]] of Bank;
func Show(all: array[[2]] of Bank)
begin
    for b = 0 to 1 do for i = 0 to 699 do print all[[b]].cells[[i]]; end; end;
end;
"""


def agreed(text):
    """What both kinds of code print, and the place and message of their errors."""

    def result(optimise):
        printed, diagnostics = outcome(lambda: load(text), optimise=optimise)
        return printed, [(each.code, each.location.line, each.message) for each in diagnostics]

    fast = result(True)
    assert fast == result(False)
    return fast


@pytest.mark.parametrize(
    ("loop", "is_fill"),
    [
        ("for i = 0 to 699 do banks[[1]].cells[[i]] = 7; end;", True),
        ("for i = 300 downto 31 do banks[[one]].cells[[i + 2]] = 7; end;", True),
        ("for i = 40 to 99 do let j = (one * 300 + i) - 3; banks[[0]].cells[[j]] = 7; end;", True),
        ("for i = 99 downto 9 do at = i; banks[[one - 1]].cells[[i]] = 7; end;", True),
        ("for i = 0 to 700 do banks[[1]].cells[[i]] = 7; end;", False),
        ("for i = 0 to 99 do banks[[1]].cells[[i + i]] = 7; end;", False),
        ("for i = 0 to 99 do banks[[1]].cells[[200 - i]] = 7; end;", False),
        ("for i = 0 to 99 do banks[[1]].cells[[i]] = i MOD 9; end;", False),
        ("for i = 0 to 99 do banks[[i MOD 2]].cells[[i]] = 7; end;", False),
        ("for i = 0 to 99 do banks[[banks[[0]].cells[[0]] ]].cells[[i]] = 1; end;", False),
        ("for i = 0 to 99 do at = at + i; banks[[0]].cells[[at]] = 7; end;", False),
        ("for i = 0 to 99 do banks[[0]].cells[[i as {0..50}]] = 7; end;", False),
        ("for i = 0 to 99 looplimit 50 do banks[[0]].cells[[i]] = 7; end;", False),
    ],
)
def test_a_fill_writes_what_its_loop_would(loop, is_fill):
    body = f"""
        var one: integer{{0..1}} = 1; var at: integer = 0;
        banks[[1]].cells[[64]] = 3; let before = banks;
        {loop}
        Show(banks); Show(before); print at;
    """
    printed, errors = agreed(MEMORY + main(body))
    assert printed or errors
    assert ("fill(" in dump(load(MEMORY + main(body)), "--ir")) == is_fill


@pytest.mark.parametrize("backend", ["python", "native"])
def test_a_fill_takes_the_steps_of_its_loop_and_covers_its_body(backend):
    program = load(MEMORY + main("for i = 0 to 699 do banks[[1]].cells[[i]] = 7; end; return 0;"))

    def run(budget, optimise):
        options = Options(optimise, counts_steps=True, covers=True)
        engine = Engine(program, options=options, backend=backend)
        engine.step_budget = budget
        with suppress(DynamicError):
            return engine.run_main(), engine.steps_taken, engine.take_coverage()
        return engine.steps_taken

    for budget in 9, 700, 701, 9999:
        assert run(budget, optimise=True) == run(budget, optimise=False)
    assert (run(700, optimise=True), run(701, optimise=True)[1]) == (701, 701)


@given(randoms, st.sampled_from([40, 256, 700, 70_000]))
def test_a_run_equals_a_slice_of_a_list(random, length):
    array, model = arrays.filled(0, length), [0] * length
    for _ in range(4):
        first, value = random.randrange(length), random.randrange(2)
        count = random.randint(1, length - first)
        before, expected_before = array, model.copy()
        array, model[first : first + count] = (
            arrays.with_run(array, first, count, value),
            [value] * count,
        )
        assert list(arrays.elements(array)) == model
        assert list(arrays.elements(before)) == expected_before
        assert (array is before) == (model == expected_before)


@given(randoms, st.sampled_from(["form", "current"]))
def test_a_guarded_ladder_tests_its_guards_in_order(random, subject):
    guards = ["", " && Note({})", " && field == 1 && Note({})", " && Note({}) && 4 DIV field > 0"]
    tests = [f"{subject} == {key}" for key in range(9)] + [f"{subject} IN {{3, 4}}"]
    tests = tests[: random.choice([2, 9, 10])]
    rungs = [
        f"if {random.choice(tests)}{random.choice(guards).format(n)} then return {n}; end;\n"
        for n in range(24)
    ]
    declarations = f"""
        var current: integer;
        func Note(n: integer) => boolean
        begin print n, "?"; current = (current + 1) MOD 9; return n MOD 3 == 0; end;
        func Pick(form: integer, field: integer) => integer
        begin {"".join(rungs)} return -1; end;
    """
    calls = "for field = 2 downto 0 do for form = 0 to 9 do println Pick(form, field); end; end;"
    printed, _ = agreed(declarations + main(calls))
    assert printed


@pytest.mark.parametrize("backend", ["python", "native"])
def test_a_ladder_covers_the_rungs_that_its_tree_skips(backend):
    rungs = [f"if a == {n // 2} && b == {n % 2} then return {n}; end;" for n in range(30)]
    rungs[20] = "if 4 DIV b == 4 then return 0; end;"
    body = f"if b < 3 then {''.join(rungs)} end; {''.join(rungs[:9])} return -1;"
    program = load(f"func Pick(a: integer, b: integer) => integer begin {body} end;")
    [pick] = [it for it in inspection.declarations(program) if it.member.name == "Pick"]

    def covered(optimise):
        routine = pick.routine(Options(optimise, covers=True))
        engine = Engine(program, options=routine.options, backend=backend)
        sites = routine.lowered().sites
        assert any(type(it) is Switch for it in walk(routine.lowered())) == optimise
        for arguments in product(range(17), range(4)):
            with suppress(DynamicError):
                engine.call(routine.symbol, *arguments)
            hits = engine.take_coverage()[routine.symbol]
            yield [site for *site, slot in sites if hits[slot]]

    assert list(covered(optimise=True)) == list(covered(optimise=False))


def test_a_long_guarded_ladder_is_a_table_in_parts():
    rungs = [
        f"if a == {n // 3} && b == {n % 3} then let twice = 2 * {n}; return twice + b; end;"
        for n in range(2400)
    ]
    pick = f"func Pick(a: integer, b: integer) => integer begin {''.join(rungs)} return -1; end;"
    program = load(pick + main("println Pick(0, 0), Pick(799, 2), Pick(400, 3), Pick(800, 0);"))
    assert outcome(lambda: program) == ("04800-1-1\n", [])
    python = dump(program)
    assert "_part1" in python and ".get(frame['v_a']" in python


@given(randoms)
def test_masking_once_gives_the_same_bits(random):
    leaves = {"B": ["x", "y", "'10110001'"], "N": ["x[3:0]", "y[7:4]"]}
    forms = {
        "B": [
            *[f"($B {op} $B)" for op in ("+", "-", "AND", "OR", "XOR")],
            *[f"{name}($B, 3)" for name in ("LSL", "LSR", "ASR", "ROR")],
            *("(NOT $B)", "($B + UInt($N))", "($B - UInt($B))", "($N :: $N)", "ZeroExtend{8}($N)"),
        ],
        "N": ["($N + $N)", "($N - UInt($B))", "ROR($N, 1)", "$B[5:2]"],
    }
    values = f"var x = {random.getrandbits(8)}[7:0]; var y = {random.getrandbits(8)}[7:0];"
    shown = expand(random, "println UInt($B), $B, $B == $B;", 3, leaves, forms)
    printed, errors = agreed(main(values + shown))
    assert printed and not errors


@given(
    randoms,
    st.sampled_from(["return {};", "print {};"]),
    st.sampled_from(["pass;", "print 0;" * 3]),
)
def test_a_decision_tree_takes_the_first_arm_that_matches(random, body, otherwise):
    def mask():
        return "".join(random.choice(digits) for digits in ["01", "01x", "0x", "1xx", "xx0"])

    guards = ["", "", " where Note({})", " where y == 1"]
    arms = [
        f"when '{mask()}'{random.choice(guards).format(n)} => {body.format(n)}" for n in range(12)
    ]
    declarations = f"""
        readonly func Note(n: integer) => boolean begin return n MOD 2 == 0; end;
        func Pick(x: bits(5), y: integer) => integer
        begin case x of {" ".join(arms)} otherwise => {otherwise} end; return -1; end;
    """
    printed, errors = agreed(
        declarations + main("for i = 0 to 63 do println Pick(i[4:0], i >> 5); end;")
    )
    assert printed and not errors


def test_masks_that_share_bits_become_a_switch():
    arms = [f"when '{n:03b}x{'x1'[n % 2]}' => return {n};" for n in range(8)]
    pick = f"func Pick(x: bits(5)) => integer begin case x of {' '.join(arms)} end; end;"
    assert dump(load(pick), "--ir").count("switch and(") == 1
