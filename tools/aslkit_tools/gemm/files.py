"""Matrices in files: NumPy's format, and CSV."""

from __future__ import annotations

import csv
import io
import re
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from aslkit_tools.gemm.records import GemmError
from aslkit_tools.project.output import write_atomically

_NPY_MAGIC = b"\x93NUMPY"
_NO_DATA = re.compile(r"\s*(#|# .*|sep=.)?\s*")
"""A comment has a space, which tells it from a spreadsheet's #N/A."""


def read_matrix(path: Path, *, raw: bool = False) -> NDArray[Any]:
    """Text holds values, or with `raw` bit patterns in decimal or after 0x."""
    data = path.read_bytes()
    if data.startswith(_NPY_MAGIC) or path.suffix.lower() == ".npy":
        try:
            return np.lib.format.read_array(io.BytesIO(data), allow_pickle=False)
        except Exception as error:  # A damaged header raises almost anything.
            raise GemmError(f"{path}: not a readable .npy file of numbers: {error}") from None
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeError:
        raise GemmError(f"{path}: neither a .npy file nor CSV in UTF-8") from None
    return _read_csv(path, text, raw)


def is_csv(path: Path) -> bool:
    return path.suffix.lower() == ".csv"


def write_matrix(path: Path, matrix: NDArray[Any]) -> None:
    """In CSV every value is written so that it reads back exactly."""
    stream = io.BytesIO()
    if is_csv(path):
        stream.writelines(f"{','.join(map(repr, row))}\n".encode() for row in matrix.tolist())
    else:
        np.save(stream, matrix)
    if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
        path.write_bytes(stream.getvalue())
    else:
        write_atomically(path.resolve(), stream.getvalue())


def _read_csv(path: Path, text: str, raw: bool) -> NDArray[Any]:
    lines = {
        number: line
        for number, line in enumerate(text.splitlines(), 1)
        if not _NO_DATA.fullmatch(line)
    }
    separator = next((each for each in ";\t," if any(each in line for line in lines.values())), "")
    rows: list[list[float]] = []
    for number, line in lines.items():
        try:
            row = [_number(cell, raw) for cell in _cells(line, separator)]
            if row and rows and len(row) != len(rows[0]):
                raise ValueError(f"{len(row)} value(s), but the first row has {len(rows[0])}")
        except (ValueError, csv.Error) as error:
            raise GemmError(f"{path}:{number}: {error}") from None
        if row:
            rows.append(row)
    if not rows:
        raise GemmError(f"{path}: there are no numbers in it")
    return np.array(rows, np.int64 if raw else np.float64)


def _cells(line: str, separator: str) -> list[str]:
    """Without the empty ones that a spreadsheet leaves at the end."""
    split = (
        next(csv.reader([line], delimiter=separator, skipinitialspace=True)) if separator else []
    )
    cells = [cell.strip() for cell in split or line.replace('"', " ").split()]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _number(cell: str, raw: bool) -> float:
    text = cell.replace("\N{MINUS SIGN}", "-")
    try:
        number = int(text, 16 if "x" in text.lower() else 10) if raw else float(text)
    except ValueError:
        if not cell:
            raise ValueError("a cell is empty") from None
        if raw:
            raise ValueError(
                f"{cell[:40]!r} is not a bit pattern, in decimal or after 0x"
            ) from None
        advice = (
            "use a decimal point, and no other separator in a number"
            if re.match(r"-?\d+[,.' ]\d", cell)
            else "the file must hold only numbers such as -1.5e3, with no heading"
        )
        raise ValueError(f"{cell[:40]!r} is not a number; {advice}") from None
    if abs(number) >= 2**63 if raw else np.isinf(number) and "inf" not in text.lower():
        raise ValueError(f"{cell[:40]!r} is too large")
    return number
