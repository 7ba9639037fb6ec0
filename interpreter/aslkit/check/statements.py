"""The chapters on statements, blocks and catching exceptions."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import assert_never

import attrs

from aslkit.check import calls, effects, patterns, symbolic, typed, written_types
from aslkit.check.assignments import check_assignment, check_local
from aslkit.check.describe import describe
from aslkit.check.expressions import check_expr, check_size
from aslkit.check.scope import Scope, require_satisfies, unexpected_type
from aslkit.check.types import (
    BOOLEAN,
    INTEGER,
    NOTHING,
    IntegerType,
    NamedType,
    Size,
    StructuredType,
    Type,
    is_singular,
)
from aslkit.diagnostics import Code, StaticError
from aslkit.fault import Fault, Span
from aslkit.syntax import ast
from aslkit.syntax.lexer import words

_FAULTY = typed.Literal(BOOLEAN, typed.NOWHERE, False)
"""Stands for an expression with an error, so that the blocks after it are checked."""


def check_block(scope: Scope, block: ast.Block | None) -> typed.Block:
    checked: list[typed.Statement] = []
    with scope.nested():
        for statement in block or ():
            try:
                checked += check_statement(scope, statement)
            except (Fault, StaticError) as failure:
                scope.carry_on(failure, statement.span)
                _declare_despite_error(scope, statement)
    return tuple(checked)


def _declare_despite_error(scope: Scope, node: ast.Statement) -> None:
    """A written type still holds, but that of an immutable integer says less than its value."""
    match node:
        case ast.Local(declared=ast.Name() as name, type=written) if written:
            with suppress(Fault, StaticError):
                declared = written_types.check_type(scope, written)
                if node.keyword == "var" or not isinstance(declared.underlying, IntegerType):
                    scope.declare(node.keyword, typed.Variable(declared, name.span, name.text))
                    return
            scope.declare_unknown([name])
        case ast.Local(declared=ast.Name() as name):
            scope.declare_unknown([name])
        case ast.Local(declared=ast.Tuple(items=names)) | ast.Variables(names=names):
            scope.declare_unknown(name for name in names if isinstance(name, ast.Name))


def check_statement(scope: Scope, node: ast.Statement) -> Sequence[typed.Statement]:
    """A shorthand may become several statements, and `pass` or a pragma none."""
    match node:
        case ast.Assert():
            return [_assert(scope, node)]
        case ast.CallStatement():
            return [typed.Invoke(node.span, calls.check_call(scope, node.call, "procedure"))]
        case ast.Assign():
            return check_assignment(scope, node)
        case ast.Local():
            return [check_local(scope, node)]
        case ast.Return():
            return [_return(scope, node)]
        case ast.If():
            arms = [_arm(scope, arm) for arm in node.arms]
            return [typed.If(node.span, tuple(arms), check_block(scope, node.otherwise))]
        case ast.For():
            return _for(scope, node)
        case ast.Case():
            return _case(scope, node)
        case ast.While():
            condition, limit = _condition(scope, node.condition), _loop_limit(scope, node)
            return [typed.While(node.span, condition, limit, check_block(scope, node.body))]
        case ast.Repeat():
            body, limit = check_block(scope, node.body), _loop_limit(scope, node)
            return [typed.Repeat(node.span, body, _condition(scope, node.condition), limit)]
        case ast.Variables():
            each = [ast.Local(node.span, "var", name, node.type, None) for name in node.names]
            return [check_local(scope, local) for local in each]
        case ast.Print():
            return [_print(scope, node)]
        case ast.Throw():
            value = check_expr(scope, node.value)
            scope.effects.append((effects.IMPURE, node.span, "throws an exception", ""))
            return [typed.Throw(node.span, _exception_name(value.type, value.span), value)]
        case ast.Try():
            return [_try(scope, node)]
        case ast.Unreachable():
            return [typed.Unreachable(node.span)]
        case ast.Pragma():
            check_pragma(scope, node)
            return []
        case ast.Pass():
            return []
        case ast.Unparsed():
            scope.lost |= words(node.text)
            raise StaticError([])
        case _:
            assert_never(node)


def check_pragma(scope: Scope, node: ast.Pragma) -> None:
    scope.warn(Code.W_PRAGMA, node.span, f"pragma `{node.name}` is ignored")
    for value in node.values:
        check_expr(scope, value)


def _condition(scope: Scope, node: ast.Expr) -> typed.Expr:
    try:
        condition = check_expr(scope, node)
        require_satisfies(condition, BOOLEAN)
    except (Fault, StaticError) as failure:
        scope.carry_on(failure, node.span)
        return _FAULTY
    return condition


def _assert(scope: Scope, node: ast.Assert) -> typed.Assert:
    """TypingRule.SAssert."""
    mark = scope.mark()
    condition = _condition(scope, node.condition)
    scope.require(effects.READONLY, mark, "an assertion")
    return typed.Assert(node.span, condition)


def _return(scope: Scope, node: ast.Return) -> typed.Return:
    """TypingRule.SReturn."""
    if scope.result is None:
        return typed.Return(node.span, check_expr(scope, node.value) if node.value else None)
    if node.value is None:
        if scope.result is not NOTHING:
            message = f"this function must return a value of type {describe(scope.result)}"
            raise Fault(Code.TE_BSPD, node.span, message)
        return typed.Return(node.span, None)
    if scope.result is NOTHING:
        raise Fault(Code.TE_BSPD, node.value.span, "a procedure cannot return a value")
    value = check_expr(scope, node.value)
    require_satisfies(value, scope.result)
    return typed.Return(node.span, value)


def _arm(scope: Scope, node: ast.Arm) -> typed.Arm:
    condition = _condition(scope, node.condition)
    return typed.Arm(node.condition.span, condition, check_block(scope, node.body))


def _case(scope: Scope, node: ast.Case) -> list[typed.Statement]:
    """ASTRule.DesugarCaseStmt: a chain of `if`, on a copy of the subject unless it is a name."""
    statements: list[typed.Statement] = []
    with scope.nested():
        name = node.subject
        if not isinstance(name, ast.Name):
            name = ast.Name(node.subject.span, scope.temporary_name())
            copy = ast.Local(name.span, "let", name, None, node.subject)
            with scope.attempt(name, [name]):
                statements.append(check_local(scope, copy))
        subject: typed.Expr = _FAULTY
        with scope.attempt(name):
            subject = check_expr(scope, name)
        arms = [_alternative(scope, subject, alternative) for alternative in node.alternatives]
        otherwise = check_block(scope, node.otherwise)
        if node.otherwise is None:
            otherwise = (typed.Unreachable(subject.span, subject),)
    return [*statements, typed.If(node.span, tuple(arms), otherwise)]


def _alternative(scope: Scope, subject: typed.Expr, node: ast.Alternative) -> typed.Arm:
    span = node.patterns.span
    condition: typed.Expr = _FAULTY
    try:
        if subject is _FAULTY:
            raise StaticError([])
        condition = patterns.check_membership(scope, span, subject, node.patterns)
    except (Fault, StaticError) as failure:
        scope.carry_on(failure, span)
    if node.guard is not None:
        with scope.attempt(node.guard):
            guard = check_expr(scope, node.guard)
            if guard.type.underlying is not BOOLEAN:
                raise unexpected_type(guard, "`boolean`", Code.TE_BO)
            condition = typed.Binary(BOOLEAN, span, condition, "&&", guard)
    return typed.Arm(span, condition, check_block(scope, node.body))


def _loop_limit(scope: Scope, node: ast.While | ast.Repeat | ast.For) -> Size | None:
    """TypingRule.AnnotateLimitExpr."""
    if node.limit is not None:
        with scope.attempt(node.limit):
            return check_size(scope, node.limit, "a loop limit")
    elif not isinstance(node, ast.For):
        scope.warn(Code.W_LOOP, node.span, "this loop has no `looplimit`")
    return None


def _for(scope: Scope, node: ast.For) -> list[typed.Statement]:
    """TypingRule.SFor."""
    with scope.nested():
        loop = None
        with scope.attempt(node, [node.index]):
            loop = _empty_for(scope, node)
        body = check_block(scope, node.body)
    return [attrs.evolve(loop, body=body)] if loop else []


def _empty_for(scope: Scope, node: ast.For) -> typed.For:
    """TypingRule.SForConstraints. Declares the index."""
    mark = scope.mark()
    start, end = check_expr(scope, node.start), check_expr(scope, node.end)
    scope.require(effects.READONLY, mark, "the bound of a `for` loop")
    limit = _loop_limit(scope, node)
    step = 1 if node.direction == "to" else -1
    low, high = (start, end)[::step]
    index_type = IntegerType(((symbolic.normalise(low), symbolic.normalise(high)),))
    for bound in (start, end):
        if not isinstance(integer := bound.type.underlying, IntegerType):
            raise unexpected_type(bound, "an integer")
        if integer.constraints is None:
            index_type = INTEGER
    index = scope.declare("let", typed.Variable(index_type, node.index.span, node.index.text))
    return typed.For(node.span, index, start, step, end, limit, ())


def _print(scope: Scope, node: ast.Print) -> typed.Print:
    """TypingRule.SPrint."""
    values = [check_expr(scope, value) for value in node.values]
    for value in values:
        if not is_singular(value.type):
            raise unexpected_type(value, "a value that can be printed")
    if node.keyword != "__debug__":
        scope.effects.append((effects.IMPURE, node.span, "prints", ""))
    return typed.Print(node.span, node.keyword, tuple(values))


def _try(scope: Scope, node: ast.Try) -> typed.Try:
    """TypingRule.STry."""
    body = check_block(scope, node.body)
    catchers = [_catcher(scope, catcher) for catcher in node.catchers]
    if node.otherwise is not None:
        otherwise = check_block(scope, node.otherwise)
        catchers.append(typed.Catcher(node.otherwise[0].span, None, None, otherwise))
    return typed.Try(node.span, body, tuple(catchers))


def _catcher(scope: Scope, node: ast.Catcher) -> typed.Catcher:
    """TypingRule.Catcher."""
    exception = variable = None
    with scope.nested():
        with scope.attempt(node.type, filter(None, [node.name])):
            caught = written_types.check_type(scope, node.type)
            exception = _exception_name(caught, node.type.span)
            if name := node.name:
                variable = scope.declare("let", typed.Variable(caught, name.span, name.text))
        return typed.Catcher(node.span, exception, variable, check_block(scope, node.body))


def _exception_name(type_: Type, span: Span) -> str:
    match type_:
        case NamedType(underlying=StructuredType(keyword="exception")):
            return type_.name
        case _:
            raise Fault(Code.TE_UT, span, f"expected an exception, found {describe(type_)}")
