"""Runs work on threads, so that the server goes on reading. Cancelling the task ends the work."""

from __future__ import annotations

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import ContextVar
from typing import TypeVar

import attrs

T = TypeVar("T")

_PRECEDENCE_SECONDS = 2.0
_NAP_SECONDS = 0.003


class _Cancelled(BaseException):
    """No handler of errors may take it for one."""


@attrs.define(eq=False)
class _Job:
    urgent_until: float
    is_cancelled: bool = False


_current: ContextVar[_Job] = ContextVar("job")
_urgent: set[_Job] = set()


async def run(work: Callable[[], T], *, is_urgent: bool = False) -> T:
    """Other work pauses for urgent work: Python would otherwise share its time out evenly."""
    job = _Job(time.monotonic() + _PRECEDENCE_SECONDS if is_urgent else 0.0)
    result: Future[T] = Future()
    result.set_running_or_notify_cancel()

    def perform() -> None:
        _current.set(job)
        try:
            result.set_result(work())
        except _Cancelled:
            pass
        except Exception as error:
            result.set_exception(error)

    if is_urgent:
        _urgent.add(job)
    # A pool would wait for its threads at exit, and one that never ends would use up its place.
    threading.Thread(target=perform, daemon=True).start()
    try:
        return await asyncio.wrap_future(result)
    finally:
        job.is_cancelled = True
        _urgent.discard(job)


def checkpoint() -> None:
    """Work calls this often. It does not return if the work has been cancelled."""
    job = _current.get()
    while _urgent and not job.urgent_until and _is_anything_urgent():
        time.sleep(_NAP_SECONDS)
    if job.is_cancelled:
        raise _Cancelled


def _is_anything_urgent() -> bool:
    return any(time.monotonic() < job.urgent_until for job in _urgent.copy())
