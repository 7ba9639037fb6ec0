"""What a record's tests say of it, in one word."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

import attrs

from aslkit_tools.trace import ResultState


class Mark(StrEnum):
    """The worst comes first."""

    FAILED = "failed"
    UNTESTED = "untested"
    """It needs a test, and has none that will do."""
    STALE = "stale"
    NOT_RUN = "not-run"
    VACUOUS = "vacuous"
    """It passes, but checks nothing of the model; or all of its tests are like that."""
    PASSED = "passed"
    OPTIONAL = "optional"
    """It has no test, and needs none."""

    @classmethod
    def of(cls, standing: ResultState) -> Mark:
        return cls.NOT_RUN if standing is ResultState.MISSING else cls(standing)

    @property
    def label(self) -> str:
        return "no test required" if self is Mark.OPTIONAL else self.replace("-", " ")


def worst(marks: Iterable[Mark]) -> Mark:
    """One test that really passes makes up for any that are vacuous."""
    present = set(marks)
    if Mark.PASSED in present:
        present.discard(Mark.VACUOUS)
    return next((mark for mark in Mark if mark in present), Mark.OPTIONAL)


@attrs.frozen
class Share:
    """One stretch of a bar. `start` and `width` are percentages."""

    mark: Mark
    count: int
    start: float
    width: float


def shares(marks: Iterable[Mark]) -> list[Share]:
    counts = Counter(marks)
    total, done, parts = counts.total(), 0, []
    for mark in filter(counts.get, Mark):
        parts.append(Share(mark, counts[mark], 100 * done / total, 100 * counts[mark] / total))
        done += counts[mark]
    return parts
