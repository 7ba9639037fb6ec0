"""Collects the lines of one C function, and keeps count of what its variables own.

Every variable that can refer to an object is declared at the top, is zero while it holds nothing,
and is dropped at the end. So a failure anywhere needs only a `goto`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import inf
from typing import NamedTuple

import attrs

from aslkit.backends.c import layout
from aslkit.backends.c.unit import Site, Unit
from aslkit.fault import Span
from aslkit.ir import nodes as ir
from aslkit.ir.types import NOTHING, Type

DROP_TEMPORARIES = "/* temporaries */"
"""A line that is written out when all the temporaries are known."""


class Value(NamedTuple):
    code: str
    """It has no effect, and may be repeated."""
    type: Type
    is_owned: bool = False
    """`code` is a variable, and its reference may be taken from it."""


class Callee(NamedTuple):
    interface: ir.Function
    code: str
    quick_size: float = inf

    @property
    def quick(self) -> str | None:
        """The name of its quick version, if it has one."""
        return f"quick_{self.code}" if self.quick_size < inf else None


Resolver = Callable[[str, Sequence[Type], bool], Callee]
"""From a symbol, the types of its arguments, and whether the call is on the way to a failure."""


@attrs.define
class Emitter:
    unit: Unit
    resolve: Resolver
    symbol: str
    span: Span
    result: Type = NOTHING
    is_quick: bool = False
    lines: list[str] = attrs.Factory(list)
    variables: dict[ir.Local, Value] = attrs.Factory(dict)
    declared: dict[str, Type] = attrs.Factory(dict)
    counted: dict[str, Type] = attrs.Factory(dict)
    """The variables to drop at the end."""
    temporaries: dict[str, Type] = attrs.Factory(dict)
    on_failure: str = "done"
    cleanups: tuple[ir.Block, ...] = ()
    is_failing: bool = False
    _in_use: list[Value] = attrs.Factory(list)
    _in_use_by_type: Counter[str] = attrs.Factory(Counter)
    _indentation: int = 2
    _names: int = 0

    # ---- Lines ----

    def line(self, text: str) -> None:
        self.lines.append("    " * min(self._indentation, 16) + text)

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        self.line(f"{header} {{".lstrip())
        self._indentation += 1
        yield
        self._indentation -= 1
        self.line("}")

    def fresh(self, stem: str) -> str:
        self._names += 1
        return f"{stem}{self._names}"

    def site(self, *request: object) -> str:
        """An expression that notes where the function is."""
        return f"*here = {self.unit.site(Site(self.symbol, self.span, *request))}"  # type: ignore[arg-type]

    def fail_unless(self, condition: str) -> None:
        self.line(f"if (UNLIKELY(!({condition}))) goto {self.on_failure};")

    # ---- Variables ----

    def variable(self, node: ir.Local) -> Value:
        if node not in self.variables:
            self.variables[node] = self.declare(self.fresh(f"v_{node.name}_"), node.type)
        return self.variables[node]

    def declare(self, name: str, type_: Type) -> Value:
        self.declared[name] = type_
        if self.counts(type_):
            self.counted[name] = type_
        return Value(name, type_, is_owned=True)

    def declarations(self) -> list[str]:
        return [
            f"    {self.unit.c_type(type_)} {name}{' = {0}' if self.counts(type_) else ''};"
            for name, type_ in self.declared.items()
        ]

    def temporary(self, type_: Type, code: str | None = None) -> Value:
        """It lasts to the end of the statement, and owns what `code` gives."""
        c_type = self.unit.c_type(type_)
        if not self.counts(type_):
            name = self.fresh("t")
            self.line(f"{c_type} {name}{f' = {code}' if code else ''};")
            return Value(name, type_)
        # Arrays, strings and integers share one pool, since each is a `Word`.
        self._in_use_by_type[c_type] += 1
        name = f"t_{c_type}_{self._in_use_by_type[c_type]}"
        self.temporaries[name] = type_
        self._in_use.append(self.declare(name, type_))
        if code:
            self.line(f"{name} = {code};")
        return self._in_use[-1]

    @property
    def has_temporaries(self) -> bool:
        return bool(self._in_use)

    def end_statement(self) -> None:
        while self._in_use:
            self.count("drop", self._in_use.pop())
        self._in_use_by_type.clear()

    # ---- Ownership ----

    def counts(self, type_: Type) -> bool:
        return layout.is_counted(type_) and not self.is_quick

    def count(self, action: str, value: Value) -> None:
        if self.counts(value.type):
            self.line(self.unit.counting(action, value.type, value.code))

    def store(self, place: str, value: Value) -> None:
        """Into a place that holds nothing."""
        self.line(f"{place} = {value.code};")
        if value.is_owned:
            self.count("forget", value)
        else:
            self.count("retain", Value(place, value.type))

    def pinned(self, value: Value) -> Value:
        """The value as it is now, whatever is written later."""
        if value.is_owned:
            return value
        copy = self.temporary(value.type, value.code)
        self.count("retain", copy)
        return copy
