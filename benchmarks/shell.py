"""Times the shell on pto-spec, warm, in a pseudo-terminal. It needs Linux or macOS.

    python benchmarks/shell.py [--spec ROOT]

Running it consents to pto-spec's generator. The exit status is 1 if a goal is missed.
"""

from __future__ import annotations

import argparse
import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import pexpect
import psutil

from aslkit import Cache, Machine, Program
from aslkit_tools import project

ASLKIT = ["-c", "from aslkit_tools.cli.main import main; raise SystemExit(main())"]
UNIT = "PTO-TILE-MODEL-EXECUTION-CUBE"
REPEATS = 3
GOALS = {"prompt": 1.0, "simple input": 0.05, "snapshot": 0.001}

WALK = [
    ("first input", "_Tiles[[3]].rows + 1"),
    ("simple input", "_Tiles[[4]].rows + 2"),
    ("", "ResetProfileState()"),
    ("", f":load 0 {[[1] * 8] * 8} S8 CUBE_M16"),
    ("", f":load 1 {[[2] * 8] * 8} S8 CUBE_N8"),
    ("", f":load 2 {[[0] * 8] * 8} S32 CUBE_M16"),
    ("", "ExecutePTOInstruction(0x98031181[63:0], 32)"),
    ("8 x 8 x 8 TMATMUL", "TMATMUL(2, 0, 1)"),
    ("", ":back"),
    ("step back at its end", ":back"),
    ("", ":abort"),
    ("save", ":save state.json"),
    ("", ":reset"),
    ("restore", ":restore state.json"),
]

Samples = dict[str, list[tuple[float, float]]]
"""Wall and CPU seconds."""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    default = os.environ.get("ASLKIT_PTO_SPEC", "~/.cache/aslkit-corpora/pto-spec")
    parser.add_argument("--spec", type=Path, default=Path(default).expanduser())
    root = parser.parse_args().spec.resolve()
    samples: Samples = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        walk(root, folder, defaultdict(list))
        for _ in range(REPEATS):
            walk(root, folder, samples)
        size = Path(folder, "state.json").stat().st_size
    time_snapshots(root, samples)

    print(f"{'median':<24}{'wall ms':>10}{'CPU ms':>10}{'goal ms':>10}")
    missed = False
    for name in filter(None, samples):
        wall, cpu = (statistics.median(column) for column in zip(*samples[name], strict=True))
        goal = f"{GOALS[name] * 1000:g}" if name in GOALS else ""
        print(f"{name:<24}{wall * 1000:>10.2f}{cpu * 1000:>10.2f}{goal:>10}")
        missed |= wall > GOALS.get(name, wall)
    print(f"The saved state has {size:,} bytes.")
    return missed


def walk(root: Path, folder: str, samples: Samples) -> None:
    """Each time runs from pressing Enter until the next prompt is drawn."""
    environment = os.environ | {"ASLKIT_CONFIG_DIR": folder, "TERM": "xterm"}
    environment["PROMPT_TOOLKIT_NO_CPR"] = "1"
    arguments = [*ASLKIT, "repl", UNIT, "--spec", str(root), "--run-generators"]
    started = time.perf_counter()
    child = pexpect.spawn(sys.executable, arguments, cwd=folder, env=environment, timeout=900)
    child.delaybeforesend = child.delayafterread = None
    process = psutil.Process(child.pid)

    def wait_for_prompt() -> None:
        child.expect_exact("\x1b[?2004h")  # Only a new prompt turns bracketed paste on.
        if b"error" in child.before:
            sys.exit(child.before.decode())
        child.expect("(asl|debug)>")

    def cpu() -> float:
        return float(sum(process.cpu_times()[:2]))

    wait_for_prompt()
    samples["prompt"].append((time.perf_counter() - started, cpu()))
    for name, text in WALK:
        child.send(f"\x1b[200~{text}\x1b[201~")
        time.sleep(0.2)
        samples[name].append(timed(lambda: (child.send("\r"), wait_for_prompt()), cpu))
    child.sendline(":quit")
    child.expect(pexpect.EOF)


def time_snapshots(root: Path, samples: Samples) -> None:
    assembly = project.assemble(project.find(root), Cache.default(), run_generators=True)
    machine = Machine(Program.load(assembly.model))
    machine.call("ResetProfileState")
    samples["snapshot"] = [timed(machine.snapshot, time.process_time) for _ in range(1000)]


def timed(action: Callable[[], object], cpu: Callable[[], float]) -> tuple[float, float]:
    used, started = cpu(), time.perf_counter()
    action()
    return time.perf_counter() - started, cpu() - used


if __name__ == "__main__":
    sys.exit(main())
