"""JSON metadata: the `// PTO-NAME: {...}` comment lines, front matter and whole files."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NoReturn

import attrs

from aslkit import Diagnostic, Source
from aslkit.inspection import Location, Note
from aslkit_tools.project.comments import commented_lines
from aslkit_tools.project.problems import (
    BYTE_ORDER_MARK,
    ProblemCode,
    is_legible,
    wrong_line_endings,
)

_LEAD_IN = re.compile(r"\ufeff*[ \t]*//[ \t]*")


@attrs.define
class Header:
    """Reads typed fields from a JSON object. A bad field is a problem, and reads as absent."""

    path: str
    line: int
    data: dict[str, Any]
    problems: list[Diagnostic]
    tag: str = ""

    def identity(self) -> str | None:
        if self.data.get("id") in (None, ""):
            self.complain("the metadata has no `id`")
        return self.string("id")

    def string(self, key: str) -> str | None:
        value = self.data.get(key)
        if value is None or isinstance(value, str):
            return value or None
        self.complain(f"`{key}` must be a string, not {_describe(value)}")
        return None

    def strings(self, key: str) -> tuple[str, ...]:
        return tuple(self._list(key, str, "strings"))

    def objects(self, key: str) -> list[Header]:
        return [attrs.evolve(self, data=item) for item in self._list(key, dict, "objects")]

    def table(self, key: str) -> Header:
        value = self.data.get(key, {})
        if not isinstance(value, dict):
            self.complain(f"`{key}` must be an object, not {_describe(value)}")
        return attrs.evolve(self, data=value if isinstance(value, dict) else {})

    def flag(self, key: str) -> bool:
        value = self.data.get(key)
        if value is not None and not isinstance(value, bool):
            self.complain(f"`{key}` must be true or false, not {_describe(value)}")
        return value is True

    def complain(self, message: str) -> None:
        location = Location(self.path, self.line)
        self.problems.append(Diagnostic(ProblemCode.MALFORMED_METADATA, message, location))

    def _list(self, key: str, kind: type, plural: str) -> list[Any]:
        value = self.data.get(key)
        if value is None or value == []:
            return []
        if not isinstance(value, list):
            self.complain(f"`{key}` must be a list of {plural}, not {_describe(value)}")
            return []
        good = [item for item in value if isinstance(item, kind)]
        if len(good) != len(value):
            self.complain(f"`{key}` must hold only {plural}")
        return good


def sole_header(
    path: str, text: str, tags: tuple[str, ...], problems: list[Diagnostic]
) -> Header | None:
    """The one header that a unit or a test must have."""
    legible = is_legible(path, text, problems)
    marks = _marks(text, tags)
    if not legible and (not marks or wrong_line_endings(path, text)):
        return None  # Any other complaint would only follow from that one.
    if not marks:
        wanted = " or ".join(f"`// {tag}: {{...}}`" for tag in tags)
        message = f"the file has no {wanted} line"
        notes = _near_miss(Source(path, text), tags)
        problems.append(Diagnostic(ProblemCode.MISSING_METADATA, message, Location(path, 1), notes))
        return None
    if len(marks) > 1:
        first, second = (Location(path, line_at(text, mark[0])) for mark in marks[:2])
        note = Note("the first is here", first)
        message = "the file has a second header"
        problems.append(Diagnostic(ProblemCode.MALFORMED_METADATA, message, second, (note,)))
    start, end, tag = marks[0]
    return parse(path, text, start, end, problems, tag)


def every_header(path: str, text: str, tag: str, problems: list[Diagnostic]) -> Iterator[Header]:
    for start, end, _ in _marks(text, (tag,)):
        if header := parse(path, text, start, end, problems, tag):
            yield header


def parse_file(path: str, text: str, problems: list[Diagnostic]) -> Header | None:
    text = text.lstrip(BYTE_ORDER_MARK)
    return parse(path, text, 0, len(text), problems) if is_legible(path, text, problems) else None


def parse(
    path: str, text: str, start: int, end: int, problems: list[Diagnostic], tag: str = ""
) -> Header | None:
    """The JSON object in `text[start:end]`."""
    try:
        data = _decode(text[start:end])
    except json.JSONDecodeError as error:
        start, reason = start + error.pos, error.msg.removesuffix(" at").removesuffix(" starting")
    except ValueError as error:
        reason = str(error)
    except RecursionError:
        reason = "it is nested too deeply"
    else:
        if isinstance(data, dict):
            return Header(path, line_at(text, start), data, problems, tag)
        reason = f"it is {_describe(data)}"
    message = f"the metadata is not a JSON object: {reason[0].lower()}{reason[1:]}"
    location = Source(path, text).locate(start, start + 1)
    problems.append(Diagnostic(ProblemCode.MALFORMED_METADATA, message, location))
    return None


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _near_miss(source: Source, tags: tuple[str, ...]) -> tuple[Note, ...]:
    """A full-width colon or a no-break space looks just like the real thing."""
    if tag := re.search("|".join(tags), source.text):
        rule = "this is no header: only `//` and plain spaces may come before it, and a plain `:`"
        return (Note(f"{rule} must follow, outside any `/* */`", source.locate(*tag.span())),)
    return ()


def _marks(text: str, tags: tuple[str, ...]) -> list[tuple[int, int, str]]:
    """Where the rest of each `// TAG:` line starts and ends."""
    marks, found = [], list(_mark_pattern(tags).finditer(text))
    commented = commented_lines(text, found[-1].start()) if found else ()
    for mark in found:
        line = text.rfind("\n", 0, mark.start()) + 1
        if line in commented and _LEAD_IN.fullmatch(text, line, mark.start()):
            marks.append((*mark.span(2), mark[1]))
    return marks


@cache
def _mark_pattern(tags: tuple[str, ...]) -> re.Pattern[str]:
    """It opens with a literal, which a search finds far sooner than the start of a line."""
    return re.compile(f"({'|'.join(tags)}):(.*)")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) != len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise ValueError(f"the key `{key}` is given twice")
            seen.add(key)
    return data


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"`{name}` is not a JSON value")


def _finite(digits: str) -> float:
    if not math.isfinite(number := float(digits)):
        raise ValueError(f"the number {digits} is too large")
    return number


_decode = json.JSONDecoder(
    parse_float=_finite, object_pairs_hook=_without_repeats, parse_constant=_refuse_constant
).decode


def _describe(value: object) -> str:
    names = {str: "a string", list: "a list", dict: "an object", int: "a number", float: "a number"}
    return names.get(type(value)) or json.dumps(value, default=str)
