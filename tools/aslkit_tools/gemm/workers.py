"""Computes tiles: here if they are little work, and otherwise in a pool of processes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import Self

from aslkit import Cache, Machine, Source
from aslkit_tools.gemm import kernel
from aslkit_tools.gemm.engines import open_driver
from aslkit_tools.gemm.model import Model
from aslkit_tools.gemm.products import Product
from aslkit_tools.gemm.records import Codes, GemmError
from aslkit_tools.workers.jobs import Call, Cause, Texts
from aslkit_tools.workers.pool import Pool, available_cores

Task = tuple[Product, Source | None]
"""A tile, and a patch for the model."""
Progress = Callable[[int, int], object]

_WORTH_PROCESSES = 2_000_000
"""The multiply-adds that take about as long as starting them."""


class Bench:
    """A machine for the model, and one for each patched form of it."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._machines: dict[Source | None, Machine] = {}
        self._driver = cache(open_driver)

    def machine(self, patch: Source | None = None) -> Machine:
        if patch not in self._machines:
            self._machines[patch] = (self.model.patched(patch) if patch else self.model).start()
        return self._machines[patch]

    def compute(self, task: Task) -> Codes:
        tile, patch = task
        return kernel.compute(self._driver(self.machine(patch), tile.engine, tile.target), tile)


class Workers:
    """A context manager: no process outlives it."""

    def __init__(self, bench: Bench, jobs: int | None, progress: Progress | None) -> None:
        self._bench = bench
        self._jobs = jobs or available_cores()
        self._progress = progress or (lambda done, total: None)
        self._done = self._total = 0
        self._pool, self._texts = Pool(jobs, Cache.default(), shares_stderr=True), Texts()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.__exit__()

    def compute(self, tasks: Sequence[Task]) -> list[Codes]:
        self._total += len(tasks)
        self._progress(self._done, self._total)
        is_long = sum(tile.work for tile, _ in tasks) >= _WORTH_PROCESSES
        is_shared = is_long and min(self._jobs, len(tasks)) > 1
        results = {}
        for number, reply in self._ask(tasks) if is_shared else enumerate([None] * len(tasks)):
            # What failed elsewhere fails again here, with its own exception.
            results[number] = self._bench.compute(tasks[number]) if reply is None else reply
            self._done += 1
            self._progress(self._done, self._total)
        return [results[number] for number in range(len(tasks))]

    def _ask(self, tasks: Sequence[Task]) -> Iterator[tuple[int, Codes | None]]:
        model = self._bench.model
        sources, own = self._texts.add([*model.sources, *model.patches]), len(model.sources)
        compute = partial(_compute, own, model.backend)
        calls = (Call(n, sources, partial(compute, task)) for n, task in enumerate(tasks))
        for call, outcome in self._pool.run(calls, self._texts):
            if any(each.code == Cause.CRASH for each in outcome.diagnostics):
                raise GemmError(f"a worker process ended early, with status {outcome.value}")
            yield call.id, outcome.value


_bench_for = cache(Bench)


def _compute(first_patch: int, backend: str | None, task: Task, sources: list[Source]) -> Codes:
    """Runs in a worker."""
    model = Model(tuple(sources[:first_patch]), tuple(sources[first_patch:]), backend)
    return _bench_for(model).compute(task)
