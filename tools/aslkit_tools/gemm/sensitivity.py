"""Which undocumented choices a result depends on, found by making each another way.

An alternative is a patch in `choices/`, named TOPIC.WAY.asl. It opens with a comment that says
what it does, and its first function is the hook that it replaces.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from aslkit import Source
from aslkit_tools.gemm.codec import Codec
from aslkit_tools.gemm.distances import compare
from aslkit_tools.gemm.formats import BF16, E5M2, TF32
from aslkit_tools.gemm.planning import Plan
from aslkit_tools.gemm.products import Product, Window
from aslkit_tools.gemm.records import Choice, Codes, Comparison
from aslkit_tools.gemm.routes import Way
from aslkit_tools.gemm.workers import Workers

ALTERNATIVES = Path(__file__).with_name("choices")

_BUDGET = 64**3
"""The multiply-adds to spend on each alternative. A larger product is sampled."""


def try_choices(
    plan: Plan, codes: Codes, guide: Comparison, workers: Workers, codec: Codec
) -> Iterator[Choice]:
    """`codes` is the result. A sample is the tiles in which `guide` has most mismatches."""
    first = plan.products[0]
    stacked = (-1, *first.start.shape)
    sample = _sample(plan, guide.differs.reshape(stacked))
    paths = sorted(path for topic in _topics(first) for path in ALTERNATIVES.glob(f"{topic}.*"))
    patches = [Source.read(path, str(path)) for path in paths]
    tiles = [plan.products[entry][window] for entry, window in sample]
    results = iter(workers.compute([(tile, patch) for patch in patches for tile in tiles]))

    def sampled(whole: np.ndarray) -> np.ndarray:
        return np.concatenate([whole.reshape(stacked)[at][window].ravel() for at, window in sample])

    for patch in patches:
        altered = np.concatenate([next(results).ravel() for _ in tiles])
        mismatches = None
        if "check" in guide.names:
            values = codec.decode(altered, first.output), sampled(guide.values[1])
            after = compare(guide.names, values, first.output, codec)
            mismatches = int(sampled(guide.differs).sum()), after.mismatches
        heading = re.match(r"// (.*?)\.\n.*?^func (\w+)", patch.text, re.MULTILINE | re.DOTALL)
        assert heading
        changed = int((altered != sampled(codes)).sum())
        yield Choice(heading[2], heading[1], altered.size, changed, mismatches)


def _sample(plan: Plan, differs: np.ndarray) -> list[tuple[int, Window]]:
    tiles = [(entry, w) for entry, product in enumerate(plan.products) for w in product.windows()]
    tiles.sort(key=lambda tile: -differs[tile[0]][tile[1]].sum())
    work = np.cumsum([plan.products[entry][window].work for entry, window in tiles])
    return tiles[: max(1, int((work <= _BUDGET).sum()))]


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
    if product.split_k > 2 and not route.sums.is_integer:
        yield "split"
    if finish:
        yield from ("epilogue", finish.activation.lower())
