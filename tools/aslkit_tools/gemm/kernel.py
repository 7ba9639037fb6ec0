"""The kernel for one tile of D: the parts of K, the sum of their sums, and the epilogue."""

from __future__ import annotations

import attrs
import numpy as np

from aslkit_tools.gemm.engines import Driver
from aslkit_tools.gemm.formats import pack, unpack
from aslkit_tools.gemm.products import Coded, Operand, Product, Way
from aslkit_tools.gemm.records import Codes
from aslkit_tools.numerics.formats import NumberFormat


def compute(driver: Driver, tile: Product) -> Codes:
    if driver.fuses(tile):
        return driver.multiply_and_finish(tile)
    route = tile.route
    if route.scales_sums:
        groups = []
        for first in range(0, tile.depth, tile.a.group):
            a, b = (each.along(first, first + each.group) for each in (tile.a, tile.b))
            plain = [attrs.evolve(each, scales=None) for each in (a, b)]
            sums = _sums(driver, attrs.evolve(tile, a=plain[0], b=plain[1]))
            groups.append(driver.scale(Coded(route.sums, sums), _scales(a), _scales(b)))
        totals = _add_up(driver, groups, route.totals)
    else:
        totals = _sums(driver, tile)
    if tile.finish is None:
        return totals
    return driver.finish(Coded(route.totals, totals), tile.finish, tile.output)


def shares(driver: Driver, product: Product) -> list[range]:
    """The parts of K, as equal as whole steps allow and the longer first."""
    route = product.route
    if driver.has_fixed_depth:
        grain = driver.depth(route.a, route.b)
    else:
        grain = max(product.a.group, product.b.group) if route.way is Way.BLOCK_SCALED else 1
    starts = np.arange(0, product.depth, grain)
    parts = np.array_split(starts, min(product.split_k, len(starts)))
    return [range(part[0], min(part[-1] + grain, product.depth)) for part in parts]


def _sums(driver: Driver, tile: Product) -> Codes:
    route = tile.route
    a, b = _widened(driver, tile.a, route.a), _widened(driver, tile.b, route.b)
    parts: list[Codes] = []
    for share in shares(driver, tile):
        start = Coded(route.sums, np.zeros_like(tile.start) if parts else tile.start)
        left, right = (each.along(share.start, share.stop) for each in (a, b))
        parts.append(driver.multiply(left, right, start))
    return _add_up(driver, parts, route.sums)


def _scales(group: Operand) -> Codes:
    """The FP32 scale of each line, which is 1 for a factor without any."""
    if group.scales is None:
        return np.ones(len(group.elements.codes), np.float32).view(np.uint32)
    return group.scales.codes[:, 0]


def _widened(driver: Driver, operand: Operand, wide: NumberFormat) -> Operand:
    if operand.elements.format == wide:
        return operand
    step = driver.depth(wide, wide)
    steps = (operand.along(first, first + step) for first in range(0, operand.depth, step))
    codes = np.hstack([_dequantized(driver, each, wide) for each in steps])
    return Operand(Coded(wide, codes), operand.depth)


def _dequantized(driver: Driver, step: Operand, wide: NumberFormat) -> Codes:
    """A step lies within one group, so it has one scale for each line."""
    assert driver.dequantizer
    scaling = "ScaleAndZero" if step.zeros else "Scale" if step.scales else "None"
    scheme = {
        "narrow": step.elements.format.label,
        "wide": wide.label,
        "zero_format": (step.zeros.format if step.zeros else wide).label,
        "scaling": f"EngineScaling_{scaling}",
        "granularity": "EngineGranularity_Channel",
        "group": 0,
    }
    lines, depth = step.elements.codes.shape
    arrays = {"codes": step.elements, "scales": step.scales, "zeros": step.zeros}
    images = {
        name: pack(each.codes, each.format.stored_width) if each else 0
        for name, each in arrays.items()
    }
    image = driver.issue(driver.dequantizer, scheme, {"lines": lines, "depth": depth, **images})
    return unpack(image, wide.width, lines, depth)


def _add_up(driver: Driver, parts: list[Codes], format: NumberFormat) -> Codes:
    if len(parts) == 1:
        return parts[0]
    by_element = pack(np.stack(parts, axis=-1), format.width)
    image = driver.call("GemmAddUp", by_element, len(parts), parts[0].size, format.label)
    return unpack(image, format.width, *parts[0].shape)
