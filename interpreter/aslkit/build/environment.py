"""Checks a layer's members, and tells the checker what the names in them mean.

The cache holds no types. When a member must be checked, the globals and signatures that it
mentions are checked again from their text, once for each process.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import attrs

from aslkit.build.layer import Facts, Layer, Member, initialiser_symbol
from aslkit.build.routines import Routine
from aslkit.check import declarations, effects, statements, typed
from aslkit.check.scope import Scope
from aslkit.check.types import INTEGER, NamedType
from aslkit.diagnostics import Code, Location, StaticError
from aslkit.fault import Fault, Faults
from aslkit.syntax import ast
from aslkit.syntax.recovery import legible, parse_declaration

Checked = typed.Subprogram | typed.Storage | NamedType | typed.Input | None

_RECENT_SUBPROGRAMS = 64


class Environment:
    def __init__(self, layer: Layer) -> None:
        self.layer = layer
        self._values: dict[int, tuple[Checked, Scope]] = {}
        self._recent: dict[int, tuple[Checked, Scope]] = {}
        self._signatures: dict[int, typed.Signature] = {}
        self._overloads: dict[str, Sequence[typed.Signature]] = {}
        self._meanings: dict[str, typed.Storage | NamedType] = {}
        self._abandoned: set[int] = set()
        self._has_errors = False

    def abandon(self, numbers: Iterable[int]) -> None:
        """These members have an error, which whatever depends on them should not repeat."""
        self._abandoned.update(numbers)
        self._has_errors = True

    def adopt(self, number: int, checked: Checked, scope: Scope) -> None:
        """Take a member that was checked elsewhere."""
        self._values[number] = checked, scope

    # ---- Members ----

    def facts(self, number: int) -> Facts:
        member = self.layer.member(number)
        with self._reporting(member):
            checked, scope = self.check(number)
        symbol = checked.signature.symbol if isinstance(checked, typed.Subprogram) else ""
        if isinstance(checked, typed.Storage) and checked.initialiser:
            symbol = initialiser_symbol(member.name)
        return Facts(
            symbol,
            callees=tuple(sorted(scope.callees)),
            warnings=tuple([(w.code.value, w.span, w.message) for w in scope.warnings]),
            is_entry_point=_is_entry_point(checked),
            is_impure=member.kind in ("let", "var") and not scope.meets(effects.READONLY, 0),
        )

    def check(self, number: int) -> tuple[Checked, Scope]:
        if known := self._values.get(number) or self._recent.get(number):
            return known
        member = self.layer.member(number)
        node, scope = self._parse(member), self._scope(member)
        checked: Checked = None
        match node:
            case ast.Subprogram():
                # A test is run as soon as it is checked. A model's trees would fill the memory.
                checked = self._check_subprogram(number, member, node, scope)
                self._recent[number] = checked, scope
                if len(self._recent) > _RECENT_SUBPROGRAMS and not self.layer.is_extension:
                    del self._recent[next(iter(self._recent))]
                return checked, scope
            case ast.TypeDeclaration():
                checked = declarations.check_type_declaration(scope, node)
            case ast.Global():
                checked = declarations.check_global(scope, node)
            case ast.Pragma():
                statements.check_pragma(scope, node)
        self._values[number] = checked, scope
        return checked, scope

    def release(self, number: int) -> None:
        """Its tree will hardly be needed again."""
        self._recent.pop(number, None)

    def _check_subprogram(
        self, number: int, member: Member, node: ast.Subprogram, scope: Scope
    ) -> typed.Subprogram:
        namesakes = self.layer.tables.overloads.get(member.name, [])
        if number in namesakes:
            parent, before = self.layer.parent, namesakes[: namesakes.index(number)]
            try:
                signature = self.signature(number, node.signature)
                earlier = [*parent.environment.overloads(member.name)] if parent else []
                earlier += [self._dependency(n, self.signature) for n in before]
            except (Fault, StaticError):
                pass  # A signature's error is reported with those of its body.
            else:
                declarations.require_no_clash(node.signature, signature, earlier)
        locate = partial(self.layer.locate, member)
        return declarations.check_subprogram(scope, node, locate, is_library=self.layer.is_library)

    def signature(self, number: int, node: ast.Signature | None = None) -> typed.Signature:
        if number not in self._signatures:
            member = self.layer.member(number)
            self._signatures[number], _ = declarations.check_signature(
                self._scope(member),
                node or self._parse_signature(member),
                partial(self.layer.locate, member),
                is_library=self.layer.is_library,
            )
        return self._signatures[number]

    def _parse(self, member: Member) -> ast.Member:
        context, text = self.layer.context, self.layer.text(member)
        tree = context.trees.pop(text, None) or parse_declaration(context.parser, text)
        return ast.members(tree)[member.position]

    def _parse_signature(self, member: Member) -> ast.Signature:
        header = self.layer.text(member, (0, member.header_length))
        first, *accessor = self.layer.context.parser.signatures(legible(header))
        if not accessor:
            return first
        # Only the body says whether a getter is `readonly`.
        node = self._parse(member)
        assert isinstance(node, ast.Subprogram)
        return node.signature

    def _scope(self, member: Member) -> Scope:
        return Scope(_View(self, member.hidden) if member.hidden else self)

    @contextmanager
    def _reporting(self, member: Member) -> Iterator[None]:
        try:
            yield
        except (Fault, Faults, RecursionError, StaticError) as error:
            self._has_errors = True
            if isinstance(error, StaticError):
                raise
            too_deep = Fault(Code.TE_LIM, member.name_span, "this is nested too deeply for aslkit")
            fault = error if isinstance(error, Fault) else too_deep
            faults = error.faults if isinstance(error, Faults) else [fault]
            locate = partial(self.layer.locate, member)
            raise StaticError([each.diagnose(locate) for each in faults]) from None

    def _dependency(self, number: int, check: Callable[[int], Any]) -> Any:
        """An error in a dependency is reported when its own turn comes, and only then."""
        if number not in self._abandoned:
            try:
                return check(number)
            except (Fault, StaticError):
                self._abandoned.add(number)
        raise StaticError([])

    # ---- The checker's `Globals` ----

    def lookup(self, name: str) -> typed.Storage | NamedType | None:
        if known := self._meanings.get(name):
            return known
        number = self.layer.tables.values.get(name)
        if number is None:
            return self.layer.parent.environment.lookup(name) if self.layer.parent else None
        meaning: typed.Storage | NamedType = self._dependency(number, self.check)[0]
        if isinstance(meaning, NamedType) and meaning.name != name:
            meaning = typed.Storage("constant", typed.Literal(meaning, typed.NOWHERE, name))
        self._meanings[name] = meaning
        return meaning

    def overloads(self, name: str) -> Sequence[typed.Signature]:
        if name not in self._overloads:
            inherited = self.layer.parent.environment.overloads(name) if self.layer.parent else ()
            own = [
                self._dependency(n, self.signature)
                for n in self.layer.tables.overloads.get(name, ())
            ]
            self._overloads[name] = [*inherited, *own]
        return self._overloads[name]

    def declared_at(self, name: str) -> Location | None:
        for layer in self.layer.chain():
            if name in layer.tables.values:
                return layer.locate(layer.member(layer.tables.values[name]))
        return None

    def names(self, *, subprograms: bool) -> Iterable[str]:
        every = [layer.tables for layer in self.layer.chain()]
        return {name for t in every for name in (t.overloads if subprograms else t.values)}

    def is_lost(self, name: str) -> bool:
        return any(name in layer.lost for layer in self.layer.chain())

    def evaluate(self, expression: typed.Expr) -> typed.Scalar:
        if isinstance(expression, typed.Literal):
            return expression.value
        from aslkit.build.constants import evaluated

        return evaluated(expression, self._routine, self.layer.context.checkpoint)

    def _routine(self, symbol: str) -> Routine:
        """A subprogram that failed to check has no code, and its error is already reported."""
        from aslkit.build.constants import OPTIONS

        if owner := self.layer.owner(symbol):
            return Routine(symbol, *owner, OPTIONS)
        if symbol.startswith("f_") and self._has_errors:
            raise StaticError([])
        raise KeyError(symbol)


@attrs.frozen
class _View:
    """The environment without the globals that ASLRef has not yet declared at some member."""

    whole: Environment
    hidden: tuple[str, ...]

    def lookup(self, name: str) -> typed.Storage | NamedType | None:
        return None if name in self.hidden else self.whole.lookup(name)

    def declared_at(self, name: str) -> Location | None:
        return None if name in self.hidden else self.whole.declared_at(name)

    def overloads(self, name: str) -> Sequence[typed.Signature]:
        return self.whole.overloads(name)

    def names(self, *, subprograms: bool) -> Iterable[str]:
        return self.whole.names(subprograms=subprograms)

    def is_lost(self, name: str) -> bool:
        return self.whole.is_lost(name)

    def evaluate(self, expression: typed.Expr) -> typed.Scalar:
        return self.whole.evaluate(expression)


def _is_entry_point(checked: Checked) -> bool:
    if not isinstance(checked, typed.Subprogram):
        return False
    signature = checked.signature
    return signature.name == "main" and not signature.arguments and signature.result is INTEGER
