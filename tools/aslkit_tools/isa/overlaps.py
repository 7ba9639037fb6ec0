"""Finds the words that two forms both accept."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

import attrs

from aslkit_tools.isa.encodings import Constraint, Form, Role


@attrs.frozen
class Overlap:
    first: Form
    second: Form
    word: int


@attrs.frozen
class Pattern:
    """The words that have `match` in the bits of `mask`."""

    mask: int
    match: int

    def admits(self, other: Pattern | Form) -> bool:
        return not (self.match ^ other.match) & self.mask & other.mask

    def narrowed(self, other: Pattern | Form) -> Pattern:
        return Pattern(self.mask | other.mask, self.match | other.match)


def overlaps(forms: Sequence[Form]) -> Iterator[Overlap]:
    """Each pair once, in the order given. A decoder is told the length, so lengths never clash."""
    for first, second in combinations(forms, 2):
        if first.length != second.length or (first.match ^ second.match) & first.mask & second.mask:
            continue
        if _compete(first, second) and (word := witness(first, second)) is not None:
            yield Overlap(first, second, word)


def witness(form: Form, other: Form | Pattern) -> int | None:
    """A word that both accept, if there is one."""
    pattern = Pattern(form.mask, form.match)
    if not pattern.admits(other):
        return None
    more = other.constraints if isinstance(other, Form) else ()
    return _solve(pattern.narrowed(other), [*form.constraints, *more])


def _compete(first: Form, second: Form) -> bool:
    """Whether a word that both accept is a mistake, and one that no other pair would show."""
    roles = {first.role, second.role}
    if roles == {Role.RESERVED} or Role.SPELLING in roles:
        return False
    if Role.OPERATION in roles:
        return first.carrier == second.carrier
    if first.carrier == second.mnemonic or second.carrier == first.mnemonic:
        return False
    is_same = (first.alias_of or first.mnemonic) == (second.alias_of or second.mnemonic)
    return not (is_same and (first.alias_of or second.alias_of))


def _solve(pattern: Pattern, constraints: Sequence[Constraint]) -> int | None:
    """Backtracks over the ways to meet each constraint, starting with the one that has fewest."""
    if not constraints:
        return pattern.match
    ways = [_ways_to_meet(constraint, pattern) for constraint in constraints]
    index = min(range(len(ways)), key=lambda index: len(ways[index]))
    others = [*constraints[:index], *constraints[index + 1 :]]
    words = (_solve(way, others) for way in ways[index])
    return next((word for word in words if word is not None), None)


def _ways_to_meet(constraint: Constraint, pattern: Pattern) -> list[Pattern]:
    field = constraint.field
    named = [
        Pattern(field.mask, bits)
        for bits in map(field.spread, constraint.values)
        if field.pattern(bits) in constraint.values and pattern.admits(Pattern(field.mask, bits))
    ]
    if not constraint.excludes:
        return [pattern.narrowed(value) for value in named]
    ways = [pattern]
    for value in named:
        ways = [narrower for way in ways for narrower in _without(way, value)]
    return ways


def _without(pattern: Pattern, value: Pattern) -> Iterator[Pattern]:
    """Splits `pattern` by the first bit at which a word differs from `value`."""
    if not pattern.admits(value):
        yield pattern
        return
    while free := value.mask & ~pattern.mask:
        bit = free & -free
        yield pattern.narrowed(Pattern(bit, ~value.match & bit))
        pattern = pattern.narrowed(Pattern(bit, value.match & bit))
