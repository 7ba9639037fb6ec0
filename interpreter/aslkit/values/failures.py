"""The two ways in which running code stops abruptly, and the words for each dynamic error."""

from __future__ import annotations

from typing import Any, NoReturn

from aslkit import limits
from aslkit.diagnostics import Code
from aslkit.fault import Span
from aslkit.values.forms import Form, show, show_form
from aslkit.values.text import brief

At = Span | None
"""Where in the running declaration an operation is. None stands for the whole statement."""

_LIMITS = {
    "number": (limits.INTEGER_BITS, "bits"),
    "bitvector": (limits.BIT_WIDTH, "bits"),
    "string": (limits.STRING_LENGTH, "characters"),
    "array": (limits.ARRAY_LENGTH, "elements"),
    "random array": (limits.RANDOM_ARRAY_LENGTH, "values"),
}


class Failure(Exception):  # noqa: N818
    """A dynamic error. No ASL `catch` sees it."""

    def __init__(self, code: Code, message: str, at: At = None) -> None:
        super().__init__(code, message, at)
        self.code = code
        self.message = message
        self.at = at


class Thrown(Exception):  # noqa: N818
    """An ASL exception."""

    def __init__(self, name: str, value: list[Any], form: Form) -> None:
        self.name = name
        self.value = value
        self.form = form


def undefined(left: object, operator: str, right: object, reason: str, at: At) -> NoReturn:
    message = f"cannot compute {brief(left)} {operator} {brief(right)}: {reason}"
    raise Failure(Code.DE_BO, message, at)


def too_large(what: str, at: At) -> NoReturn:
    limit, unit = _LIMITS[what]
    raise Failure(Code.DE_LIM, f"this {what} exceeds aslkit's limit of {limit:,} {unit}", at)


def bad_width(width: int, at: At) -> NoReturn:
    if width > 0:
        too_large("bitvector", at)
    raise Failure(Code.DE_BI, f"a bitvector cannot have {brief(width)} bits", at)


def bad_length(length: int, at: At) -> NoReturn:
    if length > 0:
        too_large("array", at)
    raise Failure(Code.DE_NAL, f"an array cannot have {brief(length)} elements", at)


def bad_index(index: int, length: int, at: At) -> NoReturn:
    message = f"index {brief(index)} lies outside an array of {length} elements"
    raise Failure(Code.DE_BI, message, at)


def bad_slice(low: int, length: int, width: int | None, at: At) -> NoReturn:
    """`width` is None for an integer, which has bits at every position from zero up."""
    if length < 0:
        problem = "has a negative length"
    elif width is not None:
        problem = f"lies outside a bitvector of {width} bits"
    elif low < 0:
        problem = "starts at a negative position"
    else:
        too_large("bitvector", at)
    raise Failure(Code.DE_BI, f"the slice {_slice(low, length)} {problem}", at)


def overlap(one: tuple[int, int], other: tuple[int, int], at: At) -> NoReturn:
    raise Failure(Code.DE_OSA, f"the slices {_slice(*one)} and {_slice(*other)} overlap", at)


def bad_conversion(value: Any, found: Form, wanted: Form, at: At) -> NoReturn:
    width = f", which has {found[1]} bits," if found[0] == "bits" else ""
    message = f"{show(value, found)}{width} is not a value of `{show_form(wanted)}`"
    raise Failure(Code.DE_TAF, message, at)


def empty_type(form: Form, at: At) -> NoReturn:
    raise Failure(Code.DE_AET, f"`{show_form(form)}` has no values to choose from", at)


def unmatched(value: Any, form: Form) -> NoReturn:
    raise Failure(Code.DE_UNR, f"no alternative of this `case` matches {show(value, form)}")


def unreachable() -> NoReturn:
    raise Failure(Code.DE_UNR, "reached `unreachable`")


def loop_limit() -> NoReturn:
    raise Failure(Code.DE_LE, "this loop passed its limit")


def recursion_limit(name: str) -> NoReturn:
    raise Failure(Code.DE_LE, f"`{name}` passed its recursion limit")


def _slice(low: int, length: int) -> str:
    return f"[{brief(low)}]" if length == 1 else f"[{brief(low)} +: {brief(length)}]"
