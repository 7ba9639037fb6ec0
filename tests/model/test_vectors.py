"""The hardware numeric vectors of pto-spec.

The groups not read here (rounding_selection, sort and subnormal_policy's requests) are about
instruction fields and operations that the bundled model does not have.
"""

import json
import math
import re

import pytest

from tests.model import cubes
from tests.model.cubes import Matrix, Product, format_of
from tests.model.oracles import FORMATS, as_float, control

FP32, FP64 = FORMATS["FP32"], FORMATS["FP64"]
MODES = {"RNE": "TiesToEven", "RTZ": "TowardZero", "RDN": "Down", "RTM": "Down", "RUP": "Up"}
MODES |= {"RNA": "TiesAway", "RTO": "ToOdd", "RHB": "TiesUp"}
FLAGS = {"NV": 1, "DZ": 2, "OF": 4, "UF": 8, "NX": 16}


@pytest.fixture(scope="module")
def vectors(pto_spec):
    path = pto_spec / "spec/evidence/pto-isa-0583-hardware-numeric-vectors.json"
    return json.loads(path.read_text())["vector_groups"]


def number(text):
    if power := re.fullmatch(r"2\^(-?\d+)", str(text)):
        return 2.0 ** int(power[1])
    return math.nan if "NaN" in str(text) else float(text)


def label(data_type):
    return f"NumFormat_{data_type.replace('HiF4', 'E1M2').removesuffix('X2')}"


def value(numerics, text):
    return numerics.call("NumDecode", FP64.code(number(text)), FP64.label)


def floats(data_type, rows):
    return Matrix(data_type, [[format_of(data_type).code(number(x)) for x in row] for row in rows])


def test_encodings(numerics, vectors):
    for case in vectors["low_precision_encoding"]:
        decoded = numerics.call("NumDecode", int(case["raw"], 16), label(case["data_type"]))
        assert repr(as_float(decoded)) == repr(number(case["expected"])), case
    for case in vectors["canonical_nan"]:
        format = label(case["data_type"])
        result = numerics.call("NumConvert", 0xFFFF, "NumFormat_FP16", format, control())
        assert result["code"] == int(case["expected"], 16), case
    for case in vectors["packed_lane_order"]:
        format = label(case["data_type"])
        lanes = [numerics.call("NumLane", int(case["raw_byte"], 16), i, format) for i in (0, 1)]
        values = [as_float(numerics.call("NumDecode", lane, format)) for lane in lanes]
        assert values == list(map(number, case["expected_logical_lanes"])), case
    for case in [case for case in vectors["subnormal_policy"] if "raw" in case]:
        decoded = numerics.call("NumDecode", int(case["raw"], 16), FP32.label)
        subnormal = numerics.call("NumIsSubnormal", decoded, FP32.label)
        assert subnormal == case["expected_class"].endswith("subnormal"), case


@pytest.mark.parametrize(
    "group", ["rounding", "rounding_before_saturation", "saturation", "invalid_float_to_integer"]
)
def test_tcvt(ours, vectors, group):
    for case in vectors[group]:
        source = floats("FP64", [[case["input"]]])
        code = ours.convert(source, case["destination"], case.get("mode", "RNE"), case.get("sat"))
        (expected,) = [str(case[key]) for key in case if key.startswith("expected")]
        assert code == [[int(expected, 0) % 2 ** cubes.width_of(case["destination"])]], case


def test_conversion_to_e8m0(numerics, vectors):
    for case in vectors["tcvt_e8m0"]["vectors"]:
        formats = label(case["source_type"]), label("E8M0")
        rules = control(MODES[case["rmode"]], saturate=case["sat"])
        result = numerics.call("NumConvert", int(case["input"], 16), *formats, rules)
        flags = sum(FLAGS[flag] for flag in case["flags"])
        assert result == {"code": int(case["expected"], 16), "flags": flags}, case


def test_e8m0_sources(ours, vectors):
    group = vectors["tcvt_e8m0"]
    accepted = group["contract"]["accepted_source_types"]
    for name in accepted + group["unsupported_source_types"]:
        legal = ours.call("TileCanConvert", f"TileDataType_{name}", "TileDataType_E8M0")
        assert legal == (name in accepted)


def combine(numerics, operation, operands):
    """As an FP32 code."""
    name, *extra = {
        "multiply": ["NumProduct"],
        "add": ["NumSum", "NumRounding_TiesToEven"],
        "minimum": ["NumMinimum"],
        "maximum": ["NumMaximum"],
    }[operation]
    result, *others = [value(numerics, operand) for operand in operands]
    for other in others:
        result = numerics.call(name, result, other, *extra)
    return numerics.call("NumEncode", result, FP32.label, control())["code"]


def test_zeros_reductions_and_comparisons(numerics, vectors):
    for case in vectors["signed_zero"]:
        assert combine(numerics, case["operation"], case["inputs"]) == int(case["expected"], 16)
    for case in [case for case in vectors["reduction"] if case["operation"] != "ARGMAX"]:
        operation = {"MIN": "minimum", "MAX": "maximum", "SUM": "add"}[case["operation"]]
        assert combine(numerics, operation, case["inputs"]) == FP32.code(number(case["expected"]))
    holds = {"EQ": "Equal", "LT": "Less", "GE": "Greater Equal", "NE": "Less Greater None"}
    for case in vectors["comparison"]:
        order = numerics.call("NumCompare", *[value(numerics, x) for x in case["inputs"]])
        assert (order.removeprefix("NumOrder_") in holds[case["mode"]]) == case["expected"], case


def test_matrix_products(ours, vectors):
    def check(mnemonic, inputs, expected):
        product = Product(mnemonic=mnemonic, inputs=inputs, output_type="FP32")
        assert ours.run(product) == {cubes.D: floats("FP32", expected).codes}

    plain, bias, accumulated, scaled, blocks = vectors["matrix"]
    factors = {cubes.A: floats("FP32", plain["left"]), cubes.B: floats("FP32", plain["right"])}
    check("TMATMUL", factors, plain["expected"])
    factors[cubes.A] = floats("FP32", plain["left"][:1])
    for mnemonic, tile, row, case in [
        ("TMATMUL_BIAS", cubes.BIAS, bias["bias"], bias),
        ("TMATMUL_ACC", cubes.C, accumulated["prior_acc"], accumulated),
    ]:
        check(mnemonic, factors | {tile: floats("FP32", [row])}, [case["expected_acc"]])

    factors = {cubes.A: floats("E4M3", [[scaled["base"]]]), cubes.B: floats("FP16", [[1]])}
    factors[cubes.A_SCALES] = Matrix("E8M0", [[int(scaled["e8m0"], 16)]])
    check("TMATMUL_MX", factors, [[scaled["expected"]]])

    k = blocks["logical_shape"]["K"]
    factors = {
        cubes.A: floats(blocks["left_type"], [[1] * k]),
        cubes.B: floats(blocks["right_type"], [[1]] * k),
        cubes.A_SCALES: Matrix("E8M0", [[int(code, 16) for code in blocks["scale_a"]]]),
        cubes.B_SCALES: Matrix("E8M0", [[int(code, 16)] for code in blocks["scale_b"]]),
    }
    check("TMATMUL_MX", factors, [[blocks["expected_acc"]]])
    with_bias = factors | {cubes.BIAS: floats("FP32", [[2]])}
    check("TMATMUL_MX_BIAS", with_bias, [[blocks["expected_acc_with_bias_2"]]])
    with_c = factors | {cubes.C: floats("FP32", [[3]])}
    check("TMATMUL_MX_ACC", with_c, [[blocks["expected_acc_with_prior_3"]]])


def test_post_processing(ours, vectors):
    for case in vectors["matrix_postprocess"]:
        if case.get("source_type") == "S32":
            zero, c = Matrix("S8", [[0]]), Matrix("S32", [[int(case["input"])]])
        else:
            code = int(case["input_raw"], 16) if "input_raw" in case else FP32.code(math.nan)
            zero, c = Matrix("FP16", [[0]]), Matrix("FP32", [[code]])
        offset = int(case.get("signed_offset", 0)) % 2**9
        word = offset << 37 | FP32.code(number(case.get("fp19_scale", 1)))
        slope = FP32.code(number(case.get("fp19_alpha", 0))) >> 13
        inputs = {cubes.A: zero, cubes.B: zero, cubes.C: c}
        inputs |= {cubes.WORDS: Matrix("U64", [[word]]), cubes.SLOPES: Matrix("U64", [[slope]])}
        product = Product(
            mnemonic="TMATMUL_ACC",
            inputs=inputs,
            output_type=case["destination"],
            conversion="Scale",
            activation="LeakyReLU" if slope else "None",
            saturate=case.get("sat", False),
        )
        assert ours.run(product) == {cubes.D: [[int(case["expected_raw"], 16)]]}, case


def test_exponential_of_a_difference(numerics, vectors):
    for case in vectors["mixed_expdif"]["discriminator_vectors"]:
        formats = label(case["source_type"]), FP32.label
        a, b = [
            numerics.call("NumConvert", int(case[key], 16), *formats, control())["code"]
            for key in "ab"
        ]
        difference = numerics.call("NumSubtract", a, b, FP32.label, control())["code"]
        assert difference == int(case["widen_first_sub"], 16)
        exponential = numerics.call("NumExp", difference, FP32.label, control())["code"]
        assert exponential == int(case["widen_first_exp"], 16)
