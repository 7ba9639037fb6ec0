"""Binding, transfers, and copies to another place or type. A destination always comes first."""

# ruff: noqa: N802

from __future__ import annotations

from operator import index

from aslkit_tools.tiles.kernels.core import Tile, core_of, current_core, execute, listing
from aslkit_tools.tiles.kernels.model import Model
from aslkit_tools.tiles.kernels.tensors import GlobalTensor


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
    model = _model_of("TLOAD", tile, tensor)
    with listing({"tile": tile, "tensor": tensor}):
        tensor._copy_in(model, *tile.valid_shape)
        model.transfer("TLOAD", tile, tensor, {} if padding is None else {"padding": padding})


def TSTORE(tensor: GlobalTensor, tile: Tile) -> None:
    """Write the valid region to the top left of the tensor."""
    model = _model_of("TSTORE", tile, tensor)
    with listing({"tile": tile, "tensor": tensor}):
        model.transfer("TSTORE", tile, tensor, {})
        tensor._copy_out(model, *tile.valid_shape)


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


def TTRANS(destination: Tile, source: Tile) -> None:
    execute("TTRANS", {"destination": destination, "source": source})


def TEXTRACT(
    destination: Tile, source: Tile, top: int, left: int, *, padding: str | None = None
) -> None:
    """Copy the part of the source that starts at (top, left)."""
    tiles = {"destination": destination, "source": source}
    execute("TEXTRACT", tiles, {"top": index(top), "left": index(left)}, padding=padding)


def TINSERT(destination: Tile, whole: Tile, part: Tile, top: int, left: int) -> None:
    """Copy the whole, with the part at (top, left)."""
    tiles = {"destination": destination, "whole": whole, "part": part}
    execute("TINSERT", tiles, {"top": index(top), "left": index(left)})


def _model_of(name: str, tile: Tile, tensor: GlobalTensor) -> Model:
    if not isinstance(tensor, GlobalTensor):
        raise TypeError(f"{name} needs a GlobalTensor as its `tensor`, not {type(tensor).__name__}")
    return core_of(name, {"tile": tile})._model
