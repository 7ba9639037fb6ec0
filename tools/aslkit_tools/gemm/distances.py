"""How far apart two results are."""

from __future__ import annotations

import numpy as np

from aslkit_tools.gemm.codec import Codec
from aslkit_tools.gemm.records import Comparison, Values
from aslkit_tools.numerics.formats import NumberFormat

EXACT = "exact"


def compare(
    names: tuple[str, str], values: tuple[Values, Values], format: NumberFormat, codec: Codec
) -> Comparison:
    """The values are ones that `format` holds, or any whole numbers if it is an integer type."""
    left, right = values
    ulps = np.abs(_ordinals(left, format, codec) - _ordinals(right, format, codec))
    ulps = np.where(np.isnan(left) | np.isnan(right), np.inf, ulps)
    ulps = np.where(np.isnan(left) & np.isnan(right), 0.0, ulps)
    differs = ulps != 0
    if EXACT not in names:
        differs |= (left == 0) & (np.signbit(left) != np.signbit(right))
    return Comparison(names, values, differs, ulps)


def _ordinals(values: Values, format: NumberFormat, codec: Codec) -> Values:
    """Neighbouring values have neighbouring ordinals."""
    if format.is_integer:
        return values
    magnitudes = codec.round(np.abs(values), format).astype(np.float64)
    return np.asarray(np.copysign(magnitudes, values))
