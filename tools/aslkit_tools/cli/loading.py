"""Opens what the shared `options` name: a specification, its model, and loose files."""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import attrs

from aslkit import Cache, Diagnostic, Source
from aslkit.diagnostics import Location
from aslkit.render import printable
from aslkit_tools.cli import output
from aslkit_tools.cli.progress import Progress

if TYPE_CHECKING:
    from aslkit_tools.project import Assembly, Specification


def open_specification(args: Namespace, *, stdout_is_data: bool = False) -> Specification:
    """Finds the specification, and begins the output by naming it."""
    from aslkit_tools import project  # A program of loose files should not wait for this.

    spec = project.find(args.spec, args.settings)
    title = " ".join(filter(None, (spec.name, spec.release)))
    announce = output.remark if stdout_is_data else output.say
    announce(printable(f"Specification: {title} ({spec.root})"))
    return spec


def assemble(spec: Specification, args: Namespace, *, allow_stale: bool = False) -> Assembly:
    from aslkit_tools import project

    with Progress("Generating ASL"):
        return project.assemble(spec, Cache.default(), args.run_generators, allow_stale)


def loose_name(path: Path, spec: Specification | None) -> str:
    """What to call a loose file, so that `path_from_here` cannot take it for another."""
    return str(path.absolute() if spec and spec.tree.exists(str(path)) else path)


def read_loose(paths: Iterable[Path], spec: Specification | None) -> tuple[Source, ...]:
    return tuple(Source.read(path, loose_name(path, spec)) for path in paths)


def located(diagnostics: Iterable[Diagnostic], spec: Specification | None) -> list[Diagnostic]:
    """The diagnostics, with paths that an editor started in the current folder can open."""

    def moved(place: Location | None) -> Location | None:
        return attrs.evolve(place, file=path_from_here(place.file, spec)) if place else None

    return [
        attrs.evolve(
            each,
            location=moved(each.location),
            notes=tuple(attrs.evolve(note, location=moved(note.location)) for note in each.notes),
            stack=tuple(attrs.evolve(call, location=moved(call.location)) for call in each.stack),
        )
        for each in diagnostics
    ]


@cache
def path_from_here(name: str, spec: Specification | None) -> str:
    """A name that is no file of the specification, such as a loose file's, stays as it is."""
    if spec is None or os.path.isabs(name) or not spec.tree.exists(name):
        return name
    here, path = Path.cwd(), spec.root / name
    nearby = here.is_relative_to(spec.root) or path.is_relative_to(here)
    return os.path.relpath(path) if nearby else str(path)
