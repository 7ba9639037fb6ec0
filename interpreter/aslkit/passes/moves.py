"""Last uses: a copy of a local that is not read again becomes a move, and a dead value is dropped.

So in `tile = Update(tile, i, x)` nothing else refers to the tile, and `Update` can change it in
place. This serves back ends that count references.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

import attrs

from aslkit.ir import nodes as ir
from aslkit.ir.types import Int, is_aggregate

_PLAIN = Int(-(1 << 63), 1 << 64)


def with_moves(function: ir.Function) -> ir.Function:
    uses = Counter(_large_locals((function.parameters, function.body)))
    return attrs.evolve(function, body=_Liveness(uses).block(function.body)) if uses else function


@attrs.define
class _Liveness:
    """Works backwards."""

    uses: Counter[ir.Local]
    """In the whole function."""
    live: set[ir.Local] = attrs.Factory(set)
    caught: frozenset[ir.Local] = frozenset()
    """What is live in the handlers of the enclosing `try`s, and so everywhere within them."""

    def block(self, block: ir.Block) -> ir.Block:
        result: list[ir.Statement] = []
        for node in reversed(block):
            if isinstance(node, ir.Assign | ir.Evaluate | ir.Assert):
                dead = [each for each in _large_locals(node) if not self._is_live(each)]
                result += [ir.Drop(node.span, each) for each in dict.fromkeys(dead)]
            result.append(self._statement(node))
        return tuple(result[::-1])

    def _statement(self, node: ir.Statement) -> ir.Statement:
        if isinstance(node, ir.Return | ir.Throw):
            self.live = set()
        if isinstance(node, ir.Assign) and isinstance(node.target, ir.Local):
            self.live.discard(node.target)
        elif isinstance(node, ir.Assign):
            self.live.update(_large_locals(node.target))
        if isinstance(node, ir.Assign | ir.Evaluate | ir.Return):
            return attrs.evolve(node, value=self._operands([node.value])[0])
        if isinstance(node, ir.While | ir.Repeat | ir.For):
            inside = Counter(_large_locals(node))
            self.live |= {each for each in inside if inside[each] < self.uses[each]}
        after, caught = self.live, self.caught
        before = set(after)
        if isinstance(node, ir.Try):
            self.caught = caught.union(after, _large_locals(node.catchers))

        def branch(block: ir.Block) -> ir.Block:
            self.live = set(after)
            changed = self.block(block)
            before.update(self.live)
            return changed

        changed = ir.with_blocks(node, branch)
        self.live = before.union(_large_locals(ir.with_blocks(node, lambda _: ())))
        self.caught = caught
        return changed

    def _expression(self, node: Any) -> Any:
        if isinstance(node, ir.Call):
            return attrs.evolve(node, arguments=tuple(self._operands(node.arguments)))
        if isinstance(node, ir.Op) and node.name in ("record", "tuple"):
            return attrs.evolve(node, operands=tuple(self._operands(node.operands)))
        self.live.update(_large_locals(node))
        return node

    def _operands(self, operands: Iterable[Any]) -> list[Any]:
        """An operand is taken when its parent runs, which is after all of them are evaluated."""
        given = list(operands)
        wholes: list[Any] = [each.place if isinstance(each, ir.Copy) else each for each in given]
        held = Counter(local for each in wholes for local in _held(each))
        is_last = [held[each] == 1 and not self._is_live(each) for each in wholes]
        self.live.update(_large_locals(tuple([w for w in wholes if not isinstance(w, ir.Call)])))
        result = [
            ir.Move(whole.type, whole) if moves else self._expression(operand)
            for operand, whole, moves in reversed(list(zip(given, wholes, is_last, strict=True)))
        ]
        return result[::-1]

    def _is_live(self, variable: ir.Local) -> bool:
        return variable in self.live or variable in self.caught


def _held(node: Any) -> Iterable[ir.Local]:
    """The locals that an operand's value may still be part of."""
    is_plain = node is None or (isinstance(node.type, Int) and _PLAIN.covers(node.type))
    return () if is_plain or isinstance(node, ir.Call) else _large_locals(node)


def _large_locals(start: object) -> Iterable[ir.Local]:
    return (node for node in ir.walk(start) if isinstance(node, ir.Local) and _is_large(node))


def _is_large(node: ir.Expr) -> bool:
    """Worth changing in place: an aggregate, or a wide bitvector."""
    type_ = node.type
    return is_aggregate(type_) or (
        isinstance(type_, Int) and type_.low == 0 and type_.high > 1 << 128
    )
