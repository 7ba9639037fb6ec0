"""The questions about a suite's gaps. Their sources are those of a test that comes near, if any."""

from __future__ import annotations

from typing import TYPE_CHECKING

import attrs

from aslkit import Program, Source, inspection
from aslkit.inspection import Declaration
from aslkit_tools.prove.asking import Question
from aslkit_tools.prove.entries import first_entry
from aslkit_tools.prove.verdicts import Status, Verdict
from aslkit_tools.run_options import RunOptions
from aslkit_tools.workers.jobs import Mutant
from aslkit_tools.workers.runner import mutated

if TYPE_CHECKING:
    from aslkit_tools.prove.search import Search


@attrs.frozen
class _AboutAGap(Question):
    def _decide(
        self, search: Search, model: Program, test: list[Source], options: RunOptions
    ) -> Verdict:
        limits = attrs.evolve(self.limits, timeout=self.limits.timeout / (2 if test else 1))
        verdict = search.decide(limits)
        if verdict.status is Status.UNKNOWN and test:
            entry = first_entry(model, tuple(test), self.symbol, options)
            return (search.refute_near(entry, limits) if entry else None) or verdict
        return verdict


@attrs.frozen
class IsEquivalent(_AboutAGap):
    mutant: Mutant

    def __call__(self, model: Program, sources: list[Source], options: RunOptions) -> Verdict:
        from aslkit_tools.prove.claims import BehaveAlike
        from aslkit_tools.prove.search import Search

        search = Search(BehaveAlike(), (model, mutated(model, self.mutant)), self.symbol, options)
        verdict = self._decide(search, model, sources, options)
        for symbol in sorted(search.called - {self.symbol}):
            callee = inspection.declaration_of(model, symbol)
            if verdict.status is Status.PROVED and callee and _is_hook(callee):
                reason = f"it is equivalent unless a test replaces `{callee.member.name}`"
                return Verdict(Status.UNKNOWN, reason, self.location)
        return verdict


@attrs.frozen
class IsUnreachable(_AboutAGap):
    slot: int

    def __call__(self, model: Program, sources: list[Source], options: RunOptions) -> Verdict:
        from aslkit_tools.prove.claims import NeverTakes
        from aslkit_tools.prove.search import Search

        search = Search(NeverTakes(self.symbol, self.slot), [model], self.symbol, options)
        return self._decide(search, model, sources, options)


def _is_hook(callee: Declaration) -> bool:
    return callee.member.kind == "subprogram" and callee.signature().node.override == "impdef"
