"""What a core asks of the model that it runs on, and the names that every model shares."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import DTypeLike

from aslkit import Machine
from aslkit_tools import project, shipped
from aslkit_tools.errors import TileError
from aslkit_tools.tiles.description import Description, describe

if TYPE_CHECKING:
    from aslkit_tools.tiles.kernels.core import Tile
    from aslkit_tools.tiles.kernels.tensors import GlobalTensor

Operands = Mapping[str, Any]
"""By role, in the order of the instruction's. Each is a tile or a value for the ASL."""
Attributes = Mapping[str, Any]
"""By the keywords of the operations."""

_BYTES_PER_CALL = 1024


class Model(ABC):
    """A method that the model refuses raises `TileError`, and changes no tile."""

    machine: Machine
    description: Description

    @abstractmethod
    def allocate(self, tile: Tile, register: int) -> None: ...

    @abstractmethod
    def set_valid(self, tile: Tile, rows: int, columns: int) -> None: ...

    @abstractmethod
    def run(self, name: str, operands: Operands, attributes: Attributes) -> None: ...

    @abstractmethod
    def transfer(self, name: str, tile: Tile, tensor: GlobalTensor, attributes: Attributes) -> None:
        """TLOAD or TSTORE, of a window whose rows lie one after another from address 0."""

    def write(self, data: bytes) -> None:
        for address in range(0, len(data), _BYTES_PER_CALL):
            run = data[address : address + _BYTES_PER_CALL]
            self.machine.call("KernelWrite", address, len(run), int.from_bytes(run, "little"))

    def read(self, count: int) -> bytes:
        data = b""
        while size := min(count - len(data), _BYTES_PER_CALL):
            data += self.machine.call("KernelRead", len(data), size).to_bytes(size, "little")
        return data


@cache
def description() -> Description:
    """The bundled model's, which names the types and layouts of tiles before they have a core."""
    found = describe(project.find(shipped.bundled_root()))
    assert found is not None
    return found


def data_type_label(data_type: DTypeLike) -> str:
    """A string is one of the model's names, never one of NumPy's: there `U8` means text."""
    if isinstance(data_type, str):
        return description().data_type_named(data_type)
    try:
        return description().data_type_of(np.dtype(data_type))
    except TypeError:
        raise TileError(f"{data_type!r} is neither a data type's name nor a NumPy type") from None
