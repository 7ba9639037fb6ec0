"""Matrices in files: NumPy's format, and CSV."""

from __future__ import annotations

import io
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from aslkit_tools.errors import TileError
from aslkit_tools.gemm.records import GemmError
from aslkit_tools.numerics.array_files import read_array
from aslkit_tools.numerics.matrix_text import Warn
from aslkit_tools.project.output import write_file

SUFFIXES = ("", ".npy", ".csv")


def read_matrix(path: Path, warn: Warn, *, raw: bool = False) -> NDArray[Any]:
    try:
        return read_array(path, warn, "bit patterns" if raw else "values")
    except TileError as error:
        raise GemmError(str(error)) from None


def require_format(path: Path, *, is_batch: bool) -> None:
    """A name without a suffix, such as a pipe's, gets NumPy's."""
    if path.suffix.lower() not in SUFFIXES:
        raise GemmError(f"{path}: D is written as .npy or .csv, not as {path.suffix}")
    if is_batch and _is_csv(path):
        raise GemmError(f"{path}: CSV cannot hold a batch; use a .npy file")


def write_matrix(path: Path, matrix: NDArray[Any]) -> None:
    """In CSV every value is written so that it reads back exactly."""
    stream = io.BytesIO()
    if _is_csv(path):
        stream.writelines(f"{','.join(map(repr, row))}\n".encode() for row in matrix.tolist())
    else:
        np.save(stream, matrix)
    write_file(path, stream.getvalue())


def _is_csv(path: Path) -> bool:
    return path.suffix.lower() == ".csv"
