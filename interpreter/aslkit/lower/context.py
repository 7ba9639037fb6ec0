"""What lowering one function keeps track of."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence, Set
from contextlib import contextmanager
from typing import NamedTuple

import attrs

from aslkit.check import typed
from aslkit.fault import Span
from aslkit.ir import nodes as ir
from aslkit.ir.types import NOTHING
from aslkit.options import STANDARD, Options
from aslkit.passes.folding import Builder, is_atom
from aslkit.values.failures import At


class Formula(NamedTuple):
    compute: Callable[..., ir.Expr]
    inputs: Sequence[ir.Expr]
    sources: Sequence[ir.Expr] = ()
    """Variables whose marks pass to the result too, although `compute` does not take them."""


@attrs.define
class Lowering(Builder):
    symbol: str = ""
    options: Options = STANDARD
    is_library: bool = False
    is_recorded: bool = False
    names_witnesses: bool = False
    """The back end cannot find a failed assertion's locals by itself."""

    scope: dict[str, ir.Expr] = attrs.Factory(dict)
    """What each local's name stands for: its variable, or its value if that is a constant."""
    reassigned: Set[str] = frozenset()
    free: dict[str, ir.Local] = attrs.Factory(dict)
    """The locals that were used without a declaration."""
    mentioned: dict[str, ir.Expr] = attrs.Factory(dict)
    """The locals that were used since this was last emptied."""
    result: ir.Local | None = None
    """Holds what is returned, for an observer."""

    statements: list[ir.Statement] = attrs.Factory(list)
    span: Span = typed.NOWHERE
    impure_calls: int = 0
    """How many were lowered. Where it stays the same, no global changes."""
    in_type: bool = False
    """Expressions within types may come from other declarations, so their spans are useless."""
    in_condition: bool = False
    """An `ARBITRARY` here is a deliberate choice, not an undefined value."""
    formulas: dict[ir.Expr, Formula] = attrs.Factory(dict)
    """How each result of `marks.as_a_whole` is computed."""

    sites: list[ir.Site] = attrs.Factory(list)
    slots: int = 0
    slot: int | None = None
    """The slot that is sure to be set if, and only if, the next statement runs."""

    def emit(self, statement: ir.Statement) -> None:
        self.statements.append(statement)

    def assign(self, target: ir.Expr, value: ir.Expr) -> None:
        self.emit(ir.Assign(self.span, target, value))

    def evaluate(self, value: ir.Expr) -> None:
        if not is_atom(value):
            self.emit(ir.Evaluate(self.span, value))

    def require(self, condition: ir.Expr, failure: str, *arguments: object) -> None:
        if condition is not ir.TRUE:
            self.evaluate(ir.Check(condition.type, condition, ir.TRUE, fail(failure, *arguments)))

    def save(self, value: ir.Expr) -> ir.Local:
        """Evaluate it now, into a variable of its own."""
        variable = self.temporary(value.type)
        self.assign(variable, value)
        return variable

    def hold(self, value: ir.Expr) -> ir.Expr:
        """Evaluate it now, for use before any local changes."""
        return value if is_atom(value) else self.save(value)

    @contextmanager
    def block(self) -> Iterator[list[ir.Statement]]:
        """Collects what is emitted meanwhile, in a scope of its own."""
        outer, span, scope = self.statements, self.span, self.scope
        self.statements, self.scope, self.slot = [], dict(scope), None
        yield self.statements
        self.statements, self.span, self.scope, self.slot = outer, span, scope, None

    def at(self, span: Span) -> At:
        return None if self.in_type else span


def fail(name: str, *arguments: object) -> ir.Fail:
    return ir.Fail(NOTHING, name, arguments)
