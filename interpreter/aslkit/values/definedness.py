"""Values that nobody wrote.

A `Marked` stands in for a scalar, and takes part in Python's operators as that scalar would, so
generated code needs few changes to carry marks and pays nothing for values that have none. It
never reports anything itself: generated code calls `use` where a value decides something.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from typing import Any

from aslkit.fault import Span
from aslkit.values.arrays import mapped

Origin = tuple[str, Span, str]
"""The symbol of a declaration, a span in it, and the name of the storage or `ARBITRARY`."""

Marks = dict[Origin, int]
"""For each origin, the bits that depend on it. A boolean has one, and a number has all.
Values share them, so they are never changed.
"""

ALL = -1

_fill = dict.fromkeys


class Marked:
    __slots__ = ("marks", "value")

    def __init__(self, value: Any, marks: Marks) -> None:
        self.value = value
        self.marks = marks

    def __and__(self, other: Any) -> Any:
        """A defined zero hides the other operand's bit."""
        if type(other) is not Marked:
            return _masked(self.value & other, self.marks, other)
        ours, theirs = self.value | _union(self.marks), other.value | _union(other.marks)
        return _masked(self.value & other.value, _merge(self.marks, other.marks), ours & theirs)

    def __or__(self, other: Any) -> Any:
        """A defined one hides the other operand's bit."""
        if type(other) is not Marked:
            return _masked(self.value | other, self.marks, _not(other))
        ours = _not(self.value) | _union(self.marks)
        theirs = _not(other.value) | _union(other.marks)
        return _masked(self.value | other.value, _merge(self.marks, other.marks), ours & theirs)

    def __xor__(self, other: Any) -> Any:
        if type(other) is not Marked:
            return Marked(self.value ^ other, self.marks)
        return Marked(self.value ^ other.value, _merge(self.marks, other.marks))

    def __lshift__(self, distance: Any) -> Any:
        return _shifted(operator.lshift, self, distance)

    def __rshift__(self, distance: Any) -> Any:
        return _shifted(operator.rshift, self, distance)

    def __neg__(self) -> Any:
        return depending_on([self], -self.value)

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

    def __getattr__(self, name: str) -> Any:
        return getattr(self.value, name)

    __rand__, __ror__, __rxor__ = __and__, __or__, __xor__


def _arithmetic(operation: Callable[[Any, Any], Any], *, is_reflected: bool) -> Callable[..., Any]:
    def method(self: Marked, other: Any) -> Any:
        origins = self.marks
        if type(other) is Marked:
            origins, other = origins | other.marks, other.value
        result = operation(other, self.value) if is_reflected else operation(self.value, other)
        return Marked(result, _fill(origins, 1 if type(result) is bool else ALL))

    return method


for _name in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "lshift", "rshift"):
    setattr(Marked, f"__r{_name}__", _arithmetic(getattr(operator, _name), is_reflected=True))
for _name in "add sub mul truediv floordiv mod pow eq ne lt le gt ge".split():  # noqa: SIM905
    setattr(Marked, f"__{_name}__", _arithmetic(getattr(operator, _name), is_reflected=False))


def unmarked(value: Any) -> Any:
    return value.value if type(value) is Marked else value


def depending_on(operands: Iterable[Any], result: Any, form: tuple[Any, ...] = ("integer",)) -> Any:
    """The result, wholly marked by whatever marks any operand."""
    origins: Marks = {}
    for operand in operands:
        if type(operand) is Marked:
            origins |= operand.marks
    bits = 1 if type(result) is bool else _every_bit(form)
    return Marked(result, _fill(origins, bits)) if origins and bits else result


def whole(value: Any) -> Any:
    return depending_on([value], value.value) if type(value) is Marked else value


def lifted(function: Callable[..., Any]) -> Callable[..., Any]:
    """A helper that computes on plain values, and marks its whole result."""

    def with_marks(*arguments: Any) -> Any:
        if Marked not in map(type, arguments):
            return function(*arguments)
        return depending_on(arguments, function(*map(unmarked, arguments)))

    return with_marks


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
            bits = _every_bit(form)
            return Marked(value, {origin: bits}) if bits else value


# These move bits without mixing them, so applying them to the marks moves those exactly.
MOVES_BITS = frozenset(
    {"ZeroExtend", "SignExtend", "Extend", "Replicate"}
    | {f"{name}{carry}" for name in ("LSL", "LSR", "ASR", "ROR", "ROL") for carry in ("", "_C")}
)


def library(name: str, function: Callable[..., Any], form: Any, data: int, *inputs: Any) -> Any:
    """Call the library for a tuple, or to move bits. `data` is the first argument's position."""
    plain = [unmarked(value) for value in inputs]
    outcome = function(*plain)
    results, forms = (outcome, form[1]) if form[0] == "tuple" else ([outcome], [form])
    others = [value for position, value in enumerate(inputs) if position != data]
    if name in MOVES_BITS and Marked not in map(type, others):
        moved = {
            origin: function(*plain[:data], bits, *plain[data + 1 :])
            for origin, bits in inputs[data].marks.items()
        }
        marked = [
            _marked(result, {o: m[n] if form[0] == "tuple" else m for o, m in moved.items()})
            for n, result in enumerate(results)
        ]
    else:
        marked = [depending_on(inputs, *pair) for pair in zip(results, forms, strict=True)]
    return tuple(marked) if form[0] == "tuple" else marked[0]


def _every_bit(form: tuple[Any, ...]) -> int:
    return (1 << form[1]) - 1 if form[0] == "bits" else 1 if form[0] == "boolean" else ALL


def _marked(value: Any, marks: Marks) -> Any:
    return _masked(value, marks, ALL)


def _masked(value: Any, marks: Marks, visible: int) -> Any:
    left = {}
    for origin, bits in marks.items():
        if bits := bits & visible:
            left[origin] = bits
    return Marked(value, left) if left else value


def _not(value: int) -> int:
    return ~int(value)


def _union(marks: Marks) -> int:
    total = 0
    for bits in marks.values():
        total |= bits
    return total


def _merge(left: Marks, right: Marks) -> Marks:
    merged = left.copy()
    for origin, bits in right.items():
        merged[origin] = bits | merged.get(origin, 0)
    return merged


def _shifted(shift: Callable[[int, int], int], marked: Marked, distance: Any) -> Any:
    if type(distance) is Marked:
        return depending_on([marked, distance], shift(marked.value, distance.value))
    value, moved = shift(marked.value, distance), {}
    for origin, bits in marked.marks.items():
        if bits := shift(bits, distance):
            moved[origin] = bits
    return Marked(value, moved) if moved else value
