"""Kernels on the bundled model, or on an edited copy of it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from aslkit import Machine, Program, Source, inspection
from aslkit_tools.tiles.description import Description, label_named
from aslkit_tools.tiles.kernels.model import Attributes, Model, Operands
from aslkit_tools.tiles.writing import refusal

if TYPE_CHECKING:
    from aslkit_tools.tiles.kernels.core import Tile
    from aslkit_tools.tiles.kernels.tensors import GlobalTensor


class Bundled(Model):
    def __init__(self, program: Program, description: Description, target: str) -> None:
        self.machine = Machine(program.extend([Source.read(Path(__file__).with_suffix(".asl"))]))
        self.description = description
        self.labels_like = cache(self._labels_like)
        self._defaults = {
            name: self.machine.read(name) for name in ("_TileAttributes", "_TileCube")
        }
        self._has_attributes = False
        target = label_named(target, self.labels_like("_TileTarget"), "target")
        self.machine.write("_TileTarget", target)

    @staticmethod
    def configured(config: Mapping[str, str | int]) -> Mapping[str, str | int]:
        """A whole tile of the widest type must be able to pass through memory."""
        if "TILE_CAPACITY" not in config:
            return config
        return {"TILE_MEMORY_BYTES": f"8 * ({config['TILE_CAPACITY']})", **config}

    def allocate(self, tile: Tile, register: int) -> None:
        if tile.shared:
            self.machine.call("TileAllocateShared", register, tile._data_type, *tile.shape)
        else:
            self.machine.call("TileAllocate", register, tile._data_type, tile._layout, *tile.shape)
        if fault := self._fault():
            raise refusal(self.description.spec, f"TASSIGN refuses {tile!r}", fault["cause"])

    def set_valid(self, tile: Tile, rows: int, columns: int) -> None:
        self.run("TileSetValidRegion", {"tile": tile, "rows": rows, "columns": columns}, {})

    def transfer(self, name: str, tile: Tile, tensor: GlobalTensor, attributes: Attributes) -> None:
        """The model is told the tensor's true shape and type, so that it refuses a bad one."""
        dense = self.machine.call("TileDenseTensor", tensor._data_type, 0, *tile.valid_shape)
        record = {**dense, "rows": tensor.shape[0], "columns": tensor.shape[1]}
        window = {"tensor": record, "top": 0, "left": 0}
        operands = {"tile": tile, **window} if name == "TLOAD" else {**window, "tile": tile}
        self.run(name, operands, attributes)

    def run(self, name: str, operands: Operands, attributes: Attributes) -> None:
        if attributes or self._has_attributes:
            records = (self._record(variable, attributes) for variable in self._defaults)
            self.machine.call("KernelSetAttributes", *records)
            self._has_attributes = bool(attributes)
        self.machine.call(name, *map(_register_or_value, operands.values()))
        if fault := self._fault():
            culprits = (
                f"its `{role}`"
                for role, each in {**operands, **attributes}.items()
                if getattr(each, "_register", None) == fault["tile"]
            )
            headline = f"{name} refuses {next(culprits, 'its operands')}"
            raise refusal(self.description.spec, headline, fault["cause"])

    def _record(self, variable: str, attributes: Attributes) -> dict[str, Any]:
        record = dict(self._defaults[variable])
        for key in record.keys() & attributes.keys():
            value = _register_or_value(attributes[key])
            if isinstance(record[key], str):
                value = label_named(
                    value, self.labels_like(f"{variable}.{key}"), f"choice of {key}"
                )
            elif isinstance(record[key], dict):
                value = {"present": True, "tile": value}
            record[key] = value
        return record

    def _fault(self) -> dict[str, Any] | None:
        fault: dict[str, Any] = self.machine.call("KernelFault")
        return None if fault["cause"] == "TileFault_None" else fault

    def _labels_like(self, expression: str) -> tuple[str, ...]:
        """Those of the enumeration that the expression belongs to."""
        labels: tuple[str, ...] = inspection.session(self.machine).read(expression).form[1]
        return labels


def _register_or_value(operand: object) -> Any:
    return getattr(operand, "_register", operand)
