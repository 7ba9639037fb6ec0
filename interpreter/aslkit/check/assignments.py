"""The chapters on assignable expressions and on local storage declarations."""

from __future__ import annotations

import attrs

from aslkit.check import bitfields, calls, effects, projections, symbolic, typed, written_types
from aslkit.check.expressions import check_expr
from aslkit.check.relations import satisfies
from aslkit.check.scope import Scope, mismatch, require_satisfies, unexpected_type
from aslkit.check.types import BitsType, IntegerType, Size, StructuredType, TupleType, Type, bits
from aslkit.diagnostics import Code, Note
from aslkit.fault import Fault, Span
from aslkit.syntax import ast
from aslkit.syntax.printer import show


def check_local(scope: Scope, node: ast.Local) -> typed.Assign:
    """TypingRule.SDecl."""
    definition = None
    if node.value is None:
        assert node.type is not None
        declared = written_types.check_type(scope, node.type)
        base = written_types.base_value(declared, node.type.span)
        value: typed.Expr = typed.Uninitialised(
            declared, node.declared.span, show(node.declared), base
        )
    else:
        mark = scope.mark()
        value = check_expr(scope, node.value)
        if node.keyword == "let":
            definition = definition_of(scope, value, mark)
        declared = initialised_type(scope, node.type, value)

    if isinstance(node.declared, ast.Name):
        written_types.require_no_collection(declared, value.span)
        name = node.declared
        variable = typed.Variable(declared, name.span, name.text, definition=definition)
        return typed.Assign(node.span, scope.declare(node.keyword, variable), value)

    names = node.declared.items
    items = written_types.require_items(declared.underlying, len(names), value.span).items
    targets = [
        scope.declare(node.keyword, typed.Variable(item, name.span, name.text))
        if isinstance(name, ast.Name)
        else typed.Discard(item, name.span)
        for name, item in zip(names, items, strict=True)
    ]
    return typed.Assign(node.span, typed.Tuple(declared, node.declared.span, tuple(targets)), value)


def initialised_type(scope: Scope, written: ast.Type | None, value: typed.Expr) -> Type:
    """TypingRule.AnnotateLocalDeclTypeAnnot, which globals share."""
    if written is None:
        written_types.require_precise(value.type, value.span)
        return value.type
    declared = written_types.check_initialised_type(scope, written, value.type, value.span)
    require_satisfies(value, declared)
    return declared


def definition_of(scope: Scope, value: typed.Expr, since: int) -> Size | None:
    """TypingRule.AddImmutableExpression: later widths may look through an immutable name."""
    if isinstance(value.type.underlying, IntegerType) and scope.meets(effects.SYMBOLIC, since):
        return symbolic.try_normalise(value)
    return None


def check_assignment(scope: Scope, node: ast.Assign) -> list[typed.Statement]:
    """TypingRule.SAssign."""
    root = node.target
    while isinstance(root, ast.Field | ast.Fields | ast.Index | ast.Slicing):
        root = root.base
    if isinstance(root, ast.Call):
        return _through_accessor(scope, node, root)
    value = check_expr(scope, node.value)
    mark = scope.mark()
    writes: list[ast.Name] = []
    target = _target(scope, node.target, value.type, value.span, writes)
    has_impure_target = not scope.meets(effects.READONLY, mark)
    for name in writes:
        scope.effects.append((effects.IMPURE, name.span, "assigns to the global `{}`", name.text))
    return [typed.Assign(node.span, target, value, has_impure_target)]


def _through_accessor(scope: Scope, node: ast.Assign, call: ast.Call) -> list[typed.Statement]:
    """Assigning to part of an accessor reads it, changes the copy, and writes that back."""

    def write(value: ast.Expr) -> typed.Invoke:
        setter = attrs.evolve(call, arguments=(value, *call.arguments))
        return typed.Invoke(node.span, calls.check_call(scope, setter, "setter"))

    def rooted_at_copy(target: ast.Expr) -> ast.Expr:
        if isinstance(target, ast.Field | ast.Fields | ast.Index | ast.Slicing):
            return attrs.evolve(target, base=rooted_at_copy(target.base))
        return copy

    if node.target is call:
        return [write(node.value)]
    with scope.nested():
        copy = ast.Name(call.span, scope.temporary_name())
        current = calls.check_call(scope, call, "getter")
        variable = scope.declare("var", typed.Variable(current.type, call.span, copy.text))
        change = check_assignment(scope, attrs.evolve(node, target=rooted_at_copy(node.target)))
        return [typed.Assign(node.span, variable, current), *change, write(copy)]


def _target(
    scope: Scope, node: ast.Expr, found: Type, value_span: Span, writes: list[ast.Name]
) -> typed.Expr:
    """`writes` collects the globals that are assigned to."""
    if isinstance(node, ast.Discard):
        return typed.Discard(found, node.span)
    if isinstance(node, ast.Tuple):
        # TypingRule.LEDestructuring does not look through the name of a tuple type.
        items = written_types.require_items(found, len(node.items), value_span).items
        pairs = zip(node.items, items, strict=True)
        targets = [_target(scope, item, type_, item.span, writes) for item, type_ in pairs]
        return typed.Tuple(found, node.span, tuple(targets))
    place = _place(scope, node, writes)
    if not satisfies(found, place.type):
        notes = [_declaration(scope, node)] if isinstance(node, ast.Name) else []
        raise mismatch(found, place.type, value_span, *notes)
    return place


def _place(scope: Scope, node: ast.Expr, writes: list[ast.Name]) -> typed.Expr:
    if isinstance(node, ast.Name):
        return _variable(scope, node, writes)
    assert isinstance(node, ast.Field | ast.Fields | ast.Index | ast.Slicing)
    base = _place(scope, node.base, writes)
    if isinstance(node, ast.Index):
        return projections.check_index(scope, node, base)
    container = base.type.underlying
    if isinstance(container, TupleType):
        message = "the items of a tuple cannot be assigned to: assign the whole tuple"
        raise Fault(Code.TE_UT, node.span, message)
    if isinstance(node, ast.Field):
        field = projections.check_field(scope, node, base)
        if isinstance(container, StructuredType) and container.keyword == "collection":
            _known_width(scope, field.type, node.span)
        return field
    if isinstance(node, ast.Fields):
        place = projections.check_fields(scope, node, base)
        if isinstance(place, typed.Fields) and isinstance(container, StructuredType):
            widths = [_known_width(scope, container.fields[n.text], n.span) for n in node.names]
            return attrs.evolve(place, type=bits(sum(widths)), widths=tuple(widths))
    elif isinstance(container, BitsType):
        place = projections.check_slicing(scope, node, base)
    else:
        raise unexpected_type(base, "a bitvector to assign to a slice of")
    assert isinstance(place, typed.Slicing)
    if len(place.slices) > 1:
        _require_disjoint(place)
    return place


def _known_width(scope: Scope, field: Type, span: Span) -> int:
    """TypingRule.GetBitvectorConstWidth."""
    vector = field.underlying
    assert isinstance(vector, BitsType)
    return bitfields.number(scope, vector.written, span, "the width of a field assigned like this")


def _variable(scope: Scope, name: ast.Name, writes: list[ast.Name]) -> typed.Variable:
    """TypingRule.LEVar."""
    storage = scope.storage(name)
    variable = storage.value
    if storage.keyword != "var" or not isinstance(variable, typed.Variable):
        message = f"`{name.text}` is immutable: only a `var` can be assigned to"
        raise Fault(Code.TE_AIM, name.span, message, _declaration(scope, name))
    if variable.is_global:
        writes.append(name)
    return typed.Variable(variable.type, name.span, name.text, variable.is_global)


def _declaration(scope: Scope, name: ast.Name) -> Note | tuple[str, Span]:
    message = f"`{name.text}` is declared here"
    if local := scope.locals.get(name.text):
        match local.keyword, local.value.type:
            case "var", IntegerType(constraints=(int(),)):
                message += "; to let it change, write a wider type"
        return message, local.value.span
    return Note(message, scope.globals.declared_at(name.text))


def _require_disjoint(place: typed.Slicing) -> None:
    """TypingRule.CheckDisjointSlices. Slices that vary are checked when they run."""
    ranges = [(symbolic.normalise(item.low), item.length) for item in place.slices]
    known = [(low, n) for low, n in ranges if isinstance(low, int) and isinstance(n, int)]
    projections.require_disjoint(place.span, known)
