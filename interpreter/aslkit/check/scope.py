"""What the checker knows at one point of one declaration."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

from aslkit.check import typed
from aslkit.check.describe import describe
from aslkit.check.effects import Demand
from aslkit.check.relations import satisfies, subtype_satisfies
from aslkit.check.types import NOTHING, REAL, BitsType, IntegerType, NamedType, Type
from aslkit.diagnostics import Code, Location, Note, StaticError, did_you_mean
from aslkit.fault import Fault, Span
from aslkit.syntax import ast

_UNKNOWN = "unknown"
"""In place of the keyword of a local whose declaration has an error."""


class Globals(Protocol):
    """The rest of the program, as one declaration may see it.

    Whatever depends on a faulty declaration raises a `StaticError` that has nothing to report.
    """

    def lookup(self, name: str) -> typed.Storage | NamedType | None: ...

    def overloads(self, name: str) -> Sequence[typed.Signature]: ...

    def declared_at(self, name: str) -> Location | None:
        """Where the type or storage of this name is declared, if there is one."""

    def names(self, *, subprograms: bool) -> Iterable[str]: ...

    def is_lost(self, name: str) -> bool:
        """Whether a declaration of this name may be missing, because of an error elsewhere."""

    def evaluate(self, expression: typed.Expr) -> typed.Scalar:
        """TypingRule.StaticEval. Raises `Fault`."""


class Scope:
    def __init__(self, globals_: Globals) -> None:
        self.globals = globals_
        self.locals: dict[str, typed.Storage] = {}
        self.result: Type | None = NOTHING
        """None if the signature has an error."""
        self.warnings: list[Fault] = []
        self.callees: set[str] = set()
        self.effects: list[tuple[int, Span, str, str]] = []
        """Each effect so far, with its place and the two halves of a sentence about it."""
        self.failures: list[Fault | StaticError] | None = None
        """Those that checking has carried on from. While it is None, the first is raised."""
        self.lost: set[str] = set()
        """Names that a statement with a syntax error may have declared."""

    # ---- Names ----

    def storage(self, name: ast.Name) -> typed.Storage:
        found = self.locals.get(name.text) or self.globals.lookup(name.text)
        if isinstance(found, typed.Storage):
            if found.keyword == _UNKNOWN:
                raise StaticError([])
            return found
        self.excuse(name.text)
        if found is not None:
            raise Fault(Code.TE_UI, name.span, f"`{name.text}` is a type, not a value")
        if name.text in self.globals.names(subprograms=True):
            advice = (Note(f"there is a subprogram of this name: call it with `{name.text}(...)`"),)
            raise Fault(Code.TE_UI, name.span, f"`{name.text}` is not declared", *advice)
        raise self.undeclared(name.text, name.span)

    def named_type(self, name: str, span: Span) -> NamedType:
        found = self.globals.lookup(name)
        if isinstance(found, NamedType):
            return found
        self.excuse(name)
        if found is not None or name in self.locals:
            raise Fault(Code.TE_UI, span, f"`{name}` is a value, not a type")
        raise self.undeclared(name, span)

    def undeclared(self, name: str, span: Span) -> Fault:
        known = [*self.locals, *self.globals.names(subprograms=False)]
        if name in known:
            return Fault(Code.TE_UI, span, f"`{name}` cannot be used in its own declaration")
        near = did_you_mean(name, [*known, "TRUE", "FALSE"])
        return Fault(Code.TE_UI, span, f"`{name}` is not declared", *near)

    def declare(self, keyword: str, variable: typed.Variable) -> typed.Variable:
        """No local may share its name with another in scope, or with any global."""
        name = variable.name
        if earlier := self.locals.get(name):
            note = ("the earlier declaration is here", earlier.value.span)
            raise Fault(Code.TE_IAD, variable.span, f"`{name}` is already declared", note)
        if place := self.globals.declared_at(name):
            message = f"`{name}` is already declared, and a local cannot hide a global"
            raise Fault(Code.TE_IAD, variable.span, message, Note("the global is here", place))
        self.locals[name] = typed.Storage(keyword, variable)
        return variable

    def temporary_name(self) -> str:
        """It starts with a digit, as no name in a program can."""
        return f"{len(self.locals)}_temporary"

    @contextmanager
    def nested(self) -> Iterator[None]:
        count = len(self.locals)
        try:
            yield
        finally:
            while len(self.locals) > count:
                self.locals.popitem()

    def note_call(self, name: str, span: Span, callee: typed.Signature) -> None:
        """For `names.RecordingScope`, as is `note_field`."""

    def note_field(
        self, name: str, span: Span, type_: Type, base: typed.Expr | Type | None
    ) -> None:
        """`base` is None where the field is declared."""

    # ---- Carrying on after an error ----

    def carry_on(self, failure: Fault | StaticError, span: Span) -> None:
        """The text at `span` could not be checked."""
        if self.failures is None:
            raise failure
        self.failures.append(failure)

    @contextmanager
    def attempt(self, node: ast.Node, declares: Iterable[ast.Name] = ()) -> Iterator[None]:
        """After a failure, uses of what the node `declares` fail too, with nothing to report."""
        try:
            yield
        except (Fault, StaticError) as failure:
            self.carry_on(failure, node.span)
            self.declare_unknown(declares)

    def declare_unknown(self, names: Iterable[ast.Name]) -> None:
        for name in names:
            variable = typed.Variable(NOTHING, name.span, name.text)
            self.locals[name.text] = typed.Storage(_UNKNOWN, variable)

    def excuse(self, name: str) -> None:
        """Comes before an error about a name, which might only follow from a syntax error."""
        if name in self.lost or self.globals.is_lost(name):
            raise StaticError([])

    # ---- Effects ----

    def mark(self) -> int:
        return len(self.effects)

    def meets(self, demand: Demand, since: int) -> bool:
        return not any(effect[0] & demand.forbidden for effect in self.effects[since:])

    def require(self, demand: Demand, since: int, what: str) -> None:
        for flags, span, verb, subject in self.effects[since:]:
            if flags & demand.forbidden:
                message = f"{what} must be {demand.adjective}, but this {verb.format(subject)}"
                raise Fault(Code.TE_SEV, span, message)

    def forget_effects(self, since: int) -> None:
        del self.effects[since:]

    def warn(self, code: Code, span: Span, message: str) -> None:
        self.warnings.append(Fault(code, span, message))


def require_satisfies(value: typed.Expr, expected: Type, *notes: Note | tuple[str, Span]) -> None:
    if not satisfies(value.type, expected):
        raise mismatch(value.type, expected, value.span, *notes)


def mismatch(found: Type, expected: Type, span: Span, *notes: Note | tuple[str, Span]) -> Fault:
    message = f"expected {describe(expected)}, found {describe(found)}"
    return Fault(Code.TE_TSF, span, message, *notes, *map(Note, _conversion(found, expected)))


def _conversion(found: Type, expected: Type) -> list[str]:
    """How to make the one of the other, if there is a usual way."""
    ours, theirs = found.underlying, expected.underlying
    if isinstance(found, NamedType) and isinstance(expected, NamedType):
        is_alike = subtype_satisfies(found, expected)
        return ["types with different names are distinct; `as` converts"] if is_alike else []
    match ours, theirs:
        case IntegerType(constraints=(int(),)), IntegerType():
            return []
        case IntegerType(), IntegerType():
            return ["if the value is always in range, assert that with `as`"]
        case IntegerType(), BitsType():
            return ["a slice, such as `n[7:0]`, gives the bits of an integer"]
        case BitsType(), IntegerType():
            return ["`UInt` and `SInt` give the number that a bitvector stands for"]
        case IntegerType(), _ if theirs is REAL:
            return ["`Real` converts an integer, and a real literal has a point"]
        case _:
            return []


def unexpected_type(value: typed.Expr, wanted: str, code: Code = Code.TE_UT, *notes: Note) -> Fault:
    return Fault(code, value.span, f"expected {wanted}, found {describe(value.type)}", *notes)


def require_distinct(names: Iterable[ast.Name], what: str) -> None:
    seen: dict[str, Span] = {}
    for name in names:
        if name.text in seen:
            note = ("the first is here", seen[name.text])
            raise Fault(Code.TE_IAD, name.span, f"{what} `{name.text}` appears twice", note)
        seen[name.text] = name.span
