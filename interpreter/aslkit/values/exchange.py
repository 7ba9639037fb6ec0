"""Converts between Python's values and ASL's, checking what comes in against its form."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from numbers import Integral, Rational, Real
from typing import Any

from aslkit.values import arrays
from aslkit.values.definedness import unmarked
from aslkit.values.forms import Form, show_form


def to_python(value: Any, form: Form) -> Any:
    """Arrays become lists and records dictionaries. Scalars and tuples stay what they are."""
    match form:
        case ("tuple", forms):
            return tuple(map(to_python, value, forms))
        case ("array", _, element):
            return [to_python(item, element) for item in arrays.elements(value)]
        case ("record", _, fields):
            return {name: to_python(value[position], inner) for name, position, inner in fields}
        case _:
            return unmarked(value)


def from_python(value: Any, form: Form) -> Any:
    """Raises `ValueError` unless the value is one of the form's."""
    is_number = isinstance(value, Integral) and not isinstance(value, bool)
    match form, value:
        case (("boolean",), bool()) | (("string",), str()):
            return value
        case ("integer", ranges), _ if is_number and _is_in(value, ranges):
            return int(value)
        case ("bits", width), _ if is_number and value >= 0 and int(value).bit_length() <= width:
            return int(value)
        case ("real",), Rational() if not isinstance(value, bool):
            return Fraction(value)
        case ("real",), Real() if not isinstance(value, bool) and math.isfinite(value):
            return Fraction(float(value))
        case ("enumeration", labels), str() if value in labels:
            return value
        case ("tuple", forms), tuple() | list() if len(value) == len(forms):
            return tuple(map(from_python, value, forms))
        case ("array", length, element), Sequence() if len(value) == length:
            return arrays.from_elements([from_python(item, element) for item in value])
        case ("record", _, fields), Mapping() if value.keys() == {name for name, _, _ in fields}:
            by_position = sorted(fields, key=lambda field: field[1])
            return [from_python(value[name], inner) for name, _, inner in by_position]
    raise ValueError(f"{repr(value)[:80]} is not a value of `{show_form(form)}`")


def _is_in(value: int, ranges: Sequence[tuple[int, int]] | None) -> bool:
    return ranges is None or any(low <= value <= high for low, high in ranges)
