"""Reads an array of numbers from a `.npy` or CSV file."""

from __future__ import annotations

import io
from pathlib import Path

import numpy as np

from aslkit import Source
from aslkit_tools.errors import TileError
from aslkit_tools.numerics.formats import FORMATS, Array
from aslkit_tools.numerics.matrix_text import Holding, Warn, from_csv


def read_array(path: Path, warn: Warn, holding: Holding = "numbers") -> Array:
    """A `.npy` file's array as it is, or a CSV file's as a matrix. Raises `TileError`.

    `warn` hears of each place where CSV could have been meant otherwise.
    """
    try:
        data = path.read_bytes()
    except OSError as error:
        raise TileError(f"cannot read {path}: {error.strerror}") from None
    if data.startswith(np.lib.format.MAGIC_PREFIX) or path.suffix.lower() == ".npy":
        return from_npy(str(path), data, holding)
    text = Source.decode(str(path), data).text.removeprefix("\ufeff")
    if "\0" in text:
        wanted = "a .npy file nor CSV in UTF-8, or in UTF-16 with a byte-order mark"
        raise TileError(f"{path} is neither {wanted}")
    return from_csv(str(path), text, holding, warn)


def from_npy(name: str, data: bytes, holding: Holding) -> Array:
    # NumPy writes E5M2 as a float of one byte, a type that it cannot read.
    is_e5m2 = b"{'descr': '<f1'" in data[:32]
    stream = io.BytesIO(data.replace(b"'<f1'", b"'|u1'", 1) if is_e5m2 else data)
    try:
        array: Array = np.lib.format.read_array(stream, allow_pickle=False)
    except Exception as error:  # A damaged header can raise almost anything.
        raise TileError(f"{name} is not a .npy file of numbers: {error}") from None
    if rest := len(stream.read()):
        advice = "save one array to a file, and copy it as binary"
        raise TileError(f"{name} has {rest:,} byte(s) after its array; {advice}")
    if is_e5m2:
        array = array.view(FORMATS["E5M2"].dtype)
    if holding != "numbers":  # The caller knows the type, which a file of ml_dtypes does not.
        return array
    if array.dtype.kind not in "biuf":
        advice = "NumPy does not record the types of ml_dtypes, so save those as float32"
        raise TileError(f"{name} holds {array.dtype}, not real numbers; {advice}")
    return array.astype(array.dtype.newbyteorder("="), copy=False)
