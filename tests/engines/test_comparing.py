"""Checking a result, comparing engines, and the undocumented choices."""

from fractions import Fraction

import gmpy2
import numpy as np
import pytest
from numpy.testing import assert_array_equal

from aslkit_tools.gemm import Epilogue, report
from aslkit_tools.gemm.sensitivity import ALTERNATIVES
from tests.engines.oracles import random, run, small

BIG = 2.0**24


def test_distances_are_steps_of_the_output_type():
    least = 2.0**-149
    c = np.array([[1, 1, least, 0, np.nan, np.nan, 3.4028234663852886e38]], np.float32)
    measured = np.array([[1, 1 - 3 * 2.0**-24, -least, -0.0, -np.nan, 1, np.inf]], np.float32)
    check = run("pto", "fp16", [[0]], np.zeros((1, 7)), c, check=measured).check
    assert check.ulps.tolist() == [[0, 3, 2, 0, 0, np.inf, 1]]
    assert check.differs.tolist() == [[False, True, True, True, False, True, True]]
    assert check.worst(3) == [(0, 5), (0, 1), (0, 2)]


def test_the_heat_map_shows_where_and_how_far():
    measured = np.zeros((2, 5))
    measured[1] = 0, 1, 16, 17, 300
    text = "\n".join(report.lines(run("amx", "s8", [[0], [0]], np.zeros((1, 5)), check=measured)))
    assert "     0 .....\n     1 .:+*#" in text
    assert "4 of 10" in text and "D[1, 4]" in text and "no undocumented choice" in text


def test_exact_arithmetic_is_rounded_once():
    a, b, c = random("bf16", 3, 40), random("bf16", 40, 4), random("fp32", 3, 4)
    # Through FP64 this element would become a tie, and round down.
    a[0], b[:, 0], c[0, 0] = 0, 1, BIG
    a[0, :2] = 1, 2.0**-60
    result = run("amx", "bf16", a, b, c, compare=True)

    exact = result.comparisons[0].values[1]
    for m, n in np.ndindex(3, 4):
        total = sum(map(Fraction, a[m] * b[:, n]), Fraction(c[m, n]))
        assert exact[m, n] == gmpy2.mpfr(gmpy2.mpq(total), 24)
    assert exact[0, 0] == BIG + 2
    assert len(result.comparisons) == 10
    assert_array_equal(result.comparisons[-1].values[0], run("xe", "bf16", a, b, c).d)


def test_exact_arithmetic_has_infinities_and_does_not_wrap():
    d = run("amx", "bf16", [[np.inf], [1]], [[0, -1]], compare=True).comparisons[0]
    assert_array_equal(d.values[1], [[np.nan, -np.inf], [0, -1]])
    assert d.mismatches == 0
    d = run("amx", "s8", [[1]], [[1]], [[2**31 - 1]], compare=True).comparisons[0]
    assert (d.values[0], d.values[1]) == (-(2**31), 2**31)


@pytest.mark.parametrize("engine", ["xe", "ppu"])
def test_exact_arithmetic_has_zero_points_and_epilogues(engine):
    epilogue = Epilogue(alpha=2, beta=3, row_bias=small(2), activation="relu")
    quantised = {"b_type": "s4", "scale_b": [2, 4, 8], "zero_b": [1, 2, 3]}
    a, q, c = small(2, 5), small(5, 3), small(2, 3)
    result = run(engine, "fp16", a, q, c, epilogue=epilogue, compare=True, **quantised)
    (comparison,) = result.comparisons
    assert comparison.mismatches == 0 and result.d.any()
    assert len([note for note in result.notes if note.startswith("left out")]) == 3


def test_a_check_points_to_the_choice_that_explains_it(tmp_path):
    a, b = random("fp16", 6, 32), random("fp16", 32, 6)
    result = run("xe", "fp16", a, b, check=run("pto", "fp16", a, b).d)
    (best,) = [choice for choice in result.choices if choice.mismatches[1] == 0]
    assert best.alternative == "Each product is added with its own rounding"
    assert best.mismatches[0] == best.changed == result.check.mismatches > 0

    patched = run("xe", "fp16", a, b, patch=[ALTERNATIVES / "xe-floating.each.asl"])
    assert_array_equal(patched.d, result.check.values[1])


def sums_of(*terms, **others):
    return {"a": [terms], "b": np.ones((len(terms), 1)), **others}


PAYLOAD = np.array([[0x7FC10000]], np.uint32).view(np.float32)
# For each alternative, a product that it changes.
WITNESSES = {
    "amx-floating.nan": ("amx", "bf16", sums_of(np.inf, -np.inf)),
    "amx-floating.tininess": (
        "amx",
        "bf16",
        {"a": [[2.0**-126, 0, -(2.0**-126)]], "b": [[1], [0], [2.0**-34]]},
    ),
    **{
        f"{engine}-{name}": (engine, type, operands)
        for engine in ("xe", "ppu")
        for name, type, operands in [
            ("floating.flush", "bf16", sums_of(2.0**-130)),
            ("floating.nan", "bf16", sums_of(1, c=PAYLOAD)),
            ("floating.truncate", "bf16", sums_of(BIG, 3)),
            ("integer.saturate", "s8", sums_of(1, c=[[2**31 - 1]])),
        ]
    },
    "xe-floating.each": ("xe", "bf16", sums_of(1, 1, c=[[BIG]])),
    "xe-floating.dot": ("xe", "bf16", sums_of(BIG, 1, c=[[1]])),
    "xe-narrow-sum.truncate": ("xe", "bf16", sums_of(256, 3, sum_type="bf16")),
    "xe-e5m2.finite": ("xe", "e5m2", sums_of(np.inf, b_type="bf16")),
    "ppu-floating.from-c": ("ppu", "bf16", sums_of(1, 1, c=[[BIG]])),
    "ppu-floating.once": ("ppu", "bf16", sums_of(BIG, 1, 1)),
    "ppu-block-scale.finite": ("ppu", "e2m1", sums_of(0.5, scale_a=np.nan)),
    "ppu-zero-point.fused": ("ppu", "u8", sums_of(87, b_type="bf16", scale_a=3, zero_a=-256)),
    "tf32.round": ("xe", "tf32", sums_of(0x3F801FFF, raw=True)),
    "split.descending": ("pto", "bf16", sums_of(BIG, 1, 1, split_k=3)),
    "scale.together": ("amx", "s8", sums_of(4, scale_a=2.0**127, scale_b=2.0**-127)),
    "epilogue.unfused": ("xe", "bf16", sums_of(3, epilogue=Epilogue(alpha=1 / 3, row_bias=-1))),
    "epilogue.saturate": ("xe", "bf16", sums_of(BIG, out_type="fp16")),
    "silu.truncate": ("xe", "bf16", sums_of(-3, epilogue=Epilogue(activation="silu"))),
    "gelu.truncate": ("xe", "bf16", sums_of(-3, epilogue=Epilogue(activation="gelu"))),
}


@pytest.mark.parametrize("path", sorted(ALTERNATIVES.iterdir()), ids=lambda path: path.stem)
def test_each_alternative_is_tried_and_can_matter(path):
    engine, type, operands = WITNESSES[path.stem]
    choices = run(engine, type, **operands, check=[[0]]).choices
    heading = path.read_text().splitlines()[0]
    assert [choice.changed for choice in choices if f"// {choice.alternative}." == heading] == [1]


def test_exact_sums_depend_on_no_choice():
    choices = run("xe", "bf16", small(2, 20), small(20, 3), compare=True).choices
    assert [(choice.tried, choice.changed) for choice in choices] == [(6, 0)] * 5
