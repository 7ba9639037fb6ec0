"""The operations that an `Op` can name, and what each computes.

Arithmetic and comparisons serve both integers and reals. A divisor is positive, or for `divide`
not zero. A distance, a length and an integer's exponent are never negative.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from aslkit.values import arrays, reals, text
from aslkit.values.definedness import Marked


def _insert(vector: int, low: int, length: int, bits: int) -> int:
    return vector & ~(((1 << length) - 1) << low) | bits << low


PRIMITIVES: dict[str, Callable[..., Any]] = {
    "narrow": lambda value: value,  # Only its type is new.
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": operator.floordiv,
    "mod": operator.mod,
    "pow": operator.pow,
    "min": min,
    "max": max,
    "abs": abs,
    # Integers as two's complement of unlimited width. The first three also serve booleans.
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "shl": operator.lshift,
    "shr": operator.rshift,
    "insert": _insert,
    "bit_length": int.bit_length,
    "bit_count": int.bit_count,
    # Tests
    "not": operator.not_,
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "le": operator.le,
    "gt": operator.gt,
    "ge": operator.ge,
    "within": lambda value, low, high: low <= value <= high,
    "among": lambda value, *constants: value in constants,
    "is_marked": lambda *values: Marked in map(type, values),
    "unmarked": lambda marked: marked.value,
    # Reals
    "real": Fraction,
    "divide": operator.truediv,
    "floor": math.floor,
    "ceil": math.ceil,
    "size": reals.size,
    # Strings
    "text": text.scalar_text,
    "bits_text": text.bits_text,
    "join": lambda *parts: "".join(parts),
    "characters": len,
    # Aggregates
    "tuple": lambda *items: items,
    "record": lambda *fields: list(fields),
    "filled": arrays.filled,
    "length": arrays.length,
    "fill": arrays.with_run,
}
