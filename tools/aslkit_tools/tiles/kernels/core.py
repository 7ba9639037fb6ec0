"""A simulated core, and the tiles that are bound to its registers."""

from __future__ import annotations

from collections.abc import Mapping
from contextvars import ContextVar
from numbers import Integral
from typing import Any, Self

from numpy.typing import DTypeLike

from aslkit import Machine, inspection
from aslkit_tools.errors import TileError
from aslkit_tools.tiles import reading, text
from aslkit_tools.tiles.description import label_named, short
from aslkit_tools.tiles.kernels import model
from aslkit_tools.tiles.writing import refusal

_entered: ContextVar[tuple[Core, ...]] = ContextVar("entered cores", default=())


class Core:
    """One machine of the bundled model. Within `with Core():`, TASSIGN binds tiles to it."""

    def __init__(
        self,
        target: str = "A5",
        *,
        patches: model.Patches = (),
        config: Mapping[str, str | int] | None = None,
    ) -> None:
        self.machine = Machine(model.load(patches, config or {}))
        self._tiles: dict[int, Tile] = {}
        self._has_attributes = False
        self._write_label("_TileTarget", target, "target")

    def __enter__(self) -> Self:
        _entered.set((*_entered.get(), self))
        return self

    def __exit__(self, *_: object) -> None:
        _entered.set(_entered.get()[:-1])

    def _assign(self, tile: Tile, register: int) -> None:
        reading.require_tile(inspection.session(self.machine), model.description(), register)
        register = int(register)
        if tile.shared:
            self.machine.call("TileAllocateShared", register, tile._data_type, *tile.shape)
        else:
            self.machine.call("TileAllocate", register, tile._data_type, tile._layout, *tile.shape)
        if fault := self._fault():
            raise refusal(model.description().spec, f"TASSIGN refuses {tile!r}", fault["cause"])
        if register in self._tiles:
            self._tiles[register]._unbind()
        tile._unbind()
        self._tiles[register], tile._binding, tile._valid = tile, (self, register), tile.shape

    def _run(self, name: str, operands: Mapping[str, Any], attributes: Mapping[str, Any]) -> None:
        """Call one of the model's operations. `attributes` maps state to its value for the call."""
        if self._has_attributes:
            self.machine.call("TileResetAttributes")
        self._has_attributes = bool(attributes)
        for target, value in attributes.items():
            if isinstance(value, str):
                self._write_label(target, value, f"choice of {target.rpartition('.')[2]}")
            else:
                self.machine.write(target, value)
        values = [each._register if isinstance(each, Tile) else each for each in operands.values()]
        self.machine.call(name, *values)
        if fault := self._fault():
            culprit = self._tiles.get(fault["tile"])
            roles = [role for role, each in operands.items() if each is culprit]
            error = refusal(
                model.description().spec,
                f"{name} refuses {f'its `{roles[0]}`' if roles else repr(culprit)}",
                fault["cause"],
            )
            for role, each in operands.items():
                if isinstance(each, Tile):
                    error.add_note(f"  {role} = {each!r}")
            raise error

    def _fault(self) -> dict[str, Any] | None:
        return self.machine.read("_TileFault") if self.machine.call("TileFaulted") else None

    def _write_label(self, target: str, name: str, what: str) -> None:
        self.machine.write(target, label_named(name, model.labels_like(self.machine, target), what))


class Tile:
    """A tile's type and shape. It has no storage until TASSIGN binds it to a register."""

    def __init__(
        self,
        data_type: DTypeLike,
        rows: int,
        columns: int,
        layout: str = "RowMajor",
        *,
        shared: bool = False,
    ) -> None:
        self._data_type = model.data_type_label(data_type)
        self._layout = model.description().layout_named(layout)
        self._shape = self._valid = _whole_numbers(rows, columns)
        self._shared = shared
        self._binding: tuple[Core, int] | None = None
        if shared and self.layout != "RowMajor":
            raise TileError(f"a Shared tile is RowMajor, not {self.layout}")

    @property
    def data_type(self) -> str:
        return short(self._data_type)

    @property
    def layout(self) -> str:
        return short(self._layout)

    @property
    def shared(self) -> bool:
        return self._shared

    @property
    def shape(self) -> tuple[int, int]:
        return self._shape

    @property
    def valid_shape(self) -> tuple[int, int]:
        return self._valid

    def set_valid(self, rows: int, columns: int) -> None:
        """Use only the top left part from now on, as at the ragged edge of a tensor."""
        rows, columns = _whole_numbers(rows, columns)
        operands = {"tile": self, "rows": rows, "columns": columns}
        core_of("set_valid", {"tile": self})._run("TileSetValidRegion", operands, {})
        self._valid = rows, columns

    def read(self) -> reading.Masked:
        """A copy of the valid region, with undefined elements masked."""
        return self._view().array

    def __str__(self) -> str:
        return text.grid(self._view()) if self._binding else repr(self)

    def __repr__(self) -> str:
        shape = "{} x {}".format(*self._valid)
        if self._valid != self._shape:
            shape += " valid of {} x {}".format(*self._shape)
        place = f"register {self._register}" if self._binding else "unassigned"
        kind = "Shared" if self._shared else self.layout
        return f"<Tile {self.data_type}, {kind}, {shape}, {place}>"

    @property
    def _register(self) -> int:
        assert self._binding is not None
        return self._binding[1]

    def _view(self) -> reading.View:
        session = inspection.session(core_of("reading", {"tile": self}).machine)
        return reading.view(session, model.description(), self._register)

    def _unbind(self) -> None:
        if self._binding is not None:
            core, register = self._binding
            del core._tiles[register]
        self._binding = None


def current_core() -> Core:
    if not _entered.get():
        raise TileError("TASSIGN needs a core: run the kernel within `with Core():`")
    return _entered.get()[-1]


def core_of(name: str, tiles: Mapping[str, object]) -> Core:
    """The core that all these are bound to. They are keyed by their roles in the operation."""
    cores = set()
    for role, tile in tiles.items():
        if not isinstance(tile, Tile):
            raise TypeError(f"{name} needs a Tile as its `{role}`, not {type(tile).__name__}")
        if tile._binding is None:
            headline = f"{name} refuses its `{role}`, which TASSIGN has not bound or has displaced"
            raise refusal(model.description().spec, headline, "TileFault_Unallocated")
        cores.add(tile._binding[0])
    if len(cores) > 1:
        raise TileError(f"the tiles of this {name} are bound to different cores")
    return cores.pop()


def execute(name: str, tiles: Mapping[str, Any], **attributes: object) -> None:
    """Run an operation on tiles alone, with those of its `_TileAttributes` that are not None."""
    core_of(name, tiles)._run(name, tiles, general_attributes(attributes))


def general_attributes(attributes: Mapping[str, object]) -> dict[str, object]:
    return {f"_TileAttributes.{k}": value for k, value in attributes.items() if value is not None}


def _whole_numbers(rows: object, columns: object) -> tuple[int, int]:
    if not (isinstance(rows, Integral) and isinstance(columns, Integral)):
        raise TypeError(f"rows and columns are whole numbers, not {rows!r} and {columns!r}")
    return int(rows), int(columns)
