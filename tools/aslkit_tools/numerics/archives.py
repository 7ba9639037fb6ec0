"""Reads one array from a file of several: NumPy's `.npz`, or safetensors."""

from __future__ import annotations

import json
import math
import zipfile
import zlib
from collections.abc import Collection
from pathlib import Path

import numpy as np

from aslkit_tools.errors import TileError
from aslkit_tools.numerics.array_files import from_npy
from aslkit_tools.numerics.formats import FORMATS, Array
from aslkit_tools.numerics.packing import from_bytes

_SAFETENSORS_FORMATS = {
    **{f"F{width}": f"FP{width}" for width in (64, 32, 16)},
    **{f"F8_{name}": name for name in ("E4M3", "E5M2", "E8M0")},
    **{f"I{width}": f"S{width}" for width in (64, 32, 16, 8)},
    **{f"U{width}": f"U{width}" for width in (64, 32, 16, 8)},
    "BF16": "BF16",
    "F4": "E2M1",
    "BOOL": "U8",
}
_MOST_NAMES = 20


def read_npz(path: Path, name: str | None) -> Array:
    """Without a name, the file must have just one array. Raises `TileError` or `OSError`."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = {each.removesuffix(".npy"): each for each in archive.namelist()}
            name = _chosen(path, name, members)
            return from_npy(f"{path}:{name}", archive.read(members[name]), "values")
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise TileError(f"{path} is not a whole .npz file: {error}") from None


def read_safetensors(path: Path, name: str | None) -> Array:
    """As `read_npz`, and reads no other tensor. That format's library gives NumPy no FP8."""
    with path.open("rb") as file:
        start = 8 + int.from_bytes(file.read(8), "little")
        try:
            if start > path.stat().st_size:
                raise ValueError("it ends before its header does")
            header = dict(json.loads(file.read(start - 8)))
            name = _chosen(path, name, [each for each in header if each != "__metadata__"])
            kind, shape = header[name]["dtype"], header[name]["shape"]
            if kind not in _SAFETENSORS_FORMATS:
                raise TileError(f"{path}:{name} holds {kind}, which aslkit cannot read")
            format = FORMATS[_SAFETENSORS_FORMATS[kind]]
            first, beyond = header[name]["data_offsets"]
            if first < 0 or 8 * (beyond - first) != math.prod(shape) * format.width:
                raise ValueError(f"the offsets of `{name}` do not fit its shape")
            if start + beyond > path.stat().st_size:
                raise ValueError(f"it ends before `{name}` does")
            file.seek(start + first)
            data = np.frombuffer(file.read(beyond - first), np.uint8)
            return np.reshape(from_bytes(data, format.width).view(format.dtype), shape)
        except TileError:
            raise
        except (ValueError, TypeError, KeyError, RecursionError) as error:
            raise TileError(f"{path} is not a whole safetensors file: {error}") from None


def _chosen(path: Path, name: str | None, names: Collection[str]) -> str:
    if name is None and len(names) == 1:
        return next(iter(names))
    if name is not None and name in names:
        return name
    listed = ", ".join(list(names)[:_MOST_NAMES]) or "none"
    more = f" and {len(names) - _MOST_NAMES:,} more" if len(names) > _MOST_NAMES else ""
    problem = f"needs a name, as in {path}:NAME" if name is None else f"has no `{name}`"
    raise TileError(f"{path} {problem}; its arrays are {listed}{more}")
