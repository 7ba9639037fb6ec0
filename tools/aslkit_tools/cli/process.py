"""Sets up the garbage collector and Ctrl-C for a command, before any slow import."""

from __future__ import annotations

import atexit
import gc
import signal

_ALLOCATIONS_PER_COLLECTION = 200_000


def claim() -> None:
    """For a process that is ours alone."""
    # A command keeps most of what it makes until it exits.
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    atexit.register(gc.freeze)
    # Outside `errors.guard` there is nothing to clean up, and Python would show a traceback.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
