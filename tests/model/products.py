"""Seeded random products."""

import math

from tests.model import cubes
from tests.model.cubes import Matrix, Product, format_of, is_integer, sum_type_of, width_of

FLOATING = ["FP32", "TF32", "HF32", "FP16", "BF16", "HiF8", "E4M3", "E5M2", "E3M2", "E2M3"]
FLOATING += ["E2M1X2", "E1M2X2"]
SIGNED, UNSIGNED = ["S16", "S8", "S4X2"], ["U16", "U8", "U4X2"]
MX = ["FP16", "BF16", "E4M3", "E5M2", "E2M1X2", "E1M2X2"]


def matrix(data_type, rows, columns, make_code):
    return Matrix(data_type, [[make_code() for _ in range(columns)] for _ in range(rows)])


def random_matrix(random, data_type, rows, columns, wild=0.02):
    """Mostly moderate finite values, whose sums round. A share `wild` may be any code."""

    def make_code():
        if is_integer(data_type):
            return random.getrandbits(width_of(data_type))
        format, tame = format_of(data_type), random.random() >= wild
        while True:
            code = format.random_code(random)
            magnitude = abs(format.value(code))
            if not tame or format.bits < 8 or 2**-10 < magnitude < 2**8:
                return code

    return matrix(data_type, rows, columns, make_code)


def random_scales(random, data_type, rows, columns):
    def base(middle):
        return random.choice([0, 0xFE, 0xFF]) if random.random() < 0.03 else random.randint(*middle)

    if data_type == "HiF4X2":
        return matrix("U32", rows, columns, lambda: random.getrandbits(24) << 8 | base((170, 215)))
    return matrix("E8M0", rows, columns, lambda: base((120, 134)))


def random_product(random, mnemonic, left_type, right_type, *, depth=9, columns=9, **settings):
    m = 1 if "TGEMV" in mnemonic else random.randint(1, 3)
    n, k = random.randint(1, columns), random.randint(math.ceil(depth / 2), depth)
    sum_type = sum_type_of(left_type)
    inputs = {
        cubes.A: random_matrix(random, left_type, m, k, wild=0.2 / depth),
        cubes.B: random_matrix(random, right_type, k, n, wild=0.2 / depth),
    }
    for tile, data_type, lines in (cubes.A_SCALES, left_type, m), (cubes.B_SCALES, right_type, n):
        if "MX" in mnemonic and data_type not in ("FP16", "BF16"):
            scales = random_scales(random, data_type, lines, -(-k // group_size(data_type)))
            inputs[tile] = scales if tile == cubes.A_SCALES else scales.transposed()
    if "ACC" in mnemonic:
        inputs[cubes.C] = random_matrix(random, sum_type, m, n, wild=0.2)
    if "BIAS" in mnemonic:
        inputs[cubes.BIAS] = random_matrix(random, sum_type, 1, n, wild=0.2)
    return Product(mnemonic=mnemonic, inputs=inputs, **{"output_type": sum_type} | settings)


def group_size(data_type):
    return 64 if data_type == "HiF4X2" else 32
