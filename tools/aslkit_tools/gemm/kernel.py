"""The kernel for one tile of D: steps along K, the sum of any split, and the epilogue."""

from __future__ import annotations

import numpy as np

from aslkit_tools.gemm.engines import Driver, Factor
from aslkit_tools.gemm.formats import pack, padded, unpack
from aslkit_tools.gemm.planning import BLOCK, UNIT_SCALE
from aslkit_tools.gemm.products import Finish, Operand, Product
from aslkit_tools.gemm.records import Codes
from aslkit_tools.gemm.routes import Way
from aslkit_tools.numerics.formats import NumberFormat


def compute(driver: Driver, tile: Product) -> Codes:
    route = tile.route
    step = driver.depth(route.a, route.b)
    parts: list[Codes] = []
    for share in shares(driver, tile):
        sums = np.zeros_like(tile.start) if parts else tile.start
        for first in share[::step]:
            span = slice(first, min(first + step, share.stop))
            depth = step if driver.has_fixed_depth else span.stop - first
            a = _factor(driver, tile.a, route.a, span, depth)
            b = _factor(driver, tile.b, route.b, span, depth)
            sums = driver.multiply(a, b, sums, route.sums)
        parts.append(sums)
    sums = parts[0] if len(parts) == 1 else _add_up(driver, np.stack(parts, axis=-1), route.sums)
    return _finished(driver, tile, tile.finish, sums) if tile.finish else sums


def shares(driver: Driver, product: Product) -> list[range]:
    """The parts of K, as equal as whole steps allow and the longer first."""
    route = product.route
    if driver.has_fixed_depth:
        grain = driver.depth(route.a, route.b)
    else:
        grain = BLOCK if route.way is Way.BLOCK_SCALED else 1
    starts = np.arange(0, product.depth, grain)
    parts = np.array_split(starts, min(product.split_k, len(starts)))
    return [range(part[0], min(part[-1] + grain, product.depth)) for part in parts]


def _factor(
    driver: Driver, operand: Operand, format: NumberFormat, span: slice, depth: int
) -> Factor:
    codes, scales = operand.elements.codes[:, span], None
    if operand.elements.format != format:
        codes = _widened(driver, operand, format, span)
    elif operand.scales:
        blocks = operand.scales.codes[:, span.start // BLOCK : -(-span.stop // BLOCK)]
        scales = padded(blocks, len(codes), -(-depth // BLOCK), UNIT_SCALE)
    return Factor(format, padded(codes, len(codes), depth), scales)


def _widened(driver: Driver, operand: Operand, wide: NumberFormat, span: slice) -> Codes:
    """A step lies within one group, so it has one scale for each line."""
    assert driver.dequantizer
    narrow, codes = operand.elements.format, operand.elements.codes[:, span]
    scales, zeros = (
        pack(table.codes[:, span.start // operand.group], table.format.stored_width) if table else 0
        for table in (operand.scales, operand.zeros)
    )
    scaling = "ScaleAndZero" if operand.zeros else "Scale" if operand.scales else "None"
    scheme = {
        "narrow": narrow.label,
        "wide": wide.label,
        "zero_format": (operand.zeros.format if operand.zeros else wide).label,
        "scaling": f"EngineScaling_{scaling}",
        "granularity": "EngineGranularity_Channel",
        "group": 0,
    }
    lines, depth = codes.shape
    images = {"codes": pack(codes, narrow.stored_width), "scales": scales, "zeros": zeros}
    image = driver.issue(driver.dequantizer, scheme, {"lines": lines, "depth": depth, **images})
    return unpack(image, wide.stored_width, lines, depth)


def _add_up(driver: Driver, parts: Codes, format: NumberFormat) -> Codes:
    rows, columns, count = parts.shape
    sums = np.empty((rows, columns), np.uint64)
    for place in np.ndindex(rows, columns):
        image = pack(parts[place], format.stored_width)
        sums[place] = driver.call("EngineSplitSumHook", image, count, format.label)
    return sums


def _finished(driver: Driver, tile: Product, finish: Finish, sums: Codes) -> Codes:
    epilogue = {
        "sum_format": tile.route.sums.label,
        "compute_format": finish.compute.label,
        "output_format": tile.output.label,
        "alpha": finish.alpha,
        "beta": finish.beta,
        "bias": f"EngineBias_{finish.bias_kind}",
        "activation": f"EngineActivation_{finish.activation}",
    }
    width = tile.route.sums.stored_width
    c = 0 if finish.c is None else pack(finish.c, width)
    bias = 0 if finish.bias is None else pack(finish.bias, finish.compute.stored_width)
    image = driver.call("EngineFinish", epilogue, *sums.shape, pack(sums, width), c, bias)
    return unpack(image, tile.output.stored_width, *sums.shape)
