"""Times `aslkit gemm` on a random BF16 product, on each engine.

python benchmarks/gemm.py [--size 128] [--jobs 2] [--engine amx]
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import time

from aslkit_tools.gemm.engines import ENGINES

ASLKIT = "import sys; from aslkit_tools.cli.main import main; sys.exit(main())"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=128, help="M, N and K")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--engine", choices=ENGINES, action="append")
    args = parser.parse_args()

    print("| Engine | Seconds | CPU seconds |\n|---|---|---|")
    for engine in args.engine or ENGINES:
        measure(engine, 1, args.jobs)  # Fills the cache.
        elapsed, used = measure(engine, args.size, args.jobs)
        print(f"| {engine} | {elapsed:.1f} | {used:.1f} |", flush=True)


def measure(engine: str, size: int, jobs: int) -> tuple[float, float]:
    """The elapsed time of the whole command, and the processor time of all its processes."""
    options = f"--engine {engine} --type bf16 --m {size} --n {size} --k {size} --jobs {jobs}"
    command = [sys.executable, "-c", ASLKIT, "gemm", *options.split()]
    started, before = time.perf_counter(), children_seconds()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started, children_seconds() - before


def children_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


if __name__ == "__main__":
    main()
