"""Computes tiles: here if they are little work, and otherwise in a process for each core.

Each process runs `serve`, which answers pickled tasks until its input closes.
"""

from __future__ import annotations

import os
import pickle
import queue
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO, Self

import aslkit
import aslkit_tools
from aslkit import Machine, Source
from aslkit_tools.gemm import kernel
from aslkit_tools.gemm.engines import open_driver
from aslkit_tools.gemm.model import Model
from aslkit_tools.gemm.products import Product
from aslkit_tools.gemm.records import Codes, GemmError
from aslkit_tools.workers.confinement import end_with_parent
from aslkit_tools.workers.pool import available_cores

Task = tuple[Product, Source | None]
"""A tile, and a patch for the model."""
Progress = Callable[[int, int], object]

_WORTH_PROCESSES = 200_000
"""The multiply-adds that take about as long as starting them."""


class Bench:
    """A machine for the model, and one for each patched form of it."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._machines: dict[Source | None, Machine] = {}

    def machine(self, patch: Source | None = None) -> Machine:
        if patch not in self._machines:
            self._machines[patch] = (self.model.patched(patch) if patch else self.model).start()
        return self._machines[patch]

    def compute(self, task: Task) -> Codes:
        tile, patch = task
        return kernel.compute(open_driver(self.machine(patch), tile.engine, tile.target), tile)


class Workers:
    """A context manager: no process outlives it."""

    def __init__(self, bench: Bench, jobs: int | None, progress: Progress | None) -> None:
        self._bench = bench
        self._jobs = jobs or available_cores()
        self._progress = progress or (lambda done, total: None)
        self._done = self._total = 0
        self._threads = ThreadPoolExecutor(self._jobs)
        self._children: list[subprocess.Popen[bytes]] = []
        self._idle: queue.SimpleQueue[tuple[subprocess.Popen[bytes], bool]] = queue.SimpleQueue()
        """With whether each has been sent the model."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for child in self._children:
            child.kill()
        self._threads.shutdown(cancel_futures=True)
        for child in self._children:
            with suppress(OSError), child:  # Closes its pipes and waits for it.
                pass

    def compute(self, tasks: Sequence[Task]) -> list[Codes]:
        self._total += len(tasks)
        self._progress(self._done, self._total)
        processes = min(self._jobs, len(tasks))
        if processes > 1 and sum(tile.work for tile, _ in tasks) >= _WORTH_PROCESSES:
            while len(self._children) < processes:
                self._children.append(_start())
                self._idle.put((self._children[-1], False))
            replies = self._threads.map(self._ask, tasks)
        else:
            replies = (None for _ in tasks)

        results = []
        for task, reply in zip(tasks, replies, strict=True):
            # What failed elsewhere fails again here, with its own exception.
            results.append(self._bench.compute(task) if reply is None else reply)
            self._done += 1
            self._progress(self._done, self._total)
        return results

    def _ask(self, task: Task) -> Codes | None:
        child, has_model = self._idle.get()
        assert child.stdin and child.stdout
        try:
            if not has_model:
                _send(self._bench.model, child.stdin)
            _send(task, child.stdin)
            reply: Codes | None = pickle.load(child.stdout)
            return reply
        except (OSError, EOFError, pickle.UnpicklingError):
            raise GemmError(f"a worker process ended early, with status {child.wait()}") from None
        finally:
            self._idle.put((child, True))


def _start() -> subprocess.Popen[bytes]:
    """In a session of its own, so that Ctrl-C reaches only the parent."""
    # The current folder may be a specification, whose code must not run.
    here = os.path.realpath(os.curdir)
    homes = [os.path.dirname(package.__path__[0]) for package in (aslkit, aslkit_tools)]
    folders = homes + [folder for folder in sys.path if os.path.realpath(folder) != here]
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"import {__name__} as workers; workers.serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(folders), "OPENBLAS_NUM_THREADS": "1"},
        start_new_session=True,
    )


def _send(message: object, stream: IO[bytes]) -> None:
    pickle.dump(message, stream)
    stream.flush()


def serve() -> None:
    end_with_parent()
    with suppress(EOFError, OSError, pickle.UnpicklingError, KeyboardInterrupt):
        bench = Bench(pickle.load(sys.stdin.buffer))
        while True:
            task, reply = pickle.load(sys.stdin.buffer), None
            with suppress(Exception):
                reply = bench.compute(task)
            _send(reply, sys.stdout.buffer)
