"""Random factors."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from aslkit_tools.gemm.codec import integer_range, rounded_values
from aslkit_tools.gemm.planning import factor_types
from aslkit_tools.gemm.records import GemmError, Options
from aslkit_tools.numerics.formats import NumberFormat

_MOST_ELEMENTS = 2**26


def random_factors(
    options: Options, shape: tuple[int, int, int], seed: int
) -> tuple[NDArray[Any], NDArray[Any]]:
    """A and B for `shape`, which is M, N and K, stored as `options` will read them."""
    m, n, k = shape
    if max(m * k, k * n, m * n) > _MOST_ELEMENTS:
        raise GemmError(f"{m} x {n} x {k} is too large: a matrix has at most 2^26 random elements")
    generator = np.random.default_rng(seed)

    def matrix(format: NumberFormat, rows: int, columns: int) -> NDArray[Any]:
        if format.is_integer:
            whole = generator.integers(*integer_range(format), (rows, columns), endpoint=True)
            return whole.astype(format.dtype)
        return rounded_values(generator.standard_normal((rows, columns)), format)

    a_type, b_type = factor_types(options)
    a, b = matrix(a_type, m, k), matrix(b_type, k, n)
    return a.T if options.transpose_a else a, b.T if options.transpose_b else b
