"""The PPU: `aiu ld` to shared memory, `tsm ld swizzle` to fragments, and one MMA."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from aslkit_tools.gemm.engines.driver import LINES, Driver, Factor, signless
from aslkit_tools.gemm.formats import pack, padded, unpack
from aslkit_tools.gemm.records import Codes
from aslkit_tools.numerics.formats import NumberFormat

_LANES = 32
_STEP_BYTES = 32
"""What one line of a factor takes up, whatever its type."""
_BOX_BYTES = 64
"""The narrowest row that both generations swizzle."""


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
    has_epilogue = True

    def takes(self, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> bool:
        return self._has(a, b, sums) and not self.call("PpuIsScaled", a.label)

    def takes_scaled(self, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> bool:
        return self._has(a, b, sums) and self.call("PpuIsScaled", a.label)

    def widens(self, narrow: NumberFormat, wide: NumberFormat) -> bool:
        return bool(self.call("PpuWidens", narrow.label, wide.label))

    def depth(self, a: NumberFormat, b: NumberFormat) -> int:
        return int(self.call("PpuFullDepth", a.label))

    def multiply(self, a: Factor, b: Factor, c: Codes, sums: NumberFormat) -> Codes:
        form = {
            "columns": LINES,
            "depth": a.codes.shape[1],
            "a": a.format.label,
            "b": b.format.label,
            "sum": signless(a.format, b.format, sums).label,
        }
        left = self._load(a, lbo=1, sbo=_BOX_BYTES // 2)
        right = self._load(b, lbo=_BOX_BYTES // 2, sbo=1)
        tile = padded(c, LINES, LINES)
        addend = [pack(values, sums.stored_width) for values in tile[self._sum_places]]
        if a.scales is None or b.scales is None:
            d = self.issue("PpuMma", form, left, right, addend)
        else:
            a_scales = self._scales(a.scales, "PpuAScalePlace")
            b_scales = self._scales(b.scales, "PpuBScaleHook")
            d = self.issue("PpuScaledMma", form, left, a_scales, right, b_scales, addend)
        tile[self._sum_places] = [unpack(lane, sums.stored_width, LINES // 2) for lane in d]
        return tile[: c.shape[0], : c.shape[1]]

    def _has(self, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> bool:
        types = a.label, b.label, signless(a, b, sums).label
        return bool(self.call("PpuTakes", self.targets[self.target], *types))

    def _load(self, factor: Factor, lbo: int, sbo: int) -> Any:
        """The copy pads the box with zeros where the tile is short of lines."""
        self.write(0, factor.codes, factor.format.stored_width)
        extent = {"width": _STEP_BYTES, "height": len(factor.codes), "pitch": _STEP_BYTES}
        box = {"width": _BOX_BYTES, "height": LINES, "x": 0, "y": 0, "swizzled": True}
        self.issue("PpuAiuLoad", 0, {"base": 0, "element_bits": 8, **extent}, box)
        self.call("PpuCommit")
        self.call("PpuWait")
        if self.target == "1.0":
            return self.issue("PpuTsmLoadSlices", 0, LINES, 0, 0)
        return self.issue("PpuTsmLoadRows", 0, lbo, sbo, _BOX_BYTES)

    def _scales(self, scales: Codes, layout: str) -> dict[str, Any]:
        registers = [0] * _LANES
        for (line, block), code in np.ndenumerate(scales):
            lane, byte = self.call(layout, 0, line, block)
            registers[lane] |= int(code) << 8 * byte
        return {"registers": registers, "selector": 0}

    @cached_property
    def _sum_places(self) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The row and the column of each value of each lane."""
        places = np.empty((_LANES, LINES // 2, 2), np.intp)
        for lane, value in np.ndindex(_LANES, LINES // 2):
            places[lane, value] = self.call("PpuSumPlace", lane, value)
        return places[..., 0], places[..., 1]
