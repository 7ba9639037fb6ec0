"""The CUBE unit's twelve products. A scale may be None where its factor needs none."""

# ruff: noqa: N802

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypedDict, Unpack

from aslkit_tools.errors import TileError
from aslkit_tools.tiles.kernels.core import Tile, core_of, listing


class Controls(TypedDict, total=False):
    """The fields of the model's `_TileAttributes` and `_TileCube`, for one product."""

    rounding: str
    saturate: bool
    transpose_left: bool
    transpose_right: bool
    c_scale: Tile
    conversion: str
    conversion_words: Tile
    activation: str
    slope_words: Tile
    row_maxima: Tile
    earlier_row_maxima: Tile
    group_maxima: Tile
    group_columns: int
    absolute_maxima: bool


_OPTIONAL_TILES = ("c_scale", "row_maxima", "earlier_row_maxima", "group_maxima")
_WORDS = {
    "conversion_words": ("conversion", ("scale", "shift")),
    "slope_words": ("activation", ("leakyrelu",)),
}
"""Each tile of parameters, and the choices that read it."""


def TMATMUL(destination: Tile, left: Tile, right: Tile, **controls: Unpack[Controls]) -> None:
    _multiply("TMATMUL", controls, destination=destination, left=left, right=right)


def TMATMUL_BIAS(
    destination: Tile, left: Tile, right: Tile, bias: Tile, **controls: Unpack[Controls]
) -> None:
    _multiply("TMATMUL_BIAS", controls, destination=destination, left=left, right=right, bias=bias)


def TMATMUL_ACC(
    destination: Tile, accumulator: Tile, left: Tile, right: Tile, **controls: Unpack[Controls]
) -> None:
    _multiply(
        "TMATMUL_ACC",
        controls,
        destination=destination,
        accumulator=accumulator,
        left=left,
        right=right,
    )


def TMATMUL_MX(
    destination: Tile,
    left: Tile,
    left_scale: Tile | None,
    right: Tile,
    right_scale: Tile | None,
    **controls: Unpack[Controls],
) -> None:
    _multiply(
        "TMATMUL_MX",
        controls,
        destination=destination,
        left=left,
        left_scale=left_scale,
        right=right,
        right_scale=right_scale,
    )


def TMATMUL_MX_BIAS(
    destination: Tile,
    left: Tile,
    left_scale: Tile | None,
    right: Tile,
    right_scale: Tile | None,
    bias: Tile,
    **controls: Unpack[Controls],
) -> None:
    _multiply(
        "TMATMUL_MX_BIAS",
        controls,
        destination=destination,
        left=left,
        left_scale=left_scale,
        right=right,
        right_scale=right_scale,
        bias=bias,
    )


def TMATMUL_MX_ACC(
    destination: Tile,
    accumulator: Tile,
    left: Tile,
    left_scale: Tile | None,
    right: Tile,
    right_scale: Tile | None,
    **controls: Unpack[Controls],
) -> None:
    _multiply(
        "TMATMUL_MX_ACC",
        controls,
        destination=destination,
        accumulator=accumulator,
        left=left,
        left_scale=left_scale,
        right=right,
        right_scale=right_scale,
    )


def TGEMV(destination: Tile, vector: Tile, matrix: Tile, **controls: Unpack[Controls]) -> None:
    _multiply("TGEMV", controls, destination=destination, vector=vector, matrix=matrix)


def TGEMV_BIAS(
    destination: Tile, vector: Tile, matrix: Tile, bias: Tile, **controls: Unpack[Controls]
) -> None:
    _multiply(
        "TGEMV_BIAS", controls, destination=destination, vector=vector, matrix=matrix, bias=bias
    )


def TGEMV_ACC(
    destination: Tile, accumulator: Tile, vector: Tile, matrix: Tile, **controls: Unpack[Controls]
) -> None:
    _multiply(
        "TGEMV_ACC",
        controls,
        destination=destination,
        accumulator=accumulator,
        vector=vector,
        matrix=matrix,
    )


def TGEMV_MX(
    destination: Tile,
    vector: Tile,
    vector_scale: Tile | None,
    matrix: Tile,
    matrix_scale: Tile | None,
    **controls: Unpack[Controls],
) -> None:
    _multiply(
        "TGEMV_MX",
        controls,
        destination=destination,
        vector=vector,
        vector_scale=vector_scale,
        matrix=matrix,
        matrix_scale=matrix_scale,
    )


def TGEMV_MX_BIAS(
    destination: Tile,
    vector: Tile,
    vector_scale: Tile | None,
    matrix: Tile,
    matrix_scale: Tile | None,
    bias: Tile,
    **controls: Unpack[Controls],
) -> None:
    _multiply(
        "TGEMV_MX_BIAS",
        controls,
        destination=destination,
        vector=vector,
        vector_scale=vector_scale,
        matrix=matrix,
        matrix_scale=matrix_scale,
        bias=bias,
    )


def TGEMV_MX_ACC(
    destination: Tile,
    accumulator: Tile,
    vector: Tile,
    vector_scale: Tile | None,
    matrix: Tile,
    matrix_scale: Tile | None,
    **controls: Unpack[Controls],
) -> None:
    _multiply(
        "TGEMV_MX_ACC",
        controls,
        destination=destination,
        accumulator=accumulator,
        vector=vector,
        vector_scale=vector_scale,
        matrix=matrix,
        matrix_scale=matrix_scale,
    )


def _multiply(name: str, controls: Mapping[str, Any], **operands: Tile | None) -> None:
    _require_complete(name, controls)
    tiles = {k: tile for k, tile in operands.items() if tile is not None or "_scale" not in k}
    tiles |= {k: tile for k, tile in controls.items() if k in (*_OPTIONAL_TILES, *_WORDS)}
    core = core_of(name, tiles)
    for role in operands.keys() - tiles.keys():
        factor = operands[role.removesuffix("_scale")]
        if factor is not None and core.machine.call("KernelNeedsScales", factor._data_type):
            raise TileError(f"{name} needs a `{role}` for a factor of type {factor.data_type}")
    arguments = {role: 0 if tile is None else tile for role, tile in operands.items()}
    with listing(tiles):
        core._model.run(name, arguments, controls)


def _require_complete(name: str, controls: Mapping[str, Any]) -> None:
    for key in controls.keys() - Controls.__optional_keys__:
        raise TypeError(
            f"{name} has no control `{key}`; it has {', '.join(Controls.__annotations__)}"
        )
    # Without its words, the model would read whatever is in register 0.
    for words, (key, choices) in _WORDS.items():
        if str(controls.get(key)).lower().endswith(choices) and words not in controls:
            raise TileError(f"{key}={controls[key]!r} needs `{words}`")
