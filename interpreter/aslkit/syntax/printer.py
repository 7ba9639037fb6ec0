"""AST to text. Parsing what is printed gives an equal tree."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import assert_never

from aslkit.syntax import ast

_ESCAPES = str.maketrans({"\n": r"\n", "\t": r"\t", '"': r"\"", "\\": r"\\"})


def show_declaration(node: ast.Declaration) -> str:
    match node:
        case ast.Subprogram():
            lines = [show_signature(node.signature), "begin", *_block(node.body), "end;"]
        case ast.Accessor(getter=getter, setter=setter):
            reader = _words(getter.signature.qualifier, "getter")
            parts = [reader, *_block(getter.body), "end;", "setter", *_block(setter.body), "end;"]
            lines = [show_signature(setter.signature), "begin", *_indent(parts), "end;"]
        case ast.TypeDeclaration():
            lines = [f"type {node.name.text} of {show_type(node.type)};"]
        case ast.Global():
            lines = [_storage(node.keyword, node.name, node.type, node.value)]
        case ast.Variables() | ast.Pragma():
            lines = _statement(node)
        case _:
            assert_never(node)
    return "\n".join(lines)


def show_signature(node: ast.Signature) -> str:
    name = node.name.text + (f"{{{_bindings(node.parameters)}}}" if node.parameters else "")
    if node.kind == "setter":
        given, *arguments = node.arguments
        head = f"accessor {name}({_bindings(arguments)}) <=> {_bindings([given])}"
        return _words(node.override, head)
    return _words(
        node.qualifier,
        node.override,
        f"func {name}({_bindings(node.arguments)})",
        f"=> {show_type(node.result)}" if node.result else None,
        _optional("recurselimit", node.recursion_limit),
    )


def show_type(node: ast.Type) -> str:
    match node:
        case ast.IntegerType(constraints=constraints):
            return "integer" if constraints is None else f"integer{{{_list(constraints)}}}"
        case ast.SimpleType():
            return node.keyword
        case ast.BitsType():
            return _words(f"bits({show(node.width)})", _bitfields(node.bitfields or None))
        case ast.TupleType():
            return f"({', '.join([show_type(item) for item in node.items])})"
        case ast.ArrayType():
            return f"array{_double_brackets(node.length)} of {show_type(node.element)}"
        case ast.NamedType():
            return node.name
        case ast.EnumerationType():
            return f"enumeration {{{_list(node.labels)}}}"
        case ast.StructuredType():
            return f"{node.keyword} {{{_bindings(node.fields) or '-'}}}"
        case _:
            assert_never(node)


def show(node: ast.Pattern) -> str:
    """An expression or a pattern. The tree holds the parentheses that it needs."""
    match node:
        case ast.IntegerLiteral():
            return f"{node.value:#x}" if node.value >> 64 else str(node.value)
        case ast.RealLiteral():
            return _decimal(node.value)
        case ast.BooleanLiteral():
            return "TRUE" if node.value else "FALSE"
        case ast.StringLiteral():
            return f'"{node.value.translate(_ESCAPES)}"'
        case ast.BitsLiteral():
            return f"'{node.value:0{node.width}b}'" if node.width else "''"
        case ast.Name():
            return node.text
        case ast.Unary():
            gap = " " if node.operator == "NOT" or isinstance(node.operand, ast.Unary) else ""
            return f"{node.operator}{gap}{show(node.operand)}"
        case ast.Binary():
            return f"{show(node.left)} {node.operator} {show(node.right)}"
        case ast.Conditional():
            return f"if {show(node.condition)} then {show(node.if_true)} else {show(node.if_false)}"
        case ast.Call():
            parameters = f"{{{_list(node.parameters)}}}" if node.parameters else ""
            return f"{node.name}{parameters}({_list(node.arguments)})"
        case ast.Slicing():
            return show(node.base) + _slices(node.slices)
        case ast.Index():
            return show(node.base) + _double_brackets(node.index)
        case ast.Field():
            return f"{_before_dot(node.base)}.{node.name}"
        case ast.Fields():
            return f"{_before_dot(node.base)}.[{_list(node.names)}]"
        case ast.Conversion():
            return f"{show(node.operand)} as {show_type(node.type)}"
        case ast.Membership(patterns=ast.Patterns(items=(ast.Mask() as mask,), negated=negated)):
            # `a + b == 'x'` and `a + b IN {'x'}` group differently, so the spelling matters.
            if isinstance(node.operand, ast.Binary | ast.Unary):
                return f"{show(node.operand)} {'!=' if negated else '=='} {show(mask)}"
            return f"{show(node.operand)} IN {_patterns(node.patterns)}"
        case ast.Membership():
            return f"{show(node.operand)} IN {_patterns(node.patterns)}"
        case ast.Arbitrary():
            return f"ARBITRARY: {show_type(node.type)}"
        case ast.Record():
            fields = ", ".join([f"{field.name} = {show(field.value)}" for field in node.fields])
            return f"{node.name} {{{fields or '-'}}}"
        case ast.Parenthesised():
            return f"({show(node.inner)})"
        case ast.Tuple():
            return f"({_list(node.items)})"
        case ast.Discard():
            return "-"
        case ast.Range():
            return f"{show(node.low)}..{show(node.high)}"
        case ast.Bound():
            return f"{node.operator} {show(node.limit)}"
        case ast.Mask():
            return f"'{node.digits}'" if "x" in node.digits else f"'{node.digits}( )'"
        case _:
            assert_never(node)


def _statement(node: ast.Statement) -> list[str]:
    match node:
        case ast.Pass():
            return ["pass;"]
        case ast.Local():
            return [_storage(node.keyword, node.declared, node.type, node.value)]
        case ast.Variables():
            return [f"var {_list(node.names)}: {show_type(node.type)};"]
        case ast.Assign():
            return [f"{show(node.target)} = {show(node.value)};"]
        case ast.CallStatement():
            return [f"{show(node.call)};"]
        case ast.Return():
            return [f"{_optional('return', node.value) or 'return'};"]
        case ast.Assert():
            return [f"assert {show(node.condition)};"]
        case ast.If():
            lines: list[str] = []
            for arm in node.arms:
                lines += [f"{'elsif' if lines else 'if'} {show(arm.condition)} then"]
                lines += _block(arm.body)
            return [*lines, *_section("else", node.otherwise), "end;"]
        case ast.Case():
            lines = []
            for choice in node.alternatives:
                guard = _optional("where", choice.guard)
                head = _words("when", _patterns(choice.patterns), guard, "=>")
                lines += _section(head, choice.body)
            lines += _section("otherwise =>", node.otherwise)
            return [f"case {show(node.subject)} of", *_indent(lines), "end;"]
        case ast.While():
            head = _words("while", show(node.condition), _optional("looplimit", node.limit), "do")
            return [*_section(head, node.body), "end;"]
        case ast.Repeat():
            tail = _words("until", show(node.condition), _optional("looplimit", node.limit))
            return [*_section("repeat", node.body), f"{tail};"]
        case ast.For():
            bounds = f"{node.index.text} = {show(node.start)} {node.direction} {show(node.end)}"
            head = _words("for", bounds, _optional("looplimit", node.limit), "do")
            return [*_section(head, node.body), "end;"]
        case ast.Throw():
            return [f"throw {show(node.value)};"]
        case ast.Try():
            lines = []
            for catcher in node.catchers:
                name = f"{catcher.name.text}:" if catcher.name else None
                lines += _section(_words("when", name, show_type(catcher.type), "=>"), catcher.body)
            lines += _section("otherwise =>", node.otherwise)
            return [*_section("try", node.body), "catch", *_indent(lines), "end;"]
        case ast.Print(keyword="__debug__"):
            return [f"__debug__({_list(node.values)});"]
        case ast.Print():
            return [f"{_words(node.keyword, _list(node.values))};"]
        case ast.Unreachable():
            return ["unreachable;"]
        case ast.Unparsed():
            return [node.text.strip()]
        case ast.Pragma():
            return [f"{_words('pragma', node.name, _list(node.values))};"]
        case _:
            assert_never(node)


def _block(block: ast.Block) -> list[str]:
    return _indent([line for statement in block for line in _statement(statement)])


def _section(head: str, block: ast.Block | None) -> list[str]:
    return [] if block is None else [head, *_block(block)]


def _indent(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def _storage(keyword: str, name: ast.Expr, type_: ast.Type | None, value: ast.Expr | None) -> str:
    annotation = f": {show_type(type_)}" if type_ else ""
    return f"{_words(keyword, show(name) + annotation, _optional('=', value))};"


def _bindings(bindings: Iterable[ast.Binding]) -> str:
    return ", ".join([b.name.text + (f": {show_type(b.type)}" if b.type else "") for b in bindings])


def _bitfields(bitfields: tuple[ast.Bitfield, ...] | None) -> str | None:
    if bitfields is None:
        return None
    shown = [
        _words(_slices(field.slices), field.name.text, _bitfields(field.nested))
        + (f": {show_type(field.type)}" if field.type else "")
        for field in bitfields
    ]
    return f"{{{', '.join(shown)}}}"


def _slices(slices: Iterable[ast.Slice]) -> str:
    return f"[{_before_bracket(', '.join([_slice(item) for item in slices]))}]"


def _slice(node: ast.Slice) -> str:
    match node:
        case ast.SingleSlice():
            return show(node.position)
        case ast.RangeSlice():
            return f"{show(node.high)}:{show(node.low)}"
        case ast.LengthSlice():
            return f"{show(node.low)} +: {show(node.length)}"
        case _:
            assert_never(node)


def _patterns(node: ast.Patterns) -> str:
    return f"{'!' if node.negated else ''}{{{_list(node.items)}}}"


def _double_brackets(node: ast.Expr) -> str:
    return f"[[{_before_bracket(show(node))}]]"


def _before_bracket(text: str) -> str:
    """`]]` is one token."""
    return f"{text} " if text.endswith("]") else text


def _before_dot(node: ast.Expr) -> str:
    """`1.x` is a malformed number."""
    return f"{show(node)} " if isinstance(node, ast.IntegerLiteral) else show(node)


def _decimal(value: Fraction) -> str:
    """A literal's denominator divides a power of ten, so its digits end."""
    places = value.denominator.bit_length()
    digits = str(Decimal(int(value * 10**places))).zfill(places + 1)
    return f"{digits[:-places]}.{digits[-places:].rstrip('0') or '0'}"


def _list(nodes: Iterable[ast.Pattern]) -> str:
    return ", ".join([show(node) for node in nodes])


def _optional(keyword: str, node: ast.Expr | None) -> str | None:
    return None if node is None else f"{keyword} {show(node)}"


def _words(*words: str | None) -> str:
    return " ".join(filter(None, words))
