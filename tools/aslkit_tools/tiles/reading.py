"""Reads a tile through the model's own index functions, and leaves no trace."""

from __future__ import annotations

from collections.abc import Sequence
from numbers import Integral
from typing import Any

import attrs
import numpy as np

from aslkit import Source
from aslkit.inspection import Session
from aslkit_tools.errors import TileError
from aslkit_tools.tiles.description import Description, blaming, short

Masked = np.ma.MaskedArray[Any, Any]

# The locals have names that no model is likely to give a global.
_READ_ELEMENTS = """\
var aslkit_codes: array [[{count}]] of integer;
for aslkit_row = 0 to {rows} - 1 do
    for aslkit_column = 0 to {columns} - 1 do
        aslkit_codes[[aslkit_row * {columns} + aslkit_column]] =
            if ({defined}
            ) then ({code}
            ) else -1;
    end;
end;
aslkit_codes"""


@attrs.frozen(eq=False)
class View:
    """A copy of one tile."""

    index: int
    data_type: str
    layout: str
    shape: tuple[int, int]
    """With the padding, which lies below and to the right of the valid region."""
    array: Masked
    """The values of the valid region, by logical row and column. Undefined ones are masked."""
    codes: Sequence[int] = ()
    """Their bits, row by row, with -1 for an undefined one."""

    @property
    def title(self) -> str:
        rows, columns = self.array.shape
        parts = [self.data_type, self.layout, f"{rows} x {columns}"]
        if self.shape != self.array.shape:
            parts[-1] += " valid of {} x {}".format(*self.shape)
        if undefined := np.ma.getmaskarray(self.array).sum():
            parts.append(f"{undefined} undefined")
        return f"tile {self.index}: {', '.join(parts)}"


def view(session: Session, description: Description, index: int) -> View:
    """Raises `TileError` if there is no such tile, or it is not allocated."""
    rows, columns = valid_shape(session, description, index)
    data_type = ask(session, description, "data_type", str, tile=index)
    if data_type not in description.data_types:
        raise TileError(
            f"tile {index} is {data_type}, which `data_types` of {description.path} lacks"
        )
    codes = _codes(session, description, index, rows, columns)
    undefined = np.array([code < 0 for code in codes], bool).reshape(rows, columns)
    words = np.array([max(code, 0) % 2**64 for code in codes], np.uint64).reshape(rows, columns)
    return View(
        int(index),
        short(data_type),
        short(ask(session, description, "layout", str, tile=index)),
        _pair(session, description, "shape", index),
        np.ma.MaskedArray(description.data_types[data_type].decode(words), undefined),
        codes,
    )


def valid_shape(session: Session, description: Description, index: int) -> tuple[int, int]:
    require_tile(session, description, index)
    if not ask(session, description, "allocated", bool, tile=index):
        raise TileError(f"tile {index} is not allocated")
    return _pair(session, description, "valid_shape", index)


def require_tile(session: Session, description: Description, index: int) -> None:
    count = ask(session, description, "count", int)
    if not is_below(index, count):
        raise TileError(f"there is no tile {index!r}: they are numbered 0 to {count - 1}")


def is_below(number: object, limit: int) -> bool:
    """Whether it is a whole number from 0, and so safe to write into a template."""
    return type(number) is not bool and isinstance(number, Integral) and 0 <= int(number) < limit


def ask(session: Session, description: Description, key: str, kind: type, **values: object) -> Any:
    template = description.template(key)
    with blaming(f"evaluate `{key}` of {description.path}", template):
        result = session.inspect(Source(description.path, template.fill(**values)))
    if result is None or type(result.python) is not kind:
        raise TileError(f"{template.location}: `{key}` gives a value of the wrong type")
    return result.python


def _pair(session: Session, description: Description, key: str, index: int) -> tuple[int, int]:
    match ask(session, description, key, tuple, tile=index):
        case int(rows), int(columns) if rows >= 0 and columns >= 0:
            return rows, columns
    raise TileError(f"{description.template(key).location}: `{key}` must give (rows, columns)")


def _codes(
    session: Session, description: Description, index: int, rows: int, columns: int
) -> list[int]:
    if rows * columns == 0:
        return []
    defined, code = description.template("defined"), description.template("code")
    element = {"tile": index, "row": "aslkit_row", "column": "aslkit_column"}
    text = _READ_ELEMENTS.format(
        count=rows * columns,
        rows=rows,
        columns=columns,
        defined=defined.fill(**element),
        code=code.fill(**element),
    )
    with blaming(f"read tile {index}", defined, code):
        result = session.peek(Source(description.path, text))
    assert result is not None
    codes: list[int] = result.python
    return codes
