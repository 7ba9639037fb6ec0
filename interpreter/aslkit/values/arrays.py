"""Arrays as shallow trees of lists, so that changing a shared one copies little.

A short array is one list. A longer one is a tree whose nodes have at most 256 children, and whose
shape depends on its length alone, so compiled code can index it directly. The root list ends with
the length. A list is changed in place only while nothing else refers to it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import Any

Array = list[Any]

_MOST_BITS_PER_LEVEL = 8


def index_bits(length: int) -> int:
    return max(length - 1, 1).bit_length()


@lru_cache(maxsize=1024)
def shape(length: int) -> tuple[int, int]:
    """How many levels lie below the root, and how many bits of an index each of them takes."""
    bits = index_bits(length)
    levels = -(-bits // _MOST_BITS_PER_LEVEL)
    return levels - 1, bits // levels if levels == 2 else -(-bits // levels)


def length(array: Array) -> int:
    return int(array[-1])


def filled(element: Any, length: int) -> Array:
    depth, step = shape(length)
    for _ in range(depth):
        element = [element] * (1 << step)
    return [element] * -(-length >> (depth * step)) + [length]


def from_elements(items: Sequence[Any]) -> Array:
    depth, step = shape(len(items))
    nodes = list(items)
    for _ in range(depth):
        nodes = [nodes[start : start + (1 << step)] for start in range(0, len(nodes), 1 << step)]
    return [*nodes, len(items)]


def elements(array: Array) -> Iterator[Any]:
    nodes: Iterator[Any] = iter(array[:-1])
    for _ in range(shape(array[-1])[0]):
        nodes = chain.from_iterable(nodes)
    return islice(nodes, array[-1])


def mapped(array: Array, length: int, change: Callable[[Any], Any]) -> Array:
    """`change` sees each distinct element once, so a huge array of one value costs little."""
    done: dict[tuple[int, int], Any] = {}

    def visit(node: Any, depth: int) -> Any:
        if (id(node), depth) not in done:
            changed = [visit(child, depth - 1) for child in node] if depth else change(node)
            done[id(node), depth] = changed
        return done[id(node), depth]

    return [*[visit(child, shape(length)[0]) for child in array[:-1]], length]


def differences(before: Array, after: Array) -> Iterator[tuple[int, Any, Any]]:
    """The index and both values of each element that is not the same object in both arrays."""
    levels, step = shape(before[-1])

    def visit(old: list[Any], new: list[Any], depth: int, first: int) -> Iterator[Any]:
        for position, (a, b) in enumerate(zip(old, new, strict=False)):
            index = first + (position << depth * step)
            if a is not b and index < before[-1]:
                yield from visit(a, b, depth - 1, index) if depth else [(index, a, b)]

    return visit(before, after, levels, 0)


def element_at(array: Array, index: int) -> Any:
    node = array
    for key in keys(array[-1], index):
        node = node[key]
    return node


def with_element(array: Array, index: int, value: Any) -> Array:
    return replaced(array, keys(array[-1], index), value)


def with_run(array: Array, first: int, count: int, value: Any) -> Array:
    """With `value` in `count` elements from `first` on. Lists that need no change stay shared."""
    depth, step = shape(array[-1])
    return _with_run(array, depth * step, step, first, first + count, value)


def _with_run(node: Array, shift: int, step: int, start: int, stop: int, value: Any) -> Array:
    """Each child of the node holds `1 << shift` elements."""
    if shift == 0:
        if node[start:stop].count(value) == stop - start:
            return node
        return [*node[:start], *[value] * (stop - start), *node[stop:]]
    original, size = node, 1 << shift
    whole = filled_whole = node
    for position in range(start >> shift, -(-stop >> shift)):
        child, low, high = node[position], start - position * size, stop - position * size
        if low > 0 or high < size:
            changed = _with_run(child, shift - step, step, max(low, 0), min(high, size), value)
        else:
            # Children that were never written are one list, and stay so.
            if child is not whole:
                whole, filled_whole = child, _with_run(child, shift - step, step, 0, size, value)
            changed = filled_whole
        if changed is not child:
            node = node.copy() if node is original else node
            node[position] = changed
    return node


def keys(length: int, index: int) -> list[int]:
    """The subscripts that lead from the root to an element."""
    depth, step = shape(length)
    inner = [(index >> level * step) & ((1 << step) - 1) for level in reversed(range(depth))]
    return [index >> depth * step, *inner]


def replaced(root: list[Any], path: Sequence[int], value: Any) -> list[Any]:
    """A copy of the lists along a path through arrays and records, with a new value at its end."""
    node = root = root.copy()
    for key in path[:-1]:
        node[key] = node = node[key].copy()
    node[path[-1]] = value
    return root
