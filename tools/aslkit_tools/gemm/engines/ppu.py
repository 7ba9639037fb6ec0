"""The PPU: `aiu ld` to shared memory, `tsm ld swizzle` to fragments, and one MMA."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from aslkit_tools.gemm.engines.driver import BLOCK, UNIT_SCALE, Driver, by_step, signless
from aslkit_tools.gemm.formats import padded
from aslkit_tools.gemm.products import LINES, Coded, Operand
from aslkit_tools.gemm.records import Codes
from aslkit_tools.numerics.formats import NumberFormat


class Ppu(Driver):
    name = "ppu"
    targets: ClassVar[Mapping[str, str]] = {"1.0": "PpuGeneration_1_0", "1.5": "PpuGeneration_1_5"}
    operations: ClassVar[Mapping[str, str]] = {
        "direct": "MMA",
        "block_scaled": "Scaled MMA",
        "widened": "Dequantise, MMA",
    }
    selector = "GemmPpuSelect"
    dequantizer = "PpuDequantize"

    def takes(self, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> bool:
        return self._has(a, b, sums) and not self.call("PpuIsScaled", a.label)

    def takes_scaled(self, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> bool:
        return self._has(a, b, sums) and self.call("PpuIsScaled", a.label)

    def widens(self, narrow: NumberFormat, wide: NumberFormat) -> bool:
        return bool(self.call("PpuWidens", narrow.label, wide.label))

    def depth(self, a: NumberFormat, b: NumberFormat) -> int:
        return int(self.ask("PpuFullDepth", a.label))

    def multiply(self, a: Operand, b: Operand, c: Coded) -> Codes:
        types, (m, n) = (a.elements.format, b.elements.format), c.codes.shape
        depth = self.depth(*types)
        memory = [by_step(each.elements, LINES, depth) for each in (a, b)]
        memory += [by_step(e.scales, LINES, depth // BLOCK, UNIT_SCALE) for e in (a, b) if e.scales]
        square = Coded(signless(*types, c.format), padded(c.codes, LINES, LINES))
        return self.take_steps("GemmPpuMultiply", a, b, square, depth, memory)[:m, :n]

    def _has(self, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> bool:
        types = a.label, b.label, signless(a, b, sums).label
        return bool(self.call("PpuTakes", self.targets[self.target], *types))
