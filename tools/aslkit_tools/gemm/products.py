"""One matrix product as plain data: types settled, shapes checked, every operand in codes."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from aslkit_tools.gemm.engines import LINES
from aslkit_tools.gemm.records import Codes
from aslkit_tools.gemm.routes import Route
from aslkit_tools.numerics.formats import NumberFormat

Window = tuple[slice, slice]


@attrs.frozen(eq=False)
class Coded:
    format: NumberFormat
    codes: Codes

    def __getitem__(self, lines: slice) -> Coded:
        return Coded(self.format, self.codes[lines])


@attrs.frozen(eq=False)
class Operand:
    """A, or the transpose of B, as it is stored."""

    elements: Coded
    """By line and k."""
    group: int
    """How many values of k share a scale."""
    scales: Coded | None = None
    zeros: Coded | None = None
    """These two are by line and group."""

    def __getitem__(self, lines: slice) -> Operand:
        scales, zeros = (each and each[lines] for each in (self.scales, self.zeros))
        return Operand(self.elements[lines], self.group, scales, zeros)


@attrs.frozen(eq=False)
class Finish:
    """An epilogue. Its numbers are codes of the compute type."""

    compute: NumberFormat
    alpha: int
    beta: int
    activation: str = "None"
    bias_kind: str = "None"
    """These two end the names of the model's labels."""
    bias: Codes | None = None
    c: Codes | None = None

    def __getitem__(self, window: Window) -> Finish:
        along = window[0 if self.bias_kind == "PerRow" else 1]
        return attrs.evolve(
            self,
            bias=None if self.bias is None else self.bias[along],
            c=None if self.c is None else self.c[window],
        )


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
        return int(self.a.elements.codes.shape[1])

    @property
    def work(self) -> int:
        """In multiply-adds."""
        return self.start.size * self.depth

    def windows(self) -> Iterator[Window]:
        rows, columns = self.start.shape
        for top in range(0, rows, LINES):
            for left in range(0, columns, LINES):
                yield slice(top, top + LINES), slice(left, left + LINES)

    def __getitem__(self, window: Window) -> Product:
        """The product that gives this part of D."""
        rows, columns = window
        finish = self.finish and self.finish[window]
        return attrs.evolve(
            self, a=self.a[rows], b=self.b[columns], start=self.start[window], finish=finish
        )
