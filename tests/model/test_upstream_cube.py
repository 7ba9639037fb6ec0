"""The bundled CUBE unit against pto-spec's, bit for bit."""

from random import Random

import pytest

from aslkit_tools.tiles.kernels.upstream import CONVERSION_MODES
from tests.model import cubes
from tests.model.cubes import ROUNDINGS, width_of
from tests.model.oracles import FORMATS
from tests.model.products import (
    FLOATING,
    MX,
    SIGNED,
    UNSIGNED,
    matrix,
    random_matrix,
    random_product,
)

PLAIN_FORMS = [form + end for form in ("TMATMUL", "TGEMV") for end in ("", "_BIAS", "_ACC")]
MX_FORMS = [form + end for form in ("TMATMUL_MX", "TGEMV_MX") for end in ("", "_BIAS", "_ACC")]


def controls(random):
    return {"rounding": random.choice(ROUNDINGS), "saturate": random.random() < 0.3}


@pytest.mark.parametrize("mnemonic", PLAIN_FORMS)
def test_products_under_the_ieee_profile(ours, upstream, mnemonic):
    random = Random(mnemonic)
    for types in FLOATING, SIGNED, UNSIGNED:
        for left in types:
            right = random.choice(types)
            product = random_product(random, mnemonic, left, right, **controls(random))
            assert ours.run(product) == upstream.run(product), product


@pytest.mark.parametrize("mnemonic", MX_FORMS)
def test_mx_products_under_the_ieee_profile(ours, upstream, mnemonic):
    random = Random(mnemonic)
    for left in MX:
        right = random.choice(MX)
        sizes = {"depth": 80, "columns": 4}
        product = random_product(random, mnemonic, left, right, **sizes, **controls(random))
        assert ours.run(product) == upstream.run(product), product


@pytest.mark.parametrize("mnemonic", PLAIN_FORMS)
def test_integer_products_without_the_profile(ours, unpatched, mnemonic):
    random = Random(mnemonic)
    for types in SIGNED, UNSIGNED:
        for left in types:
            product = random_product(random, mnemonic, left, random.choice(types))
            assert ours.run(product) == unpatched.run(product), product


def fp19(random, powers):
    return FORMATS["FP32"].code(random.uniform(1, 2) * 2.0 ** random.randint(*powers)) >> 13


def conversion_word(random, conversion, output_type, powers):
    if conversion == "Shift":
        return random.getrandbits(4) << 32
    offset = random.getrandbits(width_of(output_type) + 1) if output_type[0] == "S" else 0
    return offset << 37 | fp19(random, powers) << 13


UNCONVERTED = [("None", sum_type, sum_type) for sum_type in ("FP32", "S32", "U32")]


CONVERTED = [(*kind, output) for kind, modes in CONVERSION_MODES.items() for output in modes]


@pytest.mark.parametrize("kind", [*CONVERTED, *UNCONVERTED], ids="-".join)
def test_post_processing(ours, upstream, kind):
    """Here upstream's arithmetic is its own, and not the library's."""
    random, (conversion, sum_type, output_type) = Random(str(kind)), kind
    input_type = {"FP32": "FP16", "S32": "S8", "U32": "U8"}[sum_type]
    for _ in range(8):
        activations = ["None"] if conversion == "Shift" else ["None", "ReLU", "LeakyReLU"]
        product = random_product(
            random,
            random.choice(["TMATMUL", "TMATMUL_BIAS", "TMATMUL_ACC"]),
            input_type,
            input_type,
            depth=2,
            columns=18,
            output_type=output_type,
            conversion=conversion,
            activation=random.choice(activations),
            row_maxima=random.random() < 0.7,
            group_columns=random.choice([0, 8, 16]),
            absolute_maxima=random.random() < 0.5,
            **controls(random),
        )
        add_parameters(random, product, sum_type)
        assert ours.run(product) == upstream.run(product), product


def add_parameters(random, product, sum_type):
    _, m, n = product.outputs[cubes.D]
    powers = random.choice([(-12, 2), (-30, 10), (-126, 126)])
    if product.conversion in ("Scale", "Shift"):
        kind = product.conversion, product.output_type
        words = matrix("U64", 1, n, lambda: conversion_word(random, *kind, powers))
        product.inputs[cubes.WORDS] = words
    if product.activation == "LeakyReLU":
        slopes = matrix("U64", 1, n, lambda: fp19(random, powers) * (random.random() < 0.9))
        product.inputs[cubes.SLOPES] = slopes
    if product.row_maxima and random.random() < 0.5:
        product.inputs[cubes.EARLIER] = random_matrix(random, sum_type, m, 1, wild=0.3)
