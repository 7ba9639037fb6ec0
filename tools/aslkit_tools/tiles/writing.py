"""Changes a tile with plain ASL statements, which a test can repeat. On failure nothing changes."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from aslkit import Source
from aslkit.inspection import Session
from aslkit_tools.errors import TileError
from aslkit_tools.numerics.formats import Array, Codes, Mask, NumberFormat, numbers
from aslkit_tools.project import Specification
from aslkit_tools.tiles.description import Description, Template, blaming, short
from aslkit_tools.tiles.reading import Masked, ask, is_below, require_tile, valid_shape

_Fill = Callable[..., str]

_MOST_SINGLE_WRITES = 64
"""A larger tile is written by loops, which are shorter and much quicker to check."""


def load(
    session: Session,
    description: Description,
    index: int,
    array: ArrayLike,
    data_type: str | None = None,
    layout: str | None = None,
) -> str:
    """Allocate a tile whose valid region is the array, and give the statements that did it.

    Masked elements stay undefined. The defaults are the array's type and the first layout.
    """
    require_tile(session, description, index)
    values, undefined = _matrix(array)
    data_type = (
        description.data_type_of(values.dtype)
        if data_type is None
        else description.data_type_named(data_type)
    )
    layout = description.layout_named(layout)
    rows, columns = values.shape
    action = f"make tile {index} a {rows} x {columns} {short(data_type)} {short(layout)} tile"
    allocate, write = description.allocators[layout], description.template("write")
    allocation = allocate.fill(
        tile=index, data_type=data_type, layout=layout, rows=rows, columns=columns
    )
    with session.atomically():
        ran = []
        if prepare := description.templates.get("prepare"):
            ran.append(_run(session, action, prepare, prepare.fill()))
        ran.append(_run_checked(session, description, action, allocate, allocation))
        if not undefined.all():
            fill = partial(write.fill, tile=index, data_type=data_type)
            writes = _writes(fill, description.data_types[data_type], values, undefined)
            ran.append(_run_checked(session, description, action, write, writes))
    return "\n".join(ran)


def undefine(session: Session, description: Description, index: int, row: int, column: int) -> str:
    """Make one element undefined, and give the statements that did it."""
    rows, columns = valid_shape(session, description, index)
    if not (is_below(row, rows) and is_below(column, columns)):
        region = f"the {rows} x {columns} valid region of tile {index}"
        raise TileError(f"({row!r}, {column!r}) lies outside {region}")
    template = description.template("undefine")
    statements = template.fill(tile=index, row=row, column=column)
    with session.atomically():
        return _run_checked(session, description, "undefine it", template, statements)


def _matrix(array: ArrayLike) -> tuple[Array, Mask]:
    """The values, and which are masked. A vector is one row."""
    try:
        masked: Masked = np.ma.asarray(array)
    except ValueError:
        raise TileError("the rows of a tile must all have the same length") from None
    values = np.atleast_2d(np.ma.getdata(masked))
    if values.ndim > 2:
        raise TileError(f"a tile has two dimensions, but the array's shape is {values.shape}")
    numbers(values)
    return values, np.broadcast_to(np.ma.getmask(masked), values.shape)


def _writes(write: _Fill, format_: NumberFormat, values: Array, undefined: Mask) -> str:
    # What lies under the mask may not fit the format, but 1 fits them all.
    codes = format_.encode(np.where(undefined, np.ones((), values.dtype), values))
    if codes.size <= _MOST_SINGLE_WRITES:
        return "\n".join(_single_writes(write, codes, undefined))
    return "\n".join(_loops_of_writes(write, codes, undefined, format_.width))


def _single_writes(write: _Fill, codes: Codes, undefined: Mask) -> Iterator[str]:
    for row, column in np.argwhere(~undefined):
        yield write(row=row, column=column, code=f"{codes[row, column]:#x}")


def _loops_of_writes(write: _Fill, codes: Codes, undefined: Mask, width: int) -> Iterator[str]:
    """Each loop takes its codes from one hexadecimal number, which reads from left to right."""
    digits = -(-width // 4)
    for row, mask in enumerate(undefined):
        edges = np.flatnonzero(np.diff(mask, prepend=True, append=True))
        for first, stop in edges.reshape(-1, 2).tolist():
            number = "_".join(f"{code:0{digits}x}" for code in codes[row, first:stop].tolist())
            last, bits = stop - 1, 4 * digits
            code = f"UInt(0x{number}[{bits} * ({last} - aslkit_column) +: {bits}])"
            yield f"for aslkit_column = {first} to {last} do"
            yield textwrap.indent(write(row=row, column="aslkit_column", code=code), "    ")
            yield "end;"


def _run_checked(
    session: Session, description: Description, action: str, template: Template, statements: str
) -> str:
    """For a model that refuses by recording a fault."""
    _run(session, action, template, statements)
    if "faulted" in description.templates and ask(session, description, "faulted", bool):
        fault = ask(session, description, "fault", str)
        raise refusal(description.spec, f"cannot {action}", fault)
    return statements


def _run(session: Session, action: str, template: Template, statements: str) -> str:
    with blaming(action, template):
        session.evaluate(Source(f"<{template.key}>", statements))
    return statements


def refusal(spec: Specification, headline: str, fault: str) -> TileError:
    """Quotes the clause that names the fault."""
    naming = re.compile(rf"\b{re.escape(fault)}\b")
    clause = next((each for each in spec.clauses if naming.search(each.text)), None)
    if clause is None:
        return TileError(f"{headline}: {fault}", fault)
    quotation = textwrap.indent(clause.text.strip(), "    ")
    message = f"{headline}: {fault}\n  {clause.id} ({clause.path}:{clause.line}):\n{quotation}"
    return TileError(message, fault, clause.id)
