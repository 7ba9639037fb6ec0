"""Loads the files that `check` and `run` are given: alone, or on top of a specification."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Collection, Iterable, Sequence
from itertools import chain
from typing import TYPE_CHECKING

from aslkit import Cache, Diagnostic, Program, Source, inspection
from aslkit_tools import shipped
from aslkit_tools.cli import loading
from aslkit_tools.console.progress import Progress
from aslkit_tools.errors import CommandError
from aslkit_tools.workers.runner import added_warnings

if TYPE_CHECKING:
    from aslkit_tools.project import Assembly, Specification

Loaded = tuple[Program, tuple[Diagnostic, ...]]
"""A program, and the warnings that the files bring to it."""


def specification_for(args: Namespace, *, stdout_is_data: bool = False) -> Specification | None:
    """Only `--spec` puts a model under loose files, wherever they lie."""
    if args.spec is not None:
        return loading.open_specification(args, stdout_is_data=stdout_is_data)
    if args.settings:
        raise CommandError("--settings needs --spec: loose files alone are a whole program")
    return None


def load_alone(args: Namespace) -> Loaded:
    files, patches = loading.read_loose(args.files, None), loading.read_loose(args.patch, None)
    files = (*shipped.library_sources(shipped.libraries_for(args.patch)), *files)
    loading.list_replaced(files, patches)
    program = Program.load(files, patches=patches, config=dict(args.config), cache=Cache.default())
    return program, program.warnings


def load_on_model(args: Namespace, spec: Specification, assembly: Assembly) -> Loaded:
    """A unit's file is in the model already, and a test's file brings its profile."""
    given = {path.resolve(): path for path in args.files}
    root = spec.root
    inside = {path.relative_to(root).as_posix() for path in given if path.is_relative_to(root)}
    for unit in spec.units:
        if unit.path in inside:
            del given[root / unit.path]
    profile = {p: None for t in spec.tests if t.path in inside for p in t.patches} if inside else {}
    files = loading.read_loose(given.values(), spec)
    added = [*validators_for(assembly, files), *files]
    own = dict(args.config).keys() & loading.names_in(files) if args.config else ()
    model = load_model(args, spec, assembly, profile, unset=own)
    with Progress("Checking the files"):
        if own:  # An extension takes no `config`.
            sources, patches = [*assembly.model, *added], inspection.recipe(model).patches
            program = Program.load(sources, patches=patches, config=dict(args.config))
        else:
            program = model.extend(added)
    return program, added_warnings(model, program)


def load_model(
    args: Namespace,
    spec: Specification,
    assembly: Assembly,
    profile: Iterable[Source] = (),
    unset: Collection[str] = (),
) -> Program:
    """With a test's profile, then `--patch`, and each `--config` whose name is not in `unset`."""
    patches = (*profile, *loading.read_loose(args.patch, spec))
    with Progress("Checking the model"):
        config = {name: value for name, value in args.config if name not in unset}
        return Program.load(assembly.model, patches=patches, config=config)


def validators_for(assembly: Assembly, files: Sequence[Source]) -> list[Source]:
    """Loose files reach generated functions as a test does."""
    reached = (assembly.sources_for(file)[:-1] for file in files)
    return list(dict.fromkeys(chain.from_iterable(reached)))
