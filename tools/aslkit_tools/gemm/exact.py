"""The product in exact arithmetic, for engines to be measured against. It is no engine's result.

It starts from the operands as they are stored, so it shows the error of the arithmetic alone.
"""

from __future__ import annotations

import math
from fractions import Fraction
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from aslkit_tools.gemm.codec import Codec
from aslkit_tools.gemm.products import Coded, Finish, Operand, Product
from aslkit_tools.gemm.records import Codes, Values

Number = Fraction | float
"""A float only where it is not finite, or comes from exp or erf."""
Numbers = NDArray[Any]


def exact_result(product: Product, codec: Codec) -> Values:
    """Rounded once to the type of D; or to whole numbers, which neither wrap nor saturate."""
    with np.errstate(all="ignore"):
        a, b = (_operand(each, product.engine, codec) for each in (product.a, product.b))
        d = _multiply(a, b) + _numbers(Coded(product.route.sums, product.start), codec)
        if product.finish:
            d = _finished(d, product, product.finish, codec)
        values = np.vectorize(_to_odd, [np.float64])(d)
    if product.output.is_integer:
        return np.asarray(np.rint(values))
    return codec.decode(codec.round(values, product.output), product.output)


def _numbers(coded: Coded, codec: Codec) -> Numbers:
    def number(value: float) -> Number:
        return Fraction(value) if math.isfinite(value) else value

    return np.asarray(np.frompyfunc(number, 1, 1)(codec.decode(coded.codes, coded.format)))


def _operand(operand: Operand, engine: str, codec: Codec) -> Numbers:
    q = _numbers(operand.elements, codec)
    groups = np.arange(q.shape[1]) // operand.group
    scale = _numbers(operand.scales, codec)[:, groups] if operand.scales else 1
    if operand.scales and operand.is_hif4:
        scale = _hif4_scales(operand.scales.codes[:, groups], operand.group, codec)
    zero = _numbers(operand.zeros, codec)[:, groups] if operand.zeros else 0
    return np.asarray(q * scale + zero if engine == "ppu" else (q - zero) * scale)


def _hif4_scales(words: Codes, block: int, codec: Codec) -> Numbers:
    """`words` has the word of each element's block."""

    @cache
    def scale(word: int, lane: int) -> Number:
        value = codec.machine.call("NumHiF4Scale", word, lane)
        is_finite = value["kind"] == "NumKind_Finite"
        return (
            Fraction(math.ldexp(value["significand"], value["exponent"])) if is_finite else math.nan
        )

    return np.asarray(np.frompyfunc(scale, 2, 1)(words, np.arange(words.shape[1]) % block))


def _multiply(a: Numbers, b: Numbers) -> Numbers:
    """A times the transpose of B. Integers over one denominator are far quicker than fractions."""
    (left, left_unit), (right, right_unit) = _as_integers(a), _as_integers(b)
    d: Numbers = (left @ right.T) * (left_unit * right_unit)
    # A line with an infinity or a NaN gives only those, and floats have their rules.
    rough_a, rough_b = a.astype(np.float64), b.astype(np.float64)
    ordinary = np.outer(np.isfinite(rough_a).all(axis=1), np.isfinite(rough_b).all(axis=1))
    for m, n in np.argwhere(~ordinary):
        d[m, n] = float((rough_a[m] * rough_b[n]).sum())
    return d


def _as_integers(numbers: Numbers) -> tuple[Numbers, Fraction]:
    finite = [each if isinstance(each, Fraction) else Fraction() for each in numbers.flat]
    common = max(each.denominator for each in finite)
    integers = [each.numerator * (common // each.denominator) for each in finite]
    return np.array(integers, object).reshape(numbers.shape), Fraction(1, common)


def _finished(sums: Numbers, product: Product, finish: Finish, codec: Codec) -> Numbers:
    z = _numbers(Coded(finish.compute, finish.alpha), codec) * sums
    if finish.bias is not None:
        z = z + _numbers(Coded(finish.compute, finish.bias), codec)
    if finish.c is not None:
        (beta,) = _numbers(Coded(finish.compute, np.array([finish.beta], np.uint64)), codec)
        z = z + beta * _numbers(Coded(product.route.totals, finish.c), codec)
    return np.asarray(np.frompyfunc(_activated, 2, 1)(z, finish.activation))


def _activated(z: Number, activation: str) -> Number:
    """SiLU and GELU are good to FP64's precision, in forms that do not cancel."""
    match activation:
        case "ReLU":
            return Fraction() if z < 0 else z
        case "SiLU":
            return float(z / (1 + np.exp(-float(z))))
        case "GELU":
            return z / 2 * math.erfc(-z / math.sqrt(2))
    return z


def _to_odd(number: Number) -> float:
    """The neighbouring float whose last bit is set, which rounds again as the number would."""
    nearest = float(number)
    if isinstance(number, float) or nearest == number or np.float64(nearest).view(np.uint64) % 2:
        return nearest
    return math.nextafter(nearest, math.inf if number > nearest else -math.inf)
