"""What commands write. Results go to stdout; diagnostics and remarks go to stderr."""

from __future__ import annotations

import errno
import io
import json
import os
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TextIO

from aslkit import Diagnostic
from aslkit.render import Format, printable, render

BOLD, DIM, RED, GREEN, YELLOW = "1", "2", "1;31", "1;32", "1;33"


def say(text: str = "") -> None:
    print(text, flush=True)


def remark(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def complain(message: str) -> None:
    remark(f"aslkit: {paint('error', RED, sys.stderr)}: {printable_lines(message)}")


def warn(message: str) -> None:
    remark(f"aslkit: {paint('warning', YELLOW, sys.stderr)}: {printable_lines(message)}")


def show_diagnostics(diagnostics: Iterable[Diagnostic], style: Format = "human") -> None:
    sys.stdout.flush()
    for diagnostic in diagnostics:
        remark(render(diagnostic, style, colour=has_colour(sys.stderr)))


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def has_colour(stream: TextIO) -> bool:
    return is_terminal(stream) and not os.environ.get("NO_COLOR")


def paint(text: str, ansi: str, stream: TextIO | None = None) -> str:
    """`text`, in colour if the stream that it is meant for (by default stdout) shows colour."""
    return f"\x1b[{ansi}m{text}\x1b[0m" if has_colour(stream or sys.stdout) else text


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def prepare_streams() -> None:
    """Escape what the locale cannot encode, and drop what is meant for a closed stream."""
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def write_json(path: Path, document: Mapping[str, Any]) -> None:
    write_file(path, json.dumps(document, indent=2) + "\n")


def write_file(path: Path, text: str) -> None:
    """Replace the file whole, or leave it as it was. Missing folders are made."""
    from aslkit_tools.project.output import write_atomically

    data = text.encode("utf-8", "backslashreplace")
    if _is_stream(path):
        with path.open("ab") as stream:
            stream.write(data)
    else:
        write_atomically(Path(os.path.realpath(path)), data)


def require_writable(path: Path) -> None:
    """Refuse at once a file that `write_file` would refuse only after the work is done."""
    try:
        if path.is_dir():
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if not _is_stream(path):
            # Replacing a file needs its folder. Only a trial gives the true reason on every system.
            folder = next(filter(Path.exists, Path(os.path.realpath(path)).parents), Path())
            trial = folder / f".aslkit.{os.urandom(6).hex()}"
            try:
                trial.touch(exist_ok=False)
            finally:
                with suppress(OSError):
                    trial.unlink()
        if path.exists() and not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _is_stream(path: Path) -> bool:
    """A pipe, a device or our own log, none of which can be replaced."""
    if not path.is_file():
        return path.exists()
    with suppress(OSError):
        return any(os.path.samestat(path.stat(), os.fstat(descriptor)) for descriptor in (1, 2))
    return False
