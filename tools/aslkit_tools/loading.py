"""Opens the specification that a request names, and loads its model and any loose files.

Every operation starts here, from a `ModelRequest` and a `Listener` for its progress.
"""

from __future__ import annotations

import hashlib
import time
from collections.abc import Collection, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import attrs

from aslkit import Cache, Diagnostic, Program, Source, StaticError, inspection
from aslkit_tools import shipped
from aslkit_tools.errors import CommandError
from aslkit_tools.run_options import RunOptions

if TYPE_CHECKING:  # A program of loose files should not wait for these.
    from aslkit_tools.project import Assembly, Specification
    from aslkit_tools.results.runs import FileHash


@attrs.frozen
class ModelRequest:
    spec: Path | None = None
    """None for the enclosing specification, else the bundled one."""
    settings: Path | None = None
    patches: tuple[Path, ...] = ()
    files: tuple[Path, ...] = ()
    """Loose files. They extend the model of `spec`, and without one are a whole program."""
    run_generators: bool = False
    options: RunOptions = attrs.Factory(RunOptions)


class Meter:
    done = 0


class Listener:
    """Hears what an operation has to say before it returns. This one ignores it all."""

    def working(self, label: str, total: int | None = None) -> AbstractContextManager[Meter]:
        return nullcontext(Meter())

    def opened(self, spec: Specification) -> None: ...

    def patched(self, patch: str, replaced: Sequence[str], added: int) -> None: ...

    def note(self, message: str) -> None: ...

    def warn(self, message: str) -> None: ...

    def diagnose(self, diagnostics: Iterable[Diagnostic]) -> None: ...


Loaded = tuple[Program, tuple[Diagnostic, ...]]
"""A program, and the warnings that the loose files bring to it."""


@attrs.define(eq=False, slots=False)
class Workspace:
    """Each part is read when it is first asked for."""

    spec: Specification
    request: ModelRequest = attrs.Factory(ModelRequest)
    listener: Listener = attrs.Factory(Listener)
    allow_stale: bool = False
    """Whether the generator's last good output will do. It never does for a verdict."""
    cache: Cache = attrs.Factory(Cache.default)
    opened_at: float = attrs.Factory(time.monotonic)

    @classmethod
    def open(
        cls, request: ModelRequest, listener: Listener, allow_stale: bool = False
    ) -> Workspace:
        workspace = cls(find_specification(request, request.spec), request, listener, allow_stale)
        listener.opened(workspace.spec)
        return workspace

    def reopened(self) -> Workspace:
        """With the files as they are now."""
        return attrs.evolve(self, spec=find_specification(self.request, self.spec.root))

    @property
    def options(self) -> RunOptions:
        return self.request.options

    @cached_property
    def patches(self) -> tuple[Source, ...]:
        return read_loose(self.request.patches, self.spec)

    @cached_property
    def patch_hashes(self) -> tuple[FileHash, ...]:
        """What the record of a run says of each patch."""
        from aslkit_tools.results.runs import FileHash

        def recorded(path: Path, source: Source) -> FileHash:
            sha = hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else source.digest
            name = shipped.patch_name(path) or self.spec.path_of(path) or path.as_posix()
            return FileHash(name, sha)

        return tuple(map(recorded, self.request.patches, self.patches))

    @cached_property
    def assembly(self) -> Assembly:
        """The listener hears what each patch replaces."""
        from aslkit_tools.project import assemble

        spec, request = self.spec, self.request
        with self.listener.working("Generating ASL"):
            assembly = assemble(spec, self.cache, request.run_generators, self.allow_stale)
        files = read_loose(request.files, spec)
        list_replaced([*assembly.model, *files], self.patches, self.listener)
        return assembly

    def load(self, profile: Iterable[Source] = (), unset: Collection[str] = ()) -> Program:
        """With a test's profile, then the patches, and each config whose name is not `unset`."""
        model, patches = self.assembly.model, (*profile, *self.patches)
        config = {name: value for name, value in self.options.config if name not in unset}
        with self.listener.working("Checking the model"):
            return Program.load(model, patches=patches, config=config, cache=self.cache)

    def validators_for(self, files: Sequence[Source]) -> list[Source]:
        """Loose files reach generated functions as a test does."""
        reached = (self.assembly.sources_for(file)[:-1] for file in files)
        return list(dict.fromkeys(chain.from_iterable(reached)))


def find_specification(request: ModelRequest, root: Path | None) -> Specification:
    from aslkit_tools.project import find

    return find(root, request.settings).including(shipped.libraries_for(request.patches))


def open_for_files(
    request: ModelRequest, listener: Listener, allow_stale: bool = False
) -> Workspace | None:
    """Only `spec` puts a model under loose files, wherever they lie."""
    if request.spec is not None or not request.files:
        return Workspace.open(request, listener, allow_stale)
    if request.settings:
        raise CommandError("--settings needs --spec: loose files alone are a whole program")
    return None


def load_files(request: ModelRequest, listener: Listener, workspace: Workspace | None) -> Loaded:
    if workspace:
        return _load_on_model(workspace)
    files, patches = read_loose(request.files, None), read_loose(request.patches, None)
    files = (*shipped.library_sources(shipped.libraries_for(request.patches)), *files)
    list_replaced(files, patches, listener)
    program = Program.load(files, patches=patches, config=dict(request.options.config))
    return program, program.warnings


def _load_on_model(workspace: Workspace) -> Loaded:
    """A unit's file is in the model already, and a test's file brings its profile."""
    from aslkit_tools.workers.runner import added_warnings  # It imports the engine.

    spec, assembly, config = workspace.spec, workspace.assembly, dict(workspace.options.config)
    given = {spec.path_of(path) or path.resolve(): path for path in workspace.request.files}
    inside = {name for name in given if isinstance(name, str)}
    for unit in spec.units:
        given.pop(unit.path, None)
    profile = {p: None for t in spec.tests if t.path in inside for p in t.patches} if inside else {}
    files = read_loose(given.values(), spec)
    added = [*workspace.validators_for(files), *files]
    own = config.keys() & names_in(files) if config else ()
    model = workspace.load(profile, unset=own)
    with workspace.listener.working("Checking the files"):
        if own:  # An extension takes no `config`.
            patches = inspection.recipe(model).patches
            program = Program.load([*assembly.model, *added], patches=patches, config=config)
        else:
            program = model.extend(added)
    return program, added_warnings(model, program)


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
