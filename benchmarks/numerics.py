"""Multiply-adds a second through the bundled ASL, on one core. Fails if FP16 misses its goal."""

from __future__ import annotations

import sys
import time
from pathlib import Path

import numpy as np

from aslkit import Machine, Program, Source

GOAL = 50_000
M, N, K = 32, 32, 64
RUNS = 3
A, B, D = 1, 2, 3
ASL = Path(__file__).parents[1] / "asl"


def main() -> int:
    paths = sorted(path for area in ("numerics", "tile") for path in (ASL / area).rglob("*.asl"))
    machine = Machine(Program.load(map(Source.read, paths)))
    random = np.random.default_rng(0)
    halves = [random.normal(size=shape).astype(np.float16) for shape in ((M, K), (K, N))]
    signed = [random.integers(-128, 128, shape, np.int8) for shape in ((M, K), (K, N))]

    rate = measure(machine, "FP16", "FP32", *halves)
    print(f"TMATMUL {M} x {N} x {K}, FP16: {rate:9,.0f} multiply-adds a second (goal {GOAL:,})")
    print(f"TMATMUL {M} x {N} x {K}, S8:   {measure(machine, 'S8', 'S32', *signed):9,.0f}")
    return 0 if rate >= GOAL else 1


def measure(
    machine: Machine, input_type: str, sum_type: str, a: np.ndarray, b: np.ndarray
) -> float:
    """The best rate by CPU time of a whole TMATMUL: its checks, decoding, sums and result."""
    write(machine, A, input_type, "CUBE_M32", a)
    write(machine, B, input_type, "CUBE_N8", b)
    machine.call("TileAllocate", D, f"TileDataType_{sum_type}", "TileLayout_CUBE_M32", M, N)
    seconds = []
    for _ in range(RUNS):
        started = time.process_time()
        machine.call("TMATMUL", D, A, B)
        seconds.append(time.process_time() - started)

    # A product of two FP16 values is exact in FP32, so NumPy's two steps make one rounding.
    expected = np.zeros((M, N), np.float32 if sum_type == "FP32" else np.int32)
    for k in range(K):
        expected += np.outer(a[:, k].astype(expected.dtype), b[k].astype(expected.dtype))
    result = [[machine.call("TileReadBits", D, m, n) for n in range(N)] for m in range(M)]
    if result != expected.view(np.uint32).tolist():
        sys.exit(f"the {input_type} product differs from NumPy's, so its time means nothing")
    return M * N * K / min(seconds)


def write(machine: Machine, tile: int, data_type: str, layout: str, values: np.ndarray) -> None:
    labels = f"TileDataType_{data_type}", f"TileLayout_{layout}"
    machine.call("TileAllocate", tile, *labels, *values.shape)
    for (row, column), code in np.ndenumerate(values.view(f"u{values.itemsize}")):
        machine.call("TileWriteBits", tile, row, column, int(code))


if __name__ == "__main__":
    sys.exit(main())
