"""Folds constants, applies identities, and removes the checks that ranges prove.

This pass runs as each node is made, so that what it finds narrows the types of the nodes above.
"""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from itertools import count
from math import inf
from typing import Any

import attrs

from aslkit.ir import nodes as ir
from aslkit.ir.nodes import FALSE, TRUE, Const, Effect, Expr, Op, bounds, effect, integer, number
from aslkit.ir.primitives import PRIMITIVES
from aslkit.ir.types import REAL, STRING, Int, Type, join
from aslkit.passes import ranges
from aslkit.values.reals import size

WIDEST_CONSTANT = 4096
"""Larger values are computed when they are needed, not written into the code."""

_COMPARISONS = frozenset({"eq", "ne", "lt", "le", "gt", "ge"})
_AGGREGATES = frozenset({"tuple", "record", "filled"})
_RING = frozenset({"add", "sub", "mul", "and", "or", "xor"})
"""The low bits of these depend only on the low bits of their operands."""
_RIGHT_IDENTITY = {"add": 0, "sub": 0, "or": 0, "xor": 0, "shl": 0, "shr": 0, "mul": 1, "div": 1}
_LEFT_IDENTITY = {"add": 0, "or": 0, "xor": 0, "mul": 1}


@attrs.define
class Builder:
    """Makes expressions. A plain number will do for an operand."""

    folds: bool = True
    keeps_marks: bool = False
    """Values carry marks of definedness, so an operand matters even where its value does not."""
    _temporaries: count[int] = attrs.field(init=False, factory=count)

    def op(self, name: str, *given: Expr | int, type_: Type | None = None) -> Expr:
        operands = tuple([integer(each) if isinstance(each, int) else each for each in given])
        if self.folds and (known := _computed(name, operands)):
            return known
        node = Op(type_ or ranges.result_type(name, [o.type for o in operands]), name, operands)
        return self._simplified(node) if self.folds and name not in _AGGREGATES else node

    def narrow(self, value: Expr, known: Type) -> Expr:
        """The value, of which more is known than its type says."""
        if not isinstance(known, Int) or known.covers(bounds(value)):
            return value
        narrower = bounds(value).meet(known)
        if isinstance(value, Op):
            return Op(narrower, value.name, value.operands)
        return Op(narrower, "narrow", (value,))

    def conditional(self, condition: Expr, if_true: Expr, if_false: Expr) -> Expr:
        if isinstance(condition, Const):
            return if_true if condition.value else if_false
        return ir.Conditional(join(if_true.type, if_false.type), condition, if_true, if_false)

    def both(self, left: Expr, right: Expr) -> Expr:
        return left if right is TRUE else self.conditional(left, right, FALSE)

    def either(self, left: Expr, right: Expr) -> Expr:
        return left if right is FALSE else self.conditional(left, TRUE, right)

    def within(self, value: Expr, low: Expr | int | None, high: Expr | int | None) -> Expr:
        """A test for a check, so it may ignore marks. None is no bound."""
        ends = [integer(end) if isinstance(end, int) else end for end in (low, high)]
        tests = [
            (name, end)
            for name, end in zip(("ge", "le"), ends, strict=True)
            if end and not (self.folds and _is_proved(name, value, end))
        ]
        if len(tests) == 2:
            return self.op("within", value, tests[0][1], tests[1][1])
        return self.op(tests[0][0], value, tests[0][1]) if tests else TRUE

    def check(self, condition: Expr, value: Expr, failure: Expr) -> Expr:
        return value if condition is TRUE else ir.Check(value.type, condition, value, failure)

    def let(self, body: Callable[..., Expr], *values: Expr) -> Expr:
        """Evaluate the values in order, and let `body` use each as often as it likes."""
        if all(map(is_atom, values)):
            return body(*values)
        names = [value if is_atom(value) else self.temporary(value.type) for value in values]
        result = body(*names)
        for name, value in reversed(list(zip(names, values, strict=True))):
            if name is not value:
                assert isinstance(name, ir.Local)
                result = self._bind(name, value, result)
        return result

    def temporary(self, type_: Type) -> ir.Local:
        return ir.Local(type_, str(next(self._temporaries)))

    def _bind(self, name: ir.Local, value: Expr, body: Expr) -> Expr:
        if body is name:
            return value
        if self.folds and (inlined := _inlined(name, value, body)):
            return inlined
        return ir.Let(body.type, name, value, body)

    def _simplified(self, node: Op) -> Expr:
        if len(node.operands) != 2 or not isinstance(node.operands[0].type, Int):
            return node
        name, (left, right) = node.name, node.operands
        a, b = number(left), number(right)
        if not self.keeps_marks and (known := _by_ranges(node)):
            return known if effect(node) < Effect.FAILS else node
        if b is not None and _RIGHT_IDENTITY.get(name) == b:
            return left
        if a is not None and _LEFT_IDENTITY.get(name) == a:
            return right
        if b is None or b <= 0 or self.keeps_marks:
            return node
        if name == "and" and b & (b + 1) == 0:
            return self._truncated(node, left, b)
        if name in ("div", "mod") and b & (b - 1) == 0:
            is_div = name == "div"
            return (
                self.op("shr", left, b.bit_length() - 1) if is_div else self.op("and", left, b - 1)
            )
        return node

    def _truncated(self, node: Op, value: Expr, ones: int) -> Expr:
        """A chain such as `(a + b) + c` is cut to its width once, at the end."""
        if Int(0, ones).covers(bounds(value)):
            return value
        if not (isinstance(value, Op) and value.name in _RING):
            return node
        whole = tuple([_untruncated(operand, ones) for operand in value.operands])
        chain = Op(ranges.result_type(value.name, [o.type for o in whole]), value.name, whole)
        return Op(node.type, "and", (chain, node.operands[1]))


def is_atom(node: Expr) -> bool:
    """It is free to repeat, and no expression can change it."""
    if type(node) is Op and node.name == "narrow":
        node = node.operands[0]
    return type(node) is Const or type(node) is ir.Local


def _computed(name: str, operands: tuple[Expr, ...]) -> Const | None:
    values = [each.value for each in operands if type(each) is Const]
    if len(values) < len(operands) or name in _AGGREGATES or _is_costly(name, *values):
        return None
    try:
        value = PRIMITIVES[name](*values)
    except (ArithmeticError, ValueError):  # A check that always fails stands before it.
        return None
    if isinstance(value, int):
        return TRUE if value is True else FALSE if value is False else integer(value)
    return Const(STRING if isinstance(value, str) else REAL, value)


def _is_costly(name: str, first: Any, *others: Any) -> bool:
    match name:
        case "shl" | "insert" | "bits_text":
            return bool(first.bit_length() + sum(others[:2]) > WIDEST_CONSTANT + 1)
        case "pow":
            is_exact = isinstance(first, Fraction) or others[0] >= 0
            return not is_exact or size(first) * abs(others[0]) > 2 * WIDEST_CONSTANT
        case "mul" | "divide":
            return size(first) + size(others[0]) > WIDEST_CONSTANT
        case _:
            return name == "join" and sum(map(len, (first, *others))) > WIDEST_CONSTANT


def _by_ranges(node: Op) -> Const | None:
    if isinstance(node.type, Int):
        return integer(node.type.low) if node.type.low == node.type.high else None
    if node.name in _COMPARISONS:
        outcome = ranges.decided(node.name, *map(bounds, node.operands))
        return None if outcome is None else TRUE if outcome else FALSE
    return None


def _is_proved(name: str, value: Expr, end: Expr) -> bool:
    is_sure = value is end or ranges.decided(name, bounds(value), bounds(end))
    return bool(is_sure) and (is_atom(end) or effect(end) < Effect.FAILS)


def _untruncated(node: Expr, ones: int) -> Expr:
    match node:
        case Op(name="and", operands=(whole, Const(value=mask))) if mask == ones:
            return whole if bounds(whole).high != inf else node
    return node


def _inlined(name: ir.Local, value: Expr, body: Expr) -> Expr | None:
    """`body` with the value in the place of its only use, if nothing is evaluated before that."""
    if body is name:
        return value
    # Back ends repeat the operands of these.
    if not isinstance(body, Op) or body.name in ("min", "max"):
        return None
    if sum(node is name for node in ir.walk(body)) != 1:
        return None
    for position, operand in enumerate(body.operands):
        if inlined := _inlined(name, value, operand):
            operands = (*body.operands[:position], inlined, *body.operands[position + 1 :])
            return Op(body.type, body.name, operands)
        if not is_atom(operand):
            break
    return None
