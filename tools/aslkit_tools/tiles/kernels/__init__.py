"""Tile kernels in Python, simulated on the CPU. The bundled ASL executes every operation.

The classes are public, so what the modules here share of them starts with an underscore.
"""

from aslkit_tools.errors import TileError
from aslkit_tools.tiles.kernels.core import Core, Tile
from aslkit_tools.tiles.kernels.operations import (
    TADD,
    TASSIGN,
    TCVT,
    TEXP,
    TLOAD,
    TMOV,
    TMUL,
    TSTORE,
    TSYNC,
)
from aslkit_tools.tiles.kernels.products import (
    TGEMV,
    TGEMV_ACC,
    TGEMV_BIAS,
    TGEMV_MX,
    TGEMV_MX_ACC,
    TGEMV_MX_BIAS,
    TMATMUL,
    TMATMUL_ACC,
    TMATMUL_BIAS,
    TMATMUL_MX,
    TMATMUL_MX_ACC,
    TMATMUL_MX_BIAS,
)
from aslkit_tools.tiles.kernels.tensors import GlobalTensor

__all__ = [
    "TADD",
    "TASSIGN",
    "TCVT",
    "TEXP",
    "TGEMV",
    "TGEMV_ACC",
    "TGEMV_BIAS",
    "TGEMV_MX",
    "TGEMV_MX_ACC",
    "TGEMV_MX_BIAS",
    "TLOAD",
    "TMATMUL",
    "TMATMUL_ACC",
    "TMATMUL_BIAS",
    "TMATMUL_MX",
    "TMATMUL_MX_ACC",
    "TMATMUL_MX_BIAS",
    "TMOV",
    "TMUL",
    "TSTORE",
    "TSYNC",
    "Core",
    "GlobalTensor",
    "Tile",
    "TileError",
]
