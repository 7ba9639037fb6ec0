"""Integer expressions as polynomials: the Reference's chapter on symbolic equivalence.

The test is incomplete by design. A cleverer one would accept programs that must be rejected.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from fractions import Fraction

import attrs

from aslkit.check import typed
from aslkit.check.arithmetic import INTEGER_OPERATORS
from aslkit.check.types import INTEGER, IntegerType, Size

Polynomial = dict[tuple[str, ...], Fraction | int]
"""A coefficient for each monomial, which is a sorted tuple of names, repeated for powers."""

_MOST_TERMS = 4096
_HIGHEST_DEGREE = 64


class _NotPolynomialError(Exception):
    pass


def normalise(size: Size) -> Size:
    """TypingRule.Normalize: a canonical form if there is one, otherwise the size itself."""
    normal = try_normalise(size)
    return size if normal is None else normal


def try_normalise(size: Size) -> Size | None:
    size = as_size(size)
    if isinstance(size, int):
        return size
    atoms: dict[str, typed.Expr] = {}
    try:
        return _to_size(_polynomial(size, atoms), atoms)
    except _NotPolynomialError:
        return None


def equal(left: Size, right: Size) -> bool:
    """TypingRule.ExprEqual: the same polynomial, or the same shape with equal parts."""
    if left is right or (isinstance(left, int) and isinstance(right, int)):
        return left == right
    try:
        return _polynomial(left, {}) == _polynomial(right, {})
    except _NotPolynomialError:
        return _same_shape(_see_through(as_expr(left)), _see_through(as_expr(right)))


def identity(size: Size) -> object:
    """Something hashable that is equal for sizes that are the same polynomial."""
    try:
        terms = _polynomial(size, {})
    except _NotPolynomialError:
        return size
    return terms.get((), 0) if terms.keys() <= {()} else frozenset(terms.items())


def apply(left: Size, operator: str, right: Size) -> Size:
    """Build `left operator right`, without simplifying it."""
    return typed.Binary(INTEGER, typed.NOWHERE, as_expr(left), operator, as_expr(right))


def simplify(left: Size, operator: str, right: Size) -> Size:
    """Build and normalise `left operator right`."""
    if isinstance(left, int) and isinstance(right, int):
        try:
            return INTEGER_OPERATORS[operator](left, right)
        except ArithmeticError:
            return apply(left, operator, right)
    return normalise(apply(left, operator, right))


def negate(size: Size) -> Size:
    return -size if isinstance(size, int) else typed.Unary(INTEGER, typed.NOWHERE, "-", size)


def substitute(size: Size, values: Mapping[str, Size]) -> Size:
    """Replace a callee's parameters. Signatures admit only the forms handled here."""

    def visit(node: typed.Expr) -> typed.Expr:
        match node:
            case typed.Variable(is_global=False, name=name) if name in values:
                return as_expr(values[name])
            case typed.Unary() | typed.Conversion():
                return attrs.evolve(node, operand=visit(node.operand))
            case typed.Binary():
                return attrs.evolve(node, left=visit(node.left), right=visit(node.right))
            case typed.Conditional():
                parts = visit(node.condition), visit(node.if_true), visit(node.if_false)
                return typed.Conditional(node.type, node.span, *parts)
            case typed.Call():
                parameters = tuple([visit(parameter) for parameter in node.parameters])
                arguments = tuple([visit(argument) for argument in node.arguments])
                return attrs.evolve(node, parameters=parameters, arguments=arguments)
            case _:
                return node

    return size if isinstance(size, int) else as_size(visit(size))


def as_expr(size: Size) -> typed.Expr:
    return typed.Literal(INTEGER, typed.NOWHERE, size) if isinstance(size, int) else size


def as_size(size: Size) -> Size:
    if isinstance(size, int):
        return size
    bare = without_proven_conversions(size)
    if isinstance(bare, typed.Literal) and isinstance(bare.type.underlying, IntegerType):
        assert isinstance(bare.value, int)
        return bare.value
    return bare


def without_proven_conversions(node: typed.Expr) -> typed.Expr:
    while isinstance(node, typed.Conversion) and not node.is_checked:
        node = node.operand
    return node


def _see_through(node: typed.Expr) -> typed.Expr:
    return without_proven_conversions(node.seen_as if isinstance(node, typed.Escaped) else node)


def _same_shape(left: object, right: object) -> bool:
    from aslkit.check.relations import same_type

    match left, right:
        case typed.Variable(name=ours), typed.Variable(name=theirs):
            return ours == theirs
        case typed.Conversion(type=found), typed.Conversion(type=other):
            if not same_type(found, other):
                return False
        case tuple(items), tuple(others):
            return len(items) == len(others) and all(map(_same_part, items, others))
    if type(left) is not type(right) or isinstance(left, typed.Arbitrary):
        return False
    if not isinstance(left, typed.Typed | typed.Slice | typed.Range | typed.Mask):
        return left == right
    names = [field.name for field in attrs.fields(type(left)) if field.name not in ("type", "span")]
    return all(_same_part(getattr(left, name), getattr(right, name)) for name in names)


def _same_part(left: object, right: object) -> bool:
    if isinstance(left, int | typed.Expr) and isinstance(right, int | typed.Expr):
        return equal(left, right)
    return _same_shape(left, right)


def _polynomial(node: Size, atoms: dict[str, typed.Expr]) -> Polynomial:
    """TypingRule.ToIR. `atoms` collects the variables, so that the way back can name them."""
    node = as_size(node)
    match node:
        case int():
            return {(): node} if node else {}
        case typed.Variable():
            return _variable(node, atoms)
        case typed.Binary():
            return _binary(as_size(node.left), node.operator, as_size(node.right), atoms)
        case typed.Unary(operator="-"):
            return _scale(_polynomial(node.operand, atoms), -1)
        case typed.Conversion():
            return _polynomial(node.operand, atoms)
        case typed.Escaped():
            return _polynomial(node.seen_as, atoms)
        case _:
            raise _NotPolynomialError


def _variable(node: typed.Variable, atoms: dict[str, typed.Expr]) -> Polynomial:
    if node.definition is not None:
        return _polynomial(node.definition, atoms)
    match node.type.underlying:
        case IntegerType(constraints=(only,), is_parameter=False) if not isinstance(only, tuple):
            return _polynomial(only, atoms)
        case IntegerType():
            atoms[node.name] = node
            return {(node.name,): 1}
        case _:
            raise _NotPolynomialError


def _binary(left: Size, operator: str, right: Size, atoms: dict[str, typed.Expr]) -> Polynomial:
    match left, operator, right:
        case _, "+" | "-", _:
            sign = 1 if operator == "+" else -1
            return _add(_polynomial(left, atoms), _scale(_polynomial(right, atoms), sign))
        # Dividing last keeps `(a DIV b) * b` a polynomial.
        case typed.Binary(operator="DIV") as quotient, "*", factor:
            return _binary(apply(quotient.left, "*", factor), "DIV", quotient.right, atoms)
        case factor, "*", typed.Binary(operator="DIV") as quotient:
            return _binary(apply(factor, "*", quotient.left), "DIV", quotient.right, atoms)
        case _, "*", _:
            return _multiply(_polynomial(left, atoms), _polynomial(right, atoms))
        case _, "DIV", _:
            return _divide(_polynomial(left, atoms), _polynomial(right, atoms))
        case typed.Typed(), "<<", int(shift):
            return _multiply(_polynomial(left, atoms), _binary(1, "<<", shift, atoms))
        case int(a), _, int(b) if operator in INTEGER_OPERATORS:
            try:
                return _polynomial(INTEGER_OPERATORS[operator](a, b), atoms)
            except ArithmeticError:
                raise _NotPolynomialError from None
        case _:
            raise _NotPolynomialError


def _scale(polynomial: Polynomial, factor: int) -> Polynomial:
    return {monomial: coefficient * factor for monomial, coefficient in polynomial.items()}


def _add(left: Polynomial, right: Polynomial) -> Polynomial:
    total = left | {monomial: left.get(monomial, 0) + c for monomial, c in right.items()}
    return {monomial: coefficient for monomial, coefficient in total.items() if coefficient}


def _multiply(left: Polynomial, right: Polynomial) -> Polynomial:
    if len(left) * len(right) > _MOST_TERMS:
        raise _NotPolynomialError
    product: Polynomial = {}
    for names, coefficient in left.items():
        if any(len(names) + len(others) > _HIGHEST_DEGREE for others in right):
            raise _NotPolynomialError
        terms = {tuple(sorted(names + others)): coefficient * c for others, c in right.items()}
        product = _add(product, terms)
    return product


def _divide(dividend: Polynomial, divisor: Polynomial) -> Polynomial:
    if len(divisor) != 1:
        raise _NotPolynomialError
    ((names, factor),) = divisor.items()
    quotient: Polynomial = {}
    for monomial, coefficient in dividend.items():
        remaining = list(monomial)
        for name in names:
            if name not in remaining:
                raise _NotPolynomialError
            remaining.remove(name)
        quotient[tuple(remaining)] = Fraction(coefficient) / factor
    return quotient


def _to_size(polynomial: Polynomial, atoms: Mapping[str, typed.Expr]) -> Size:
    """One division at the end, so that the result can be evaluated whenever the whole is exact."""
    denominator = math.lcm(*[coefficient.denominator for coefficient in polynomial.values()])
    total: Size | None = None
    for monomial in sorted(polynomial, key=lambda names: (-len(names), names)):
        coefficient = int(polynomial[monomial] * denominator)
        term: Size = coefficient if total is None else abs(coefficient)
        for name in monomial:
            term = atoms[name] if term == 1 else apply(term, "*", atoms[name])
        total = term if total is None else apply(total, "+" if coefficient > 0 else "-", term)
    if total is None:
        return 0
    return total if denominator == 1 else apply(total, "DIV", denominator)
