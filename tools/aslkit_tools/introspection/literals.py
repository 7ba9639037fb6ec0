"""Values as ASL that gives them back, and as JSON."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Any

from aslkit.inspection import Form, Marked, Value, arrays, scalar_text, show, unmarked

AGGREGATES = ("tuple", "record", "array")

_ELEMENTS_SHOWN = 8
_WIDEST_IN_BINARY = 8
_WIDEST_JSON_INTEGER = 4096
_LINE_WIDTH = 100


def literal(value: Value) -> str:
    """Of a scalar."""
    raw = unmarked(value.raw)
    match value.form:
        case ("bits", 0):
            return "''"
        case ("bits", width) if width > _WIDEST_IN_BINARY:
            return f"{raw:#x}[{width - 1}:0]"
        case ("real",):
            whole = f"{scalar_text(raw.numerator)}.0"
            return (
                whole if raw.denominator == 1 else f"({whole} / {scalar_text(raw.denominator)}.0)"
            )
        case _:
            return show(raw, value.form, in_full=True)


def shown_scalars(path: str, value: Value) -> Iterator[tuple[str, Value]]:
    """The defined scalars that the shell shows of a value, each with an expression for it."""
    match value.form:
        case ("tuple", forms):
            for position, form in enumerate(forms):
                yield from shown_scalars(f"{path}.item{position}", Value(value.raw[position], form))
        case ("record", _, fields):
            for name, position, form in fields:
                yield from shown_scalars(f"{path}.{name}", Value(value.raw[position], form))
        case ("array", _, form):
            for index, raw in enumerate(islice(arrays.elements(value.raw), _ELEMENTS_SHOWN)):
                yield from shown_scalars(f"{path}[[{index}]]", Value(raw, form))
        case _ if type(value.raw) is not Marked:
            yield path, value


def laid_out(value: Value, indent: str = "") -> str:
    """A record too long for a line gets a line for each field."""
    text = str(value)
    if len(indent + text) <= _LINE_WIDTH or value.form[0] != "record":
        return text
    _, name, fields = value.form
    inner = indent + "    "
    lines = [
        f"{inner}{field} = {laid_out(Value(value.raw[position], form), inner)}"
        for field, position, form in fields
    ]
    return "{} {{\n{}\n{}}}".format(name, ",\n".join(lines), indent)


def to_json(raw: Any, form: Form) -> Any:
    """What a JSON number might not hold exactly is a string, as `print` would write it."""
    match form:
        case ("tuple", forms):
            return list(map(to_json, raw, forms))
        case ("record", _, fields):
            return {name: to_json(raw[position], inner) for name, position, inner in fields}
        case ("array", _, element):
            return [to_json(item, element) for item in arrays.elements(raw)]
        case ("boolean",):
            return unmarked(raw)
        case ("integer", _) if raw.bit_length() <= _WIDEST_JSON_INTEGER:
            return unmarked(raw)
        case _:
            return Value(raw, form).printed
