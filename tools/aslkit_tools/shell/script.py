"""Reads inputs from a file or a pipe, and joins lines until an input is complete."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from aslkit import Source
from aslkit_tools.console import output

if TYPE_CHECKING:
    from aslkit_tools.shell.repl import Shell


class Reader(Protocol):
    is_interactive: bool

    def read(self, shell: Shell) -> Source | None:
        """One command, or ASL that is complete if it ever will be. None at the end."""


def reader_for_stdin() -> Reader:
    if sys.stdin and sys.stdin.isatty() and output.is_terminal(sys.stdout):
        from aslkit_tools.shell.terminal import Terminal

        return Terminal()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    return Script(sys.stdin or (), "<stdin>")


def reader_for_file(path: Path) -> Reader:
    text = Source.read(path).text.removeprefix("\ufeff")
    return Script(io.StringIO(text, newline=None), str(path))


def is_command(text: str) -> bool:
    return text.lstrip().startswith(":") and not text.lstrip().startswith("::")


class Script:
    """Reads no further than it must, so that a program at the other end of a pipe can converse."""

    is_interactive = False

    def __init__(self, lines: Iterable[str], name: str) -> None:
        self._lines = enumerate(lines, 1)
        self._name = name

    def read(self, shell: Shell) -> Source | None:
        text, first_line = "", 0
        for number, line in self._lines:
            # A comment between inputs is no part of any ASL, so it need not be ASCII.
            if not text and (not line.strip() or line.lstrip().startswith("//")):
                continue
            text, first_line = text + line, first_line or number
            if is_command(text) or not shell.session.is_unfinished(text):
                break
        return Source(self._name, text.rstrip(), first_line) if text else None
