"""Number formats by name, and codes packed into the images that the ASL takes."""

from __future__ import annotations

import math
import re

import attrs
import numpy as np

from aslkit_tools.gemm.records import Codes, GemmError


@attrs.frozen
class Format:
    spelling: str
    """As in the numerics library."""
    width: int
    """The bits that a code takes up."""

    @property
    def label(self) -> str:
        return f"NumFormat_{self.spelling}"

    @property
    def is_integer(self) -> bool:
        return self.spelling[0] in "SU"

    @property
    def is_unsigned(self) -> bool:
        return self.spelling[0] == "U"

    def __str__(self) -> str:
        return self.spelling.lower()


FP64, FP32, TF32 = Format("FP64", 64), Format("FP32", 32), Format("TF32", 32)
FP16, BF16 = Format("FP16", 16), Format("BF16", 16)
E4M3, E5M2, E8M0 = Format("E4M3", 8), Format("E5M2", 8), Format("E8M0", 8)
S32, S16, S8, S4 = (Format(f"S{width}", width) for width in (32, 16, 8, 4))
U32, U16, U8, U4 = (Format(f"U{width}", width) for width in (32, 16, 8, 4))

FACTOR_TYPES = (
    *(FP32, Format("HF32", 32), TF32, FP16, BF16, E4M3, E5M2, Format("HiF8", 8)),
    *(Format("E3M2", 8), Format("E2M3", 8), Format("E2M1", 4), Format("E1M2", 4)),
    *(S16, U16, S8, U8, S4, U4),
)
SUM_TYPES = (FP32, FP16, BF16, S32, U32)
OUTPUT_TYPES = (FP32, FP16, BF16, E4M3, E5M2, S32, U32, S16, U16, S8, U8)

_OTHER_PREFIXES = {"f": "fp", "float": "fp", "bfloat": "bf", "int": "s", "uint": "u"}


def named(name: str, among: tuple[Format, ...], role: str) -> Format:
    """NumPy's names will do too, and `f16` for `fp16`."""
    given = str(name).lower()
    wanted = re.sub(r"^[a-z]+", lambda word: _OTHER_PREFIXES.get(word[0], word[0]), given)
    for candidate in among:
        if str(candidate) == wanted:
            return candidate
    raise GemmError(f"{name!r} cannot be {role}; the types are {', '.join(map(str, among))}")


def pack(codes: Codes, width: int) -> int:
    """The codes in the order of rows, the first lowest."""
    flat = codes.ravel()
    if width == 4:
        flat = np.pad(flat, (0, flat.size % 2))
        flat, width = flat[0::2] | (flat[1::2] << np.uint64(4)), 8
    return int.from_bytes(flat.astype(f"<u{width // 8}").tobytes(), "little")


def unpack(image: int, width: int, *shape: int) -> Codes:
    count = math.prod(shape)
    data = image.to_bytes(-(-count * width // 8), "little")
    flat = np.frombuffer(data, f"<u{max(width // 8, 1)}")
    if width == 4:
        flat = np.stack([flat & 15, flat >> 4], axis=1).ravel()[:count]
    return flat.astype(np.uint64).reshape(shape)


def padded(codes: Codes, rows: int, columns: int, code: int = 0) -> Codes:
    whole = np.full((rows, columns), code, np.uint64)
    whole[: codes.shape[0], : codes.shape[1]] = codes
    return whole
