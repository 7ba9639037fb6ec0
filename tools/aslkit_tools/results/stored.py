"""Reads back the JSON that a command wrote, trusting none of it."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import UnionType
from typing import TYPE_CHECKING, Any, TypeVar, get_args, get_origin

import attrs

from aslkit_tools.errors import CommandError

if TYPE_CHECKING:
    import cattrs


_T = TypeVar("_T")


class ResultsError(CommandError):
    """A file does not hold results that this version of aslkit can read."""


@attrs.frozen
class StoredFormat:
    name: str
    version: int
    command: str

    def read(self, path: Path, shape: type[_T]) -> _T:
        """Raises `ResultsError`, or `OSError` if the file cannot be read."""
        try:
            document = json.loads(path.read_bytes())
        except (ValueError, RecursionError) as error:
            raise ResultsError(f"{path}: not JSON: {error}") from None
        if not isinstance(document, dict) or document.get("format") != self.name:
            raise ResultsError(f"{path}: not the results of `aslkit {self.command} --json`")
        if (version := document.get("version")) != self.version:
            reason = f"results of version {version!r}; this aslkit reads {self.version}"
            raise ResultsError(f"{path}: {reason}")
        from cattrs import BaseValidationError

        try:
            return _converter().structure(document, shape)
        except BaseValidationError as errors:
            raise ResultsError(f"{path}: damaged results: {_first_cause(errors)}") from None


@cache
def _converter() -> cattrs.Converter:
    """By itself cattrs would take `"no"` for true, and a string for a list."""
    import cattrs.gen

    def checked(kind: type | UnionType, build: Callable[[Any, Any], Any]) -> Callable[..., Any]:
        def hook(value: object, shape: Any) -> Any:
            if not isinstance(value, kind):
                raise TypeError
            return build(value, shape)

        return hook

    def collect(items: list[Any], shape: Any) -> Any:
        return get_origin(shape)(converter.structure(it, get_args(shape)[0]) for it in items)

    converter = cattrs.Converter()
    for plain, kind in {str: str, int: int, bool: bool, float: int | float}.items():
        converter.register_structure_hook(plain, checked(kind, lambda value, shape: shape(value)))
    converter.register_structure_hook_func(_is_collection, checked(list, collect))
    converter.register_structure_hook_factory(
        attrs.has, lambda shape: checked(dict, cattrs.gen.make_dict_structure_fn(shape, converter))
    )
    return converter


def _is_collection(shape: Any) -> bool:
    return getattr(shape, "__origin__", None) in (tuple, frozenset)


def _first_cause(error: BaseException, key: str = "") -> str:
    """cattrs nests errors as the data is nested, and notes each one's key."""
    key = next(
        (note.name for note in getattr(error, "__notes__", ()) if hasattr(note, "name")), key
    )
    if isinstance(error, ExceptionGroup):
        return _first_cause(error.exceptions[0], key)
    if isinstance(error, KeyError):
        return f"{error} is missing"
    return str(error) if isinstance(error, ValueError) else f"{key!r} has the wrong type"
