"""Measures whole commands, with the processes that they start. It needs Linux or macOS."""

from __future__ import annotations

import compileall
import math
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import attrs
import psutil

import aslkit
import aslkit_tools

ASLKIT = [sys.executable, "-c", "from aslkit_tools.cli.main import main; raise SystemExit(main())"]
PTO_SPEC = Path(os.environ.get("ASLKIT_PTO_SPEC", "~/.cache/aslkit-corpora/pto-spec")).expanduser()

_SAMPLE_SECONDS = 0.05
_MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


@attrs.frozen(order=True)
class Cost:
    cpu: float
    wall: float
    worker_memory: int
    """The largest worker's resident size, sampled."""
    process_memory: int
    """The peak of the largest process of any kind, from the system."""


def precompile() -> None:
    """As `pip install` does, so that no measurement includes compiling aslkit itself."""
    for package in (aslkit, aslkit_tools):
        compileall.compile_dir(Path(package.__file__).parent, quiet=1)


def measure(
    command: Sequence[str | Path], cache: str | Path = "", patience: float = math.inf
) -> Cost:
    """Exits if the command fails, since its time then means nothing.

    After `patience` seconds it is stopped, and its cost is a lower bound.
    """
    with tempfile.TemporaryFile() as log:
        started, worker_memory = time.monotonic(), 0
        environment = os.environ | {"ASLKIT_CACHE_DIR": str(cache)}
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
        # The usage that `wait4` gives includes every child that the command has waited for.
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            worker_memory = max(worker_memory, _largest_worker(process.pid))
            if time.monotonic() - started > patience:
                os.kill(process.pid, signal.SIGKILL)
            time.sleep(_SAMPLE_SECONDS)
        wall = time.monotonic() - started
        _, status, usage = ended
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode and wall <= patience:
            log.seek(0)
            said = log.read()[-2000:].decode(errors="replace")
            sys.exit(f"{said}\nfailed: {' '.join(map(str, command))}")
    cpu = usage.ru_utime + usage.ru_stime
    return Cost(cpu, wall, worker_memory, usage.ru_maxrss * _MAXRSS_UNIT)


def best_of(runs: int, command: Sequence[str | Path], cache: str | Path = "") -> Cost:
    return min(measure(command, cache) for _ in range(runs))


def _largest_worker(parent: int) -> int:
    sizes = [0]
    with suppress(psutil.Error):
        for child in psutil.Process(parent).children():
            if any("workers.worker" in word for word in child.cmdline()):
                sizes.append(child.memory_info().rss)
    return max(sizes)
