"""Times aslkit on pto-spec's suite, beside ASLRef's recorded times. It needs Linux or macOS.

    python benchmarks/suite.py [--spec ROOT] [--aslref-times FILE] [-j N]

CPU time is that of the whole command: its workers and pto-spec's generator are included.
Running it consents to that generator.
"""

from __future__ import annotations

import argparse
import csv
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import attrs
import psutil

ONE_TEST = "PTO-AVS-TILE-TESTTILEMATMUL-EXECUTION-001"
REPEATS = 5
"""The quick commands are reported by their median run."""

ASLKIT = [sys.executable, "-c", "from aslkit_tools.cli.main import main; raise SystemExit(main())"]
SAMPLE_SECONDS = 0.05
MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024
COLUMNS = "{:<24}{:>8}{:>8}{:>12}{:>13}{:>14}{:>9}{:>8}"


@attrs.frozen(order=True)
class Cost:
    cpu: float
    wall: float
    worker_memory: int
    """The largest worker's resident size, sampled."""
    process_memory: int
    """The peak of the largest process of any kind, from the system."""


def main() -> None:
    args = parse_arguments()
    common = ["--spec", str(args.spec), "--run-generators", "-j", str(args.jobs)]
    listing = subprocess.run([*ASLKIT, "test", "--list", *common], stdout=subprocess.PIPE)
    if listing.returncode:
        sys.exit("cannot list the tests: give a checkout of pto-spec with --spec")
    count = len(listing.stdout.splitlines())
    suite, one = aslref_times(args.aslref_times, count)
    print(f"{count:,} tests, {args.jobs} workers, Python {sys.version.split()[0]}\n")
    headings = ("CPU s", "wall s", "worker MiB", "largest MiB", "ASLRef CPU s", "ratio", "goal")
    print(COLUMNS.format("Work", *headings))
    with tempfile.TemporaryDirectory() as cache:
        show("suite, empty cache", measure(["test", *common], cache), suite, goal=750)
        show("suite, warm cache", measure(["test", *common], cache), suite, goal=3000)
        show("one test, warm cache", typical(["test", ONE_TEST, *common], cache), one, goal=75)
    with tempfile.TemporaryDirectory() as cache:
        show("check, empty cache", measure(["check", *common], cache))
        show("check, warm cache", typical(["check", *common], cache))
    if suite:
        print("\nASLRef's time for the suite is scaled up from a random sample of its tests.")
        print("The longest of those were stopped early, so it is a lower bound.")


def parse_arguments() -> argparse.Namespace:
    spec = os.environ.get("ASLKIT_PTO_SPEC", "~/.cache/aslkit-corpora/pto-spec")
    times = Path(__file__).resolve().parents[2] / "shared/pto/aslref-times.tsv"
    formatter = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=formatter)
    parser.add_argument("--spec", type=Path, default=Path(spec).expanduser(), metavar="ROOT")
    parser.add_argument("--aslref-times", type=Path, default=times, metavar="FILE")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count(), metavar="N")
    return parser.parse_args()


def aslref_times(path: Path, tests: int) -> tuple[float | None, float | None]:
    """ASLRef's CPU seconds for the whole suite, and for `ONE_TEST`."""
    if not path.is_file():
        print(f"No ASLRef times at {path}: give them with --aslref-times.", file=sys.stderr)
        return None, None
    with path.open(newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    mean = statistics.mean(float(row["cpu_s"]) for row in rows if row["sample"] == "random")
    return mean * tests, next((float(r["cpu_s"]) for r in rows if r["test"] == ONE_TEST), None)


def typical(arguments: list[str], cache: str) -> Cost:
    return sorted(measure(arguments, cache) for _ in range(REPEATS))[REPEATS // 2]


def measure(arguments: list[str], cache: str) -> Cost:
    """Exits unless the command succeeds: the time of a failing run means nothing."""
    with tempfile.TemporaryFile() as log:
        started, worker_memory = time.monotonic(), 0
        environment = os.environ | {"ASLKIT_CACHE_DIR": cache}
        process = subprocess.Popen([*ASLKIT, *arguments], env=environment, stdout=log, stderr=log)
        # The usage that `wait4` gives includes every child that the command has waited for.
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            worker_memory = max(worker_memory, largest_worker(process.pid))
            time.sleep(SAMPLE_SECONDS)
        wall = time.monotonic() - started
        _, status, usage = ended
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            said = log.read()[-2000:].decode(errors="replace")
            sys.exit(f"{said}\naslkit {' '.join(arguments)} failed")
    return Cost(usage.ru_utime + usage.ru_stime, wall, worker_memory, usage.ru_maxrss * MAXRSS_UNIT)


def largest_worker(parent: int) -> int:
    sizes = [0]
    with suppress(psutil.Error):
        for child in psutil.Process(parent).children():
            if any("suite.worker" in word for word in child.cmdline()):
                sizes.append(child.memory_info().rss)
    return max(sizes)


def show(work: str, cost: Cost, aslref: float | None = None, goal: int | None = None) -> None:
    memory = [size >> 20 or "-" for size in (cost.worker_memory, cost.process_memory)]
    against = (f"{aslref:,.0f}", f"{aslref / cost.cpu:,.0f}x", f"{goal:,}x") if aslref else "---"
    print(
        COLUMNS.format(work, f"{cost.cpu:.2f}", f"{cost.wall:.2f}", *memory, *against), flush=True
    )


if __name__ == "__main__":
    main()
