"""Finds the ASL that made one of a step's effects, by taking the step again under observation."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from aslkit import DynamicError
from aslkit.inspection import Activation, Engine, Frame, Observer, describe_stack
from aslkit_tools.sim.core import Core
from aslkit_tools.sim.effects import Effects, Kind

_RECORDERS = {
    Kind.REGISTER: "SimWritesRegister",
    Kind.READ: "SimReadsMemory",
    Kind.WRITE: "SimWritesMemory",
    Kind.TRAP: "SimTraps",
    Kind.TILE: "SimWritesTile",
}


def origin_of(core: Core, step: Effects, kind: Kind | None) -> tuple[Frame, ...]:
    """The core must stand before the step, and stays there. Innermost first.

    For an effect that the step lacks, it is the deepest call that the step made.
    """
    driver, engine = core.driver, core.stand_in(observed=True)
    engine.monitors.observer = finder = _Finder(engine, step, kind)
    with suppress(DynamicError):
        engine.call(driver.symbol("Sim_step"))
    tapped = {symbol for symbol, _ in driver.listening.taps}
    stack = finder.found or finder.deepest
    inner = next((n + 1 for n, call in enumerate(stack) if call.routine.symbol in tapped), 0)
    # A setter only passes the value on.
    while finder.found and inner < len(stack) - 1 and _is_accessor(stack[inner]):
        inner += 1
    own = [call for call in stack[inner:] if not call.name.startswith("Sim")]
    return describe_stack(own)


def _is_accessor(call: Activation) -> bool:
    return call.layer.text(call.member).startswith("accessor")


class _Finder(Observer):
    def __init__(self, engine: Engine, step: Effects, kind: Kind | None) -> None:
        self.found: list[Activation] = []
        self.deepest: list[Activation] = []
        self._engine, self._step, self._kind = engine, step, kind

    def statement(self) -> None:
        stack = list(self._engine.stack())
        if not self.found and self._kind and stack[0].name == _RECORDERS[self._kind]:
            self.found = stack
        is_of_model = not any(call.name.startswith("Sim") for call in stack[:-1])
        if is_of_model and len(stack) >= len(self.deepest):
            self.deepest = stack

    def wrote(self, name: str, value: Any) -> None:
        """The first global to take the next address is where that was worked out."""
        if self._kind is Kind.STEP and not self.found and value == self._step.next_pc:
            self.found = list(self._engine.stack())
