"""The claims that a `Search` can decide, each as a formula and as a test of real runs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import attrs

from aslkit.inspection import Code, Options, runs, terms
from aslkit_tools.prove.examples import are_different
from aslkit_tools.prove.verdicts import Observed


class Claim:
    """What must hold of the runs, of which there is one for each program."""

    variant = Options()
    """Of the subprogram itself, and not of those that it calls."""

    def counters(self, made: Sequence[runs.Run]) -> Iterator[terms.Truth]:
        """Together they say when it does not hold. An example of an earlier one is preferred."""
        raise NotImplementedError

    def is_refuted_by(self, observed: Sequence[Observed]) -> bool:
        raise NotImplementedError


class ReturnsTrue(Claim):
    def counters(self, made: Sequence[runs.Run]) -> Iterator[terms.Truth]:
        yield made[0].refutes

    def is_refuted_by(self, observed: Sequence[Observed]) -> bool:
        return not (observed[0].result and observed[0].result.raw)


class FailsNoCheck(Claim):
    """An exception is no failure, since a caller may catch it."""

    def counters(self, made: Sequence[runs.Run]) -> Iterator[terms.Truth]:
        yield made[0].fails

    def is_refuted_by(self, observed: Sequence[Observed]) -> bool:
        return observed[0].failure is not None and observed[0].failure.code != Code.DE_UE


class BehaveAlike(Claim):
    def counters(self, made: Sequence[runs.Run]) -> Iterator[terms.Truth]:
        """An example in which the first returns says most, and a test can be made of it."""
        old, new = made
        differ, returns = old.can_differ(new), old.returns()
        yield terms.both(returns, differ)
        yield terms.both(terms.negated(returns), differ)

    def is_refuted_by(self, observed: Sequence[Observed]) -> bool:
        return are_different(*observed)


@attrs.frozen
class NeverTakes(Claim):
    """The branch that sets a coverage slot of the subprogram."""

    symbol: str
    slot: int
    variant = Options(covers=True)

    def counters(self, made: Sequence[runs.Run]) -> Iterator[terms.Truth]:
        [run] = made
        taken = run.hits.get(self.slot, False)
        yield terms.both(taken, run.returns())
        yield terms.both(taken, terms.negated(run.returns()))

    def is_refuted_by(self, observed: Sequence[Observed]) -> bool:
        return any(observed[0].hits.get(self.symbol, b"")[self.slot : self.slot + 1])
