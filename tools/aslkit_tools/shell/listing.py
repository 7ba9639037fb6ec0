"""ASL text on the terminal: highlighted, and with line numbers."""

from __future__ import annotations

import shutil
import sys
import textwrap
from collections.abc import Iterable
from typing import TYPE_CHECKING

from aslkit.inspection import Activation, Location, printable
from aslkit_tools.console import output
from aslkit_tools.wording import shortened

if TYPE_CHECKING:
    from aslkit_tools.shell.repl import Shell

_WIDEST_LINE = 200
_MOST_LINES_OF_A_STATEMENT = 4


def show_text(text: str, first_line: int = 1, wanted: range | None = None, mark: int = 0) -> None:
    """`wanted` and `mark` are line numbers."""
    lines = text.rstrip("\n").split("\n")
    numbers = range(first_line, first_line + len(lines))
    shown = [number for number in wanted or numbers if number in numbers]
    fitted = [shortened(printable(lines[n - first_line].rstrip()), _WIDEST_LINE) for n in shown]
    for number, line in zip(shown, _highlighted(fitted), strict=False):
        gutter = f"{'>' if number == mark else ' '}{number:>4} |"
        style = output.YELLOW if number == mark else output.DIM
        output.say(f"{output.paint(gutter, style)} {line}".rstrip())


def show_place(shell: Shell, context: int = 0) -> None:
    """Where the selected frame is, with some lines on either side."""
    if (frame := shell.frame) is None:
        return
    location = frame.locate()
    output.say(output.paint(describe_frame(frame), output.BOLD))
    last = location.line
    if location.text.rstrip().endswith(",") or location.text.count("(") > location.text.count(")"):
        last = min(location.end_line, last + _MOST_LINES_OF_A_STATEMENT - 1)
    source = frame.layer.sources[frame.member.source]
    wanted = range(location.line - context, last + context + 1)
    show_text(source.text, source.first_line, wanted, location.line)


def describe_frame(frame: Activation) -> str:
    where = place(frame.locate())
    return where if frame.member.kind == "input" else f"{frame.name} at {where}"


def place(location: Location) -> str:
    """Relative to the specification, since the shell has said where that is."""
    return printable(f"{location.file}:{location.line}")


def show_words(words: Iterable[str]) -> None:
    width = min(shutil.get_terminal_size().columns, 100) - 1
    wrapper = textwrap.TextWrapper(width, "  ", "  ", break_long_words=False)
    wrapper.break_on_hyphens = False
    output.say(wrapper.fill(printable("  ".join(words))))


def _highlighted(lines: list[str]) -> list[str]:
    if not output.has_colour(sys.stdout):
        return lines
    from pygments import highlight
    from pygments.formatters.terminal import TerminalFormatter

    from aslkit_tools.highlight import AslLexer

    return highlight("\n".join(lines), AslLexer(stripnl=False), TerminalFormatter()).split("\n")
