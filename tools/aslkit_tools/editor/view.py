"""The files of one program at one moment, unsaved text included, and what checking them gave."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache

import attrs

from aslkit import Source
from aslkit.inspection import Analyser, Analysis, Declared, Location
from aslkit_tools.editor.background import checkpoint
from aslkit_tools.editor.files import File
from aslkit_tools.editor.saved import GeneratedCode, Overlay, Saved
from aslkit_tools.project import Specification
from aslkit_tools.project.assembly import model_sources
from aslkit_tools.project.layouts import GENERATED_UNIT, PROFILES_FILE


@attrs.frozen(eq=False)
class View:
    """A file is in the model, is a profile's patch, or extends the model as a test does."""

    saved: Saved
    buffers: Mapping[str, File]
    """The open files, by name. They may have been edited since the model was linked."""
    spec: Specification | None
    linked: Sequence[File]
    """The model's files, as they were linked."""
    model: Analysis
    generated: GeneratedCode
    profiles: Mapping[str, tuple[Source, ...]]
    """The patches of each test that has some."""
    _patched: dict[tuple[Source, ...], Analysis] = attrs.Factory(dict)
    _extended: dict[str, tuple[File, Analysis]] = attrs.Factory(dict)

    @classmethod
    def take(cls, saved: Saved, buffers: Mapping[str, File], earlier: View | None) -> View:
        """Raises `SpecificationError`."""
        analyser, spec = saved.setup.analyser, saved.spec
        generated, profiles = saved.generated(), {}
        if spec is None:
            files = [
                file for name in saved.loose if (file := buffers.get(name) or saved.file(name))
            ]
        else:
            texts = {name: file.text for name, file in buffers.items() if not file.is_outside}
            spec = attrs.evolve(spec, tree=Overlay(spec.tree, texts))
            sources = model_sources(spec, generated.model, analyser.cache)
            files = [buffers.get(source.name) or saved.file_for(source) for source in sources]
            if spec.tree.exists(PROFILES_FILE):
                profiles = {test.path: test.patches for test in spec.tests if test.patches}
        if earlier and [f.source for f in earlier.linked] == [f.source for f in files]:
            model = earlier.model
        else:
            declared = [each for file in files for each in file.declared]
            model = analyser.analyse(
                declared, earlier.model if earlier else None, is_part=generated.is_missing
            )
        return cls(saved, buffers, spec, files, model, generated, profiles)

    # ---- Files ----

    def file(self, name: str) -> File | None:
        return self.buffers.get(name) or self.saved.file(name)

    def file_at(self, place: Location) -> File | None:
        shipped = (
            f for f in (*self.library, *self.saved.read_only_files()) if f.name == place.file
        )
        before = [file for file in shipped if file.source.first_line <= place.line]
        return max(before, key=lambda f: f.source.first_line) if before else self.file(place.file)

    @property
    def library(self) -> list[File]:
        return [self.saved.file_for(source) for source in self.model.library]

    @property
    def model_files(self) -> list[File]:
        return [self.buffers.get(file.name, file) for file in self.linked]

    def is_in_model(self, file: File) -> bool:
        return not file.is_editable or file.name in self._linked_names

    @cached_property
    def _linked_names(self) -> set[str]:
        return {file.name for file in self.linked}

    def outer_files(self) -> Iterator[File]:
        """The tests, the patches, and whatever else is open on top of the model."""
        names = [*(self.spec.test_files if self.spec else ()), *self._patch_names]
        names += [name for name, file in self.buffers.items() if file.is_outside]
        for name in dict.fromkeys(names if self.spec else ()):
            checkpoint()
            if file := self.file(name):
                yield file

    @cached_property
    def _patch_names(self) -> set[str]:
        return {patch.name for patches in self.profiles.values() for patch in patches}

    # ---- Checking ----

    def base_of(self, file: File) -> Analysis:
        """The model as the file sees it."""
        is_patch = file.name in self._patch_names
        patches = (file.source,) if is_patch else self.profiles.get(file.name, ())
        if patches and patches not in self._patched:
            analysis = self.model
            for patch in patches:
                analysis = analysis.patched(self.saved.setup.analyser.outline(patch))
            self._patched[patches] = analysis
        return self._patched.get(patches, self.model)

    def extension(self, file: File) -> list[Declared]:
        """What the file adds to its base. Of a generated function, only the signature counts."""
        if self.is_in_model(file) or file.name in self._patch_names:
            return []
        validators = self.saved.validators(file.text)
        return [
            *(each for validator in validators for each in self.outline(validator)),
            *file.declared,
        ]

    def outline(self, file: File) -> list[Declared]:
        """pto-spec's validators are 36 MB in all, so a header stands for each."""
        end = file.text.find("\nbegin")
        if file.name != GENERATED_UNIT or end < 0 or file in self.linked:
            return file.declared
        header = attrs.evolve(file.source, text=f"{file.text[:end]} begin unreachable; end;")
        return _outline(self.saved.setup.analyser, header)

    def analysis_of(self, file: File) -> Analysis:
        known = self._extended.get(file.name)
        if known and known[0] is file:
            return known[1]
        base, extension = self.base_of(file), self.extension(file)
        analysis = base.extended(extension) if extension else base
        if file.name in self.buffers:
            self._extended[file.name] = file, analysis
        return analysis


_outline = lru_cache(maxsize=1 << 14)(Analyser.outline)
