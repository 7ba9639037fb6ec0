"""Finds the instructions whose handlers can call a subprogram."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

import attrs

from aslkit import Program
from aslkit_tools.coverage.code import Function, Mask, ModelCode
from aslkit_tools.coverage.names import Names, closure
from aslkit_tools.coverage.ownership import Handlers
from aslkit_tools.loading import Workspace
from aslkit_tools.prove.verdicts import Example
from aslkit_tools.wording import mentions


class Reaching(NamedTuple):
    """Mnemonics."""

    closest: tuple[str, ...] = ()
    """Those whose own arms name a label among the example's arguments, or else all."""
    others: tuple[str, ...] = ()


@attrs.frozen(slots=False)
class Instructions:
    _workspace: Workspace
    _model: Program

    def reaching(self, name: str, example: Example) -> Reaching:
        callers = closure([name], self._callers.__getitem__)
        found = {
            mnemonic: code
            for mnemonic, code in self._code_of.items()
            if any(f.name == name or (f.name in callers and m == f.whole) for f, m in code.items())
        }
        labels = [it.raw for it in example.arguments.values() if it.form[0] == "enumeration"]
        closest = [it for it, code in found.items() if labels and mentions(_arms(code), labels)]
        others = [it for it in found if it not in closest]
        return Reaching(tuple(closest), tuple(others)) if closest else Reaching(tuple(others))

    @cached_property
    def _code(self) -> ModelCode:
        return ModelCode({(): self._model})

    @cached_property
    def _names(self) -> Names:
        return Names(self._code, self._workspace.assembly)

    @cached_property
    def _callers(self) -> defaultdict[str, set[str]]:
        callers = defaultdict(set)
        for summary in self._names.summaries:
            for callee in summary.mentions.subprograms:
                callers[callee].add(summary.name)
        return callers

    @cached_property
    def _code_of(self) -> dict[str, dict[Function, Mask]]:
        """An instruction's own unit counts only if no handler is found for it."""
        units, code = self._workspace.spec.units, self._code
        handlers = Handlers(code, self._names, units)
        return {
            unit.mnemonic: handlers.of(unit) or {it: it.whole for it in code.in_file(unit.path)}
            for unit in sorted(units, key=lambda unit: unit.mnemonic or "")
            if unit.mnemonic
        }


def _arms(code: dict[Function, Mask]) -> str:
    """The text that is selected for one instruction, in functions that serve many."""
    return " ".join(
        function.text[slice(*site.span)]
        for function, mask in code.items()
        if mask != function.whole
        for position, site in enumerate(function.sites)
        if mask >> position & 1
    )
