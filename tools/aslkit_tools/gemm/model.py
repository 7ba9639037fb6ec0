"""Finds the engines' ASL, and runs it."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import attrs

from aslkit import Cache, Machine, Program, Source
from aslkit_tools import project
from aslkit_tools.gemm.records import GemmError
from aslkit_tools.project.discovery import bundled_root

_HOST = Path(__file__).with_name("host.asl")


@attrs.frozen
class Model:
    """Plain data, from which any process can start a machine."""

    sources: tuple[Source, ...]
    patches: tuple[Source, ...] = ()

    @classmethod
    def of(cls, spec: project.Specification, patches: Iterable[Path] = ()) -> Model:
        sources = project.assemble(spec, Cache.default(), run_generators=False).model
        return cls(sources, tuple(Source.read(path, str(path)) for path in patches))

    def patched(self, patch: Source) -> Model:
        return Model(self.sources, (*self.patches, patch))

    def start(self) -> Machine:
        return Machine(_program(self, Cache.default()), output=sys.stderr)


def find_specification(root: Path | None) -> project.Specification:
    """As for every command, except that an enclosing one without engines is passed over."""
    spec = project.find(root)
    if any(unit.id == "ENGINE-FACTORS" for unit in spec.units):
        return spec
    if root is not None:
        raise GemmError(f"{root} has no models of engines: use a copy of the bundled specification")
    return project.find(bundled_root())


@lru_cache(maxsize=32)
def _program(model: Model, cache: Cache) -> Program:
    program = Program.load(model.sources, patches=model.patches, cache=cache)
    return program.extend([Source.read(_HOST, str(_HOST))])
