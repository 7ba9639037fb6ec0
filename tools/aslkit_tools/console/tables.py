"""Prints tables of figures and long lists of names."""

from __future__ import annotations

from collections.abc import Sequence

from aslkit.inspection import printable
from aslkit_tools.console import output

_MOST_NAMED = 5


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
        output.say(printable(line) if number else output.paint(line, output.BOLD))


def say_names(heading: str, names: Sequence[str], *, in_full: bool) -> None:
    shown = names if in_full else names[:_MOST_NAMED]
    output.say(f"{heading}: {len(names):,}")
    for name in shown:
        output.say(printable(f"  {name}"))
    if hidden := len(names) - len(shown):
        output.say(f"  and {hidden:,} more (-v lists them)")
