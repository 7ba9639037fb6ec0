"""From the user's arrays to codes and back. The numerics library does every conversion."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from aslkit import Machine
from aslkit_tools.gemm.formats import E8M0, FP16, FP32, FP64, pack, unpack
from aslkit_tools.gemm.records import Codes, GemmError, Values
from aslkit_tools.numerics.formats import NumberFormat

_CODES_PER_CALL = 256
_NATIVE = {FP32: np.dtype(np.float32), FP16: np.dtype(np.float16)}


class Codec:
    def __init__(self, machine: Machine, *, raw: bool = False) -> None:
        self._machine = machine
        self._raw = raw
        self.notes: list[str] = []

    def read(
        self, given: ArrayLike, format: NumberFormat, name: str, *, is_scale: bool = False
    ) -> Codes:
        """The codes of an operand. `name` is what messages call it."""
        array = as_numbers(given, name, raw=self._raw)
        if self._raw and (array.dtype.kind in "iu" or array.dtype.type is np.void):
            return _bit_patterns(array, format, name)
        if format in _NATIVE and array.dtype == _NATIVE[format]:
            return array.view(f"u{array.itemsize}").astype(np.uint64)
        values = _widened(array)
        is_like_codes = array.dtype.str[1:] == f"u{_bytes_of(format)}" and not format.is_integer
        # The codes of common scales, such as 128, are valid scales too.
        if is_like_codes and (format == E8M0 or self._rounds(values, format)):
            advice = "if they are, use --raw, and if they are values, save them as floats"
            raise GemmError(f"{name} holds {array.dtype}, and so may be {format} codes; {advice}")
        return self.encode(values, format, name, is_scale=is_scale)

    def encode(
        self, values: Values, format: NumberFormat, name: str, *, is_scale: bool = False
    ) -> Codes:
        """Notes any rounding, and refuses a value that would not stay the kind of number it is."""
        if format.is_integer:
            least, greatest = self._machine.call("NumIntegerRange", format.label)
            inside = (least <= np.rint(values)) & (np.rint(values) <= greatest)
            _require(inside, values, name, f"which is outside {format}'s {least} to {greatest}")
        codes = self.round(values, format)
        kept = self.decode(codes, format)
        same_kind = (np.isnan(kept) == np.isnan(values)) & (np.isinf(kept) == np.isinf(values))
        fits = same_kind & ~self._saturates(values, format)
        _require(fits, values, name, f"which {format} cannot hold")

        moved = np.isfinite(values) & (kept != values)
        if format == E8M0:
            _require(~moved, values, name, "but e8m0 holds only powers of two; codes need --raw")
        if is_scale:
            _require(~moved | (kept != 0), values, name, f"which {format} would round to zero")
        if moved.any():
            self.notes.append(
                f"{name}: rounded {moved.sum():,} of {moved.size:,} values to {format}, "
                f"by at most {np.abs(kept[moved] - values[moved]).max():.3g}"
            )
        return codes

    def round(self, values: Values, format: NumberFormat) -> Codes:
        return self._convert(values.view(np.uint64), FP64, format)

    def decode(self, codes: Codes, format: NumberFormat) -> Values:
        return self._convert(codes, format, FP64).view(np.float64)

    def to_numpy(self, codes: Codes, format: NumberFormat) -> NDArray[Any]:
        """The values, in NumPy's nearest type."""
        if not format.is_integer and format not in _NATIVE:
            codes, format = self._convert(codes, format, FP32), FP32
        kind = "u" if format.is_unsigned else "i" if format.is_integer else "f"
        return to_bits(codes, format).view(f"{kind}{format.stored_width // 8}")

    def _rounds(self, values: Values, format: NumberFormat) -> bool:
        return bool((self.decode(self.round(values, format), format) != values).any())

    def _saturates(self, values: Values, format: NumberFormat) -> NDArray[np.bool_]:
        """What would overflow, in a floating format that has no code to say so."""
        top = self.round(np.array(np.finfo(np.float64).max), format)
        largest, next_largest = (float(self.decode(code, format)) for code in (top, top - 1))
        if format.is_integer or not np.isfinite(largest):
            return np.zeros(values.shape, np.bool_)
        return np.abs(values) >= largest + (largest - next_largest) / 2

    def _convert(self, codes: Codes, source: NumberFormat, target: NumberFormat) -> Codes:
        distinct, places = np.unique(codes, return_inverse=True)
        converted = np.empty_like(distinct)
        for start in range(0, distinct.size, _CODES_PER_CALL):
            run = distinct[start : start + _CODES_PER_CALL]
            arguments = pack(run, source.stored_width), run.size, source.label, target.label
            image = self._machine.call("EngineConvert", *arguments)
            converted[start : start + run.size] = unpack(image, target.stored_width, run.size)
        return converted[places.ravel()].reshape(codes.shape)


def to_bits(codes: Codes, format: NumberFormat) -> NDArray[Any]:
    return codes.astype(f"u{format.stored_width // 8}")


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
    elif not np.can_cast(array.dtype, np.float64) and array.dtype.kind != "f":
        raise GemmError(f"{name} must hold real numbers, but its type is {array.dtype}")
    if array.size == 0:
        raise GemmError(f"{name} is empty")
    return array


def _widened(array: NDArray[Any]) -> Values:
    with np.errstate(all="ignore"):  # NumPy would warn of a signalling NaN.
        return array.astype(np.float64)


def _bit_patterns(array: NDArray[Any], format: NumberFormat, name: str) -> Codes:
    """A negative number stands for its two's complement."""
    is_untyped, size = array.dtype.type is np.void, _bytes_of(format)
    if array.itemsize != size if is_untyped else array.itemsize < size and not format.is_integer:
        sizes = f"{array.itemsize} byte(s) each, but a pattern of {format} has {size}"
        raise GemmError(f"the elements of {name} have {sizes}")
    array = array.view(f"<u{size}") if is_untyped else array
    limit = 1 << format.stored_width
    wide = _widened(array)
    fits = (-limit // 2 <= wide) & (wide < limit)
    _require(fits, array, name, f"which is no pattern of {format}'s {format.stored_width} bits")
    return np.asarray(array.astype(np.int64) % limit, np.uint64)


def _bytes_of(format: NumberFormat) -> int:
    return -(-format.stored_width // 8)


def _require(holds: NDArray[np.bool_], values: NDArray[Any], name: str, complaint: str) -> None:
    if not holds.all():
        place = [int(index) for index in np.argwhere(~holds)[0]]
        value = values[tuple(place)].item()
        raise GemmError(f"{name}{place or ''} is {value:.12g}, {complaint}")
