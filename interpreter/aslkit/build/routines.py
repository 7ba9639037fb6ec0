"""A declaration that has code, in one variant: what a back end is asked to run."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

import attrs

from aslkit.build.context import building
from aslkit.build.layer import Layer, Member
from aslkit.options import Options

if TYPE_CHECKING:
    from aslkit.ir.nodes import Function
    from aslkit.ir.types import Int

_spelled = lru_cache(256)(repr)


class Routine(NamedTuple):
    symbol: str
    layer: Layer
    number: int
    options: Options
    notes_calls: bool = False
    """Coverage names it if it ran, even without `Options.covers`."""

    @property
    def member(self) -> Member:
        return self.layer.member(self.number)

    @property
    def key(self) -> str:
        """Covers everything that its IR depends on."""
        return f"{self.member.key} {_spelled(self.options)} {self._is_recursive}"

    @property
    def reach(self) -> str:
        """Also covers the code that it can call. Empty for input, which is not kept."""
        member, tables = self.member, self.layer.tables
        return member.key and f"{self.key} {tables.body_keys.get(member.name)}"

    def cached(self, kind: str, make: Callable[[], Any]) -> Any:
        return self.layer.cached(kind, self.key, make)

    def lowered(self, known: Sequence[Int] = (), *, names_witnesses: bool = False) -> Function:
        """`known` has ranges of the parameters, for a version that serves only those."""
        from aslkit.check import typed
        from aslkit.lower import functions
        from aslkit.passes.pipeline import optimised

        with building():
            checked, _ = self.layer.environment.check(self.number)
            self.layer.environment.release(self.number)
            is_storage = isinstance(checked, typed.Storage)
            options = attrs.evolve(self.options, covers=False) if is_storage else self.options
            out = functions.begin(self.symbol, options)
            out.is_library, out.names_witnesses = self.layer.is_library, names_witnesses
            match checked:
                case typed.Subprogram():
                    function = functions.subprogram(out, checked, known, self._is_recursive)
                case typed.Storage(initialiser=initialiser) if initialiser:
                    function = functions.expression(out, initialiser)
                case _:
                    assert isinstance(checked, typed.Input)
                    out.names_witnesses = True  # So it takes the same locals in every back end.
                    function = functions.piece_of_input(out, checked)
            return optimised(function, options)

    def interface(self, known: Sequence[Int] = ()) -> Function:
        """`lowered` without its body, which is not even parsed."""
        from aslkit.lower import functions

        if self.member.kind != "subprogram":
            return attrs.evolve(self.lowered(), body=(), sites=())
        with building():
            signature = self.layer.environment.signature(self.number)
            return functions.interface(functions.begin(self.symbol, self.options), signature, known)

    @property
    def _is_recursive(self) -> bool:
        return self.symbol in self.layer.tables.recursive
