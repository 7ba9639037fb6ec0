"""What can be compiled natively: a routine itself, or a function that joins it to Python."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

import attrs

from aslkit.build.routines import Routine
from aslkit.ir import nodes as ir
from aslkit.ir.types import NOTHING, Int

ENTRY = "enter_"
"""Before a symbol: the function that fetches its arguments, calls it, and hands over its result."""


@attrs.define(slots=False)
class NativeRoutine:
    symbol: str
    routine: Routine
    is_bound: bool
    """A Python function stands in for it."""

    @cached_property
    def key(self) -> str:
        return f"{self.symbol} {self.is_bound} {self.notes_calls} {self.routine.key}"

    @property
    def is_entry(self) -> bool:
        return self.symbol != self.routine.symbol

    @property
    def is_own(self) -> bool:
        """Whether its body is the routine's."""
        return not (self.is_entry or self.is_bound)

    @property
    def is_kept(self) -> bool:
        return bool(self.routine.reach)

    @property
    def notes_calls(self) -> bool:
        return self.routine.notes_calls and self.is_own

    @property
    def name(self) -> str:
        member = self.routine.member
        return member.name if member.name.isidentifier() else member.kind

    @property
    def size(self) -> int:
        return self.routine.member.length if self.is_own else 0

    @cached_property
    def callees(self) -> Sequence[str]:
        if not self.is_own:
            return [self.routine.symbol] * self.is_entry
        return self.routine.layer.facts(self.routine.number).callees

    @cached_property
    def parameter_count(self) -> int:
        """Of those that a version may fix. Coverage needs the same slots in all, so allows none."""
        routine = self.routine
        if routine.member.kind != "subprogram" or routine.options.covers:
            return 0
        return len(routine.layer.environment.signature(routine.number).parameters)

    def interface(self, known: Sequence[Int] = ()) -> ir.Function:
        if self.is_entry:
            return ir.Function((0, 0), self.symbol, (), NOTHING, ())
        return self.routine.interface(known)

    def lowered(self, known: Sequence[Int] = ()) -> ir.Function:
        if self.is_own:
            return self.routine.lowered(known, names_witnesses=True)
        function, span = self.routine.interface(known), (0, 0)
        if self.is_entry:
            arguments = [
                ir.Service(p.type, "argument", (n,)) for n, p in enumerate(function.parameters)
            ]
            value: ir.Expr = ir.Call(
                function.result, function.symbol, (*arguments,), function.is_readonly
            )
            value = value if value.type == NOTHING else ir.Service(NOTHING, "result", (value,))
            return attrs.evolve(self.interface(), body=(ir.Evaluate(span, value),))
        value = ir.Service(function.result, "bound", (self.symbol, *function.parameters))
        statement = ir.Evaluate if value.type == NOTHING else ir.Return
        return attrs.evolve(function, symbol="", body=(statement(span, value),))
