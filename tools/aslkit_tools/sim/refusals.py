"""Finds the condition that made the model refuse a step, by taking that step again."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import attrs

from aslkit import Diagnostic, DynamicError
from aslkit.inspection import Engine, Frame, Session, explain_write
from aslkit_tools.project import Specification
from aslkit_tools.results import last_writes
from aslkit_tools.run_options import REPLAY_SECONDS
from aslkit_tools.sim.core import Core
from aslkit_tools.sim.driver import REFUSED
from aslkit_tools.workers.jobs import Explanation

_MOST_TURNS = 1_000_000
"""Of long loops. Python's back end would take too long over a step that has more."""


@attrs.frozen
class Refusal:
    name: str
    """The global that holds the fault, or the subprogram that the model refuses by."""
    value: str | None
    """Of the global."""
    stack: tuple[Frame, ...]
    explanation: Explanation

    def citing(self, spec: Specification) -> Refusal:
        cited = last_writes.with_clauses(self.explanation.conditions, self.stack, spec)
        return attrs.evolve(self, explanation=cited)

    @property
    def diagnostic(self) -> Diagnostic:
        event = "was called" if self.value is None else f"is now {self.value}"
        notes = tuple(last_writes.notes(self.explanation))
        return Diagnostic("SIM_REFUSED", f"`{self.name}` {event}", notes=notes, stack=self.stack)

    def to_json(self) -> dict[str, Any]:
        explanation = attrs.asdict(self.explanation)
        return {"name": self.name, "value": self.value, "explanation": explanation}


def refusals_in(core: Core, explained: Sequence[str]) -> tuple[Refusal, ...]:
    """The core must stand before the step, and stays there. `explained` are the settings'."""
    driver, start, refuser = core.driver, core.engine.state(), core.machine.refusal
    names = (REFUSED,) if refuser else tuple(explained)

    def step(engine: Engine) -> None:
        engine.options = attrs.evolve(engine.options, taps=driver.listening.taps)
        engine.resume(driver.program, start)
        engine.call(driver.symbol("Sim_step"))

    engine = core.stand_in(watched=names, counts_steps=True)
    engine.step_budget = _MOST_TURNS
    try:
        step(engine)
    except DynamicError:
        return ()
    found = []
    for write in filter(None, map(engine.monitors.last_write, names)):
        if write.value != core.after_reset.values[write.name]:
            value = None if refuser else str(Session(engine).read(write.name))
            stack = tuple([it for it in write.stack if not it.function.startswith("Sim")])
            conditions = explain_write(engine, write.name, step, REPLAY_SECONDS)
            name = stack[0].function if refuser else write.name
            found.append(Refusal(name, value, stack, Explanation(conditions)))
    return tuple(found)
