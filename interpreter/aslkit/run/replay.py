"""Runs code again, and records the values that led to a write to a global, or to a result.

Runs are deterministic, so the first one pays nothing for this. `decisions` reads the record.
"""

from __future__ import annotations

import io
import time
from collections.abc import Callable
from contextlib import redirect_stderr
from typing import Any

import attrs

from aslkit.backends.protocol import Services
from aslkit.build.layer import Layer
from aslkit.build.routines import Routine
from aslkit.diagnostics import Code, DynamicError
from aslkit.fault import Span
from aslkit.options import Options
from aslkit.run.engine import Engine
from aslkit.run.monitors import Monitors

Key = tuple[Span, str]
"""An expression's span and the name of its class, since a conversion shares its operand's span."""

Place = tuple[str, tuple[int, ...]]
"""A local, and the positions of fields or items within it."""

_MOST_STEPS = 1_000_000
"""Of long loops and of recursion. Code that records nothing has no other limit."""


@attrs.define(eq=False)
class Moment:
    """A call at one of its statements, with the latest value of each of its expressions."""

    routine: Routine
    span: Span = (0, 0)
    calling: tuple[Span, ...] = ()
    """The calls of functions that it has begun and not ended. Arguments come after their call."""
    values: dict[Key, Any] = attrs.Factory(dict)
    returns: dict[Span, Moment] = attrs.Factory(dict)
    """For each call that it has made, the callee as it returned."""
    assigned: dict[Place, Moment] = attrs.Factory(dict)
    """When each was last assigned to, earliest first."""

    def copy(self) -> Moment:
        copies = dict(self.values), dict(self.returns), dict(self.assigned)
        return Moment(self.routine, self.span, self.calling, *copies)


@attrs.frozen
class RecordedWrite:
    value: Any
    stack: list[Moment]
    """Outermost first."""


class _TooLong(BaseException):
    """Leaves the run, past every ASL handler."""


def replay(
    original: Engine, name: str | None, rerun: Callable[[Engine], object], seconds: float
) -> Recorder | None:
    """`rerun` does to a new engine what was done to the original. None if that takes too long."""
    write = original.monitors.last_write(name) if name else None
    options = Options(
        optimise=original.options.optimise,
        watched=(name,) if name else (),
        tracks_definedness=original.options.tracks_definedness,
        recorded=tuple(frame.function for frame in write.stack) if write else (),
    )
    engine = _Replay(original, options, time.monotonic() + seconds)
    try:
        with redirect_stderr(io.StringIO()):
            rerun(engine)
    except DynamicError as error:
        if error.diagnostics[0].code == Code.DE_STEPS:
            return None
    except _TooLong:
        return None
    return engine.recorder


class _Replay(Engine):
    def __init__(self, original: Engine, options: Options, deadline: float) -> None:
        self.recorder = Recorder(self, deadline)
        super().__init__(
            original.program,
            seed=original.seed,
            output=io.StringIO(),
            options=options,
            backend="python",
        )

    def _start_afresh(self) -> None:
        self.monitors = self.recorder
        super()._start_afresh()

    def _begin(self, budget: int) -> None:
        super()._begin(_MOST_STEPS)

    def _variant(self, symbol: str, layer: Layer, number: int, is_of_model: bool) -> Options:
        """Each subprogram has at most two recorded variants to cache, whatever the stack."""
        options, name = (
            super()._variant(symbol, layer, number, is_of_model),
            layer.member(number).name,
        )
        if options.recorded is None:
            return options
        return attrs.evolve(options, recorded=(name,) if name in options.recorded else ())


class Recorder(Monitors):
    def __init__(self, engine: Engine, deadline: float) -> None:
        super().__init__(engine)
        self.write: RecordedWrite | None = None
        self.returned: Moment | None = None
        """The last call to have ended."""
        self._deadline = deadline
        self._stack: list[Moment] = []

    def services(self) -> Services:
        return {
            **super().services(),
            "on_enter": self._on_enter,
            "on_leave": self._on_leave,
            "on_reach": self._on_reach,
            "on_value": self._on_value,
            "on_calling": self._on_calling,
            "on_result": self._on_result,
            "on_assign": self._on_assign,
        }

    def _on_enter(self, symbol: str) -> None:
        self._stack.append(Moment(self._engine.routines[symbol]))

    def _on_leave(self) -> None:
        self.returned = self._stack.pop()

    def _on_reach(self, span: Span) -> None:
        self._stack[-1].span, self._stack[-1].calling = span, ()
        if time.monotonic() > self._deadline:
            raise _TooLong

    def _on_value(self, key: Key, value: Any) -> Any:
        self._stack[-1].values[key] = getattr(value, "value", value)
        return value

    def _on_calling(self, span: Span) -> None:
        self._stack[-1].calling += (span,)

    def _on_result(self, _: None, value: Any) -> Any:
        assert self.returned is not None
        now = self._stack[-1]
        now.returns[now.calling[-1]], now.calling = self.returned, now.calling[:-1]
        return value

    def _on_assign(self, place: Place) -> None:
        now = self._stack[-1]
        then = now.copy()
        now.assigned.pop(place, None)
        now.assigned[place] = then

    def _on_write(self, name: str, value: Any) -> None:
        if not self._is_muted:
            self.write = RecordedWrite(value, [moment.copy() for moment in self._stack])
