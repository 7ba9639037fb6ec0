"""The one place where a diagnostic becomes text."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Literal, get_args

from aslkit.diagnostics import Diagnostic, Location

Format = Literal["human", "gnu", "json", "github"]
FORMATS: tuple[Format, ...] = get_args(Format)
JSON_VERSION = 1

_EXCERPT_WIDTH = 120
_SEVERITY_COLOURS = {"error": "1;31", "warning": "1;33"}


def render(diagnostic: Diagnostic, style: Format = "human", *, colour: bool = False) -> str:
    """Every style but `human` gives exactly one line."""
    match style:
        case "human":
            return "\n".join(_human(diagnostic, colour))
        case "gnu":
            return _headline(diagnostic, colour=False)
        case "json":
            return json.dumps({"version": JSON_VERSION} | diagnostic.to_json())
        case "github":
            return _github(diagnostic)


def printable(text: str) -> str:
    """Replace what a terminal would obey, one character for one, so that carets stay aligned."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)


def _paint(text: str, ansi: str, colour: bool) -> str:
    return f"\x1b[{ansi}m{text}\x1b[0m" if colour else text


def _prefix(location: Location | None) -> str:
    return f"{printable(str(location))}: " if location else ""


def _headline(diagnostic: Diagnostic, colour: bool) -> str:
    severity = diagnostic.severity
    label = _paint(f"{severity}[{diagnostic.code}]", _SEVERITY_COLOURS[severity], colour)
    return f"{_prefix(diagnostic.location)}{label}: {printable(diagnostic.message)}"


def _human(diagnostic: Diagnostic, colour: bool) -> Iterator[str]:
    yield _headline(diagnostic, colour)
    yield from _excerpt(diagnostic.location, _SEVERITY_COLOURS[diagnostic.severity], colour)
    for operand in diagnostic.operands:
        yield printable(f"  where {operand.expression} is {operand.value}")
    for note in diagnostic.notes:
        label = _paint("note", "1;36", colour)
        yield f"{_prefix(note.location) or '  '}{label}: {printable(note.message)}"
        yield from _excerpt(note.location, "1;36", colour)
    if diagnostic.stack:
        yield "  call stack, innermost first:"
    for frame in diagnostic.stack:
        place = f" at {frame.location}" if frame.location else ""
        yield printable(f"    {frame.function}{place}")


def _excerpt(location: Location | None, ansi: str, colour: bool) -> Iterator[str]:
    if location is None or not location.text.strip():
        return
    text = printable(location.text).rstrip()
    start = location.column - 1
    end = location.end_column - 1 if location.end_line == location.line else len(text)
    if start > _EXCERPT_WIDTH - 20:
        cut = start - 40
        text, start, end = "..." + text[cut + 3 :], start - cut, end - cut
    if len(text) > _EXCERPT_WIDTH:
        text, end = text[: _EXCERPT_WIDTH - 3] + "...", min(end, _EXCERPT_WIDTH)
    gutter = f"{location.line:>5}"
    yield f"{gutter} | {text}"
    carets = _paint("^" * max(end - start, 1), ansi, colour)
    yield f"{' ' * len(gutter)} | {' ' * start}{carets}"


def _github(diagnostic: Diagnostic) -> str:
    """A workflow command, which GitHub Actions shows as an annotation."""

    def data(text: str) -> str:
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")

    def value(item: object) -> str:
        return data(str(item)).replace(":", "%3A").replace(",", "%2C")

    properties: dict[str, object] = {}
    if place := diagnostic.location:
        properties |= {"file": place.file, "line": place.line, "col": place.column}
        if place.end_line == place.line:
            properties["endColumn"] = place.end_column
    properties["title"] = diagnostic.code
    _headline_text, *details = _human(diagnostic, colour=False)
    body = "\n".join([printable(diagnostic.message), *details])
    listed = ",".join(f"{key}={value(item)}" for key, item in properties.items())
    return f"::{diagnostic.severity} {listed}::{data(body)}"
