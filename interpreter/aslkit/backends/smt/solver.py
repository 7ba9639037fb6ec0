"""Puts formulas to Z3, within one allowance of time."""

from __future__ import annotations

import time
from math import inf

import z3

from aslkit.backends.smt.terms import Truth, as_term
from aslkit.backends.smt.unknowns import Model

OUT_OF_TIME = "the time ran out"

_MOST_MILLISECONDS = (1 << 31) - 1
_GLANCE_SECONDS = 1.0


class UndecidedError(Exception):
    """The message is the reason."""


class Solver:
    def __init__(self, seconds: float = inf) -> None:
        self._deadline = time.monotonic() + seconds

    def example(self, truth: Truth, seconds: float = inf) -> Model | None:
        """None if it can never hold. Raises `UndecidedError`."""
        if truth is False:
            return None
        solver = z3.Solver()
        allowed = 1000 * min(seconds, self.time_left())
        solver.set(timeout=max(int(min(allowed, _MOST_MILLISECONDS)), 1), ctrl_c=False)
        solver.add(as_term(truth))
        try:
            answer = solver.check()
        except z3.Z3Exception as error:
            raise UndecidedError(f"the solver gave up: {error}") from None
        if answer == z3.unknown:
            reason = solver.reason_unknown()
            is_late = reason in ("timeout", "canceled")
            raise UndecidedError(OUT_OF_TIME if is_late else f"the solver gave up: {reason}")
        return solver.model() if answer == z3.sat else None

    def rules_out(self, truth: Truth) -> bool:
        """Whether a quick look shows that it can never hold."""
        try:
            return truth is not True and self.example(truth, _GLANCE_SECONDS) is None
        except UndecidedError:
            return False

    def time_left(self) -> float:
        """Raises `UndecidedError` if there is none."""
        if (left := self._deadline - time.monotonic()) <= 0:
            raise UndecidedError(OUT_OF_TIME)
        return left
