"""Converts values between Python's objects and native words.

An array has the same tree on both sides, and each node that crosses is remembered with its twin.
Both are shared from then on, so neither changes. Crossing again costs only what was written since.
"""

from __future__ import annotations

import ctypes
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain
from typing import Any

from aslkit.backends.c import bindings, layout
from aslkit.ir.types import BOOLEAN, INTEGER, REAL, STRING, Array, Enum, Int, Record, Type
from aslkit.values import arrays, reals

_ONES = (1 << 64) - 1
_ITEMS = ctypes.sizeof(bindings.Node)
_REMEMBERED_LIMBS = 16
_FEWEST_SWEPT = 1 << 12


def words_at(address: int, count: int) -> Any:
    return (ctypes.c_uint64 * count).from_address(address)


class Bridge:
    def __init__(self, runtime: ctypes.CDLL) -> None:
        self._runtime = runtime
        self._values: dict[int, tuple[Any, Hashable]] = {}
        """By word, which holds a reference: the value, and its key in `_words`."""
        self._words: dict[Hashable, int] = {}
        self._sweep_at = _FEWEST_SWEPT

    def load(self, type_: Type, address: int) -> Any:
        return self._decoded(type_, iter(words_at(address, len(layout.pattern(type_)))[:]))

    def store(self, type_: Type, address: int, value: Any) -> None:
        """In the place of what was there."""
        words = self._encoded(type_, value)
        self.clear(type_, address)
        words_at(address, len(words))[:] = words

    def clear(self, type_: Type, address: int) -> None:
        pattern = layout.pattern(type_)
        for letter, word in zip(pattern, words_at(address, len(pattern)), strict=True):
            if letter == "w" and word & 1:
                self._runtime.asl_release(word)

    def sweep(self, *, everything: bool = False) -> None:
        """Forgets what native code no longer has. Parents are the later, and go first."""
        if len(self._values) < self._sweep_at and not everything:
            return
        for word in reversed(list(self._values)):
            if everything or bindings.Object.from_address(word - 1).references == 1:
                self._words.pop(self._values.pop(word)[1], None)
                self._runtime.asl_release(word)
        self._sweep_at = max(2 * len(self._values), _FEWEST_SWEPT)

    def _remember(self, word: int, value: Any, type_: Type) -> None:
        key = id(value), layout.representation(type_)
        self._values[word], self._words[key] = (value, key), word
        self._runtime.asl_retain(word)

    def _recalled(self, value: Any, type_: Type) -> int:
        word = self._words.get((id(value), layout.representation(type_)), 0)
        self._runtime.asl_retain(word)
        return word

    # ---- To Python ----

    def _decoded(self, type_: Type, words: Iterator[int]) -> Any:
        if isinstance(type_, Record):
            fields = [self._decoded(field, words) for field in type_.fields]
            if not fields:
                next(words)
            return tuple(fields) if type_.is_tuple else fields
        word = next(words)
        match type_:
            case Int() if width := layout.width(type_):
                word |= next(words) << 64 if width > 64 else 0
                return word - (word >> width - 1 << width) if type_.low < 0 else word
            case Int():
                return self._integer(word)
            case Enum(labels):
                return labels[word]
            case Array():
                return self._node(word, type_, is_root=True)
        if type_ == REAL:
            return reals.reduced(self._integer(word), self._integer(next(words)))
        if type_ == STRING:
            length = word and bindings.String.from_address(word - 1).length
            text = ctypes.string_at(word - 1 + ctypes.sizeof(bindings.String), length)
            return text.decode("utf-8", "surrogatepass")
        return bool(word)

    def _integer(self, word: int) -> int:
        if not word & 1:
            return (word >> 1) - (word >> 63 << 63)
        if word in self._values:
            return int(self._values[word][0])
        big = bindings.Big.from_address(word - 1)
        magnitude = int.from_bytes(ctypes.string_at(big.limbs, 8 * abs(big.size)), "little")
        if big.size > _REMEMBERED_LIMBS:
            self._remember(word, magnitude, INTEGER)
        return magnitude if big.size > 0 else -magnitude

    def _node(self, word: int, type_: Array, *, is_root: bool = False) -> Any:
        if word in self._values:
            return self._values[word][0]
        node = bindings.Node.from_address(word - 1)
        items = words_at(word - 1 + _ITEMS, node.count * node.stride)[:]
        if node.depth:
            items = [self._node(child, type_) for child in items]
        elif not _is_raw(type_.element):
            words = iter(items)
            items = [self._decoded(type_.element, words) for _ in range(node.count)]
        items += [node.length] * is_root
        self._remember(word, items, type_)
        return items

    # ---- From Python ----

    def _encoded(self, type_: Type, value: Any) -> list[int]:
        """They own their references."""
        match type_:
            case Int() if width := layout.width(type_):
                return [value & _ONES] if width == 64 else [value & _ONES, value >> 64 & _ONES]
            case Int():
                return [self._word(value)]
            case Enum(labels):
                return [labels.index(value)]
            case Record(fields):
                return list(chain.from_iterable(map(self._encoded, fields, value))) or [0]
            case Array():
                depth, step = arrays.shape(value[-1])
                return [self._new_node(value, type_, value[-1], depth, step, is_root=True)]
        if type_ == REAL:
            return [self._word(value.numerator), self._word(value.denominator)]
        if type_ == BOOLEAN:
            return [int(value)]
        text = value.encode("utf-8", "surrogatepass")
        return [self._runtime.asl_string(text, len(text))]

    def _word(self, value: int) -> int:
        if layout.SMALL.low <= value <= layout.SMALL.high:
            return value << 1 & _ONES
        if word := self._recalled(value, INTEGER):
            return word
        magnitude = abs(value).to_bytes((value.bit_length() + 7) // 8, "little")
        word = int(self._runtime.asl_of_bytes(magnitude, len(magnitude), value < 0))
        if len(magnitude) > 8 * _REMEMBERED_LIMBS:
            self._remember(word, value, INTEGER)
        return word

    def _new_node(
        self,
        node: list[Any],
        type_: Array,
        length: int,
        depth: int,
        step: int,
        *,
        is_root: bool = False,
    ) -> int:
        if word := self._recalled(node, type_):
            return word
        items: Sequence[Any] = node[:-1] if is_root else node
        count, pattern = len(items), layout.pattern(type_.element)
        if depth:
            items = [self._new_node(child, type_, length, depth - 1, step) for child in items]
        elif not _is_raw(type_.element):
            items = [word for item in items for word in self._encoded(type_.element, item)]
        described = len(pattern), self._runtime.asl_pattern(pattern.encode())
        word = int(self._runtime.asl_node(length, depth, step, count, *described))
        words_at(word - 1 + _ITEMS, len(items))[:] = items
        self._remember(word, node, type_)
        return word


def _is_raw(type_: Type) -> bool:
    """Whether its values are their own words."""
    return isinstance(type_, Int) and type_.low >= 0 and layout.width(type_) == 64
