"""Intel Xe: 2D block loads of A and B, and a DPAS for every eight rows."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from aslkit_tools.gemm.engines.driver import LINES, Driver, Factor
from aslkit_tools.gemm.formats import S4, S8, U4, U8, pack, padded, unpack
from aslkit_tools.gemm.records import Codes
from aslkit_tools.numerics.formats import NumberFormat

_ROWS = 8
_PITCH = 64
"""The narrowest surface."""


class Xe(Driver):
    name = "xe"
    targets: ClassVar[Mapping[str, str]] = {"xe-hpc": "XeTarget_HPC", "xe2": "XeTarget_Xe2"}
    operations: ClassVar[Mapping[str, str]] = {
        "direct": "DPAS",
        "widened": "Reorder or dequantise, DPAS",
    }
    selector = "GemmXeSelect"
    dequantizer = "XeDequantize"
    has_epilogue = True

    def takes(self, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> bool:
        return bool(self.call("XeDpasTakes", a.label, b.label, sums.label))

    def widens(self, narrow: NumberFormat, wide: NumberFormat) -> bool:
        return bool(self.call("XeWidens", narrow.label, wide.label))

    def zero_types(self, wide: NumberFormat) -> tuple[NumberFormat, ...]:
        return (wide, S8, U8, S4, U4)

    def depth(self, a: NumberFormat, b: NumberFormat) -> int:
        return int(self.call("XeDpasDepth", a.label, b.label))

    def multiply(self, a: Factor, b: Factor, c: Codes, sums: NumberFormat) -> Codes:
        types = {"a": a.format.label, "b": b.format.label, "c": sums.label, "d": sums.label}
        # Transposing the dwords of columns that are contiguous in k gives VNNI order.
        b_image = self._load(
            "XeLoad_Transposed", padded(b.codes, LINES, b.codes.shape[1]), b.format
        )
        parts = []
        for top in range(0, len(c), _ROWS):
            rows = a.codes[top : top + _ROWS]
            a_image = self._load("XeLoad_Plain", rows, a.format)
            c_image = pack(padded(c[top : top + _ROWS], len(rows), LINES), sums.stored_width)
            d_image = self.issue("XeDpas", {"rows": len(rows), **types}, c_image, a_image, b_image)
            parts.append(unpack(d_image, sums.stored_width, len(rows), LINES))
        return np.vstack(parts)[:, : c.shape[1]]

    def _load(self, kind: str, lines: Codes, format: NumberFormat) -> int:
        height, depth = lines.shape
        self.write(0, padded(lines, height, 8 * _PITCH // format.stored_width), format.stored_width)
        surface = {"base": 0, "width": _PITCH, "height": height, "pitch": _PITCH}
        dwords = depth * format.stored_width // 32
        block = {"element_bits": 32, "width": dwords, "height": height, "count": 1, "x": 0, "y": 0}
        return int(self.issue("XeBlockLoad", kind, surface, block))
