"""What tracking definedness adds to an expression. `values.definedness` has the other end."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import islice

from aslkit.check import typed
from aslkit.ir import nodes as ir
from aslkit.ir.types import BOOLEAN
from aslkit.lower import types
from aslkit.lower.context import Formula, Lowering
from aslkit.passes.folding import is_atom
from aslkit.values.definedness import ALL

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
    return _served(out, _formula(out, value), "use", lambda _: (use, place))


def unmarked(out: Lowering, value: ir.Expr) -> ir.Expr:
    return unless_marked(out, lambda it: it, _inside, [value]) if out.keeps_marks else value


def as_a_whole(
    out: Lowering, compute: Callable[..., ir.Expr], *inputs: ir.Expr, mask: ir.Expr | None = None
) -> ir.Expr:
    """A computation that sees no marks, and all of whose result depends on all its inputs.

    A bitvector needs its mask.
    """
    if not out.keeps_marks:
        return out.let(compute, *inputs)
    return _result(out, _joined(out, compute, inputs), mask)


def kept_apart(out: Lowering, variable: ir.Local, formula: Formula) -> ir.Expr:
    """Assigns a formula's plain result, once and for all. Gives that with its marks.

    Those are still in the formula's inputs. So `let a = x + 1; let b = a * a; if b > x then ...`
    makes no marked value at all, and the branch looks only at `x`.
    """
    inputs = [each if _is_fixed(out, each) else out.save(each) for each in formula.inputs]
    out.assign(variable, out.let(formula.compute, *[unmarked(out, each) for each in inputs]))
    return _result(out, Formula(lambda: variable, (), _variables([*inputs, *formula.sources])))


def unless_marked(
    out: Lowering,
    plain: Callable[..., ir.Expr],
    marked: Callable[..., ir.Expr],
    inputs: Sequence[ir.Expr],
    sources: Sequence[ir.Expr] = (),
) -> ir.Expr:
    def either_way(*values: ir.Expr) -> ir.Expr:
        if not (variables := _variables([*values, *sources])):
            return plain(*values)
        is_marked = ir.Op(BOOLEAN, "is_marked", variables)
        return out.conditional(is_marked, marked(*values), plain(*values))

    return out.let(either_way, *inputs)


def _result(out: Lowering, formula: Formula, mask: ir.Expr | None = None) -> ir.Expr:
    def bits(result: ir.Expr) -> ir.Data:
        return (mask or (1 if result.type is BOOLEAN else ALL),)

    result = _served(out, formula, "depending_on", bits)
    if not (mask or is_atom(result)):
        out.formulas[result] = formula
    return result


def _served(
    out: Lowering, formula: Formula, service: str, rest: Callable[[ir.Expr], ir.Data]
) -> ir.Expr:
    """If any input is marked, the service gets the inputs, the plain result and the rest."""

    def served(*values: ir.Expr) -> ir.Expr:
        variables = _variables([*values, *formula.sources])
        bare = [_inside(it) if variables == (it,) else unmarked(out, it) for it in values]
        result = out.let(formula.compute, *bare)
        return ir.Service(result.type, service, (variables, result, *rest(result)))

    return unless_marked(out, formula.compute, served, formula.inputs, formula.sources)


def _joined(out: Lowering, compute: Callable[..., ir.Expr], inputs: Sequence[ir.Expr]) -> Formula:
    """Takes in the formulas of the inputs, so that what lies between them is never marked."""
    parts = [_formula(out, value) for value in inputs]
    leaves = [value for part in parts for value in part.inputs]
    sources = _variables([value for part in parts for value in part.sources])
    early = tuple([value for part in parts[1:] for value in part.inputs])
    if len(leaves) + len(sources) > _MOST_INPUTS or ir.effect(early) >= ir.Effect.FAILS:
        return Formula(compute, inputs)

    def joined(*values: ir.Expr) -> ir.Expr:
        rest = iter(values)
        return out.let(compute, *[part.compute(*islice(rest, len(part.inputs))) for part in parts])

    return Formula(joined, leaves, sources)


def _is_fixed(out: Lowering, value: ir.Expr) -> bool:
    if not isinstance(value, ir.Local):
        return isinstance(value, ir.Const)
    return value.name in out.scope and not (value.name in out.reassigned or value.name[0].isdigit())


def _formula(out: Lowering, value: ir.Expr) -> Formula:
    return out.formulas.get(value) or Formula(lambda it: it, [value])


def _variables(values: Sequence[ir.Expr]) -> tuple[ir.Expr, ...]:
    return tuple(dict.fromkeys(value for value in values if not isinstance(value, ir.Const)))


def _inside(value: ir.Expr) -> ir.Expr:
    return ir.Op(value.type, "unmarked", (value,))
