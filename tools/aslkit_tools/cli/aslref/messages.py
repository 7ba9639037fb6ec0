"""Diagnostics with the labels and in the formats that scripts expect of ASLRef."""

from __future__ import annotations

from typing import Literal

from aslkit import Diagnostic
from aslkit.inspection import Location, printable, render

Style = Literal["human", "gnu", "csv"]

CSV_HEADER = '"File","Start line","Start col","End line","End col","Exception label","Exception"'

_LABELS = {
    "BE": "ASL Grammar error: ",
    "TE": "ASL Type error: ",
    "DE": "ASL Dynamic error: ",
    "W_": "ASL Warning: ",
}
_STARTS_A_FORMULA = ("=", "+", "-", "@")
_NOWHERE = Location("", 0)


def word(diagnostic: Diagnostic, style: Style, *, colour: bool = False) -> str:
    """As in ASLRef, the one-line styles count columns from 0."""
    label, message = _LABELS.get(diagnostic.code[:2], ""), printable(diagnostic.message)
    text = f"{label}{diagnostic.severity}[{diagnostic.code}]: {message}"
    place = diagnostic.location or _NOWHERE
    file = printable(place.file)
    match style:
        case "human":
            return render(diagnostic, colour=colour) + (f"\n{label}{message}" if label else "")
        case "gnu":
            return f"aslref: {file}:{place.line}:{place.column - 1}: {text}"
        case "csv":
            file = f"./{file}" if file.startswith(_STARTS_A_FORMULA) else file
            end = place.end_line or place.line, (place.end_column or place.column) - 1
            cells = (
                _quoted(file),
                place.line,
                place.column - 1,
                *end,
                diagnostic.code,
                _quoted(text),
            )
            return ",".join(map(str, cells))


def _quoted(text: str) -> str:
    return '"{}"'.format(text.replace('"', '""'))
