"""Runs work on threads, so that the server goes on reading. Cancelling the task ends the work."""

from __future__ import annotations

import asyncio
import ctypes
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import ContextVar
from typing import TypeVar

import attrs

T = TypeVar("T")

_PRECEDENCE_SECONDS = 2.0
_NAP_SECONDS = 0.003
_M_ARENA_MAX = -8
_MESSAGE_SECONDS = 0.05
"""Enough to decode a request and start on it, or to encode its answer."""


class _Cancelled(BaseException):
    """No handler of errors may take it for one."""


@attrs.define(eq=False)
class _Job:
    urgent_until: float
    is_cancelled: bool = False


_current: ContextVar[_Job] = ContextVar("job")
_message = _Job(time.monotonic())
_urgent = {_message}


def share_one_heap() -> None:
    """glibc gives threads heaps of their own, in which freed memory would pile up unused."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # Another C library.
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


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
        if is_urgent:
            make_way()
            _urgent.discard(job)


def make_way() -> None:
    """Pauses all but urgent work, while the event loop deals with a message."""
    _message.urgent_until = time.monotonic() + _MESSAGE_SECONDS


def checkpoint() -> None:
    """Work calls this often. It does not return if the work has been cancelled."""
    job = _current.get(_message)  # The event loop itself never pauses.
    while not job.urgent_until and _is_anything_urgent():
        time.sleep(_NAP_SECONDS)
    if job.is_cancelled:
        raise _Cancelled


def _is_anything_urgent() -> bool:
    return any(time.monotonic() < job.urgent_until for job in _urgent.copy())
