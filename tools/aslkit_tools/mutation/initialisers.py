"""Finds the tests that depend on what is evaluated before `main`, where coverage does not see.

That is globals, types, and the functions that those call. A test depends on these through the names
that it uses, and on any initialiser that has side effects.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property

from aslkit import inspection
from aslkit.inspection import Summary
from aslkit_tools.coverage.measurement import Measurement
from aslkit_tools.coverage.names import (
    closure,
    subprograms_mentioned,
    values_declared,
    values_mentioned,
)

_CALL = "call "
"""Before a subprogram's name, since a value may have the same one."""
_STORAGE = ("let", "var")


class Initialisers:
    def __init__(self, measurement: Measurement) -> None:
        self._measurement = measurement
        self._needs: dict[str, set[str]] = defaultdict(set)
        for summary in measurement.names.summaries:
            called = summary.kind == "subprogram"
            for name in [_CALL + summary.name] if called else values_declared([summary]):
                self._needs[name] |= {*summary.mentions.values, *_calls([summary])}
        self._needed_by = defaultdict(set)
        for name, needs in self._needs.items():
            for need in needs:
                self._needed_by[need].add(name)
        self.tests_using = cache(self._tests_using)

    def is_checked_with(self, subprogram: str) -> bool:
        """Whether the type checker may run it, for the model or for a test."""
        return _CALL + subprogram in self._run_by_checker

    def bystanders(self, name: str, is_subprogram: bool) -> list[str]:
        """If an initialiser may need it, a test of each profile. One that fails, fails them all."""
        is_needed = (_CALL + name if is_subprogram else name) in self._run_by_initialisers
        return self._test_of_each_profile if is_needed else []

    def _tests_using(self, name: str, is_subprogram: bool) -> set[str]:
        affected = closure([_CALL + name if is_subprogram else name], self._needed_by.__getitem__)
        return set[str]().union(*(self._users[each] for each in affected & self._users.keys()))

    @cached_property
    def _users(self) -> dict[str, set[str]]:
        """For each value and each early call: the tests that hold it, or ran code that does."""
        measurement = self._measurement
        users: dict[str, set[str]] = defaultdict(set)
        for function in measurement.code.functions:
            if tests := measurement.reach.tests_in(function):
                for name in _early_uses(measurement.names.of_function(function)):
                    users[name] |= tests
        for test in measurement.passed.values():
            for name in _early_uses(measurement.names.of_test(test)):
                users[name].add(test.id)
        for program in measurement.code.programs.values():
            for each in inspection.declarations(program):
                if each.member.kind in _STORAGE and each.facts().is_impure:
                    users[each.member.name].update(measurement.passed)
        return users

    @cached_property
    def _test_of_each_profile(self) -> list[str]:
        tests = sorted(self._measurement.passed.items(), reverse=True)
        return list({test.patches: identity for identity, test in tests}.values())

    @cached_property
    def _run_by_initialisers(self) -> set[str]:
        roots = (each.name for each in self._measurement.names.summaries if each.kind in _STORAGE)
        return closure(roots, lambda name: self._needs.get(name, ()))

    @cached_property
    def _run_by_checker(self) -> set[str]:
        names, tests = self._measurement.names, self._measurement.passed.values()
        summaries = [*names.summaries, *(each for test in tests for each in names.of_test(test))]
        roots = _early_calls([each for each in summaries if each.kind not in _STORAGE])
        return closure(roots, lambda name: self._needs.get(name, ()))


def _early_uses(summaries: list[Summary]) -> set[str]:
    return values_mentioned(summaries) | _early_calls(summaries)


def _early_calls(summaries: list[Summary]) -> set[str]:
    in_headers = {_CALL + name for each in summaries for name in each.header_mentions.subprograms}
    whole = [each for each in summaries if each.kind != "subprogram" or each.mentions.has_bitfields]
    return in_headers | _calls(whole)


def _calls(summaries: Iterable[Summary]) -> set[str]:
    return {_CALL + name for name in subprograms_mentioned(summaries)}
