"""Global tensors: NumPy arrays, whose windows pass through the model's memory."""

from __future__ import annotations

from typing import Any

import attrs
import numpy as np
from numpy.typing import DTypeLike

from aslkit import Machine
from aslkit_tools.errors import TileError
from aslkit_tools.numerics.formats import Array, Codes, NumberFormat, numbers
from aslkit_tools.tiles.description import short
from aslkit_tools.tiles.kernels import model


class GlobalTensor:
    """A matrix in global memory. TSTORE writes to the array itself, whatever its strides.

    `data_type` is for types that NumPy lacks: the array then holds their exact values.
    """

    def __init__(self, array: Array, data_type: DTypeLike | None = None) -> None:
        if not isinstance(array, np.ndarray) or isinstance(array, np.ma.MaskedArray):
            raise TypeError(f"a GlobalTensor wraps a plain NumPy array, not {type(array).__name__}")
        if array.ndim not in (1, 2):
            raise TileError(f"a tensor is a matrix or a row, not of shape {array.shape}")
        self._array = np.atleast_2d(array)
        self._data_type = model.data_type_label(array.dtype if data_type is None else data_type)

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
        return GlobalTensor(self._array[window], self._data_type)

    def __repr__(self) -> str:
        return "<GlobalTensor {}, {} x {}>".format(self.data_type, *self.shape)


@attrs.frozen
class Window:
    """The top left part of a tensor that one transfer can reach, kept densely at address 0.

    The model is told the tensor's true shape and type, so it is the model that refuses a bad one.
    """

    machine: Machine
    tensor: GlobalTensor
    shape: tuple[int, int]

    @property
    def record(self) -> dict[str, Any]:
        """A `TileTensor`."""
        dense = self.machine.call("TileDenseTensor", self.tensor._data_type, 0, *self.shape)
        return {**dense, "rows": self.tensor.shape[0], "columns": self.tensor.shape[1]}

    def copy_in(self) -> None:
        record, part = self.record, self._part
        codes = self._format.encode(part)
        if not self._format.is_held_by(part):
            _require_same(part, self._format.decode(codes), self.tensor.data_type)
        for row, row_codes in enumerate(codes):
            packed = int.from_bytes(row_codes.astype("<u8").tobytes(), "little")
            self.machine.call("KernelWriteRow", record, row, len(row_codes), packed)

    def copy_out(self) -> None:
        part, codes = self._part, self._stored_codes()
        if not part.flags.writeable:
            raise TileError("TSTORE cannot write to a read-only array")
        if self._format.is_held_by(part):
            part[...] = codes.astype(f"u{part.itemsize}").view(part.dtype)
            return
        values = self._format.decode(codes)
        with np.errstate(all="ignore"):
            stored = values.astype(part.dtype)
        _require_same(values, stored, f"an array of {part.dtype}")
        part[...] = stored

    def _stored_codes(self) -> Codes:
        record, (rows, columns) = self.record, self.shape
        packed = (self.machine.call("KernelReadRow", record, row, columns) for row in range(rows))
        data = b"".join(each.to_bytes(8 * columns, "little") for each in packed)
        return np.frombuffer(data, "<u8").astype(np.uint64).reshape(self.shape)

    @property
    def _part(self) -> Array:
        return self.tensor.array[: self.shape[0], : self.shape[1]]

    @property
    def _format(self) -> NumberFormat:
        return model.description().data_types[self.tensor._data_type]


def _require_same(given: Array, kept: Array, holder: str) -> None:
    """A transfer copies bits, so the host must not round on its behalf."""
    for old, new in zip(
        numbers(given).ravel().tolist(), numbers(kept).ravel().tolist(), strict=True
    ):
        if old != new and not (np.isnan(old) and np.isnan(new)):
            raise TileError(f"{holder} cannot hold {old} exactly; only TCVT and products round")
