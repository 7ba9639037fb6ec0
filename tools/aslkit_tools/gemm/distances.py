"""How far apart two results are."""

from __future__ import annotations

import attrs
import numpy as np

from aslkit_tools.gemm.records import Comparison, GemmError, Options, Values
from aslkit_tools.numerics.formats import NumberFormat

EXACT = "exact"
TOLERANCES = ("ulps", "rtol", "atol")


def compare(
    names: tuple[str, str], values: tuple[Values, Values], format: NumberFormat
) -> Comparison:
    """The values are ones that `format` holds, or any whole numbers if it is an integer type."""
    left, right = values
    ulps = np.abs(_ordinals(left, format) - _ordinals(right, format))
    ulps = np.where(np.isnan(left) | np.isnan(right), np.inf, ulps)
    ulps = np.where(np.isnan(left) & np.isnan(right), 0.0, ulps)
    differs = ulps != 0
    if EXACT not in names:
        differs |= (left == 0) & (np.signbit(left) != np.signbit(right))
    return Comparison(names, values, differs, ulps)


def tolerated(comparison: Comparison, options: Options) -> Comparison:
    """Without the mismatches that are within either kind of tolerance of the first values."""
    if not tolerances(options):
        return comparison
    model, other = comparison.values
    with np.errstate(all="ignore"):
        is_close = np.abs(other - model) <= (options.atol or 0) + (options.rtol or 0) * np.abs(
            model
        )
    is_close |= comparison.ulps <= (options.ulps or 0)
    is_close &= np.isfinite(model) & np.isfinite(other)
    return attrs.evolve(comparison, differs=comparison.differs & ~is_close)


def tolerances(options: Options) -> dict[str, float]:
    given = {name: value for name in TOLERANCES if (value := getattr(options, name)) is not None}
    for name, value in given.items():
        if not 0 <= value < np.inf:
            raise GemmError(f"{name} must be a finite number from 0 up, not {value}")
    return given


def _ordinals(values: Values, format: NumberFormat) -> Values:
    """Neighbouring values have neighbouring ordinals."""
    if format.is_integer:
        return values
    return np.asarray(np.copysign(format.nearest(np.abs(values))[0].astype(np.float64), values))
