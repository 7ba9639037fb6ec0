"""Records which tests reached each statement and branch."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

from aslkit.inspection import Declaration
from aslkit_tools.coverage.code import Function, Mask, ModelCode, Profile


class Path:
    """One way through a function, and the tests that took it. Most tests share theirs."""

    __slots__ = ("function", "hits", "tests", "variant")

    def __init__(self, function: Function, variant: Declaration, hits: bytes) -> None:
        self.function = function
        self.variant = variant
        self.hits = hits
        self.tests: list[str] = []


class Reach:
    """Tests go by their ids. Record them all before asking anything."""

    def __init__(self, code: ModelCode) -> None:
        self._code = code
        self._paths: dict[Function, dict[tuple[Declaration, bytes], Path]] = defaultdict(dict)
        self._taken: dict[str, dict[Function, Path]] = {}
        self._slots = cache(Function.positions_of_slots)
        self.mask_of = cache(self._mask_of)

    def record(self, test: str, profile: Profile, hits: Mapping[str, bytes]) -> None:
        taken = self._taken[test] = {}
        known = self._code.by_symbol.get(profile, {})
        for symbol in hits.keys() & known.keys():
            function, variant = known[symbol]
            paths, key = self._paths[function], (variant, hits[symbol])
            path = paths.get(key) or paths.setdefault(key, Path(function, *key))
            path.tests.append(test)
            taken[function] = path

    def taken_by(self, test: str) -> Mapping[Function, Path]:
        return self._taken.get(test, {})

    def paths(self, function: Function) -> Iterable[Path]:
        return self._paths.get(function, {}).values()

    def reached(self, function: Function, tests: Iterable[str] | None = None) -> Mask:
        """The sites that any of these tests reached. By default, any test at all."""
        paths: Iterable[Path | None] = self.paths(function)
        if tests is not None:
            paths = (self.taken_by(test).get(function) for test in tests)
        mask = 0
        for path in filter(None, paths):
            mask |= self.mask_of(path)
        return mask

    def tests_in(self, function: Function, sites: Mask | None = None) -> set[str]:
        """Those that reached any of these sites. By default, those that called it."""
        paths = (p for p in self.paths(function) if sites is None or self.mask_of(p) & sites)
        return {test for path in paths for test in path.tests}

    def counts(self, function: Function) -> list[int]:
        """For each site, how many tests reached it."""
        counts = [0] * len(function.sites)
        for path in self.paths(function):
            mask = self.mask_of(path)
            for position in range(mask.bit_length()):
                counts[position] += len(path.tests) * (mask >> position & 1)
        return counts

    def _mask_of(self, path: Path) -> Mask:
        hits, mask = path.hits, 0
        for position, slot in self._slots(path.function, path.variant):
            if slot < len(hits) and hits[slot]:
                mask |= 1 << position
        return mask
