"""The chapter on expressions. `projections`, `calls` and `patterns` hold its larger rules."""

from __future__ import annotations

from typing import assert_never

from aslkit import limits
from aslkit.check import (
    calls,
    effects,
    extents,
    patterns,
    projections,
    symbolic,
    typed,
    written_types,
)
from aslkit.check.describe import describe
from aslkit.check.operators import binary_type, unary_type
from aslkit.check.relations import common_ancestor, same_type, subtype_satisfies
from aslkit.check.scope import Scope, require_distinct, require_satisfies, unexpected_type
from aslkit.check.types import (
    BOOLEAN,
    REAL,
    STRING,
    BitsType,
    IntegerType,
    Size,
    StructuredType,
    TupleType,
    Type,
    bits,
    exactly,
    structure,
)
from aslkit.diagnostics import Code
from aslkit.fault import Fault
from aslkit.syntax import ast


def check_expr(scope: Scope, node: ast.Expr) -> typed.Expr:
    """The commonest forms come first."""
    match node:
        case ast.Name():
            return _variable(scope, node)
        case ast.IntegerLiteral():
            return typed.Literal(exactly(node.value), node.span, node.value)
        case ast.Binary():
            left, right = check_expr(scope, node.left), check_expr(scope, node.right)
            result = binary_type(scope, node.span, left, node.operator, right)
            return typed.Binary(result, node.span, left, node.operator, right)
        case ast.Call():
            return calls.check_call(scope, node, "function")
        case ast.BitsLiteral():
            return typed.Literal(bits(node.width), node.span, node.value)
        case ast.Index():
            return projections.check_index(scope, node)
        case ast.Field():
            return projections.check_field(scope, node, check_expr(scope, node.base))
        case ast.BooleanLiteral():
            return typed.Literal(BOOLEAN, node.span, node.value)
        case ast.Parenthesised():
            return check_expr(scope, node.inner)
        case ast.Slicing():
            return projections.check_slicing(scope, node, check_expr(scope, node.base))
        case ast.Unary():
            operand = check_expr(scope, node.operand)
            return typed.Unary(
                unary_type(node.operator, operand), node.span, node.operator, operand
            )
        case ast.Conversion():
            return _conversion(scope, node)
        case ast.Conditional():
            return _conditional(scope, node)
        case ast.Membership():
            operand = check_expr(scope, node.operand)
            return patterns.check_membership(scope, node.span, operand, node.patterns)
        case ast.Record():
            return _record(scope, node)
        case ast.Tuple():
            items = [check_expr(scope, item) for item in node.items]
            whole = extents.limited(TupleType(tuple([item.type for item in items])), node.span)
            return typed.Tuple(whole, node.span, tuple(items))
        case ast.Fields():
            return projections.check_fields(scope, node, check_expr(scope, node.base))
        case ast.Arbitrary():
            scope.effects.append((effects.OF_CALL["readonly"], node.span, "is `ARBITRARY`", ""))
            return typed.Arbitrary(written_types.check_type(scope, node.type), node.span)
        case ast.StringLiteral():
            return typed.Literal(STRING, node.span, node.value)
        case ast.RealLiteral():
            return typed.Literal(REAL, node.span, node.value)
        case ast.Discard():
            raise AssertionError("the grammar has no `-` among expressions")
        case _:
            assert_never(node)


def check_symbolic(scope: Scope, node: ast.Expr, what: str) -> typed.Expr:
    """TypingRule.AnnotateSymbolicallyEvaluableExpr."""
    mark = scope.mark()
    value = check_expr(scope, node)
    scope.require(effects.SYMBOLIC, mark, what)
    return value


def check_size(scope: Scope, node: ast.Expr, what: str) -> Size:
    """TypingRule.AnnotateSymbolicConstrainedInteger."""
    return symbolic.normalise(require_constrained(check_symbolic(scope, node, what), what))


def require_constrained(value: typed.Expr, what: str) -> typed.Expr:
    underlying = value.type.underlying
    if not isinstance(underlying, IntegerType) or underlying.constraints is None:
        raise unexpected_type(value, f"a constrained integer for {what}")
    extents.require_short(value, value.span)
    return value


def _variable(scope: Scope, node: ast.Name) -> typed.Expr:
    """TypingRule.EVar."""
    storage = scope.storage(node)
    found = storage.value
    if isinstance(found, typed.Literal):
        return typed.Literal(found.type, node.span, found.value)
    flags = (effects.OF_GLOBAL if found.is_global else effects.OF_LOCAL)[storage.keyword]
    scope.effects.append((flags, node.span, _READS[storage.keyword], node.text))
    return typed.Variable(
        found.type, node.span, found.name, found.is_global, found.definition, found.configured
    )


_READS = {keyword: f"reads `{{}}`, which is a `{keyword}`" for keyword in effects.OF_GLOBAL}


def _conditional(scope: Scope, node: ast.Conditional) -> typed.Expr:
    """TypingRule.ECond."""
    condition = check_expr(scope, node.condition)
    if condition.type.underlying is not BOOLEAN:
        raise unexpected_type(condition, "`boolean`")
    if_true, if_false = check_expr(scope, node.if_true), check_expr(scope, node.if_false)
    result = common_ancestor(if_true.type, if_false.type)
    if result is None:
        types = f"{describe(if_true.type)} and {describe(if_false.type)}"
        raise Fault(Code.TE_LCA, node.span, f"the branches, {types}, have no type in common")
    if isinstance(result, IntegerType) and len(result.constraints or ()) > limits.CONSTRAINTS:
        raise extents.too_many_constraints(node.span)
    return typed.Conditional(result, node.span, condition, if_true, if_false)


def _conversion(scope: Scope, node: ast.Conversion) -> typed.Expr:
    """TypingRule.ATC."""
    operand = check_expr(scope, node.operand)
    mark = scope.mark()
    target = written_types.check_type(scope, node.type)
    found, wanted = structure(operand.type), structure(target)
    if not _is_convertible(found, wanted):
        message = f"{describe(operand.type)} can never be a {describe(target)}"
        raise Fault(Code.TE_TAF, node.span, message)
    is_proven = subtype_satisfies(found, wanted)
    if is_proven:
        scope.forget_effects(mark)
    return typed.Conversion(target, node.span, operand, not is_proven)


def _is_convertible(found: Type, wanted: Type) -> bool:
    """TypingRule.CheckATC."""
    match found, wanted:
        case (IntegerType(), IntegerType()) | (BitsType(), BitsType()):
            return True
        case TupleType(items=ours), TupleType(items=theirs):
            return len(ours) == len(theirs) and all(map(_is_convertible, ours, theirs))
        case _:
            return same_type(found, wanted)


def _record(scope: Scope, node: ast.Record) -> typed.Expr:
    """TypingRule.ERecord."""
    named = scope.named_type(node.name, (node.span[0], node.span[0] + len(node.name)))
    record = named.underlying
    if not isinstance(record, StructuredType):
        message = f"expected a record or exception type, found {describe(named)}"
        raise Fault(Code.TE_UT, node.span, message)
    names = [ast.Name((f.span[0], f.span[0] + len(f.name)), f.name) for f in node.fields]
    for name in names:
        if name.text not in record.fields:
            raise projections.no_such_field(name, named, record.fields)
        scope.note_field(name.text, name.span, record.fields[name.text], named)
    given = {name.text for name in names}
    if missing := [f"`{name}`" for name in record.fields if name not in given]:
        raise Fault(Code.TE_BF, node.span, f"`{node.name}` also needs {', '.join(missing)}")
    require_distinct(names, "field")
    values = []
    for field in node.fields:
        values.append(check_expr(scope, field.value))
        require_satisfies(values[-1], record.fields[field.name])
    positions = [record.positions[field.name] for field in node.fields]
    return typed.Record(named, node.span, tuple(values), tuple(positions))
