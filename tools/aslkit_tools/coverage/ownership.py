"""Decides whose code a test ran, and whether its header says so.

An instruction's unit mostly restates it, in functions that only tests call. The model decodes it to
a label, and dispatches on that label to a handler, so the handler counts as the unit's code too.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, reduce
from itertools import pairwise
from operator import or_

from aslkit.inspection import Span
from aslkit_tools.coverage.code import Function, Mask, ModelCode, SiteKind
from aslkit_tools.coverage.names import (
    Names,
    subprograms_mentioned,
    values_declared,
    values_mentioned,
)
from aslkit_tools.coverage.reach import Reach
from aslkit_tools.grouping import grouped
from aslkit_tools.project import Specification, Test, Unit
from aslkit_tools.project.comments import without_comments

_HANDLER_KEYS = ("semantic_handler", "legality_handler")
_WORD = re.compile(r"\w+")
_CALLEE = re.compile(r"(\w+)\s*[({]")
_RETURNED_NAME = re.compile(r"return\s+(\w+)\s*;?")


class Ownership:
    """A clause's code is that of the unit which defines it."""

    def __init__(self, spec: Specification, code: ModelCode, names: Names, reach: Reach) -> None:
        self._code = code
        self._names = names
        self._reach = reach
        self._handlers = Handlers(code, names, spec.units)
        self._linked: dict[str, dict[str, Test]] = defaultdict(dict)
        for clause in spec.clauses:
            self._link(clause.unit, spec.tests_by_clause[clause.id])
        for unit in spec.units:
            self._link(unit.id, spec.tests_by_unit[unit.id] + spec.related_tests_by_unit[unit.id])
        self.code_of = cache(self._code_of)
        self._mentioned_by = cache(lambda function: values_mentioned(names.of_function(function)))

    def linked(self, unit: Unit) -> list[Test]:
        """The tests that name the unit, or one of its clauses."""
        return [test for _, test in sorted(self._linked[unit.id].items())]

    def executes(self, test: Test, unit: Unit) -> bool:
        code = self.code_of(unit)
        if any(self._reach.reached(function, [test.id]) & code[function] for function in code):
            return True
        declared = self._names.by_file[unit.path]
        named = values_mentioned(self._names.of_test(test))
        if self._code.in_file(unit.path):
            return not named.isdisjoint(values_declared([s for s in declared if s.kind != "type"]))
        # Nothing of this unit can run, so to use what it declares is all that a test can do.
        used = named.union(*map(self._mentioned_by, self._reach.taken_by(test.id)))
        return not used.isdisjoint(values_declared(declared))

    def undeclared(self, unit: Unit) -> list[str]:
        """The tests that ran one of the unit's own subprograms, and do not name it."""
        ran = set[str]().union(*map(self._reach.tests_in, self._code.in_file(unit.path)))
        return sorted(ran - self._linked[unit.id].keys())

    def _code_of(self, unit: Unit) -> Mapping[Function, Mask]:
        own = {function: function.whole for function in self._code.in_file(unit.path)}
        return own | self._handlers.of(unit) if unit.mnemonic else own

    def _link(self, unit: str, tests: tuple[Test, ...]) -> None:
        self._linked[unit] |= {test.id: test for test in tests}


class Handlers:
    def __init__(self, code: ModelCode, names: Names, units: Sequence[Unit]) -> None:
        self._code = code
        self._names = names
        self._by_mnemonic = {unit.mnemonic: unit for unit in units if unit.mnemonic}
        self._restating = {unit.path for unit in self._by_mnemonic.values()}
        self._selections = cache(_selections)
        self._selected = cache(self._selected_by)

    def of(self, instruction: Unit) -> dict[Function, Mask]:
        found: dict[Function, Mask] = defaultdict(int)
        callees: set[str] = set()
        labels: set[str] = set()
        # An operation that a command issues, and that then does nothing, has run all the same.
        for unit in [instruction, *self._named_by(instruction, "alias_of", "command_mnemonic")]:
            callees |= _from_header(unit, *_HANDLER_KEYS)
            callees |= subprograms_mentioned(self._names.by_file[unit.path])
            labels |= self._labels(unit)
        for function, sites, called in (
            it for label in sorted(labels) for it in self._selected(label)
        ):
            found[function] |= sites
            callees |= called
        for function in (each for name in sorted(callees) for each in self._code.named(name)):
            if function.path not in self._restating:
                found[function] = function.whole
        return dict(found)

    def _selected_by(self, label: str) -> list[tuple[Function, Mask, set[str]]]:
        """In each function: the sites that the label selects, and the names that those call."""
        selected = []
        for function in self._mentioning[label]:
            if spans := self._selections(function)[label]:
                called = {
                    name for it in spans for name in _CALLEE.findall(_bare_text(function, it))
                }
                selected.append((function, reduce(or_, map(function.within, spans)), called))
        return selected

    def _named_by(self, instruction: Unit, *keys: str) -> list[Unit]:
        mnemonics = _from_header(instruction, *keys) & self._by_mnemonic.keys()
        return [self._by_mnemonic[mnemonic] for mnemonic in sorted(mnemonics)]

    def _labels(self, unit: Unit) -> set[str]:
        """Of those that it mentions, the ones named after its mnemonic, a form or a handler."""
        identities = {unit.mnemonic or "", *_from_header(unit, "form_id", *_HANDLER_KEYS)}
        endings = tuple("_" + re.sub(r"\W", "_", identity) for identity in identities)
        mentioned = values_mentioned(self._names.by_file[unit.path]) & self._all_labels
        return {label for label in mentioned if f"_{label}".endswith(endings)}

    @cached_property
    def _all_labels(self) -> set[str]:
        return {label for summary in self._names.summaries for label, _ in summary.labels}

    @cached_property
    def _mentioning(self) -> defaultdict[str, list[Function]]:
        functions = defaultdict(list)
        for function in self._code.functions:
            if function.path not in self._restating:
                for name in values_mentioned(self._names.of_function(function)):
                    functions[name].append(function)
        return functions


def _from_header(unit: Unit, *keys: str) -> set[str]:
    values = (record.get(key) for record in (unit.metadata, *unit.catalog) for key in keys)
    return {value for value in values if isinstance(value, str)}


def _selections(function: Function) -> defaultdict[str, list[Span]]:
    """For each name: the statements that return it, and the arms that it selects."""
    selections = defaultdict(list)
    for site in function.sites:
        if site.kind == SiteKind.STATEMENT and (
            returned := _RETURNED_NAME.fullmatch(function.text, *site.span)
        ):
            selections[returned[1]].append(site.span)
    for guard, arm in _arms(function):
        condition = _bare_text(function, guard)
        for name in () if "!" in condition else _WORD.findall(condition):
            selections[name].append(arm)
    return selections


def _arms(function: Function) -> Iterator[tuple[Span, Span]]:
    """Each guard of an `if` or a `case`, and the text from there to the next arm."""
    statements = {site.span for site in function.sites if site.kind == SiteKind.STATEMENT}
    branches = (site for site in function.sites if site.kind == SiteKind.BRANCH)
    for decision, sites in grouped(branches, lambda site: site.decision).items():
        ways = [site.span for site in sites]
        whole = function.innermost(SiteKind.STATEMENT, decision)
        if whole is None or ways[0] != decision:  # It is an expression, or a `try`.
            continue
        statement = function.sites[whole].span
        written = [way for way in ways if way != statement]
        for way, following in pairwise([*written, (statement[1], statement[1])]):
            if way not in statements:
                yield way, (way[0], following[0])


def _bare_text(function: Function, span: Span) -> str:
    return without_comments(function.text[slice(*span)])
