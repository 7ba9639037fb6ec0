"""The SMT back end's formulas must agree with the IR's evaluator, for whatever inputs they get.

`ASLKIT_RANDOM_PROGRAMS=2000` tries more of them.
"""

from fractions import Fraction
from math import inf
from random import Random

import pytest
import z3

from aslkit import inspection
from aslkit.backends.smt import terms
from aslkit.backends.smt.operations import apply
from aslkit.backends.smt.solver import Solver
from aslkit.backends.smt.terms import Name, Number, UnsupportedError
from aslkit.backends.smt.unknowns import chosen
from aslkit.backends.smt.values import Array, merged
from aslkit.ir import types
from aslkit.ir.evaluator import Evaluator
from aslkit.ir.primitives import PRIMITIVES
from aslkit.limits import deep_recursion
from aslkit.lower.types import closed_type
from aslkit.run.formulas import Formulas, Inputs
from aslkit.values import arrays
from aslkit.values.failures import Failure, Thrown
from tests.language.test_back_ends import SEEDS, well_typed

EDGES = [0, 1, 2, 3, 7, 8, 63, 64, 255, 256, 2**63, 2**64 - 1, 2**64]


class Disguises:
    """Makes unknowns, and the model in which they have given values."""

    def __init__(self, random):
        self.random, self.model = random, z3.Model()

    def variable(self, value):
        self.model.update_value(variable := z3.FreshConst(value.sort()), value)
        return variable

    def integer(self, value, low, high):
        if low == high:
            return value
        if not terms.is_finite(types.Int(low, high)):
            return Number(self.variable(z3.IntVal(value)), low, high)
        bits = z3.BitVecVal(value, terms.width_of(types.Int(low, high)))
        return Number(self.variable(bits), low, high)

    def near(self, value, reach):
        below, above = self.random.choices(reach, k=2)
        return self.integer(value, value - below, value + above)


def some_integer(random):
    return random.choice([1, -1]) * random.choice(EDGES) + random.randint(-2, 2)


@pytest.mark.parametrize(
    "name",
    [
        *("add", "sub", "mul", "div", "mod", "pow", "min", "max", "abs", "and", "or", "xor"),
        *("shl", "shr", "insert", "bit_length", "bit_count", "eq", "ne", "lt", "le", "gt", "ge"),
        *("within", "among", "real"),
    ],
)
def test_each_primitive_on_integers(name):
    random, agreed = Random(name), 0
    for _ in range(12 * len(SEEDS)):
        a, b, c, small = *[some_integer(random) for _ in range(3)], random.randrange(70)
        values = {
            **dict.fromkeys(("abs", "bit_length", "bit_count", "real"), (a,)),
            **dict.fromkeys(("within", "among"), (a, b, random.choice([a, c]))),
            **dict.fromkeys(("div", "mod"), (a, abs(b) + 1)),
            **dict.fromkeys(("shl", "shr"), (a, small)),
            "pow": (a % 9 - 4, small % 5),
            "insert": (abs(a), small, 5, b % 32),
        }.get(name, (a, random.choice([a, b, b])))
        disguises, is_wide = Disguises(random), name not in ("shl", "pow", "insert")
        reach = [0, 0, 1, 3, *([300, 2**70, inf] if is_wide else [])]
        try:
            result = apply(name, *[disguises.near(value, reach) for value in values])
        except UnsupportedError:
            continue
        expected = PRIMITIVES[name](*values)
        assert chosen(disguises.model, result) == expected, values
        assert not isinstance(result, Number) or result.low <= expected <= result.high
        if isinstance(result, Number):
            assert result.ones & ~expected == result.zeros & expected == 0
        agreed += 1
    assert agreed > 6 * len(SEEDS)


@pytest.mark.parametrize(
    "name", ["add", "sub", "mul", "divide", "min", "max", "abs", "floor", "ceil", "pow", "eq", "lt"]
)
def test_each_primitive_on_reals(name):
    random = Random(name)
    for _ in range(20):
        a, b = [Fraction(some_integer(random) or 1, random.randint(1, 4)) for _ in range(2)]
        values = (a,) if name in ("abs", "floor", "ceil") else (a, b)
        disguises = Disguises(random)
        operands = [disguises.variable(terms.as_term(value)) for value in values]
        if name == "pow":
            values = a, random.randint(-3, 3)
            operands[1] = disguises.near(values[1], [0, 2])
        assert chosen(disguises.model, apply(name, *operands)) == PRIMITIVES[name](*values)


def state_for(type_, disguises):
    """A random value of the type, for the evaluator and in disguise."""
    random = disguises.random
    match type_:
        case types.Int(low, high):
            if high == inf:
                low, high = -300, 300
            value = random.choice([low, high, random.randint(low, high)])
            return value, disguises.integer(value, low, high)
        case types.Enum(labels):
            label, other = random.sample(labels, 2)
            return label, merged(disguises.variable(z3.BoolVal(True)), Name(label), Name(other))
        case types.Record(fields):
            plain, hidden = zip(*[state_for(field, disguises) for field in fields], strict=True)
            return list(plain), hidden
        case types.Array(element, length):
            plain, hidden = state_for(element, disguises)
            return arrays.filled(plain, length), Array(length, lambda _: hidden)
    return ("", "") if type_ == types.STRING else (Fraction(3, 2), Fraction(3, 2))


def assert_same(model, value, expected):
    if isinstance(value, tuple):
        for part, expected_part in zip(value, expected, strict=True):
            assert_same(model, part, expected_part)
    elif isinstance(value, Array):
        for index in {0, 1, 2, value.length - 1}:
            assert_same(model, value.at(index), arrays.element_at(expected, index))
    else:
        assert chosen(model, value) == expected


def agrees(seed):
    """False where the input leads to something for which there is no formula."""
    random = Random(seed)
    program, disguises = well_typed(random), Disguises(random)
    tables, model = inspection.layers(program)[0].tables, disguises.model
    solver = Solver()
    solver.rules_out = lambda _: False
    formulas = Formulas(program, Inputs(solver, unroll=8))
    evaluator, state = Evaluator(formulas.function, {"write": len}), {}
    for name in tables.initialisers:
        declared = inspection.declaration_of(program, inspection.initialiser_symbol(name))
        type_ = closed_type(declared.checked().value.type)
        evaluator.globals[name], state[name] = state_for(type_, disguises)
    formulas.initial = state.__getitem__
    run = formulas.run(formulas.function(tables.entry_point))
    stop = run.first_stop(model)
    if stop and not stop.is_failure:
        return False
    try:
        with deep_recursion():
            evaluator.call(tables.entry_point, [])
        exception = None
    except Thrown as thrown:
        exception = thrown.name
    except (Failure, AssertionError):
        assert stop
        return True
    assert not stop
    [ending] = [ending for ending in run.endings if chosen(model, ending.when)]
    assert ending.exception == exception
    with deep_recursion():
        for name in state.keys() - {"note"}:  # The text of an unknown is left to the solver.
            assert_same(model, ending.written.get(name, state[name]), evaluator.globals[name])
    return True


def test_random_programs_from_a_random_state():
    assert sum(map(agrees, SEEDS)) > len(SEEDS) / 2
