"""A `cluster`'s other end, on a Dask worker. Each thread there hosts a `Pool` of one process."""

from __future__ import annotations

import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import attrs
import distributed

import aslkit
from aslkit import Cache
from aslkit_tools.workers.jobs import ExecutorError, Job, ModelRef, Outcome, Texts
from aslkit_tools.workers.pool import Pool

_IDLE_SECONDS = 120.0
"""How long a worker keeps the processes and texts of a client that has gone silent."""
_CLOSING_SECONDS = 0.05

_guests: dict[str, _Guest] = {}
_guests_lock = threading.RLock()

Supplies = Mapping[str, str | ModelRef]
"""Texts and models, by hash."""


@attrs.frozen
class BatchRequest:
    """Not a tuple, so that Dask does not search it for other tasks."""

    session: str
    version: str
    memory_limit: int
    jobs: tuple[tuple[str, dict[str, Any]], ...]
    """For each, the hash of its model, and its other fields."""
    needs: frozenset[str]
    """The hashes of the jobs' own texts, and of their models."""
    supplies: Supplies


@attrs.frozen
class Lack:
    worker: str
    hashes: frozenset[str]


def serve(request: BatchRequest) -> list[Outcome] | Lack:
    worker = distributed.get_worker().address
    if request.version != aslkit.__version__:
        raise ExecutorError(f"{worker} has aslkit {aslkit.__version__}, not {request.version}")
    with _guests_lock:
        guest = _guests.setdefault(request.session, _Guest(request.session))
        guest.arrive(request.supplies)
    try:
        lacking = guest.lacking(request.needs)
        return Lack(worker, lacking) if lacking else guest.run(request)
    finally:
        with _guests_lock:
            guest.leave()


def dismiss(session: str) -> None:
    with _guests_lock:
        guest = _guests.pop(session, None)
    if guest:
        guest.close()


class _Guest:
    """What a worker holds for one client."""

    def __init__(self, session: str) -> None:
        self._session = session
        self._texts = Texts()
        self._models: dict[str, ModelRef] = {}
        # Linux ends a pool's process with the thread that started it, so no two threads share one.
        self._pools: dict[int, Pool] = {}
        self._visits = 0
        self._expiry: threading.Timer | None = None
        self._is_closed = False

    def arrive(self, supplies: Supplies) -> None:
        self._visits += 1
        if self._expiry:
            self._expiry.cancel()
        for key, supply in supplies.items():
            if isinstance(supply, ModelRef):
                self._models.setdefault(key, supply)
            else:
                self._texts.by_digest[key] = supply

    def leave(self) -> None:
        self._visits -= 1
        if not (self._visits or self._is_closed):
            self._expiry = threading.Timer(_IDLE_SECONDS, self._expire)
            self._expiry.daemon = True
            self._expiry.start()

    def lacking(self, needs: frozenset[str]) -> frozenset[str]:
        models = filter(None, map(self._models.get, needs))
        theirs = {ref.digest for model in models for ref in (*model.sources, *model.patches)}
        texts = self._texts.by_digest
        return frozenset(k for k in needs | theirs if k not in texts and k not in self._models)

    def run(self, request: BatchRequest) -> list[Outcome]:
        pool = Pool(1, Cache.default(), request.memory_limit)
        pool = self._pools.setdefault(threading.get_ident(), pool)
        jobs = (
            Job(model=self._models[model], **fields)
            for model, fields in request.jobs
            if not self._is_closed
        )
        try:
            return [outcome for _, outcome in pool.run(jobs, self._texts)]
        except Exception:
            if self._is_closed:  # Its process was ended under it, and nobody awaits an answer.
                return []
            raise

    def close(self) -> None:
        """Ends the tests that are running too."""
        self._is_closed = True
        if self._expiry:
            self._expiry.cancel()
        threading.Thread(target=self._end_processes, daemon=True).start()

    def _end_processes(self) -> None:
        """A pool that is in use may replace its process, so this goes on until none is in use."""
        while True:
            was_idle = not self._visits
            for pool in list(self._pools.values()):
                with suppress(ValueError):  # Its own thread has just retired the same process.
                    pool.__exit__()
            if was_idle:
                return
            time.sleep(_CLOSING_SECONDS)

    def _expire(self) -> None:
        with _guests_lock:
            if not self._visits:
                dismiss(self._session)
