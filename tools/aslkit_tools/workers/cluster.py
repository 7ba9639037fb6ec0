"""The executor for a Dask cluster. `cluster_host` is its other end.

Jobs travel in batches, which depend on no other task, so Dask can rerun one wherever it likes.
A batch names its model and texts by hash. A worker that lacks some says which, and is sent them.
"""

from __future__ import annotations

import hashlib
import logging
import time
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import suppress
from itertools import islice
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, Self

import attrs
import distributed

import aslkit
from aslkit_tools.workers.cluster_host import BatchRequest, Lack, Supplies, dismiss, serve
from aslkit_tools.workers.jobs import ExecutorError, Job, ModelRef, Outcome, Texts

_CONNECT_SECONDS = 10.0

_BATCH_SECONDS = 0.5
"""Long enough to dwarf Dask's cost for each task, and short enough to keep workers level."""
_LARGEST_BATCH = 64
_BATCHES_PER_THREAD = 2
_CENSUS_SECONDS = 1.0
_LOSSES_PER_BATCH = 3
"""How often a batch is sent again because its worker died or Dask gave up on it."""
_LOGGERS = ("distributed", "distributed.client", "tornado", "tornado.application")
"""They would show tracebacks for failures that we put into words."""


class _Batch(NamedTuple):
    jobs: list[Job]
    supplies: Supplies
    lacked: frozenset[str] = frozenset()
    losses: int = 0
    worker: str | None = None
    """The one that its supplies are meant for."""


class Cluster:
    """Use it as a context manager. Entering connects, or raises `ExecutorError`."""

    def __init__(
        self, address: str, size: int | None, memory_limit: int, notify: Callable[[str], object]
    ) -> None:
        self._address = address
        self._size = size
        self._memory_limit = memory_limit
        self._notify = notify
        self._session = uuid.uuid4().hex
        self._hashes: dict[ModelRef, str] = {}
        self._models: dict[str, ModelRef] = {}
        self._sent: defaultdict[str, set[str]] = defaultdict(set)
        self._pending: dict[Any, _Batch] = {}
        self._ended: SimpleQueue[Any] = SimpleQueue()
        self._threads: int | None = None
        self._counted_at = 0.0
        self._batch_size = 1

    def __enter__(self) -> Self:
        for name in _LOGGERS:
            logging.getLogger(name).setLevel(logging.CRITICAL)
        if not self._address.strip():
            raise ExecutorError("--scheduler needs an address, such as tcp://HOST:8786")
        connect: Any = distributed.Client
        try:
            self._client = connect(self._address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except Exception as error:  # Dask has no one type for this.
            raise ExecutorError(f"cannot reach a scheduler at {self._address}: {error}") from None
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(Exception):  # Workers that cannot be told will notice the silence.
            if self._client.status == "running":
                self._client.run(dismiss, self._session, on_error="ignore")
        with suppress(Exception):
            self._client.close()

    def run(self, jobs: Iterable[Job], texts: Texts) -> Iterator[tuple[Job, Outcome]]:
        waiting = iter(jobs)
        try:
            while self._top_up(waiting):
                with suppress(Empty):
                    future = self._ended.get(timeout=_CENSUS_SECONDS)
                    if future in self._pending:
                        yield from self._conclude(future, texts)
        finally:
            abandoned, self._pending = self._pending, {}
            for future in abandoned:
                future.release()

    def _top_up(self, waiting: Iterator[Job]) -> bool:
        """Whether there is anything left to wait for."""
        room = self._size or max(self._count_threads(), 1) * _BATCHES_PER_THREAD
        while len(self._pending) < room and (jobs := list(islice(waiting, self._batch_size))):
            self._submit(_Batch(jobs, {}))
        self._count_threads()
        return bool(self._pending)

    def _count_threads(self) -> int:
        if self._threads is None or time.monotonic() - self._counted_at > _CENSUS_SECONDS:
            try:
                workers = self._client.nthreads()
            except Exception:
                raise self._lost_scheduler() from None
            # Dask leaves a task waiting for good if it prefers a worker that has gone.
            for future, batch in list(self._pending.items()):
                if batch.worker and batch.worker not in workers and not future.done():
                    del self._pending[future]
                    future.release()
                    self._resubmit(batch)
            threads = sum(workers.values())
            if not threads and self._threads != 0:
                self._notify(f"the cluster at {self._address} has no workers; waiting for one")
            self._threads, self._counted_at = threads, time.monotonic()
        return self._threads

    def _resubmit(self, batch: _Batch) -> None:
        if batch.losses == _LOSSES_PER_BATCH:
            raise ExecutorError(f"workers keep dying as they run {batch.jobs[0].id}")
        self._submit(batch._replace(losses=batch.losses + 1, worker=None))

    def _submit(self, batch: _Batch) -> None:
        others = attrs.filters.exclude("model")
        jobs = tuple(
            (self._hash(job.model), attrs.asdict(job, recurse=False, filter=others))
            for job in batch.jobs
        )
        needs = {ref.digest for job in batch.jobs for ref in job.sources}
        needs.update(model for model, _ in jobs)
        request = BatchRequest(
            self._session,
            aslkit.__version__,
            self._memory_limit,
            jobs,
            frozenset(needs),
            batch.supplies,
        )
        preference = {"workers": [batch.worker], "allow_other_workers": True, "priority": 1}
        place = preference if batch.worker else {}
        try:
            future = self._client.submit(serve, request, key=f"aslkit-{uuid.uuid4()}", **place)
        except Exception:
            raise self._lost_scheduler() from None
        self._pending[future] = batch
        future.add_done_callback(self._ended.put)

    def _conclude(self, future: Any, texts: Texts) -> Iterable[tuple[Job, Outcome]]:
        batch = self._pending.pop(future)
        try:
            answer = future.result()
        except (distributed.KilledWorker, CancelledError):
            if self._client.status != "running":
                raise self._lost_scheduler() from None
            self._resubmit(batch)
            return ()
        except ExecutorError:
            raise
        except Exception as error:
            raise ExecutorError(f"the cluster cannot run aslkit's jobs: {error!r}") from None
        finally:
            future.release()
        if isinstance(answer, Lack):
            self._supply(batch, answer, texts)
            return ()
        each = max(sum(outcome.seconds for outcome in answer) / len(answer), 1e-6)
        fitting = min(int(_BATCH_SECONDS / each), 2 * self._batch_size, _LARGEST_BATCH)
        self._batch_size = max(fitting, 1)
        return zip(batch.jobs, answer, strict=True)

    def _supply(self, batch: _Batch, lack: Lack, texts: Texts) -> None:
        """What another batch is bringing to that worker is sent again only if it fails to come."""
        sent = self._sent[lack.worker]
        wanted = set(lack.hashes)
        for model in filter(None, map(self._models.get, lack.hashes)):
            wanted.update(ref.digest for ref in (*model.sources, *model.patches))
        due = (wanted - sent) | (wanted & batch.lacked)
        sent |= due
        supplies = {key: self._models.get(key) or texts.by_digest[key] for key in due}
        lacked = batch.lacked | lack.hashes
        supplied = batch._replace(supplies={**batch.supplies, **supplies}, lacked=lacked)
        self._submit(supplied._replace(worker=lack.worker))

    def _hash(self, model: ModelRef) -> str:
        if model not in self._hashes:
            key = self._hashes[model] = f"model {hashlib.sha256(ascii(model).encode()).hexdigest()}"
            self._models[key] = model
        return self._hashes[model]

    def _lost_scheduler(self) -> ExecutorError:
        return ExecutorError(f"lost the connection to the scheduler at {self._address}")
