"""How an engine can multiply two types: directly, with block scales, or after widening."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

import attrs

from aslkit_tools.gemm.engines import Driver
from aslkit_tools.gemm.formats import BF16, FACTOR_TYPES, FP16, FP32, S32, SUM_TYPES
from aslkit_tools.gemm.products import Route, Way
from aslkit_tools.gemm.records import GemmError
from aslkit_tools.numerics.formats import NumberFormat


def choose_route(
    driver: Driver, a: NumberFormat, b: NumberFormat, sums: NumberFormat | None, scales: str | None
) -> Route:
    """`scales` is `own` for the engine's alone, `fp32` for those of the sums, or else `any`."""
    found = list(routes(driver, a, b, sums or (S32 if a.is_integer and b.is_integer else FP32)))
    unscaled = [route for route in found if route.way is not Way.BLOCK_SCALED]
    own = [route for route in found if route.way is not Way.DIRECT]
    of_sums = [attrs.evolve(route, scales_sums=True) for route in unscaled if _are_narrow(a, b)]
    for route in {None: found, "own": own, "fp32": of_sums, "any": own + of_sums}[scales]:
        return route
    asked = f"{a} x {b}{' with scales' if scales else ''}{f' into {sums}' if sums else ''}"
    supported = "".join(f"\n  {line}" for line in _supported(driver))
    raise GemmError(f"{driver} does not multiply {asked}. It multiplies:{supported}")


def _are_narrow(*factors: NumberFormat) -> bool:
    return all(each.width < 16 for each in factors)


def routes(driver: Driver, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> Iterator[Route]:
    if driver.takes(a, b, sums):
        yield Route(Way.DIRECT, a, b, sums)
    if driver.takes_scaled(a, b, sums):
        yield Route(Way.BLOCK_SCALED, a, b, sums)
    wide = BF16 if BF16 in (a, b) else FP16
    narrow = [each for each in (a, b) if each != wide]
    widens = bool(narrow) and all(driver.widens(each, wide) for each in narrow)
    if widens and not (a.is_integer and b.is_integer) and driver.takes(wide, wide, sums):
        yield Route(Way.WIDENED, wide, wide, sums)


@attrs.frozen
class Family:
    """Any of `a` times any of `b`, into any of `sums`."""

    way: Way
    a: tuple[NumberFormat, ...]
    b: tuple[NumberFormat, ...]
    sums: tuple[NumberFormat, ...]


def families(driver: Driver) -> list[Family]:
    """Everything that the driver's target multiplies."""
    lefts = defaultdict(list)
    for a in FACTOR_TYPES:
        rights = defaultdict(list)
        for b in FACTOR_TYPES:
            found = [route for sums in SUM_TYPES for route in routes(driver, a, b, sums)]
            for way in Way:
                if sum_types := tuple(route.sums for route in found if route.way is way):
                    rights[way, sum_types].append(b)
        for (way, sum_types), b_types in rights.items():
            lefts[way, tuple(b_types), sum_types].append(a)
    every = [Family(way, tuple(a), b, sums) for (way, b, sums), a in lefts.items()]
    return sorted(every, key=lambda family: list(Way).index(family.way))


def _supported(driver: Driver) -> Iterator[str]:
    for family in families(driver):
        a, b, sums = ("|".join(map(str, each)) for each in (family.a, family.b, family.sums))
        how = "" if family.way is Way.DIRECT else f", {family.way.value}"
        yield f"{a} x {b} into {sums}{how}"
