"""Intel AMX: configure, load C, two loads and a dot product for each step, store."""

from __future__ import annotations

import struct
from collections.abc import Mapping
from typing import ClassVar

from aslkit_tools.gemm.engines.driver import Driver, by_step, signless
from aslkit_tools.gemm.formats import BF16, FP16, FP32, S8, S32, U8
from aslkit_tools.gemm.products import Coded, Operand
from aslkit_tools.gemm.records import Codes
from aslkit_tools.numerics.formats import NumberFormat

_ROW_BYTES = 64
_FEATURES = {
    **{(a, b, S32): "AmxFeature_INT8" for a in (S8, U8) for b in (S8, U8)},
    (BF16, BF16, FP32): "AmxFeature_BF16",
    (FP16, FP16, FP32): "AmxFeature_FP16",
}


class Amx(Driver):
    name = "amx"
    targets: ClassVar[Mapping[str, str]] = {
        "avx512spr": "AmxTarget_SPR",
        "avx512gnr": "AmxTarget_GNR",
        "avx10.2dmr": "AmxTarget_DMR",
    }
    operations: ClassVar[Mapping[str, str]] = {"direct": "`TDP*`"}
    selector = "GemmAmxSelect"
    status = "GemmAmxFault"

    def takes(self, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> bool:
        feature = _FEATURES.get((a, b, signless(a, b, sums)))
        return feature is not None and self.call("AmxHas", feature)

    def depth(self, a: NumberFormat, b: NumberFormat) -> int:
        return 8 * _ROW_BYTES // a.stored_width

    def multiply(self, a: Operand, b: Operand, c: Coded) -> Codes:
        # A short last step has short tiles, since adding the products of padding would make -0 +0.
        format, (m, n) = a.elements.format, c.codes.shape
        full, per_dword = self.depth(format, format), 32 // format.width
        rest = a.depth % full
        for first, stop in (0, a.depth - rest), (a.depth - rest, a.depth):
            if dwords := -(-min(stop - first, full) // per_dword):
                depth = dwords * per_dword
                rows = by_step(a.elements[:, first:stop], m, depth)
                columns = by_step(b.elements[:, first:stop], n, depth)
                vnni = columns.reshape(-1, n, dwords, 4).swapaxes(1, 2)
                tiles = struct.pack("<B15x3H26x3B13x", 1, 4 * n, 4 * dwords, 4 * n, m, m, dwords)
                configuration = int.from_bytes(tiles, "little")
                sums = self.take_steps(
                    "GemmAmxMultiply", a, b, c, depth, [rows, vnni], configuration
                )
                c = Coded(c.format, sums)
        return c.codes
