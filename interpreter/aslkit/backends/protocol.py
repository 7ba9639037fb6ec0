"""What stands between an engine and a back end. Values cross it as `aslkit.values` has them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from aslkit.fault import Span

if TYPE_CHECKING:
    from aslkit.build.routines import Routine

Services = Mapping[str, Callable[..., Any]]
"""One for each name that an `ir.Service` has, and `refuel`, which gives a `Step` new fuel."""

Finder = Callable[[str], "Routine"]
"""Raises `KeyError` for a symbol that has no code."""


class Position(NamedTuple):
    """A call, and the statement that it has reached."""

    symbol: str
    span: Span
    variables: Callable[[], dict[str, Any]]


class Backend(Protocol):
    """It holds the globals, and runs code on them."""

    fuel: int

    def call(self, symbol: str, arguments: Sequence[Any]) -> Any:
        """Raises `Failure`, `Thrown`, `AssertionError`, `RecursionError`, or what a service did."""

    def read(self) -> dict[str, Any]:
        """Every global, by name. Later runs leave these values alone."""

    def write(self, values: Mapping[str, Any]) -> None:
        """Set some globals."""

    def bind(self, symbol: str, function: Callable[..., Any]) -> None:
        """Have a Python function stand in for a symbol."""

    def forget(self, symbols: Iterable[str], names: Iterable[str]) -> None:
        """These subprograms and globals are gone, and others may take their names."""

    def stack(self) -> Iterator[Position]:
        """The running calls, innermost first. Any thread may ask."""

    def bookmark(self) -> Callable[[], Iterable[Position]]:
        """`stack` for later, at little cost now."""

    def failed_stack(self, error: BaseException) -> list[Position]:
        """The calls that an exception from `call` ended. Empty if it is not the program's doing."""

    def take_coverage(self) -> dict[str, bytes]:
        """For each symbol called since last time, a byte for each slot: 1 if that was reached."""
