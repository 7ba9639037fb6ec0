"""Lets a ladder of tests become a decision tree, although coverage records each rung.

    if a then return 1; end; if b then return 2; end; ...

Each rung that is passed sets slots. They are given new numbers in a row, so that the arm which is
taken can set them all at once, and the rungs before it need not run.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

import attrs

from aslkit.ir import nodes as ir
from aslkit.ir.types import BOOLEAN

_SHORTEST = 16
"""In statements."""


@attrs.define
class Ladders:
    """Of one function."""

    _first_free: int
    _moved: dict[int, int] = attrs.Factory(dict)

    def without_hits(self, block: ir.Block) -> ir.Block:
        result: list[ir.Statement] = []
        for is_ladder, group in groupby(block, _may_be_skipped):
            nodes = list(group)
            result += self._ladder(nodes) if is_ladder and len(nodes) >= _SHORTEST else nodes
        return tuple(result)

    def renumbered(self, sites: Sequence[ir.Site]) -> tuple[ir.Site, ...]:
        return tuple([(*site[:3], self._moved.get(site[3], site[3])) for site in sites])

    def _ladder(self, nodes: Sequence[ir.Statement]) -> Iterator[ir.Statement]:
        earlier = len(self._moved)

        def passed(node: ir.Statement) -> ir.Statement:
            slots = ir.Hit(BOOLEAN, self._first_free + earlier, len(self._moved) - earlier)
            return ir.Evaluate(node.span, slots)

        for node in nodes:
            if isinstance(node, ir.If):
                [arm] = node.arms
                yield ir.If(node.span, (attrs.evolve(arm, body=(passed(node), *arm.body)),), ())
            for hit in node.otherwise if isinstance(node, ir.If) else [node]:
                self._moved[_slot(hit)] = self._first_free + len(self._moved)
        yield passed(nodes[-1])


def _may_be_skipped(node: ir.Statement) -> bool:
    match node:
        case ir.If(arms=[arm]) if not ir.continues(arm.body):
            return all(map(_slot, node.otherwise)) and ir.effect(arm.condition) < ir.Effect.FAILS
    return bool(_slot(node))


def _slot(node: ir.Statement) -> int:
    """Zero if it sets none. That slot says that the function ran, and never moves."""
    match node:
        case ir.Evaluate(value=ir.Hit(slot=slot, count=1)):
            return slot
    return 0
