"""The number formats of elements: from codes, which are bit patterns, to NumPy values and back.

This only carries data in and out. All arithmetic is the specification's own ASL.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from typing import Any

import attrs
import numpy as np
from numpy.typing import NDArray

from aslkit_tools.errors import TileError

Array = NDArray[Any]
Codes = NDArray[np.uint64]
Mask = NDArray[np.bool_]


@attrs.frozen(slots=False, eq=False)
class NumberFormat(ABC):
    name: str
    """As in the numerics library."""
    width: int
    """The bits of a code that matter."""
    _dtype: Any
    """One of NumPy's types, the name of one in ml_dtypes, or None."""

    @cached_property
    def dtype(self) -> Any:
        """The type whose bits are the codes, or None."""
        return getattr(_ml_dtypes(), self._dtype) if isinstance(self._dtype, str) else self._dtype

    @property
    def stored_width(self) -> int:
        """The bits that a code takes up in memory."""
        return 1 << (self.width - 1).bit_length()

    @property
    def label(self) -> str:
        return f"NumFormat_{self.name}"

    @property
    def is_integer(self) -> bool:
        return isinstance(self, Integer)

    @property
    def is_unsigned(self) -> bool:
        return isinstance(self, Integer) and not self.is_signed

    def __str__(self) -> str:
        return self.name.lower()

    def __reduce__(self) -> tuple[Any, ...]:
        """Each format is one object, in whichever process."""
        return _named, (self.name,)

    def is_held_by(self, values: Array) -> bool:
        """Whether the bits of these values are codes already."""
        return self.dtype is not None and bool(values.dtype == self.dtype)

    def decode(self, codes: Codes) -> Array:
        """Exact values, in one of NumPy's own types. Bits above the width are ignored."""
        with np.errstate(invalid="ignore"):
            return self._decode(codes & np.uint64(2**self.width - 1))

    def encode(self, values: Array) -> Codes:
        """Rounds to a floating format. Raises `TileError` for a value beyond the format."""
        if self.is_held_by(values):
            return _bits(values) & np.uint64(2**self.width - 1)
        codes, fits = self.nearest(numbers(values))
        if not fits.all():
            place = tuple(int(each) for each in np.argwhere(~fits)[0])
            raise TileError(f"{self.name} cannot hold {values[place]}, at {list(place)}")
        return codes

    def nearest(self, values: Array) -> tuple[Codes, Mask]:
        """The codes, and which of the values fit."""
        with np.errstate(all="ignore"):
            return self._encode(values)

    @abstractmethod
    def _decode(self, codes: Codes) -> Array: ...

    @abstractmethod
    def _encode(self, values: Array) -> tuple[Codes, Mask]: ...


@attrs.frozen(slots=False, eq=False)
class Integer(NumberFormat):
    is_signed: bool

    def _decode(self, codes: Codes) -> Array:
        spare = 64 - self.width
        wide = (codes << np.uint64(spare)).view(np.int64) >> spare if self.is_signed else codes
        return wide.astype(f"{'i' if self.is_signed else 'u'}{max(self.width // 8, 1)}")

    def _encode(self, values: Array) -> tuple[Codes, Mask]:
        least = -(2 ** (self.width - 1)) if self.is_signed else 0
        # Python's numbers compare exactly, where NumPy's would round 64-bit integers.
        exact = values.ravel().tolist()
        fits = [least <= each < least + 2**self.width and each % 1 == 0 for each in exact]
        codes = [int(v) % 2**self.width if ok else 0 for v, ok in zip(exact, fits, strict=True)]
        return (
            np.array(codes, np.uint64).reshape(values.shape),
            np.array(fits, bool).reshape(values.shape),
        )


@attrs.frozen(slots=False, eq=False)
class Wide(NumberFormat):
    """IEEE 754's binary32 or binary64, perhaps with the end of the fraction unused."""

    unused_bits: int = 0

    def _decode(self, codes: Codes) -> Array:
        used = codes >> np.uint64(self.unused_bits) << np.uint64(self.unused_bits)
        return used.astype(f"u{self.width // 8}").view(f"f{self.width // 8}")

    def _encode(self, values: Array) -> tuple[Codes, Mask]:
        return _ieee_codes(values, np.dtype(f"f{self.width // 8}"), self.unused_bits)


@attrs.frozen(slots=False, eq=False)
class Narrow(NumberFormat):
    """A floating format with few enough codes to list."""

    value_of: Callable[[int], float] | None = None
    """For a format without a `dtype`."""

    @cached_property
    def _table(self) -> Array:
        codes = np.arange(2**self.width, dtype=np.uint16 if self.width > 8 else np.uint8)
        if self.value_of is not None:
            return np.array([self.value_of(int(code)) for code in codes], np.float32)
        values: Array = codes.view(self.dtype)
        return values if self.dtype is np.float16 else values.astype(np.float32)

    def _decode(self, codes: Codes) -> Array:
        return self._table.take(codes.astype(np.intp))

    def _encode(self, values: Array) -> tuple[Codes, Mask]:
        if self.width == 16:  # Far quicker than a search of so long a table.
            return _ieee_codes(values, self.dtype)
        # A cast by ml_dtypes would round twice, and saturate silently in the smallest formats.
        table, wide = self._table.astype(np.float64), values.astype(np.float64)
        finite = np.flatnonzero(np.isfinite(table))
        ladder = finite[np.lexsort((~np.signbit(table[finite]), table[finite]))]
        steps = table[ladder]
        upper = np.searchsorted(steps, wide).clip(1, len(steps) - 1)
        middle = (steps[upper - 1] + steps[upper]) / 2
        goes_up = (wide > middle) | ((wide == middle) & (ladder[upper] % 2 == 0))
        codes = ladder[upper - 1 + goes_up]
        # A value may exceed the largest by less than half a step, since it rounds to that.
        highest = steps[-1] + (steps[-1] - steps[-2]) / 2
        fits = (wide < highest) & (wide > (-highest if steps[0] < 0 else 0))
        for wanted, candidates in [
            (np.isnan(wide), np.isnan(table)),
            (wide == np.inf, table == np.inf),
            (wide == -np.inf, table == -np.inf),
            ((table[codes] == 0) & np.signbit(wide), (table == 0) & np.signbit(table)),
            ((table[codes] == 0) & ~np.signbit(wide), (table == 0) & ~np.signbit(table)),
        ]:
            if candidates.any():
                codes = np.where(wanted, self._preferred(candidates), codes)
                fits = fits | wanted
        return codes.astype(np.uint64), fits

    def _preferred(self, candidates: Mask) -> int:
        """Of several NaNs, the quiet one that NumPy makes."""
        if candidates.sum() > 1:
            return int(_bits(np.array([np.nan]).astype(self.dtype))[0])
        return int(candidates.argmax())


def numbers(values: Array) -> Array:
    """The same values in one of NumPy's own types. Raises `TileError` if they are not real."""
    if values.dtype.type.__module__ == "ml_dtypes" and "complex" not in values.dtype.name:
        return values.astype(np.float64)
    if values.dtype.kind not in "biuf":
        raise TileError(f"expected an array of real numbers, found one of {values.dtype}")
    return values


def _ieee_codes(values: Array, carrier: Any, unused_bits: int = 0) -> tuple[Codes, Mask]:
    limits = (np if np.dtype(carrier).kind == "f" else _ml_dtypes()).finfo(carrier)
    wide = values.astype(np.float64)
    binade = np.maximum(np.frexp(wide)[1] - 1, limits.minexp)
    last_place = binade - (limits.nmant - unused_bits)
    rounded = np.ldexp(np.rint(np.ldexp(wide, -last_place)), last_place)
    narrow = np.where(np.isnan(wide), np.nan, rounded).astype(carrier)
    return _bits(narrow), np.isinf(narrow) == np.isinf(wide)


def _ml_dtypes() -> Any:
    """It takes most of a second to import, and a process that only moves codes does without."""
    return import_module("ml_dtypes")


def _named(name: str) -> NumberFormat:
    return FORMATS[name]


def _bits(values: Array) -> Codes:
    return values.view(f"u{values.itemsize}").astype(np.uint64)


def _e1m2(code: int) -> float:
    return (-1.0 if code & 8 else 1.0) * (code & 7) / 4


def _hif8(code: int) -> float:
    """After the sign, a prefix gives the width of the exponent, and the fraction has the rest."""
    sign, rest = -1.0 if code & 0x80 else 1.0, f"{code & 0x7F:07b}"
    if rest == "0000000":
        return np.nan if code else 0.0
    if rest == "1101111":
        return sign * np.inf
    for prefix, width in {"11": 4, "10": 3, "01": 2, "001": 1, "0001": 0}.items():
        if rest.startswith(prefix):
            exponent, fraction = rest[len(prefix) :][:width], rest[len(prefix) + width :]
            distance = int(f"1{exponent[1:]}", 2) if width else 0
            binade = -distance if exponent.startswith("1") else distance
            return sign * int(f"1{fraction}", 2) * 2.0 ** (binade - len(fraction))
    return sign * 2.0 ** (int(rest, 2) - 23)


FORMATS: dict[str, NumberFormat] = {
    each.name: each
    for each in [
        Wide("FP64", 64, np.float64),
        Wide("FP32", 32, np.float32),
        Wide("TF32", 32, None, unused_bits=13),
        Wide("HF32", 32, None, unused_bits=12),
        Narrow("FP16", 16, np.float16),
        Narrow("BF16", 16, "bfloat16"),
        Narrow("E5M2", 8, "float8_e5m2"),
        Narrow("E4M3", 8, "float8_e4m3fn"),
        Narrow("E8M0", 8, "float8_e8m0fnu"),
        Narrow("HiF8", 8, None, _hif8),
        Narrow("E3M2", 6, "float6_e3m2fn"),
        Narrow("E2M3", 6, "float6_e2m3fn"),
        Narrow("E2M1", 4, "float4_e2m1fn"),
        Narrow("E1M2", 4, None, _e1m2),
        Integer("S4", 4, "int4", is_signed=True),
        Integer("U4", 4, "uint4", is_signed=False),
        *[Integer(f"S{n}", n, np.dtype(f"i{n // 8}"), is_signed=True) for n in (8, 16, 32, 64)],
        *[Integer(f"U{n}", n, np.dtype(f"u{n // 8}"), is_signed=False) for n in (8, 16, 32, 64)],
    ]
}
