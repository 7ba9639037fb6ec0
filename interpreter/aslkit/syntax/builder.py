"""One method for each alternative of the grammar: it builds the node and notes the names used.

Noting names here saves a walk over every tree, and the walk would cost as much as the parse.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal

import attrs

from aslkit import limits
from aslkit.diagnostics import Code, Note
from aslkit.fault import Fault, Span
from aslkit.syntax import ast
from aslkit.syntax.tables import PRIORITIES

_ASSOCIATIVE = frozenset({"+", "*", "&&", "||", "<=>", "AND", "OR", "XOR", "::", "++"})
_ESCAPES = {"n": "\n", "t": "\t", '"': '"', "\\": "\\"}
_FEW_DIGITS = 100
_MOST_DECIMAL_DIGITS = 100_000

Exprs = Sequence[ast.Expr]
Bindings = Sequence[ast.Binding]
SignaturePair = tuple[ast.Signature, ast.Signature]
Getter = tuple[str | None, ast.Block]


@attrs.define
class References:
    values: set[str] = attrs.Factory(set)
    """Types and storage, locals included: a local conflicts with any global of its name."""
    subprograms: set[str] = attrs.Factory(set)
    bound: set[str] = attrs.Factory(set)
    """Arguments, parameters and caught exceptions, which do not order declarations."""
    has_bitfields: bool = False
    """Their positions are evaluated while checking, so they may run the subprograms called."""


@attrs.frozen
class _ElidedCall:
    call: ast.Call


class Builder:
    def __init__(self, *, eac1: bool) -> None:
        self.eac1 = eac1
        self.references = References()
        self.header_references: References | None = None

    # ---- Lists and names ----

    def first(self, _: Span, item: object) -> list[object]:
        return [item]

    def next(self, _: Span, items: list[object], item: object) -> list[object]:
        items.append(item)
        return items

    def nothing(self, _: Span) -> tuple[()]:
        return ()

    def name(self, span: Span, text: str) -> ast.Name:
        return ast.Name(span, text)

    def binding(self, span: Span, name: ast.Name, type_: ast.Type | None) -> ast.Binding:
        return ast.Binding(span, name, type_)

    # ---- Declarations ----

    def signature(
        self,
        span: Span,
        qualifier: str | None,
        override: str | None,
        name: ast.Name,
        parameters: Bindings | None,
        arguments: Bindings | None,
        result: ast.Type | None,
        limit: ast.Expr | None,
    ) -> ast.Signature:
        if result is not None and qualifier == "noreturn":
            raise Fault(Code.BE_PE, result.span, "a `noreturn` subprogram cannot have a result")
        parameters, arguments = tuple(parameters or ()), tuple(arguments or ())
        seen = self.references
        seen.bound.update(binding.name.text for binding in parameters + arguments)
        self.header_references = References(
            set(seen.values), set(seen.subprograms), set(seen.bound), seen.has_bitfields
        )
        kind: Literal["function", "procedure"] = "procedure" if result is None else "function"
        return ast.Signature(
            span, kind, qualifier, override, name, parameters, arguments, result, limit
        )

    def accessor_signature(
        self,
        span: Span,
        override: str | None,
        name: ast.Name,
        parameters: Bindings | None,
        arguments: Bindings | None,
        value: ast.Name,
        type_: ast.Type,
    ) -> SignaturePair:
        given = ast.Binding(value.span, value, type_)
        setter = self.signature(
            span, None, override, name, parameters, [given, *(arguments or ())], None, None
        )
        getter = attrs.evolve(setter, kind="getter", arguments=setter.arguments[1:], result=type_)
        return getter, attrs.evolve(setter, kind="setter")

    def subprogram(self, span: Span, signature: ast.Signature, body: ast.Block) -> ast.Subprogram:
        return ast.Subprogram(span, signature, body)

    def getter(self, _: Span, body: ast.Block) -> Getter:
        return None, body

    def readonly_getter(self, _: Span, body: ast.Block) -> Getter:
        return "readonly", body

    def accessor(
        self, span: Span, pair: SignaturePair, getter: Getter, setter: ast.Block
    ) -> ast.Accessor:
        qualifier, body = getter
        return ast.Accessor(
            span,
            ast.Subprogram(span, attrs.evolve(pair[0], qualifier=qualifier), body),
            ast.Subprogram(span, pair[1], setter),
        )

    def accessor_setter_first(
        self, span: Span, pair: SignaturePair, setter: ast.Block, getter: Getter
    ) -> ast.Accessor:
        return self.accessor(span, pair, getter, setter)

    def type_declaration(self, span: Span, name: ast.Name, type_: ast.Type) -> ast.TypeDeclaration:
        return ast.TypeDeclaration(span, name, type_)

    def global_let(self, span: Span, name: ast.Name, type_: Any, value: Any) -> ast.Global:
        return ast.Global(span, "let", name, type_, _initialiser(type_, value))

    def global_constant(self, span: Span, name: ast.Name, type_: Any, value: Any) -> ast.Global:
        return ast.Global(span, "constant", name, type_, _initialiser(type_, value))

    def global_config(self, span: Span, name: ast.Name, type_: Any, value: Any) -> ast.Global:
        return ast.Global(span, "config", name, type_, _initialiser(type_, value))

    def global_var(self, span: Span, name: ast.Name, type_: Any, value: Any = None) -> ast.Global:
        return ast.Global(span, "var", name, type_, _initialiser(type_, value))

    def global_vars(self, span: Span, names: list[ast.Name], type_: ast.Type) -> ast.Variables:
        return ast.Variables(span, tuple(names), type_)

    def pragma(self, span: Span, name: str, values: Exprs | None) -> ast.Pragma:
        self.references.values.add(name)  # ASLRef orders declarations by this name too.
        return ast.Pragma(span, name, tuple(values or ()))

    def elided_call_alone(self, span: Span, name: str, arguments: Exprs | None) -> _ElidedCall:
        return self.elided_call(span, name, (), arguments)

    def elided_call(
        self, span: Span, name: str, parameters: Exprs, arguments: Exprs | None
    ) -> _ElidedCall:
        self._require_eac1(span, "leaving out a parameter", "write every parameter")
        return _ElidedCall(self.call(span, name, parameters, arguments))

    # ---- Types ----

    def integer_type(self, span: Span) -> ast.IntegerType:
        return ast.IntegerType(span, None)

    def constraints(self, span: Span, items: list[ast.Expr | ast.Range] | None) -> ast.IntegerType:
        return ast.IntegerType(span, tuple(items or ()))

    def constrained_type(self, span: Span, constrained: ast.IntegerType) -> ast.IntegerType:
        return ast.IntegerType(span, constrained.constraints)

    def range(self, span: Span, low: ast.Expr, high: ast.Expr) -> ast.Range:
        return ast.Range(span, low, high)

    def real_type(self, span: Span) -> ast.SimpleType:
        return ast.SimpleType(span, "real")

    def boolean_type(self, span: Span) -> ast.SimpleType:
        return ast.SimpleType(span, "boolean")

    def string_type(self, span: Span) -> ast.SimpleType:
        return ast.SimpleType(span, "string")

    def bit_type(self, span: Span) -> ast.BitsType:
        return ast.BitsType(span, ast.IntegerLiteral(span, 1), ())

    def bits_type(
        self, span: Span, width: ast.Expr, bitfields: Sequence[ast.Bitfield] | None
    ) -> ast.BitsType:
        self.references.has_bitfields |= bool(bitfields)
        return ast.BitsType(span, width, tuple(bitfields or ()))

    def bitfield(
        self,
        span: Span,
        slices: list[ast.Slice],
        name: ast.Name,
        nested: Sequence[ast.Bitfield] | None,
    ) -> ast.Bitfield:
        return ast.Bitfield(span, tuple(slices), name, None if nested is None else (*nested,), None)

    def typed_bitfield(
        self, span: Span, slices: list[ast.Slice], name: ast.Name, type_: ast.Type
    ) -> ast.Bitfield:
        return ast.Bitfield(span, tuple(slices), name, None, type_)

    def tuple_type(self, span: Span, items: list[ast.Type]) -> ast.TupleType:
        return ast.TupleType(span, tuple(items))

    def array_type(self, span: Span, length: ast.Expr, element: ast.Type) -> ast.ArrayType:
        return ast.ArrayType(span, length, element)

    def named_type(self, span: Span, name: str) -> ast.NamedType:
        self.references.values.add(name)
        return ast.NamedType(span, name)

    def enumeration_type(self, span: Span, labels: list[ast.Name]) -> ast.EnumerationType:
        return ast.EnumerationType(span, tuple(labels))

    def record_type(self, span: Span, fields: Bindings) -> ast.StructuredType:
        return ast.StructuredType(span, "record", tuple(fields))

    def exception_type(self, span: Span, fields: Bindings) -> ast.StructuredType:
        return ast.StructuredType(span, "exception", tuple(fields))

    def collection_type(self, span: Span, fields: Bindings) -> ast.StructuredType:
        return ast.StructuredType(span, "collection", tuple(fields))

    # ---- Statements ----

    def block(self, _: Span, statements: list[ast.Statement]) -> ast.Block:
        return tuple(statements)

    def arm(self, span: Span, condition: ast.Expr, body: ast.Block) -> ast.Arm:
        return ast.Arm(span, condition, body)

    def if_statement(self, span: Span, arms: list[ast.Arm], otherwise: ast.Block | None) -> ast.If:
        return ast.If(span, tuple(arms), otherwise)

    def alternative(
        self, span: Span, patterns: ast.Patterns, guard: ast.Expr | None, body: ast.Block
    ) -> ast.Alternative:
        return ast.Alternative(span, patterns, guard, body)

    def case(
        self,
        span: Span,
        subject: ast.Expr,
        alternatives: list[ast.Alternative],
        otherwise: ast.Block | None,
    ) -> ast.Case:
        return ast.Case(span, subject, tuple(alternatives), otherwise)

    def while_loop(
        self, span: Span, condition: ast.Expr, limit: ast.Expr | None, body: ast.Block
    ) -> ast.While:
        return ast.While(span, condition, limit, body)

    def repeat_loop(
        self, span: Span, body: ast.Block, condition: ast.Expr, limit: ast.Expr | None
    ) -> ast.Repeat:
        return ast.Repeat(span, body, condition, limit)

    def for_loop(
        self,
        span: Span,
        index: ast.Name,
        start: ast.Expr,
        direction: Literal["to", "downto"],
        end: ast.Expr,
        limit: ast.Expr | None,
        body: ast.Block,
    ) -> ast.For:
        self.references.values.add(index.text)
        return ast.For(span, index, start, direction, end, limit, body)

    def catcher(
        self, span: Span, name: ast.Name | None, type_: ast.Type, body: ast.Block
    ) -> ast.Catcher:
        if name is not None:
            self.references.bound.add(name.text)
        return ast.Catcher(span, name, type_, body)

    def try_statement(
        self, span: Span, body: ast.Block, catchers: list[ast.Catcher], otherwise: ast.Block | None
    ) -> ast.Try:
        return ast.Try(span, body, tuple(catchers), otherwise)

    def pass_statement(self, span: Span) -> ast.Pass:
        return ast.Pass(span)

    def return_statement(self, span: Span, value: ast.Expr | None) -> ast.Return:
        return ast.Return(span, value)

    def call_statement(self, span: Span, call: ast.Call) -> ast.CallStatement:
        return ast.CallStatement(span, call)

    def assert_statement(self, span: Span, condition: ast.Expr) -> ast.Assert:
        return ast.Assert(span, condition)

    def local_let(self, span: Span, declared: Any, type_: Any, value: Any) -> ast.Local:
        return ast.Local(span, "let", self._declare(declared), type_, _initialiser(type_, value))

    def local_var(self, span: Span, declared: Any, type_: Any, value: Any = None) -> ast.Local:
        return ast.Local(span, "var", self._declare(declared), type_, _initialiser(type_, value))

    def local_vars(self, span: Span, names: list[ast.Name], type_: ast.Type) -> ast.Variables:
        self.references.values.update(name.text for name in names)
        return ast.Variables(span, tuple(names), type_)

    def declared_tuple(self, span: Span, items: Exprs) -> ast.Tuple:
        if all(isinstance(item, ast.Discard) for item in items):
            raise Fault(Code.BE_BD, span, "a declaration must declare at least one name")
        return ast.Tuple(span, tuple(items))

    def discard(self, span: Span) -> ast.Discard:
        return ast.Discard(span)

    def assign(self, span: Span, target: ast.Expr, value: ast.Expr) -> ast.Assign:
        return ast.Assign(span, target, value)

    def fields_target(self, span: Span, base: ast.Expr, names: list[ast.Name]) -> ast.Fields:
        _require_whole_variable(base)
        return ast.Fields(span, base, tuple(names))

    def field_tuple_target(self, span: Span, base: ast.Expr, items: Exprs) -> ast.Tuple:
        """`x.(a, b)` is short for `(x.a, x.b)`."""
        _require_whole_variable(base)
        for position, item in enumerate(items):
            if isinstance(item, ast.Name) and item in items[:position]:
                raise Fault(Code.BE_BD, item.span, f"field `{item.text}` is assigned twice")
        targets = [ast.Field(i.span, base, i.text) if isinstance(i, ast.Name) else i for i in items]
        return ast.Tuple(span, tuple(targets))

    def print_statement(self, span: Span, values: Exprs | None) -> ast.Print:
        return ast.Print(span, "print", tuple(values or ()))

    def println_statement(self, span: Span, values: Exprs | None) -> ast.Print:
        return ast.Print(span, "println", tuple(values or ()))

    def debug_statement(self, span: Span, values: Exprs) -> ast.Print:
        return ast.Print(span, "__debug__", tuple(values))

    def unreachable(self, span: Span) -> ast.Unreachable:
        return ast.Unreachable(span)

    def throw(self, span: Span, value: ast.Expr) -> ast.Throw:
        return ast.Throw(span, value)

    def unparsed(self, span: Span, text: str) -> ast.Unparsed:
        return ast.Unparsed(span, text)

    # ---- Expressions ----

    def integer(self, span: Span, text: str) -> ast.IntegerLiteral:
        digits = text.replace("_", "")
        if len(digits) < _FEW_DIGITS:
            return ast.IntegerLiteral(span, int(digits, 16 if "x" in digits else 10))
        if not digits.startswith("0x"):
            return ast.IntegerLiteral(span, int(_decimal(span, digits)))
        _require_size(span, len(digits) - 2, limits.INTEGER_BITS // 4)
        return ast.IntegerLiteral(span, int(digits, 16))

    def real(self, span: Span, text: str) -> ast.RealLiteral:
        return ast.RealLiteral(span, Fraction(_decimal(span, text.replace("_", ""))))

    def string(self, span: Span, text: str) -> ast.StringLiteral:
        return ast.StringLiteral(span, re.sub(r"\\(.)", lambda e: _ESCAPES[e[1]], text[1:-1]))

    def bits(self, span: Span, text: str) -> ast.BitsLiteral:
        digits = text[1:-1].replace(" ", "")
        _require_size(span, len(digits), limits.BIT_WIDTH)
        return ast.BitsLiteral(span, int(digits or "0", 2), len(digits))

    def true(self, span: Span) -> ast.BooleanLiteral:
        return ast.BooleanLiteral(span, True)

    def false(self, span: Span) -> ast.BooleanLiteral:
        return ast.BooleanLiteral(span, False)

    def variable(self, span: Span, text: str) -> ast.Name:
        self.references.values.add(text)
        return ast.Name(span, text)

    def unary(self, span: Span, operator: str, operand: ast.Expr) -> ast.Unary:
        return ast.Unary(span, operator, operand)

    def binary(self, span: Span, left: ast.Expr, operator: str, right: ast.Expr) -> ast.Binary:
        if isinstance(left, ast.Binary) and PRIORITIES[left.operator] == PRIORITIES[operator]:
            if left.operator != operator:
                message = f"`{left.operator}` and `{operator}` have the same priority"
                raise Fault(Code.BE_BOP, span, f"{message}: add parentheses")
            if operator not in _ASSOCIATIVE:
                raise Fault(Code.BE_BOP, span, f"`{operator}` is not associative: add parentheses")
        return ast.Binary(span, left, operator, right)

    def conditional(self, span: Span, *parts: ast.Expr) -> ast.Conditional:
        return ast.Conditional(span, *parts)

    def plain_call(self, span: Span, name: str, arguments: Exprs) -> ast.Call:
        self.references.subprograms.add(name)
        return ast.Call(span, name, (), tuple(arguments))

    def call(self, span: Span, name: str, parameters: Exprs, arguments: Exprs | None) -> ast.Call:
        self.references.subprograms.add(name)
        return ast.Call(span, name, tuple(parameters), tuple(arguments or ()))

    def slicing(self, span: Span, base: ast.Expr, slices: list[ast.Slice]) -> ast.Slicing:
        return ast.Slicing(span, base, tuple(slices))

    def index(self, span: Span, base: ast.Expr, index: ast.Expr) -> ast.Index:
        return ast.Index(span, base, index)

    def field(self, span: Span, base: ast.Expr, name: str) -> ast.Field:
        return ast.Field(span, base, name)

    def fields(self, span: Span, base: ast.Expr, names: list[ast.Name]) -> ast.Fields:
        return ast.Fields(span, base, tuple(names))

    def conversion(self, span: Span, operand: ast.Expr, type_: ast.Type) -> ast.Conversion:
        return ast.Conversion(span, operand, type_)

    def membership(self, span: Span, operand: ast.Expr, patterns: ast.Patterns) -> ast.Membership:
        return ast.Membership(span, operand, patterns)

    def matches_mask(self, span: Span, operand: ast.Expr, mask: ast.Mask) -> ast.Membership:
        return ast.Membership(span, operand, ast.Patterns(mask.span, (mask,), False))

    def misses_mask(self, span: Span, operand: ast.Expr, mask: ast.Mask) -> ast.Membership:
        return ast.Membership(span, operand, ast.Patterns(mask.span, (mask,), True))

    def arbitrary(self, span: Span, type_: ast.Type) -> ast.Arbitrary:
        return ast.Arbitrary(span, type_)

    def field_value(self, span: Span, name: str, value: ast.Expr) -> ast.FieldValue:
        return ast.FieldValue(span, name, value)

    def record(self, span: Span, name: str, fields: Sequence[ast.FieldValue] = ()) -> ast.Record:
        self.references.values.add(name)
        return ast.Record(span, name, tuple(fields))

    def parenthesised(self, span: Span, inner: ast.Expr) -> ast.Parenthesised:
        return ast.Parenthesised(span, inner)

    def tuple_of(self, span: Span, items: Exprs) -> ast.Tuple:
        return ast.Tuple(span, tuple(items))

    # ---- Slices and patterns ----

    def single_slice(self, span: Span, position: ast.Expr) -> ast.Slice:
        return ast.SingleSlice(span, position)

    def range_slice(self, span: Span, high: ast.Expr, low: ast.Expr) -> ast.Slice:
        return ast.RangeSlice(span, high, low)

    def length_slice(self, span: Span, low: ast.Expr, length: ast.Expr) -> ast.Slice:
        return ast.LengthSlice(span, low, length)

    def low_slice(self, span: Span, length: ast.Expr) -> ast.Slice:
        self._require_eac1(span, "the slice `:n`", "write `0 +: n`")
        return ast.LengthSlice(span, ast.IntegerLiteral(span, 0), length)

    def scaled_slice(self, span: Span, factor: ast.Expr, length: ast.Expr) -> ast.Slice:
        self._require_eac1(span, "the slice `i *: n`", "write `i * n +: n`")
        left, right = ast.Parenthesised(span, factor), ast.Parenthesised(span, length)
        return ast.LengthSlice(span, ast.Binary(span, left, "*", right), length)

    def patterns(self, span: Span, items: list[ast.Pattern]) -> ast.Patterns:
        return ast.Patterns(span, tuple(items), False)

    def negated_patterns(self, span: Span, items: list[ast.Pattern]) -> ast.Patterns:
        return ast.Patterns(span, tuple(items), True)

    def at_most(self, span: Span, limit: ast.Expr) -> ast.Bound:
        return ast.Bound(span, "<=", limit)

    def at_least(self, span: Span, limit: ast.Expr) -> ast.Bound:
        return ast.Bound(span, ">=", limit)

    def mask(self, span: Span, text: str) -> ast.Mask:
        digits = text[1:-1].replace(" ", "")
        _require_size(span, len(digits), limits.BIT_WIDTH)
        return ast.Mask(span, re.sub(r"\((\d*)\)", lambda ignored: "x" * len(ignored[1]), digits))

    def _declare(self, declared: ast.Name | ast.Tuple) -> ast.Name | ast.Tuple:
        for item in declared.items if isinstance(declared, ast.Tuple) else (declared,):
            if isinstance(item, ast.Name):
                self.references.values.add(item.text)
        return declared

    def _require_eac1(self, span: Span, what: str, advice: str) -> None:
        if not self.eac1:
            raise Fault(Code.BE_PE, span, f"{what} belongs to an earlier ASL1 (EAC1)", Note(advice))


def _initialiser(type_: ast.Type | None, value: ast.Expr | _ElidedCall | None) -> ast.Expr | None:
    """An elided first parameter is the width of the declared type."""
    if not isinstance(value, _ElidedCall):
        return value
    if not isinstance(type_, ast.BitsType) or type_.bitfields:
        message = "a parameter can be left out only where the declared type is `bits(...)`"
        raise Fault(Code.BE_PE, value.call.span, message)
    return attrs.evolve(value.call, parameters=(type_.width, *value.call.parameters))


def _require_whole_variable(base: ast.Expr) -> None:
    if not isinstance(base, ast.Name | ast.Call):
        message = "several fields can be assigned at once only on a whole variable or accessor"
        raise Fault(Code.BE_PE, base.span, message)


def _decimal(span: Span, digits: str) -> Decimal:
    """Unlike `int`, `Decimal` reads any number of digits."""
    _require_size(span, len(digits), _MOST_DECIMAL_DIGITS)
    return Decimal(digits)


def _require_size(span: Span, digits: int, most: int) -> None:
    if digits > most:
        raise Fault(Code.BE_LIM, span, f"this literal exceeds aslkit's limit of {most:,} digits")
