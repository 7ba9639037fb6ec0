"""The code that executing an instruction reaches, outside the instruction's own unit.

An instruction's unit mostly restates it, in functions that only tests call. The model runs it by
decoding it to a label, and then dispatching on that label to a handler.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, reduce
from itertools import pairwise
from operator import or_

from aslkit.inspection import Span
from aslkit_tools.coverage.code import Code, Function, Kind, Mask
from aslkit_tools.coverage.names import Names, subprograms_mentioned, values_mentioned
from aslkit_tools.project import Unit
from aslkit_tools.project.comments import without_comments

_HANDLER_KEYS = ("semantic_handler", "legality_handler")
_WORD = re.compile(r"\w+")
_CALLEE = re.compile(r"(\w+)\s*[({]")
_RETURNED_NAME = re.compile(r"return\s+(\w+)\s*;?")


class Handlers:
    def __init__(self, code: Code, names: Names, units: Sequence[Unit]) -> None:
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
        if site.kind == Kind.STATEMENT and (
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
    statements = {site.span for site in function.sites if site.kind == Kind.STATEMENT}
    decisions = defaultdict(list)
    for site in function.sites:
        if site.kind == Kind.BRANCH:
            decisions[site.decision].append(site.span)
    for decision, ways in decisions.items():
        whole = function.innermost(Kind.STATEMENT, decision)
        if whole is None or ways[0] != decision:  # It is an expression, or a `try`.
            continue
        statement = function.sites[whole].span
        written = [way for way in ways if way != statement]
        for way, following in pairwise([*written, (statement[1], statement[1])]):
            if way not in statements:
                yield way, (way[0], following[0])


def _bare_text(function: Function, span: Span) -> str:
    return without_comments(function.text[slice(*span)])
