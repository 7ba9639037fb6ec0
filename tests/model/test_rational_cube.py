"""What pto-spec 0.58.3 cannot judge, against a model in exact rationals."""

import math
from fractions import Fraction
from random import Random

import gmpy2
import pytest

from tests.model import cubes
from tests.model.cubes import A, B, D, format_of
from tests.model.oracles import FORMATS
from tests.model.products import FLOATING, MX, group_size, matrix, random_product

FP32 = FORMATS["FP32"]


def exact(number):
    """Zeros stay floats for their sign, and so do infinities and NaNs."""
    return Fraction(number) if math.isfinite(number) and number else number


def times(left, right):
    if isinstance(left, Fraction) and isinstance(right, Fraction):
        return left * right
    return sign_or_self(left) * sign_or_self(right)


def sign_or_self(number):
    return number if isinstance(number, float) else 1.0 if number > 0 else -1.0


def rounded_sum(left, right):
    if isinstance(left, Fraction) and isinstance(right, Fraction):
        total = left + right
    elif all(isinstance(n, float) for n in (left, right)):
        return left + right
    else:
        special, total = (left, right) if isinstance(left, float) else (right, left)
        if special:
            return special
    with gmpy2.ieee(32):
        return exact(float(gmpy2.mpfr(gmpy2.mpq(total))))


def hif4_scale(word, lane):
    if word & 0xFF == 0xFF:
        return math.nan
    exponent = (word >> 2 & 0x3F) - 48 + (word >> 8 + lane // 8 & 1) + (word >> 16 + lane // 4 & 1)
    return Fraction(4 + (word & 3), 4) * Fraction(2) ** exponent


def factor_rows(factor, scales):
    """With k along each row."""

    def element(line, k, code):
        value = exact(format_of(factor.data_type).value(code))
        if scales is None:
            return value
        scale = scales.codes[line][k // group_size(factor.data_type)]
        if factor.data_type == "HiF4X2":
            return times(value, hif4_scale(scale, k % 64))
        return times(value, exact(FORMATS["E8M0"].value(scale)))

    return [[element(i, *entry) for entry in enumerate(row)] for i, row in enumerate(factor.codes)]


def expected(product):
    inputs = product.inputs
    b_scales = inputs[cubes.B_SCALES].transposed() if cubes.B_SCALES in inputs else None
    a = factor_rows(inputs[A], inputs.get(cubes.A_SCALES))
    b = factor_rows(inputs[B].transposed(), b_scales)

    def element(m, n):
        total = exact(FP32.value(inputs[cubes.C].codes[m][n])) if cubes.C in inputs else 0.0
        if cubes.C_SCALE in inputs:
            scale = Fraction(1, 2 ** inputs[cubes.C_SCALE].codes[m][0])
            total = rounded_sum(times(total, scale), -0.0)
        for left, right in zip(a[m], b[n], strict=True):
            total = rounded_sum(total, times(left, right))
        if cubes.BIAS in inputs:
            total = rounded_sum(total, exact(FP32.value(inputs[cubes.BIAS].codes[0][n])))
        return FP32.code(math.nan if total != total else float(total))

    return {D: [[element(m, n) for n in range(len(b))] for m in range(len(a))]}


@pytest.mark.parametrize("mnemonic", ["TMATMUL_MX", "TMATMUL_MX_BIAS", "TMATMUL_MX_ACC"])
def test_hif4_and_mx_scales(ours, mnemonic):
    random = Random(mnemonic)
    for other in [*MX, "HiF4X2"]:
        for types in (other, "HiF4X2"), ("HiF4X2", other):
            product = random_product(random, mnemonic, *types, depth=150, columns=3)
            assert ours.run(product) == expected(product), product


@pytest.mark.parametrize(("mnemonic", "types"), [("TMATMUL_ACC", FLOATING), ("TMATMUL_MX_ACC", MX)])
def test_c_scale(ours, mnemonic, types):
    random = Random(mnemonic)
    for left in types * 3:
        product = random_product(random, mnemonic, left, random.choice(types), depth=2)
        m, k = product.inputs[A].shape
        limit = random.choice([8, 150, 255])
        product.inputs[cubes.C_SCALE] = matrix("U8", m, 1, lambda top=limit: random.randint(0, top))
        if limit > 8:
            # Anything but a zero product would hide the rounding of a tiny C.
            product.inputs[A] = matrix(left, m, k, lambda: 0)
        assert ours.run(product) == expected(product), product


@pytest.mark.parametrize(
    ("shared", "transposed"),
    [({B}, ()), ({B}, {B}), ({A, B}, ()), ({A, B}, {A}), ({A, B}, {B}), ({A, B}, {A, B})],
)
def test_shared_and_transposed_factors(ours, shared, transposed):
    random = Random(1)
    for mnemonic, *types in [
        ("TMATMUL_BIAS", "FP16", "E4M3"),
        ("TMATMUL_MX", "E5M2", "E2M1X2"),
        ("TMATMUL_MX_ACC", "HiF4X2", "HiF4X2"),
    ]:
        product = random_product(random, mnemonic, *types, depth=140, columns=4)
        assert ours.run(product, shared, transposed) == expected(product), product
