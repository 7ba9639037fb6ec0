"""The number formats of a product, and codes packed into the images that the ASL takes."""

from __future__ import annotations

import math
import re
from typing import Any

import numpy as np

from aslkit_tools.gemm.records import Codes, GemmError
from aslkit_tools.numerics.formats import FORMATS, NumberFormat
from aslkit_tools.numerics.packing import from_bytes, to_bytes


def _formats(names: str) -> tuple[NumberFormat, ...]:
    return tuple(FORMATS[name] for name in names.split())


FP64, FP32, TF32, FP16, BF16, E4M3, E5M2, E8M0 = _formats("FP64 FP32 TF32 FP16 BF16 E4M3 E5M2 E8M0")
S32, S16, S8, S4, U32, U16, U8, U4 = _formats("S32 S16 S8 S4 U32 U16 U8 U4")

FACTOR_TYPES = _formats(
    "FP32 HF32 TF32 FP16 BF16 E4M3 E5M2 HiF8 E3M2 E2M3 E2M1 E1M2 S16 U16 S8 U8 S4 U4"
)
HIF4 = "hif4"
"""A type of factor that is E1M2, with scales of its own kind."""
SUM_TYPES = (FP32, FP16, BF16, S32, U32)
OUTPUT_TYPES = (FP32, FP16, BF16, E4M3, E5M2, S32, U32, S16, U16, S8, U8)

_OTHER_PREFIXES = {"f": "fp", "float": "fp", "bfloat": "bf", "int": "s", "uint": "u"}


def named(name: str, among: tuple[NumberFormat, ...], role: str) -> NumberFormat:
    """NumPy's names will do too, and `f16` for `fp16`."""
    given = str(name).lower()
    wanted = re.sub(r"^[a-z]+", lambda word: _OTHER_PREFIXES.get(word[0], word[0]), given)
    for candidate in among:
        if str(candidate) == wanted:
            return candidate
    raise GemmError(f"{name!r} cannot be {role}; the types are {', '.join(map(str, among))}")


def pack(codes: Codes, width: int) -> int:
    """The codes in the order of rows, the first lowest."""
    return int.from_bytes(to_bytes(codes.ravel(), width).tobytes(), "little")


def unpack(image: int, width: int, *shape: int) -> Codes:
    count = math.prod(shape)
    data = image.to_bytes(-(-count * width // 8), "little")
    return from_bytes(np.frombuffer(data, np.uint8), width)[:count].reshape(shape)


def padded(codes: Codes, rows: int, columns: int, code: int = 0) -> Codes:
    whole = np.full((rows, columns), code, codes.dtype)
    whole[: codes.shape[0], : codes.shape[1]] = codes
    return whole


def code_type(format: NumberFormat) -> np.dtype[Any]:
    return np.dtype(f"u{-(-format.width // 8)}")
