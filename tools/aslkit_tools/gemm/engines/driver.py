"""What every driver does."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

import attrs

from aslkit import Machine
from aslkit_tools.gemm.formats import S32, U32, pack
from aslkit_tools.gemm.records import Codes, GemmError
from aslkit_tools.numerics.formats import NumberFormat

LINES = 16
"""The most rows, and the most columns, of the tile of D that a driver is given."""


@attrs.frozen(eq=False)
class Factor:
    """One step's share of A or B. A line is a row of A or a column of B."""

    format: NumberFormat
    codes: Codes
    """By line and k."""
    scales: Codes | None = None
    """For a block-scaled instruction: E8M0, by line and block of k."""


class Driver(ABC):
    name: ClassVar[str]
    targets: ClassVar[Mapping[str, str]]
    """From names to the model's labels, the newest last."""
    operations: ClassVar[Mapping[str, str]]
    """What the manual calls each way of multiplying."""
    selector: ClassVar[str]
    status: ClassVar[str] = "GemmRefusal"
    """The function that says how the latest instruction ended."""
    dequantizer: ClassVar[str | None] = None
    has_epilogue: ClassVar[bool] = False
    has_fixed_depth: ClassVar[bool] = True
    """Whether a short step must be padded."""

    def __init__(self, machine: Machine, target: str) -> None:
        self.call = machine.call
        self.target = target
        self.call(self.selector, self.targets[target])

    def __str__(self) -> str:
        return f"{self.name} ({self.target})"

    @abstractmethod
    def takes(self, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> bool:
        """Whether one instruction multiplies these types."""

    def takes_scaled(self, a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> bool:
        """Whether one does, with a scale for each block of k."""
        return False

    def widens(self, narrow: NumberFormat, wide: NumberFormat) -> bool:
        return False

    def zero_types(self, wide: NumberFormat) -> tuple[NumberFormat, ...]:
        return (wide,)

    @abstractmethod
    def depth(self, a: NumberFormat, b: NumberFormat) -> int:
        """The largest K of one instruction."""

    @abstractmethod
    def multiply(self, a: Factor, b: Factor, c: Codes, sums: NumberFormat) -> Codes:
        """C + A x B, for one step of K."""

    def issue(self, instruction: str, *operands: Any) -> Any:
        result = self.call(instruction, *operands)
        status = self.call(self.status)
        if not status.endswith("_None"):
            raise GemmError(f"the model of {self} refused {instruction}: {status}")
        return result

    def write(self, address: int, codes: Codes, width: int) -> None:
        self.call("EngineWrite", address, codes.size * width // 8, pack(codes, width))


def signless(a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> NumberFormat:
    """S32 for a U32 sum of unsigned products: sums that wrap have the same bits in both."""
    return S32 if sums == U32 and a.is_unsigned and b.is_unsigned else sums
