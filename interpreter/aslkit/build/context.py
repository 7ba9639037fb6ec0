"""What every step of one build shares."""

from __future__ import annotations

import gc
import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Literal

import attrs

from aslkit.cache import Cache
from aslkit.limits import deep_recursion

if TYPE_CHECKING:
    from aslkit.syntax import ast
    from aslkit.syntax.parser import Parser


@attrs.frozen
class Dialect:
    """The variations that ASLRef's flags ask for."""

    eac1: bool = False
    library: bool = True
    primitives: bool = True
    overriding: Literal["permissive", "no-implementations", "all-overridden"] = "permissive"


@attrs.frozen
class Context:
    cache: Cache
    dialect: Dialect
    trees: dict[str, ast.Declaration] = attrs.Factory(dict)
    """What was parsed to be summarised, by its text, until the checker has had it."""
    checkpoint: Callable[[], None] = lambda: None
    """Called between declarations. It may raise, to end a build that is no longer wanted."""

    @cached_property
    def parser(self) -> Parser:
        from aslkit.syntax.parser import Parser

        return Parser(self.cache, eac1=self.dialect.eac1)


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode("utf-8", "replace")).hexdigest()[:32]


@contextmanager
def building() -> Iterator[None]:
    """Trees are deep and hold no cycles, so collecting garbage among them only costs time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        with deep_recursion():
            yield
    finally:
        if was_enabled:
            gc.enable()
