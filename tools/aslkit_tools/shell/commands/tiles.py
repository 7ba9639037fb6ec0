"""Commands for tiles. Only they import NumPy."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from aslkit_tools.console import output
from aslkit_tools.errors import CommandError, TileError
from aslkit_tools.project.output import require_writable
from aslkit_tools.shell.commands.registry import When, command, number, path, words
from aslkit_tools.shell.journal import Transcript

if TYPE_CHECKING:
    from aslkit_tools.shell.repl import Shell
    from aslkit_tools.tiles import Description

_WITH_ROWS = re.compile(r"(\S+)\s+(\[.*\])(\s.*)?", re.DOTALL)


@command("tile INDEX")
def show_tile(shell: Shell, text: str) -> None:
    """Show a tile as a grid, by logical row and column."""
    _draw(shell, number(shell, text), heat=False)


@command("heat INDEX [FILE]")
def show_heat(shell: Shell, text: str) -> None:
    """Show a tile as a heat map, or write that as a PNG."""
    from aslkit_tools import tiles

    expression, name = words(text, 1, 2)
    index = number(shell, expression)
    if not name:
        _draw(shell, index, heat=True)
        return
    require_writable(path(name), suffixes=[".png"])
    with _described(shell) as description:
        tiles.save_heat_map(tiles.view(shell.session, description, index), path(name))
    shell.say([f"Wrote {name}."])


@command("load INDEX FILE [TYPE [LAYOUT]]", When.IDLE)
def load(shell: Shell, text: str) -> None:
    """Allocate a tile, and fill it from a .npy or CSV file.

    In place of FILE you can write the rows: [[1, 2], [3, ?]], with ? for an undefined element.
    The type is by default the array's, and the layout the first that the model's description has.
    Put a name with spaces in double quotes.
    """
    from aslkit_tools import tiles
    from aslkit_tools.numerics.array_files import read_array
    from aslkit_tools.numerics.matrix_text import from_brackets

    inline = _WITH_ROWS.fullmatch(text)
    operands = f"{inline[1]} - {inline[3] or ''}" if inline else text
    expression, name, data_type, layout = words(operands, 2, 4)
    index = number(shell, expression)
    with _described(shell) as description, shell.step(f":load {text}") as transcripts:
        array = from_brackets(inline[2]) if inline else read_array(path(name), output.warn)
        ran = tiles.load(
            shell.session, description, index, array, data_type or None, layout or None
        )
        transcripts.append(Transcript(statements=(ran,)))
        output.say(tiles.view(shell.session, description, index).title)


@command("undefine INDEX ROW COLUMN", When.IDLE)
def undefine(shell: Shell, text: str) -> None:
    """Make one element of a tile undefined."""
    from aslkit_tools import tiles

    index, row, column = (number(shell, word) for word in words(text, 3, 3))
    with _described(shell) as description, shell.step(f":undefine {text}") as transcripts:
        ran = tiles.undefine(shell.session, description, index, row, column)
        transcripts.append(Transcript(statements=(ran,)))


def _draw(shell: Shell, index: int, *, heat: bool) -> None:
    from aslkit_tools import tiles
    from aslkit_tools.shell import tile_claims

    with _described(shell) as description:
        view = tiles.view(shell.session, description, index)
        output.say(tiles.grid(view, heat=heat, colour=output.has_colour(sys.stdout)))
        if not shell.pause and not heat:
            claims = tile_claims.of_tile(shell.session, description, view, shell.spare_names)
            shell.journal.add_sight(claims)


@contextmanager
def _described(shell: Shell) -> Iterator[Description]:

    try:
        if (description := shell.model.tiles) is None:
            raise CommandError("this specification has no spec/tiles.yaml to say where tiles are")
        yield description
    except TileError as error:
        raise CommandError(str(error)) from None
