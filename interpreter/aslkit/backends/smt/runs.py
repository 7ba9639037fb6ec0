"""What a call does for all inputs at once, and the conditions that queries are made of."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import attrs

from aslkit.backends.smt.terms import Name, Truth, both, either, negated
from aslkit.backends.smt.unknowns import Model, can_differ, chosen
from aslkit.backends.smt.values import Value, equal, merged
from aslkit.fault import Span
from aslkit.values.forms import Form

OUTPUT = "0 output"
"""A global that holds what was printed."""

Stack = tuple[tuple[str, Span], ...]
"""Symbols, each with a place in its declaration. Innermost first."""

_GOES_ON, _LOST = Name("goes on"), Name("lost")


class Stop(NamedTuple):
    """The run fails here, or could not be followed further."""

    when: Truth
    """For an input that met an earlier stop, this and all that follows it mean nothing."""
    is_failure: bool
    reason: str
    stack: Stack


class Ending(NamedTuple):
    when: Truth
    exception: str | None
    """None for a return."""
    value: Value
    written: Mapping[str, Value]


class Choice(NamedTuple):
    """An `ARBITRARY`."""

    when: Truth
    value: Value
    form: Form


@attrs.frozen(eq=False, slots=False)
class Run:
    stops: Sequence[Stop]
    endings: Sequence[Ending]
    """One for each exception and one for returning, at most. They exclude each other."""
    hits: Mapping[int, Truth]
    """When each coverage slot is set."""
    choices: Sequence[Choice]
    initial: Callable[[str], Value]

    @cached_property
    def fate(self) -> Value:
        """A label for the kind of the first stop."""
        fate = _GOES_ON
        for stop in reversed(self.stops):
            fate = merged(stop.when, Name(stop.reason) if stop.is_failure else _LOST, fate)
        return fate

    @cached_property
    def ends(self) -> Truth:
        return negated(either(*[stop.when for stop in self.stops]))

    @property
    def is_lost(self) -> Truth:
        return not all(stop.is_failure for stop in self.stops) and equal(self.fate, _LOST)

    @property
    def fails(self) -> Truth:
        return both(negated(self.ends), negated(self.is_lost))

    def returns(self, holds: Callable[[Value], Truth] = lambda _: True) -> Truth:
        ways = [both(end.when, holds(end.value)) for end in self.endings if not end.exception]
        return both(self.ends, either(*ways))

    @property
    def refutes(self) -> Truth:
        """It does anything but return TRUE."""
        return both(negated(self.is_lost), negated(self.returns(lambda result: result)))

    def first_stop(self, model: Model) -> Stop | None:
        return next((stop for stop in self.stops if chosen(model, stop.when)), None)

    def can_differ(self, other: Run) -> Truth:
        """Two failures of one kind are the same. Ask only if this can hold."""

        def contrast(one: Ending, two: Ending) -> Truth:
            if one.exception != two.exception:
                return True
            names = {**one.written, **two.written}
            states = [can_differ(self._final(one, n), other._final(two, n)) for n in names]
            return either(can_differ(one.value, two.value), *states)

        ways = [both(a.when, b.when, contrast(a, b)) for a in self.endings for b in other.endings]
        differ = either(negated(equal(self.fate, other.fate)), both(self.ends, either(*ways)))
        return both(negated(self.is_lost), negated(other.is_lost), differ)

    def _final(self, ending: Ending, name: str) -> Value:
        return ending.written[name] if name in ending.written else self.initial(name)
