"""Which tiles of D are computed: all of them, or a sample."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any

import attrs
import numpy as np
from numpy.typing import NDArray

from aslkit_tools.gemm.products import LINES, Window

Place = tuple[int, Window]
"""A tile: the number of its entry in the batch, and its part of that entry."""


@attrs.frozen(eq=False)
class Selection:
    shape: tuple[int, ...]
    """That of D."""
    tiles: list[Place]
    total: int

    @property
    def is_whole(self) -> bool:
        return len(self.tiles) == self.total

    def parts(self, whole: NDArray[Any]) -> Iterator[NDArray[Any]]:
        """Each tile of an array that has the shape of D, as a view if that is contiguous."""
        entries = whole.reshape(-1, *self.shape[-2:])
        return (entries[entry][window] for entry, window in self.tiles)

    def spread(self, parts: Iterable[NDArray[Any]], dtype: Any) -> NDArray[Any]:
        """An array of the shape of D, masked outside a sample."""
        whole = np.zeros(self.shape, dtype)
        for view, part in zip(self.parts(whole), parts, strict=True):
            view[...] = part
        if self.is_whole:
            return whole
        mask = np.ones(self.shape, np.bool_)
        for view in self.parts(mask):
            view[...] = False
        return np.ma.MaskedArray(whole, mask)

    def joined(self, parts: Iterable[NDArray[Any]]) -> NDArray[Any]:
        """As comparisons hold them: in the shape of D, or for a sample flat, tile after tile."""
        arrays = list(parts)
        if self.is_whole:
            return self.spread(arrays, arrays[0].dtype)
        return np.concatenate([part.ravel() for part in arrays])

    def split(self, joined: NDArray[Any]) -> Iterable[NDArray[Any]]:
        """The elements of each tile again."""
        if self.is_whole:
            return self.parts(joined)
        m, n = self.shape[-2:]
        sizes = [len(range(m)[rows]) * len(range(n)[columns]) for _, (rows, columns) in self.tiles]
        return np.split(joined, np.cumsum(sizes)[:-1])

    def places(self) -> NDArray[np.intp] | None:
        """For a sample, the index in D of each element that is joined."""
        if self.is_whole:
            return None
        m, n = self.shape[-2:]
        flat = [
            (entry * m + np.arange(m)[rows, np.newaxis]) * n + np.arange(n)[columns]
            for entry, (rows, columns) in self.tiles
        ]
        return np.transpose(np.unravel_index(self.joined(flat), self.shape))


def select(shape: tuple[int, ...], count: int | None, seed: int) -> Selection:
    """A sample has the corners, an eighth of its tiles on each ragged edge, and then any others."""
    *batch, m, n = shape
    grid = entries, down, across = math.prod(batch), -(-m // LINES), -(-n // LINES)
    numbers = np.arange(entries * down * across).reshape(grid)
    chosen = numbers.ravel().tolist()
    if count is not None and count < numbers.size:
        shuffled = np.random.default_rng(seed).permutation
        corners = [(0, 0, 0), (-1, -1, -1), *product((0, -1), repeat=3)]
        edges = [numbers[:, -1]] * (m % LINES > 0) + [numbers[:, :, -1]] * (n % LINES > 0)
        order = [int(numbers[corner]) for corner in corners]
        for edge in edges:
            order += shuffled(edge.ravel())[: max(count // 8, 1)].tolist()
        order += shuffled(numbers.size)[:count].tolist()
        chosen = sorted(list(dict.fromkeys(order))[:count])
    tiles = [
        (int(entry), (_lines(row), _lines(column)))
        for entry, row, column in zip(*np.unravel_index(chosen, grid), strict=True)
    ]
    return Selection(shape, tiles, numbers.size)


def _lines(number: int) -> slice:
    return slice(int(number) * LINES, (int(number) + 1) * LINES)
