"""The errors that every part of the tools may raise, and the wording of a bug in aslkit."""

from __future__ import annotations

import os
import shlex
import sys
from collections.abc import Iterable

from aslkit.inspection import did_you_mean


class CommandError(Exception):
    """The command cannot do what it was asked. The message tells the user why."""


class UnknownNameError(CommandError):
    def __init__(self, reason: str, name: str, known: Iterable[str]) -> None:
        super().__init__("; ".join([reason, *(it.message for it in did_you_mean(name, known))]))


class MissingExtraError(CommandError):
    def __init__(self, need: str, extra: str) -> None:
        # Any other `pip` may be of an environment in which the name is not this aslkit's.
        command = shlex.join([sys.executable, "-m", "pip", "install", f"aslkit[{extra}]"])
        super().__init__(f"{need}: install it with `{command}`")


class TileError(ValueError):
    """If the model refused, `fault` is its label and `clause` the id of the rule broken."""

    def __init__(self, message: str, fault: str | None = None, clause: str | None = None) -> None:
        super().__init__(message)
        self.fault = fault
        self.clause = clause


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
