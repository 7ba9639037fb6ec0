"""Finite sets of integers, as sorted, disjoint, non-adjacent inclusive ranges."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable

Intervals = tuple[tuple[int, int], ...]


def union(ranges: Iterable[tuple[int, int]]) -> Intervals:
    """Empty ranges contribute nothing."""
    merged: list[tuple[int, int]] = []
    for low, high in sorted(ranges):
        if low > high:
            continue
        if not merged or low > merged[-1][1] + 1:
            merged.append((low, high))
        elif high > merged[-1][1]:
            merged[-1] = (merged[-1][0], high)
    return tuple(merged)


def intersection(left: Intervals, right: Intervals) -> Intervals:
    return union((max(a, c), min(b, d)) for a, b in left for c, d in right)


def is_subset(inner: Intervals, outer: Intervals) -> bool:
    for low, high in inner:
        position = bisect_right(outer, low, key=lambda interval: interval[0])
        if position == 0 or outer[position - 1][1] < high:
            return False
    return True
