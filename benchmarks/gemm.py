"""Times `aslkit gemm` on random BF16 products, and flash attention, with the code cached.

python benchmarks/gemm.py [--size 512] [--engine amx] [--baseline OLDER_ASLKIT] [--only products]

The baseline multiplies only the first rows of the same A by the same B, since it may be far slower.
Its time is scaled up, and its bits must be those of the same rows of D.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

import ml_dtypes
import numpy as np
from measuring import ASLKIT, Cost, measure, precompile

from aslkit_tools.gemm.engines import ENGINES

LARGE = 3456, 4096, 4096
BASELINE_ROWS = 16
ATTENTION = """
import runpy, sys
example = runpy.run_path(sys.argv[1])
example["run"](example["Core"](), tokens=256, head=64)
"""


def main() -> None:
    parts = {"products": products, "sample": sample, "attention": attention}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=512, help="M, N and K")
    parser.add_argument("--tiles", type=int, default=32, help="in the sample of a large product")
    parser.add_argument("--engine", choices=ENGINES, action="append")
    parser.add_argument("--baseline", help="the `aslkit` command of another release")
    parser.add_argument("--only", choices=parts, action="append")
    args = parser.parse_args()
    precompile()
    with tempfile.TemporaryDirectory() as folder:
        for name in args.only or parts:
            parts[name](args, Path(folder))
            print()


def products(args: argparse.Namespace, folder: Path) -> None:
    a, _ = save_factors(folder, args.size, args.size, args.size)
    np.save(folder / "top.npy", a[:BASELINE_ROWS])
    np.save(folder / "one.npy", a[:1, :1])
    print("| Engine | Wall, s | CPU, s | Baseline's CPU, s | Ratio |\n|---|---|---|---|---|")
    for engine in args.engine or ENGINES:
        measure([*ASLKIT, *gemm(engine, folder, "top", "b")], folder / "cache")  # Fills the cache.
        command = [*ASLKIT, *gemm(engine, folder, "a", "b"), "--out", folder / "d.npy"]
        cost = measure(command, folder / "cache")
        row = f"| `{engine}` | {cost.wall:.1f} | {cost.cpu:.1f} |"
        if args.baseline:
            start = cached([args.baseline, *gemm(engine, folder, "one", "one")], folder).cpu
            command = [args.baseline, *gemm(engine, folder, "top", "b"), "-j", "1"]
            part = measure([*command, "--out", folder / "old.npy"], folder / "cache").cpu
            old, new = np.load(folder / "old.npy"), np.load(folder / "d.npy")
            if old.tobytes() != new[: len(old)].tobytes():
                sys.exit(f"{engine}: the baseline's bits differ")
            whole = start + (part - start) * len(new) / len(old)
            row += f" {whole:.0f} | {whole / cost.cpu:.0f} |"
        print(row, flush=True)


def sample(args: argparse.Namespace, folder: Path) -> None:
    """The result to check is NumPy's, which adds in another order."""
    a, b = save_factors(folder, *LARGE)
    np.save(folder / "d.npy", a @ b)
    del a, b
    check = ["--check", folder / "d.npy", "--atol", "0.01", "--sample", str(args.tiles)]
    print("| Engine | Wall, s | CPU, s | Largest process, MiB |\n|---|---|---|---|")
    for engine in args.engine or ENGINES:
        cost = cached([*ASLKIT, *gemm(engine, folder, "a", "b"), *check], folder)
        memory = cost.process_memory >> 20
        print(f"| `{engine}` | {cost.wall:.1f} | {cost.cpu:.1f} | {memory} |", flush=True)


def attention(_: argparse.Namespace, folder: Path) -> None:
    example = Path(__file__).parents[1] / "examples/flash_attention.py"
    cost = cached([sys.executable, "-c", ATTENTION, example], folder)
    print(f"Attention, 256 tokens and a head of 64: {cost.wall:.1f} s, and {cost.cpu:.1f} s of CPU")


def save_factors(folder: Path, m: int, n: int, k: int) -> list[np.ndarray]:
    generator = np.random.default_rng(0)
    factors = [
        generator.standard_normal(shape, np.float32).astype(ml_dtypes.bfloat16).astype(np.float32)
        for shape in ((m, k), (k, n))
    ]
    for name, factor in zip("ab", factors, strict=True):
        np.save(folder / f"{name}.npy", factor)
    return factors


def gemm(engine: str, folder: Path, a: str, b: str) -> list[str | Path]:
    operands = ["--a", folder / f"{a}.npy", "--b", folder / f"{b}.npy"]
    return ["gemm", "--engine", engine, "--type", "bf16", *operands]


def cached(command: list[str | Path], folder: Path) -> Cost:
    """The second of two runs."""
    measure(command, folder / "cache")
    return measure(command, folder / "cache")


if __name__ == "__main__":
    main()
