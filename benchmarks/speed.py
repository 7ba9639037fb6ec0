"""Prints aslkit's times beside ASLRef's, in CPU seconds with every worker included.

    python benchmarks/speed.py [--spec PTO_SPEC] [--aslref EXECUTABLE] [--only PART...]

Without `--aslref` it uses the recorded times. Running it consents to pto-spec's generator.
"""

from __future__ import annotations

import argparse
import csv
import json
import random
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from measuring import ASLKIT, PTO_SPEC, Cost, best_of, measure, precompile
from synthetic import synthesise

from aslkit import Cache, Machine, Program
from aslkit_tools import project
from aslkit_tools.isa.encodings import Encodings

ONE_TEST = "PTO-AVS-TILE-TESTTILEMATMUL-EXECUTION-001"
CUBE_UNIT = "asl/tile/model/execution/cube.asl"
RECORDED_CHECK_SECONDS = 4.2
LIVE_SAMPLE = 6
LONGEST_LIVE_SECONDS = 180
RUNS = 5
SCALE = 10
DEEP_STACK = ["sh", "-c", 'ulimit -s "$(ulimit -Hs)"; exec "$@"', "sh"]
"""ASLRef overflows the usual one."""
COLUMNS = "{:<34}{:>8}{:>8}{:>12}{:>10}{:>10}  {}"


def main() -> None:
    shared = Path(__file__).resolve().parents[2] / "shared"
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--spec", type=Path, default=PTO_SPEC)
    parser.add_argument("--aslref", type=Path, help="measure ASLRef live: up to 20 minutes more")
    parser.add_argument("--times", type=Path, default=shared / "pto/aslref-times.tsv")
    parser.add_argument("--kernels", type=Path, default=shared / "asl-runtime", metavar="FOLDER")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    args = parser.parse_args()
    if set(args.only) - {"kernels", "growth"} and not (args.spec / "specification.toml").exists():
        sys.exit("give a checkout of pto-spec with --spec, or use --only kernels growth")

    precompile()
    print(f"Python {sys.version.split()[0]}\n")
    print(COLUMNS.format("Work", "CPU s", "wall s", "worker MiB", "ASLRef s", "ratio", "goal"))
    with tempfile.TemporaryDirectory() as scratch:
        for name in args.only:
            PARTS[name](args, Path(scratch))


def suite(args: argparse.Namespace, scratch: Path) -> None:
    cache, test = scratch / "cache", [*ASLKIT, "test", *on_pto(args.spec)]
    cold, warm = measure(test, cache), measure(test, cache)
    whole, alone = live_times(args, scratch) if args.aslref else recorded_times(args)
    one = best_of(RUNS, [*test, ONE_TEST], cache)
    show("suite, warm cache", warm, whole, "10,000x")
    show("suite, empty cache", cold, whole, "1,500x")
    show("one test, warm cache", one, alone, "100x")


def check(args: argparse.Namespace, scratch: Path) -> None:
    cache, command = scratch / "check-cache", [*ASLKIT, "check", *on_pto(args.spec)]
    cold, warm = measure(command, cache), best_of(RUNS, command, cache)
    reference = RECORDED_CHECK_SECONDS
    if args.aslref:
        model = concatenated(args, scratch, None)
        reference = measure([*DEEP_STACK, args.aslref, "--no-exec", model]).cpu
    show("check, empty cache", cold, reference, "15 s")
    show("check, warm cache", warm, reference, "1 s")


def edit(args: argparse.Namespace, scratch: Path) -> None:
    """Outside git, changes count from the last full run."""
    copy = shutil.copytree(args.spec, scratch / "copy", ignore=shutil.ignore_patterns(".git"))
    cache, test = scratch / "cache", [*ASLKIT, "test", *on_pto(copy)]
    measure(test, cache)
    unit = copy / CUBE_UNIT
    before, begin, after = unit.read_text().rpartition("\nbegin\n")
    unit.write_text(f"{before}{begin}    assert PTO_XLEN > 0;\n{after}")
    show("edit CUBE, then test --changed", measure([*test, "--changed"], cache), None, "8 s")


def definedness(args: argparse.Namespace, scratch: Path) -> None:
    """Each is run twice, since tracking has compiled code of its own."""
    works = {file.stem: ["run", file] for file in sorted(args.kernels.glob("kernel-*.asl"))}
    works["suite/10"] = ["test", *on_pto(args.spec), "--shard", "1/10"]
    for work, arguments in works.items():
        plain = best_of(2, [*ASLKIT, *arguments, "--backend", "python"], scratch / "cache")
        tracked = best_of(2, [*ASLKIT, *arguments, "--definedness", "warn"], scratch / "cache")
        goal = f"5x a plain run: {tracked.cpu / plain.cpu:.1f}x"
        show(f"{work}, definedness", tracked, None, goal)


def kernels(args: argparse.Namespace, scratch: Path) -> None:
    lines = (args.kernels / "cases.jsonl").read_text().splitlines()
    for case in map(json.loads, lines):
        if case["topic"] == "kernel":
            file = args.kernels / case["args"][0]
            ours = best_of(RUNS + 1, [*ASLKIT, "run", file], scratch / "cache")
            live = args.aslref and best_of(RUNS, [*DEEP_STACK, args.aslref, file]).cpu
            show(case["id"], ours, live or case["reference_cpu_s"], "10x")


def growth(_: argparse.Namespace, scratch: Path) -> None:
    costs = {}
    for scale in (1, SCALE):
        root = synthesise(scratch / f"x{scale}", scale)
        for state in ("empty", "warm"):
            cost = measure([*ASLKIT, "test", "--spec", root], scratch / f"cache-x{scale}")
            base = costs.setdefault(state, cost)
            time_factor, memory = cost.cpu / base.cpu, cost.process_memory / base.process_memory
            grew = f"linear: time {time_factor:.1f}x, memory {memory:.1f}x" if scale > 1 else ""
            show(f"synthetic x{scale}, {state} cache", cost, None, grew)


def instructions(args: argparse.Namespace, scratch: Path) -> None:
    """Decodes and executes each ALU form whose operands may all be zero."""
    spec, cache = project.find(args.spec), Cache(scratch / "cache")
    assembly = project.assemble(spec, cache, run_generators=True)
    machine = Machine(Program.load(assembly.model, cache=cache))
    machine.call("ResetProfileState")
    forms = Encodings.of([unit for unit in spec.units if "/scalar/alu/" in unit.path]).forms
    calls = [f"ExecuteScalarInstruction('{form.match:048b}', {form.length})" for form in forms]
    checks = (f"{call} == ScalarExecution_Executed" for call in calls)
    calls = [check for check in checks if machine.read(check)]
    body = "".join(f"if !({check}) then unreachable; end;" for check in calls)
    machine.evaluate(f"func RunAll() begin {body} end; RunAll();")
    started, rounds = time.process_time(), 2000
    for _ in range(rounds):
        machine.call("RunAll")
    rate = rounds * len(calls) / (time.process_time() - started)
    print(f"\npto-spec decodes and executes {rate:,.0f} instructions a second")
    print(f"({len(calls)} of its {len(forms)} scalar ALU forms)")


PARTS = {
    part.__name__: part for part in (suite, check, edit, kernels, definedness, growth, instructions)
}


def on_pto(root: Path) -> list[str | Path]:
    return ["--spec", root, "--run-generators"]


def recorded_times(args: argparse.Namespace) -> tuple[float | None, float | None]:
    """For the suite, scaled up from a random sample whose longest runs were stopped early."""
    if not args.times.is_file():
        return None, None
    with args.times.open(newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    mean = statistics.mean(float(row["cpu_s"]) for row in rows if row["sample"] == "random")
    alone = next(float(row["cpu_s"]) for row in rows if row["test"] == ONE_TEST)
    return mean * len(project.find(args.spec).tests), alone


def live_times(args: argparse.Namespace, scratch: Path) -> tuple[float, float]:
    def seconds(test_id: str) -> float:
        command = [*DEEP_STACK, args.aslref, concatenated(args, scratch, test_id)]
        return measure(command, patience=LONGEST_LIVE_SECONDS).cpu

    ids = [test.id for test in project.find(args.spec).tests]
    sample = random.Random(0).sample(ids, LIVE_SAMPLE)
    return statistics.mean(map(seconds, sample)) * len(ids), seconds(ONE_TEST)


def concatenated(args: argparse.Namespace, scratch: Path, test_id: str | None) -> Path:
    spec = project.find(args.spec)
    assembly = project.assemble(spec, Cache(scratch / "cache"), run_generators=True)
    own = [source for t in spec.tests if t.id == test_id for source in assembly.sources_for(t)]
    file = scratch / "whole.asl"
    file.write_text("\n".join(source.text for source in (*assembly.model, *own)))
    return file


def show(work: str, cost: Cost, aslref: float | None, goal: str) -> None:
    against = (f"{aslref:,.1f}", f"{aslref / cost.cpu:,.1f}x") if aslref else ("-", "-")
    ours = f"{cost.cpu:.2f}", f"{cost.wall:.2f}", cost.worker_memory >> 20 or "-"
    print(COLUMNS.format(work, *ours, *against, goal), flush=True)


if __name__ == "__main__":
    main()
