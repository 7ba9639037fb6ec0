"""The IR's types. A node's type is a promise about its value, on which back ends rely."""

from __future__ import annotations

from functools import lru_cache
from math import inf
from typing import Any, NamedTuple

import attrs

Bound = Any
"""An `int`, or an infinite `float`."""

_FINITE = 1 << 1000
"""Larger bounds help nobody, and cannot be mixed with floats."""


class Int(NamedTuple):
    """The integers from `low` to `high`. A bitvector is its unsigned value."""

    low: Bound
    high: Bound

    def covers(self, other: Int) -> bool:
        return bool(self.low <= other.low and other.high <= self.high)

    def meet(self, other: Int) -> Int:
        """Where the two share nothing, the code cannot be reached, and any type will do."""
        low, high = max(self.low, other.low), min(self.high, other.high)
        return Int(low, high) if low <= high else other


class Simple(NamedTuple):
    name: str


@attrs.frozen(cache_hash=True)
class Enum:
    labels: tuple[str, ...]


@attrs.frozen(cache_hash=True)
class Record:
    fields: tuple[Type, ...]
    is_tuple: bool


@attrs.frozen(cache_hash=True)
class Array:
    element: Type
    length: int | None
    """None if it is known only at run time."""


Type = Int | Simple | Enum | Record | Array

BOOLEAN = Simple("boolean")
REAL = Simple("real")
STRING = Simple("string")
NOTHING = Record((), is_tuple=True)
INTEGER = Int(-inf, inf)
NATURAL = Int(0, inf)
POSITIVE = Int(1, inf)


def between(low: Bound, high: Bound) -> Int:
    if -_FINITE <= low <= high <= _FINITE:
        return Int(low, high)
    high = max(low, high)
    return Int(
        -inf if low < -_FINITE else min(low, _FINITE),
        inf if high > _FINITE else max(high, -_FINITE),
    )


def power_of_two(exponent: Bound) -> Bound:
    return 1 << max(exponent, 0) if exponent < _FINITE.bit_length() else inf


@lru_cache(maxsize=1024)
def unsigned(width: Bound) -> Int:
    return Int(0, power_of_two(width) - 1)


def join(one: Type, other: Type) -> Type:
    """The least type that holds the values of both."""
    if one is other:
        return one
    match one, other:
        case Int(), Int():
            return Int(min(one.low, other.low), max(one.high, other.high))
        case Record(), Record():
            return Record(tuple(map(join, one.fields, other.fields)), one.is_tuple)
        case Array(), Array():
            length = one.length if one.length == other.length else None
            return Array(join(one.element, other.element), length)
    return one


def is_aggregate(type_: Type) -> bool:
    return type(type_) is Record or type(type_) is Array


def is_small(type_: Type) -> bool:
    """Whether comparing two values part by part is sure to be quick."""
    return _scalars_in(type_) <= 1024


def _scalars_in(type_: Type) -> float:
    match type_:
        case Record():
            return sum(map(_scalars_in, type_.fields))
        case Array():
            return float(type_.length or inf) * max(_scalars_in(type_.element), 1)
    return 1
