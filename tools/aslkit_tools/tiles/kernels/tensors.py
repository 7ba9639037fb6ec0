"""Global tensors: NumPy arrays, whose windows pass through the model's memory."""

from __future__ import annotations

import numpy as np
from numpy.typing import DTypeLike

from aslkit_tools.errors import TileError
from aslkit_tools.numerics.formats import Array, numbers
from aslkit_tools.numerics.packing import from_bytes, to_bytes
from aslkit_tools.tiles.description import short
from aslkit_tools.tiles.kernels import model


class GlobalTensor:
    """A matrix in global memory. TSTORE writes to the array itself, whatever its strides.

    `data_type` is for types that NumPy lacks: the array then holds their exact values or, if
    `raw`, their bit patterns.
    """

    def __init__(
        self, array: Array, data_type: DTypeLike | None = None, *, raw: bool = False
    ) -> None:
        if not isinstance(array, np.ndarray) or isinstance(array, np.ma.MaskedArray):
            raise TypeError(f"a GlobalTensor wraps a plain NumPy array, not {type(array).__name__}")
        if array.ndim not in (1, 2):
            raise TileError(f"a tensor is a matrix or a row, not of shape {array.shape}")
        self._array = np.atleast_2d(array)
        self._data_type = model.data_type_label(array.dtype if data_type is None else data_type)
        self._format = model.description().data_types[self._data_type]
        self._raw = raw
        if raw and (array.dtype.kind not in "iu" or 8 * array.itemsize < self._format.width):
            raise TileError(f"an array of {array.dtype} cannot hold the bits of {self.data_type}")

    @property
    def array(self) -> Array:
        return self._array

    @property
    def data_type(self) -> str:
        return short(self._data_type)

    @property
    def shape(self) -> tuple[int, int]:
        rows, columns = self._array.shape
        return rows, columns

    def __getitem__(self, window: slice | tuple[slice, slice]) -> GlobalTensor:
        """A view, which stops at the tensor's edges as NumPy's do."""
        parts = window if isinstance(window, tuple) else (window,)
        if not all(isinstance(part, slice) for part in parts):
            raise TypeError("a GlobalTensor takes slices only, as in tensor[0:16, 32:48]")
        return GlobalTensor(self._array[window], self._data_type, raw=self._raw)

    def __repr__(self) -> str:
        return "<GlobalTensor {}, {} x {}>".format(self.data_type, *self.shape)

    def _copy_in(self, memory: model.Model, rows: int, columns: int) -> None:
        """Put the top left part at address 0, each row starting at a whole byte."""
        part, format = self._array[:rows, :columns], self._format
        if self._raw:
            # A negative number stands for its two's complement.
            fits = (part >> (format.width - 1) == -1) | (part >> (format.width - 1) >> 1 == 0)
            if not fits.all():
                raise TileError(f"{part[~fits][0]} is no pattern of {format.name}'s bits")
            codes = part.astype(np.uint64) & np.uint64(2**format.width - 1)
        else:
            codes = format.encode(part)
            if not format.is_held_by(part):
                _require_same(part, format.decode(codes), self.data_type)
        memory.write(to_bytes(codes, format.stored_width).tobytes())

    def _copy_out(self, memory: model.Model, rows: int, columns: int) -> None:
        part, format = self._array[:rows, :columns], self._format
        if not part.flags.writeable:
            raise TileError("TSTORE cannot write to a read-only array")
        data = memory.read(rows * -(-columns * format.stored_width // 8))
        by_row = np.frombuffer(data, np.uint8).reshape(rows, -1)
        codes = from_bytes(by_row, format.stored_width)[:, :columns].astype(np.uint64)
        if self._raw:
            part[...] = codes.astype(part.dtype)
        elif format.is_held_by(part):
            part[...] = codes.astype(f"u{part.itemsize}").view(part.dtype)
        else:
            values = format.decode(codes)
            with np.errstate(all="ignore"):
                stored = values.astype(part.dtype)
            _require_same(values, stored, f"an array of {part.dtype}")
            part[...] = stored


def _require_same(given: Array, kept: Array, holder: str) -> None:
    """A transfer copies bits, so the host must not round on its behalf."""
    for old, new in zip(
        numbers(given).ravel().tolist(), numbers(kept).ravel().tolist(), strict=True
    ):
        if old != new and not (np.isnan(old) and np.isnan(new)):
            raise TileError(f"{holder} cannot hold {old} exactly; only TCVT and products round")
