"""Checks a declaration only to learn what each name in it refers to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

import attrs

from aslkit.check import declarations, statements, typed
from aslkit.check.scope import Globals, Scope
from aslkit.check.types import NamedType, Type
from aslkit.diagnostics import Location, StaticError
from aslkit.fault import Fault, Faults, Span
from aslkit.syntax import ast
from aslkit.syntax.lexer import lenient_tokens

Meaning = typed.Signature | typed.Storage | Type | None
"""A field's is its type. That of a global with an error is None."""

Locals = dict[str, typed.Storage]


class Symbol(NamedTuple):
    """What a name refers to. An `implementation` and its `impdef` are one, as is an accessor."""

    kind: Literal["subprogram", "global", "field", "local"]
    name: str
    detail: str = ""
    """Tells namesakes apart: the arguments, the field's owner, or where the local is declared."""


class Use(NamedTuple):
    symbol: Symbol
    meaning: Meaning
    declares: bool = False
    is_guess: bool = False
    """It stands in text with an error, so only its spelling says what it is."""


@attrs.define
class Reading:
    """Offsets are from the start of the declaration."""

    uses: dict[int, Use] = attrs.Factory(dict)
    unchecked: list[tuple[Span, Locals]] = attrs.Factory(list)
    """Text that has an error or depends on one, with the locals that it sees."""
    errors: list[Fault] = attrs.Factory(list)
    warnings: list[Fault] = attrs.Factory(list)

    def locals_at(self, offset: int) -> Locals | None:
        """None unless the offset is in unchecked text."""
        around = [each for each in self.unchecked if each[0][0] <= offset < each[0][1]]
        return max(around, key=lambda each: each[0][0])[1] if around else None


def read(globals_: Globals, node: ast.Declaration, text: str, place: Location) -> Reading:
    reading = Reading()
    for member in ast.members(node):
        scope = RecordingScope(globals_, member, reading)
        try:
            _check(scope, member, place)
        except Faults as error:
            reading.errors += error.faults
        except (Fault, StaticError, RecursionError) as error:
            reading.errors += [error] if isinstance(error, Fault) else []
            reading.unchecked.append((member.span, scope.locals))
        reading.warnings += scope.warnings
    # The checker also looks up names that it makes itself.
    reading.uses = {at: u for at, u in reading.uses.items() if text.startswith(u.symbol.name, at)}
    if reading.unchecked:
        reading.uses = dict(_guesses(globals_, text, reading)) | reading.uses
    return reading


def _check(scope: RecordingScope, member: ast.Member, place: Location) -> None:
    match member:
        case ast.Subprogram():
            declarations.check_subprogram(scope, member, lambda: place, is_library=False)
        case ast.TypeDeclaration():
            labels = member.type.labels if isinstance(member.type, ast.EnumerationType) else ()
            scope.note_globals([member.name, *labels])
            declarations.check_type_declaration(scope, member)
        case ast.Global():
            scope.note_globals([member.name])
            declarations.check_global(scope, member)
        case ast.Pragma():
            statements.check_pragma(scope, member)


class RecordingScope(Scope):
    def __init__(self, globals_: Globals, member: ast.Member, reading: Reading) -> None:
        super().__init__(globals_)
        self._reading = reading
        name = member.signature.name if isinstance(member, ast.Subprogram) else member.name
        self._name = name if isinstance(name, ast.Name) else ast.Name(member.span, name)

    def storage(self, name: ast.Name) -> typed.Storage:
        found = super().storage(name)
        symbol = _local(found) if name.text in self.locals else Symbol("global", name.text)
        self._note(name.span, Use(symbol, found))
        return found

    def named_type(self, name: str, span: Span) -> NamedType:
        found = super().named_type(name, span)
        self._note(span, Use(Symbol("global", name), found))
        return found

    def declare(self, keyword: str, variable: typed.Variable) -> typed.Variable:
        super().declare(keyword, variable)
        self._note_local(self.locals[variable.name])
        return variable

    def declare_unknown(self, names: Iterable[ast.Name]) -> None:
        for name in names:
            super().declare_unknown([name])
            self._note_local(self.locals[name.text])

    def note_call(self, name: str, span: Span, callee: typed.Signature) -> None:
        self._note(span, Use(_subprogram(callee), callee, declares=span == self._name.span))

    def note_field(
        self, name: str, span: Span, type_: Type, base: typed.Expr | Type | None
    ) -> None:
        owner = self._name.text if base is None else self._owner(base)
        self._note(span, Use(Symbol("field", name, owner), type_, declares=base is None))

    def note_globals(self, names: Iterable[ast.Name]) -> None:
        for name in names:
            self._note(name.span, _global(self.globals, name.text)._replace(declares=True))

    def carry_on(self, failure: Fault | StaticError, span: Span) -> None:
        super().carry_on(failure, span)
        self._reading.unchecked.append((span, dict(self.locals)))

    def _note(self, span: Span, use: Use) -> None:
        self._reading.uses.setdefault(span[0], use)

    def _note_local(self, local: typed.Storage) -> None:
        self._note(local.value.span, Use(_local(local), local, declares=True))

    def _owner(self, base: typed.Expr | Type) -> str:
        """The name of the declaration that spells out the base's fields."""
        type_ = base if isinstance(base, Type) else base.type
        while isinstance(type_, NamedType):
            if not isinstance(type_.definition, NamedType):
                return type_.name
            type_ = type_.definition
        match base:
            case typed.Field() | typed.Index() | typed.Slicing():
                return self._owner(base.base)
            case typed.Variable(is_global=True):
                return base.name
            case typed.Call():
                return base.callee.name
            case _:
                return self._name.text


def _local(local: typed.Storage) -> Symbol:
    assert isinstance(local.value, typed.Variable)
    return Symbol("local", local.value.name, str(local.value.span[0]))


def _subprogram(signature: typed.Signature) -> Symbol:
    arguments = signature.erased[1:] if signature.kind == "setter" else signature.erased
    return Symbol("subprogram", signature.name, repr(arguments))


def _global(globals_: Globals, name: str) -> Use:
    try:
        return Use(Symbol("global", name), globals_.lookup(name))
    except StaticError:
        return Use(Symbol("global", name), None)


def _guesses(globals_: Globals, text: str, reading: Reading) -> Iterator[tuple[int, Use]]:
    tokens = [("", "", 0, 0), *lenient_tokens(text), ("", "", 0, 0)]
    for before, (kind, name, start, _), after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if kind != "NAME" or start in reading.uses or (seen := reading.locals_at(start)) is None:
            continue
        use = Use(Symbol("field" if before[0] == "." else "global", name), None)
        with suppress(StaticError):
            if before[0] == ".":
                pass
            elif after[0] in ("(", "{") and (overloads := globals_.overloads(name)):
                use = Use(_subprogram(overloads[0]), overloads[0])
            elif name in seen:
                use = Use(_local(seen[name]), seen[name])
            else:
                use = _global(globals_, name)
        yield start, use._replace(is_guess=True)
