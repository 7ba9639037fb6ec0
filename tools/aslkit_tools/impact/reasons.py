"""Why a test's verdict may differ between two states of a specification.

A test whose sources are the same, and which links to both models in the same way from the same
initial state, runs in the same way until it enters a subprogram whose code differs.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import cached_property

import attrs

from aslkit_tools.impact.keys import ModelKeys, TestNames, differing
from aslkit_tools.impact.ledger import Ledger


class Reason(StrEnum):
    EDITED = "edited"
    EXECUTES = "executes"
    REACHES = "reaches"
    NAMES = "names"
    INITIAL_STATE = "initial-state"
    ENTANGLED = "entangled"
    FAILING = "failing"
    UNKNOWN = "unknown"

    @property
    def wording(self) -> str:
        return _WORDINGS[self]


_WORDINGS = {
    Reason.EDITED: "it is new or changed",
    Reason.EXECUTES: "it executes changed code",
    Reason.REACHES: "it can call changed code",
    Reason.NAMES: "a name in it has changed its meaning",
    Reason.INITIAL_STATE: "the initial state may differ",
    Reason.ENTANGLED: "it can alter what the model means",
    Reason.FAILING: "it is not known to pass",
    Reason.UNKNOWN: "it cannot be compared",
}


@attrs.frozen
class ModelDifference:
    """Between two models, in either order."""

    one: ModelKeys
    other: ModelKeys
    is_seeded: bool

    def reason(self, names: TestNames, executed: Iterable[str] | None) -> Reason | None:
        """`executed` is what the test executes on one of the two, if that is known."""
        if self.start_differs:
            return Reason.INITIAL_STATE
        if not self.redefined.isdisjoint(names.used):
            return Reason.NAMES
        if self._is_entangled(names):
            return Reason.ENTANGLED
        if executed is None:
            return None if self.reaching.isdisjoint(names.used) else Reason.REACHES
        return None if self._symbols.isdisjoint(executed) else Reason.EXECUTES

    @cached_property
    def start_differs(self) -> bool:
        """Without side effects, the order matters only to who gets which random value."""
        one, other = self.one, self.other
        if one.is_order_sensitive or other.is_order_sensitive:
            return True
        return one.start != other.start if self.is_seeded else {*one.start} != {*other.start}

    @cached_property
    def redefined(self) -> frozenset[str]:
        one, other = self.one, self.other
        return differing(one.values, other.values) | differing(one.signatures, other.signatures)

    @cached_property
    def reaching(self) -> frozenset[str]:
        """The names of the subprograms that changed, or that can call one that did."""
        return differing(self.one.bodies, self.other.bodies)

    def _is_entangled(self, names: TestNames) -> bool:
        """Whether the test is more than a layer on the model: see `aslkit.Program.extend`."""
        return (
            names.intrudes
            or not self._taken_values.isdisjoint(names.values)
            or not self._taken_subprograms.isdisjoint(names.subprograms)
            or any(name in self.one.values for name in names.arguments)
        )

    @cached_property
    def _symbols(self) -> frozenset[str]:
        return differing(self.one.code, self.other.code)

    @cached_property
    def _taken_values(self) -> set[str]:
        one, other = self.one, self.other
        return {*one.values, *one.mentioned_values, *other.values, *other.mentioned_values}

    @cached_property
    def _taken_subprograms(self) -> set[str]:
        one, other = self.one, self.other
        declared = {*one.signatures, *other.signatures}
        return declared.union(one.mentioned_subprograms, other.mentioned_subprograms)


@attrs.frozen
class Judge:
    ledger: Ledger
    is_seeded: bool
    _differences: dict[tuple[str, str], ModelDifference | None] = attrs.field(
        init=False, factory=dict
    )

    def reason(
        self, test: str, before: str, after: str, read: Callable[[], TestNames | None]
    ) -> Reason | None:
        """For the hash of a test's sources, and the identities of two models."""
        if before == after:
            return None
        difference = self.difference(before, after)
        if difference and difference.start_differs:
            return Reason.INITIAL_STATE
        if difference is None or (names := read()) is None:
            return Reason.UNKNOWN
        reason = difference.reason(names, None)
        if reason is Reason.REACHES:
            return difference.reason(names, self._executed(test, names, (before, after)))
        return reason

    def difference(self, one: str, other: str) -> ModelDifference | None:
        """None if either has left the cache."""
        if (one, other) not in self._differences:
            first, second = self.ledger.model(one), self.ledger.model(other)
            made = ModelDifference(first, second, self.is_seeded) if first and second else None
            self._differences[one, other] = made
        return self._differences[one, other]

    def _executed(
        self, test: str, names: TestNames, models: Iterable[str]
    ) -> tuple[str, ...] | None:
        """A footprint holds for any model that differs from its own in nothing that it touches."""
        for model in models:
            for footprint in self.ledger.footprints(test):
                origin, executed = footprint
                difference = self.difference(origin, model)
                if origin == model or (difference and not difference.reason(names, executed)):
                    self.ledger.add_footprint(test, footprint)
                    return executed
        return None
