import re

import numpy as np
import pytest
from PIL import Image

from aslkit_tools import TileError, tiles
from aslkit_tools.tiles import heat, image


def view_of(rows, shape=None, dtype=np.float16):
    undefined = [[value is None for value in row] for row in rows]
    values = np.array([[value or 0 for value in row] for row in rows], dtype)
    array = np.ma.MaskedArray(values, undefined)
    return tiles.View(7, "FP16", "CUBE_M16", shape or array.shape, array)


SAMPLE = view_of([[0.1, -2, None], [6, np.inf, 2]], (16, 4))


def test_a_grid_marks_undefined_elements_and_the_padding():
    assert tiles.grid(SAMPLE).splitlines() == [
        "tile 7: FP16, CUBE_M16, 2 x 3 valid of 16 x 4, 1 undefined",
        "       0    1    2    3",
        " 0   0.1   -2    ?    .",
        " 1     6  inf    2    .",
        " 2     .    .    .    .",
        " 3     .    .    .    .",
        "? undefined   . outside the valid region",
    ]


def test_heat_runs_from_the_least_finite_value_to_the_greatest():
    lines = tiles.grid(SAMPLE, heat=True).splitlines()
    assert lines[2:4] == [" 0 ▃▃▁▁ ? .", " 1 ██ !▅▅ ."]
    assert lines[-1].startswith("-2 ▁▁▂▂▃▃▄▄▅▅▆▆▇▇██ 6   ? undefined   ! infinite or NaN")


def test_colour_adds_only_escapes():
    assert re.sub(r"\x1b\[[\d;]+m", "", tiles.grid(SAMPLE, colour=True)) == tiles.grid(SAMPLE)
    hottest = "\x1b[38;2;{};{};{}m".format(*heat.colour_at(1))
    assert hottest in tiles.grid(SAMPLE, heat=True, colour=True).splitlines()[3]


def test_a_wide_tile_goes_on_below_and_loses_nothing():
    lines = tiles.grid(view_of([range(1000, 1064)], dtype=np.int32)).splitlines()
    assert max(map(len, lines)) <= 100
    assert [int(n) for line in lines[2::2] for n in line.split()[1:]] == list(range(1000, 1064))


@pytest.mark.parametrize(
    ("rows", "shown"),
    [([[None]], " ?"), ([[3, 3]], "▅▅▅▅"), ([[np.nan]], " !"), ([[-1.7e308, 1.7e308]], "▁▁██")],
)
def test_awkward_ranges(tmp_path, rows, shown):
    view = view_of(rows, dtype=np.float64)
    assert tiles.grid(view, heat=True).splitlines()[2] == f" 0 {shown}"
    tiles.save_heat_map(view, tmp_path / "tile.png")
    assert (tmp_path / "tile.png").read_bytes().startswith(b"\x89PNG")


def test_the_image_colours_each_cell(tmp_path):
    tiles.save_heat_map(SAMPLE, tmp_path / "new" / "tile.png")
    cells = image._Geometry(16, 4, image._LARGEST_CELL)
    with Image.open(tmp_path / "new" / "tile.png") as picture:

        def colour(row, column):
            left, top, _, _ = cells.box(row, column)
            return picture.getpixel((left + 12, top + 3))

        assert (colour(0, 1), colour(1, 0)) == (heat.colour_at(0), heat.colour_at(1))
        assert (colour(0, 2), colour(1, 1)) == (image.UNDEFINED, image.NOT_FINITE)
        assert colour(2, 0) == colour(0, 3) == image.PADDING


def test_an_image_that_cannot_be_written(tmp_path):
    with pytest.raises(TileError, match="cannot write"):
        (tmp_path / "folder.png").mkdir()
        tiles.save_heat_map(SAMPLE, tmp_path / "folder.png")
    with pytest.raises(TileError, match=r"must end in \.png"):
        tiles.save_heat_map(SAMPLE, tmp_path / "data.csv")
