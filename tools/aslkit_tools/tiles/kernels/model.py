"""The bundled model as kernels use it, whatever specification encloses the current folder."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import DTypeLike

from aslkit import Machine, Program, Source, inspection
from aslkit_tools import project, shipped
from aslkit_tools.console.listener import PatchListener
from aslkit_tools.errors import TileError
from aslkit_tools.loading import load_patched
from aslkit_tools.tiles.description import Description, describe

Patches = Iterable[str | os.PathLike[str]]


def load(patches: Patches, config: Mapping[str, str | int]) -> Program:
    if "TILE_CAPACITY" in config:
        # A whole tile of the widest type must be able to pass through memory.
        config = {"TILE_MEMORY_BYTES": f"8 * ({config['TILE_CAPACITY']})", **config}
    host = Source.read(Path(__file__).with_name("host.asl"))
    spec = project.find(shipped.bundled_root())
    return load_patched(spec, patches, config, PatchListener()).extend([host])


@cache
def description() -> Description:
    found = describe(project.find(shipped.bundled_root()))
    assert found is not None
    return found


def data_type_label(data_type: DTypeLike) -> str:
    """A string is one of the model's names, never one of NumPy's: there `U8` means text."""
    if isinstance(data_type, str):
        return description().data_type_named(data_type)
    try:
        return description().data_type_of(np.dtype(data_type))
    except TypeError:
        raise TileError(f"{data_type!r} is neither a data type's name nor a NumPy type") from None


def labels_like(machine: Machine, expression: str) -> tuple[str, ...]:
    """Those of the enumeration that the expression belongs to."""
    labels: tuple[str, ...] = inspection.session(machine).read(expression).form[1]
    return labels
