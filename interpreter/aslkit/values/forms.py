"""Types as they are at run time, with every size a number, and values shown by them.

Values do not carry their types, so whatever must walk a value is given its form:

    ("boolean",)  ("real",)  ("string",)  ("bits", width)  ("enumeration", labels)
    ("integer", ranges or None)  ("tuple", forms)  ("array", length, form)
    ("record", name, ((field, position, form), ...))
"""

from __future__ import annotations

import json
from itertools import islice
from typing import Any

from aslkit.values import arrays
from aslkit.values.definedness import Marked
from aslkit.values.text import bits_text, brief, scalar_text

Form = tuple[Any, ...]

_MOST_ELEMENTS = 8
_MOST_CHARACTERS = 200
_WIDEST_IN_BINARY = 8


def show(value: Any, form: Form, *, in_full: bool = False) -> str:
    """In ASL's notation. Long values are cut short unless they are wanted in full."""

    def inner(part: Any, part_form: Form) -> str:
        return show(part, part_form, in_full=in_full)

    if type(value) is Marked:
        return f"{inner(value.value, form)} (undefined)"
    match form:
        case ("bits", width) if 0 < width <= _WIDEST_IN_BINARY:
            return f"'{value:0{width}b}'"
        case ("bits", width):
            digits = bits_text(value, width)
            return digits if in_full or len(digits) <= _MOST_CHARACTERS else f"0x...{digits[-64:]}"
        case ("string",):
            is_whole = in_full or len(value) <= _MOST_CHARACTERS
            return json.dumps(value) if is_whole else f"{json.dumps(value[:_MOST_CHARACTERS])}..."
        case ("tuple", forms):
            return f"({', '.join(map(inner, value, forms))})"
        case ("array", length, element):
            count = length if in_full else min(length, _MOST_ELEMENTS)
            shown = [inner(item, element) for item in islice(arrays.elements(value), count)]
            more = f", ... {length:,} in all" if length > count else ""
            return f"[[{', '.join(shown)}{more}]]"
        case ("record", name, fields):
            shown = [f"{field} = {inner(value[at], its_form)}" for field, at, its_form in fields]
            return f"{name} {{{', '.join(shown) or '-'}}}"
        case ("integer", _) if in_full:
            return scalar_text(value)
        case _:
            return brief(value)


def show_form(form: Form) -> str:
    match form:
        case ("integer", tuple(ranges)):
            shown = [brief(a) if a == b else f"{brief(a)}..{brief(b)}" for a, b in ranges[:8]]
            return f"integer{{{', '.join(shown)}{', ...' if len(ranges) > 8 else ''}}}"
        case ("bits", width):
            return f"bits({brief(width)})"
        case ("tuple", forms):
            return f"({', '.join(map(show_form, forms))})"
        case ("array", length, element):
            return f"array[[{length}]] of {show_form(element)}"
        case ("record", name, _):
            return str(name)
        case _:
            return str(form[0])
