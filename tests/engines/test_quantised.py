"""Scales that multiply the sums, HiF4, and the epilogue on every engine."""

import re

import ml_dtypes
import numpy as np
import pytest
from numpy.testing import assert_array_equal

from aslkit_tools.gemm import Epilogue, GemmError
from tests.engines.oracles import random, run, small

ENGINES = ["pto", "amx", "xe", "ppu"]
F32 = np.float32


def scales(*shape, seed=0):
    return np.random.default_rng([seed, *shape]).uniform(0.001, 0.1, shape).astype(F32)


@pytest.mark.parametrize("engine", ENGINES)
def test_int8_with_scales_by_row_and_column(engine):
    a, b, c = random("s8", 18, 40), random("s8", 40, 17), small(18, 17).astype(F32)
    by_row, by_column = scales(18), scales(17)
    expected = (a @ b).astype(F32) * by_row[:, None] * by_column + c
    result = run(engine, "s8", a, b, c, scale_a=by_row, scale_b=by_column, out_type="bf16")
    assert_array_equal(result.d, expected.astype(ml_dtypes.bfloat16).astype(F32))
    assert "summed in s32, scaled in fp32, converted to bf16" in result.description


@pytest.mark.parametrize(("engine", "scale_type"), [("pto", None), ("ppu", None), ("xe", "fp32")])
def test_fp8_with_scales_by_tensor_and_by_block(engine, scale_type):
    a, b = small(3, 80), small(80, 34)
    result = run(engine, "e4m3", a, b, scale_b=F32(0.3), scale_type=scale_type)
    assert_array_equal(result.d, (a @ b).astype(F32) * F32(0.3))

    by_group, by_block = scales(3, 3), scales(3, 2)
    expected = sum(
        (a[:, k : k + 32] @ b[k : k + 32]).astype(F32)
        * by_group[:, [k // 32]]
        * by_block[k // 32].repeat(32)[:34]
        for k in (0, 32, 64)
    )
    given = {"scale_a": by_group, "scale_b": by_block, "scale_type": scale_type}
    assert_array_equal(run(engine, "e4m3", a, b, **given, group_size=32).d, expected)


def test_exact_arithmetic_knows_of_scaled_sums():
    given = {"scale_a": [0.5, 4.0], "scale_b": 0.25, "compare": True}
    result = run("amx", "s8", small(2, 9), small(9, 3), small(2, 3), **given)
    assert [each.mismatches for each in result.comparisons] == [0] * 10


@pytest.mark.parametrize("b_type", ["hif4", "bf16"])
def test_hif4_has_a_word_of_scales_for_each_64(b_type):
    a, b = small(2, 100) / 4, small(100, 3) / 4
    # 1.25 x 2^1, doubled in lanes 8 to 15 and in lanes 0 to 3.
    words = np.array([[48 << 2, 0x0001_0200 | 49 << 2 | 1], [47 << 2, 48 << 2]])
    scaled = a * np.repeat([[1, 2.5], [0.5, 1]], 64, axis=1)[:, :100]
    scaled[0, [64, 65, 66, 67, *range(72, 80)]] *= 2
    result = run("pto", "hif4", a, b, b_type=b_type, scale_a=words, compare=True, split_k=2)
    assert_array_equal(result.d, scaled @ b)
    assert [each.mismatches for each in result.comparisons] == [0]
    assert "2 x 100 hif4" in result.description


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("shape", [(17,), (1, 17), (2, 1), (2,)])
def test_alpha_may_be_a_vector(engine, shape):
    a, b, alpha = small(2, 5), small(5, 17), small(*shape) / 2
    expected = (a @ b) * (alpha.reshape(2, 1) if alpha.size == 2 else alpha)
    assert_array_equal(run(engine, "bf16", a, b, epilogue=Epilogue(alpha=alpha)).d, expected)


@pytest.mark.parametrize("engine", ["pto", "amx"])
@pytest.mark.parametrize(
    ("type", "out_type", "steps"),
    [
        ("bf16", "e4m3", {"alpha": 0.5, "beta": 2, "row_bias": [1, -2], "activation": "relu"}),
        ("bf16", "bf16", {"alpha": 0.25, "activation": "silu"}),
        ("s8", "s8", {"alpha": 9, "beta": -1, "column_bias": [1, 2, 3]}),
        ("s8", "u8", {"alpha": 0.5}),
    ],
)
def test_epilogues_agree_where_fusing_cannot_matter(engine, type, out_type, steps):
    operands = type, small(2, 20), small(20, 3), small(2, 3)
    given = {"out_type": out_type, "epilogue": Epilogue(**steps)}
    assert_array_equal(run(engine, *operands, **given).bits, run("xe", *operands, **given).bits)


@pytest.mark.parametrize("depth", [20, 260])
@pytest.mark.parametrize("bias", [None, F32([0.1, -0.2, 7])])
def test_pto_adds_its_bias_last_and_then_activates_and_casts(depth, bias):
    a, b = random("bf16", 2, depth), random("bf16", depth, 3)
    a[1, 0] = np.nan
    sums = run("pto", "bf16", a, b).d + (F32(0) if bias is None else bias)
    expected = np.maximum(sums, 0).astype(ml_dtypes.bfloat16).astype(F32)
    epilogue = Epilogue(column_bias=bias, activation="relu")
    assert_array_equal(run("pto", "bf16", a, b, epilogue=epilogue, out_type="bf16").d, expected)


def test_pto_uses_the_cube_units_bias(tmp_path):
    (tmp_path / "twice.asl").write_text(
        """func TileBiasHook(sum: NumValue, bias: NumValue, sum_format: NumFormat) => NumValue
        begin return NumSum(sum, NumScale(bias, 1), NumRounding_TiesToEven); end;"""
    )
    given = {"epilogue": Epilogue(column_bias=[5]), "patch": [tmp_path / "twice.asl"]}
    assert run("pto", "s8", [[1]], [[1]], **given).d == 11


@pytest.mark.parametrize(
    ("engine", "function", "cause"),
    [
        ("pto", "func TileRequireDefined(tile: TileIndex)", "TileFault_Undefined, tile"),
        ("amx", "func AmxBeginTransfer(tile: AmxTileNumber)", "AmxFault_UD"),
        ("xe", "func XeRequireInMemory(s: XeSurface, b: XeBlock)", "EngineRefusal_Address"),
        ("ppu", "func PpuRequireForm(form: PpuMmaForm)", "EngineRefusal_Shape"),
    ],
)
def test_a_refusal_within_a_tile_is_an_error(tmp_path, engine, function, cause):
    require = re.match("Tile|Amx|Engine", cause)[0]
    (tmp_path / "refuse.asl").write_text(f"{function} begin {require}Require(FALSE, {cause}); end;")
    with pytest.raises(GemmError, match=f"refused an instruction: {cause.partition(',')[0]}"):
        run(engine, "bf16", [[1]], [[1]], patch=[tmp_path / "refuse.asl"])


@pytest.mark.parametrize("depth", [2, 34])
def test_amx_keeps_a_negative_zero_through_a_short_step(depth):
    # Each product is flushed to -0.
    a, b = np.full((1, depth), -(2.0**-100)), np.full((depth, 1), 2.0**-100)
    assert run("amx", "bf16", a, b, [[-0.0]]).bits == 0x8000_0000
