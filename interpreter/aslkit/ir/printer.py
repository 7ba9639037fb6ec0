"""The IR as text, for people. Every node shows as its name and its parts."""

from __future__ import annotations

from collections.abc import Iterator

from aslkit.ir import nodes as ir
from aslkit.ir.types import Array, Enum, Int, Record, Simple, Type
from aslkit.values.text import brief


def printed(function: ir.Function) -> str:
    parameters = ", ".join(f"%{each.name}: {type_text(each.type)}" for each in function.parameters)
    header = f"{function.symbol}({parameters}) -> {type_text(function.result)}"
    return "\n".join([header, *_lines(function.body, 1)])


def type_text(type_: Type) -> str:
    match type_:
        case Int(low, high):
            is_vector = low == 0 and isinstance(high, int) and high > 0 and high & (high + 1) == 0
            return f"u{high.bit_length()}" if is_vector else f"{brief(low)}..{brief(high)}"
        case Simple(name):
            return name
        case Enum(labels):
            return f"enum({labels[0]}...)"
        case Record(fields, is_tuple):
            return ("({})" if is_tuple else "{{{}}}").format(", ".join(map(type_text, fields)))
        case Array(element, length):
            return f"[{type_text(element)}; {'?' if length is None else length}]"


def _lines(nodes: tuple[ir.Located, ...], depth: int) -> Iterator[str]:
    for node in nodes:
        parts = ir.parts(node)
        blocks = {name: part for name, part in parts.items() if _is_block(part)}
        words = [_text(part) for name, part in parts.items() if name not in blocks and part != ()]
        if isinstance(node, ir.Assign) and isinstance(node.target, ir.Local):
            words[0] += f": {type_text(node.target.type)}"
        yield "  " * depth + f"{type(node).__name__.lower()} {', '.join(words)}".rstrip()
        for name, block in blocks.items():
            if name in ("otherwise", "cleanup"):
                yield "  " * depth + name
            yield from _lines(block, depth + 1)


def _is_block(part: object) -> bool:
    return type(part) is tuple and bool(part) and isinstance(part[0], ir.Located)


def _text(node: object) -> str:
    match node:
        case ir.Const(value=value):
            return repr(value) if isinstance(value, str) else brief(value)
        case ir.Local(name=name):
            return f"%{name}"
        case ir.Global(name=name):
            return f"@{name}"
        case ir.Field():
            return f"{_text(node.base)}.{node.position}"
        case ir.Element():
            return f"{_text(node.base)}[{_text(node.index)}]"
        case ir.Op(name=name, operands=parts) | ir.Call(symbol=name, arguments=parts):
            return f"{name}{_text(parts)}"
        case ir.Service():
            return f"{type(node).__name__.lower()} {node.name}{_text(node.arguments)}"
        case ir.Typed():
            inner = tuple(ir.parts(node).values())
            return f"{type(node).__name__.lower()}{_text(inner)}"
        case tuple():
            return f"({', '.join(map(_text, node))})"
        case _:
            return repr(node)
