"""Finds the engines' ASL, and runs it."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import attrs

from aslkit import Cache, Machine, Program, Source
from aslkit_tools import project, shipped
from aslkit_tools.gemm.records import GemmError

_HOST = [Path(__file__).with_name("host.asl"), *sorted(Path(__file__).parent.glob("engines/*.asl"))]


@attrs.frozen
class Model:
    """Plain data, from which any process can start a machine."""

    sources: tuple[Source, ...]
    patches: tuple[Source, ...] = ()
    backend: str | None = None

    @classmethod
    def of(
        cls, spec: project.Specification, patches: Iterable[str | os.PathLike[str]] = ()
    ) -> Model:
        """A patch is a path or `aslkit:NAME`."""
        if isinstance(patches, str):
            raise TypeError("`patch` is a list of patches, not one")
        paths = [shipped.patch_path(patch).expanduser() for patch in patches]
        spec = spec.including(shipped.libraries_for(paths))
        sources = project.assemble(spec, Cache.default(), run_generators=False).model
        return cls(sources, tuple(map(shipped.read_patch, paths)))

    def patched(self, patch: Source) -> Model:
        return attrs.evolve(self, patches=(*self.patches, patch))

    def start(self) -> Machine:
        return Machine(_program(self, Cache.default()), output=sys.stderr, backend=self.backend)


def find_specification(root: str | os.PathLike[str] | None) -> project.Specification:
    """As for every command, except that an enclosing one without engines is passed over."""
    spec = project.find(None if root is None else Path(root).expanduser())
    if any(unit.id == "ENGINE-FACTORS" for unit in spec.units):
        return spec
    if root is not None:
        raise GemmError(f"{root} has no models of engines: use a copy of the bundled specification")
    return project.find(shipped.bundled_root())


@lru_cache(maxsize=32)
def _program(model: Model, cache: Cache) -> Program:
    program = Program.load(model.sources, patches=model.patches, cache=cache)
    return program.extend([Source.read(path, str(path)) for path in _HOST])
