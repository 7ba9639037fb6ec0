"""A tile as text: its numbers, or a heat map."""

from __future__ import annotations

from collections.abc import Iterator

import attrs
import numpy as np

from aslkit_tools.tiles.heat import Scale, colour_at, number_text
from aslkit_tools.tiles.reading import View

_UNDEFINED, _PADDING, _NOT_FINITE = "?", ".", "!"
_BARS = "▁▂▃▄▅▆▇█"
_DIM, _ALARM = "2", "1;31"
_LINE_WIDTH = 100
_MOST_PADDING = 2
"""Rows or columns: enough to show where the valid region ends. The title gives the whole shape."""
_COLUMNS_PER_TICK = 4


@attrs.frozen
class _Cell:
    text: str
    style: str = ""
    """The parameters of an ANSI escape sequence."""

    def shown(self, width: int, colour: bool) -> str:
        text = self.text.rjust(width)
        return f"\x1b[{self.style}m{text}\x1b[0m" if colour and self.style else text


def grid(view: View, *, heat: bool = False, colour: bool = False) -> str:
    """Logical rows and columns, with `?` where undefined and `.` outside the valid region."""
    scale = Scale.of(view)
    rows, columns = (
        min(whole, valid + _MOST_PADDING)
        for whole, valid in zip(view.shape, view.array.shape, strict=True)
    )
    undefined = np.ma.getmaskarray(view.array)

    def cell(row: int, column: int) -> _Cell:
        if row >= undefined.shape[0] or column >= undefined.shape[1]:
            return _Cell(_PADDING, _DIM)
        if undefined[row, column]:
            return _Cell(_UNDEFINED, _ALARM)
        value = view.array.data[row, column]
        if not heat:
            return _Cell(number_text(value))
        level = scale.level(value) if scale else None
        return _Cell(_NOT_FINITE, _ALARM) if level is None else _shade(level, colour)

    cells = [[cell(row, column) for column in range(columns)] for row in range(rows)]
    lines = [view.title, *_bands(cells, columns, heat, colour)]
    if key := _key(cells, scale if heat else None, colour):
        lines.append(key)
    return "\n".join(lines)


def _shade(level: float, colour: bool) -> _Cell:
    if colour:
        return _Cell(_BARS[-1] * 2, "38;2;{};{};{}".format(*colour_at(level)))
    return _Cell(_BARS[round(level * (len(_BARS) - 1))] * 2)


def _bands(cells: list[list[_Cell]], columns: int, heat: bool, colour: bool) -> Iterator[str]:
    """Columns that do not fit a line go on below."""
    widest = max([len(str(columns - 1)), *(len(each.text) for row in cells for each in row)])
    width, margin = 2 if heat else widest + 2, len(str(len(cells) - 1)) + 1
    step = _COLUMNS_PER_TICK if heat else 1
    per_band = max((_LINE_WIDTH - margin - 1) // width // step, 1) * step
    for first in range(0, columns, per_band):
        numbers = range(first, min(first + per_band, columns), step)
        ticks = [str(n).ljust(width * step) if heat else str(n).rjust(width) for n in numbers]
        yield _Cell(" " * (margin + 1) + "".join(ticks).rstrip(), _DIM).shown(0, colour)
        for number, row in enumerate(cells):
            label = _Cell(f"{number} ", _DIM).shown(margin + 1, colour)
            yield label + "".join(each.shown(width, colour) for each in row[first:][:per_band])


def _key(cells: list[list[_Cell]], scale: Scale | None, colour: bool) -> str:
    parts = []
    if scale:
        ramp = "".join(_shade(level, colour).shown(0, colour) for level in np.linspace(0, 1, 8))
        parts.append(f"{number_text(scale.least)} {ramp} {number_text(scale.greatest)}")
    used = {each.text for row in cells for each in row}
    meanings = {
        _UNDEFINED: "undefined",
        _NOT_FINITE: "infinite or NaN",
        _PADDING: "outside the valid region",
    }
    parts += [f"{mark} {meaning}" for mark, meaning in meanings.items() if mark in used]
    return "   ".join(parts)
