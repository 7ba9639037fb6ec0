"""Values that the solver chooses, and reading back its choice.

Whatever the solver gives a variable, the value made from it belongs to its type. So a query needs
no assumptions, and none can make it vacuous.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from fractions import Fraction
from math import inf
from typing import Any, NamedTuple

import z3

from aslkit.backends.smt import terms
from aslkit.backends.smt.operations import apply
from aslkit.backends.smt.terms import Integer, Label, Name, Number, Truth, UnsupportedError
from aslkit.backends.smt.values import PLAIN, Array, Elements, Value, equal, merged, remembered
from aslkit.ir.types import Int
from aslkit.values import arrays
from aslkit.values.forms import Form, show_form

Model = Any
"""Z3's choice of every variable."""


def unknown(form: Form) -> Value:
    """Any value of the form. Raises `UnsupportedError` if there is none."""
    match form:
        case ("integer", None):
            return Number(z3.FreshInt(), -inf, inf)
        case ("integer", ranges) if inhabited := [Int(*r) for r in ranges if r[0] <= r[1]]:
            return _integer_in(inhabited)
        case ("bits", width) if width >= 0:
            return _integer_in([Int(0, (1 << width) - 1)])
        case ("enumeration", labels):
            position, label = _integer_in([Int(0, len(labels) - 1)]), Name(labels[0])
            for number, name in enumerate(labels):
                label = merged(equal(position, number), Name(name), label)
            return label
        case ("tuple", forms):
            return tuple(map(unknown, forms))
        case ("record", _, fields):
            return tuple([unknown(inner) for _, _, inner in sorted(fields, key=lambda f: f[1])])
        case ("array", length, element) if length >= 0:
            unknown(element)  # It may have no values.
            return Array(length, _Elements(lambda _: unknown(element)))
        case (kind,):
            return z3.FreshConst(terms.SORTS[kind]())
    raise UnsupportedError(f"`{show_form(form)}`, which has no values")


def unknown_in_arithmetic(form: Form) -> Value:
    """An integer becomes one of Z3's own, which suits sums and quotients better than bits do."""
    value = unknown(form)
    if form[0] != "integer" or form[1] is None or isinstance(value, int):
        return value
    free = Number(z3.FreshInt(), -inf, inf)
    fits = terms.either(*[apply("within", free, *each) for each in form[1]])
    return terms.narrowed(merged(fits, free, value.low), terms.bounds(value))


def near(form: Form, start: Any, is_free: Callable[[Form], bool]) -> Value:
    """A value of the other back ends', with unknowns for some scalars. It can prove nothing."""
    match form:
        case ("tuple", forms):
            return tuple([near(*pair, is_free) for pair in zip(forms, start, strict=True)])
        case ("record", _, fields):
            ordered = sorted(fields, key=lambda field: field[1])
            return tuple([near(inner, start[at], is_free) for _, at, inner in ordered])
        case ("array", length, element) if length:

            def made(index: Integer) -> Value:
                at = index if isinstance(index, int) and 0 <= index < length else 0
                return near(element, arrays.element_at(start, at), is_free)

            return Array(length, _Elements(made))
        case _ if form[0] == "array" or is_free(form):
            return unknown(form)
    return Name(start) if form[0] == "enumeration" else start


def _integer_in(ranges: list[Int]) -> Integer:
    whole = Int(min(low for low, _ in ranges), max(high for _, high in ranges))
    if whole.low == whole.high:
        return int(whole.low)
    width = terms.width_of(whole)
    lowest = -(1 << width - 1) if whole.low < 0 else 0
    free = Number(z3.FreshConst(z3.BitVecSort(width)), lowest, lowest + (1 << width) - 1)
    fits = terms.either(*[apply("within", free, *each) for each in ranges])
    return terms.narrowed(merged(fits, free, whole.low), whole)


class _Elements:
    """Each read gets a new value, unless its index equals that of an earlier read."""

    def __init__(self, make: Elements) -> None:
        self.reads: list[tuple[Integer, Value]] = []
        self._unplaced: list[tuple[Integer, Value]] = []
        """The reads whose index is not known."""
        self._make = make
        self._element = remembered(self._read)

    def __call__(self, index: Integer) -> Value:
        if isinstance(index, Number):
            # Reads on other paths are compared with this one, and there its range means nothing.
            is_unsigned = terms.has_bits(index) and index.low >= 0
            if is_unsigned:
                index = Number(index.term, 0, (1 << index.term.size()) - 1)
            else:
                index = Number(terms.as_term(index), -inf, inf)
        return self._element(index)

    def _read(self, index: Integer) -> Value:
        value = own = self._make(index)
        for earlier, element in reversed(self._unplaced if isinstance(index, int) else self.reads):
            value = merged(equal(index, earlier), element, value)
        self.reads.append((index, own))
        if isinstance(index, Number):
            self._unplaced.append((index, own))
        return value


def can_differ(one: Value, other: Value) -> Truth:
    """It names an unknown index of an array, so ask only if it can hold, never if it can fail."""
    if one is other:
        return False
    if isinstance(one, tuple):
        return terms.either(*[can_differ(*pair) for pair in zip(one, other, strict=True)])
    if not isinstance(one, Array):
        return terms.negated(equal(one, other))
    indices: list[Integer] = list({**one.cells, **other.cells})
    if one.rest is not other.rest:
        indices = [_integer_in([Int(0, max(terms.bounds(one.length).high - 1, 0))])]
    elements = [
        terms.both(apply("lt", index, one.length), can_differ(one.at(index), other.at(index)))
        for index in indices
    ]
    return terms.either(can_differ(one.length, other.length), *elements)


class Scalar(NamedTuple):
    path: str
    keys: tuple[int, ...]
    """The subscripts that lead to it in a value of the other back ends'."""
    raw: Any
    form: Form


def scalars(model: Model, path: str, value: Value, form: Form, *keys: int) -> Iterator[Scalar]:
    """Those of an `unknown` that may be read, with their chosen values."""
    match form:
        case ("tuple", forms):
            for at, inner in enumerate(forms):
                yield from scalars(model, f"{path}.item{at}", value[at], inner, *keys, at)
        case ("record", _, fields):
            for name, at, inner in fields:
                yield from scalars(model, f"{path}.{name}", value[at], inner, *keys, at)
        case ("array", length, inner):
            elements = {chosen(model, at): element for at, element in reversed(value.rest.reads)}
            for index in sorted(at for at in elements if 0 <= at < length):
                way = *keys, *arrays.keys(length, index)
                yield from scalars(model, f"{path}[[{index}]]", elements[index], inner, *way)
        case _:
            yield Scalar(path, keys, chosen(model, value), form)


def chosen(model: Model, value: Value) -> Any:
    """A scalar, as the other back ends hold it. Raises `UnsupportedError`."""
    if type(value) in PLAIN:
        return "".join(value) if isinstance(value, Name) else value
    term = model.eval(getattr(value, "term", value), model_completion=True)
    if isinstance(value, Label):
        return next(str(n) for n in value.among if terms.as_label(Name(n)).term.eq(term))
    if z3.is_bv_value(term):
        bits = int(term.as_binary_string(), 2)
        return bits - (bits >> term.size() - 1 << term.size() if value.low < 0 else 0)
    if z3.is_int_value(term):
        return term.as_long()
    if z3.is_rational_value(term):
        return Fraction(term.as_fraction())
    if z3.is_string_value(term):
        return term.as_string()
    if z3.is_true(term) or z3.is_false(term):
        return z3.is_true(term)
    raise UnsupportedError("the solver's example, in which a real is no fraction")
