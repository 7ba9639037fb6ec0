"""The questions about a suite's gaps. Their sources are those of some tests that come near."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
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
    from aslkit_tools.prove.claims import Claim

_SHARE_OF_WALKS, _SHARE_NEAR = 0.3, 0.2


@attrs.frozen
class AboutAGap(Question):
    tests: tuple[int, ...] = attrs.field(default=(), kw_only=True)
    """How many of the sources belong to each test."""

    def _decide(
        self, claim: Claim, programs: Sequence[Program], sources: list[Source], options: RunOptions
    ) -> Verdict:
        from aslkit_tools.prove.search import Search
        from aslkit_tools.prove.variations import refuting_entry

        model, symbol, seconds, rest = programs[0], self.symbol, self.limits.timeout, iter(sources)
        found = (first_entry(model, (*islice(rest, n),), symbol, options) for n in self.tests)
        entries, search = list(filter(None, found)), Search(claim, programs, symbol, options)
        near = attrs.evolve(self.limits, timeout=seconds * _SHARE_NEAR)
        entry = refuting_entry(claim, programs, symbol, options, entries, seconds * _SHARE_OF_WALKS)
        if entry and (refuted := search.refute_near(entry, self.limits, frees_data=False)):
            return refuted
        share = 1 - _SHARE_OF_WALKS - _SHARE_NEAR if entries else 1
        verdict = search.decide(attrs.evolve(self.limits, timeout=seconds * share))
        if verdict.status is Status.UNKNOWN and entries:
            return search.refute_near(entries[0], near, frees_data=True) or verdict
        for callee in (inspection.declaration_of(model, it) for it in sorted(search.called)):
            if verdict.status is Status.PROVED and callee and self._may_be_replaced(callee):
                reason = f"it is equivalent unless a test replaces `{callee.member.name}`"
                return Verdict(Status.UNKNOWN, reason, self.location)
        return verdict

    def _may_be_replaced(self, callee: Declaration) -> bool:
        return False


@attrs.frozen
class IsEquivalent(AboutAGap):
    mutant: Mutant

    def __call__(self, model: Program, sources: list[Source], options: RunOptions) -> Verdict:
        from aslkit_tools.prove.claims import BehaveAlike

        return self._decide(BehaveAlike(), (model, mutated(model, self.mutant)), sources, options)

    def _may_be_replaced(self, callee: Declaration) -> bool:
        is_another = callee.member.kind == "subprogram" and callee.facts().symbol != self.symbol
        return is_another and callee.signature().node.override == "impdef"


@attrs.frozen
class IsUnreachable(AboutAGap):
    slot: int

    def __call__(self, model: Program, sources: list[Source], options: RunOptions) -> Verdict:
        from aslkit_tools.prove.claims import NeverTakes

        return self._decide(NeverTakes(self.symbol, self.slot), [model], sources, options)
