"""From the user's arrays to codes and back. The numerics library does every conversion."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from aslkit import Machine
from aslkit_tools.gemm.formats import FP16, FP32, FP64, Format, pack, unpack
from aslkit_tools.gemm.records import Codes, GemmError, Values

_CODES_PER_CALL = 256
_NATIVE = {FP32: np.dtype(np.float32), FP16: np.dtype(np.float16)}


class Codec:
    def __init__(self, machine: Machine, *, raw: bool = False) -> None:
        self._machine = machine
        self._raw = raw
        self.notes: list[str] = []

    def read(self, given: ArrayLike, format: Format, name: str) -> Codes:
        """The codes of an operand. `name` is what messages call it."""
        array = as_numbers(given, name, raw=self._raw)
        if self._raw and array.dtype.kind in "iu":
            return _bit_patterns(array, format, name)
        if format in _NATIVE and array.dtype == _NATIVE[format]:
            return array.view(f"u{array.itemsize}").astype(np.uint64)
        return self.encode(_widened(array), format, name)

    def encode(self, values: Values, format: Format, name: str) -> Codes:
        """Notes any rounding, and refuses a value that would not stay the kind of number it is."""
        if format.is_integer:
            least, greatest = self._machine.call("NumIntegerRange", format.label)
            inside = (least <= np.rint(values)) & (np.rint(values) <= greatest)
            _require(inside, values, name, f"which is outside {format}'s {least} to {greatest}")
        codes = self.round(values, format)
        kept = self.decode(codes, format)
        same_kind = (np.isnan(kept) == np.isnan(values)) & (np.isinf(kept) == np.isinf(values))
        _require(same_kind, values, name, f"which {format} cannot hold")

        moved = np.isfinite(values) & (kept != values)
        if moved.any():
            self.notes.append(
                f"{name}: rounded {moved.sum():,} of {moved.size:,} values to {format}, "
                f"by at most {np.abs(kept[moved] - values[moved]).max():.3g}"
            )
        return codes

    def round(self, values: Values, format: Format) -> Codes:
        return self._convert(values.view(np.uint64), FP64, format)

    def decode(self, codes: Codes, format: Format) -> Values:
        return self._convert(codes, format, FP64).view(np.float64)

    def to_numpy(self, codes: Codes, format: Format) -> NDArray[Any]:
        """The values, in NumPy's nearest type."""
        if not format.is_integer and format not in _NATIVE:
            codes, format = self._convert(codes, format, FP32), FP32
        kind = "u" if format.is_unsigned else "i" if format.is_integer else "f"
        return to_bits(codes, format).view(f"{kind}{format.width // 8}")

    def _convert(self, codes: Codes, source: Format, target: Format) -> Codes:
        distinct, places = np.unique(codes, return_inverse=True)
        converted = np.empty_like(distinct)
        for start in range(0, distinct.size, _CODES_PER_CALL):
            run = distinct[start : start + _CODES_PER_CALL]
            arguments = pack(run, source.width), run.size, source.label, target.label
            image = self._machine.call("EngineConvert", *arguments)
            converted[start : start + run.size] = unpack(image, target.width, run.size)
        return converted[places.ravel()].reshape(codes.shape)


def to_bits(codes: Codes, format: Format) -> NDArray[Any]:
    return codes.astype(f"u{format.width // 8}")


def as_numbers(given: ArrayLike, name: str, *, raw: bool = False) -> NDArray[Any]:
    if np.ma.is_masked(given):
        raise GemmError(f"{name} has masked elements, but a product needs every value")
    try:
        array = np.asarray(given)
    except ValueError:
        raise GemmError(f"{name} is not an array: its rows differ in length") from None
    # A type of ml_dtypes casts to float64, but is only bytes once it has been in a file.
    if array.dtype.type is np.void and not array.dtype.names and array.itemsize in (1, 2, 4):
        if not raw:
            raise GemmError(f"{name} holds bytes of no type; if they are bit patterns, use --raw")
        array = array.view(f"<u{array.itemsize}")
    if not np.can_cast(array.dtype, np.float64) and array.dtype.kind != "f":
        raise GemmError(f"{name} must hold real numbers, but its type is {array.dtype}")
    if array.size == 0:
        raise GemmError(f"{name} is empty")
    return array


def _widened(array: NDArray[Any]) -> Values:
    with np.errstate(all="ignore"):  # NumPy would warn of a signalling NaN.
        return array.astype(np.float64)


def _bit_patterns(array: NDArray[Any], format: Format, name: str) -> Codes:
    """A negative number stands for its two's complement."""
    limit = 1 << format.width
    wide = _widened(array)
    fits = (-limit // 2 <= wide) & (wide < limit)
    _require(fits, array, name, f"which is no pattern of {format}'s {format.width} bits")
    return np.asarray(array.astype(np.int64) % limit, np.uint64)


def _require(holds: NDArray[np.bool_], values: NDArray[Any], name: str, complaint: str) -> None:
    if not holds.all():
        place = [int(index) for index in np.argwhere(~holds)[0]]
        value = values[tuple(place)].item()
        raise GemmError(f"{name}{place or ''} is {value:.12g}, {complaint}")
