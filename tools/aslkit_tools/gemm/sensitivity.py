"""Which undocumented choices a result depends on, found by making each another way.

An alternative is a patch in `choices/`, named TOPIC.WAY.asl. It opens with a comment that says
what it does, and its first function is the hook that it replaces.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import attrs
import numpy as np

from aslkit import Source
from aslkit_tools.gemm.formats import BF16, E5M2, TF32
from aslkit_tools.gemm.products import Product, Way
from aslkit_tools.gemm.records import Choice, Codes
from aslkit_tools.gemm.workers import Workers

ALTERNATIVES = Path(__file__).with_name("choices")

_BUDGET = 64**3
"""The multiply-adds to spend on each alternative. A larger product is sampled."""


@attrs.frozen(eq=False)
class Computed:
    """A tile of D."""

    product: Product
    codes: Codes
    mismatches: int
    measured: Codes | None
    """What the result to check has there."""


def try_choices(
    tiles: Sequence[Computed], workers: Workers, count_mismatches: Callable[[Codes, Codes], int]
) -> Iterator[Choice]:
    """A large product is tried only on the tiles with the most mismatches."""
    tiles = sorted(tiles, key=lambda tile: -tile.mismatches)
    work = np.cumsum([tile.product.work for tile in tiles])
    tiles = tiles[: max(1, int((work <= _BUDGET).sum()))]
    topics = _topics(tiles[0].product)
    paths = sorted(path for topic in topics for path in ALTERNATIVES.glob(f"{topic}.*"))
    patches = [Source.read(path, str(path)) for path in paths]
    results = iter(workers.compute([(tile.product, patch) for patch in patches for tile in tiles]))

    original = np.concatenate([tile.codes.ravel() for tile in tiles])
    measured = [tile.measured.ravel() for tile in tiles if tile.measured is not None]
    for patch in patches:
        altered = np.concatenate([next(results).ravel() for _ in tiles])
        mismatches = None
        if measured:
            before = sum(tile.mismatches for tile in tiles)
            mismatches = before, count_mismatches(altered, np.concatenate(measured))
        heading = re.match(r"// (.*?)\.\n.*?^func (\w+)", patch.text, re.MULTILINE | re.DOTALL)
        assert heading
        changed = int((altered != original).sum())
        yield Choice(heading[2], heading[1], altered.size, changed, mismatches)


def _topics(product: Product) -> Iterator[str]:
    """The kinds of undocumented step that the product takes."""
    route, engine, finish = product.route, product.engine, product.finish
    yield f"{engine}-{'integer' if route.sums.is_integer else 'floating'}"
    if route.sums.stored_width == 16:
        yield f"{engine}-narrow-sum"
    if route.way is Way.BLOCK_SCALED:
        yield f"{engine}-block-scale"
    if product.a.zeros or product.b.zeros:
        yield f"{engine}-zero-point"
    if route.a == BF16 and E5M2 in (product.a.elements.format, product.b.elements.format):
        yield f"{engine}-e5m2"
    if route.a == TF32 and engine != "pto":
        yield "tf32"
    has_many_groups = route.scales_sums and product.depth > 2 * product.a.group
    if has_many_groups or (product.split_k > 2 and not route.sums.is_integer):
        yield "split"
    if route.scales_sums and engine != "pto":
        yield "scale"
    if finish and engine != "pto":
        yield from ("epilogue", finish.activation.lower())
