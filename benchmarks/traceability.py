"""Times `aslkit trace` and `verify` on pto-spec, and shows how they grow with a specification.

    python benchmarks/traceability.py [--spec PTO_SPEC] [--repeat N]

Each figure is the least CPU time of a whole process.
"""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path

from measuring import ASLKIT, PTO_SPEC, best_of, precompile
from synthetic import synthesise

SCALE = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spec", type=Path, default=PTO_SPEC)
    parser.add_argument("--repeat", type=int, default=3)
    args = parser.parse_args()
    precompile()
    with tempfile.TemporaryDirectory() as scratch:
        if (args.spec / "specification.toml").exists():
            times("pto-spec", args.spec, Path(scratch, "real"), args.repeat)
        else:
            print("pto-spec: skipped, there is no checkout (set ASLKIT_PTO_SPEC)")
        roots = {scale: synthesise(Path(scratch, f"x{scale}"), scale) for scale in (1, SCALE)}
        small, large = (
            times(f"synthetic x{scale}", root, root / "evidence", args.repeat)
            for scale, root in roots.items()
        )
    for name in small:
        print(
            f"{name} takes {large[name] / small[name]:.1f} times as long on {SCALE} times the files"
        )


def times(title: str, root: Path, out: Path, repeat: int) -> dict[str, float]:
    seconds = {}
    for name, option in (("trace", "--out"), ("verify", "--evidence")):
        cost = best_of(repeat, [*ASLKIT, name, "--spec", root, option, out])
        seconds[name] = cost.cpu
        print(
            f"{title:<14} {name:<7} {cost.cpu:6.2f} s {cost.process_memory >> 20:6} MiB", flush=True
        )
    return seconds


if __name__ == "__main__":
    main()
