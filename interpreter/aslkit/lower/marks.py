"""What tracking definedness adds to an expression. `values.definedness` has the other end."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import islice

from aslkit.check import typed
from aslkit.ir import nodes as ir
from aslkit.ir.types import BOOLEAN
from aslkit.lower import types
from aslkit.lower.context import Formula, Lowering

_MOST_INPUTS = 8


def marked(out: Lowering, node: typed.Expr, value: ir.Expr, what: str) -> ir.Expr:
    if not out.keeps_marks:
        return value
    form = types.form_of(out, node.type, loose=True)
    origin = out.symbol, node.span, what
    return ir.Service(types.type_of(out, node.type), "mark", (value, form, origin))


def used(out: Lowering, node: typed.Expr, value: ir.Expr, use: str) -> ir.Expr:
    """The value without its marks, which are reported."""
    if not out.keeps_marks:
        return value
    place = out.symbol, out.at(node.span) or out.span
    return _served(out, _formula(out, value), "use", use, place)


def unmarked(out: Lowering, value: ir.Expr) -> ir.Expr:
    return unless_marked(out, lambda it: it, _inside, [value]) if out.keeps_marks else value


def as_a_whole(
    out: Lowering, compute: Callable[..., ir.Expr], *inputs: ir.Expr, form: ir.Data | None = None
) -> ir.Expr:
    """A computation that sees no marks, and all of whose result depends on all its inputs.

    A bitvector needs its form.
    """
    if not out.keeps_marks:
        return out.let(compute, *inputs)
    formula = _joined(out, compute, inputs)
    result = _served(out, formula, "depending_on", form)
    if not form:
        out.formulas[result] = formula
    return result


def unless_marked(
    out: Lowering,
    plain: Callable[..., ir.Expr],
    marked: Callable[..., ir.Expr],
    inputs: Sequence[ir.Expr],
) -> ir.Expr:
    def either_way(*values: ir.Expr) -> ir.Expr:
        tests: list[ir.Expr] = [
            ir.Op(BOOLEAN, "is_marked", (value,)) for value in _variables(values)
        ]
        if not tests:
            return plain(*values)
        return out.conditional(reduce(out.either, tests), marked(*values), plain(*values))

    return out.let(either_way, *inputs)


def _served(out: Lowering, formula: Formula, service: str, *arguments: object) -> ir.Expr:
    """If any input is marked, the service gets the inputs and the plain result."""

    def served(*values: ir.Expr) -> ir.Expr:
        variables = _variables(values)
        bare = [_inside(it) if variables == (it,) else unmarked(out, it) for it in values]
        result = out.let(formula.compute, *bare)
        return ir.Service(result.type, service, (variables, result, *arguments))

    return unless_marked(out, formula.compute, served, formula.inputs)


def _joined(out: Lowering, compute: Callable[..., ir.Expr], inputs: Sequence[ir.Expr]) -> Formula:
    """Takes in the formulas of the inputs, so that what lies between them is never marked."""
    parts = [_formula(out, value) for value in inputs]
    leaves = [value for part in parts for value in part.inputs]
    early = tuple([value for part in parts[1:] for value in part.inputs])
    if len(leaves) > _MOST_INPUTS or ir.effect(early) >= ir.Effect.FAILS:
        return Formula(compute, inputs)

    def joined(*values: ir.Expr) -> ir.Expr:
        rest = iter(values)
        return out.let(compute, *[part.compute(*islice(rest, len(part.inputs))) for part in parts])

    return Formula(joined, leaves)


def _formula(out: Lowering, value: ir.Expr) -> Formula:
    return out.formulas.get(value) or Formula(lambda it: it, [value])


def _variables(values: Sequence[ir.Expr]) -> tuple[ir.Expr, ...]:
    return tuple(dict.fromkeys(value for value in values if not isinstance(value, ir.Const)))


def _inside(value: ir.Expr) -> ir.Expr:
    return ir.Op(value.type, "unmarked", (value,))
