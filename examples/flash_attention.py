"""Causal attention, softmax(Q x K' / sqrt(head)) x V, a block of keys at a time.

python examples/flash_attention.py [PTO_SPEC] runs it on the bundled model, or on pto-spec.

Q, K and V are FP16, and so are the weights that multiply V. Everything else is FP32.
"""

import math
import sys
from itertools import count

import numpy as np

from aslkit_tools.tiles import kernels as pto
from aslkit_tools.tiles.kernels import Core, GlobalTensor, Tile

BLOCK = 32


def attention(out: GlobalTensor, q: GlobalTensor, k: GlobalTensor, v: GlobalTensor) -> None:
    for top in range(0, q.shape[0], BLOCK):
        bottom = top + BLOCK
        Band(q[top:bottom]).attend(out[top:bottom], k[:bottom], v[:bottom])


class Band:
    """One block of queries, and the running softmax of each."""

    def __init__(self, q: GlobalTensor) -> None:
        self.registers = count()
        self.rows, self.head = q.shape
        self.q = self.tile("FP16", self.rows, self.head, "CUBE_M32")
        self.greatest, self.total = (self.tile("FP32", self.rows, 1) for _ in range(2))
        self.weighted = self.tile("FP32", self.rows, self.head)
        pto.TLOAD(self.q, q)
        pto.TEXPANDS(self.greatest, -math.inf)
        pto.TEXPANDS(self.total, 0)
        pto.TEXPANDS(self.weighted, 0)

    def attend(self, out: GlobalTensor, k: GlobalTensor, v: GlobalTensor) -> None:
        """The last block of keys is that of the queries themselves."""
        first_spare = next(self.registers)
        for top in range(0, k.shape[0], BLOCK):
            self.registers = count(first_spare)
            scores = self.scores(k[top : top + BLOCK])
            if top + BLOCK >= k.shape[0]:
                self.hide_the_future(scores)
            self.take_in(scores, v[top : top + BLOCK])
        pto.TROWEXPANDDIV(self.weighted, self.weighted, self.total)
        pto.TSTORE(out, self.weighted)

    def scores(self, k: GlobalTensor) -> Tile:
        keys = self.tile("FP16", self.head, k.shape[0], "CUBE_N8")
        pto.TLOAD(keys, GlobalTensor(k.array.T))
        scores = self.product(self.q, keys)
        pto.TMULS(scores, scores, 1 / math.sqrt(self.head))
        return scores

    def hide_the_future(self, scores: Tile) -> None:
        triangle, seen = self.tile("FP32", *scores.shape), self.tile("Predicate", *scores.shape)
        pto.TTRI(triangle)
        pto.TCMPS(seen, triangle, 0, "NE")
        pto.TSELS(scores, seen, scores, -math.inf)

    def take_in(self, scores: Tile, v: GlobalTensor) -> None:
        # What has been summed so far shrinks as much as the greatest score grows.
        latest, shrink = (self.tile("FP32", self.rows, 1) for _ in range(2))
        pto.TROWMAX(latest, scores)
        pto.TMAX(latest, latest, self.greatest)
        pto.TSUB(shrink, self.greatest, latest)
        pto.TEXP(shrink, shrink)
        pto.TMOV(self.greatest, latest)
        pto.TMUL(self.total, self.total, shrink)
        pto.TROWEXPANDMUL(self.weighted, self.weighted, shrink)

        pto.TROWEXPANDSUB(scores, scores, self.greatest)
        pto.TEXP(scores, scores)
        pto.TROWSUM(latest, scores)
        pto.TADD(self.total, self.total, latest)

        weights, values = self.tile("FP16", *scores.shape), self.tile("FP16", *v.shape, "CUBE_N8")
        pto.TCVT(weights, scores)
        pto.TLOAD(values, v)
        share = self.product(self.moved(weights, "CUBE_M32"), values)
        pto.TADD(self.weighted, self.weighted, share)

    def product(self, left: Tile, right: Tile) -> Tile:
        sums = self.tile("FP32", self.rows, right.shape[1], "CUBE_M32")
        pto.TMATMUL(sums, left, right)
        return self.moved(sums, "RowMajor")

    def moved(self, source: Tile, layout: str) -> Tile:
        """In pto-spec the only way into or out of a cube layout is through memory."""
        scratch = GlobalTensor(np.empty(source.shape, np.uint32), source.data_type, raw=True)
        destination = self.tile(source.data_type, *source.shape, layout)
        pto.TSTORE(scratch, source)
        pto.TLOAD(destination, scratch)
        return destination

    def tile(self, data_type: str, rows: int, columns: int, layout: str = "RowMajor") -> Tile:
        tile = Tile(data_type, rows, columns, layout)
        pto.TASSIGN(tile, next(self.registers))
        return tile


def run(core: Core, tokens: int, head: int) -> tuple[np.ndarray, float]:
    """The output for seeded inputs, and its greatest distance from a float64 reference."""
    q, k, v = np.random.default_rng(5).normal(size=(3, tokens, head)).astype(np.float16)
    out = np.empty((tokens, head), np.float32)
    with core:
        attention(*map(GlobalTensor, (out, q, k, v)))

    weights = np.tril(np.exp(q.astype(np.float64) @ k.T / math.sqrt(head)))
    exact = weights @ v / weights.sum(axis=1, keepdims=True)
    # Rounding a weight to FP16 moves it by at most 2^-11 of itself, which outweighs all else.
    np.testing.assert_allclose(out, exact, rtol=0, atol=2**-11 * float(abs(v).max()))
    return out, float(abs(out - exact).max())


def main(spec: str | None = None) -> None:
    _, distance = run(Core(spec=spec), tokens=40, head=24)
    print(f"The greatest difference from NumPy's float64 attention is {distance:.1e}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
