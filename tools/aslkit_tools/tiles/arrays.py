"""Reads an array of numbers from a `.npy` or CSV file."""

from __future__ import annotations

import codecs
import csv
import io
import os
import re
from pathlib import Path
from typing import Literal

import numpy as np

from aslkit_tools.tiles.errors import TileError
from aslkit_tools.tiles.formats import Array

_UNDEFINED = "?"
_INTEGER = re.compile(r"[+-]?(?:[0-9]{1,40}|0[xX][0-9a-fA-F]{1,40})")
_REAL = re.compile(r"[+-]?(?:(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]+)?|inf|infinity|nan)", re.I)
_MAY_BE_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}([.,])[0-9]{3}")
_NOT_DATA = re.compile(r"\s*(?:#(?:\s|$)|sep=)")
"""A comment needs its space: a row that starts with a spreadsheet's `#N/A` must not vanish."""

Cells = Literal["numbers", "values", "bit patterns"]
"""What CSV holds. Values are read as floats and bit patterns as integers; neither has a `?`."""

_ADVICE = {
    "numbers": f"give only numbers, without headings, and `{_UNDEFINED}` for an undefined element",
    "values": "give only values such as -1.5e3, without headings",
    "bit patterns": "give only bit patterns, in decimal or after 0x, without headings",
}


def read_array(path: str | os.PathLike[str], holding: Cells = "numbers") -> Array:
    """A `.npy` file's array as it is, or a CSV file's as a matrix. Raises `TileError`.

    CSV numbers are 64-bit integers if they can be and else floats, and masked where they are `?`.
    """
    try:
        data = Path(path).read_bytes()
    except OSError as error:
        raise TileError(f"cannot read {path}: {error.strerror}") from None
    if data.startswith(np.lib.format.MAGIC_PREFIX) or Path(path).suffix.lower() == ".npy":
        return _from_npy(str(path), data, holding)
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return _from_csv(str(path), data.decode("utf-16" if is_wide else "utf-8-sig"), holding)
    except UnicodeDecodeError:
        raise TileError(f"{path} is neither a .npy file nor CSV in UTF-8 or UTF-16") from None


def _from_npy(name: str, data: bytes, holding: Cells) -> Array:
    try:
        array: Array = np.lib.format.read_array(io.BytesIO(data), allow_pickle=False)
    except Exception as error:  # A damaged header can raise almost anything.
        raise TileError(f"{name} is not a .npy file of numbers: {error}") from None
    if holding != "numbers":  # The caller knows the type, which a file of ml_dtypes does not.
        return array
    if array.dtype.kind not in "biuf":
        advice = "NumPy does not record the types of ml_dtypes, so save those as float32"
        raise TileError(f"{name} holds {array.dtype}, not real numbers; {advice}")
    return array.astype(array.dtype.newbyteorder("="), copy=False)


def _from_csv(name: str, text: str, holding: Cells) -> Array:
    delimiter, rows = _rows(name, text)
    if not rows:
        raise TileError(f"{name} holds no numbers")
    _refuse_ambiguity(name, rows, delimiter)
    values = [
        [_number(cell, f"{name}:{line}: column {n}", holding) for n, cell in enumerate(cells, 1)]
        for line, cells in rows.items()
    ]
    first = next(iter(rows))
    for line, cells in rows.items():
        if len(cells) != len(rows[first]):
            lengths = f"{len(cells)} value(s), but line {first} has {len(rows[first])}"
            raise TileError(f"{name}:{line}: this row has {lengths}")
    filled = [[0 if value is None else value for value in row] for row in values]
    array = np.array(filled, _dtype(name, [value for row in filled for value in row]))
    undefined = np.array([[value is None for value in row] for row in values])
    return np.ma.MaskedArray(array, undefined) if undefined.any() else array


def _rows(name: str, text: str) -> tuple[str, dict[int, list[str]]]:
    """The delimiter, and the cells by line, less comments and what spreadsheets leave empty."""
    lines = {
        number: line
        for number, line in enumerate(re.split(r"\r\n?|\n", text), 1)
        if not _NOT_DATA.match(line)
    }
    body = "".join(line.strip() for line in lines.values())
    delimiter = next((each for each in ";\t,|" if each in body), " ")
    rows = {}
    for number, line in lines.items():
        try:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        except csv.Error as error:
            raise TileError(f"{name}:{number}: {error}") from None
        cells = [cell.strip().replace("\N{MINUS SIGN}", "-") for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows[number] = cells
    return delimiter, rows


def _refuse_ambiguity(name: str, rows: dict[int, list[str]], delimiter: str) -> None:
    """`1,200` may be a thousand and more, and so may `1.200` where semicolons are the custom."""
    plain = [c for cells in rows.values() for c in cells if not _MAY_BE_THOUSANDS.fullmatch(c)]
    decimal_marks = "".join(plain) + ("" if delimiter == ";" else ".")
    for line, cells in rows.items():
        for found in filter(None, map(_MAY_BE_THOUSANDS.fullmatch, cells)):
            cell, mark = found.group(0, 1)
            if mark not in decimal_marks:
                choices = f"{cell.replace(mark, '')} or {cell.replace(mark, '.')}0"
                raise TileError(f"{name}:{line}: {cell!r} is ambiguous; write {choices}")


def _number(cell: str, place: str, holding: Cells) -> int | float | None:
    if cell == _UNDEFINED and holding == "numbers":
        return None
    text = cell.replace(",", ".")
    if holding != "values" and _INTEGER.fullmatch(text):
        return int(text, 16 if "x" in text.lower() else 10)
    if holding == "bit patterns" or not _REAL.fullmatch(text):
        wanted = holding.removesuffix("s")
        raise TileError(f"{place}: {cell[:40]!r} is not a {wanted}; {_ADVICE[holding]}")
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
