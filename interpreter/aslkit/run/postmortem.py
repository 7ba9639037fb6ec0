"""Turns an exception out of generated code into a diagnostic."""

from __future__ import annotations

from aslkit.diagnostics import Code, Diagnostic, Operand
from aslkit.limits import CALL_DEPTH
from aslkit.run.engine import Engine
from aslkit.run.stack import Activation, describe_stack
from aslkit.values.failures import Failure, Thrown
from aslkit.values.forms import show


def diagnose(error: Exception, stack: list[Activation], engine: Engine) -> Diagnostic:
    operands: tuple[Operand, ...] = ()
    if isinstance(error, Failure):
        code, message = error.code, error.message
    elif isinstance(error, Thrown):
        code, message = Code.DE_UE, f"uncaught exception {show(error.value, error.form)}"
    elif isinstance(error, RecursionError):
        code, message = Code.DE_LIM, f"calls nest deeper than aslkit's limit of {CALL_DEPTH:,}"
    else:
        from aslkit.run.explain import explain_assertion

        code, message = Code.DE_DAF, f"assertion failed: {stack[0].quote()}"
        operands = explain_assertion(stack[0], engine) if engine.explains else ()

    # The library is not the user's file, so its failures are placed at the user's call.
    own = next((depth for depth, each in enumerate(stack) if not each.layer.is_library), 0)
    if own:
        message = f"in `{stack[own - 1].name}`: {message}"
    shown = describe_stack(stack, own)
    place = shown[0].location if shown else None
    return Diagnostic(code, message, place, operands=operands, stack=shown)
