"""Prints the speed of long runs beside release 1's, and beside C's, in CPU time.

    python benchmarks/native.py RELEASE_1_AS_AN_EXECUTABLE [--only PROGRAM...]

Each side runs by its default settings with its code cached, for a number of turns that takes it
seconds. A figure is the whole command's time over its turns. All sides must print the same.
"""

from __future__ import annotations

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from measuring import ASLKIT, PTO_SPEC, measure, precompile

PROGRAMS = Path(__file__).with_name("programs")
PTO_LOOP = Path(__file__).resolve().parents[2] / "shared/programs/pto-loop.asl"
TURNS = {
    "decoder": (3_000_000, 600_000_000),
    "hash": (200_000, 60_000_000),
    "walk": (1_000_000, 200_000_000),
    "lanes": (25_000, 3_000_000),
    "tile": (40_000, 40_000_000),
    "reals": (60_000, 2_000_000),
    "integers": (1_000_000, 5_000_000),
    "pto-loop": (20_000, 5_000_000),
}
"""For release 1, and for native code."""
COLUMNS = "{:<10}{:>16}{:>12}{:>8}{:>10}{:>10}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("release", metavar="RELEASE_1")
    parser.add_argument("--only", nargs="+", choices=TURNS, default=list(TURNS))
    args = parser.parse_args()
    precompile()
    print(COLUMNS.format("ns a turn", "release 1", "now", "ratio", "C", "now / C"))
    with tempfile.TemporaryDirectory() as scratch:
        for name in args.only:
            compare(name, args.release, Path(scratch))


def compare(name: str, release: str, scratch: Path) -> None:
    few, many = TURNS[name]
    expected, before = timed([release, *arguments(name, few, scratch)], few, scratch / "before")
    printed, now = timed([*ASLKIT, *arguments(name, many, scratch)], many, scratch / "now")
    agrees = output([*ASLKIT, *arguments(name, few, scratch)], scratch / "now") == expected
    by_hand = ["", ""]
    if (source := PROGRAMS / f"{name}.c").exists():
        subprocess.run(["cc", "-O2", f"-DTURNS={many}", source, "-o", scratch / name], check=True)
        from_c, in_c = timed([scratch / name], many, scratch)
        agrees, by_hand = agrees and from_c == printed, [f"{in_c:,.1f}", f"{now / in_c:.1f}"]
    if not agrees:
        sys.exit(f"{name}: the results differ")
    print(COLUMNS.format(name, f"{before:,.0f}", f"{now:,.1f}", f"{before / now:,.0f}", *by_hand))


def arguments(name: str, turns: int, scratch: Path) -> list[str | Path]:
    if name == "pto-loop":
        # Release 1 cannot set a `config` of a file that extends a model.
        text, loop = PTO_LOOP.read_text("utf-8"), scratch / f"loop-{turns}.asl"
        loop.write_text(re.sub(r"(?<=LoopCount : integer = )\d+", str(turns), text), "utf-8")
        return ["run", "--spec", PTO_SPEC, "--run-generators", loop]
    return ["run", PROGRAMS / f"{name}.asl", "--config", f"Turns={turns}"]


def timed(command: list[str | Path], turns: int, cache: Path) -> tuple[str, float]:
    """What it prints as it fills the cache, and then the nanoseconds of a turn."""
    return output(command, cache), measure(command, cache).cpu / turns * 1e9


def output(command: list[str | Path], cache: Path) -> str:
    environment = os.environ | {"ASLKIT_CACHE_DIR": str(cache)}
    return subprocess.run(
        command, env=environment, capture_output=True, text=True, check=True
    ).stdout


if __name__ == "__main__":
    main()
