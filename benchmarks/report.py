"""Times `aslkit report` on pto-spec, and shows how it grows with a specification.

    python benchmarks/report.py [--spec PTO_SPEC] [--units N]

Each figure is the CPU time of a whole process. It exits 1 if a goal is missed.
"""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from pathlib import Path

from traceability import SCALE, SLACK, UNITS, cost, synthesise

GOAL_SECONDS = 20.0

_ASLKIT = [sys.executable, "-c", "from aslkit_tools.cli.main import main; raise SystemExit(main())"]


def main() -> int:
    default = os.environ.get("ASLKIT_PTO_SPEC", "~/.cache/aslkit-corpora/pto-spec")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spec", type=Path, default=Path(default).expanduser())
    parser.add_argument("--units", type=int, default=UNITS, help="of the smaller synthetic one")
    args = parser.parse_args()
    missed = []
    if not (args.spec / "specification.toml").exists():
        print("pto-spec: skipped, there is no checkout (set ASLKIT_PTO_SPEC)")
    elif measure("pto-spec", args.spec) > GOAL_SECONDS * SLACK:
        missed.append("pto-spec")
    small, large = (measure_synthetic(args.units * scale) for scale in (1, SCALE))
    print(f"report takes {large / small:.1f} times as long on {SCALE} times the files")
    if large / small > SCALE * SLACK:
        missed.append("growth")
    print(f"missed: {', '.join(missed)}" if missed else "every goal is met")
    return 1 if missed else 0


def measure_synthetic(units: int) -> float:
    with tempfile.TemporaryDirectory() as root:
        return measure(f"{units:,} units", synthesise(Path(root), units))


def measure(title: str, root: Path) -> float:
    with tempfile.TemporaryDirectory() as out:
        seconds, megabytes = cost([*_ASLKIT, "report", "--spec", str(root), "--out", out])
        files = [path for path in Path(out).rglob("*") if path.is_file()]
        pages = sum(path.suffix == ".html" for path in files)
        written = sum(path.stat().st_size for path in files) / 2**20
    site = f"{pages:,} pages in {written:,.0f} MB"
    print(f"{title:<12} {seconds:6.1f} s {megabytes:5.0f} MB of memory; {site}", flush=True)
    return seconds


if __name__ == "__main__":
    sys.exit(main())
