"""Finds the loops that reset state, whose result can be remembered and used again.

    for i = 0 to 255 do tiles[[i]].rows = 0; tiles[[i]].saved = defaults; end;

A test may reset its model hundreds of times, and leave most of it untouched in between. A list that
is shared never changes, so the same lists going into such a loop mean the same ones coming out.
Then only its last turn is run, which takes the steps and reaches the code that every turn does.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from aslkit.ir import nodes as ir
from aslkit.ir.types import is_small

_FEWEST_STORES = 32
_MOST_REMEMBERED = 32

Values = tuple[Any, ...]


class Reset(NamedTuple):
    """A loop that reads nothing that it writes, so that running it twice is like once."""

    turns: int
    written: list[ir.Global]
    read: list[ir.Global]
    callees: list[str]


class Memo:
    """What one reset made of the states that it met."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, ...], tuple[Values, Values]] = {}
        """By the `id` of each written global. Holding those keeps it from being used again."""
        self._asked: tuple[Values, Values] = (), ()

    def recall(self, before: Values, *others: object) -> Values | None:
        """`before` has the globals that it writes. The others are what it reads and calls."""
        self._asked = before, others
        asked, after = self._known.get(tuple(map(id, before)), ((), ()))
        return after if asked == self._asked else None

    def note(self, after: Values) -> None:
        before, others = self._asked
        if all(hasattr(each, "is_isolated") for each in others if callable(each)):
            if len(self._known) > _MOST_REMEMBERED:
                self._known.clear()
            for state in (before, after):
                self._known[tuple(map(id, state))] = (state, others), after


def is_isolated(function: ir.Function) -> bool:
    """Whether its result depends on its arguments alone, which its signature cannot promise."""
    return function.is_readonly and not any(
        type(node) in (ir.Global, ir.Call, ir.Service) for node in ir.walk(function.body)
    )


def as_reset(loop: ir.For) -> Reset | None:
    if _stores(loop) < _FEWEST_STORES or not _is_uniform((loop,), set()):
        return None
    statements = list(ir.statements_in((loop,)))
    operands = list(ir.walk(tuple(map(_operands, statements))))
    written = {root.name: root for root in map(_stored_in, statements) if root}
    read = {node.name: node for node in operands if isinstance(node, ir.Global)}
    if written.keys() & read.keys() or not all(is_small(each.type) for each in read.values()):
        return None
    callees = sorted({node.symbol for node in operands if isinstance(node, ir.Call)})
    return Reset(ir.turns(loop), [*written.values()], [*read.values()], callees)


def _is_uniform(block: ir.Block, outer: set[ir.Expr]) -> bool:
    """It only assigns, reads no local that it has not set, and makes the same calls each turn."""
    defined = set(outer)
    for node in block:
        inner = list(ir.walk(_operands(node)))
        defined.update(each.variable for each in inner if isinstance(each, ir.Let))
        match node:
            case ir.Assign(value=ir.Call(is_readonly=True, arguments=given) as call):
                if all(isinstance(each, ir.Const) for each in given):
                    inner.remove(call)
            case ir.For() if ir.turns(node) and _is_uniform(node.body, {node.index, *defined}):
                continue
            case ir.Step() | ir.Evaluate(value=ir.Hit()):
                continue
        if not isinstance(node, ir.Assign) or any(_is_unknown(each, defined) for each in inner):
            return False
        if isinstance(node.target, ir.Local):
            defined.add(node.target)
        elif not _stored_in(node):
            return False
    return True


def _is_unknown(node: ir.Expr, defined: set[ir.Expr]) -> bool:
    if isinstance(node, ir.Local):
        return node not in defined
    return type(node) in (ir.Call, ir.Service, ir.Hit)


def _stores(node: ir.Statement) -> int:
    if isinstance(node, ir.For):
        return ir.turns(node) and ir.turns(node) * sum(map(_stores, node.body))
    return 1 if _stored_in(node) else 0


def _stored_in(node: ir.Statement) -> ir.Global | None:
    root = ir.root(node.target) if isinstance(node, ir.Assign) else None
    return root if isinstance(root, ir.Global) else None


def _operands(node: ir.Statement) -> tuple[ir.Expr, ...]:
    """What an assignment reads. A `fill` names its array again only in order to write it."""
    match node:
        case ir.Assign(value=ir.Op(name="fill", operands=(_, *operands))):
            return *operands, *ir.indices(node.target)
        case ir.Assign():
            return node.value, *ir.indices(node.target)
        case _:
            return ()
