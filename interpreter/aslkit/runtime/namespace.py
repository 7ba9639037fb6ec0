"""The globals in which generated code runs. Subprograms are loaded on their first call."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from random import Random
from types import CodeType
from typing import Any

from aslkit.runtime import arrays, bitvectors, definedness, failure, forms, operators, text
from aslkit.runtime.arbitrary import arbitrary

Namespace = dict[str, Any]

_HELPERS: list[Callable[..., Any]] = [
    *(abs, bytearray, range, type, AssertionError, Fraction),
    *(math.ceil, math.floor, math.trunc, sys.getrefcount),
    *(arrays.bad_index, arrays.element_at, arrays.filled, arrays.replaced),
    *(arrays.with_element, arrays.with_run),
    *(bitvectors.bad_slice, bitvectors.checked_width, bitvectors.deposit, bitvectors.extract),
    *(failure.Thrown, failure.fail, forms.bad_conversion, forms.convert, forms.unmatched),
    *(operators.divide_down, operators.divide_exactly, operators.floor_log2, operators.join),
    *(operators.modulo, operators.multiply, operators.power, operators.real_divide),
    *(operators.real_power, operators.real_result, operators.shift_left, operators.shift_right),
    *(text.bits_text, text.boolean_text, text.integer_text, text.real_text),
]


def new_namespace(
    code_for: Callable[[str], Iterable[CodeType]],
    write: Callable[[str], object],
    random: Random | None,
) -> Namespace:
    """`code_for` gives the code that defines a symbol, or nothing if the symbol is unknown."""
    namespace: Namespace = {helper.__name__: helper for helper in _HELPERS}
    namespace["write"] = write
    namespace["write_debug"] = lambda line: sys.stderr.write(line)
    namespace["arbitrary"] = partial(arbitrary, random)
    namespace["__builtins__"] = _Loader(namespace, code_for)
    return namespace


def carry_marks(namespace: Namespace) -> None:
    """Add what code that tracks definedness calls, and have the helpers pass marks on."""
    for helper in (definedness.Marked, definedness.library, definedness.mark):
        namespace[helper.__name__] = helper
    namespace |= {"unmarked": definedness.unmarked, "whole": definedness.whole}
    for helper in _HELPERS:
        if helper.__module__ in (operators.__name__, text.__name__):
            namespace[helper.__name__] = definedness.lifted(helper)


def resolve(namespace: Namespace, symbol: str) -> Any:
    return namespace[symbol] if symbol in namespace else namespace["__builtins__"][symbol]


class _Loader(dict[str, Any]):
    """Stands where Python's builtins would, so it sees each name that the namespace lacks."""

    def __init__(self, namespace: Namespace, code_for: Callable[[str], Iterable[CodeType]]) -> None:
        self._namespace = namespace
        self._code_for = code_for

    def __missing__(self, symbol: str) -> Any:
        for code in self._code_for(symbol):
            exec(code, self._namespace)
        return self._namespace[symbol]
