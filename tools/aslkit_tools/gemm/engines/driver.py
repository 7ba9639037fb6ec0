"""What every driver does."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar

import numpy as np

from aslkit import Machine
from aslkit_tools.gemm.formats import FP32, S32, U32, pack, padded, unpack
from aslkit_tools.gemm.products import Coded, Finish, Operand, Product
from aslkit_tools.gemm.records import Codes, GemmError
from aslkit_tools.numerics.formats import NumberFormat
from aslkit_tools.numerics.packing import to_bytes

BLOCK = 32
"""How many values of k share an E8M0 scale."""
UNIT_SCALE = 127

_STEPS_PER_CALL = 32
"""GEMM_STEPS in the ASL."""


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
    has_erf: ClassVar[bool] = True
    has_fixed_depth: ClassVar[bool] = True
    """Whether K can be split only between whole steps."""

    def __init__(self, machine: Machine, target: str) -> None:
        self.call = machine.call
        self.ask = cache(machine.call)
        """For what cannot change. A short call may move the state out of native code and back."""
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
    def multiply(self, a: Operand, b: Operand, c: Coded) -> Codes:
        """C + A x B for one tile, in as many steps as K needs. Any scales are the instruction's."""

    def fuses(self, tile: Product) -> bool:
        """Whether the matrix instructions can do the tile's epilogue themselves."""
        return False

    def multiply_and_finish(self, tile: Product) -> Codes:
        raise NotImplementedError

    def scale(self, sums: Coded, by_row: Codes, by_column: Codes) -> Codes:
        """The scales and the result are FP32."""
        shape, image = sums.codes.shape, pack(sums.codes, sums.format.width)
        scales = (pack(each, FP32.width) for each in (by_row, by_column))
        return unpack(
            self.call("EngineScale", sums.format.label, *shape, image, *scales), 32, *shape
        )

    def finish(self, sums: Coded, finish: Finish, output: NumberFormat) -> Codes:
        epilogue = {
            "sum_format": sums.format.label,
            "compute_format": finish.compute.label,
            "output_format": output.label,
            "alpha": 0,
            "beta": finish.beta,
            "bias": "EngineBias_None" if finish.bias is None else "EngineBias_PerColumn",
            "activation": f"EngineActivation_{finish.activation}",
        }
        images = [
            0 if codes is None else pack(codes, format.width)
            for format, pair in [
                (sums.format, (sums.codes, finish.c)),
                (finish.compute, (finish.alpha, finish.bias)),
            ]
            for codes in pair
        ]
        image = self.call("GemmFinish", epilogue, sums.codes.size, *images)
        return unpack(image, output.width, *sums.codes.shape)

    def issue(self, instruction: str, *operands: Any) -> Any:
        result = self.call(instruction, *operands)
        self._require_success(instruction)
        return result

    def compute(self, function: str, *arguments: Any) -> int:
        """Call one of the driver's own functions, which gives an image or GEMM_REFUSED."""
        image: int = self.call(function, *arguments)
        if image < 0:
            self._require_success("an instruction")
        return image

    def _require_success(self, instruction: str) -> None:
        status = self.call(self.status)
        if not status.endswith("_None"):
            raise GemmError(f"the model of {self} refused {instruction}: {status}")

    def take_steps(
        self,
        function: str,
        a: Operand,
        b: Operand,
        c: Coded,
        depth: int,
        memory: list[Codes],
        *others: Any,
    ) -> Codes:
        """Call a function that takes `GemmSteps`. Each array of `memory` is bytes, by step."""
        data = np.hstack([each.reshape(len(each), -1) for each in memory])
        form = {
            "rows": len(c.codes),
            "columns": c.codes.shape[1],
            "depth": depth,
            "a": a.elements.format.label,
            "b": b.elements.format.label,
            "sum": c.format.label,
            "bytes": data.shape[1],
        }
        sums = pack(c.codes, c.format.width)
        for first in range(0, len(data), _STEPS_PER_CALL):
            images = [pack(each, 8) for each in data[first : first + _STEPS_PER_CALL]]
            unused = [0] * (_STEPS_PER_CALL - len(images))
            steps = {**form, "count": len(images), "images": images + unused}
            sums = self.compute(function, steps, *others, sums)
        return unpack(sums, c.format.width, *c.codes.shape)


def by_step(table: Coded, lines: int, depth: int, filler: int = 0) -> Codes:
    """Bytes by step and line, for so many lines and steps of that depth."""
    steps = -(-table.codes.shape[1] // depth)
    whole = padded(table.codes, lines, steps * depth, filler).reshape(lines, steps, depth)
    return to_bytes(whole.swapaxes(0, 1), table.format.stored_width)


def signless(a: NumberFormat, b: NumberFormat, sums: NumberFormat) -> NumberFormat:
    """S32 for a U32 sum of unsigned products: sums that wrap have the same bits in both."""
    return S32 if sums == U32 and a.is_unsigned and b.is_unsigned else sums
