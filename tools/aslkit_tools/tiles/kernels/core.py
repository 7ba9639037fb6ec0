"""A simulated core, and the tiles that are bound to its registers."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from numbers import Integral
from typing import Any, Self

from numpy.typing import DTypeLike

from aslkit import inspection
from aslkit_tools.api import Spec
from aslkit_tools.errors import TileError
from aslkit_tools.tiles import reading, text
from aslkit_tools.tiles.description import short
from aslkit_tools.tiles.kernels import model
from aslkit_tools.tiles.kernels.bundled import Bundled
from aslkit_tools.tiles.kernels.upstream import PROFILE, Upstream
from aslkit_tools.tiles.writing import refusal

_entered: ContextVar[tuple[Core, ...]] = ContextVar("entered cores", default=())


class Core:
    """One machine of a model. Within `with Core():`, TASSIGN binds tiles to it.

    `spec` is pto-spec, or the bundled specification or a copy of it. The other keywords are those
    of `Spec.load`.
    """

    def __init__(
        self,
        target: str = "A5",
        *,
        spec: Spec | str | os.PathLike[str] | None = None,
        patches: Iterable[str | os.PathLike[str]] = (),
        config: Mapping[str, str | int] | None = None,
        run_generators: bool = False,
    ) -> None:
        if not isinstance(spec, Spec):
            spec = Spec.bundled() if spec is None else Spec(spec)
        kind: type[Bundled | Upstream] = Upstream if spec._spec.layout.name != "aslkit" else Bundled
        if not any(unit.id == "PTO-TILE-MODEL-EXECUTION-CUBE" for unit in spec._spec.units):
            raise TileError(f"{spec.root} is neither pto-spec nor a copy of the bundled model")
        if kind is Upstream and not isinstance(patches, str):
            patches = [PROFILE, *(patch for patch in patches if patch != PROFILE)]
        config = kind.configured(config or {})
        program = spec.load(patches=patches, config=config, run_generators=run_generators)
        self._model: model.Model = kind(program, spec._tiles, target)
        self._tiles: dict[int, Tile] = {}
        self.machine = self._model.machine
        session = inspection.session(self.machine)
        self._registers = reading.ask(session, spec._tiles, "count", int)

    def __enter__(self) -> Self:
        _entered.set((*_entered.get(), self))
        return self

    def __exit__(self, *_: object) -> None:
        _entered.set(_entered.get()[:-1])

    def _assign(self, tile: Tile, register: int) -> None:
        if not reading.is_below(register, self._registers):
            last = self._registers - 1
            raise TileError(f"there is no tile {register!r}: they are numbered 0 to {last}")
        register = int(register)
        self._model.allocate(tile, register)
        if register in self._tiles:
            self._tiles[register]._unbind()
        tile._unbind()
        self._tiles[register], tile._binding, tile._valid = tile, (self, register), tile.shape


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
        with listing({"tile": self}):
            core_of("set_valid", {"tile": self})._model.set_valid(self, rows, columns)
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
        core = core_of("reading", {"tile": self})
        return reading.view(
            inspection.session(core.machine), core._model.description, self._register
        )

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


def execute(
    name: str, tiles: Mapping[str, Any], values: model.Operands | None = None, **attributes: object
) -> None:
    """Run an operation on tiles and then other values, with the attributes that are not None."""
    given = {key: value for key, value in attributes.items() if value is not None}
    with listing(tiles):
        core_of(name, tiles)._model.run(name, {**tiles, **(values or {})}, given)


@contextmanager
def listing(operands: Mapping[str, object]) -> Iterator[None]:
    """Has a refusal's traceback list the operands."""
    try:
        yield
    except TileError as error:
        for role, operand in operands.items():
            error.add_note(f"  {role} = {operand!r}")
        raise


def _whole_numbers(rows: object, columns: object) -> tuple[int, int]:
    if not (isinstance(rows, Integral) and isinstance(columns, Integral)):
        raise TypeError(f"rows and columns are whole numbers, not {rows!r} and {columns!r}")
    return int(rows), int(columns)
