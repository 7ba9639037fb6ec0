"""A linked set of declarations on top of another: the library, a model, or a test of a model."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import attrs

from aslkit.build.context import Context, building
from aslkit.diagnostics import Code, Diagnostic, Location
from aslkit.fault import Span
from aslkit.source import Source

if TYPE_CHECKING:
    from aslkit.build.environment import Environment


class Member(NamedTuple):
    source: int
    start: int
    length: int
    header_length: int
    position: int
    """Among the members of its declaration."""
    kind: str
    name: str
    name_span: Span
    key: str
    """Covers its text and everything that checking and compiling it can depend on."""
    hidden: tuple[str, ...]
    """Globals that it mentions, but that come after it in the order of declarations."""


class Facts(NamedTuple):
    """What checking a member found. Failures are never kept."""

    symbol: str = ""
    """Empty for what has no code: types, constants and pragmas."""
    callees: tuple[str, ...] = ()
    warnings: tuple[tuple[str, Span, str], ...] = ()
    is_entry_point: bool = False
    is_impure: bool = False
    """It initialises a global, and has side effects."""


@attrs.define
class Tables:
    """The result of linking, as plain data. Numbers are positions in `members`."""

    members: list[tuple[Any, ...]] = attrs.Factory(list)
    values: dict[str, int] = attrs.Factory(dict)
    overloads: dict[str, list[int]] = attrs.Factory(dict)
    value_keys: dict[str, str] = attrs.Factory(dict)
    signature_keys: dict[str, str] = attrs.Factory(dict)
    """For each name of subprograms: covers what a caller can know of them."""
    body_keys: dict[str, str] = attrs.Factory(dict)
    """Likewise, but covers all that running them can reach."""
    symbols: dict[str, int] = attrs.Factory(dict)
    recursive: set[str] = attrs.Factory(set)
    """The symbols that may call themselves, directly or not."""
    initialisers: list[str] = attrs.Factory(list)
    entry_point: str | None = None
    mentioned_values: set[str] = attrs.Factory(set)
    mentioned_subprograms: set[str] = attrs.Factory(set)
    is_order_sensitive: bool = False
    """Adding declarations could change what these mean, by changing the order of all."""
    warnings: list[dict[str, Any]] = attrs.Factory(list)


class Layer:
    def __init__(
        self, context: Context, parent: Layer | None, sources: Sequence[Source], tables: Tables
    ) -> None:
        self.context = context
        self.parent = parent
        self.sources = sources
        self.tables = tables
        self.lost: set[str] = set()
        """Names whose declarations may be missing because of errors. A program has none."""
        self._derived: dict[tuple[str, str], Any] = {}

    @property
    def is_library(self) -> bool:
        return self.parent is None

    @property
    def is_extension(self) -> bool:
        """Whether it is added to a model, as a test is."""
        return not (self.parent is None or self.parent.is_library)

    @cached_property
    def environment(self) -> Environment:
        from aslkit.build.environment import Environment

        return Environment(self)

    @cached_property
    def warnings(self) -> tuple[Diagnostic, ...]:
        return tuple(map(Diagnostic.from_json, self.tables.warnings))

    @cached_property
    def keeps_to_types(self) -> bool:
        """Whether each value is sure to fit its type, which `W_ARRAY` puts in doubt."""
        is_sure = all(warning.code != Code.W_ARRAY for warning in self.warnings)
        return is_sure and (self.parent is None or self.parent.keeps_to_types)

    def chain(self) -> Iterator[Layer]:
        """This layer and those beneath it."""
        yield self
        if self.parent:
            yield from self.parent.chain()

    def on(self, parent: Layer) -> Layer:
        """The same declarations and what was derived from them, above the same signatures."""
        layer = Layer(self.context, parent, self.sources, self.tables)
        layer._derived = self._derived
        return layer

    def member(self, number: int) -> Member:
        return Member._make(self.tables.members[number])

    def text(self, member: Member, span: Span | None = None) -> str:
        first, last = span or (0, member.length)
        return self.sources[member.source].text[member.start + first : member.start + last]

    def locate(self, member: Member, span: Span | None = None) -> Location:
        first, last = span or member.name_span
        return self.sources[member.source].locate(member.start + first, member.start + last)

    def facts(self, number: int) -> Facts:
        """Raises `StaticError` if the member is faulty."""
        key = self.member(number).key
        return Facts(*self.cached("facts", key, lambda: tuple(self.environment.facts(number))))

    def cached(self, kind: str, key: str, make: Callable[[], Any]) -> Any:
        """Something that is derived from a member: from memory, from the cache, or made now."""
        value = self._derived.get((kind, key))
        if value is None:
            value = self.context.cache.get(kind, key)
        if value is None:
            with building():
                value = make()
            self.context.cache.put(kind, key, value)
        self._derived[kind, key] = value
        return value

    def owner(self, symbol: str) -> tuple[Layer, int] | None:
        for layer in self.chain():
            if (number := layer.tables.symbols.get(symbol)) is not None:
                return layer, number
        return None


def initialiser_symbol(name: str) -> str:
    return f"i_{name}"
