"""What coverage and mutation cost on pto-spec, beside a plain run. It takes about five minutes."""

from __future__ import annotations

import argparse
import json
import sys
import tempfile
from pathlib import Path

from measuring import ASLKIT, PTO_SPEC, Cost, measure, precompile

MOST_TIMES_A_PLAIN_RUN = 2.0
COMMANDS = ("test", "coverage", "mutate PTO-TILE-MODEL-EXECUTION-CUBE --fresh")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--warm", type=Path, metavar="CACHE", help="skip the runs that fill a cache"
    )
    args = parser.parse_args()
    if not PTO_SPEC.is_dir():
        sys.exit("no checkout of pto-spec: set ASLKIT_PTO_SPEC")
    precompile()
    with tempfile.TemporaryDirectory() as folder:
        cache = args.warm or Path(folder, "cache")
        print("| Command | Cache | CPU s | Wall s |\n|---|---|---|---|")
        for command in () if args.warm else COMMANDS:
            run(command, cache, Path(folder), "after the rows above")
        plain, covered, _ = (run(command, cache, Path(folder), "warm") for command in COMMANDS)
        coverage, mutation = (
            json.loads(Path(folder, name).read_text()) for name in ("coverage", "mutate")
        )
    print(f"\nCoverage: {coverage['summary']}; {len(coverage['vacuous_tests'])} vacuous tests")
    print(f"Mutation: {mutation['summary']}")
    ratio = covered.cpu / plain.cpu
    print(f"Coverage costs {ratio:.2f} times a plain run (the goal is {MOST_TIMES_A_PLAIN_RUN:g}).")
    return int(ratio > MOST_TIMES_A_PLAIN_RUN)


def run(command: str, cache: Path, folder: Path, state: str) -> Cost:
    words = command.split()
    options: list[str | Path] = [
        "--spec",
        PTO_SPEC,
        "--run-generators",
        "--json",
        folder / words[0],
    ]
    cost = measure([*ASLKIT, *words, *options], cache)
    print(f"| `{command}` | {state} | {cost.cpu:.0f} | {cost.wall:.0f} |", flush=True)
    return cost


if __name__ == "__main__":
    sys.exit(main())
