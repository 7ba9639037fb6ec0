"""Types as they are at run time, with every size a number, and values shown by them.

Values do not carry their types, so whatever must walk a value is given its form:

    ("boolean",)  ("real",)  ("string",)  ("bits", width)  ("enumeration", labels)
    ("integer", ranges or None)  ("tuple", forms)  ("array", length, form)
    ("record", name, ((field, position, form), ...))
"""

from __future__ import annotations

import json
from itertools import islice
from typing import Any, NoReturn

from aslkit.diagnostics import Code
from aslkit.runtime import arrays
from aslkit.runtime.failure import At, Failure
from aslkit.runtime.text import bits_text, brief

Form = tuple[Any, ...]

_MOST_ELEMENTS = 8
_MOST_CHARACTERS = 200
_WIDEST_IN_BINARY = 8


def show(value: Any, form: Form) -> str:
    """In ASL's notation, with long values cut short."""
    match form:
        case ("bits", width) if 0 < width <= _WIDEST_IN_BINARY:
            return f"'{value:0{width}b}'"
        case ("bits", width):
            digits = bits_text(value, width)
            return digits if len(digits) <= _MOST_CHARACTERS else f"0x...{digits[-64:]}"
        case ("string",):
            more = "..." if len(value) > _MOST_CHARACTERS else ""
            return json.dumps(value[:_MOST_CHARACTERS]) + more
        case ("tuple", forms):
            return f"({', '.join(map(show, value, forms))})"
        case ("array", length, element):
            shown = [show(e, element) for e in islice(arrays.elements(value), _MOST_ELEMENTS)]
            more = f", ... {length:,} in all" if length > _MOST_ELEMENTS else ""
            return f"[[{', '.join(shown)}{more}]]"
        case ("record", name, fields):
            shown = [f"{field} = {show(value[at], inner)}" for field, at, inner in fields]
            return f"{name} {{{', '.join(shown) or '-'}}}"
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


def convert(value: Any, found: Form, wanted: Form, at: At = None) -> Any:
    """SemanticsRule.ATC, for the cases that compiled code does not test in line."""
    if not conforms(value, found, wanted):
        bad_conversion(value, found, wanted, at)
    return value


def conforms(value: Any, found: Form, wanted: Form) -> bool:
    match wanted:
        case ("integer", tuple(ranges)):
            return any(low <= value <= high for low, high in ranges)
        case ("bits", width):
            return bool(found[1] == width)
        case ("tuple", forms):
            return all(map(conforms, value, found[1], forms))
        case _:
            return True


def bad_conversion(value: Any, found: Form, wanted: Form, at: At = None) -> NoReturn:
    width = f", which has {found[1]} bits," if found[0] == "bits" else ""
    message = f"{show(value, found)}{width} is not a value of `{show_form(wanted)}`"
    raise Failure(Code.DE_TAF, message, at)


def unmatched(value: Any, form: Form, at: At = None) -> NoReturn:
    raise Failure(Code.DE_UNR, f"no alternative of this `case` matches {show(value, form)}", at)
