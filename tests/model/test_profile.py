"""pto-spec's element-wise operations under the IEEE profile, against MPFR and NumPy."""

import itertools
import math
from random import Random

import numpy as np
import pytest

from tests.model.cubes import Matrix
from tests.model.oracles import FORMATS, INVALID, mpfr_result
from tests.model.products import random_matrix

TYPES = ["FP32", "FP16", "BF16"]
X, Y, Z, D = 1, 2, 3, 4
SPECIALS = [0.0, -0.0, 1.5, -3.0, math.inf, -math.inf, math.nan]


def check(upstream, name, operation, tiles, *call):
    """`call` reads the tiles and writes D."""
    format, random = FORMATS[name], Random(operation + name)
    operands = [random_matrix(random, name, 1, 24, wild=0.2) for _ in tiles]
    for tile, operand in zip(tiles, operands, strict=True):
        upstream.write(tile, operand)
    upstream.allocate(D, name, 1, 24)
    upstream.call(*call)

    columns = zip(*[map(format.value, operand.codes[0]) for operand in operands], strict=True)
    expected = [mpfr_result(operation, column, format, "TiesToEven")[0] for column in columns]
    assert upstream.read(D, name, 1, 24) == [expected]


@pytest.fixture(autouse=True)
def reset(upstream):
    upstream.call("ResetProfileState")


@pytest.mark.parametrize("name", TYPES)
@pytest.mark.parametrize("operation", ["add", "sub", "mul", "div"])
def test_binary_operations(upstream, operation, name):
    label = f"TileBinary_{operation.upper()}"
    check(upstream, name, operation, (X, Y), "ExecuteTileBinary", label, D, X, Y)


@pytest.mark.parametrize("name", TYPES)
@pytest.mark.parametrize(
    ("operation", "label"),
    [("exp", "EXP"), ("log", "LOG"), ("sqrt", "SQRT"), ("rec_sqrt", "RSQRT")],
)
def test_unary_operations(upstream, operation, label, name):
    check(upstream, name, operation, (X,), "ExecuteTileUnary", f"TileUnary_{label}", D, X)


@pytest.mark.parametrize("name", TYPES)
def test_fused_multiply_add(upstream, name):
    check(upstream, name, "fma", (X, Y, Z), "TFMA", D, X, Y, Z)


def test_the_unpatched_model_does_not_add_floats(unpatched, upstream):
    arguments = "TileBinary_ADD", "TileDataType_FP32", 0x3F800000, 0x3F800000
    assert unpatched.call("TileProfileBinaryWithFlags", *arguments) == (0x7F000000, 0)
    assert upstream.call("TileProfileBinaryWithFlags", *arguments) == (0x40000000, 0)


def test_hooks_that_need_no_oracle(upstream):
    code, fp16 = FORMATS["FP16"].code, "TileDataType_FP16"
    assert upstream.call("TileProfileUnary", "TileUnary_RECIP", fp16, code(-4)) == (code(-0.25), 0)
    assert upstream.call("TileProfileUnary", "TileUnary_NEG", fp16, code(2)) == (code(-2), 0)
    assert upstream.call("TileProfileValueIsNaN", 0xFE01, fp16)
    assert not upstream.call("TileProfileValueIsNaN", 0xFC00, fp16)
    for name, result in {"MADD": 7, "MSUB": 5, "NMADD": -7, "NMSUB": -5}.items():
        arguments = f"FloatingFused_{name}", "NumericRound_RNE", 4, code(1), code(2), code(3)
        assert upstream.call("ScalarFPFusedProfile", *arguments) == (code(result), 0)
    for lesser, greater in [(-2.0, -1.0), (-0.0, 0.0), (1.0, math.inf)]:
        assert upstream.call("TileProfileOrderLeft", code(lesser), code(greater), False, fp16)
        assert not upstream.call("TileProfileOrderLeft", code(lesser), code(greater), True, fp16)
    assert not upstream.call("TileProfileOrderLeft", code(math.nan), code(1), True, fp16)


def test_exponential_of_a_difference(upstream):
    fp32 = FORMATS["FP32"]
    difference = float(np.float32(3.5) - np.float32(2**-30))
    arguments = "TileDataType_BF16", fp32.code(3.5), fp32.code(2**-30)
    expected = mpfr_result("exp", [difference], fp32, "TiesToEven")
    assert upstream.call("TileProfileMixedExpdifFP32", *arguments) == expected


def test_modulo_equals_numpy(upstream):
    format = FORMATS["FP32"]
    for left, right in itertools.product([*SPECIALS, 7.25, -1e20, 1e-20], repeat=2):
        with np.errstate(invalid="ignore"):
            remainder = float(np.remainder(np.float32(left), np.float32(right)))
        operands = "TileBinary_REM", "TileDataType_FP32", format.code(left), format.code(right)
        code, flags = upstream.call("TileProfileBinaryWithFlags", *operands)
        assert repr(format.value(code)) == repr(remainder), (left, right)
        invalid = math.isnan(remainder) and not math.isnan(left) and not math.isnan(right)
        assert bool(flags & INVALID) == invalid


UPSTREAM_MODES = {"RNE": "RNE", "RTZ": "RTZ", "RDN": "RTM", "RUP": "RTP", "RNA": "RNA"}
UPSTREAM_MODES |= {"RTO": "RTO", "RHB": "RHB"}


def upstream_control(rounding, saturate):
    return {"rounding_mode": f"NumericRound_{UPSTREAM_MODES[rounding]}", "saturating": saturate}


@pytest.mark.parametrize("data_type", ["FP16", "TF32", "E4M3", "HiF8", "E8M0", "S8", "U16"])
def test_tcvt_equals_the_bundled_one(ours, upstream, data_type):
    random = Random(data_type)
    for rounding, saturate in itertools.product(UPSTREAM_MODES, (False, True)):
        codes = random_matrix(random, "FP32", 1, 12, wild=0.3).codes[0]
        source = Matrix("FP32", [codes + [FORMATS["FP32"].code(x) for x in SPECIALS]])
        upstream.write(X, source)
        upstream.allocate(D, data_type, *source.shape)
        upstream.call("TCVT", D, X, upstream_control(rounding, saturate))
        expected = ours.convert(source, data_type, rounding, saturate)
        assert upstream.read(D, data_type, *source.shape) == expected


def test_conversion_to_e8m0_is_unchanged(unpatched, upstream):
    random = Random(0)
    for rounding, saturate, _ in itertools.product(UPSTREAM_MODES, (False, True), range(30)):
        types = "TileDataType_BF16", "TileDataType_E8M0"
        arguments = random.getrandbits(16), *types, upstream_control(rounding, saturate)
        expected = unpatched.call("TileProfileConvert", *arguments)
        assert upstream.call("TileProfileConvert", *arguments) == expected, arguments
