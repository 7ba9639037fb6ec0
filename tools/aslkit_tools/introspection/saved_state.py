"""The values of the global variables as JSON. `docs/shell.md` has the format.

Arrays are run-length encoded, and both directions follow what values share, so the cost is that
of what was written and not of the model's size.
"""

from __future__ import annotations

import json
import re
from fractions import Fraction
from itertools import groupby
from pathlib import Path
from typing import Any

from aslkit.inspection import (
    Form,
    Marked,
    Origin,
    Session,
    State,
    arrays,
    from_python,
    initialiser_symbol,
    marked,
    marks_of,
    show_form,
    unmarked,
)
from aslkit_tools.errors import CommandError
from aslkit_tools.introspection import names
from aslkit_tools.introspection.differences import Runs, overlaps, runs_of, undefined_bits

FORMAT, VERSION = "aslkit-state", 1

_HEXADECIMAL = re.compile(r"-?0x[0-9a-f]+")
_ASL_STRING = re.compile(r"[ -~\n\t]*")
_EXACT_IN_JSON = 1 << 53


def dump(session: Session, specification: str) -> str:
    encoder = _Encoder()
    values = {name: encoder.encode(v.raw, v.form) for name, v in session.globals().items()}
    head = json.dumps({"format": FORMAT, "version": VERSION, "specification": specification})
    lines = [f" {json.dumps(name)}: {json.dumps(value)}" for name, value in values.items()]
    return '{}, "globals": {{\n{}\n}}}}\n'.format(head[:-1], ",\n".join(lines))


def load(session: Session, path: Path) -> list[str]:
    """Gives the globals that the file lacks. If anything in it is unfit, nothing changes."""
    saved, present, values = _read(path), session.globals(), {}
    for name, data in saved.items():
        if name not in present:
            raise CommandError(f"{path}: this model has no variable `{name}`")
        decoder = _Decoder(_origin(session, name))
        try:
            values[name] = decoder.decode(data, present[name].form, present[name].raw, name)
        except ValueError as error:
            raise CommandError(f"{path}: {error}") from None
    session.engine.restore(State(values, None))
    return [name for name in present if name not in saved]


def _read(path: Path) -> dict[str, Any]:
    try:
        document = json.loads(path.read_bytes())
    except json.JSONDecodeError as error:
        raise CommandError(f"{path}:{error.lineno}: this is not JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise CommandError(f"{path}: this is not JSON that aslkit can read") from None
    match document:
        case {"format": str(name), "version": version, "globals": dict(saved)} if name == FORMAT:
            if version != VERSION:
                raise CommandError(f"{path}: this aslkit reads version {VERSION}, not {version!r}")
            return saved
    raise CommandError(f"{path}: this is not a state that `:save` wrote")


def _origin(session: Session, name: str) -> Origin | None:
    """What is undefined in a file is blamed on the declaration of the global that holds it."""
    if not session.engine.options.tracks_definedness:
        return None
    declared = names.declarations_of(session.engine.program, name)
    member = next(each.member for each in declared if each.member.kind == "var")
    return initialiser_symbol(name), member.name_span, name


class _Encoder:
    def __init__(self) -> None:
        self._arrays: dict[tuple[int, Form], Any] = {}

    def encode(self, raw: Any, form: Form) -> Any:
        if type(raw) is Marked:
            return {"value": self.encode(raw.value, form), "undefined": hex(undefined_bits(raw))}
        match form:
            case ("tuple", forms):
                return list(map(self.encode, raw, forms))
            case ("record", _, fields):
                return {name: self.encode(raw[position], f) for name, position, f in fields}
            case ("array", _, element):
                if (id(raw), form) not in self._arrays:
                    self._arrays[id(raw), form] = self._array(raw, element)
                return self._arrays[id(raw), form]
            case ("bits", _):
                return hex(raw)
            case ("integer", _):
                return raw if abs(raw) < _EXACT_IN_JSON else hex(raw)
            case ("real",):
                return [self.encode(part, ("integer", None)) for part in raw.as_integer_ratio()]
            case _:
                return raw

    def _array(self, raw: arrays.Array, element: Form) -> list[list[Any]]:
        encoded = [(count, self.encode(item, element)) for count, item in runs_of(raw)]
        equal = groupby(encoded, key=lambda run: run[1])
        return [[sum(count for count, _ in runs), item] for item, runs in equal]


class _Decoder:
    """Keeps each part of the present value that is already right, so that it stays shared."""

    def __init__(self, origin: Origin | None) -> None:
        self._origin = origin

    def decode(self, data: Any, form: Form, present: Any, path: str) -> Any:
        match form, data:
            case ("tuple", forms), list() if len(data) == len(forms):
                parts = [
                    self.decode(data[n], inner, present[n], f"{path}.item{n}")
                    for n, inner in enumerate(forms)
                ]
                return present if _are_same(parts, present) else tuple(parts)
            case ("record", _, fields), dict() if data.keys() == {name for name, _, _ in fields}:
                parts = [
                    self.decode(data[name], inner, present[position], f"{path}.{name}")
                    for name, position, inner in sorted(fields, key=lambda field: field[1])
                ]
                return present if _are_same(parts, present) else parts
            case ("array", length, element), list() if _are_runs(data, length):
                return self._array(data, element, present, path)
            case ("tuple" | "record" | "array", *_), _:
                raise ValueError(f"`{path}` does not have the shape of `{show_form(form)}`")
            case _, {"value": plain, "undefined": str(bits)} if _HEXADECIMAL.fullmatch(bits):
                return self._scalar(plain, int(bits, 16), form, present, path)
            case _:
                return self._scalar(data, 0, form, present, path)

    def _array(self, saved: Runs, element: Form, present: arrays.Array, path: str) -> arrays.Array:
        result = present
        for stretch, data, old in overlaps(saved, runs_of(present)):
            new = self.decode(data, element, old, f"{path}[[{stretch.start}]]")
            # `with_run` keeps equal elements, though they may differ in what is defined.
            for value in () if new is old else (None, new):
                result = arrays.with_run(result, stretch.start, len(stretch), value)
        return result

    def _scalar(self, data: Any, undefined: int, form: Form, present: Any, path: str) -> Any:
        try:
            value = from_python(_plain(data, form), form)
        except (ValueError, TypeError, ZeroDivisionError):
            found = json.dumps(data)[:60]
            raise ValueError(f"`{path}` is `{show_form(form)}`, which {found} is not") from None
        undefined = undefined if self._origin else 0
        if value == unmarked(present) and undefined == undefined_bits(present):
            return present
        return marked(value, marks_of((self._origin, undefined))) if self._origin else value


def _plain(data: Any, form: Form) -> Any:
    match form[0], data:
        case "bits" | "integer", str() if _HEXADECIMAL.fullmatch(data):
            return int(data, 16)
        case "real", [numerator, denominator]:
            return Fraction(*(_plain(part, ("integer", None)) for part in (numerator, denominator)))
        case "real", _:
            return None
        case "string", str() if not _ASL_STRING.fullmatch(data):
            return None
        case _:
            return data


def _are_same(parts: list[Any], present: Any) -> bool:
    return all(new is old for new, old in zip(parts, present, strict=True))


def _are_runs(data: list[Any], length: int) -> bool:
    are_pairs = all(type(run) is list and len(run) == 2 for run in data)
    counts = [run[0] for run in data] if are_pairs else [0]
    return all(type(count) is int and count > 0 for count in counts) and sum(counts) == length
