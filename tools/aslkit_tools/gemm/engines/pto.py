"""PTO: TMATMUL_ACC, or TMATMUL_MX_ACC with scales.

The CUBE unit adds a bias, applies ReLU and casts where that is the whole epilogue. Any other is
made of vector operations, which give the same bits for those three.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from aslkit_tools.gemm.engines.driver import Driver
from aslkit_tools.gemm.formats import BF16, FP16, FP32, S32, U32, pack, unpack
from aslkit_tools.gemm.products import LINES, Coded, Finish, Operand, Product
from aslkit_tools.gemm.records import Codes
from aslkit_tools.numerics.formats import NumberFormat

_D, _SOURCE, _TERM, _MASK = range(4)
_ONE, _MINUS_ONE = np.array([1, -1], np.float32).view(np.uint32).tolist()


class Pto(Driver):
    name = "pto"
    targets: ClassVar[Mapping[str, str]] = {
        "a2": "TileTarget_A2",
        "a3": "TileTarget_A3",
        "a5": "TileTarget_A5",
    }
    operations: ClassVar[Mapping[str, str]] = {
        "direct": "`TMATMUL`",
        "block_scaled": "`TMATMUL_MX`",
    }
    selector = "GemmPtoSelect"
    status = "GemmPtoFault"
    has_erf = False
    has_fixed_depth = False

    def takes(self, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> bool:
        return self._has("TileOperation_TMATMUL_ACC", a, b, sums)

    def takes_scaled(self, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> bool:
        needs_scales = any(self.call("TileNeedsScales", _data_type(each)) for each in (a, b))
        return needs_scales and self._has("TileOperation_TMATMUL_MX_ACC", a, b, sums)

    def depth(self, a: NumberFormat, b: NumberFormat) -> int:
        return int(self.ask("GemmPtoCapacity")) // LINES

    def multiply(self, a: Operand, b: Operand, c: Coded) -> Codes:
        step = self.depth(a.elements.format, b.elements.format)
        c = Coded(U32 if a.elements.format.is_unsigned else c.format, c.codes)
        for first in range(0, a.depth, step):
            left, right = (each.along(first, first + step) for each in (a, b))
            c = Coded(c.format, self._step(left, right, c, c.format))
        return c.codes

    def fuses(self, tile: Product) -> bool:
        route, finish = tile.route, tile.finish
        if finish is None or finish.compute != route.sums or route.a.is_unsigned:
            return False
        # A bias cannot come with an accumulator.
        takes_bias = tile.depth <= self.depth(route.a, route.b)
        return (
            (tile.split_k, finish.beta, route.scales_sums) == (1, 0, False)
            and bool((finish.alpha == (_ONE if route.sums == FP32 else 1)).all())
            and (
                finish.bias is None or (takes_bias and bool((finish.bias == finish.bias[0]).all()))
            )
            and finish.activation in ("None", "ReLU")
            and tile.output in ((FP32, FP16, BF16) if route.sums == FP32 else (S32,))
        )

    def multiply_and_finish(self, tile: Product) -> Codes:
        assert tile.finish
        route, bias = tile.route, tile.finish.bias
        last = tile.depth - 1 - (tile.depth - 1) % self.depth(route.a, route.b)
        c = self.multiply(
            tile.a.along(0, last), tile.b.along(0, last), Coded(route.sums, tile.start)
        )
        a, b = (each.along(last, tile.depth) for each in (tile.a, tile.b))
        addend = Coded(route.sums, c if bias is None else bias[:1])
        return self._step(a, b, addend, tile.output, tile.finish)

    def scale(self, sums: Coded, by_row: Codes, by_column: Codes) -> Codes:
        self._convert(_D, sums, FP32)
        self._combine("TROWEXPANDMUL", Coded(FP32, by_row[:, np.newaxis]))
        self._combine("TCOLEXPANDMUL", Coded(FP32, by_column[np.newaxis]))
        return self._read(sums.codes.shape)

    def finish(self, sums: Coded, finish: Finish, output: NumberFormat) -> Codes:
        shape, compute = sums.codes.shape, finish.compute
        self._convert(_D, sums, compute)
        self._combine("TMUL", Coded(compute, finish.alpha))
        if finish.bias is not None:
            self._combine("TADD", Coded(compute, finish.bias))
        if finish.c is not None:
            self._convert(_TERM, Coded(sums.format, finish.c), compute)
            self.issue("TMULS", _TERM, _TERM, finish.beta)
            self.issue("TADD", _D, _D, _TERM)

        self.issue("TileAllocate", _TERM, _data_type(compute), "TileLayout_RowMajor", *shape)
        if finish.activation == "ReLU":  # TMAXS would lose a NaN.
            self.issue(
                "TileAllocate", _MASK, "TileDataType_Predicate", "TileLayout_RowMajor", *shape
            )
            self.issue("TCMPS", _MASK, _D, 0, "TileComparison_LE")
            self.issue("TEXPANDS", _TERM, 0)
            self.issue("TSEL", _D, _MASK, _TERM, _D)
        elif finish.activation == "SiLU":
            self.issue("TMULS", _TERM, _D, _MINUS_ONE)
            self.issue("TEXP", _TERM, _TERM)
            self.issue("TADDS", _TERM, _TERM, _ONE)
            self.issue("TDIV", _D, _D, _TERM)
        self._convert(_D, Coded(compute, self._read(shape)), output)
        return self._read(shape)

    def _step(
        self,
        a: Operand,
        b: Operand,
        addend: Coded,
        output: NumberFormat,
        finish: Finish | None = None,
    ) -> Codes:
        left = _tile(a.elements, is_hif4=a.is_hif4)
        right = _tile(Coded(b.elements.format, b.elements.codes.T), is_hif4=b.is_hif4)
        tiles = left, _tile(a.scales), right, _tile(b.scales), _tile(addend)
        is_bias = finish is not None and finish.bias is not None
        activation = f"TileActivation_{finish.activation if finish else None}"
        image = self.compute("GemmPtoMultiply", *tiles, is_bias, activation, _data_type(output))
        return unpack(image, 32, left["rows"], right["columns"])

    def _combine(self, instruction: str, term: Coded) -> None:
        self.issue("GemmPtoWrite", _TERM, "TileLayout_RowMajor", _tile(term))
        self.issue(instruction, _D, _D, _TERM)

    def _convert(self, tile: int, source: Coded, format: NumberFormat) -> None:
        self.issue("GemmPtoConvert", tile, _data_type(format), _SOURCE, _tile(source))

    def _has(self, operation: str, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> bool:
        target = self.targets[self.target]
        wanted = U32 if a.is_unsigned and sums == S32 else sums
        return all(
            self.call("TileSupports", target, operation, each)
            and self.call("TileSumType", each) == _data_type(wanted)
            for each in map(_data_type, (a, b))
        )

    def _read(self, shape: tuple[int, ...]) -> Codes:
        return unpack(self.call("GemmPtoRead", _D), 32, *shape)


def _tile(matrix: Coded | None, *, is_hif4: bool = False) -> dict[str, Any]:
    """A `GemmPtoTile`."""
    matrix = matrix or Coded(U32, np.zeros((0, 0), np.uint32))
    rows, columns = matrix.codes.shape
    return {
        "data_type": "TileDataType_HiF4X2" if is_hif4 else _data_type(matrix.format),
        "rows": rows,
        "columns": columns,
        "image": pack(matrix.codes, matrix.format.stored_width),
    }


def _data_type(format: NumberFormat) -> str:
    return f"TileDataType_{format.name}{'X2' if format.stored_width == 4 else ''}"
