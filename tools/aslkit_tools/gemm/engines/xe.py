"""Intel Xe: 2D block loads of A and B, and a DPAS for every eight rows."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from aslkit_tools.gemm.engines.driver import Driver, by_step
from aslkit_tools.gemm.formats import S4, S8, U4, U8, padded
from aslkit_tools.gemm.products import LINES, Coded, Operand
from aslkit_tools.gemm.records import Codes
from aslkit_tools.numerics.formats import NumberFormat

_HALF_ROW = 32
"""In bytes, of the narrowest surface."""


class Xe(Driver):
    name = "xe"
    targets: ClassVar[Mapping[str, str]] = {"xe-hpc": "XeTarget_HPC", "xe2": "XeTarget_Xe2"}
    operations: ClassVar[Mapping[str, str]] = {
        "direct": "DPAS",
        "widened": "Reorder or dequantise, DPAS",
    }
    selector = "GemmXeSelect"
    dequantizer = "XeDequantize"

    def takes(self, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> bool:
        return bool(self.call("XeDpasTakes", a.label, b.label, sums.label))

    def widens(self, narrow: NumberFormat, wide: NumberFormat) -> bool:
        return bool(self.call("XeWidens", narrow.label, wide.label))

    def zero_types(self, wide: NumberFormat) -> tuple[NumberFormat, ...]:
        return (wide, S8, U8, S4, U4)

    def depth(self, a: NumberFormat, b: NumberFormat) -> int:
        return int(self.ask("XeDpasDepth", a.label, b.label))

    def multiply(self, a: Operand, b: Operand, c: Coded) -> Codes:
        depth, (m, n) = self.depth(a.elements.format, b.elements.format), c.codes.shape
        surface = np.zeros((-(-a.depth // depth), LINES, 2, _HALF_ROW), np.uint8)
        for half, factor in enumerate([a, b]):
            lines = by_step(factor.elements, LINES, depth)
            surface[:, :, half, : lines.shape[-1]] = lines
        wide = Coded(c.format, padded(c.codes, m, LINES))
        return self.take_steps("GemmXeMultiply", a, b, wide, depth, [surface])[:, :n]
