"""Expressions as Python's, which are evaluated from left to right too.

Every result is an atom or stands in parentheses, so results combine without regard to priority.
"""

from __future__ import annotations

from fractions import Fraction
from typing import assert_never

from aslkit.backends.python.emitter import DEEPEST_EXPRESSION, Emitter
from aslkit.ir import nodes as ir
from aslkit.ir.types import REAL, Array, is_aggregate
from aslkit.passes.folding import WIDEST_CONSTANT, is_atom
from aslkit.values import arrays

_INFIX = {
    "add": "+",
    "sub": "-",
    "mul": "*",
    "div": "//",
    "mod": "%",
    "pow": "**",
    "and": "&",
    "or": "|",
    "xor": "^",
    "shl": "<<",
    "shr": ">>",
    "eq": "==",
    "ne": "!=",
    "lt": "<",
    "le": "<=",
    "gt": ">",
    "ge": ">=",
}
_TEMPLATES = {
    "narrow": "{}",
    "not": "(not {})",
    "abs": "abs({})",
    "bit_length": "({}).bit_length()",
    "bit_count": "({}).bit_count()",
    "within": "({1} <= {0} <= {2})",
    "unmarked": "{}.value",
    "length": "{}[-1]",
}
"""The other primitives are called by name."""
_ON_REALS = frozenset({"add", "sub", "mul", "divide"})
_LONGEST_SUM = 8


def expression(out: Emitter, node: ir.Expr) -> str:
    if type(node) is ir.Const:
        return out.table(literal(node.value)) if node.type is REAL else literal(node.value)
    if type(node) is ir.Local or type(node) is ir.Global:
        return out.variable(node)
    if out.depth >= DEEPEST_EXPRESSION:
        with out.part() as call:
            out.line(f"return {expression(out, node)}")
        return call
    out.depth += 1
    code = _compound(out, node)
    out.depth -= 1
    return code


def bare(out: Emitter, node: ir.Expr) -> str:
    """Without the outer parentheses, which take Python's parser a tenth of its time."""
    code = expression(out, node)
    return code[1:-1] if type(node) is ir.Op and node.name in _INFIX and code[0] == "(" else code


def literal(value: object) -> str:
    if type(value) is int:
        # Python reads hexadecimal of any length, but not decimal.
        text = str(value) if -1024 < value < 1024 else hex(value)
        return f"({text})" if value < 0 else text
    if type(value) is Fraction:
        return f"reduced({value.numerator:#x}, {value.denominator:#x})"
    return repr(value)


def data(out: Emitter, item: object) -> str:
    if type(item) is tuple:
        return f"({''.join([f'{data(out, part)}, ' for part in item])})"
    return expression(out, item) if isinstance(item, ir.Expr) else literal(item)


def keys(length: int, index: ir.Expr, first: str, again: str) -> list[str]:
    """`values.arrays.keys` as text. `first` evaluates the index and `again` repeats it."""
    depth, step = arrays.shape(length)
    if (known := ir.number(index)) is not None:
        return [str(key) for key in arrays.keys(length, known)]
    if depth == 0:
        return [first]
    mask = (1 << step) - 1
    middle = [f"{again} >> {level * step} & {mask}" for level in range(depth - 1, 0, -1)]
    return [f"{first} >> {depth * step}", *middle, f"{again} & {mask}"]


def owner(out: Emitter, variable: ir.Expr) -> str | None:
    """The name of the record of lists that belong to the variable alone, if it has one."""
    if isinstance(variable, ir.Global):
        return f"o_g_{variable.name}"
    is_owner = isinstance(variable, ir.Local) and variable.name in out.owners
    return f"o_v_{variable.name}" if is_owner else None  # type: ignore[union-attr]


def _compound(out: Emitter, node: ir.Expr) -> str:
    match node:
        case ir.Op():
            return _operation(out, node)
        case ir.Call():
            return f"{node.symbol}({', '.join([expression(out, a) for a in node.arguments])})"
        case ir.Field():
            return f"{expression(out, node.base)}[{node.position}]"
        case ir.Element():
            return _element(out, node)
        case ir.Copy() | ir.Move():
            owned = is_aggregate(node.type) and owner(out, ir.root(node.place))
            place = expression(out, node.place)
            return f"({owned}.clear() or {place})" if owned else place
        case ir.Conditional():
            return _conditional(out, node)
        case ir.Check():
            test, value = expression(out, node.condition), expression(out, node.value)
            return f"({value} if {test} else {expression(out, node.failure)})"
        case ir.Let():
            return _let(out, node)
        case ir.Service():
            return f"{node.name}{data(out, node.arguments)}"
        case ir.Hit():
            return f"({out.symbol}_hits.__setitem__({node.slot}, 1) or True)"
        case ir.Const() | ir.Local() | ir.Global():
            raise AssertionError(node)
        case _:
            assert_never(node)


def _operation(out: Emitter, node: ir.Op) -> str:
    if out.keeps_marks and node.name == "and" and (slice_ := _slice(out, node)):
        return slice_
    name, operands = node.name, [expression(out, operand) for operand in node.operands]
    if node.type is REAL and name in _ON_REALS:
        return f"real_{name}({', '.join(operands)})"
    if name in _INFIX:
        return f"({operands[0]} {_INFIX[name]} {operands[1]})"
    if name in _TEMPLATES:
        return _TEMPLATES[name].format(*operands)
    match name, node.operands:
        case "among", _:
            return f"({operands[0]} in {{{', '.join(operands[1:])}}})"
        case "min" | "max", (a, b) if is_atom(a) and is_atom(b):
            return "({0} if {0} {2} {1} else {1})".format(*operands, "<" if name == "min" else ">")
        case "is_marked", _:
            return f"({' or '.join([f'type({each}) is Marked' for each in operands])})"
        case "tuple", _:
            return f"({', '.join(operands)},)"
        case "record", _:
            return f"[{', '.join(operands)}]"
        case "join", _ if len(operands) <= _LONGEST_SUM:
            return f"({' + '.join(operands)})"
        case "insert", _:
            return _insertion(out, node, *operands)
        case _:
            return f"p_{name}({', '.join(operands)})"


def _slice(out: Emitter, node: ir.Op) -> str | None:
    """A constant slice makes one marked value, where its two operators would make two."""
    mask = ir.number(node.operands[1]) or 0
    match node.operands[0]:
        case ir.Op(name="shr", operands=(vector, ir.Const(value=int(low)))):
            pass
        case vector:
            low = 0
    if low > WIDEST_CONSTANT or not mask & 1:
        return None
    marked = f"sliced(bits, {literal(mask << low)}, {low})"
    plain = f"bits >> {low} & {literal(mask)}" if low else f"bits & {literal(mask)}"
    return f"({marked} if type(bits := {expression(out, vector)}) is Marked else {plain})"


def _insertion(out: Emitter, node: ir.Op, vector: str, low: str, length: str, bits: str) -> str:
    """Its operands are free to repeat. A wide vector should be passed over as seldom as may be."""
    position, count, value = map(ir.number, node.operands[1:])
    is_short = count is not None and count <= 1024
    mask = literal((1 << (count or 0)) - 1) if is_short else f"((1 << {length}) - 1)"
    if count == value == 1:
        return f"({vector} | 1 << {low})"
    if out.keeps_marks or (position is not None and position <= 1024):
        return f"({vector} & ~({mask} << {low}) | {bits} << {low})"
    return f"({vector} ^ (({vector} >> {low} ^ {bits}) & {mask}) << {low})"


def _element(out: Emitter, node: ir.Element) -> str:
    assert isinstance(node.base.type, Array)
    base, index = expression(out, node.base), expression(out, node.index)
    length = node.base.type.length
    if length is None:
        return f"element_at({base}, {index})"
    first, again = (index, index) if index.isidentifier() else (f"(index := {index})", "index")
    is_flat = arrays.shape(length)[0] == 0
    path = keys(length, node.index, index if is_flat else first, again)
    return base + "".join([f"[{key}]" for key in path])


def _conditional(out: Emitter, node: ir.Conditional) -> str:
    """Python can hold `a && b && c` flat, however long it is."""
    is_and = node.if_false is ir.FALSE
    operands: list[ir.Expr] = []
    rest: ir.Expr = node
    while isinstance(rest, ir.Conditional):
        if rest.if_false is not ir.FALSE if is_and else rest.if_true is not ir.TRUE:
            break
        operands.append(rest.if_true if is_and else rest.if_false)
        rest = rest.condition
    if operands:
        parts = [expression(out, operand) for operand in (rest, *reversed(operands))]
        return f"({(' and ' if is_and else ' or ').join(parts)})"
    test, if_true = expression(out, node.condition), expression(out, node.if_true)
    return f"({if_true} if {test} else {expression(out, node.if_false)})"


def _let(out: Emitter, node: ir.Expr) -> str:
    """No value is None, so each binding falls through to what follows."""
    outer, bindings = dict(out.bound), []
    while isinstance(node, ir.Let):
        value, name = expression(out, node.value), f"t{len(out.bound)}"
        bindings.append(f"({name} := {value})")
        out.bound[node.variable] = name
        node = node.body
    body = expression(out, node)
    out.bound = outer
    return f"({' is None or '.join([*bindings, body])})"
