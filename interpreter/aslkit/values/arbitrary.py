"""The values of `ARBITRARY`."""

from __future__ import annotations

import string
from fractions import Fraction
from random import Random
from typing import Any

from aslkit import limits
from aslkit.values import arrays, failures
from aslkit.values.failures import At
from aslkit.values.forms import Form

_FIRST_VALUES = {"boolean": False, "integer": 0, "real": Fraction(0), "string": "", "bits": 0}


def arbitrary(random: Random | None, form: Form, at: At = None) -> Any:
    """Without a source of randomness, the value that ASLRef gives."""
    match form:
        case ("integer", tuple(ranges)):
            inhabited = [(low, high) for low, high in ranges if low <= high]
            if not inhabited:
                failures.empty_type(form, at)
            return random.randint(*random.choice(inhabited)) if random else inhabited[0][0]
        case ("bits", width):
            if not 0 <= width <= limits.BIT_WIDTH:
                failures.bad_width(width, at)
            return random.getrandbits(width) if random else 0
        case ("enumeration", labels):
            return random.choice(labels) if random else labels[0]
        case ("tuple", forms):
            return tuple([arbitrary(random, item, at) for item in forms])
        case ("record", _, fields):
            values = {position: arbitrary(random, inner, at) for _, position, inner in fields}
            return [values[position] for position in range(len(values))]
        case ("array", length, element):
            if not 0 <= length <= limits.ARRAY_LENGTH:
                failures.bad_length(length, at)
            if not (random and length):
                return arrays.filled(length and arbitrary(None, element, at), length)
            if _scalars(form) > limits.RANDOM_ARRAY_LENGTH:
                failures.too_large("random array", at)
            return arrays.from_elements([arbitrary(random, element, at) for _ in range(length)])
        case _:
            return _random_scalar(random, form[0]) if random else _FIRST_VALUES[form[0]]


def _random_scalar(random: Random, kind: str) -> Any:
    magnitude = 1 << random.choice((1, 4, 16, 64))
    match kind:
        case "boolean":
            return random.random() < 0.5
        case "integer":
            return random.randint(-magnitude, magnitude)
        case "real":
            return Fraction(random.randint(-magnitude, magnitude), random.randint(1, 16))
        case _:
            return "".join(random.choices(string.ascii_letters, k=random.randint(0, 8)))


def _scalars(form: Form) -> int:
    match form:
        case ("array", int(length), element):
            return length * _scalars(element)
        case ("tuple", forms):
            return sum(map(_scalars, forms))
        case ("record", _, fields):
            return sum(_scalars(inner) for _, _, inner in fields)
        case _:
            return 1
