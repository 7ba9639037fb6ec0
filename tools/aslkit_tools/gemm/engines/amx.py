"""Intel AMX: configure, load three tiles, one dot product, store."""

from __future__ import annotations

import struct
from collections.abc import Mapping
from typing import ClassVar

from aslkit_tools.gemm.engines.driver import Driver, Factor, signless
from aslkit_tools.gemm.formats import BF16, FP16, FP32, S8, S32, U8, unpack
from aslkit_tools.gemm.records import Codes
from aslkit_tools.numerics.formats import NumberFormat

_ROW_BYTES = 64
_C, _A, _B = range(3)
_CONFIG_ADDRESS, _DATA_ADDRESS = 0, 64

_INSTRUCTIONS = {
    (S8, S8, S32): ("TDPBSSD", "AmxFeature_INT8"),
    (S8, U8, S32): ("TDPBSUD", "AmxFeature_INT8"),
    (U8, S8, S32): ("TDPBUSD", "AmxFeature_INT8"),
    (U8, U8, S32): ("TDPBUUD", "AmxFeature_INT8"),
    (BF16, BF16, FP32): ("TDPBF16PS", "AmxFeature_BF16"),
    (FP16, FP16, FP32): ("TDPFP16PS", "AmxFeature_FP16"),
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
        found = _INSTRUCTIONS.get((a, b, signless(a, b, sums)))
        return found is not None and self.call("AmxHas", found[1])

    def depth(self, a: NumberFormat, b: NumberFormat) -> int:
        return 8 * _ROW_BYTES // a.stored_width

    def multiply(self, a: Factor, b: Factor, c: Codes, sums: NumberFormat) -> Codes:
        m, n = c.shape
        vnni = b.codes.reshape(n, _ROW_BYTES // 4, -1).swapaxes(0, 1)
        self._configure(rows=(m, m, len(vnni)), colsb=(4 * n, _ROW_BYTES, 4 * n))
        self._load(_C, c, sums.stored_width)
        self._load(_A, a.codes, a.format.stored_width)
        self._load(_B, vnni, b.format.stored_width)

        instruction, _ = _INSTRUCTIONS[a.format, b.format, signless(a.format, b.format, sums)]
        self.issue(instruction, _C, _A, _B)
        self.issue("TILESTORED", _DATA_ADDRESS, 4 * n, _C)
        return unpack(self.call("EngineRead", _DATA_ADDRESS, 4 * c.size), sums.stored_width, m, n)

    def _configure(self, rows: tuple[int, ...], colsb: tuple[int, ...]) -> None:
        image = struct.pack("<B15x3H26x3B13x", 1, *colsb, *rows)
        self.call("EngineWrite", _CONFIG_ADDRESS, len(image), int.from_bytes(image, "little"))
        self.issue("LDTILECFG", _CONFIG_ADDRESS)

    def _load(self, tile: int, rows: Codes, width: int) -> None:
        self.write(_DATA_ADDRESS, rows, width)
        self.issue("TILELOADD", tile, _DATA_ADDRESS, rows[0].size * width // 8)
