"""Reads back the JSON that a command wrote, trusting none of it."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import attrs

from aslkit_tools.errors import CommandError

_T = TypeVar("_T")


class ResultsError(CommandError):
    """A file does not hold results that this version of aslkit can read."""


@attrs.frozen
class Format:
    name: str
    version: int
    command: str

    def read(self, path: Path, build: Callable[[Mapping[str, Any]], _T]) -> _T:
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
        try:
            return build(document)
        except KeyError as error:
            raise ResultsError(f"{path}: damaged results: {error} is missing") from None
        except (TypeError, ValueError) as error:
            raise ResultsError(f"{path}: damaged results: {error}") from None


def field(data: Mapping[str, Any], key: str, kind: type[_T]) -> _T:
    if not isinstance(value := data[key], kind):
        raise TypeError(f"{key!r} has the wrong type")
    return value


def optional(data: Mapping[str, Any], key: str, kind: type[_T]) -> _T | None:
    return None if data[key] is None else field(data, key, kind)


def items(data: Mapping[str, Any], key: str, kind: type[_T]) -> list[_T]:
    return [field({key: item}, key, kind) for item in field(data, key, list)]
