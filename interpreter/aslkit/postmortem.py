"""Turns an exception out of generated code into a diagnostic, with the ASL call stack.

Running code records nothing for this: Python's traceback has the frames, and each piece of code
has a table from its lines to ASL spans.
"""

from __future__ import annotations

import re
from array import array
from collections.abc import Sequence
from types import FrameType, TracebackType
from typing import Any

import attrs

from aslkit import limits
from aslkit.build.layer import Layer, Member
from aslkit.compile.options import Options
from aslkit.diagnostics import Code, Diagnostic, Frame, Location, Operand
from aslkit.fault import Span
from aslkit.runtime.failure import Failure, Thrown
from aslkit.runtime.forms import show
from aslkit.runtime.namespace import Namespace

_GENERATED_FILE = re.compile(r"<asl (\w+) (\d+)>")
_INNERMOST_SHOWN = 16
_OUTERMOST_SHOWN = 4
_LONGEST_QUOTE = 100


@attrs.frozen
class Activation:
    """One call of an ASL subprogram, and the statement that it has reached."""

    layer: Layer
    number: int
    span: Span
    frame: FrameType

    @property
    def member(self) -> Member:
        return self.layer.member(self.number)

    @property
    def locals(self) -> dict[str, Any]:
        variables = self.frame.f_locals
        return {k[2:]: v for k, v in variables.get("frame", variables).items() if k[:2] == "v_"}

    def locate(self, callee: str | None = None) -> Location:
        """Within a statement of several lines, the call is the better place."""
        start, end = self.span
        text = self.layer.text(self.member, self.span)
        if callee and (call := re.search(rf"\b{callee}\b", text)):
            start, end = start + call.start(), start + call.end()
        return self.layer.locate(self.member, (start, end))


def diagnose(
    error: Exception, layer: Layer, namespace: Namespace, options: Options
) -> Diagnostic | None:
    """None if the exception is not the ASL program's doing."""
    frames = _frames(error.__traceback__)
    if isinstance(error, AssertionError) and not _is_generated(frames[-1][0]):
        return None
    stack = activations(frames, layer, options)
    if not stack:
        return Diagnostic(error.code, error.message) if isinstance(error, Failure) else None

    innermost, operands = stack[0], ()
    if isinstance(error, Failure):
        code, message = error.code, error.message
        stack[0] = attrs.evolve(innermost, span=error.at or innermost.span)
    elif isinstance(error, Thrown):
        code, message = Code.DE_UE, f"uncaught exception {show(error.value, error.form)}"
    elif isinstance(error, RecursionError):
        code, message = (
            Code.DE_LIM,
            f"calls nest deeper than aslkit's limit of {limits.CALL_DEPTH:,}",
        )
    else:
        code, message = Code.DE_DAF, f"assertion failed: {quote(innermost, innermost.span)}"
        operands = _operands(innermost, namespace, options)

    # The library is not the user's file, so its failures are placed at the user's call.
    own = next((n for n, each in enumerate(stack) if not each.layer.is_library), 0)
    if own:
        message = f"in `{stack[own - 1].member.name}`: {message}"
    shown = describe_stack(stack, own)
    return Diagnostic(code, message, shown[0].location, operands=operands, stack=shown)


def activations(
    frames: Sequence[tuple[FrameType, int]], layer: Layer, options: Options
) -> list[Activation]:
    """The ASL calls among Python frames and their lines. Outermost first in, innermost first out."""
    stack: list[Activation] = []
    tables: dict[str, tuple[Layer, int, int, array[int]] | None] = {}
    for frame, line in frames:
        file = frame.f_code.co_filename
        if file not in tables:
            tables[file] = _line_table(file, layer, options)
        if table := tables[file]:
            owner, number, piece, spans = table
            if piece:
                stack.pop()
            stack.append(
                Activation(owner, number, (spans[2 * line - 2], spans[2 * line - 1]), frame)
            )
    return stack[::-1]


def describe_stack(stack: Sequence[Activation], first: int = 0) -> tuple[Frame, ...]:
    def frame(depth: int) -> Frame:
        callee = stack[depth - 1].member.name if depth else None
        return Frame(stack[depth].member.name, stack[depth].locate(callee))

    omitted = range(first + _INNERMOST_SHOWN, len(stack) - _OUTERMOST_SHOWN)
    if len(omitted) < 2:
        return tuple(map(frame, range(first, len(stack))))
    inner, outer = range(first, omitted.start), range(omitted.stop, len(stack))
    return (*map(frame, inner), Frame(f"... {len(omitted):,} more calls", None), *map(frame, outer))


def quote(activation: Activation, span: Span) -> str:
    text = " ".join(activation.layer.text(activation.member, span).split())
    return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 3]}..."


def _operands(
    activation: Activation, namespace: Namespace, options: Options
) -> tuple[Operand, ...]:
    from aslkit.explain import explain_assertion

    found = explain_assertion(
        activation.layer, activation.number, activation.span, activation.locals, namespace, options
    )
    quoted = {quote(activation, span): value for span, value in found}
    return tuple(Operand(text, value) for text, value in quoted.items() if text != value)


def _frames(traceback: TracebackType | None) -> list[tuple[FrameType, int]]:
    frames = []
    while traceback:
        # Raising an exception again adds its frame a second time; the first raise is the cause.
        if frames and frames[-1][0] is traceback.tb_frame:
            frames.pop()
        frames.append((traceback.tb_frame, traceback.tb_lineno))
        traceback = traceback.tb_next
    return frames


def _is_generated(frame: FrameType) -> bool:
    return _GENERATED_FILE.fullmatch(frame.f_code.co_filename) is not None


def _line_table(
    file: str, layer: Layer, options: Options
) -> tuple[Layer, int, int, array[int]] | None:
    named = _GENERATED_FILE.fullmatch(file)
    if not named or not (found := layer.owner(named[1])):
        return None
    (owner, number), piece = found, int(named[2])
    return owner, number, piece, array("I", owner.compiled(number, options).spans[piece])
