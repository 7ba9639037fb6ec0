"""Remembers, in the cache, what each test names and executes. Any of it may be lost."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any

from aslkit import Cache, Program, Source, StaticError
from aslkit.inspection import fingerprint_of_code
from aslkit_tools import project
from aslkit_tools.impact import keys
from aslkit_tools.impact.keys import ModelKeys, TestNames

Footprint = tuple[str, tuple[str, ...]]
"""The identity of a model, and those of its symbols that a test executed as it passed."""

_FOOTPRINTS_PER_TEST = 3
"""An edit that is tried and undone must not displace the footprint from before it."""


class Ledger:
    """Tests go by the hash of their sources. The seed matters, since it steers what they run."""

    def __init__(self, cache: Cache, root: Path, seed: int | None) -> None:
        self.cache = cache
        self._key = f"{seed} {root}"
        self._models: dict[str, ModelKeys | None] = {}
        stored: Any = self.get("ledger", self._key) or ({}, {})
        self._names: dict[str, tuple[Any, ...]] = stored[0]
        self._footprints: dict[str, list[Footprint]] = stored[1]
        self._has_news = False

    def save(self, tests: Collection[str]) -> None:
        """Forgets every test but these. What another run has learnt meanwhile is learnt again."""
        if not self._has_news:
            return
        names = {test: self._names[test] for test in tests if test in self._names}
        footprints = {test: self._footprints[test] for test in tests if test in self._footprints}
        self.put("ledger", self._key, (names, footprints))
        self._has_news = False

    def failing(self) -> frozenset[str]:
        """The paths of the tests that did not pass when they last ran."""
        return frozenset(self.get("failing", self._key) or ())

    def update_failing(self, failed: Iterable[str], cleared: Iterable[str]) -> None:
        """Read afresh, to keep the failures that another run has met meanwhile."""
        earlier = self.failing()
        if (failing := earlier.difference(cleared).union(failed)) != earlier:
            self.put("failing", self._key, failing)

    def add_model(self, model: Program, patches: Sequence[Source]) -> str:
        identity = keys.identity_of(model, patches)
        if self.model(identity) is None:
            added = self._models[identity] = keys.keys_of(model)
            self.put("model", identity, tuple(added))
        return identity

    def model(self, identity: str) -> ModelKeys | None:
        if identity not in self._models:
            stored = self.get("model", identity)
            self._models[identity] = ModelKeys(*stored) if stored else None
        return self._models[identity]

    def names(self, test: str) -> TestNames | None:
        return TestNames(*self._names[test]) if test in self._names else None

    def add_names(self, test: str, library: Program, sources: Iterable[Source]) -> TestNames | None:
        """None if the test does not parse."""
        try:
            self._names[test] = tuple(keys.names_in(library, sources))
        except StaticError:
            return None
        self._has_news = True
        return self.names(test)

    def footprints(self, test: str) -> Sequence[Footprint]:
        """The most recently useful first."""
        return self._footprints.get(test, ())

    def footprint_on(self, test: str, model: str) -> Footprint | None:
        return next((each for each in self.footprints(test) if each[0] == model), None)

    def add_footprint(self, test: str, footprint: Footprint) -> None:
        known = self.footprints(test)
        if not known or known[0] != footprint:
            others = [each for each in known if each[0] != footprint[0]]
            self._footprints[test] = [footprint, *others][:_FOOTPRINTS_PER_TEST]
            self._has_news = True

    def get(self, kind: str, key: str) -> Any:
        return self.cache.get(f"impact {kind}", _keyed_by_our_code(key))

    def put(self, kind: str, key: str, value: Any) -> None:
        self.cache.put(f"impact {kind}", _keyed_by_our_code(key), value)


def _keyed_by_our_code(key: str) -> str:
    folders = Path(__file__).parent, Path(project.__file__).parent
    return " ".join([*map(fingerprint_of_code, folders), key])
