"""Integer operators on constraint sets: TypingRule.AnnotateConstraintBinop.

Operators other than `+` and `-` are applied value by value, as long as there are not too many
values. Past that they are applied to the ends of ranges, and the result is imprecise.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import Any

import attrs

from aslkit import limits
from aslkit.check import extents, intervals, symbolic
from aslkit.check.arithmetic import INTEGER_OPERATORS
from aslkit.check.symbolic import negate, normalise, simplify
from aslkit.check.types import Constraint, Size

Constraints = tuple[Constraint, ...]

LONGEST_ENUMERATED_RANGE = 1 << 14
MOST_ENUMERATED_PAIRS = 1 << 17

LEAST_RIGHT_OPERAND = {"DIV": 1, "DIVRM": 1, "MOD": 1, "^": 0, "<<": 0, ">>": 0}


@attrs.frozen
class Combination:
    constraints: Constraints | None
    """None if the operation fails for every pair of operands."""
    is_imprecise: bool = False
    was_pruned: bool = False
    """The operation fails for some of the right operand's values."""
    is_too_large: bool = False
    """Then there are no constraints."""


class _TooLargeError(Exception):
    pass


@lru_cache(maxsize=1024)
def combine(left: Constraints, operator: str, right: Constraints) -> Combination:
    try:
        return _combine(left, operator, right)
    except _TooLargeError:
        return Combination(None, is_too_large=True)


def _combine(left: Constraints, operator: str, right: Constraints) -> Combination:
    if operator in ("+", "-"):
        return Combination(_reduce(_pairwise(left, operator, right)))
    allowed = _prune(right, LEAST_RIGHT_OPERAND.get(operator))
    if allowed is None:
        return Combination(None)

    lefts, left_count, left_is_imprecise = _enumerate(left)
    rights, right_count, right_is_imprecise = _enumerate(allowed)
    is_imprecise = left_is_imprecise or right_is_imprecise
    if right_count * (1 if operator == "MOD" else left_count) > MOST_ENUMERATED_PAIRS:
        result = _reduce(_pairwise(left, operator, allowed))
        is_imprecise = True
    elif operator == "MOD":
        result = _reduce(_pairwise(left, operator, allowed))
    else:
        result = _reduce(_pairwise(_values(lefts), operator, _values(rights)))
    if operator == "DIV" and not result:
        return Combination(None)
    return Combination(result, is_imprecise, allowed != right)


def negated(constraints: Constraints) -> Constraints:
    return tuple(
        [(negate(c[1]), negate(c[0])) if isinstance(c, tuple) else _minus(c) for c in constraints]
    )


@lru_cache(maxsize=1024)
def _minus(value: Size) -> Size:
    """Not a literal, as in the Reference: so `-3 DIV 2` fails only when it runs."""
    return negate(symbolic.as_expr(value))


def from_intervals(ranges: intervals.Intervals) -> Constraints:
    return tuple([low if low == high else (low, high) for low, high in ranges])


def ends(constraint: Constraint) -> tuple[Size, Size]:
    return constraint if isinstance(constraint, tuple) else (constraint, constraint)


def _prune(constraints: Constraints, least: int | None) -> Constraints | None:
    """TypingRule.BinopFilterRhs: drop the values below `least`. None if that leaves nothing."""
    if least is None:
        return constraints
    kept: list[Constraint] = []
    for constraint in constraints:
        low, high = ends(constraint)
        low_fails, high_fails = _is_below(low, least), _is_below(high, least)
        if not (low_fails and high_fails):
            clipped = (least if low_fails else low, -least if high_fails else high)
            kept.append(clipped if low_fails or high_fails else constraint)
    return tuple(kept) or None


def _is_below(size: Size, least: int) -> bool:
    value = normalise(size)
    return isinstance(value, int) and value < least


def _enumerate(constraints: Constraints) -> tuple[list[Iterable[Constraint]], int, bool]:
    """TypingRule.ExplodeIntervals: runs of values, their number, and if a range was too long."""
    runs: list[Iterable[Constraint]] = []
    count, is_imprecise = 0, False
    for constraint in constraints:
        run: range | tuple[Constraint] = (constraint,)
        if isinstance(constraint, tuple):
            low, high = map(normalise, constraint)
            if isinstance(low, int) and isinstance(high, int):
                if high - low > LONGEST_ENUMERATED_RANGE:
                    is_imprecise = True
                else:
                    run = range(low, high + 1)
        runs.append(run)
        count += len(run)
    return runs, count, is_imprecise


def _values(runs: list[Iterable[Constraint]]) -> Constraints:
    return tuple([value for run in runs for value in run])


def _pairwise(left: Constraints, operator: str, right: Constraints) -> Iterable[Constraint]:
    """TypingRule.ConstraintBinop."""
    if operator == "MOD":
        return [(0, simplify(ends(divisor)[1], "-", 1)) for divisor in right]
    if len(left) * len(right) > limits.CONSTRAINTS:
        raise _TooLargeError
    lefts, rights = ([c for c in side if isinstance(c, int)] for side in (left, right))
    if len(lefts) + len(rights) == len(left) + len(right):
        _require_room(lefts, operator, rights)
        pairs = product(lefts, rights)
        if operator == "DIV":
            return {a // b for a, b in pairs if a % b == 0}
        try:
            operation = INTEGER_OPERATORS[operator]
            return {operation(a, b) for a, b in pairs}
        except ArithmeticError:
            pass  # A result is too large to compute, so it stays an expression.
    if operator == "+" and all(type(end) is int for c in (*left, *right) for end in ends(c)):
        return _sums(left, right)
    rule = _power if operator == "^" else _extremities
    return [result for a, b in product(left, right) for result in rule(a, operator, b)]


def _sums(left: Constraints, right: Constraints) -> list[Constraint]:
    """`_extremities` of numbers alone. Index arithmetic gives tens of thousands of them."""
    pairs: Iterable[Any] = product(map(ends, left), map(ends, right))
    return [(a + c, b + d) for (a, b), (c, d) in pairs]


def _require_room(lefts: list[int], operator: str, rights: list[int]) -> None:
    """Results that are each within the limit on integers may still fill the memory together."""
    size, greatest = (max(map(abs, side), default=0) for side in (lefts, rights))
    each = {"^": (size - 1).bit_length() * greatest, "<<": size.bit_length() + greatest}.get(
        operator, size.bit_length() + greatest.bit_length()
    )
    if len(lefts) * len(rights) * min(each, limits.INTEGER_BITS) > limits.CONSTRAINT_BITS:
        raise _TooLargeError


def _extremities(left: Constraint, operator: str, right: Constraint) -> Iterator[Constraint]:
    """TypingRule.ApplyBinopExtremities."""
    if not isinstance(left, tuple) and not isinstance(right, tuple):
        if operator != "DIV" or not _is_inexact(left, right):
            yield simplify(left, operator, right)
        return
    lefts, rights = [ends(left)], [ends(right)]
    if isinstance(left, tuple) and operator == "*":
        lefts = list(product(left, left))
    if isinstance(right, tuple):
        low, high = right
        match operator:
            case "-":
                rights = [(high, low)]
            case "*":
                rights = list(product(right, right))
            case "<<" | ">>":
                rights = [(high, 0), (0, high)]
            case "DIV" | "DIVRM":
                rights = [(high, 1), (1, high)]
    for (a, b), (c, d) in product(lefts, rights):
        if operator != "DIV":
            yield simplify(a, operator, c), simplify(b, operator, d)
            continue
        # An exact quotient lies within the rounded ends.
        first, last = _quotient(a, c, round_up=True), _quotient(b, d, round_up=False)
        if not (isinstance(first, int) and isinstance(last, int) and first > last):
            yield first, last


def _is_inexact(dividend: Size, divisor: Size) -> bool:
    if isinstance(dividend, int) and isinstance(divisor, int) and divisor > 0:
        return dividend % divisor != 0
    return False


def _quotient(dividend: Size, divisor: Size, *, round_up: bool) -> Size:
    if isinstance(dividend, int) and isinstance(divisor, int) and divisor > 0:
        return -(-dividend // divisor) if round_up else dividend // divisor
    return simplify(dividend, "DIV", divisor)


def _power(base: Constraint, operator: str, exponent: Constraint) -> Iterator[Constraint]:
    """TypingRule.ConstraintPow."""
    if not isinstance(base, tuple) and not isinstance(exponent, tuple):
        yield simplify(base, operator, exponent)
        return
    (low, high), (_, greatest) = ends(base), ends(exponent)
    # The negated base is not a literal, so the Reference leaves this power as an expression.
    mirrored = symbolic.apply(_minus(low), operator, greatest)
    yield 0, simplify(high, operator, greatest)
    yield negate(mirrored), mirrored
    if isinstance(exponent, tuple):
        yield 1


def _reduce(constraints: Iterable[Constraint]) -> Constraints:
    """TypingRule.ReduceConstraints: merge the literal ones, and drop repeated ones."""
    literal: list[tuple[int, int]] = []
    others: dict[object, Constraint] = {}
    for constraint in constraints:
        low, high = ends(constraint)
        if type(low) is int and type(high) is int:
            if low <= high:
                literal.append((low, high))
            else:
                others[low, high] = constraint
        elif not extents.is_short(constraint):
            raise _TooLargeError
        else:
            others[symbolic.identity(low), symbolic.identity(high)] = constraint
    return from_intervals(intervals.union(literal)) + tuple(others.values())
