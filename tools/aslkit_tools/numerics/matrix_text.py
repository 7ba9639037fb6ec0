"""Matrices written as text: CSV, and rows in brackets. `docs/tiles.md` has the rules."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterator
from typing import Literal

import numpy as np

from aslkit_tools.errors import TileError
from aslkit_tools.numerics.formats import Array

Holding = Literal["numbers", "values", "bit patterns"]
"""Values are floats and bit patterns integers. Numbers are 64-bit integers if they can be, else
floats, and only they can be undefined."""
Warn = Callable[[str], object]

_Rows = dict[int, list[str]]
"""Cells, by line."""

_UNDEFINED = "?"
_INTEGER = re.compile(r"[+-]?(?:[0-9]{1,40}|0[xX][0-9a-fA-F]{1,40})")
_REAL = re.compile(r"[+-]?(?:(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]+)?|inf|infinity|nan)", re.I)
_DECIMAL_COMMA = re.compile(r",(?=[0-9])")
_MAY_BE_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}([.,])[0-9]{3}")
_NOT_DATA = re.compile(r"\s*(?:#(?:\s|$)|sep=)")
"""A comment needs its space: a row that starts with a spreadsheet's `#N/A` must not vanish."""
_ROW = r"\[([^\[\]]*)\]"
_BRACKETED = re.compile(rf"{_ROW}|\[\s*(?:{_ROW}\s*(?:,\s*)?)+\]")

_ADVICE = {
    "numbers": f"give only numbers, without headings, and `{_UNDEFINED}` for an undefined element",
    "values": "give only values such as -1.5e3, without headings",
    "bit patterns": "give only bit patterns, in decimal or after 0x, without headings",
}


def from_csv(name: str, text: str, holding: Holding, warn: Warn) -> Array:
    """Raises `TileError`."""
    lines = {
        number: line.replace(",\t", ", ")
        for number, line in enumerate(re.split(r"\r\n?|\n", text), 1)
        if line.strip() and not _NOT_DATA.match(line)
    }
    body = "".join(line.strip() for line in lines.values())
    delimiter = next((each for each in ";\t|," if each in body), " ")
    every = {number: _cells(f"{name}:{number}", line, delimiter) for number, line in lines.items()}
    if not (rows := {number: cells for number, cells in every.items() if cells}):
        raise TileError(f"{name} holds no numbers")
    _refuse_ambiguity(name, rows, delimiter)
    matrix = _matrix(rows, holding, file=name)
    for line, doubt in _doubts(rows, emptied=every.keys() - rows.keys()):
        warn(f"{name}:{line}: {doubt}")
    return matrix


def from_brackets(text: str) -> Array:
    """`[[1, 2], [3, ?]]`, or one row alone. Raises `TileError`."""
    if not _BRACKETED.fullmatch(text):
        raise TileError("expected rows of numbers, such as [[1, 2.5], [3, ?]]")
    rows = {
        number: re.split(r"\s*,\s*|\s+", row.strip().removesuffix(",").rstrip())
        for number, row in enumerate(re.findall(_ROW, text), 1)
    }
    return _matrix(rows, "numbers", file=None)


def _cells(place: str, line: str, delimiter: str) -> list[str]:
    """Without the empty ones that spreadsheets leave at the end."""
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error as error:
        raise TileError(f"{place}: {error}") from None
    cells = [cell.strip().replace("\N{MINUS SIGN}", "-") for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _refuse_ambiguity(name: str, rows: _Rows, delimiter: str) -> None:
    """`1,200` may be a thousand and more, and so may `1.200` where semicolons are the custom."""
    plain = [c for cells in rows.values() for c in cells if not _MAY_BE_THOUSANDS.fullmatch(c)]
    decimal_marks = "".join(plain) + ("" if delimiter == ";" else ".")
    for line, cells in rows.items():
        for found in filter(None, map(_MAY_BE_THOUSANDS.fullmatch, cells)):
            cell, mark = found.group(0, 1)
            if mark not in decimal_marks:
                choices = f"{cell.replace(mark, '')} or {cell.replace(mark, '.')}0"
                raise TileError(f"{name}:{line}: {cell!r} is ambiguous; write {choices}")


def _doubts(rows: _Rows, emptied: set[int]) -> Iterator[tuple[int, str]]:
    """These files are too often right to be refused."""
    first, last = min(rows), max(rows)
    top = rows[first]
    is_vector = first == last or len(top) == 1
    if not is_vector and top == [str(column) for column in range(len(top))]:
        yield first, "read as data; if this row only numbers the columns, remove it"
    if is_vector and all("," in cell for cells in rows.values() for cell in cells):
        yield first, f"read {top[0]!r} as one number, with a decimal comma"
    if inner := [line for line in emptied if first < line < last]:
        yield min(inner), f"skipped {len(inner):,} row(s) of empty cells; write a NaN as `nan`"


def _matrix(rows: _Rows, holding: Holding, *, file: str | None) -> Array:
    prefix, unit = (f"{file}:", "line") if file else ("row ", "row")
    values = [
        [_number(cell, f"{prefix}{line}: column {n}", holding) for n, cell in enumerate(cells, 1)]
        for line, cells in rows.items()
    ]
    first = min(rows)
    for line, cells in rows.items():
        if len(cells) != len(rows[first]):
            lengths = f"{len(cells)} value(s), but {unit} {first} has {len(rows[first])}"
            raise TileError(f"{prefix}{line}: this row has {lengths}")
    filled = [[0 if value is None else value for value in row] for row in values]
    array = np.array(
        filled, _dtype(file or "the matrix", [value for row in filled for value in row])
    )
    undefined = np.array([[value is None for value in row] for row in values])
    return np.ma.MaskedArray(array, undefined) if undefined.any() else array


def _number(cell: str, place: str, holding: Holding) -> int | float | None:
    if cell == _UNDEFINED and holding == "numbers":
        return None
    text = _DECIMAL_COMMA.sub(".", cell)
    # C's %g writes a negative zero as -0, and an integer would lose its sign.
    is_float = holding == "values" or (holding == "numbers" and text == "-0")
    if not is_float and _INTEGER.fullmatch(text):
        return int(text, 16 if "x" in text.lower() else 10)
    if holding == "bit patterns" or not _REAL.fullmatch(text):
        cause = "is not UTF-8, nor" if "\N{REPLACEMENT CHARACTER}" in cell else "is not"
        wanted = holding.removesuffix("s")
        raise TileError(f"{place}: {cell[:40]!r} {cause} a {wanted}; {_ADVICE[holding]}")
    if np.isinf(float(text)) and "inf" not in text.lower():
        raise TileError(f"{place}: {cell[:40]!r} is too large for 64 bits")
    return float(text)


def _dtype(name: str, values: list[int | float]) -> type[np.generic]:
    if any(isinstance(value, float) for value in values):
        return np.float64
    for dtype in (np.int64, np.uint64):
        if np.iinfo(dtype).min <= min(values) and max(values) <= np.iinfo(dtype).max:
            return dtype
    raise TileError(f"{name} has integers that no 64-bit type holds")
