"""Values of every type: choosing between two, and comparing them. A record is a tuple."""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from typing import Any

import attrs
import z3

from aslkit.backends.smt import terms
from aslkit.backends.smt.terms import Integer, Label, Name, Number, Truth, as_bits, as_term, bounds
from aslkit.passes.ranges import decided

Value = Any
Elements = Callable[[Integer], Value]

PLAIN = frozenset({bool, int, Fraction, str, Name})
"""The types of the scalars that are known."""

_UNSIGNED = {"lt": z3.ULT, "le": z3.ULE, "gt": z3.UGT, "ge": z3.UGE}


@attrs.frozen(eq=False)
class Array:
    """Only the elements that are read are ever made, so its length costs nothing."""

    length: Integer
    rest: Elements
    cells: Mapping[int, Value] = attrs.Factory(dict)
    """What was written at known indices. They hide the `rest`."""

    def at(self, index: Integer) -> Value:
        if isinstance(index, int):
            return self.cells[index] if index in self.cells else self.rest(index)
        value = self.rest(index)
        for position, cell in self.cells.items():
            value = merged(equal(index, position), cell, value)
        return value

    def with_element(self, index: Integer, value: Value) -> Array:
        if isinstance(index, int):
            return Array(self.length, self.rest, {**self.cells, index: value})
        return self.overwritten(lambda at: equal(at, index), value)

    def overwritten(self, is_hit: Callable[[Integer], Truth], value: Value) -> Array:
        def element(index: Integer) -> Value:
            hit = is_hit(index)
            return value if hit is True else merged(hit, value, self.at(index))

        return Array(self.length, remembered(element))


def remembered(elements: Elements) -> Elements:
    known: dict[Hashable, tuple[Integer, Value]] = {}

    def element(index: Integer) -> Value:
        key: Hashable = index
        if isinstance(index, Number):
            key = index.term.get_id(), bounds(index), index.ones, index.zeros
        if key not in known:
            known[key] = index, elements(index)  # Z3 reuses the id of a term that is freed.
        return known[key][1]

    return element


def merged(condition: Truth, one: Value, other: Value) -> Value:
    """`one` if the condition holds, and otherwise `other`."""
    if condition is True or one is other:
        return one
    if condition is False or (type(one) in PLAIN and type(other) in PLAIN and one == other):
        return other
    match one:
        case tuple():
            return tuple([merged(condition, *pair) for pair in zip(one, other, strict=True)])
        case Array():
            return _merged_arrays(condition, one, other)
        case Name() | Label():
            a, b = terms.as_label(one), terms.as_label(other)
            return Label(terms.chosen(condition, a.term, b.term), a.among | b.among)
        case _ if is_integer(one):
            whole = terms.hull(one, other)
            return Number(terms.chosen(condition, *_alike(one, other)), *whole)
    return terms.chosen(condition, as_term(one), as_term(other))


def equal(one: Value, other: Value) -> Truth:
    """Of scalars."""
    if type(one) in PLAIN and type(other) in PLAIN:
        return one == other
    if isinstance(one, Name | Label):
        a, b = terms.as_label(one), terms.as_label(other)
        return not a.among.isdisjoint(b.among) and terms.same(a.term, b.term)
    if not is_integer(one):
        return terms.same(as_term(one), as_term(other))
    (ones, zeros), (other_ones, other_zeros) = terms.known_bits(one), terms.known_bits(other)
    if (
        ones & other_zeros
        or zeros & other_ones
        or decided("eq", bounds(one), bounds(other)) is False
    ):
        return False
    return terms.same(*_alike(one, other))


def compared(name: str, one: Value, other: Value) -> Truth:
    """Of integers or reals. The name is `lt`, `le`, `gt` or `ge`."""
    compare = getattr(operator, name)
    if not is_integer(one):
        return compare(as_term(one), as_term(other))
    if (outcome := decided(name, bounds(one), bounds(other))) is not None:
        return outcome
    is_unsigned = terms.has_bits(one, other) and terms.hull(one, other).low >= 0
    return (_UNSIGNED[name] if is_unsigned else compare)(*_alike(one, other))


def is_integer(value: Value) -> bool:
    return type(value) is int or type(value) is Number


def _alike(one: Integer, other: Integer) -> tuple[terms.Term, terms.Term]:
    if not terms.has_bits(one, other):
        return as_term(one), as_term(other)
    width = terms.width_of(terms.hull(one, other))
    return as_bits(one, width), as_bits(other, width)


def _merged_arrays(condition: Truth, one: Array, other: Array) -> Array:
    def element(index: Integer) -> Value:
        return merged(condition, one.at(index), other.at(index))

    length = merged(condition, one.length, other.length)
    if one.rest is not other.rest:
        return Array(length, remembered(element))
    return Array(length, one.rest, {at: element(at) for at in {**one.cells, **other.cells}})
