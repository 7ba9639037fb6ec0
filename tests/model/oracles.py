"""What other libraries say a code means and a result should be. Nothing here runs ASL."""

import math
from functools import cache

import attrs
import en_dtypes
import gmpy2
import ml_dtypes
import numpy as np

INVALID, DIVIDE_BY_ZERO, OVERFLOW, UNDERFLOW, INEXACT = 1, 2, 4, 8, 16
MODES = ("TiesToEven", "TiesAway", "TiesUp", "TowardZero", "Down", "Up", "ToOdd")
MPFR_MODES = {
    "TiesToEven": gmpy2.RoundToNearest,
    "TowardZero": gmpy2.RoundToZero,
    "Down": gmpy2.RoundDown,
    "Up": gmpy2.RoundUp,
}


@attrs.frozen
class Format:
    name: str
    dtype: type
    bits: int
    dropped: int = 0
    """The low bits of `dtype` that the format lacks."""

    @property
    def label(self):
        return f"NumFormat_{self.name}"

    @property
    def _unsigned(self):
        return f"u{np.dtype(self.dtype).itemsize}"

    def value(self, code):
        with np.errstate(invalid="ignore"):
            return float(np.array(code, self._unsigned).view(self.dtype).astype(np.float64))

    def code(self, value):
        """Of a value that the format holds. A NaN is positive and quiet."""
        if self.name == "E1M2":
            return 8 * (math.copysign(1, value) < 0) + [self.value(c) for c in range(8)].index(
                abs(value)
            )
        return int(np.array(value, np.float64).astype(self.dtype).view(self._unsigned))

    def random_code(self, random):
        return random.getrandbits(self.bits) >> self.dropped << self.dropped


FORMATS = {
    format.name: format
    for format in [
        Format("FP64", np.float64, 64),
        Format("FP32", np.float32, 32),
        Format("TF32", np.float32, 32, dropped=13),
        Format("HF32", np.float32, 32, dropped=12),
        Format("FP16", np.float16, 16),
        Format("BF16", ml_dtypes.bfloat16, 16),
        Format("E5M2", ml_dtypes.float8_e5m2, 8),
        Format("E4M3", ml_dtypes.float8_e4m3fn, 8),
        Format("E3M2", ml_dtypes.float6_e3m2fn, 6),
        Format("E2M3", ml_dtypes.float6_e2m3fn, 6),
        Format("E2M1", ml_dtypes.float4_e2m1fn, 4),
        Format("E1M2", en_dtypes.float4_e1m2, 4),
        Format("HiF8", en_dtypes.hifloat8, 8),
        Format("E8M0", ml_dtypes.float8_e8m0fnu, 8),
    ]
}
BINARY = [name for name in FORMATS if name not in ("HiF8", "E8M0")]


@cache
def limits(format):
    """The precision, the least normal value and the largest value of a binary format."""
    if format.name == "E1M2":
        return 3, 1.0, format.value(7)
    info = ml_dtypes.finfo(format.dtype)
    precision = info.nmant + 1 - format.dropped
    largest = format.value(format.code(float(info.max)) >> format.dropped << format.dropped)
    return precision, float(info.smallest_normal), largest


def control(mode="TiesToEven", *, saturate=False):
    return {
        "rounding": f"NumRounding_{mode}",
        "saturate": saturate,
        "flush_inputs": False,
        "tiny": "NumTiny_Keep",
        "nan": "NumNaN_Canonical",
    }


def as_float(value):
    """Of a NumValue that a double holds."""
    if value["kind"] == "NumKind_NaN":
        return math.nan
    finite = value["kind"] == "NumKind_Finite"
    magnitude = math.ldexp(value["significand"], value["exponent"]) if finite else math.inf
    return -magnitude if value["negative"] else magnitude


def mpfr_result(operation, operands, format, mode, saturate=False):
    """The code and flags of an operation of `gmpy2.context`, on operands that are no NaN."""
    precision, least_normal, largest = limits(format)
    operands = [gmpy2.mpfr(operand, 64) for operand in operands]
    result, context = _round(operation, operands, precision, least_normal, mode)
    flags = INEXACT * context.inexact | DIVIDE_BY_ZERO * context.divzero
    has_nan = format.bits >= 8
    if gmpy2.is_nan(result):
        return format.code(math.nan if has_nan else 0.0), INVALID

    unbounded, _ = _round(operation, operands, precision, None, mode)
    if -least_normal < unbounded < least_normal and context.inexact:
        flags |= UNDERFLOW
    if not -largest <= result <= largest:
        exactly_infinite = gmpy2.is_infinite(result) and not context.inexact
        inward = mode in ("TowardZero", "ToOdd", "Down" if result > 0 else "Up")
        clamps = saturate or not has_nan or (inward and not exactly_infinite)
        if clamps or not exactly_infinite or format.name == "E4M3":
            flags |= OVERFLOW | INEXACT
        if format.name == "E4M3" and not clamps:
            return format.code(math.nan), flags
        result = math.copysign(largest if clamps else math.inf, 1 if result > 0 else -1)
    return format.code(float(result)), flags


def _round(operation, operands, precision, least_normal, mode):
    def run(rounding, extra_bits=0):
        context = gmpy2.context(precision=precision + extra_bits, round=rounding)
        if least_normal:
            context.emin = math.frexp(least_normal)[1] - context.precision + 1
            context.subnormalize = True
        return getattr(context, operation)(*operands), context

    if mode in MPFR_MODES:
        return run(MPFR_MODES[mode])

    # MPFR lacks the other modes, but each picks one of the two neighbours that it gives.
    nearest, context = run(gmpy2.RoundToNearest)
    if not context.inexact:
        return nearest, context
    down, up = run(gmpy2.RoundDown)[0], run(gmpy2.RoundUp)[0]
    if mode == "ToOdd":
        if gmpy2.is_infinite(up) or gmpy2.is_infinite(down):
            return nearest, context
        with gmpy2.context(precision=200):
            return (down if down / (up - down) % 2 == 1 else up), context
    if run(gmpy2.RoundToZero, extra_bits=1)[1].inexact:
        return nearest, context
    return (down if mode == "TiesAway" and down < 0 else up), context
