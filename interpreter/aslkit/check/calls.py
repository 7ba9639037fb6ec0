"""The chapter on subprogram calls: choosing an overload and instantiating its parameters."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import attrs

from aslkit.check import effects, expressions, symbolic, typed
from aslkit.check.describe import show_types
from aslkit.check.extents import limited_bits
from aslkit.check.relations import satisfies
from aslkit.check.scope import Scope, mismatch
from aslkit.check.types import (
    ArrayType,
    BitsType,
    IntegerType,
    Size,
    TupleType,
    Type,
    erase,
    exactly,
)
from aslkit.diagnostics import Code, Note, did_you_mean
from aslkit.fault import Fault, Span
from aslkit.syntax import ast
from aslkit.syntax.printer import show_signature

_CALLS = {
    "readonly": "calls `{}`, which is `readonly`",
    "noreturn": "calls `{}`, which is `noreturn`",
    None: "calls `{}`, which is neither `pure` nor `readonly`",
}
_USES = {
    "function": "a function or getter, whose result must be used",
    "getter": "a getter, whose result must be used",
    "procedure": "a procedure, which gives no value",
    "setter": "a setter",
}


def check_call(scope: Scope, node: ast.Call, kind: str) -> typed.Call:
    """TypingRule.AnnotateCall. `kind` is the kind of subprogram that the context needs."""
    arguments = [expressions.check_expr(scope, argument) for argument in node.arguments]
    callee = _resolve(scope, node, arguments, kind)
    scope.callees.add(callee.symbol)
    scope.note_call(node.name, node.span, callee)
    if flags := effects.OF_CALL[callee.qualifier]:
        scope.effects.append((flags, node.span, _CALLS[callee.qualifier], node.name))

    if callee.parameters or node.parameters:
        parameters = _parameters(scope, node, callee, arguments)
        expected, result = _instantiate(scope, node.span, callee, parameters)
    else:
        parameters, expected, result = [], [t for _, t in callee.arguments], callee.result
    for argument, wanted in zip(arguments, expected, strict=True):
        if not satisfies(argument.type, wanted):
            raise mismatch(argument.type, wanted, argument.span, signature_note(callee))
    return typed.Call(result, node.span, callee, tuple(parameters), tuple(arguments))


def _resolve(
    scope: Scope, node: ast.Call, arguments: Sequence[typed.Expr], kind: str
) -> typed.Signature:
    """TypingRule.SubprogramForSignature: overloads differ in more than constraints and widths."""
    overloads = scope.globals.overloads(node.name)
    erased = tuple([erase(argument.type) for argument in arguments])
    other_kind = None
    for overload in overloads:
        if overload.erased == erased:
            if overload.kind == kind or (overload.kind, kind) == ("getter", "function"):
                return overload
            other_kind = overload

    scope.excuse(node.name)
    if not overloads:
        near = did_you_mean(node.name, scope.globals.names(subprograms=True))
        name_span = (node.span[0], node.span[0] + len(node.name))
        raise Fault(Code.TE_UI, name_span, f"there is no subprogram named `{node.name}`", *near)
    if other_kind is not None:
        message = f"expected a {kind}, but `{node.name}` is {_USES[other_kind.kind]}"
        raise Fault(Code.TE_BC, node.span, message, signature_note(other_kind))
    if len(overloads) == 1 and len(overloads[0].arguments) != len(arguments):
        takes = f"`{node.name}` takes {_count(len(overloads[0].arguments), 'argument')}"
        message = f"{takes}, found {len(arguments)}"
        raise Fault(Code.TE_BC, node.span, message, signature_note(overloads[0]))
    message = f"no `{node.name}` takes ({show_types(argument.type for argument in arguments)})"
    raise Fault(Code.TE_BC, node.span, message, *map(signature_note, overloads))


def _parameters(
    scope: Scope, node: ast.Call, callee: typed.Signature, arguments: Sequence[typed.Expr]
) -> list[typed.Expr]:
    mark = scope.mark()
    given = [
        expressions.require_constrained(
            expressions.check_symbolic(scope, parameter, "a parameter"), "a parameter"
        )
        for parameter in node.parameters
    ]
    # What parameters read does not count among a call's effects.
    scope.forget_effects(mark)
    if len(given) < len(callee.parameters) and _infers_last_parameter(callee):
        vector = arguments[0].type.underlying
        assert isinstance(vector, BitsType)
        given.append(_inferred_width(vector))
    if len(given) != len(callee.parameters):
        message = f"`{node.name}` takes {_count(len(callee.parameters), 'parameter')} in braces"
        found = f"found {len(node.parameters)}"
        raise Fault(Code.TE_BC, node.span, f"{message}, {found}", signature_note(callee))
    for value, (_, declared) in zip(given, callee.parameters, strict=True):
        is_open = isinstance(declared, IntegerType) and declared.is_parameter
        if not is_open and not satisfies(value.type, declared):
            raise mismatch(value.type, declared, value.span, signature_note(callee))
    return given


def _infers_last_parameter(callee: typed.Signature) -> bool:
    """TypingRule.CanOmitStdlibParam: it is the width of a library function's first argument."""
    match callee.arguments:
        case ((_, BitsType(width=typed.Variable(name=name))), *_) if callee.is_library:
            return name == callee.parameters[-1][0]
        case _:
            return False


def _inferred_width(vector: BitsType) -> typed.Expr:
    """The checker sees the width as written. That also runs, so `(M DIV 8) * 8` can fail."""
    if vector.written is vector.width:
        return symbolic.as_expr(vector.width)
    written = symbolic.as_expr(vector.written)
    return typed.Escaped(exactly(vector.width), typed.NOWHERE, written, written)


def _instantiate(
    scope: Scope, span: Span, callee: typed.Signature, parameters: Sequence[typed.Expr]
) -> tuple[list[Type], Type]:
    sizes = tuple([symbolic.as_size(parameter) for parameter in parameters])
    if known := callee.instances.get(sizes):
        return known
    values = dict(zip([name for name, _ in callee.parameters], sizes, strict=True))
    instance = _Instance(scope, span, values)
    types = [instance.of(type_) for _, type_ in callee.arguments], instance.of(callee.result)
    for name in _misread(types[1]) if instance.depends_on_caller else ():
        message = f"`{name}` stays unreplaced in the array that `{callee.name}` gives"
        scope.warn(Code.W_ARRAY, span, f"{message}, so ASLRef may decide otherwise than aslkit")
    if not instance.depends_on_caller and all(isinstance(size, int) for size in sizes):
        callee.instances[sizes] = types
    return types


@attrs.define
class _Instance:
    """TypingRule.RenameTyEqs: a callee's types, in terms of one call's parameters."""

    scope: Scope
    span: Span
    values: Mapping[str, Size]
    depends_on_caller: bool = False

    def of(self, type_: Type) -> Type:
        return self._map(type_, self.values, is_escaped=False)

    def _map(self, type_: Type, values: Mapping[str, Size], *, is_escaped: bool) -> Type:
        def size(original: Size) -> Size:
            replaced = symbolic.substitute(original, values)
            return replaced if is_escaped else symbolic.normalise(replaced)

        match type_:
            case BitsType():
                plain = limited_bits(size(type_.width), self.span)
                return attrs.evolve(plain, bitfields=type_.bitfields) if type_.bitfields else plain
            case IntegerType(constraints=tuple(constraints)):
                mapped = [
                    (size(c[0]), size(c[1])) if isinstance(c, tuple) else size(c)
                    for c in constraints
                ]
                return IntegerType(tuple(mapped))
            case TupleType():
                items = [self._map(item, values, is_escaped=is_escaped) for item in type_.items]
                return TupleType(tuple(items))
            case ArrayType():
                self.depends_on_caller = True
                escaped = {name: self._escaped(name) for name in values}
                element = self._map(type_.element, escaped, is_escaped=True)
                return ArrayType(symbolic.substitute(type_.length, escaped), element)
            case _:
                return type_

    def _escaped(self, name: str) -> typed.Expr:
        actual = symbolic.as_expr(self.values[name])
        namesake = self.scope.locals.get(name)
        seen_as = namesake.value if namesake else typed.Variable(IntegerType(None), self.span, name)
        return typed.Escaped(actual.type, self.span, seen_as, actual)


def _misread(result: Type) -> list[str]:
    """The parameters in a result's array types that the caller takes for something else."""
    escaped = [node for node in typed.walk(_sizes(result)) if isinstance(node, typed.Escaped)]
    wrong = [each.seen_as for each in escaped if not symbolic.equal(each.seen_as, each.actual)]
    return sorted({each.name for each in wrong if isinstance(each, typed.Variable)})


def _sizes(type_: Type) -> tuple[object, ...]:
    match type_:
        case ArrayType():
            return type_.length, _sizes(type_.element)
        case TupleType():
            return tuple(map(_sizes, type_.items))
        case BitsType():
            return (type_.width,)
        case IntegerType():
            return type_.constraints or ()
        case _:
            return ()


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def signature_note(callee: typed.Signature) -> Note:
    if callee.is_library:
        return Note(f"the standard library declares `{show_signature(callee.node)}`")
    return Note(f"`{callee.name}` is declared here", callee.locate())
