"""Which tests failed when they last ran. It is kept in the cache, outside the user's tree."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from aslkit import Cache
from aslkit_tools.results.runs import Result

_KIND = "failures"


def last_failures(cache: Cache, root: Path) -> frozenset[str] | None:
    """None if no run of this specification is remembered."""
    failures: frozenset[str] | None = cache.get(_KIND, str(root.resolve()))
    return failures


def remember(cache: Cache, root: Path, results: Sequence[Result]) -> bool:
    """A failure is remembered until its test runs again, so a narrower run forgets none.

    False if the cache could not be written, and so still holds other failures.
    """
    earlier = last_failures(cache, root)
    untouched = (earlier or frozenset()) - {result.id for result in results}
    failures = untouched | {result.id for result in results if not result.as_expected}
    if failures == earlier:
        return True
    cache.put(_KIND, str(root.resolve()), failures)
    return last_failures(cache, root) != earlier or earlier is None
