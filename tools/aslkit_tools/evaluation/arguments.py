"""Calls a subprogram with words from the command line: ASL expressions, and files of numbers."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any

from aslkit import Source
from aslkit.inspection import (
    NOTHING,
    BitsType,
    Form,
    Session,
    Value,
    arrays,
    declaration_of,
    foreign,
    from_python,
    show_form,
    typed,
)
from aslkit_tools.errors import CommandError, TileError
from aslkit_tools.introspection import names

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from aslkit_tools.numerics.matrix_text import Warn

    Given = Value | NDArray[Any]

_CALLEE = re.compile(r"\s*(\w+)\s*(?:\{([\d\s,]*)\})?\s*", re.ASCII)
_ARRAY_SUFFIXES = (".npy", ".csv")


def call(session: Session, callee: str, words: Sequence[str], warn: Warn) -> Value | None:
    """The callee is `Name` or `Name{8}`. An overload that needs no conversions is preferred."""
    if not (parts := _CALLEE.fullmatch(callee)):
        raise CommandError(f"expected a name such as `Decode` or `Zeros{{8}}`, found {callee!r}")
    name, parameters = parts[1], [int(number) for number in re.findall(r"\d+", parts[2] or "")]
    engine = session.engine
    try:
        overloads = foreign.overloads(engine, name)
    except LookupError as error:
        raise CommandError(str(error)) from None
    given = [_given(session, number, word, warn) for number, word in enumerate(words, 1)]
    refusals: dict[str, str] = {}
    for converts in (False, True):
        for signature in overloads:
            try:
                values, result_form = _bound(session, signature, parameters, given, converts)
            except ValueError as error:
                declaration = declaration_of(engine.program, signature.symbol)
                assert declaration is not None
                refusals[signature.symbol] = f"  {names.headline(declaration)}\n    {error}"
            else:
                result = session.engine.call(signature.symbol, *values)
                return None if signature.result is NOTHING else Value(result, result_form)
    raise CommandError("\n".join([f"these arguments do not fit `{name}`:", *refusals.values()]))


def _given(session: Session, number: int, word: str, warn: Warn) -> Given:
    if word.lower().endswith(_ARRAY_SUFFIXES):
        return _read_array(Path(word), warn)
    value = session.evaluate(Source(f"<argument {number}>", word))
    if value is None:
        raise CommandError(f"argument {number}, {word!r}, has no value")
    return value


def _read_array(path: Path, warn: Warn) -> NDArray[Any]:
    import numpy as np

    from aslkit_tools.numerics.array_files import read_array

    try:
        array = read_array(path, warn)
    except TileError as error:
        raise CommandError(str(error)) from None
    if np.ma.is_masked(array):
        raise CommandError(f"{path} has undefined elements, which only a tile can take")
    if path.suffix.lower() == ".csv":  # Text has no width, so `1.0` is 1 and never its encoding.
        return np.asarray(np.frompyfunc(_as_written, 1, 1)(array))
    return array


def _as_written(number: float) -> float | Fraction:
    if not math.isfinite(number):
        return number
    exact = Fraction(str(number))
    return exact.numerator if exact.denominator == 1 else exact


def _bound(
    session: Session,
    signature: typed.Signature,
    parameters: list[int],
    given: Sequence[Given],
    converts: bool,
) -> tuple[list[Any], Form]:
    """The values to pass, and the form of the result. Raises `ValueError` if they do not fit."""
    if len(given) != len(signature.arguments):
        raise ValueError(f"it takes {len(signature.arguments)} argument(s), not {len(given)}")
    parameters = parameters or _inferred(signature, given)
    if len(parameters) != len(signature.parameters):
        raise ValueError(f"it takes {len(signature.parameters)} parameter(s)")
    engine = session.engine
    *forms, result_form = engine.run(lambda: foreign.forms_of(engine, signature, parameters))
    supplied = [*[Value(number, ("integer", None)) for number in parameters], *given]
    values = []
    declared = signature.parameters + signature.arguments
    for (name, _), each, form in zip(declared, supplied, forms, strict=True):
        try:
            if isinstance(each, Value):
                values.append(_from_asl(each, form, converts))
            else:
                values.append(_from_file(each, form))
        except ValueError as error:
            raise ValueError(f"`{name}`: {error}") from None
    return values, result_form


def _inferred(signature: typed.Signature, given: Sequence[Given]) -> list[int]:
    """A parameter that is by itself a width can be read off its argument."""
    known: dict[str, int] = {}
    for (_, type_), each in zip(signature.arguments, given, strict=True):
        match type_.underlying, each:
            case BitsType(width=typed.Variable(name=name)), Value(form=("bits", width)):
                known.setdefault(name, width)
    for name, _ in signature.parameters:
        if name not in known:
            advice = f"give the parameter `{name}`, as in '{signature.name}{{8}}'"
            if any(isinstance(type_.underlying, BitsType) for _, type_ in signature.arguments):
                advice += ", or a bitvector in two pairs of quotes, as in \"'0010'\""
            raise ValueError(advice)
    return [known[name] for name, _ in signature.parameters]


def _from_asl(value: Value, wanted: Form, converts: bool) -> Any:
    match value.form, wanted:
        case (("integer", _), ("integer", _)):
            from_python(value.python, wanted)
        case (("integer", _), ("bits", _) | ("real",)) if converts:
            return _from_number(value.python, wanted)
        case ("tuple", found), ("tuple", forms) if len(found) == len(forms):
            items = zip(map(Value, value.raw, found), forms, strict=True)
            return tuple([_from_asl(item, form, converts) for item, form in items])
        case found, _ if found != wanted:
            raise ValueError(f"expected `{_named(wanted)}`, found {value}, a `{_named(found)}`")
    return value.raw


def _named(form: Form) -> str:
    if form[0] == "enumeration":
        return f"enumeration {{{form[1][0]}, ...}}"
    return show_form(form)


def _from_file(array: NDArray[Any], wanted: Form) -> Any:
    """A flat array takes a file of any shape, row by row."""
    lengths, element = [], wanted
    while element[0] == "array":
        lengths.append(element[1])
        element = element[2]
    if not lengths:
        raise ValueError(f"expected `{_named(wanted)}`, but a file gives an array")
    is_flat = len(lengths) == 1 or array.ndim == 1
    if list(array.shape) != lengths and not (is_flat and array.size == math.prod(lengths)):
        shapes = [" x ".join(map(str, shape)) or "1" for shape in (lengths, array.shape)]
        raise ValueError("expected {} numbers, but the file has {}".format(*shapes))
    if array.dtype.kind == "f" and element == ("bits", 8 * array.itemsize):
        array = array.view(f"u{array.itemsize}")

    def nested(items: Any, depth: int) -> Any:
        if depth == 0:
            return _from_number(items, element)
        return arrays.from_elements([nested(item, depth - 1) for item in items])

    return nested(array.reshape(lengths).tolist(), len(lengths))


def _from_number(number: float | Fraction, wanted: Form) -> Any:
    is_special = isinstance(number, float) and not math.isfinite(number)
    if is_special or (isinstance(number, Fraction) and wanted != ("real",)):
        raise ValueError(f"{float(number)} is not a value of `{_named(wanted)}`")
    match wanted:
        case ("boolean",) if number in (0, 1):
            return bool(number)
        case ("integer", _) if number == int(number):
            return from_python(int(number), wanted)
        case ("bits", width) if isinstance(number, int) and -(1 << width) <= 2 * number < 0:
            return number + (1 << width)
        case _:
            return from_python(number, wanted)
