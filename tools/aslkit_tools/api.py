"""The public way from Python to a specification's model and its tiles."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from aslkit import Cache, Machine, Program, inspection
from aslkit_tools import project, shipped
from aslkit_tools.console.listener import PatchListener
from aslkit_tools.errors import TileError
from aslkit_tools.loading import ModelRequest, Workspace
from aslkit_tools.run_options import RunOptions

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from aslkit_tools.tiles import Description
    from aslkit_tools.tiles.reading import Masked

_Path = str | os.PathLike[str]


class Spec:
    """A specification, as `--spec` and `--settings` name one. Raises `SpecificationError`.

    Without a `root` it is the enclosing specification, else the bundled one. Files are read once:
    make another `Spec` to see later edits.
    """

    def __init__(self, root: _Path | None = None, *, settings: _Path | None = None) -> None:
        root = root and shipped.specification_root(root)
        self._spec = project.find(_expanded(root), _expanded(settings))

    @classmethod
    def bundled(cls) -> Spec:
        return cls(shipped.bundled_root())

    @property
    def root(self) -> Path:
        return self._spec.root

    def load(
        self,
        *,
        patches: Iterable[_Path] = (),
        config: Mapping[str, str | int] | None = None,
        run_generators: bool = False,
        cache: Cache | None = None,
    ) -> Program:
        """Check the model. Raises `StaticError`, or `SpecificationError` if it cannot be read.

        A patch is a path or `aslkit:NAME`; what it replaces is listed on stderr. `run_generators`
        lets the specification's own scripts run this once, as `aslkit trust` does for good.
        """
        return self._workspace(patches, config, run_generators, cache).load()

    def read_tile(self, machine: Machine, index: int) -> Masked:
        """The values of a tile's valid region, with undefined ones masked. Raises `TileError`."""
        from aslkit_tools import tiles

        return tiles.view(inspection.session(machine), self._tiles, index).array

    def write_tile(
        self,
        machine: Machine,
        index: int,
        array: ArrayLike,
        *,
        data_type: str | None = None,
        layout: str | None = None,
    ) -> None:
        """Allocate a tile to hold the array, leaving masked elements undefined.

        The defaults are the array's own type, and row-major in the layouts that aslkit knows.
        Raises `TileError`, and then changes nothing.
        """
        from aslkit_tools import tiles

        tiles.load(inspection.session(machine), self._tiles, index, array, data_type, layout)

    def _workspace(
        self,
        patches: Iterable[_Path],
        config: Mapping[str, str | int] | None,
        run_generators: bool,
        cache: Cache | None = None,
        **running: Any,
    ) -> Workspace:
        if isinstance(patches, str):
            raise TypeError("`patches` is a list of patches, not one")
        paths = tuple([shipped.patch_path(patch).expanduser() for patch in patches])
        values = tuple([(name, inspection.as_asl(it)) for name, it in (config or {}).items()])
        options = RunOptions(values, **running)
        request = ModelRequest(patches=paths, run_generators=run_generators, options=options)
        spec = self._spec.including(shipped.libraries_for(paths))
        return Workspace(spec, request, PatchListener(), cache=cache or Cache.default())

    @cached_property
    def _tiles(self) -> Description:
        from aslkit_tools import tiles

        description = tiles.describe(self._spec)
        if description is None:
            raise TileError(f"{self.root} has no spec/tiles.yaml to say where its tiles are")
        return description

    def __repr__(self) -> str:
        return f"Spec({str(self.root)!r})"


def _expanded(path: _Path | None) -> Path | None:
    return None if path is None else Path(path).expanduser()
