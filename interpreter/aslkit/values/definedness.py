"""Values that nobody wrote.

A `Marked` stands in for a scalar, and takes part in Python's operators as that scalar would, so
generated code needs few changes to carry marks and pays nothing for values that have none. It
never reports anything itself: generated code calls `use` where a value decides something.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from functools import lru_cache, partial, reduce
from typing import Any

from aslkit.fault import Span
from aslkit.values.arrays import mapped

Origin = tuple[str, Span, str]
"""The symbol of a declaration, a span in it, and the name of the storage or `ARBITRARY`."""

ALL = -1

_remembered = lru_cache(1024)


class Marks(dict[Origin, int]):
    """For each origin, the bits that depend on it. A boolean has one, and a number has all.

    A run meets few different ones. So they are shared and never changed, and what is computed
    from them is remembered by their identity.
    """

    __slots__ = ("bits", "each", "fields")
    __hash__ = object.__hash__  # type: ignore[assignment]

    def __init__(self, pairs: Iterable[tuple[Origin, int]]) -> None:
        super().__init__([pair for pair in pairs if pair[1]])
        self.bits = reduce(operator.or_, self.values(), 0)
        self.each = self.bits if len({*self.values()}) == 1 else 0
        """The bits, if they are the same for every origin."""
        self.fields: dict[int, Marks] = {}
        """The marks of each slice that code has taken, by its mask."""


class Marked:
    """It has no `__init__`, since a call costs as much as an operation. Use `marked`."""

    __slots__ = ("marks", "value")
    marks: Marks
    value: Any

    def __and__(self, other: Any) -> Any:
        """A defined zero hides the other operand's bit."""
        if type(other) is not Marked:
            return marked(self.value & other, _masked(self.marks, other))
        visible = (self.value | self.marks.bits) & (other.value | other.marks.bits)
        return marked(self.value & other.value, _masked(_merged(self.marks, other.marks), visible))

    def __or__(self, other: Any) -> Any:
        """A defined one hides the other operand's bit."""
        if type(other) is not Marked:
            return marked(self.value | other, _masked(self.marks, other ^ ALL))
        visible = (self.value ^ ALL | self.marks.bits) & (other.value ^ ALL | other.marks.bits)
        return marked(self.value | other.value, _masked(_merged(self.marks, other.marks), visible))

    def __xor__(self, other: Any) -> Any:
        result = Marked()
        if type(other) is Marked:
            result.value, result.marks = self.value ^ other.value, _merged(self.marks, other.marks)
        else:
            result.value, result.marks = self.value ^ other, self.marks
        return result

    def __lshift__(self, distance: Any) -> Any:
        if type(distance) is Marked:
            return depending_on((self, distance), self.value << distance.value, ALL)
        return marked(self.value << distance, _shifted(self.marks, distance))

    def __rshift__(self, distance: Any) -> Any:
        if type(distance) is Marked:
            return depending_on((self, distance), self.value >> distance.value, ALL)
        return marked(self.value >> distance, _shifted(self.marks, -distance))

    def __neg__(self) -> Any:
        return depending_on([self], -self.value, ALL)

    def __bool__(self) -> bool:
        return bool(self.value)

    def __hash__(self) -> int:
        return hash(self.value)

    def __len__(self) -> int:
        return len(self.value)

    def __format__(self, specification: str) -> str:
        return format(self.value, specification)

    def __str__(self) -> str:
        return str(self.value)

    __rand__, __ror__, __rxor__ = __and__, __or__, __xor__


def marked(value: Any, marks: Marks) -> Any:
    if not marks:
        return value
    result = Marked()
    result.value, result.marks = value, marks
    return result


def unmarked(value: Any) -> Any:
    return value.value if type(value) is Marked else value


def depending_on(operands: Iterable[Any], value: Any, bits: int) -> Any:
    """The value, with all its bits marked by whatever marks any operand."""
    marks = None
    for operand in operands:
        if type(operand) is Marked and operand.marks is not marks:
            marks = operand.marks if marks is None else _merged(marks, operand.marks)
    if marks is None or not bits:
        return value
    result = Marked()
    result.value = value
    result.marks = marks if marks.each == bits else _filled(marks, bits)
    return result


def sliced(vector: Marked, field: int, low: int) -> Any:
    """`(vector & field) >> low`, where `low` is the position of the field's lowest bit."""
    known, value = vector.marks.fields, (vector.value & field) >> low
    if (marks := known.get(field)) is None:
        marks = known[field] = _shifted(_masked(vector.marks, field), -low)
    if not marks.bits:
        return value
    result = Marked()
    result.value, result.marks = value, marks
    return result


def lifted(function: Callable[..., Any]) -> Callable[..., Any]:
    """A helper that computes on plain values, and marks its whole result."""

    def with_marks(*arguments: Any) -> Any:
        if Marked not in map(type, arguments):
            return function(*arguments)
        value = function(*map(unmarked, arguments))
        return depending_on(arguments, value, 1 if type(value) is bool else ALL)

    return with_marks


def _reflected(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda right, left: operation(left, right)


for _name in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "lshift", "rshift"):
    setattr(Marked, f"__r{_name}__", lifted(_reflected(getattr(operator, _name))))
for _name in "add sub mul truediv floordiv mod pow eq ne lt le gt ge".split():  # noqa: SIM905
    setattr(Marked, f"__{_name}__", lifted(getattr(operator, _name)))
# A `__getattr__` would slow down the reading of `value` and `marks`.
for _name in ("bit_length", "bit_count", "numerator", "denominator"):
    setattr(Marked, _name, property(operator.attrgetter(f"value.{_name}")))


def mark(value: Any, form: tuple[Any, ...], origin: Origin) -> Any:
    """Mark every scalar in a value. Parts that were shared stay shared."""
    match form:
        case ("tuple", forms):
            return tuple([mark(item, f, origin) for item, f in zip(value, forms, strict=True)])
        case ("record", _, fields):
            by_position = sorted(fields, key=lambda field: field[1])
            return [mark(value[position], inner, origin) for _, position, inner in by_position]
        case ("array", length, element):
            return mapped(value, length, lambda item: mark(item, element, origin))
        case _:
            return marked(value, marks_of((origin, _every_bit(form))))


# These move bits without mixing them, so applying them to the marks moves those exactly.
MOVES_BITS = frozenset(
    {"ZeroExtend", "SignExtend", "Extend", "Replicate"}
    | {f"{name}{carry}" for name in ("LSL", "LSR", "ASR", "ROR", "ROL") for carry in ("", "_C")}
)


def library(name: str, function: Callable[..., Any], form: Any, data: int, *inputs: Any) -> Any:
    """Call the library for a tuple, or to move bits. `data` is the first argument's position."""
    before, operand, after = inputs[:data], inputs[data], inputs[data + 1 :]
    if name in MOVES_BITS and Marked not in map(type, before + after):
        outcome = function(*before, operand.value, *after)
        moved = _moved(function, before, operand.marks, after)
        return tuple(map(marked, outcome, moved)) if form[0] == "tuple" else marked(outcome, *moved)
    outcome = function(*map(unmarked, inputs))
    if form[0] != "tuple":
        return depending_on(inputs, outcome, _every_bit(form))
    return tuple(map(partial(depending_on, inputs), outcome, map(_every_bit, form[1])))


def _every_bit(form: tuple[Any, ...]) -> int:
    return (1 << form[1]) - 1 if form[0] == "bits" else 1 if form[0] == "boolean" else ALL


@_remembered
def marks_of(*pairs: tuple[Origin, int]) -> Marks:
    return Marks(pairs)


@_remembered
def _filled(marks: Marks, bits: int) -> Marks:
    return marks_of(*[(origin, bits) for origin in marks])


@_remembered
def _masked(marks: Marks, visible: int) -> Marks:
    return marks_of(*[(origin, bits & visible) for origin, bits in marks.items()])


@_remembered
def _shifted(marks: Marks, left: int) -> Marks:
    return marks_of(*[(o, b << left if left > 0 else b >> -left) for o, b in marks.items()])


@_remembered
def _merged(one: Marks, other: Marks) -> Marks:
    return marks_of(*[(o, one.get(o, 0) | other.get(o, 0)) for o in one | other])


@_remembered
def _moved(function: Callable[..., Any], before: Any, marks: Marks, after: Any) -> list[Marks]:
    """The marks of each of the function's results."""
    moved = [function(*before, bits, *after) for bits in marks.values()]
    results = zip(*moved, strict=True) if type(moved[0]) is tuple else [moved]
    return [marks_of(*zip(marks, bits, strict=True)) for bits in results]
