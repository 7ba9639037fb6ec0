"""PTO: TMATMUL_ACC, or TMATMUL_MX_ACC with scales.

The CUBE unit adds a bias, applies ReLU and casts where that is the whole epilogue. Any other is
made of vector operations, which give the same bits for those three.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from aslkit_tools.gemm.engines.driver import Driver
from aslkit_tools.gemm.formats import BF16, FP16, FP32, S32, U32, pack, unpack
from aslkit_tools.gemm.products import LINES, Coded, Finish, Operand, Product
from aslkit_tools.gemm.records import Codes
from aslkit_tools.numerics.formats import NumberFormat

_D, _C, _A, _B, _A_SCALES, _B_SCALES, _TERM, _MASK = range(8)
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
        return int(self.call("GemmPtoCapacity")) // LINES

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
        self._set("None" if tile.output == route.sums else "Cast", tile.finish.activation)
        a, b = (each.along(last, tile.depth) for each in (tile.a, tile.b))
        addend = Coded(route.sums, c if bias is None else bias[:1])
        return self._step(a, b, addend, tile.output, is_bias=bias is not None)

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

        self._allocate(_TERM, _data_type(compute), "RowMajor", shape)
        if finish.activation == "ReLU":  # TMAXS would lose a NaN.
            self._allocate(_MASK, "TileDataType_Predicate", "RowMajor", shape)
            self.issue("TCMPS", _MASK, _D, 0, "TileComparison_LE")
            self.issue("TEXPANDS", _TERM, 0)
            self.issue("TSEL", _D, _MASK, _TERM, _D)
        elif finish.activation == "SiLU":
            self.issue("TMULS", _TERM, _D, _MINUS_ONE)
            self.issue("TEXP", _TERM, _TERM)
            self.issue("TADDS", _TERM, _TERM, _ONE)
            self.issue("TDIV", _D, _D, _TERM)
        self._set(saturate=output.is_integer)
        self._convert(_D, Coded(compute, self._read(shape)), output)
        return self._read(shape)

    def _step(
        self, a: Operand, b: Operand, addend: Coded, output: NumberFormat, *, is_bias: bool = False
    ) -> Codes:
        shape = len(a.elements.codes), len(b.elements.codes)
        self._write(_A, a.elements, "CUBE_M16", is_hif4=a.is_hif4)
        self._write(_B, Coded(b.elements.format, b.elements.codes.T), "CUBE_N8", is_hif4=b.is_hif4)
        self._write(_C, addend, "RowMajor" if is_bias else "CUBE_M16")
        self._allocate(_D, _data_type(output), "CUBE_M16", shape)
        for tile, scales in (_A_SCALES, a.scales), (_B_SCALES, b.scales):
            if scales:
                self._write(tile, scales, "CUBE_M32")
        name, factors = "TMATMUL", [_A, _B]
        if a.scales or b.scales:
            name, factors = "TMATMUL_MX", [_A, _A_SCALES, _B, _B_SCALES]
        if is_bias:
            self.issue(f"{name}_BIAS", _D, *factors, _C)
        else:
            self.issue(f"{name}_ACC", _D, _C, *factors)
        return self._read(shape)

    def _combine(self, instruction: str, term: Coded) -> None:
        self._write(_TERM, term)
        self.issue(instruction, _D, _D, _TERM)

    def _convert(self, tile: int, source: Coded, format: NumberFormat) -> None:
        self._write(_C, source)
        self._allocate(tile, _data_type(format), "RowMajor", source.codes.shape)
        self.issue("TCVT", tile, _C)

    def _set(
        self, conversion: str = "None", activation: str = "None", saturate: bool = False
    ) -> None:
        """These last until the next driver is opened, as one is for each tile."""
        labels = f"TileConversion_{conversion}", f"TileActivation_{activation}"
        self.call("GemmPtoSet", *labels, saturate)

    def _has(self, operation: str, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> bool:
        target = self.targets[self.target]
        wanted = U32 if a.is_unsigned and sums == S32 else sums
        return all(
            self.call("TileSupports", target, operation, each)
            and self.call("TileSumType", each) == _data_type(wanted)
            for each in map(_data_type, (a, b))
        )

    def _allocate(self, tile: int, data_type: str, layout: str, shape: tuple[int, ...]) -> None:
        self.issue("TileAllocate", tile, data_type, f"TileLayout_{layout}", *shape)

    def _write(
        self, tile: int, matrix: Coded, layout: str = "RowMajor", *, is_hif4: bool = False
    ) -> None:
        data_type = "TileDataType_HiF4X2" if is_hif4 else _data_type(matrix.format)
        form = data_type, f"TileLayout_{layout}", *matrix.codes.shape
        self.issue("GemmPtoWrite", tile, *form, pack(matrix.codes, matrix.format.stored_width))

    def _read(self, shape: tuple[int, ...]) -> Codes:
        return unpack(self.call("GemmPtoRead", _D, *shape), 32, *shape)


def _data_type(format: NumberFormat) -> str:
    return f"TileDataType_{format.name}{'X2' if format.stored_width == 4 else ''}"
