"""Turns an exception out of generated code into a diagnostic."""

from __future__ import annotations

from collections.abc import Mapping
from types import TracebackType

import attrs

from aslkit.diagnostics import Code, Diagnostic, Operand
from aslkit.limits import CALL_DEPTH
from aslkit.run.stack import Activation, Loaded, Position, activations, describe_stack, is_generated
from aslkit.runtime.failure import Failure, Thrown
from aslkit.runtime.forms import show
from aslkit.runtime.namespace import Namespace


def failed_stack(error: Exception, loaded: Mapping[str, Loaded]) -> list[Activation]:
    """Empty if the exception is not the ASL program's doing."""
    positions = _positions(error.__traceback__)
    if isinstance(error, AssertionError) and not is_generated(positions[0][0]):
        return []
    stack = activations(positions, loaded)
    if stack and isinstance(error, Failure) and error.at:
        stack[0] = attrs.evolve(stack[0], span=error.at)
    return stack


def diagnose(error: Exception, stack: list[Activation], namespace: Namespace) -> Diagnostic:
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
        operands = explain_assertion(stack[0], namespace)

    # The library is not the user's file, so its failures are placed at the user's call.
    own = next((depth for depth, each in enumerate(stack) if not each.layer.is_library), 0)
    if own:
        message = f"in `{stack[own - 1].name}`: {message}"
    shown = describe_stack(stack, own)
    place = shown[0].location if shown else None
    return Diagnostic(code, message, place, operands=operands, stack=shown)


def _positions(traceback: TracebackType | None) -> list[Position]:
    positions: list[Position] = []
    while traceback:
        # Raising an exception again adds its frame a second time; the first raise is the cause.
        if positions and positions[-1][0] is traceback.tb_frame:
            positions.pop()
        positions.append((traceback.tb_frame, traceback.tb_lineno))
        traceback = traceback.tb_next
    return positions[::-1]
