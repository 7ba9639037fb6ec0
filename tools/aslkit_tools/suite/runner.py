"""Reaches a test's verdict, in this process. `worker` puts a process around it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TextIO

from aslkit import Diagnostic, DynamicError, Machine, Program, Source, StaticError
from aslkit_tools.suite.jobs import Cause, Outcome, Status


class Runner:
    """Runs tests of one model on one machine, each from the initial state."""

    def __init__(self, model: Program, seed: int | None) -> None:
        self._model = model
        self._seed = seed
        self._machine: Machine | None = None

    def run(self, sources: Sequence[Source], output: TextIO, check_only: bool = False) -> Outcome:
        """Any exception is exhaustion or a bug of ours, and leaves this process unfit for more."""
        try:
            program = self._model.extend(sources)
            if check_only:
                return Outcome(Status.PASSED, added_warnings(self._model, program))
            result = self._started(program, output).run_main()
        except StaticError as error:
            return Outcome(Status.ERROR, error.diagnostics)
        except DynamicError as error:
            return Outcome(Status.FAILED, error.diagnostics)
        if result != 0:
            return Outcome.because(Cause.RESULT, describe_result(result))
        return Outcome(Status.PASSED)

    def _started(self, program: Program, output: TextIO) -> Machine:
        if self._machine is None:
            self._machine = Machine(self._model, seed=self._seed, output=output)
        self._machine.restart(program, output=output)
        return self._machine


def added_warnings(model: Program, extension: Program) -> tuple[Diagnostic, ...]:
    known = set(model.warnings)
    return tuple(warning for warning in extension.warnings if warning not in known)


def describe_result(result: int) -> str:
    shown = result if result.bit_length() <= 256 else f"an integer of {result.bit_length():,} bits"
    return f"`main` returned {shown}, not 0"
