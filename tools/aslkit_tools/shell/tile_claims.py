"""Writes the assertions that an exported test makes about a tile."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from aslkit import Source
from aslkit.inspection import Session
from aslkit_tools.shell import transcribing
from aslkit_tools.shell.journal import Transcript
from aslkit_tools.tiles import Description, View

_CHECKER = """\
// Checks the bits of an element of tile {tile}. An undefined element gives -1.
func {name}(row: integer{{0..{last_row}}}, column: integer{{0..{last_column}}}, expected: integer)
begin
    var found: integer = -1;
    if {defined} then
        found = {code};
    end;
    assert found == expected;
end;"""


def of_tile(
    session: Session, description: Description, view: View, spare_names: Iterator[str]
) -> Transcript:
    """Its type, its valid shape and each element, read as the description says."""

    def filled(key: str) -> str:
        element = {"tile": view.index, "row": "row", "column": "column"}
        return description.template(key).fill(**element).strip()

    transcript = Transcript()
    for source in [Source(description.path, filled(key)) for key in ("data_type", "valid_shape")]:
        transcript += transcribing.of_input(session, source, session.peek(source), spare_names)
    rows, columns = view.array.shape
    if rows * columns == 0:
        return transcript

    name = f"ExpectTile{view.index}Of{rows}x{columns}"
    reading = {"defined": filled("defined"), "code": filled("code")}
    limits = {"last_row": rows - 1, "last_column": columns - 1}
    checker = _CHECKER.format(name=name, tile=view.index, **limits, **reading)
    places = product(range(rows), range(columns))
    elements = zip(places, view.codes, view.array.ravel().tolist(), strict=True)
    checks = [_check(name, row, column, code, value) for (row, column), code, value in elements]
    return transcript + Transcript((checker,), tuple(checks))


def _check(name: str, row: int, column: int, code: int, value: float | None) -> str:
    if value is None or (isinstance(value, int) and value == code):
        return f"{name}({row}, {column}, {code});"
    return f"{name}({row}, {column}, {code:#x});  // {value}"
