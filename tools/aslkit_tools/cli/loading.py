"""Opens what the shared `options` name: a specification, its model, and loose files."""

from __future__ import annotations

import hashlib
import os
import textwrap
from argparse import Namespace
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import attrs

from aslkit import Cache, Diagnostic, Program, Source, StaticError, inspection
from aslkit.diagnostics import Location
from aslkit.render import printable
from aslkit_tools import shipped
from aslkit_tools.console import output
from aslkit_tools.console.progress import Progress

if TYPE_CHECKING:
    from aslkit_tools.project import Assembly, Specification
    from aslkit_tools.results.runs import FileHash


def open_specification(args: Namespace, *, stdout_is_data: bool = False) -> Specification:
    """Finds the specification, and begins the output by naming it."""
    from aslkit_tools import project  # A program of loose files should not wait for this.

    spec = project.find(args.spec, args.settings).including(shipped.libraries_for(_patches(args)))
    title = " ".join(filter(None, (spec.name, spec.release)))
    announce = output.remark if stdout_is_data else output.say
    announce(printable(f"Specification: {title} ({spec.root})"))
    return spec


def assemble(spec: Specification, args: Namespace, *, allow_stale: bool = False) -> Assembly:
    """Also says what each `--patch` replaces."""
    from aslkit_tools import project

    with Progress("Generating ASL"):
        assembly = project.assemble(spec, Cache.default(), args.run_generators, allow_stale)
    files = read_loose(getattr(args, "files", []), spec)
    list_replaced([*assembly.model, *files], read_loose(_patches(args), spec))
    return assembly


def list_replaced(model: Sequence[Source], patches: Sequence[Source]) -> None:
    """A misspelt name replaces nothing and is no error, so the user must be able to see it."""
    if not patches:
        return
    try:
        with Progress("Reading the model"):
            known, *declared = map(names_in, [model, *([patch] for patch in patches)])
    except StaticError:
        return  # Checking the model will report it.
    for patch, names in zip(patches, declared, strict=True):
        replaced = sorted(names & known)
        summary = output.count(len(replaced), "declaration") if replaced else "nothing"
        added = f" and adds {len(names - known):,}" if names - known else ""
        output.remark(printable(f"Patch: {patch.name} replaces {summary}{added}"))
        for line in textwrap.wrap(", ".join(replaced), 96, break_long_words=False):
            output.remark(f"    {line}")
        known |= names


def names_in(sources: Sequence[Source]) -> set[str]:
    summaries = inspection.summaries(Program.load(()), list(sources))
    return {each.name for each in summaries if each.kind != "pragma"}


def _patches(args: Namespace) -> list[Path]:
    return getattr(args, "patch", [])


def loose_name(path: Path, spec: Specification | None) -> str:
    """What to call a loose file, so that `path_from_here` cannot take it for another."""
    if name := shipped.patch_name(path):
        return name
    return str(path.absolute() if spec and spec.tree.exists(str(path)) else path)


def read_loose(paths: Iterable[Path], spec: Specification | None) -> tuple[Source, ...]:
    return tuple(
        (Source.read if path.is_file() else _read_once)(path, loose_name(path, spec))
        for path in paths
    )


def read_patches(
    args: Namespace, spec: Specification
) -> tuple[tuple[Source, ...], tuple[FileHash, ...]]:
    """Each `--patch`, and what the record of a run says of it."""
    from aslkit_tools.results.runs import FileHash

    def recorded(path: Path, source: Source) -> FileHash:
        place = path.resolve()
        name = place.relative_to(spec.root) if place.is_relative_to(spec.root) else path
        sha256 = hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else source.digest
        return FileHash(shipped.patch_name(path) or name.as_posix(), sha256)

    patches = read_loose(args.patch, spec)
    return patches, tuple(map(recorded, args.patch, patches))


@cache
def _read_once(path: Path, name: str) -> Source:
    """A pipe would be empty the second time."""
    return Source.read(path, name)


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
