"""Turns any failure of a command into a message and an exit status."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from typing import NoReturn

from aslkit import AslError
from aslkit.inspection import BackendError, Format
from aslkit_tools.console import output
from aslkit_tools.errors import CommandError, describe_bug


class Exit(IntEnum):
    OK = 0
    AT_FAULT = 1
    """The specification or its tests are at fault."""
    COULD_NOT_RUN = 2
    # A shell gives these to a process that the signal itself ended.
    INTERRUPTED = 130
    CLOSED_PIPE = 141
    TERMINATED = 143


class Terminated(KeyboardInterrupt):
    """SIGTERM or SIGHUP, which unwind as Ctrl-C does so that the same code cleans up."""


def guard(command: Callable[[], int]) -> int:
    """Run a command. Whatever happens to it, return an exit status and show no traceback."""
    output.prepare_streams()
    try:
        with _signals_raising():
            status = explained(command)
            sys.stdout.flush()
            return int(status)
    except KeyboardInterrupt as interruption:
        return int(Exit.TERMINATED if isinstance(interruption, Terminated) else Exit.INTERRUPTED)
    except OSError as error:
        # Nothing more can be said on these streams, but Python would try again as it exits.
        closed = isinstance(error, BrokenPipeError)
        if not closed:
            with suppress(OSError):
                output.complain(f"cannot write the output: {error.strerror}")
        _discard_output()
        return int(Exit.CLOSED_PIPE if closed else Exit.COULD_NOT_RUN)


def explained(command: Callable[[], int], style: Format = "human") -> int:
    """Report an error and return its status, but let an interruption through."""
    try:
        return command()
    except SystemExit as request:  # From argparse, which has said why.
        return request.code if isinstance(request.code, int) else Exit.COULD_NOT_RUN
    except BrokenPipeError:
        raise
    except AslError as error:
        output.show_diagnostics(error.diagnostics, style)
        return Exit.AT_FAULT
    except (CommandError, BackendError) as error:
        output.complain(str(error))
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        output.complain(f"{place}{error.strerror or error}")
    except MemoryError:
        output.complain("out of memory")
    except Exception as error:
        _explain_tool_error(error, style)
    return Exit.COULD_NOT_RUN


def _explain_tool_error(error: Exception, style: Format) -> None:
    # Imported late, for the sake of the commands that need none of these tools.
    from aslkit_tools.project import SpecificationError

    if isinstance(error, SpecificationError):
        output.show_diagnostics(error.diagnostics, style)
    else:
        output.complain(describe_bug(error))


@contextmanager
def _signals_raising() -> Iterator[None]:
    """Signals that would end the process at once raise `KeyboardInterrupt` instead."""

    def terminate(*_: object) -> NoReturn:
        raise Terminated

    replaced = []
    try:
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)
            # `nohup` has ignored its signal, and only the main thread may set a handler.
            if number is not None and signal.getsignal(number) == signal.SIG_DFL:
                with suppress(ValueError):
                    is_ctrl_c = number == signal.SIGINT
                    signal.signal(number, signal.default_int_handler if is_ctrl_c else terminate)
                    replaced.append(number)
        yield
    finally:
        for number in replaced:
            signal.signal(number, signal.SIG_DFL)


def _discard_output() -> None:
    with open(os.devnull, "wb") as nowhere:
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError, ValueError):
                os.dup2(nowhere.fileno(), stream.fileno())
