"""Writes results to stdout and files, and diagnostics and remarks to stderr."""

from __future__ import annotations

import io
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, TextIO, cast

from aslkit import Diagnostic
from aslkit.inspection import Format, printable, render
from aslkit_tools.wording import count as count

BOLD, DIM, RED, GREEN, YELLOW = "1", "2", "1;31", "1;32", "1;33"

_WORKFLOW_COMMAND = re.compile(r"##(?=\[)|^[^\S\n]*:(?=:)", re.MULTILINE)
MOST_NAMED = 5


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
        text = render(diagnostic, style, colour=has_colour(sys.stderr))
        if isinstance(sys.stderr, _ActionsLog) and style == "github":
            print(text.replace("##[", "## ["), file=sys.stderr.stream, flush=True)
        else:
            remark(text)


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def has_colour(stream: TextIO) -> bool:
    return is_terminal(stream) and not os.environ.get("NO_COLOR")


def paint(text: str, ansi: str, stream: TextIO | None = None) -> str:
    """`text`, in colour if the stream that it is meant for (by default stdout) shows colour."""
    return f"\x1b[{ansi}m{text}\x1b[0m" if has_colour(stream or sys.stdout) else text


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def prepare_streams() -> None:
    """Escape what the locale cannot encode, and drop what is meant for a closed stream."""
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


@contextmanager
def logging_for(style: Format) -> Iterator[None]:
    """In the `github` style, nothing but our annotations can be a command to the runner."""
    with ExitStack() as streams:
        if style == "github":
            streams.enter_context(redirect_stdout(cast(TextIO, _ActionsLog(sys.stdout))))
            streams.enter_context(redirect_stderr(cast(TextIO, _ActionsLog(sys.stderr))))
        yield


class _ActionsLog:
    """Puts a space in `##[`, and in a `::` that starts a line, even if they come in pieces."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self._context = ""
        """As much of the unfinished line as could begin a command."""

    def write(self, text: str) -> int:
        whole = _WORKFLOW_COMMAND.sub(r"\g<0> ", self._context + text)
        self.stream.write(whole[len(self._context) :])
        line = whole.rpartition("\n")[2].lstrip()
        self._context = line if len(line) < 3 else f".{line[-2:]}"
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


def write_document(path: Path | None, name: str, version: int, /, **content: Any) -> None:
    """A command's `--json`, if it was given."""
    if path:
        write_json(path, {"format": f"aslkit-{name}", "version": version, **content})


def write_json(path: Path, document: Mapping[str, Any]) -> None:
    # It may go to a log, where GitHub's runner would obey `##[`.
    write_file(path, json.dumps(document, indent=2).replace("##[", "##\\u005b") + "\n")


def write_file(path: Path, text: str) -> None:
    from aslkit_tools.project import output

    output.write_file(path, text.encode("utf-8", "backslashreplace"))


def percentage(part: int, whole: int) -> str:
    """Rounded to the nearest, except that 100% means all and 0% means none."""
    if not whole:
        return "-"
    percent = 100 * part / whole
    return f"{min(max(percent, 0.1), 99.9) if 0 < part < whole else percent:.1f}%"


def falls_short(percent: float | None, part: int, whole: int) -> bool:
    return percent is not None and 100 * part < percent * whole


def say_table(rows: Sequence[Sequence[str]]) -> None:
    """The first row is the heading, and the first column holds names."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for number, (name, *cells) in enumerate(rows):
        line = "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()
        say(printable(line) if number else paint(line, BOLD))


def say_names(heading: str, names: Sequence[str], *, in_full: bool) -> None:
    shown = names if in_full else names[:MOST_NAMED]
    say(f"{heading}: {len(names):,}")
    for name in shown:
        say(printable(f"  {name}"))
    if hidden := len(names) - len(shown):
        say(f"  and {hidden:,} more (-v lists them)")
