import numpy as np
import pytest

from aslkit_tools import TileError
from aslkit_tools.numerics.formats import FORMATS

FLOATING = [name for name in FORMATS if name[0] not in "SU"]


def some_codes(format):
    if format.width <= 8:
        return np.arange(2**format.width, dtype=np.uint64)
    return np.random.default_rng(1).integers(0, 2**format.width, 200, np.uint64)


@pytest.mark.parametrize("name", FORMATS)
def test_decoding_agrees_with_the_asl(ours, name):
    codes = some_codes(FORMATS[name])
    for code, value in zip(codes.tolist(), FORMATS[name].decode(codes).tolist(), strict=True):
        exact = ours.machine.call("NumDecode", code, f"NumFormat_{name}")
        assert np.isnan(value) == (exact["kind"] == "NumKind_NaN")
        if exact["kind"] == "NumKind_Finite":
            numerator, denominator = abs(value).as_integer_ratio()
            up, down = max(exact["exponent"], 0), max(-exact["exponent"], 0)
            assert numerator << down == (exact["significand"] << up) * denominator
        if not np.isnan(value):
            assert np.signbit(float(value)) == exact["negative"]
            assert np.isinf(float(value)) == (exact["kind"] != "NumKind_Finite")


@pytest.mark.parametrize("name", FLOATING)
def test_every_value_encodes_to_itself(name):
    format = FORMATS[name]
    with np.errstate(invalid="ignore"):
        values = format.decode(some_codes(format)).astype(np.longdouble)
    again = format.decode(format.encode(values))
    np.testing.assert_array_equal(again, values)
    assert (np.signbit(again) == np.signbit(values))[~np.isnan(values)].all()


@pytest.mark.parametrize("name", ["FP32", "FP16"])
def test_rounding_agrees_with_numpy(name):
    format, random = FORMATS[name], np.random.default_rng(2)
    values = random.uniform(-1.9, 1.9, 5000) * 2.0 ** random.integers(-160, 15, 5000)
    near = values.astype(format.dtype)
    ties = (near.astype(float) + np.nextafter(near, format.dtype(np.inf))) / 2
    for given in (values, ties):
        assert format.decode(format.encode(given)).tobytes() == given.astype(format.dtype).tobytes()


@pytest.mark.parametrize(
    ("name", "given", "kept"),
    [
        ("BF16", 1 + 2**-8 + 2**-40, 1 + 2**-7),  # By way of float32, this would round to 1.
        ("TF32", 1 + 2**-11, 1),
        ("TF32", 1 + 3 * 2**-11, 1 + 2**-9),
        ("HF32", 1 + 2**-11, 1 + 2**-11),
        ("E4M3", 460, 448),
        ("E2M1", 2.5, 2),
        ("S64", 2**63 - 1, 2**63 - 1),
        ("U64", 2**64 - 1, 2**64 - 1),
        ("S4", -8.0, -8),
    ],
)
def test_values_that_fit(name, given, kept):
    assert FORMATS[name].decode(FORMATS[name].encode(np.array([given]))).tolist() == [kept]


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("FP16", 65520),
        ("FP32", 1e39),
        ("E4M3", np.inf),
        ("E2M1", 7),
        ("E2M1", np.nan),
        ("E8M0", 0),
        ("E8M0", -1),
        ("S4", 8),
        ("S64", 2.0**63),
        ("U8", np.nan),
    ],
)
def test_values_that_do_not(name, given):
    with pytest.raises(TileError, match=f"{name} cannot hold"):
        FORMATS[name].encode(np.array([given]))


def test_an_array_of_the_format_keeps_its_bits():
    signalling = np.array([0x7C01], np.uint16).view(np.float16)
    assert FORMATS["FP16"].encode(signalling).tolist() == [0x7C01]
