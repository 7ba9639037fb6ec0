"""The public face of `run`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, TextIO

import attrs

from aslkit.diagnostics import Diagnostic
from aslkit.options import Options
from aslkit.program import Program
from aslkit.source import Source

if TYPE_CHECKING:
    from aslkit.run import session


@attrs.frozen(eq=False, repr=False)
class Snapshot:
    """A machine's state at one moment. It can be restored often, and to other machines."""

    _contents: session.Snapshot
    _program: Program


class Machine:
    """One run of a program, independent of every other.

    Integers and bitvectors are `int`, reals `Fraction`, labels `str`, arrays lists and records
    dictionaries. Methods raise `StaticError` for bad ASL and `DynamicError` for ASL that fails.

    With a `seed`, `ARBITRARY` gives reproducible random values; without one, ASLRef's. What the
    program prints goes to `output`, or else to `sys.stdout`. `backend` is `auto`, `python` or
    `native`; without it, `ASLKIT_BACKEND` chooses.
    """

    def __init__(
        self,
        program: Program,
        *,
        seed: int | None = None,
        output: TextIO | None = None,
        step_budget: int | None = None,
        definedness: bool = False,
        backend: str | None = None,
    ) -> None:
        from aslkit.run.engine import Engine  # A process that only checks never needs it.

        if not isinstance(program, Program):
            raise TypeError(f"expected a `Program`, which `load` gives: {program!r}")
        options = Options(counts_steps=step_budget is not None, tracks_definedness=definedness)
        self._engine = Engine(program, seed=seed, output=output, options=options, backend=backend)
        self._program = program
        self._engine.step_budget = step_budget

    @property
    def step_budget(self) -> int | None:
        """How many calls and turns of loops each use of the machine may take before it fails."""
        return self._engine.step_budget

    @step_budget.setter
    def step_budget(self, steps: int | None) -> None:
        engine = self._engine
        if engine.options.counts_steps != (steps is not None):
            engine.recompile(attrs.evolve(engine.options, counts_steps=steps is not None))
        engine.step_budget = steps

    def run_main(self) -> int:
        """Run `func main() => integer`, and give its result."""
        return self._engine.run_main()

    def call(self, name: str, /, *arguments: Any, parameters: Sequence[int] = ()) -> Any:
        """Call a subprogram: the first overload that the arguments fit.

        Raises `LookupError` for an unknown name, and `ValueError` for unfit arguments.
        """
        from aslkit.run import foreign

        result = foreign.call(self._engine, name, parameters, arguments)
        return result and result.python

    def evaluate(self, code: str) -> Any:
        """Run declarations and statements, and give the value of a last expression, if any.

        Locals that the code declares remain for later code. If it fails, nothing changes.
        """
        result = self._session.evaluate(Source("<code>", code))
        return result and result.python

    def read(self, expression: str) -> Any:
        """The value of an expression such as `_Tiles[[3]].rows`. The state stays as it was."""
        return self._session.read(expression).python

    def write(self, target: str, value: Any) -> None:
        """Assign to a variable or to part of one. Raises `ValueError` for an unfit value."""
        self._session.write(target, value)

    def snapshot(self) -> Snapshot:
        return Snapshot(self._session.snapshot(), self._program)

    def restore(self, snapshot: Snapshot) -> None:
        """Raises `ValueError` if the snapshot is of a machine for another program."""
        ours, theirs = self._program, snapshot._program
        if theirs is not ours and theirs._recipe != ours._recipe:
            raise ValueError("this snapshot was taken from a machine for another program")
        self._session.restore(snapshot._contents)

    def bind(self, hook: str, function: Callable[..., Any]) -> None:
        """Have an `impdef` call a Python function, with its parameters and then its arguments."""
        from aslkit.run import foreign

        foreign.bind(self._engine, hook, function)

    def undefined_uses(self) -> list[Diagnostic]:
        """With `definedness`: the uses of values that nothing wrote, since this was last asked."""
        return [use.diagnostic for use in self._engine.monitors.take_undefined_uses()]

    @cached_property
    def _session(self) -> session.Session:
        from aslkit.run.session import Session

        return Session(self._engine)
