"""Matrices in files. A file of several is named FILE:NAME, and one of bare bits FILE:SHAPE."""

from __future__ import annotations

import io
import math
import re
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from aslkit_tools.errors import TileError
from aslkit_tools.gemm import formats
from aslkit_tools.gemm.codec import Patterns, to_numpy
from aslkit_tools.gemm.records import GemmError
from aslkit_tools.numerics.archives import read_npz, read_safetensors
from aslkit_tools.numerics.array_files import read_array
from aslkit_tools.numerics.formats import FORMATS
from aslkit_tools.numerics.matrix_text import Warn
from aslkit_tools.numerics.packing import from_bytes
from aslkit_tools.project.output import write_file

SUFFIXES = ("", ".npy", ".csv")
"""Those that D can be written with."""

_PICKLES = (".pt", ".pth", ".ckpt", ".pkl", ".pickle")
_QUALIFIED = re.compile(r"(.*?\.(?:npz|safetensors|bin|pth?|ckpt)):(.+)", re.IGNORECASE)


def read_matrix(
    given: Path, warn: Warn, *, raw: bool = False, shape: tuple[int, ...] | None = None
) -> NDArray[Any] | Patterns:
    """`shape` is for a `.bin` file whose name gives none."""
    qualified = None if given.exists() else _QUALIFIED.fullmatch(str(given))
    path, detail = (Path(qualified[1]), qualified[2]) if qualified else (given, None)
    try:
        match path.suffix.lower():
            case ".npz":
                return read_npz(path, detail)
            case ".safetensors":
                return read_safetensors(path, detail)
            case ".bin":
                return _read_bits(path, detail, shape)
            case suffix if suffix in _PICKLES:
                raise _pickle_refusal(path)
        return read_array(path, warn, "bit patterns" if raw else "values")
    except OSError as error:
        raise GemmError(f"cannot read {path}: {error.strerror}") from None
    except TileError as error:
        raise GemmError(str(error)) from None


def _read_bits(
    path: Path, detail: str | None, shape: tuple[int, ...] | None
) -> NDArray[Any] | Patterns:
    """Little-endian elements, row after row. Their width is whatever fits the size of the file."""
    data = path.read_bytes()
    if data.startswith(b"PK\3\4") and b"data.pkl" in data[:1024]:
        raise _pickle_refusal(path)
    sizes, _, type_name = (detail or "").partition(":")
    if re.fullmatch(r"[1-9][0-9]*(x[1-9][0-9]*)*", sizes):
        shape = tuple(map(int, sizes.split("x")))
    elif detail or not shape:
        raise GemmError(f"{path} needs a shape, as in {path}:128x64 or {path}:128x64:fp32")
    format = (
        formats.named(type_name, (*FORMATS.values(),), f"the type of {path}") if type_name else None
    )

    *outer, columns = shape
    for width in [format.stored_width] if format else (8, 16, 32, 4):
        if len(data) == math.prod(outer) * -(-columns * width // 8):
            codes = from_bytes(np.frombuffer(data, np.uint8).reshape(*outer, -1), width)[
                ..., :columns
            ]
            return to_numpy(codes, format) if format else Patterns(codes, width)
    elements = f"{' x '.join(map(str, shape))} elements of {format or '4, 8, 16 or 32 bits'}"
    raise GemmError(f"{path} has {len(data):,} bytes, which is not the size of {elements}")


def _pickle_refusal(path: Path) -> GemmError:
    return GemmError(
        f"{path} is a pickle, and loading one can run any code. If you trust it, convert it:\n"
        "  import torch, safetensors.torch\n"
        f"  tensors = torch.load({str(path)!r}, weights_only=True)  # For just one: {{'a': ...}}\n"
        f"  safetensors.torch.save_file(tensors, {str(path.with_suffix('.safetensors'))!r})"
    )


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
