"""A loop that stores one constant in a run of an array's elements becomes a single operation.

    for i = 0 to 255 do let at = base + i; state.memory[[at]] = Zeros{8}; end;

Only its last turn is run, and that writes the whole run. A loop with a check in it is left alone.
"""

from __future__ import annotations

from aslkit.ir import nodes as ir
from aslkit.passes.folding import Builder

_FEWEST_TURNS = 32
"""Below this, writing in place beats copying the array's path."""

Slopes = dict[ir.Expr, int | None]
"""How much each variable that the loop sets grows when its index does. None is unknown."""


def with_fills(block: ir.Block, *, counts_steps: bool) -> ir.Block:
    if ir.For not in map(type, block):
        return block
    return tuple([new for node in block for new in _as_fill(node, counts_steps) or [node]])


def _as_fill(loop: ir.Statement, counts_steps: bool) -> ir.Block | None:
    if not isinstance(loop, ir.For) or (turns := ir.turns(loop)) < _FEWEST_TURNS:
        return None
    body = [node for node in loop.body if not (isinstance(node, ir.Step) or _is_hit(node))]
    stores = [node for node in body if isinstance(node, ir.Assign)]
    if not stores or len(stores) < len(body):
        return None
    *definitions, store = stores
    slopes: Slopes = {loop.index: 1, **{node.target: None for node in definitions}}
    for node in definitions:
        slopes[node.target] = _slope(node.value, slopes)
        if not isinstance(node.target, ir.Local) or slopes[node.target] is None:
            return None
    match store:
        case ir.Assign(target=ir.Element(base=array, index=index), value=ir.Const() as value):
            if _slope(index, slopes) != 1 or not _is_one_place(array, slopes):
                return None
            lowest = Builder().op("sub", index, turns - 1 if loop.step > 0 else 0)
            operands = ir.Move(array.type, array), lowest, ir.integer(turns), value
            fill = ir.Assign(store.span, array, ir.Op(array.type, "fill", operands))
            steps = [ir.Step(loop.span, "turn", turns)] if counts_steps else []
            hits = filter(_is_hit, loop.body)
            return *steps, *hits, ir.Assign(loop.span, loop.index, loop.end), *definitions, fill
    return None


def _is_hit(node: ir.Statement) -> bool:
    return isinstance(node, ir.Evaluate) and isinstance(node.value, ir.Hit)


def _slope(node: ir.Expr, slopes: Slopes) -> int | None:
    """It may read no array, since that could be the one that is being filled."""
    if isinstance(node, ir.Const | ir.Local | ir.Global):
        return slopes.get(node, 0)
    if not isinstance(node, ir.Op):
        return None
    match node.name, [_slope(operand, slopes) for operand in node.operands]:
        case "add", [int(left), int(right)]:
            return left + right
        case ("sub", [slope, 0]) | ("narrow", [slope]):
            return slope
        case _, each:
            return 0 if all(slope == 0 for slope in each) else None


def _is_one_place(path: ir.Expr, slopes: Slopes) -> bool:
    is_still = all(_slope(index, slopes) == 0 for index in ir.indices(path))
    return is_still and ir.root(path) not in slopes
