"""The ASL call stack, and how diagnostics show it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any

import attrs

from aslkit.build.layer import Layer, Member
from aslkit.build.routines import Routine
from aslkit.diagnostics import Frame, Location
from aslkit.fault import Span

_INNERMOST_SHOWN = 16
_OUTERMOST_SHOWN = 4
_LONGEST_QUOTE = 100


@attrs.frozen
class Activation:
    """One call of an ASL subprogram, and the statement that it has reached."""

    routine: Routine
    span: Span
    variables: Callable[[], dict[str, Any]]
    """Gives its locals by name. Of native code, only those of a failed assertion are known."""

    @property
    def layer(self) -> Layer:
        return self.routine.layer

    @property
    def member(self) -> Member:
        return self.routine.member

    @property
    def name(self) -> str:
        return self.member.name

    def locate(self, callee: str | None = None) -> Location:
        """Within a statement of several lines, the call is the better place."""
        start, end = self.span
        text = self.layer.text(self.member, self.span)
        if callee and (call := re.search(rf"\b{re.escape(callee)}\b", text)):
            start, end = start + call.start(), start + call.end()
        return self.layer.locate(self.member, (start, end))

    def quote(self, span: Span | None = None) -> str:
        text = " ".join(self.layer.text(self.member, span or self.span).split())
        return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 3]}..."


def describe_stack(stack: Sequence[Activation], first: int = 0) -> tuple[Frame, ...]:
    def frame(depth: int) -> Frame:
        callee = stack[depth - 1].name if depth else None
        return Frame(stack[depth].name, stack[depth].locate(callee))

    omitted = range(first + _INNERMOST_SHOWN, len(stack) - _OUTERMOST_SHOWN)
    if len(omitted) < 2:
        return tuple(map(frame, range(first, len(stack))))
    inner, outer = range(first, omitted.start), range(omitted.stop, len(stack))
    return (*map(frame, inner), Frame(f"... {len(omitted):,} more calls", None), *map(frame, outer))
