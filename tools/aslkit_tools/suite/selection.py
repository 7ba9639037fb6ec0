"""Chooses tests. A request that chooses none is an error, so that a typing slip cannot pass."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

import attrs

from aslkit import Diagnostic, Source
from aslkit.inspection import Location, Note, did_you_mean
from aslkit_tools.project import Specification, SpecificationError, Test, Unit
from aslkit_tools.results.runs import Shard

NO_TESTS = "no-tests"
NO_UNITS = "no-units"
UNKNOWN_TEST = "unknown-test"

_GLOB = re.compile(r"[*?\[]")
_COMMENT = re.compile(r"(^|\s)(#|//).*")
_SEPARATORS = re.compile(r"""[\s,;|"'\uff0c\uff1b\u3001]""")
_MOST_REFUSALS = 10
_FEW_IDS = 8


def select(
    spec: Specification,
    selectors: Sequence[str] = (),
    *,
    ids: Collection[str] | None = None,
    related: bool = False,
    kinds: Collection[str] = (),
) -> list[Test]:
    """The tests that `selectors` or `ids` name (without either, all) and of `kinds`, by id."""
    tests: Iterable[Test] = spec.tests
    if not spec.tests:
        message = f"the specification has no tests in {spec.layout.tests_folder}/"
        raise SpecificationError.of(NO_TESTS, message)
    if selectors or ids is not None:
        index = _Index(spec, related)
        found = {selector: index.matching(selector) for selector in selectors}
        if unmatched := [selector for selector, matches in found.items() if not matches]:
            raise SpecificationError(map(index.refusal, unmatched[:_MOST_REFUSALS]))
        paths = {test.path for matches in found.values() for test in matches}
        tests = [test for test in tests if test.path in paths or test.id in (ids or ())]
        if not tests:
            raise SpecificationError.of(NO_TESTS, "the list of ids is empty")
    if kinds:
        tests = _of_kinds(spec, list(tests), kinds)
    return sorted(tests, key=_order)


def select_by_id(spec: Specification, selectors: Sequence[str]) -> list[Test] | None:
    """What `select` gives, but sooner, if the selectors are the ids of a few tests."""
    wanted = set(selectors)
    tests = spec.tests_named(wanted) if 0 < len(wanted) <= _FEW_IDS else []
    return sorted(tests, key=_order) if tests and {t.id for t in tests} == wanted else None


def select_units(spec: Specification, selectors: Sequence[str]) -> list[Unit]:
    """The units that ids, paths, globs and mnemonics name. Without any, all."""
    index = _Index(spec, related=False)
    found = {selector: index.units_matching(selector) for selector in selectors}
    if unmatched := [selector for selector, matches in found.items() if not matches]:
        names = [name for unit in spec.units for name in (unit.id, unit.path)]
        raise SpecificationError(
            Diagnostic(NO_UNITS, f"`{selector}` matches no unit", notes=_near(selector, names))
            for selector in unmatched[:_MOST_REFUSALS]
        )
    paths = {unit.path for matches in found.values() for unit in matches}
    return [unit for unit in spec.units if unit.path in paths or not selectors]


def units_meant(spec: Specification, selectors: Sequence[str]) -> list[Unit]:
    """The units that selectors of tests name, unless any of them names something else."""
    index, tests = _Index(spec, related=False), {test.id for test in spec.tests}
    if any(_GLOB.search(it) or it in tests or not index.units_matching(it) for it in selectors):
        return []
    return select_units(spec, selectors) if selectors else []


def shard_of(tests: Iterable[Test], shard: Shard) -> list[Test]:
    """Neighbours by id cost much the same, so dealing them out in turn balances the shards."""
    return sorted(tests, key=_order)[shard.index - 1 :: shard.count]


def read_ids(path: Path, spec: Specification) -> frozenset[str]:
    """A file of test ids, one a line, with blank lines and comments."""
    text = Source.decode(str(path), path.read_bytes()).text.replace("\ufeff", "")
    if "\0" in text:
        message = "this is not text in UTF-8, or in UTF-16 with a byte-order mark"
        raise SpecificationError.of(UNKNOWN_TEST, message, Location(str(path), 1))
    listed = {}
    for number, line in enumerate(text.splitlines(), 1):
        if identity := _COMMENT.sub("", line).strip():
            listed[identity] = Location(str(path), number)
    known = {test.id for test in spec.tests}
    if unknown := [identity for identity in listed if identity not in known]:
        refusals = [
            _refusal_of_line(line, listed[line], known) for line in unknown[:_MOST_REFUSALS]
        ]
        if more := len(unknown) - len(refusals):
            refusals.append(Diagnostic(UNKNOWN_TEST, f"{path} has {more:,} more unknown ids"))
        raise SpecificationError(refusals)
    return frozenset(listed)


def _refusal_of_line(line: str, place: Location, known: Collection[str]) -> Diagnostic:
    if any(word in known for word in _SEPARATORS.split(line)):
        message = "this line holds more than a test id"
        notes: tuple[Note, ...] = (Note("put each id alone on its line, without quotes"),)
    else:
        message, notes = f"there is no test `{line}`", _near(line, known)
        if place.line == 1 or not notes:
            notes += (Note("each line holds one id; start a title or a comment with `#`"),)
    return Diagnostic(UNKNOWN_TEST, message, place, notes)


@attrs.frozen
class _Index:
    spec: Specification
    related: bool

    def matching(self, selector: str) -> list[Test]:
        """The first reading of the selector that matches anything decides."""
        return next(filter(None, map(list, self._readings(selector))), [])

    def units_matching(self, selector: str) -> list[Unit]:
        units, places = self.spec.units, list(self._places(selector))

        def is_there(path: str) -> bool:
            return any(path.startswith(place) or fnmatchcase(path, place) for place in places)

        by_id = [unit for unit in units if unit.id == selector or fnmatchcase(unit.id, selector)]
        by_path = [unit for unit in units if is_there(f"{unit.path}/")]
        return by_id or by_path or list(self.spec.instructions_named(selector))

    def refusal(self, selector: str) -> Diagnostic:
        spec = self.spec
        units, clauses = spec.tests_by_unit, spec.tests_by_clause
        if selector not in clauses:
            selector = next((unit.id for unit in spec.instructions_named(selector)), selector)
        if selector in units or selector in clauses:
            advice = []
            if others := spec.related_tests_by_unit.get(selector):
                advice.append(Note(f"`--related` adds the {len(others):,} that name it as related"))
            message = f"the {'unit' if selector in units else 'clause'} `{selector}` has no tests"
            return Diagnostic(NO_TESTS, message, notes=tuple(advice))
        if "/" in selector or selector.endswith(".asl"):
            names = [record.path for record in (*spec.tests, *spec.units)]
            names += {os.path.dirname(name) for name in names}
        else:
            names = [*(test.id for test in spec.tests), *units, *clauses]
        return Diagnostic(NO_TESTS, f"`{selector}` matches no test", notes=_near(selector, names))

    def _readings(self, selector: str) -> Iterator[Iterable[Test]]:
        spec = self.spec
        yield (test for test in spec.tests if test.id == selector)
        yield self._owned_by([selector])
        for prefix in self._places(selector):
            yield self._in_files(path for path in self._paths() if f"{path}/".startswith(prefix))
        yield self._owned_by(unit.id for unit in spec.instructions_named(selector))
        if _GLOB.search(selector):
            yield (test for test in spec.tests if fnmatchcase(test.id, selector))
            owners = (*spec.tests_by_unit, *spec.tests_by_clause)
            yield self._owned_by(owner for owner in owners if fnmatchcase(owner, selector))
            for pattern in self._places(selector):
                yield self._in_files(p for p in self._paths() if fnmatchcase(f"{p}/", pattern))

    def _owned_by(self, owners: Iterable[str]) -> Iterator[Test]:
        for owner in owners:
            yield from self.spec.tests_by_unit.get(owner, ())
            yield from self.spec.tests_by_clause.get(owner, ())
            if self.related:
                yield from self.spec.related_tests_by_unit.get(owner, ())

    def _in_files(self, paths: Iterable[str]) -> Iterator[Test]:
        """A test's file stands for the test, and a unit's file for the unit's tests."""
        wanted = set(paths)
        for test in self.spec.tests:
            named = (test.path, test.unit_path, *(test.related_sources if self.related else ()))
            if not wanted.isdisjoint(named):
                yield test

    def _paths(self) -> Iterator[str]:
        return (record.path for record in (*self.spec.tests, *self.spec.units))

    def _places(self, selector: str) -> Iterator[str]:
        """The selector as a path from here, then from the root: each root-relative, ending in /."""
        root = self.spec.root
        for path in (os.path.abspath(selector), os.path.normpath(root / selector)):
            for place in (Path(path), Path(os.path.realpath(path))):
                if selector and place.is_relative_to(root):
                    yield "".join(f"{part}/" for part in place.relative_to(root).parts)
                    break


def _of_kinds(spec: Specification, tests: list[Test], kinds: Collection[str]) -> list[Test]:
    def listed(among: Iterable[Test]) -> str:
        return ", ".join(sorted({test.kind for test in among if test.kind})) or "none"

    for kind in kinds:
        if all(test.kind != kind for test in spec.tests):
            note = Note(f"the kinds in use are: {listed(spec.tests)}")
            raise SpecificationError.of(NO_TESTS, f"no test is of the kind `{kind}`", None, note)
    if chosen := [test for test in tests if test.kind in kinds]:
        return chosen
    message = f"no selected test is of the kind {' or '.join(kinds)}"
    raise SpecificationError.of(NO_TESTS, message, None, Note(f"theirs are: {listed(tests)}"))


def _near(text: str, names: Collection[str]) -> tuple[Note, ...]:
    """Ids are long, so a user as often gives a part of one as misspells the whole."""
    part = text.strip("*").lower()
    holders = {name for name in names if part and part in name.lower() and name != text}
    if not holders:
        return did_you_mean(text, names)
    shortest = sorted(holders, key=lambda name: (len(name), name))[:3]
    return (Note("did you mean " + " or ".join(f"`{name}`" for name in shortest) + "?"),)


def _order(test: Test) -> tuple[str, str]:
    return test.id, test.path
