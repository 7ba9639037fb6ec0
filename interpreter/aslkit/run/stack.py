"""The ASL call stack, read from Python's frames.

Running code records nothing for this: each piece of code has a table from its lines to ASL spans.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from types import FrameType
from typing import Any, NamedTuple

import attrs

from aslkit.build.layer import Compiled, Layer, Member
from aslkit.diagnostics import Frame, Location
from aslkit.fault import Span

_INNERMOST_SHOWN = 16
_OUTERMOST_SHOWN = 4
_LONGEST_QUOTE = 100

Position = tuple[FrameType, int]
"""A Python frame, and the line that it had reached."""
Bookmark = list[tuple[FrameType, int]]
"""Frames, innermost first, each with the offset of the instruction that it had reached."""


class Loaded(NamedTuple):
    """Where the code behind a symbol came from."""

    layer: Layer
    number: int
    compiled: Compiled


@attrs.frozen
class Activation:
    """One call of an ASL subprogram, and the statement that it has reached."""

    layer: Layer
    number: int
    span: Span
    frame: FrameType

    @cached_property
    def member(self) -> Member:
        return self.layer.member(self.number)

    @property
    def name(self) -> str:
        return self.member.name

    @property
    def locals(self) -> dict[str, Any]:
        variables = self.frame.f_locals
        return {k[2:]: v for k, v in variables.get("frame", variables).items() if k[:2] == "v_"}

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


def is_generated(frame: FrameType) -> bool:
    return frame.f_code.co_filename.startswith("<asl ")


def positions_from(frame: FrameType | None) -> list[Position]:
    """The frame and its callers, innermost first."""
    positions = []
    while frame is not None:
        positions.append((frame, frame.f_lineno))
        frame = frame.f_back
    return positions


def bookmark(frame: FrameType | None) -> Bookmark:
    """For a stack that will seldom be read: finding a frame's line searches its whole function."""
    offsets = []
    while frame is not None:
        offsets.append((frame, frame.f_lasti))
        frame = frame.f_back
    return offsets


def positions_at(marked: Bookmark) -> list[Position]:
    return [
        (frame, line)
        for frame, offset in marked
        for start, end, line in frame.f_code.co_lines()
        if start <= offset < end and line is not None
    ]


def activations(positions: Iterable[Position], loaded: Mapping[str, Loaded]) -> list[Activation]:
    """The ASL calls among Python's frames. Both lists have the innermost first."""
    stack = []
    called_a_part = False
    for frame, line in positions:
        if not is_generated(frame):
            continue
        _, symbol, piece = frame.f_code.co_filename[:-1].split()
        if symbol in loaded and not called_a_part:
            layer, number, compiled = loaded[symbol]
            spans = memoryview(compiled.spans[int(piece)]).cast("I")
            span = spans[2 * line - 2], spans[2 * line - 1]
            stack.append(Activation(layer, number, span, frame))
        called_a_part = piece != "0"
    return stack


def describe_stack(stack: Sequence[Activation], first: int = 0) -> tuple[Frame, ...]:
    def frame(depth: int) -> Frame:
        callee = stack[depth - 1].name if depth else None
        return Frame(stack[depth].name, stack[depth].locate(callee))

    omitted = range(first + _INNERMOST_SHOWN, len(stack) - _OUTERMOST_SHOWN)
    if len(omitted) < 2:
        return tuple(map(frame, range(first, len(stack))))
    inner, outer = range(first, omitted.start), range(omitted.stop, len(stack))
    return (*map(frame, inner), Frame(f"... {len(omitted):,} more calls", None), *map(frame, outer))
