"""What `gemm` takes and gives."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any

import attrs
import numpy as np
from numpy.typing import ArrayLike, NDArray

Codes = NDArray[np.unsignedinteger[Any]]
"""Bit patterns, in any type that is wide enough."""
Values = NDArray[np.float64]


class GemmError(ValueError):
    """The product cannot be formed as asked. The message says why."""


@attrs.frozen(kw_only=True, eq=False)
class Epilogue:
    """D = activation(beta * C + alpha * A x B + bias)."""

    alpha: ArrayLike = 1.0
    """One number, one for each column, or an M x 1 matrix with one for each row."""
    beta: float | None = None
    """By default 1 if there is a C."""
    row_bias: ArrayLike | None = None
    column_bias: ArrayLike | None = None
    activation: str | None = None
    """`relu`, `silu` or `gelu`."""


@attrs.frozen(eq=False)
class Problem:
    """The operands of D = A x B + C. Any dimensions before the last two are a batch."""

    a: ArrayLike
    b: ArrayLike
    c: ArrayLike | None = None
    scale_a: ArrayLike | None = attrs.field(default=None, kw_only=True)
    scale_b: ArrayLike | None = attrs.field(default=None, kw_only=True)
    zero_a: ArrayLike | None = attrs.field(default=None, kw_only=True)
    zero_b: ArrayLike | None = attrs.field(default=None, kw_only=True)
    epilogue: Epilogue | None = attrs.field(default=None, kw_only=True)
    check: ArrayLike | None = attrs.field(default=None, kw_only=True)
    """A D from elsewhere, to compare with the model's."""


@attrs.frozen(kw_only=True)
class Options:
    """Each is the option of `aslkit gemm` that has its name."""

    engine: str
    type: str
    b_type: str | None = None
    sum_type: str | None = None
    out_type: str | None = None
    zero_type: str | None = None
    scale_type: str | None = None
    target: str | None = None
    transpose_a: bool = False
    transpose_b: bool = False
    split_k: int = 1
    group_size: int | None = None
    raw: bool = False
    packed: bool = False
    compare: bool = False
    sample: int | None = None
    sample_seed: int = 0
    ulps: int | None = None
    rtol: float | None = None
    atol: float | None = None
    jobs: int | None = None
    spec: str | os.PathLike[str] | None = None
    patch: Sequence[str | os.PathLike[str]] = ()


@attrs.frozen(eq=False)
class Comparison:
    """Two results, element by element. Each is named for an engine, `exact` or `check`."""

    names: tuple[str, str]
    values: tuple[Values, Values]
    differs: NDArray[np.bool_]
    """Any two NaNs are the same. Zeros of opposite sign differ, except from an exact zero.
    With a tolerance, only what is beyond it differs."""
    ulps: Values
    """The steps of D's type from one to the other; infinite between a NaN and a number."""
    places: NDArray[np.intp] | None = None
    """For a sample, whose arrays are flat: the index in D of each element."""

    @property
    def mismatches(self) -> int:
        return int(np.count_nonzero(self.differs))

    def worst(self, count: int) -> list[tuple[int, ...]]:
        """The indices in D of the mismatches that are furthest apart."""
        return [index for index, _ in self._worst(count)]

    def _worst(self, count: int) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
        """Each as an index in D, and one in the arrays here."""
        order = np.argsort(-self.ulps[self.differs], kind="stable")[:count]
        here = np.argwhere(self.differs)[order]
        in_d = here if self.places is None else self.places[here[:, 0]]
        return list(zip(map(tuple, in_d.tolist()), map(tuple, here.tolist()), strict=True))


@attrs.frozen
class Choice:
    """What became of D when one undocumented choice was made another way."""

    hook: str
    alternative: str
    tried: int
    """How many elements were computed again."""
    changed: int
    mismatches: tuple[int, int] | None
    """How many of them differ from `Problem.check`, before and after."""


@attrs.frozen(eq=False)
class Result:
    d: NDArray[Any]
    """Values. A floating type that NumPy lacks is held exactly in float32.
    With a sample, this and `bits` are masked where nothing was computed."""
    bits: NDArray[Any]
    description: str
    notes: tuple[str, ...] = ()
    """What the caller should know, such as that inputs had to be rounded."""
    check: Comparison | None = None
    comparisons: tuple[Comparison, ...] = ()
    choices: tuple[Choice, ...] = ()
    tiles: tuple[int, int] = (0, 0)
    """How many tiles of D were computed, and how many it has."""
