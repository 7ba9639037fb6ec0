"""The chapters on type, global storage and subprogram declarations."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

import attrs

from aslkit.check import effects, expressions, typed, written_types
from aslkit.check.assignments import definition_of, initialised_type
from aslkit.check.calls import signature_note
from aslkit.check.extents import limited
from aslkit.check.flow import Ending, endings
from aslkit.check.scope import Scope, require_satisfies, unexpected_type
from aslkit.check.statements import check_block
from aslkit.check.types import (
    INTEGER,
    NOTHING,
    IntegerType,
    NamedType,
    Size,
    Type,
    erase,
    is_singular,
)
from aslkit.diagnostics import Code, Location
from aslkit.fault import Fault, Faults
from aslkit.syntax import ast

_QUALIFIER_DEMANDS = {"pure": effects.PURE_SUBPROGRAM, "readonly": effects.READONLY}


def check_type_declaration(scope: Scope, node: ast.TypeDeclaration) -> NamedType:
    """TypingRule.DeclareType."""
    definition = written_types.check_type(scope, node.type)
    return limited(
        NamedType(node.name.text, definition, scope.meets(effects.PURE, 0)), node.name.span
    )


def check_global(scope: Scope, node: ast.Global) -> typed.Storage:
    """TypingRule.DeclareGlobalStorage."""
    definition = None
    if node.value is None:
        assert node.type is not None
        declared = written_types.check_type(scope, node.type)
        base = written_types.base_value(declared, node.type.span)
        value: typed.Expr = typed.Uninitialised(declared, node.name.span, node.name.text, base)
    elif node.keyword == "config":
        assert node.type is not None
        value = expressions.check_expr(scope, node.value)
        declared = written_types.check_type(scope, node.type)
        require_satisfies(value, declared)
    else:
        value = expressions.check_expr(scope, node.value)
        if node.keyword == "let":
            definition = definition_of(scope, value, 0)
        declared = initialised_type(scope, node.type, value)
        written_types.require_no_collection(declared, value.span)

    variable = typed.Variable(declared, node.name.span, node.name.text, True, definition)
    if node.keyword in ("let", "var"):
        return typed.Storage(node.keyword, variable, value)
    scope.require(effects.PURE, 0, f"a `{node.keyword}`")
    if not is_singular(value.type):
        code = Code.TE_SEF if node.keyword == "constant" else Code.TE_UT
        raise unexpected_type(value, f"a single value for a `{node.keyword}`", code)
    if node.keyword == "constant":
        known = typed.Literal(declared, node.name.span, scope.globals.evaluate(value))
        return typed.Storage("constant", known)
    with suppress(Fault):  # A config that fails does so when the program runs.
        variable = attrs.evolve(variable, configured=scope.globals.evaluate(value))
    return typed.Storage("config", variable, value)


def check_signature(
    scope: Scope, node: ast.Signature, locate: Callable[[], Location], *, is_library: bool
) -> tuple[typed.Signature, Size | None]:
    """TypingRule.AnnotateFuncSig. Gives the recursion limit too, and declares the arguments."""
    limit = node.recursion_limit
    checked_limit = expressions.check_size(scope, limit, "a recursion limit") if limit else None

    parameter_types = [_parameter_type(scope, binding) for binding in node.parameters]
    parameters = _declare(scope, node.parameters, parameter_types)
    _require_inferred_parameters(scope, node)
    argument_types = [written_types.check_type(scope, _type_of(b)) for b in node.arguments]
    scope.result = result = written_types.check_type(scope, node.result) if node.result else NOTHING
    arguments = _declare(scope, node.arguments, argument_types)

    erased = tuple([erase(type_) for type_ in argument_types])
    overload = hashlib.sha256(repr((node.kind == "setter", erased)).encode()).hexdigest()[:12]
    signature = typed.Signature(
        name=node.name.text,
        symbol=f"f_{node.name.text}_{overload}",
        kind=node.kind,
        qualifier=node.qualifier,
        parameters=parameters,
        arguments=arguments,
        result=result,
        erased=erased,
        is_library=is_library,
        locate=locate,
        node=node,
    )
    return signature, checked_limit


def check_subprogram(
    scope: Scope, node: ast.Subprogram, locate: Callable[[], Location], *, is_library: bool
) -> typed.Subprogram:
    """TypingRule.Subprogram. Raises `Faults` for its statements, and `Fault` for the whole."""
    header = node.signature
    scope.failures, scope.result = [], None
    with scope.attempt(header, [binding.name for binding in header.parameters + header.arguments]):
        signature, limit = check_signature(scope, header, locate, is_library=is_library)
        scope.note_call(signature.name, header.name.span, signature)
    body = check_block(scope, node.body)
    if scope.failures:
        raise Faults([failure for failure in scope.failures if isinstance(failure, Fault)])
    if demand := _QUALIFIER_DEMANDS.get(signature.qualifier or ""):
        scope.require(demand, 0, f"`{signature.name}`")
    _require_control_flow(node, signature, endings(body))
    return typed.Subprogram(node.signature.span, signature, limit, body)


def require_no_clash(
    node: ast.Signature, signature: typed.Signature, earlier: Iterable[typed.Signature]
) -> None:
    """TypingRule.AddNewFunc: overloads differ in their arguments and agree in their qualifier."""
    for other in earlier:
        if {other.kind, signature.kind} == {"getter", "setter"}:
            continue
        if other.erased == signature.erased:
            problem = "with arguments that a call could not tell from these"
        elif other.qualifier != signature.qualifier:
            problem = f"as `{other.qualifier}`" if other.qualifier else "without a qualifier"
            problem += ", and overloads must agree in that"
        else:
            continue
        message = f"`{signature.name}` is already declared {problem}"
        raise Fault(Code.TE_BSPD, node.name.span, message, signature_note(other))


def _type_of(binding: ast.Binding) -> ast.Type:
    assert binding.type is not None
    return binding.type


def _declare(
    scope: Scope, bindings: Iterable[ast.Binding], types: Iterable[Type]
) -> tuple[tuple[str, Type], ...]:
    declared = [
        scope.declare("let", typed.Variable(type_, binding.name.span, binding.name.text))
        for binding, type_ in zip(bindings, types, strict=True)
    ]
    return tuple([(variable.name, variable.type) for variable in declared])


def _parameter_type(scope: Scope, node: ast.Binding) -> Type:
    """TypingRule.AnnotateOneParam: without constraints, a parameter is constrained to itself."""
    declared = written_types.check_type(scope, node.type) if node.type else INTEGER
    itself = typed.Variable(declared, node.span, node.name.text)
    if declared is INTEGER:
        return IntegerType((itself,), is_parameter=True)
    return expressions.require_constrained(itself, "a parameter").type


def _require_inferred_parameters(scope: Scope, node: ast.Signature) -> None:
    """TypingRule.CheckParamDecls: the signature dictates the parameters and their order."""
    types = [*filter(None, [node.result]), *map(_type_of, node.arguments)]
    free = [name for type_ in types for name in _names_in(type_)]
    free = [name for name in free if scope.globals.lookup(name.text) is None]
    inferred = list(dict.fromkeys(name.text for name in free))
    declared = [binding.name.text for binding in node.parameters]
    if inferred != declared:
        message = (
            f"the types of `{node.name.text}` call for the parameters {{{', '.join(inferred)}}}, "
            f"in that order, but it declares {{{', '.join(declared)}}}"
        )
        unknown = [name for name in free if name.text not in declared]
        for name in unknown:
            scope.excuse(name.text)
        notes = scope.undeclared(unknown[0].text, unknown[0].span).notes if unknown else ()
        raise Fault(Code.TE_BSPD, node.name.span, message, *notes)


def _names_in(node: ast.Type | ast.Expr | ast.Range) -> Iterator[ast.Name]:
    """TypingRule.ParametersOfTy and ParametersOfExpr."""
    parts: Iterable[ast.Type | ast.Expr | ast.Range]
    match node:
        case ast.Name():
            yield node
            return
        case ast.BitsType(width=only) | ast.Unary(operand=only) | ast.Parenthesised(inner=only):
            parts = [only]
        case ast.TupleType():
            parts = node.items
        case ast.IntegerType():
            parts = node.constraints or ()
        case ast.Range(low=first, high=second) | ast.Binary(left=first, right=second):
            parts = [first, second]
        case ast.Conditional():
            parts = [node.condition, node.if_true, node.if_false]
        case _ if isinstance(node, ast.Type | ast.LiteralExpr):
            return
        case _:
            message = "a signature's widths and constraints may use only names, operators and `if`"
            raise Fault(Code.TE_BSPD, node.span, message)
    for part in parts:
        yield from _names_in(part)


def _require_control_flow(node: ast.Subprogram, signature: typed.Signature, found: Ending) -> None:
    """TypingRule.CheckControlFlow."""
    name = node.signature.name
    if signature.qualifier == "noreturn" and found:
        raise Fault(Code.TE_BSPD, name.span, f"`{name.text}` is `noreturn`, but it can return")
    if signature.result is not NOTHING and Ending.CONTINUES in found:
        note = ("control can pass this statement", node.body[-1].span)
        message = f"`{name.text}` can reach its end without returning a value"
        raise Fault(Code.TE_BSPD, name.span, message, note)
