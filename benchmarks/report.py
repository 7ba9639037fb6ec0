"""Times `aslkit report` on pto-spec, and shows how it grows with a specification.

    python benchmarks/report.py [--spec PTO_SPEC]

Each figure is the CPU time of a whole process. The goals are about 20 s, and linear growth.
"""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path

from measuring import ASLKIT, PTO_SPEC, measure, precompile
from synthetic import synthesise

SCALE = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spec", type=Path, default=PTO_SPEC)
    args = parser.parse_args()
    precompile()
    if (args.spec / "specification.toml").exists():
        with tempfile.TemporaryDirectory() as cache:
            seconds("pto-spec, cold", args.spec, cache)
            seconds("pto-spec, warm", args.spec, cache)
    else:
        print("pto-spec: skipped, there is no checkout (set ASLKIT_PTO_SPEC)")
    small, large = synthetic_seconds(1), synthetic_seconds(SCALE)
    print(f"report takes {large / small:.1f} times as long on {SCALE} times the files")


def synthetic_seconds(scale: int) -> float:
    with tempfile.TemporaryDirectory() as root, tempfile.TemporaryDirectory() as cache:
        return seconds(f"synthetic x{scale}", synthesise(Path(root), scale), cache)


def seconds(title: str, root: Path, cache: str) -> float:
    with tempfile.TemporaryDirectory() as out:
        cost = measure([*ASLKIT, "report", "--spec", root, "--out", out], cache)
        files = [path for path in Path(out).rglob("*") if path.is_file()]
        pages = sum(path.suffix == ".html" for path in files)
        site = f"{pages:,} pages in {sum(path.stat().st_size for path in files) >> 20:,} MiB"
    print(f"{title:<14} {cost.cpu:6.1f} s {cost.process_memory >> 20:5} MiB; {site}", flush=True)
    return cost.cpu


if __name__ == "__main__":
    main()
