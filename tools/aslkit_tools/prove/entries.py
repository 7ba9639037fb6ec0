"""Catches the moment at which a test first calls a subprogram."""

from __future__ import annotations

import io
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NoReturn

import attrs

from aslkit import Program, Source
from aslkit.inspection import STANDARD
from aslkit_tools.run_options import RunOptions


@attrs.frozen(eq=False)
class Entry:
    arguments: tuple[Any, ...]
    """The parameters come first."""
    state: Mapping[str, Any]


class _Entered(Exception):  # noqa: N818
    pass


@lru_cache(32)
def first_entry(
    model: Program, test: tuple[Source, ...], symbol: str, options: RunOptions
) -> Entry | None:
    """The test must be one that passes."""

    def enter(*arguments: Any) -> NoReturn:
        raise _Entered(Entry(arguments, engine.state().values))

    options = attrs.evolve(options, backend="python")
    engine = options.engine(model.extend(test), STANDARD, io.StringIO())
    engine.state()  # An initialiser's call is not the test's.
    engine.bind(symbol, enter)
    try:
        engine.run_main()
    except _Entered as entered:
        entry: Entry = entered.args[0]
        return entry
    return None
