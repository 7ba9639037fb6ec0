"""Whole products against NumPy."""

import gmpy2
import numpy as np
import pytest
from numpy.testing import assert_array_equal

from aslkit_tools.gemm import Epilogue, Options, Problem, gemm
from tests.engines.oracles import DTYPES, random, rounded, run, small

ENGINES = ["pto", "amx", "xe", "ppu"]
EIGHT_BITS = [("s8", "s8"), ("s8", "u8"), ("u8", "s8"), ("u8", "u8")]
INTEGERS = [
    *[("pto", None, *pair) for pair in [("s8", "s8"), ("u8", "u4"), ("s16", "s4")]],
    *[("amx", None, *pair) for pair in EIGHT_BITS],
    *[("xe", None, *pair) for pair in [*EIGHT_BITS, ("s4", "u8"), ("u8", "s4"), ("u4", "s4")]],
    *[("ppu", target, *pair) for target in ("1.0", "1.5") for pair in EIGHT_BITS],
]
FLOATS = [
    *[("pto", None, type) for type in ("fp16", "bf16", "tf32", "e4m3", "e2m1")],
    *[("amx", None, type) for type in ("fp16", "bf16")],
    *[("xe", None, type) for type in ("fp16", "bf16", "tf32", "e4m3", "e5m2", "e2m1")],
    *[("ppu", "1.0", type) for type in ("fp16", "bf16", "tf32")],
    *[("ppu", "1.5", type) for type in ("fp16", "bf16", "tf32", "fp32", "e4m3", "e5m2", "e2m1")],
]


@pytest.mark.parametrize(("engine", "target", "a_type", "b_type"), INTEGERS)
def test_ragged_integer_products_equal_numpys(engine, target, a_type, b_type):
    for m, n, k in (1, 1, 1), (17, 18, 67):
        a, b = random(a_type, m, k), random(b_type, k, n)
        c = np.full((m, n), 2**31 - 1000, np.int32)
        d = run(engine, a_type, a, b, c, b_type=b_type, target=target).d
        assert d.dtype == np.int32
        assert_array_equal(d, (a @ b + c).astype(np.int32))


def test_pto_steps_beyond_one_tile():
    a, b = random("s8", 2, 531), random("s8", 531, 3)
    assert_array_equal(run("pto", "s8", a, b).d, a @ b)


@pytest.mark.parametrize(("engine", "target", "type"), FLOATS)
def test_floating_products_are_exact_where_order_cannot_matter(engine, target, type):
    a, b, c = small(9, 35), small(35, 17), small(9, 17)
    d = run(engine, type, a, b, c, target=target).d
    assert d.dtype == np.float32
    assert_array_equal(d, a @ b + c)


@pytest.mark.parametrize(("engine", "target", "type"), FLOATS)
def test_floating_products_are_within_the_bound(engine, target, type):
    """No term meets more than n = K + 1 roundings of relative error u = 2^-24.

    So whatever the order, the error is at most nu / (1 - nu) of the sum of their magnitudes.
    """
    k = 45
    a, b, c = random(type, 5, k), random(type, k, 6), random("fp32", 5, 6)
    error = np.abs(run(engine, type, a, b, c, target=target).d - (a @ b + c))
    nu = (k + 1) * 2.0**-24
    assert (error <= nu / (1 - nu) * (np.abs(a) @ np.abs(b) + np.abs(c))).all()


def chain(terms, start=0.0, together=1):
    """Rounds to FP32 after every `together` terms."""
    total = start
    for first in range(0, len(terms), together):
        with gmpy2.context(precision=24):
            total = float(
                gmpy2.fsum([gmpy2.mpfr(x, 53) for x in (total, *terms[first:][:together])])
            )
    return total


def in_order(engine, terms, c):
    if engine in ("pto", "xe"):
        return chain(terms, c, together=2 if engine == "xe" else 1)
    depth = 32 if engine == "amx" else 16
    for first in range(0, len(terms), depth):
        step = terms[first : first + depth]
        dot = chain([chain(step[0::2]), chain(step[1::2])]) if engine == "amx" else chain(step)
        c = chain([dot], c)
    return c


@pytest.mark.parametrize("engine", ENGINES)
def test_each_engine_sums_in_its_own_order(engine):
    a, b, c = random("fp16", 4, 71), random("fp16", 71, 5), random("fp32", 4, 5)
    expected = [[in_order(engine, a[m] * b[:, n], c[m, n]) for n in range(5)] for m in range(4)]
    assert_array_equal(run(engine, "fp16", a, b, c).d, expected)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_split_adds_its_parts_in_order(engine):
    a, b, c = random("fp16", 2, 96), random("fp16", 96, 3), random("fp32", 2, 3)
    d = run(engine, "fp16", a, b, c, split_k=3).d
    for m, n in np.ndindex(2, 3):
        thirds = np.split(a[m] * b[:, n], 3)
        parts = [in_order(engine, *each) for each in zip(thirds, (c[m, n], 0, 0), strict=True)]
        assert d[m, n] == chain(parts)


@pytest.mark.parametrize("engine", ENGINES)
def test_transposes_and_uneven_splits(engine):
    a, b = random("s8", 3, 135), random("s8", 135, 2)
    result = run(engine, "s8", a.T, b.T, transpose_a=True, transpose_b=True, split_k=200)
    assert_array_equal(result.d, a @ b)
    assert "too few steps" in result.notes[0]


@pytest.mark.parametrize("engine", ["xe", "ppu"])
def test_batches_broadcast_and_groups_are_independent(engine):
    a, b, c = small(3, 2, 5), small(5, 4), small(3, 2, 4)
    other = Problem(small(1, 20), small(20, 2), epilogue=Epilogue(alpha=2))
    first, second = gemm([Problem(a, b, c), other], Options(engine=engine, type="bf16"))
    assert_array_equal(first.d, a @ b + c)
    assert_array_equal(second.d, 2 * other.a @ other.b)


@pytest.mark.parametrize("engine", ["xe", "ppu"])
def test_sixteen_bit_sums_are_rounded_after_each_instruction(engine):
    a = np.zeros((1, 48))
    a[0, [0, 16, 32]] = 256, 1, 1
    assert run(engine, "bf16", a, np.ones((48, 1)), sum_type="bf16").d == 256
    assert run(engine, "bf16", a, np.ones((48, 1)), out_type="bf16").d == 258


@pytest.mark.parametrize("engine", ENGINES)
def test_unsigned_sums(engine):
    d = run(engine, "u8", [[255]], [[255]], [[2**32 - 65026]], out_type="uint32").d
    assert d.dtype == np.uint32 and d == 2**32 - 1


@pytest.mark.parametrize("engine", ["xe", "ppu"])
@pytest.mark.parametrize("bias", ["row_bias", "column_bias"])
def test_linear_epilogue(engine, bias):
    a, b, c = small(18, 3), small(3, 19), small(18, 19)
    vector = small(18, 1) if bias == "row_bias" else small(19)
    epilogue = Epilogue(alpha=0.5, beta=-2, activation="relu", **{bias: vector})
    d = run(engine, "fp16", a, b, c, epilogue=epilogue, out_type="fp16").d
    assert d.dtype == np.float16
    assert_array_equal(d, np.maximum(0.5 * a @ b - 2 * c + vector, 0))


def test_a_whole_epilogue_keeps_every_bit_of_integer_sums():
    whole = Epilogue(alpha=3, row_bias=[1])
    assert run("xe", "s8", [[1]], [[1]], [[2**24 + 1]], epilogue=whole).d == 2**24 + 5
    halved = run(
        "xe", "s8", [[5, 100]], [[1, 0], [0, 100]], epilogue=Epilogue(alpha=0.5), out_type="s8"
    )
    assert halved.d.tolist() == [[2, 127]]


@pytest.mark.parametrize("activation", ["silu", "gelu"])
def test_activations(activation):
    z = np.linspace(-4, 4, 17)[np.newaxis]
    erf = np.vectorize(lambda x: float(gmpy2.erf(x)))
    expected = z / (1 + np.exp(-z)) if activation == "silu" else z / 2 * (1 + erf(z / 2**0.5))
    d = run("ppu", "bf16", [[1]], z, epilogue=Epilogue(activation=activation)).d
    np.testing.assert_allclose(d, expected, rtol=2**-22, atol=2**-23)


@pytest.mark.parametrize("type", ["bf16", "fp16", "e4m3", "e5m2"])
def test_conversion_equals_ml_dtypes(type):
    b = random("fp32", 1, 16)
    result = run("ppu", "fp32", [[1]], b, out_type=type)
    assert_array_equal(result.d, rounded(b, type))
    assert result.bits.tobytes() == b.astype(DTYPES[type]).tobytes()


@pytest.mark.parametrize("engine", ["xe", "ppu"])
@pytest.mark.parametrize(("shape", "group"), [((), None), ((18,), None), ((3, 18), 16)])
def test_quantised_weights_on_either_side(engine, shape, group):
    a, q = small(2, 40), random("u4", 40, 18)
    scale, zero = 2.0 ** (small(*shape) // 2), small(*shape, seed=1)
    s, z = (np.repeat(each, group, axis=0)[:40] if group else each for each in (scale, zero))
    expected = a @ ((q - z) * s if engine == "xe" else q * s + z)

    d = run(engine, "fp16", a, q, b_type="u4", scale_b=scale, zero_b=zero, group_size=group).d
    assert_array_equal(d, expected)
    d = run(engine, "u4", q.T, a.T, b_type="fp16", scale_a=scale.T, zero_a=zero.T, group_size=group)
    assert_array_equal(d.d, expected.T)


def test_integer_zero_points_and_a_scale_for_each_batch_entry():
    a, q, scales = small(2, 3), random("u4", 3, 2), np.array([2, 4]).reshape(2, 1, 1)
    d = run("xe", "bf16", a, q, b_type="u4", scale_b=scales, zero_b=8, zero_type="u4").d
    assert_array_equal(d, a @ ((q - 8) * scales))


@pytest.mark.parametrize(("engine", "type"), [("ppu", "e2m1"), ("pto", "e2m1"), ("pto", "e4m3")])
@pytest.mark.parametrize("split_k", [1, 2])
def test_block_scales(engine, type, split_k):
    a, b = small(10, 70), small(70, 17)
    scale_a, scale_b = 2.0 ** (small(10, 3) // 2), 2.0 ** (small(3, 17) // 2)
    d = run(engine, type, a, b, scale_a=scale_a, scale_b=scale_b, split_k=split_k).d
    assert_array_equal(d, (a * scale_a.repeat(32, 1)[:, :70]) @ (b * scale_b.repeat(32, 0)[:70]))


@pytest.mark.parametrize("narrow", ["e2m1", "e4m3", "e5m2"])
@pytest.mark.parametrize("wide", ["fp16", "bf16"])
def test_every_reorder_equals_ml_dtypes(machine, narrow, wide):
    codes = np.arange(16 if narrow == "e2m1" else 256, dtype=np.uint8)
    labels = f"NumFormat_{narrow.upper()}", f"NumFormat_{wide.upper()}"
    found = np.array([machine.call("XeConvert", int(code), *labels) for code in codes], np.uint16)
    with np.errstate(invalid="ignore"):
        assert_array_equal(
            found.view(DTYPES[wide]).astype("f4"), codes.view(DTYPES[narrow]).astype("f4")
        )
