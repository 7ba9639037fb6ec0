"""Puts formulas to Z3, within one allowance of CPU time, so that a busy machine answers alike."""

from __future__ import annotations

import threading
import time
from math import inf

import z3

from aslkit.backends.smt.terms import Truth, as_term
from aslkit.backends.smt.unknowns import Model

OUT_OF_TIME = "the time ran out"

_WATCH_SECONDS = 0.05
_GLANCE_SECONDS = 1.0

# The garbage collector may free terms in another thread while the solver works.
z3.Z3_enable_concurrent_dec_ref(z3.main_ctx().ref())


class UndecidedError(Exception):
    """The message is the reason."""


class Solver:
    def __init__(self, seconds: float = inf) -> None:
        self._deadline = time.process_time() + seconds

    def example(self, truth: Truth, seconds: float = inf) -> Model | None:
        """None if it can never hold. Raises `UndecidedError`."""
        if truth is False:
            return None
        solver, is_done = z3.Solver(), threading.Event()
        deadline = time.process_time() + min(seconds, self.time_left())
        solver.set(ctrl_c=False)
        solver.add(as_term(truth))

        def watch() -> None:
            while not is_done.wait(_WATCH_SECONDS):
                if time.process_time() > deadline:
                    solver.interrupt()

        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            answer = solver.check()
        except z3.Z3Exception as error:
            raise UndecidedError(f"the solver gave up: {error}") from None
        finally:
            is_done.set()
            watcher.join()
        if answer == z3.unknown:
            reason = f"the solver gave up: {solver.reason_unknown()}"
            raise UndecidedError(OUT_OF_TIME if time.process_time() > deadline else reason)
        return solver.model() if answer == z3.sat else None

    def rules_out(self, truth: Truth) -> bool:
        """Whether a quick look shows that it can never hold."""
        try:
            return truth is not True and self.example(truth, _GLANCE_SECONDS) is None
        except UndecidedError:
            return False

    def time_left(self) -> float:
        """Raises `UndecidedError` if there is none."""
        if (left := self._deadline - time.process_time()) <= 0:
            raise UndecidedError(OUT_OF_TIME)
        return left
