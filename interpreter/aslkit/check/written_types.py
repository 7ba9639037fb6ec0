"""Written types to checked types: the chapters on types and on base values."""

from __future__ import annotations

from fractions import Fraction
from typing import assert_never

from aslkit.check import bitfields, effects, expressions, symbolic, typed
from aslkit.check.constraints import LONGEST_ENUMERATED_RANGE, MOST_ENUMERATED_PAIRS, ends
from aslkit.check.describe import describe, show_size
from aslkit.check.extents import limited, limited_array, limited_bits
from aslkit.check.scope import Scope, require_distinct
from aslkit.check.types import (
    BOOLEAN,
    INTEGER,
    REAL,
    STRING,
    ArrayType,
    BitsType,
    Constraint,
    EnumerationType,
    IntegerType,
    StructuredType,
    TupleType,
    Type,
)
from aslkit.diagnostics import Code, Note
from aslkit.fault import Fault, Span
from aslkit.syntax import ast

_SIMPLE = {simple.keyword: simple for simple in (BOOLEAN, REAL, STRING)}


def check_type(scope: Scope, node: ast.Type) -> Type:
    match node:
        case ast.NamedType():
            named = scope.named_type(node.name, node.span)
            if not named.is_constant:
                why = "names `{}`, which depends on a `let` or a `config`"
                scope.effects.append((effects.READS_GLOBAL, node.span, why, node.name))
            return named
        case ast.IntegerType():
            return _integer(scope, node)
        case ast.BitsType():
            return _bits(scope, node)
        case ast.SimpleType():
            return _SIMPLE[node.keyword]
        case ast.TupleType():
            items = [check_type(scope, item) for item in node.items]
            return limited(TupleType(tuple(items)), node.span)
        case ast.ArrayType():
            return _array(scope, node)
        case ast.EnumerationType():
            require_distinct(node.labels, "label")
            return EnumerationType(tuple([label.text for label in node.labels]))
        case ast.StructuredType():
            return _structured(scope, node)
        case _:
            assert_never(node)


def check_initialised_type(scope: Scope, node: ast.Type, value: Type, span: Span) -> Type:
    """TypingRule.InheritIntegerConstraints: `integer{}` takes the constraints of the value."""
    found = value.underlying
    if isinstance(node, ast.IntegerType) and node.constraints == ():
        if not isinstance(found, IntegerType) or not found.constraints or found.is_parameter:
            message = f"`integer{{}}` needs a value with constraints, found {describe(value)}"
            raise Fault(Code.TE_UT, span, message)
        require_precise(found, span)
        _require_fixed(scope, found, span)
        return found
    if isinstance(node, ast.TupleType) and isinstance(found, TupleType):
        require_items(found, len(node.items), span)
        pairs = zip(node.items, found.items, strict=True)
        return TupleType(tuple([check_initialised_type(scope, *pair, span) for pair in pairs]))
    return check_type(scope, node)


def require_precise(type_: Type, span: Span) -> None:
    """TypingRule.CheckNoPrecisionLoss."""
    if isinstance(type_, IntegerType) and type_.is_imprecise:
        why = Note(
            f"operators keep exact constraints for ranges of up to {LONGEST_ENUMERATED_RANGE:,} "
            f"and up to {MOST_ENUMERATED_PAIRS:,} pairs of values"
        )
        message = "the constraints of this value are imprecise, so its type must be written out"
        raise Fault(Code.TE_PLD, span, message, why)


def require_no_collection(type_: Type, span: Span) -> None:
    """TypingRule.CheckIsNotCollection."""
    match type_.underlying:
        case StructuredType(keyword="collection"):
            raise Fault(Code.TE_UT, span, "a collection cannot be copied: use its fields")
        case TupleType(items=items):
            for item in items:
                require_no_collection(item, span)


def require_items(type_: Type, count: int, span: Span) -> TupleType:
    if not isinstance(type_, TupleType) or len(type_.items) != count:
        raise Fault(Code.TE_UT, span, f"expected a tuple of {count}, found {describe(type_)}")
    return type_


def base_value(type_: Type, span: Span) -> typed.Expr:
    """TypingRule.BaseValue: what storage without an initialiser holds."""
    match type_.underlying:
        case IntegerType() as integer:
            return typed.Literal(type_, span, _nearest_zero(integer, span))
        case BitsType(width=int(width)):
            if width < 0:
                raise Fault(Code.TE_NBV, span, f"{describe(type_)} has no values")
            return typed.Literal(type_, span, 0)
        case BitsType(written=width):
            zero = symbolic.as_expr(0)
            return typed.Slicing(type_, span, zero, (typed.Slice(zero, width),))
        case EnumerationType(labels=labels):
            return typed.Literal(type_, span, labels[0])
        case TupleType(items=items):
            return typed.Tuple(type_, span, tuple([base_value(item, span) for item in items]))
        case ArrayType(element=element):
            return typed.Array(type_, span, base_value(element, span))
        case StructuredType(fields=fields, positions=positions):
            values = [base_value(field, span) for field in fields.values()]
            return typed.Record(type_, span, tuple(values), tuple([positions[n] for n in fields]))
        case simple:
            return typed.Literal(type_, span, _SIMPLE_BASE_VALUES[simple])


_SIMPLE_BASE_VALUES: dict[Type, typed.Scalar] = {BOOLEAN: False, REAL: Fraction(0), STRING: ""}


def _require_fixed(scope: Scope, type_: IntegerType, span: Span) -> None:
    """Inherited constraints count as written ones, and those of a loop's index may vary."""
    for part in typed.walk(type_.constraints):
        if isinstance(part, typed.Variable):
            varies = scope.storage(ast.Name(span, part.name)).keyword == "var"
        else:
            is_readonly_call = isinstance(part, typed.Call) and part.callee.qualifier != "pure"
            varies = is_readonly_call or isinstance(part, typed.Arbitrary)
        if varies:
            message = f"`integer{{}}` cannot take the constraints of {describe(type_)}, which vary"
            raise Fault(Code.TE_SEV, span, message)


def _nearest_zero(type_: IntegerType, span: Span) -> int:
    if type_.constraints is None:
        return 0
    candidates = []
    for constraint in type_.constraints:
        low, high = map(symbolic.normalise, ends(constraint))
        if not isinstance(low, int) or not isinstance(high, int):
            message = f"{describe(type_)} has no base value, as `{show_size(constraint)}` varies"
            raise Fault(Code.TE_NBV, span, message, Note("give an initial value"))
        if low <= high:
            candidates.append(min(max(0, low), high))
    if not candidates:
        raise Fault(Code.TE_NBV, span, f"{describe(type_)} has no values")
    return min(candidates, key=lambda value: (abs(value), -value))


def _integer(scope: Scope, node: ast.IntegerType) -> IntegerType:
    """TypingRule.TInt."""
    if node.constraints is None:
        return INTEGER
    if not node.constraints:
        message = "`integer{}` is allowed only on a `let`, `var` or `constant` with an initialiser"
        raise Fault(Code.TE_UT, node.span, message)
    return IntegerType(tuple([_constraint(scope, item) for item in node.constraints]))


def _constraint(scope: Scope, node: ast.Expr | ast.Range) -> Constraint:
    what = "a constraint"
    if isinstance(node, ast.Range):
        low = expressions.check_size(scope, node.low, what)
        return low, expressions.check_size(scope, node.high, what)
    return expressions.check_size(scope, node, what)


def _bits(scope: Scope, node: ast.BitsType) -> BitsType:
    """TypingRule.TBits."""
    mark = scope.mark()
    width = expressions.check_symbolic(scope, node.width, "a width")
    written = symbolic.as_size(expressions.require_constrained(width, "a width"))
    plain = limited_bits(symbolic.normalise(written), node.span)
    if not node.bitfields:
        return plain if isinstance(written, int) else BitsType(plain.width, written, {})
    what = "the width of a bitvector with bitfields"
    scope.require(effects.PURE, mark, what)
    known = bitfields.number(scope, width, node.width.span, what)
    limited_bits(known, node.span)
    fields = bitfields.check_bitfields(scope, node.bitfields, known)
    return limited(BitsType(plain.width, written, fields), node.span)


def _array(scope: Scope, node: ast.ArrayType) -> ArrayType:
    """TypingRule.TArray."""
    element = check_type(scope, node.element)
    length = expressions.check_size(scope, node.length, "the length of an array")
    return limited_array(length, element, node.span)


def _structured(scope: Scope, node: ast.StructuredType) -> StructuredType:
    """TypingRule.TStructuredDecl."""
    require_distinct([field.name for field in node.fields], "field")
    fields = {}
    for field in node.fields:
        assert field.type is not None
        fields[field.name.text] = checked = check_type(scope, field.type)
        scope.note_field(field.name.text, field.name.span, checked, None)
        if node.keyword == "collection" and not isinstance(checked.underlying, BitsType):
            message = f"a collection holds only bitvectors, found {describe(checked)}"
            raise Fault(Code.TE_UT, field.type.span, message)
    return limited(StructuredType(node.keyword, fields), node.span)
