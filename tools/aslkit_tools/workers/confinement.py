"""Limits a worker's memory, and ends it with its parent."""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

_PR_SET_PDEATHSIG = 1
_POLL_SECONDS = 0.1


def cap_memory(limit: int, on_exhaustion: Callable[[], object]) -> None:
    """Past `limit` bytes, either allocation raises MemoryError or `on_exhaustion` is called."""
    if sys.platform == "linux":
        import resource

        inherited, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if inherited == resource.RLIM_INFINITY or limit < inherited:
            resource.setrlimit(resource.RLIMIT_DATA, (min(limit, sys.maxsize), hard))
    else:
        threading.Thread(target=watch_memory, args=(limit, on_exhaustion), daemon=True).start()


def watch_memory(limit: int, on_exhaustion: Callable[[], object]) -> None:
    """macOS does not enforce limits on memory, and Windows has no `resource` module."""
    import psutil

    process = psutil.Process()
    while process.memory_info().rss <= limit:
        time.sleep(_POLL_SECONDS)
    on_exhaustion()


def is_exhaustion(error: Exception) -> bool:
    """CPython raises a SystemError when the memory that it lacks is for a call's frame."""
    if isinstance(error, SystemError):
        return str(error) == "error return without exception set"
    return isinstance(error, MemoryError)


def end_with_parent() -> None:
    """A worker ends when its input closes, but cannot notice in the middle of one huge division.

    Linux will end it even then, as soon as the thread that started it has gone.
    """
    if sys.platform == "linux":
        with suppress(ImportError, OSError):
            import ctypes
            import signal

            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
