"""Every operation of the numerics library against MPFR, in codes and flags, in every mode."""

import itertools
import math
from random import Random

import pytest

from tests.model.oracles import BINARY, FORMATS, MODES, control, limits, mpfr_result

ON_CODES = {
    "add": ("NumAdd", 2),
    "sub": ("NumSubtract", 2),
    "mul": ("NumMultiply", 2),
    "div": ("NumDivide", 2),
    "fma": ("NumFusedMultiplyAdd", 3),
    "exp": ("NumExp", 1),
    "erf": ("NumErf", 1),
}
ON_VALUES = {"sqrt": "NumSquareRoot", "log": "NumLogarithm"}


def boundary_codes(format):
    _, least_normal, largest = limits(format)
    step, sign = 1 << format.dropped, 1 << (format.bits - 1)
    normal, one, top = map(format.code, (least_normal, 1.0, largest))
    codes = [0, step, normal - step, normal, one - step, one, one + step, top, top + step]
    return [code ^ flip for code in codes if code < sign for flip in (0, sign)]


def operand_lists(format, arity, random):
    """Boundary codes, then any codes, then codes near 1, whose bits interact."""
    boundaries = list(itertools.product(boundary_codes(format), repeat=arity))
    yield from random.sample(boundaries, min(len(boundaries), 60))
    for _ in range(15):
        yield [format.random_code(random) for _ in range(arity)]
    largest = limits(format)[2]
    for _ in range(25):
        values = [random.uniform(-1, 1) * min(largest, 9) for _ in range(arity)]
        if format.bits <= 4:
            yield [format.random_code(random) for _ in values]
        else:
            yield [format.code(value) >> format.dropped << format.dropped for value in values]


def cases(format, arity, seed):
    random = Random(seed)
    for mode in MODES:
        for codes in operand_lists(format, arity, random):
            values = [format.value(code) for code in codes]
            if not any(map(math.isnan, values)):
                yield codes, values, mode, random.random() < 0.2


def is_within_mpfr_range(operation, values):
    # Beyond this MPFR's own exponents overflow, and it no longer gives the two neighbours.
    return operation != "exp" or not 1e6 < abs(values[0]) < math.inf


@pytest.mark.parametrize("name", BINARY)
@pytest.mark.parametrize("operation", ON_CODES)
def test_operations_on_codes(numerics, operation, name):
    format, (function, arity) = FORMATS[name], ON_CODES[operation]
    for codes, values, mode, saturate in cases(format, arity, operation + name):
        if not is_within_mpfr_range(operation, values):
            values = [math.copysign(1e6, values[0])]
        result = numerics.call(function, *codes, format.label, control(mode, saturate=saturate))
        expected = mpfr_result(operation, values, format, mode, saturate)
        assert (result["code"], result["flags"]) == expected, (values, mode, saturate)


@pytest.mark.parametrize("name", ["FP64", "FP32", "FP16", "BF16"])
@pytest.mark.parametrize("operation", ON_VALUES)
def test_functions_of_values(numerics, operation, name):
    format = FORMATS[name]
    for (code,), values, mode, _ in cases(format, 1, operation + name):
        exact = numerics.call(ON_VALUES[operation], numerics.call("NumDecode", code, format.label))
        result = numerics.call("NumEncode", exact, format.label, control(mode))
        expected = mpfr_result(operation, values, format, mode)
        assert (result["code"], result["flags"]) == expected, (values, mode)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["FP16", "BF16"])
@pytest.mark.parametrize("operation", ["exp", "erf"])
def test_every_16_bit_argument(numerics, operation, name):
    format = FORMATS[name]
    for code in range(2**16):
        values, mode = [format.value(code)], MODES[code % len(MODES)]
        if not math.isnan(values[0]) and is_within_mpfr_range(operation, values):
            result = numerics.call(ON_CODES[operation][0], code, format.label, control(mode))
            expected = mpfr_result(operation, values, format, mode)
            assert (result["code"], result["flags"]) == expected, (values, mode)
