"""From the user's arrays to codes and back."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import attrs
import numpy as np
from numpy.typing import ArrayLike, NDArray

from aslkit import Machine
from aslkit_tools.gemm.formats import E8M0, FP64, code_type, pack, unpack
from aslkit_tools.gemm.records import Codes, GemmError, Values
from aslkit_tools.numerics.formats import Mask, NumberFormat
from aslkit_tools.numerics.packing import from_bytes

_CODES_PER_CALL = 256
_RUN = 2**16
"""How many values are converted at a time, so that a large matrix needs little more memory."""


@attrs.frozen(eq=False)
class Patterns:
    """Bits of a known width, which are codes of whatever type their operand has."""

    codes: Codes
    width: int


Given = ArrayLike | Patterns


class Codec:
    def __init__(self, machine: Machine, *, raw: bool = False, packed: bool = False) -> None:
        self.machine = machine
        self._raw = raw
        self._packed = packed
        self.notes: list[str] = []

    def read(
        self, given: Given, format: NumberFormat, name: str, *, is_scale: bool = False
    ) -> Codes:
        """The codes of an operand. `name` is what messages call it."""
        if isinstance(given, Patterns):
            if given.width != format.stored_width:
                sizes = (
                    f"{given.width} bits each, but a pattern of {format} has {format.stored_width}"
                )
                raise GemmError(f"the elements of {name} have {sizes}")
            return _bit_patterns(given.codes, format, name)
        is_packed = self._packed and format.width == 4
        array = as_numbers(given, name, raw=self._raw or is_packed)
        if format.is_held_by(array):
            codes = array.view(code_type(format))
            return codes if format.width >= 8 else np.asarray(codes & (2**format.width - 1))
        is_bits = array.dtype.kind in "iu" or array.dtype.type is np.void
        if is_packed and is_bits:
            little = np.ascontiguousarray(array, array.dtype.newbyteorder("<"))
            return from_bytes(little.view(np.uint8), 4)
        if self._raw and is_bits:
            return _bit_patterns(array, format, name)
        # The codes of common scales, such as 128, are valid scales too.
        is_like_codes = array.dtype.str[1:] == code_type(format).str[1:] and not format.is_integer
        if is_like_codes and (format == E8M0 or self._rounds(array, format)):
            advice = "if they are, use --raw, and if they are values, save them as floats"
            raise GemmError(f"{name} holds {array.dtype}, and so may be {format} codes; {advice}")
        return self.encode(array, format, name, is_scale=is_scale)

    def values(self, given: Given, name: str) -> Values | None:
        """What an operand holds, unless that is bit patterns."""
        if isinstance(given, Patterns):
            return None
        array = as_numbers(given, name, raw=self._raw)
        is_bits = array.dtype.type is np.void or (self._raw and array.dtype.kind in "iu")
        return None if is_bits else _widened(array)

    def encode(
        self, array: NDArray[Any], format: NumberFormat, name: str, *, is_scale: bool = False
    ) -> Codes:
        """Notes any rounding, and refuses a value that would not stay the kind of number it is."""
        codes = np.empty(array.size, code_type(format))
        rounded, furthest = 0, 0.0
        for start, values in _runs(array):
            run, fits = _nearest(values, format)
            kept = self.decode(run, format)
            moved = np.isfinite(values) & (kept != values)
            complaints = {self._range_complaint(format): ~fits}
            if format == E8M0:
                advice = "codes need --raw, and FP8 takes other scales with --scale-type fp32"
                complaints[f"but e8m0 holds only powers of two; {advice}"] = moved
            if is_scale:
                complaints[f"which {format} would round to zero"] = moved & (kept == 0)
            for complaint, breaks in complaints.items():
                if breaks.any():
                    raise _refusal(array, start + int(breaks.argmax()), name, complaint)

            if (nans := np.isnan(values)).any():
                run[nans] = self.round(values[nans], format)
            codes[start : start + values.size] = run
            rounded += int(moved.sum())
            furthest = np.abs(kept[moved] - values[moved]).max(initial=furthest)
        if rounded:
            self.notes.append(
                f"{name}: rounded {rounded:,} of {array.size:,} values to {format}, "
                f"by at most {furthest:.3g}"
            )
        return codes.reshape(array.shape)

    def round(self, values: Values, format: NumberFormat) -> Codes:
        """By the numerics library, which is slower than NumPy but has rules for every value."""
        distinct, places = np.unique(values.view(np.uint64), return_inverse=True)
        codes = np.empty(distinct.size, code_type(format))
        for start in range(0, distinct.size, _CODES_PER_CALL):
            run = distinct[start : start + _CODES_PER_CALL]
            arguments = pack(run, FP64.width), run.size, FP64.label, format.label
            image = self.machine.call("EngineConvert", *arguments)
            codes[start : start + run.size] = unpack(image, format.stored_width, run.size)
        return codes[places.ravel()].reshape(values.shape)

    def decode(self, codes: Codes, format: NumberFormat) -> Values:
        return _widened(to_numpy(codes, format))

    def _rounds(self, array: NDArray[Any], format: NumberFormat) -> bool:
        return any(
            (self.decode(_nearest(values, format)[0], format) != values).any()
            for _, values in _runs(array)
        )

    def _range_complaint(self, format: NumberFormat) -> str:
        if not format.is_integer:
            return f"which {format} cannot hold"
        return "which is outside {}'s {} to {}".format(format, *integer_range(format))


def to_numpy(codes: Codes, format: NumberFormat) -> NDArray[Any]:
    """The values, in NumPy's nearest type."""
    return np.asarray(format.decode(np.asarray(codes, np.uint64)))


def rounded_values(array: Values, format: NumberFormat) -> NDArray[Any]:
    """The nearest finite values of a floating format, as compactly as NumPy can hold them."""
    codes = np.empty(array.size, code_type(format))
    for start, values in _runs(array):
        codes[start : start + values.size] = format.nearest(values)[0]
    held = codes.view(format.dtype) if format.dtype else to_numpy(codes, format)
    return held.reshape(array.shape)


def integer_range(format: NumberFormat) -> tuple[int, int]:
    least = 0 if format.is_unsigned else -(2 ** (format.width - 1))
    return least, least + 2**format.width - 1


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


def _runs(array: NDArray[Any]) -> Iterator[tuple[int, Values]]:
    flat = array.ravel()
    for start in range(0, flat.size, _RUN):
        yield start, _widened(flat[start : start + _RUN])


def _nearest(values: Values, format: NumberFormat) -> tuple[Codes, Mask]:
    if not format.is_integer:
        return format.nearest(values)
    (least, greatest), whole = integer_range(format), np.rint(values)
    fits = (least <= whole) & (whole <= greatest)
    return (np.where(fits, whole, 0).astype(np.int64) % 2**format.width).view(np.uint64), fits


def _widened(array: NDArray[Any]) -> Values:
    with np.errstate(all="ignore"):  # NumPy would warn of a signalling NaN.
        return array.astype(np.float64)


def _bit_patterns(array: NDArray[Any], format: NumberFormat, name: str) -> Codes:
    """A negative number stands for its two's complement."""
    is_untyped, size = array.dtype.type is np.void, code_type(format).itemsize
    if array.itemsize != size if is_untyped else array.itemsize < size and not format.is_integer:
        sizes = f"{array.itemsize} byte(s) each, but a pattern of {format} has {size}"
        raise GemmError(f"the elements of {name} have {sizes}")
    array = array.view(f"<u{size}") if is_untyped else array
    limit = 1 << format.stored_width
    for extreme in array.argmax(), array.argmin():
        if not -limit // 2 <= int(array.flat[extreme]) < limit:
            complaint = f"which is no pattern of {format}'s {format.stored_width} bits"
            raise _refusal(array, int(extreme), name, complaint)
    return np.asarray(array.astype(code_type(format)) & code_type(format).type(limit - 1))


def _refusal(array: NDArray[Any], position: int, name: str, complaint: str) -> GemmError:
    place = [int(index) for index in np.unravel_index(position, array.shape)]
    return GemmError(f"{name}{place or ''} is {float(array[tuple(place)]):.12g}, {complaint}")
