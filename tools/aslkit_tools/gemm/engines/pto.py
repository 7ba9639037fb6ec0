"""The PTO CUBE unit: TMATMUL_ACC, or TMATMUL_MX_ACC with scales."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from aslkit_tools.gemm.engines.driver import LINES, Driver, Factor
from aslkit_tools.gemm.formats import E8M0, S32, U32, pack, unpack
from aslkit_tools.gemm.records import Codes
from aslkit_tools.numerics.formats import NumberFormat

_D, _C, _A, _B, _A_SCALES, _B_SCALES = range(6)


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
    has_fixed_depth = False

    def takes(self, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> bool:
        return self._has("TileOperation_TMATMUL_ACC", a, b, sums)

    def takes_scaled(self, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> bool:
        needs_scales = any(self.call("TileNeedsScales", _data_type(each)) for each in (a, b))
        return needs_scales and self._has("TileOperation_TMATMUL_MX_ACC", a, b, sums)

    def depth(self, a: NumberFormat, b: NumberFormat) -> int:
        return int(self.call("GemmPtoCapacity")) // LINES

    def multiply(self, a: Factor, b: Factor, c: Codes, sums: NumberFormat) -> Codes:
        sums = U32 if a.format.is_unsigned else sums
        self._write(_A, a.format, "CUBE_M16", a.codes)
        self._write(_B, b.format, "CUBE_N8", b.codes.T)
        self._write(_C, sums, "CUBE_M16", c)
        self.issue("TileAllocate", _D, _data_type(sums), "TileLayout_CUBE_M16", *c.shape)
        if a.scales is None and b.scales is None:
            self.issue("TMATMUL_ACC", _D, _C, _A, _B)
        else:
            for tile, scales in (_A_SCALES, a.scales), (_B_SCALES, b.scales):
                if scales is not None:
                    self._write(tile, E8M0, "CUBE_M32", scales)
            self.issue("TMATMUL_MX_ACC", _D, _C, _A, _A_SCALES, _B, _B_SCALES)
        return unpack(self.call("GemmPtoRead", _D, *c.shape), sums.stored_width, *c.shape)

    def _has(self, operation: str, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> bool:
        target = self.targets[self.target]
        wanted = U32 if a.is_unsigned and sums == S32 else sums
        return all(
            self.call("TileSupports", target, operation, each)
            and self.call("TileSumType", each) == _data_type(wanted)
            for each in map(_data_type, (a, b))
        )

    def _write(self, tile: int, format: NumberFormat, layout: str, codes: Codes) -> None:
        form = _data_type(format), f"TileLayout_{layout}", *codes.shape
        self.issue("GemmPtoWrite", tile, *form, pack(codes, format.stored_width))


def _data_type(format: NumberFormat) -> str:
    return f"TileDataType_{format.name}{'X2' if format.stored_width == 4 else ''}"
