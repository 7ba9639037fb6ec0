"""A specification, read lazily: a command pays only for the parts that it uses."""

from __future__ import annotations

import hashlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import attrs

from aslkit import Diagnostic
from aslkit_tools import shipped
from aslkit_tools.project import avs
from aslkit_tools.project.clauses import read_clauses
from aslkit_tools.project.decisions import read_decisions
from aslkit_tools.project.layouts import PROFILES_FILE, UNITS_FOLDER, Layout
from aslkit_tools.project.problems import clashes
from aslkit_tools.project.profiles import read_profiles
from aslkit_tools.project.records import Clause, Decision, Page, State, Test, Unit
from aslkit_tools.project.settings import Settings
from aslkit_tools.project.tree import Tree
from aslkit_tools.project.units import page_paths, read_pages, read_states, read_unit, unit_in

T = TypeVar("T")


@attrs.frozen(eq=False)
class Specification:
    """A view of the files as they were when first read. Call `find` again to see later edits.

    Records come in the order of their paths, then of their lines.
    """

    root: Path
    layout: Layout
    settings: Settings
    tree: Tree = attrs.field(repr=False)
    settings_file: Path | None = None
    """The file that `--settings` put in place of its own."""
    _met: list[Diagnostic] = attrs.field(init=False, factory=list, repr=False)

    @property
    def name(self) -> str:
        return self.declared_name or self.root.name

    @property
    def declared_name(self) -> str | None:
        """The name that its files give it, which is the same in every checkout."""
        return self.settings.name or self.declared("name")

    @property
    def release(self) -> str | None:
        return self.settings.release or self.declared("release")

    @property
    def explained_globals(self) -> tuple[str, ...]:
        """Those whose last write explains a failed test."""
        if self.settings.explain is not None:
            return self.settings.explain
        return self.layout.explained_globals

    def declared(self, key: str) -> str | None:
        value = self._declarations.get(key)
        return value if isinstance(value, str) else None

    @cached_property
    def _declarations(self) -> Mapping[str, Any]:
        return self.layout.declarations(self.tree, self._met)

    @property
    def unit_files(self) -> list[str]:
        return self.tree.files(UNITS_FOLDER, ".asl")

    @property
    def test_files(self) -> list[str]:
        return self.tree.files(self.layout.tests_folder, ".asl")

    def path_of(self, file: Path) -> str | None:
        """What its records would call the file. None if that lies outside."""
        place = file.resolve()
        return place.relative_to(self.root).as_posix() if place.is_relative_to(self.root) else None

    @cached_property
    def units(self) -> tuple[Unit, ...]:
        return tuple(read_unit(self.tree, path, self._met) for path in self.unit_files)

    def instructions_named(self, mnemonic: str) -> tuple[Unit, ...]:
        """The unit that has this mnemonic, in any case, or else those that have a form of it."""
        wanted = mnemonic.upper()
        own = tuple(it for it in self.units if it.mnemonic and it.mnemonic.upper() == wanted)
        return own or tuple(unit for unit in self.units if wanted in unit.form_mnemonics)

    @cached_property
    def clauses(self) -> tuple[Clause, ...]:
        """With each instruction's implicit `PTO-INST-*` clause, after its unit's others."""
        return self._from_units(read_clauses)

    @cached_property
    def states(self) -> tuple[State, ...]:
        return self._from_units(read_states)

    @cached_property
    def tests(self) -> tuple[Test, ...]:
        return tuple(avs.read_tests(self.tree, self.layout, self.units, self._met))

    def tests_named(self, ids: Collection[str]) -> list[Test]:
        """For a few ids, this is quicker than reading all the `tests`."""
        return avs.read_tests_named(self.tree, self.layout, ids)

    @cached_property
    def decisions(self) -> tuple[Decision, ...]:
        return tuple(read_decisions(self.tree, self.layout, self._met))

    @cached_property
    def pages(self) -> tuple[Page, ...]:
        return tuple(read_pages(self.tree, self.layout, self._met))

    @cached_property
    def problems(self) -> tuple[Diagnostic, ...]:
        """Every fault met in reading. Asking for them reads everything."""
        _ = self._declarations, self.pages
        # A unit and a clause may share an id: no link could mean either.
        namespaces = (self.units, self.clauses + self.states, self.tests, self.decisions)
        repeated = [problem for records in namespaces for _, problem in clashes(records)]
        return tuple(sorted([*self._met, *repeated], key=_place))

    @cached_property
    def tests_by_unit(self) -> Mapping[str, tuple[Test, ...]]:
        """Each unit's id, with the tests that name the unit as their `source`."""
        return self._tests_by(self.units, lambda test: [test.unit])

    @cached_property
    def related_tests_by_unit(self) -> Mapping[str, tuple[Test, ...]]:
        """Each unit's id, with the tests that name the unit in `related_sources`."""
        ids = {unit.path: unit.id for unit in self.units}
        return self._tests_by(self.units, lambda test: map(ids.get, test.related_sources))

    @cached_property
    def tests_by_clause(self) -> Mapping[str, tuple[Test, ...]]:
        """Each clause's id, with the tests that name the clause in `requirements`."""
        return self._tests_by(self.clauses, lambda test: test.requirements)

    @property
    def has_generator(self) -> bool:
        return bool(self._generator_inputs)

    @property
    def model_files(self) -> tuple[str, ...]:
        """Every file that the model's text depends on: the units, and what the generator reads."""
        return self._generator_inputs or tuple(self.unit_files)

    @cached_property
    def _generator_inputs(self) -> tuple[str, ...]:
        return self.layout.generator_inputs(self)

    @cached_property
    def files_digest(self) -> str:
        return self.tree.digest(self.model_files)

    @cached_property
    def model_digest(self) -> str:
        """Covers the included libraries as well as the specification's own files."""
        if not self.included_units:
            return self.files_digest
        digests = [self.files_digest, *(unit.sha256 for unit in self.included_units)]
        return hashlib.sha256(" ".join(digests).encode()).hexdigest()

    @cached_property
    def included_units(self) -> tuple[Unit, ...]:
        """Those of the libraries in `include`, less any whose id one of its own units has."""
        if not self.settings.include:
            return ()
        library = shipped.library_sources(self.settings.include)
        own = {unit.id for unit in self.units}
        units = (unit_in(source.name, source.text, source.digest, []) for source in library)
        return tuple(unit for unit in units if unit.id not in own)

    @cached_property
    def included_ids(self) -> frozenset[str]:
        """Links may name these units and clauses, though they are not the specification's own."""
        clauses = (clause for unit in self.included_units for clause in read_clauses(unit, []))
        return frozenset(record.id for record in (*self.included_units, *clauses))

    def including(self, libraries: Iterable[str]) -> Specification:
        """The same, as if its settings included these too."""
        include = tuple(dict.fromkeys((*self.settings.include, *libraries)))
        if include == self.settings.include:
            return self
        return attrs.evolve(self, settings=attrs.evolve(self.settings, include=include))

    def _from_units(self, read: Callable[[Unit, list[Diagnostic]], Iterable[T]]) -> tuple[T, ...]:
        return tuple(record for unit in self.units for record in read(unit, self._met))

    def _tests_by(
        self, records: Iterable[Unit | Clause], named: Callable[[Test], Iterable[str | None]]
    ) -> dict[str, tuple[Test, ...]]:
        groups = defaultdict(list)
        for test in self.tests:
            for identity in set(named(test)):
                groups[identity].append(test)
        return {record.id: tuple(groups[record.id]) for record in records}


def _place(problem: Diagnostic) -> tuple[str, int]:
    return (problem.location.file, problem.location.line) if problem.location else ("", 0)


def specification_files(spec: Specification) -> list[str]:
    """Every file that the evidence or a verdict depends on, and all that lies among them."""
    tree, layout = spec.tree, spec.layout
    paths = {*spec.model_files, *tree.data_files(), *page_paths(tree, layout)}
    for folder in (UNITS_FOLDER, layout.tests_folder, layout.decisions_folder):
        paths.update(tree.files(folder))
    paths.update(filter(tree.exists, (layout.marker, PROFILES_FILE)))
    profiles = read_profiles(tree)
    for profile in (profiles.default, *profiles.assigned.values()):
        paths.update(patch.name for patch in profile.patches)
    return sorted(paths)
