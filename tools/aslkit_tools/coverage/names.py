"""Lists the names that the model and its tests declare and mention."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property

from aslkit import Source, StaticError, inspection
from aslkit.inspection import Summary
from aslkit_tools.coverage.code import Function, ModelCode
from aslkit_tools.project import Assembly, Test

_READONLY = re.compile(r"(?:pure|readonly)\b")


class Names:
    """Overloads count as one subprogram, and labels as part of their type."""

    def __init__(self, code: ModelCode, assembly: Assembly) -> None:
        self._assembly = assembly
        self._code = code
        self._program = next(iter(code.programs.values()))
        layers = (
            layer for program in code.programs.values() for layer in inspection.layers(program)
        )
        sources = {id(s): s for layer in layers if not layer.is_library for s in layer.sources}
        self.by_file: dict[str, list[Summary]] = defaultdict(list)
        for source in sources.values():
            self.by_file[source.name] += inspection.summaries(self._program, [source])
        self.summaries = [summary for file in self.by_file.values() for summary in file]
        self.of_test = cache(self._of_test)

    @cached_property
    def values(self) -> frozenset[str]:
        """The model's types, labels, constants and variables."""
        return values_declared(self.summaries)

    @cached_property
    def subprograms(self) -> frozenset[str]:
        return frozenset(s.name for s in self.summaries if s.kind == "subprogram")

    @cached_property
    def called(self) -> frozenset[str]:
        """The subprograms that something else in the model calls."""
        return frozenset(
            callee for s in self.summaries for callee in s.mentions.subprograms if callee != s.name
        )

    def may_change_state(self, name: str) -> bool:
        """Whether it is neither `pure` nor `readonly`, and can get to a global variable."""
        texts = (function.text for function in self._code.named(name))
        return name in self._near_variables and not all(map(_READONLY.match, texts))

    @cached_property
    def _near_variables(self) -> set[str]:
        variables = {each.name for each in self.summaries if each.kind == "var"}
        callers = defaultdict(set)
        for caller, callees in _callees(self.summaries).items():
            for callee in callees:
                callers[callee].add(caller)
        users = (s.name for s in self.summaries if not variables.isdisjoint(s.mentions.values))
        return closure(users, callers.__getitem__)

    def called_by_initialisers(self, tests: Iterable[Test]) -> set[str]:
        """The subprograms that a global, a constant or a type can call, however indirectly."""
        called = _initialisers_calls(self.summaries)
        for own in map(self.of_test, tests):
            if calls := _initialisers_calls(own):
                called |= closure(calls, _callees(own).__getitem__)
        return closure(called, _callees(self.summaries).__getitem__)

    def of_function(self, function: Function) -> list[Summary]:
        declared = self.by_file[function.path]
        return [s for s in declared if s.kind == "subprogram" and s.name == function.name]

    def sources_of(self, test: Test) -> tuple[Source, ...]:
        return self._assembly.sources_for(test)

    def _of_test(self, test: Test) -> list[Summary]:
        """With the generated validators that it calls. Nothing, if it does not parse."""
        try:
            return inspection.summaries(self._program, list(self.sources_of(test)))
        except StaticError:
            return []


def values_declared(summaries: Sequence[Summary]) -> frozenset[str]:
    declared = {s.name for s in summaries if s.kind not in ("subprogram", "pragma")}
    return frozenset(declared | {label for s in summaries for label, _ in s.labels})


def values_mentioned(summaries: Iterable[Summary]) -> set[str]:
    return {name for summary in summaries for name in summary.mentions.values}


def subprograms_mentioned(summaries: Iterable[Summary]) -> set[str]:
    return {name for summary in summaries for name in summary.mentions.subprograms}


def closure(start: Iterable[str], successors: Callable[[str], Iterable[str]]) -> set[str]:
    found = set(start)
    pending = list(found)
    while pending:
        new = set(successors(pending.pop())) - found
        found |= new
        pending += new
    return found


def _initialisers_calls(summaries: Iterable[Summary]) -> set[str]:
    return subprograms_mentioned(each for each in summaries if each.kind != "subprogram")


def _callees(summaries: Iterable[Summary]) -> defaultdict[str, set[str]]:
    callees: defaultdict[str, set[str]] = defaultdict(set)
    for each in summaries:
        if each.kind == "subprogram":
            callees[each.name].update(each.mentions.subprograms)
    return callees
