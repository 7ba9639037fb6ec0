"""A specification or a loose program as it is on disk, with the code that its generator prints."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import attrs

from aslkit import Diagnostic, Source, StaticError
from aslkit.inspection import library_path
from aslkit_tools import project, shipped
from aslkit_tools.editor.background import checkpoint
from aslkit_tools.editor.files import File, Setup
from aslkit_tools.project import Assembly, Specification, SpecificationError, trust
from aslkit_tools.project.layouts import GENERATED_UNIT
from aslkit_tools.project.partition import validators_named
from aslkit_tools.project.stamps import Stamps, input_files, stamps_of
from aslkit_tools.project.tree import Tree


class GeneratedCode(NamedTuple):
    assembly: Assembly | None
    """None if there is no generator, or no output of it to be had."""
    problems: tuple[Diagnostic, ...] = ()

    @property
    def is_missing(self) -> bool:
        return self.assembly is None and bool(self.problems)

    @property
    def model(self) -> list[Source]:
        every = self.assembly.model if self.assembly else ()
        return [source for source in every if source.name == GENERATED_UNIT]


@attrs.frozen(eq=False)
class Saved:
    """Files are read when first needed, and never again."""

    setup: Setup
    root: Path | None
    """As the editor spells it. None for loose files, whose names are their paths."""
    loose: tuple[str, ...] = ()
    earlier: Mapping[Source, File] = attrs.Factory(dict)
    """Files that need not be outlined again."""
    _files: dict[Source, File] = attrs.field(init=False, factory=dict)
    _named: dict[str, File] = attrs.field(init=False, factory=dict)
    _validators: dict[frozenset[str], list[File]] = attrs.field(init=False, factory=dict)
    _generating: threading.Lock = attrs.field(init=False, factory=threading.Lock)

    def again(self) -> Saved:
        return attrs.evolve(self, earlier=self._files or self.earlier)

    def stamp(self) -> Stamps:
        """It changes whenever `again` could differ."""
        if self.root is None:
            return stamps_of(self.loose)
        return stamps_of(self._watched(self.root))

    def _watched(self, root: Path) -> Iterator[str]:
        yield str(trust.records_folder())
        for path in input_files(root, "docs"):
            checkpoint()
            yield path

    @cached_property
    def spec(self) -> Specification | None:
        """Raises `SpecificationError`."""
        return project.find(self.root) if self.root else None

    def file(self, name: str) -> File | None:
        if name not in self._named:
            with suppress(OSError, SpecificationError, StaticError):
                source = Source(name, self.spec.tree.text(name)) if self.spec else Source.read(name)
                self._named[name] = self.file_for(source)
        return self._named.get(name)

    def file_for(self, source: Source) -> File:
        if source not in self._files:
            self._files.setdefault(source, self.earlier.get(source) or self._new_file(source))
        return self._files[source]

    def _new_file(self, source: Source) -> File:
        if source.name == GENERATED_UNIT:
            path = self.setup.scratch / f"generated-{source.digest[:12]}.asl"
        elif in_library := library_path(source):
            path = in_library
        elif source.name.startswith(shipped.PREFIX):
            path = shipped.bundled_root() / "asl" / source.name.removeprefix(shipped.PREFIX)
        else:
            return File(self.setup, source, Path(self.root or "", source.name))
        return File(self.setup, source, path, is_editable=False)

    def read_only_files(self) -> list[File]:
        """Those that have been needed so far."""
        return [file for file in list(self._files.values()) if not file.is_editable]

    # ---- Generated code ----

    def generated(self) -> GeneratedCode:
        """The generator runs only if it is trusted, and never on unsaved text."""
        with self._generating:
            checkpoint()
            return self._generated

    @cached_property
    def _generated(self) -> GeneratedCode:
        if self.spec is None or not self.spec.has_generator:
            return GeneratedCode(None)
        try:
            cache = self.setup.analyser.cache
            assembly = project.assemble(self.spec, cache, run_generators=False, allow_stale=True)
        except SpecificationError as error:
            return GeneratedCode(None, error.diagnostics)
        return GeneratedCode(assembly, (assembly.stale,) if assembly.stale else ())

    def validators(self, text: str) -> Sequence[File]:
        """The generated functions beyond the model that a text reaches."""
        names = frozenset(validators_named(text))
        if names and names not in self._validators and (assembly := self.generated().assembly):
            with suppress(SpecificationError):
                sources = assembly.sources_for(Source("", " ".join(names)))[:-1]
                self._validators[names] = [self.file_for(source) for source in sources]
        return self._validators.get(names, ())


class Overlay(Tree):
    """A tree in which some files have other contents."""

    def __init__(self, base: Tree, texts: Mapping[str, str]) -> None:
        super().__init__()
        self._base, self._texts = base, texts

    def exists(self, path: str) -> bool:
        return path in self._texts or self._base.exists(path)

    def leads_outside(self, path: str) -> bool:
        checkpoint()
        return self._base.leads_outside(path)

    def sha256(self, path: str) -> str:
        return super().sha256(path) if path in self._texts else self._base.sha256(path)

    def _list(self, folder: str) -> Iterable[str]:
        return {*self._base.files(folder), *(p for p in self._texts if p.startswith(f"{folder}/"))}

    def _read(self, path: str) -> bytes:
        checkpoint()
        text = self._texts.get(path)
        return self._base.read(path) if text is None else text.encode("utf-8", "replace")
