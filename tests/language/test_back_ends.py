"""The IR's evaluator, and both back ends, must agree on programs that nobody thought of.

`ASLKIT_RANDOM_PROGRAMS=2000` tries more of them.
"""

import gc
import io
import os
from functools import cache
from random import Random

import pytest

from aslkit import Cache, DynamicError, Machine, StaticError, inspection
from aslkit.backends.c import bindings
from aslkit.ir.evaluator import Evaluator
from aslkit.ir.validator import validate
from aslkit.limits import deep_recursion
from aslkit.options import Options
from aslkit.passes.moves import with_moves
from aslkit.run.engine import Engine
from aslkit.values.failures import Failure, Thrown
from tests.language import wide_programs
from tests.language.checking import load

SEEDS = range(int(os.environ.get("ASLKIT_RANDOM_PROGRAMS", "20")))


def evaluated(program, *, optimise):
    """What it prints, the code with which it fails, and its globals."""

    @cache
    def find(symbol):
        function = inspection.declaration_of(program, symbol).routine(Options(optimise)).lowered()
        validate(function := with_moves(function) if optimise else function)
        return function

    output, code, tables = io.StringIO(), None, inspection.layers(program)[0].tables
    evaluator = Evaluator(find, {"write": output.write})
    for name in tables.initialisers:
        evaluator.globals[name] = evaluator.call(inspection.initialiser_symbol(name), [])
    try:
        with deep_recursion():
            evaluator.call(tables.entry_point, [])
    except (Failure, Thrown, AssertionError) as error:
        code = getattr(error, "code", "DE_UE" if isinstance(error, Thrown) else "DE_DAF")
    return output.getvalue(), code, comparable(evaluator.globals)


def run(program, backend):
    engine, diagnostic = Engine(program, output=io.StringIO(), backend=backend), None
    try:
        engine.run_main()
    except DynamicError as error:
        [diagnostic] = error.diagnostics
    code = diagnostic and diagnostic.code
    return (engine.output.getvalue(), code, comparable(engine.state().values)), diagnostic


def comparable(values):
    """Without counters of calls, or the huge arrays, whose written elements are printed."""
    return {k: v for k, v in values.items() if k[0] != "0" and k not in ("sparse", "saved")}


def well_typed(random):
    """The checker refuses a few, such as those with a divisor that is sure to be zero."""
    for _ in range(20):
        try:
            return load(wide_programs.program(random))
        except StaticError as error:
            refusal = error
    raise refusal


@pytest.mark.parametrize("seed", SEEDS)
def test_the_evaluator_and_both_back_ends_agree(seed):
    program = well_typed(Random(seed))
    expected = evaluated(program, optimise=False)
    assert evaluated(program, optimise=True) == expected
    in_python = run(program, "python")
    assert in_python[0] == expected

    runtime = bindings.load(Cache.default())
    gc.collect()
    objects = runtime.asl_count_objects()
    assert run(program, "native") == in_python
    gc.collect()
    assert runtime.asl_count_objects() == objects


@pytest.mark.parametrize("seed", SEEDS)
def test_tracking_definedness_changes_no_value(seed):
    def printed(**settings):
        output = io.StringIO()
        try:
            Machine(program, output=output, backend="python", **settings).run_main()
        except DynamicError as error:
            return output.getvalue(), error.diagnostics[0].code
        return output.getvalue(), None

    program = well_typed(Random(seed))
    assert printed(definedness=True) == printed()
