"""Reads patches and loose files, and finds what each patch replaces."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from aslkit import Cache, Program, Source, StaticError, inspection
from aslkit_tools import shipped
from aslkit_tools.loading.request import Listener

if TYPE_CHECKING:
    from aslkit_tools.project import Specification


def list_replaced(model: Sequence[Source], patches: Sequence[Source], listener: Listener) -> None:
    """A misspelt name replaces nothing and is no error, so the user must be able to see it."""
    if not patches:
        return
    try:
        with listener.working("Reading the model"):
            known, *declared = map(names_in, [model, *([patch] for patch in patches)])
    except StaticError:
        return  # Checking the model will report it.
    for patch, names in zip(patches, declared, strict=True):
        listener.patched(patch.name, sorted(names & known), len(names - known))
        known |= names


def names_in(sources: Sequence[Source]) -> set[str]:
    summaries = inspection.summaries(Program.load(()), list(sources))
    return {each.name for each in summaries if each.kind != "pragma"}


def _loose_name(path: Path, spec: Specification | None) -> str:
    """What to call a loose file, so that it cannot be taken for one of the specification's."""
    if name := shipped.patch_name(path):
        return name
    return str(path.absolute() if spec and spec.tree.exists(str(path)) else path)


def read_loose(paths: Iterable[Path], spec: Specification | None) -> tuple[Source, ...]:
    return tuple(
        (Source.read if path.is_file() else _read_once)(path, _loose_name(path, spec))
        for path in paths
    )


@cache
def _read_once(path: Path, name: str) -> Source:
    """A pipe would be empty the second time."""
    return Source.read(path, name)


def load_patched(
    spec: Specification,
    patches: Iterable[str | os.PathLike[str]],
    config: Mapping[str, str | int] | None,
    listener: Listener,
    run_generators: bool = False,
    cache: Cache | None = None,
) -> Program:
    """For the Python API, where a patch is a path or `aslkit:NAME`, and a config any value."""
    from aslkit_tools.project import assemble

    if isinstance(patches, str):
        raise TypeError("`patches` is a list of patches, not one")
    cache = cache or Cache.default()
    paths = [shipped.patch_path(patch).expanduser() for patch in patches]
    sources = [shipped.read_patch(path) for path in paths]
    model = assemble(spec.including(shipped.libraries_for(paths)), cache, run_generators).model
    list_replaced(model, sources, listener)
    return Program.load(model, patches=sources, config=config, cache=cache)
