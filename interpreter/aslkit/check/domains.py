"""Whether one set of integers includes another: the chapter on symbolic subsumption.

A symbolic constraint is approximated from above where it is the subset and from below where it
is the superset, so a yes is always right and a no may not be.
"""

from __future__ import annotations

from functools import lru_cache, reduce

from aslkit.check import intervals, symbolic, typed
from aslkit.check.arithmetic import INTEGER_OPERATORS
from aslkit.check.constraints import Constraints, combine, ends, from_intervals
from aslkit.check.intervals import Intervals
from aslkit.check.types import BitsType, Constraint, IntegerType, Type

Bounds = tuple[int, int] | None


class _UnboundedError(Exception):
    pass


def includes(outer: IntegerType, inner: IntegerType) -> bool:
    """TypingRule.SymdomSubsetUnions."""
    if outer.constraints is None or inner.constraints is None:
        return outer.constraints is None
    outer_numbers, outer_symbols = _split(outer)
    inner_numbers, inner_symbols = _split(inner)

    def covers(numbers: Intervals) -> bool:
        if outer_numbers is not None and intervals.is_subset(numbers, outer_numbers):
            return True
        return any(intervals.is_subset(numbers, _under(symbol)) for symbol in outer_symbols)

    def covers_symbol(symbol: Constraint) -> bool:
        if any(same_constraint(symbol, other) for other in outer_symbols):
            return True
        try:
            return covers(_over(symbol))
        except _UnboundedError:
            return False

    return (inner_numbers is None or covers(inner_numbers)) and all(
        covers_symbol(symbol) for symbol in inner_symbols
    )


def same_constraint(left: Constraint, right: Constraint) -> bool:
    if isinstance(left, tuple) != isinstance(right, tuple):
        return False
    return all(map(symbolic.equal, ends(left), ends(right)))


def same_width(found: BitsType, expected: BitsType) -> bool:
    """Widths may also be shown equal by approximating them as written: `2^(1+2)` is `8`."""
    if symbolic.equal(found.width, expected.width):
        return True
    try:
        return intervals.is_subset(_over(found.written), _under(expected.written))
    except _UnboundedError:
        return False


@lru_cache(maxsize=4096)
def bounds(type_: Type) -> Bounds:
    """A least and a greatest value that no value of an integer type lies outside."""
    try:
        ranges = _over_type(type_)
    except _UnboundedError:
        return None
    return (ranges[0][0], ranges[-1][1]) if ranges else None


@lru_cache(maxsize=4096)
def _split(type_: IntegerType) -> tuple[Intervals | None, Constraints]:
    """The constraints that reduce to numbers, None if there are none, and the rest."""
    numbers, symbols = [], []
    for constraint in type_.constraints or ():
        low, high = map(symbolic.normalise, ends(constraint))
        if isinstance(low, int) and isinstance(high, int):
            numbers.append((low, high))
        else:
            symbols.append(constraint)
    return intervals.union(numbers) if numbers else None, tuple(symbols)


@lru_cache(maxsize=4096)
def _over_type(type_: Type) -> Intervals:
    underlying = type_.underlying
    if not isinstance(underlying, IntegerType) or underlying.constraints is None:
        raise _UnboundedError
    return _over_all(underlying.constraints)


def _over_all(constraints: Constraints) -> Intervals:
    return intervals.union([interval for item in constraints for interval in _over(item)])


def _over(item: Constraint) -> Intervals:
    """TypingRule.ApproxConstraint and ApproxExpr, from above."""
    match item:
        case int():
            return ((item, item),)
        case (low, high):
            lows, highs = _over(low), _over(high)
            if lows and highs and lows[0][0] <= highs[-1][1]:
                return ((lows[0][0], highs[-1][1]),)
        case typed.Literal(value=int(value)):
            return ((value, value),)
        case typed.Variable():
            return _over_type(item.type)
        case typed.Unary():
            return _negated(_over(item.operand))
        case typed.Binary() if item.operator in INTEGER_OPERATORS:
            left, right = from_intervals(_over(item.left)), from_intervals(_over(item.right))
            result = combine(left, item.operator, right)
            if result.constraints is not None and not result.is_imprecise:
                return _over_result(result.constraints)
        case typed.Conditional():
            return intervals.union(_over(item.if_true) + _over(item.if_false))
        case typed.Conversion(is_checked=False):
            return _over(item.operand)
        case typed.Escaped():
            return _over(item.actual)
    raise _UnboundedError


def _over_result(constraints: Constraints) -> Intervals:
    """An expression is left among the results only if it is too large to compute."""
    if not all(isinstance(end, int) for constraint in constraints for end in ends(constraint)):
        raise _UnboundedError
    return _over_all(constraints)


def _under(item: Constraint) -> Intervals:
    """TypingRule.ApproxConstraint and ApproxExpr, from below."""
    match item:
        case int(value) | typed.Literal(value=int(value)):
            return ((value, value),)
        case (low, high):
            try:
                lows, highs = _over(low), _over(high)
            except _UnboundedError:
                return ()
            return intervals.union([(lows[-1][1], highs[0][0])]) if lows and highs else ()
        case typed.Unary():
            return _negated(_under(item.operand))
        case typed.Binary() if item.operator in INTEGER_OPERATORS:
            left, right = from_intervals(_under(item.left)), from_intervals(_under(item.right))
            results = combine(left, item.operator, right).constraints or ()
            known = [_under(result) for result in results if not isinstance(result, typed.Typed)]
            return reduce(intervals.intersection, known) if known else ()
        case typed.Conditional():
            return intervals.intersection(_under(item.if_true), _under(item.if_false))
        case typed.Conversion(is_checked=False):
            return _under(item.operand)
        case _:
            return ()


def _negated(ranges: Intervals) -> Intervals:
    return tuple([(-high, -low) for low, high in reversed(ranges)])
