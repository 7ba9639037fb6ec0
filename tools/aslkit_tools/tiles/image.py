"""A tile's heat map as a PNG."""

from __future__ import annotations

import io
from pathlib import Path
from typing import TYPE_CHECKING

import attrs
import numpy as np

from aslkit_tools.errors import TileError
from aslkit_tools.project import SpecificationError
from aslkit_tools.project.output import write_atomically
from aslkit_tools.tiles.heat import Colour, Scale, colour_at, number_text
from aslkit_tools.tiles.reading import View

if TYPE_CHECKING:
    from PIL.ImageDraw import ImageDraw

PAPER, INK = (255, 255, 255), (32, 32, 32)
PADDING, UNDEFINED, NOT_FINITE = (226, 226, 226), (214, 39, 40), (255, 128, 224)

_MARGIN, _TOP, _KEY_HEIGHT, _LEAST_WIDTH = 48, 64, 76, 560
_GRID_PIXELS, _LARGEST_CELL, _TICK_SPACING = 768, 48, 36
_MOST_PADDING = 16
"""Rows or columns. More would only shrink the part that matters."""


@attrs.frozen
class _Geometry:
    rows: int
    columns: int
    cell: int
    """Its side, in pixels."""

    def box(self, row: int, column: int) -> tuple[int, ...]:
        left, top = _MARGIN + column * self.cell, _TOP + row * self.cell
        gap = 2 if self.cell > 8 else 1
        return left, top, left + self.cell - gap, top + self.cell - gap


def save_heat_map(view: View, path: Path) -> None:
    """Raises `TileError` if the file cannot be written."""
    if path.suffix.lower() != ".png":
        raise TileError(f"{path}: the image is a PNG, so its name must end in .png")
    from PIL import Image, ImageDraw, ImageFont  # Nothing else should wait for these.

    rows, columns = (
        min(whole, valid + _MOST_PADDING)
        for whole, valid in zip(view.shape, view.array.shape, strict=True)
    )
    cell = max(min(_GRID_PIXELS // max(rows, columns, 1), _LARGEST_CELL), 2)
    geometry, scale = _Geometry(rows, columns, cell), Scale.of(view)
    width, bottom = max(columns * cell + 2 * _MARGIN, _LEAST_WIDTH), _TOP + rows * cell
    image = Image.new("RGB", (width, bottom + _KEY_HEIGHT), PAPER)
    draw = ImageDraw.Draw(image)
    draw.font = ImageFont.load_default(13)
    draw.text((_MARGIN, 14), view.title, INK, ImageFont.load_default(15))
    _draw_ticks(draw, geometry)
    _draw_cells(draw, geometry, view, scale)
    _draw_key(draw, bottom + 16, scale)
    encoded = io.BytesIO()
    image.save(encoded, "PNG")
    try:
        write_atomically(path.resolve(), encoded.getvalue())
    except SpecificationError as error:
        raise TileError(error.diagnostics[0].message) from None


def _draw_ticks(draw: ImageDraw, geometry: _Geometry) -> None:
    cell = geometry.cell
    step = 1 << (-(-_TICK_SPACING // cell) - 1).bit_length()
    for column in range(0, geometry.columns, step):
        draw.text((_MARGIN + (column + 0.5) * cell, _TOP - 6), str(column), INK, anchor="ms")
    for row in range(0, geometry.rows, step):
        draw.text((_MARGIN - 6, _TOP + (row + 0.5) * cell), str(row), INK, anchor="rm")


def _draw_cells(draw: ImageDraw, geometry: _Geometry, view: View, scale: Scale | None) -> None:
    undefined = np.ma.getmaskarray(view.array)
    for row, column in np.ndindex(geometry.rows, geometry.columns):
        box = geometry.box(row, column)
        if row >= undefined.shape[0] or column >= undefined.shape[1]:
            draw.rectangle(box, PADDING)
        elif undefined[row, column]:
            _draw_swatch(draw, box, UNDEFINED)
        else:
            value: np.generic = np.ma.getdata(view.array)[row][column]
            level = scale.level(value) if scale else None
            draw.rectangle(box, NOT_FINITE if level is None else colour_at(level))
            text = number_text(value)
            if geometry.cell == _LARGEST_CELL and draw.textlength(text) < geometry.cell - 4:
                middle = ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)
                draw.text(
                    middle, text, INK if level is None or level > 0.55 else PAPER, anchor="mm"
                )


def _draw_swatch(draw: ImageDraw, box: tuple[int, ...], colour: Colour) -> None:
    left, top, right, bottom = box
    draw.rectangle(box, colour)
    if colour == UNDEFINED and right - left > 6:
        draw.line((left, top, right, bottom), PAPER)
        draw.line((left, bottom, right, top), PAPER)


def _draw_key(draw: ImageDraw, top: int, scale: Scale | None) -> None:
    if scale:
        least = number_text(scale.least)
        start, length = _MARGIN + round(draw.textlength(least)) + 8, 160
        draw.text((_MARGIN, top + 7), least, INK, anchor="lm")
        for x in range(length):
            draw.line((start + x, top, start + x, top + 14), colour_at(x / (length - 1)))
        draw.text((start + length + 8, top + 7), number_text(scale.greatest), INK, anchor="lm")
    left, top = _MARGIN, top + 26
    for colour, meaning in [
        (UNDEFINED, "undefined"),
        (NOT_FINITE, "infinite or NaN"),
        (PADDING, "outside the valid region"),
    ]:
        _draw_swatch(draw, (left, top, left + 14, top + 14), colour)
        draw.text((left + 20, top + 7), meaning, INK, anchor="lm")
        left += round(draw.textlength(meaning)) + 40
