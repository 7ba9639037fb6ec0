"""Decoding and conversion, against ml_dtypes, en_dtypes and MPFR."""

import itertools
import math
from fractions import Fraction
from random import Random

import gmpy2
import ml_dtypes
import numpy as np
import pytest

from tests.model.oracles import BINARY, FORMATS, MODES, as_float, control, limits, mpfr_result

FP64 = FORMATS["FP64"]
NARROW = [name for name, format in FORMATS.items() if format.bits <= 16]


def convert(numerics, value, label, mode="TiesToEven", saturate=False):
    rules = control(mode, saturate=saturate)
    result = numerics.call("NumConvert", FP64.code(value), FP64.label, label, rules)
    return result["code"], result["flags"]


def finite_values(format):
    return sorted({v for v in map(format.value, range(2**format.bits)) if math.isfinite(v)})


def around(low, high):
    """The values at which a choice between two neighbours changes."""
    middle = low / 2 + high / 2
    inside = [math.nextafter(middle, low), middle, math.nextafter(middle, high)]
    return [low, math.nextafter(low, high), *inside, math.nextafter(high, low)]


@pytest.mark.parametrize("name", NARROW)
def test_every_narrow_code_decodes_and_packs_again(numerics, name):
    format = FORMATS[name]
    for code in range(2**format.bits):
        value = numerics.call("NumDecode", code, format.label)
        assert repr(as_float(value)) == repr(format.value(code)), hex(code)
        if value["kind"] != "NumKind_NaN":
            assert numerics.call("NumPack", value, format.label) == code


@pytest.mark.parametrize("name", ["FP64", "FP32", "TF32", "HF32"])
def test_wide_codes_decode(numerics, name):
    format, random = FORMATS[name], Random(name)
    for code in [format.random_code(random) for _ in range(2000)]:
        value = numerics.call("NumDecode", code, format.label)
        assert repr(as_float(value)) == repr(format.value(code)), hex(code)


@pytest.mark.parametrize(
    ("name", "dtype"),
    [
        *[("S4", ml_dtypes.int4), ("S8", np.int8), ("S16", np.int16)],
        *[("U4", ml_dtypes.uint4), ("U8", np.uint8), ("U16", np.uint16)],
    ],
)
def test_every_narrow_integer_decodes(numerics, name, dtype):
    codes = np.arange(2 ** int(name[1:]), dtype=f"u{np.dtype(dtype).itemsize}")
    values = [as_float(numerics.call("NumDecode", c, f"NumFormat_{name}")) for c in codes.tolist()]
    assert values == codes.view(dtype).astype(np.int64).tolist()


@pytest.mark.parametrize("name", BINARY[1:])
def test_rounding_equals_mpfr_around_boundaries(numerics, name):
    format, random = FORMATS[name], Random(name)
    precision, least_normal, largest = limits(format)
    step = 1 << format.dropped
    top, normal = format.code(largest), format.code(least_normal)
    codes = {0, step, normal - step, normal, top - step}
    codes |= {random.randrange(0, top, step) for _ in range(12)}
    values = [v for c in sorted(codes) for v in around(format.value(c), format.value(c + step))]
    values += around(largest, largest + 2.0 ** (math.frexp(largest)[1] - precision))
    values += around(least_normal * (1 - 2.0**-precision), least_normal)
    for value, sign, mode, saturate in itertools.product(
        [*values, 1e300, math.inf], (1, -1), MODES, (False, True)
    ):
        expected = mpfr_result("mul", (value, sign), format, mode, saturate)
        got = convert(numerics, sign * value, format.label, mode, saturate)
        assert got == expected, (sign * value, mode, saturate)


@pytest.mark.parametrize("name", ["FP16", "BF16", "E5M2", "E4M3", "E3M2", "E2M3", "E2M1"])
def test_default_rounding_equals_a_cast(numerics, name):
    format, random = FORMATS[name], Random(name)
    for _ in range(1000):
        value = np.float32(random.uniform(-1, 1) * 2.0 ** random.randint(-26, 18))
        with np.errstate(over="ignore"):
            expected = float(value.astype(format.dtype))
        assert repr(format.value(convert(numerics, float(value), format.label)[0])) == repr(
            expected
        )


def pick(mode, value, low, high, low_is_odd):
    """Which of its two neighbours a value goes to."""
    inward, outward = (low, high) if value > 0 else (high, low)
    odd, even = (low, high) if low_is_odd else (high, low)
    if mode.startswith("Ties"):
        excess = 2 * Fraction(value) - Fraction(low) - Fraction(high)
        tie = {"TiesToEven": even, "TiesAway": outward, "TiesUp": high}[mode]
        return tie if excess == 0 else high if excess > 0 else low
    return {"TowardZero": inward, "Down": low, "Up": high, "ToOdd": odd}[mode]


@pytest.mark.parametrize("mode", MODES)
def test_hif8_rounds_between_the_values_of_en_dtypes(numerics, mode):
    format = FORMATS["HiF8"]
    codes = {format.value(code): code for code in range(256)}
    for low, high in itertools.pairwise(finite_values(format)):
        for value in around(low, high):
            expected = low if value == low else pick(mode, value, low, high, codes[low] % 2)
            assert convert(numerics, value, format.label, mode)[0] == codes[expected], value


@pytest.mark.parametrize("mode", MODES)
def test_e8m0_rounds_the_logarithm(numerics, mode):
    random = Random(mode)
    for _ in range(300):
        value = math.ldexp(random.uniform(1.001, 1.999), random.randint(-127, 126))
        logarithm = float(gmpy2.log2(value))
        low = math.floor(logarithm)
        expected = pick(mode, logarithm, low, low + 1, low % 2) + 127
        assert convert(numerics, value, "NumFormat_E8M0", mode)[0] == expected, value


@pytest.mark.parametrize("name", [f"{sign}{bits}" for sign in "SU" for bits in (4, 8, 16, 32, 64)])
def test_integers_round_and_then_wrap_or_saturate(numerics, name):
    size = 2 ** int(name[1:])
    least = -size // 2 if name[0] == "S" else 0
    quarters = [q / 4 for q in range(-10, 11)]
    values = {base + q for base in (0, least, least + size, 3 * size) for q in quarters}
    for value, mode in itertools.product(sorted(values), MODES):
        low = math.floor(value)
        whole = low if value == low else pick(mode, value, low, low + 1, low % 2)
        clamped = min(max(whole, least), least + size - 1)
        assert convert(numerics, value, f"NumFormat_{name}", mode)[0] == whole % size
        assert convert(numerics, value, f"NumFormat_{name}", mode, True)[0] == clamped % size


@pytest.mark.parametrize("name", ["E5M2", "E4M3", "E3M2", "E2M3", "E2M1"])
def test_mx_blocks_equal_scaling_and_casting(numerics, name):
    format, random = FORMATS[name], np.random.default_rng(1)
    largest = limits(format)[2]
    for power in (-140, -60, 0, 7, 120):
        values = np.ldexp(random.normal(size=32), power).astype(np.float32).astype(np.float64)
        exponent = max(np.frexp(abs(values).max())[1] - np.frexp(largest)[1], -127)
        expected = np.ldexp(values, -exponent).clip(-largest, largest).astype(format.dtype)
        decoded = [numerics.call("NumDecode", FP64.code(value), FP64.label) for value in values]
        block = numerics.call("NumMXQuantize", decoded, format.label, "NumRounding_TiesToEven")
        assert block == {"scale": exponent + 127, "elements": expected.view(np.uint8).tolist()}
