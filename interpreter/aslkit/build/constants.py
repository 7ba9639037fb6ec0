"""Evaluates what the checker must know in advance. Most of it folds, and needs no code."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from aslkit.backends.protocol import Finder
from aslkit.check import typed
from aslkit.diagnostics import Code
from aslkit.fault import Fault
from aslkit.ir import nodes as ir
from aslkit.limits import CALL_DEPTH
from aslkit.lower import functions
from aslkit.options import STANDARD, Options
from aslkit.values.arbitrary import arbitrary
from aslkit.values.failures import Failure

OPTIONS = Options(counts_steps=True)
"""For the subprograms that it calls: one that never ends must still reach the checkpoint."""
_STEPS_PER_CHECKPOINT = 10_000


def evaluated(expression: typed.Expr, find: Finder, checkpoint: Callable[[], None]) -> typed.Scalar:
    function = functions.expression(functions.begin("constant", STANDARD), expression)
    match function.body:
        case (ir.Return(value=ir.Const(value=value)),):
            return value
    try:
        return _run(function, find, checkpoint)
    except Failure as failure:
        reason = failure.message
    except AssertionError:
        reason = "an assertion fails"
    except RecursionError:
        reason = f"calls nest deeper than aslkit's limit of {CALL_DEPTH:,}"
    except NameError as error:
        kind, _, name = str(error.name).partition("_")
        reason = "it calls what depends on it" if kind == "f" else f"`{name}` is not a constant"
    raise Fault(Code.TE_SEF, expression.span, f"this cannot be evaluated in advance: {reason}")


def _run(function: ir.Function, find: Finder, checkpoint: Callable[[], None]) -> typed.Scalar:
    from aslkit.backends.python.backend import PythonBackend, compiled

    for local in function.parameters:
        raise NameError(name=f"v_{local.name}")

    def refuel(_: int) -> int:
        checkpoint()
        return _STEPS_PER_CHECKPOINT

    backend = PythonBackend(find, {"arbitrary": partial(arbitrary, None), "refuel": refuel})
    value: typed.Scalar = backend.prepared(compiled(function, STANDARD), function.symbol)()
    return value
