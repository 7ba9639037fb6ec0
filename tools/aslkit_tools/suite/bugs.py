"""How aslkit owns up to a fault of its own, in a worker or in a command."""

from __future__ import annotations

import os


def wants_tracebacks() -> bool:
    return os.environ.get("ASLKIT_TRACEBACK") == "1"


def describe_bug(error: Exception) -> str:
    if wants_tracebacks():
        import traceback

        traceback.print_exception(error)
    return (
        f"internal error: {type(error).__name__}: {str(error)[:200]} "
        "(a bug in aslkit; ASLKIT_TRACEBACK=1 shows where)"
    )
