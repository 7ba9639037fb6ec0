"""Binding, transfers, copies and element-wise operations. A destination always comes first."""

# ruff: noqa: N802

from __future__ import annotations

from aslkit_tools.errors import TileError
from aslkit_tools.tiles.kernels.core import (
    Tile,
    core_of,
    current_core,
    execute,
    general_attributes,
)
from aslkit_tools.tiles.kernels.tensors import GlobalTensor, Window


def TASSIGN(tile: Tile, register: int) -> None:
    """Bind a tile to a register of the current core, displacing any other. It starts undefined."""
    if not isinstance(tile, Tile):
        raise TypeError(f"TASSIGN needs a Tile, not {type(tile).__name__}")
    current_core()._assign(tile, register)


def TSYNC(*tiles: Tile) -> None:
    """Wait for the operations on these tiles. A simulation runs in order, so they have ended."""
    for tile in tiles:
        core_of("TSYNC", {"tile": tile})


def TLOAD(tile: Tile, tensor: GlobalTensor, *, padding: str | None = None) -> None:
    """Fill the valid region from the top left of the tensor."""
    window = _window("TLOAD", tile, tensor)
    window.copy_in()
    operands = {"tile": tile, "tensor": window.record, "top": 0, "left": 0}
    _transfer("TLOAD", tile, tensor, operands, padding)


def TSTORE(tensor: GlobalTensor, tile: Tile) -> None:
    """Write the valid region to the top left of the tensor."""
    window = _window("TSTORE", tile, tensor)
    operands = {"tensor": window.record, "top": 0, "left": 0, "tile": tile}
    _transfer("TSTORE", tile, tensor, operands)
    window.copy_out()


def TADD(destination: Tile, left: Tile, right: Tile, *, padding: str | None = None) -> None:
    execute("TADD", {"destination": destination, "left": left, "right": right}, padding=padding)


def TMUL(destination: Tile, left: Tile, right: Tile, *, padding: str | None = None) -> None:
    execute("TMUL", {"destination": destination, "left": left, "right": right}, padding=padding)


def TEXP(destination: Tile, source: Tile, *, padding: str | None = None) -> None:
    execute("TEXP", {"destination": destination, "source": source}, padding=padding)


def TMOV(destination: Tile, source: Tile) -> None:
    """Copy to a tile of any layout or location."""
    execute("TMOV", {"destination": destination, "source": source})


def TCVT(
    destination: Tile,
    source: Tile,
    *,
    rounding: str | None = None,
    saturate: bool | None = None,
    padding: str | None = None,
) -> None:
    """Convert to the destination's data type."""
    tiles = {"destination": destination, "source": source}
    execute("TCVT", tiles, rounding=rounding, saturate=saturate, padding=padding)


def _window(name: str, tile: Tile, tensor: GlobalTensor) -> Window:
    if not isinstance(tensor, GlobalTensor):
        raise TypeError(f"{name} needs a GlobalTensor as its `tensor`, not {type(tensor).__name__}")
    return Window(core_of(name, {"tile": tile}).machine, tensor, tile.valid_shape)


def _transfer(
    name: str,
    tile: Tile,
    tensor: GlobalTensor,
    operands: dict[str, object],
    padding: str | None = None,
) -> None:
    try:
        core_of(name, {"tile": tile})._run(name, operands, general_attributes({"padding": padding}))
    except TileError as error:
        error.add_note(f"  tensor = {tensor!r}")
        raise
