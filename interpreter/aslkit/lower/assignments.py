"""Assignment and declaration. The value is evaluated first, and then the target."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from aslkit.check import typed
from aslkit.ir import nodes as ir
from aslkit.ir.types import Int
from aslkit.lower import expressions, marks, probes, slices, types
from aslkit.lower.context import Lowering

Part = typed.Field | typed.Index | typed.Fields | typed.Slicing


def assign(out: Lowering, node: typed.Assign) -> None:
    # The subject of a `case` is held in a temporary, whose name starts with a digit.
    out.in_condition = isinstance(node.target, typed.Variable) and node.target.name[0].isdigit()
    value = expressions.read(out, node.value)
    out.in_condition = False
    _store(out, node.target, value, node.has_impure_target)
    for variable in written(node.target):
        probes.wrote(out, variable)
    probes.assigned(out, node.target)


def written(target: typed.Expr) -> Iterator[typed.Variable]:
    while isinstance(target, Part):
        target = target.base
    if isinstance(target, typed.Tuple):
        for item in target.items:
            yield from written(item)
    elif isinstance(target, typed.Variable):
        yield target


def _store(out: Lowering, target: typed.Expr, value: ir.Expr, is_impure: bool) -> None:
    match target:
        case typed.Variable(is_global=False) if not _is_declared(out, target.name):
            _declare(out, target, value)
        case typed.Variable():
            out.assign(expressions.variable(out, target), value)
        case typed.Discard():
            out.evaluate(value)
        case typed.Tuple(items=items):
            whole = out.save(value)
            for position, item in enumerate(items):
                _store(out, item, _taken(expressions.field(whole, position)), is_impure)
        case typed.Field() | typed.Index() | typed.Fields() | typed.Slicing():
            held = out.hold(value)
            value = held if held is value else _taken(held)
            if not is_impure and _is_path(target.base):
                _update(out, _place(out, target.base), target, value)
                return
            # SemanticsRule.LESetArray and its kin: read the container, change it, assign that.
            container = out.temporary(types.type_of(out, target.base.type))
            out.assign(container, expressions.read(out, target.base))
            _update(out, container, target, value)
            _store(out, target.base, _taken(container), is_impure)
        case _:
            raise AssertionError(target)


def _is_declared(out: Lowering, name: str) -> bool:
    """The checker's temporaries start with a digit, and it uses their names again."""
    return not name[0].isdigit() and (name in out.scope or name in out.free)


def _declare(out: Lowering, target: typed.Variable, value: ir.Expr) -> None:
    """What is never assigned again has the type of its value, which may be narrower."""
    name, declared = target.name, types.type_of(out, target.type)
    is_fixed = out.folds and name not in out.reassigned
    if is_fixed and isinstance(declared, Int):
        declared = ir.bounds(value).meet(declared)
    variable = ir.Local(declared, name)
    if is_fixed and value in out.formulas and not out.options.observed:
        out.scope[name] = marks.kept_apart(out, variable, out.formulas[value])
        return
    out.assign(variable, value)
    out.scope[name] = value if is_fixed and isinstance(value, ir.Const) else variable


def _taken(place: ir.Expr) -> ir.Expr:
    return ir.Move(place.type, place)


def _is_path(node: typed.Expr) -> bool:
    while isinstance(node, typed.Field | typed.Index):
        node = node.base
    return isinstance(node, typed.Variable)


def _place(out: Lowering, node: typed.Expr) -> ir.Expr:
    """With its indices evaluated and checked, so that it is free to repeat."""
    if isinstance(node, typed.Variable):
        return expressions.variable(out, node)
    assert isinstance(node, typed.Field | typed.Index)
    return _within(out, _place(out, node.base), node)


def _within(out: Lowering, container: ir.Expr, part: typed.Field | typed.Index) -> ir.Expr:
    if isinstance(part, typed.Field):
        return expressions.field(container, part.position)
    index = expressions.position(out, part.index)
    checked = expressions.checked_index(out, container, index, part.span)
    return expressions.element(container, out.hold(checked))


def _update(out: Lowering, container: ir.Expr, part: Part, value: ir.Expr) -> None:
    if isinstance(part, typed.Field | typed.Index):
        out.assign(_within(out, container, part), value)
        return
    bits = value.place if isinstance(value, ir.Move) else value
    if isinstance(part, typed.Fields):
        # A field that is named twice keeps its less significant share.
        shares = _shares(out, bits, [types.size(out, width) for width in part.widths])
        for position, share in zip(part.positions, shares, strict=True):
            out.assign(expressions.field(container, position), share)
        return
    ranges = _checked_slices(out, part)
    shares = _shares(out, out.save(bits) if bits is container else bits, [n for _, n in ranges])
    for (low, length), share in zip(ranges, shares, strict=True):
        inserted = out.op("insert", _taken(container), low, length, share)
        out.assign(container, out.narrow(inserted, container.type))


def _shares(out: Lowering, bits: ir.Expr, widths: list[ir.Expr]) -> list[ir.Expr]:
    """The first gets the top bits."""
    shares: list[ir.Expr] = []
    low: ir.Expr = ir.integer(0)
    for width in reversed(widths[1:]):
        shares.append(slices.truncated(out, out.op("shr", bits, low), width))
        low = out.op("add", low, width)
    return [out.op("shr", bits, low), *reversed(shares)]


def _checked_slices(out: Lowering, target: typed.Slicing) -> list[tuple[ir.Expr, ir.Expr]]:
    """The lowest position and the length of each."""
    ranges = [
        (out.hold(expressions.position(out, item.low)), out.hold(types.size(out, item.length)))
        for item in target.slices
    ]
    for one, other in combinations(ranges, 2):
        is_below, is_above = [
            out.op("le", out.op("add", *a), b[0]) for a, b in ((one, other), (other, one))
        ]
        out.require(out.either(is_below, is_above), "overlap", one, other, target.span)
    checked = [
        (out.hold(slices.checked_low(out, target, low, length)), out.narrow(length, types.WIDTH))
        for low, length in reversed(ranges)
    ]
    return checked[::-1]
