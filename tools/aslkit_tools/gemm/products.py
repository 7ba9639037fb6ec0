"""One matrix product as plain data: types settled, shapes checked, every operand in codes."""

from __future__ import annotations

from enum import Enum
from typing import Any

import attrs

from aslkit_tools.gemm.formats import FP32, HIF4, U32
from aslkit_tools.gemm.records import Codes
from aslkit_tools.numerics.formats import NumberFormat

LINES = 16
"""The most rows, and the most columns, of a tile of D."""

Window = tuple[slice, slice]


class Way(Enum):
    DIRECT = "direct"
    BLOCK_SCALED = "with E8M0 scales"
    WIDENED = "widened first, with any scales and zero points"


@attrs.frozen
class Route:
    way: Way
    a: NumberFormat
    b: NumberFormat
    """These two are what the instruction sees."""
    sums: NumberFormat
    scales_sums: bool = False
    """Whether the scales are FP32, and multiply each group's sums instead of the factors."""

    @property
    def totals(self) -> NumberFormat:
        """The type of C, and of what an epilogue starts from."""
        return FP32 if self.scales_sums else self.sums


@attrs.frozen(eq=False)
class Coded:
    format: NumberFormat
    codes: Codes

    def __getitem__(self, part: Any) -> Coded:
        return Coded(self.format, self.codes[part])


@attrs.frozen(eq=False)
class Operand:
    """A, or the transpose of B. A line is a row of A or a column of B."""

    elements: Coded
    """By line and k."""
    group: int
    """How many values of k share a scale."""
    scales: Coded | None = None
    zeros: Coded | None = None
    """These two are by line and group."""

    @property
    def depth(self) -> int:
        return int(self.elements.codes.shape[-1])

    @property
    def is_hif4(self) -> bool:
        return self.scales is not None and self.scales.format == U32

    @property
    def type_name(self) -> str:
        return HIF4 if self.is_hif4 else str(self.elements.format)

    def __getitem__(self, lines: Any) -> Operand:
        scales, zeros = (each and each[lines] for each in (self.scales, self.zeros))
        return Operand(self.elements[lines], self.group, scales, zeros)

    def along(self, start: int, stop: int) -> Operand:
        """Part of K, which must begin a group or lie within one."""
        groups = slice(start // self.group, -(-stop // self.group))
        scales, zeros = (each and each[:, groups] for each in (self.scales, self.zeros))
        return Operand(self.elements[:, start:stop], self.group, scales, zeros)


@attrs.frozen(eq=False)
class Finish:
    """An epilogue. But for C its numbers are of the compute type, and each array is M x N."""

    compute: NumberFormat
    alpha: Codes
    beta: int
    activation: str
    """It ends the name of the model's label."""
    bias: Codes | None = None
    c: Codes | None = None

    def __getitem__(self, window: Window) -> Finish:
        bias, c = (None if each is None else each[window] for each in (self.bias, self.c))
        return attrs.evolve(self, alpha=self.alpha[window], bias=bias, c=c)


@attrs.frozen(eq=False)
class Product:
    engine: str
    target: str
    route: Route
    a: Operand
    b: Operand
    start: Codes
    """What the sums begin as: C, unless that is the epilogue's."""
    split_k: int
    finish: Finish | None
    output: NumberFormat

    @property
    def depth(self) -> int:
        return self.a.depth

    @property
    def work(self) -> int:
        """In multiply-adds."""
        return self.start.size * self.depth

    def __getitem__(self, window: Window) -> Product:
        """The product that gives this part of D."""
        rows, columns = window
        finish = self.finish and self.finish[window]
        return attrs.evolve(
            self, a=self.a[rows], b=self.b[columns], start=self.start[window], finish=finish
        )
